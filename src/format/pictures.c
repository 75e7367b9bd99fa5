/* The one list of picture formats, and what they share. */
#include "format/pictures.h"

#include <math.h>

rt_picture_writer rt_picture_writer_for(const char *format)
{
    static const struct {
        const char *format;
        rt_picture_writer write;
    } writers[] = {{"svg", rt_write_svg},
                   {"pdf", rt_write_pdf},
                   {"png", rt_write_png},
                   {"tex", rt_write_tikz}};
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++)
        if (strcmp(format, writers[i].format) == 0)
            return writers[i].write;
    return NULL;
}

rt_point rt_picture_size(const rt_scene *scene)
{
    const double slack = 1e-6; /* so that an exact fit is not rounded up past the page */
    return (rt_point){ceil(scene->width * scene->scale - slack),
                      ceil(scene->height * scene->scale - slack)};
}

bool rt_picture_fits(rt_point size, double most, const char *format, rt_error *error)
{
    return MAX(size.x, size.y) <= most ||
           rt_fail(
               error,
               "this figure is %ld x %ld pt, and %s holds up to %ld pt a side; "
               "fit it to a page with --page a4, take a part with --depth or --frame, or write SVG",
               lround(size.x), lround(size.y), format, lround(most));
}
