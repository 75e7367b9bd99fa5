/* A statement is a line, or one move's share of a line that holds many. Its slots are what varies
 * from move to move: peg names and numbers. What remains is its wording. */
#ifndef RT_STATEMENT_H
#define RT_STATEMENT_H

#include <rectree/pegs.h>

#include "check/token.h"

enum { RT_MOST_SLOTS = 12, RT_NONE = -1 };

/* All that must be known, or guessed, to cut a text into statements. */
typedef struct {
    const char *names[RT_PEG_COUNT]; /* any may be NULL */
    bool any_case;
    rt_grain grain;
    unsigned links; /* unless 0, a statement also ends after this many gaps like `link` in a row */
    uint64_t link;
    unsigned column; /* unless 0, the slot, from 1, at which the pegs begin among bare numbers */
} rt_spelling;

typedef struct {
    rt_slice text;
    uint64_t gap; /* a hash of what stands between the slot before and this one */
    int peg;      /* or RT_NONE */
    int number;   /* or RT_NONE */
} rt_slot;

typedef struct {
    rt_slice text; /* empty for a blank line */
    bool ends_line, has_words;
    uint64_t head;    /* a hash of the wording as far as the move must reach */
    uint64_t wording; /* and of the words and names after that, but not of a peg's disks */
    unsigned peg_count, slot_count;
    rt_slot slots[RT_MOST_SLOTS];
} rt_statement;

typedef struct {
    rt_spelling spelling;
    rt_slice rest;
    const char *stranger; /* a token to take for a peg whatever it says, or NULL */
    bool numeric;         /* whether a number can be a peg */
    bool initials[256];
} rt_scanner;

rt_scanner rt_scanner_new(const rt_spelling *spelling, rt_slice text);

/* Returns false at the end of the text. */
bool rt_scanner_next(rt_scanner *scanner, rt_statement *statement);

/* The text before a slot, back to the one before it. Index `slot_count` gives the text after. */
rt_slice rt_statement_gap(const rt_statement *statement, unsigned slot);

#endif
