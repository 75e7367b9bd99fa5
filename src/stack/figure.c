/* The stacks as a picture, in the fullest style that fits the page. */
#include "stack/stack.h"

#include "stack/rows.h"
#include "tree/figure.h"
#include "tree/graph/depth.h"

#include <math.h>

#define UNPAGED_WIDTH 900.0 /* at which rows wrap without --page */
#define WIDEST_EVEN 120.0   /* one wider column would waste too much of all the others */
#define NARROWEST_TEXT 330.0
#define PADDING 4.0
#define CORNER 3.0
#define COLUMN_GAP 4.0
#define ROW_GAP 6.0
#define BOX_GAP 2.0
#define BOX_HEIGHT (2 * RT_LINE_HEIGHT + 2)
#define CAPTION_HEIGHT (RT_LINE_HEIGHT + 1)

typedef struct {
    rt_chart_form form;
    bool even; /* whether all columns are as wide as the widest */
} style;

static const style styles[] = {{RT_CHART_FULL, true},
                               {RT_CHART_FULL, false},
                               {RT_CHART_BRIEF, true},
                               {RT_CHART_BRIEF, false},
                               {RT_CHART_JOINED, false}};

typedef struct {
    rt_fonts *fonts;
    const rt_options *options;
    const rt_trace *trace;
    const rt_selection *selection;
    rt_scene *fitted; /* the latest that fits the page, or NULL */
} request;

static rt_font font_of_note(const rt_chart_box *box)
{
    if (box->state != RT_BOX_RUNNING)
        return (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0};
    return (rt_font){box->fault ? RT_INK_FAULT : RT_INK_TEXT, RT_BOLD, RT_CENTRE, 0};
}

/* A puzzle's frames have the colours that they have in its tree; others go by the kind of step. */
static rt_pen pen_of(const rt_chart *chart, const rt_chart_box *box, rt_event_kind kind)
{
    static const unsigned colours[] = {[RT_CALL] = 0, [RT_ACTION] = 1, [RT_RETURN] = 2};
    const rt_plugin *plugin = chart->history->trace->plugin;
    unsigned colour = plugin ? plugin->colour(box->frame) : colours[kind];
    rt_ink tint = plugin ? rt_nth_ink(RT_INK_TINT, colour) : RT_INK_PAPER;
    const rt_pen pens[] = {
        [RT_BOX_RUNNING] = {rt_nth_ink(RT_INK_GLOW, colour),
                            box->fault ? RT_INK_FAULT : RT_INK_TEXT, 1.6, RT_SOLID},
        [RT_BOX_WAITING] = {tint, RT_INK_TEXT, 0.8, RT_SOLID},
        [RT_BOX_IN_TAIL_CALL] = {tint, RT_INK_LINE, 0.8, RT_DASHED},
    };
    return pens[box->state];
}

static double width_of(rt_fonts *fonts, const rt_chart_column *column)
{
    double width = rt_fonts_width(fonts, RT_SANS, column->caption);
    for (const rt_chart_box *box = column->top; box; box = box->below) {
        double name = rt_fonts_width(fonts, RT_SANS, box->name);
        double note = rt_fonts_width(fonts, font_of_note(box).face, box->note);
        width = MAX(width, MAX(name, note) + 2 * PADDING);
    }
    return width + COLUMN_GAP;
}

static double *widths_of(rt_fonts *fonts, const rt_chart *chart, bool even)
{
    double *widths = g_new(double, chart->columns->len), widest = 0;
    for (guint i = 0; i < chart->columns->len; i++) {
        widths[i] = width_of(fonts, rt_chart_column_at(chart, i));
        widest = MAX(widest, widths[i]);
    }
    for (guint i = 0; even && widest <= WIDEST_EVEN && i < chart->columns->len; i++)
        widths[i] = widest;
    return widths;
}

static void draw_box(rt_scene *scene, const rt_chart_box *box, rt_rect rect, rt_pen pen)
{
    rt_point middle = rt_middle(rect);
    double offset = *box->note ? RT_LINE_HEIGHT / 2 : 0;
    rt_ink ink = box->state == RT_BOX_IN_TAIL_CALL ? RT_INK_MUTED : RT_INK_TEXT;
    rt_scene_box(scene, rect, CORNER, pen);
    rt_scene_text(scene, (rt_point){middle.x, middle.y - offset}, box->name,
                  (rt_font){ink, RT_SANS, RT_CENTRE, 0});
    if (*box->note)
        rt_scene_text(scene, (rt_point){middle.x, middle.y + offset}, box->note, font_of_note(box));
}

