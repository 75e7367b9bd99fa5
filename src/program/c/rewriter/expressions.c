/* Probes for calls: where each is made, what becomes of its value, and which arrays it passes. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

static rt_use use_of_operand(const rewriter *r, rt_use use, GArray *operands, guint i)
{
    g_autofree char *symbol =
        text_between(r, end_of(CHILD(operands, 0)), start_of(CHILD(operands, 1)));
    if (strcmp(symbol, ",") == 0)
        return i == 0 ? RT_DISCARDED : use;
    CXCursor left = without_wrapping(CHILD(operands, 0));
    if (strcmp(symbol, "=") == 0 && use == RT_DISCARDED && left.kind == CXCursor_DeclRefExpr &&
        is_unread_local(r->current, clang_getCursorReferenced(left)))
        return RT_DISCARDED;
    bool only_decides = strcmp(symbol, "&&") == 0 || strcmp(symbol, "||") == 0;
    return only_decides && i == 1 && use == RT_DISCARDED ? RT_DISCARDED : RT_USED;
}

rt_use use_of_part(const rewriter *r, CXCursor whole, rt_use use, GArray *parts, guint i)
{
    switch (whole.kind) {
    case CXCursor_ParenExpr:
    case CXCursor_UnexposedExpr:
        return use;
    case CXCursor_CStyleCastExpr:
    case CXCursor_CXXStaticCastExpr:
        return type_of(whole).kind == CXType_Void ? RT_DISCARDED : use;
    case CXCursor_ConditionalOperator:
        return i == 0 ? RT_USED : use;
    case CXCursor_BinaryOperator:
        return parts->len == 2 ? use_of_operand(r, use, parts, i) : RT_USED;
    default: /* a copy that is not in the text is no use */
        return is_implicit_construction(whole) ? use : RT_USED;
    }
}

/* libclang gives a parameter the array type that it was declared with, but it is a pointer. */
static bool is_whole_array(CXCursor expression)
{
    enum CXTypeKind kind = type_of(expression).kind;
    if (expression.kind == CXCursor_DeclRefExpr)
        return (kind == CXType_ConstantArray || kind == CXType_VariableArray) &&
               clang_getCursorReferenced(expression).kind == CXCursor_VarDecl;
    return (kind == CXType_ConstantArray && (expression.kind == CXCursor_MemberRefExpr ||
                                             expression.kind == CXCursor_ArraySubscriptExpr ||
                                             expression.kind == CXCursor_CompoundLiteralExpr));
}

/* What an argument points into, as in `a`, `a + i`, `&a[i]` and `&x`; or a null cursor. */
CXCursor object_in(const rewriter *r, CXCursor argument, bool *by_address)
{
    CXCursor at = without_wrapping(argument), part = without_wrapping(child_of(at, 0));
    *by_address = at.kind == CXCursor_UnaryOperator && follows(r, start_of(at), part, "&");
    if (*by_address && part.kind != CXCursor_ArraySubscriptExpr) {
        CXType type = type_of(part);
        return can_be_shown(type) && !is_array(type) ? at : clang_getNullCursor();
    }
    if (*by_address)
        at = without_wrapping(child_of(part, 0));
    *by_address = false;
    while (at.kind == CXCursor_BinaryOperator && type_of(at).kind == CXType_Pointer)
        at = without_wrapping(child_of(at, 0));
    return is_whole_array(at) ? at : clang_getNullCursor();
}

static void probe_argument(rewriter *r, CXCursor argument)
{
    bool by_address = false;
    CXCursor object = object_in(r, argument, &by_address);
    g_autofree char *text = clang_Cursor_isNull(object) ? NULL : text_of(r, object);
    if (!text || start_of(object) < r->copied || strstr(text, "({")) {
        probe_expression(r, argument, RT_USED);
        return;
    }
    insert(r, start_of(object), "((__typeof__(&*(%s)))rectree_%s(", text,
           by_address ? "variable" : "array");
    probe_expression(r, object, RT_USED);
    insert(r, end_of(object), ", sizeof(%s(%s)), " LAYOUT "))", by_address ? "*" : "", text,
           layout_index(r, innermost_of(item_of(type_of(object)))));
    probe_expression(r, argument, RT_USED); /* what comes after the object */
}

