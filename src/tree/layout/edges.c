/* The lines from callers to callees. They bend only between levels, so none crosses a box. */
#include "tree/layout/badges.h"
#include "tree/layout/timeline.h"

#include <math.h>

#define BEND 6.0
#define ARROW_OVERLAP 4.0 /* a line ends inside its arrowhead, which would otherwise look blunt */

/* Where arrows from code turn, as shares of the gap between two levels. */
#define FIRST_TURN 0.3
#define TURN_STEP 0.25
#define LAST_TURN 0.8

static bool is_on_stack(const rt_node *node)
{
    return node->state == RT_WAITING || node->state == RT_RUNNING;
}

static rt_pen pen_for(const rt_node *callee, rt_ink ink)
{
    if (is_on_stack(callee))
        return (rt_pen){.stroke = ink == RT_INK_LINE ? RT_INK_TEXT : ink, .width = 2};
    if (callee->state == RT_NOT_CALLED)
        return (rt_pen){.stroke = RT_INK_FAINT, .width = 1, .dash = RT_DASHED};
    return (rt_pen){.stroke = callee->state == RT_FINISHED ? RT_INK_FAINT : ink,
                    .width = ink == RT_INK_LINE ? 1 : 1.3};
}

/* The middle of the callee; or right under the caller, where a small kink would catch the eye. */
static double port_x(const rt_drawing *d, const rt_edge *edge)
{
    double above = rt_middle(rt_box_of(d, edge->caller)->rect).x,
           middle = rt_middle(rt_box_of(d, edge->callee)->rect).x;
    return rt_port_x(d, edge->callee, fabs(above - middle) < BEND ? above : middle);
}

/* Where a frame's edges leave it: its middle, unless long badges turn the middle call's edge aside,
 * which would then have a kink. */
static double trunk_x(const rt_drawing *d, const rt_node *caller)
{
    rt_rect rect = rt_box_of(d, caller)->rect;
    bool has_middle = caller->last->place == 0 || caller->last->place == 2;
    double x = port_x(
        d, &(rt_edge){caller, caller->last->place > 0 ? caller->first->next : caller->first});
    return has_middle && fabs(x - rt_middle(rect).x) < rect.width / 4 ? x : rt_middle(rect).x;
}

void rt_measure_choice(const rt_drawing *drawing, const rt_node *callee)
{
    const rt_tree_style *style = &drawing->style;
    if (style->without_choices || style->label == RT_LABEL_CODE || drawing->graph->request.timeline)
        return;
    g_autofree char *choice = rt_edge_choice(drawing->graph, callee);
    if (choice)
        rt_box_of(drawing, callee)->choice_width = rt_fonts_width(drawing->fonts, RT_SANS, choice);
}

/* The last stretch of the route is straight, and the callee's choice interrupts it just before the
 * badges. */
static void paint_with_choice(const rt_drawing *d, const rt_node *callee, rt_point route[4],
                              double radius, rt_scene *scene)
{
    const rt_box *box = rt_box_of(d, callee);
    rt_pen pen = pen_for(callee, RT_INK_LINE);
    g_autofree char *choice = box->choice_width > 0 ? rt_edge_choice(d->graph, callee) : NULL;
    rt_point end = route[3], resumption = end, middle = end;
    if (choice && d->style.sideways) {
        resumption.x = box->rect.x - box->left - RT_CHOICE_GAP;
        middle.x = resumption.x - RT_CHOICE_GAP - box->choice_width / 2;
        route[3].x = 2 * middle.x - resumption.x;
    } else if (choice) {
        resumption.y = box->rect.y - MAX(box->above, RT_CHOICE_GAP);
        middle.y = resumption.y - RT_LINE_HEIGHT / 2;
        route[3].y = resumption.y - RT_LINE_HEIGHT;
    }
    rt_scene_route(scene, route, 4, radius, pen);
    if (!choice)
        return;
    rt_scene_line(scene, resumption, end, pen);
    rt_scene_begin_part(scene, "choice");
    bool quiet = callee->state == RT_NOT_CALLED || callee->state == RT_FINISHED;
    rt_scene_text(scene, middle, choice,
                  (rt_font){quiet ? RT_INK_MUTED : RT_INK_ORDER, RT_SANS, RT_CENTRE, 0});
    rt_scene_end_part(scene);
}