/* `foot` is the left end of the line on which the column stands. */
static void draw_column(rt_scene *scene, const rt_chart *chart, unsigned index, rt_point foot,
                        double width)
{
    static const char *const classes[] = {[RT_BOX_RUNNING] = "frame running",
                                          [RT_BOX_WAITING] = "frame waiting",
                                          [RT_BOX_IN_TAIL_CALL] = "frame waiting tail"};
    const rt_chart_column *column = rt_chart_column_at(chart, index);
    unsigned level = column->height;
    for (const rt_chart_box *box = column->top; box; box = box->below, level--) {
        g_autofree char *id = g_strdup_printf("step-%u-%u", index + 1, level);
        rt_rect rect = {foot.x, foot.y - level * (BOX_HEIGHT + BOX_GAP), width, BOX_HEIGHT};
        rt_scene_begin(scene, (rt_group){.id = id, .classes = classes[box->state]});
        draw_box(scene, box, rect, pen_of(chart, box, column->kind));
    }
    g_autofree char *id = g_strdup_printf("step-%u", index + 1);
    rt_scene_begin(scene, (rt_group){.id = id, .classes = "step"});
    rt_scene_text(scene, (rt_point){foot.x + width / 2, foot.y + CAPTION_HEIGHT / 2},
                  column->caption, (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
    rt_scene_end(scene);
}

static rt_scene *draw_rows(rt_fonts *fonts, const rt_chart *chart, bool even, double room)
{
    rt_scene *scene = rt_scene_new(fonts);
    g_autofree double *widths = widths_of(fonts, chart, even);
    g_autoptr(GArray) rows = rt_chart_rows(chart, widths, room);
    double y = 0;
    for (guint r = 0; r < rows->len; r++) {
        const rt_chart_row *row = &g_array_index(rows, rt_chart_row, r);
        rt_point foot = {0, y + row->height * (BOX_HEIGHT + BOX_GAP)};
        for (unsigned i = row->first; i < row->end; i++) {
            draw_column(scene, chart, i, foot, widths[i] - COLUMN_GAP);
            foot.x += widths[i];
        }
        y = foot.y + CAPTION_HEIGHT + ROW_GAP;
    }
    rt_scene_crop(scene, 0);
    return scene;
}

/* Returns the height. */
static double draw_headings(rt_scene *scene, const request *r, const rt_chart *chart, double width)
{
    const char *given = r->options->text[RT_OPTION_TITLE];
    g_autofree char *description =
        g_strdup_printf("The stack of %s at each of its %u steps, with the running frame on top.",
                        chart->title, chart->columns->len);
    rt_scene_describe(scene, given && *given ? given : chart->title, description);
    double height = rt_draw_heading(scene, (rt_point){0, 0}, width, given ? given : chart->title,
                                    chart->remark);
    height += rt_draw_diagnosis(scene, height, width, &r->trace->run);
    return height > 0 ? height + ROW_GAP : 0;
}

static rt_scene *draw(const request *r, const rt_history *history, const style *s)
{
    double room = rt_page_room(&r->options->page).x - 2 * RT_MARGIN;
    room = isfinite(room) ? room : UNPAGED_WIDTH;
    g_autoptr(rt_chart) chart = rt_chart_new(history, s->form);
    g_autoptr(rt_scene) rows = draw_rows(r->fonts, chart, s->even, room);
    double width = MIN(MAX(rows->width, NARROWEST_TEXT), room);
    rt_scene *scene = rt_scene_new(r->fonts);
    double y = draw_headings(scene, r, chart, width);
    rt_scene_place(scene, rows, (rt_point){0, y}, "");
    if (chart->key->len > 0 && !RT_GIVEN(r->options, NO_LEGEND)) {
        rt_scene_begin(scene, (rt_group){.id = "legend"});
        rt_scene_paragraph(scene, (rt_point){0, y + rows->height + ROW_GAP}, width, chart->key->str,
                           (rt_font){.ink = RT_INK_MUTED});
        rt_scene_end(scene);
    }
    rt_scene_crop(scene, RT_MARGIN);
    return scene;
}

/* It spares measuring a run that is far too long. */
static bool may_fit(const rt_history *history, const rt_page *page)
{
    rt_point room = rt_page_room(page);
    return history && (double)history->boxes * BOX_HEIGHT * RT_TEXT_SIZE <= room.x * room.y;
}

static rt_fit try_levels(unsigned levels, void *data)
{
    request *r = data;
    g_autoptr(rt_history) history = rt_history_of(r->trace, r->options, r->selection, levels);
    for (size_t i = 0; i < G_N_ELEMENTS(styles) && may_fit(history, &r->options->page); i++) {
        g_autoptr(rt_scene) scene = draw(r, history, &styles[i]);
        if (rt_scene_fit(scene, &r->options->page)) {
            g_clear_pointer(&r->fitted, rt_scene_free);
            r->fitted = g_steal_pointer(&scene);
            return RT_FITS;
        }
    }
    return RT_TOO_LARGE;
}

/* As a tree does, it gives up its deepest levels, unless --depth has asked for them. */
static rt_scene *draw_on_page(request *r, rt_out *out, rt_error *error)
{
    const rt_options *options = r->options;
    unsigned wanted = rt_history_levels(r->trace, options);
    if (try_levels(wanted, r) == RT_FITS)
        return r->fitted;
    unsigned levels = rt_deepest_fit(MIN(wanted, r->trace->run.depth + 1), try_levels, r);
    g_autoptr(rt_scene) scene = r->fitted;
    g_autofree char *cause =
        g_strdup_printf("these stacks do not fit --page %s with text of %g pt",
                        options->text[RT_OPTION_PAGE], options->page.smallest_text);
    if (RT_GIVEN(options, DEPTH) || levels <= 1) {
        rt_refuse_stack(cause, levels, error);
        return NULL;
    }
    rt_note(out, "%s, so only their first %u levels are drawn; choose a part with --frame", cause,
            levels);
    return g_steal_pointer(&scene);
}

rt_scene *rt_stack_figure(rt_out *out, rt_fonts *fonts, const rt_trace *trace,
                          const rt_options *options, const rt_selection *selection, rt_error *error)
{
    request r = {fonts, options, trace, selection, NULL};
    if (RT_GIVEN(options, PAGE))
        return draw_on_page(&r, out, error);
    g_autoptr(rt_history) history = rt_history_for(trace, options, selection, error);
    return history ? draw(&r, history, &styles[0]) : NULL;
}
