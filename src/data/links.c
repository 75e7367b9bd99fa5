/* Finds the fields by which nodes make a chain or a tree, and follows them. */
#include "data/links.h"

enum { MOST_FIELDS = 32, OPERATION_LENGTH = 3 /* of ("+", left, right) */ };

static unsigned field_count(const rt_value *node)
{
    return MIN(rt_items_of(node).count >> rt_is_structure(node, RT_DICTIONARY), MOST_FIELDS);
}

static const rt_value *field_at(const rt_value *node, unsigned index)
{
    return rt_items_of(node).at[rt_is_structure(node, RT_DICTIONARY) ? 2 * index + 1 : index];
}

static bool is_positional(const rt_value *value)
{
    return value->kind == RT_LIST || rt_is_structure(value, RT_TUPLE);
}

static bool is_like(const rt_value *model, const rt_value *value)
{
    rt_items theirs = rt_items_of(model), own = rt_items_of(value);
    if (rt_is_structure(model, RT_RECORD))
        return rt_is_structure(value, RT_RECORD) && value->structure->id &&
               g_str_equal(value->structure->type, model->structure->type);
    if (!rt_values_correspond(model, value) || own.count != theirs.count || own.count < 2)
        return false;
    return is_positional(value)
               ? own.at[0]->kind <= RT_STRING
               : rt_is_structure(value, RT_DICTIONARY) && own.at[0] == theirs.at[0];
}

bool rt_is_node(const rt_data_shape *shape, const rt_value *value)
{
    return shape->links && value && is_like(shape->model, value);
}

const void *rt_node_identity(const rt_value *node)
{
    return node->structure && node->structure->id ? GUINT_TO_POINTER(node->structure->id)
                                                  : (const void *)node;
}

const rt_value *rt_node_key(const rt_data_shape *shape, const rt_value *node)
{
    const rt_value *key = NULL;
    for (unsigned i = 0; i < field_count(node); i++) {
        const rt_value *field = field_at(node, i);
        if (field->kind == RT_NUMBER || field->kind == RT_STRING)
            return field;
        if (!key && !(shape->links >> i & 1) && !rt_is_structure(field, RT_REFERENCE))
            key = field;
    }
    return key ? key : node;
}

bool rt_is_key_or_link(const rt_data_shape *shape, const rt_value *node, const char *name)
{
    for (unsigned i = 0; rt_is_structure(node, RT_RECORD) && i < field_count(node); i++)
        if (g_str_equal(node->structure->names[i], name))
            return field_at(node, i) == rt_node_key(shape, node) || shape->links >> i & 1;
    return false;
}

static bool is_link_to_many(const rt_value *model, const rt_value *field)
{
    return !is_like(model, field) && !is_positional(model) &&
           (is_positional(field) || rt_is_structure(field, RT_DICTIONARY));
}

GPtrArray *rt_node_children(const rt_data_shape *shape, const rt_value *node)
{
    GPtrArray *children = g_ptr_array_new();
    for (unsigned i = 0; i < field_count(node); i++) {
        const rt_value *link = field_at(node, i);
        bool many = is_link_to_many(shape->model, link);
        rt_items items = many ? rt_items_of(link) : (rt_items){&link, 1};
        for (unsigned k = 0; shape->links >> i & 1 && k < items.count; k++)
            if (!many || rt_is_node(shape, items.at[k]))
                g_ptr_array_add(children, (void *)items.at[k]);
    }
    return children;
}

bool rt_is_dead_end(const rt_run *run, const rt_value *link)
{
    return rt_is_null(run, link) || (is_positional(link) && rt_items_of(link).count == 0);
}

/* Sets of fields, by what some node holds in them. */
typedef struct {
    const rt_run *run;
    const rt_value *model;
    guint32 nodes, many, plain, other;    /* `plain` is a number or a string */
    const char *other_types[MOST_FIELDS]; /* of a record in each field that is no node, or NULL */
} finder;

static void visit(finder *f, const rt_value *node);

static void note(finder *f, unsigned index, const rt_value *value)
{
    guint32 field = 1U << index;
    if (rt_is_structure(value, RT_RECORD) && !is_like(f->model, value))
        f->other_types[index] = value->structure->type;
    bool many = is_link_to_many(f->model, value);
    rt_items items = many ? rt_items_of(value) : (rt_items){&value, 1};
    for (unsigned i = 0; i < items.count; i++) {
        if (is_like(f->model, items.at[i])) {
            *(many ? &f->many : &f->nodes) |= field;
            visit(f, items.at[i]);
        }
    }
    if (value->kind <= RT_STRING)
        f->plain |= field;
    else if (!is_like(f->model, value) && !rt_is_left_out(value) &&
             (many || !rt_is_dead_end(f->run, value)))
        f->other |= field;
}

static void visit(finder *f, const rt_value *node)
{
    for (unsigned i = 0; i < field_count(node); i++)
        note(f, i, field_at(node, i));
}

/* In Sum(Num, Sum(Num, Num)) only `right` leads to another Sum. But it also leads to a Num, so a
 * Num is a leaf, and `left` is a link too. */
static guint32 links_to_leaves(const finder *f)
{
    guint32 links = 0;
    for (unsigned link = 0; link < MOST_FIELDS; link++)
        for (unsigned i = 0; f->nodes >> link & 1 && f->other_types[link] && i < MOST_FIELDS; i++)
            if (g_strcmp0(f->other_types[i], f->other_types[link]) == 0)
                links |= 1U << i;
    return links;
}

/* A field that is always null is a link too, as is `left` in a tree that leans to the right. One
 * that only leads back, such as `previous`, is none. [1, [2, 3]] is just a nested list. */
static guint32 links_of(const finder *f)
{
    guint32 all = (guint32)(((guint64)1 << field_count(f->model)) - 1);
    if (!is_positional(f->model))
        return f->nodes | f->many | links_to_leaves(f) | (all & ~f->plain & ~f->other);
    if (f->other)
        return 0;
    if (field_count(f->model) == OPERATION_LENGTH && field_at(f->model, 0)->kind == RT_STRING)
        return all & ~1U;
    return f->nodes & f->plain ? 0 : all & ~f->plain;
}

void rt_find_links(const rt_run *run, const rt_value *first, rt_data_shape *shape)
{
    finder f = {.run = run, .model = first};
    if (is_like(first, first))
        visit(&f, first);
    guint32 links = f.nodes || f.many ? links_of(&f) : 0;
    if (links)
        *shape = (rt_data_shape){.look = f.many || links & (links - 1) ? RT_AS_TREE : RT_AS_CHAIN,
                                 .model = first,
                                 .links = links};
}
