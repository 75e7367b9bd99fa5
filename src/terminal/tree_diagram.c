/* A small tree, drawn whole from the top down. Its shape does not depend on the moment, so only the
 * colours change from step to step. */
#include "terminal/panels.h"

#include <string.h>

enum { MOST_NODES = 256, MOST_EVENTS = 4000, MOST_ORDERS = 2, LONGEST_EDGE = 3, WIDEST_GAP = 6 };

typedef struct node {
    struct node *parent, *first_child, *last_child, *next;
    rt_count call, end; /* its first and last event */
    rt_count number, orders[MOST_ORDERS];
    unsigned order_count;
    char *label, *ending;
    bool returns, faulty;
    int level, width;
    int span, middle; /* the width of its subtree, and the column of its own middle */
} node;

typedef struct {
    const moment *moment;
    bool terse;                 /* labels hold only the arguments */
    node nodes[MOST_NODES + 1]; /* entry 0 is the parent of the top-level calls */
    int count, levels;
    node *open, *lit;
    bool has_endings;
    area area;
    int node_rows, edge_rows;
} diagram;

/* Terse text has no space after a comma, unless that might be inside a string. */
static char *tightened(const diagram *d, const char *text)
{
    GString *tight = g_string_new(text);
    if (d->terse && !strchr(text, '"'))
        g_string_replace(tight, ", ", ",", 0);
    return g_string_free(tight, FALSE);
}

static void open_node(diagram *d, const rt_frame *frame)
{
    g_autofree char *call = rt_tell_call(d->moment->place->trace, frame);
    g_autofree char *ending = rt_tell_result(d->moment->place->trace, frame);
    bool nameless = d->terse && d->moment->run->function_count == 1;
    node *parent = d->open, *n = &d->nodes[++d->count];
    *n = (node){.parent = parent,
                .call = frame->before.events + 1,
                .end = rt_frame_end(frame),
                .number = frame->number,
                .label = tightened(d, nameless ? arguments_of(call) : call),
                .ending = ending ? tightened(d, ending) : NULL,
                .returns = frame->ending != RT_OPEN,
                .faulty = frame->fault || frame->ending == RT_RAISED,
                .level = (int)(frame->depth - d->moment->place->part.depth)};
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = n;
    parent->last_child = d->open = n;
    d->levels = MAX(d->levels, n->level + 1);
    d->has_endings |= n->ending != NULL;
}

static rt_next collect(const rt_event *event, void *data)
{
    diagram *d = data;
    const rt_frame *frame = event->frame;
    if (rt_frame_is_idle(frame) && !d->moment->ghosts && frame->parent)
        return RT_GO_ON;
    if (event->kind == RT_CALL)
        open_node(d, frame);
    if (event->order && d->open->order_count++ < MOST_ORDERS)
        d->open->orders[d->open->order_count - 1] = event->order;
    if (event->kind == RT_RETURN)
        d->open = d->open->parent;
    return RT_GO_ON;
}

static bool is_called(const diagram *d, const node *n)
{
    return n->call <= d->moment->place->index;
}

static bool is_open(const diagram *d, const node *n)
{
    return is_called(d, n) && (d->moment->place->index < n->end || !n->returns);
}

/* "(6) ◆5". It returns the width, so a pen without room measures it. */
static int put_badges(const diagram *d, pen *p, const node *n)
{
    g_autofree char *number =
        g_strdup_printf("(%s)", n->number ? rt_count_text(n->number).text : " ");
    put(p, is_called(d, n) && n->number ? FRAME_NUMBER : FAINT, number);
    int width = width_of(number);
    for (unsigned i = 0; i < MIN(n->order_count, MOST_ORDERS); i++) {
        bool done = n->orders[i] <= d->moment->actions_done;
        bool more = i + 1 == MOST_ORDERS && n->order_count > MOST_ORDERS;
        g_autofree char *order = g_strdup_printf("%s%s%s%s", d->terse ? "" : " ", done ? "◆" : "◇",
                                                 rt_count_text(n->orders[i]).text, more ? "…" : "");
        put(p, done ? ACCENT : FAINT, order);
        width += width_of(order);
    }
    return width;
}

static int badges_width(const diagram *d, const node *n)
{
    return put_badges(d, &(pen){0}, n);
}

static int children_span(const node *n, int gap)
{
    int span = -gap;
    for (const node *child = n->first_child; child; child = child->next)
        span += child->span + gap;
    return span;
}

/* Returns the width of the whole tree. Children come after their parents, so this goes backwards.
 */
static int measure(diagram *d, int gap)
{
    for (node *n = &d->nodes[d->count]; n > d->nodes; n--) {
        n->width = MAX(badges_width(d, n), width_of(n->label));
        n->width = MAX(n->width, n->ending ? width_of(n->ending) : 0);
        n->span = MAX(n->width, children_span(n, gap));
    }
    return d->nodes->span = children_span(d->nodes, gap);
}

