/* rewrite FILE.c [FUNCTION...] < preprocessed > rewritten
 *
 * Exit status 2 comes with one line that tells the user what to do. */
#include "program/c/rewriter/rewriter.h"

#include <stdio.h>
#include <stdlib.h>

enum { REFUSED = 2 };

/* Taking libclang down would only keep the compiler waiting, so this never tidies up. */
static _Noreturn void leave(int status, const char *message)
{
    if (message)
        fprintf(stderr, "%s\n", message);
    _Exit(fflush(stdout) == 0 ? status : EXIT_FAILURE);
}

static GString *read_input(void)
{
    GString *text = g_string_new(NULL);
    char part[BUFSIZ];
    for (size_t size = 0; (size = fread(part, 1, sizeof part, stdin)) > 0;)
        g_string_append_len(text, part, (gssize)size);
    return text;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        leave(EXIT_FAILURE, "usage: rewrite FILE.c [FUNCTION...] < preprocessed > rewritten");
    rewriter r = {.path = argv[1],
                  .text = read_input(),
                  .functions = g_ptr_array_new(),
                  .by_name = g_hash_table_new(g_str_hash, g_str_equal),
                  .sites = g_array_new(FALSE, FALSE, sizeof(site)),
                  .out = g_string_new(NULL)};
    CXTranslationUnit unit = parse(r.text);
    if (!unit)
        leave(EXIT_FAILURE, "libclang could not start");
    find_functions(&r, clang_getTranslationUnitCursor(unit));
    const char *refusal = first_misreading(&r, unit);
    if (refusal || (refusal = choose_functions(&r, argv + 2)))
        leave(REFUSED, refusal);

    for (guint i = 0; i < r.functions->len; i++)
        g_array_append_val(r.sites, ((site){.callee = r.functions->pdata[i]}));
    for (guint i = 0; i < r.functions->len; i++)
        probe_function(&r, r.functions->pdata[i]);
    restore_sources(&r);
    finish_output(&r);
    leave(fwrite(r.out->str, 1, r.out->len, stdout) == r.out->len ? EXIT_SUCCESS : EXIT_FAILURE,
          NULL);
}
