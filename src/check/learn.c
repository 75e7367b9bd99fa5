/* Finds the spelling that explains a list best, by trying each that is likely on its beginning. */
#include "check/sample.h"

#include "check/names.h"

#include <string.h>

enum { FIRST_TRIAL = 1500, TRIAL_GROWTH = 6 };
enum { MOST_NAMES = 8, MOST_GLUED_NAMES = 4, MOST_LINKS = 3, LAST_COLUMN = 3 };

static const char *const usual_names[][RT_PEG_COUNT] = {
    {"A", "B", "C"}, {"a", "b", "c"},    {"1", "2", "3"},    {"0", "1", "2"},    {"X", "Y", "Z"},
    {"x", "y", "z"}, {"65", "66", "67"}, {"10", "20", "30"}, {"左", "中", "右"}, {"甲", "乙", "丙"},
};

typedef struct {
    rt_slice text;
    bool whole;
    bool names_given;
    bool brief; /* far into prose, only output that is plainly spelled is looked for */
    rt_spelling best;
    int score; /* 0 until a spelling finds moves */
    unsigned moves;
    bool optimal, directed;

    bool settled; /* no other spelling could do better */
} search;

/* Cutting the text finer must find many more moves, or make it right in a single wording.
 * Otherwise it would only be luckier. */
static bool is_worth_its_cuts(const search *s, const rt_sample *sample, rt_play play)
{
    bool finer =
        sample->spelling.grain > s->best.grain || (sample->spelling.links && !s->best.links);
    bool mends = play.optimal && !s->optimal && play.moves >= s->moves &&
                 rt_sample_other_wordings(sample) == 0;
    bool vaguer = s->directed && sample->main->evidence == RT_BY_POSITION && !play.optimal;
    return !finer || mends || (2 * play.moves > 3 * s->moves && !vaguer);
}

static void judge(search *s, rt_sample *sample)
{
    if (!sample->main)
        return;
    rt_play play = rt_sample_play(sample);
    if (!rt_sample_is_credible(sample, play, s->names_given) || !is_worth_its_cuts(s, sample, play))
        return;
    int score = rt_sample_score(sample, play);
    if (score <= s->score)
        return;
    s->score = score;
    s->best = sample->spelling;
    s->moves = play.moves;
    s->optimal = play.optimal;
    s->directed = sample->main->evidence != RT_BY_POSITION;

    s->settled = play.optimal && play.moves >= RT_ENOUGH_MOVES &&
                 rt_sample_other_wordings(sample) == 0 && !sample->doubted;
}

/* The gaps before pegs in the statement with the most of them, if that may hold several moves. */
static unsigned find_links(const rt_sample *sample, uint64_t links[RT_MOST_SLOTS])
{
    const rt_statement *longest = NULL;
    for (unsigned i = 0; i < sample->rows->len; i++) {
        const rt_statement *statement = &rt_sample_row_at(sample, i)->statement;
        if (statement->peg_count >= (longest ? longest->peg_count + 1 : 4))
            longest = statement;
    }
    unsigned count = 0;
    for (unsigned slot = 1; longest && slot < longest->slot_count; slot++) {
        unsigned known = 0;
        while (known < count && links[known] != longest->slots[slot].gap)
            known++;
        if (known == count && longest->slots[slot].peg != RT_NONE &&
            longest->slots[slot - 1].peg != RT_NONE)
            links[count++] = longest->slots[slot].gap;
    }
    return count;
}

/* Tries a spelling, and if it leaves open which numbers are the pegs, each choice of them. */
static rt_sample *try_columns(search *s, rt_spelling spelling)
{
    rt_sample *sample = rt_sample_new(&spelling, s->text, s->whole);
    judge(s, sample);
    const rt_wording *main = sample->main;
    bool open = !s->brief && main && sample->numeric && main->evidence <= RT_BY_ARROW &&
                main->first->slot_count > 2;
    for (spelling.column = 1; open && !s->settled && spelling.column <= LAST_COLUMN;
         spelling.column++) {
        g_autoptr(rt_sample) pinned = rt_sample_new(&spelling, s->text, s->whole);
        judge(s, pinned);
    }
    return sample;
}

