/* Lays a chain or a tree out in cells, one a node. */
#include "data/diagram.h"

#include "base/language.h"
#include "trace/spelling.h"

typedef struct {
    rt_diagram *diagram;
    const rt_run *run;
    const rt_data_shape *shape;
    GHashTable *earlier; /* the earlier value's nodes, by id */
    unsigned own_id;     /* of the frame's node, in a whole value */
    double next_column;
} builder;

static bool is_link(const rt_data_shape *shape, const char *field)
{
    for (unsigned i = 0; i < shape->link_count; i++)
        if (g_str_equal(shape->links[i], field))
            return true;
    return false;
}

/* What a node's links hold, in order, null or not. A list or dictionary gives its nodes. */
static GPtrArray *children_of(const rt_data_shape *shape, const rt_value *node)
{
    GPtrArray *children = g_ptr_array_new();
    for (unsigned i = 0; i < shape->link_count; i++) {
        const rt_value *link = rt_record_field(node, shape->links[i]);
        bool many = link && !rt_is_structure(link, RT_RECORD) &&
                    !rt_is_structure(link, RT_REFERENCE) &&
                    (link->kind == RT_LIST || link->structure);
        rt_items items = many ? rt_items_of(link) : (rt_items){&link, link != NULL};
        for (unsigned k = 0; k < items.count; k++)
            if (!many || rt_is_node(items.at[k]))
                g_ptr_array_add(children, (void *)items.at[k]);
    }
    return children;
}

/* The first field that holds a number or a string, or else anything but a link. */
static const rt_value *key_of(const rt_data_shape *shape, const rt_value *node)
{
    const rt_structure *record = node->structure;
    const rt_value *key = NULL;
    for (unsigned i = 0; i < record->length; i++) {
        const rt_value *field = record->items[i];
        if (field->kind == RT_NUMBER || field->kind == RT_STRING)
            return field;
        if (!key && !is_link(shape, record->names[i]) && !rt_is_structure(field, RT_REFERENCE))
            key = field;
    }
    return key ? key : node;
}

static unsigned id_of(const rt_value *value)
{
    return value && value->structure ? value->structure->id : 0;
}

static void index_nodes(GHashTable *nodes, const rt_data_shape *shape, const rt_value *node)
{
    if (!rt_is_node(node))
        return;
    g_hash_table_insert(nodes, GUINT_TO_POINTER(id_of(node)), (void *)node);
    g_autoptr(GPtrArray) children = children_of(shape, node);
    for (guint i = 0; i < children->len; i++)
        index_nodes(nodes, shape, children->pdata[i]);
}

/* A node has changed if it is new, has another key, or leads to other nodes. */
static bool has_changed(const builder *b, const rt_value *node, const GPtrArray *children)
{
    const rt_value *old = g_hash_table_lookup(b->earlier, GUINT_TO_POINTER(id_of(node)));
    if (!old)
        return true;
    g_autoptr(GPtrArray) olds = children_of(b->shape, old);
    bool changed = olds->len != children->len || key_of(b->shape, old) != key_of(b->shape, node);
    for (guint i = 0; i < children->len && !changed; i++)
        changed = id_of(olds->pdata[i]) != id_of(children->pdata[i]) &&
                  !rt_is_left_out(olds->pdata[i]) && !rt_is_left_out(children->pdata[i]);
    return changed;
}

static bool is_null(const builder *b, const rt_value *value)
{
    return value->kind == RT_OTHER &&
           g_str_equal(value->text, rt_syntax_of(b->run->language)->null_word);
}

static double add_node(builder *b, const rt_value *node, int parent);

/* A node stands midway over its children. A null beside a node takes room too, so that a left child
 * lies to the left. */
static double add_children(builder *b, const GPtrArray *children, int parent)
{
    bool is_leaf = true;
    for (guint i = 0; i < children->len; i++)
        is_leaf &= is_null(b, children->pdata[i]);
    double first = b->next_column, last = first;
    for (guint i = 0; i < children->len && !is_leaf; i++) {
        last = is_null(b, children->pdata[i]) ? b->next_column++
                                              : add_node(b, children->pdata[i], parent);
        first = i == 0 ? last : first;
    }
    b->next_column += is_leaf;
    return (first + last) / 2;
}

/* What is no node but is not null either, such as a way back, ends a branch. */
static double add_node(builder *b, const rt_value *node, int parent)
{
    g_autoptr(GPtrArray) children =
        rt_is_node(node) ? children_of(b->shape, node) : g_ptr_array_new();
    int index = (int)b->diagram->cells->len;
    rt_cell *cell =
        rt_diagram_add(b->diagram, b->run, rt_is_node(node) ? key_of(b->shape, node) : node);
    const rt_cell *above = parent < 0 ? NULL : rt_diagram_cell(b->diagram, (size_t)parent);
    cell->id = rt_is_node(node) ? id_of(node) : 0;
    cell->parent = parent;
    cell->depth = above ? above->depth + 1 : 0;
    cell->changed = cell->id && b->earlier && has_changed(b, node, children);
    cell->marked = cell->id && cell->id == b->own_id;
    cell->lit = cell->marked || (above && above->lit);
    double column = add_children(b, children, index);
    return rt_diagram_cell(b->diagram, (size_t)index)->column = column;
}

void rt_diagram_add_nodes(rt_diagram *diagram, const rt_run *run, const rt_sight *sight)
{
    g_autoptr(GHashTable) earlier = sight->earlier ? g_hash_table_new(NULL, NULL) : NULL;
    if (earlier)
        index_nodes(earlier, sight->shape, sight->earlier);
    builder b = {diagram, run, sight->shape, earlier, 0, 0};
    if (sight->whole && sight->datum)
        b.own_id = id_of(rt_datum_at_call(sight->datum, sight->frame));
    add_node(&b, sight->value, -1);
    diagram->columns = (unsigned)b.next_column;
}
