/* The reader of move lists. It works from the text alone, and knows nothing of legal moves: a list
 * is never read in some way because that would make it right.
 *
 *     token.c       cuts the text into words, marks and numbers;
 *     link.c        finds the two fields that vary over three names: "A to C";
 *     template.c    widens that to a wording, "Move disk 1 from A to C"; or table.c reads a header;
 *     learn.c       does so with the beginning of the list, and adds the base case's wording;
 *     scan.c        reads the whole list by what was learnt;
 *     other_text.c  sees that all the rest is plainly no move. */
#ifndef RT_HANOI_READER_READER_H
#define RT_HANOI_READER_READER_H

#include <rectree/pegs.h>

#include <glib.h>
#include <stdint.h>

/* Stands for a disk's number that no tower has. */
enum { RT_NO_SUCH_DISK = RT_MAX_DISKS + 1 };

/* A move, and where the text has it. */
typedef struct {
    rt_move move;     /* disk 1 is the smallest, however the list counts; 0 if it does not say */
    uint64_t line;    /* from 1 */
    uint64_t offset;  /* in bytes from the start of the list */
    const char *text; /* not terminated */
    size_t length;
} rt_listed_move;

/* What the user has said of the list. Each may be NULL. */
typedef struct {
    const char *const *pegs; /* three names, left to right */
    const char *pattern;
} rt_hints;

/* What shows which peg is a move's source. */
typedef enum { RT_BY_POSITION, RT_BY_ARROW, RT_BY_WORDS, RT_BY_HEADER, RT_BY_PATTERN } rt_evidence;

typedef enum { RT_UNNUMBERED, RT_FROM_ONE, RT_FROM_ZERO, RT_FROM_LARGEST, RT_BY_SIZE } rt_numbering;

typedef enum {
    RT_UNORDERED,
    RT_BY_ROLE,  /* source, spare and target, which stand so by custom only */
    RT_BY_PLACE, /* A B C, 1 2 3, left middle right */
} rt_name_order;

typedef enum { RT_OTHER_WORDS, RT_FOURTH_PEG } rt_doubt_kind;

/* A piece of the text, as it stands there. */
typedef struct {
    uint64_t line;  /* 0 if there is none */
    uint64_t after; /* this many moves */
    size_t length;
    char text[400];
} rt_passage;

/* How a list was read. All down to `pattern` is settled before the first move is told. */
typedef struct {
    char *names[RT_PEG_COUNT]; /* NULL if no move was found */
    rt_name_order order;
    rt_evidence evidence;
    rt_numbering numbering;
    bool has_words;
    char *pattern; /* the --pattern that reads all but a few lines, or NULL */

    uint64_t moves;
    bool is_wrapped;          /* some move has a line end in it */
    uint64_t skipped;         /* lines that are neither blank nor moves */
    rt_passage first_skipped; /* in a list without moves, its first line */
    rt_passage after_moves;   /* the first that follows them all, such as a total or a crash */
    rt_passage doubt;         /* the first that may be a move, but cannot be read as one */
    rt_doubt_kind doubt_kind;
    rt_passage unmatched; /* the first such line that was skipped because --pattern says so */
    rt_passage guess;     /* the latest that was read in the likelier of two ways: "Goal: A -> C" */
} rt_reading;

typedef struct rt_reader rt_reader;

/* The move's text lasts until this returns. */
typedef void (*rt_move_visitor)(const rt_listed_move *move, const rt_reading *reading, void *data);

/* The hints' strings must last as long as the reader. */
rt_reader *rt_reader_new(rt_hints hints, rt_move_visitor visit, void *data);
void rt_reader_free(rt_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_reader, rt_reader_free)

/* Takes the next UTF-8 text, cut anywhere. Returns false once more of it would change nothing. */
bool rt_reader_feed(rt_reader *reader, const char *text, size_t size);

/* Ends the text. The result belongs to the reader. */
const rt_reading *rt_reader_finish(rt_reader *reader);

/* Sorts the names from left to right, if they have an evident order. The last may be NULL, and is
 * then replaced, if the others imply it, by a string that the caller frees. */
rt_name_order rt_names_sort(char *names[RT_PEG_COUNT]);

#endif
