/* What the first moves show together: whether several wordings are one list, and how it numbers its
 * disks. */
#include "hanoi/reader/style.h"

static const rt_sighting *sighting(const GArray *sightings, unsigned index)
{
    return &g_array_index(sightings, rt_sighting, index);
}

/* A move without a label is taken for the smallest disk's. */
static bool each_disk_has_one_wording(const GArray *sightings)
{
    unsigned wording_of[RT_NO_SUCH_DISK] = {0}; /* from 1 */
    for (unsigned i = 0; i < sightings->len; i++) {
        const rt_sighting *move = sighting(sightings, i);
        unsigned *known =
            &wording_of[move->label == RT_NO_LABEL ? 1 : move->label % RT_NO_SUCH_DISK];
        if (*known && *known != move->wording + 1)
            return false;
        *known = move->wording + 1;
    }
    return true;
}

/* Several wordings are one list if the first is that of every other move, as a base case's is. Or
 * else all must speak of a disk, and none may be a mere echo of another. */
bool rt_are_variants(const rt_style *style, const GArray *sightings, bool whole)
{
    unsigned count = sightings->len, like_first = 0;
    bool say_disk = true, take_turns = whole && count % 2 == 1, labelled = false;
    for (unsigned i = 0; i < count; i++) {
        const rt_sighting *move = sighting(sightings, i);
        bool is_like_first = move->wording == sighting(sightings, 0)->wording;
        like_first += is_like_first;
        take_turns &= is_like_first == (i % 2 == 0);
        say_disk &= style->wordings[move->wording].says_disk;
        labelled |= move->label != RT_NO_LABEL;
    }
    if (take_turns || !say_disk)
        return take_turns;
    return labelled ? each_disk_has_one_wording(sightings)
                    : style->count > 2 || (whole && 2 * like_first != count);
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* The smallest disk moves first, and most often. A base case may leave its label out. */
rt_numbering rt_learn_numbering(rt_style *style, const GArray *sightings)
{
    int unlabelled = sighting(sightings, 0)->label == RT_NO_LABEL, first = 0, least = G_MAXINT,
        most = 0, step = 0;
    unsigned count = 0, like_first = 0;
    for (unsigned i = 0; i < sightings->len; i++) {
        int label = sighting(sightings, i)->label;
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
    style->step = numbering == RT_FROM_LARGEST ? -1 : numbering == RT_BY_SIZE ? step : 1;
    style->smallest = numbering <= RT_FROM_ONE ? 1 : first - unlabelled * style->step;
    return numbering;
}
