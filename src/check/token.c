/* Cuts text into tokens. Bytes that are not UTF-8 count as marks. */
#include "check/token.h"

#include <string.h>

enum { ESCAPE = 0x1B, BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD };

typedef enum { BLANK, LOWER, UPPER, FOREIGN, IDEOGRAPH, DIGIT, SHAFT, RIGHT, LEFT, OTHER } sort;

typedef struct {
    sort sort;
    gunichar code;
    const char *next;
} character;

static sort sort_of_ascii(char c)
{
    if (g_ascii_isalpha(c))
        return g_ascii_isupper(c) ? UPPER : LOWER;
    if (g_ascii_isdigit(c))
        return DIGIT;
    if (c == '-' || c == '=' || c == '~')
        return SHAFT;
    return c == '>' ? RIGHT : c == '<' ? LEFT : g_ascii_isgraph(c) ? OTHER : BLANK;
}

static sort sort_of_letter(gunichar code)
{
    switch (g_unichar_get_script(code)) {
    case G_UNICODE_SCRIPT_LATIN:
        return g_unichar_isupper(code) ? UPPER : LOWER;
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
    case G_UNICODE_SCRIPT_HANGUL:
    case G_UNICODE_SCRIPT_THAI:
        return IDEOGRAPH;
    default:
        return FOREIGN;
    }
}

static sort sort_of_wide(gunichar code)
{
    static const struct {
        const char *characters;
        sort sort;
    } symbols[] = {{"→⇒⇨⇾↦↣↠⇢⇛⟶⟹⟼➔➙➛➜➝➞➟➠➡➢➣➤➨", RIGHT},
                   {"⭢⮕▶►▸»＞👉🡒🡢", RIGHT},
                   {"←⇐⇦⇽↤↢↞⇠⇚⟵⟸⟻⬅⭠◀◄◂«＜👈🡐🡠", LEFT},
                   {"–—―−─━═－＝", SHAFT}};
    if (code == BYTE_ORDER_MARK || g_unichar_isspace(code) ||
        g_unichar_type(code) == G_UNICODE_FORMAT || (code >= 0xFE00 && code <= 0xFE0F))
        return BLANK;
    if (g_unichar_isdigit(code))
        return DIGIT;
    if (g_unichar_isalpha(code) || g_unichar_ismark(code))
        return sort_of_letter(code);
    char bytes[8] = {0};
    g_unichar_to_utf8(code, bytes);
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++)
        if (strstr(symbols[i].characters, bytes))
            return symbols[i].sort;
    return OTHER;
}

static character wide_character_at(const char *at, const char *end)
{
    gunichar code = g_utf8_get_char_validated(at, end - at);
    if (!g_unichar_validate(code))
        return (character){OTHER, REPLACEMENT, at + 1};
    return (character){sort_of_wide(code), code, g_utf8_next_char(at)};
}

static inline character character_at(const char *at, const char *end)
{
    if (at == end)
        return (character){BLANK, 0, at};
    if ((unsigned char)*at >= 0x80)
        return wide_character_at(at, end);
    return (character){sort_of_ascii(*at), (gunichar)*at, at + 1};
}

static inline bool is_stroke(sort s)
{
    return s == SHAFT || s == RIGHT || s == LEFT;
}

/* Whether two neighbouring letters or digits belong to one token. */
static inline bool joins(sort before, sort after, rt_grain grain)
{
    if (before == DIGIT)
        return after == DIGIT && grain != RT_GRAIN_DIGITS;
    if (grain == RT_GRAIN_LETTERS)
        return false;
    if (before == FOREIGN)
        return after == FOREIGN;
    return (before == LOWER || before == UPPER) &&
           (after == LOWER || (after == UPPER && grain != RT_GRAIN_CAPITALS));
}

bool rt_token_ends_at(const char *start, const char *at, const char *end, rt_grain grain)
{
    const char *last = at - 1;
    while (last > start && ((unsigned char)*last & 0xC0) == 0x80)
        last--;
    return !joins(character_at(last, end).sort, character_at(at, end).sort, grain);
}

static const char *after_escape(const char *at, const char *end)
{
    if (++at == end || *at != '[')
        return at;
    do
        at++;
    while (at < end && *at >= ' ' && *at < '@');
    return at < end && *at >= '@' ? at + 1 : at;
}

const char *rt_skip_blanks(const char *at, const char *end)
{
    while (at < end && *at != '\n' && *at != '\r') {
        character c = character_at(at, end);
        if (c.sort == BLANK)
            at = *at == ESCAPE ? after_escape(at, end) : c.next;
        else if ((*at == '/' || *at == '\\') && c.next < end && *c.next == 'n')
            at += 2; /* a line end, mistyped */
        else
            break;
    }
    return at;
}

