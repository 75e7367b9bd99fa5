/* The strip beside a timeline: each action's order, and the position after it. */
#include "tree/layout/timeline.h"

#include "base/text.h"
#include "tree/layout/badges.h"

#define GAP 9.0
#define COLUMN_WIDTH 31.0
#define CARD_HEAD 14.0
#define CARD_PAD 3.0

#define NARROWEST_PITCH 50.0 /* at which one row of cards is legible */
#define WIDEST_CARD 76.0

enum { ACTION_COLUMNS = 40, SHORT_ACTION_COLUMNS = 20 };

static const rt_pen guide = {.stroke = RT_INK_FAINT, .width = 0.9, .dash = RT_DOTTED};

static void paint_position(const rt_drawing *d, const rt_time_slot *slot, rt_rect area,
                           rt_scene *scene)
{
    const rt_trace *trace = d->graph->trace;
    const rt_position *position = slot->action       ? slot->action->position
                                  : slot->node->fold ? slot->node->fold->position
                                                     : NULL;
    if (!trace->plugin || !position)
        return;
    rt_scene_begin(scene, (rt_group){.classes = "position"});
    trace->plugin->draw(
        scene, &trace->run, position,
        &(rt_picture_style){.area = area, .last = slot->action ? &slot->action->what : NULL});
    rt_scene_end(scene);
}

static void paint_guide(const rt_point *points, size_t count, rt_scene *scene)
{
    rt_scene_begin(scene, (rt_group){.classes = "guide"});
    rt_scene_route(scene, points, count, 6, guide);
    rt_scene_end(scene);
}

/* The order over the position, on a card that parts it from its neighbours. */
static void paint_card(const rt_drawing *d, const rt_time_slot *slot, rt_rect card, rt_scene *scene)
{
    if (d->graph->trace->plugin)
        rt_scene_box(scene, card, 3, (rt_pen){.fill = RT_INK_SHADE});
    rt_scene_text(scene, (rt_point){slot->at, card.y + CARD_HEAD / 2},
                  rt_count_text(rt_time_slot_order(slot)).text,
                  (rt_font){RT_INK_ORDER, RT_BOLD, RT_CENTRE, 0});
    paint_position(d, slot,
                   (rt_rect){card.x + CARD_PAD, card.y + CARD_HEAD, card.width - 2 * CARD_PAD,
                             card.height - CARD_HEAD - CARD_PAD},
                   scene);
}

/* Where slots are too narrow for the position and there is height to spare, the cards take two rows
 * by turns, and are twice as wide. */
static void paint_below(const rt_drawing *d, rt_scene *scene)
{
    bool staggered = d->graph->trace->plugin && d->pitch < NARROWEST_PITCH &&
                     rt_form_stacks_bindings(d->style.form);
    double top = rt_bottom(d->extent) + (d->style.tight ? GAP : 2 * GAP);
    double width = MIN(staggered ? 2 * d->pitch - GAP : d->pitch - CARD_PAD, WIDEST_CARD);
    double height = CARD_HEAD + rt_strip_height(d) + CARD_PAD;
    for (size_t i = 0; i < d->slots->len; i++) {
        const rt_time_slot *slot = rt_time_slot_at(d, i);
        const rt_box *box = rt_box_of(d, slot->node);
        rt_rect card = {slot->at - width / 2, top + (staggered && i % 2 ? height + CARD_PAD : 0),
                        width, height};
        if (!rt_time_slot_order(slot))
            continue;
        paint_guide((rt_point[]){{slot->at, rt_bottom(box->rect) + box->below}, {slot->at, card.y}},
                    2, scene);
        paint_card(d, slot, card, scene);
    }
}

