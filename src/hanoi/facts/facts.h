/* What is known of the Tower of Hanoi for any number of disks: formulas, milestones, the sequence
 * of the disks that move, and the time that it all takes. */
#ifndef RT_HANOI_FACTS_FACTS_H
#define RT_HANOI_FACTS_FACTS_H

#include "story/document.h"
#include "trace/trace.h"

#define RT_UNIVERSE_YEARS 13.8e9

enum { RT_MOST_MILESTONES = 4, RT_SECONDS_A_YEAR = 31557600 /* 365¼ days */ };

/* (times·base^(n − less) + plus) / over, and the same as people write it. */
typedef struct {
    const char *text;
    unsigned times, less;
    int plus;
    unsigned over;
} rt_formula;

typedef enum { RT_NO_PEG, RT_SPARE_PEG, RT_GOAL_PEG } rt_landing;

typedef struct {
    const char *what; /* the peg's name follows */
    rt_landing peg;
    rt_formula move;
} rt_milestone;

/* The moves of one course, whichever solver makes them. A row is the disks that move, a digit each.
 */
typedef struct {
    unsigned base;
    rt_formula moves, by_disk;
    rt_milestone milestones[RT_MOST_MILESTONES + 1]; /* up to one without `what` */
    const char *join;                 /* R is the last row, E the last row from end to end */
    const char *before, *gap, *after; /* what inserting puts round the entries */
    const char *rules[2][2];          /* of the L-system, beside k → k+1; the longest first */
    const char *joining, *inserting;  /* in words */
    const char *remark;
} rt_course;

typedef struct {
    const rt_trace *trace;
    const rt_puzzle *puzzle;
    const rt_course *course;
    const char *frames, *ghosts; /* formulas */
} rt_facts;

/* Fails unless the trace is a whole run of a built-in Hanoi subject. */
bool rt_facts_of(const rt_trace *trace, rt_facts *facts, rt_error *error);

/* 0 where the formula has no value, as for disk n−1 of a single disk. */
rt_count rt_formula_value(const rt_facts *facts, const rt_formula *formula, unsigned n);
rt_count rt_moves_of_disk(const rt_facts *facts, unsigned disk);

/* "disk n−1 to B". The caller frees it. */
char *rt_milestone_name(const rt_facts *facts, const rt_milestone *milestone);

/* At one move a second. */
double rt_years_for(rt_count moves);

typedef enum { RT_JOINING, RT_INSERTING, RT_REWRITING, RT_GROWTHS } rt_growing;

/* The rows for 1, 2, … disks, as many as fit a line. Joining leaves a space at each new seam.
 * The caller frees them. */
GStrv rt_grow_rows(const rt_facts *facts, rt_growing growth);

/* With `typeset`, powers are raised instead of written with ^. */
void rt_facts_document(rt_document *document, const rt_facts *facts, bool typeset);

#endif
