/* The words of each command that builds a C or C++ program. */
#include "program/c/commands.h"

#include <string.h>

/* Other linkers write a file beside their output and rename it, and ours is in no folder. */
static const char *const linking[] = {"-lm", "-pthread",          "-fuse-ld=bfd",
                                      "-o",  RT_FIRST_EXTRA_PATH, NULL};

static void add_words(GPtrArray *command, const char *const *words)
{
    for (; words && *words; words++)
        g_ptr_array_add(command, g_strdup(*words));
}

#define ADD(command, ...) add_words(command, (const char *const[]){__VA_ARGS__, NULL})

static void add_tool(GPtrArray *command, const rt_build *b, const char *name)
{
    g_ptr_array_add(command, g_build_filename(b->tools, name, NULL));
}

char *rt_unlike_option(const char *path)
{
    return g_strconcat(*path == '-' || *path == '@' ? "./" : "", path, NULL);
}

static void add_unit(GPtrArray *command, const rt_build *b, guint index)
{
    g_ptr_array_add(command, rt_memory_file_path(g_array_index(b->units, rt_fd, index)));
}

/* They come after the sources, since a library must follow what needs it. */
static void add_flags(GPtrArray *command, const rt_build *b)
{
    add_words(command, (const char *const *)b->request->options->flags);
}

bool rt_names_dialect(char *const *words)
{
    while (words && *words && !g_str_has_prefix(*words, "-std=") && strcmp(*words, "-ansi") != 0)
        words++;
    return words && *words;
}

static GPtrArray *new_command(const rt_build *b)
{
    GPtrArray *command = g_ptr_array_new_with_free_func(g_free);
    add_words(command, (const char *const *)b->cc);
    add_words(command, b->compiler->flags);
    if (b->compiler->dialect && !rt_names_dialect(b->cc))
        ADD(command, b->compiler->dialect);
    if (b->in_other_dialect)
        ADD(command, b->compiler->other_dialect);
    return command;
}

/* A library that comes as source, as CS50's does, has its header beside it. */
static void add_headers(GPtrArray *command, const rt_build *b)
{
    ADD(command, "-include");
    add_tool(command, b, "dialect.h");
    for (guint i = 0; i < b->units->len; i++) {
        g_autofree char *path = rt_unlike_option(b->request->options->with[i]);
        ADD(command, "-idirafter");
        g_ptr_array_add(command, g_path_get_dirname(path));
    }
    ADD(command, "-idirafter");
    add_tool(command, b, "include");
    if (RT_GIVEN(b->request->options, CALL))
        ADD(command, "-Dmain=rectree_own_main");
}

/* With --call the compiler reads a main of ours on standard input, after the user's file. */
static void add_source(GPtrArray *command, const rt_build *b)
{
    add_headers(command, b);
    for (const char *const *header = b->compiler->supplied; header && *header; header++) {
        ADD(command, "-include");
        add_tool(command, b, *header);
    }
    if (RT_GIVEN(b->request->options, CALL))
        ADD(command, "-include", b->path, "-x", b->compiler->language, "-", "-x", "none");
    else
        ADD(command, "-x", b->compiler->language, b->path, "-x", "none");
    add_flags(command, b);
}

GPtrArray *rt_stage_command(const rt_build *b, int stage)
{
    GPtrArray *command = stage == REWRITE ? g_ptr_array_new_with_free_func(g_free) : new_command(b);
    if (stage == PREPROCESS) {
        ADD(command, "-E", "-include");
        add_tool(command, b, b->compiler->probes);
        add_source(command, b);
    } else if (stage == REWRITE) {
        add_tool(command, b, "rewrite");
        ADD(command, b->compiler->language, b->path);
        for (guint i = 0; i < b->units->len; i++)
            add_unit(command, b, i);
        ADD(command, "--");
        add_words(command, (const char *const *)b->request->options->functions);
    } else {
        ADD(command, "-pipe", "-x", b->compiler->preprocessed_language, "-");
        for (guint i = 0; i < b->units->len; i++)
            add_unit(command, b, i);
        ADD(command, "-x", "none");
        add_tool(command, b, "libruntime.a");
        add_flags(command, b);
        add_words(command, b->compiler->linking);
        add_words(command, linking);
    }
    return command;
}

GPtrArray *rt_unit_command(const rt_build *b, guint index, const char *step)
{
    GPtrArray *command = new_command(b);
    g_autofree char *path = rt_unlike_option(b->request->options->with[index]);
    if (strcmp(step, "-E") == 0) {
        ADD(command, "-include");
        add_tool(command, b, b->compiler->probes);
    }
    add_headers(command, b);
    ADD(command, step, "-x", b->compiler->language, path, "-x", "none", "-o");
    add_unit(command, b, index);
    add_flags(command, b);
    return command;
}

GPtrArray *rt_unchanged_command(const rt_build *b, bool link)
{
    GPtrArray *command = new_command(b);
    for (guint i = 0; link && i < b->units->len; i++)
        add_unit(command, b, i);
    add_source(command, b);
    if (link)
        add_words(command, linking);
    else
        ADD(command, "-fsyntax-only");
    return command;
}
