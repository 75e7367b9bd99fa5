/* Learns from a list's beginning: the pegs' names, the wording of a move, its variants, and the
 * numbering of the disks. No move is played here. */
#include "hanoi/reader/state.h"

/* Whether a pattern or a header gives the main wording. */
static bool take_given_wording(rt_reader *r, const rt_token *tokens)
{
    if (r->hints.pattern)
        r->wordings[0] = rt_wording_parse(r->hints.pattern, r->spelling);
    return r->hints.pattern || rt_table_find(tokens, r->wordings);
}

/* Whether one name begins with another, as III does with II. */
static bool names_overlap(char *const *names)
{
    for (unsigned a = 0; a < RT_PEG_COUNT; a++)
        for (unsigned b = 0; b < RT_PEG_COUNT; b++)
            if (a != b && names[a] && names[b] && g_str_has_prefix(names[a], names[b]))
                return true;
    return false;
}

/* The "rod" of "rod A", "rod B" and "rod C" belongs to the wording. */
static bool begin_alike(char *const *names)
{
    size_t word = strcspn(names[0], " ") + 1;
    return names[2] && !strncmp(names[0], names[1], word) && !strncmp(names[0], names[2], word);
}

/* Takes the names of the best link under that cut, unless they are given. */
static bool learn_names(rt_reader *r, rt_cut cut)
{
    char **names = r->reading.names, *const *given = (char *const *)r->hints.pegs;
    r->spelling = (rt_spelling){cut, given};
    const rt_token *tokens = rt_reader_cut(r);
    g_auto(rt_peg_link) link = {0};
    bool has_wording = take_given_wording(r, tokens);
    bool has_link = has_wording ? rt_link_of(&link, tokens, r->wordings, r->hints.pattern || given)
                                : rt_link_find(&link, tokens, r->spelling);
    if (!has_link || !link.names[1])
        return false;
    for (unsigned peg = 0; given && peg < RT_PEG_COUNT; peg++)
        names[peg] = g_strdup(given[peg]);
    if (!given)
        rt_link_copy_names(&link, names);
    r->reading.order = given ? RT_BY_PLACE : rt_names_sort(names);
    r->spelling = (rt_spelling){cut == RT_CUT_PHRASES ? RT_CUT_WORDS : cut, names};
    r->names_overlap = names_overlap(names);
    return cut != RT_CUT_PHRASES || has_wording || !(r->names_overlap || begin_alike(names));
}

/* A table may have a column for each peg, from left to right. */
static void order_by_header(rt_reader *r)
{
    char *names[RT_PEG_COUNT];
    unsigned count = 0, seen = 0;
    for (const rt_token *title = r->wordings->example;
         title->line == r->wordings->header_line && title->kind; title++) {
        if (title->peg != RT_NONE && !(seen >> title->peg & 1)) {
            seen |= 1U << title->peg;
            names[count++] = r->reading.names[title->peg];
        }
    }
    if (count == RT_PEG_COUNT && !r->hints.pegs && r->reading.order != RT_BY_ROLE) {
        memcpy(r->reading.names, names, sizeof names);
        r->reading.order = RT_BY_PLACE;
    }
}

static bool learn_wording(rt_reader *r, const rt_token *tokens)
{
    g_auto(rt_peg_link) link = {0};
    return rt_link_find(&link, tokens, r->spelling) &&
           rt_link_widen(&link, &r->wordings[r->wording_count]);
}

/* Reads the beginning by so many wordings, to see its moves and its doubts. */
static void try_wordings(rt_reader *r, rt_token *tokens, unsigned count)
{
    enum { MOVES_A_LOST_LINE_END = 7 };
    const rt_reading before = r->reading;
    r->wording_count = count;
    g_array_set_size(r->sightings, 0);
    memset(&r->scan, 0, sizeof r->scan);
    rt_reader_scan(r, tokens);
    uint64_t moves = r->reading.moves;
    r->runs_on = moves - r->scan.lines_with_moves > moves / MOVES_A_LOST_LINE_END;
    r->is_wrapped = r->reading.is_wrapped;
    r->reading = before;
}

