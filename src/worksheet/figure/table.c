/* A worksheet's table, cut into parts that stand side by side. */
#include "worksheet/figure/worksheet.h"

#include "scene/blank.h"
#include "scene/clipped.h"

#define ROW_HEIGHT (RT_BLANK_HEIGHT + 1)
#define HEAD_HEIGHT 15.0
#define PART_GAP 12.0
#define PAD 3.0
#define NARROW_COLUMN 50.0 /* is never made narrower */
#define MOST_STRETCH 1.7   /* of a part, to fill the width of the page */

enum { FEWEST_ROWS = 3 }; /* in a part */

typedef struct {
    const rt_exercise_table *table;
    double widths[RT_MOST_COLUMNS], width; /* of a part */
    size_t rows, parts;
} layout;

/* All columns grow alike, but only the wide ones shrink. */
static void resize(layout *l, double width)
{
    double kept = width < l->width ? NARROW_COLUMN : 0, elastic = 0;
    for (size_t i = 0; i < l->table->columns; i++)
        elastic += MAX(l->widths[i] - kept, 0);
    for (size_t i = 0; i < l->table->columns; i++)
        l->widths[i] += (width - l->width) * MAX(l->widths[i] - kept, 0) / elastic;
    l->width = width;
}

static layout measure(const rt_paper *paper, const rt_exercise_table *table)
{
    layout l = {.table = table, .rows = table->cells->len / table->columns};
    for (size_t i = 0; i < table->columns; i++) {
        l.widths[i] = MAX(rt_fonts_width(paper->fonts, RT_SANS, table->names[i]) + 2 * PAD,
                          rt_blank_width(paper->fonts, table->rooms[i]) + 2 * PAD);
        l.width += l.widths[i];
    }
    size_t fitting = (size_t)((paper->width + PART_GAP) / (l.width + PART_GAP));
    l.parts = MAX(1, MIN(fitting, l.rows / FEWEST_ROWS));
    double part_width = (paper->width + PART_GAP) / (double)l.parts - PART_GAP;
    resize(&l, MIN(part_width, MOST_STRETCH * l.width));
    return l;
}

static void draw_cell(rt_scene *block, rt_rect rect, const rt_exercise_cell *cell)
{
    rt_pen pen = rt_blank_pen(RT_INK_LINE, cell->text);
    pen.width = 0.6;
    if (!cell->blank)
        pen.fill = RT_INK_SHADE;
    rt_scene_box(block, rect, 0, pen);
    rt_scene_clipped_text(block, rt_middle(rect), rect.width - 2, cell->text,
                          cell->blank ? RT_ANSWER_FONT
                                      : (rt_font){RT_INK_TEXT, RT_SANS, RT_CENTRE, 0});
}

static void draw_names(rt_scene *block, const layout *l, double x)
{
    for (size_t column = 0; column < l->table->columns; column++) {
        rt_point centre = {x + l->widths[column] / 2, block->height + RT_LINE_HEIGHT / 2};
        rt_scene_clipped_text(block, centre, l->widths[column], l->table->names[column],
                              (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
        x += l->widths[column];
    }
}

static void draw_part(rt_scene *block, const layout *l, double x, size_t first, size_t count)
{
    const rt_exercise_cell *cell =
        &g_array_index(l->table->cells, rt_exercise_cell, first * l->table->columns);
    draw_names(block, l, x);
    for (size_t row = 0; row < count; row++) {
        rt_rect rect = {x, block->height + HEAD_HEIGHT + (double)row * ROW_HEIGHT, 0, ROW_HEIGHT};
        for (size_t column = 0; column < l->table->columns; column++) {
            rect = (rt_rect){rt_right(rect), rect.y, l->widths[column], rect.height};
            draw_cell(block, rect, cell++);
        }
    }
}

/* Draws the rows from `first` on that fit a page, and returns the next. */
static size_t draw_rows(rt_scene *block, const layout *l, size_t first, double page_height)
{
    size_t fitting = (size_t)MAX((page_height - block->height - HEAD_HEIGHT) / ROW_HEIGHT, 1);
    size_t length = MIN(fitting, (l->rows - first + l->parts - 1) / l->parts);
    for (size_t part = 0; part < l->parts && first < l->rows; part++) {
        size_t count = MIN(length, l->rows - first);
        draw_part(block, l, (double)part * (l->width + PART_GAP), first, count);
        first += count;
    }
    block->height += HEAD_HEIGHT + (double)length * ROW_HEIGHT;
    return first;
}

void rt_add_table(rt_paper *paper, const rt_exercise *exercise, unsigned number)
{
    const rt_exercise_table *table = &exercise->table;
    layout l = measure(paper, table);
    for (size_t next = 0; next < l.rows;) {
        g_autoptr(rt_scene) block = next == 0
                                        ? rt_section_new(paper, number, table->heading, table->task)
                                        : rt_scene_new(paper->fonts);
        next = draw_rows(block, &l, next, paper->height);
        rt_paper_add(paper, block, RT_SECTION_GAP);
    }
}
