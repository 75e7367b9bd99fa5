/* A position of the puzzle, drawn. */
#include "hanoi/plugin/picture.h"

#include "hanoi/plugin/plugin.h"

#define NUMBERED_DISK 11.0 /* the least thickness that holds a number */
#define BARE_ROD 0.6       /* above a full tower, in disks */

/* As shares of the room for one peg, and of the largest disk's width. */
#define LARGEST_DISK 0.92
#define SMALLEST_DISK 0.36
#define THICKEST_DISK 0.42

static double base_thickness(rt_rect area)
{
    return CLAMP(area.height / 22, 1, 4);
}

static double peg_x(rt_rect area, unsigned peg)
{
    return area.x + area.width * (2 * peg + 1) / (2 * RT_PEG_COUNT);
}

rt_rect rt_disk_rect(rt_rect area, const rt_puzzle *puzzle, unsigned disk, unsigned peg,
                     unsigned below)
{
    double floor = rt_bottom(area) - base_thickness(area),
           widest = LARGEST_DISK * area.width / RT_PEG_COUNT;
    double thickness = MIN((floor - area.y) / (puzzle->disks + BARE_ROD), THICKEST_DISK * widest);
    double width =
        widest * (SMALLEST_DISK + (1 - SMALLEST_DISK) * (disk - 1) / MAX(puzzle->disks - 1, 2));
    return (rt_rect){peg_x(area, peg) - width / 2, floor - (below + 1) * thickness, width,
                     thickness};
}

void rt_draw_disk(rt_scene *scene, rt_rect rect, unsigned disk, bool outlined)
{
    bool numbered = rect.height >= NUMBERED_DISK && rect.width >= (disk < 10 ? 11 : 17);
    rt_ink colour = rt_nth_ink(RT_INK_DISK, disk - 1);
    rt_pen pen = {numbered ? rt_nth_ink(RT_INK_GLOW, disk - 1) : colour,
                  outlined   ? RT_INK_TEXT
                  : numbered ? colour
                             : RT_INK_NONE,
                  numbered ? 1.1 : 0.7, RT_SOLID};
    double gap = numbered ? 1.1 : MIN(0.5, rect.height / 7);
    rt_rect body = {rect.x, rect.y + gap / 2, rect.width, rect.height - gap};
    rt_scene_box(scene, body, rect.height < 2 ? 0 : MIN(body.height / 2.2, 6), pen);
    if (numbered)
        rt_scene_text(scene, rt_middle(rect), rt_count_text(disk).text,
                      (rt_font){RT_INK_TEXT, RT_SANS, RT_CENTRE, 0});
}

void rt_draw_pegs(rt_scene *scene, const rt_pegs *pegs, const rt_puzzle *puzzle,
                  const rt_pegs_style *style)
{
    rt_rect area = style->area;
    double base = base_thickness(area), rod = 0.7 * base;
    rt_pen wood = {.fill = RT_INK_LINE};
    rt_scene_box(scene, (rt_rect){area.x, rt_bottom(area) - base, area.width, base}, 0, wood);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        rt_scene_box(scene, (rt_rect){peg_x(area, peg) - rod / 2, area.y, rod, area.height}, 0,
                     wood);
        for (unsigned below = 0; below < pegs->height[peg]; below++) {
            unsigned disk = pegs->disks[peg][below];
            if (disk != style->lifted)
                rt_draw_disk(scene, rt_disk_rect(area, puzzle, disk, peg, below), disk,
                             disk == style->moved);
        }
        if (style->named)
            rt_scene_text(scene,
                          (rt_point){peg_x(area, peg), rt_bottom(area) + 2 + RT_LINE_HEIGHT / 2},
                          puzzle->names[peg], (rt_font){RT_INK_TEXT, RT_SANS, RT_CENTRE, 0});
    }
}

void rt_draw_position(rt_scene *scene, const rt_run *run, const rt_position *position,
                      const rt_picture_style *style)
{
    rt_draw_pegs(scene, &position->pegs, run->puzzle,
                 &(rt_pegs_style){style->area, style->named,
                                  .moved = style->last ? style->last->move.disk : 0});
}

/* It suits a picture with names and, up to six disks, numbers. */
rt_rect rt_pegs_natural_area(const rt_run *run, rt_fonts *fonts)
{
    const rt_puzzle *puzzle = run->puzzle;
    double spacing = puzzle->disks <= 4 ? 38 : 44;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        spacing = MAX(spacing, rt_fonts_width(fonts, RT_SANS, puzzle->names[peg]) + 6);
    double tower =
        puzzle->disks <= 6 ? (MAX(puzzle->disks, 1) + BARE_ROD) * (NUMBERED_DISK + 0.1) : 60;
    return (rt_rect){0, 0, RT_PEG_COUNT * spacing, tower * 22 / 21};
}
