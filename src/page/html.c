/* Fills in browser/shell.html. There, {{name}} stands for a file of that folder, or for one of
 * the blanks below. */
#include "page/html.h"

#include "base/embedded.h"
#include "scene/theme.h"

#include <zlib.h>

// clang-format off
#define BROWSER_FILES(X) \
    X(shell_html) X(stepper_html) X(comparison_html) X(panels_html) X(controls_html) \
    X(page_css) X(panels_css) X(pictures_css) X(variables_css) X(stepper_css) X(comparison_css) \
    X(dom_js) X(camera_js) X(overview_js) X(tree_js) X(board_js) X(actions_js) X(stack_js) X(code_js) \
    X(variables_js) X(origins_js) X(panels_js) X(switch_js) X(controls_js) X(marking_js) X(quiz_js) X(game_js) \
    X(stepper_js) X(comparison_js)
// clang-format on

#define DECLARE(name) extern const rt_embedded rt_embedded_##name;
#define LIST(name) {#name, &rt_embedded_##name},

BROWSER_FILES(DECLARE)

static const struct {
    const char *name;
    const rt_embedded *content;
} files[] = {BROWSER_FILES(LIST)};

typedef struct {
    rt_out *out;
    const rt_options *options;
    rt_page_kind kind;
    const char *title;
    json_t *data;
} page;

static void fill(const page *p, const char *text);

static void put_title(const page *p)
{
    g_autofree char *escaped = g_markup_escape_text(p->title, -1);
    rt_put(p->out, escaped);
}

static void put_theme(rt_out *out, rt_theme theme)
{
    rt_putf(out, ":root{color-scheme:%s", theme == RT_THEME_DARK ? "dark" : "light");
    for (rt_ink ink = RT_INK_PAPER; ink < RT_INK_TOTAL; ink++)
        rt_putf(out, ";--%s:#%06x", rt_name_of_ink(ink).text, rt_ink_colour(ink, theme));
    rt_put(out, "}\n");
}

/* Without --theme the reader's system chooses. */
static void put_inks(const page *p)
{
    put_theme(p->out, p->options->theme);
    if (RT_GIVEN(p->options, THEME))
        return;
    rt_put(p->out, "@media screen and (prefers-color-scheme:dark){");
    put_theme(p->out, RT_THEME_DARK);
    rt_put(p->out, "}");
}

static void put_body(const page *p)
{
    fill(p, p->kind == RT_STEPPER_PAGE ? rt_embedded_stepper_html.text
                                       : rt_embedded_comparison_html.text);
}

/* Deflated, and in base 64, the data takes a sixth of the room and holds no markup. */
static void put_data(const page *p)
{
    enum { DIGITS = 9, EFFORT = 4 }; /* of zlib's 9; more takes much longer and saves little */
    g_autofree char *json = json_dumps(p->data, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    size_t length = strlen(json);
    uLongf size = compressBound(length);
    g_autofree Bytef *deflated = g_malloc(size);
    if (compress2(deflated, &size, (const Bytef *)json, length, EFFORT) != Z_OK)
        g_error("out of memory"); /* as in g_malloc; nothing else can go wrong */
    g_autofree char *encoded = g_base64_encode(deflated, size);
    rt_put(p->out, encoded);
}

static const struct {
    const char *name;
    void (*put)(const page *p);
} blanks[] = {{"title", put_title}, {"inks", put_inks}, {"body", put_body}, {"data", put_data}};

/* A script or a style sheet without its indentation, and without the comments that have lines to
 * themselves. These are a quarter of it. */
static void put_code(rt_out *out, const char *code)
{
    g_auto(GStrv) lines = g_strsplit(code, "\n", 0);
    bool in_comment = false;
    for (char **line = lines; *line; line++) {
        const char *text = g_strchug(*line);
        if (in_comment || g_str_has_prefix(text, "/*"))
            in_comment = !g_str_has_suffix(text, "*/");
        else if (*text && !g_str_has_prefix(text, "//"))
            rt_putf(out, "%s\n", text);
    }
}

static void put_named(const page *p, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
        if (strcmp(name, blanks[i].name) == 0)
            blanks[i].put(p);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (strcmp(name, files[i].name) != 0)
            continue;
        if (g_str_has_suffix(name, "_html"))
            fill(p, files[i].content->text);
        else
            put_code(p->out, files[i].content->text);
    }
}

static void fill(const page *p, const char *text)
{
    for (const char *open; (open = strstr(text, "{{"));) {
        const char *close = strstr(open, "}}");
        g_autofree char *name = g_strndup(open + 2, (size_t)(close - open) - 2);
        rt_put_bytes(p->out, text, (size_t)(open - text));
        put_named(p, g_strdelimit(name, ".", '_'));
        text = close + 2;
    }
    rt_put(p->out, text);
}

void rt_write_html(const rt_job *job, rt_page_kind kind, const char *title, json_t *data)
{
    const rt_options *options = job->options;
    const char *given = options->text[RT_OPTION_TITLE];
    json_object_set_new(data, "speed", json_real(options->speed));
    fill(&(page){job->out, options, kind, given && *given ? given : title, data},
         rt_embedded_shell_html.text);
    json_decref(data);
}
