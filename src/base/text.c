/* Text that came from users: making it safe to show, measuring it, and cutting it to size. */
#include "base/text.h"

#include <string.h>

enum { TAB_STOP = 4, CONTROL_PICTURES = 0x2400, REPLACEMENT = 0xFFFD, LONGEST_WORD = 24 };

static size_t columns(gunichar c)
{
    if (c < 0x7F)
        return 1;
    if (g_unichar_iszerowidth(c))
        return 0;
    return g_unichar_iswide(c) ? 2 : 1;
}

size_t rt_text_width(const char *text)
{
    size_t width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += columns(g_utf8_get_char(text));
    return width;
}

static bool is_showable(gunichar c)
{
    bool breaks_line = c == 0x2028 || c == 0x2029;
    bool barred_from_xml = c == 0xFFFE || c == 0xFFFF;
    return c >= ' ' && !(c >= 0x7F && c < 0xA0) && !breaks_line && !barred_from_xml;
}

bool rt_text_is_clean(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    for (; *text; text = g_utf8_next_char(text))
        if (!is_showable(g_utf8_get_char(text)))
            return false;
    return true;
}

char *rt_text_clean(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *clean = g_string_new(NULL);
    size_t column = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        size_t times = c == '\t' ? TAB_STOP - column % TAB_STOP : 1;
        if (c == '\t')
            c = ' ';
        else if (!is_showable(c))
            c = c < ' ' ? CONTROL_PICTURES + c : REPLACEMENT;
        for (; times > 0; times--, column++)
            g_string_append_unichar(clean, c);
    }
    return g_string_free(clean, FALSE);
}

void rt_text_append_clipped(GString *to, const char *text, size_t width)
{
    const char *at = text, *cut = text;
    size_t used = 0;
    /* Marks that take no room could go on for ever, so the bytes are bounded too. */
    for (; *at && used <= width && (size_t)(at - text) <= 16 * width; at = g_utf8_next_char(at)) {
        if (used < width)
            cut = at;
        used += columns(g_utf8_get_char(at));
    }
    bool whole = !*at && used <= width;
    g_string_append_len(to, text, (whole ? at : cut) - text);
    if (!whole)
        g_string_append(to, "…");
}

char *rt_text_clipped(const char *text, size_t width)
{
    GString *clipped = g_string_new(NULL);
    rt_text_append_clipped(clipped, text, width);
    return g_string_free(clipped, FALSE);
}

rt_excerpt rt_text_excerpt(const char *text)
{
    rt_excerpt excerpt = {0};
    g_autofree char *start = g_strndup(text, sizeof excerpt.text);
    g_autofree char *clean = rt_text_clean(start);
    g_utf8_strncpy(excerpt.text, clean, 60);
    if (strlen(excerpt.text) < strlen(clean))
        g_strlcat(excerpt.text, "…", sizeof excerpt.text);
    return excerpt;
}

static bool is_letter(const char *at)
{
    return (unsigned char)*at < 0x80 ? g_ascii_isalpha(*at)
                                     : g_unichar_isalpha(g_utf8_get_char(at));
}

size_t rt_text_identifier(const char *text)
{
    const char *at = text;
    while (*at == '_' || is_letter(at) || (at > text && g_ascii_isdigit(*at)))
        at = g_utf8_next_char(at);
    return (size_t)(at - text);
}

bool rt_text_is(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && strncmp(text, word, length) == 0;
}

static const char level_forms[] = "0123456789+−nk", raised_forms[] = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏ";

static gunichar counterpart(gunichar c, const char *among, const char *counterparts)
{
    const char *found = g_utf8_strchr(among, -1, c);
    return found ? g_utf8_get_char(g_utf8_offset_to_pointer(counterparts,
                                                            g_utf8_pointer_to_offset(among, found)))
                 : 0;
}

void rt_text_append_raised(GString *to, const char *exponent)
{
    for (; *exponent; exponent = g_utf8_next_char(exponent)) {
        gunichar raised = counterpart(g_utf8_get_char(exponent), level_forms, raised_forms);
        if (raised)
            g_string_append_unichar(to, raised);
    }
}

gunichar rt_text_lowered(gunichar raised)
{
    return counterpart(raised, raised_forms, level_forms);
}

/* Letters added, dropped, changed or exchanged. Both words are at most LONGEST_WORD long. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}}, m = strlen(a), n = strlen(b);
    for (size_t i = 0; i <= m; i++) {
        for (size_t j = 0; j <= n; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                           cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[m][n];
}

void rt_suggest(rt_suggestion *suggestion, const char *prefix, const char *candidate)
{
    const char *typed = suggestion->typed;
    if (strlen(typed) > LONGEST_WORD || strlen(candidate) > LONGEST_WORD)
        return;
    bool related = strlen(typed) > 2 &&
                   (g_str_has_prefix(candidate, typed) || g_str_has_prefix(typed, candidate));
    size_t distance = edit_distance(typed, candidate);
    if (!related && distance > (strlen(candidate) + 1) / 3)
        return;
    if (suggestion->advice[0] && distance >= suggestion->best_distance)
        return;
    suggestion->best_distance = distance;
    g_snprintf(suggestion->advice, sizeof suggestion->advice, " (did you mean %s%s?)", prefix,
               candidate);
}
