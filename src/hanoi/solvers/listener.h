/* The words in which textbook.c is written. Each tells the function's `listener` what it was given,
 * and how that was spelt. A call is only noted; walk.c makes it, unless it can be skipped. */
#ifndef RT_HANOI_SOLVERS_LISTENER_H
#define RT_HANOI_SOLVERS_LISTENER_H

#include "hanoi/solvers/solver.h"

#include <string.h>

enum { MIDDLE = RT_MIDDLE_PEG };

bool rt_hear_test(rt_listener *listener, const char *test, bool holds);
void rt_hear_step(rt_listener *listener, const rt_statement *statement, rt_step_kind kind,
                  unsigned disks, const unsigned pegs[RT_PEG_COUNT]);

#define RT_TELL(kind, disks, first, second, third, ...)                                            \
    do {                                                                                           \
        static const rt_statement statement = {__LINE__, {__VA_ARGS__}};                           \
        rt_hear_step(listener, &statement, kind, disks, (const unsigned[]){first, second, third}); \
    } while (0)

#define test(condition) rt_hear_test(listener, #condition, condition)
#define call(n, src, dst, tmp) RT_TELL(CALL, n, src, dst, tmp, #n, #src, #dst, #tmp)
#define move(n, from, to) RT_TELL(MOVE, n, from, to, to, #n, #from, #to)
#define move_top(from, to) RT_TELL(MOVE, 1, from, to, to, #from, #to)

#endif
