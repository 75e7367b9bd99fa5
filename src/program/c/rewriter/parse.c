/* Has libclang read the text, which another compiler may have preprocessed. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

#define DIALECT_PRAGMA "\n#pragma rectree \""

/* As long as `auto`, and means as little as that did before C23. */
#define OLD_AUTO "_Old"

/* From clang 17 on, [[attributes]] need no flag, and later ones refuse it. */
#if CINDEX_VERSION_MINOR < 64
#define ATTRIBUTES_FLAG " -fdouble-square-bracket-attributes"
#else
#define ATTRIBUTES_FLAG ""
#endif

/* Freestanding, it takes any main that gcc does. */
#define C_FLAGS                                                                                    \
    "-xc -std=gnu17 -ffreestanding -D" OLD_AUTO "=__attribute__((unused))" ATTRIBUTES_FLAG

/* The language's, ours, and then those of runtime/dialect.h. */
static GStrv flags_for(const char *language_flags, const GString *text)
{
    g_autoptr(GString) flags = g_string_new(language_flags);
    g_string_append(flags,
                    " -undef -nostdinc -w -ferror-limit=0 -fno-spell-checking -Wno-everything");
    for (const char *at = text->str; (at = strstr(at, DIALECT_PRAGMA));) {
        at += strlen(DIALECT_PRAGMA);
        g_string_append_len(g_string_append_c(flags, ' '), at, (gssize)strcspn(at, "\""));
    }
    return g_strsplit(flags->str, " ", -1);
}

CXTranslationUnit parse_with(const char *language_flags, unsigned options, const GString *text)
{
    g_auto(GStrv) flags = flags_for(language_flags, text);
    struct CXUnsavedFile file = {"preprocessed.c", text->str, text->len};
    return clang_parseTranslationUnit(clang_createIndex(0, 0), file.Filename,
                                      (const char *const *)flags, (int)g_strv_length(flags), &file,
                                      1, CXTranslationUnit_KeepGoing | options);
}

bool has_text(CXDiagnostic diagnostic, const char *start)
{
    g_autofree char *text = take_string(clang_getDiagnosticSpelling(diagnostic));
    return g_str_has_prefix(text, start);
}

/* gcc lets a program call a void function before it is declared, and libclang then drops every
 * later call. This changes the first letter wherever the name at that offset comes earlier. */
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

/* gcc lets a label stand before a declaration or a closing brace. libclang wants a statement. */
static void end_label(GString *text, size_t next)
{
    while (next > 0 && g_ascii_isspace(text->str[next - 1]))
        next--;
    if (next > 0 && g_str_has_prefix(text->str + next - 1, ": "))
        text->str[next] = ';';
}

static void disguise_auto(GString *text, size_t type)
{
    const char *word = g_strrstr_len(text->str, (gssize)type, "auto");
    if (word)
        g_string_overwrite(text, (size_t)(word - text->str), OLD_AUTO);
}

/* `int f(a, b);` says no more than `int f();`. */
static void blank_parameters(GString *text, size_t first)
{
    for (char *at = text->str + first; *at && *at != ')'; at++)
        *at = *at == '\n' ? '\n' : ' ';
}

static void disguise(GString *text, CXDiagnostic error)
{
    size_t at = offset_of(clang_getDiagnosticLocation(error));
    CXDiagnostic note = clang_getDiagnosticInSet(clang_getChildDiagnostics(error), 0);
    if (has_text(error, "conflicting types") && has_text(note, "previous implicit"))
        disguise_earlier_uses(text, at);
    else if (has_text(error, "expected expression") || has_text(error, "expected statement") ||
             has_text(error, "label at end"))
        end_label(text, at);
    else if (has_text(error, "cannot combine with previous '__auto_type'"))
        disguise_auto(text, at);
    else if (has_text(error, "a parameter list without types"))
        blank_parameters(text, at);
}

