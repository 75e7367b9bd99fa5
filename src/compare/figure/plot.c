/* The growth of two runs, plotted. Small counts get a linear scale, which shows how fast one run
 * outgrows the other; large ones get a logarithmic scale. */
#include "compare/figure/plot.h"

#include "base/text.h"
#include "scene/clipped.h"

#include <math.h>

#define MARKER 3.2
#define KEY_LINE 22.0
#define TICK_GAP 4.0                       /* between the work axis and its numbers */
#define TICK_HEIGHT (1.2 * RT_LINE_HEIGHT) /* the least, on the work axis */
#define TICK_WIDTH 20.0                    /* the least, on the size axis */
#define WIDEST_INSET 22.0                  /* of the first and the last point */
#define HEADROOM 1.08 /* the top of the scale over the highest point, for that point's value */
#define ROUNDS_TO_ONE 0.995 /* so that 9.97×10⁸ is written 10⁹ */

enum {
    MOST_ON_LINEAR_SCALE = 1000,
    MOST_WRITTEN_OUT = 9999999,
    MOST_TICKS = 7,
    MOST_VALUES = 8, /* with more sizes than this, only the last has its value written */
};

typedef struct {
    const rt_growth *growth;
    rt_scene *scene;
    bool logarithmic;
    double top, tick; /* of the scale: counts, or their logarithms */
    rt_rect area;
} plot;

static const rt_font muted = {.ink = RT_INK_MUTED};

rt_ink rt_side_ink(size_t side)
{
    return side == 0 ? RT_INK_ORDER : RT_INK_FRAME;
}

/* The least of 1, 2, 5, 10, 20 ... that is at least this. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(MAX(least, 1))));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/* "1,024", "10³⁰" or "3.4×10³⁰". The caller frees it. */
static char *number_text(double number, double most_written_out)
{
    if (number <= most_written_out)
        return g_strdup(rt_count_grouped((rt_count)lround(number)).text);
    int power = (int)floor(log10(number / ROUNDS_TO_ONE));
    long tenths = lround(number / pow(10, power - 1));
    GString *text = g_string_new(NULL);
    if (tenths > 10)
        g_string_printf(text, "%ld.%ld×", tenths / 10, tenths % 10);
    rt_text_append_raised(g_string_append(text, "10"),
                          power > 1 ? rt_count_text((rt_count)power).text : "");
    return g_string_free(text, FALSE);
}

static char *tick_text(const plot *p, unsigned tick)
{
    return number_text(p->logarithmic ? pow(10, tick * p->tick) : tick * p->tick,
                       p->logarithmic ? 1 : MOST_WRITTEN_OUT);
}

static unsigned tick_count(const plot *p)
{
    return (unsigned)floor(p->top / p->tick) + 1;
}

static void choose_scale(plot *p)
{
    rt_count most = 1;
    for (size_t side = 0; side < RT_SIDES; side++)
        for (unsigned size = 1; size <= p->growth->largest; size++)
            most = MAX(most, p->growth->work[side][size]);
    p->logarithmic = most > MOST_ON_LINEAR_SCALE;
    double reach = p->logarithmic ? log10((double)most) : (double)most;
    p->tick = round_step(reach / MIN(floor(p->area.height / TICK_HEIGHT), MOST_TICKS));
    p->top = HEADROOM * reach;
}

static double x_of(const plot *p, unsigned size)
{
    double inset = MIN(p->area.width / (2 * p->growth->largest), WIDEST_INSET);
    return p->area.x + inset +
           (p->area.width - 2 * inset) * (size - 1) / MAX(p->growth->largest - 1, 1);
}

static rt_point point_of(const plot *p, size_t side, unsigned size)
{
    double work = (double)p->growth->work[side][size];
    double share = (p->logarithmic ? log10(work) : work) / p->top;
    return (rt_point){x_of(p, size), rt_bottom(p->area) - share * p->area.height};
}

