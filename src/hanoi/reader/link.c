/* Finds the link that a list repeats: the two fields that vary over three names. */
#include "hanoi/reader/link.h"

enum { LONGEST_LINK = 12, DIRECTION_REACH = 4 }; /* tokens */
enum { ENOUGH_ROWS = 500, MOST_VALUES = 32 };

enum { NUMBERS, NAMES, DIRECTED }; /* clarity */

static rt_peg_link *link_new(rt_peg_link like)
{
    like.ends = g_ptr_array_new();
    return g_memdup2(&like, sizeof like);
}

void rt_peg_link_free(rt_peg_link *link)
{
    g_ptr_array_unref(link->ends);
    g_free(link);
}

static const rt_token *end_at(const rt_peg_link *link, unsigned index)
{
    return link->ends->pdata[index];
}

static void add_row(rt_peg_link *link, const rt_token *first, const rt_token *last)
{
    if (link->ends->len > 0 && first <= end_at(link, link->ends->len - 1))
        return;
    link->is_torn |= first->line != last->line;
    g_ptr_array_add(link->ends, (void *)first);
    g_ptr_array_add(link->ends, (void *)last);
}

static bool are_several(unsigned bits)
{
    return bits & (bits - 1);
}

/* The commonest values. One that is at both ends counts threefold. */
static void find_names(rt_peg_link *link)
{
    const rt_token *values[MOST_VALUES + 1] = {NULL};
    unsigned counts[MOST_VALUES + 1] = {0}, sides[MOST_VALUES + 1] = {0};
    for (unsigned i = 0; i < link->ends->len; i++) {
        unsigned value = 0;
        while (values[value] && values[value]->key != end_at(link, i)->key)
            value++;
        if (value < MOST_VALUES && counts[value]++ == 0)
            values[value] = end_at(link, i);
        sides[value] |= 1U << i % 2;
    }
    for (unsigned value = 0; values[value]; value++)
        counts[value] *= are_several(sides[value]) ? RT_PEG_COUNT : 1;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        unsigned most = MOST_VALUES;
        for (unsigned value = 0; values[value]; value++)
            most = counts[value] > counts[most] ? value : most;
        link->names[peg] = values[most];
        counts[most] = 0;
    }
}

static int name_of(const rt_peg_link *link, const rt_token *token)
{
    for (int peg = 0; peg < RT_PEG_COUNT && link->names[peg]; peg++)
        if (link->names[peg]->key == token->key)
            return peg;
    return RT_NO_PEG;
}

/* Whether one end runs 1, 2, 3 as a counter does, or 1, 2, 1, 3, 1 as the disks do. */
static bool has_rhythm(const rt_peg_link *link, unsigned side)
{
    int first = rt_token_number(end_at(link, side));
    bool counts = true, alternates = true;
    for (unsigned row = 0; row < link->ends->len / 2; row++) {
        int number = rt_token_number(end_at(link, 2 * row + side));
        counts &= number == first + (int)row;
        alternates &= (number == first) == (row % 2 == 0);
    }
    return link->ends->len / 2 >= RT_PEG_COUNT && (counts || alternates);
}

/* Scores the link. Returns whether its ends are free of each other, as only pegs are: some name at
 * each end comes with two names at the other. */
static bool score(rt_peg_link *link)
{
    unsigned partners[2][RT_PEG_COUNT] = {{0}}; /* a bit for each name */
    int fitting = 0, varying = 0, rhythms = 0, branching = 0;
    find_names(link);
    for (unsigned i = 0; i < link->ends->len; i += 2) {
        int a = name_of(link, end_at(link, i)), b = name_of(link, end_at(link, i + 1));
        if (a != RT_NO_PEG && b != RT_NO_PEG && a != b) {
            fitting++;
            partners[0][a] |= 1U << b;
            partners[1][b] |= 1U << a;
        }
    }
    for (unsigned side = 0; side < 2; side++) {
        const unsigned *of = partners[side];
        varying += are_several(of[0] | of[1] | of[2]);
        branching += are_several(of[0]) || are_several(of[1]) || are_several(of[2]);
        rhythms += has_rhythm(link, side);
    }
    link->score[RT_VARIES] = varying > 0 && link->names[RT_PEG_COUNT - 1];
    link->score[RT_CLARITY] = link->directed                     ? DIRECTED
                              : end_at(link, 0)->kind == RT_WORD ? NAMES
                                                                 : NUMBERS;
    link->score[RT_FITTING_ROWS] = fitting;
    link->score[RT_PEG_LIKE_ENDS] = varying - 2 * rhythms;
    link->score[RT_HAS_DIRECTION] = link->has_direction && varying < 2;
    link->score[RT_SHORTNESS] = (int)(end_at(link, 0) - end_at(link, 1));
    return branching == 2;
}

/* Whether no other word touches the first row's ends or lies between them, as in "from red to blue"
 * or "(red, blue)". In "from rod red" there is no telling which of the two is the name. */
static bool stands_apart(const rt_token *a, const rt_token *b)
{
    for (const rt_token *token = a + 1; token < b; token++)
        if (token->kind >= RT_WORD && !token->meaning && !rt_is_letter(token))
            return false;
    bool is_led = b > a + 1 && (a[-1].kind != RT_WORD || rt_is_direction(a - 1));
    return !a->meaning && !b->meaning && (a->starts_line || is_led) &&
           (b[1].starts_line || b[1].kind != RT_WORD);
}

/* A single move, or a wrong solver's, may not vary enough. The names must then speak for
 * themselves, as two capitals or "left" and "right" do, or stand apart. */
