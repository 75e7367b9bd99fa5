/* libFuzzer lets a target change inputs in its own way, and fall back on changing bytes. */
#ifndef FUZZ_MUTATOR_H
#define FUZZ_MUTATOR_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static inline size_t any_below(GRand *chance, size_t count)
{
    return (size_t)g_rand_int_range(chance, 0, (gint32)count);
}

/* Makes the text the input, as far as there is room. Returns its size. */
static inline size_t replace_input(uint8_t *data, size_t room, const GString *text)
{
    memcpy(data, text->str, MIN(text->len, room));
    return MIN(text->len, room);
}

#endif
