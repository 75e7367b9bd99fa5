/* What a worksheet's student starts from: the call, the code and a puzzle's position. */
#include "worksheet/figure/worksheet.h"

#include "scene/listing.h"
#include "tree/data_cards.h"
#include "tree/figure.h"

#define PAD 6.0
#define BESIDE 14.0 /* between the code and the position */
#define GAP 6.0
#define NEXT_LINE (3 * RT_LINE_HEIGHT) /* the room that is kept for it, since it may wrap */

/* A tree that the first call is given. With only that frame drawn, and at its call, it shows no
 * answer. */
static rt_scene *starting_data(const rt_exercise *exercise, rt_fonts *fonts)
{
    rt_graph_request request = exercise->whole->request;
    request.levels = 1;
    request.in_time = true;
    g_autoptr(rt_graph) top = rt_graph_build(exercise->trace, &request, RT_MOST_DRAWN);
    rt_graph_set_moment(top, exercise->selection->scope.first);
    return exercise->code_task ? rt_scene_new(fonts) : rt_data_cards(top, fonts);
}

static rt_scene *starting_position(const rt_exercise *exercise, rt_fonts *fonts)
{
    const rt_trace *trace = exercise->trace;
    return trace->plugin
               ? rt_position_card(fonts, trace, exercise->selection->before.events, "At the start")
               : starting_data(exercise, fonts);
}

static double code_width(const rt_exercise *exercise, rt_fonts *fonts)
{
    g_autoptr(rt_scene) lines = rt_scene_new(fonts);
    const rt_listing listing = {&exercise->trace->run, lines, .numbered = true};
    double width = 0;
    for (guint i = 0; i < exercise->lines->len; i++)
        width = MAX(width, rt_listing_width(&listing, g_array_index(exercise->lines, unsigned, i)));
    return width;
}

/* A shaded block with as many lines from `*next` on as fit that size, and at least one. */
static rt_scene *listing_from(const rt_exercise *exercise, rt_fonts *fonts, rt_point size,
                              guint *next)
{
    g_autoptr(rt_scene) lines = rt_scene_new(fonts);
    rt_listing listing = {&exercise->trace->run, lines, size.x, .numbered = true};
    do
        rt_listing_add(&listing, g_array_index(exercise->lines, unsigned, (*next)++));
    while (*next < exercise->lines->len && lines->height + NEXT_LINE + 2 * PAD <= size.y);
    return rt_listing_block(&listing, size.x);
}

static void place_beside(rt_scene *block, const rt_scene *position, double x)
{
    rt_scene_place(block, position,
                   (rt_point){x, CLAMP((block->height - position->height) / 2, 0, 2 * PAD)}, "");
    block->height = MAX(block->height, position->height);
}

void rt_add_givens(rt_paper *paper, const rt_exercise *exercise)
{
    g_autoptr(rt_scene) task = rt_scene_new(paper->fonts);
    task->height = rt_scene_paragraph(task, (rt_point){0, 0}, paper->width, exercise->task,
                                      (rt_font){.ink = RT_INK_TEXT});
    if (exercise->start)
        task->height += rt_scene_paragraph(task, (rt_point){0, task->height}, paper->width,
                                           exercise->start, (rt_font){.ink = RT_INK_TEXT});
    rt_paper_add(paper, task, GAP);

    g_autoptr(rt_scene) position = starting_position(exercise, paper->fonts);
    double left = paper->width - position->width;
    bool has_position = position->marks->len > 0 && left >= 0;
    bool has_code = exercise->lines->len > 0 && !exercise->code_task;
    bool beside = has_position && has_code && code_width(exercise, paper->fonts) + BESIDE <= left;
    if (has_position && !beside)
        rt_paper_add(paper, position, GAP);
    for (guint next = 0; has_code && next < exercise->lines->len;) {
        bool first = next == 0;
        rt_point size = {beside ? left - BESIDE : paper->width,
                         paper->height - (first ? paper->y + GAP : 0)};
        g_autoptr(rt_scene) block = listing_from(exercise, paper->fonts, size, &next);
        if (first && beside)
            place_beside(block, position, left);
        rt_paper_add(paper, block, GAP);
    }
}
