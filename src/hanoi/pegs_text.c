/* A position in characters: on one line, or drawn. */
#include <rectree/pegs.h>

#include "base/count.h"

#include <glib.h>

/* Wider disks would not fit three pegs in 80 columns, so larger towers are drawn to scale. */
enum { WIDEST_HALF = 10 };

static void append_disk(GString *text, unsigned disk)
{
    if (disk >= 10)
        g_string_append_c(text, (char)('0' + disk / 10));
    g_string_append_c(text, (char)('0' + disk % 10));
}

char *rt_pegs_text(const rt_pegs *pegs, const rt_puzzle *puzzle)
{
    GString *text = g_string_sized_new(64);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_string_append(text, peg > 0 ? "  " : "");
        g_string_append(g_string_append(text, puzzle->names[peg]), " [");
        for (unsigned i = 0; i < pegs->height[peg]; i++) {
            if (i > 0)
                g_string_append_c(text, ' ');
            append_disk(text, pegs->disks[peg][i]);
        }
        g_string_append_c(text, ']');
    }
    return g_string_free(text, FALSE);
}

static void repeat(GString *text, const char *part, size_t times)
{
    for (; times > 0; times--)
        g_string_append(text, part);
}

static void centre(GString *text, const char *middle, const char *filler, size_t width)
{
    size_t spare = width - rt_text_width(middle);
    repeat(text, filler, spare / 2);
    g_string_append(text, middle);
    repeat(text, filler, spare - spare / 2);
}

static void end_line(GString *text)
{
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

/* How far a disk reaches on each side of its peg. */
static size_t half_width(unsigned disk, unsigned disks)
{
    return disks <= WIDEST_HALF ? disk : 1 + (disk - 1) * WIDEST_HALF / disks;
}

static void draw_disk(GString *text, unsigned disk, unsigned disks, size_t width)
{
    g_autoptr(GString) shape = g_string_new("(");
    centre(shape, rt_count_text(disk).text, "=",
           2 * half_width(disk, disks) - 1 + (disks > 10 ? 2 : 0));
    centre(text, g_string_append_c(shape, ')')->str, " ", width);
}

char *rt_pegs_drawing(const rt_pegs *pegs, const rt_puzzle *puzzle)
{
    size_t width = 2 * MIN(puzzle->disks, WIDEST_HALF) + 5;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        width = MAX(width, (rt_text_width(puzzle->names[peg]) + 2) | 1);

    GString *text = g_string_new(NULL);
    for (unsigned row = puzzle->disks + 1; row-- > 0;) {
        for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
            if (row < pegs->height[peg])
                draw_disk(text, pegs->disks[peg][row], puzzle->disks, width);
            else
                centre(text, "│", " ", width);
        }
        end_line(text);
    }
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        centre(text, "┴", "─", width);
    end_line(text);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        centre(text, puzzle->names[peg], " ", width);
    end_line(text);
    return g_string_free(text, FALSE);
}
