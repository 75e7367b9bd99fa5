/* Logs arrays. One that holds no pointer is compared with a copy, and only its changes are logged.
 */
#include "program/c/runtime/runtime.h"

enum {
    LARGEST_COPY = 1 << 20,   /* bytes */
    LONGEST_SEARCH = 1 << 16, /* bytes after those shown, for an item that is set */
    BYTES_AN_ITEM = 1024,     /* comparing so many takes as long as logging and reading one item */
    ITEMS_A_CHANGE = 8,       /* the reader makes a new list for a change, at this much less cost */
};

static long least(long a, long b)
{
    return a < b ? a : b;
}

/* How many items a value of this flat layout counts as, if no list shows more than `width`. */
static long cost_of(const rectree_layout *layout, long width)
{
    const rectree_layout *item = layout->item;
    if (layout->kind == RECTREE_ARRAY && item->kind != RECTREE_CHARACTER && item->size > 0)
        return least(layout->size / item->size, width) * cost_of(item, width);
    long cost = layout->kind == RECTREE_STRUCT ? RECORD_COST : 1;
    for (int i = 0; layout->kind == RECTREE_STRUCT && i < layout->count; i++)
        cost += cost_of(layout->fields[i].layout, width);
    return cost;
}

/* A grid that is too large loses rows and columns alike. */
static long allow_for(walk *w, const rectree_layout *item, long count)
{
    for (long width = WIDEST; width > 0; width /= 2) {
        long shown = least(count, width), cost = shown * cost_of(item, width);
        if (cost <= w->allowance && shown * item->size <= LARGEST_COPY) {
            w->allowance -= cost;
            return width;
        }
    }
    return 0;
}

/* What a list shows: items that were never set are left off the end. */
static slot_key part_to_show(const char *first, const rectree_layout *item, long count, long width)
{
    long size = item->size, shown = least(count, width), rest = (count - shown) * size;
    bool ends_blank =
        size > 1 && rest <= LONGEST_SEARCH && rectree_is_blank(first + shown * size, rest);
    bool cut = rest > 0 && !ends_blank;
    rectree_spend(ends_blank ? rest / BYTES_AN_ITEM : 0);
    while (size > 1 && shown > 0 && rectree_is_blank(first + (shown - 1) * size, size))
        shown--;
    return (slot_key){first, innermost(item), size, shown, width, cut};
}

static void put_items(walk *w, const slot_key *part, const rectree_layout *item)
{
    rectree_spend(part->shown);
    put_tag(RT_TAG_LIST, (int)part->shown + part->cut);
    for (long i = 0; i < part->shown; i++)
        rectree_put_value(w, (const char *)part->at + i * item->size, item);
    if (part->cut)
        rectree_put_other(RT_LEFT_OUT);
}

static void put_changes(walk *w, const slot *kept, const rectree_layout *item)
{
    const char *first = kept->key.at;
    size_t size = (size_t)item->size;
    rectree_spend(kept->key.shown / ITEMS_A_CHANGE);
    put_tag(RT_TAG_CHANGE, kept->number);
    put_word((uint32_t)kept->key.shown + kept->key.cut);
    uint32_t *changes = &rectree_log->words[rectree_log->used];
    put_word(0);
    for (size_t i = 0; i < (size_t)kept->key.shown; i++) {
        if (rectree_same(kept->copy + i * size, first + i * size, size))
            continue;
        rectree_copy(kept->copy + i * size, first + i * size, size);
        rectree_spend(1);
        ++*changes;
        put_word((uint32_t)i);
        rectree_put_value(w, first + i * size, item);
    }
}

static void put_flat(walk *w, const char *first, const rectree_layout *item, long count)
{
    slot_key part = part_to_show(first, item, count, w->width);
    slot *kept = rectree_slot(part);
    size_t size = (size_t)(part.shown * item->size);
    rectree_spend(1 + (long)size / BYTES_AN_ITEM);
    if (!kept) {
        put_items(w, &part, item);
    } else if (!kept->filled) {
        kept->filled = true;
        rectree_copy(kept->copy, first, size);
        put_tag(RT_TAG_KEEP, kept->number);
        put_items(w, &part, item);
    } else if (rectree_same(kept->copy, first, size)) {
        put_tag(RT_TAG_KEPT, kept->number);
    } else {
        put_changes(w, kept, item);
    }
}

static void put_with_pointers(walk *w, const char *first, const rectree_layout *item, long count)
{
    slot_key part = part_to_show(first, item, count, least(WIDEST, w->allowance));
    w->allowance -= part.shown;
    put_items(w, &part, item);
}

void rectree_put_list(walk *w, const char *first, const rectree_layout *item, long count)
{
    long outer_width = w->width;
    if (item->flat && !outer_width)
        w->width = allow_for(w, item, count);
    if (w->width)
        put_flat(w, first, item, count);
    else if (!item->flat && w->allowance > 0)
        put_with_pointers(w, first, item, count);
    else
        rectree_put_other(RT_LEFT_OUT);
    w->width = outer_width;
}
