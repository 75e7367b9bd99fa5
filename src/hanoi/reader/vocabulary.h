/* The few words that the reader knows, in many languages. It can do without them, but where it
 * knows a list's words it never reads against them. */
#ifndef RT_HANOI_READER_VOCABULARY_H
#define RT_HANOI_READER_VOCABULARY_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    RT_MEANS_NOTHING,
    RT_MEANS_FROM,       /* before the source: from, von, and a left arrow */
    RT_MEANS_TO,         /* before the target: to, nach, and a right arrow */
    RT_MEANS_FROM_AFTER, /* after the source: から, the dan of "A'dan" */
    RT_MEANS_TO_AFTER,   /* after the target */
    RT_MEANS_SOURCE,     /* a noun, as in src=A */
    RT_MEANS_TARGET,
    RT_MEANS_ASIDE, /* before what is neither: the spare peg, a step's number */
    RT_MEANS_DISK,
    RT_MEANS_DISKS,
    RT_MEANS_MOVE,
    RT_MEANS_ASK,   /* in a prompt */
    RT_MEANS_TITLE, /* in a banner or a total */
} rt_meaning;

/* A hash of the text that is the same in any letter case. */
uint64_t rt_word_key(const char *text, size_t length);

rt_meaning rt_word_meaning(uint64_t key);

#endif
