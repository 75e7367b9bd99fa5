/* Learns a list's style from its beginning: the pegs' names, the wording of a move, its variants,
 * and the numbering of the disks. Nothing is tried twice, and no move is played. */
#include "hanoi/reader/link.h"
#include "hanoi/reader/style.h"

typedef struct {
    rt_style *style;
    rt_reading *reading;
    const char *text;
    size_t size;
    bool whole;
    const rt_hints *hints;
    GArray *buffer, *sightings;
    rt_token *tokens;
    const rt_token *header; /* of a table, or NULL */
} learner;

/* Cuts the text anew, and sets aside what is plainly no move. Returns whether the main wording is
 * given, by a pattern or a header. */
static bool read_tokens(learner *l, const rt_spelling *spelling)
{
    l->tokens = rt_tokens_read(l->buffer, l->text, l->size, 1, spelling);
    for (rt_token *token = l->tokens; token->kind != RT_EDGE;) {
        const rt_token *end = rt_next_line(token);
        const rt_token *remark_end = rt_shows_the_pegs(token, end) ? end : rt_after_remark(token);
        for (; token < end; token++)
            token->set_aside = token < remark_end;
    }
    if (l->hints->pattern)
        l->style->wordings[0] = rt_wording_parse(l->hints->pattern, spelling);
    else
        l->header = rt_table_find(l->tokens, l->style->wordings);
    return l->hints->pattern || l->header;
}

/* Takes the cut under which the best link is found, and that link's names unless they are given. */
static bool learn_spelling(learner *l)
{
    char **names = l->reading->names;

    const char *const *given = l->hints->pegs;
    enum { ROWS_THAT_SETTLE = 100 };
    int best[RT_CRITERIA] = {0};
    bool is_settled = false;
    for (rt_cut cut = RT_CUT_WORDS; cut <= RT_CUT_CAPITALS && !is_settled; cut++) {
        bool is_worded = read_tokens(l, &(rt_spelling){cut, (char *const *)given});
        g_autoptr(rt_link) link =
            is_worded ? rt_link_of(l->style->wordings,
                                   l->header ? l->style->wordings->example : l->tokens)
                      : rt_link_find(l->tokens, given);
        if (!link || !link->names[1])
            continue;
        link->score[RT_SHORTNESS] = 0; /* a phrase is no better for being one token */
        if (!rt_link_is_better(link->score, best))
            continue;
        memcpy(best, link->score, sizeof best);
        is_settled = best[RT_FITTING_ROWS] >= MAX(ROWS_THAT_SETTLE, (int)link->ends->len / 2);
        l->style->spelling.cut = cut == RT_CUT_PHRASES ? RT_CUT_WORDS : cut;
        if (!given)
            rt_link_copy_names(link, names);
    }
    for (unsigned peg = 0; given && peg < RT_PEG_COUNT; peg++)
        names[peg] = g_strdup(given[peg]);
    l->reading->order = given ? RT_BY_PLACE : rt_names_sort(names);
    return names[0];
}

/* A table may have a column for each peg, from left to right. */
static void order_by_header(learner *l)
{
    char *names[RT_PEG_COUNT];
    unsigned count = 0, seen = 0;
    for (const rt_token *title = l->header, *end = rt_next_line(title); title < end; title++) {
        if (title->peg != RT_NO_PEG && !(seen >> title->peg & 1)) {
            seen |= 1U << title->peg;
            names[count++] = l->reading->names[title->peg];
        }
    }
    if (count == RT_PEG_COUNT && !l->hints->pegs && l->reading->order != RT_BY_ROLE) {
        memcpy(l->reading->names, names, sizeof names);
        l->reading->order = RT_BY_PLACE;
    }
}

