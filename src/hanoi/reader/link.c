/* Finds the link that a list repeats: the two fields that vary over three names. */
#include "hanoi/reader/wording.h"

enum { LONGEST_LINK = 12, DIRECTION_REACH = 4, PLAIN_LINK = 3 }; /* tokens */
enum { FIRST_ENDS = 32 };

static const rt_token *end_at(const rt_peg_link *link, unsigned index)
{
    return link->ends->pdata[index];
}

/* Rows do not overlap. Returns whether there are enough. */
static bool add_row(rt_peg_link *link, const rt_token *first, const rt_token *last)
{
    link->ends = link->ends ? link->ends : g_ptr_array_new();
    if (link->ends->len == 0 || first > end_at(link, link->ends->len - 1)) {
        g_ptr_array_add(link->ends, (void *)first);
        g_ptr_array_add(link->ends, (void *)last);
    }
    return link->ends->len == 2 * RT_MOST_ROWS;
}

void rt_link_clear(rt_peg_link *link)
{
    g_clear_pointer(&link->ends, g_ptr_array_unref);
}

static int name_of(const rt_peg_link *link, const rt_token *token)
{
    for (int peg = 0; peg < RT_PEG_COUNT && link->names[peg]; peg++)
        if (link->names[peg]->key == token->key)
            return peg;
    return RT_NONE;
}

/* The commonest value at the ends that is not yet a name, or NULL. */
static const rt_token *next_name(const rt_peg_link *link)
{
    const rt_token *commonest = NULL;
    for (unsigned i = 0, most = 0; i < MIN(link->ends->len, FIRST_ENDS); i++) {
        unsigned count = 0;
        for (unsigned k = i; k < link->ends->len && name_of(link, end_at(link, i)) == RT_NONE; k++)
            count += end_at(link, k)->key == end_at(link, i)->key;
        commonest = count > most ? end_at(link, i) : commonest;
        most = MAX(most, count);
    }
    return commonest;
}

/* Whether that end begins as a counter does: 1, 2, 3, or 7, 8, 9. */
static bool counts(const rt_peg_link *link, unsigned side)
{
    int rows = 0, first = rt_token_number(end_at(link, side));
    for (; side < link->ends->len && rt_token_number(end_at(link, side)) == first + rows; side += 2)
        rows++;
    return rows >= RT_PEG_COUNT;
}

static bool are_several(unsigned bits)
{
    return bits & (bits - 1);
}

/* Finds the names and the rank. Returns whether the ends are free of each other, as only pegs are:
 * some name at each end comes with two names at the other. */
static bool rank(rt_peg_link *link)
{
    unsigned partners[2][RT_PEG_COUNT] = {{0}}; /* a bit for each name */
    int branching = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        link->names[peg] = next_name(link);
    for (unsigned i = 0; i < link->ends->len; i += 2) {
        int a = name_of(link, end_at(link, i)), b = name_of(link, end_at(link, i + 1));

        if (a != RT_NONE && b != RT_NONE && a != b) {
            link->rank.fitting_rows++;
            partners[0][a] |= 1U << b;
            partners[1][b] |= 1U << a;
        }
    }
    for (unsigned side = 0; side < 2; side++) {
        const unsigned *of = partners[side];
        link->rank.varying_ends += are_several(of[0] | of[1] | of[2]);
        branching += are_several(of[0]) || are_several(of[1]) || are_several(of[2]);
    }
    link->rank.has_three_names =
        link->names[2] && link->rank.varying_ends && !counts(link, 0) && !counts(link, 1);
    link->rank.has_words = !link->rank.is_directed && link->names[0]->kind == RT_WORD;
    link->rank.has_direction &= link->rank.varying_ends < 2;
    return branching == 2;
}

/* Whether more than two rows in three have two different names. */
static bool mostly_fits(const rt_peg_link *link)
{
    return link->rank.fitting_rows > link->ends->len / 3;
}

void rt_link_copy_names(const rt_peg_link *link, char **names)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT && link->names[peg]; peg++)
        names[peg] = g_utf8_make_valid(link->names[peg]->text, link->names[peg]->length);
}

/* As in "from red to blue" and "(red, blue)". In "from rod red" there is no telling which of the
 * two words is the name. */
static bool stand_apart(const rt_token *a, const rt_token *b)
{
    for (const rt_token *token = a + 1; token < b; token++)
        if (token->kind >= RT_WORD && !token->meaning && !token->is_letter)
            return false;
    return a->kind == RT_WORD && b > a + 1 && b <= a + PLAIN_LINK && a->line == b->line &&
           (a->starts_line || a[-1].kind != RT_WORD || a[-1].is_direction) &&
           (b[1].starts_line || b[1].kind != RT_WORD);
}

/* A single move, or a wrong solver's, may not vary enough. The names must then speak for
 * themselves, as two capitals or "left" and "right" do, or stand apart. */
