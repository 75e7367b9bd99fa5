/* A link is two places that may be pegs and the text between them, such as "… to rod …". Each time
 * that a list has it is a row. The link that a list repeats shows its pegs, and where its moves
 * are. */
#ifndef RT_HANOI_READER_LINK_H
#define RT_HANOI_READER_LINK_H

#include "hanoi/reader/wording.h"

/* How likely a link is to be the moves'. Each counts only where those before it are equal. */
enum {
    RT_VARIES,        /* over three names */
    RT_CLARITY,       /* a direction, or else names, or else bare numbers */
    RT_FITTING_ROWS,  /* that have two different names out of those three */
    RT_PEG_LIKE_ENDS, /* that vary, and not as a counter or a disk's number does */
    RT_HAS_DIRECTION, /* between ends that do not both vary */
    RT_SHORTNESS,
    RT_CRITERIA
};

typedef struct {
    GPtrArray *ends;                     /* two tokens a row */
    bool has_direction, has_word;        /* between its ends */
    bool directed;                       /* by that, or by a word just before it */
    bool is_torn;                        /* by a line end, in some row */
    const rt_token *names[RT_PEG_COUNT]; /* the commonest at its ends; the last may be NULL */
    int score[RT_CRITERIA];
} rt_peg_link;

/* The likeliest link among the tokens that are not set aside, or NULL. The caller frees it. */
rt_peg_link *rt_peg_link_find(const rt_token *tokens, bool pegs_known);

/* The link whose rows are the moves that have this wording, or NULL. The caller frees it. */
rt_peg_link *rt_peg_link_of(const rt_wording *wording, const rt_token *tokens);

/* Replaces the strings in `names`, which the caller frees. */
void rt_peg_link_copy_names(const rt_peg_link *link, char *names[RT_PEG_COUNT]);

bool rt_peg_link_is_better(const int *score, const int *than);
void rt_peg_link_free(rt_peg_link *link);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_peg_link, rt_peg_link_free)

/* Widens the link to a whole move's wording. Fails if it is in doubt which fields are the pegs. */
bool rt_peg_link_wording(const rt_peg_link *link, rt_wording *wording);

#endif
