/* Two runs side by side: all that the formats of `compare` say of them. */
#ifndef RT_COMPARE_COMPARISON_H
#define RT_COMPARE_COMPARISON_H

#include <rectree/verb.h>

#include "base/options.h"
#include "compare/growth.h"
#include "compare/profile.h"
#include "compare/results.h"
#include "compare/sameness.h"
#include "story/document.h"

typedef struct {
    const rt_trace *trace;
    const rt_comparison_plugin *puzzle; /* or NULL */
    char *name;  /* its subject, or its first call if both have one subject */
    char *title; /* its first call */
    rt_profile profile;
    bool under_strict_rule; /* whether its moves are judged by the other's */
    rt_selection selection; /* see rt_select_side */
} rt_side;

typedef struct {
    rt_side sides[RT_SIDES];
    rt_growth growth;
    bool same_shape;
    bool comparable; /* see rt_actions_are_comparable */
    bool same_actions;
    rt_count difference; /* see rt_first_difference; 0 for returns, whose order is no result */
    rt_results results;  /* of runs without a puzzle */
    rt_agreement printed;
    GArray *cases;      /* see rt_fold_functions; or NULL */
    size_t folded_side; /* whose functions those are */
    const char *action_word;
    rt_count longest;              /* the actions of the longer run */
    rt_count first_row, row_count; /* of the listing; a long one is cut unless --count is given */
} rt_comparison;

/* The whole run, at the moment after that action or at its end if that is sooner. */
rt_selection rt_select_side(const rt_trace *trace, const rt_options *options, rt_count order);

static inline rt_count rt_lines_printed(const rt_run *run)
{
    return strcmp(run->action_word, RT_PRINTED_LINE) == 0 ? run->total.actions : 0;
}

/* What goes before the ids of a side's marks. */
static inline const char *rt_side_prefix(size_t side)
{
    return side == 0 ? "left-" : "right-";
}

/* NULL if --at lies outside both runs. */
rt_comparison *rt_compare(const rt_trace *left, const rt_trace *right, const rt_options *options,
                          rt_error *error);
void rt_comparison_free(rt_comparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_comparison, rt_comparison_free)

/* One side of a row of the listing. */
typedef struct {
    const char *text; /* NULL after the end of its run */
    rt_action action; /* all zeros for a return */
    bool forbidden;   /* by the other's strict rule */
} rt_compared_action;

/* Hands over each row of the listing, for as long as `take` returns true. */
void rt_comparison_rows(const rt_comparison *comparison,
                        bool (*take)(rt_count order, const rt_compared_action row[RT_SIDES],
                                     void *data),
                        void *data);

/* In words.c. The caller frees each result. */

/* "simple compared with strict" */
char *rt_comparison_title(const rt_comparison *comparison);

/* What is the same and what is not, a sentence each. */
GPtrArray *rt_comparison_findings(const rt_comparison *comparison);

/* A side's counts: a label, its value, the next label and so on. Both sides have the same labels.
 */
GPtrArray *rt_comparison_counts(const rt_comparison *comparison, size_t side);

/* In document.c. */
void rt_document_comparison(rt_document *document, const rt_comparison *comparison);

#endif