/* Also takes the room for its numbers from the plot's area. */
static void paint_work_axis(plot *p)
{
    double widest = 0;
    for (unsigned tick = 0; tick < tick_count(p); tick++) {
        g_autofree char *text = tick_text(p, tick);
        widest = MAX(widest, rt_fonts_width(p->scene->fonts, RT_SANS, text) + TICK_GAP);
    }
    p->area.x += widest;
    p->area.width -= widest;
    for (unsigned tick = 0; tick < tick_count(p); tick++) {
        g_autofree char *text = tick_text(p, tick);
        double y = rt_bottom(p->area) - p->area.height * tick * p->tick / p->top;
        rt_scene_line(p->scene, (rt_point){p->area.x, y}, (rt_point){rt_right(p->area), y},
                      (rt_pen){.stroke = tick ? RT_INK_FAINT : RT_INK_LINE, .width = 0.5});
        rt_scene_text(p->scene, (rt_point){p->area.x - TICK_GAP, y}, text,
                      (rt_font){RT_INK_MUTED, RT_SANS, RT_RIGHT, 0});
    }
}

static void paint_size_axis(const plot *p)
{
    const rt_font centred = {RT_INK_MUTED, RT_SANS, RT_CENTRE, 0};
    unsigned largest = p->growth->largest, step = 1;
    while (step * p->area.width / largest < TICK_WIDTH)
        step *= 2;
    double y = rt_bottom(p->area) + 3 + RT_LINE_HEIGHT / 2;
    for (unsigned size = step; size <= largest; size += step)
        rt_scene_text(p->scene,
                      (rt_point){MIN(x_of(p, size), rt_right(p->area) - RT_LINE_HEIGHT / 2), y},
                      rt_count_text(size).text, centred);
    rt_scene_text(p->scene, (rt_point){rt_middle(p->area).x, y + RT_LINE_HEIGHT},
                  p->growth->size_word, centred);
}

/* The sides differ in dash and marker too, for print. */
static rt_pen line_pen(size_t side)
{
    return (rt_pen){.stroke = rt_side_ink(side), .width = 1.5, .dash = side ? RT_DASHED : RT_SOLID};
}

static void paint_marker(rt_scene *scene, size_t side, rt_point at)
{
    double r = side ? MARKER + 0.6 : MARKER - 0.6;
    rt_rect rect = {at.x - r, at.y - r, 2 * r, 2 * r};
    if (side)
        rt_scene_box(scene, rect, 0, (rt_pen){RT_INK_PAPER, rt_side_ink(side), 1.2, RT_SOLID});
    else
        rt_scene_ellipse(scene, rect, (rt_pen){.fill = rt_side_ink(side)});
}

static void paint_curve(const plot *p, size_t side)
{
    rt_point points[RT_LARGEST_SIZE];
    size_t count = 0;
    for (unsigned size = 1; size <= p->growth->largest; size++)
        if (p->growth->work[side][size])
            points[count++] = point_of(p, side, size);
    if (count > 1)
        rt_scene_path(p->scene, RT_LINES, points, count, line_pen(side));
    bool crowded = p->area.width / p->growth->largest < 4 * MARKER;
    for (size_t i = 0; i < count; i++)
        if (!crowded || i + 1 == count)
            paint_marker(p->scene, side, points[i]);
}

static bool overlap(rt_rect a, rt_rect b)
{
    return a.x < rt_right(b) && b.x < rt_right(a) && a.y < rt_bottom(b) && b.y < rt_bottom(a);
}

static bool crosses(const plot *p, const rt_mark *curve, rt_rect rect)
{
    const rt_point *points = rt_mark_points(p->scene, curve);
    for (size_t i = 1; i < curve->count; i++) {
        rt_point a = points[i - 1], b = points[i];
        double left = MAX(a.x, rect.x), right = MIN(b.x, rt_right(rect));
        double slope = (b.y - a.y) / (b.x - a.x);
        double y1 = a.y + slope * (left - a.x), y2 = a.y + slope * (right - a.x);
        if (left <= right && MIN(y1, y2) < rt_bottom(rect) && MAX(y1, y2) > rect.y)
            return true;
    }
    return false;
}

static bool is_free(const plot *p, rt_rect rect)
{
    for (size_t i = 0; i < p->scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(p->scene, i);
        bool line = mark->shape == RT_LINES;
        if (line ? mark->pen.stroke != RT_INK_FAINT && crosses(p, mark, rect)
                 : overlap(mark->bounds, rect))
            return false;
    }
    return rect.x >= p->area.x && rt_bottom(rect) <= rt_bottom(p->area);
}

