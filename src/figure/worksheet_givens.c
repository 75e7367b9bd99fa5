/* What a worksheet's student starts from: the call, the code and the pegs. */
#include "figure/worksheet.h"

#include "figure/pegs_picture.h"

#define PAD 6.0
#define BESIDE 14.0 /* between the code and the pegs */
#define GAP 6.0

static const rt_font mono = {RT_INK_TEXT, RT_MONO, RT_LEFT, 0};

static rt_scene *starting_pegs(const rt_exercise *exercise, rt_type *type)
{
    const rt_puzzle *puzzle = exercise->trace->run.puzzle;
    rt_scene *scene = rt_scene_new(type);
    if (!puzzle)
        return scene;
    rt_pegs pegs = rt_trace_pegs_at(exercise->trace, exercise->selection->before.events);
    rt_rect area = rt_pegs_natural_area(type, puzzle);
    rt_draw_pegs(scene, &pegs, puzzle, &(rt_pegs_style){.area = area, .named = true});
    rt_scene_text(scene, (rt_point){area.width / 2, rt_bottom(area) + 2 + 1.5 * RT_LINE_HEIGHT},
                  "At the start", (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
    rt_scene_crop(scene, 0);
    return scene;
}

static unsigned line_number(const rt_exercise *exercise, guint index)
{
    return g_array_index(exercise->lines, unsigned, index);
}

static const char *line_text(const rt_exercise *exercise, guint index)
{
    return exercise->trace->run.code[line_number(exercise, index) - 1];
}

/* Where the code starts, after the numbers of its lines. */
static double gutter(const rt_exercise *exercise, rt_type *type)
{
    return 3 * PAD +
           rt_type_width(type, RT_MONO, rt_count_text(exercise->trace->run.code_lines).text);
}

static double code_width(const rt_exercise *exercise, rt_type *type)
{
    double width = 0;
    for (guint i = 0; i < exercise->lines->len; i++)
        width = MAX(width, rt_type_width(type, RT_MONO, line_text(exercise, i)));
    return gutter(exercise, type) + width + PAD + 1;
}

/* Draws one line under what the listing holds, wrapped if need be. An empty one is only a gap. */
static void add_line(rt_scene *listing, const rt_exercise *exercise, guint index)
{
    const char *text = line_text(exercise, index);
    size_t spaces = strspn(text, " ");
    double x = gutter(exercise, listing->type), y = listing->height;
    if (!text[spaces]) {
        listing->height += RT_LINE_HEIGHT / 2;
        return;
    }
    rt_scene_text(listing, (rt_point){x - 2 * PAD, y + RT_LINE_HEIGHT / 2},
                  rt_count_text(line_number(exercise, index)).text,
                  (rt_font){RT_INK_MUTED, RT_MONO, RT_RIGHT, 0});
    x += MIN((double)spaces * rt_type_width(listing->type, RT_MONO, "0"), listing->width * 2 / 3);
    listing->height += rt_scene_paragraph(listing, (rt_point){x, y}, listing->width - PAD - x,
                                          text + spaces, mono);
}

/* A shaded block with as many lines from `*next` on as fit that size, and at least one. */
static rt_scene *listing_from(const rt_exercise *exercise, rt_type *type, rt_point size,
                              guint *next)
{
    g_autoptr(rt_scene) lines = rt_scene_new(type);
    lines->width = size.x;
    do
        add_line(lines, exercise, (*next)++);
    while (*next < exercise->lines->len && lines->height + 3 * RT_LINE_HEIGHT + 2 * PAD <= size.y);

    rt_scene *block = rt_scene_new(type);
    block->height = lines->height + 2 * PAD;
    rt_scene_box(block, (rt_rect){0, 0, size.x, block->height}, 4, (rt_pen){.fill = RT_INK_SHADE});
    rt_scene_place(block, lines, (rt_point){0, PAD}, "");
    return block;
}

static void place_beside(rt_scene *block, const rt_scene *pegs, double x)
{
    rt_scene_place(block, pegs,
                   (rt_point){x, CLAMP((block->height - pegs->height) / 2, 0, 2 * PAD)}, "");
    block->height = MAX(block->height, pegs->height);
}

void rt_add_givens(rt_paper *paper, const rt_exercise *exercise)
{
    g_autoptr(rt_scene) setting = rt_scene_new(paper->type);
    setting->height = rt_scene_paragraph(setting, (rt_point){0, 0}, paper->width, exercise->setting,
                                         (rt_font){.ink = RT_INK_TEXT});
    rt_paper_add(paper, setting, GAP);

    g_autoptr(rt_scene) pegs = starting_pegs(exercise, paper->type);
    double left = paper->width - pegs->width;
    bool has_pegs = pegs->marks->len > 0 && left >= 0;
    bool beside =
        has_pegs && exercise->lines->len > 0 && code_width(exercise, paper->type) + BESIDE <= left;
    if (has_pegs && !beside)
        rt_paper_add(paper, pegs, GAP);
    for (guint next = 0; next < exercise->lines->len;) {
        bool first = next == 0;
        rt_point size = {beside ? left - BESIDE : paper->width,
                         paper->height - (first ? paper->y + GAP : 0)};
        g_autoptr(rt_scene) block = listing_from(exercise, paper->type, size, &next);
        if (first && beside)
            place_beside(block, pegs, left);
        rt_paper_add(paper, block, GAP);
    }
}
