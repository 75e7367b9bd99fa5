/* A worksheet's questions, each with its blanks beside it or below it. */
#include "worksheet/figure/worksheet.h"

#include "scene/blank.h"
#include "scene/clipped.h"

#define INDENT 16.0
#define LABEL_GAP 4.0
#define FIELD_GAP 10.0
#define LEAST_FIELD 30.0
#define LONGEST_LABEL 120.0
#define ROW_GAP 4.0
#define ROW (RT_BLANK_HEIGHT + ROW_GAP)

static const rt_font plain = {.ink = RT_INK_TEXT};

/* The fields from the origin on, in rows of at most that width. */
static rt_scene *fields_of(const rt_question *question, rt_fonts *fonts, double width)
{
    rt_scene *scene = rt_scene_new(fonts);
    rt_point at = {0, 0};
    for (guint i = 0; i < question->fields->len; i++) {
        const rt_field *f = rt_question_field(question, i);
        double label =
            f->label ? MIN(rt_fonts_width(fonts, RT_SANS, f->label), LONGEST_LABEL) + LABEL_GAP : 0;
        double blank = MIN(MAX(rt_blank_width(fonts, f->room), LEAST_FIELD), width - label);
        if (at.x > 0 && at.x + label + blank > width)
            at = (rt_point){0, at.y + ROW};
        if (f->label)
            rt_scene_clipped_text(scene, (rt_point){at.x, at.y + RT_BLANK_HEIGHT / 2},
                                  LONGEST_LABEL, f->label, (rt_font){.ink = RT_INK_MUTED});
        rt_draw_blank(scene, (rt_rect){at.x + label, at.y, blank, RT_BLANK_HEIGHT}, f->answer);
        scene->width = MAX(scene->width, at.x + label + blank);
        at.x += label + blank + FIELD_GAP;
    }
    scene->height = at.y + RT_BLANK_HEIGHT;
    return scene;
}

static void draw_question(rt_scene *block, const rt_question *question, guint index, double width)
{
    g_autoptr(rt_scene) fields = fields_of(question, block->fonts, width - INDENT);
    bool beside = fields->width < width / 2;
    double y = block->height + (RT_BLANK_HEIGHT - RT_LINE_HEIGHT) / 2;
    const char letter[] = {(char)('a' + index), '.', '\0'};
    rt_scene_text(block, (rt_point){0, y + RT_LINE_HEIGHT / 2}, letter, plain);
    y += rt_scene_paragraph(block, (rt_point){INDENT, y},
                            width - INDENT - (beside ? fields->width + FIELD_GAP : 0),
                            question->text->str, plain);
    rt_point at = {width - fields->width, beside ? block->height : y + 3};
    rt_scene_place(block, fields, at, "");
    block->height = MAX(y, at.y + fields->height);
}

void rt_add_questions(rt_paper *paper, const rt_exercise *exercise, unsigned number)
{
    g_autoptr(rt_scene) block = rt_section_new(paper, number, "Questions", "");
    for (guint i = 0; i < exercise->questions->len; i++) {
        block->height += i > 0 ? ROW_GAP : 0;
        draw_question(block, exercise->questions->pdata[i], i, paper->width);
    }
    rt_paper_add(paper, block, RT_SECTION_GAP);
}
