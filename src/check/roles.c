/* Finds the source, the target and the disk among a wording's slots. Words, arrows and a header
 * decide where they can. The moves themselves may only say which slots are pegs, never which way
 * round to read them. */
#include "check/sample.h"

#include "check/phrase.h"
#include "check/replay.h"

enum { ROWS_EXAMINED = 64, FEWEST_FOR_A_TREND = 3 };

typedef struct {
    bool pegs;    /* nearly always */
    bool numbers; /* always */
    bool varies, rises;
    int pull;
} column;

typedef struct {
    const rt_wording *wording;
    const rt_header *header; /* or NULL */
    int pinned;              /* the slot at which bare pegs begin, or RT_NONE */
    bool has_arrow;          /* between slots, so that no pair without it may be pinned */
    unsigned rows;
    int count;
    column columns[RT_MOST_SLOTS];
    rt_phrase phrases[RT_MOST_SLOTS + 1]; /* before each slot, and after the last */
} layout;

typedef struct {
    int from, to;
    rt_evidence evidence;
    bool contradictory;
    int merit;
} pair;

static const pair no_pair = {RT_NONE, RT_NONE, RT_BY_POSITION, false, G_MININT};

static rt_slot slot_at(const layout *l, unsigned row, int slot)
{
    const rt_statement *statement = l->wording->statements->pdata[row];
    return slot < (int)statement->slot_count ? statement->slots[slot]
                                             : (rt_slot){.peg = RT_NONE, .number = RT_NONE};
}

static column survey(const layout *l, int slot)
{
    column c = {.numbers = true,
                .rises = l->rows >= FEWEST_FOR_A_TREND,
                .pull = l->phrases[slot].pull_on_next + l->phrases[slot + 1].pull_on_last};
    unsigned pegs = 0;
    for (unsigned row = 0; row < l->rows; row++) {
        rt_slot now = slot_at(l, row, slot), before = slot_at(l, row > 0 ? row - 1 : 0, slot);
        pegs += now.peg != RT_NONE;
        c.numbers &= now.number != RT_NONE;
        c.varies |= now.peg != before.peg || now.number != before.number;
        c.rises &= row == 0 || now.number > before.number;
    }
    c.pegs = 4 * pegs >= 3 * l->rows;
    return c;
}

/* Orders two slots by what the text says of them. */
static pair direct(const layout *l, int first, int second)
{
    int words = l->columns[first].pull - l->columns[second].pull, arrow = 0;
    for (int slot = first + 1; slot <= second && second - first <= 2; slot++)
        arrow += l->phrases[slot].arrow;
    pair p = {first, second, RT_BY_POSITION, false, 0};
    bool backwards = false;
    if (ABS(words) >= RT_CLEAR_PULL) {
        p.evidence = RT_BY_WORDS;
        p.contradictory = ABS(arrow) > 1 && (arrow < 0) != (words < 0);
        backwards = words < 0;
    } else if (arrow != 0) {
        p.evidence = RT_BY_ARROW;
        backwards = arrow < 0;
    } else if (l->header && second == first + 1 && l->count > MAX(l->header->from, l->header->to)) {
        p.evidence = RT_BY_HEADER;
        backwards = l->header->to < l->header->from;
    }
    p.from = backwards ? second : first;
    p.to = backwards ? first : second;
    p.merit = MIN(ABS(words), 6) * 10 + (arrow ? 40 : 0) - (second - first) * 4;
    if (l->header && p.from == l->header->from && p.to == l->header->to)
        p.merit += 100;
    if (p.evidence == (l->has_arrow ? RT_BY_ARROW : RT_BY_POSITION) && first == l->pinned &&
        second == first + 1)
        p.merit += 200;
    return p;
}

/* In hundredths: the share of rows that are legal from the start, less the share that is idle. */
static int plausibility(const layout *l, pair p)
{
    rt_replay replay = {0};
    int idle = 0;
    for (unsigned row = 0; row < l->rows; row++) {
        int from = slot_at(l, row, p.from).peg, to = slot_at(l, row, p.to).peg;
        idle += from == to;
        if (from == RT_NONE || to == RT_NONE || replay.played < row)
            continue;
        if (row == 0)
            replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, (unsigned)from);
        rt_replay_move(&replay, (rt_move){0, (unsigned)from, (unsigned)to});
    }
    return ((int)replay.played * 20 - idle * 100) / (int)l->rows;
}

static int unfitness(const layout *l, int slot)
{
    const column *c = &l->columns[slot];
    const rt_phrase *before = &l->phrases[slot];
    bool explained =
        c->pull == 0 && (before->next_is_aside || (before->next_is_disk && c->numbers));
    return (explained ? 30 : 0) + (c->rises ? 30 : 0) + (l->rows > 2 && !c->varies ? 50 : 0);
}

/* What never changes is a label, as in a drawing of the pegs, unless the text says otherwise. */
static bool is_label(const layout *l, pair p, int slot)
{
    const column *c = &l->columns[slot];
    bool other_varies = l->columns[p.from + p.to - slot].varies;
    return l->rows > 1 && !c->varies && c->pull == 0 && !other_varies && p.evidence != RT_BY_ARROW;
}