static char *names_of(const GArray *variables)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < variables->len; i++) {
        g_autofree char *name = name_of(CHILD(variables, i));
        g_string_append(g_string_append(names, i > 0 ? " " : ""), name);
    }
    return g_string_free(names, FALSE);
}

site *add_site(rewriter *r, CXCursor call, const function *callee, rt_use use, const GArray *turn,
               const GArray *arguments)
{
    site s = {callee,
              first_line_of(r, call),
              end_of(child_of(call, 0)),
              use,
              .sources = g_new0(char *, arguments->len + 1),
              .operand = GPOINTER_TO_UINT(g_hash_table_lookup(r->operands, CALL_KEY(call))),
              .tail = r->current->certain && g_hash_table_contains(r->tail_calls, CALL_KEY(call)),
              .turn = names_of(turn)};
    for (guint i = 0; i < arguments->len; i++) {
        CXCursor argument = CHILD(arguments, i);
        s.sources[i] = text_of(r, argument);
        s.fixed |= i < RT_MOST_FIXED && is_fixed(r->current, argument) ? 1U << i : 0;
    }
    g_array_append_val(r->sites, s);
    return &g_array_index(r->sites, site, r->sites->len - 1);
}

/* A block around the call would cut short the life of a literal whose address the callee keeps. */
static bool passes_struct_literal(CXCursor cursor)
{
    if (cursor.kind == CXCursor_UnaryOperator &&
        without_wrapping(child_of(cursor, 0)).kind == CXCursor_CompoundLiteralExpr)
        return true;
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (passes_struct_literal(CHILD(parts, i)))
            return true;
    return false;
}

rt_use use_of_call(const rewriter *r, CXCursor call, const function *callee, rt_use use)
{
    g_autofree char *file = file_of(call);
    /* The user who asks for a call wants its value, if the function ever has one. */
    bool asked_for = strcmp(file, CALL_FILE) == 0 && callee && callee->returns_value;
    return asked_for || passes_callback(r, call) ? RT_USED : use;
}

static bool has_value(CXCursor call, const function *callee)
{
    return type_of(call).kind != CXType_Void &&
           (callee ? callee->returns_value : calls_through_pointer(call));
}

static void probe_call(rewriter *r, CXCursor call, const function *callee, rt_use use)
{
    bool recorded = callee && callee->recorded, in_block = !passes_struct_literal(call);
    unsigned line = first_line_of(r, call);
    use = use_of_call(r, call, callee, use);
    g_autoptr(GArray) turn =
        recorded && in_block ? turn_variables(r) : g_array_new(FALSE, FALSE, sizeof(CXCursor));
    g_autofree char *copies = turn_probes(r, turn);
    g_autoptr(GArray) arguments = written_arguments(call);
    guint site_index = recorded ? r->sites->len : 0;
    if (recorded)
        add_site(r, call, callee, use, turn, arguments);
    if (in_block)
        insert(
            r, start_of(call),
            " ({ %srectree_place rectree_back __attribute__((cleanup(rectree_after))) =", copies);
    insert(r, start_of(call), " %srectree_before(%u, %u, %d, %d, %s)%s ", in_block ? "" : "(", line,
           site_index, recorded ? callee->index : -1, use, turn->len > 0 ? "rectree_turn" : "0",
           in_block ? ";" : ",");
    if (use == RT_DISCARDED && owes_value(r->current) && has_value(call, callee))
        insert(r, start_of(call), "rectree_end = %u, ", line);
    probe_expression(r, child_of(call, 0), RT_USED);
    for (guint i = 0; i < arguments->len; i++) {
        CXCursor argument = CHILD(arguments, i);
        if (in_block)
            probe_argument(r, argument);
        else
            probe_expression(r, argument, RT_USED);
    }
    insert(r, end_of(call), in_block ? "; })" : ")");
}

