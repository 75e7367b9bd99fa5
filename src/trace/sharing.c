/* A recursion does the same things over and over, so a recorder stores equal blocks only once. */
#include "trace/recording.h"

#include <string.h>

/* It forgets all when its table is half full, or a run in which all calls differ would pay for each
 * twice. The table is probed in place: with a GHashTable, recording took twice as long. */
enum { SLOTS = 1 << 15 };

typedef struct {
    const void *bytes; /* NULL in a free slot */
    uint32_t size, hash;
} block;

struct rt_sharing {
    size_t count;
    block slots[SLOTS];
};

rt_sharing *rt_sharing_new(void)
{
    return g_new0(rt_sharing, 1);
}

static guint hash_of(const char *bytes, size_t size)
{
    guint hash = 0;
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, sizeof word);
        hash = rt_hash_more(hash, word);
    }
    return hash;
}

const void *rt_share(rt_recorder *recorder, const void *bytes, size_t size)
{
    static const uint64_t nothing;
    if (size == 0)
        return &nothing;
    rt_sharing *sharing = recorder->sharing;
    if (sharing->count == SLOTS / 2)
        memset(sharing, 0, sizeof *sharing);
    guint hash = hash_of(bytes, size), slot = hash % SLOTS;
    for (; sharing->slots[slot].bytes; slot = (slot + 1) % SLOTS) {
        const block *known = &sharing->slots[slot];
        if (known->hash == hash && known->size == size && memcmp(known->bytes, bytes, size) == 0)
            return known->bytes;
    }
    sharing->count++;
    sharing->slots[slot] =
        (block){rt_trace_copy(&recorder->recording->trace, bytes, size), (uint32_t)size, hash};
    return sharing->slots[slot].bytes;
}
