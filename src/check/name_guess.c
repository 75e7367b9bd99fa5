/* Which words of a text may be pegs' names. A name is what differs between two lines that are
 * otherwise alike, or fills a cell, or at least comes often. */
#include "check/names.h"

#include "base/text.h"
#include "check/phrase.h"
#include "check/table.h"

#include <string.h>

enum { LONGEST_NAME = 400, MOST_TOKENS = 64, LINES_COMPARED = 12, MOST_TOKENS_IN_A_NAME = 24 };
enum { FOR_A_WORD = 1, FOR_A_CELL = 2, FOR_A_CONTRAST = 2, TIMES_IF_USUAL = 8 };

typedef struct {
    rt_token tokens[MOST_TOKENS];
    unsigned count;
} line;

typedef struct {
    char *name;
    unsigned votes;
} candidate;

typedef struct {
    GArray *candidates;  /* in the order of the text, which settles ties */
    GHashTable *indices; /* from 1, by name */
} ballot;

static void vote(ballot *b, const char *start, const char *end, unsigned votes)
{
    if (end - start > LONGEST_NAME)
        return;
    g_autofree char *name = g_strndup(start, (size_t)(end - start));
    if (!name[strspn(name, "0123456789 -")] || !rt_text_is_clean(name))
        return;
    unsigned index = GPOINTER_TO_UINT(g_hash_table_lookup(b->indices, name));
    if (index == 0) {
        candidate fresh = {g_steal_pointer(&name), 0};
        index = g_array_append_val(b->candidates, fresh)->len;
        g_hash_table_insert(b->indices, fresh.name, GUINT_TO_POINTER(index));
    }
    g_array_index(b->candidates, candidate, index - 1).votes += votes;
}

static void vote_for_difference(ballot *b, const line *l, unsigned same_before, unsigned same_after)
{
    unsigned length = l->count - same_before - same_after;
    const rt_token *first = &l->tokens[same_before];
    if (length > 0 && length <= MOST_TOKENS_IN_A_NAME)
        vote(b, first->text.start, first[length - 1].text.end, FOR_A_CONTRAST);
    if (length > 1 && first->kind == RT_TOKEN_WORD)
        vote(b, first->text.start, first->text.end, FOR_A_CONTRAST);
}

static void contrast(ballot *b, const line *one, const line *other)
{
    unsigned shorter = MIN(one->count, other->count), before = 0, after = 0;
    while (before < shorter && one->tokens[before].hash == other->tokens[before].hash)
        before++;
    while (before + after < shorter &&
           one->tokens[one->count - 1 - after].hash == other->tokens[other->count - 1 - after].hash)
        after++;
    if (before + after == 0 || before + after == shorter)
        return;
    vote_for_difference(b, one, before, after);
    vote_for_difference(b, other, before, after);
}

static void vote_for_cells(ballot *b, rt_slice text)
{
    g_auto(GStrv) cells = rt_table_cells(text, false);
    for (char **cell = cells; *cell; cell++) {
        rt_slice rest = rt_slice_of(*cell);
        rt_token_take(&rest);
        if (rest.start < rest.end && (cell > cells || cell[1]))
            vote(b, *cell, rest.end, FOR_A_CELL);
    }
}

static void take_line(ballot *b, rt_slice *text, line *l)
{
    rt_slice whole = {text->start, text->start};
    l->count = 0;
    for (rt_token token = rt_token_take(text); token.kind < RT_TOKEN_LINE_END;
         token = rt_token_take(text)) {
        /* A character of a script without spaces is seldom a word. */
        if (token.kind == RT_TOKEN_WORD && !g_unichar_iswide(g_utf8_get_char(token.text.start)))
            vote(b, token.text.start, token.text.end, FOR_A_WORD);
        if (l->count < MOST_TOKENS)
            l->tokens[l->count++] = token;
        whole.end = token.text.end;
    }
    vote_for_cells(b, whole);
}

/* Such as "<A>" or "blue)". */
static bool is_wrapped(const char *name)
{
    static const char wrapping[] = "<>()[]{}'\".,:; ";
    rt_slice rest = {name + strspn(name, wrapping), name + strlen(name)};
    rt_token core = rt_token_take(&rest);
    return !rest.start[strspn(rest.start, wrapping)] && rt_slice_length(core.text) < strlen(name);
}

/* A word with a known meaning is no name, unless it is a usual one, as "a" and "source" are. Nor
 * is "A to C", which holds two. */
static unsigned weight_of(const char *name)
{
    if (rt_name_is_usual(name))
        return TIMES_IF_USUAL;
    rt_phrase phrase = rt_phrase_read(rt_slice_of(name));
    bool known = (phrase.words > 0 && phrase.unknown_words == 0) || phrase.says_disks;
    bool links = ABS(phrase.pull_on_next) > RT_CLEAR_PULL ||
                 ABS(phrase.pull_on_last) > RT_CLEAR_PULL || ABS(phrase.arrow) > 1;
    return !known && !links && !is_wrapped(name);
}

static int by_votes(const void *one, const void *other)
{
    unsigned a = ((const candidate *)one)->votes, b = ((const candidate *)other)->votes;
    return (a < b) - (a > b);
}

GStrv rt_names_guess(rt_slice text, unsigned most)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(candidate));
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree line *recent = g_new(line, LINES_COMPARED);
    ballot b = {candidates, indices};
    for (size_t count = 0; text.start < text.end; count++) {
        line *l = &recent[count % LINES_COMPARED];
        take_line(&b, &text, l);
        for (size_t back = 1; back < LINES_COMPARED && back <= count; back++)
            contrast(&b, l, &recent[(count - back) % LINES_COMPARED]);
    }
    for (unsigned i = 0; i < candidates->len; i++) {
        candidate *c = &g_array_index(candidates, candidate, i);
        c->votes *= weight_of(c->name);
    }
    g_array_sort(candidates, by_votes);
    GStrv names = g_new0(char *, most + 1);
    for (unsigned i = 0; i < MIN(most, candidates->len); i++)
        if (g_array_index(candidates, candidate, i).votes > 0)
            names[i] = g_strdup(g_array_index(candidates, candidate, i).name);
    return names;
}
