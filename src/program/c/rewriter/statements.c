/* Probes for functions and statements. In outline,
 *
 *     int f(int n) { return n; }
 *
 * becomes
 *
 *     int f(int n) { frame = enter(); log(n); step(1); return ({ result = (n); log(result); }); }
 *
 * and the frame's cleanup attribute sees every other way out. A function that owes a value keeps in
 * `rectree_end` the line to blame if it gives none: that of a call whose value it has just dropped,
 * or else its last. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

static bool is_recorded(const rewriter *r)
{
    return r->current->recorded;
}

static const char *line_probe(const rewriter *r)
{
    return is_recorded(r) ? "rectree_step" : "rectree_line";
}

static CXType result_of(const function *f)
{
    return clang_getCanonicalType(clang_getCursorResultType(f->cursor));
}

bool owes_value(const function *f)
{
    return result_of(f).kind != CXType_Void && strcmp(f->name, "main") != 0;
}

/* A missing return gives 0, where it would give whatever the probes left in a register. */
static char *missing_return(const function *f, const char *line)
{
    return g_strdup_printf(" return rectree_fall_off(%d, %s), (rectree_type){0}", f->index, line);
}

static void probe_bare_return(rewriter *r, CXCursor statement)
{
    g_autofree char *line = g_strdup_printf("%u", first_line_of(r, statement));
    g_autofree char *probe = missing_return(r->current, line);
    if (owes_value(r->current))
        replace(r, statement, probe);
}

static void probe_return(rewriter *r, CXCursor statement)
{
    CXCursor value = child_of(statement, 0);
    CXType type = result_of(r->current);
    if (clang_Cursor_isNull(value)) {
        probe_bare_return(r, statement);
        return;
    }
    if (!is_recorded(r) || type.kind == CXType_Void) {
        probe_expression(r, value, type.kind == CXType_Void ? RT_DISCARDED : RT_HANDED_ON);
        return;
    }
    g_autofree char *probes = value_probes("rectree_result", type);
    insert(r, start_of(value), " ({ rectree_type rectree_result = (");
    probe_expression(r, value, RT_HANDED_ON);
    insert(r, end_of(value), "); if (rectree_return(&rectree_this, %u)) { %s } rectree_result; })",
           first_line_of(r, statement), probes);
}

static void blank_array(rewriter *r, CXCursor variable, size_t at)
{
    CXType item = type_of(variable);
    if (!is_array(item) || clang_Cursor_getStorageClass(variable) == CX_SC_Register)
        return;
    while (is_array(item))
        item = clang_getArrayElementType(item);
    g_autofree char *name = name_of(variable);
    if (is_number(item) && !clang_isConstQualifiedType(type_of(variable)))
        insert(r, at, " rectree_blank(%s, sizeof %s, %d);", name, name,
               clang_Type_getSizeOf(item) == 1);
}

/* Whether nothing in the statement can have filled the variable. */
static bool is_left_unset(const rewriter *r, CXCursor variable, CXCursor statement)
{
    g_autofree char *name = name_of(variable);
    g_autofree char *rest = text_between(r, end_of(variable), end_of(statement));
    for (const char *at = rest; (at = strstr(at, name)); at++)
        if ((at == rest || !is_name_part(at[-1])) && !is_name_part(at[strlen(name)]))
            return false;
    return clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(variable));
}

static void probe_declarations(rewriter *r, CXCursor statement, bool blank)
{
    g_autoptr(GArray) declarations = children_of(statement);
    for (guint i = 0; i < declarations->len; i++) {
        CXCursor variable = CHILD(declarations, i);
        if (is_automatic(variable))
            probe_expression(r, clang_Cursor_getVarDeclInitializer(variable),
                             is_unread_local(r->current, variable) ? RT_DISCARDED : RT_USED);
    }
    for (guint i = 0; blank && i < declarations->len; i++) {
        CXCursor variable = CHILD(declarations, i);
        if (is_automatic(variable) && is_left_unset(r, variable, statement))
            blank_array(r, variable, end_of(statement));
    }
}

/* The head of a loop runs again after its body, so it has probes of its own. */
static void probe_loop_head(rewriter *r, CXCursor loop, CXCursor part)
{
    if (part.kind == CXCursor_DeclStmt) {
        probe_declarations(r, part, false);
        return;
    }
    g_autofree char *before = text_between(r, start_of(loop), start_of(part));
    g_autofree char *after = text_between(r, end_of(part), start_of(child_of(loop, -1)));
    bool is_condition = loop.kind != CXCursor_ForStmt ||
                        (g_str_has_suffix(before, ";") && g_str_has_prefix(after, ";"));
    insert(r, start_of(part), "%s(%u), ", line_probe(r), first_line_of(r, part));
    probe_expression(r, part, is_condition ? RT_USED : RT_DISCARDED);
}

