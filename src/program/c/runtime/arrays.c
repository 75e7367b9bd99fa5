/* Remembers where arrays end. Those that a call passes are known for as long as it lasts, and
 * blocks of numbers from malloc until they are freed. */
#include "program/c/runtime/runtime.h"

#include <stdlib.h>

enum { MOST_ARRAYS = 1 << 12, ARRAYS_SEARCHED = 64, MOST_BLOCKS = 64 };

typedef struct {
    uintptr_t start, size;
    int kind;
} extent;

static _Thread_local extent arrays[MOST_ARRAYS], blocks[MOST_BLOCKS];
static _Thread_local int blocks_used;

static const extent *search(const extent *extents, int count, uintptr_t address)
{
    for (int i = count - 1; i >= 0 && i >= count - ARRAYS_SEARCHED; i--)
        if (address - extents[i].start < extents[i].size)
            return &extents[i];
    return NULL;
}

static const extent *extent_of(const volatile void *pointer)
{
    const extent *found = search(arrays, rectree_here.arrays, (uintptr_t)pointer);
    return found ? found : search(blocks, blocks_used, (uintptr_t)pointer);
}

long rectree_room(const volatile void *pointer)
{
    const extent *found = extent_of(pointer);
    return found ? (long)(found->start + found->size - (uintptr_t)pointer) : -1;
}

int rectree_extent_of(const volatile void *pointer)
{
    const extent *found = extent_of(pointer);
    if (found)
        return found->kind;
    found = pointer ? extent_of((const volatile char *)pointer - 1) : NULL;
    return found && found->kind == RECTREE_ARRAY ? RECTREE_PAST_END : RECTREE_UNKNOWN;
}

static void *announce(const volatile void *start, unsigned long size, int kind)
{
    bool known = rectree_room(start) == (long)size && rectree_extent_of(start) == kind;
    if (!known && rectree_here.arrays < MOST_ARRAYS)
        arrays[rectree_here.arrays++] = (extent){(uintptr_t)start, size, kind};
    return (void *)start;
}

void *rectree_array(const volatile void *start, unsigned long size)
{
    return announce(start, size, RECTREE_ARRAY);
}

void *rectree_variable(const volatile void *start, unsigned long size)
{
    return announce(start, size, RECTREE_VARIABLE);
}

static void *remember(void *block, unsigned long size)
{
    if (block && blocks_used < MOST_BLOCKS)
        blocks[blocks_used++] = (extent){(uintptr_t)block, size, RECTREE_ARRAY};
    return block;
}

static bool forget(const void *block)
{
    const extent *found = search(blocks, blocks_used, (uintptr_t)block);
    if (found)
        blocks[found - blocks] = blocks[--blocks_used];
    return found != NULL;
}

void *rectree_calloc(unsigned long count, unsigned long size)
{
    return remember(calloc(count, size), count * size);
}

void *rectree_malloc(unsigned long size)
{
    return rectree_calloc(1, size); /* zeros, as fresh memory is, rather than garbage */
}

/* What it adds would be garbage, so the block's length is known no more. */
void *rectree_realloc(void *block, unsigned long size)
{
    forget(block);
    return realloc(block, size);
}

void rectree_free(void *block)
{
    forget(block);
    free(block);
}
