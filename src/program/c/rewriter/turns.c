/* The turn of the loops round a call: the variables that they step. Those of a `for` are changed by
 * its third part, and those of any other loop are in its condition and are changed in it. */
#include "program/c/rewriter/rewriter.h"

bool is_loop(CXCursor statement)
{
    return statement.kind == CXCursor_ForStmt || statement.kind == CXCursor_WhileStmt ||
           statement.kind == CXCursor_DoStmt || statement.kind == CXCursor_CXXForRangeStmt;
}

CXCursor body_of(CXCursor loop)
{
    return child_of(loop, loop.kind == CXCursor_DoStmt ? 0 : -1);
}

/* libclang leaves out the parts that a `for` lacks, so the text round one tells which it is. */
loop_part part_of_head(const rewriter *r, CXCursor loop, CXCursor part)
{
    if (loop.kind != CXCursor_ForStmt)
        return CONDITION;
    g_autofree char *before = text_between(r, start_of(loop), start_of(part));
    g_autofree char *after = text_between(r, end_of(part), start_of(body_of(loop)));
    return !g_str_has_suffix(before, ";") ? START : g_str_has_prefix(after, ";") ? CONDITION : STEP;
}

static CXCursor find_part(const rewriter *r, CXCursor loop, loop_part wanted)
{
    g_autoptr(GArray) parts = children_of(loop);
    for (guint i = 0; i < parts->len; i++)
        if (start_of(CHILD(parts, i)) != start_of(body_of(loop)) &&
            part_of_head(r, loop, CHILD(parts, i)) == wanted)
            return CHILD(parts, i);
    return clang_getNullCursor();
}

typedef struct {
    const rewriter *r;
    CXCursor loop;
    GArray *variables;
} search;

/* Only a recorded function's locals are blank until they are set. */
static bool is_set_or_blank(const search *s, CXCursor variable, CXCursor head)
{
    return !is_automatic(variable) || local_for(s->r->current, variable) ||
           !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(variable)) ||
           part_of_head(s->r, s->loop, head) == CONDITION ||
           changes(s->r, find_part(s->r, s->loop, START), variable, ASSIGNED);
}

static bool is_new(const search *s, CXCursor variable)
{
    g_autofree char *name = name_of(variable);
    for (guint i = 0; i < s->variables->len; i++)
        if (clang_equalCursors(CHILD(s->variables, i), variable))
            return false;
    return !declares(body_of(s->loop), name);
}

/* Adds those that `cursor`, in that part of the head, names and `changer` changes. */
static void find_stepped(const search *s, CXCursor head, CXCursor cursor, CXCursor changer)
{
    CXCursor variable = clang_getCursorReferenced(cursor);
    if (cursor.kind == CXCursor_DeclRefExpr && s->r->language->can_show(s->r, variable) &&
        changes(s->r, changer, variable, ASSIGNED) && is_set_or_blank(s, variable, head) &&
        !contains(head, CXCursor_DeclStmt) && is_new(s, variable))
        g_array_append_val(s->variables, variable);
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        find_stepped(s, head, CHILD(parts, i), changer);
}

/* The x of `for (int x : items)`. */
static void add_range_variables(const search *s)
{
    g_autoptr(GArray) declared = variables_in(child_of(s->loop, 0));
    for (guint i = 0; i < declared->len; i++)
        if (s->r->language->can_show(s->r, CHILD(declared, i)) && is_new(s, CHILD(declared, i)))
            g_array_append_val(s->variables, CHILD(declared, i));
}

GArray *turn_variables(const rewriter *r)
{
    GArray *variables = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    for (guint i = 0; i < r->around->len; i++) {
        search s = {r, CHILD(r->around, i), variables};
        if (!is_loop(s.loop))
            continue;
        CXCursor step = find_part(r, s.loop, STEP), condition = find_part(r, s.loop, CONDITION);
        if (s.loop.kind == CXCursor_CXXForRangeStmt)
            add_range_variables(&s);
        else if (!clang_Cursor_isNull(step))
            find_stepped(&s, step, step, step);
        else if (!clang_Cursor_isNull(condition))
            find_stepped(&s, condition, condition, s.loop);
    }
    return variables;
}

/* They are copied before the arguments are worked out, which may step them, as in f(i++). */
char *turn_probes(rewriter *r, const GArray *variables)
{
    GString *code = g_string_new(NULL);
    g_autoptr(GString) objects = g_string_new(NULL);
    for (guint i = 0; i < variables->len; i++) {
        g_autofree char *name = name_of(CHILD(variables, i));
        g_autofree char *copy = g_strdup_printf("rectree_turn%u", i);
        g_autofree char *object = object_of(r, copy, CHILD(variables, i));
        g_string_append_printf(code, "__typeof__(%s) %s = %s; ", name, copy, name);
        g_string_append_printf(objects, "%s, ", object);
    }
    if (variables->len > 0)
        g_string_append_printf(code, "rectree_object rectree_turn[] = {%s{0}}; ", objects->str);
    return g_string_free(code, FALSE);
}
