/* Probes for functions and statements. In outline,
 *
 *     int f(int n) { return n; }
 *
 * becomes
 *
 *     int f(int n) { frame = enter(n); step(1); return ({ result = (n); state(); log(result); }); }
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

const char *line_probe(const rewriter *r)
{
    return is_recorded(r) ? "rectree_step" : "rectree_line";
}

bool owes_value(const function *f)
{
    return f->result.kind != CXType_Void && !f->deduces_result && strcmp(f->name, "main") != 0;
}

/* A missing return gives 0, where it would give whatever the probes left in a register. */
static char *missing_return(const function *f, const char *line)
{
    return g_strdup_printf(" return rectree_fall_off(%d, %s), (rectree_type){0}", f->index, line);
}

static void probe_bare_return(rewriter *r, CXCursor statement, const char *state)
{
    g_autofree char *line = g_strdup_printf("%u", first_line_of(r, statement));
    g_autofree char *probe = missing_return(r->current, line);
    insert(r, start_of(statement), " if (%s, 0); else ", state);
    if (owes_value(r->current))
        replace(r, statement, probe);
}

static void probe_result(rewriter *r, CXCursor statement, const char *state)
{
    CXCursor value = child_of(statement, 0);
    g_autofree char *layout = layout_of(r, "rectree_result", r->current->result);
    insert(r, start_of(value), " ({ rectree_type rectree_result = (");
    probe_expression(r, value, RT_HANDED_ON);
    insert(r, end_of(value),
           "); %s; rectree_return(&rectree_this, %u, &rectree_result, %s); rectree_result; })",
           state, first_line_of(r, statement), layout);
}

static void probe_return(rewriter *r, CXCursor statement)
{
    CXCursor value = child_of(statement, 0);
    g_autofree char *state = state_probe(r, statement);
    if (clang_Cursor_isNull(value)) {
        probe_bare_return(r, statement, state);
    } else if (r->current->result.kind == CXType_Void) {
        probe_expression(r, value, RT_DISCARDED);
        insert(r, end_of(value), ", (void)%s", state);
    } else if (is_recorded(r)) {
        probe_result(r, statement, state);
    } else {
        probe_expression(r, value, RT_HANDED_ON);
    }
}

/* The head of a `for` has no room for a further statement, but it has for a further variable. */
static void probe_declarations(rewriter *r, CXCursor statement, bool in_head)
{
    g_autoptr(GArray) declarations = children_of(statement);
    for (guint i = 0; i < declarations->len; i++) {
        CXCursor variable = CHILD(declarations, i);
        if (is_automatic(variable))
            probe_expression(r, clang_Cursor_getVarDeclInitializer(variable),
                             is_unread_local(r->current, variable) ? RT_DISCARDED : RT_USED);
    }
    g_autofree char *probes = declaration_probes(r, statement);
    if (probes && in_head)
        insert(r, end_of(statement) - 1, ", *rectree_declared = (%s(void *)0)", probes);
    else if (probes)
        insert(r, end_of(statement), " %s0;", probes);
    give_addresses(r, statement);
}

/* An offset that is in the same scopes as the place to which the statement jumps. */
static size_t target_of(const rewriter *r, CXCursor jump)
{
    for (guint i = r->around->len; jump.kind != CXCursor_GotoStmt && i-- > 0;) {
        CXCursor statement = CHILD(r->around, i);
        if (jump.kind == CXCursor_BreakStmt)
            return start_of(statement);
        if (is_loop(statement))
            return start_of(body_of(statement));
    }
    return start_of(clang_getCursorReferenced(child_of(jump, 0)));
}

static void probe_jump(rewriter *r, CXCursor jump)
{
    g_autofree char *probes = leaving_probes(r, start_of(jump), target_of(r, jump));
    if (probes)
        insert(r, start_of(jump), " if (%s0); else ", probes);
}

