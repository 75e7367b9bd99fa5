/* Cuts text into tokens. It need not be valid UTF-8: a stray byte counts as a letter. */
#include "hanoi/reader/token.h"

enum { ESCAPE = 033, BYTE_ORDER_MARK = 0xFEFF, FIRST_EMOJI = 0x1F000, LONGEST_COMPOUND = 4 };

#define DIGITS "0123456789"
#define QUOTES "'\"`‘’“”"
#define SHAFTS "-=~─–—"
#define RIGHT_HEADS "→⟶⇒⟹➔➜➡↦⇨►▶"
#define LEFT_HEADS "←⟵⇐⟸⬅↤⇦◄◀"

typedef struct {
    const char *at, *end;
} cursor;

/* 0 at the end. */
static gunichar peek(cursor c)
{
    if (c.at == c.end || (guchar)*c.at < 0x80)
        return c.at == c.end ? 0 : (guchar)*c.at;
    gunichar decoded = g_utf8_get_char_validated(c.at, c.end - c.at);
    return (gint32)decoded > 0 ? decoded : 'x';
}

static cursor next(cursor c)
{
    return (cursor){c.at + (peek(c) < 0x80 ? 1 : g_unichar_to_utf8(peek(c), NULL)), c.end};
}

static bool is_among(gunichar c, const char *set)
{
    return c != 0 && (c < 0x80 ? strchr(set, (int)c) : g_utf8_strchr(set, -1, c)) != NULL;
}

