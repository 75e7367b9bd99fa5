/* A list's text as tokens. Space, quotes and a terminal's colour codes are passed over, and a line
 * end is only a note on the next token, so a move reads the same wherever it was wrapped. */
#ifndef RT_HANOI_READER_TOKEN_H
#define RT_HANOI_READER_TOKEN_H

#include "hanoi/reader/reader.h"

enum { RT_NONE = -1 }; /* for a peg, a column or a disk's label */

typedef enum { RT_EDGE, RT_MARK, RT_ARROW, RT_WORD, RT_NUMERAL } rt_token_kind;

typedef enum {
    RT_MEANS_NOTHING,
    RT_MEANS_SOURCE,     /* a noun, as in src=A; a peg may have it for its name */
    RT_MEANS_TARGET,     /* likewise */
    RT_MEANS_FROM,       /* before the source: from, von, and a left arrow */
    RT_MEANS_TO,         /* before the target: to, nach, and a right arrow */
    RT_MEANS_FROM_AFTER, /* after the source: から, the dan of "A'dan" */
    RT_MEANS_TO_AFTER,   /* after the target */
    RT_MEANS_DISK,
    RT_MEANS_DISKS,
    RT_MEANS_MOVE,
    RT_MEANS_TOTAL, /* in a closing line, though a move may have it too */
    RT_MEANS_ASK,   /* in a prompt */
    RT_MEANS_TITLE, /* in a banner */
    RT_MEANS_EXAMPLE,
} rt_meaning;

typedef struct {
    const char *text;
    uint32_t length, line;
    uint64_t key;   /* the same for the same text, in any letter case */
    uint64_t shape; /* the same for any two numerals, any two pegs, or any two words for "to" */
    rt_token_kind kind;
    rt_meaning meaning;
    int peg; /* that it names, or RT_NONE */
    bool starts_line, spaced;
    bool is_letter;    /* a word of one letter */
    bool is_field;     /* a numeral or a peg, which may differ from one move to the next */
    bool is_direction; /* an arrow, or a word such as "from" */
    bool is_remark;    /* part of a prompt, a banner, a printed call or a drawing */
    bool is_taken;     /* by a remark or a move, so the search for a wording passes over it */
} rt_token;

/* What one token of letters is: "Big" and "Ben", or "Big Ben", or the A and the C of "AC". */
typedef enum { RT_CUT_WORDS, RT_CUT_PHRASES, RT_CUT_CAPITALS } rt_cut;

typedef struct {
    rt_cut cut;
    char *const *names; /* of the pegs, of which the last may be NULL; or NULL */
} rt_spelling;

/* Fills `tokens` anew from a terminated text that begins on that line, and returns the first. A
 * token of the kind RT_EDGE stands before that one and after the last, and starts a line. */
rt_token *rt_tokens_read(GArray *tokens, const char *text, size_t size, uint32_t line,
                         rt_spelling spelling);

uint64_t rt_word_key(const char *text, const char *end);
rt_meaning rt_word_meaning(uint64_t key);

/* The hash FNV-1a. */
#define RT_HASH_START 0xCBF29CE484222325
static inline uint64_t rt_hash_add(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 0x100000001B3;
}

bool rt_may_be_name(const rt_token *token);
bool rt_is_mark(const rt_token *token, const char *marks);
bool rt_any_means(const rt_token *first, const rt_token *end, rt_meaning meaning);
const rt_token *rt_next_line(const rt_token *token); /* its first token */
int rt_token_number(const rt_token *token);          /* a numeral's value, or -1 */

#endif
