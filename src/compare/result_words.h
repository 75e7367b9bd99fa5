/* The findings about runs without a puzzle. Each appends its sentence, or nothing. */
#ifndef RT_COMPARE_RESULT_WORDS_H
#define RT_COMPARE_RESULT_WORDS_H

#include "compare/comparison.h"

void rt_say_returned(GString *text, const rt_comparison *c);
void rt_say_changed(GString *text, const rt_comparison *c);
void rt_say_calls(GString *text, const rt_comparison *c);

/* What only one of the runs does. */
void rt_say_changed_alone(GString *text, const rt_comparison *c);
void rt_say_printed_alone(GString *text, const rt_comparison *c);

#endif
