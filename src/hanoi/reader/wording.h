/* A wording is how a list says one move, such as "Move disk {disk} from {from} to {to}". It is
 * learnt from the list, or given with --pattern. */
#ifndef RT_HANOI_READER_WORDING_H
#define RT_HANOI_READER_WORDING_H

#include "hanoi/reader/reader.h"
#include "hanoi/reader/token.h"

enum { RT_MOST_PARTS = 64 };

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
    uint64_t shape; /* or, of a fixed letter or number, its key; 0 takes any word or number */
} rt_part;

typedef struct {
    rt_part parts[RT_MOST_PARTS];
    unsigned length;
    rt_evidence evidence;
    bool has_words, has_lead; /* a lead is words before the first peg */
    bool has_peg, says_disk, is_bracketed;
    bool one_a_line;
    const rt_token
        *example; /* the move that it was learnt from, for as long as those tokens last */
} rt_wording;

/* One move in the text. */
typedef struct {
    const rt_token *fields[RT_PART_DISK + 1]; /* the disk may be NULL */
    const rt_token *end;
} rt_match;

/* Whether text so worded starts at that token, whatever it has for pegs. */
bool rt_wording_match(const rt_wording *wording, const rt_token *first, rt_match *match);

static inline bool rt_has_both_pegs(const rt_match *match)
{
    return match->fields[RT_PART_SOURCE]->peg != RT_NO_PEG &&
           match->fields[RT_PART_TARGET]->peg != RT_NO_PEG;
}

/* Adds a part that was made from that token. */
void rt_wording_add(rt_wording *wording, rt_part_kind kind, const rt_token *token);

/* Reads a pattern that names both pegs. */
rt_wording rt_wording_parse(const char *pattern, const rt_spelling *spelling);

/* The pattern of a wording that has an example. The caller frees it. */
char *rt_wording_pattern(const rt_wording *wording);

/* Finds a header that names the source and the target, and the wording of the rows below it.
 * Returns the header's first token, or NULL.   */
const rt_token *rt_table_find(const rt_token *tokens, rt_wording *wording);

#endif