static cursor past(cursor c, const char *set)
{
    while (is_among(peek(c), set))
        c = next(c);
    return c;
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

static uint64_t key_between(cursor from, cursor to)
{
    return rt_word_key(from.at, (size_t)(to.at - from.at));
}

/* The longest word that the vocabulary has, or else one character. */
static cursor end_of_compound(cursor start)
{
    cursor end = next(start), ahead = end;
    for (unsigned length = 1; length < LONGEST_COMPOUND && is_unspaced(peek(ahead)); length++) {
        ahead = next(ahead);
        if (rt_word_meaning(key_between(start, ahead)))
            end = ahead;
    }
    return end;
}

/* Whether a word goes on here. A capital begins another in "rightMove", but in "AC" only if the cut
 * says so. A phrase such as "fromPole" stays whole. */
static bool word_goes_on(cursor c, rt_cut cut)
{
    gunichar letter = peek(c);
    if (letter >= 'a' && letter <= 'z')
        return true;
    if (!g_unichar_isupper(letter))
        return is_letter(letter) && !is_unspaced(letter);
    return cut == RT_CUT_PHRASES || (cut == RT_CUT_WORDS && !g_unichar_islower(peek(next(c))));
}

static cursor end_of_word(cursor start, rt_cut cut)
{
    if (is_unspaced(peek(start)))
        return end_of_compound(start);
    cursor end = next(start);
    if (cut != RT_CUT_CAPITALS && g_ascii_isupper(*start.at) && is_among(peek(end), DIGITS))
        return past(end, DIGITS); /* T1 */
    while (word_goes_on(end, cut))
        end = next(end);
    return end;
}

static cursor end_of_phrase(cursor start)
{
    cursor end = end_of_word(start, RT_CUT_PHRASES);
    bool goes_on = !rt_word_meaning(key_between(start, end));
    while (goes_on && peek(end) == ' ' && is_letter(peek(next(end)))) {
        cursor further = end_of_word(next(end), RT_CUT_PHRASES);
        goes_on = !rt_word_meaning(key_between(next(end), further));
        end = goes_on ? further : end;
    }
    return end;
}

/* An arrow, or a rule such as "-----", or any other one mark. */
static cursor read_mark(cursor start, rt_token *token)
{
    bool points_left = is_among(peek(start), LEFT_HEADS "<");
    cursor shaft = points_left ? next(start) : start, head = past(shaft, SHAFTS);
    cursor end = head.at > shaft.at || !points_left ? past(head, RIGHT_HEADS ">") : head;
    bool points_right = end.at > head.at, is_bracket = end.at == start.at + 1 || *start.at == '>';
    token->kind = points_left != points_right && !is_bracket ? RT_ARROW : RT_MARK;
    if (token->kind == RT_ARROW)
        token->meaning = points_left ? RT_MEANS_FROM : RT_MEANS_TO;
    return end.at > start.at ? end : next(start);
}

/* Reads the longest of the pegs' names that starts here. If two differ only in letter case, that
 * decides. Returns the start if there is none. */
static cursor read_name(cursor start, const rt_spelling *spelling, rt_token *token)
{
    cursor longest = start;
    for (int peg = 0; spelling->names && peg < RT_PEG_COUNT && spelling->names[peg]; peg++) {
        const char *name = spelling->names[peg];
        size_t length = (*name | ' ') == (*start.at | ' ') ? strlen(name) : SIZE_MAX;
        if (length > (size_t)(start.end - start.at) || g_ascii_strncasecmp(start.at, name, length))
            continue;
        cursor end = {start.at + length, start.end};
        bool runs_on = g_ascii_isdigit(name[length - 1])
                           ? is_among(peek(end), DIGITS)
                           : !is_unspaced(peek(start)) && word_goes_on(end, spelling->cut);
        if (!runs_on && (end.at > longest.at || (end.at == longest.at && *name == *start.at))) {
            longest = end;
            token->peg = peg;
        }
    }
    return longest;
}

static cursor read_token(cursor start, const rt_spelling *spelling, rt_token *token)
{
    cursor end = read_name(start, spelling, token), digits_end = past(start, DIGITS);
    token->kind = digits_end.at > start.at && digits_end.at >= end.at ? RT_NUMERAL : RT_WORD;
    if (token->kind == RT_NUMERAL)
        end = digits_end;
    else if (token->peg == RT_NO_PEG && !is_letter(peek(start)))
        end = read_mark(start, token);
    else if (token->peg == RT_NO_PEG)
        end = spelling->cut == RT_CUT_PHRASES ? end_of_phrase(start)
                                              : end_of_word(start, spelling->cut);
    token->text = start.at;
    token->length = (uint32_t)(end.at - start.at);
    token->key = key_between(start, token->kind == RT_MARK ? next(start) : end);
    bool is_capital = rt_is_letter(token) && g_unichar_isupper(peek(start));
    if (token->kind == RT_WORD && token->peg == RT_NO_PEG && !is_capital)
        token->meaning = rt_word_meaning(token->key);
    token->shape = rt_is_field(token)       ? token->kind
                   : rt_is_direction(token) ? (uint64_t)RT_NUMERAL + token->meaning
                                            : token->key;
    /* A data frame writes 3 as 3.0. */
    bool has_point = token->kind == RT_NUMERAL && peek(end) == '.' && peek(next(end)) == '0';
    return has_point && past(next(end), DIGITS).at == end.at + 2 ? next(next(end)) : end;
}

static cursor past_escape(cursor c)
{
    c = past(next(c), "\r\n"); /* a terminal may have wrapped it */
    if (peek(c) == '[')
        c = past(next(c), DIGITS ";?\r\n");
    return c.at < c.end && g_ascii_isalpha(*c.at) ? next(c) : c;
}

/* Passes over what is no token, and notes in the next token what it has passed. */
static cursor skip_space(cursor c, rt_token *token)
{
    while (c.at < c.end && !g_ascii_isalnum(*c.at)) {
        gunichar first = peek(c);
        bool ends_line = first == '\n' || (first == '\r' && peek(next(c)) != '\n');
        bool is_space = first <= ' ' || first == BYTE_ORDER_MARK || g_unichar_isspace(first);
        if (!is_space && !is_among(first, QUOTES))
            break;
        token->line += ends_line;
        token->starts_line |= ends_line;
        token->spaced |= is_space && first != ESCAPE;
        c = first == ESCAPE ? past_escape(c) : next(c);
    }
    return c;
}

rt_token *rt_tokens_read(GArray *tokens, const char *text, size_t size, uint32_t line,
                         const rt_spelling *spelling)
{
    g_array_set_size(tokens, (guint)size + 2);
    rt_token *first = &g_array_index(tokens, rt_token, 1), *token = first;
    const rt_token edge = {.peg = RT_NO_PEG, .starts_line = true, .set_aside = true};
    first[-1] = edge;
    for (cursor c = {text, text + size};; line = token++->line) {
        *token = (rt_token){.line = line, .peg = RT_NO_PEG, .starts_line = token == first};
        c = skip_space(c, token);
        if (c.at == c.end)
            break;
        c = read_token(c, spelling, token);
    }
    line = token->line;
    *token = edge;
    token->text = text + size;
    token->line = line;
    return first;
}

bool rt_is_disk_number(const rt_token *token)
{
    const rt_token *before = token - 1;
    for (unsigned words = 0;
         before->kind == RT_MARK ||
         (before->kind == RT_WORD && !before->meaning && !rt_is_field(before) && words++ == 0);)
        before--;
    return token->kind == RT_NUMERAL && before->meaning == RT_MEANS_DISK;
}

bool rt_is_letter(const rt_token *token)
{
    cursor whole = {token->text, token->text + token->length};
    return token->kind == RT_WORD && next(whole).at == whole.end && !is_unspaced(peek(whole));
}

bool rt_is_mark(const rt_token *token, const char *marks)
{
    return token->kind == RT_MARK &&
           is_among(peek((cursor){token->text, token->text + token->length}), marks);
}

const rt_token *rt_next_line(const rt_token *token)
{
    do
        token++;
    while (!token->starts_line);
    return token;
}

bool rt_any_means(const rt_token *first, const rt_token *end, rt_meaning meaning)
{
    while (first < end && first->meaning != meaning)
        first++;
    return first < end;
}

int rt_token_number(const rt_token *token)
{
    enum { MOST_DIGITS = 9 };
    if (token->kind != RT_NUMERAL || token->length > MOST_DIGITS)
        return -1;
    int number = 0;
    for (uint32_t i = 0; i < token->length; i++)
        number = 10 * number + token->text[i] - '0';
    return number;
}
