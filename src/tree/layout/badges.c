/* The circle with a frame's number, and the diamonds with its actions' order. */
#include "tree/layout/badges.h"

#include "scene/blank.h"
#include "tree/label/blanks.h"

#define INSET 2.0        /* of a badge's centre from its corner */
#define PORT 4.0         /* kept free on each side of an arriving edge */
#define LONGEST_EDGE 170 /* of badges side by side; more are stacked */
#define STACK_PITCH (2 * RT_DIAMOND_RADIUS + 1)

#define TWO_DIGITS 13.5 /* wider text stretches its badge */
#define CIRCLE_ENDS 8.0 /* what a stretched badge adds to its text */
#define DIAMOND_ENDS 12.0
#define WIDEST_CENTRED 55.0 /* of badges beside an edge that still arrives at the box's middle */
#define BELOW_BADGES 10.5   /* the padding over a label that badges reach across */
#define UNDER_HEADING 3.0   /* before the diamonds, where a heading has shortened the label */
#define BETWEEN_BADGES 8.5  /* and over one that stands clear of them */

/* The last diamond of a frame with more actions stands for the rest. */
enum { DIAMONDS_ON_A_FULL_BOX = 6, DIAMONDS_ON_A_SMALL_BOX = 3 };

static double circle_width(rt_fonts *fonts, const char *text)
{
    double width = rt_fonts_width(fonts, RT_SANS, text);
    return width < TWO_DIGITS ? 2 * RT_CIRCLE_RADIUS : width + CIRCLE_ENDS;
}

double rt_diamond_width(rt_fonts *fonts, const char *text)
{
    double width = rt_fonts_width(fonts, RT_SANS, text);
    return width < TWO_DIGITS ? 2 * RT_DIAMOND_RADIUS : width + DIAMOND_ENDS;
}

static void outline_circle(rt_scene *scene, rt_point centre, const char *text, rt_pen pen)
{
    double width = circle_width(scene->fonts, text), radius = RT_CIRCLE_RADIUS;
    rt_rect rect = {centre.x - width / 2, centre.y - radius, width, 2 * radius};
    if (width > 2 * radius)
        rt_scene_box(scene, rect, radius, pen);
    else
        rt_scene_ellipse(scene, rect, pen);
}

