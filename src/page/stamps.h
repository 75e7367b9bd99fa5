/* Pieces of SVG, each stored once. A stamp is some markup, or a list of other stamps; so the
 * thousand boxes of a tree, in all their states, take little more room than those that differ. */
#ifndef RT_PAGE_STAMPS_H
#define RT_PAGE_STAMPS_H

#include "scene/scene.h"

#include <jansson.h>

typedef struct rt_stamps rt_stamps;

/* `prefix` goes before every id, and must outlast the stamps. */
rt_stamps *rt_stamps_new(const char *prefix);
void rt_stamps_free(rt_stamps *stamps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_stamps, rt_stamps_free)

/* A new reference to the array of all stamps, which goes on growing. Stamps are numbered as they
 * come, and C evaluates arguments in any order: so add stamps in only one argument of a call. */
json_t *rt_stamps_json(const rt_stamps *stamps);

/* The index of a stamp of the whole scene, as seen from `origin`. */
int rt_stamp_scene(rt_stamps *stamps, const rt_scene *scene, rt_point origin);

/* The same for the group that starts at mark `*next`, which then moves past it. */
int rt_stamp_group(rt_stamps *stamps, const rt_scene *scene, size_t *next, rt_point origin);

#endif