/* Whether it names one of the C library's functions for which the runtime stands in. */
bool names_allocator(const rewriter *r, CXCursor expression)
{
    static const char *const names[] = {"malloc", "calloc", "realloc", "strdup", "free", NULL};
    CXCursor named = clang_getCursorReferenced(expression);
    g_autofree char *name = name_of(named);
    return expression.kind == CXCursor_DeclRefExpr && named.kind == CXCursor_FunctionDecl &&
           g_strv_contains(names, name) && !function_named_by(r, expression);
}

/* The conversion of what malloc gives tells what the block is for. */
static bool gives_block_a_type(const rewriter *r, CXCursor whole, CXCursor part)
{
    return (whole.kind == CXCursor_UnexposedExpr || whole.kind == CXCursor_CStyleCastExpr) &&
           type_of(whole).kind == CXType_Pointer && part.kind == CXCursor_CallExpr &&
           start_of(part) >= r->copied && names_allocator(r, without_wrapping(child_of(part, 0)));
}

static void probe_parts(rewriter *r, CXCursor expression, rt_use use)
{
    g_autoptr(GArray) parts = children_of(expression);
    for (guint i = 0; i < parts->len; i++) {
        CXCursor part = CHILD(parts, i);
        bool typed = gives_block_a_type(r, expression, part);
        g_autofree char *choice = choice_probe(r, expression, i);
        if (typed || choice)
            insert(r, start_of(part), typed ? " rectree_block(" : " ((");
        probe_expression(r, part, use_of_part(r, expression, use, parts, i));
        if (choice)
            insert(r, end_of(part), "%s", choice);
        if (typed)
            insert(r, end_of(part), ", " LAYOUT ")",
                   layout_index(r, innermost_of(item_of(type_of(expression)))));
    }
}

/* Whether the library's function prints, or may end the program, without stdout's buffer. */
bool bypasses_buffer(const char *name)
{
    static const char *const names[] = {"write", "dprintf",    "system", "popen", "fork", "_exit",
                                        "_Exit", "quick_exit", "raise",  "kill",  NULL};
    return g_strv_contains(names, name) || g_str_has_prefix(name, "exec");
}

/* Returns whether it has dealt with the arguments too. */
static bool probe_any_call(rewriter *r, CXCursor call, rt_use use)
{
    const function *callee = callee_of(r, call);
    g_autofree char *name = name_of(call);
    if (callee || calls_through_pointer(call) || passes_callback(r, call) ||
        g_str_has_suffix(name, "setjmp")) {
        probe_call(r, call, callee, use);
        return true;
    }
    if (use == RT_DISCARDED && strcmp(name, "scanf") == 0) {
        insert(r, start_of(call), " rectree_scanned(");
        probe_parts(r, call, RT_USED);
        insert(r, end_of(call), ", %u)", first_line_of(r, call));
        return true;
    }
    if (bypasses_buffer(name)) {
        insert(r, start_of(call), " (rectree_flush(), ");
        probe_parts(r, call, RT_USED);
        insert(r, end_of(call), ")");
        return true;
    }
    if (use == RT_DISCARDED && strcmp(name, "rectree_key") == 0)
        replace(r, call, "0");
    return false;
}

/* Where a statement ends an expression, as in a macro's ({ ...; x; }), it counts as discarded. */
void probe_expression(rewriter *r, CXCursor expression, rt_use use)
{
    enum CXCursorKind kind = expression.kind;
    bool unevaluated = kind == CXCursor_UnaryExpr; /* sizeof */
    if (kind == CXCursor_CompoundStmt)
        probe_statement(r, expression, true);
    if (!clang_isExpression(kind) || unevaluated || end_of(expression) <= r->copied ||
        (kind == CXCursor_CallExpr && probe_any_call(r, expression, use)))
        return;
    if (names_allocator(r, expression)) {
        g_autofree char *name = name_of(expression), *probe = g_strconcat("rectree_", name, NULL);
        replace(r, expression, probe);
    }
    probe_parts(r, expression, use);
}