void rt_draw_circle(rt_scene *scene, rt_point centre, const char *text, bool reached)
{
    outline_circle(scene, centre, text,
                   (rt_pen){RT_INK_PAPER, reached ? RT_INK_FRAME : RT_INK_FAINT, 1.2, RT_SOLID});
    rt_scene_text(scene, centre, text,
                  (rt_font){reached ? RT_INK_FRAME : RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
}

static void outline_diamond(rt_scene *scene, rt_point centre, const char *text, rt_pen pen)
{
    double half = rt_diamond_width(scene->fonts, text) / 2, x = centre.x, y = centre.y;
    bool stretched = half > RT_DIAMOND_RADIUS;
    double rise = stretched ? RT_CIRCLE_RADIUS : RT_DIAMOND_RADIUS, flat = half - rise;
    const rt_point diamond[] = {{x - half, y}, {x, y - rise}, {x + half, y}, {x, y + rise}};
    const rt_point lozenge[] = {{x - half, y}, {x - flat, y - rise}, {x + flat, y - rise},
                                {x + half, y}, {x + flat, y + rise}, {x - flat, y + rise}};
    rt_scene_path(scene, RT_POLYGON, stretched ? lozenge : diamond, stretched ? 6 : 4, pen);
}

void rt_draw_diamond(rt_scene *scene, rt_point centre, const char *text, bool reached)
{
    outline_diamond(scene, centre, text,
                    (rt_pen){reached ? RT_INK_ORDER : RT_INK_PAPER,
                             reached ? RT_INK_PAPER : RT_INK_ORDER, 0.7, RT_SOLID});
    rt_scene_text(scene, centre, text,
                  (rt_font){reached ? RT_INK_PAPER : RT_INK_ORDER, RT_SANS, RT_CENTRE, 0});
}

/* These two give a badge its size, so every blank one has the size of the largest number. */
static rt_digits number_text(const rt_drawing *d, const rt_node *node)
{
    return node->blank & RT_BLANK_FRAMES ? d->graph->blanks->last_frame
                                         : rt_count_text(node->frame.number);
}

/* A missing action stands for all that do not get a diamond of their own. */
static rt_digits order_text(const rt_drawing *d, const rt_node *node, const rt_node_action *action)
{
    return !action                        ? (rt_digits){"…"}
           : node->blank & RT_BLANK_ORDER ? d->graph->blanks->last_order
                                          : rt_count_text(action->order);
}

static rt_digits answer_text(const rt_drawing *d, rt_count number)
{
    return d->graph->blanks->answered ? rt_count_text(number) : (rt_digits){""};
}

static size_t diamond_count(const rt_box *box, const rt_node *node)
{
    size_t most =
        box->form.wording == RT_IN_SENTENCES ? DIAMONDS_ON_A_FULL_BOX : DIAMONDS_ON_A_SMALL_BOX;
    return box->without_diamonds ? 0 : (size_t)MIN(node->action_count, most);
}

static const rt_node_action *action_of_diamond(const rt_box *box, const rt_node *node, size_t i)
{
    size_t count = diamond_count(box, node);
    return i + 1 == count && node->action_count > count ? NULL : rt_node_action_at(node, i);
}

static double width_of_diamond(const rt_drawing *d, const rt_node *node, size_t i)
{
    return rt_diamond_width(
        d->fonts, order_text(d, node, action_of_diamond(rt_box_of(d, node), node, i)).text);
}

typedef struct {
    double circle, diamonds, widest_diamond;
} widths;

static widths widths_of(const rt_drawing *d, const rt_node *node)
{
    widths w = {0};
    if (rt_graph_has_circles(d->graph))
        w.circle = circle_width(d->fonts, number_text(d, node).text);
    for (size_t i = 0; i < diamond_count(rt_box_of(d, node), node); i++) {
        w.diamonds += width_of_diamond(d, node, i);
        w.widest_diamond = MAX(w.widest_diamond, width_of_diamond(d, node, i));
    }
    return w;
}

static rt_badge_place place_for(const rt_drawing *d, const rt_node *node, widths w)
{
    const rt_box *box = rt_box_of(d, node);
    if (node->kind != RT_NODE_FRAME || w.circle + w.diamonds == 0)
        return RT_NO_BADGES;
    bool code = box->content == RT_LABEL_CODE;
    if (!code && d->style.sideways &&
        (box->form.height != RT_HEIGHT_ANY || d->graph->request.timeline))
        return RT_AT_ENDS;
    if (w.circle + w.diamonds > LONGEST_EDGE && w.widest_diamond > 3 * RT_DIAMOND_RADIUS)
        return RT_STACKED;
    return code && node->action_count <= 2 ? RT_AT_LINES : RT_AT_CORNERS;
}

static double room_at_corners(rt_box *box, size_t diamonds, widths w, bool on_worksheet)
{
    box->right = diamonds > 0 ? RT_DIAMOND_RADIUS - INSET : 0;
    box->above = diamonds > 0 ? RT_DIAMOND_RADIUS : RT_CIRCLE_RADIUS;
    bool over_text =
        diamonds > 1 || w.diamonds > 2 * RT_DIAMOND_RADIUS || w.circle > 2 * RT_CIRCLE_RADIUS;
    box->pad_top = over_text || on_worksheet ? BELOW_BADGES : BETWEEN_BADGES;
    double left = w.circle - box->left + PORT, right = w.diamonds - box->right + PORT;
    bool centre_port = box->form.wording == RT_IN_SENTENCES && MAX(left, right) < WIDEST_CENTRED;
    return centre_port ? 2 * MAX(left, right) : left + right;
}

double rt_make_room_for_badges(const rt_drawing *drawing, const rt_node *node)
{
    rt_box *box = rt_box_of(drawing, node);
    widths w = widths_of(drawing, node);
    size_t diamonds = diamond_count(box, node);
    box->badges = place_for(drawing, node, w);
    if (box->badges == RT_NO_BADGES)
        return 0;
    box->left = w.circle > 0 ? RT_CIRCLE_RADIUS - INSET : 0;
    box->above = RT_CIRCLE_RADIUS;
    if (box->badges == RT_AT_CORNERS)
        return room_at_corners(box, diamonds, w, drawing->graph->blanks);
    if (box->badges == RT_STACKED) {
        box->pad_top = RT_CIRCLE_RADIUS + 2 + (double)diamonds * STACK_PITCH;
        return MAX(w.circle + 2 * PORT, w.widest_diamond + 2 * PORT);
    }
    box->right = diamonds > 0 ? RT_DIAMOND_RADIUS : 0;
    if (box->badges == RT_AT_LINES) {
        box->pad_top = w.circle > 2 * RT_CIRCLE_RADIUS      ? 9
                       : rt_form_stacks_bindings(box->form) ? 3
                                                            : 6;
        box->pad_right = MAX(box->pad_right, w.widest_diamond - 2 * RT_DIAMOND_RADIUS + 5);
        return w.circle;
    }
    box->above = 0;
    box->pad_left = w.circle - box->left + (box->form.bindings == RT_BINDINGS_NONE ? 2 : 3.5);
    double gap = drawing->headings ? UNDER_HEADING : 1;
    box->pad_right = diamonds > 0 ? w.diamonds - box->right + gap : box->pad_right;
    return 0;
}

double rt_port_x(const rt_drawing *drawing, const rt_node *node, double x)
{
    const rt_box *box = rt_box_of(drawing, node);
    widths w = widths_of(drawing, node);
    if (box->badges == RT_AT_CORNERS)
        x = MIN(x, rt_right(box->rect) + box->right - w.diamonds - PORT);
    return box->badges == RT_NO_BADGES ? x : MAX(x, box->rect.x - box->left + w.circle + PORT);
}

static void begin_badge(const rt_drawing *d, const char *kind, const char *number, rt_scene *scene)
{
    g_autofree char *id = g_strconcat(kind, "-", number, NULL);
    rt_scene_begin(scene,
                   (rt_group){.id = d->graph->blanks || !g_ascii_isdigit(*number) ? NULL : id,
                              .classes = kind});
}

void rt_paint_diamond(const rt_drawing *drawing, const rt_node *node, const rt_node_action *action,
                      rt_point centre, rt_scene *scene)
{
    rt_digits text = order_text(drawing, node, action);
    begin_badge(drawing, "order", text.text, scene);
    if (action && node->blank & RT_BLANK_ORDER) {
        rt_digits answer = answer_text(drawing, action->order);
        outline_diamond(scene, centre, text.text, rt_blank_pen(RT_INK_ORDER, answer.text));
        rt_draw_answer(scene, centre, answer.text);
    } else {
        rt_draw_diamond(scene, centre, text.text,
                        action && rt_graph_has_reached(drawing->graph, action->index));
    }
    rt_scene_end(scene);
}

static void paint_number(const rt_drawing *d, const rt_node *node, rt_point centre, rt_scene *scene)
{
    rt_digits text = number_text(d, node);
    begin_badge(d, "number", text.text, scene);
    if (node->blank & RT_BLANK_FRAMES) {
        rt_digits answer = answer_text(d, node->frame.number);
        outline_circle(scene, centre, text.text, rt_blank_pen(RT_INK_FRAME, answer.text));
        rt_draw_answer(scene, centre, answer.text);
    } else {
        rt_draw_circle(scene, centre, text.text, node->state != RT_NOT_CALLED);
    }
    rt_scene_end(scene);
}

static double diamond_y(const rt_drawing *d, const rt_node *node, size_t i)
{
    const rt_box *box = rt_box_of(d, node);
    if (box->badges == RT_AT_ENDS)
        return rt_middle(box->rect).y;
    if (box->badges == RT_STACKED)
        return box->rect.y + RT_CIRCLE_RADIUS + 2 + ((double)i + 0.5) * STACK_PITCH;
    if (box->badges == RT_AT_CORNERS)
        return box->rect.y;
    const rt_node_action *action = rt_node_action_at(node, i);
    unsigned line = action->what.text ? action->what.line : node->frame.return_line;
    /* A return's line often has calls on it, whose arrows need that place. */
    double y = action->what.text && line ? rt_line_y(d, node, line) : rt_bottom(box->rect);
    return i > 0 ? MAX(y, diamond_y(d, node, i - 1) + 2 * RT_DIAMOND_RADIUS) : y;
}

void rt_paint_badges(const rt_drawing *drawing, const rt_node *node, rt_scene *scene)
{
    const rt_box *box = rt_box_of(drawing, node);
    if (box->badges == RT_NO_BADGES)
        return;
    widths w = widths_of(drawing, node);
    double y = box->badges == RT_AT_ENDS ? rt_middle(box->rect).y : box->rect.y;
    if (w.circle > 0)
        paint_number(drawing, node, (rt_point){box->rect.x - box->left + w.circle / 2, y}, scene);

    double end = rt_right(box->rect) + box->right, x = end - w.diamonds;
    for (size_t i = 0; i < diamond_count(box, node); i++) {
        double width = width_of_diamond(drawing, node, i);
        double centre = box->badges == RT_STACKED    ? rt_middle(box->rect).x
                        : box->badges == RT_AT_LINES ? end - width / 2
                                                     : x + width / 2;
        rt_paint_diamond(drawing, node, action_of_diamond(box, node, i),
                         (rt_point){centre, diamond_y(drawing, node, i)}, scene);
        x += width;
    }
}
