/* The log that a traced program writes as it runs. It is a file in memory, mapped by both sides, so
 * it outlives a crash. c/runtime/ and python/rectree_log.py write it, and entries.c reads it.
 * This is its only definition: log_constants.h hands it to tracers that are not written in C. */
#ifndef RT_PROGRAM_LOG_H
#define RT_PROGRAM_LOG_H

#include "trace/marks.h"

#include <stdint.h>

enum {
    RT_LOG_FD = 200,          /* where the program finds it, above the files that it opens itself */
    RT_LOG_WORDS = 1 << 26,   /* 256 MiB, of which only what is written takes memory */
    RT_LOG_DEPTH = 1 << 17,   /* no less than `most_depth` */
    RT_OUTPUT_BYTES = 1 << 26 /* standard output is another file in memory */
};

/* A record is a word, with its tag in the low byte and a number above, and then what is listed
 * here. A text is a word for its length, and its bytes in whole words. */
typedef enum {
    /* Definitions come first, each after those that it refers to. Each kind counts from 0. */
    RT_TAG_FUNCTION = 1, /* its flags; text: see rt_function_field */
    RT_TAG_SITE,         /* its use and flags; text: see rt_site_field */
    RT_TAG_EXIT,         /* its function's index; text: see rt_exit_field */
    /* 0; text: the path of a source file after the main one, with escapes as in a C string. Its
     * lines count on from those of the files before it. */
    RT_TAG_FILE,

    /* The site's index; the line; a value for each parameter, for each of the function's outer
     * variables, and for each variable of the site's turn. */
    RT_TAG_CALL,
    /* An exit's index; a value for each of its function's watched variables, and for each local.
     * It may come just before a frame's ending. */
    RT_TAG_STATE,

    /* Endings. */
    RT_TAG_RETURN,   /* the line; a value */
    RT_TAG_CACHED,   /* 0; a value, which a cache gave in place of the body */
    RT_TAG_YIELDED,  /* the line; a list of what a generator yielded before it ended */
    RT_TAG_LEAVE,    /* the line of a return without a value */
    RT_TAG_FALL_OFF, /* the line where the frame gave no value: its end, or a call that it drops */
    RT_TAG_RAISE,    /* the line; the exception as a text */
    RT_TAG_FATAL_RAISE, /* the same, in the frame where an uncaught exception began */

    RT_TAG_PRINT, /* the line; the start and the end of a part of standard output */
    RT_TAG_JUMP,  /* the index of the next word to read: it joins up a generator's parts */

    /* Values. */
    RT_TAG_UNSET,     /* for a variable that has none; never for a parameter or an item */
    RT_TAG_SMALL,     /* the number itself */
    RT_TAG_SIGNED,    /* two words */
    RT_TAG_UNSIGNED,  /* two words */
    RT_TAG_REAL,      /* whether it was a float; a double */
    RT_TAG_BOOLEAN,   /* 0 or 1 */
    RT_TAG_STRING,    /* a text */
    RT_TAG_OTHER,     /* a text */
    RT_TAG_CHARACTER, /* its code: a string of one printable ASCII character */
    RT_TAG_PATTERN,   /* a text such as "&%"; a value for each % */
    RT_TAG_REFERENCE, /* an id: see RT_REFERENCE */

    /* Values that have items. Each has their number, and then the items. One that is cut short has
     * RT_LEFT_OUT as its last item, or as its last key and value. */
    RT_TAG_LIST,
    RT_TAG_TUPLE,
    RT_TAG_SET,        /* in an order that is the same in every run */
    RT_TAG_DICTIONARY, /* keys and values by turns */
    RT_TAG_RECORD,     /* before the items: its id; a string of its type's and its fields' names */

    /* A value that is logged again and again is kept in a slot, so that the log has only its
     * changes. Slots are filled in the order of reading, which a jump changes. */
    RT_TAG_KEEP,   /* the slot; a value, which is put there */
    RT_TAG_KEPT,   /* the slot: stands for its value */
    RT_TAG_CHANGE, /* the slot; the new number of items; a count; so many of an index and an item.
                    * The result takes the slot. */

    /* What only C logs. */
    RT_TAG_SKIPPED,   /* text: the globals that main would have set for the --call */
    RT_TAG_UNDEFINED, /* the line of a missing return, whose value is used now; its function */
    RT_TAG_NO_INPUT,  /* the line of a scanf that found the input at its end, unchecked */

    /* What only Java and C++ log. */
    RT_TAG_REMARK, /* whether it has come true; text: a sentence on a recursion that is left out */
} rt_tag;

