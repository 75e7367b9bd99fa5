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
static double draw_words(rt_scene *scene, const rt_animation *animation, size_t index)
{
    const rt_run_step *step = rt_step_at(animation->steps, index);
    g_autoptr(GString) note = g_string_new("Start");
    if (index > 0)
        g_string_printf(note, "Step %zu of %u", index, animation->steps->len - 1);
    if (step->aside)
        g_string_append_printf(note, "  ·  %s", step->aside);

    double indent = animation->code_width > 0 ? animation->code_width + BESIDE_CODE : 0;
    double width = animation->caption.width - indent;
    rt_point at = {animation->caption.x + indent, animation->caption.y + BELOW_BAR};
    rt_font font = {step->fault ? RT_INK_FAULT : RT_INK_TEXT, RT_SANS, RT_LEFT, SENTENCE_SIZE};
    at.y += rt_scene_paragraph(scene, at, width, step->sentence, font) + 1;
    at.y += rt_scene_paragraph(scene, at, width, note->str, (rt_font){.ink = RT_INK_MUTED});
    return at.y - 1 - animation->caption.y;
}

/* The numbers of the recorded functions' lines. */
static GArray *code_lines(const rt_run *run)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (unsigned i = 0; i < run->function_count; i++) {
        unsigned first = run->functions[i]->first_line;
        for (unsigned line = first; line < first + rt_function_lines(run, run->functions[i]);
             line++)
            g_array_append_val(lines, line);
    }
    return lines;
}

/* Returns the height of the caption down to its end. */
static double draw_code(rt_scene *scene, const rt_animation *animation, unsigned current)
{
    const rt_run *run = &animation->figure->graph->trace->run;
    g_autoptr(GArray) numbers = code_lines(run);
    g_autoptr(rt_scene) lines = rt_scene_new(scene->fonts);
    rt_listing listing = {run, lines, animation->code_width, .numbered = true, .current = current};
    for (guint i = 0; i < numbers->len; i++)
        rt_listing_add(&listing, g_array_index(numbers, unsigned, i));
    g_autoptr(rt_scene) block = rt_listing_block(&listing, animation->code_width);
    rt_scene_place(scene, block, (rt_point){animation->caption.x, animation->caption.y + BELOW_BAR},
                   "");
    return BELOW_BAR + block->height;
}

void rt_draw_caption(rt_scene *scene, const rt_animation *animation, size_t step)
{
    draw_progress(scene, animation->caption, (double)step / MAX(animation->steps->len - 1, 1));
    if (animation->code_width > 0)
        draw_code(scene, animation, rt_step_at(animation->steps, step)->line);
    draw_words(scene, animation, step);
}

double rt_caption_height(const rt_animation *animation)
{
    g_autoptr(rt_scene) scratch = rt_scene_new(animation->background->fonts);
    double tallest = animation->code_width > 0 ? draw_code(scratch, animation, 0) : 0;
    for (size_t i = 0; i < animation->steps->len; i++) {
        double height = draw_words(scratch, animation, i);
        tallest = MAX(tallest, height);
    }
    return tallest;
}

/* 0 if there is no code, or too much. */
static double width_of_code(const rt_run *run, rt_fonts *fonts)
{
    g_autoptr(GArray) numbers = code_lines(run);
    if (numbers->len > MOST_CODE_LINES)
        return 0;
    g_autoptr(rt_scene) lines = rt_scene_new(fonts);
    const rt_listing listing = {run, lines, .numbered = true};
    double width = 0;
    for (guint i = 0; i < numbers->len; i++)
        width = MAX(width, rt_listing_width(&listing, g_array_index(numbers, unsigned, i)));
    return width;
}

void rt_animation_add_code(rt_animation *animation, rt_point room)
{
    rt_animation with_code = *animation;
    with_code.code_width =
        width_of_code(&animation->figure->graph->trace->run, animation->background->fonts);
    if (with_code.code_width + BESIDE_CODE + NARROWEST_WORDS > animation->caption.width)
        return;
    double height = animation->caption.y + rt_caption_height(&with_code) + RT_ANIMATION_MARGIN;
    if (height > room.y)
        return;
    animation->code_width = with_code.code_width;
    animation->background->height = height;
}