static pair best_pair(const layout *l)
{
    pair best = no_pair;
    for (int first = 0; first < l->count; first++) {
        for (int second = first + 1; l->columns[first].pegs && second < l->count; second++) {
            pair p = direct(l, first, second);
            if (!l->columns[second].pegs || (is_label(l, p, first) && is_label(l, p, second)))
                continue;
            p.merit += plausibility(l, p) - unfitness(l, first) - unfitness(l, second);
            if (p.merit > best.merit || (p.merit == best.merit && p.evidence == RT_BY_ARROW))
                best = p;
        }
    }
    return best;
}

/* How clearly the text calls the slot a disk; 0 if not at all. */
static int disk_evidence(const layout *l, pair p, int slot)
{
    const column *c = &l->columns[slot];
    if (slot == p.from || slot == p.to || !c->numbers)
        return 0;
    if (l->header && p.evidence == RT_BY_HEADER)
        return l->header->disk != RT_NONE && slot - p.from == l->header->disk - l->header->from;
    if (l->phrases[slot].next_is_disk)
        return 3;
    if (c->rises || l->phrases[slot].next_is_aside)
        return 0;
    /* "Move 1 disk" says how many, not which. */
    bool tells_apart = c->varies || l->rows == 1;
    return l->phrases[slot].next_may_be_disk ? 2
                                             : l->phrases[slot + 1].last_may_be_disk && tells_apart;
}

static int find_disk(const layout *l, pair p)
{
    int best = RT_NONE, best_evidence = 0;
    for (int slot = 0; slot < l->count; slot++) {
        int evidence = disk_evidence(l, p, slot);
        if (evidence > best_evidence) {
            best = slot;
            best_evidence = evidence;
        }
    }
    return best;
}

/* Whether a slot always names the peg that the move leaves out. */
static bool names_spare(const layout *l, pair p, int slot)
{
    bool spare = !l->columns[slot].numbers || l->phrases[slot].next_is_aside;
    for (unsigned row = 0; spare && row < l->rows; row++) {
        int peg = slot_at(l, row, slot).peg;
        spare = peg != RT_NONE && peg != slot_at(l, row, p.from).peg &&
                peg != slot_at(l, row, p.to).peg;
    }
    return spare;
}

/* Those that lead from one named peg to another. */
static int count_arrows(const layout *l)
{
    int count = 0;
    for (int slot = 1; slot < l->count; slot++)
        count += !l->columns[slot - 1].numbers && !l->columns[slot].numbers &&
                 ABS(l->phrases[slot].arrow) > 1;
    return count;
}

static void describe(rt_wording *wording, const layout *l, pair p)
{
    int first = MIN(p.from, p.to), last = MAX(p.from, p.to);
    for (int slot = 0; slot <= l->count; slot++) {
        const rt_phrase *phrase = &l->phrases[slot];
        wording->asks |= phrase->asks;
        wording->says_move |= phrase->says_move;
        wording->says_disk |= phrase->says_disk;
        wording->counts_disks |= slot > 0 && phrase->last_is_count;
        wording->commentary |= phrase->says_disks || (slot == 0 && phrase->calls) ||
                               (slot < l->count && names_spare(l, p, slot));
        wording->foreign |= slot > first && slot <= last && phrase->unknown_words > 0;
    }
    wording->varies = l->columns[first].varies || l->columns[last].varies;
    wording->stuck = l->rows >= FEWEST_FOR_A_TREND
                         ? !l->columns[first].varies || !l->columns[last].varies
                         : l->rows > 1 && !wording->varies;
    wording->pulled = (l->columns[p.from].pull > 0) + (l->columns[p.to].pull < 0);
    if (l->header && p.from == l->header->from && p.to == l->header->to)
        wording->pulled = 2;
    wording->linked = p.evidence == RT_BY_ARROW || l->columns[last].pull != 0;
    wording->chain = count_arrows(l) > 1;
    wording->fixed = RT_NONE;
    for (int slot = first; slot <= last; slot += last - first)
        if (l->rows >= FEWEST_FOR_A_TREND && !l->columns[slot].varies && l->columns[slot].pull == 0)
            wording->fixed = slot_at(l, 0, slot).peg;
    wording->shaky = l->columns[first].numbers && l->phrases[first].next_is_disk;
}

void rt_wording_find_roles(rt_wording *wording, const rt_sample *sample)
{
    const rt_statement *first = wording->first;
    bool headed = sample->header.end && sample->header.end <= first->text.start;
    layout l = {.wording = wording,
                .header = headed && first->slots[0].gap == 0 ? &sample->header : NULL,
                .pinned = (int)sample->spelling.column - 1,
                .rows = MIN(wording->statements->len, ROWS_EXAMINED),
                .count = (int)first->slot_count};
    for (unsigned slot = 0; slot <= first->slot_count; slot++)
        l.phrases[slot] = rt_phrase_read(rt_statement_gap(first, slot));
    for (int slot = 0; slot < l.count; slot++) {
        l.columns[slot] = survey(&l, slot);
        l.has_arrow |= slot > 0 && l.phrases[slot].arrow != 0;
    }

    pair p = first->text.end == sample->header.end ? no_pair : best_pair(&l);
    wording->roles = (rt_roles){p.from, p.to, RT_NONE};
    if (p.from == RT_NONE)
        return;
    wording->roles.disk = find_disk(&l, p);
    wording->evidence = p.evidence;
    wording->contradictory = p.contradictory;
    describe(wording, &l, p);
}
