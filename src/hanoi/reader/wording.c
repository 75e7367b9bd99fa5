/* Matching a wording against the text, and spelling it as a pattern. */
#include "hanoi/reader/wording.h"

enum { LONGEST_ANY = 200 }; /* tokens */

static const char *const placeholders[] = {
    [RT_PART_SOURCE] = "{from}", [RT_PART_TARGET] = "{to}", [RT_PART_DISK] = "{disk}",
    [RT_PART_FIXED] = NULL,      [RT_PART_ALIKE] = "{}",    [RT_PART_ANY] = "{}"};

static bool fits(const rt_part *part, const rt_token *token)
{
    if (part->kind == RT_PART_FIXED && part->shape == RT_NAME)
        return token->key == part->key;
    return part->shape ? token->shape == part->shape : token->kind >= RT_WORD;
}

/* In "3", a line end and "1 3", the 3 and the 1 are no move. */
static bool is_torn(const rt_wording *wording, const rt_token *first, const rt_token *token)
{
    return token > first && token->starts_line && wording->one_a_line &&
           (wording->is_row || (rt_is_field(token) && rt_is_field(token - 1)));
}

/* The "A, C" of "A, C, B" is no move. */
static bool runs_on(const rt_wording *wording, const rt_token *end)
{
    bool is_bare =
        rt_wording_is_bare(wording) || (wording->evidence == RT_BY_PATTERN && !wording->has_words);
    if (!wording->one_a_line || !is_bare || end->starts_line)
        return false;
    return rt_is_field(end) ||
           (end->shape == end[-2].shape && !end[1].starts_line && rt_is_field(end + 1));
}

/* As a shell matches a *: on a mismatch, the latest {} takes one token more. */
bool rt_wording_match(const rt_wording *wording, const rt_token *first, rt_match *match)
{
    const rt_part *part = wording->parts, *end = part + wording->length, *after_any = NULL;
    const rt_token *token = first, *any_end = NULL;
    match->fields[RT_PART_DISK] = NULL;
    while (part < end || runs_on(wording, token)) {
        if (part < end && part->kind == RT_PART_ANY) {
            after_any = ++part;
            any_end = token;
        } else if (part < end && fits(part, token) && !is_torn(wording, first, token)) {
            if (part->kind <= RT_PART_DISK)
                match->fields[part->kind] = token;
            part++;
            token++;
        } else if (after_any && any_end->kind != RT_EDGE && !any_end[1].starts_line &&
                   any_end - first < LONGEST_ANY) {
            part = after_any;
            token = ++any_end;
        } else {
            return false;
        }
    }
    match->end = token;
    return true;
}

static bool has_peg(const rt_wording *wording)
{
    for (unsigned i = 0; i < wording->length; i++)
        if (wording->parts[i].kind <= RT_PART_TARGET)
            return true;
    return false;
}

void rt_wording_add(rt_wording *wording, rt_part_kind kind, const rt_token *token)
{
    bool is_word = kind == RT_PART_FIXED && token->kind == RT_WORD;
    wording->has_words |= is_word;
    wording->has_lead |= is_word && !has_peg(wording);
    wording->says_disk |= token->meaning == RT_MEANS_DISK;
    if (wording->length < RT_MOST_PARTS)
        wording->parts[wording->length++] = (rt_part){kind, token->key, token->shape};
}

/* The text between two placeholders. Its numbers and letters stand for themselves. */
static void add_fixed(rt_wording *wording, const char *text, size_t length, rt_split split)
{
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(rt_token));
    rt_token *token = rt_tokens_read(tokens, text, length, 1, &(rt_spelling){.split = split});
    for (; token->kind != RT_EDGE; token++) {
        token->shape = token->kind == RT_ARROW ? token->shape : RT_NAME;
        rt_wording_add(wording, RT_PART_FIXED, token);
    }
}

rt_wording rt_wording_parse(const char *pattern, rt_split split)
{
    rt_wording wording = {.evidence = RT_BY_PATTERN, .one_a_line = g_str_has_prefix(pattern, "{}")};
    const char *fixed = pattern, *at = pattern;
    while (*at) {
        rt_part_kind kind = RT_PART_ANY;
        while (kind > 0 && !(placeholders[kind] && g_str_has_prefix(at, placeholders[kind])))
            kind--;
        if (!g_str_has_prefix(at, placeholders[kind])) {
            at++;
            continue;
        }
        add_fixed(&wording, fixed, (size_t)(at - fixed), split);
        rt_wording_add(&wording, kind, &(rt_token){0});
        fixed = at += strlen(placeholders[kind]);
    }
    add_fixed(&wording, fixed, (size_t)(at - fixed), split);
    return wording;
}

char *rt_wording_pattern(const rt_wording *wording, const rt_token *first)
{
    GString *pattern = g_string_new(NULL);
    for (unsigned i = 0; i < wording->length; i++) {
        const char *placeholder = placeholders[wording->parts[i].kind];
        if (i > 0 && first[i].spaced)
            g_string_append_c(pattern, ' ');
        g_string_append_len(pattern, placeholder ? placeholder : first[i].text,
                            placeholder ? -1 : (gssize)first[i].length);
    }
    return g_string_free(pattern, FALSE);
}

void rt_wording_claim(rt_wording *wording, rt_token *tokens)
{
    enum { MOVES_A_LOST_LINE_END = 7 };
    unsigned moves = 0, lines = 0, beginnings = 0, line = 0;
    for (rt_token *token = tokens; token->kind != RT_EDGE;) {
        rt_match match;
        if (token->set_aside || !rt_wording_match(wording, token, &match)) {
            token++;
            continue;
        }
        moves++;
        lines += token->line != line;
        beginnings += rt_begins_line(token);
        line = token->line;
        while (token < match.end)
            token++->set_aside = true;
    }
    /* One lost line end does not change a list's habit. */
    wording->one_a_line |= moves - lines <= moves / MOVES_A_LOST_LINE_END;
    wording->begins_line = wording->one_a_line && 2 * beginnings >= moves;
}
