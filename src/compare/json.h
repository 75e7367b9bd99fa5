/* A comparison as one JSON object. */
#ifndef RT_COMPARE_JSON_H
#define RT_COMPARE_JSON_H

#include "compare/comparison.h"

void rt_write_comparison_json(rt_out *out, const rt_comparison *comparison);

#endif
