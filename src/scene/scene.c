/* A scene as a container of marks. */
#include "scene/scene.h"

#include <math.h>
#include <string.h>

/* Of the font's size: from the middle of a digit down to the baseline, and a line's reach. */
#define HALF_DIGIT 0.365
#define ASCENT 0.80
#define DESCENT 0.24

/* A small figure on a large page grows, but its text should stay like the text around it. */
#define MOST_GROWTH 1.375

rt_scene *rt_scene_new(rt_fonts *fonts)
{
    rt_scene *scene = g_new0(rt_scene, 1);
    scene->fonts = fonts;
    scene->marks = g_array_new(FALSE, FALSE, sizeof(rt_mark));
    scene->points = g_array_new(FALSE, FALSE, sizeof(rt_point));
    scene->groups = g_array_new(FALSE, FALSE, sizeof(rt_group));
    scene->texts = g_string_chunk_new(4096);
    scene->scale = 1;
    return scene;
}

void rt_scene_free(rt_scene *scene)
{
    if (!scene)
        return;
    g_array_unref(scene->marks);
    g_array_unref(scene->points);
    g_array_unref(scene->groups);
    g_string_chunk_free(scene->texts);
    g_free(scene);
}

static const char *keep(rt_scene *scene, const char *text)
{
    return text ? g_string_chunk_insert(scene->texts, text) : NULL;
}

void rt_scene_describe(rt_scene *scene, const char *title, const char *description)
{
    scene->title = keep(scene, title);
    scene->description = keep(scene, description);
}

void rt_scene_begin(rt_scene *scene, rt_group group)
{
    rt_group kept = {keep(scene, group.id), keep(scene, group.classes), keep(scene, group.tooltip)};
    scene->open_group = g_array_append_val(scene->groups, kept)->len;
}

void rt_scene_end(rt_scene *scene)
{
    scene->open_group = 0;
}

void rt_scene_begin_part(rt_scene *scene, const char *classes)
{
    rt_group part = {.classes = keep(scene, classes)};
    scene->open_part = g_array_append_val(scene->groups, part)->len;
}

void rt_scene_end_part(rt_scene *scene)
{
    scene->open_part = 0;
}

static void add(rt_scene *scene, rt_mark mark)
{
    mark.part = scene->open_part;
    mark.group = scene->open_group;
    g_array_append_val(scene->marks, mark);
}

void rt_scene_box(rt_scene *scene, rt_rect rect, double radius, rt_pen pen)
{
    radius = MIN(radius, MIN(rect.width, rect.height) / 2);
    add(scene, (rt_mark){.shape = RT_BOX, .bounds = rect, .pen = pen, .radius = radius});
}

void rt_scene_ellipse(rt_scene *scene, rt_rect rect, rt_pen pen)
{
    add(scene, (rt_mark){.shape = RT_ELLIPSE, .bounds = rect, .pen = pen});
}

static rt_rect joined(rt_rect a, rt_rect b)
{
    double x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (rt_rect){x, y, MAX(rt_right(a), rt_right(b)) - x, MAX(rt_bottom(a), rt_bottom(b)) - y};
}

void rt_scene_path(rt_scene *scene, rt_shape shape, const rt_point *points, size_t count,
                   rt_pen pen)
{
    rt_rect bounds = {points[0].x, points[0].y, 0, 0};
    for (size_t i = 1; i < count; i++)
        bounds = joined(bounds, (rt_rect){points[i].x, points[i].y, 0, 0});
    add(scene, (rt_mark){.shape = shape,
                         .bounds = bounds,
                         .pen = pen,
                         .first = scene->points->len,
                         .count = (unsigned)count});
    g_array_append_vals(scene->points, points, (guint)count);
}

