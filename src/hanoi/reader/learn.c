/* Learns a list's style from its beginning: the pegs' names, the wording of a move, its variants,
 * and the numbering of the disks. No move is played here. */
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

/* The best link under that cut, or NULL. */
static rt_peg_link *find_link(learner *l, rt_cut cut)
{
    if (!read_tokens(l, &(rt_spelling){cut, (char *const *)l->hints->pegs}))
        return rt_peg_link_find(l->tokens, l->hints->pegs);
    return rt_peg_link_of(l->style->wordings, l->header ? l->style->wordings->example : l->tokens);
}

/* Takes the cut that gives the best link, and that link's names unless they are given. */
static bool learn_spelling(learner *l)
{
    enum { ENOUGH_MOVES = 100 };
    char **names = l->reading->names;
    int best[RT_CRITERIA] = {0};
    for (rt_cut cut = RT_CUT_WORDS; cut <= RT_CUT_CAPITALS; cut++) {
        g_autoptr(rt_peg_link) link = find_link(l, cut);
        if (!link || !link->names[1] || !rt_peg_link_is_better(link->score, best))
            continue;
        /* Shortness stays 0, the best there is: a phrase is no better for being one token. */
        memcpy(best, link->score, RT_SHORTNESS * sizeof *best);
        l->style->spelling.cut = cut == RT_CUT_PHRASES ? RT_CUT_WORDS : cut;
        rt_peg_link_copy_names(link, names);
        if (best[RT_FITTING_ROWS] >= MAX(ENOUGH_MOVES, (int)link->ends->len / 2))
            break;
    }
    for (unsigned peg = 0; l->hints->pegs && peg < RT_PEG_COUNT; peg++) {
        g_free(names[peg]);
        names[peg] = g_strdup(l->hints->pegs[peg]);
    }
    l->reading->order = l->hints->pegs ? RT_BY_PLACE : rt_names_sort(names);
    return names[0];
}

/* A table may have a column for each peg, from left to right. */
static void order_by_header(const learner *l)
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
            !rt_has_both_pegs(&match))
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
    g_autoptr(rt_peg_link) link = rt_peg_link_find(l->tokens, true);
    return link && rt_peg_link_wording(link, &l->style->wordings[l->style->count]);
}

/* Reads the beginning by the style so far, and returns how many pieces of it are in doubt. */
static uint64_t count_doubts(const learner *l)
{
    rt_reading reading = {.evidence = l->reading->evidence};
    rt_scan scan = {l->style, &reading, g_array_set_size(l->sightings, 0), .text = l->text};
    rt_scan_tokens(&scan, l->tokens, l->text + l->size - (l->whole ? 0 : RT_SAMPLE_MARGIN));
    return scan.doubts;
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
    if (style->count > 1 &&
        (doubts > 0 || l->sightings->len == 0 || !rt_are_variants(style, l->sightings, l->whole))) {
        style->count = 1;
        count_doubts(l);
    }
    if (style->count > 1)
        g_clear_pointer(&l->reading->pattern, g_free);
}

/* Whether the text has no more words outside its moves and remarks, and no pieces of other moves.
 */
static bool has_little_else(const learner *l, unsigned most_words)
{
    unsigned words = 0, pieces = 0;
    for (const rt_token *token = l->tokens; token->kind != RT_EDGE; token++) {
        words += !token->set_aside && token->kind == RT_WORD;
        pieces += !token->set_aside && (token->peg != RT_NO_PEG || rt_is_direction(token));
    }
    return words <= most_words && (l->header || pieces < RT_PEG_COUNT);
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
               has_little_else(l, 0);
    return !g_array_index(l->sightings, rt_sighting, 0).is_idle &&
           has_little_else(l, MOST_OTHER_WORDS) &&
           (l->style->count == 1 || l->reading->names[RT_PEG_COUNT - 1]);
}

static void take_header(const learner *l)
{
    const rt_token *first_row = l->style->wordings->example;
    l->style->header_line = l->header->line;
    l->style->first_row_line = first_row->line;
    for (rt_token *title = l->tokens; title < first_row; title++)
        title->set_aside |= title >= l->header;
    order_by_header(l);
}

static bool learn(learner *l)
{
    rt_style *style = l->style;
    if (!learn_spelling(l) || !(read_tokens(l, &style->spelling) || learn_wording(l)))
        return false;
    if (l->header)
        take_header(l);
    l->reading->evidence = style->wordings->evidence;
    l->reading->has_words = style->wordings->has_words;
    add_wording(l);
    learn_variants(l);
    if (!is_convincing(l))
        return false;
    l->reading->numbering = rt_learn_numbering(style, l->sightings);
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
    learner l = {style, reading, text, size, whole, hints, buffer, .sightings = sightings};
    if (!learn(&l)) {
        *style = (rt_style){.spelling.names = reading->names};
        g_clear_pointer(&reading->pattern, g_free);
        for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
            g_clear_pointer(&reading->names[peg], g_free);
    }
}
