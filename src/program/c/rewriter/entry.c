/* The probes with which a recorded function begins. It copies its parameters, since at its ending
 * each stands for what was passed. */
#include "program/c/rewriter/rewriter.h"

/* Whether a call may leave what the parameter leads to changed. */
static bool is_watched(CXCursor parameter)
{
    CXType type = type_of(parameter);
    if (is_array(type))
        return can_be_shown(item_of(type)) && !is_constant(type);
    if (type.kind == CXType_Pointer)
        return can_be_shown(item_of(type)) && !is_constant(item_of(type));
    return is_struct(type) && !is_flat(type);
}

static void watch(const function *f, GString *watched, const char *name, guint given)
{
    g_ptr_array_add(f->watched_names, g_strdup(name));
    g_string_append_printf(watched, "rectree_given[%u], ", given);
}

static void give_parameter(rewriter *r, size_t at, guint index, GString *given, GString *watched)
{
    CXCursor parameter = PARAMETER(r->current, index);
    g_autofree char *name = name_of(parameter);
    if (!*name) {
        g_string_append_printf(given, "{\"\", " LAYOUT "}, ", layout_index(r, (CXType){0}));
        return;
    }
    g_autofree char *copy = g_strdup_printf("rectree_argument%u", index);
    g_autofree char *object = object_of(r, copy, parameter);
    insert(r, at, " __typeof__(%s) %s = %s;", name, copy, name);
    g_string_append_printf(given, "%s, ", object);
    if (is_watched(parameter))
        watch(r->current, watched, name, index);
}

void probe_entry(rewriter *r, size_t at)
{
    const function *f = r->current;
    guint count = f->parameters->len;
    g_autoptr(GString) given = g_string_new(NULL), watched = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        give_parameter(r, at, i, given, watched);
    for (guint i = 0; i < f->outer_names->len; i++, count++) {
        g_string_append_printf(given, "rectree_outers[%u], ", f->first_outer + i);
        if (g_array_index(f->outer_changes, bool, i))
            watch(f, watched, f->outer_names->pdata[i], count);
    }
    insert(r, at, " rectree_object rectree_given[] = {%s{0}}, rectree_variables[%u] = {%s{0}};",
           given->str, f->watched_names->len + f->local_names->len + 1, watched->str);
    insert(r, at,
           " int rectree_exit = %u; rectree_frame rectree_this"
           " __attribute__((cleanup(rectree_leave))) = rectree_enter(%d, rectree_given, %u);",
           f->first_exit, f->index, count);
    begin_locals(r, at);
}

char *state_probe(const rewriter *r, CXCursor statement)
{
    const function *f = r->current;
    if (!f->recorded)
        return g_strdup("0");
    g_autofree char *exit =
        statement.kind == CXCursor_ReturnStmt ? exit_code(r, statement) : g_strdup("rectree_exit");
    g_autofree char *probes = ending_probes(r, end_of(statement) - 1);
    return g_strdup_printf("(%srectree_state(&rectree_this, %s, rectree_variables, %u, %u))",
                           probes ? probes : "", exit, f->watched_names->len,
                           f->watched_names->len + f->local_names->len);
}
