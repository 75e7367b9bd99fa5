/* What stands under an animation's tree: how far it has come, the code, and the step in words. */
#include "animate/layout.h"

#include "scene/listing.h"
#include "trace/code.h"

#define BAR_HEIGHT 2.0
#define BELOW_BAR 6.0
#define GAP 6.0
#define SENTENCE_SIZE 11.5
#define BESIDE_CODE 12.0
#define NARROWEST_WORDS 190.0

enum { MOST_CODE_LINES = 12 };

static const rt_font muted = {.ink = RT_INK_MUTED};

/* A bar, and the step's number at its end. */
static void draw_progress(rt_scene *scene, rt_rect place, size_t step, size_t last)
{
    g_autofree char *count = g_strdup_printf("Step %zu of %zu", step, last),
                    *widest = g_strdup_printf("Step %zu of %zu", last, last);
    rt_scene_text(scene, (rt_point){rt_right(place), place.y - 1}, step > 0 ? count : "Start",
                  (rt_font){RT_INK_MUTED, RT_SANS, RT_RIGHT, 0});
    rt_rect bar = {place.x, place.y,
                   place.width - GAP - rt_fonts_width(scene->fonts, RT_SANS, widest), BAR_HEIGHT};
    rt_scene_box(scene, bar, 0, (rt_pen){.fill = RT_INK_SHADE});
    bar.width *= (double)step / (double)MAX(last, 1);
    if (step > 0)
        rt_scene_box(scene, bar, 0, (rt_pen){.fill = RT_INK_ORDER});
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

static bool holds(const GArray *lines, unsigned line)
{
    for (guint i = 0; i < lines->len; i++)
        if (g_array_index(lines, unsigned, i) == line)
            return true;
    return false;
}

static void add_line(GArray *lines, const rt_run *run, unsigned line)
{
    if (line > 0 && line <= run->code_lines && !holds(lines, line))
        g_array_append_val(lines, line);
}

/* The lines that a step's sentence names. That of an action is the user's text, and names none. */
static GArray *lines_spoken_of(const rt_run *run, const rt_run_step *step)
{
    static const char word[] = "line ";
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(unsigned));
    if (step->kind == RT_STEP_ACTION)
        add_line(lines, run, step->line);
    else
        for (const char *at = step->sentence; (at = strstr(at, word)); at++)
            add_line(lines, run, rt_read_line(run, at + strlen(word)));
    return lines;
}

/* Those of the step's lines that no listing beside it shows. The caller frees the scene. */
static rt_scene *quote_lines(const rt_animation *animation, const rt_run_step *step, double width)
{
    const rt_run *run = &animation->figure->graph->trace->run;
    g_autoptr(GArray) spoken = lines_spoken_of(run, step), listed = code_lines(run);
    rt_scene *lines = rt_scene_new(animation->background->fonts);
    rt_listing listing = {run, lines, .numbered = true, .margin = SIZE_MAX};
    for (guint i = 0; i < spoken->len; i++) {
        listing.current = g_array_index(spoken, unsigned, i);
        listing.width = MIN(rt_listing_width(&listing, listing.current), width);
        if (animation->code_width == 0 || !holds(listed, listing.current))
            rt_listing_add(&listing, listing.current);
    }
    rt_scene_crop(lines, 0);
    return lines;
}

/* The sentence; under it the lines that it quotes, and the aside, side by side if they fit.
 * Returns the height of the caption down to their end. */
static double draw_words(rt_scene *scene, const rt_animation *animation, size_t index)
{
    const rt_run_step *step = rt_step_at(animation->steps, index);
    double indent = animation->code_width > 0 ? animation->code_width + BESIDE_CODE : 0;
    double width = animation->caption.width - indent;
    rt_point at = {animation->caption.x + indent, animation->caption.y + BELOW_BAR};
    rt_font font = {step->fault ? RT_INK_FAULT : RT_INK_TEXT, RT_SANS, RT_LEFT, SENTENCE_SIZE};
    at.y += rt_scene_paragraph(scene, at, width, step->sentence, font) + 1;

    g_autoptr(rt_scene) quote = quote_lines(animation, step, width);
    rt_scene_place(scene, quote, at, "");
    double bottom = at.y + quote->height;
    if (step->aside) {
        double taken = quote->width > 0 ? quote->width + GAP : 0;
        bool beside = taken + rt_fonts_width(scene->fonts, RT_SANS, step->aside) <= width;
        at = beside ? (rt_point){at.x + taken, at.y} : (rt_point){at.x, bottom};
        at.y += rt_scene_paragraph(scene, at, width, step->aside, muted);
    }
    return MAX(bottom, at.y) - animation->caption.y;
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

/* The last line that the sentence names, or else the one at which the run stands. */
static unsigned line_to_mark(const rt_animation *animation, const rt_run_step *step)
{
    g_autoptr(GArray) spoken = lines_spoken_of(&animation->figure->graph->trace->run, step);
    return spoken->len > 0 && !step->fault ? g_array_index(spoken, unsigned, spoken->len - 1)
                                           : step->line;
}

void rt_draw_caption(rt_scene *scene, const rt_animation *animation, size_t step)
{
    draw_progress(scene, animation->caption, step, animation->steps->len - 1);
    if (animation->code_width > 0)
        draw_code(scene, animation, line_to_mark(animation, rt_step_at(animation->steps, step)));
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
