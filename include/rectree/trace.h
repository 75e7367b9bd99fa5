/* A trace is all the events of a run. It has one operation: walk a window of it. */
#ifndef RECTREE_TRACE_H
#define RECTREE_TRACE_H

#include <rectree/pegs.h>

typedef struct rt_trace rt_trace;

typedef enum { RT_NUMBER, RT_BOOLEAN, RT_STRING, RT_LIST, RT_OTHER } rt_value_kind;

typedef struct rt_value rt_value;

typedef enum {
    RT_TUPLE,
    RT_SET,
    RT_DICTIONARY, /* its items are keys and values by turns */
    RT_RECORD,     /* an object or a struct */
    /* A second way to the record with that id, within one value: a cycle, or a shared part.
     * With no id, it leads back to a list or a dictionary that holds it. */
    RT_REFERENCE,
} rt_structure_kind;

typedef struct {
    rt_structure_kind kind;
    unsigned length;
    const rt_value *const *items;
    const char *type;         /* of a record, or "" */
    const char *const *names; /* of a record's items */
    unsigned id;              /* tells apart records that exist at once; 0 for a copy */
} rt_structure;

/* What a variable holds. It belongs to its trace, in which equal values are the same pointer. */
struct rt_value {
    rt_value_kind kind;
    unsigned length; /* of a list */
    union {
        const char *text;             /* of anything but a list; a string has no quotes */
        const rt_value *const *items; /* of a list */
    };
    const rt_structure *structure; /* the parts of an RT_OTHER, whose text sums them up; or NULL */
    unsigned size;                 /* how many items are in it, at any level */
    unsigned short levels;         /* how deeply they nest */
    bool partial;                  /* whether some of it is left out, or is not known */
};

/* A function as it stands in the source. Lines count from 1, and 0 means unknown. */
typedef struct {
    const char *name;
    unsigned first_line, last_line;
    const char *goal; /* what one call is for, with {parameter} for a value; or NULL */
    bool constant;    /* whether its parameters are known never to change */
    /* Failing that, those parameters to which it is known never to assign, and whose names mean
     * nothing else in its body. The list ends with NULL, or is NULL. */
    const char *const *constant_parameters;
} rt_function;

/* A place from which a function is called. */
typedef struct {
    const rt_function *function;
    unsigned line;
    unsigned arity;
    const char *const *names; /* of the parameters */
    const char *const
        *sources; /* each argument as written, such as "n - 1"; or NULL in its place */
} rt_site;

/* In a run with no action at all, `actions` counts the returns of numbered frames. */
typedef struct {
    rt_count frames, ghosts, actions, events;
} rt_tally;

typedef enum {
    RT_RETURNED,
    RT_RAISED, /* left by an exception, which is its result */
    RT_OPEN,   /* the run ended first, so the frame has no return event */
} rt_ending;

typedef enum {
    RT_OUTER, /* at the call: a global, an enclosing function's variable or a field, that it uses */
    RT_TURN,  /* at the call: a variable of the caller's loop that made it */
    RT_LOCAL, /* at the return; a parameter that was assigned to is one */
    RT_AFTER, /* at the return: an argument or an outer variable that the call left changed */
} rt_variable_role;

typedef struct {
    const char *name;
    const rt_value *value;
    rt_variable_role role;
} rt_variable;

/* A way out of a function. */
typedef struct {
    const char *test; /* of the innermost `if` that leads to it, as written; or NULL */
    bool held;        /* false in that one's `else`, or where the body ends by passing it over */
    /* The returned expression as written, or NULL. {1} stands for the call that is operand 1, {n}
     * for a parameter or local that still has the value that was used, and {{ for a brace. */
    const char *formula;
} rt_exit;

/* A call whose result its caller's formula uses. */
typedef struct {
    const rt_site *site;
    const rt_value *const *args;
    const rt_value *result;
} rt_operand;

enum { RT_MOST_OPERANDS = 9 };

/* What else is known of a frame. */
typedef struct {
    const rt_variable *variables;
    const rt_exit *exit;               /* or NULL */
    const rt_operand *const *operands; /* from {1} on; NULL for one that was not called */
    unsigned variable_count, operand_count;
    unsigned operand; /* which of its caller's it is, or 0 */
    bool tail;        /* its caller has nothing left to do but to return what it returns */
    bool cached;      /* a cache answered, and the body did not run */
    bool yielded;     /* it is a generator, and its result is the list of what it yielded */
} rt_details;

/* One call. All of it is known from the call event on, the result and the size too. */
typedef struct rt_frame {
    const struct rt_frame *parent; /* the caller, and so the stack; NULL at the top level */
    const rt_site *site;
    const rt_value *const *args;
    const rt_value *result; /* or NULL */
    const char *fault;      /* what went wrong here, such as "crashed at line 5"; or NULL */
    rt_count number;        /* from 1 in order of calling; 0 for a ghost */
    rt_tally before;        /* all that came before the call */
    rt_tally size;          /* this frame and all that it calls */
    unsigned depth;         /* 1 at the top level */
    unsigned nth;           /* which of its caller's calls this is, from 1 */
    unsigned return_line;
    unsigned disk;  /* the largest disk that moves before it returns, or 0 */
    unsigned shape; /* frames of one shape do exactly the same; 0 promises nothing */
    rt_ending ending;
    const rt_details *details; /* never NULL; they last as long as the trace */
} rt_frame;

