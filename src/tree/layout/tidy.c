/* Tidy trees in linear time, after Buchheim, Jünger and Leipert (2002): parents are centred over
 * their children, and subtrees stand as close as their outlines allow. There is no recursion,
 * since a tree may be 100,000 deep; nodes are in calling order, so children follow their parent. */
#include "tree/layout/drawing.h"

typedef struct {
    double before, after; /* its reach on each side of its centre, across the tree */
    double place;         /* of its centre, relative to its siblings */
    double offset;        /* to be added to all that lies below it */
    double shift, change; /* moves still to be shared out among the siblings between two subtrees */
    const rt_node *thread; /* where a subtree's outline goes on below a leaf */
    const rt_node *ancestor;
} spot;

typedef struct {
    spot *spots;
    double gap;
} tidier;

/* A walk down one side of a forest. */
typedef struct {
    const rt_node *node;
    double offset;
} outline;

static spot *at(const tidier *t, const rt_node *node)
{
    return &t->spots[node->index];
}

static const rt_node *below_left(const tidier *t, const rt_node *node)
{
    return node->first ? node->first : at(t, node)->thread;
}

static const rt_node *below_right(const tidier *t, const rt_node *node)
{
    return node->last ? node->last : at(t, node)->thread;
}

static double spacing(const tidier *t, const rt_node *left, const rt_node *right)
{
    return at(t, left)->after + t->gap + at(t, right)->before;
}

static void step_down(const tidier *t, outline *side, const rt_node *next)
{
    side->offset += at(t, side->node)->offset;
    side->node = next;
}

/* Moves a subtree away from an earlier one; those between will follow by equal shares. */
static void push_apart(const tidier *t, const rt_node *earlier, const rt_node *node,
                       double distance)
{
    double share = distance / (node->place - earlier->place);
    at(t, earlier)->change += share;
    at(t, node)->change -= share;
    at(t, node)->shift += distance;
    at(t, node)->place += distance;
    at(t, node)->offset += distance;
}

/* Lets the outline of the shallower side go on along the deeper. */
static void join(const tidier *t, outline end, outline deeper, const rt_node *next)
{
    spot *leaf = at(t, end.node);
    leaf->thread = next;
    leaf->offset = deeper.offset + at(t, deeper.node)->offset - end.offset;
}

/* Walks down the facing outlines of a subtree and its elder siblings, and parts them. */
static void clear_elders(const tidier *t, const rt_node *node, const rt_node **usual_ancestor)
{
    outline far_left = {node->parent->first, 0}, left = {node->previous, 0}, right = {node, 0},
            far_right = {node, 0};
    while (below_right(t, left.node) && below_left(t, right.node)) {
        step_down(t, &far_left, below_left(t, far_left.node));
        step_down(t, &left, below_right(t, left.node));
        step_down(t, &right, below_left(t, right.node));
        step_down(t, &far_right, below_right(t, far_right.node));
        at(t, far_right.node)->ancestor = node;
        double overlap = at(t, left.node)->place + left.offset + spacing(t, left.node, right.node) -
                         (at(t, right.node)->place + right.offset);
        if (overlap <= 0)
            continue;
        const rt_node *ancestor = at(t, left.node)->ancestor;
        push_apart(t, ancestor && ancestor->parent == node->parent ? ancestor : *usual_ancestor,
                   node, overlap);
        right.offset += overlap;
        far_right.offset += overlap;
    }
    if (below_right(t, left.node) && !below_right(t, far_right.node))
        join(t, far_right, left, below_right(t, left.node));
    if (below_left(t, right.node) && !below_left(t, far_left.node)) {
        join(t, far_left, right, below_left(t, right.node));
        *usual_ancestor = node;
    }
}

static void share_out_shifts(const tidier *t, const rt_node *parent)
{
    double shift = 0, change = 0;
    for (const rt_node *child = parent->last; child; child = child->previous) {
        spot *s = at(t, child);
        s->place += shift;
        s->offset += shift;
        change += s->change;
        shift += s->shift + change;
    }
}

/* Each child is already centred over its own children. */
static void arrange_children(const tidier *t, const rt_node *parent)
{
    const rt_node *usual_ancestor = parent->first;
    for (const rt_node *child = parent->first->next; child; child = child->next) {
        double place = at(t, child->previous)->place + spacing(t, child->previous, child);
        at(t, child)->offset = place - at(t, child)->place;
        at(t, child)->place = place;
        clear_elders(t, child, &usual_ancestor);
    }
    share_out_shifts(t, parent);
    at(t, parent)->place = (at(t, parent->first)->place + at(t, parent->last)->place) / 2;
}

static spot spot_for(const rt_box *box, const rt_tree_style *style)
{
    if (style->sideways)
        return (spot){.before = box->rect.height / 2 + box->above,
                      .after = box->rect.height / 2 + box->below};
    double half = (box->rect.width + (box->content == RT_LABEL_CODE ? RT_ARROW_LANE : 0)) / 2;
    /* Given room, alike on both sides, so that a middle call stands right under its caller. */
    double least = style->tight ? 0 : MAX(box->left, box->right);
    least = MAX(least, box->choice_width / 2 + RT_CHOICE_GAP - half);
    return (spot){.before = half + MAX(box->left, least), .after = half + MAX(box->right, least)};
}

void rt_lay_out_tidy(rt_drawing *drawing)
{
    const rt_graph *graph = drawing->graph;
    size_t count = graph->nodes->len;
    bool sideways = drawing->style.sideways;
    g_autofree spot *spots = g_new(spot, count);
    const tidier t = {spots, !drawing->style.tight                      ? 7
                             : rt_form_is_one_line(drawing->style.form) ? 1.5
                                                                        : 3};
    for (size_t i = 0; i < count; i++)
        spots[i] = spot_for(&drawing->boxes[i], &drawing->style);
    for (size_t i = count; i-- > 0;)
        if (rt_graph_node(graph, i)->first)
            arrange_children(&t, rt_graph_node(graph, i));

    for (size_t i = 1; i < count; i++) {
        double above = at(&t, rt_graph_node(graph, i)->parent)->offset;
        rt_rect *rect = &drawing->boxes[i].rect;
        spots[i].offset += above;
        if (sideways)
            rect->y = spots[i].place + above - rect->height / 2;
        else
            rect->x = spots[i].place + above - rect->width / 2;
    }
}
