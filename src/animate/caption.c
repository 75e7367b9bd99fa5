/* What stands under an animation's tree: how far it has come, the code, and the step in words. */
#include "animate/layout.h"

#include "scene/listing.h"

#define BAR_HEIGHT 2.0
#define BELOW_BAR 6.0
#define SENTENCE_SIZE 11.5
#define BESIDE_CODE 12.0
#define NARROWEST_WORDS 190.0

enum { MOST_CODE_LINES = 12 };

static void draw_progress(rt_scene *scene, rt_rect place, double done)
{
    rt_rect bar = {place.x, place.y, place.width, BAR_HEIGHT};
    rt_scene_box(scene, bar, 0, (rt_pen){.fill = RT_INK_SHADE});
    bar.width *= done;
    if (done > 0)
        rt_scene_box(scene, bar, 0, (rt_pen){.fill = RT_INK_ORDER});
}

/* Returns the height of the caption down to their end. */
static double draw_words(rt_scene *scene, const rt_stage *stage, size_t index)
{
    const rt_run_step *step = rt_step_at(stage->steps, index);
    g_autoptr(GString) note = g_string_new("Start");
    if (index > 0)
        g_string_printf(note, "Step %zu of %u", index, stage->steps->len - 1);
    if (step->aside)
        g_string_append_printf(note, "  ·  %s", step->aside);

    double indent = stage->code_width > 0 ? stage->code_width + BESIDE_CODE : 0;
    double width = stage->caption.width - indent;
    rt_point at = {stage->caption.x + indent, stage->caption.y + BELOW_BAR};
    rt_font font = {step->fault ? RT_INK_FAULT : RT_INK_TEXT, RT_SANS, RT_LEFT, SENTENCE_SIZE};
    at.y += rt_scene_paragraph(scene, at, width, step->sentence, font) + 1;
    at.y += rt_scene_paragraph(scene, at, width, note->str, (rt_font){.ink = RT_INK_MUTED});
    return at.y - 1 - stage->caption.y;
}

/* Likewise. */
static double draw_code(rt_scene *scene, const rt_stage *stage, unsigned current)
{
    const rt_run *run = &stage->figure->graph->trace->run;
    g_autoptr(rt_scene) lines = rt_scene_new(scene->fonts);
    const rt_listing listing = {run, lines, stage->code_width, .numbered = true,
                                .current = current};
    for (unsigned i = 0; i < run->function_count; i++)
        for (unsigned j = 0; j < rt_function_lines(run, run->functions[i]); j++)
            rt_listing_add(&listing, run->functions[i]->first_line + j);
    g_autoptr(rt_scene) block = rt_listing_block(&listing, stage->code_width);
    rt_scene_place(scene, block, (rt_point){stage->caption.x, stage->caption.y + BELOW_BAR}, "");
    return BELOW_BAR + block->height;
}

void rt_draw_caption(rt_scene *scene, const rt_stage *stage, size_t step)
{
    draw_progress(scene, stage->caption, (double)step / MAX(stage->steps->len - 1, 1));
    if (stage->code_width > 0)
        draw_code(scene, stage, rt_step_at(stage->steps, step)->line);
    draw_words(scene, stage, step);
}

double rt_caption_height(const rt_stage *stage)
{
    g_autoptr(rt_scene) scratch = rt_scene_new(stage->backdrop->fonts);
    double tallest = stage->code_width > 0 ? draw_code(scratch, stage, 0) : 0;
    for (size_t i = 0; i < stage->steps->len; i++) {
        double height = draw_words(scratch, stage, i);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* 0 if there is no code, or too much. */
static double width_of_code(const rt_run *run, rt_fonts *fonts)
{
    g_autoptr(rt_scene) lines = rt_scene_new(fonts);
    const rt_listing listing = {run, lines, .numbered = true};
    double width = 0;
    unsigned count = 0;
    for (unsigned i = 0; i < run->function_count; i++) {
        for (unsigned j = 0; j < rt_function_lines(run, run->functions[i]); j++) {
            if (++count > MOST_CODE_LINES)
                return 0;
            width = MAX(width, rt_listing_width(&listing, run->functions[i]->first_line + j));
        }
    }
    return width;
}

void rt_stage_add_code(rt_stage *stage, rt_point room)
{
    rt_stage with = *stage;
    with.code_width = width_of_code(&stage->figure->graph->trace->run, stage->backdrop->fonts);
    if (with.code_width + BESIDE_CODE + NARROWEST_WORDS > stage->caption.width)
        return;
    double height = stage->caption.y + rt_caption_height(&with) + RT_STAGE_MARGIN;
    if (height > room.y)
        return;
    stage->code_width = with.code_width;
    stage->backdrop->height = height;
}
