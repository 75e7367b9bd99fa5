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

/* The values that a saved trace has written on lines of their own, with their numbers. */
typedef GHashTable rt_json_shared;

/* Writes such lines for a large value and its parts, unless it has before. The value may be NULL.
 */
void rt_json_share(rt_out *out, const rt_value *value, rt_json_shared *shared);

/* Each puts further fields of an object, such as `, "args": {…}`. `shared` may be NULL. */
void rt_json_arguments(rt_out *out, const rt_frame *frame, rt_json_shared *shared);
void rt_json_variables(rt_out *out, const rt_frame *frame, rt_variable_role role,
                       rt_json_shared *shared);
void rt_json_result(rt_out *out, const rt_frame *frame, rt_json_shared *shared);

#endif
