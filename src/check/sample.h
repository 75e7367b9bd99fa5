/* The beginning of a list, as one spelling reads it. reader.h tells the steps. */
#ifndef RT_SAMPLE_H
#define RT_SAMPLE_H

#include "check/reader.h"
#include "check/table.h"

/* Which slots hold what. */
typedef struct {
    int from, to; /* RT_NONE if the wording cannot be a move */
    int disk;     /* or RT_NONE */
} rt_roles;

/* How far a wording's own text shows it to be a move. */
typedef enum {
    RT_NO_MOVE,
    RT_DOUBTFUL, /* left out; if the list is right only with it, there is no verdict */
    RT_UNLIKELY, /* left out, unless the list is right with it */
    RT_LIKELY,   /* taken, unless the list is right without it */
    RT_CERTAIN,  /* taken; if the list is right only without it, there is no verdict */
} rt_standing;

typedef struct rt_wording {
    const rt_statement *first;
    GPtrArray *statements;
    rt_roles roles;
    rt_evidence evidence;
    bool contradictory; /* its words and its arrow disagree */
    bool chain;         /* "A -> B -> C" */
    bool foreign;       /* has unknown words that may give a direction */
    bool commentary;    /* has a sign of one: a call, a count of disks, the third peg */
    bool shaky;         /* a peg's slot may be something else */
    bool asks, counts_disks, says_move, says_disk;
    bool linked;        /* an arrow or a word leads to its second peg */
    bool varies, stuck; /* whether either of its pegs changes, and whether one fails to */
    int pulled;         /* how many of its two pegs have a word that directs them */
    int fixed;          /* a peg that it always names in one place, with no such word; or RT_NONE */
    const struct rt_wording *parent; /* that it contains, or NULL; the main one contains itself */
    int shift;                       /* how much later than there its slots come */
    bool has_child;
    bool edge; /* stands once, before or after the run of moves */
    rt_standing standing;
    bool taken;
} rt_wording;

typedef struct {
    rt_statement statement;
    rt_wording *wording;
    unsigned line;
} rt_sample_row;

/* How the list numbers its disks. */
typedef struct {
    rt_numbering numbering;
    int smallest, step; /* the smallest disk's number, and what each larger disk adds to it */
} rt_labels;

typedef struct {
    rt_spelling spelling;
    bool whole;   /* whether the list ends with the sample */
    bool numeric; /* whether a number can be a peg */
    unsigned lines;
    GArray *rows;        /* of rt_sample_row: the statements that mention two pegs */
    GPtrArray *wordings; /* of those */
    rt_header header;
    bool titled; /* whether a line of as many cells stands above the rows, understood or not */

    rt_wording *main; /* NULL if there are no moves */
    rt_labels labels;
    const rt_statement *doubted; /* or NULL */
    const char *doubt;
} rt_sample;

/* How the wordings that are taken play out. */
typedef struct {
    unsigned moves, legal, idle; /* an idle move ends where it starts */
    unsigned stuck;              /* moves in wordings that are */
    unsigned disks, lines;
    bool uses[RT_PEG_COUNT];
    bool solved, optimal; /* in a list that goes on, as far as can be told */
} rt_play;

/* Reads the text and finds its moves. The sample points into the text. */
rt_sample *rt_sample_new(const rt_spelling *spelling, rt_slice text, bool whole);
void rt_sample_free(rt_sample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_sample, rt_sample_free)

void rt_wording_find_roles(rt_wording *wording, const rt_sample *sample);

/* Finds the main wording, if there is one, and gives each wording its standing. */
void rt_sample_assess(rt_sample *sample);

/* Says of each wording whether it is taken. There must be a main one. */
void rt_sample_choose(rt_sample *sample);

/* Notes a doubt if the list is right only when read backwards, through words that are unknown. */
void rt_sample_doubt_direction(rt_sample *sample, const rt_hints *hints);

/* No more wordings than this are tried one by one. */
enum { RT_MOST_TRIALS = 12 };

rt_labels rt_sample_labels(const rt_sample *sample);

/* The disk that a slot numbers, or 0. */
unsigned rt_labels_read(rt_labels labels, const rt_statement *statement, int slot);

/* Whether the statement has two pegs in those slots. */
bool rt_roles_read(rt_roles roles, const rt_statement *statement, rt_labels labels, rt_move *move);

/* The next row, from `*index` on, that is taken and holds a move; or NULL. */
const rt_sample_row *rt_sample_next_move(const rt_sample *sample, unsigned *index, rt_move *move);

/* Also settles the labels. */
rt_play rt_sample_play(rt_sample *sample);

/* Takes a column of numbers that no word explains for the disks, if it nearly always agrees. */
void rt_sample_find_disks(rt_sample *sample);

/* Fills in the reading's names and their order, and the place from the left of each peg. */
void rt_sample_place_pegs(const rt_sample *sample, const rt_hints *hints,
                          unsigned places[RT_PEG_COUNT], rt_reading *reading);

/* So many right moves in a row are no accident. */
enum { RT_ENOUGH_MOVES = 7 };

/* How many wordings of moves there are beside the main one. */
int rt_sample_other_wordings(const rt_sample *sample);

bool rt_sample_is_credible(const rt_sample *sample, rt_play play, bool names_given);

/* Whether the text is source code, or has too many different words to be a program's output. */
bool rt_reads_like_prose(rt_slice text);

/* Whether it does, and its moves are not plain enough to be output that was pasted into it. */
bool rt_sample_is_prose(const rt_sample *sample, rt_slice text);

/* At least 1; higher is better. */
int rt_sample_score(const rt_sample *sample, rt_play play);

/* The sample that explains the text best, or NULL if none finds moves in it.
 * Its names belong to `strings` or to the hints. */
rt_sample *rt_sample_learn(rt_slice text, bool whole, const rt_hints *hints, GStringChunk *strings);

static inline rt_sample_row *rt_sample_row_at(const rt_sample *sample, unsigned index)
{
    return &g_array_index(sample->rows, rt_sample_row, index);
}

static inline rt_wording *rt_sample_wording(const rt_sample *sample, unsigned index)
{
    return sample->wordings->pdata[index];
}

static inline bool rt_wording_repeats(const rt_wording *wording)
{
    return wording->statements->len > 1;
}

#endif
