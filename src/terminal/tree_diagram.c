/* A small tree, drawn whole from the top down. Its shape does not depend on the moment, so only the
 * colours change from step to step. */
#include "terminal/panels.h"

#include <string.h>

enum {
    MOST_CALLS = 256, /* more would fit no window, so it is not worth building their graph */
    MOST_EVENTS = 4000,
    MOST_ORDERS = 2, /* diamonds beside a frame's number */
    LONGEST_EDGE = 3,
    WIDEST_GAP = 6,
};

enum { BADGE_ROW, LABEL_ROW, RESULT_ROW };

/* How one node of the graph is drawn. */
typedef struct {
    char *label, *result; /* the result may be NULL */
    int width;
    int span, middle; /* the width of its subtree, and the column of its own middle */
} box;

typedef struct {
    const moment *moment;
    const rt_graph *graph;
    bool terse; /* labels hold only the arguments */
    area area;
    box boxes[MOST_CALLS + 1]; /* by node */
    int node_rows, edge_rows;
} diagram;

static bool is_open(const rt_node *n)
{
    return n->state == RT_WAITING || n->state == RT_RUNNING;
}

static const rt_node *open_child(const rt_node *n)
{
    const rt_node *child = n->first;
    while (child && !is_open(child))
        child = child->next;
    return child;
}

/* The running frame, or its caller if it is hidden. */
static bool is_lit(const rt_node *n)
{
    return is_open(n) && !open_child(n);
}

static int middle_of(const diagram *d, const rt_node *n)
{
    return d->boxes[n->index].middle;
}

/* "(6) ◆5". It returns the width, so a pen without room measures it. */
static int put_badges(const diagram *d, pen *p, const rt_node *n)
{
    rt_count number = n->frame.number;
    g_autofree char *circle = g_strdup_printf("(%s)", number ? rt_count_text(number).text : " ");
    put(p, n->state != RT_NOT_CALLED && number ? FRAME_NUMBER : FAINT, circle);
    int width = width_of(circle);
    for (unsigned i = 0; i < MIN(n->action_count, MOST_ORDERS); i++) {
        const rt_node_action *action = rt_node_action_at(n, i);
        bool done = rt_graph_has_reached(d->graph, action->index);
        bool more = i + 1 == MOST_ORDERS && n->action_count > MOST_ORDERS;
        g_autofree char *order =
            g_strdup_printf("%s%s%s%s", d->terse ? "" : " ", done ? "◆" : "◇",
                            rt_count_text(action->order).text, more ? "…" : "");
        put(p, done ? ACCENT : FAINT, order);
        width += width_of(order);
    }
    return width;
}

static int badges_width(const diagram *d, const rt_node *n)
{
    return put_badges(d, &(pen){0}, n);
}

/* Terse text has no space after a comma, unless that might be inside a string. */
static char *tightened(const diagram *d, const char *text)
{
    GString *tight = g_string_new(text);
    if (d->terse && !strchr(text, '"'))
        g_string_replace(tight, ", ", ",", 0);
    return g_string_free(tight, FALSE);
}

static box box_for(const diagram *d, const rt_node *n)
{
    const call_style terse = {d->moment->run->function_count == 1, NO_NAMES, IN_BRIEF};
    g_autofree char *call = tell_call(d->moment, &n->frame, d->terse ? terse : (call_style){0});
    g_autofree char *result = tell_result(d->moment, &n->frame);
    box b = {.label = tightened(d, call), .result = result ? tightened(d, result) : NULL};
    b.width = MAX(badges_width(d, n), width_of(b.label));
    b.width = MAX(b.width, b.result ? width_of(b.result) : 0);
    return b;
}

static int children_span(const diagram *d, const rt_node *n, int gap)
{
    int span = -gap;
    for (const rt_node *child = n->first; child; child = child->next)
        span += d->boxes[child->index].span + gap;
    return span;
}

/* Returns the width of the whole tree. It goes backwards, as children follow their parents. */
static int measure(diagram *d, int gap)
{
    for (size_t i = d->graph->nodes->len; i-- > 0;)
        d->boxes[i].span =
            MAX(d->boxes[i].width, children_span(d, rt_graph_node(d->graph, i), gap));
    return d->boxes[0].span;
}

static void arrange(diagram *d, const rt_node *n, int left, int gap)
{
    box *b = &d->boxes[n->index];
    int x = left + (b->span - children_span(d, n, gap)) / 2;
    for (const rt_node *child = n->first; child; child = child->next) {
        arrange(d, child, x, gap);
        x += d->boxes[child->index].span + gap;
    }
    int middle = n->first ? (middle_of(d, n->first) + middle_of(d, n->last)) / 2 : left;
    b->middle = CLAMP(middle, left + b->width / 2, left + b->span - (b->width + 1) / 2);
}

static int height_of(const diagram *d)
{
    return (int)d->graph->levels * (d->node_rows + d->edge_rows) - d->edge_rows;
}

