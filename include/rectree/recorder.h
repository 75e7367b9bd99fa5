/* The recorder lets any program make a trace: tell it of each call, action and return.
 *
 *     rt_argument args[] = {{"n", rt_integer(recorder, n), "n - 1"}};
 *     rt_record_call(recorder, "countdown", 0, args, 1);
 *     rt_record_action(recorder, "tick", 0);
 *     rt_record_return(recorder, NULL, 0);
 *
 * It copies every string that it is given. A `line` is a line of the source, or 0. */
#ifndef RECTREE_RECORDER_H
#define RECTREE_RECORDER_H

#include <rectree/trace.h>

enum { RT_MAX_EVENTS = 10000000, RT_MAX_DEPTH = 100000 };

typedef struct rt_recorder rt_recorder;

RT_API rt_recorder *rt_recorder_new(const char *subject);

/* Frees the recorder and returns its trace, which the caller frees. Frames that are still open
 * never returned. */
RT_API rt_trace *rt_recorder_finish(rt_recorder *recorder);

/* What is settled of the run so far: all but its totals. And where the moves have left the pegs. */
RT_API const rt_run *rt_recorder_run(const rt_recorder *recorder);
RT_API const rt_pegs *rt_recorder_pegs(const rt_recorder *recorder);

/* Values belong to the recorder, and later to its trace. */
RT_API const rt_value *rt_integer(rt_recorder *recorder, long long value);
RT_API const rt_value *rt_real(rt_recorder *recorder, double value);
RT_API const rt_value *rt_boolean(rt_recorder *recorder, bool value);
RT_API const rt_value *rt_string(rt_recorder *recorder, const char *text);
RT_API const rt_value *rt_list(rt_recorder *recorder, const rt_value *const *items, size_t length);
RT_API const rt_value *rt_other(rt_recorder *recorder, const char *text); /* shown as it is */
RT_API const rt_value *rt_structured(rt_recorder *recorder, const rt_structure *structure);

typedef struct {
    const char *name;
    const rt_value *value;
    const char *source; /* as the caller wrote it, or NULL */
} rt_argument;

/* Each returns false, and records nothing, once the run has passed RT_MAX_EVENTS or RT_MAX_DEPTH;
 * the outcome is then RT_STOPPED. So does an action or a return while no frame is open. */
RT_API bool rt_record_call(rt_recorder *recorder, const char *function, unsigned line,
                           const rt_argument *args, size_t count);
RT_API bool rt_record_action(rt_recorder *recorder, const char *text, unsigned line);
RT_API bool rt_record_return(rt_recorder *recorder, const rt_value *result, unsigned line);
RT_API bool rt_record_raise(rt_recorder *recorder, const char *exception, unsigned line);

/* In a run with a puzzle, every action is a move. The first illegal one is marked, and makes the
 * outcome RT_FAILED; the pegs follow neither it nor any later one. */
RT_API bool rt_record_move(rt_recorder *recorder, const char *text, unsigned line, rt_move move);

/* Marks the innermost open frame with a few words, such as "crashed at line 5". */
RT_API void rt_record_fault(rt_recorder *recorder, const char *fault);

/* More facts about the innermost open frame, all optional. Give RT_OUTER and RT_TURN variables just
 * after the call, and the others just before the return. An RT_AFTER that is unchanged is left out.
 * The others take the fields of rt_details. */
RT_API void rt_record_variable(rt_recorder *recorder, rt_variable_role role, const char *name,
                               const rt_value *value);
RT_API void rt_record_use(rt_recorder *recorder, unsigned operand, bool tail);
RT_API void rt_record_exit(rt_recorder *recorder, const rt_exit *exit);
RT_API void rt_record_cached(rt_recorder *recorder);
RT_API void rt_record_yielded(rt_recorder *recorder);

/* The rest is optional, and makes the views richer. Only the puzzle must come before the events. */
RT_API void rt_recorder_set_puzzle(rt_recorder *recorder, const rt_puzzle *puzzle);
RT_API void rt_recorder_set_code(rt_recorder *recorder, const char *language, const char *code);
/* A further file, whose lines count on from those so far. The first is named for the subject. */
RT_API void rt_recorder_add_file(rt_recorder *recorder, const char *name, const char *code);
RT_API void rt_recorder_set_action_word(rt_recorder *recorder, const char *word);
RT_API void rt_recorder_define(rt_recorder *recorder, const rt_function *function);
RT_API void rt_recorder_set_outcome(rt_recorder *recorder, rt_outcome outcome,
                                    const char *diagnosis);

#endif
