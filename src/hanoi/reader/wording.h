/* A wording is how a list says one move, such as "Move disk {disk} from {from} to {to}". It is
 * learnt from the list, or given with --pattern. */
#ifndef RT_HANOI_READER_WORDING_H
#define RT_HANOI_READER_WORDING_H

#include "hanoi/reader/reader.h"
#include "hanoi/reader/token.h"

enum { RT_MOST_PARTS = 128 };

typedef enum {
    RT_PART_SOURCE,
    RT_PART_TARGET,
    RT_PART_DISK,
    RT_PART_FIXED, /* just this token */
    RT_PART_ALIKE, /* any token of its shape, such as a step's number */
    RT_PART_ANY,   /* the {} of --pattern */
} rt_part_kind;

typedef struct {
    rt_part_kind kind;
    uint64_t key, shape; /* a shape of 0 takes any word or field */
} rt_part;

typedef struct {
    rt_part parts[RT_MOST_PARTS];
    unsigned length;
    rt_evidence evidence;
    bool has_words, has_lead; /* a lead is words before the first peg */
    bool says_disk, pegs_vary;
    rt_token_kind peg_kind;
    bool has_rivals;              /* other fields that, for all the words say, might be the pegs */
    bool is_row;                  /* of a table, so the rest of its line is no move */
    bool one_a_line, begins_line; /* as most of its moves do */
} rt_wording;

/* One move in the text. */
typedef struct {
    const rt_token *fields[RT_PART_DISK + 1]; /* the disk may be NULL */
    const rt_token *end;
} rt_match;

/* Whether a move so worded starts at that token. */
bool rt_wording_match(const rt_wording *wording, const rt_token *first, rt_match *match);

/* Whether only its place on a line tells it from other text, as with "1 3". */
static inline bool rt_wording_is_bare(const rt_wording *wording)
{
    return !wording->has_words && wording->evidence == RT_BY_POSITION;
}

/* Adds a part that was made from that token. */
void rt_wording_add(rt_wording *wording, rt_part_kind kind, const rt_token *token);

/* Reads a pattern that rt_pattern_check has passed. */
rt_wording rt_wording_parse(const char *pattern, rt_split split);

/* The pattern of a wording that was learnt from the move at `first`. The caller frees it. */
char *rt_wording_pattern(const rt_wording *wording, const rt_token *first);

/* Sets the wording's moves aside, and notes how they stand on their lines. */
void rt_wording_claim(rt_wording *wording, rt_token *tokens);

#endif
