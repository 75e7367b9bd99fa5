/* What the words between two slots say about those slots. */
#ifndef RT_PHRASE_H
#define RT_PHRASE_H

#include "check/token.h"

/* A pull is positive towards "this peg is the source" and negative towards "the target".
 * A word that may also mean something else pulls by 1, a noun by 2, a preposition by 3. */
enum { RT_CLEAR_PULL = 2 };

typedef struct {
    int pull_on_next, pull_on_last; /* "from A" and "Aから" */
    int arrow;                      /* as in a token */
    bool next_is_disk;              /* "disk 1" */
    bool next_may_be_disk;          /* "disk of size 1" */
    bool last_may_be_disk;          /* "1号盘" */
    bool last_is_count;             /* "3 disks" */
    bool next_is_aside;             /* "using B", "step 3" */
    bool asks;                      /* "Enter", "How many" */
    bool says_move, says_disk, says_disks;
    bool names_puzzle; /* "Hanoi", "Task" */
    bool ends_in_word;
    bool calls; /* "hanoi(" */
    unsigned words, unknown_words;
} rt_phrase;

rt_phrase rt_phrase_read(rt_slice text);

#endif
