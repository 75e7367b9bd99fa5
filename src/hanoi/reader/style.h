/* All that is needed to read one list: its spelling, its wordings and how it numbers its disks. */
#ifndef RT_HANOI_READER_STYLE_H
#define RT_HANOI_READER_STYLE_H

#include "hanoi/reader/wording.h"

enum { RT_MOST_WORDINGS = 8, RT_NO_LABEL = -1 };

typedef struct {
    rt_spelling spelling;
    rt_wording wordings[RT_MOST_WORDINGS]; /* the commonest first */
    unsigned count;
    uint32_t header_line, first_row_line; /* of a table */
    int smallest, step; /* disk 1 has the label `smallest`, and each next one `step` more */
} rt_style;

/* Learns from the beginning of a list, and fills in the reading down to its `pattern`. If the list
 * has no moves, the style has no wordings. */
void rt_style_learn(rt_style *style, rt_reading *reading, const char *text, size_t size, bool whole,
                    const rt_hints *hints);

/* How one move was worded. */
typedef struct {
    unsigned wording;
    int label;
    bool is_idle; /* from a peg to itself */
} rt_sighting;

/* These take at least one sighting. The second fills in the style's `smallest` and `step`. */
bool rt_are_variants(const rt_style *style, const GArray *sightings, bool whole);
rt_numbering rt_learn_numbering(rt_style *style, const GArray *sightings);

/* A pass over the text. Fill in what is wanted down to `text`, and leave the rest 0. */
typedef struct {
    const rt_style *style;
    rt_reading *reading;
    GArray *sightings; /* or NULL */
    rt_move_visitor visit;
    void *data;
    const char *text; /* of the tokens, which begins `offset` bytes into the list */

    uint64_t offset, doubts;
    bool line_has_move;
    rt_passage waiting; /* a doubt, if another move follows it */
} rt_scan;

/* Reads from the first token until a move or a line ends at or after `stop`, and returns where. */
const rt_token *rt_scan_tokens(rt_scan *scan, const rt_token *first, const char *stop);

/* A line may begin with what is plainly no move: a prompt, a banner, a printed call. Returns the
 * token after that, which is `line` itself if there is none. */
const rt_token *rt_after_remark(const rt_token *line);

bool rt_ends_prompt(const rt_token *token);

/* Whether the line names each peg once and no direction, as "A: [3]  B: [2]  C: [1]" does. */
bool rt_shows_the_pegs(const rt_token *line, const rt_token *end);

typedef enum {
    RT_NO_MOVE,
    RT_HARDLY_A_MOVE,   /* but no fault may be found near it */
    RT_NO_MOVE_OUTSIDE, /* the same before all the moves or after them; between two it may be one */
    RT_MAY_BE_MOVE,
} rt_suspicion;

/* Judges tokens of one line that no wording took. */
rt_suspicion rt_suspicion_of(const rt_scan *scan, const rt_token *first, const rt_token *end);

#endif
