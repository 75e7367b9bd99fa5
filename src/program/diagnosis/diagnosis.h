/* Says in plain words what went wrong in a run, in any language. */
#ifndef RT_PROGRAM_DIAGNOSIS_H
#define RT_PROGRAM_DIAGNOSIS_H

#include "program/entries.h"
#include "program/solver/solver.h"

typedef struct {
    const rt_logged_site *site;
    size_t first_arg; /* in the findings' `args` */
    size_t calls;     /* that it has made itself */
    unsigned line;    /* of the latest */
    rt_entry ending;  /* once it has ended without a value; it owns its variables */
} rt_open_frame;

/* What was found as the log was played. */
typedef struct {
    const rt_execution *execution;
    const rt_run *run; /* so far */
    rt_end end;
    rt_open_frame *stack; /* the frames that never ended, outermost first */
    size_t depth;
    const rt_value **args;
    size_t calls, endings;
    bool lines_dropped;
    const rt_program_solver *solver;
    bool reordered;
    rt_missing_return missing; /* the first */
    const rt_log_notes *notes;
    const GPtrArray *functions; /* of rt_logged_function */
    unsigned frame_line;        /* that the innermost open frame was on */
} rt_findings;

/* Marks the innermost open frame and sets the outcome, if there is anything to say. */
void rt_diagnose(const rt_findings *findings, rt_recorder *recorder);

/* Marks the innermost open frame, which an uncaught exception is leaving at that line. */
void rt_mark_exception(const rt_findings *findings, rt_recorder *recorder, unsigned line);

/* Appends what went wrong before the end, which is often the cause of that. */
void rt_say_earlier_faults(GString *text, const rt_findings *findings);

/* Appends what may mislead in a run that has no fault, if anything. */
void rt_say_remark(GString *text, const rt_findings *findings);

/* Appends what the program did not get, and may have counted on: its input, or its main. */
void rt_say_what_it_lacked(GString *text, const rt_findings *findings);

/* Appends what the stack shows of a deep recursion. Returns false, and appends nothing, if it shows
 * no recursion. */
bool rt_explain_runaway(GString *text, const rt_findings *findings);

/* Appends "f(n=3, to="C")" for the frame at that place on the stack. */
void rt_spell_frame(GString *text, const rt_findings *findings, size_t level);

#endif