/* Writes a point's value on the first side of it that is free, if any is. */
static void paint_value(const plot *p, size_t side, unsigned size)
{
    static const rt_point directions[] = {{0, -1}, {1, 0},  {-1, -1}, {-1, 0}, {0, 1},
                                          {1, 1},  {-1, 1}, {0, 2},   {0, 3}};
    g_autofree char *text = number_text((double)p->growth->work[side][size], MOST_WRITTEN_OUT);
    double width = rt_fonts_width(p->scene->fonts, RT_SANS, text) + 2, height = RT_TEXT_SIZE + 1;
    rt_point at = point_of(p, side, size);
    for (const rt_point *direction = directions; direction < directions + G_N_ELEMENTS(directions);
         direction++) {
        double gap = direction->x != 0 && direction->y != 0 ? MARKER + 0.7 : MARKER + 1.5;
        rt_rect rect = {at.x + direction->x * (gap + width / 2) - width / 2,
                        at.y + direction->y * (gap + height / 2) - height / 2, width, height};
        rect.x = MIN(rect.x, p->scene->width - width);
        if (!is_free(p, rect))
            continue;
        rt_scene_box(p->scene, rect, 0, (rt_pen){.fill = RT_INK_PAPER});
        rt_scene_text(p->scene, rt_middle(rect), text,
                      (rt_font){rt_side_ink(side), RT_SANS, RT_CENTRE, 0});
        return;
    }
}

/* Where the two points touch, a number could be taken for either's; equal values are written once.
 */
static bool has_own_value(const plot *p, size_t side, unsigned size)
{
    rt_count own = p->growth->work[side][size], other = p->growth->work[!side][size];
    if (!own || !other || own == other)
        return own && (side == 0 || !other);
    return fabs(point_of(p, 0, size).y - point_of(p, 1, size).y) > 2 * MARKER;
}

static void paint_values(const plot *p)
{
    unsigned largest = p->growth->largest, least = largest > MOST_VALUES ? largest : 1;
    for (unsigned size = largest; size >= least; size--)
        for (size_t side = 0; side < RT_SIDES; side++)
            if (has_own_value(p, side, size))
                paint_value(p, side, size);
}

static void paint_heading(const plot *p)
{
    double width = p->scene->width, y = RT_LINE_HEIGHT / 2;
    g_autofree char *title = g_strconcat("Growth in ", p->growth->work_word, NULL);
    double x = 6 + rt_scene_text(p->scene, (rt_point){0, y}, title,
                                 (rt_font){RT_INK_TEXT, RT_BOLD, RT_LEFT, 0});
    if (p->logarithmic)
        rt_scene_clipped_text(p->scene, (rt_point){x, y}, width - x, "log scale", muted);
    y += RT_LINE_HEIGHT + 2;
    x = 0;
    double second = KEY_LINE + 12 + rt_fonts_width(p->scene->fonts, RT_SANS, p->growth->names[1]);
    double split = MAX(width / 2, width - second - 1);
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_scene_line(p->scene, (rt_point){x, y}, (rt_point){x + KEY_LINE, y}, line_pen(side));
        paint_marker(p->scene, side, (rt_point){x + KEY_LINE / 2, y});
        x += KEY_LINE + 4;
        x += 8 + rt_scene_clipped_text(p->scene, (rt_point){x, y}, (side ? width : split) - x,
                                       p->growth->names[side], (rt_font){.ink = RT_INK_TEXT});
    }
}

rt_scene *rt_growth_scene(const rt_growth *growth, rt_fonts *fonts, rt_point size)
{
    const double above = 3 * RT_LINE_HEIGHT + 4, below = 2 * RT_LINE_HEIGHT + 3;
    plot p = {.growth = growth,
              .scene = rt_scene_new(fonts),
              .area = {0, above, size.x - 1, size.y - above - below}};
    p.scene->width = size.x;
    p.scene->height = size.y;
    choose_scale(&p);
    rt_scene_begin(p.scene, (rt_group){.id = "growth"});
    paint_heading(&p);
    paint_work_axis(&p);
    paint_size_axis(&p);
    paint_curve(&p, 1);
    paint_curve(&p, 0);
    paint_values(&p);
    rt_scene_end(p.scene);
    return p.scene;
}
