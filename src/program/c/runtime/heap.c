/* Remembers the blocks that the program has from malloc, and those that it has freed. They are in a
 * treap, a search tree that random priorities keep balanced, since a pointer may be inside one. */
#include "program/c/runtime/runtime.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Later blocks are not known, and so what is in them is not shown. */
enum { MOST_BLOCKS = 1 << 18, PRIORITY_BITS = 32 };

/* The library gives a larger block back to the system, and then it has no bytes to look at. */
enum { LARGEST_TEXT = 1 << 16 };

typedef struct node {
    extent block;
    struct node *left, *right;
} node;

static node nodes[MOST_BLOCKS], *root;
static unsigned nodes_used, serial;
static atomic_flag busy = ATOMIC_FLAG_INIT;

static void lock(void)
{
    while (atomic_flag_test_and_set_explicit(&busy, memory_order_acquire))
        continue;
}

static void unlock(void)
{
    atomic_flag_clear_explicit(&busy, memory_order_release);
}

static uint32_t priority_of(const node *n)
{
    uint64_t index = (uint64_t)(n - nodes);
    return hash_of(index * index, PRIORITY_BITS);
}

/* Returns the blocks that start below the address, and leaves the rest in the tree. */
static node *split(node **tree, uintptr_t address)
{
    node *top = *tree;
    if (!top)
        return NULL;
    if (top->block.start >= address)
        return split(&top->left, address);
    *tree = top->right;
    top->right = split(tree, address);
    return top;
}

static node *join(node *low, node *high)
{
    if (!low || !high)
        return low ? low : high;
    if (priority_of(low) > priority_of(high)) {
        low->right = join(low->right, high);
        return low;
    }
    high->left = join(low, high->left);
    return high;
}

/* The block that holds the address, or an empty one that starts at it; or NULL. */
static extent *find(uintptr_t address)
{
    extent *below = NULL;
    for (node *n = root; n; n = n->block.start <= address ? n->right : n->left)
        if (n->block.start <= address)
            below = &n->block;
    return below && (address == below->start || address - below->start < below->size) ? below
                                                                                      : NULL;
}

/* The new block takes the place of all that it overlaps. */
static void insert(extent block)
{
    node *low = split(&root, block.start);
    node *place = split(&root, block.start + (block.size ? block.size : 1));
    if (!place && nodes_used < MOST_BLOCKS)
        place = &nodes[nodes_used++];
    if (place)
        *place = (node){block, NULL, NULL};
    root = join(join(low, place), root);
}

static void *remember(void *start, size_t size, extent_kind kind)
{
    if (!start)
        return NULL;
    lock();
    extent block = {(uintptr_t)start, size, NULL, kind, .serial = ++serial},
           *old = find(block.start);
    if (old && old->start == block.start && old->size >= size) {
        *old = block;
    } else {
        if (old)
            old->size = block.start - old->start;
        insert(block);
    }
    unlock();
    return start;
}

extent rectree_allocated(const void *pointer)
{
    lock();
    const extent *found = find((uintptr_t)pointer);
    extent block = found ? *found : (extent){.kind = NOWHERE};
    unlock();
    return block;
}

void *rectree_block(void *start, const rectree_layout *layout)
{
    lock();
    extent *found = find((uintptr_t)start);
    if (found)
        found->layout = layout;
    unlock();
    return start;
}

/* Returns the size that it had, or 0 if it was the library's. */
static size_t forget(void *start)
{
    extent block = rectree_allocated(start);
    size_t size = block.kind == IN_BLOCK && block.start == (uintptr_t)start ? block.size : 0;
    remember(start, size, IN_FREED_BLOCK);
    return size;
}

/* It is 0 for memory that has gone back to the system. */
static uint64_t remains_at(uintptr_t start)
{
    const uint64_t *words = (const uint64_t *)start;
    return rectree_readable(words, 2 * sizeof *words) ? words[0] ^ ~words[1] : 0;
}

static bool may_be_text(const void *start)
{
    extent block = rectree_allocated(start);
    return block.kind == IN_BLOCK && block.start == (uintptr_t)start && block.size > 0 &&
           block.size <= LARGEST_TEXT && (!block.layout || block.layout->kind == RECTREE_CHARACTER);
}

static void note_remains(uintptr_t start)
{
    uint64_t remains = remains_at(start);
    lock();
    extent *block = find(start);
    if (block)
        block->remains = remains;
    unlock();
}

bool rectree_is_still_free(const extent *block)
{
    return remains_at(block->start) == block->remains;
}

void *rectree_remember(void *block, size_t size)
{
    return remember(block, size, IN_BLOCK);
}

void *rectree_calloc(unsigned long count, unsigned long size)
{
    return rectree_remember(calloc(count, size), count * size);
}

void *rectree_malloc(unsigned long size)
{
    return rectree_calloc(1, size); /* zeros, as fresh memory is, rather than garbage */
}

/* What it adds is zeros too. Where the old size is not known, neither is the new block. */
void *rectree_realloc(void *block, unsigned long size)
{
    if (!block)
        return rectree_malloc(size);
    bool is_text = may_be_text(block);
    size_t old_size = forget(block);
    uintptr_t old_start = (uintptr_t)block;
    char *moved = realloc(block, size);
    if (is_text)
        note_remains(old_start);
    extent_kind kind = old_size > 0 ? IN_BLOCK : NOWHERE;
    if (!moved && size > 0) /* the old block stands */
        remember(block, old_size, kind);
    if (moved && old_size > 0 && size > old_size)
        rectree_blank(moved + old_size, size - old_size, true);
    return remember(moved, size, kind);
}

char *rectree_strdup(const char *text)
{
    size_t size = rectree_length(text) + 1;
    char *copy = rectree_malloc(size);
    if (copy)
        rectree_copy(copy, text, size);
    return copy;
}

/* A text's first byte is spoilt, so that the same text in the same place is known to be new. */
void rectree_release(void *block, void (*release)(void *))
{
    uintptr_t start = (uintptr_t)block;
    bool is_text = may_be_text(block);
    if (is_text)
        rectree_blank(block, 1, false);
    forget(block);
    release(block);
    if (is_text)
        note_remains(start);
}

void rectree_free(void *block)
{
    rectree_release(block, free);
}
