/* Learns a list's style from its beginning. Each likely spelling is tried in turn, and the first
 * is taken under which every line is a move or plainly none. No move is played here. */
#include "hanoi/reader/style.h"

#include "hanoi/reader/names.h"
#include "hanoi/reader/template.h"

typedef struct {
    const char *text;
    size_t size;
    bool whole;
    const rt_hints *hints;
    GArray *tokens;
    rt_style *style; /* the best so far */
    rt_reading *reading;
} learner;

/* One way to read the text. */
typedef struct {
    rt_style style;
    rt_reading reading;
    rt_token *tokens;
    GArray *sightings;
} attempt;

void rt_style_clear(rt_style *style, rt_reading *reading)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_free(style->spelling.names[peg]);
        g_free(reading->names[peg]);
    }
    g_free(reading->pattern);
}

/* "A: [3]  B: [2]  C: [1]", "A  B  C" and "[3, 2] [] [1]" show the pegs, and say no move. */
static bool shows_the_pegs(const rt_token *line, const rt_token *end)
{
    uint64_t names[RT_PEG_COUNT + 1];
    unsigned count = 0, brackets = 0;
    for (const rt_token *token = line; token < end && count <= RT_PEG_COUNT; token++) {
        bool is_preposition = token->meaning == RT_MEANS_FROM || token->meaning == RT_MEANS_TO;
        if (token->meaning == RT_MEANS_FROM && token[1].meaning == RT_MEANS_TO)
            return true; /* the header of a table without rows */
        if (rt_is_direction(token) ||
            (is_preposition && !token[1].starts_line && rt_is_field(token + 1)))
            return false; /* the Polish z is a word too */
        if (token->kind == RT_NAME)
            names[count++] = token->key;
        brackets += rt_is_mark(token, "[") && (token == line || !rt_is_mark(token - 1, "[,"));
    }
    return (count == 0 && brackets == RT_PEG_COUNT && rt_is_mark(line, "[")) ||
           (count == RT_PEG_COUNT && names[0] != names[1] && names[1] != names[2] &&
            names[0] != names[2]);
}

static void set_remarks_aside(rt_token *token, bool whole)
{
    while (token->kind != RT_EDGE) {
        const rt_token *end = rt_next_line(token);
        const rt_token *remark_end = shows_the_pegs(token, end) ? end : rt_after_remark(token);
        /* The text may be cut in the middle of a move. */
        const rt_token *cut =
            whole || end->kind != RT_EDGE ? end : end - MIN(end - token, RT_MOST_PARTS);
        for (; token < end; token++)
            token->set_aside = token < remark_end || token >= cut;
    }
}

/* Returns the first move that has the wording, or NULL. */
static const rt_token *find_wording(attempt *a, bool run_on)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    rt_template template = {rows, 0};
    rt_wording *wording = &a->style.wordings[a->style.count];
    return rt_template_find(a->tokens, run_on, &template) ? rt_template_wording(&template, wording)
                                                          : NULL;
}

static void add_wording(attempt *a)
{
    rt_wording_claim(&a->style.wordings[a->style.count++], a->tokens);
}

/* Reads the text anew with the names that are known, and adds any that it meets. */
static void scan(attempt *a, const learner *l)
{
    rt_reading *r = &a->reading;
    r->moves = r->skipped = r->guesses = r->doubt.line = 0;
    g_array_set_size(a->sightings, 0);
    for (unsigned peg = 0; peg < RT_PEG_COUNT && r->names[peg]; peg++) {
        const char *name = r->names[peg];
        bool has_prefix =
            g_ascii_isalpha(*name) && g_ascii_isdigit(name[1]) && !a->style.spelling.names[0];
        a->style.keys[peg] = rt_word_key(name + has_prefix, strlen(name + has_prefix));
        a->style.numbered_pegs = g_ascii_isdigit(name[has_prefix]);
    }
    rt_scan s = {&a->style, r, a->sightings, .text = l->text};
    rt_scan_tokens(&s, a->tokens, l->text + l->size - (l->whole ? 0 : RT_SAMPLE_MARGIN));
}

