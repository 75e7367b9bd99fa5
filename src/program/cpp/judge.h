/* A `class Solution`, as online judges take it: it includes nothing, has no main, and is given its
 * vectors, lists and trees in brackets, such as [3,9,20,null,null,15,7]. */
#ifndef RT_PROGRAM_CPP_JUDGE_H
#define RT_PROGRAM_CPP_JUDGE_H

#include <glib.h>

/* The headers that the source needs before it, among the tools; or NULL if it is no such class. */
GStrv rt_judge_headers(const char *source);

/* The call as C++. The caller frees it. */
char *rt_judge_call(const char *call);

#endif
