/* A scene is a finished picture: shapes and text at their places, in the order of painting.
 * Every picture format draws the same scene. */
#ifndef RT_SCENE_SCENE_H
#define RT_SCENE_SCENE_H

#include "base/geometry.h"
#include "scene/fonts.h"
#include "scene/theme.h"

typedef enum { RT_SOLID, RT_DASHED, RT_DOTTED } rt_dash;

/* The length of a dash, and of the gap after it. */
static inline rt_point rt_dash_pattern(rt_dash dash)
{
    return dash == RT_DASHED ? (rt_point){4, 2.2} : (rt_point){1.2, 2.2};
}

typedef struct {
    rt_ink fill, stroke; /* either may be RT_INK_NONE */
    double width;
    rt_dash dash;
} rt_pen;

typedef enum { RT_LEFT, RT_CENTRE, RT_RIGHT } rt_align;

typedef struct {
    rt_ink ink;
    rt_face face;
    rt_align align;
    double size; /* 0 means RT_TEXT_SIZE, which is also the least */
} rt_font;

typedef enum { RT_BOX, RT_ELLIPSE, RT_POLYGON, RT_LINES, RT_CURVE, RT_TEXT } rt_shape;

typedef struct {
    rt_shape shape;
    unsigned group; /* from 1, or 0 for none */
    unsigned part;  /* likewise: a group within that */
    rt_rect bounds;
    union {
        struct {
            rt_pen pen;
            double radius;         /* of a box's corners */
            unsigned first, count; /* of its points; a curve has 1, then 3 for each cubic piece */
        };
        struct {
            rt_font font;
            const char *text;
            rt_point anchor; /* on the baseline */
        };
    };
} rt_mark;

/* Marks that users can style or reveal together. Any of these may be NULL. */
typedef struct {
    const char *id, *classes, *tooltip;
} rt_group;

typedef struct rt_scene {
    rt_fonts *fonts; /* not owned */
    GArray *marks, *points, *groups;
    GStringChunk *texts;
    unsigned open_group, open_part;
    double width, height;            /* see rt_scene_crop */
    double scale;                    /* points a unit */
    const char *title, *description; /* for screen readers; or NULL */
} rt_scene;

rt_scene *rt_scene_new(rt_fonts *fonts);
void rt_scene_free(rt_scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_scene, rt_scene_free)

/* All strings are copied. Beginning a group ends the last. */
void rt_scene_describe(rt_scene *scene, const char *title, const char *description);
void rt_scene_begin(rt_scene *scene, rt_group group);
void rt_scene_end(rt_scene *scene);

/* A part of a group, such as a cell of a box, has only classes. */
void rt_scene_begin_part(rt_scene *scene, const char *classes);
void rt_scene_end_part(rt_scene *scene);

void rt_scene_box(rt_scene *scene, rt_rect rect, double radius, rt_pen pen);
void rt_scene_ellipse(rt_scene *scene, rt_rect rect, rt_pen pen);
void rt_scene_path(rt_scene *scene, rt_shape shape, const rt_point *points, size_t count,
                   rt_pen pen);
void rt_scene_line(rt_scene *scene, rt_point from, rt_point to, rt_pen pen);

/* Straight stretches from point to point, with the corners rounded. */
void rt_scene_route(rt_scene *scene, const rt_point *points, size_t count, double radius,
                    rt_pen pen);
void rt_scene_arrowhead(rt_scene *scene, rt_point from, rt_point tip, rt_ink ink);

/* One line, with the middle of its digits at `at.y`. Returns its width. */
double rt_scene_text(rt_scene *scene, rt_point at, const char *text, rt_font font);

/* Text wrapped to a width, from a top left corner. Returns its height. */
double rt_scene_paragraph(rt_scene *scene, rt_point at, double width, const char *text,
                          rt_font font);

/* Copies another scene in, moved by `offset`, with `prefix` before its ids. */
void rt_scene_place(rt_scene *scene, const rt_scene *part, rt_point offset, const char *prefix);

rt_rect rt_scene_bounds(const rt_scene *scene);

/* The index just past the run of marks that share the group of mark `first`. */
size_t rt_scene_group_end(const rt_scene *scene, size_t first);

/* Moves the marks so that they have this margin all round, and sets the scene's size. */
void rt_scene_crop(rt_scene *scene, double margin);

/* The room that a page gives a scene at its smallest text; boundless without --page. */
rt_point rt_page_room(const rt_page *page);

/* Sets the scale at which a cropped scene fills the page, or returns false if its text would
 * be too small. Without --page the scale stays 1. */
bool rt_scene_fit(rt_scene *scene, const rt_page *page);

static inline const rt_mark *rt_scene_mark(const rt_scene *scene, size_t index)
{
    return &g_array_index(scene->marks, rt_mark, index);
}

static inline const rt_point *rt_mark_points(const rt_scene *scene, const rt_mark *mark)
{
    return &g_array_index(scene->points, rt_point, mark->first);
}

static inline const rt_group *rt_scene_group(const rt_scene *scene, unsigned group)
{
    return &g_array_index(scene->groups, rt_group, group - 1);
}

/* A rounded box as a closed curve. */
enum { RT_OUTLINE_POINTS = 25 };
void rt_box_outline(rt_rect rect, double radius, rt_point outline[RT_OUTLINE_POINTS]);

#endif