/* The frame's variable of that role and name, or NULL. */
RT_API const rt_value *rt_frame_variable(const rt_frame *frame, rt_variable_role role,
                                         const char *name);

/* The index of the frame's last event. */
RT_API rt_count rt_frame_end(const rt_frame *frame);

/* Whether --no-ghosts hides it: it is a ghost, or a leaf that prints, returns and changes nothing.
 * A ghost is a call in a run with pegs that makes no call and no move; no other run has any. */
RT_API bool rt_frame_is_idle(const rt_frame *frame);

typedef struct {
    const char *text;
    const char *fault; /* why the move is illegal, or NULL */
    unsigned line;
    rt_move move; /* in a trace that has a puzzle */
} rt_action;

typedef enum { RT_CALL, RT_ACTION, RT_RETURN } rt_event_kind;

/* The event, its frames and its pegs last until the visitor returns. Sites, values and strings
 * last as long as the trace. */
typedef struct {
    rt_event_kind kind;
    rt_count index; /* from 1, among all events */
    rt_count order; /* of an action, or of a return that takes an action's place; otherwise 0 */
    const rt_frame *frame;
    const rt_action *action; /* or NULL */
    const rt_pegs *pegs;     /* after the event; NULL without a puzzle */
    const struct rt_run *run;
} rt_event;

typedef enum {
    RT_COMPLETED,
    RT_EXITED,  /* the program chose to end while frames were open */
    RT_FAILED,  /* a crash, an uncaught exception, an illegal move */
    RT_STOPPED, /* at a limit */
    RT_CUT_OFF, /* a saved trace that has lost its end */
} rt_outcome;

/* One of several source files. */
typedef struct {
    const char *name;
    unsigned first_line; /* in the run's code */
} rt_file;

/* What is known of a run as a whole. */
typedef struct rt_run {
    const char *subject;     /* "simple", "homework.c" */
    const char *language;    /* of the source: "python", "c", or NULL */
    const char *const *code; /* the source, a line an entry */
    unsigned code_lines;
    const rt_function *const *functions;
    unsigned function_count;
    const rt_puzzle *puzzle; /* NULL unless the actions are Hanoi moves */
    rt_count illegal_move;   /* the order of the first, or 0; the pegs stay as it found them */
    const char *action_word; /* "move", "merge", "printed line", "return" */
    bool returns_are_actions;
    rt_tally total;
    unsigned depth; /* the most numbered frames on the stack at once */
    unsigned roots; /* the number of top-level calls */
    rt_outcome outcome;
    const char *diagnosis; /* or NULL */
    /* The code may be several files, one after another, and every line in a trace counts through
     * them all. A run of one file lists none. */
    const rt_file *files;
    unsigned file_count;
} rt_run;

/* A line as a person knows it. */
typedef struct {
    const char *file; /* NULL in a run of one file */
    unsigned number;  /* within that */
} rt_file_line;

RT_API rt_file_line rt_run_line(const rt_run *run, unsigned line);

/* The result belongs to the trace. */
RT_API const rt_run *rt_trace_run(const rt_trace *trace);
RT_API void rt_trace_free(rt_trace *trace);

/* Whether the outcome is the fault of what ran: it failed, was stopped or is cut off. */
RT_API bool rt_trace_at_fault(const rt_trace *trace);

/* Events `first` to `last`, both included. A `last` of 0 means the end, so {0} is the whole run. */
typedef struct {
    rt_count first, last;
    bool actions_only; /* only events that have an order */
} rt_window;

typedef enum {
    RT_GO_ON,
    RT_SKIP, /* at a call: pass over the frame's inside, and go on with its return */
    RT_STOP,
} rt_next;

typedef rt_next (*rt_visitor)(const rt_event *event, void *data);

/* Calls `visit` for each event of the window. What lies before the window or is skipped is not
 * run, so any part of 64 disks is reached at once. Walks may nest and may run on many threads. */
RT_API void rt_trace_walk(const rt_trace *trace, rt_window window, rt_visitor visit, void *data);

/* The index of the event with that order, or of that frame's call; 0 if there is none. */
RT_API rt_count rt_trace_find_action(const rt_trace *trace, rt_count order);
RT_API rt_count rt_trace_find_frame(const rt_trace *trace, rt_count number);

/* A copy of the frame whose event that is, with no `parent`; all 0 if there is no such event. */
RT_API rt_frame rt_trace_frame_at(const rt_trace *trace, rt_count index);

/* How many actions have happened by the end of an event. Index 0 is the start. */
RT_API rt_count rt_trace_actions_at(const rt_trace *trace, rt_count index);

/* The pegs after an event. Index 0 is the start. They are empty without a puzzle. */
RT_API rt_pegs rt_trace_pegs_at(const rt_trace *trace, rt_count index);

#endif
