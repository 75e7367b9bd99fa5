/* The triangle of positions with a run's path, a heading and a legend. */
#ifndef RT_TOUR_SHEET_H
#define RT_TOUR_SHEET_H

#include "figure/scene.h"
#include "view/tour.h"

/* The whole figure, cropped. The caller frees it. */
rt_scene *rt_tour_sheet(const rt_tour *tour, const rt_options *options, rt_type *type);

#endif
