/* Probes for C++ calls. f(x) becomes `(call(...) ? f(x) : throw 0)`, which has the same type, and
 * is the same object. A comma would do as much, but g++ moves its left side ahead of other calls.
 */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

static int add_cpp_site(rewriter *r, CXCursor call, const function *callee, rt_use use,
                        const GArray *turn)
{
    g_autoptr(GArray) arguments = written_arguments(call);
    if (callee->takes_self && !callee->is_wrapped && arguments->len > 0)
        g_array_remove_index(arguments, 0);
    site *s = add_site(r, call, callee, use, turn, arguments);
    g_autofree char *text = text_of(r, call);
    if (strstr(text, "rectree::brackets")) /* a judge's arguments are not as the user wrote them */
        g_clear_pointer(&s->sources, g_strfreev);
    if (callee->takes_this) {
        CXCursor object = object_of_call(call);
        s->object = clang_Cursor_isNull(object) ? g_strdup("this") : text_of(r, object);
        if (g_str_has_suffix(s->object, "->")) /* a smart pointer's operator */
            s->object[strlen(s->object) - strlen("->")] = '\0';
        s->fixed = 0;
    }
    return (int)r->sites->len - 1;
}

static void add_turn(GString *code, const GArray *turn)
{
    g_string_append(code, "{");
    for (guint i = 0; i < turn->len; i++) {
        g_autofree char *name = name_of(CHILD(turn, i));
        g_string_append_printf(code, "rectree::snapshot(%s).in_turn(), ", name);
    }
    g_string_append(code, "{nullptr, nullptr}}");
}

/* Whether it can be worked out a second time, to no effect. */
static bool is_only_a_name(const char *text)
{
    return g_regex_match_simple("^&? ?\\w+((\\.|->|::)\\w+|\\[\\w+\\])*$", text, 0, 0);
}

/* Tells the runtime where the array or the variable that an argument points into ends. */
static void add_extent(const rewriter *r, GString *code, CXCursor argument)
{
    bool by_address = false;
    CXCursor object = object_in(r, argument, &by_address);
    g_autofree char *text = clang_Cursor_isNull(object) ? NULL : text_of(r, object);
    if (!text || !is_only_a_name(text))
        return;
    g_autoptr(GString) item = g_string_new("*");
    for (CXType type = item_of(type_of(object)); is_array(type); type = item_of(type))
        g_string_append_c(item, '*');
    g_string_append_printf(
        code, " && (rectree_%s(%s, sizeof(%s%s), rectree::object(%s%s).layout), true)",
        by_address ? "variable" : "array", text, by_address ? "*" : "", text, item->str, text);
}

static void announce(rewriter *r, GString *code, CXCursor call, const GPtrArray *callees,
                     rt_use use)
{
    unsigned line = first_line_of(r, call);
    g_autoptr(GArray) turn = turn_variables(r), arguments = written_arguments(call);
    bool any_recorded = false, has_value = false;
    g_string_append_printf(code, "rectree::call(%u, %d, {", line, use);
    for (guint i = 0; i < callees->len; i++) {
        const function *callee = callees->pdata[i];
        g_string_append_printf(code, "{%d, %d}, ", callee->index,
                               callee->recorded ? add_cpp_site(r, call, callee, use, turn) : 0);
        any_recorded |= callee->recorded;
        has_value |= callee->returns_value && callee->result.kind != CXType_Void;
    }
    g_array_set_size(turn, any_recorded ? turn->len : 0);
    add_turn(g_string_append(code, "{-1, 0}}, "), turn);
    g_string_append(code, ")");
    for (guint i = 0; i < arguments->len; i++)
        add_extent(r, code, CHILD(arguments, i));
    if (use == RT_DISCARDED && has_value && owes_value(r->current))
        g_string_append_printf(code, " && (rectree_end = %u, true)", line);
    g_string_append(code, " ? ");
}

/* A constexpr function may be called where no probe can stand. */
static bool can_be_announced(const rewriter *r, CXCursor call, const GPtrArray *callees)
{
    for (guint i = 0; i < callees->len; i++)
        if (((const function *)callees->pdata[i])->unprobed)
            return false;
    return callees->len > 0 && is_plain_call(r, call);
}

/* Returns whether it has dealt with the arguments too. Sites come in the order of the text, so in
 * a.f(1).f(2) the inner call has its own first. */
static bool probe_call(rewriter *r, CXCursor call, rt_use use)
{
    g_autoptr(GPtrArray) callees = possible_callees(r, call);
    if (!can_be_announced(r, call, callees))
        return false;
    GString *opening = add_text(r, start_of(call), " (");
    probe_cpp_expression(r, child_of(call, 0), RT_USED);
    announce(r, opening, call, callees, use_of_call(r, call, callees->pdata[0], use));
    g_autoptr(GArray) arguments = written_arguments(call);
    for (guint i = 0; i < arguments->len; i++)
        probe_cpp_expression(r, CHILD(arguments, i), RT_USED);
    add_text(r, end_of(call), " : throw 0)");
    return true;
}