static rt_token word_at(const char *at, const char *end, character c, rt_grain grain)
{
    rt_token word = {.kind = RT_TOKEN_WORD, .text.start = at, .hash = RT_TOKEN_WORD};
    for (sort last = BLANK; last == BLANK || joins(last, c.sort, grain);
         c = character_at(c.next, end)) {
        word.hash = word.hash * 131 + (c.code < 0x80 ? c.code | 0x20 : c.code);
        word.text.end = c.next;
        last = c.sort;
    }
    return word;
}

/* The end of the ",024" of 1,024, unless the commas are a row's separators. */
static const char *after_thousands(const char *start, const char *end)
{
    const char *at = start;
    while (end - at >= 4 && at[0] == ',' && g_ascii_isdigit(at[1]) && g_ascii_isdigit(at[2]) &&
           g_ascii_isdigit(at[3]))
        at += 4;
    return at < end && (*at == ',' || g_ascii_isdigit(*at)) ? start : at;
}

static const char *after_zeros(const char *at, const char *end)
{
    while (at < end && *at == '0')
        at++;
    return at;
}

/* A spreadsheet may write 3 as 3.0, as 3E+00, or as both. */
static const char *after_padding(const char *start, const char *end)
{
    const char *at = start;
    if (end - at >= 2 && at[0] == '.' && at[1] == '0')
        at = after_zeros(at + 1, end);
    if (end - at >= 3 && g_ascii_strncasecmp(at, "e+0", 3) == 0)
        at = after_zeros(at + 2, end);
    return at < end && g_ascii_isdigit(*at) ? start : at;
}

static const char *after_ordinal(const char *at, const char *end)
{
    static const char endings[][2] = {{'s', 't'}, {'n', 'd'}, {'r', 'd'}, {'t', 'h'}};
    for (size_t i = 0; end - at >= 3 && at[2] == ' ' && i < G_N_ELEMENTS(endings); i++)
        if (memcmp(at, endings[i], 2) == 0)
            return at + 2;
    return at;
}

static rt_token number_at(const char *at, const char *end, character c, rt_grain grain)
{
    rt_token number = {.kind = RT_TOKEN_NUMBER, .text.start = at, .hash = RT_TOKEN_NUMBER};
    do {
        int digit = c.code < 0x80 ? (int)c.code - '0' : g_unichar_digit_value(c.code);
        number.value = MIN(number.value * 10 + digit, RT_LARGEST_NUMBER);
        number.text.end = c.next;
        c = character_at(c.next, end);
    } while (joins(DIGIT, c.sort, grain));
    const char *grouped = after_thousands(number.text.end, end);
    /* With commas it is no disk and no peg, and that is all that matters. */
    if (grouped > number.text.end)
        number.value = RT_LARGEST_NUMBER;
    number.text.end = after_ordinal(after_padding(grouped, end), end);
    return number;
}

/* An arrow, or a rule such as "-----" or "<->" that points nowhere. */
static rt_token strokes_at(const char *at, const char *end, character c)
{
    rt_slice text = {at, at};
    int heads = 0;
    for (; is_stroke(c.sort); c = character_at(c.next, end)) {
        heads += (c.sort == RIGHT) - (c.sort == LEFT);
        text.end = c.next;
    }
    if (heads == 0)
        return (rt_token){RT_TOKEN_MARK, text, '-', 0};
    int strength = rt_slice_length(text) > 1 ? 2 : 1;
    return (rt_token){RT_TOKEN_ARROW, text, heads > 0 ? '>' : '<',
                      heads > 0 ? strength : -strength};
}

rt_token rt_token_at(const char *at, const char *end, rt_grain grain)
{
    if (at == end)
        return (rt_token){.kind = RT_TOKEN_END, .text = {at, at}};
    if (*at == '\n' || *at == '\r') {
        bool both = *at == '\r' && at + 1 < end && at[1] == '\n';
        return (rt_token){.kind = RT_TOKEN_LINE_END, .text = {at, at + 1 + both}};
    }
    character c = character_at(at, end);
    if (c.sort == DIGIT)
        return number_at(at, end, c, grain);
    if (is_stroke(c.sort))
        return strokes_at(at, end, c);
    if (c.sort == OTHER || c.sort == BLANK)
        return (rt_token){RT_TOKEN_MARK, {at, c.next}, c.code, 0};
    return word_at(at, end, c, grain);
}

rt_token rt_token_take(rt_slice *text)
{
    rt_token token = rt_token_at(rt_skip_blanks(text->start, text->end), text->end, RT_GRAIN_WORDS);
    text->start = token.text.end;
    return token;
}

char *rt_word_key(rt_slice word)
{
    g_autofree char *lower = g_utf8_strdown(word.start, word.end - word.start);
    return g_strconcat(" ", lower, " ", NULL);
}
