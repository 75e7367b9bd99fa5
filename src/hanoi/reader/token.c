/* Cuts text into tokens. It need not be valid UTF-8: a stray byte counts as a letter. */
#include "hanoi/reader/token.h"

enum { ESCAPE = 033, BYTE_ORDER_MARK = 0xFEFF, FIRST_EMOJI = 0x1F000, LONGEST_COMPOUND = 4 };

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

static cursor end_of_word(cursor start, rt_split split)
{
    cursor second = next(start), end = second;
    while (end.at < end.end && !split && g_ascii_isalpha(*end.at))
        end.at++;
    for (gunichar c; is_letter(c = peek(end)) && !is_unspaced(c); end = next(end))
        if (split && g_unichar_isupper(c))
            break;
    /* The A of "fromAtoC" is no part of a word, though the M of "CMove" is. */
    rt_meaning rest = split ? rt_word_meaning(key_between(second, end)) : RT_MEANS_NOTHING;
    bool is_glued = rest == RT_MEANS_FROM || rest == RT_MEANS_TO;
    return is_glued && g_unichar_isupper(peek(start)) ? second : end;
}

static cursor read_word(cursor start, rt_split split, rt_token *token)
{
    gunichar first = peek(start);
    cursor end = is_unspaced(first) ? end_of_compound(start) : end_of_word(start, split);
    token->key = key_between(start, end);
    token->meaning = (uint8_t)rt_word_meaning(token->key);
    bool is_single =
        end.at == next(start).at && (g_unichar_isupper(first) || g_unichar_islower(first));
    token->kind = is_single ? RT_NAME : RT_WORD;
    return end;
}

/* A data frame writes 3 as 3.0. */
static cursor read_numeral(cursor start, rt_split split, rt_token *token)
{
    cursor end = split == RT_SPLIT_DIGITS ? next(start) : past(start, "0123456789");
    token->kind = RT_NUMERAL;
    token->key = key_between(start, end);
    token->length = (uint32_t)(end.at - start.at);
    bool is_whole =
        peek(end) == '.' && peek(next(end)) == '0' && !g_unichar_isdigit(peek(next(next(end))));
    return is_whole ? next(next(end)) : end;
}

/* An arrow, or a rule such as "-----", or any other one mark. */
static cursor read_mark(cursor start, rt_token *token)
{
    bool points_left = is_among(peek(start), LEFT_HEADS "<");
    cursor shaft = points_left ? next(start) : start, head = past(shaft, SHAFTS);
    cursor end = head.at > shaft.at || !points_left ? past(head, RIGHT_HEADS ">") : head;
    bool points_right = end.at > head.at;
    bool is_bracket = end.at == start.at + 1;
    token->kind = points_left != points_right && !is_bracket ? RT_ARROW : RT_MARK;
    if (token->kind == RT_ARROW)
        token->meaning = points_left ? RT_MEANS_FROM : RT_MEANS_TO;
    token->key = key_between(start, next(start));
    return end.at > start.at ? end : next(start);
}

/* The end of the longest of the spelling's names that starts here, or the start. */
static cursor end_of_name(cursor start, const rt_spelling *spelling)
{
    cursor longest = start;
    for (unsigned peg = 0; peg < RT_PEG_COUNT && spelling->names[peg]; peg++) {
        const char *name = spelling->names[peg];
        size_t length = strlen(name);
        if (length > (size_t)(start.end - start.at) || g_ascii_strncasecmp(start.at, name, length))
            continue;
        cursor end = {start.at + length, start.end};
        bool runs_on = end.at < end.end && g_ascii_isalnum(*end.at) &&
                       g_ascii_isalnum(name[length - 1]) &&
                       !(spelling->split && g_ascii_isupper(*end.at));
        if (!runs_on && end.at > longest.at && name[strspn(name, "0123456789")])
            longest = end;
    }
    return longest;
}

static cursor read_token(cursor start, const rt_spelling *spelling, rt_token *token)
{
    cursor end = end_of_name(start, spelling);
    if (end.at > start.at) {
        token->kind = RT_NAME;
        token->key = key_between(start, end);
    } else if (g_ascii_isdigit(*start.at)) {
        end = read_numeral(start, spelling->split, token);
    } else {
        end = is_letter(peek(start)) ? read_word(start, spelling->split, token)
                                     : read_mark(start, token);
    }
    token->text = start.at;
    token->length = token->length ? token->length : (uint32_t)(end.at - start.at);
    token->shape = rt_is_field(token)       ? token->kind
                   : rt_is_direction(token) ? (uint64_t)RT_NUMERAL + token->meaning
                                            : token->key;
    return end;
}

static cursor past_escape(cursor c)
{
    c = next(c);
    if (peek(c) == '[')
        c = past(next(c), "0123456789;?");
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
    first[-1] = (rt_token){.text = text, .starts_line = true, .set_aside = true};
    for (cursor c = {text, text + size};; line = token++->line) {
        *token = (rt_token){.line = line, .starts_line = token == first};
        c = skip_space(c, token);
        if (c.at == c.end)
            break;
        c = read_token(c, spelling, token);
    }
    *token = (rt_token){
        .text = text + size, .line = token->line, .starts_line = true, .set_aside = true};
    return first;
}

bool rt_is_letter(const rt_token *token)
{
    cursor whole = {token->text, token->text + token->length};
    return token->kind == RT_NAME && next(whole).at == whole.end;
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

bool rt_begins_line(const rt_token *token)
{
    while (!token->starts_line && token[-1].kind == RT_MARK)
        token--;
    return token->starts_line;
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
