/* Has libclang read C++ that g++ may have preprocessed, with the parts of its library that only g++
 * knows. What libclang cannot take is shown to it in disguise, at the same offsets. */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

#define STANDARD "C++17 or C++20"

/* Stand-ins for built-ins of g++. Flags are split at spaces, so the last macro has tabs. */
#define CPP_FLAGS                                                                                  \
    "-xc++ -std=gnu++17 -fsized-deallocation -D__reference_converts_from_temporary(...)=false "    \
    "-D__reference_constructs_from_temporary(...)=false -DRECTREE_INDEXES="                        \
    "template<class,size_t...I>using\t_Pack=_Index_tuple<I...>;"                                   \
    "using\t__type=__make_integer_seq<_Pack,size_t,_Num>;"

/* Tuples and much else stand on make_integer_sequence, which each compiler has a built-in for. */
static void disguise_integer_packs(GString *text)
{
    g_string_replace(text, "integer_sequence<_Tp, __integer_pack(_Num)...>",
                     "__make_integer_seq<integer_sequence, _Tp,_Num>", 1);
    g_string_replace(text, "using __type = _Index_tuple<__integer_pack(_Num)...>;",
                     "RECTREE_INDEXES                                      ", 1);
}

/* g++ takes `int a[n] = {0}`. */
static void blank_initialiser(GString *text, size_t name)
{
    char *at = text->str + name;
    const char *end = text->str + end_of_brackets(text->str, name + strcspn(at, "{"));
    for (at += strcspn(at, "={"); at < end; at++)
        *at = *at == '\n' ? '\n' : ' ';
}

/* Before version 16, libclang lets no lambda use the a of `auto [a, b]`. Mostly a number will do.
 */
static void disguise_binding(GString *text, size_t name)
{
    for (char *at = text->str + name; is_name_part(*at); at++)
        *at = is_name_part(at[1]) ? '0' : '1';
}

/* Returns whether there is a disguise for that error. */
static bool disguise(GString *text, CXDiagnostic error)
{
    size_t at = offset_of(clang_getDiagnosticLocation(error));
    if (has_text(error, "variable-sized object may not be initialized"))
        blank_initialiser(text, at);
    else if (has_text(error, "reference to local binding"))
        disguise_binding(text, at);
    else
        return false;
    return true;
}

/* From C++20 on, a template needs no such word. A line marker gives a system header the flag 3. */
static bool may_have_own_templates(const GString *text)
{
    bool in_library = false;
    for (const char *line = text->str, *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        if (line[0] == '#' && line[1] == ' ')
            in_library = end[-1] == '3' || (end[-1] == '4' && end[-3] == '3');
        else if (!in_library && g_strstr_len(line, end - line, "template"))
            return true;
    }
    return strstr(text->str, "\n#pragma rectree \"-std=") != NULL;
}

/* Most of the time goes on the library's templates. Probes go into a template as it is written, so
 * no instances are made; and if the program has none of its own, their bodies are not even read. */
static CXTranslationUnit parse_quickly(const GString *text)
{
    return parse_with(may_have_own_templates(text) ? CPP_FLAGS
                                                   : CPP_FLAGS " -fdelayed-template-parsing",
                      CXTranslationUnit_Incomplete, text);
}

CXTranslationUnit parse_cpp(GString *text)
{
    g_autoptr(GString) disguised = g_string_new_len(text->str, (gssize)text->len);
    disguise_integer_packs(disguised);
    CXTranslationUnit unit = parse_quickly(disguised);
    bool again = false;
    for (unsigned i = 0; unit && i < clang_getNumDiagnostics(unit); i++)
        again |= disguise(disguised, clang_getDiagnostic(unit, i));
    return again ? parse_quickly(disguised) : unit;
}

/* Whether the text between two statements has a return, or the name of one of the functions. */
static bool needs_probes(const rewriter *r, size_t start, size_t end)
{
    g_autofree char *text = text_between(r, start, end), *code = without_literals(text);
    g_auto(GStrv) words = g_regex_split_simple("\\W+", code, 0, 0);
    for (char **word = words; *word; word++)
        if (strcmp(*word, "return") == 0 || g_hash_table_contains(r->by_name, *word))
            return true;
    return false;
}

/* libclang leaves out, without a word, a statement that uses a part of the library which it could
 * not read. Returns where that is, if it matters; or else 0. */
static size_t lost_statement(const rewriter *r, CXCursor cursor)
{
    size_t done = start_of(cursor) + 1, lost = 0;
    if (cursor.kind == CXCursor_NullStmt && r->text->str[done - 1] != ';')
        return done;
    g_autoptr(GArray) parts = children_of(cursor);
    bool is_block = cursor.kind == CXCursor_CompoundStmt && r->text->str[done - 1] == '{';
    for (guint i = 0; !lost && i <= parts->len; i++) {
        size_t next = i < parts->len ? start_of(CHILD(parts, i)) : end_of(cursor);
        if (is_block && needs_probes(r, done, next))
            return done + strspn(r->text->str + done, "; \t\n");
        lost = i < parts->len ? lost_statement(r, CHILD(parts, i)) : 0;
        done = i < parts->len ? end_of(CHILD(parts, i)) : done;
    }
    return lost;
}

/* The library always has some errors, and mostly they do no harm. */
char *misreading_of_cpp(const rewriter *r, CXTranslationUnit unit)
{
    if (strstr(r->text->str, "\n#pragma rectree refuses this dialect")) /* see probes.hpp */
        return g_strdup("C++ is traced as C++17 or later; leave out the -std flag");
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic error = clang_getDiagnostic(unit, i);
        g_autofree char *text = take_string(clang_getDiagnosticSpelling(error));
        if (!clang_Location_isInSystemHeader(clang_getDiagnosticLocation(error)))
            return cannot_read(clang_getDiagnosticLocation(error), text, STANDARD);
    }
    g_autofree char *name = take_string(clang_getTranslationUnitSpelling(unit));
    for (guint i = 0; clang_getNumDiagnostics(unit) > 0 && i < r->functions->len; i++) {
        CXCursor definition = ((const function *)r->functions->pdata[i])->cursor;
        size_t lost = is_in_unit(definition, unit) ? lost_statement(r, definition) : 0;
        if (lost)
            return cannot_read(
                clang_getLocationForOffset(unit, clang_getFile(unit, name), (unsigned)lost),
                "the library is too new for it", STANDARD);
    }
    return NULL;
}
