/* How a list numbers its disks, and where it has those numbers if no word says so. */
#include "check/sample.h"

#include "check/replay.h"

enum { FEWEST_TO_AGREE = 3 };

static int label_in(const rt_statement *statement, int slot)
{
    return slot >= 0 && slot < (int)statement->slot_count ? statement->slots[slot].number : RT_NONE;
}

/* A label that no disk can have becomes a disk that no tower has, so that its move is illegal. */
unsigned rt_labels_read(rt_labels labels, const rt_statement *statement, int slot)
{
    int label = label_in(statement, slot);
    if (label == RT_NONE)
        return 0;
    int offset = label - labels.smallest, disk = 1 + offset / labels.step;
    return offset % labels.step == 0 && disk >= 1 && disk <= RT_MAX_DISKS ? (unsigned)disk
                                                                          : RT_NO_SUCH_DISK;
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
        const rt_sample_row *row = rt_sample_row_at(sample, i);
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
rt_labels rt_sample_labels(const rt_sample *sample)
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

static void set_disk_slot(rt_sample *sample, int slot)
{
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *wording = rt_sample_wording(sample, i);
        if (wording->parent == sample->main)
            wording->roles.disk = slot == RT_NONE ? RT_NONE : slot + wording->shift;
    }
    sample->labels = rt_sample_labels(sample);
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