/* Several wordings are one list if the first is that of every other move, as a base case's is. Or
 * else all must speak of a disk, each disk must keep to one, and none may be an echo of another. */
static bool are_variants(const rt_reader *r)
{
    const rt_sighting *moves = (const rt_sighting *)r->sightings->data;
    unsigned count = r->sightings->len, like_first = 0, wording_of[RT_NO_SUCH_DISK] = {0};
    bool take_turns = r->is_whole && count % 2 == 1, say_disk = true, labelled = false, keep = true;
    for (unsigned i = 0; i < count; i++) {
        unsigned *known = &wording_of[ABS(moves[i].label) % RT_NO_SUCH_DISK]; /* no label is 1 */
        keep &= !*known || *known == moves[i].wording + 1;
        *known = moves[i].wording + 1;
        like_first += moves[i].wording == moves[0].wording;
        take_turns &= (moves[i].wording == moves[0].wording) == (i % 2 == 0);
        say_disk &= r->wordings[moves[i].wording].says_disk;
        labelled |= moves[i].label != RT_NONE;
    }
    bool is_echo = r->wording_count == 2 && (!r->is_whole || 2 * like_first == count);
    return take_turns || (say_disk && (labelled ? keep : !is_echo));
}

/* Two numbers that happen to begin a sentence do not, and nor do the ends of two lines. */
static bool speaks_of_a_move(const rt_reader *r, const rt_wording *wording)
{
    bool is_torn = wording->example->line != wording->example[wording->length - 1].line;
    return (wording->evidence != RT_BY_POSITION || wording->has_lead) &&
           (!is_torn || r->is_wrapped);
}

/* Adds wordings until no line is in doubt, and takes them back if that does not work out. */
static void learn_variants(rt_reader *r, rt_token *tokens)
{
    enum { MOVES_A_DOUBT = 3 }; /* with more doubts, the wording may well be half of the list's */
    while (r->scan.doubts > 0 && r->wording_count < RT_MOST_WORDINGS && learn_wording(r, tokens) &&
           speaks_of_a_move(r, &r->wordings[r->wording_count]))
        try_wordings(r, tokens, r->wording_count + 1);
    if (r->wording_count > 1 && r->scan.doubts == 0 && are_variants(r))
        return;
    try_wordings(r, tokens, 1);
    if (r->scan.doubts * MOVES_A_DOUBT <= r->sightings->len && !r->runs_on &&
        r->wordings->example->starts_line)
        r->reading.pattern = rt_wording_pattern(r->wordings);
}

/* Any text may have a "from A to C" or a "1-2" somewhere. So one move, or two, must be all that the
 * text has of the kind; only a table's own header and columns may add to that. */
static bool stands_alone(const rt_reader *r, const rt_token *token)
{
    enum { MOST_OTHER_WORDS = 12, MOST_OTHER_NUMBERS = 2 };
    unsigned moves = r->sightings->len, words = 0, numbers = 0, pegs = 0, strays = 0;
    unsigned directions[RT_TARGET + 1] = {0};
    for (; token->kind != RT_EDGE; token++) {
        bool is_peg = token->is_field && token->kind == RT_WORD, is_free = !token->is_taken;
        words += is_free && token->kind == RT_WORD && token->line != r->wordings->header_line;
        numbers += is_free && token->kind == RT_NUMERAL;
        strays += is_free && (is_peg || rt_role_of(token) <= RT_TARGET);
        pegs += !token->is_remark && is_peg;
        if (token->is_direction && !token->is_remark)
            directions[rt_role_of(token)]++;
    }
    bool has_more = strays > 0 || numbers > MOST_OTHER_NUMBERS || pegs > RT_PEG_COUNT * moves ||
                    MAX(directions[RT_SOURCE], directions[RT_TARGET]) > moves;
    return words <= (r->wordings->evidence == RT_BY_POSITION ? 0 : MOST_OTHER_WORDS) &&
           (!has_more || r->wordings->header_line) && !r->scan.has_guessed && r->wording_count == 1;
}

