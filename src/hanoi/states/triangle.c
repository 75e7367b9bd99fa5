/* All the puzzle's positions as a Sierpinski triangle. */
#include "hanoi/states/triangle.h"

#include "hanoi/plugin/picture.h"
#include "scene/clipped.h"

#include <math.h>

#define RISE 0.8660254 /* the height of a triangle whose sides are 1 */
#define CAPTION_HEIGHT (RT_LINE_HEIGHT + 4)
#define NATURAL_WIDTH 900.0 /* without a page: about what a screen shows at once */
#define PICTURE_WIDTH 42.0
#define DISK_HEIGHT 4.6
#define ARROW_ROOM 9.0

/* By form: the least and the most that shows of a move between two positions side by side. */
static const double shortest_move[] = {14, ARROW_ROOM, 1.2}, longest_move[] = {34, 22, 24};

static unsigned steps_a_side(const rt_triangle *t)
{
    return (1U << t->puzzle->disks) - 1;
}

static double picture_height(const rt_puzzle *puzzle)
{
    return DISK_HEIGHT * (puzzle->disks + 0.6) + 1;
}

static rt_point node_size(const rt_triangle *t)
{
    double letter = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        letter = MAX(letter, rt_fonts_width(t->fonts, RT_MONO, rt_peg_letter(t->puzzle, peg).text));
    rt_point name = {letter * t->puzzle->disks + 4.5, RT_LINE_HEIGHT + 1};
    if (t->form == RT_AS_PICTURES)
        return (rt_point){MAX(name.x, PICTURE_WIDTH + 6), name.y + picture_height(t->puzzle) + 4};
    return t->form == RT_AS_NAMES ? name : (rt_point){0, 0};
}

/* Sizes the triangle in its form, and returns whether that fits the room. */
static bool spread(rt_triangle *t, rt_point room)
{
    t->node = node_size(t);
    rt_point rim = {MAX(t->node.x, 8), MAX(t->node.y, 8) + 2 * CAPTION_HEIGHT};
    double steps = MAX(steps_a_side(t), 1), across = MAX(t->node.x, t->node.y / RISE);
    double most = MIN((room.x - rim.x) / steps, (room.y - rim.y) / steps / RISE);
    t->step = CLAMP(most, across + shortest_move[t->form], across + longest_move[t->form]);
    t->width = steps * t->step + rim.x;
    t->height = steps_a_side(t) * t->step * RISE + rim.y;
    t->origin = (rt_point){(t->width - steps_a_side(t) * t->step) / 2, t->height - rim.y / 2};
    return t->step <= most;
}

rt_triangle rt_triangle_for(const rt_puzzle *puzzle, rt_fonts *fonts, rt_point room)
{
    rt_triangle triangle = {.puzzle = puzzle, .fonts = fonts, .form = RT_AS_PICTURES};
    room.x = isinf(room.x) ? NATURAL_WIDTH : room.x;
    while (!spread(&triangle, room) && triangle.form != RT_AS_DOTS)
        triangle.form++;
    return triangle;
}

/* The largest disk's peg picks a third of the triangle. That disk can go to another peg only when
 * the rest are on the third, so in there the other two corners change places. */
rt_point rt_triangle_point(const rt_triangle *triangle, unsigned position)
{
    rt_point corners[] = {{0, 0}, {0.5, -RISE}, {1, 0}}, point = triangle->origin;
    for (unsigned disk = triangle->puzzle->disks; disk > 0; disk--) {
        unsigned peg = rt_position_peg(position, disk);
        double reach = ldexp(triangle->step, (int)disk - 1);
        point = (rt_point){point.x + reach * corners[peg].x, point.y + reach * corners[peg].y};
        rt_point next = corners[(peg + 1) % RT_PEG_COUNT];
        corners[(peg + 1) % RT_PEG_COUNT] = corners[(peg + 2) % RT_PEG_COUNT];
        corners[(peg + 2) % RT_PEG_COUNT] = next;
    }
    return point;
}

rt_pen rt_link_pen(const rt_triangle *triangle, bool allowed)
{
    return (rt_pen){.stroke = allowed || triangle->step >= 12 ? RT_INK_LINE : RT_INK_FAINT,
                    .width = MIN(triangle->step / 12, 0.9),
                    .dash = allowed || triangle->step < 12 ? RT_SOLID : RT_DOTTED};
}

rt_pen rt_path_pen(const rt_triangle *triangle)
{
    return (rt_pen){.stroke = RT_INK_ORDER, .width = MIN(triangle->step / 3.5, 2.2)};
}

static void paint_links(const rt_triangle *t, rt_scene *scene, const GArray *links)
{
    rt_scene_begin(scene, (rt_group){.id = "links"});
    for (size_t i = 0; i < links->len; i++) {
        const rt_link *link = &g_array_index(links, rt_link, i);
        rt_scene_line(scene, rt_triangle_point(t, link->ends[0]),
                      rt_triangle_point(t, link->ends[1]),
                      rt_link_pen(t, link->neighbours || t->puzzle->rule == RT_RULE_SIMPLE));
    }
}

