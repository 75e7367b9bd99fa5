/* Streamed JSON. Building a Jansson tree for each of millions of rows would be many times slower.
 */
#ifndef RT_FORMAT_JSON_H
#define RT_FORMAT_JSON_H

#include <rectree/trace.h>

#include "base/out.h"

/* Each puts `before` as it is, such as `, "frame": `, and then the value. */
void rt_json_string(rt_out *out, const char *before, const char *text); /* null for NULL */
void rt_json_count(rt_out *out, const char *before, rt_count count);    /* a string above 2^53 */
void rt_json_value(rt_out *out, const char *before, const rt_value *value);
void rt_json_names(rt_out *out, const char *before, const char *const *names, size_t count);

#endif