/* Any stream of numbers has pairs, so bare ones need lines or brackets. */
static bool is_convincing(const rt_reader *r, const rt_token *tokens)
{
    const rt_wording *main = r->wordings;
    if (r->sightings->len == 0 || r->hints.pattern)
        return r->sightings->len > 0;
    if (r->sightings->len >= RT_PEG_COUNT)
        return !r->runs_on || !rt_wording_is_bare(main) || !g_ascii_isdigit(*r->reading.names[0]) ||
               rt_is_mark(main->example - 1, "([{");
    bool is_pair = !main->has_words && r->reading.order && main->length <= RT_PEG_COUNT;
    return (main->evidence != RT_BY_POSITION || is_pair) && stands_alone(r, tokens);
}

/* The smallest disk moves first, and most often; the nearest label is the second smallest's.
 * A base case may leave its label out. */
static void learn_numbering(rt_reader *r)
{
    const rt_sighting *moves = (const rt_sighting *)r->sightings->data;
    int unlabelled = moves->label == RT_NONE, first = 0, step = 0, count = 0, like_first = 0;
    for (const rt_sighting *move = moves; move < moves + r->sightings->len; move++) {
        if (move->label == RT_NONE)
            continue;
        first = count++ == 0 ? move->label : first;
        like_first += move->label == first;
        if (move->label != first && (step == 0 || ABS(move->label - first) < ABS(step)))
            step = move->label - first;
    }
    r->step = step && 2 * like_first >= count ? step : 1;
    r->reading.numbering = count == 0            ? RT_UNNUMBERED
                           : r->step < 0         ? RT_FROM_LARGEST
                           : r->step > 1         ? RT_BY_SIZE
                           : first == unlabelled ? RT_FROM_ZERO
                                                 : RT_FROM_ONE;
    r->smallest = r->reading.numbering <= RT_FROM_ONE ? 1 : first - unlabelled * r->step;
}

/* Returns the number of moves that it finds under that cut. */
static unsigned learn(rt_reader *r, rt_cut cut)
{
    rt_reading_clear(&r->reading);
    r->wording_count = 0;
    r->runs_on = r->is_wrapped = false;
    if (!learn_names(r, cut))
        return 0;
    rt_token *tokens = rt_reader_cut(r);
    if (!take_given_wording(r, tokens) && !learn_wording(r, tokens))
        return 0;
    try_wordings(r, tokens, 1);
    if (r->wordings->evidence < RT_BY_HEADER)
        learn_variants(r, tokens);
    else if (r->wordings->evidence == RT_BY_HEADER)
        order_by_header(r);
    return is_convincing(r, tokens) ? r->sightings->len : 0;
}

/* Where words leave a doubt, another cut is taken if it finds more moves. */
void rt_reader_learn(rt_reader *r)
{
    rt_cut best = RT_CUT_WORDS;
    unsigned most = learn(r, best);
    if (most == 0 || r->scan.doubts > 0) {
        for (rt_cut cut = RT_CUT_PHRASES; cut <= RT_CUT_CAPITALS; cut++) {
            unsigned moves = learn(r, cut);
            if (moves > most && (most == 0 || r->scan.doubts == 0)) {
                best = cut;
                most = moves;
            }
        }
        most = most > 0 ? learn(r, best) : 0;
    }
    memset(&r->scan, 0, sizeof r->scan);
    r->has_learnt = true;
    if (most == 0) {
        r->wording_count = 0;
        rt_reading_clear(&r->reading);
        return;
    }
    learn_numbering(r);
    if (!r->reading.names[RT_PEG_COUNT - 1])
        r->reading.names[RT_PEG_COUNT - 1] = g_strdup("the third peg");
    r->reading.evidence = r->wordings->evidence;
    r->reading.has_words = r->wordings->has_words;
}
