/* A user's Java program: the system's java runs it under the classes in this folder. */
#include "program/log_constants.h"
#include "program/process/execution.h"
#include "program/tracers.h"

#include <string.h>

#define REMEDY "install a JDK, 17 or later, such as Debian's default-jdk-headless"

static const char *const machine_options[] = {
    /* Most of a small run is the compiler's start, which these make quicker. */
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",               /* or a killed run would leave a file behind */
    "-XX:-OmitStackTraceInFastThrow", /* a diagnosis needs the exception's line */
    "-Dfile.encoding=UTF-8",
    "-Djava.awt.headless=true",
    NULL};

/* The caller frees it. */
static char *find_classes(rt_error *error)
{
    char *jar = RT_TRACE_JAVA ? rt_tool_path("tracer.jar") : NULL;
    if (jar)
        return jar;
    rt_fail(error,
            RT_TRACE_JAVA
                ? "the part of rectree that reads Java is missing; build or install all of it"
                : "this rectree was built without a JDK, so it cannot trace Java; " REMEDY
                  ", and build it with -DRECTREE_TRACE_JAVA=ON");
    return NULL;
}

/* As runtime/Constants.java reads them. */
static rt_fd constants_file(rt_error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const rt_log_constant *constant = rt_embedded_log_constants; constant->name; constant++) {
        if (constant->text)
            g_string_append_printf(text, "%s=%s\n", constant->name, constant->text);
        else
            g_string_append_printf(text, "%s=%zu\n", constant->name, constant->number);
    }
    return rt_memory_file_of(text->str, error);
}

static void add_number(GStrvBuilder *command, const char *before, unsigned number,
                       const char *after)
{
    g_autofree char *word = g_strdup_printf("%s%u%s", before, number, after);
    g_strv_builder_add(command, word);
}

static void add_words(GStrvBuilder *command, const char *const *words)
{
    for (; words && *words; words++)
        g_strv_builder_add(command, *words);
}

static void add_list(GStrvBuilder *command, GStrv words)
{
    add_number(command, "", words ? g_strv_length(words) : 0, "");
    add_words(command, (const char *const *)words);
}

/* rewriter/Request.java reads the words after the class's name. */
static GStrv command_for(const rt_request *request, const char *classes)
{
    const rt_options *options = request->options;
    const char *call = options->text[RT_OPTION_CALL];
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add(command, "java");
    add_words(command, machine_options);
    add_number(command, "-Xss", RT_STACK_MIB, "m");
    add_number(command, "-Xmx", RT_MEMORY_MIB, "m");
    add_words(command, (const char *const[]){"-cp", classes, "rectree.rewriter.Main",
                                             call ? call : "", NULL});
    add_list(command, options->functions);
    add_list(command, options->flags);
    g_strv_builder_add(command, request->name);
    return g_strv_builder_end(command);
}

/* In the plain C locale, Java cannot open a file whose name is not ASCII. */
static GStrv environment_for_java(void)
{
    bool is_plain = strcmp(*g_get_language_names_with_category("LC_CTYPE"), "C") == 0;
    return is_plain ? g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", TRUE)
                    : g_get_environ();
}

static bool run(const rt_request *request, rt_execution *execution)
{
    if (request->options->with)
        return rt_fail(request->error,
                       "a Java program needs no --with: its classes are found in its folder");
    g_autofree char *classes = find_classes(request->error);
    if (!classes)
        return false;
    g_auto(rt_fd) constants = constants_file(request->error);
    g_auto(GStrv) command = command_for(request, classes), environment = environment_for_java();
    rt_launch launch = {.argv = (const char *const *)command,
                        .environment = (const char *const *)environment,
                        .extra[1] = constants,
                        .excuses_time = true,
                        .remedy = REMEDY};
    return constants >= 0 && rt_execute(execution, launch, request);
}

const rt_tracer rt_java_tracer = {
    .language = RT_JAVA,
    .title = "Java",
    .extensions = (const char *const[]){".java", NULL},
    .subject = {"FILE.java", "[-- ARGS]", "Your Java program, unchanged."},
    .run = run,
    .recursion_error = "StackOverflowError",
    .recursion_limit = "; untraced, Java may give up sooner",
};
