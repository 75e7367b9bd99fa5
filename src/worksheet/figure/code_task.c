/* With --no-code: ruled lines on which to write the function, which the key fills in. */
#include "worksheet/figure/worksheet.h"

#include "scene/blank.h"

#include <string.h>

#define ROW_HEIGHT (RT_BLANK_HEIGHT + 3)
#define PAD 4.0

enum { SPARE_LINES = 3 }; /* for a solution that is longer than the key's */

static void add_row(rt_scene *block, double width, double indent, const char *text)
{
    block->height += ROW_HEIGHT;
    rt_scene_text(block, (rt_point){indent, block->height - RT_LINE_HEIGHT / 2}, text,
                  (rt_font){RT_ANSWER_FONT.ink, RT_MONO, RT_LEFT, 0});
    rt_scene_line(block, (rt_point){0, block->height}, (rt_point){width, block->height},
                  (rt_pen){.stroke = RT_INK_FAINT, .width = 0.6});
}

/* A line that wraps takes as many rows on the sheet as on the key. */
static void add_line(const rt_paper *paper, rt_scene *block, const char *code, bool answered)
{
    size_t spaces = strspn(code, " ");
    double indent =
        MIN(PAD + (double)spaces * rt_fonts_width(paper->fonts, RT_MONO, "0"), paper->width / 2);
    g_auto(GStrv) pieces =
        rt_fonts_wrap(paper->fonts, RT_MONO, code + spaces, paper->width - indent);
    for (guint i = 0; i < MAX(g_strv_length(pieces), 1); i++)
        add_row(block, paper->width, indent, answered && pieces[i] ? pieces[i] : "");
}

/* The rows stay with their heading, as far as a page holds them. */
void rt_add_code_task(rt_paper *paper, const rt_exercise *exercise, unsigned number)
{
    const char *const *code = exercise->trace->run.code;
    const GArray *lines = exercise->lines;
    rt_scene *block = rt_section_new(paper, number, "The code", exercise->code_task);
    for (guint i = 0; i < lines->len + SPARE_LINES; i++) {
        add_line(paper, block, i < lines->len ? code[g_array_index(lines, unsigned, i) - 1] : "",
                 exercise->answered);
        if (block->height + SPARE_LINES * ROW_HEIGHT > paper->height) {
            rt_paper_add(paper, block, RT_SECTION_GAP);
            rt_scene_free(block);
            block = rt_scene_new(paper->fonts);
        }
    }
    if (block->height > 0)
        rt_paper_add(paper, block, RT_SECTION_GAP);
    rt_scene_free(block);
}