static void paint_downwards(const rt_drawing *d, const rt_edge *edge, rt_scene *scene)
{
    rt_rect caller = rt_box_of(d, edge->caller)->rect, callee = rt_box_of(d, edge->callee)->rect;
    rt_point from = {d->slots ? rt_middle(caller).x : trunk_x(d, edge->caller), rt_bottom(caller)},
             to = {port_x(d, edge), callee.y};

    rt_point out = {from.x, d->level_ends[edge->caller->level]},
             in = {to.x, d->level_starts[edge->callee->level]};
    double between = (out.y + in.y) / 2;
    rt_point route[] = {from, {out.x, between}, {in.x, between}, to};
    paint_with_choice(d, edge->callee, route, between - out.y, scene);
}

static double entry_x(const rt_box *box)
{
    return box->rect.x - (box->badges == RT_AT_ENDS ? box->left : 0);
}

static void paint_sideways(const rt_drawing *d, const rt_edge *edge, rt_scene *scene)
{
    const rt_box *caller = rt_box_of(d, edge->caller), *callee = rt_box_of(d, edge->callee);
    rt_point from = {rt_right(caller->rect), rt_middle(caller->rect).y},
             to = {entry_x(callee), rt_middle(callee->rect).y};
    if (callee->badges != RT_AT_ENDS && fabs(to.y - from.y) < BEND)
        to.y = from.y; /* a kink would catch the eye */
    double between =
        (d->level_ends[edge->caller->level] + d->level_starts[edge->callee->level]) / 2;
    rt_point route[] = {from, {between, from.y}, {between, to.y}, to};
    paint_with_choice(d, edge->callee, route, BEND, scene);
}

static void paint_from_trunk(const rt_drawing *d, const rt_edge *edge, rt_scene *scene)
{
    const rt_box *callee = rt_box_of(d, edge->callee);
    rt_point to = {entry_x(callee), rt_middle(callee->rect).y};
    rt_point from = rt_trunk_start(rt_box_of(d, edge->caller), to.y);
    rt_scene_route(scene, (rt_point[]){from, {from.x, to.y}, to}, 3, BEND,
                   pen_for(edge->callee, RT_INK_LINE));
}

/* To the callee's header. Arrows that turn early pass outside those that turn late, so a frame's
 * never cross. */
static void arrow_across(const rt_drawing *d, const rt_edge *edge, double y, rt_pen pen,
                         rt_scene *scene)
{
    const rt_node *caller = edge->caller, *callee = edge->callee;
    rt_load_label(d, callee);
    rt_point from = {rt_right(rt_box_of(d, caller)->rect), y};
    rt_point tip = {rt_box_of(d, callee)->rect.x, rt_line_y(d, callee, 0)},
             to = {tip.x - ARROW_OVERLAP, tip.y};
    double start = d->level_ends[caller->level], room = d->level_starts[callee->level] - start;
    unsigned from_outside = to.y < from.y ? callee->place : caller->last->place - callee->place;
    double turn = start + room * MIN(FIRST_TURN + TURN_STEP * from_outside, LAST_TURN);
    rt_scene_route(scene, (rt_point[]){from, {turn, from.y}, {turn, to.y}, to}, 4, BEND, pen);
    rt_scene_arrowhead(scene, to, tip, pen.stroke);
}

