/* Tells the wordings of moves from those of banners, totals and traces. The text gives each its
 * standing. How the list plays out may settle only what the text leaves open. */
#include "check/sample.h"

#include "check/replay.h"

#include <string.h>

enum { MOST_TRIALS = 12 };

static rt_wording *wording_at(const rt_sample *sample, unsigned index)
{
    return sample->wordings->pdata[index];
}

static bool repeats(const rt_wording *w)
{
    return w->statements->len > 1;
}

static bool is_directed(const rt_wording *w)
{
    return w->evidence != RT_BY_POSITION;
}

static bool names_disk(const rt_wording *w)
{
    return w->roles.disk != RT_NONE;
}

static bool is_plain_move(const rt_wording *w)
{
    return names_disk(w) && is_directed(w) && !w->commentary;
}

static uint64_t rank(const rt_wording *w)
{
    const bool virtues[] = {is_plain_move(w), repeats(w), !w->commentary, names_disk(w),
                            is_directed(w)};
    uint64_t rank = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(virtues); i++)
        rank = rank << 1 | virtues[i];
    size_t brevity = G_MAXUINT16 - MIN(rt_span_length(w->first->text), G_MAXUINT16);
    return (rank << 16 | w->statements->len) << 16 | brevity;
}

static rt_wording *find_main(const rt_sample *sample)
{
    rt_wording *main = NULL;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *w = wording_at(sample, i);
        if (w->roles.from != RT_NONE && (!main || rank(w) > rank(main)))
            main = w;
    }
    return main;
}

/* Whether the text ends with the words that the main wording starts with. */
static bool ends_with_lead(rt_span text, const rt_statement *main)
{
    rt_span lead = rt_statement_gap(main, 0), rest = lead;
    rt_token token = rt_token_take(&rest);
    while (token.kind != RT_TOKEN_WORD && token.kind != RT_TOKEN_END)
        token = rt_token_take(&rest);
    size_t length = (size_t)(lead.end - token.text.start);
    return rt_span_length(text) >= length &&
           g_ascii_strncasecmp(text.end - length, token.text.start, length) == 0;
}

/* Where moves run on, each begins with what is left of the one before, so its lead tells little. */
static bool contains(const rt_sample *sample, const rt_statement *statement,
                     const rt_wording *model, int shift)
{
    const rt_slot *slots = statement->slots + shift;
    if (model->evidence == RT_BY_HEADER)
        return false; /* no prompt sticks to a table's row */

    for (int slot = 1; slot <= MAX(model->roles.from, model->roles.to); slot++)
        if (slots[slot].gap != model->first->slots[slot].gap)
            return false;
    return slots[model->roles.from].peg != RT_NONE && slots[model->roles.to].peg != RT_NONE &&
           (sample->spelling.links > 0 ||
            ends_with_lead(rt_statement_gap(statement, (unsigned)shift), model->first));
}

/* A wording with a prompt before it or a remark after it is read as that wording. */
static bool inherit(const rt_sample *sample, rt_wording *w, const rt_wording *model)
{
    rt_roles roles = model->roles;
    int shift = (int)w->first->slot_count - 1 - MAX(roles.from, roles.to);
    int extra = (int)w->first->slot_count - (int)model->first->slot_count;
    if (w->first->head == model->first->head)
        shift = MIN(shift, 0);
    else if (extra >= 0 && contains(sample, w->first, model, extra))
        shift = extra;
    else
        while (shift >= 0 && !contains(sample, w->first, model, shift))
            shift--;
    if (shift < 0)
        return false;
    w->parent = model;
    w->shift = shift;
    w->evidence = model->evidence;
    w->contradictory = model->contradictory;
    w->roles = (rt_roles){roles.from + shift, roles.to + shift,
                          names_disk(model) ? roles.disk + shift : RT_NONE};
    return true;
}

/* A base case has a wording of its own, and it makes the first move, to which prompts stick. */
static void find_other_parent(const rt_sample *sample, rt_wording *w)
{
    for (unsigned i = 0; i < MIN(sample->wordings->len, MOST_TRIALS) && !w->parent; i++) {
        rt_wording *model = wording_at(sample, i);
        if (model != w && !model->parent && model->standing >= RT_LIKELY &&
            inherit(sample, w, model))
            model->has_child = true;
    }
}

