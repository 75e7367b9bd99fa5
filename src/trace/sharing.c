/* A recursion does the same things over and over, so a recorder stores equal blocks only once. */
#include "trace/recording.h"

#include <string.h>

/* It remembers no more, or a run in which all calls differ would pay for each twice. */
enum { MOST_REMEMBERED = 1 << 15 };

typedef struct {
    const void *bytes;
    size_t size;
} block;

struct rt_sharing {
    GHashTable *table; /* of the blocks below */
    block blocks[MOST_REMEMBERED];
};

static guint hash_block(gconstpointer key)
{
    const block *b = key;
    guint hash = 0;
    for (size_t at = 0; at < b->size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)b->bytes + at, sizeof word);
        hash = rt_hash_more(hash, word);
    }
    return hash;
}

static gboolean equal_blocks(gconstpointer left, gconstpointer right)
{
    const block *a = left, *b = right;
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

rt_sharing *rt_sharing_new(void)
{
    rt_sharing *sharing = g_new(rt_sharing, 1);
    sharing->table = g_hash_table_new(hash_block, equal_blocks);
    return sharing;
}

void rt_sharing_free(rt_sharing *sharing)
{
    g_hash_table_unref(sharing->table);
    g_free(sharing);
}

const void *rt_share(rt_recorder *recorder, const void *bytes, size_t size)
{
    static const uint64_t nothing;
    if (size == 0)
        return &nothing;
    rt_sharing *sharing = recorder->sharing;
    const block *known = g_hash_table_lookup(sharing->table, &(block){bytes, size});
    if (known)
        return known->bytes;
    if (g_hash_table_size(sharing->table) == MOST_REMEMBERED)
        g_hash_table_remove_all(sharing->table);
    block *copy = &sharing->blocks[g_hash_table_size(sharing->table)];
    *copy = (block){rt_trace_copy(&recorder->recording->trace, bytes, size), size};
    g_hash_table_add(sharing->table, copy);
    return copy->bytes;
}
