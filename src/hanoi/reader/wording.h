/* A wording is how a list says one move, such as "Move disk {disk} from {from} to {to}". It is
 * learnt from the list, or read from a table's header, or given with --pattern. */
#ifndef RT_HANOI_READER_WORDING_H
#define RT_HANOI_READER_WORDING_H

#include "hanoi/reader/token.h"

enum { RT_MOST_PARTS = 64, RT_MOST_ROWS = UINT8_MAX };

typedef enum {
    RT_SOURCE,
    RT_TARGET,
    RT_DISK,
    RT_FIXED, /* just this token */
    RT_ALIKE, /* any token of its shape, such as a step's number */
    RT_ANY,   /* the {} of --pattern */
} rt_part;

typedef struct {
    rt_evidence evidence;
    const rt_token *example; /* a move, or the header, for as long as those tokens last */
    unsigned length;
    rt_part parts[RT_MOST_PARTS];
    uint64_t shapes[RT_MOST_PARTS];
    bool has_words, has_lead; /* a lead is words before the first peg */
    bool has_peg, has_arrow, says_disk;
    /* A table has these in place of parts. */
    int columns[RT_DISK + 1];
    bool has_separators;
    uint32_t header_line;
} rt_wording;

typedef struct {
    const rt_token *fields[RT_DISK + 1]; /* the disk may be NULL */
    const rt_token *end;
} rt_match;

/* Whether text so worded starts at that token, whatever it has for pegs. */
bool rt_wording_match(const rt_wording *wording, const rt_token *first, rt_match *match);
bool rt_table_match(const rt_wording *table, const rt_token *first, rt_match *match);

/* The field that a word or an arrow speaks of, or RT_FIXED. */
rt_part rt_role_of(const rt_token *token);

void rt_wording_add(rt_wording *wording, rt_part part, const rt_token *made_from);
bool rt_wording_is_bare(const rt_wording *wording);  /* as "1 3" is: no word and no arrow */
char *rt_wording_pattern(const rt_wording *wording); /* the caller frees it */
rt_wording rt_wording_parse(const char *pattern, rt_spelling spelling);

/* Looks for a header that names the source and the target, with a row below it. */
bool rt_table_find(const rt_token *tokens, rt_wording *table);

/* A link is two places that may be pegs and the text between them, such as "… to rod …". Each time
 * that a list has it is a row. The link that a list repeats shows where its moves are. */
typedef struct {
    GPtrArray *ends;                     /* two tokens a row */
    const rt_token *names[RT_PEG_COUNT]; /* the commonest at its ends; the last may be NULL */
    struct {
        bool has_three_names;
        bool is_directed; /* by a word or an arrow in it, or just before it */
        bool has_words;   /* for names, where it is not directed */
        uint8_t fitting_rows, varying_ends;
        bool has_direction; /* between ends that do not both vary */
        uint8_t shortness;
    } rank; /* for memcmp: each counts only where those before it are equal */
} rt_peg_link;

/* These fill an empty link: with the likeliest among the free tokens, or with a wording's moves,
 * whose names must be evident unless the user has given them or the wording. */
bool rt_link_find(rt_peg_link *best, const rt_token *tokens, rt_spelling spelling);
bool rt_link_of(rt_peg_link *link, const rt_token *tokens, const rt_wording *wording,
                bool are_given);
void rt_link_copy_names(const rt_peg_link *link, char **names); /* the caller frees them */
void rt_link_clear(rt_peg_link *link);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_peg_link, rt_link_clear)

/* Widens the link to a whole move's wording. Fails if it is in doubt which fields are the pegs. */
bool rt_link_widen(const rt_peg_link *link, rt_wording *wording);

#endif
