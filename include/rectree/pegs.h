/* The Tower of Hanoi itself: three stacks of disks, and the rules for moving them. */
#ifndef RECTREE_PEGS_H
#define RECTREE_PEGS_H

#include <rectree/base.h>

enum { RT_PEG_COUNT = 3, RT_MIDDLE_PEG = 1, RT_MAX_DISKS = 64 };

/* A position. Pegs are 0, 1 and 2 from the left; each lists its disks bottom first.
 * Disk 1 is the smallest. */
typedef struct {
    unsigned char height[RT_PEG_COUNT];
    unsigned char disks[RT_PEG_COUNT][RT_MAX_DISKS];
} rt_pegs;

typedef enum {
    RT_RULE_SIMPLE, /* any peg to any peg */
    RT_RULE_STRICT, /* neighbouring pegs only */
} rt_rule;

/* The task: take a tower from one peg to another. */
typedef struct {
    const char *names[RT_PEG_COUNT];
    rt_rule rule;
    unsigned disks, from, to;
} rt_puzzle;

typedef struct {
    unsigned disk; /* 0 where the move does not say */
    unsigned from, to;
} rt_move;

typedef enum {
    RT_LEGAL,
    RT_SAME_PEG,
    RT_EMPTY_PEG,
    RT_NOT_ON_TOP,
    RT_NOT_NEIGHBOURS,
    RT_ONTO_SMALLER,
} rt_legality;

/* The peg that is neither of two different ones. */
RT_API unsigned rt_spare_peg(unsigned one, unsigned other);

/* The whole tower on one peg. */
RT_API rt_pegs rt_pegs_tower(unsigned disks, unsigned peg);

/* The top disk of a peg, or 0 if it is empty. */
RT_API unsigned rt_pegs_top(const rt_pegs *pegs, unsigned peg);

/* Moves the top disk, legally or not, and returns it. An empty peg gives 0 and changes nothing. */
RT_API unsigned rt_pegs_move(rt_pegs *pegs, unsigned from, unsigned to);

/* The rule that the move would break, if any. */
RT_API rt_legality rt_pegs_judge(const rt_pegs *pegs, rt_rule rule, rt_move move);

/* That rule in words, such as "disk 3 cannot go on the smaller disk 1", or NULL for a legal move.
 * The caller frees it. */
RT_API char *rt_pegs_objection(const rt_pegs *pegs, const rt_puzzle *puzzle, rt_move move);

/* The position on one line: "A [3 2]  B []  C [1]". The caller frees it. */
RT_API char *rt_pegs_text(const rt_pegs *pegs, const rt_puzzle *puzzle);

/* The position drawn in characters, on several lines. The caller frees it. */
RT_API char *rt_pegs_drawing(const rt_pegs *pegs, const rt_puzzle *puzzle);

#endif
