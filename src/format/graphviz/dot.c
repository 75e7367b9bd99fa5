/* Writes a graph as DOT, or has Graphviz draw it. */
#include "format/graphviz/dot.h"

#include "format/pictures.h"

/* Graphviz would shrink a PNG that is too large, and write a PDF that does not open everywhere. */
static bool format_holds(const char *format, rt_point size, unsigned dpi, rt_error *error)
{
    if (strcmp(format, "png") == 0)
        return rt_png_fits(size, dpi, error);
    return strcmp(format, "pdf") != 0 || rt_pdf_fits(size, error);
}

bool rt_write_dot(rt_out *out, rt_session *session, const char *format, const rt_options *options,
                  rt_error *error)
{
    if (strcmp(format, "dot") == 0) {
        rt_session_write(session, out);
        return true;
    }
    if (strcmp(format, "png") == 0)
        rt_gv_set(rt_session_graph(session), "dpi", rt_count_text(options->dpi).text);
    return rt_session_lay_out(session, error) &&
           format_holds(format, rt_session_size(session), options->dpi, error) &&
           rt_session_render(session, format, out, error);
}
