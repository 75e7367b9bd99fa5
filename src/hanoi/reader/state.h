/* What the reader has learnt of a list, and how far it has got. */
#ifndef RT_HANOI_READER_STATE_H
#define RT_HANOI_READER_STATE_H

#include "hanoi/reader/wording.h"

enum { RT_MOST_WORDINGS = 8 };

/* How one move was worded. */
typedef struct {
    unsigned wording;
    int label; /* of its disk */
} rt_sighting;

struct rt_reader {
    rt_hints hints;
    rt_move_visitor visit;
    void *data;
    GString *text; /* that is not yet read; it begins at `offset`, on `line` */
    uint64_t offset;
    uint32_t line;
    bool is_whole, has_learnt; /* the text goes on to the list's end; the rest is settled */
    GArray *tokens;

    rt_spelling spelling;
    bool names_overlap;                    /* so a line end may cut one name into two others */
    rt_wording wordings[RT_MOST_WORDINGS]; /* the commonest first */
    unsigned wording_count;
    bool runs_on, is_wrapped; /* its moves share lines; some have a line end in them */
    int smallest, step;       /* disk 1 has the label `smallest`, and each next one `step` more */
    GArray *sightings;        /* while it learns */

    rt_reading reading;
    struct {
        uint64_t doubts, lines_with_moves;
        bool line_has_move, has_guessed;
        rt_passage waiting; /* a doubt, if another move follows it */
    } scan;
};

void rt_reading_clear(rt_reading *reading);

/* Learns from the text at hand. If it has no moves, the reader is left without wordings. */
void rt_reader_learn(rt_reader *reader);

/* Cuts the text at hand, marks its remarks, and returns the first token. */
rt_token *rt_reader_cut(rt_reader *reader);

/* Stops at the first token that more text may make part of a move, and returns that. */
const rt_token *rt_reader_scan(rt_reader *reader, rt_token *tokens);

bool rt_ends_prompt(const rt_token *token);

typedef enum {
    RT_NO_MOVE,
    RT_HARDLY_A_MOVE,   /* but no fault may be found near it */
    RT_NO_MOVE_OUTSIDE, /* the same before all the moves or after them; between two it may be one */
    RT_MAY_BE_MOVE,
} rt_suspicion;

/* Judges tokens of one line that no wording took. */
rt_suspicion rt_suspicion_of(const rt_reader *reader, const rt_token *first, const rt_token *end);

#endif
