/* Circles and diamonds inside an HTML-like label, which has only text and table cells. */
#include "format/dot/label.h"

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
