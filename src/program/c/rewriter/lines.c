/* Lines count through all the user's files: the main one, and then each that defines a function. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

/* One header may be reached by several paths. The caller frees it. */
static char *full_path(const rewriter *r, const char *path)
{
    return g_canonicalize_filename(path, r->folder);
}

static const source_file *file_at(const rewriter *r, const char *path)
{
    g_autofree char *full = full_path(r, path);
    for (guint i = 0; i < r->files->len; i++)
        if (strcmp(SOURCE_FILE(r, i).path, full) == 0)
            return &SOURCE_FILE(r, i);
    return NULL;
}

/* Appends the text with each line ended by \n alone, and returns how many it has. */
static unsigned append_lines(GString *source, const char *text)
{
    unsigned count = 0;
    for (; *text; count++) {
        size_t length = strcspn(text, "\r\n");
        g_string_append_c(g_string_append_len(source, text, (gssize)length), '\n');
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return count;
}

static void add_file(rewriter *r, const char *path)
{
    g_autofree char *text = NULL;
    if (file_at(r, path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &text, NULL, NULL))
        return;
    const source_file *last = r->files->len > 0 ? &SOURCE_FILE(r, r->files->len - 1) : NULL;
    source_file file = {full_path(r, path), last ? last->lines_before + last->lines : 0,
                        append_lines(r->source, text)};
    g_array_append_val(r->files, file);
}

void find_files(rewriter *r)
{
    add_file(r, r->path);
    for (guint i = 0; i < r->functions->len; i++) {
        g_autofree char *path = file_of(((const function *)r->functions->pdata[i])->cursor);
        add_file(r, path);
    }
}

/* A #line may give a number that the file does not have, which must not reach into the next. */
unsigned line_at(const rewriter *r, CXSourceLocation location)
{
    CXString string;
    unsigned line = 0;
    clang_getPresumedLocation(location, &string, &line, NULL);
    g_autofree char *path = take_string(string);
    const source_file *file = file_at(r, path);
    return file && (line <= file->lines || r->files->len == 1) ? file->lines_before + line : 0;
}
