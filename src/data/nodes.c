/* Lays a chain or a tree out in cells, one a node. */
#include "data/diagram.h"

#include "data/links.h"

/* No box or line has room for more of a tree, and a run may have the whole in every frame. */
enum { MOST_IN_BRIEF = 128 };

typedef struct {
    rt_diagram *diagram;
    const rt_run *run;
    const rt_data_shape *shape;
    GHashTable *earlier; /* the earlier value's nodes, by identity; or NULL */
    const void *own;     /* the identity of the frame's node, or NULL */
    unsigned most;       /* cells; the nodes after them are left out */
    double next_column;
} builder;

static void index_nodes(GHashTable *nodes, const rt_data_shape *shape, const rt_value *node)
{
    if (!rt_is_node(shape, node))
        return;
    g_hash_table_insert(nodes, (void *)rt_node_identity(node), (void *)node);
    g_autoptr(GPtrArray) children = rt_node_children(shape, node);
    for (guint i = 0; i < children->len; i++)
        index_nodes(nodes, shape, children->pdata[i]);
}

/* A node has changed if it is new, has another key, or leads to other nodes. */
static bool has_changed(const builder *b, const rt_value *node, const GPtrArray *children)
{
    const rt_value *old = g_hash_table_lookup(b->earlier, rt_node_identity(node));
    if (!old)
        return true;
    g_autoptr(GPtrArray) olds = rt_node_children(b->shape, old);
    bool changed =
        olds->len != children->len || rt_node_key(b->shape, old) != rt_node_key(b->shape, node);
    for (guint i = 0; i < children->len && !changed; i++)
        changed = rt_node_identity(olds->pdata[i]) != rt_node_identity(children->pdata[i]) &&
                  !rt_is_left_out(olds->pdata[i]) && !rt_is_left_out(children->pdata[i]);
    return changed;
}

static double add_node(builder *b, const rt_value *value, int parent);

/* A node stands midway over its children. A null beside a node takes room too, so that a left child
 * lies to the left. */
static double add_children(builder *b, const GPtrArray *children, int parent)
{
    bool is_leaf = true;
    for (guint i = 0; i < children->len; i++)
        is_leaf &= rt_is_dead_end(b->run, children->pdata[i]);
    double first = b->next_column, last = first;
    for (guint i = 0; i < children->len && !is_leaf && b->diagram->cells->len < b->most; i++) {
        last = rt_is_dead_end(b->run, children->pdata[i]) ? b->next_column++
                                                          : add_node(b, children->pdata[i], parent);
        first = i == 0 ? last : first;
    }
    b->next_column += is_leaf;
    return (first + last) / 2;
}

/* What is no node but is not null either, such as a way back, ends a branch. */
static double add_node(builder *b, const rt_value *value, int parent)
{
    bool is_node = rt_is_node(b->shape, value);
    g_autoptr(GPtrArray) children = is_node ? rt_node_children(b->shape, value) : g_ptr_array_new();
    int index = (int)b->diagram->cells->len;
    bool has_key = is_node || (parent >= 0 && rt_is_structure(value, RT_RECORD));
    rt_cell *cell =
        rt_diagram_add(b->diagram, b->run, has_key ? rt_node_key(b->shape, value) : value);
    rt_cell *above = parent < 0 ? NULL : rt_diagram_cell(b->diagram, (size_t)parent);
    if (above)
        above->children++;
    cell->identity = rt_is_structure(value, RT_REFERENCE) ? NULL : rt_node_identity(value);
    cell->parent = parent;
    cell->depth = above ? above->depth + 1 : 0;
    cell->changed = is_node && b->earlier && has_changed(b, value, children);
    cell->marked = b->own && cell->identity == b->own;
    cell->lit = cell->marked || (above && above->lit);
    double column = add_children(b, children, index);
    return rt_diagram_cell(b->diagram, (size_t)index)->column = column;
}

void rt_diagram_add_nodes(rt_diagram *diagram, const rt_run *run, const rt_sight *sight)
{
    g_autoptr(GHashTable) earlier = sight->earlier ? g_hash_table_new(NULL, NULL) : NULL;
    if (earlier)
        index_nodes(earlier, sight->shape, sight->earlier);
    const rt_value *own =
        sight->whole && sight->datum ? rt_datum_at_call(sight->datum, sight->frame) : NULL;
    builder b = {diagram,
                 run,
                 sight->shape,
                 earlier,
                 own ? rt_node_identity(own) : NULL,
                 .most = sight->whole || diagram->look == RT_AS_CHAIN ? G_MAXUINT : MOST_IN_BRIEF};
    add_node(&b, sight->value, -1);
    diagram->columns = (unsigned)b.next_column;
}