static const rt_sighting *sighting(const attempt *a, unsigned index)
{
    return &g_array_index(a->sightings, rt_sighting, index);
}

/* Several wordings are one list if the first is the base case's. That one names no disk but the
 * smallest. And either all speak of a disk, or it comes once or twice round each other move. */
static bool is_base_case_and_rest(const attempt *a, bool whole)
{
    const rt_sighting *base = sighting(a, 0);
    bool say_disk = true, take_turns = true;
    unsigned in_a_row = 0;
    for (unsigned i = 0; i < a->sightings->len; i++) {
        const rt_sighting *move = sighting(a, i);
        bool is_base = move->wording == base->wording;
        if (is_base && move->label != base->label)
            return false;
        say_disk &= a->style.wordings[move->wording].says_disk;
        take_turns &= is_base ? in_a_row < 2 : in_a_row > 0;
        in_a_row = is_base ? in_a_row + 1 : 0;
    }
    return say_disk || (take_turns && (in_a_row > 0 || !whole));
}

static bool is_variant(const rt_wording *wording, const rt_wording *main)
{
    return !rt_wording_is_bare(wording) && wording->peg_kind == main->peg_kind;
}

static void add_other_wordings(attempt *a, const learner *l)
{
    if (a->style.wordings->evidence == RT_BY_PATTERN || a->style.wordings->is_row)
        return;
    while (a->reading.doubt.line && a->reading.doubt_kind == RT_OTHER_WORDS &&
           a->style.count < RT_MOST_WORDINGS && find_wording(a, false) &&
           is_variant(&a->style.wordings[a->style.count], a->style.wordings)) {
        add_wording(a);
        scan(a, l);
    }
    if (a->style.count > 1 && (a->reading.doubt.line || !is_base_case_and_rest(a, l->whole))) {
        a->style.count = 1;
        scan(a, l);
    }
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* The smallest disk moves first, and most often. A base case may leave its label out. */
static void learn_numbering(attempt *a)
{
    int unlabelled = sighting(a, 0)->label == RT_NO_LABEL, first = 0, least = G_MAXINT, most = 0,
        step = 0;
    unsigned count = 0, like_first = 0;
    for (unsigned i = 0; i < a->sightings->len; i++) {
        int label = sighting(a, i)->label;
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
    a->reading.numbering = numbering;
    a->style.step = numbering == RT_FROM_LARGEST ? -1 : numbering == RT_BY_SIZE ? step : 1;
    a->style.smallest = numbering <= RT_FROM_ONE ? 1 : first - unlabelled * a->style.step;
}

static void name_pegs(rt_reading *reading, const char *const *given, const rt_token *titles)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT && (given || titles); peg++) {
        while (!given && !rt_is_field(titles))
            titles++;
        reading->names[peg] =
            given ? g_strdup(given[peg]) : g_utf8_make_valid(titles->text, titles->length);
        titles += !given;
        reading->order = RT_BY_PLACE;
    }
}

/* With only two names nothing has varied, so it takes more to show that they are pegs. */
static bool is_plainly_a_move(const attempt *a)
{
    enum { MOST_OTHER_LINES = 5 };
    const rt_wording *main = a->style.wordings;
    if (main->evidence >= RT_BY_HEADER)
        return true;
    if (a->reading.skipped > MOST_OTHER_LINES)
        return false;
    if (main->evidence == RT_BY_POSITION) /* "7", "1 3" and nothing else */
        return a->reading.order && !main->has_words && a->reading.skipped <= 1 &&
               a->style.spelling.split != RT_SPLIT_DIGITS;
    return a->reading.order || (!a->style.spelling.names[0] && !a->style.numbered_pegs);
}

