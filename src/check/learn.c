/* Finds the spelling that explains a list best, by trying each that is likely on its beginning. */
#include "check/sample.h"

#include "check/names.h"

#include <string.h>

enum { FIRST_TRIAL = 1500, TRIAL_GROWTH = 6, ENOUGH_MOVES = 7 };
enum { MOST_NAMES = 8, MOST_GLUED_NAMES = 4, MOST_LINKS = 3, MOST_LINES_TO_A_MOVE = 12 };

static const char *const usual_names[][RT_PEG_COUNT] = {
    {"A", "B", "C"}, {"a", "b", "c"}, {"1", "2", "3"},    {"0", "1", "2"},
    {"X", "Y", "Z"}, {"x", "y", "z"}, {"65", "66", "67"}, {"10", "20", "30"},
};

typedef struct {
    rt_span text;
    bool whole;
    bool names_given;
    rt_spelling best;
    int score; /* 0 until a spelling finds moves */
    rt_play play;
} search;

static bool has_usual_names(const rt_sample *sample)
{
    const rt_wording *main = sample->main;
    int from = main->first->slots[main->roles.from].peg,
        to = main->first->slots[main->roles.to].peg;
    return from != RT_NONE && to != RT_NONE && rt_name_is_usual(sample->spelling.names[from]) &&
           rt_name_is_usual(sample->spelling.names[to]);
}

/* Almost any sentence can be read as one move, so little text needs much evidence. */
static bool is_credible(const rt_sample *sample, rt_play play, bool names_given)
{
    const rt_wording *main = sample->main;
    bool directed = main->evidence != RT_BY_POSITION, numbered = main->roles.disk != RT_NONE;
    if (play.moves == 0 || play.idle == play.moves)
        return false;
    if (play.optimal && play.moves >= 3)
        return true;
    if (main->shaky ||
        (main->commentary && !numbered && (main->evidence < RT_BY_HEADER || !main->varies)))
        return false;
    if (directed && numbered)
        return true;
    bool familiar = names_given || has_usual_names(sample);
    if (!main->varies)
        return familiar && (sample->spelling.grain == RT_GRAIN_WORDS || !main->first->has_words) &&
               (directed ? main->says_move || main->says_disk || main->evidence != RT_BY_WORDS ||
                               main->first->slots[0].gap == 0 || !sample->numeric
                         : !main->first->has_words && main->first->slot_count <= 3 &&
                               sample->lines <= 3);
    return directed ||
           ((familiar || play.moves >= 3) && play.moves * MOST_LINES_TO_A_MOVE >= sample->lines);
}

/* Many moves in few wordings are a good explanation, the more so if they are legal. */
static int score(const rt_sample *sample, rt_play play)
{
    const rt_wording *main = sample->main;
    unsigned weight = main->evidence != RT_BY_POSITION ? 6 : sample->numeric ? 3 : 4;
    int score = (int)(play.moves * (weight + (play.optimal ? 4 : 0)) + play.legal * 3);
    score +=
        (main->roles.disk != RT_NONE) + (main->evidence == RT_BY_WORDS) + has_usual_names(sample);
    score -= (int)play.idle * 5 + main->commentary;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        const rt_wording *w = sample->wordings->pdata[i];
        score -= w->taken && !w->kin ? 4 : 0;
    }
    return MAX(score, 1);
}

static bool is_settled(const search *s)
{
    return s->play.optimal && s->play.moves >= ENOUGH_MOVES;
}

static void judge(search *s, rt_sample *sample)
{
    if (!sample->main)
        return;
    rt_play play = rt_sample_play(sample);
    int now = is_credible(sample, play, s->names_given) ? score(sample, play) : 0;
    if (now > s->score) {
        s->score = now;
        s->best = sample->spelling;
        s->play = play;
    }
}

/* The gaps before pegs in the statement with the most of them, if that may hold several moves. */
static unsigned find_links(const rt_sample *sample, uint64_t links[RT_MOST_SLOTS])
{
    const rt_statement *longest = NULL;
    for (unsigned i = 0; i < sample->rows->len; i++) {
        const rt_statement *statement = &rt_sample_row(sample, i)->statement;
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

/* Tries a spelling with a move to a line, and then with many. */
static void try_spelling(search *s, rt_spelling spelling)
{
    if (is_settled(s))
        return;
    g_autoptr(rt_sample) by_line = rt_sample_new(&spelling, s->text, s->whole);
    judge(s, by_line);
    uint64_t links[RT_MOST_SLOTS];
    unsigned count = find_links(by_line, links);
    for (unsigned i = 0; i < count * MOST_LINKS && !is_settled(s); i++) {
        spelling.link = links[i % count];
        spelling.links = 1 + i / count;
        g_autoptr(rt_sample) by_link = rt_sample_new(&spelling, s->text, s->whole);
        judge(s, by_link);
    }
}

static void try_names(search *s, const char *const *names, rt_grain grain)
{
    bool digits = names[0] && g_ascii_isdigit(names[0][0]);
    rt_spelling spelling = {.names = {names[0], names[1], names[2]},
                            .grain = digits && grain == RT_GRAIN_LETTERS ? RT_GRAIN_DIGITS : grain};
    try_spelling(s, spelling);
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
    for (rt_grain grain = RT_GRAIN_WORDS; grain <= RT_GRAIN_LETTERS; grain++) {
        if (hints->pegs)
            try_names(s, hints->pegs, grain);
        try_guesses(s, guesses, grain == RT_GRAIN_WORDS ? count : MIN(count, MOST_GLUED_NAMES),
                    grain);
        for (size_t i = 0; !hints->pegs && i < G_N_ELEMENTS(usual_names); i++)
            try_names(s, usual_names[i], grain);
    }
    rt_spelling any_case = {.any_case = true};
    memcpy(any_case.names,
           hints->pegs ? hints->pegs
           : s->score  ? s->best.names
                       : usual_names[0],
           sizeof any_case.names);
    try_spelling(s, any_case);
}

rt_sample *rt_sample_learn(rt_span text, bool whole, const rt_hints *hints, GStringChunk *strings)
{
    search s = {.text = {text.start, text.start}};
    for (size_t size = FIRST_TRIAL; s.text.end < text.end && s.play.moves < ENOUGH_MOVES;
         size *= TRIAL_GROWTH) {
        bool all = size >= rt_span_length(text);
        s = (search){.text = {text.start, all ? text.end : text.start + size},
                     .whole = whole && all,
                     .names_given = hints->pegs != NULL};
        try_all(&s, hints, strings);
    }
    g_autoptr(rt_sample) sample = s.score > 0 ? rt_sample_new(&s.best, text, whole) : NULL;
    if (!sample || !sample->main)
        return NULL;
    rt_sample_find_disks(sample);
    return g_steal_pointer(&sample);
}