/* A definition's text has RT_FIELD_SEPARATOR between its fields, and spaces between the names in
 * one field. A number is in digits, and a field that does not apply is empty. */
typedef enum {
    RT_FIELD_NAME,
    RT_FIELD_FIRST_LINE,
    RT_FIELD_LAST_LINE,
    RT_FIELD_CONSTANTS, /* rt_function's constant_parameters */
    RT_FIELD_OUTER,     /* the outer variables that it uses */
    /* Those of them, and of its parameters, that a call may leave changed. At the ending, a
     * parameter stands for what was passed, whatever has been assigned to it since. */
    RT_FIELD_WATCHED,
    RT_FIELD_LOCALS,     /* with each parameter to which it assigns */
    RT_FIELD_PARAMETERS, /* one field for each */
} rt_function_field;

typedef enum {
    RT_SITE_FUNCTION, /* its index */
    RT_SITE_OPERAND,  /* see rt_details */
    RT_SITE_TAIL,     /* 1 for a tail call */
    RT_SITE_TURN,     /* the variables of the caller's loops round it, outermost first */
    RT_SITE_SOURCES,  /* one field for each argument, as written */
} rt_site_field;

/* See rt_exit. */
typedef enum { RT_EXIT_TEST, RT_EXIT_HELD, RT_EXIT_FORMULA, RT_EXIT_FIELDS } rt_exit_field;

/* No value passes these, though a tracer may stop sooner. */
enum { RT_MOST_ITEMS = 512, RT_MOST_LEVELS = 128, RT_SLOTS = 1 << 16 };

/* A function's flags. A self-contained one goes by its arguments alone, which are numbers. */
enum { RT_HIDDEN = 1, RT_SELF_CONTAINED = 2 };

/* Above a site's use is a flag for each argument that is fixed: made of constants, and of numbers
 * that the caller was given and never changes. */
enum { RT_USE_BITS = 2, RT_MOST_FIXED = 22 };

enum { RT_TAG_BITS = 8, RT_LARGEST_SMALL = (1 << 24) - 1 };

/* A number that takes two words. */
typedef union {
    uint32_t words[2];
    int64_t whole;
    uint64_t natural;
    double real;
} rt_wide;

#define RT_FIELD_SEPARATOR "\037"

/* The Python tracer's names for two of the marks. */
#define RT_UNSEEN RT_LEFT_OUT
#define RT_UNDEFINED RT_NOT_KNOWN

/* What a caller does with the value of a call. */
typedef enum { RT_DISCARDED, RT_USED, RT_HANDED_ON } rt_use;

/* Why the program ended, where its exit status does not tell. */
typedef enum {
    RT_END_PLAIN,
    RT_END_REFUSED,   /* it could not start; the message says why */
    RT_END_EXCEPTION, /* the message is the exception */
    RT_END_NULL,      /* it followed a NULL pointer */
    RT_END_OVERRUN,   /* it wrote past a local array */
    RT_END_FILE_SIZE,
    RT_END_STACK, /* the message, if any, is the limit that was reached */
    RT_END_DEPTH,
    RT_END_EVENTS,
    RT_END_LOG,
    RT_END_OUTPUT,
    RT_END_TIME, /* the message, if any, is a sentence on where the time went */
    RT_END_MEMORY,
    RT_END_ASLEEP,
} rt_end;

typedef struct {
    uint32_t used;       /* words */
    uint32_t end;        /* an rt_end */
    uint32_t line;       /* that was running */
    uint32_t frame_line; /* that the innermost recorded frame was on */
    uint32_t printed;    /* how much of standard output the log accounts for */
    uint32_t most_events, most_depth;
    uint32_t interactive;  /* whether someone may be waiting for a prompt */
    uint32_t most_seconds; /* of processor time, or 0 where there is no means to count them */
    uint32_t excused;      /* those that were the tracer's own, and do not count */
    char message[4056];    /* it fills the header up to a page of 4,096 bytes */
    uint32_t words[RT_LOG_WORDS];
} rt_log;

#endif