/* Spreads the tree out as far as looks well, and centres it. Returns whether it fits. */
static bool lay_out(diagram *d)
{
    d->edge_rows = LONGEST_EDGE;
    while (height_of(d) > d->area.height && d->edge_rows > 1)
        d->edge_rows--;
    int gap = WIDEST_GAP, narrowest = d->terse ? 1 : 2;
    while (measure(d, gap) > d->area.width && gap > narrowest)
        gap--;
    int spare = d->area.width - d->boxes[0].span;
    if (spare < 0 || height_of(d) > d->area.height)
        return false;
    arrange(d, rt_graph_node(d->graph, 0), d->area.left + spare / 2, gap);
    cut_top(&d->area, (d->area.height - height_of(d)) / 2);
    return true;
}

static pen pen_for(const diagram *d, const rt_node *n, int row, int x)
{
    pen p = pen_at(d->area, (int)(n->level - 1) * (d->node_rows + d->edge_rows) + row);
    p.x = x;
    return p;
}

static style style_of(const diagram *d, const rt_node *n)
{
    bool faulty = n->frame.fault || n->frame.ending == RT_RAISED;
    if (faulty && rt_graph_has_reached(d->graph, rt_frame_end(&n->frame)))
        return FAULT;
    return n->state == RT_NOT_CALLED ? FAINT : is_open(n) ? STRONG : PLAIN;
}

static void draw_node(const diagram *d, const rt_node *n)
{
    const box *b = &d->boxes[n->index];
    for (int row = 0; row < d->node_rows; row++) {
        pen p = pen_for(d, n, row, b->middle - b->width / 2);
        p.end = p.x + b->width;
        if (row != RESULT_ROW && is_lit(n))
            pen_light(&p);
        if (row == BADGE_ROW) {
            p.x += (b->width - badges_width(d, n)) / 2;
            put_badges(d, &p, n);
        } else if (row == LABEL_ROW || (n->state == RT_FINISHED && b->result)) {
            put_centred(&p, style_of(d, n), row == LABEL_ROW ? b->label : b->result, b->width);
        } else if (n->first) {
            p.x = b->middle;
            put(&p, open_child(n) ? ACCENT : FAINT, "│");
        }
    }
}

static const char *junction(bool up, bool down, bool left, bool right)
{
    static const char *const glyphs[2][2][2][2] = {
        {{{" ", "─"}, {"─", "─"}}, {{"│", "╭"}, {"╮", "┬"}}},
        {{{"│", "╰"}, {"╯", "┴"}}, {{"│", "├"}, {"┤", "┼"}}},
    };
    return glyphs[up][down][left][right];
}

/* The fork from a node to its children. The way to the child that is open stands out. */
static void draw_edges(const diagram *d, const rt_node *n)
{
    const rt_node *open = open_child(n), *child = n->first;
    int from = middle_of(d, n), to = open ? middle_of(d, open) : from;
    int left = MIN(from, middle_of(d, n->first)), right = MAX(from, middle_of(d, n->last));
    pen p = pen_for(d, n, d->node_rows, left);
    for (int x = left; x <= right; x++) {
        bool down = child && middle_of(d, child) == x;
        bool on_way = open && MIN(from, to) <= x && x <= MAX(from, to);
        put(&p, on_way ? ACCENT : FAINT, junction(x == from, down, x > left, x < right));
        for (int row = 1; down && row < d->edge_rows; row++) {
            pen below = pen_for(d, n, d->node_rows + row, x);
            put(&below, child == open ? ACCENT : FAINT, "│");
        }
        child = down ? child->next : child;
    }
}

static bool try_diagram(const moment *m, const rt_graph *graph, area a, bool terse)
{
    diagram d = {m, graph, terse, a, .node_rows = LABEL_ROW + 1};
    for (size_t i = 1; i < graph->nodes->len; i++) {
        d.boxes[i] = box_for(&d, rt_graph_node(graph, i));
        if (d.boxes[i].result)
            d.node_rows = RESULT_ROW + 1;
    }
    bool fits = lay_out(&d);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *n = rt_graph_node(graph, i);
        if (fits)
            draw_node(&d, n);
        if (fits && n->first)
            draw_edges(&d, n);
        g_free(d.boxes[i].label);
        g_free(d.boxes[i].result);
    }
    return fits;
}

bool draw_tree_diagram(const moment *m, area a)
{
    const rt_selection *part = &m->place->part;
    const rt_tally *size = &part->size;
    if (size->frames + size->ghosts > MOST_CALLS || size->events > MOST_EVENTS || size->events == 0)
        return false;
    const rt_graph_request whole = {part->scope, part->depth, RT_ALL_LEVELS, .breadth = G_MAXUINT,
                                    .ghosts = m->ghosts};
    g_autoptr(rt_graph) graph = rt_graph_build(m->place->trace, &whole, MOST_CALLS);
    rt_graph_set_moment(graph, m->place->index);
    a = put_heading(a, "Call tree");
    return try_diagram(m, graph, a, false) || try_diagram(m, graph, a, true);
}
