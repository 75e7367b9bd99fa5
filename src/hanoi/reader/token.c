/* Cuts text into tokens. It need not be valid UTF-8: a stray byte counts as a letter. */
#include "hanoi/reader/token.h"

enum { ESCAPE = 033, BYTE_ORDER_MARK = 0xFEFF, FIRST_EMOJI = 0x1F000, LONGEST_COMPOUND = 4 };

#define DIGITS "0123456789"
#define QUOTES "'\"`‘’“”"
#define SHAFTS "-=~─–—"
#define RIGHT_HEADS ">→⟶⇒⟹➔➜➡↦⇨►▶"
#define LEFT_HEADS "<←⟵⇐⟸⬅↤⇦◄◀"

static gunichar peek(const char *at)
{
    gunichar c = (guchar)*at < 0x80 ? (guchar)*at : g_utf8_get_char_validated(at, -1);
    return (gint32)c < 0 ? 'x' : c;
}

static const char *next(const char *at)
{
    return peek(at) < 0x80 ? at + 1 : g_utf8_next_char(at);
}

static bool is_among(gunichar c, const char *set)
{
    return c != 0 && (c < 0x80 ? strchr(set, (int)c) : g_utf8_strchr(set, -1, c)) != NULL;
}

static const char *past(const char *at, const char *set)
{
    while (is_among(peek(at), set))
        at = next(at);
    return at;
}

static bool is_letter(gunichar c)
{
    return c < 0x80 ? g_ascii_isalpha(c)
                    : g_unichar_isalpha(c) || g_unichar_ismark(c) || c >= FIRST_EMOJI;
}

/* Whether its script runs words together, as Chinese does. */
static bool is_unspaced(gunichar c)
{
    return c >= 0x80 && (g_unichar_iswide(c) || g_unichar_get_script(c) == G_UNICODE_SCRIPT_THAI);
}

uint64_t rt_word_key(const char *text, const char *end)
{
    uint64_t key = RT_HASH_START;
    for (; text < end; text = next(text))
        key = rt_hash_add(key, g_ascii_islower(*text) ? peek(text) : g_unichar_tolower(peek(text)));
    return key;
}

static bool is_known(const char *text, const char *end)
{
    return rt_word_meaning(rt_word_key(text, end));
}

/* A capital begins another word in "rightMove", but in "AC" only if the cut says so. A phrase such
 * as "fromPole" stays whole. */
static bool word_goes_on(const char *at, rt_cut cut)
{
    if (g_ascii_islower(*at) || !g_unichar_isupper(peek(at)))
        return is_letter(peek(at)) && !is_unspaced(peek(at));
    return cut == RT_CUT_PHRASES ||
           (cut == RT_CUT_WORDS && !g_ascii_islower(at[-1]) && !g_unichar_islower(peek(next(at))));
}

/* In a script without spaces, a word is the longest that is known, or else one character. */
static const char *end_of_word(const char *start, rt_cut cut)
{
    const char *end = next(start), *ahead = end;
    if (is_unspaced(peek(start))) {
        for (unsigned length = 1; length < LONGEST_COMPOUND && is_unspaced(peek(ahead)); length++) {
            ahead = next(ahead);
            end = is_known(start, ahead) ? ahead : end;
        }
        return end;
    }
    if (cut != RT_CUT_CAPITALS && g_ascii_isupper(*start) && g_ascii_isdigit(*end))
        return past(end, DIGITS); /* T1 */
    while (word_goes_on(end, cut))
        end = next(end);
    return end;
}

/* A phrase is unknown words with one space between each two. */
static const char *end_of_letters(const char *start, rt_cut cut)
{
    const char *end = end_of_word(start, cut);
    bool goes_on = cut == RT_CUT_PHRASES && !is_known(start, end);
    while (goes_on && *end == ' ' && is_letter(peek(end + 1))) {
        const char *further = end_of_word(end + 1, cut);
        goes_on = !is_known(end + 1, further);
        end = goes_on ? further : end;
    }
    return end;
}

/* An arrow, or a rule such as "-----", or any other one mark. */
static const char *read_mark(const char *start, rt_token *token)
{
    bool points_left = is_among(peek(start), LEFT_HEADS);
    const char *shaft = points_left ? next(start) : start, *head = past(shaft, SHAFTS);
    const char *end = head > shaft || !points_left ? past(head, RIGHT_HEADS) : head;
    bool points_right = end > head, is_bracket = end == start + 1 || *start == '>';
    token->kind = points_left != points_right && !is_bracket ? RT_ARROW : RT_MARK;
    if (token->kind == RT_ARROW)
        token->meaning = points_left ? RT_MEANS_FROM : RT_MEANS_TO;
    return MAX(end, next(start));
}

/* Reads the longest of the pegs' names that starts here. If two differ only in letter case, that
 * decides. Returns the start if there is none. */
