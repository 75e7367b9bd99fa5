/* Plays the moves of a sample, and finds how they number their disks. */
#include "check/sample.h"

#include "check/replay.h"

enum { FEWEST_TO_AGREE = 3 };

static int label_in(const rt_statement *statement, int slot)
{
    return slot >= 0 && slot < (int)statement->slot_count ? statement->slots[slot].number : RT_NONE;
}

/* A label that no disk can have becomes a disk that no tower has, so that its move is illegal. */
static unsigned disk_labelled(rt_labels labels, int label)
{
    if (label == RT_NONE)
        return 0;
    int offset = label - labels.smallest, disk = 1 + offset / labels.step;
    return offset % labels.step == 0 && disk >= 1 && disk <= RT_MAX_DISKS ? (unsigned)disk
                                                                          : RT_NO_SUCH_DISK;
}

bool rt_roles_read(rt_roles roles, const rt_statement *statement, rt_labels labels, rt_move *move)
{
    if (roles.from == RT_NONE || MAX(roles.from, roles.to) >= (int)statement->slot_count)
        return false;
    int from = statement->slots[roles.from].peg, to = statement->slots[roles.to].peg;
    *move = (rt_move){disk_labelled(labels, label_in(statement, roles.disk)), (unsigned)from,
                      (unsigned)to};
    return from != RT_NONE && to != RT_NONE;
}

typedef struct {
    bool opens_unlabelled; /* with a base case that says "the top disk" */
    unsigned count, like_first;
    int first, least, most;
    int step; /* the greatest common divisor of the differences */
} label_survey;

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

static label_survey survey_labels(const rt_sample *sample)
{
    label_survey s = {.least = G_MAXINT};
    for (unsigned i = 0; i < sample->rows->len; i++) {
        const rt_row *row = rt_sample_row(sample, i);
        int label = label_in(&row->statement, row->wording->roles.disk);
        s.opens_unlabelled |= row->wording->taken && label == RT_NONE && s.count == 0;
        if (!row->wording->taken || label == RT_NONE)
            continue;
        s.first = s.count++ == 0 ? label : s.first;
        s.like_first += label == s.first;
        s.least = MIN(s.least, label);
        s.most = MAX(s.most, label);
        s.step = common_divisor(s.step, ABS(label - s.first));
    }
    return s;
}

/* The smallest disk moves first, and most often. */
static rt_labels find_labels(const rt_sample *sample)
{
    label_survey s = survey_labels(sample);
    bool first_leads = s.like_first < s.count && 2 * s.like_first >= s.count;
    if (s.count == 0)
        return (rt_labels){RT_UNNUMBERED, 1, 1};
    if (first_leads && s.first == s.most)
        return (rt_labels){RT_FROM_LARGEST, s.first + s.opens_unlabelled, -1};
    /* 10, 20, 10 are sizes, but 1, 3, 1 is more likely a slip. */
    if (first_leads && s.first == s.least && s.step > 1 &&
        (s.first > 1 || s.most > s.first + s.step))
        return (rt_labels){RT_BY_SIZE, s.first - (s.opens_unlabelled ? s.step : 0), s.step};
    return s.first == s.opens_unlabelled ? (rt_labels){RT_FROM_ZERO, 0, 1}
                                         : (rt_labels){RT_FROM_ONE, 1, 1};
}

const rt_row *rt_sample_next_move(const rt_sample *sample, unsigned *index, rt_move *move)
{
    while (*index < sample->rows->len) {
        const rt_row *row = rt_sample_row(sample, (*index)++);
        if (row->wording->taken &&
            rt_roles_read(row->wording->roles, &row->statement, sample->labels, move))
            return row;
    }
    return NULL;
}

rt_play rt_sample_play(rt_sample *sample)
{
    sample->labels = find_labels(sample);
    rt_play play = {0};
    unsigned line = G_MAXUINT;
    rt_replay replay = {0};
    unsigned index = 0;
    rt_move move;
    for (const rt_row *row; (row = rt_sample_next_move(sample, &index, &move));) {
        if (play.moves == 0)
            replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, move.from);
        if (play.legal == play.moves++)
            play.legal += rt_replay_move(&replay, move);
        play.idle += move.from == move.to;
        play.lines += row->line != line;
        line = row->line;
        play.stuck += row->wording->stuck;
        play.uses[move.from] = play.uses[move.to] = true;
    }
    play.disks = replay.largest;
    play.solved = play.moves > 0 && play.legal == play.moves &&
                  (!sample->whole || rt_replay_goal(&replay, play.disks) >= 0);
    play.optimal = play.solved && MAX(replay.shortest[0], replay.shortest[1]) == play.moves;
    return play;
}

static void set_disk_slot(rt_sample *sample, int slot)
{
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *wording = sample->wordings->pdata[i];
        if (wording->parent == sample->main)
            wording->roles.disk = slot == RT_NONE ? RT_NONE : slot + wording->shift;
    }
    sample->labels = find_labels(sample);
}

static bool labels_agree(const rt_sample *sample)
{
    rt_replay replay = {0};
    unsigned agreed = 0;
    unsigned index = 0;
    for (rt_move move; rt_sample_next_move(sample, &index, &move);) {
        if (replay.played == 0)
            replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, move.from);
        if (!rt_replay_move(&replay, (rt_move){0, move.from, move.to}))
            break;
        agreed += move.disk == replay.last.disk;
    }
    return agreed >= FEWEST_TO_AGREE && replay.largest > 1 &&
           (uint64_t)5 * agreed >= 4 * replay.played;
}

void rt_sample_find_disks(rt_sample *sample)
{
    rt_roles roles = sample->main->roles;
    if (roles.disk != RT_NONE)
        return;
    for (int slot = 0; slot <= MAX(roles.from, roles.to) + 1; slot++) {
        if (slot == roles.from || slot == roles.to)
            continue;
        set_disk_slot(sample, slot);
        if (labels_agree(sample))
            return;
    }
    set_disk_slot(sample, RT_NONE);
}
