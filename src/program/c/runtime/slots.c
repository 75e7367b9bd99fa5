/* Finds the slot of the log in which a value was kept, and the copy that shows what it has. */
#include "program/c/runtime/runtime.h"

enum { BUCKET_BITS = 14, ROOM_FOR_COPIES = 16 << 20 };

/* Slot 0 is not used, so that it can end a bucket's chain. */
static slot slots[RT_SLOTS];
static int buckets[1 << BUCKET_BITS], slots_used;
static char copies[ROOM_FOR_COPIES];
static long copies_used;

int rectree_slots_closed;

static bool same_key(const slot_key *a, const slot_key *b)
{
    return a->at == b->at && a->layout == b->layout && a->item_size == b->item_size &&
           a->shown == b->shown && a->width == b->width && a->cut == b->cut;
}

slot *rectree_slot(slot_key key)
{
    if (rectree_slots_closed > 0)
        return NULL;
    int *bucket = &buckets[hash_of((uintptr_t)key.at + (uintptr_t)key.shown, BUCKET_BITS)];
    for (int i = *bucket; i; i = slots[i].next)
        if (same_key(&slots[i].key, &key))
            return &slots[i];
    long size = key.shown * key.item_size;
    if (slots_used + 1 == RT_SLOTS || copies_used + size > ROOM_FOR_COPIES)
        return NULL;
    slots_used++;
    slots[slots_used] = (slot){key, copies + copies_used, slots_used, *bucket, false};
    copies_used += size;
    *bucket = slots_used;
    return &slots[slots_used];
}

void rectree_forget_slots(void)
{
    rectree_blank(buckets, sizeof buckets, true);
    slots_used = 0;
    copies_used = 0;
}

/* When three quarters are taken, all are forgotten. Those that are still in use soon come back. */
void rectree_make_room(void)
{
    if (slots_used >= RT_SLOTS / 4 * 3 || copies_used >= ROOM_FOR_COPIES / 4 * 3L)
        rectree_forget_slots();
}
