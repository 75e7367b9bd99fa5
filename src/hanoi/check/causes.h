/* Why a list is not the shortest solution, where its moves bear out one of the usual mistakes. */
#ifndef RT_HANOI_CHECK_CAUSES_H
#define RT_HANOI_CHECK_CAUSES_H

#include "hanoi/check/summary.h"

/* The mistake that would explain the list, or NULL. The caller frees it. */
char *rt_find_cause(const rt_summary *summary, const rt_puzzle *puzzle);

/* Its last resort: the mistake in a recursive solver that prints exactly these moves. */
char *rt_find_solver_bug(const rt_summary *summary, const rt_puzzle *puzzle);

#endif
