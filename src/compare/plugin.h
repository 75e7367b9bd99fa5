/* What a comparison asks of a puzzle. */
#ifndef RT_COMPARE_PLUGIN_H
#define RT_COMPARE_PLUGIN_H

#include "scene/scene.h"
#include "trace/trace.h"

enum { RT_SIDES = 2, RT_MOST_PIECES = 64 };

/* A picture of all the positions of a puzzle, and the way of two runs through it. */
typedef struct {
    rt_scene *scene;
    GArray *paths[RT_SIDES]; /* of rt_point: the start, and the position after each move */
    double path_width;
} rt_position_map;

typedef struct rt_comparison_plugin {
    const char *piece_word, *pieces_word; /* "disk", "disks" */

    /* From 1 to RT_MOST_PIECES; 0 if the move does not say. */
    unsigned (*piece_moved)(const rt_action *move);

    /* For how many pieces the frame solves the puzzle; 0 if it does something else. */
    unsigned (*pieces_solved)(const rt_frame *frame);

    /* The strict rule allows only some of the puzzle's moves. `say_strict_rule` appends why it
     * forbids the others: "A and C are not neighbours". */
    bool (*is_strict)(const rt_run *run);
    bool (*breaks_strict_rule)(const rt_action *move);
    void (*say_strict_rule)(GString *text, const rt_run *run);

    /* False if no one picture serves both runs. Else the caller frees its scene and its paths. */
    bool (*map_positions)(const rt_trace *const traces[RT_SIDES], rt_fonts *fonts, rt_point room,
                          rt_position_map *map);
} rt_comparison_plugin;

/* NULL for a run without a puzzle. */
static inline const rt_comparison_plugin *rt_comparison_plugin_of(const rt_trace *trace)
{
    return trace->plugin ? trace->plugin->comparison : NULL;
}

/* NULL unless both runs are of one puzzle. */
static inline const rt_comparison_plugin *rt_shared_plugin(const rt_trace *left,
                                                           const rt_trace *right)
{
    return left->plugin == right->plugin ? rt_comparison_plugin_of(left) : NULL;
}

#endif
