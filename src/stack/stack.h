/* `tree --stack`: the stack at each step, side by side. history.c lists the steps, names.c and
 * chart.c word their boxes, and figure.c and text.c set them out in the rows of rows.c. */
#ifndef RT_STACK_STACK_H
#define RT_STACK_STACK_H

#include <rectree/verb.h>

#include "base/out.h"
#include "scene/scene.h"

/* A cropped scene that fits --page, or NULL. The caller frees it. `out` is only for notes. */
rt_scene *rt_stack_figure(rt_out *out, rt_fonts *fonts, const rt_trace *trace,
                          const rt_options *options, const rt_selection *selection,
                          rt_error *error);

bool rt_write_stack_text(rt_out *out, const rt_trace *trace, const rt_options *options,
                         const rt_selection *selection, rt_error *error);

#endif