/* Tries a spelling with a move to a line, and then with many. */
static void try_spelling(search *s, rt_spelling spelling)
{
    if (s->settled)
        return;
    g_autoptr(rt_sample) by_line = try_columns(s, spelling);
    uint64_t links[RT_MOST_SLOTS];
    unsigned count = s->brief ? 0 : find_links(by_line, links);
    for (unsigned i = 0; i < count * MOST_LINKS && !s->settled; i++) {
        spelling.link = links[i % count];
        spelling.links = 1 + i / count;
        rt_sample_free(try_columns(s, spelling));
    }
}

static void try_names(search *s, const char *const *names, rt_grain grain)
{
    /* At a fine grain, a stray letter among words would be found inside every word. */
    if (grain != RT_GRAIN_WORDS && rt_names_are_mixed(names))
        return;
    bool digits = g_ascii_isdigit(names[0][0]);
    try_spelling(
        s, (rt_spelling){.names = {names[0], names[1], names[2]},
                         .grain = digits && grain == RT_GRAIN_LETTERS ? RT_GRAIN_DIGITS : grain});
}

static void try_guesses(search *s, const char *const *guesses, unsigned count, rt_grain grain)
{
    if (count == 2)
        try_names(s, guesses, grain);
    for (unsigned third = 2; third < count; third++)
        for (unsigned second = 1; second < third; second++)
            for (unsigned first = 0; first < second; first++)
                try_names(s, (const char *[]){guesses[first], guesses[second], guesses[third]},
                          grain);
}

static void try_all(search *s, const rt_hints *hints, GStringChunk *strings)
{
    g_auto(GStrv) found = hints->pegs ? NULL : rt_names_guess(s->text, MOST_NAMES);
    const char *guesses[MOST_NAMES + 1] = {0};
    unsigned count = 0;
    for (; found && found[count]; count++)
        guesses[count] = g_string_chunk_insert_const(strings, found[count]);
    for (rt_grain grain = RT_GRAIN_WORDS; grain <= (s->brief ? RT_GRAIN_WORDS : RT_GRAIN_LETTERS);
         grain++) {
        if (hints->pegs)
            try_names(s, hints->pegs, grain);
        for (size_t i = 0; !hints->pegs && i < G_N_ELEMENTS(usual_names); i++)
            try_names(s, usual_names[i], grain);
        try_guesses(s, guesses, grain == RT_GRAIN_WORDS ? count : MIN(count, MOST_GLUED_NAMES),
                    grain);
    }
    rt_spelling any_case = {.any_case = true};
    memcpy(any_case.names,
           hints->pegs ? hints->pegs
           : s->score  ? s->best.names
                       : usual_names[0],
           sizeof any_case.names);
    try_spelling(s, any_case);
}

rt_sample *rt_sample_learn(rt_slice text, bool whole, const rt_hints *hints, GStringChunk *strings)
{
    search s = {.text = {text.start, text.start}};
    for (size_t size = FIRST_TRIAL; s.text.end < text.end && s.moves < RT_ENOUGH_MOVES;
         size *= TRIAL_GROWTH) {
        bool all = size >= rt_slice_length(text);
        s = (search){.text = {text.start, all ? text.end : text.start + size},
                     .whole = whole && all,
                     .names_given = hints->pegs != NULL};
        s.brief = size > FIRST_TRIAL && rt_reads_like_prose(s.text);
        try_all(&s, hints, strings);
    }
    g_autoptr(rt_sample) sample = s.score > 0 ? rt_sample_new(&s.best, text, whole) : NULL;
    if (!sample || !sample->main)
        return NULL;
    /* A fault beyond the trial must not undo a reading that was right so far. */
    rt_play play = rt_sample_play(sample);
    if (!s.settled && (!rt_sample_is_credible(sample, play, s.names_given) ||
                       (!play.optimal && rt_sample_is_prose(sample, text))))
        return NULL;
    rt_sample_find_disks(sample);
    return g_steal_pointer(&sample);
}
