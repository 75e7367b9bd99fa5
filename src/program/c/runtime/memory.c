/* Plain work on bytes. The program may have a strlen or a memcmp of its own, so these are ours. */
#include "program/c/runtime/runtime.h"

/* Each byte of a variable that has not been set. No program is likely to compute one such. */
enum { BLANK = 0xA5 };

/* Sixteen bytes at any address, which the processor handles at once. */
typedef uint64_t chunk __attribute__((vector_size(16), aligned(1), may_alias));

size_t rectree_length(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

bool rectree_same(const char *a, const char *b, size_t size)
{
    enum { STRIDE = 4 * sizeof(chunk) };
    size_t at = 0;
    for (; at + STRIDE <= size; at += STRIDE) {
        const chunk *x = (const void *)(a + at), *y = (const void *)(b + at);
        chunk difference = (x[0] ^ y[0]) | (x[1] ^ y[1]) | (x[2] ^ y[2]) | (x[3] ^ y[3]);
        if (difference[0] | difference[1])
            return false;
    }
    while (at < size && a[at] == b[at])
        at++;
    return at == size;
}

void rectree_copy(char *to, const char *from, size_t size)
{
    size_t at = 0;
    for (; at + sizeof(chunk) <= size; at += sizeof(chunk))
        *(chunk *)(void *)(to + at) = *(const chunk *)(const void *)(from + at);
    for (; at < size; at++)
        to[at] = from[at];
}

void rectree_save(rectree_object *local, void *copy)
{
    if (!local->at)
        return;
    rectree_copy(copy, (const char *)local->at, (size_t)local->layout->size);
    local->at = copy;
}

void rectree_drop_if_same(rectree_object *parameter, const rectree_object *given)
{
    const char *now = (const char *)parameter->at, *then = (const char *)given->at;
    if (now && rectree_same(now, then, (size_t)given->layout->size))
        parameter->at = NULL;
}

void rectree_blank(volatile void *start, unsigned long size, int is_text)
{
    unsigned char *bytes = (unsigned char *)start, byte = is_text ? 0 : BLANK;
    uint64_t word = UINT64_MAX / UINT8_MAX * byte;
    size_t at = 0;
    for (; at + sizeof(chunk) <= size; at += sizeof(chunk))
        *(chunk *)(void *)(bytes + at) = (chunk){word, word};
    for (; at < size; at++)
        bytes[at] = byte;
}

bool rectree_is_blank(const char *at, long size)
{
    return size > 0 && (unsigned char)*at == BLANK && rectree_same(at, at + 1, (size_t)size - 1);
}
