/* Timelines: every action has a slot of its own along one axis, and its frame stands there. */
#include "tree/layout/timeline.h"

#include "tree/layout/badges.h"

#define MARGIN 3.0  /* between a box and another frame's guide line */
#define INDENT 33.0 /* a level, sideways */
#define NARROWEST_PICTURE 35.0

/* The slots of a subtree, and those of its root's own actions. */
typedef struct {
    size_t first, last, first_own, last_own;
    bool has_own;
} stretch;

rt_count rt_time_slot_order(const rt_time_slot *slot)
{
    const rt_fold *fold = slot->node->fold;
    if (fold && fold->range_count > 0)
        return fold->ranges[MIN(fold->range_count, RT_FOLD_RANGES) - 1][1];
    return slot->action ? slot->action->order : 0;
}

double rt_strip_height(const rt_drawing *drawing)
{
    const rt_trace *trace = drawing->graph->trace;
    if (!trace->plugin)
        return 0;
    return drawing->style.sideways ? (drawing->style.tight ? 20 : 24)
                                   : CLAMP(5.6 * (trace->plugin->pieces(&trace->run) + 1), 16, 40);
}

static int by_time(gconstpointer left, gconstpointer right)
{
    const rt_time_slot *a = left, *b = right;
    return (a->index > b->index) - (a->index < b->index);
}

static void make_slots(rt_drawing *d)
{
    d->slots = g_array_new(FALSE, FALSE, sizeof(rt_time_slot));
    for (size_t i = 1; i < d->graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(d->graph, i);
        rt_time_slot slot = {node, NULL, node->frame.before.events + 1, 0};
        if (rt_node_actions_kept(node) == 0 && (d->style.sideways || !node->first))
            g_array_append_val(d->slots, slot);
        for (size_t j = 0; j < rt_node_actions_kept(node); j++) {
            slot = (rt_time_slot){node, rt_node_action_at(node, j),
                                  rt_node_action_at(node, j)->index, 0};
            g_array_append_val(d->slots, slot);
        }
    }
    g_array_sort(d->slots, by_time);
}

static stretch *find_stretches(const rt_drawing *d)
{
    size_t count = d->graph->nodes->len;
    stretch *stretches = g_new(stretch, count);
    for (size_t i = 0; i < count; i++)
        stretches[i] = (stretch){.first = G_MAXSIZE};
    for (size_t i = 0; i < d->slots->len; i++) {
        stretch *s = &stretches[rt_time_slot_at(d, i)->node->index];
        *s = (stretch){MIN(s->first, i), i, MIN(s->first, i), i, true};
    }
    for (size_t i = count; i-- > 1;) {
        stretch *parent = &stretches[rt_graph_node(d->graph, i)->parent->index];
        parent->first = MIN(parent->first, stretches[i].first);
        parent->last = MAX(parent->last, stretches[i].last);
    }
    return stretches;
}

/* How many slots a box may reach past its subtree's end: up to the guide line of a waiting frame,
 * but only halfway to another subtree. */
static double leeway(const rt_drawing *d, const stretch *stretches, const rt_node *node,
                     size_t neighbour)
{
    if (neighbour >= d->slots->len)
        return 1;
    const stretch *own = &stretches[node->index],
                  *other = &stretches[rt_time_slot_at(d, neighbour)->node->index];
    return other->first <= own->first && own->last <= other->last ? 1 : 0.5;
}

/* In slots. */
typedef struct {
    double from, to;
} room;

static room room_for(const rt_drawing *d, const stretch *stretches, const rt_node *node)
{
    const stretch *s = &stretches[node->index];
    return (room){(double)s->first - leeway(d, stretches, node, s->first - 1),
                  (double)s->last + leeway(d, stretches, node, s->last + 1)};
}

static double least_pitch(const rt_drawing *d, const stretch *stretches)
{
    double pitch = d->graph->trace->plugin ? (d->style.tight ? 1 : 1.5) * NARROWEST_PICTURE : 26;
    for (size_t i = 0; i < d->slots->len; i++)
        pitch = MAX(pitch,
                    rt_fonts_width(d->fonts, RT_BOLD,
                                   rt_count_text(rt_time_slot_order(rt_time_slot_at(d, i))).text) +
                        2 * MARGIN);
    for (size_t i = 1; i < d->graph->nodes->len; i++) {
        const rt_box *box = &d->boxes[i];
        room r = room_for(d, stretches, rt_graph_node(d->graph, i));
        pitch = MAX(pitch, (box->rect.width + 2 * (MAX(box->left, box->right) + MARGIN)) /
                               (r.to - r.from));
    }
    return pitch;
}

/* A box is centred on its actions and spans them all, as far as its room allows. */
static void place_across(const rt_drawing *d, const stretch *stretches, const rt_node *node)
{
    const stretch *s = &stretches[node->index];
    rt_box *box = rt_box_of(d, node);
    room r = room_for(d, stretches, node);
    double first = (double)(s->has_own ? s->first_own : s->first) * d->pitch;
    double last = (double)(s->has_own ? s->last_own : s->last) * d->pitch;
    double least = r.from * d->pitch + MARGIN + box->left,
           most = r.to * d->pitch - MARGIN - box->right;
    if (s->has_own)
        box->rect.width = MIN(MAX(box->rect.width, last - first + 16), most - least);
    box->rect.x = MAX(least, MIN((first + last - box->rect.width) / 2, most - box->rect.width));
}

static void lay_out_across(rt_drawing *d, const stretch *stretches)
{
    d->pitch = least_pitch(d, stretches);
    for (size_t i = 0; i < d->slots->len; i++)
        g_array_index(d->slots, rt_time_slot, i).at = (double)i * d->pitch;
    for (size_t i = 1; i < d->graph->nodes->len; i++)
        place_across(d, stretches, rt_graph_node(d->graph, i));
    rt_place_levels(d);
}

/* Each frame has a row to itself, so levels can overlap, as in an outline. */
static void lay_out_down(rt_drawing *d, const stretch *stretches)
{
    double gap = d->style.tight ? 1.5 : 4, y = 0;
    d->pitch = MAX(rt_strip_height(d), 2 * RT_DIAMOND_RADIUS);
    for (size_t i = 0; i < d->slots->len; i++) {
        rt_time_slot *slot = &g_array_index(d->slots, rt_time_slot, i);
        rt_box *box = rt_box_of(d, slot->node);
        bool holds_box = stretches[slot->node->index].first_own == i;
        double half =
            MAX(d->pitch / 2, holds_box ? box->rect.height / 2 + MAX(box->above, box->below) : 0);
        slot->at = y + half;
        y += 2 * half + gap;
        if (holds_box) {
            box->rect.x = (slot->node->level - 1) * INDENT;
            box->rect.y = slot->at - box->rect.height / 2;
        }
    }
}

void rt_lay_out_timeline(rt_drawing *drawing)
{
    make_slots(drawing);
    g_autofree stretch *stretches = find_stretches(drawing);
    if (drawing->style.sideways)
        lay_out_down(drawing, stretches);
    else
        lay_out_across(drawing, stretches);
}
