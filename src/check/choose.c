/* Chooses the wordings that are moves. Their standings come first: how the list plays out may
 * settle only what the text leaves open, and a list that is right only against them is in doubt. */
#include "check/sample.h"

#include "check/replay.h"

static unsigned merit(rt_sample *sample)
{
    rt_play play = rt_sample_play(sample);
    bool fits = rt_disks_for_moves(RT_RULE_SIMPLE, play.moves) > 1 ||
                rt_disks_for_moves(RT_RULE_STRICT, play.moves) > 1;
    return play.optimal ? 3 : play.solved ? 2 : sample->whole && fits && play.moves >= 7;
}

/* Takes or leaves each open line at the edges, whichever makes more sense of the list. */
static bool settle_edges(rt_sample *sample)
{
    unsigned best = merit(sample), trials = 0;
    for (unsigned i = 0; i < sample->wordings->len && trials < RT_MOST_TRIALS; i++) {
        rt_wording *w = rt_sample_wording(sample, i);
        if (!w->edge || (w->standing != RT_LIKELY && w->standing != RT_UNLIKELY))
            continue;
        trials++;
        w->taken = !w->taken;
        unsigned now = merit(sample);
        w->taken ^= now <= best;
        best = MAX(best, now);
    }
    return rt_sample_play(sample).optimal;
}

/* A way to depart from the standings: whether to take `w`, given a wording to turn on. */
typedef bool (*policy)(const rt_wording *w, const rt_wording *pivot);

static bool as_it_stands(const rt_wording *w, const rt_wording *pivot)
{
    (void)pivot;
    return w->standing >= RT_LIKELY;
}

static bool only_like(const rt_wording *w, const rt_wording *pivot)
{
    return w->standing >= RT_LIKELY && (w->edge || w->first->head == pivot->first->head);
}

static bool all_but_commentary(const rt_wording *w, const rt_wording *pivot)
{
    return as_it_stands(w, pivot) || (w->standing != RT_NO_MOVE && !w->commentary);
}

static bool all_that_repeat(const rt_wording *w, const rt_wording *pivot)
{
    return as_it_stands(w, pivot) || (w->standing != RT_NO_MOVE && rt_wording_repeats(w));
}

static bool reversing(const rt_wording *w, const rt_wording *pivot)
{
    return as_it_stands(w, pivot) != (w == pivot);
}

static bool is_right_with(rt_sample *sample, policy takes, const rt_wording *pivot)
{
    for (unsigned i = 0; i < sample->wordings->len; i++)
        rt_sample_wording(sample, i)->taken = takes(rt_sample_wording(sample, i), pivot);
    return settle_edges(sample);
}

/* Any move or two solve the puzzle for one disk, so that is no sign of a right reading. */
static bool is_rescued_by(rt_sample *sample, policy takes, const rt_wording *pivot)
{
    return is_right_with(sample, takes, pivot) && rt_sample_play(sample).disks > 1;
}

static bool find_right_reading(rt_sample *sample)
{
    const rt_wording *main = sample->main;
    if (is_rescued_by(sample, only_like, main) || is_rescued_by(sample, all_but_commentary, main))
        return true;
    unsigned trials = 0;
    for (unsigned i = 0; i < sample->wordings->len && trials < RT_MOST_TRIALS; i++) {
        const rt_wording *w = rt_sample_wording(sample, i);
        if (w == main || w->standing == RT_NO_MOVE)
            continue;
        trials++;
        if (is_rescued_by(sample, reversing, w))
            return true;
    }
    return false;
}

static void note_doubt(rt_sample *sample)
{
    bool optimal = rt_sample_play(sample).optimal;
    for (unsigned i = 0; i < sample->wordings->len && !sample->doubted; i++) {
        const rt_wording *w = rt_sample_wording(sample, i);
        if (w->taken && w->contradictory)
            sample->doubt = "its words and its arrow point opposite ways";
        else if (w->taken && w->chain && !optimal)
            sample->doubt = "it has several arrows; print each move on a line of its own";
        else if (w->taken && w->standing == RT_DOUBTFUL)
            sample->doubt =
                "it is worded unlike the moves, and the list is right only if it is one";
        else if (!w->taken && w->standing == RT_CERTAIN)
            sample->doubt = "it reads as a move, in a second wording, but the list is right only "
                            "without such lines";
        sample->doubted = sample->doubt ? w->first : NULL;
    }
}

void rt_sample_choose(rt_sample *sample)
{
    if (!is_right_with(sample, as_it_stands, NULL) && !find_right_reading(sample)) {
        is_right_with(sample, as_it_stands, NULL);
        /* A base case's lines alone would pass for a long way to move one disk. */
        rt_play play = rt_sample_play(sample);
        if (play.disks == 1 && play.legal == play.moves)
            is_right_with(sample, all_that_repeat, NULL);
    }
    note_doubt(sample);
}

static void reverse(rt_sample *sample)
{
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_roles *roles = &rt_sample_wording(sample, i)->roles;
        *roles = (rt_roles){roles->to, roles->from, roles->disk};
    }
}

/* Unknown words may put the target first. Only --from can say that they do. */
void rt_sample_doubt_direction(rt_sample *sample, const rt_hints *hints)
{
    const rt_wording *main = sample->main;
    if (main->evidence != RT_BY_POSITION || !(main->foreign || sample->titled) ||
        rt_sample_play(sample).solved)
        return;
    reverse(sample);
    rt_move first = {0};
    rt_sample_next_move(sample, &(unsigned){0}, &first);
    if (!rt_sample_play(sample).solved) {
        reverse(sample);
    } else if (!hints->from ||
               g_ascii_strcasecmp(hints->from, sample->spelling.names[first.from]) != 0) {
        sample->doubted = main->first;
        sample->doubt = "its words are unknown, and the list is right only if they name the target "
                        "first; if they do, give the start's own name with --from";
    } else {
        sample->main->evidence = RT_BY_WORDS;
    }
}
