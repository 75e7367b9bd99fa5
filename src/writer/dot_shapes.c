/* Circles, diamonds and pegs inside an HTML-like label, which has only text and table cells. */
#include "writer/dot_label.h"

#include <math.h>

/* A badge is a large character with its number printed over it. These are for two digits. */
typedef struct {
    const char *character;
    double size; /* of its font, in points */
} outline;

static const outline circle = {"○", 25}, diamond = {"◆", 31}, hollow_diamond = {"◇", 31};

#define BADGE_SIDE 24.0
#define THREE_DIGIT_GROWTH 1.3
#define CHARACTER_MIDDLE 0.53 /* above the bottom of its line, as a share of the font's size */
#define DIGIT_MIDDLE 5.5      /* below the top of its line */

enum { MOST_DIGITS = 3 };

/* The character sits at the bottom of one cell and the number at the top of the next, and a
 * negative spacing makes them overlap. It also takes as much from each side of the table, which the
 * cells' sizes make up for. */
static void add_overprinted(GString *html, const char *character, const char *number, double size,
                            double side)
{
    long overlap = lround(CHARACTER_MIDDLE * size + DIGIT_MIDDLE);
    long upper = lround((double)overlap + side / 2 + CHARACTER_MIDDLE * size);
    long lower = lround(side) + 3 * overlap - upper;
    g_string_append_printf(html,
                           "<table border=\"0\" cellspacing=\"-%ld\" cellpadding=\"0\">"
                           "<tr><td width=\"%ld\" height=\"%ld\" valign=\"bottom\">"
                           "<font point-size=\"%ld\">%s</font></td></tr>"
                           "<tr><td height=\"%ld\" valign=\"top\">%s</td></tr></table>",
                           overlap, lround(side) + 2 * overlap, upper, lround(size), character,
                           lower, number);
}

/* A number that is too long for its badge stands beside a small one. */
static void add_badge(GString *html, outline shape, rt_count number, rt_ink ink, rt_ink number_ink,
                      rt_theme theme)
{
    rt_digits digits = rt_count_text(number);
    if (strlen(digits.text) > MOST_DIGITS) {
        g_autofree char *both = g_strconcat(shape.character, digits.text, " ", NULL);
        rt_dot_text(html, both, ink, theme);
        return;
    }
    g_autoptr(GString) under = g_string_new(NULL), over = g_string_new(NULL);
    rt_dot_text(under, shape.character, ink, theme);
    rt_dot_text(over, digits.text, number_ink, theme);
    double growth = strlen(digits.text) == MOST_DIGITS ? THREE_DIGIT_GROWTH : 1;
    add_overprinted(html, under->str, over->str, shape.size * growth, BADGE_SIDE * growth);
}

void rt_dot_circle(GString *html, rt_count number, rt_theme theme)
{
    add_badge(html, circle, number, RT_INK_FRAME, RT_INK_FRAME, theme);
}

void rt_dot_diamond(GString *html, rt_count order, bool reached, rt_theme theme)
{
    add_badge(html, reached ? diamond : hollow_diamond, order, RT_INK_ORDER,
              reached ? RT_INK_PAPER : RT_INK_ORDER, theme);
}

/* In points. */
enum { ROD = 3, DISK_HEIGHT = 8, SMALLEST_DISK = 14, DISK_STEP = 8 };

static unsigned disk_width(unsigned disk)
{
    return SMALLEST_DISK + DISK_STEP * (disk - 1);
}

/* A disk, or for 0 a piece of the bare rod. It is a table, since Graphviz 14 widens a fixed cell.
 */
static void add_disk(GString *html, unsigned disk, rt_theme theme)
{
    rt_ink ink = disk ? rt_nth_ink(RT_INK_DISK, disk - 1) : RT_INK_LINE;
    g_string_append_printf(
        html,
        "<td><table border=\"0\" cellspacing=\"0\" cellpadding=\"0\" fixedsize=\"true\" "
        "width=\"%u\" height=\"%d\" bgcolor=\"%s\"><tr><td></td></tr></table></td>",
        disk ? disk_width(disk) : ROD, DISK_HEIGHT, rt_ink_hex(ink, theme).text);
}

void rt_dot_pegs(GString *html, const rt_pegs *pegs, const rt_puzzle *puzzle, rt_theme theme)
{
    g_string_append(html, RT_DOT_TABLE);
    for (unsigned below = puzzle->disks + 1; below-- > 0;) {
        g_string_append(html, "<tr>");
        for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
            add_disk(html, below < pegs->height[peg] ? pegs->disks[peg][below] : 0, theme);
        g_string_append(html, "</tr>");
    }
    g_string_append_printf(html,
                           "<tr><td colspan=\"%d\" height=\"%d\" bgcolor=\"%s\"></td></tr><tr>",
                           RT_PEG_COUNT, ROD, rt_ink_hex(RT_INK_LINE, theme).text);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_string_append_printf(html, "<td width=\"%u\" cellpadding=\"2\">",
                               disk_width(puzzle->disks + 1));
        rt_dot_escape(html, puzzle->names[peg]);
        g_string_append(html, "</td>");
    }
    g_string_append(html, "</tr></table>");
}
