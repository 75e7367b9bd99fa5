/* Styles and text. Colours are mid-tones, or bring their own background, so that they read on dark
 * and on light terminals alike. */
#include "terminal/paint.h"

#include "terminal/screen.h"

#include <string.h>

/* The numbers below are places in xterm's palette. */
enum { DEFAULT = -1, RICH_PALETTE = 256, BLACK = 16, WHITE = 231 };

typedef struct {
    short ink, paper;
} colours;

typedef struct {
    colours rich, basic; /* among 256 colours, and among 8 */
    attr_t always, without_colour;
} look;

static const look text_looks[FIRST_PIECE] = {
    [PLAIN] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_NORMAL},
    [STRONG] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_BOLD, A_NORMAL},
    [FAINT] = {{244, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_DIM},
    [CURRENT] = {{BLACK, 153}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE},
    [ACCENT] = {{32, DEFAULT}, {COLOR_CYAN, DEFAULT}, A_BOLD, A_NORMAL},
    [FRAME_NUMBER] = {{166, DEFAULT}, {COLOR_YELLOW, DEFAULT}, A_NORMAL, A_NORMAL},
    [FAULT] = {{197, DEFAULT}, {COLOR_RED, DEFAULT}, A_BOLD, A_NORMAL},
    [CHANGED] = {{BLACK, 221}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_BOLD},
    [FIRST_PARAMETER] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_NORMAL},
    {{29, DEFAULT}, {COLOR_GREEN, DEFAULT}, A_BOLD, A_NORMAL},
    {{32, DEFAULT}, {COLOR_CYAN, DEFAULT}, A_BOLD, A_NORMAL},
    {{166, DEFAULT}, {COLOR_MAGENTA, DEFAULT}, A_BOLD, A_NORMAL},
};

static const look piece_looks[PIECE_COLOURS] = {
    {{BLACK, 214}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE},  /* orange */
    {{BLACK, 75}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE},     /* sky blue */
    {{BLACK, 36}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_REVERSE},    /* green */
    {{BLACK, 175}, {COLOR_BLACK, COLOR_MAGENTA}, A_NORMAL, A_REVERSE}, /* pink */
    {{BLACK, 166}, {COLOR_WHITE, COLOR_RED}, A_NORMAL, A_REVERSE},     /* vermilion */
    {{WHITE, 25}, {COLOR_WHITE, COLOR_BLUE}, A_NORMAL, A_REVERSE},     /* blue */
    {{BLACK, 184}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE},  /* yellow */
};

static attr_t attributes[STYLE_TOTAL];

static look look_of(int s)
{
    if (s < FIRST_PIECE_EDGE)
        return s < FIRST_PIECE ? text_looks[s] : piece_looks[s - FIRST_PIECE];
    const look *piece = &piece_looks[s - FIRST_PIECE_EDGE];
    return (look){{piece->rich.paper, DEFAULT}, {piece->basic.paper, DEFAULT}, A_NORMAL, A_NORMAL};
}

void styles_start(bool colour)
{
    bool coloured = colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int s = 0; s < STYLE_TOTAL; s++) {
        look l = look_of(s);
        colours c = COLORS >= RICH_PALETTE ? l.rich : l.basic;
        bool has_pair = coloured && c.ink != DEFAULT && init_pair((short)s, c.ink, c.paper) == OK;
        attributes[s] = l.always | (has_pair ? (attr_t)COLOR_PAIR(s) : l.without_colour);
    }
}

area cut_top(area *from, int height)
{
    area strip = {from->top, from->left, CLAMP(height, 0, from->height), from->width};
    from->top += strip.height;
    from->height -= strip.height;
    return strip;
}

area cut_bottom(area *from, int height)
{
    area upper = cut_top(from, from->height - height), strip = *from;
    *from = upper;
    return strip;
}

area cut_left(area *from, int width)
{
    area strip = {from->top, from->left, from->height, CLAMP(width, 0, from->width)};
    from->left += strip.width;
    from->width -= strip.width;
    return strip;
}

pen pen_at(area a, int row)
{
    bool inside = row >= 0 && row < a.height;
    return (pen){a.top + row, a.left, a.left + (inside ? a.width : 0), false};
}

void pen_light(pen *p)
{
    p->lit = true;
    pen band = *p;
    put_times(&band, CURRENT, " ", p->end - p->x);
}

int width_of(const char *text)
{
    return (int)MIN(rt_text_width(text), G_MAXSHORT);
}

/* The end of as much of the text as fits in `room` columns. */
static const char *end_of_fit(const char *text, int room)
{
    for (; *text; text = g_utf8_next_char(text)) {
        char character[8];
        room -= width_of(g_utf8_strncpy(character, text, 1));
        if (room < 0)
            break;
    }
    return text;
}

void put(pen *p, style s, const char *text)
{
    if (p->x >= p->end)
        return;
    g_autofree char *shown = rt_text_clipped(text, (size_t)(p->end - p->x));
    attrset((int)attributes[p->lit ? CURRENT : s]);
    mvaddstr(p->y, p->x, shown);
    p->x += width_of(shown);
}

void put_times(pen *p, style s, const char *glyph, int times)
{
    for (; times > 0; times--)
        put(p, s, glyph);
}

void put_centred(pen *p, style s, const char *text, int width)
{
    pen inner = *p;
    inner.x += MAX(0, width - width_of(text)) / 2;
    inner.end = MIN(p->end, p->x + width);
    put(&inner, s, text);
    p->x += width;
}

static const char *end_of_line(const char *text, int width)
{
    const char *end = end_of_fit(text, width);
    const char *space = *end ? memrchr(text, ' ', (size_t)(end - text) + 1) : NULL;
    return space ? space : end;
}

int put_wrapped(area a, style s, const char *text)
{
    int row = 0;
    for (; *text && row < a.height; row++) {
        const char *end = row + 1 < a.height ? end_of_line(text, a.width) : strchr(text, '\0');
        g_autofree char *line = g_strndup(text, (size_t)(end - text));
        pen p = pen_at(a, row);
        put(&p, s, line);
        text = end + (*end == ' ');
    }
    return row;
}

area put_heading(area a, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *heading = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    heading[0] = g_ascii_toupper(heading[0]);
    pen p = pen_at(cut_top(&a, 1), 0);
    put(&p, STRONG, heading);
    put(&p, FAINT, " ");
    put_times(&p, FAINT, "─", p.end - p.x);
    return a;
}

rt_digits count_within(rt_count count, int width)
{
    rt_digits all = rt_count_text(count), end;
    int length = width_of(all.text);
    if (length <= width)
        return all;
    g_snprintf(end.text, sizeof end.text, "…%s", all.text + length - MAX(width - 1, 1));
    return end;
}

rt_count first_in_view(rt_count current, rt_count total, int height)
{
    rt_count shown = (unsigned)MAX(height, 1);
    if (total <= shown || current < shown / 2)
        return 0;
    return MIN(current - shown / 2, total - shown);
}
