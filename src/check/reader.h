/* The one reader of move lists. It learns how a list is worded from its beginning, and then reads
 * it as a stream, in constant memory.
 *
 * A spelling is a guess at the pegs' names and at where words and moves end. Given one, token.c and
 * statement.c cut the text into statements, and the beginning becomes a sample:
 *
 *     sample.c     groups the statements by wording;
 *     roles.c      finds the source, the target and the disk in each wording;
 *     standing.c   says how far each wording's text shows it to be a move;
 *     choose.c     takes those that are, and notes any doubt;
 *     score.c      says how well that explains the text.
 *
 * learn.c tries each likely spelling, style.c turns the best sample into a table of wordings, and
 * reader.c reads the whole list by that table. */
#ifndef RT_READER_H
#define RT_READER_H

#include <rectree/pegs.h>

#include <glib.h>
#include <stdint.h>

/* Stands for a disk's number that no tower has. */
enum { RT_NO_SUCH_DISK = RT_MAX_DISKS + 1 };

/* A move, and where the text has it. */
typedef struct {
    rt_move move;     /* disk 1 is the smallest, however the list counts; 0 if it does not say */
    uint64_t line;    /* from 1 */
    uint64_t offset;  /* of its first peg's name, in bytes from the start of the text */
    const char *text; /* its line, or its part of a line of many moves; not terminated */
    size_t length;
    size_t lead; /* how much of that comes before `offset` */
} rt_listed_move;

/* ---- Text that is in memory, and may be anything ---- */

typedef struct {
    rt_puzzle puzzle; /* the start is the first move's source; rule and goal are what fits best */
    GArray *moves;    /* of rt_listed_move, legal or not, in order; they point into the text */
    bool all_legal;
    char *cause; /* the usual mistake that would explain them if they are wrong, or NULL */
    GStrv names; /* owns the puzzle's names */
} rt_found_moves;

/* The Hanoi moves, right or wrong, in what a program printed; NULL if it printed something else.
 * The text need not be valid UTF-8. The tower has at least `least_disks`. */
rt_found_moves *rt_moves_find(const char *text, size_t size, unsigned least_disks);
void rt_found_moves_free(rt_found_moves *found);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_found_moves, rt_found_moves_free)

/* ---- A stream that is meant to be a move list ---- */

/* A list's first move must come within so many bytes. */
enum { RT_SAMPLE_SIZE = 1 << 17 };

/* What the user has said of the list. Each may be NULL. */
typedef struct {
    const char *const *pegs; /* three names, left to right */
    const char *from, *to;
} rt_hints;

/* What showed which peg is a move's source, weakest first. */
typedef enum { RT_BY_POSITION, RT_BY_ARROW, RT_BY_HEADER, RT_BY_WORDS } rt_evidence;

typedef enum { RT_UNNUMBERED, RT_FROM_ONE, RT_FROM_ZERO, RT_FROM_LARGEST, RT_BY_SIZE } rt_numbering;

/* A line that may be a move, but could not be read as one. */
typedef struct {
    uint64_t line;  /* 0 if there is none */
    uint64_t after; /* this many moves */
    char *reason, *text;
} rt_doubt;

/* A line that is no move. */
typedef struct {
    uint64_t line; /* 0 if there is none */
    char *text;
} rt_skipped;

/* How a list was read. Names, evidence and numbering are settled before the first move is told. */
typedef struct {
    char *names[RT_PEG_COUNT]; /* NULL if no move was found */
    bool ordered;              /* whether the names are known to stand left to right */
    bool placed; /* or at least have the roles of the left, the middle and the right peg */
    rt_evidence evidence;
    bool speaks_of_disks, says_move;
    unsigned slots; /* pegs and numbers in a typical move */
    rt_numbering numbering;
    uint64_t moves;
    uint64_t skipped;         /* lines that are neither blank nor moves */
    rt_skipped first_skipped; /* in a list without moves, its first line */
    rt_skipped after_moves;   /* the first that follows them all, such as a total or a crash */
    rt_doubt doubt;           /* the first that forbids a verdict */
    rt_doubt suspicion;       /* the latest that matters only if the next move is amiss */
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

/* A move's text, made safe and short enough to show. The caller frees it. */
char *rt_quote_statement(const char *text, size_t length);

#endif
