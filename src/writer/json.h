/* Streamed JSON. Building a Jansson tree for each of millions of rows would be many times slower.
 */
#ifndef RT_JSON_H
#define RT_JSON_H

#include <rectree/trace.h>

#include "base/out.h"

#include <jansson.h>

/* Each puts `before` as it is, such as `, "frame": `, and then the value. */
void rt_json_string(rt_out *out, const char *before, const char *text); /* null for NULL */
void rt_json_count(rt_out *out, const char *before, rt_count count);    /* a string above 2^53 */
void rt_json_value(rt_out *out, const char *before, const rt_value *value);
void rt_json_pegs(rt_out *out, const char *before, const rt_pegs *pegs, const rt_puzzle *puzzle);

/* `"disk": 1, "from": "A", "to": "C"`, after a comma. */
void rt_json_move(rt_out *out, rt_move move, const rt_puzzle *puzzle);

/* A Jansson value, compactly. Jansson's own dump spends most of its time looking for cycles. */
void rt_json_tree(rt_out *out, json_t *json);

#endif