static bool order_pegs(attempt *a)
{
    rt_reading *reading = &a->reading;
    bool has_three = reading->names[RT_PEG_COUNT - 1] && reading->moves > 1;
    if (reading->order == RT_UNORDERED)
        reading->order = rt_names_sort(reading->names);
    if (!reading->names[1] || (!has_three && !is_plainly_a_move(a)))
        return false;
    if (!reading->names[RT_PEG_COUNT - 1])
        reading->names[RT_PEG_COUNT - 1] = g_strdup("the third peg");
    return true;
}

static bool learn_main_wording(attempt *a, const learner *l, bool run_on)
{
    rt_wording *main = a->style.wordings;
    rt_table table = l->hints->pattern ? (rt_table){0} : rt_table_find(a->tokens, main);
    const rt_token *first = table.first_row;
    if (l->hints->pattern) {
        *main = rt_wording_parse(l->hints->pattern, a->style.spelling.split);
    } else if (table.header) {
        a->style.header_line = table.header->line;
        a->style.first_row_line = table.first_row->line;
    } else {
        set_remarks_aside(a->tokens, l->whole);
        if (!(first = find_wording(a, run_on)))
            return false;
    }
    a->reading.pattern = first ? rt_wording_pattern(main, first) : NULL;
    a->reading.evidence = main->evidence;
    a->reading.has_words = main->has_words;
    name_pegs(&a->reading, l->hints->pegs, table.pegs);
    add_wording(a);
    return true;
}

/* Where the pegs had to be cut out of words, or picked from other fields, a move from a peg to
 * itself shows that they are not the pegs. And words that were only guessed to be names must vary.
 */
static bool is_far_fetched(const attempt *a)
{
    const rt_wording *main = a->style.wordings;
    bool was_cut = a->style.spelling.split ||
                   (!main->one_a_line && (a->style.numbered_pegs || rt_wording_is_bare(main)));
    for (unsigned i = 0; (was_cut || main->has_rivals) && i < a->sightings->len; i++)
        if (sighting(a, i)->is_idle)
            return true;
    if (main->evidence == RT_BY_POSITION && main->has_rivals &&
        (a->style.spelling.split || (!main->pegs_vary && a->reading.moves > 1)))
        return true;
    bool is_guess =
        a->style.spelling.names[0] && !a->reading.order && main->evidence != RT_BY_PATTERN;
    return is_guess && (a->reading.moves < RT_PEG_COUNT || !(main->pegs_vary || main->is_row));
}

static bool learn(attempt *a, const learner *l, bool run_on)
{
    a->tokens = rt_tokens_read(l->tokens, l->text, l->size, 1, &a->style.spelling);
    if (!learn_main_wording(a, l, run_on))
        return false;
    scan(a, l); /* for the names, without which the other lines cannot be judged */
    scan(a, l);
    add_other_wordings(a, l);
    if (a->reading.moves == 0 || !order_pegs(a))
        return false;
    learn_numbering(a);
    scan(a, l);
    if (a->reading.doubt.line && a->reading.doubt_kind == RT_FOURTH_PEG)
        a->reading.moves = a->reading.doubt.after + 1; /* the rest are none between these pegs */
    return !is_far_fetched(a);
}

static bool is_directed(const rt_reading *reading)
{
    return reading->evidence >= RT_BY_HEADER ||
           (reading->evidence != RT_BY_POSITION && reading->moves >= RT_PEG_COUNT);
}

/* Moves that show their direction come first, however many numbers the drawings hold. Then the more
 * moves the better, the less doubt, names before numbers, and the fewer wordings. */
static bool is_better(const attempt *attempted, const learner *l)
{
    const rt_reading *a = &attempted->reading, *b = l->reading;
    if (is_directed(a) != is_directed(b))
        return is_directed(a);
    if (a->evidence == RT_BY_HEADER && b->evidence == RT_BY_HEADER &&
        !a->doubt.line != !b->doubt.line)
        return !a->doubt.line;
    if (a->moves != b->moves)
        return a->moves > b->moves;
    if (!a->doubt.line != !b->doubt.line)
        return !a->doubt.line;
    if (attempted->style.numbered_pegs != l->style->numbered_pegs)
        return l->style->numbered_pegs;
    return a->guesses != b->guesses ? a->guesses < b->guesses
                                    : attempted->style.count < l->style->count;
}

