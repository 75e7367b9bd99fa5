/* Reading the source files of a user's program. */
#include "program/source_files.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SOURCE = 16 * RT_MIB,
    MARK_AND_LETTER = 4, /* the bytes of UTF-16's byte order mark and first letter */
};

/* Returns why it cannot, or NULL. */
static const char *read_file(const char *path, GString *text)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return "it is not a plain file";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return g_strerror(errno);
    char part[BUFSIZ];
    for (size_t size = sizeof part; size == sizeof part && text->len <= LONGEST_SOURCE;) {
        size = fread(part, 1, sizeof part, file);
        g_string_append_len(text, part, (gssize)size);
    }
    const char *trouble = ferror(file) ? g_strerror(errno) : NULL;
    fclose(file);
    if (text->len > LONGEST_SOURCE)
        return "it is over the limit of 16 MiB";
    if (memchr(text->str, '\0', MIN(text->len, MARK_AND_LETTER)))
        return "it is UTF-16 or not text at all, and a program must be saved as UTF-8";
    return trouble;
}

bool rt_read_source(const char *path, GString *text, rt_error *error)
{
    const char *trouble = read_file(path, text);
    return !trouble || rt_fail(error, "cannot read %s: %s; give the path of a source file",
                               rt_text_excerpt(path).text, trouble);
}

/* The file as seen from the main one's folder, such as "../lib/list.c". The caller frees it. */
static char *name_from(const char *main_path, const char *path)
{
    g_autofree char *from = realpath(main_path, NULL), *to = realpath(path, NULL);
    if (!from || !to)
        return g_strdup(path);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        shared = from[i] == '/' ? i + 1 : shared;
    GString *name = g_string_new(to + shared);
    for (const char *at = from + shared; (at = strchr(at, '/')); at++)
        g_string_prepend(name, "../");
    return g_string_free(name, FALSE);
}

static const char *file_of(const rt_run *run, const rt_logged_function *f)
{
    return rt_run_line(run, f->function.first_line).file;
}

static bool has_namesake(const rt_run *run, const GPtrArray *functions, const rt_logged_function *f)
{
    for (guint i = 0; i < functions->len; i++) {
        const rt_logged_function *other = functions->pdata[i];
        if (!other->hidden && file_of(run, other) != file_of(run, f) &&
            strcmp(other->fields[RT_FIELD_NAME], f->fields[RT_FIELD_NAME]) == 0)
            return true;
    }
    return false;
}

/* A trace knows a function by its name alone. */
static void tell_namesakes_apart(const rt_run *run, const GPtrArray *functions)
{
    for (guint i = 0; run->file_count > 0 && i < functions->len; i++) {
        rt_logged_function *f = functions->pdata[i];
        if (f->function.first_line >= run->files[1].first_line && has_namesake(run, functions, f))
            f->function.name = f->full_name =
                g_strdup_printf("%s:%s", file_of(run, f), f->function.name);
    }
}

bool rt_add_source_files(const rt_request *request, rt_entries *entries, rt_recorder *recorder)
{
    const GPtrArray *paths = rt_entries_files(entries);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        if (!rt_read_source(paths->pdata[i], text, request->error))
            return false;
        g_autofree char *name = name_from(request->name, paths->pdata[i]);
        rt_recorder_add_file(recorder, name, text->str);
    }
    tell_namesakes_apart(rt_recorder_run(recorder), rt_entries_functions(entries));
    return true;
}
