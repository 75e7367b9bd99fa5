/* What stands round the trees of a comparison. A card is made of blocks, such as one function's
 * code, which follow one another like words on a line. */
#include "compare/figure/cards.h"

#include "compare/figure/plot.h"
#include "scene/clipped.h"
#include "scene/listing.h"
#include "story/story.h"
#include "tree/figure.h"
#include "tree/legend.h"

#define PAD 4.0
#define GAP 10.0
#define HALF_DIGIT 0.365 /* the height of half a digit, over the size of its text */
#define WIDEST_TEXT 460.0
#define NARROWEST_REMARK (4 * RT_TEXT_SIZE) /* less would show only an ellipsis */
#define PLOT ((rt_point){222, 136})

enum { SHORT_FUNCTION = 8 }; /* lines; it is shown whole or not at all */

typedef struct {
    rt_scene *scene;
    double width;
    rt_point next; /* where a block goes if it fits there */
} flow;

static const rt_font plain = {.ink = RT_INK_TEXT}, muted = {.ink = RT_INK_MUTED};

static void add_block(flow *f, rt_scene *block, const char *prefix)
{
    rt_scene_crop(block, 0);
    if (f->next.x > 0 && f->next.x + block->width > f->width)
        f->next = (rt_point){0, f->scene->height + PAD};
    rt_scene_place(f->scene, block, f->next, prefix);
    f->scene->height = MAX(f->scene->height, f->next.y + block->height);
    f->next.x += block->width + GAP;
}

/* "7 frames, 7 moves" */
static char *brief_totals(const rt_run *run)
{
    GString *text = g_string_new(NULL);
    rt_say_many(text, run->total.frames, "frame");
    if (!run->returns_are_actions)
        rt_say_many(g_string_append(text, ", "), run->total.actions, run->action_word);
    return g_string_free(text, FALSE);
}

/* A name, and a remark beside it. Returns the height. */
static double add_name(flow *f, const char *name, const char *remark, double size)
{
    const rt_font bold = {RT_INK_TEXT, RT_BOLD, RT_LEFT, size};
    double height = RT_LINE_HEIGHT * size / RT_TEXT_SIZE;
    rt_point at = {0, height / 2};
    at.x = GAP + rt_scene_clipped_text(f->scene, at, f->width * RT_TEXT_SIZE / size, name, bold);
    at.y += (size - RT_TEXT_SIZE) * HALF_DIGIT; /* onto the name's baseline */
    if (f->width - at.x > NARROWEST_REMARK)
        rt_scene_clipped_text(f->scene, at, f->width - at.x, remark, muted);
    return height;
}

/* Without the code, it is the heading that shows the first call; without the counts, the totals. */
static void add_heading(flow *f, const rt_side *side, rt_ink ink, const rt_card_style *style)
{
    g_autofree char *totals = brief_totals(&side->trace->run);
    bool named_by_call = strcmp(side->name, side->title) == 0;
    double y;
    rt_scene_begin(f->scene, (rt_group){.id = "heading"});
    if (style->code) {
        y = add_name(f, side->name, !style->counts || named_by_call ? totals : side->title,
                     RT_TEXT_SIZE);
    } else {
        y = add_name(f, side->name, named_by_call ? "" : side->title, RT_HEADING_SIZE);
        rt_scene_clipped_text(f->scene, (rt_point){0, y + RT_LINE_HEIGHT / 2}, f->width, totals,
                              plain);
        y += RT_LINE_HEIGHT;
    }
    y += 1;
    rt_scene_line(f->scene, (rt_point){0, y}, (rt_point){f->width, y},
                  (rt_pen){.stroke = ink, .width = 1.2});
    rt_scene_end(f->scene);
    f->scene->height = y + 1;
    f->next.y = f->scene->height + PAD;
}

static void add_function(flow *f, const rt_run *run, const rt_function *function, unsigned count)
{
    g_autoptr(rt_scene) lines = rt_scene_new(f->scene->fonts);
    g_autofree char *id = g_strdup_printf("code-%u", function->first_line);
    rt_listing listing = {run, lines, f->width,
                          .margin = strspn(run->code[function->first_line - 1], " ")};
    rt_scene_begin(lines, (rt_group){.id = id, .classes = "code"});
    for (unsigned i = 0; i < count; i++)
        rt_listing_add(&listing, function->first_line + i);
    g_autoptr(rt_scene) block = rt_listing_block(&listing, 0);
    add_block(f, block, "");
}

static void add_code(flow *f, const rt_run *run, unsigned most_lines)
{
    unsigned left_out = 0;
    for (unsigned i = 0; i < run->function_count; i++) {
        const rt_function *function = run->functions[i];
        unsigned lines = rt_function_lines(run, function),
                 shown = most_lines > 0 && lines <= SHORT_FUNCTION ? lines : MIN(lines, most_lines);
        if (shown > 0)
            add_function(f, run, function, shown);
        most_lines -= MIN(shown, most_lines);
        left_out += lines - shown;
    }
    if (left_out == 0)
        return;
    g_autoptr(GString) text = g_string_new("and ");
    g_autoptr(rt_scene) block = rt_scene_new(f->scene->fonts);
    rt_say_many(text, left_out, "more line");
    rt_scene_text(block, (rt_point){0, 0}, text->str, muted);
    add_block(f, block, "");
}