/* What gcc takes and libclang does not is shown to it again in disguise, at the same offsets. */
CXTranslationUnit parse_c(GString *text)
{
    g_string_replace(text, ":\n", ": \n", 0); /* room for end_label */
    CXTranslationUnit unit = parse_with(C_FLAGS, 0, text);
    g_autoptr(GString) disguised = g_string_new_len(text->str, (gssize)text->len);
    for (unsigned i = 0; unit && i < clang_getNumDiagnostics(unit); i++)
        disguise(disguised, clang_getDiagnostic(unit, i));
    return g_string_equal(disguised, text) ? unit : parse_with(C_FLAGS, 0, disguised);
}

static enum CXChildVisitResult note_place(CXCursor cursor, CXCursor parent, CXClientData places)
{
    (void)parent;
    if (cursor.kind == CXCursor_ReturnStmt || cursor.kind == CXCursor_DeclRefExpr ||
        cursor.kind == CXCursor_MemberRefExpr || cursor.kind == CXCursor_FunctionDecl)
        g_hash_table_add(places, GSIZE_TO_POINTER(offset_of(clang_getCursorLocation(cursor))));
    return CXChildVisit_Recurse;
}

static bool needs_probe(const rewriter *r, CXTranslationUnit unit, const CXToken *token)
{
    g_autofree char *word = take_string(clang_getTokenSpelling(unit, token[0]));
    g_autofree char *next = take_string(clang_getTokenSpelling(unit, token[1]));
    return strcmp(word, "return") == 0 || (*next == '(' && g_hash_table_contains(r->by_name, word));
}

/* After an error libclang may leave a part of a body out of the tree, and it would get no probes.
 */
static bool has_lost_parts(const rewriter *r, CXTranslationUnit unit, CXCursor body)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    clang_visitChildren(body, note_place, places);
    CXToken *tokens = NULL;
    unsigned count = 0;
    clang_tokenize(unit, clang_getCursorExtent(body), &tokens, &count);
    bool lost = false;
    for (unsigned i = 0; !lost && i + 1 < count; i++) {
        size_t start = offset_of(clang_getTokenLocation(unit, tokens[i]));
        lost = needs_probe(r, unit, &tokens[i]) &&
               !g_hash_table_contains(places, GSIZE_TO_POINTER(start));
    }
    clang_disposeTokens(unit, tokens, count);
    return lost;
}

/* An error in a declaration may spoil any function, and one in a header's macro that which uses it.
 */
static bool misleads(const rewriter *r, CXTranslationUnit unit, CXDiagnostic error)
{
    CXSourceLocation location = clang_getDiagnosticLocation(error);
    g_autofree char *category = take_string(clang_getDiagnosticCategoryText(error));
    bool in_users_code = !clang_Location_isInSystemHeader(location);
    if (in_users_code &&
        (strcmp(category, "Parse Issue") == 0 || has_text(error, "unknown type name")))
        return true;
    size_t at = offset_of(location);
    for (guint i = 0; i < r->functions->len; i++) {
        CXCursor definition = ((const function *)r->functions->pdata[i])->cursor;
        if (is_in_unit(definition, unit) &&
            (in_users_code || (start_of(definition) <= at && at < end_of(definition))) &&
            has_lost_parts(r, unit, child_of(definition, -1)))
            return true;
    }
    return false;
}

char *cannot_read(CXSourceLocation location, const char *why, const char *standard)
{
    CXString string;
    unsigned line = 0;
    clang_getPresumedLocation(location, &string, &line, NULL);
    g_autofree char *file = take_string(string);
    return g_strdup_printf("cannot trace %s, since libclang cannot read line %u (%s); "
                           "write that part in standard %s",
                           file, line, why, standard);
}

/* The compiler has the last word on errors, and its headers may hold what libclang does not know.
 * But where libclang cannot follow the user's own code, the probes would go astray. */
char *misreading_of_c(const rewriter *r, CXTranslationUnit unit)
{
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic error = clang_getDiagnostic(unit, i);
        g_autofree char *text = take_string(clang_getDiagnosticSpelling(error));
        if (misleads(r, unit, error))
            return cannot_read(clang_getDiagnosticLocation(error), text, "C17");
    }
    return NULL;
}