static bool names_are_evident(const rt_peg_link *link)
{
    const rt_token *a = end_at(link, 0), *b = end_at(link, 1);
    if (rt_is_letter(a) && rt_is_letter(b))
        return g_ascii_isupper(*a->text) == g_ascii_isupper(*b->text);
    if (a->kind == RT_WORD && (link->is_torn || (link->has_word && !link->directed)))
        return false;
    bool is_repeated = link->score[RT_VARIES] && link->score[RT_FITTING_ROWS] >= RT_PEG_COUNT;
    g_auto(GStrv) names = g_new0(char *, RT_PEG_COUNT + 1);
    rt_peg_link_copy_names(link, names);
    return (is_repeated && a->kind == RT_WORD && stands_apart(a, b)) ||
           rt_names_sort(names) != RT_UNORDERED;
}

void rt_peg_link_copy_names(const rt_peg_link *link, char *names[RT_PEG_COUNT])
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const rt_token *name = link->names[peg];
        g_free(names[peg]);
        names[peg] = name ? g_utf8_make_valid(name->text, name->length) : NULL;
    }
}

bool rt_peg_link_is_better(const int *score, const int *than)
{
    unsigned i = 0;
    while (i + 1 < RT_CRITERIA && score[i] == than[i])
        i++;
    return score[i] > than[i];
}

static bool may_be_peg(const rt_token *token, bool pegs_known)
{
    bool is_name =
        token->kind >= RT_WORD && (rt_may_be_name(token->meaning) || rt_is_letter(token));
    bool is_key = !token[1].spaced && rt_is_mark(token + 1, "="); /* src=A */
    return !token->set_aside && !is_key && (pegs_known ? token->peg != RT_NO_PEG : is_name);
}

static bool follows_direction(const rt_token *token)
{
    for (const rt_token *at = token; !at->starts_line && token - at < DIRECTION_REACH; at--) {
        if (rt_is_direction(at - 1) || rt_is_field(at - 1) || rt_is_letter(at - 1))
            return rt_is_direction(at - 1) && at[-1].kind == RT_WORD;
    }
    return false;
}

/* Without a direction, only its surroundings tell one pair of words or numbers from the next.
 */
static uint64_t surroundings(const rt_token *first, const rt_token *last)
{
    if (first->kind == RT_WORD)
        return first->starts_line && last[1].starts_line;
    return rt_hash_add(first->starts_line ? 0 : first[-1].shape, 0) +
           (last[1].starts_line ? 0 : last[1].shape);
}

/* Rows with the same key are one link. `between` is a hash of the shapes between the two ends. */
static void *key_of(const rt_peg_link *link, uint64_t between, const rt_token *first,
                    const rt_token *last)
{
    bool are_letters = first->peg == RT_NO_PEG && rt_is_letter(first) && rt_is_letter(last);
    uint64_t key = rt_hash_add(rt_hash_add(between, link->directed), are_letters);
    return GSIZE_TO_POINTER(
        link->directed || link->has_word ? key : rt_hash_add(key, surroundings(first, last)));
}

/* Adds a row to each link that starts here. Only words and arrows lead across a line end. Returns
 * whether one of them has rows enough. */
static bool add_rows(GHashTable *by_key, GPtrArray *links, const rt_token *first, bool pegs_known)
{
    rt_peg_link like = {0};
    bool enough = false;
    uint64_t between = first->kind;
    for (const rt_token *last = first + 1; last - first < LONGEST_LINK && !last->set_aside;
         last++) {
        bool is_joined = like.has_direction || like.has_word || last->line == first->line;
        if (is_joined && last->kind == first->kind && may_be_peg(last, pegs_known)) {
            void *key = key_of(&like, between, first, last);
            rt_peg_link *link = g_hash_table_lookup(by_key, key);
            if (!link) {
                g_ptr_array_add(links, link = link_new(like));
                g_hash_table_insert(by_key, key, link);
            }
            add_row(link, first, last);
            enough |= link->ends->len >= 2 * ENOUGH_ROWS;
        }
        between = rt_hash_add(between, last->shape);
        like.has_direction |= rt_is_direction(last);
        like.has_word |= last->kind == RT_WORD && last->peg == RT_NO_PEG;
        like.directed = like.has_direction || follows_direction(first);
    }
    return enough;
}

rt_peg_link *rt_peg_link_find(const rt_token *tokens, bool pegs_known)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) links = g_ptr_array_new_with_free_func((GDestroyNotify)rt_peg_link_free);
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++)
        if (may_be_peg(token, pegs_known) && add_rows(by_key, links, token, pegs_known))
            break;
    const rt_peg_link *best = NULL;
    unsigned best_index = 0;
    for (unsigned i = 0; i < links->len; i++) {
        rt_peg_link *link = links->pdata[i];
        bool is_free = score(link);
        /* Without a direction, more than half of the rows must bear it out. */
        unsigned fewest = link->directed ? 1 : link->ends->len / 4 + 1;
        if (link->score[RT_FITTING_ROWS] < (int)fewest ||
            (best && !rt_peg_link_is_better(link->score, best->score)))
            continue;
        if (is_free || (pegs_known && !rt_is_letter(end_at(link, 0))) || names_are_evident(link)) {
            best = link;
            best_index = i;
        }
    }
    return best ? g_ptr_array_steal_index(links, best_index) : NULL;
}

rt_peg_link *rt_peg_link_of(const rt_wording *wording, const rt_token *tokens)
{
    g_autoptr(rt_peg_link) link = link_new((rt_peg_link){.directed = true});
    rt_match match;
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++) {
        if (rt_wording_match(wording, token, &match)) {
            const rt_token *source = match.fields[RT_PART_SOURCE],
                           *target = match.fields[RT_PART_TARGET];
            add_row(link, MIN(source, target), MAX(source, target));
            token = match.end - 1;
        }
    }
    if (link->ends->len == 0)
        return NULL;
    score(link);
    return g_steal_pointer(&link);
}
