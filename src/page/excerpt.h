/* An excerpt is as much of a run as fits in a page: a graph of bounded size, and its steps. */
#ifndef RT_PAGE_EXCERPT_H
#define RT_PAGE_EXCERPT_H

#include "tree/graph/steps.h"

/* Up to so many actions are steps of their own. */
enum { RT_MOST_PAGE_ACTIONS = 4096 };

typedef struct {
    const rt_trace *trace;
    rt_selection selection;
    rt_graph *graph; /* with ghosts, which are steps whether they are drawn or not */
    GArray *steps;   /* rt_run_step */
    GArray *callers; /* rt_frame: the nearest of those that wait outside --frame, outermost first */
    GHashTable *folded_frames; /* the copies that stops inside folds need, by their calls' events */
    bool partial;              /* whether a skip hides more than ghosts */
    bool too_large;            /* whether more is left out than --depth asked for */
} rt_page_excerpt;

rt_page_excerpt *rt_page_excerpt_new(const rt_trace *trace, const rt_options *options,
                                     const rt_selection *selection);
void rt_page_excerpt_free(rt_page_excerpt *excerpt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_page_excerpt, rt_page_excerpt_free)

/* Makes a step of that event, with its own stack, if a skip passes over it. */
void rt_page_excerpt_stop_at(rt_page_excerpt *excerpt, rt_count event);

#endif