static void arrange(node *n, int left, int gap)
{
    int x = left + (n->span - children_span(n, gap)) / 2;
    for (node *child = n->first_child; child; child = child->next) {
        arrange(child, x, gap);
        x += child->span + gap;
    }
    int middle = n->first_child ? (n->first_child->middle + n->last_child->middle) / 2 : left;
    n->middle = CLAMP(middle, left + n->width / 2, left + n->span - (n->width + 1) / 2);
}

static pen pen_for(const diagram *d, const node *n, int row, int x)
{
    pen p = pen_at(d->area, n->level * (d->node_rows + d->edge_rows) + row);
    p.x = x;
    return p;
}

static void draw_node(const diagram *d, const node *n)
{
    bool returned = is_called(d, n) && !is_open(d, n);
    style ink = !is_called(d, n) ? FAINT : returned ? PLAIN : STRONG;
    if (n->faulty && d->moment->place->index >= n->end)
        ink = FAULT;
    for (int row = 0; row < d->node_rows; row++) {
        pen p = pen_for(d, n, row, n->middle - n->width / 2);
        p.end = p.x + n->width;
        if (n == d->lit && row < 2)
            pen_light(&p);
        if (row == 0) {
            p.x += (n->width - badges_width(d, n)) / 2;
            put_badges(d, &p, n);
        } else if (row == 1 || (returned && n->ending)) {
            put_centred(&p, ink, row == 1 ? n->label : n->ending, n->width);
        } else if (n->first_child) {
            p.x = n->middle;
            put(&p, n != d->lit && is_open(d, n) ? ACCENT : FAINT, "│");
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
static void draw_edges(const diagram *d, const node *n)
{
    int left = MIN(n->middle, n->first_child->middle),
        right = MAX(n->middle, n->last_child->middle);
    const node *open = n->first_child;
    while (open && !is_open(d, open))
        open = open->next;
    const node *child = n->first_child;
    pen p = pen_for(d, n, d->node_rows, left);
    for (int x = left; x <= right; x++) {
        bool down = child && child->middle == x;
        bool on_way =
            open && MIN(open->middle, n->middle) <= x && x <= MAX(open->middle, n->middle);
        put(&p, on_way ? ACCENT : FAINT, junction(x == n->middle, down, x > left, x < right));
        for (int row = 1; down && row < d->edge_rows; row++) {
            pen stem = pen_for(d, n, d->node_rows + row, x);
            put(&stem, child == open ? ACCENT : FAINT, "│");
        }
        child = down ? child->next : child;
    }
}

static int height_of(const diagram *d)
{
    return d->levels * (d->node_rows + d->edge_rows) - d->edge_rows;
}

/* Spreads the tree out as far as looks well, and centres it. Returns whether it fits. */
static bool lay_out(diagram *d)
{
    d->node_rows = 2 + d->has_endings;
    d->edge_rows = LONGEST_EDGE;
    while (height_of(d) > d->area.height && d->edge_rows > 1)
        d->edge_rows--;
    int gap = WIDEST_GAP, narrowest = d->terse ? 1 : 2;
    while (measure(d, gap) > d->area.width && gap > narrowest)
        gap--;
    if (d->nodes->span > d->area.width || height_of(d) > d->area.height)
        return false;
    arrange(d->nodes, d->area.left + (d->area.width - d->nodes->span) / 2, gap);
    cut_top(&d->area, (d->area.height - height_of(d)) / 2);
    return true;
}

static void draw_nodes(diagram *d)
{
    for (node *n = &d->nodes[1]; n <= &d->nodes[d->count]; n++)
        if (is_open(d, n))
            d->lit = n;
    for (const node *n = &d->nodes[1]; n <= &d->nodes[d->count]; n++) {
        draw_node(d, n);
        if (n->first_child)
            draw_edges(d, n);
    }
}

static bool try_diagram(const moment *m, area a, bool terse)
{
    g_autofree diagram *d = g_new0(diagram, 1);
    d->moment = m;
    d->terse = terse;
    d->area = a;
    d->open = d->nodes;
    rt_trace_walk(m->place->trace, m->place->part.scope, collect, d);
    bool fits = lay_out(d);
    if (fits)
        draw_nodes(d);
    for (int i = 1; i <= d->count; i++) {
        g_free(d->nodes[i].label);
        g_free(d->nodes[i].ending);
    }
    return fits;
}

bool draw_tree_diagram(const moment *m, area a)
{
    const rt_tally *size = &m->place->part.size;
    if (size->frames + size->ghosts > MOST_NODES || size->events > MOST_EVENTS || size->events == 0)
        return false;
    a = put_heading(a, "Call tree");
    return try_diagram(m, a, false) || try_diagram(m, a, true);
}