/* The head of a loop runs again after its body, so it has probes of its own. */
static void probe_loop_head(rewriter *r, CXCursor loop, CXCursor part)
{
    if (part.kind == CXCursor_DeclStmt) {
        probe_declarations(r, part, true);
        return;
    }
    bool is_condition = part_of_head(r, loop, part) == CONDITION;
    g_autofree char *leaving =
        is_condition ? leaving_probes(r, start_of(part), start_of(loop)) : NULL;
    insert(r, start_of(part), "%s(%u), %s", line_probe(r), first_line_of(r, part),
           leaving ? "(" : "");
    probe_expression(r, part, is_condition ? RT_USED : RT_DISCARDED);
    if (leaving)
        insert(r, end_of(part), ") || (%s0)", leaving);
}

/* The last `if` of a body chooses the exit by which it ends. */
static void probe_condition(rewriter *r, CXCursor statement, CXCursor condition)
{
    guint exit = exit_at(r, statement);
    insert(r, start_of(condition), "%s", exit ? "(" : "");
    probe_expression(r, condition, RT_USED);
    if (exit)
        insert(r, end_of(condition), ") ? (rectree_exit = %u, 1) : (rectree_exit = %u, 0)", exit,
               exit + 1);
}

static void probe_body(rewriter *r, CXCursor statement, CXCursor body)
{
    g_array_append_val(r->around, statement);
    probe_statement(r, body, false);
    g_array_set_size(r->around, r->around->len - 1);
}

static void probe_parts(rewriter *r, CXCursor statement)
{
    g_autoptr(GArray) parts = children_of(statement);
    enum CXCursorKind kind = statement.kind;
    bool has_condition = kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt;
    guint body = kind == CXCursor_DoStmt ? 0 : parts->len - 1;
    for (guint i = 0; i < parts->len; i++) {
        if (is_loop(statement) && i != body)
            probe_loop_head(r, statement, CHILD(parts, i));
        else if (has_condition && i == 0)
            probe_condition(r, statement, CHILD(parts, i));
        else if (is_loop(statement) || kind == CXCursor_SwitchStmt)
            probe_body(r, statement, CHILD(parts, i));
        else if (kind != CXCursor_CaseStmt || i == body)
            probe_statement(r, CHILD(parts, i), kind == CXCursor_CompoundStmt);
    }
    size_t end = end_of(statement) - 1;
    g_autofree char *leaving =
        kind == CXCursor_CompoundStmt ? leaving_probes(r, end, start_of(statement)) : NULL;
    if (leaving)
        insert(r, end, " %s0;", leaving);
}

/* Whether the statement does nothing before one of its parts. */
bool is_only_structure(enum CXCursorKind kind)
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
        probe_declarations(r, statement, false);
    else if (kind == CXCursor_BreakStmt || kind == CXCursor_ContinueStmt ||
             kind == CXCursor_GotoStmt)
        probe_jump(r, statement);
    else if (is_only_structure(kind) || (kind >= CXCursor_IfStmt && kind <= CXCursor_ForStmt))
        probe_parts(r, statement);
}

/* The type of a call, unless a parameter hides the function: the type's own name may be hidden too,
 * as in `node *insert(node *node)`, or it may have none. */
static char *result_type_text(const function *f)
{
    g_autoptr(GString) arguments = g_string_new(NULL);
    for (guint i = 0; i < f->parameters->len; i++) {
        g_autofree char *name = name_of(PARAMETER(f, i));
        if (!*name || strcmp(name, f->name) == 0)
            return take_string(clang_getTypeSpelling(clang_getCursorResultType(f->cursor)));
        g_string_append(g_string_append(arguments, i > 0 ? ", " : ""), name);
    }
    return g_strdup_printf("%s(%s)", f->name, arguments->str);
}

void probe_function(rewriter *r, function *f)
{
    CXCursor body = child_of(f->cursor, -1);
    size_t start = start_of(body) + 1, end = end_of(body) - 1;
    unsigned last_line = last_line_of(r, body);
    g_autofree char *type = result_type_text(f), *fall_off = missing_return(f, "rectree_end");
    if (f->result.kind != CXType_Void)
        insert(r, start, " typedef __typeof__(%s) rectree_type; int rectree_end = %u;", type,
               last_line);
    if (f->recorded)
        probe_entry(r, start);
    probe_parts(r, body);
    g_autofree char *state = state_probe(r, body);
    if (f->recorded)
        insert(r, end, " rectree_step(%u); %s;", last_line, state);
    if (owes_value(f))
        insert(r, end, "%s;", fall_off);
    give_addresses(r, f->cursor);
}
