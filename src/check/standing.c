/* Tells the wordings of moves from those of banners, totals and traces, by their text alone. The
 * main wording is the likeliest; the others stand by how like it they are, and by where they are.
 */
#include "check/sample.h"

#include "check/phrase.h"

#include <string.h>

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
    const bool virtues[] = {is_plain_move(w), rt_wording_repeats(w), !w->commentary, names_disk(w),
                            is_directed(w)};
    uint64_t rank = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(virtues); i++)
        rank = rank << 1 | virtues[i];
    size_t brevity = G_MAXUINT16 - MIN(rt_slice_length(w->first->text), G_MAXUINT16);
    return (rank << 16 | w->statements->len) << 16 | brevity;
}

static rt_wording *find_main(const rt_sample *sample)
{
    rt_wording *main = NULL;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *w = rt_sample_wording(sample, i);
        if (w->roles.from != RT_NONE && (!main || rank(w) > rank(main)))
            main = w;
    }
    return main;
}

/* A statement's words before its first slot, such as "Move disk ". */
static rt_slice lead_of(const rt_statement *statement)
{
    rt_slice lead = rt_statement_gap(statement, 0), rest = lead;
    rt_token token = rt_token_take(&rest);
    while (token.kind != RT_TOKEN_WORD && token.kind != RT_TOKEN_END)
        token = rt_token_take(&rest);
    return (rt_slice){token.text.start, lead.end};
}

static bool ends_with(rt_slice text, rt_slice ending)
{
    size_t length = rt_slice_length(ending);
    return rt_slice_length(text) >= length &&
           g_ascii_strncasecmp(text.end - length, ending.start, length) == 0;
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
            ends_with(rt_statement_gap(statement, (unsigned)shift), lead_of(model->first)));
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
    for (unsigned i = 0; i < MIN(sample->wordings->len, RT_MOST_TRIALS) && !w->parent; i++) {
        rt_wording *model = rt_sample_wording(sample, i);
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

/* Whether words or arrows follow the move. */
static bool has_remark(const rt_wording *w)
{
    const rt_slot *last = &w->first->slots[MAX(w->roles.from, w->roles.to)];
    rt_phrase after = rt_phrase_read((rt_slice){last->text.end, w->first->text.end});
    return after.words > 0 || after.arrow != 0;
}

/* Of a wording that contains its parent's. A prompt stops at a mark, or the move starts a sentence
 * after it. A banner runs on into the move ("Solving from A to C"), or is a title ("Goal: A -> C").
 */
static bool is_banner(const rt_wording *w)
{
    rt_slice before = rt_statement_gap(w->first, (unsigned)w->shift);
    rt_slice lead = lead_of(w->parent->first);
    if (ends_with(before, lead))
        before.end -= rt_slice_length(lead);
    if (lead.start < lead.end && g_ascii_isupper(*before.end))
        return false;
    rt_phrase phrase = rt_phrase_read(before);
    bool runs_on = phrase.ends_in_word && before.end[-1] == ' ';
    bool title = phrase.names_puzzle || ABS(phrase.pull_on_next) == RT_CLEAR_PULL;
    return runs_on || (title && w->first->ends_line);
}

static bool doubles_parent(const rt_wording *w)
{
    const rt_slot *own = w->first->slots, *model = w->parent->first->slots;
    return own[w->roles.from].peg == model[w->parent->roles.from].peg &&
           own[w->roles.to].peg == model[w->parent->roles.to].peg;
}

/* What stands before all moves and ends as they do is the first of them, unless it is a banner. If
 * the list is right only one way, that must not decide it: its first move may be lost, or doubled.
 */
static rt_standing standing_of_opening(const rt_wording *w)
{
    if (w->asks && !w->counts_disks)
        return RT_CERTAIN;
    if (!names_disk(w) && is_banner(w))
        return RT_DOUBTFUL;
    if (!w->first->ends_line || (doubles_parent(w) && !w->counts_disks))
        return RT_CERTAIN;
    return w->counts_disks && !names_disk(w) ? RT_UNLIKELY : RT_LIKELY;
}

/* What stands after all moves and holds their wording is the last of them, unless it may sum up
 * the run, as in "Done: A -> C". That would begin on the peg on which the first move does. */
static bool is_last_move(const rt_sample *sample, const rt_wording *w)
{
    const rt_wording *first = sample->main;
    for (unsigned i = sample->wordings->len; i-- > 0;)
        if (rt_sample_wording(sample, i)->parent)
            first = rt_sample_wording(sample, i);
    bool may_sum_up =
        w->first->slots[w->roles.from].peg == first->first->slots[first->roles.from].peg;
    return w->first > w->parent->first && !w->commentary && !w->counts_disks &&
           (w->parent->says_disk || (!may_sum_up && w->shift == 0 &&
                                     (is_directed(w) || w->first->head == w->parent->first->head)));
}

/* Here stand a move with a prompt glued to it, and a banner or a total that reads like a move. */
static rt_standing standing_at_edge(const rt_sample *sample, const rt_wording *w)
{
    if (is_plain_move(w) || (w->parent && is_last_move(sample, w)))
        return RT_CERTAIN;
    if (w->parent) {
        const rt_statement *own = w->first, *model = w->parent->first;
        bool same_ending = has_remark(w) == has_remark(w->parent);
        bool same_opening = own->head == model->head && (same_ending || !w->commentary);
        if (same_ending && names_disk(w) && is_directed(w))
            return RT_CERTAIN;
        if (same_ending && own < model)
            return standing_of_opening(w);
        if (names_disk(w) || (own >= model && same_opening))
            return w->counts_disks && !names_disk(w) ? RT_UNLIKELY : RT_LIKELY;
    }
    return w->commentary || (!is_directed(w) && w->first->has_words) ? RT_NO_MOVE : RT_DOUBTFUL;
}

static bool is_alone(const rt_wording *w)
{
    return !rt_wording_repeats(w) && !w->has_child;
}

static void mark_edges(rt_sample *sample)
{
    const rt_statement *first = sample->main->first, *last = first;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        const rt_wording *w = rt_sample_wording(sample, i);
        if (w->standing >= RT_LIKELY && !is_alone(w)) {
            first = MIN(first, w->first);
            last = MAX(last, (const rt_statement *)w->statements->pdata[w->statements->len - 1]);
        }
    }
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *w = rt_sample_wording(sample, i);
        w->edge = is_alone(w) && (w->first < first || (w->first > last && sample->whole));
        if (w->edge && w->roles.from != RT_NONE)
            w->standing = standing_at_edge(sample, w);
    }
}

void rt_sample_assess(rt_sample *sample)
{
    const rt_wording *main = sample->main = find_main(sample);
    if (!main)
        return;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *w = rt_sample_wording(sample, i);
        inherit(sample, w, main);
        w->standing = w == main                  ? RT_CERTAIN
                      : w->roles.from == RT_NONE ? RT_NO_MOVE
                                                 : standing_inside(w, main);
    }
    for (unsigned i = 0; i < MIN(sample->wordings->len, RT_MOST_TRIALS); i++) {
        rt_wording *w = rt_sample_wording(sample, i);
        if (is_alone(w) && w->first < main->first)
            find_other_parent(sample, w);
    }
    mark_edges(sample);
}
