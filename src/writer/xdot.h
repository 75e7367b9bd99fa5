/* A scene's marks as xdot, the language in which Graphviz describes a drawing. */
#ifndef RT_XDOT_H
#define RT_XDOT_H

#include "figure/scene.h"

/* The marks from `first` up to `end`, in points. The caller frees the string. */
GString *rt_xdot(const rt_scene *scene, size_t first, size_t end, rt_theme theme);

#endif