static void probe_parts(rewriter *r, CXCursor statement)
{
    g_autoptr(GArray) parts = children_of(statement);
    enum CXCursorKind kind = statement.kind;
    bool is_loop =
        kind == CXCursor_ForStmt || kind == CXCursor_WhileStmt || kind == CXCursor_DoStmt;
    bool has_condition = kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt;
    guint body = kind == CXCursor_DoStmt ? 0 : parts->len - 1;
    for (guint i = 0; i < parts->len; i++) {
        if (is_loop && i != body)
            probe_loop_head(r, statement, CHILD(parts, i));
        else if (has_condition && i == 0)
            probe_expression(r, CHILD(parts, i), RT_USED);
        else if (kind != CXCursor_CaseStmt || i == body)
            probe_statement(r, CHILD(parts, i), kind == CXCursor_CompoundStmt);
    }
}

/* Whether the statement does nothing before one of its parts. */
static bool is_only_structure(enum CXCursorKind kind)
{
    return kind == CXCursor_CompoundStmt || kind == CXCursor_CaseStmt ||
           kind == CXCursor_DefaultStmt || kind == CXCursor_LabelStmt || kind == CXCursor_DoStmt;
}

void probe_statement(rewriter *r, CXCursor statement, bool in_block)
{
    enum CXCursorKind kind = statement.kind;
    if (kind == CXCursor_NullStmt || kind == CXCursor_UnexposedStmt ||
        start_of(statement) < r->copied)
        return;
    if (!is_only_structure(kind)) {
        /* Outside a block there is room for one statement, so the probe has to be part of it. */
        bool apart = in_block || kind == CXCursor_DeclStmt;
        insert(r, start_of(statement), apart ? " %s(%u); " : " if (%s(%u), 0); else ",
               line_probe(r), first_line_of(r, statement));
    }
    if (clang_isExpression(kind) && owes_value(r->current))
        insert(r, start_of(statement), "rectree_end = %u, ", last_line_of(r, r->current->cursor));
    if (clang_isExpression(kind))
        probe_expression(r, statement, RT_DISCARDED);
    else if (kind == CXCursor_ReturnStmt)
        probe_return(r, statement);
    else if (kind == CXCursor_DeclStmt)
        probe_declarations(r, statement, true);
    else if (is_only_structure(kind) || (kind >= CXCursor_IfStmt && kind <= CXCursor_ForStmt))
        probe_parts(r, statement);
}

/* The type of a call, unless a parameter hides the function: the type's own name may be hidden too,
 * as in `node *insert(node *node)`, or it may have none. */
static char *result_type_text(const function *f)
{
    g_autoptr(GString) arguments = g_string_new(NULL);
    for (int i = 0; i < clang_Cursor_getNumArguments(f->cursor); i++) {
        g_autofree char *name = name_of(clang_Cursor_getArgument(f->cursor, (unsigned)i));
        if (!*name || strcmp(name, f->name) == 0)
            return take_string(clang_getTypeSpelling(clang_getCursorResultType(f->cursor)));
        g_string_append(g_string_append(arguments, i > 0 ? ", " : ""), name);
    }
    return g_strdup_printf("%s(%s)", f->name, arguments->str);
}

static void probe_entry(rewriter *r, const function *f, size_t at)
{
    insert(r, at,
           " rectree_frame rectree_this __attribute__((cleanup(rectree_leave))) ="
           " rectree_enter(%d);",
           f->index);
    for (int i = 0; i < clang_Cursor_getNumArguments(f->cursor); i++) {
        CXCursor parameter = clang_Cursor_getArgument(f->cursor, (unsigned)i);
        g_autofree char *name = name_of(parameter);
        g_autofree char *probes = value_probes(name, *name ? type_of(parameter) : (CXType){0});
        insert(r, at, " %s", probes);
    }
}

void probe_function(rewriter *r, const function *f)
{
    CXCursor body = child_of(f->cursor, -1);
    size_t start = start_of(body) + 1, end = end_of(body) - 1;
    unsigned last_line = last_line_of(r, body);
    g_autofree char *type = result_type_text(f), *fall_off = missing_return(f, "rectree_end");
    r->current = f;
    if (result_of(f).kind != CXType_Void)
        insert(r, start, " typedef __typeof__(%s) rectree_type; int rectree_end = %u;", type,
               last_line);
    if (f->recorded)
        probe_entry(r, f, start);
    probe_parts(r, body);
    if (f->recorded)
        insert(r, end, " rectree_step(%u);", last_line);
    if (owes_value(f))
        insert(r, end, "%s;", fall_off);
}