double rt_scene_text(rt_scene *scene, rt_point at, const char *text, rt_font font)
{
    font.size = MAX(font.size, RT_TEXT_SIZE);
    double width = rt_fonts_width(scene->fonts, font.face, text) * font.size / RT_TEXT_SIZE;
    rt_point anchor = {at.x, at.y + HALF_DIGIT * font.size};
    rt_rect bounds = {at.x - width * (int)font.align / 2, anchor.y - ASCENT * font.size, width,
                      (ASCENT + DESCENT) * font.size};
    if (text[strspn(text, " ")])
        add(scene, (rt_mark){.shape = RT_TEXT,
                             .bounds = bounds,
                             .font = font,
                             .text = keep(scene, text),
                             .anchor = anchor});
    return width;
}

static void move_marks(rt_scene *scene, size_t first_mark, size_t first_point, rt_point by)
{
    for (size_t i = first_mark; i < scene->marks->len; i++) {
        rt_mark *mark = &g_array_index(scene->marks, rt_mark, i);
        mark->bounds.x += by.x;
        mark->bounds.y += by.y;
        if (mark->shape == RT_TEXT)
            mark->anchor = (rt_point){mark->anchor.x + by.x, mark->anchor.y + by.y};
    }
    for (size_t i = first_point; i < scene->points->len; i++) {
        g_array_index(scene->points, rt_point, i).x += by.x;
        g_array_index(scene->points, rt_point, i).y += by.y;
    }
}

void rt_scene_place(rt_scene *scene, const rt_scene *part, rt_point offset, const char *prefix)
{
    unsigned marks = scene->marks->len, points = scene->points->len, groups = scene->groups->len;
    unsigned outer = scene->open_group;
    for (unsigned i = 1; i <= part->groups->len; i++) {
        rt_group group = *rt_scene_group(part, i);
        g_autofree char *id = group.id ? g_strconcat(prefix, group.id, NULL) : NULL;
        group.id = id;
        rt_scene_begin(scene, group);
    }
    for (size_t i = 0; i < part->marks->len; i++) {
        rt_mark mark = *rt_scene_mark(part, i);
        if (mark.shape == RT_TEXT)
            mark.text = keep(scene, mark.text);
        else
            mark.first += points;
        scene->open_group = mark.group ? mark.group + groups : 0;
        scene->open_part = mark.part ? mark.part + groups : 0;
        add(scene, mark);
    }
    scene->open_group = outer;
    scene->open_part = 0;
    g_array_append_vals(scene->points, part->points->data, part->points->len);
    move_marks(scene, marks, points, offset);
}

rt_rect rt_scene_bounds(const rt_scene *scene)
{
    rt_rect bounds = scene->marks->len > 0 ? rt_scene_mark(scene, 0)->bounds : (rt_rect){0};
    for (size_t i = 1; i < scene->marks->len; i++)
        bounds = joined(bounds, rt_scene_mark(scene, i)->bounds);
    return bounds;
}

size_t rt_scene_group_end(const rt_scene *scene, size_t first)
{
    size_t end = first;
    while (end < scene->marks->len &&
           rt_scene_mark(scene, end)->group == rt_scene_mark(scene, first)->group)
        end++;
    return end;
}

void rt_scene_crop(rt_scene *scene, double margin)
{
    rt_rect bounds = rt_scene_bounds(scene);
    move_marks(scene, 0, 0, (rt_point){margin - bounds.x, margin - bounds.y});
    scene->width = bounds.width + 2 * margin;
    scene->height = bounds.height + 2 * margin;
}

/* Pictures are whole points in size, so only whole points of the page count. */
rt_point rt_page_room(const rt_page *page)
{
    if (page->width == 0)
        return (rt_point){INFINITY, INFINITY};
    double scale = page->smallest_text / RT_TEXT_SIZE;
    return (rt_point){floor(page->width) / scale, floor(page->height) / scale};
}

bool rt_scene_fit(rt_scene *scene, const rt_page *page)
{
    if (page->width == 0)
        return true;
    rt_point room = rt_page_room(page);
    double growth = MIN(MIN(room.x / scene->width, room.y / scene->height), MOST_GROWTH);
    /* Rounding down to a half point gives text a size that LaTeX and people can name. */
    scene->scale = floor(2 * page->smallest_text * growth) / 2 / RT_TEXT_SIZE;
    return growth >= 1;
}