static bool is_new_array(const rewriter *r, CXCursor expression)
{
    g_autofree char *text = expression.kind == CXCursor_CXXNewExpr ? text_of(r, expression) : NULL;
    return text && g_regex_match_simple("^new [^({]*\\[", text, 0, 0);
}

static void probe_parts(rewriter *r, CXCursor expression, rt_use use)
{
    g_autoptr(GArray) parts = children_of(expression);
    size_t done = 0; /* libclang shows some parts twice, as the a of `a ?: b` */
    for (guint i = 0; i < parts->len; i++) {
        CXCursor part = CHILD(parts, i);
        g_autofree char *choice = choice_probe(r, expression, i);
        if (choice)
            add_text(r, start_of(part), " ((");
        if (end_of(part) != done)
            probe_cpp_expression(r, part, use_of_part(r, expression, use, parts, i));
        if (choice)
            add_text(r, end_of(part), "%s", choice);
        done = end_of(part);
    }
}

/* As in (int *)malloc(n * sizeof(int)). */
static bool is_cast_of_block(const rewriter *r, CXCursor expression)
{
    CXCursor call = without_wrapping(child_of(expression, -1));
    return (expression.kind == CXCursor_CStyleCastExpr ||
            expression.kind == CXCursor_CXXStaticCastExpr) &&
           type_of(expression).kind == CXType_Pointer && !has_variable_size(type_of(expression)) &&
           call.kind == CXCursor_CallExpr &&
           names_allocator(r, without_wrapping(child_of(call, 0)));
}

static bool reads_cin(const rewriter *r, CXCursor expression)
{
    g_autofree char *symbol = operator_of(r, expression);
    CXCursor stream = without_wrapping(child_of(expression, 0));
    g_autofree char *name = name_of(stream);
    return expression.kind == CXCursor_CallExpr && strcmp(symbol, ">>") == 0 &&
           !is_users(clang_getCursorReferenced(expression)) &&
           (strcmp(name, "cin") == 0 || reads_cin(r, stream));
}

/* Adds what goes before the expression, and returns what goes after it; or NULL. */
static char *begin_wrapper(rewriter *r, CXCursor expression, rt_use use)
{
    g_autofree char *name = name_of(expression);
    CXCursor called = clang_getCursorReferenced(expression);
    bool is_c_call = expression.kind == CXCursor_CallExpr && called.kind == CXCursor_FunctionDecl &&
                     !is_users(called);
    bool scans = is_c_call && strcmp(name, "scanf") == 0;
    if (use == RT_DISCARDED && (scans || reads_cin(r, expression))) {
        add_text(r, start_of(expression), scans ? " rectree_scanned(" : " rectree::scanned(");
        return g_strdup_printf(", %u)", first_line_of(r, expression));
    }
    if (is_new_array(r, expression) || is_cast_of_block(r, expression))
        add_text(r, start_of(expression), " rectree::block(");
    else if (is_c_call && bypasses_buffer(name))
        add_text(r, start_of(expression), " (rectree_flush(), ");
    else if (use == RT_DISCARDED && strcmp(name, "rectree_key") == 0 && is_c_call)
        add_text(r, start_of(expression), " (false && "); /* see conio.h */
    else
        return NULL;
    return g_strdup(")");
}

/* As in C, the runtime stands in for malloc and its kind. */
static bool is_allocator(const rewriter *r, CXCursor expression)
{
    return names_allocator(r, expression) && !is_users(clang_getCursorReferenced(expression)) &&
           start_of(expression) == offset_of(clang_getCursorLocation(expression));
}

/* A lambda with a name is a function of its own, and one without gets no probes. */
void probe_cpp_expression(rewriter *r, CXCursor expression, rt_use use)
{
    enum CXCursorKind kind = expression.kind;
    if (kind == CXCursor_CompoundStmt)
        probe_cpp_statement(r, expression, true);
    if (!clang_isExpression(kind) || kind == CXCursor_UnaryExpr || kind == CXCursor_LambdaExpr ||
        kind == CXCursor_CXXTypeidExpr ||
        (kind == CXCursor_CallExpr && probe_call(r, expression, use)))
        return;
    g_autofree char *closing = begin_wrapper(r, expression, use);
    if (is_allocator(r, expression))
        add_text(r, start_of(expression), " rectree_");
    probe_parts(r, expression, use);
    if (closing)
        add_text(r, end_of(expression), "%s", closing);
}
