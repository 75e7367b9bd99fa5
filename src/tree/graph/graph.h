/* A graph is the part of a call tree that will be drawn: frames, and folds for what will not. */
#ifndef RT_TREE_GRAPH_GRAPH_H
#define RT_TREE_GRAPH_GRAPH_H

#include <rectree/verb.h>

#include "data/survey.h"
#include "scene/theme.h"

enum {
    RT_MOST_UNFOLDED = 1023, /* frames; a larger tree folds by itself */
    RT_FOLDED_LEVELS = 8,    /* to at most this many */
    RT_MOST_DRAWN = 100000,
    RT_FOLD_RANGES = 3,
    RT_HUED_ARGS = 8,
    RT_HUES = 5,
    RT_KEPT_CALLS = 32,
};

/* What to put in a graph. */
typedef struct {
    rt_window scope;  /* the events of one frame, or of a run of sibling frames */
    unsigned depth;   /* of those frames */
    unsigned levels;  /* deeper frames are folded */
    unsigned breadth; /* and so are a frame's calls after this many */
    rt_count follow;  /* an event whose stack is never folded, or 0 */
    bool ghosts;
    bool unique;   /* equal calls share a node */
    bool timeline; /* keep the position after each action */
    bool code;     /* keep each frame's calls, drawn or not */
    bool in_time;  /* end a fold at each action, so that it has one place in time */
    rt_survey_request variables;
    rt_colouring colouring;
    rt_badges badges;
} rt_graph_request;

typedef enum { RT_NODE_TOP, RT_NODE_FRAME, RT_NODE_GHOST, RT_NODE_FOLD } rt_node_kind;

/* Where a node stands at the graph's moment. */
typedef enum { RT_TIMELESS, RT_FINISHED, RT_WAITING, RT_RUNNING, RT_NOT_CALLED } rt_state;

/* One of a frame's own actions. In a run without any it is the return, and has no text. */
typedef struct {
    rt_count index, order;
    rt_action what;
    const rt_position *position; /* after it, for a timeline; or NULL */
} rt_node_action;

/* How a frame's box stands out. Greys alone are hard to tell apart, so the outline helps. */
typedef struct {
    rt_ink fill;
    rt_ink glow; /* while it runs */
    bool heavy, dashed;
    bool tells_end; /* so it is kept back until the frame has returned */
    char mark;      /* a letter that stands for it in plain text, or 0 */
} rt_box_paint;

#define RT_NO_PAINT ((rt_box_paint){.fill = RT_INK_PAPER, .glow = RT_INK_GLOW})

/* What one paint means, for a legend. */
typedef struct {
    rt_box_paint paint;
    const char *code; /* "if n < 2"; or "" */
    const char *words;
    size_t count_at; /* where in them a count begins, or their end */
} rt_legend_entry;

typedef struct rt_node rt_node;
typedef struct rt_blanks rt_blanks;

/* One of a frame's calls. */
typedef struct {
    const rt_site *site;
    const rt_value *const *args;
    const rt_node *node; /* the frame or its fold; NULL for a hidden ghost */
    unsigned tint;       /* from 1, the same for all calls from one place */
} rt_call;

/* What a fold hides. */
typedef struct {
    rt_tally size;
    rt_window events;
    rt_count ranges[RT_FOLD_RANGES][2]; /* of orders, first and last */
    size_t range_count;                 /* above RT_FOLD_RANGES, the last range has gaps */
    const rt_position *position;        /* afterwards, for a timeline; or NULL */
    unsigned page;                      /* that opens it, or 0 */
} rt_fold;

struct rt_node {
    rt_node_kind kind;
    rt_state state;
    size_t index;   /* in the graph */
    unsigned level; /* 1 for a root */
    unsigned place; /* among its parent's children, from 0 */
    rt_node *parent, *first, *last, *previous, *next;

    rt_frame frame;  /* a fold has its first hidden frame here */
    unsigned colour; /* that its puzzle gives it, or the highest in a fold; else 0 */
    rt_box_paint paint;
    bool repeats; /* an equal call was made before; known only if that is what colour means */
    rt_fold *fold;
    GArray *actions; /* the first few, or NULL */
    rt_count action_count;
    const char *illegal; /* why one of its moves is, or NULL */
    rt_count illegal_at; /* that move's event */

    GArray *calls;                    /* the first few, for code labels; or NULL */
    unsigned tint;                    /* of the call that made it */
    unsigned char hues[RT_HUED_ARGS]; /* an argument keeps its hue from caller to callee */

    rt_count runs;  /* in a unique graph: how often this call is made */
    bool varies;    /* and whether it does different things */
    unsigned blank; /* RT_BLANK_ bits: what a worksheet leaves out */
};

typedef struct {
    const rt_node *caller, *callee;
} rt_edge;

