/* Has libclang read the text, which another compiler may have preprocessed. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

static CXTranslationUnit parse_text(const GString *text)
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

static bool has_text(CXDiagnostic diagnostic, const char *start)
{
    g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
    return g_str_has_prefix(text, start);
}

/* Changes the first letter wherever the name that is defined at that offset comes earlier. */
static void disguise_earlier_uses(GString *text, size_t definition)
{
    char *name = text->str + definition;
    size_t length = 0;
    while (is_name_part(name[length]))
        length++;
    for (char *at = text->str + 1; at < name; at++)
        if (strncmp(at, name, length) == 0 && !is_name_part(at[-1]) && !is_name_part(at[length]))
            *at = *at == 'Q' ? 'Z' : 'Q';
}

/* gcc lets a program call a void function before it is declared. libclang then drops every later
 * call, so it is shown the text again, with other names in those early calls. */
CXTranslationUnit parse(const GString *text)
{
    CXTranslationUnit unit = parse_text(text);
    g_autoptr(GString) disguised = g_string_new_len(text->str, (gssize)text->len);
    for (unsigned i = 0; unit && i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic error = clang_getDiagnostic(unit, i);
        CXDiagnostic note = clang_getDiagnosticInSet(clang_getChildDiagnostics(error), 0);
        if (has_text(error, "conflicting types") && has_text(note, "previous implicit"))
            disguise_earlier_uses(disguised, offset_of(clang_getDiagnosticLocation(error)));
    }
    return g_string_equal(disguised, text) ? unit : parse_text(disguised);
}

/* The compiler has the last word on errors, and its headers may hold what libclang does not know.
 * But where libclang cannot follow the user's own syntax, the probes would go astray. */
char *first_misreading(const rewriter *r, CXTranslationUnit unit)
{
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit, i);
        CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
        g_autofree char *category = take_string(clang_getDiagnosticCategoryText(diagnostic));
        g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
        if (strcmp(category, "Parse Issue") == 0 && !clang_Location_isInSystemHeader(location))
            return g_strdup_printf(
                "cannot trace %s, since libclang cannot read line %u (%s); write "
                "that part in standard C",
                r->path, line_at(r, location), text);
    }
    return NULL;
}
