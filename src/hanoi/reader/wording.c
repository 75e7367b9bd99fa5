/* Matching a wording against the text, and spelling it as a pattern. */
#include "hanoi/reader/wording.h"

enum { LONGEST_ANY = 200 }; /* tokens */

static const char *const placeholders[] = {[RT_SOURCE] = "{from}",
                                           [RT_TARGET] = "{to}",
                                           [RT_DISK] = "{disk}",
                                           [RT_ALIKE] = "{}",
                                           [RT_ANY] = "{}"};

/* In "3", a line end and "1 3", the 3 and the 1 are no move. */
static bool fits(const rt_wording *wording, unsigned at, const rt_token *token)
{
    if (at > 0 && token->starts_line && token->is_field && token[-1].is_field)
        return false;
    if (wording->parts[at] <= RT_DISK)
        return wording->parts[at] == RT_DISK ? token->kind == RT_NUMERAL : token->kind >= RT_WORD;
    return token->shape == wording->shapes[at] || token->key == wording->shapes[at];
}

/* As a shell matches a *: on a mismatch, the latest {} takes one token more. So it does if bare
 * fields run on, and "{} {from} {to}" finds the last two numbers of a line. */
bool rt_wording_match(const rt_wording *wording, const rt_token *first, rt_match *match)
{
    if (wording->evidence == RT_BY_HEADER)
        return rt_table_match(wording, first, match);
    const rt_token *token = first, *any_end = NULL;
    match->fields[RT_DISK] = NULL;
    for (unsigned at = 0, after_any = 0;;) {
        bool is_whole = at == wording->length;
        if (is_whole &&
            !(any_end && rt_wording_is_bare(wording) && token->is_field && !token->starts_line)) {
            match->end = token;
            return true;
        }
        if (!is_whole && wording->parts[at] == RT_ANY) {
            after_any = ++at;
            any_end = token;
        } else if (!is_whole && fits(wording, at, token)) {
            if (wording->parts[at] <= RT_DISK)
                match->fields[wording->parts[at]] = token;
            at++;
            token++;
        } else if (any_end && any_end->kind != RT_EDGE && !any_end[1].starts_line &&
                   any_end - first < LONGEST_ANY) {
            at = after_any;
            token = ++any_end;
        } else {
            return false;
        }
    }
}

rt_part rt_role_of(const rt_token *token)
{
    rt_meaning meaning = token->meaning;
    if (meaning == RT_MEANS_SOURCE || meaning == RT_MEANS_FROM || meaning == RT_MEANS_FROM_AFTER)
        return RT_SOURCE;
    return meaning == RT_MEANS_TARGET || token->is_direction ? RT_TARGET
           : meaning == RT_MEANS_DISK                        ? RT_DISK
                                                             : RT_FIXED;
}

void rt_wording_add(rt_wording *wording, rt_part part, const rt_token *made_from)
{
    bool is_word = part == RT_FIXED && made_from->kind == RT_WORD;
    wording->has_words |= is_word;
    wording->has_lead |= is_word && !wording->has_peg;
    wording->has_peg |= part <= RT_TARGET;
    wording->has_arrow |= made_from->kind == RT_ARROW;
    wording->says_disk |= made_from->meaning == RT_MEANS_DISK;
    wording->shapes[wording->length] =
        part == RT_FIXED && made_from->is_field ? made_from->key : made_from->shape;
    wording->parts[wording->length++] = part;
}

bool rt_wording_is_bare(const rt_wording *wording)
{
    return !wording->has_words && !wording->has_arrow;
}

rt_wording rt_wording_parse(const char *pattern, rt_spelling spelling)
{
    rt_wording wording = {.evidence = RT_BY_PATTERN};
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(rt_token));
    const rt_token *token = rt_tokens_read(tokens, pattern, strlen(pattern), 1, spelling);
    while (token->kind != RT_EDGE && wording.length < RT_MOST_PARTS) {
        rt_part part = RT_FIXED;
        for (rt_part each = RT_SOURCE; each <= RT_ANY; each++)
            if (each != RT_FIXED && g_str_has_prefix(token->text, placeholders[each]))
                part = each;
        rt_wording_add(&wording, part, token);
        const char *end = token->text + (part == RT_FIXED ? 1 : strlen(placeholders[part]));
        while (token->text < end)
            token++;
    }
    return wording;
}

char *rt_wording_pattern(const rt_wording *wording)
{
    GString *pattern = g_string_new(NULL);
    for (unsigned at = 0; at < wording->length; at++) {
        const rt_token *token = wording->example + at;
        g_string_append(pattern, at > 0 && token->spaced ? " " : "");
        if (wording->parts[at] == RT_FIXED)
            g_string_append_len(pattern, token->text, token->length);
        else
            g_string_append(pattern, placeholders[wording->parts[at]]);
    }
    return g_string_free(pattern, FALSE);
}
