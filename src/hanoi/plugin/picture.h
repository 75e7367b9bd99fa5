/* A position of the puzzle, drawn. */
#ifndef RT_HANOI_PLUGIN_PICTURE_H
#define RT_HANOI_PLUGIN_PICTURE_H

#include "scene/scene.h"

typedef struct {
    rt_rect area;    /* of the pegs and their base; names go below it */
    bool named;      /* and RT_LINE_HEIGHT + 2 more is needed for them */
    unsigned lifted; /* a disk to leave out, or 0 */
    unsigned moved;  /* a disk to outline, or 0 */
} rt_pegs_style;

/* Disks carry their numbers when they are thick enough. */
void rt_draw_pegs(rt_scene *scene, const rt_pegs *pegs, const rt_puzzle *puzzle,
                  const rt_pegs_style *style);

/* Where a disk lies on a peg, with that many below it; and one disk at any place. */
rt_rect rt_disk_rect(rt_rect area, const rt_puzzle *puzzle, unsigned disk, unsigned peg,
                     unsigned below);
void rt_draw_disk(rt_scene *scene, rt_rect rect, unsigned disk, bool outlined);

#endif