static rt_point between(rt_point from, rt_point to, double share)
{
    return (rt_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void paint_move(const rt_triangle *t, rt_scene *scene, unsigned from, unsigned to)
{
    rt_point tail = rt_triangle_point(t, from), head = rt_triangle_point(t, to);
    rt_pen pen = rt_path_pen(t);
    rt_scene_line(scene, tail, head, pen);
    if (t->step < 2 * ARROW_ROOM)
        return;
    rt_point tip = between(tail, head, 0.5 + 3.2 / t->step),
             base = between(tail, head, 0.5 - 2.8 / t->step);
    rt_point wing = {(tip.y - base.y) * 0.62, (base.x - tip.x) * 0.62};
    rt_point arrow[] = {
        tip, {base.x + wing.x, base.y + wing.y}, {base.x - wing.x, base.y - wing.y}};
    rt_scene_path(scene, RT_POLYGON, arrow, 3, (rt_pen){.fill = pen.stroke});
}

static void paint_path(const rt_triangle *t, rt_scene *scene, const GArray *links,
                       const rt_trail *trail)
{
    rt_scene_begin(scene, (rt_group){.id = "path"});
    for (size_t i = 0; i < links->len; i++) {
        const unsigned *ends = g_array_index(links, rt_link, i).ends;
        for (size_t from = 0; from < 2; from++)
            if (rt_trail_goes(trail, ends[from], ends[!from]))
                paint_move(t, scene, ends[from], ends[!from]);
    }
}

typedef enum { UNVISITED, VISITED, REACHED } visit;

static void paint_box(const rt_triangle *t, rt_scene *scene, unsigned position, visit how)
{
    static const rt_pen pens[] = {{RT_INK_PAPER, RT_INK_FAINT, 0.8, RT_SOLID},
                                  {RT_INK_TINT + 1, RT_INK_ORDER, 1.1, RT_SOLID},
                                  {RT_INK_GLOW + 1, RT_INK_ORDER, 2.2, RT_SOLID}};
    rt_pegs pegs = rt_position_pegs(position, t->puzzle->disks);
    g_autofree char *id = g_strdup_printf("position-%u", position);
    g_autofree char *tooltip = rt_pegs_text(&pegs, t->puzzle);
    rt_point at = rt_triangle_point(t, position);
    rt_rect box = {at.x - t->node.x / 2, at.y - t->node.y / 2, t->node.x, t->node.y};
    rt_scene_begin(scene, (rt_group){id, how == UNVISITED ? NULL : "visited", tooltip});
    rt_scene_box(scene, box, 4, pens[how]);
    if (t->form == RT_AS_PICTURES) {
        rt_rect area = {at.x - PICTURE_WIDTH / 2, box.y + 4, PICTURE_WIDTH,
                        picture_height(t->puzzle)};
        rt_draw_pegs(scene, &pegs, t->puzzle, &(rt_pegs_style){.area = area});
    }
    rt_scene_text(scene, (rt_point){at.x, rt_bottom(box) - (RT_LINE_HEIGHT + 1) / 2},
                  rt_name_position(t->puzzle, position).text,
                  (rt_font){how == UNVISITED ? RT_INK_MUTED : RT_INK_TEXT, RT_MONO, RT_CENTRE, 0});
}

static void paint_dot(const rt_triangle *t, rt_scene *scene, unsigned position, visit how)
{
    const double radii[] = {MIN(t->step / 7, 1.8), MIN(t->step / 5, 2.8), 3};
    const rt_pen pens[] = {
        {.fill = RT_INK_LINE}, {.fill = RT_INK_ORDER}, {RT_INK_PAPER, RT_INK_ORDER, 1.8, RT_SOLID}};
    rt_point at = rt_triangle_point(t, position);
    double r = radii[how];
    rt_scene_ellipse(scene, (rt_rect){at.x - r, at.y - r, 2 * r, 2 * r}, pens[how]);
}

/* The position that the path has reached, or G_MAXUINT, is painted last and so on top. */
static void paint_positions(const rt_triangle *t, rt_scene *scene, const rt_trail *trail,
                            unsigned reached)
{
    void (*paint)(const rt_triangle *, rt_scene *, unsigned, visit) =
        t->form == RT_AS_DOTS ? paint_dot : paint_box;
    if (t->form == RT_AS_DOTS)
        rt_scene_begin(scene, (rt_group){.id = "positions"});
    for (unsigned position = 0; position < rt_position_count(t->puzzle->disks); position++)
        if (position != reached)
            paint(t, scene, position, trail->visited[position] ? VISITED : UNVISITED);
    if (reached != G_MAXUINT)
        paint(t, scene, reached, REACHED);
}

static void paint_corners(const rt_triangle *t, rt_scene *scene)
{
    const double top = RT_LINE_HEIGHT / 2, bottom = t->height - top;
    const rt_point places[] = {{0, bottom}, {t->width / 2, top}, {t->width, bottom}};
    rt_scene_begin(scene, (rt_group){.id = "corners"});
    for (unsigned peg = 0; peg < RT_PEG_COUNT && t->puzzle->disks > 0; peg++) {
        g_autofree char *text = g_strconcat("all on ", t->puzzle->names[peg], NULL);
        rt_scene_clipped_text(scene, places[peg], t->width / 2 - 4, text,
                              (rt_font){RT_INK_TEXT, RT_BOLD, (rt_align)peg, 0});
    }
}

rt_scene *rt_triangle_scene(const rt_triangle *triangle, const GArray *path)
{
    rt_scene *scene = rt_scene_new(triangle->fonts);
    g_autoptr(GArray) links = rt_position_links(triangle->puzzle->disks);
    const rt_trail trail = rt_trail_of(path);
    paint_links(triangle, scene, links);
    if (path)
        paint_path(triangle, scene, links, &trail);
    paint_positions(triangle, scene, &trail,
                    path ? g_array_index(path, unsigned, path->len - 1) : G_MAXUINT);
    paint_corners(triangle, scene);
    rt_scene_end(scene);
    scene->width = triangle->width;
    scene->height = triangle->height;
    return scene;
}