/* Out at the nearer side, down past the box, and in at the top of the callee. */
static void arrow_down(const rt_drawing *d, const rt_edge *edge, double y, rt_pen pen,
                       rt_scene *scene)
{
    const rt_box *box = rt_box_of(d, edge->caller);
    rt_point tip = {port_x(d, edge), rt_box_of(d, edge->callee)->rect.y},
             to = {tip.x, tip.y - ARROW_OVERLAP};
    bool leftwards = tip.x < rt_middle(box->rect).x - BEND;
    rt_point from = {leftwards ? box->rect.x : rt_right(box->rect), y};
    double lane = leftwards ? from.x - RT_ARROW_LANE : from.x + box->right + RT_ARROW_LANE / 2;
    double between =
        (d->level_ends[edge->caller->level] + d->level_starts[edge->callee->level]) / 2;
    rt_scene_route(scene, (rt_point[]){from, {lane, y}, {lane, between}, {to.x, between}, to}, 5,
                   BEND, pen);
    rt_scene_arrowhead(scene, to, tip, pen.stroke);
}

/* From the line of code that makes a call to the frame that it makes. */
static void paint_arrow(const rt_drawing *d, const rt_edge *edge, const rt_site *site,
                        unsigned tint, rt_scene *scene)
{
    rt_load_label(d, edge->caller);
    double y = rt_line_y(d, edge->caller, site->line ? site->line : G_MAXUINT - 1);
    rt_pen pen = pen_for(edge->callee, rt_nth_ink(RT_INK_CALL, tint - 1));
    (d->style.sideways ? arrow_across : arrow_down)(d, edge, y, pen, scene);
}

static void paint_arrows(const rt_drawing *d, const rt_edge *edge, rt_scene *scene)
{
    const GArray *calls = edge->caller->calls;
    unsigned painted = 0; /* a fold has an arrow from each line whose calls it hides */
    for (guint i = 0; i < calls->len; i++) {
        const rt_call *call = &g_array_index(calls, rt_call, i);
        unsigned bit = 1U << (call->tint - 1);
        if (call->node == edge->callee && !(painted & bit))
            paint_arrow(d, edge, call->site, call->tint, scene);
        painted |= call->node == edge->callee ? bit : 0;
    }
    if (!painted)
        paint_arrow(d, edge, edge->callee->frame.site, edge->callee->tint, scene);
}

static void paint_route(const GArray *route, rt_scene *scene)
{
    const rt_point *points = (const void *)route->data;
    rt_scene_path(scene, RT_CURVE, points, route->len - 1,
                  (rt_pen){.stroke = RT_INK_LINE, .width = 1});
    rt_scene_arrowhead(scene, points[route->len - 2], points[route->len - 1], RT_INK_LINE);
}

static void paint_edge(const rt_drawing *d, size_t index, rt_scene *scene)
{
    const rt_edge *edge = &g_array_index(d->graph->edges, rt_edge, index);
    rt_scene_begin(scene, (rt_group){.classes = "edge"});
    if (d->routes)
        paint_route(d->routes->pdata[index], scene);
    else if (d->style.label == RT_LABEL_CODE && !d->slots)
        paint_arrows(d, edge, scene);
    else if (!d->style.sideways)
        paint_downwards(d, edge, scene);
    else if (d->slots)
        paint_from_trunk(d, edge, scene);
    else
        paint_sideways(d, edge, scene);
    rt_scene_end(scene);
}

void rt_paint_edges(const rt_drawing *drawing, rt_scene *scene)
{
    /* Siblings share a stretch of line, on which the stack's must lie on top, and dashes below. */
    const GArray *edges = drawing->graph->edges;
    enum { DASHED, PLAIN, ON_STACK, LAYERS };
    for (int layer = 0; layer < LAYERS; layer++) {
        for (guint i = 0; i < edges->len; i++) {
            const rt_node *callee = g_array_index(edges, rt_edge, i).callee;
            if (layer == (is_on_stack(callee)              ? ON_STACK
                          : callee->state == RT_NOT_CALLED ? DASHED
                                                           : PLAIN))
                paint_edge(drawing, i, scene);
        }
    }
}
