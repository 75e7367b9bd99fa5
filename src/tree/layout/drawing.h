/* A drawing is a graph with a place for every box. It can be painted at any moment of the run,
 * and nothing moves from one moment to the next. */
#ifndef RT_TREE_LAYOUT_DRAWING_H
#define RT_TREE_LAYOUT_DRAWING_H

#include "scene/scene.h"
#include "tree/label/label.h"
#include "tree/layout/layered.h"

/* Beside a box of code, for its arrows to pass down. */
#define RT_ARROW_LANE 8.0

/* Between the words on an edge and the line that they interrupt. */
#define RT_CHOICE_GAP 2.0

typedef struct {
    rt_label label;
    rt_form form;
    unsigned full_levels; /* this many levels at the top have room for full labels */
    bool sideways;
    bool tight; /* the least gaps that still look right */
    bool without_diamonds, without_choices, without_tooltips;
    double longest, broadest; /* unless 0, a larger unique graph gets no drawing, and no error */
    double widest_legend;     /* unless 0 */
    rt_layered_layout place_in_layers; /* for a unique graph */
} rt_tree_style;

typedef enum {
    RT_NO_BADGES,
    RT_AT_CORNERS,
    RT_AT_ENDS,
    RT_STACKED,  /* numbers too long to share the top edge */
    RT_AT_LINES, /* each diamond beside its line of code */
} rt_badge_place;

typedef struct {
    rt_rect rect;
    double left, right, above, below;    /* how far its badges stick out */
    double pad_left, pad_right, pad_top; /* between its edge and its label */
    rt_label content;
    rt_form form;
    rt_badge_place badges;
    bool without_diamonds, has_changed_cells;
    double choice_width; /* of the words on its edge, or 0 */
} rt_box;

/* A place on a timeline: an action, a fold, or just room for a frame that has no action. */
typedef struct {
    const rt_node *node;
    const rt_node_action *action; /* or NULL */
    rt_count index;               /* of its event */
    double at;                    /* along the line of time */
} rt_time_slot;

typedef struct {
    const rt_graph *graph;
    rt_tree_style style;
    rt_fonts *fonts;
    rt_label_text *label; /* the one being measured or painted */
    rt_box *boxes;        /* by node */
    double *level_ends;   /* by level: where its boxes end, and edges may bend */
    double *level_starts; /* and where its badges begin */
    GArray *slots;        /* of a timeline */
    double pitch;         /* between its slots */
    GPtrArray *routes;    /* of a unique graph: for each edge, a curve and then its arrow's tip */
    GPtrArray *headings;  /* see rt_column_headings; or NULL */
    rt_rect extent;       /* of the boxes with their badges and headings */
} rt_drawing;

/* The graph and the fonts must outlast it. */
rt_drawing *rt_drawing_new(const rt_graph *graph, const rt_tree_style *style, rt_fonts *fonts,
                           rt_error *error);
void rt_drawing_free(rt_drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_drawing, rt_drawing_free)

/* Just the tree, at the graph's moment; see tree/figure.h for a title and a legend. */
void rt_drawing_paint(const rt_drawing *drawing, rt_scene *scene);

/* The stages, one a file. */
void rt_measure_box(const rt_drawing *drawing, const rt_node *node);
void rt_paint_box(const rt_drawing *drawing, const rt_node *node, rt_scene *scene);
void rt_place_levels(rt_drawing *drawing);
void rt_lay_out_tidy(rt_drawing *drawing);
void rt_lay_out_timeline(rt_drawing *drawing);
bool rt_lay_out_layered(rt_drawing *drawing, rt_error *error);
void rt_measure_choice(const rt_drawing *drawing, const rt_node *callee);
void rt_paint_edges(const rt_drawing *drawing, rt_scene *scene);
void rt_paint_timeline(const rt_drawing *drawing, rt_scene *scene);

/* By level, the piece that all its frames move; NULL for a level of folds and ghosts. There is no
 * array unless every frame has such a heading. The caller frees it. */
GPtrArray *rt_column_headings(const rt_graph *graph);
void rt_make_room_for_headings(rt_drawing *drawing);
void rt_paint_headings(const rt_drawing *drawing, rt_scene *scene);

/* The outline of a frame's box in a state. */
rt_pen rt_box_pen(rt_node_kind kind, rt_state state, rt_box_paint paint);

/* A node's outline, and its names in SVG. The caller frees those; only a frame has an id. */
rt_pen rt_node_pen(const rt_graph *graph, const rt_node *node);
char *rt_node_id(const rt_node *node);
char *rt_node_classes(const rt_node *node);

/* Makes `drawing->label` the node's, for the next two. */
void rt_load_label(const rt_drawing *drawing, const rt_node *node);

/* The y of a line of code in the loaded label; line 0 is the header. Else the box's middle. */
double rt_line_y(const rt_drawing *drawing, const rt_node *node, unsigned line);

static inline rt_box *rt_box_of(const rt_drawing *drawing, const rt_node *node)
{
    return &drawing->boxes[node->index];
}

#endif