/* A number may be too long to stand beside its label; then it goes below. */
static void add_counts(flow *f, const GPtrArray *counts)
{
    rt_fonts *fonts = f->scene->fonts;
    g_autoptr(rt_scene) block = rt_scene_new(fonts);
    double labels = 0, y = 0;
    for (guint i = 0; i < counts->len; i += 2)
        labels = MAX(labels, rt_fonts_width(fonts, RT_SANS, counts->pdata[i]) + GAP);
    rt_scene_begin(block, (rt_group){.id = "counts"});
    for (guint i = 0; i < counts->len; i += 2) {
        const char *value = counts->pdata[i + 1];
        bool beside = labels + rt_fonts_width(fonts, RT_SANS, value) <= f->width;
        rt_scene_text(block, (rt_point){0, y}, counts->pdata[i], muted);
        y += beside ? 0 : RT_LINE_HEIGHT;
        rt_scene_text(block, (rt_point){beside ? labels : 0, y}, value, plain);
        y += RT_LINE_HEIGHT;
    }
    add_block(f, block, "");
}

rt_scene *rt_side_card(const rt_comparison *comparison, size_t side, const rt_card_style *style,
                       rt_fonts *fonts, double width)
{
    flow f = {.scene = rt_scene_new(fonts), .width = width};
    g_autoptr(GPtrArray) counts = rt_comparison_counts(comparison, side);
    add_heading(&f, &comparison->sides[side], rt_side_ink(side), style);
    if (style->code)
        add_code(&f, &comparison->sides[side].trace->run, style->most_lines);
    if (style->counts)
        add_counts(&f, counts);
    f.scene->width = width;
    f.scene->height += PAD;
    return f.scene;
}

static void add_findings(flow *f, const rt_comparison *comparison)
{
    g_autoptr(GPtrArray) findings = rt_comparison_findings(comparison);
    g_autoptr(rt_scene) block = rt_scene_new(f->scene->fonts);
    rt_point at = {0, 0};
    rt_scene_begin(block, (rt_group){.id = "findings"});
    for (guint i = 0; i < findings->len; i++)
        at.y += PAD + rt_scene_paragraph(block, at, MIN(f->width, WIDEST_TEXT), findings->pdata[i],
                                         plain);
    if (findings->len > 0)
        add_block(f, block, "");
}

static bool has_text(const rt_scene *scene, const char *text)
{
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        if (mark->shape == RT_TEXT && strcmp(mark->text, text) == 0)
            return true;
    }
    return false;
}

static bool has_all_texts(const rt_scene *scene, const rt_scene *other)
{
    for (size_t i = 0; i < other->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(other, i);
        if (mark->shape == RT_TEXT && !has_text(scene, mark->text))
            return false;
    }
    return true;
}

/* One legend if that explains both trees; else one each, under its subject's name. */
static void add_legends(flow *f, const rt_comparison *comparison, const rt_drawing *trees[RT_SIDES],
                        bool brief)
{
    g_autoptr(rt_scene) left = rt_legend(trees[0], brief), right = rt_legend(trees[1], brief);
    rt_scene *legends[] = {left, right};
    if (has_all_texts(left, right) || has_all_texts(right, left)) {
        add_block(f, legends[!has_all_texts(left, right)], "");
        return;
    }
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_scene_clipped_text(legends[side], (rt_point){0, -RT_LINE_HEIGHT / 2 - 1},
                              rt_scene_bounds(legends[side]).width, comparison->sides[side].name,
                              (rt_font){RT_INK_MUTED, RT_BOLD, RT_LEFT, 0});
        add_block(f, legends[side], rt_side_prefix(side));
    }
}

/* The words go beside the plot or, on a narrow page, below it. */
rt_scene *rt_footer_card(const rt_comparison *comparison, const rt_drawing *trees[RT_SIDES],
                         const rt_card_style *style, double width)
{
    rt_fonts *fonts = trees[0]->fonts;
    rt_scene *card = rt_scene_new(fonts);
    rt_point corner = {0, GAP};
    if (style->plot && comparison->growth.largest > 1) {
        rt_point size = {CLAMP(width, RT_LEAST_PLOT.x, PLOT.x), PLOT.y};
        g_autoptr(rt_scene) plot = rt_growth_scene(&comparison->growth, fonts, size);
        rt_scene_place(card, plot, corner, "");
        card->height = corner.y + size.y;
        corner = width >= 2 * size.x ? (rt_point){size.x + 2 * GAP, corner.y}
                                     : (rt_point){0, card->height + GAP};
    }
    g_autoptr(rt_scene) words = rt_scene_new(fonts);
    flow f = {.scene = words, .width = width - corner.x};
    if (style->findings)
        add_findings(&f, comparison);
    /* On a tight page, a program's legend is brief, and may stand beside the findings. */
    bool brief = !style->code && !comparison->sides[0].puzzle;
    if (!brief && words->height > 0)
        f.next = (rt_point){0, words->height + GAP};
    if (style->legend)
        add_legends(&f, comparison, trees, brief);
    rt_scene_place(card, words, corner, "");
    card->height = words->height > 0 ? MAX(card->height, corner.y + words->height) : card->height;
    card->width = width;
    return card;
}
