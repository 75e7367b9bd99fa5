/* Source code as a shaded block. */
#include "scene/listing.h"

#include "trace/code.h"

#include <string.h>

#define PAD 5.0

enum { LONGEST_LINE = 400, HANG = 6 }; /* in letters */

static const rt_font mono = {RT_INK_TEXT, RT_MONO, RT_LEFT, 0};

static double width_of(const rt_listing *listing, const char *text)
{
    return rt_fonts_width(listing->lines->fonts, RT_MONO, text);
}

/* Where the code starts, after the numbers of its lines. */
static double gutter(const rt_listing *listing)
{
    return listing->numbered
               ? 3 * PAD + width_of(listing, rt_count_text(rt_highest_line(listing->run)).text)
               : PAD;
}

static const char *text_of(const rt_listing *listing, unsigned line)
{
    const char *text = listing->run->code[line - 1];
    return text + MIN(listing->margin, strspn(text, " "));
}

double rt_listing_width(const rt_listing *listing, unsigned line)
{
    return gutter(listing) + width_of(listing, text_of(listing, line)) + PAD + 1;
}

/* In a run of several files, each is named above its lines. */
static void name_file(rt_listing *listing, const char *file)
{
    rt_scene *scene = listing->lines;
    if (file == listing->file)
        return;
    listing->file = file;
    scene->height +=
        rt_scene_paragraph(scene, (rt_point){PAD, PAD + scene->height}, listing->width - 2 * PAD,
                           file, (rt_font){RT_INK_MUTED, RT_SANS, RT_LEFT, 0});
}

/* Indents by position, since not every reader of SVG keeps leading spaces. A long line goes on
 * below, further in: its end may be just where two programs differ. */
void rt_listing_add(rt_listing *listing, unsigned line)
{
    rt_scene *scene = listing->lines;
    const char *text = text_of(listing, line);
    size_t spaces = strspn(text, " ");
    if (!text[spaces]) {
        scene->height += RT_LINE_HEIGHT / 2;
        return;
    }
    rt_file_line own = rt_run_line(listing->run, line);
    name_file(listing, own.file);
    double letter = width_of(listing, "0"), x = gutter(listing), y = PAD + RT_LINE_HEIGHT / 2;
    if (line == listing->current)
        rt_scene_box(scene,
                     (rt_rect){PAD / 2, PAD + scene->height, listing->width - PAD, RT_LINE_HEIGHT},
                     2, (rt_pen){RT_INK_BAND, RT_INK_TEXT, 0.6, RT_SOLID});
    if (listing->numbered)
        rt_scene_text(scene, (rt_point){x - 2 * PAD, y + scene->height},
                      rt_count_text(own.number).text,
                      (rt_font){RT_INK_MUTED, RT_MONO, RT_RIGHT, 0});
    x += MIN((double)spaces * letter, listing->width / 2);

    g_autofree char *kept = rt_text_clipped(text + spaces, LONGEST_LINE);
    double room = listing->width - PAD - x,
           hang = width_of(listing, kept) > room ? HANG * letter : 0;
    g_auto(GStrv) pieces = rt_fonts_wrap(scene->fonts, RT_MONO, kept, room - hang);
    for (char **piece = pieces; *piece; piece++) {
        rt_scene_text(scene, (rt_point){x + (piece > pieces ? hang : 0), y + scene->height}, *piece,
                      mono);
        scene->height += RT_LINE_HEIGHT;
    }
}

rt_scene *rt_listing_block(const rt_listing *listing, double least_width)
{
    rt_scene *block = rt_scene_new(listing->lines->fonts);
    block->width =
        MAX(least_width, listing->current ? 0 : rt_right(rt_scene_bounds(listing->lines)) + PAD);
    block->height = listing->lines->height + 2 * PAD;
    rt_scene_box(block, (rt_rect){0, 0, block->width, block->height}, 3,
                 (rt_pen){.fill = RT_INK_SHADE});
    rt_scene_place(block, listing->lines, (rt_point){0, 0}, "");
    return block;
}
