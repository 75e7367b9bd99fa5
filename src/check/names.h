/* Pegs' names: which words may be names, and in what order names stand. */
#ifndef RT_NAMES_H
#define RT_NAMES_H

#include "check/statement.h"

/* The likeliest names in a text, best first; never numbers. The caller frees them. */
GStrv rt_names_guess(rt_slice text, unsigned most);

/* Whether pegs are often called so: a letter, a digit, "left", "source". */
bool rt_name_is_usual(const char *name);

/* Gives each name its place from the left, if the names have an evident order. A name may be NULL,
 * and is then replaced, if the others imply it, by a string that the caller frees. */
bool rt_names_order(char *names[RT_PEG_COUNT], unsigned places[RT_PEG_COUNT]);

/* The same for three names such as source, spare and target, which stand so by custom only. */
bool rt_names_order_by_role(char *names[RT_PEG_COUNT], unsigned places[RT_PEG_COUNT]);

/* Whether single letters stand beside words, like the Spanish "a" beside two real names. */
bool rt_names_are_mixed(const char *const *names);

#endif
