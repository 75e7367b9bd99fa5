/* Scenes as the frames of a GIF that loops. */
#ifndef RT_FORMAT_CAIRO_GIF_H
#define RT_FORMAT_CAIRO_GIF_H

#include "base/out.h"
#include "scene/scene.h"

typedef struct rt_gif rt_gif;

/* Every frame has the size and scale of `model`. NULL if that is too large. Reads --theme and
 * --dpi. Closing frees it, whatever went before. */
rt_gif *rt_gif_open(rt_out *out, const rt_scene *model, const rt_options *options, rt_error *error);

/* The delay is in hundredths of a second. */
void rt_gif_add(rt_gif *gif, const rt_scene *scene, unsigned delay);
bool rt_gif_close(rt_gif *gif, rt_error *error);

#endif
