/* The command: read the words, run the subject, and hand its trace to the verb. */
#include "cli/charset.h"
#include "cli/cli.h"
#include "cli/console.h"
#include "cli/key.h"
#include "cli/output.h"
#include "terminal/terminal.h"

#include <string.h>
#include <unistd.h>

static bool is_verb(const command *c, const char *name)
{
    return strcmp(c->verb->name, name) == 0;
}

static rt_status print(char *text, rt_error *error)
{
    g_autoptr(output) out = output_open(NULL, false, error);
    bool ok = out && out->sink.write(text, strlen(text), out->sink.data);
    g_free(text);
    return ok ? RT_DONE : RT_REFUSED;
}

static rt_status write_verb(const command *c, rt_trace *const traces[2], const rt_sink *sink,
                            rt_error *error)
{
    if (!traces[0])
        return rt_write_verdicts(command_words(c), c->options, sink, error);
    if (traces[1])
        return rt_write_comparison(traces[0], traces[1], c->options, sink, error);
    return rt_write(c->verb->name, traces[0], c->options, sink, error);
}

static rt_status write_files(const command *c, rt_trace *const traces[2],
                             const rt_format_info *format, rt_error *error)
{
    g_autoptr(output) out =
        output_open(rt_options_get(c->options, "output"), format->binary, error);
    g_autoptr(output) key = NULL;
    if (!out ||
        (rt_options_get(c->options, "key") && !(key = write_key(c, traces[0], out, format, error))))
        return RT_REFUSED;
    bool for_excel = strcmp(format->name, "csv") == 0;
    charset_filter filter;
    rt_sink sink = charset_sink(&filter, out, for_excel ? CHARSET_MARKED : CHARSET_AS_IT_IS);
    rt_status status = write_verb(c, traces, &sink, error);
    return status != RT_REFUSED && output_keep(out) && (!key || output_keep(key)) ? status
                                                                                  : RT_REFUSED;
}

static bool needs_fonts(const rt_format_info *format)
{
    static const char *const drawn[] = {"svg", "pdf", "png", "tikz", "gif", "html", NULL};
    return g_strv_contains(drawn, format->name);
}

static bool open_subjects(const command *c, const rt_format_info *format, rt_trace *traces[2],
                          rt_error *error)
{
    if (needs_fonts(format))
        rt_start_loading_fonts();
    rt_options_set_progress(c->options, console_progress, NULL);
    rt_options_set_program_listener(c->options, console_show_program, NULL);
    bool opened = is_verb(c, "compare")
                      ? rt_trace_open_pair(command_words(c), c->options, traces, error)
                      : is_verb(c, "check") ||
                            (traces[0] = rt_trace_open(command_words(c), c->options, error));
    console_end_progress();
    return opened;
}

/* A tree takes --code, since a script may give it to every verb, but most trees show no code. */
static void remark_on_code(const command *c)
{
    const char *label = rt_options_get(c->options, "label");
    bool shown = label && g_ascii_strcasecmp(label, "code") == 0;
    if (is_verb(c, "tree") && rt_options_get(c->options, "code") && !shown)
        console_say("a tree shows the language of --code only with --label code");
}

/* Text holds the diagnosis itself, and on a screen it would stand there twice. */
static bool is_read_on_screen(const command *c, const rt_format_info *format)
{
    return strcmp(format->name, "text") == 0 && !rt_options_get(c->options, "output") &&
           isatty(STDOUT_FILENO);
}

static rt_status run(const command *c, rt_error *error)
{
    const rt_format_info *format = rt_verb_format(c->verb, c->options, error);
    bool on_screen = format && strcmp(format->name, "terminal") == 0;
    rt_trace *traces[2] = {NULL, NULL};
    if (!format || (on_screen && !terminal_is_there(error)) ||
        !output_spares_inputs(rt_options_get(c->options, "output"), command_words(c), error) ||
        !output_spares_inputs(rt_options_get(c->options, "key"), command_words(c), error) ||
        !open_subjects(c, format, traces, error))
        return RT_REFUSED;

    rt_status status = on_screen
                           ? terminal_step(traces[0], c->options, console_allows_colour(), error)
                       : is_verb(c, "report") ? write_report(c, traces[0], error)
                                              : write_files(c, traces, format, error);
    if (status != RT_REFUSED)
        remark_on_code(c);
    for (size_t i = 0; i < 2 && traces[i]; i++) {
        if (status != RT_REFUSED && rt_trace_run(traces[i])->diagnosis &&
            !is_read_on_screen(c, format))
            console_say(rt_trace_run(traces[i])->diagnosis);
        rt_trace_free(traces[i]);
    }
    return status;
}

int main(int argc, char **argv)
{
    rt_error error = {0};
    g_auto(command) c = {0};
    rt_status status = RT_REFUSED;
    if (command_read(&c, argc, argv, &error))
        status = c.help      ? print(help_text(c.verb), &error)
                 : c.version ? print(g_strdup_printf("rectree %s\n", rt_version()), &error)
                             : run(&c, &error);
    if (status == RT_REFUSED)
        console_say(error.message);
    return (int)status;
}