/* Adds the next wording to the style, sets its moves aside, and notes whether they share lines. */
static void add_wording(const learner *l)
{
    enum { MOVES_A_LOST_LINE_END = 7 };
    rt_wording *wording = &l->style->wordings[l->style->count++];
    unsigned moves = 0, lines = 0, line = 0;
    rt_match match;
    for (rt_token *token = l->tokens; token->kind != RT_EDGE; token++) {
        if (token->set_aside || !rt_wording_match(wording, token, &match) ||
            match.fields[RT_PART_SOURCE]->peg == RT_NO_PEG ||
            match.fields[RT_PART_TARGET]->peg == RT_NO_PEG)
            continue;
        moves++;
        lines += token->line != line;
        line = token->line;
        for (rt_token *taken = token; taken < match.end; taken++)
            taken->set_aside = true;
    }
    wording->one_a_line |= moves - lines <= moves / MOVES_A_LOST_LINE_END;
}

static bool learn_wording(const learner *l)
{
    g_autoptr(rt_link) link = rt_link_find(l->tokens, true);
    return link && rt_link_wording(link, &l->style->wordings[l->style->count]);
}

/* Reads the beginning by the style so far, and returns how many pieces of it are in doubt. */
static uint64_t count_doubts(const learner *l)
{
    rt_reading reading = {.evidence = l->reading->evidence};
    rt_scan scan = {l->style, &reading, g_array_set_size(l->sightings, 0), .text = l->text};
    rt_scan_tokens(&scan, l->tokens, l->text + l->size - (l->whole ? 0 : RT_SAMPLE_MARGIN));

    return scan.doubts;
}

static const rt_sighting *sighting(const learner *l, unsigned index)
{
    return &g_array_index(l->sightings, rt_sighting, index);
}

/* Whether each disk has one wording. A move without a label is taken for the smallest disk's. */
static bool wordings_part_the_disks(const learner *l)
{
    unsigned wording_of[RT_NO_SUCH_DISK] = {0}; /* from 1 */
    for (unsigned i = 0; i < l->sightings->len; i++) {
        const rt_sighting *move = sighting(l, i);
        unsigned *known =
            &wording_of[move->label == RT_NO_LABEL ? 1 : move->label % RT_NO_SUCH_DISK];
        if (*known && *known != move->wording + 1)
            return false;
        *known = move->wording + 1;
    }
    return true;
}

/* Several wordings are one list if the first is that of every other move, as a base case's is. Or
 * else all must speak of a disk, and none may be a mere echo of another. */
static bool are_variants(const learner *l)
{
    unsigned count = l->sightings->len, like_first = 0;
    bool say_disk = true, take_turns = l->whole && count % 2 == 1, labelled = false;
    for (unsigned i = 0; i < count; i++) {
        const rt_sighting *move = sighting(l, i);
        bool is_like_first = move->wording == sighting(l, 0)->wording;
        like_first += is_like_first;
        take_turns &= is_like_first == (i % 2 == 0);
        say_disk &= l->style->wordings[move->wording].says_disk;
        labelled |= move->label != RT_NO_LABEL;
    }
    if (take_turns || !say_disk)
        return take_turns;
    return labelled ? wordings_part_the_disks(l)
                    : l->style->count > 2 || (l->whole && 2 * like_first != count);
}