static rt_standing standing_inside(const rt_wording *w, const rt_wording *main)
{
    bool unlike_main = w->commentary && !main->commentary;
    if (w->first->head == main->first->head && (is_directed(w) || !unlike_main))
        return RT_LIKELY;
    if (unlike_main || (!is_directed(w) && !names_disk(w)))
        return RT_UNLIKELY;
    bool only_pegs = w->first->slot_count == 2;
    return !w->commentary && (names_disk(w) || (w->says_move && only_pegs)) ? RT_CERTAIN
                                                                            : RT_LIKELY;
}

/* Here stand a move with a prompt glued to it, and a banner that reads like a move. */
static rt_standing standing_at_edge(const rt_wording *w)
{
    if (is_plain_move(w))
        return RT_CERTAIN;
    if (w->parent) {
        const rt_statement *own = w->first, *model = w->parent->first;
        bool same_ending = (own->wording == own->head) == (model->wording == model->head);
        bool same_opening = own->head == model->head && (same_ending || !w->commentary);
        bool prompted = w->asks && !w->counts_disks && own < model;
        if (same_ending && (prompted || (names_disk(w) && is_directed(w))))
            return RT_CERTAIN;
        if (names_disk(w) || (own < model ? same_ending : same_opening))
            return w->counts_disks && !names_disk(w) ? RT_UNLIKELY : RT_LIKELY;
    }
    return w->commentary || (!is_directed(w) && w->first->has_words) ? RT_NO_MOVE : RT_DOUBTFUL;
}

static bool is_alone(const rt_wording *w)
{
    return !repeats(w) && !w->has_child;
}

static void mark_edges(rt_sample *sample)
{
    const rt_statement *first = sample->main->first, *last = first;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        const rt_wording *w = wording_at(sample, i);
        if (w->standing >= RT_LIKELY && !is_alone(w)) {
            first = MIN(first, w->first);
            last = MAX(last, (const rt_statement *)w->statements->pdata[w->statements->len - 1]);
        }
    }
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *w = wording_at(sample, i);
        w->edge = is_alone(w) && (w->first < first || (w->first > last && sample->whole));
        if (w->edge && w->roles.from != RT_NONE)
            w->standing = standing_at_edge(w);
    }
}

static void assess(rt_sample *sample)
{
    const rt_wording *main = sample->main;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *w = wording_at(sample, i);
        inherit(sample, w, main);
        w->standing = w == main                  ? RT_CERTAIN
                      : w->roles.from == RT_NONE ? RT_NO_MOVE
                                                 : standing_inside(w, main);
    }
    for (unsigned i = 0; i < MIN(sample->wordings->len, MOST_TRIALS); i++) {
        rt_wording *w = wording_at(sample, i);
        if (is_alone(w) && w->first < main->first)
            find_other_parent(sample, w);
    }
    mark_edges(sample);
}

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
    for (unsigned i = 0; i < sample->wordings->len && trials < MOST_TRIALS; i++) {
        rt_wording *w = wording_at(sample, i);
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
    return as_it_stands(w, pivot) || (w->standing != RT_NO_MOVE && repeats(w));
}

static bool reversing(const rt_wording *w, const rt_wording *pivot)
{
    return as_it_stands(w, pivot) != (w == pivot);
}

static bool is_right_with(rt_sample *sample, policy takes, const rt_wording *pivot)
{
    for (unsigned i = 0; i < sample->wordings->len; i++)
        wording_at(sample, i)->taken = takes(wording_at(sample, i), pivot);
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
    for (unsigned i = 0; i < sample->wordings->len && trials < MOST_TRIALS; i++) {
        const rt_wording *w = wording_at(sample, i);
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
        const rt_wording *w = wording_at(sample, i);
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
    sample->main = find_main(sample);
    if (!sample->main)
        return;
    assess(sample);
    if (!is_right_with(sample, as_it_stands, NULL) && !find_right_reading(sample)) {
        is_right_with(sample, as_it_stands, NULL);
        /* A base case's lines alone would pass for a long way to move one disk. */
        rt_play play = rt_sample_play(sample);
        if (play.disks == 1 && play.legal == play.moves)
            is_right_with(sample, all_that_repeat, NULL);
    }
    note_doubt(sample);
}
