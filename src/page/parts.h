/* The parts of a page's data, one a file. browser/data.d.ts gives their shapes.
 * Each result is a new reference. */
#ifndef RT_PAGE_PARTS_H
#define RT_PAGE_PARTS_H

#include "page/data.h"
#include "page/excerpt.h"
#include "page/fragments.h"

enum { RT_ON_MONITOR, RT_ON_LAPTOP, RT_ON_PROJECTOR, RT_ON_PHONE, RT_PAGE_ROOMS };

/* What the parts of one run are made with. */
typedef struct {
    const rt_page_excerpt *excerpt;
    rt_fonts *fonts;
    rt_fragments *fragments;
    /* The tree's panel on each of those, in the units of a drawing with the smallest text. */
    const rt_point *rooms;
    const char *on_folds; /* how the page treats them, and how to look inside one */
    bool names_subject;   /* in its title, to tell it from another run on the page */
} rt_page_context;

/* A Run, but for its trees. */
json_t *rt_run_data(const rt_page_context *context);

typedef enum {
    RT_TREE_PLAIN,
    RT_TREE_WITH_GHOSTS,
    RT_TREE_FOR_QUIZ, /* its boxes do not tell what their frames will do */
} rt_tree_kind;

json_t *rt_tree_data(const rt_page_context *context, rt_tree_kind kind);
json_t *rt_code_data(const rt_page_excerpt *excerpt);
json_t *rt_quiz_data(const rt_page_excerpt *excerpt);
json_t *rt_files_data(const rt_run *run);
json_t *rt_variables_data(const rt_page_excerpt *excerpt);

/* `node` is NULL for a frame that the graph does not have. */
json_t *rt_bindings_data(const rt_graph *graph, const rt_frame *frame, const rt_node *node);

#endif