static const char *read_name(const char *start, rt_spelling spelling, rt_token *token)
{
    const char *longest = start;
    for (int peg = 0; spelling.names && peg < RT_PEG_COUNT && spelling.names[peg]; peg++) {
        const char *name = spelling.names[peg];
        if ((*name | ' ') != (*start | ' ') || g_ascii_strncasecmp(start, name, strlen(name)))
            continue;
        const char *end = start + strlen(name);
        bool runs_on = g_ascii_isdigit(end[-1])
                           ? g_ascii_isdigit(*end)
                           : !is_unspaced(peek(start)) && word_goes_on(end, spelling.cut);
        if (!runs_on && (end > longest || (end == longest && *name == *start))) {
            longest = end;
            token->peg = peg;
        }
    }
    return longest;
}

static const char *read_token(const char *start, rt_spelling spelling, rt_token *token)
{
    const char *end = read_name(start, spelling, token), *digits_end = past(start, DIGITS);
    token->kind = digits_end > start && digits_end >= end ? RT_NUMERAL : RT_WORD;
    token->is_field = token->kind == RT_NUMERAL || token->peg != RT_NONE;
    if (token->is_field)
        end = MAX(end, digits_end);
    else
        end =
            is_letter(peek(start)) ? end_of_letters(start, spelling.cut) : read_mark(start, token);
    token->text = start;
    token->length = (uint32_t)(end - start);
    token->key = rt_word_key(start, token->kind == RT_MARK ? next(start) : end);
    token->is_letter = token->kind == RT_WORD && end == next(start) && !is_unspaced(peek(start));
    bool is_capital = token->is_letter && g_unichar_isupper(peek(start));
    if (token->kind == RT_WORD && !token->is_field && !is_capital)
        token->meaning = rt_word_meaning(token->key);
    token->is_direction = token->meaning >= RT_MEANS_FROM && token->meaning <= RT_MEANS_TO_AFTER;
    token->shape = token->is_field       ? token->kind
                   : token->is_direction ? (uint64_t)RT_NUMERAL + token->meaning
                                         : token->key;
    /* A data frame writes 3 as 3.0. */
    bool has_point = token->kind == RT_NUMERAL && end[0] == '.' && end[1] == '0';
    return has_point && !g_ascii_isdigit(end[2]) ? end + 2 : end;
}

/* A terminal may have wrapped it. */
static const char *past_colour_code(const char *at)
{
    at = past(at + 1, DIGITS "[;?\r\n");
    return at + g_ascii_isalpha(*at);
}

/* Passes over what is no token, and notes in the next token what it has passed. */
static const char *skip_space(const char *at, const char *end, rt_token *token)
{
    while (at < end && !g_ascii_isalnum(*at)) {
        gunichar c = peek(at);
        bool ends_line = c == '\n' || (c == '\r' && at[1] != '\n');
        bool is_space = c <= ' ' || c == BYTE_ORDER_MARK || g_unichar_isspace(c);
        if (!is_space && !is_among(c, QUOTES))
            break;
        token->line += ends_line;
        token->starts_line |= ends_line;
        token->spaced |= is_space && c != ESCAPE;
        at = c == ESCAPE ? past_colour_code(at) : next(at);
    }
    return at;
}

rt_token *rt_tokens_read(GArray *tokens, const char *text, size_t size, uint32_t line,
                         rt_spelling spelling)
{
    const char *end = text + size;
    const rt_token edge = {end, .peg = RT_NONE, .starts_line = true, .is_taken = true};
    rt_token *first = &g_array_index(g_array_set_size(tokens, (guint)size + 2), rt_token, 1);
    for (rt_token *token = first;; line = token++->line) {
        *token = (rt_token){.line = line, .peg = RT_NONE, .starts_line = token == first};
        text = skip_space(text, end, token);
        if (text == end) {
            line = token->line;
            first[-1] = *token = edge;
            token->line = line;
            return first;
        }
        text = read_token(text, spelling, token);
    }
}

bool rt_may_be_name(const rt_token *token)
{
    return token->kind >= RT_WORD && (token->meaning <= RT_MEANS_TARGET || token->is_letter);
}

bool rt_is_mark(const rt_token *token, const char *marks)
{
    return token->kind == RT_MARK && is_among(peek(token->text), marks);
}

bool rt_any_means(const rt_token *first, const rt_token *end, rt_meaning meaning)
{
    while (first < end && first->meaning != meaning)
        first++;
    return first < end;
}

const rt_token *rt_next_line(const rt_token *token)
{
    while (!token[1].starts_line)
        token++;
    return token + 1;
}

int rt_token_number(const rt_token *token)
{
    return token->kind == RT_NUMERAL ? (int)MIN(strtoul(token->text, NULL, 10), G_MAXINT / 2) : -1;
}
