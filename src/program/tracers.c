/* The one table of the languages that can be traced. */
#include "program/tracers.h"

#include <string.h>

extern const rt_tracer rt_c_tracer, rt_python_tracer, rt_java_tracer, rt_cpp_tracer;

const rt_tracer *const rt_tracers[] = {&rt_c_tracer, &rt_python_tracer, &rt_java_tracer,
                                       &rt_cpp_tracer};
const size_t rt_tracer_count = G_N_ELEMENTS(rt_tracers);

const rt_tracer *rt_tracer_for(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < rt_tracer_count; i++)
        for (const char *const *known = rt_tracers[i]->extensions; *known; known++)
            if (g_ascii_strcasecmp(extension, *known) == 0)
                return rt_tracers[i];
    return NULL;
}

char *rt_tracer_titles(void)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < rt_tracer_count; i++) {
        if (i > 0)
            g_string_append(text, i + 1 < rt_tracer_count ? ", " : " and ");
        g_string_append(text, rt_tracers[i]->title);
    }
    return g_string_free(text, FALSE);
}
