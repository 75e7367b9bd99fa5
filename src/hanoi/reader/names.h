/* Pegs' names: which words may be names, and in what order names stand. */
#ifndef RT_HANOI_READER_NAMES_H
#define RT_HANOI_READER_NAMES_H

#include "hanoi/reader/token.h"

enum { RT_LIKELY_NAMES = RT_PEG_COUNT + 2 };

/* The words that take each other's place most often, best first; and each of them with the words
 * that always follow it, such as "Big Ben". The caller frees both lists. */
void rt_names_guess(const rt_token *tokens, GStrv *words, GStrv *phrases);

typedef enum {
    RT_UNORDERED,
    RT_BY_ROLE,  /* source, spare and target, which stand so by custom only */
    RT_BY_PLACE, /* A B C, 1 2 3, left middle right */
} rt_name_order;

/* Sorts the names from left to right, if they have an evident order. The last may be NULL, and is
 * then replaced, if the others imply it, by a string that the caller frees. */
rt_name_order rt_names_sort(char *names[RT_PEG_COUNT]);

#endif