typedef struct {
    const rt_trace *trace;
    rt_graph_request request;
    GPtrArray *nodes; /* in order of calling. Node 0 is the top: undrawn, and parent of the roots */
    GArray *edges;    /* in order of calling. A unique graph has only these, and no tree */
    unsigned levels;
    rt_count frames; /* drawn */
    rt_tally hidden; /* the frames and ghosts in folds */
    bool has_ghosts, has_folds;
    bool merged_by_looks; /* calls share a box although parts of their arguments are not known */
    bool has_moment;
    rt_count moment;
    rt_survey *survey;       /* of its frames */
    GArray *meanings;        /* of rt_legend_entry */
    const rt_blanks *blanks; /* on a worksheet; otherwise NULL */
    GPtrArray *owned;
} rt_graph;

void rt_graph_free(rt_graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_graph, rt_graph_free)

/* The request that the options make, with nothing folded unless --depth says so. */
rt_graph_request rt_graph_request_for(const rt_options *options, const rt_selection *selection);

/* Gives up at once, with NULL, when it would have more than `most` frames. */
rt_graph *rt_graph_build(const rt_trace *trace, const rt_graph_request *request, size_t most);

/* The graph of the options' request, folded further if it is large, and at the moment of --at. */
rt_graph *rt_graph_for(const rt_trace *trace, const rt_options *options,
                       const rt_selection *selection, const rt_graph_request *request,
                       rt_error *error);

/* Refuses options that the trace cannot serve, such as --show with a name that it lacks. */
bool rt_graph_is_possible(const rt_trace *trace, const rt_options *options, rt_error *error);

/* Fails with the message for a tree past the limit. */
bool rt_refuse_tree(const rt_selection *selection, bool unique, rt_error *error);

/* Gives each node its state just after that event. The graph must be `in_time`. */
void rt_graph_set_moment(rt_graph *graph, rt_count moment);

static inline rt_node *rt_graph_node(const rt_graph *graph, size_t index)
{
    return graph->nodes->pdata[index];
}

static inline size_t rt_node_actions_kept(const rt_node *node)
{
    return node->actions ? node->actions->len : 0;
}

static inline const rt_node_action *rt_node_action_at(const rt_node *node, size_t index)
{
    return &g_array_index(node->actions, rt_node_action, index);
}

static inline bool rt_graph_has_reached(const rt_graph *graph, rt_count index)
{
    return !graph->has_moment || index <= graph->moment;
}

/* Whether something has gone wrong in it by the graph's moment. */
static inline bool rt_node_has_failed(const rt_graph *graph, const rt_node *node)
{
    return (node->illegal && rt_graph_has_reached(graph, node->illegal_at)) ||
           (!node->fold && node->frame.fault &&
            rt_graph_has_reached(graph, rt_frame_end(&node->frame)));
}

static inline bool rt_graph_has_circles(const rt_graph *graph)
{
    return !graph->request.unique &&
           (graph->request.badges == RT_BOTH_BADGES || graph->request.badges == RT_ONLY_CIRCLES);
}

static inline bool rt_graph_has_diamonds(const rt_graph *graph)
{
    return !graph->request.unique &&
           (graph->request.badges == RT_BOTH_BADGES || graph->request.badges == RT_ONLY_DIAMONDS);
}

/* "col = 2": the turn of the loop that made the call, or else the values in which it differs from
 * its siblings. It is NULL if there are none. The caller frees it. */
char *rt_node_choice(const rt_graph *graph, const rt_node *node);

/* The same as a step from the caller, for its edge: "col = 2", "n - 1", "+ [4]". */
char *rt_edge_choice(const rt_graph *graph, const rt_node *callee);

/* The state as a word for a class name: "finished", "not-called"; "" without a moment. */
const char *rt_state_word(rt_state state);

/* The builders in tree.c and unique.c share these. */
rt_graph *rt_graph_new(const rt_trace *trace, const rt_graph_request *request);
rt_node *rt_graph_add(rt_graph *graph, rt_node_kind kind, rt_node *parent, const rt_frame *frame);
void rt_graph_add_action(rt_graph *graph, rt_node *node, const rt_event *event);
void rt_graph_add_call(const rt_graph *graph, rt_node *caller, const rt_frame *frame,
                       rt_node *callee);
unsigned rt_puzzle_colour(const rt_graph *graph, const rt_frame *frame);
const rt_position *rt_graph_keep_position(rt_graph *graph, const rt_event *event);
rt_graph *rt_graph_build_unique(const rt_trace *trace, const rt_graph_request *request,
                                size_t most);

/* What follows the building, in colours.c, exits.c and repeats.c. */
void rt_graph_paint(rt_graph *graph);
void rt_graph_paint_exits(rt_graph *graph);
void rt_graph_paint_repeats(rt_graph *graph);
rt_legend_entry *rt_graph_add_meaning(rt_graph *graph, rt_box_paint paint, const char *code,
                                      const char *words);

#endif