/* What the action was, unless the frame's box says so already. */
static const char *words_for(const rt_drawing *d, const rt_time_slot *slot, GString *text)
{
    const rt_trace *trace = d->graph->trace;
    g_string_truncate(text, 0);
    if (!slot->action || !slot->action->what.text || d->style.label == RT_LABEL_ACTION)
        return text->str;
    bool has_room = d->style.form.bindings != RT_BINDINGS_NONE;
    if (trace->plugin)
        trace->plugin->say_move_briefly(text, &trace->run, &slot->action->what, has_room);
    else
        rt_text_append_clipped(text, slot->action->what.text,
                               has_room ? ACTION_COLUMNS : SHORT_ACTION_COLUMNS);
    return text->str;
}

typedef struct {
    double diamonds, words, picture, end; /* where each column starts */
} columns;

static columns measure_columns(const rt_drawing *d, GString *text)
{
    const rt_trace *trace = d->graph->trace;
    unsigned count = trace->plugin ? trace->plugin->columns : 0;
    double diamond = 0, words = 0, spacing = COLUMN_WIDTH;
    for (size_t i = 0; i < d->slots->len; i++) {
        diamond = MAX(diamond,
                      rt_diamond_width(
                          d->fonts, rt_count_text(rt_time_slot_order(rt_time_slot_at(d, i))).text));
        words = MAX(words,
                    rt_fonts_width(d->fonts, RT_SANS, words_for(d, rt_time_slot_at(d, i), text)));
    }
    for (unsigned column = 0; column < count; column++)
        spacing = MAX(
            spacing,
            rt_fonts_width(d->fonts, RT_SANS, trace->plugin->column_name(&trace->run, column)) + 5);
    columns c = {.diamonds = rt_right(d->extent) + 1.5 * GAP};
    c.words = c.diamonds + diamond + GAP / 2;
    c.picture = c.words + words + GAP;
    c.end = c.picture + count * spacing;
    return c;
}

static void paint_headings(const rt_drawing *d, const columns *c, rt_scene *scene)
{
    const rt_trace *trace = d->graph->trace;
    unsigned count = trace->plugin ? trace->plugin->columns : 0;
    double y = rt_time_slot_at(d, 0)->at - d->pitch / 2 - RT_LINE_HEIGHT / 2,
           spacing = (c->end - c->picture) / MAX(count, 1);
    for (unsigned column = 0; column < count; column++)
        rt_scene_text(scene, (rt_point){c->picture + (column + 0.5) * spacing, y},
                      trace->plugin->column_name(&trace->run, column),
                      (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
}

static void paint_beside(const rt_drawing *d, rt_scene *scene)
{
    g_autoptr(GString) text = g_string_new(NULL);
    columns c = measure_columns(d, text);
    double height = rt_strip_height(d), centre = (c.diamonds + c.words - GAP / 2) / 2;
    paint_headings(d, &c, scene);
    for (size_t i = 0; i < d->slots->len; i++) {
        const rt_time_slot *slot = rt_time_slot_at(d, i);
        const rt_box *box = rt_box_of(d, slot->node);
        rt_point end = {slot->action ? c.diamonds : c.picture - GAP, slot->at},
                 trunk = rt_trunk_start(box, slot->at);
        if (!rt_time_slot_order(slot) || (!slot->action && height == 0))
            continue;
        if (slot->at < rt_bottom(box->rect))
            paint_guide((rt_point[]){{rt_right(box->rect), slot->at}, end}, 2, scene);
        else
            paint_guide((rt_point[]){trunk, {trunk.x, slot->at}, end}, 3, scene);
        if (slot->action)
            rt_paint_diamond(d, slot->node, slot->action, (rt_point){centre, slot->at}, scene);
        rt_scene_text(scene, (rt_point){c.words, slot->at}, words_for(d, slot, text),
                      (rt_font){.ink = RT_INK_TEXT});
        paint_position(
            d, slot, (rt_rect){c.picture, slot->at - height / 2, c.end - c.picture, height}, scene);
    }
}

void rt_paint_timeline(const rt_drawing *drawing, rt_scene *scene)
{
    if (drawing->slots->len > 0)
        (drawing->style.sideways ? paint_beside : paint_below)(drawing, scene);
}
