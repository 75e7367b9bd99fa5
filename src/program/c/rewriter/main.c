/* rewrite FILE.c [FUNCTION...] < preprocessed > rewritten
 *
 * Exit status 2 comes with one line that tells the user what to do. */
#include "program/c/rewriter/rewriter.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { REFUSED = 2 };

/* Taking libclang down would only keep the compiler waiting, so this never tidies up. */
static _Noreturn void leave(int status, const char *message)
{
    if (message)
        fprintf(stderr, "%s\n", message);
    _exit(fflush(stdout) == 0 ? status : EXIT_FAILURE);
}

static GString *read_input(void)
{
    GString *text = g_string_new(NULL);
    char part[BUFSIZ];
    for (size_t size = 0; (size = fread(part, 1, sizeof part, stdin)) > 0;)
        g_string_append_len(text, part, (gssize)size);
    return text;
}

static CXTranslationUnit parse(const GString *text)
{
    static const char *const flags[] = {"-xc",
                                        "-std=gnu17",
                                        "-undef",
                                        "-nostdinc",
                                        "-w",
                                        "-ferror-limit=0",
                                        "-fno-spell-checking",
                                        "-Wno-everything"};
    struct CXUnsavedFile file = {"preprocessed.c", text->str, text->len};
    return clang_parseTranslationUnit(clang_createIndex(0, 0), file.Filename, flags,
                                      G_N_ELEMENTS(flags), &file, 1, CXTranslationUnit_KeepGoing);
}

/* The compiler has the last word on errors, and its headers may hold what libclang does not know.
 * But where libclang cannot follow the user's own syntax, the probes would go astray. */
static char *first_misreading(const rewriter *r, CXTranslationUnit unit)
{
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit, i);
        CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
        g_autofree char *category = take_string(clang_getDiagnosticCategoryText(diagnostic));
        g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
        if (strcmp(category, "Parse Issue") == 0 && !clang_Location_isInSystemHeader(location))
            return g_strdup_printf("cannot trace %s, since libclang cannot read line %u (%s); write "
                                   "that part in standard C",
                                   r->path, line_at(r, location), text);
    }
    return NULL;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        leave(EXIT_FAILURE, "usage: rewrite FILE.c [FUNCTION...] < preprocessed > rewritten");
    rewriter r = {.path = argv[1],
                  .text = read_input(),
                  .functions = g_ptr_array_new(),
                  .recorded = g_ptr_array_new(),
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

    for (guint i = 0; i < r.recorded->len; i++)
        g_array_append_val(r.sites, ((site){.callee = r.recorded->pdata[i]}));
    for (guint i = 0; i < r.functions->len; i++)
        probe_function(&r, r.functions->pdata[i]);
    restore_sources(&r);
    finish_output(&r);
    leave(fwrite(r.out->str, 1, r.out->len, stdout) == r.out->len ? EXIT_SUCCESS : EXIT_FAILURE, NULL);
}
