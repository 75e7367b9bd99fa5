/* The nodes of a chain or a tree: records, or else dictionaries, lists or tuples that hold others
 * like them, as {"key": 5, "children": […]} and [5, left, right] do. */
#ifndef RT_DATA_LINKS_H
#define RT_DATA_LINKS_H

#include "data/shape.h"

/* Gives the shape its links and its look, if this value is the first node of a chain or a tree. */
void rt_find_links(const rt_run *run, const rt_value *first, rt_data_shape *shape);

/* Whether the value is a node of the shape's chain or tree. It may be NULL. */
bool rt_is_node(const rt_data_shape *shape, const rt_value *value);

/* What tells one node from another. Only records have ids, so other nodes that are equal are one.
 */
const void *rt_node_identity(const rt_value *node);

/* What stands for a node: its first number or string. */
const rt_value *rt_node_key(const rt_data_shape *shape, const rt_value *node);

/* Whether a node's field of this name is its key or one of its links. */
bool rt_is_key_or_link(const rt_data_shape *shape, const rt_value *node, const char *name);

/* What a node's links hold, in order, null or not. A link to many gives just its nodes. */
GPtrArray *rt_node_children(const rt_data_shape *shape, const rt_value *node);

/* Whether a link leads nowhere: it is null or empty. */
bool rt_is_dead_end(const rt_run *run, const rt_value *link);

#endif
