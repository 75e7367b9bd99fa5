/* A list's text as tokens. Space, quotes and a terminal's colour codes are passed over, and a line
 * end is only a note on the next token, so a move reads the same wherever it was wrapped. */
#ifndef RT_HANOI_READER_TOKEN_H
#define RT_HANOI_READER_TOKEN_H

#include <rectree/pegs.h>

#include "hanoi/reader/vocabulary.h"

#include <glib.h>

/* Names and numerals are fields: what may differ from one move to the next. A single letter is a
 * name, and so is each name that the spelling gives. */
typedef enum { RT_EDGE, RT_MARK, RT_ARROW, RT_WORD, RT_NAME, RT_NUMERAL } rt_token_kind;

typedef struct {
    const char *text;
    uint32_t length, line;
    uint64_t key;   /* the same for the same text, in any letter case */
    uint64_t shape; /* the same for any two names, any two numerals, or any two words for "to" */
    uint8_t kind, meaning;
    bool starts_line, spaced;
    bool set_aside; /* the search for a wording passes over it */
} rt_token;

/* Where a program has left out the spaces: "CMove" and "AC", or "1->31->2" too. */
typedef enum { RT_SPLIT_NOTHING, RT_SPLIT_CAPITALS, RT_SPLIT_DIGITS } rt_split;

typedef struct {
    rt_split split;
    char *names[RT_PEG_COUNT]; /* or NULL */
} rt_spelling;

/* Fills `tokens` anew, and returns the first. A token of the kind RT_EDGE stands before that one
 * and after the last, and starts a line. The text begins with line number `line`. */
rt_token *rt_tokens_read(GArray *tokens, const char *text, size_t size, uint32_t line,
                         const rt_spelling *spelling);

static inline bool rt_is_field(const rt_token *token)
{
    return token->kind >= RT_NAME;
}

/* Whether it is an arrow, or a word such as "from". */
static inline bool rt_is_direction(const rt_token *token)
{
    return !rt_is_field(token) && token->meaning >= RT_MEANS_FROM &&
           token->meaning <= RT_MEANS_TO_AFTER;
}

/* Whether it is a name of one letter. */
bool rt_is_letter(const rt_token *token);

/* Whether it is one of those marks. */
bool rt_is_mark(const rt_token *token, const char *marks);

/* The first token of the next line. */
const rt_token *rt_next_line(const rt_token *token);

/* Whether only marks, such as an indentation of bars, come before it on its line. */
bool rt_begins_line(const rt_token *token);

/* Whether any token from `first` up to `end` has that meaning. */
bool rt_any_means(const rt_token *first, const rt_token *end, rt_meaning meaning);

/* A numeral's value, or -1. */
int rt_token_number(const rt_token *token);

#endif
