/* A traced program as a Hanoi solver. The rest of program/ knows of pegs only through this. */
#ifndef RT_PROGRAM_SOLVER_SOLVER_H
#define RT_PROGRAM_SOLVER_SOLVER_H

#include <rectree/options.h>

#include "program/entries.h"
#include "program/printed.h"

typedef struct rt_program_solver rt_program_solver;

/* Finds out whether the program is a solver, and if so gives the recorder its puzzle. The result is
 * never NULL, and must not outlast `printed`. */
rt_program_solver *rt_program_solver_new(const rt_execution *execution, const rt_printed *printed,
                                         const rt_options *options, rt_recorder *recorder);
void rt_program_solver_free(rt_program_solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_program_solver, rt_program_solver_free)

/* Records a printed line: the moves that it holds, or the line itself if the program is no solver.
 */
bool rt_program_solver_record_line(rt_program_solver *solver, const rt_entry *entry);

/* Whether the moves were printed after the recursion. They are then recorded before its end. */
bool rt_program_solver_prints_late(const rt_program_solver *solver);
bool rt_program_solver_record_rest(rt_program_solver *solver);

/* Append what is wrong with the moves, and what may mislead where nothing is. */
void rt_program_solver_say_faults(const rt_program_solver *solver, GString *text,
                                  bool ran_to_its_end);
void rt_program_solver_say_remark(const rt_program_solver *solver, GString *text);

#endif
