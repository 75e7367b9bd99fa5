/* The story's pieces, for views that put them together in their own way. */
#ifndef RT_STORY_STORY_H
#define RT_STORY_STORY_H

#include <rectree/story.h>

#include "trace/spelling.h"
#include "trace/trace.h"

/* The columns that a value may take in a sentence before it is cut short. */
enum { RT_VALUE_WIDTH = 60 };

void rt_say_call(GString *text, const rt_run *run, const rt_frame *frame, size_t width);
void rt_say_bindings(GString *text, const rt_run *run, const rt_frame *frame);

/* Appends "n=3", after a comma unless the text is empty. */
void rt_say_variable(GString *text, const rt_run *run, const char *name, const char *equals,
                     const rt_value *value);

/* The frame's variables of one role, "mid=2, left=[1]"; and what it left changed, "a[1] as 5".
 * Each is NULL if there are none. The caller frees them. */
char *rt_tell_variables(const rt_run *run, const rt_frame *frame, rt_variable_role role,
                        const char *equals);
char *rt_tell_changes(const rt_run *run, const rt_frame *frame);

/* How one variable changed, in the same words but as an assignment: "memo[5] = 8". */
char *rt_tell_change(const rt_run *run, const char *name, const rt_value *before,
                     const rt_value *after);

/* "1 frame", "1,024 moves" */
void rt_say_many(GString *text, rt_count count, const char *word);

/* "5", "1–7" */
void rt_say_range(GString *text, rt_count first, rt_count last);

/* "Move disk 1 from A to C" for a move, however the program worded it; else the action's text. */
void rt_say_action(GString *text, const rt_run *run, const rt_action *action);

/* What a puzzle's position is after that event: "Final pegs", "Pegs after move 5". */
char *rt_tell_moment(const rt_trace *trace, const char *noun, rt_count index);

/* That, and the position: "Final pegs: A []  B []  C [2 1]". The caller frees both. */
char *rt_tell_position(const rt_trace *trace, rt_count index, bool with_order);

/* The " at line 5" in a frame's fault, or NULL. */
const char *rt_fault_place(const char *fault);

/* "1st", "12th" */
GString *rt_say_ordinal(GString *text, rt_count number);

/* " returns 5", " is ended by KeyError", " ends, having yielded 1 and 0" */
void rt_say_outcome(GString *text, const rt_run *run, const rt_frame *frame, bool with_working);

/* The two halves of a return's sentence: "Frame 2 returns 5", "frame 1 resumes at line 3 ...". */
void rt_say_ending(GString *text, const rt_run *run, const rt_frame *frame);
void rt_say_resumption(GString *text, const rt_run *run, const rt_frame *frame);

/* A ghost's call and return as one short sentence. */
void rt_say_ghost(GString *text, const rt_run *run, const rt_frame *frame);

/* Makes a capital of the letter at this place. */
void rt_capitalise(GString *text, size_t at);

#endif