static bool names_are_evident(const rt_peg_link *link, rt_cut cut)
{
    const rt_token *a = end_at(link, 0), *b = end_at(link, 1);
    if (a->is_letter && b->is_letter)
        return g_ascii_isupper(*a->text) == g_ascii_isupper(*b->text) &&
               (cut == RT_CUT_WORDS || link->rank.has_three_names || link->ends->len == 2);
    g_auto(GStrv) names = g_new0(char *, RT_PEG_COUNT + 1);
    rt_link_copy_names(link, names);
    bool is_repeated = link->rank.has_three_names && link->rank.fitting_rows >= RT_PEG_COUNT;
    return cut == RT_CUT_WORDS && (rt_names_sort(names) || (is_repeated && stand_apart(a, b)));
}

/* The src of "src=A" is no peg, and nor is the 1 of "disk 1 to 3", unless it is "2. disk 1 …". */
static bool may_be_peg(const rt_token *token, rt_spelling spelling)
{
    if (token->is_taken || !(spelling.names ? token->peg != RT_NONE : rt_may_be_name(token)))
        return false;
    if (token->kind == RT_NUMERAL && spelling.cut != RT_CUT_WORDS)
        return false;
    if (token->kind == RT_NUMERAL && token[-1].meaning == RT_MEANS_DISK)
        return token[1].kind != RT_WORD || (rt_is_mark(token - 2, ".") && !token[1].is_direction);
    return token[1].spaced || !rt_is_mark(token + 1, "=");
}

static bool follows_direction(const rt_token *token)
{
    for (const rt_token *at = token; !at->starts_line && token - at < DIRECTION_REACH; at--)
        if (at[-1].is_direction || at[-1].is_field || at[-1].is_letter)
            return at[-1].is_direction && at[-1].kind == RT_WORD;
    return false;
}

/* A prompt is like a line's start. All words are alike, or prose would make a link of every two. */
static uint64_t surrounding(const rt_token *token)
{
    return token->is_remark ? 0 : token->kind == RT_WORD ? RT_WORD : token->shape;
}

/* Adds a row to each link that starts here; a hash of the shapes between its ends tells which. With
 * no word or arrow there, its surroundings count too, and it may not lead across a line end.
 * Returns whether one of the links has rows enough. */
static bool add_rows(GHashTable *by_key, GArray *links, const rt_token *a, rt_spelling spelling)
{
    rt_peg_link like = {.rank.shortness = LONGEST_LINK};
    bool is_bare = true;
    uint64_t between = rt_hash_add(RT_HASH_START, a->kind);
    for (const rt_token *b = a + 1; b - a < LONGEST_LINK && !b->is_taken; b++) {
        if ((!is_bare || b->line == a->line) && b->kind == a->kind && may_be_peg(b, spelling)) {
            uint64_t key = rt_hash_add(between, !a->is_field && a->is_letter && b->is_letter);
            key = rt_hash_add(key, like.rank.is_directed);
            key = rt_hash_add(key, is_bare && !a->starts_line ? surrounding(a - 1) : 0);
            key = rt_hash_add(key, is_bare && !b[1].starts_line ? surrounding(b + 1) : 0);
            if (!g_hash_table_contains(by_key, GSIZE_TO_POINTER(key)))
                g_hash_table_insert(by_key, GSIZE_TO_POINTER(key),
                                    GUINT_TO_POINTER(g_array_append_val(links, like)->len - 1));
            unsigned index = GPOINTER_TO_UINT(g_hash_table_lookup(by_key, GSIZE_TO_POINTER(key)));
            if (add_row(&g_array_index(links, rt_peg_link, index), a, b))
                return true;
        }
        between = rt_hash_add(between, b->shape);
        like.rank.has_direction |= b->is_direction;
        like.rank.is_directed = like.rank.has_direction || follows_direction(a);
        like.rank.shortness = (uint8_t)(LONGEST_LINK - (b - a));
        is_bare &= !like.rank.is_directed && (b->kind != RT_WORD || b->is_field);
    }
    return false;
}

bool rt_link_find(rt_peg_link *best, const rt_token *tokens, rt_spelling spelling)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(rt_peg_link));
    g_array_set_clear_func(links, (GDestroyNotify)rt_link_clear);
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++)
        if (may_be_peg(token, spelling) && add_rows(by_key, links, token, spelling))
            break;
    for (unsigned i = 0; i < links->len; i++) {
        rt_peg_link *link = &g_array_index(links, rt_peg_link, i);
        bool is_free = rank(link);
        bool are_known =
            spelling.names && !(end_at(link, 0)->is_letter && end_at(link, 1)->is_letter);
        if (mostly_fits(link) && memcmp(&link->rank, &best->rank, sizeof best->rank) > 0 &&
            (is_free || are_known || names_are_evident(link, spelling.cut)))
            *best = *link;
    }
    return best->ends && g_ptr_array_ref(best->ends);
}

bool rt_link_of(rt_peg_link *link, const rt_token *tokens, const rt_wording *wording,
                bool are_given)
{
    rt_match match;
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++) {
        if (!rt_wording_match(wording, token, &match))
            continue;
        if (add_row(link, match.fields[RT_SOURCE], match.fields[RT_TARGET]))
            break;
        token = match.end - 1;
    }
    bool is_free = link->ends && rank(link);
    return link->ends && mostly_fits(link) &&
           (is_free || are_given || names_are_evident(link, RT_CUT_WORDS));
}
