/* Listings for programs to read, each in a format of its own. */
#ifndef RT_FORMAT_LISTINGS_H
#define RT_FORMAT_LISTINGS_H

#include "base/out.h"
#include "story/selection.h"

void rt_write_moves_plain(rt_out *out, const rt_trace *trace, const rt_options *options,
                          const rt_selection *selection);
void rt_write_moves_json(rt_out *out, const rt_trace *trace, const rt_options *options,
                         const rt_selection *selection);
void rt_write_trace_jsonl(rt_out *out, const rt_trace *trace);

#endif
