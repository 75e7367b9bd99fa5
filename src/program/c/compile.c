/* Compiles a user's C or C++ file with probes in it. Three processes run at once, as a pipeline:
 *
 *     cc -E homework.c | rewrite | cc - runtime.a
 *
 * Rewriting after the preprocessor means that no macro can hide a call or a return. Each file of
 * --with is preprocessed first, into a file in memory, which the same rewriter changes in place. */
#include "program/c/commands.h"

#include "base/text.h"
#include "program/process/child.h"
#include "program/process/execution.h"

#include <string.h>

enum { REWRITER_REFUSED = 2 }; /* its exit status */

/* Of a compiler's message, so that it fits in an rt_error with our own words. */
enum { MESSAGE_BYTES = 3000, MESSAGE_COLUMNS = 300 };

#define CS50_ADVICE                                                                                \
    "\nCS50's library is not installed. Give its source, with cs50.h beside it, as --with "        \
    "cs50.c; or install it, and add --flags -lcs50."

static void clear_build(rt_build *b)
{
    g_free(b->path);
    g_free(b->tools);
    g_strfreev(b->cc);
    rt_fd_close(b->result);
    for (guint i = 0; i < b->units->len; i++)
        rt_fd_close(g_array_index(b->units, rt_fd, i));
    g_array_unref(b->units);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_build, clear_build)

static char *find_tools(const char *title, rt_error *error)
{
    g_autofree char *rewriter = RT_TRACE_C ? rt_tool_path("rewrite") : NULL;
    if (rewriter)
        return g_path_get_dirname(rewriter);
    if (RT_TRACE_C)
        rt_fail(error, "the part of rectree that reads %s is missing; build or install all of it",
                title);
    else
        rt_fail(error,
                "this rectree was built without libclang, so it cannot trace %s; "
                "install libclang-dev and build it with -DRECTREE_TRACE_C=ON",
                title);
    return NULL;
}

static GStrv compiler_words(const rt_compiler *compiler, rt_error *error)
{
    const char *cc = g_getenv(compiler->variable);
    GStrv words = NULL;
    if (!g_shell_parse_argv(cc && *cc ? cc : compiler->command, NULL, &words, NULL))
        rt_fail(error, "%s is not a command; %s", compiler->variable, compiler->remedy);
    return words;
}

static rt_fd caller_of(const rt_build *b)
{
    const char *call =
        b->compiler->call ? b->compiler->call : b->request->options->text[RT_OPTION_CALL];
    g_autofree char *text = g_strdup_printf(
        "#undef main\n#line 1 \"--call\"\nint main(void) {\n#line 1\n%s;\n}\n", call ? call : "");
    return rt_memory_file_of(text, b->request->error);
}

static bool start(const rt_build *b, rt_child *child, GPtrArray *command, rt_launch launch)
{
    g_ptr_array_add(command, NULL);
    launch.argv = (const char *const *)command->pdata;
    launch.extra[0] = b->result;
    launch.ends_gracefully = true;
    launch.remedy = b->compiler->remedy;
    return launch.in >= 0 && launch.err >= 0 && rt_child_start(child, &launch, b->request->error);
}

/* Fills in each stage's status. The rewriter's messages go apart from the compiler's. */
static void run_pipeline(const rt_build *b, rt_fd rewriter_messages, rt_fd compiler_messages,
                         int *status)
{
    rt_child children[STAGES] = {{0}};
    rt_fd in = caller_of(b);
    for (int stage = 0; stage < STAGES; stage++) {
        g_autoptr(GPtrArray) command = rt_stage_command(b, stage);
        g_auto(rt_fd) out = -1, taken = in;
        in = -1;
        if (stage != COMPILE && !rt_pipe(&in, &out, b->request->error))
            break;
        rt_launch launch = {.in = taken,
                            .out = stage == COMPILE ? compiler_messages : out,
                            .err = stage == REWRITE ? rewriter_messages : compiler_messages};
        if (!start(b, &children[stage], command, launch))
            break;
    }
    rt_fd_close(in);
    for (int stage = 0; stage < STAGES; stage++)
        status[stage] = rt_child_finish(&children[stage]);
}

static char *message_in(rt_fd file)
{
    g_autofree char *text = rt_memory_file_text(file);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *message = g_string_new(NULL);
    for (char **line = lines; *line && message->len < MESSAGE_BYTES; line++) {
        g_autofree char *clean = rt_text_clean(g_strchomp(*line));
        rt_text_append_clipped(g_string_append_c(message, '\n'), clean, MESSAGE_COLUMNS);
    }
    return g_string_free(message, FALSE);
}

/* Runs the compiler alone; returns its errors, or NULL. */
static char *errors_of(const rt_build *b, GPtrArray *command)
{
    g_auto(rt_fd) in = caller_of(b), messages = rt_memory_file(0, b->request->error);
    rt_child child = {0};
    if (!start(b, &child, command, (rt_launch){.in = in, .out = messages, .err = messages}))
        return g_strdup("");
    return rt_child_finish(&child) == 0 ? NULL : message_in(messages);
}

/* Takes each file of --with as far as the `step`, "-E" or "-c". Returns the errors, or NULL. */
static char *make_units(const rt_build *b, const char *step)
{
    char *errors = NULL;
    for (guint i = 0; !errors && i < b->units->len; i++) {
        g_autoptr(GPtrArray) command = rt_unit_command(b, i, step);
        errors = errors_of(b, command);
    }
    return errors;
}

