/* Matching a wording against the text, and spelling it as a pattern. */
#include "hanoi/reader/wording.h"

enum { LONGEST_ANY = 200 }; /* tokens */

static const char *const placeholders[] = {
    [RT_PART_SOURCE] = "{from}", [RT_PART_TARGET] = "{to}", [RT_PART_DISK] = "{disk}",
    [RT_PART_FIXED] = NULL,      [RT_PART_ALIKE] = "{}",    [RT_PART_ANY] = "{}"};

static bool fits(const rt_part *part, const rt_token *token)
{
    if (part->shape == 0 || part->kind <= RT_PART_TARGET)
        return token->kind >= RT_WORD;
    return token->shape == part->shape || token->key == part->shape;
}

/* In "3", a line end and "1 3", the 3 and the 1 are no move. */
static bool is_torn(const rt_wording *wording, const rt_token *first, const rt_token *token)
{
    return token > first && token->starts_line && wording->one_a_line &&
           (wording->evidence == RT_BY_HEADER || (rt_is_field(token) && rt_is_field(token - 1)));
}

/* The "A, C" of "A, C, B" is no move, and nor is the "1 3" of "3 1 3". Looks one step beyond a
 * match's first or last token. */
static bool runs_on(const rt_wording *wording, const rt_token *edge, int step)
{
    bool is_bare = !wording->has_words &&
                   (wording->evidence == RT_BY_POSITION || wording->evidence == RT_BY_PATTERN);
    const rt_token *next = edge + step;
    if (!is_bare || !wording->one_a_line || next->kind == RT_EDGE || next->line != edge->line)
        return false;
    return rt_is_field(next) || (next->shape == edge[-step].shape &&
                                 next[step].line == edge->line && rt_is_field(next + step));
}

static bool begins_line(const rt_token *token)
{
    while (!token->starts_line && token[-1].kind == RT_MARK)
        token--;
    return token->starts_line;
}

/* As a shell matches a *: on a mismatch, the latest {} takes one token more. */
bool rt_wording_match(const rt_wording *wording, const rt_token *first, rt_match *match)
{
    const rt_part *part = wording->parts, *end = part + wording->length, *after_any = NULL;
    const rt_token *token = first, *any_end = NULL;
    match->fields[RT_PART_DISK] = NULL;
    while (part < end || runs_on(wording, token - 1, +1)) {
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
    if (wording->evidence == RT_BY_HEADER) /* a row is a whole line */
        match->end = rt_next_line(first);
    return wording->evidence == RT_BY_HEADER ? begins_line(first) : !runs_on(wording, first, -1);
}

void rt_wording_add(rt_wording *wording, rt_part_kind kind, const rt_token *token)
{
    bool is_fixed = kind == RT_PART_FIXED, is_word = is_fixed && token->kind == RT_WORD;
    wording->has_words |= is_word;
    wording->has_lead |= is_word && !wording->has_peg;
    wording->has_peg |= kind <= RT_PART_TARGET;
    wording->says_disk |= token->meaning == RT_MEANS_DISK;
    if (wording->length < RT_MOST_PARTS)
        wording->parts[wording->length++] =
            (rt_part){kind, is_fixed && rt_is_field(token) ? token->key : token->shape};
}

/* The text between two placeholders. */
static void add_fixed(rt_wording *wording, const char *text, const char *end,
                      const rt_spelling *spelling)
{
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(rt_token));
    const rt_token *token = rt_tokens_read(tokens, text, (size_t)(end - text), 1, spelling);
    for (; token->kind != RT_EDGE; token++)
        rt_wording_add(wording, RT_PART_FIXED, token);
}

rt_wording rt_wording_parse(const char *pattern, const rt_spelling *spelling)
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
        add_fixed(&wording, fixed, at, spelling);
        rt_wording_add(&wording, kind, &(rt_token){0});
        fixed = at += strlen(placeholders[kind]);
    }
    add_fixed(&wording, fixed, at, spelling);
    return wording;
}

char *rt_wording_pattern(const rt_wording *wording)
{
    const rt_token *first = wording->example;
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