/* Adds wordings until no line is in doubt, and takes them back if that does not work out. */
static void learn_variants(const learner *l)
{
    enum { MOVES_A_DOUBT = 3 }; /* with more doubts, the wording may well be half of the list's */
    rt_style *style = l->style;
    uint64_t doubts = count_doubts(l);
    if (l->reading->evidence >= RT_BY_HEADER)
        return;
    if (doubts * MOVES_A_DOUBT <= l->sightings->len && style->wordings->example->starts_line)
        l->reading->pattern = rt_wording_pattern(style->wordings);
    while (doubts > 0 && style->count < RT_MOST_WORDINGS && learn_wording(l)) {
        const rt_wording *next = &style->wordings[style->count];
        if (!next->has_words && next->evidence == RT_BY_POSITION)
            break;
        add_wording(l);
        doubts = count_doubts(l);
    }
    if (style->count > 1 && (doubts > 0 || !are_variants(l))) {
        style->count = 1;
        count_doubts(l);
    }
    if (style->count > 1)
        g_clear_pointer(&l->reading->pattern, g_free);
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* The smallest disk moves first, and most often. A base case may leave its label out. */
static void learn_numbering(const learner *l)
{
    int unlabelled = sighting(l, 0)->label == RT_NO_LABEL, first = 0, least = G_MAXINT, most = 0,
        step = 0;
    unsigned count = 0, like_first = 0;
    for (unsigned i = 0; i < l->sightings->len; i++) {
        int label = sighting(l, i)->label;
        if (label == RT_NO_LABEL)
            continue;
        first = count++ == 0 ? label : first;
        like_first += label == first;
        least = MIN(least, label);
        most = MAX(most, label);
        step = common_divisor(step, ABS(label - first));
    }
    bool first_leads = like_first < count && 2 * like_first >= count;
    /* 10, 20, 10 are sizes, but 1, 3, 1 is more likely a slip. */
    bool are_sizes =
        first_leads && first == least && step > 1 && (first > 1 || most > first + step);
    rt_numbering numbering = count == 0                     ? RT_UNNUMBERED
                             : first_leads && first == most ? RT_FROM_LARGEST
                             : are_sizes                    ? RT_BY_SIZE
                             : first == unlabelled          ? RT_FROM_ZERO
                                                            : RT_FROM_ONE;
    l->reading->numbering = numbering;
    l->style->step = numbering == RT_FROM_LARGEST ? -1 : numbering == RT_BY_SIZE ? step : 1;
    l->style->smallest = numbering <= RT_FROM_ONE ? 1 : first - unlabelled * l->style->step;
}

/* Outside the moves and the remarks. */
static unsigned count_other_words(const learner *l)
{
    unsigned words = 0;
    for (const rt_token *token = l->tokens; token->kind != RT_EDGE; token++)
        words += token->kind == RT_WORD && !token->set_aside;
    return words;
}

/* Any text may have a "from A to C" or a "1-2" somewhere, and any stream of numbers has pairs. */
static bool is_convincing(const learner *l)
{
    enum { MOST_OTHER_WORDS = 12 };
    const rt_wording *main = l->style->wordings;
    unsigned moves = l->sightings->len;
    if (moves == 0 || main->evidence == RT_BY_PATTERN)
        return moves > 0;
    bool is_bare = main->evidence == RT_BY_POSITION && !main->has_words;
    if (moves >= RT_PEG_COUNT)
        return !is_bare || main->one_a_line || main->is_bracketed ||
               !g_ascii_isdigit(*l->reading->names[0]);
    if (main->evidence == RT_BY_POSITION)
        return is_bare && l->reading->order && main->length <= RT_PEG_COUNT &&
               count_other_words(l) == 0;
    return !sighting(l, 0)->is_idle && count_other_words(l) <= MOST_OTHER_WORDS &&
           (l->style->count == 1 || l->reading->names[RT_PEG_COUNT - 1]);
}

static bool learn(learner *l)
{
    rt_style *style = l->style;
    if (!learn_spelling(l) || !(read_tokens(l, &style->spelling) || learn_wording(l)))
        return false;
    if (l->header) {
        style->header_line = l->header->line;
        style->first_row_line = style->wordings->example->line;
        order_by_header(l);
        for (rt_token *title = l->tokens; title < style->wordings->example; title++)
            title->set_aside |= title >= l->header;
    }
    l->reading->evidence = style->wordings->evidence;
    l->reading->has_words = style->wordings->has_words;
    add_wording(l);
    learn_variants(l);
    if (!is_convincing(l))
        return false;
    learn_numbering(l);
    if (!l->reading->names[RT_PEG_COUNT - 1])
        l->reading->names[RT_PEG_COUNT - 1] = g_strdup("the third peg");
    return true;
}

void rt_style_learn(rt_style *style, rt_reading *reading, const char *text, size_t size, bool whole,
                    const rt_hints *hints)
{
    g_autoptr(GArray) buffer = g_array_new(FALSE, FALSE, sizeof(rt_token));
    g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(rt_sighting));
    *style = (rt_style){.spelling.names = reading->names, .step = 1};
    if (!learn(
            &(learner){style, reading, text, size, whole, hints, buffer, sightings, NULL, NULL})) {
        *style = (rt_style){.spelling.names = reading->names};
        g_clear_pointer(&reading->pattern, g_free);
        for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
            g_clear_pointer(&reading->names[peg], g_free);
    }
}
