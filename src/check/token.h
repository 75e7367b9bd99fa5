/* The smallest parts of printed text: words, numbers, arrows and marks. */
#ifndef RT_TOKEN_H
#define RT_TOKEN_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Part of a text; not terminated. */
typedef struct {
    const char *start, *end;
} rt_slice;

/* Where words end. The finer grains are for programs that forget their spaces. */
typedef enum {
    RT_GRAIN_WORDS,
    RT_GRAIN_CAPITALS, /* before each capital too: "to CMove disk" */
    RT_GRAIN_LETTERS,  /* "fromatoc" */
    RT_GRAIN_DIGITS,   /* "1->31->2" */
} rt_grain;

typedef enum {
    RT_TOKEN_WORD, /* in scripts without spaces, one character */
    RT_TOKEN_NUMBER,
    RT_TOKEN_ARROW,
    RT_TOKEN_MARK,
    RT_TOKEN_LINE_END,
    RT_TOKEN_END,
} rt_token_kind;

/* The value of any number that is larger, or is written with commas. */
enum { RT_LARGEST_NUMBER = 99999999 };

typedef struct {
    rt_token_kind kind;
    rt_slice text;
    uint64_t hash; /* equal for all numbers, for arrows of any length, and for any ASCII case */
    int value;     /* of a number; of an arrow, positive if it points right, and 1 or -1 if bare */
} rt_token;

static inline size_t rt_slice_length(rt_slice slice)
{
    return (size_t)(slice.end - slice.start);
}

static inline bool rt_slices_equal(rt_slice a, rt_slice b)
{
    return rt_slice_length(a) == rt_slice_length(b) &&
           memcmp(a.start, b.start, rt_slice_length(a)) == 0;
}

static inline rt_slice rt_slice_of(const char *text)
{
    return (rt_slice){text, text + strlen(text)};
}

static inline uint64_t rt_hash_more(uint64_t hash, uint64_t part)
{
    hash = (hash ^ part) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

/* Passes over spaces, control characters and a terminal's colour codes, but not line ends. */
const char *rt_skip_blanks(const char *at, const char *end);

/* The token that starts exactly here. */
rt_token rt_token_at(const char *at, const char *end, rt_grain grain);

/* Takes the next token off the front of a slice. */
rt_token rt_token_take(rt_slice *text);

/* A word in lower case and between spaces, as lists of words hold it. The caller frees it. */
char *rt_word_key(rt_slice word);

/* Whether a token could end at `at`, which is after `start`. */
bool rt_token_ends_at(const char *start, const char *at, const char *end, rt_grain grain);

#endif