/* Compiles the files as they are, so that any error is about the user's own text; returns the
 * errors, or NULL. Linking adds nothing where the rewriter has seen that there is no main. */
static char *errors_unchanged(const rt_build *b, bool link)
{
    char *errors = make_units(b, "-c");
    if (errors)
        return errors;
    g_autoptr(GPtrArray) command = rt_unchanged_command(b, link);
    return errors_of(b, command);
}

/* If the fault is the user's, this fails with no more than the compiler's message in `errors`. */
static bool compile_with_probes(const rt_build *b, char **errors)
{
    rt_error *error = b->request->error;
    g_auto(rt_fd) rewriter_messages = rt_memory_file(0, error),
                  compiler_messages = rt_memory_file(0, error);
    int status[STAGES];
    if ((*errors = make_units(b, "-E")))
        return false;
    run_pipeline(b, rewriter_messages, compiler_messages, status);
    if (status[PREPROCESS] == 0 && status[REWRITE] == 0 && status[COMPILE] == 0)
        return true;
    bool refused = status[REWRITE] == REWRITER_REFUSED;
    *errors = errors_unchanged(b, !refused);
    if (*errors)
        return false;
    g_autofree char *message =
        message_in(status[REWRITE] != 0 ? rewriter_messages : compiler_messages);
    if (refused)
        return rt_fail(error, "%s", g_strchug(message));
    return rt_fail(error,
                   "%s compiles, but not with rectree's probes in it; the recorder of "
                   "<rectree/recorder.h> can trace it. The cause:%s",
                   rt_text_excerpt(b->request->name).text, message);
}

/* What to add to the command, where the compiler's errors tell. */
static char *advice_on(const rt_build *b, const char *errors)
{
    static const struct {
        const char *sign, *advice;
    } table[] = {
        {"cs50.h: No such file", CS50_ADVICE},
        {"'cs50.h' file not found", CS50_ADVICE},
        {"cannot find -lcs50", CS50_ADVICE},
        {"--call:1:1: error", "\nA method is called on an object, as in --call 'Solution().f(4)'."},
        {"undefined reference to",
         "\nIf another file defines it, add --with FILE.c; if a library does, name that with "
         "--flags, as in --flags -lcs50."},
    };
    GString *advice = g_string_new(NULL);
    for (size_t i = 0; advice->len == 0 && i < G_N_ELEMENTS(table); i++)
        if (strstr(errors, table[i].sign))
            g_string_assign(advice, table[i].advice);
    g_string_replace(advice, "FILE.c", b->compiler->tracer->subject.name, 1);
    return g_string_free(advice, FALSE);
}

/* In the usual dialect, and failing that in the other: C23 refuses some old styles, and C++17 some
 * new ones. */
static bool compile(rt_build *b)
{
    g_autofree char *errors = NULL, *other_errors = NULL;
    bool compiled = compile_with_probes(b, &errors);
    if (!errors)
        return compiled;
    if (!rt_names_dialect(b->cc) && !rt_names_dialect(b->request->options->flags)) {
        b->in_other_dialect = true;
        compiled = compile_with_probes(b, &other_errors);
        if (!other_errors)
            return compiled;
    }
    g_autofree char *advice = advice_on(b, errors);
    return rt_fail(b->request->error, "%s does not compile%s:%s%s",
                   rt_text_excerpt(b->request->name).text,
                   RT_GIVEN(b->request->options, CALL) ? " with that --call" : "", errors, advice);
}

static bool open_units(const rt_build *b)
{
    for (char **path = b->request->options->with; path && *path; path++) {
        if (!g_file_test(*path, G_FILE_TEST_IS_REGULAR))
            return rt_fail(b->request->error, "there is no file %s; give --with a %s source file",
                           rt_text_excerpt(*path).text, b->compiler->tracer->title);
        rt_fd unit = rt_memory_file(0, b->request->error);
        if (unit < 0)
            return false;
        g_array_append_val(b->units, unit);
    }
    return true;
}

/* It would be preprocessed along with each of the others. */
static bool has_no_source_in_flags(const rt_request *request)
{
    for (char **flag = request->options->flags; flag && *flag; flag++)
        if (**flag != '-' && rt_tracer_for(*flag))
            return rt_fail(request->error, "%s is a source file; give it with --with, not --flags",
                           rt_text_excerpt(*flag).text);
    return true;
}

/* The result is a file in memory, or -1. */
static rt_fd build_program(const rt_compiler *compiler, const rt_request *request)
{
    rt_error *error = request->error;
    g_auto(rt_build) b = {compiler,
                          request,
                          rt_unlike_option(request->name),
                          find_tools(compiler->tracer->title, error),
                          compiler_words(compiler, error),
                          rt_memory_file(0, error),
                          g_array_new(FALSE, FALSE, sizeof(rt_fd)),
                          false};
    if (!b.tools || !b.cc || b.result < 0 || !has_no_source_in_flags(request) || !open_units(&b) ||
        !compile(&b))
        return -1;
    return rt_memory_file_to_run(b.result, error);
}

bool rt_compile_and_run(const rt_compiler *compiler, const rt_request *request,
                        rt_execution *execution)
{
    g_auto(rt_fd) program = build_program(compiler, request);
    g_autofree char *remedy =
        g_strdup_printf("%s must name a compiler for this machine", compiler->variable);
    rt_launch launch = {.file = RT_SECOND_EXTRA_PATH,
                        .argv = (const char *const[]){request->name, NULL},
                        .extra[1] = program,
                        .remedy = remedy};
    return program >= 0 && rt_execute(execution, launch, request);
}
