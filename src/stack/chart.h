/* The stacks in words, for any format: a column of boxes for each step. */
#ifndef RT_STACK_CHART_H
#define RT_STACK_CHART_H

#include "stack/names.h"

/* Each saves room on the one before. */
typedef enum {
    RT_CHART_FULL,
    RT_CHART_BRIEF,
    RT_CHART_JOINED, /* a frame that makes no call has one column for its call and its return */
} rt_chart_form;

typedef enum { RT_BOX_RUNNING, RT_BOX_WAITING, RT_BOX_IN_TAIL_CALL } rt_chart_state;

/* A frame at one moment. A waiting box is shared by all the columns in which it waits. */
typedef struct rt_chart_box {
    const struct rt_chart_box *below; /* or NULL */
    const rt_frame *frame;
    const char *name;
    char *note; /* what it does, or has still to do; it may be empty */
    rt_chart_state state;
    bool fault;
} rt_chart_box;

typedef struct {
    const rt_chart_box *top;
    unsigned height;
    rt_event_kind kind;
    char *caption; /* "5. return" */
} rt_chart_column;

typedef struct {
    const rt_history *history;
    rt_stack_names names;
    GPtrArray *boxes;
    GArray *columns;      /* of rt_chart_column */
    char *title, *remark; /* "fib(4)", "the stack, step by step" */
    GString *key;         /* sentences that explain the boxes; there may be none */
} rt_chart;

rt_chart *rt_chart_new(const rt_history *history, rt_chart_form form);
void rt_chart_free(rt_chart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_chart, rt_chart_free)

static inline const rt_chart_column *rt_chart_column_at(const rt_chart *chart, size_t index)
{
    return &g_array_index(chart->columns, rt_chart_column, index);
}

#endif
