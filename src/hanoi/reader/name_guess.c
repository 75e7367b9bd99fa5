/* Guesses the pegs' names where they are words. The guess only proposes a reading: the list must
 * then be read whole under it. */
#include "hanoi/reader/names.h"

enum { MOST_WORDS_IN_A_NAME = 6 };

typedef struct {
    const rt_token *first;
    unsigned words; /* that follow it wherever it scores, itself included */
    unsigned score;
} candidate;

/* Stands for what comes just before a word, with the word or without. */
static void *context_key(const rt_token *token, bool with_word)
{
    uint64_t before = token->starts_line ? 1 : token[-1].shape;
    return GSIZE_TO_POINTER(before * 1000003 + (with_word ? token->key : 0));
}

static bool may_be_name(const rt_token *token)
{
    bool is_role = token->meaning >= RT_MEANS_SOURCE && token->meaning <= RT_MEANS_ASIDE;
    return (token->kind == RT_WORD || token->kind == RT_NAME) && (!token->meaning || is_role);
}

static unsigned count(GHashTable *counts, void *key, unsigned more)
{
    unsigned total = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + more;
    g_hash_table_insert(counts, key, GUINT_TO_POINTER(total));
    return total;
}

static void shorten_to_common_words(candidate *c, const rt_token *token)
{
    unsigned words = 1;
    while (words < c->words && !token[words].starts_line && may_be_name(&token[words]) &&
           token[words].key == c->first[words].key)
        words++;
    c->words = words;
}

static int by_score(const void *left, const void *right)
{
    const candidate *a = *(candidate *const *)left, *b = *(candidate *const *)right;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score)
                                : (a->first > b->first) - (a->first < b->first);
}

/* After "from" come red, green and blue, so each scores there, up to the times that the others
 * come. A word that always stands in its place scores once at most, and only after a direction. */
static GPtrArray *find_candidates(const rt_token *tokens)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL),
                          scored = g_hash_table_new(NULL, NULL),
                          by_word = g_hash_table_new(NULL, NULL);
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++) {
        count(counts, context_key(token, false), may_be_name(token));
        count(counts, context_key(token, true), 1);
    }
    GPtrArray *candidates = g_ptr_array_new_with_free_func(g_free);
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++) {
        if (!may_be_name(token) || token->set_aside)
            continue;
        unsigned others = count(counts, context_key(token, false), 0) -
                          count(counts, context_key(token, true), 0);
        if (others == 0 && !rt_is_direction(token - 1))
            continue;
        candidate *c = g_hash_table_lookup(by_word, GSIZE_TO_POINTER(token->key));
        if (!c) {
            c = g_memdup2(&(candidate){token, MOST_WORDS_IN_A_NAME, 0}, sizeof *c);
            g_hash_table_insert(by_word, GSIZE_TO_POINTER(token->key), c);
            g_ptr_array_add(candidates, c);
        }
        c->score += count(scored, context_key(token, true), 1) <= others;
        shorten_to_common_words(c, token);
    }
    g_ptr_array_sort(candidates, by_score);
    return candidates;
}

void rt_names_guess(const rt_token *tokens, GStrv *words, GStrv *phrases)
{
    g_autoptr(GPtrArray) candidates = find_candidates(tokens);
    *words = g_new0(char *, RT_LIKELY_NAMES + 1);
    *phrases = g_new0(char *, RT_LIKELY_NAMES + 1);
    for (unsigned i = 0; i < MIN(candidates->len, RT_LIKELY_NAMES); i++) {
        const candidate *c = candidates->pdata[i];
        const rt_token *last = &c->first[c->words - 1];
        (*words)[i] = g_strndup(c->first->text, c->first->length);
        (*phrases)[i] =
            g_strndup(c->first->text, (size_t)(last->text - c->first->text) + last->length);
    }
}
