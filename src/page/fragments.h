/* Pieces of SVG, each stored once. A fragment is some markup, or a list of other fragments; so the
 * thousand boxes of a tree, in all their states, take little more room than those that differ. */
#ifndef RT_PAGE_FRAGMENTS_H
#define RT_PAGE_FRAGMENTS_H

#include "scene/scene.h"

#include <jansson.h>

typedef struct rt_fragments rt_fragments;

/* `prefix` goes before every id, and must outlast the fragments. */
rt_fragments *rt_fragments_new(const char *prefix);
void rt_fragments_free(rt_fragments *fragments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_fragments, rt_fragments_free)

/* A new reference to the array of all fragments, which goes on growing. Fragments are numbered as
 * they come, and C evaluates arguments in any order: so add fragments in only one argument of a
 * call. */
json_t *rt_fragments_json(const rt_fragments *fragments);

/* The index of a fragment of the whole scene, as seen from `origin`. */
int rt_fragment_of_scene(rt_fragments *fragments, const rt_scene *scene, rt_point origin);

/* The same for the group that starts at mark `*next`, which then moves past it. */
int rt_fragment_of_group(rt_fragments *fragments, const rt_scene *scene, size_t *next,
                         rt_point origin);

#endif