/* Keeps the attempt if it is the best so far. Returns whether it is, and leaves no line in doubt.
 */
static bool try_spelling(const learner *l, rt_split split, const char *const *names, bool run_on)
{
    g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(rt_sighting));
    attempt a = {.style = {.spelling.split = split, .step = 1}, .sightings = sightings};
    for (unsigned peg = 0; peg < RT_PEG_COUNT && names && names[peg]; peg++)
        a.style.spelling.names[peg] = g_strdup(names[peg]);
    bool is_best =
        learn(&a, l, run_on) && is_better(&a, l) &&
        !(run_on && a.reading.doubt.line && l->reading->moves > 1 && !l->reading->doubt.line);
    rt_style_clear(is_best ? l->style : &a.style, is_best ? l->reading : &a.reading);
    if (is_best) {
        *l->style = a.style;
        *l->reading = a.reading;
    }
    return is_best && !a.reading.doubt.line;
}

/* Returns whether other names could hardly explain more of the text. Under --pattern no line is in
 * doubt, so only the number of moves tells. */
static bool try_names(const learner *l, rt_split split, const char *const *names)
{
    enum { MOVES_A_SKIPPED_LINE = 4 };
    const rt_reading *best = l->reading;
    bool is_clear = try_spelling(l, split, names, false);
    if (!is_clear || l->style->wordings->evidence == RT_BY_POSITION)
        is_clear |= try_spelling(l, split, names, true);
    if (is_clear && l->style->wordings->is_row)
        return true;
    return is_clear && best->guesses == 0 &&
           best->moves > MAX(MOVES_A_SKIPPED_LINE * best->skipped, RT_PEG_COUNT) &&
           !l->hints->pattern;
}

/* Tries each set of so many of the likely names, the likeliest first. */
static bool try_likely_names(const learner *l, rt_split split, char *const *likely, int size)
{
    unsigned count = g_strv_length((char **)likely);
    for (unsigned set = 0; set < 1U << count; set++) {
        const char *names[RT_LIKELY_NAMES + 1] = {NULL}, **next = names;
        for (unsigned i = 0; i < count; i++)
            if (set >> i & 1)
                *next++ = likely[i];
        if (next - names == size && try_names(l, split, names))
            return true;
    }
    return false;
}

static bool try_guessed_names(const learner *l, rt_split split)
{
    g_auto(GStrv) words = NULL, phrases = NULL;
    rt_token *tokens =
        rt_tokens_read(l->tokens, l->text, l->size, 1, &(rt_spelling){.split = split});
    set_remarks_aside(tokens, l->whole);
    rt_names_guess(tokens, &words, &phrases);
    bool has_phrases = !g_strv_equal((const char **)words, (const char **)phrases);
    return try_likely_names(l, split, words, RT_PEG_COUNT) ||
           (has_phrases && try_likely_names(l, split, phrases, RT_PEG_COUNT)) ||
           (l->reading->moves <= 1 && try_likely_names(l, split, words, 2));
}

/* Returns whether a better reading is worth looking for. */
static bool try_split(const learner *l, rt_split split)
{
    bool may_guess = !l->hints->pegs && split != RT_SPLIT_DIGITS;
    if (try_names(l, split, l->hints->pegs) || (may_guess && try_guessed_names(l, split)))
        return false;
    return l->reading->moves <= 1 || l->reading->doubt.line || l->reading->guesses > 0;
}

void rt_style_learn(rt_style *style, rt_reading *reading, const char *text, size_t size, bool whole,
                    const rt_hints *hints)
{
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(rt_token));
    learner l = {text, size, whole, hints, tokens, style, reading};
    for (rt_split split = RT_SPLIT_NOTHING; split <= RT_SPLIT_DIGITS && try_split(&l, split);)
        split++;
    reading->moves = reading->skipped = reading->guesses = 0;
    reading->doubt = reading->guess = reading->first_skipped = reading->after_moves =
        (rt_passage){0};
}
