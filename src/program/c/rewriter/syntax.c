/* Small questions about the syntax tree. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

static enum CXChildVisitResult add_child(CXCursor child, CXCursor parent, CXClientData children)
{
    (void)parent;
    g_array_append_val(children, child);
    return CXChildVisit_Continue;
}

GArray *children_of(CXCursor cursor)
{
    GArray *children = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    clang_visitChildren(cursor, add_child, children);
    return children;
}

CXCursor child_of(CXCursor cursor, int index)
{
    g_autoptr(GArray) children = children_of(cursor);
    guint at = (guint)(index < 0 ? (int)children->len + index : index);
    return at < children->len ? CHILD(children, at) : clang_getNullCursor();
}

CXCursor without_wrapping(CXCursor expression)
{
    while (expression.kind == CXCursor_ParenExpr || expression.kind == CXCursor_UnexposedExpr) {
        g_autoptr(GArray) children = children_of(expression);
        if (children->len != 1)
            break;
        expression = CHILD(children, 0);
    }
    return expression;
}

CXType type_of(CXCursor cursor)
{
    return clang_getCanonicalType(clang_getCursorType(cursor));
}

bool is_array(CXType type)
{
    return type.kind == CXType_ConstantArray || type.kind == CXType_VariableArray ||
           type.kind == CXType_IncompleteArray;
}

bool is_character(CXType type)
{
    return type.kind == CXType_Char_S || type.kind == CXType_Char_U;
}

bool is_number(CXType type)
{
    return type.kind >= CXType_Bool && type.kind <= CXType_LongDouble;
}

bool is_number_or_enum(CXCursor cursor)
{
    return is_number(type_of(cursor)) || type_of(cursor).kind == CXType_Enum;
}

bool contains(CXCursor cursor, enum CXCursorKind kind)
{
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (contains(CHILD(parts, i), kind))
            return true;
    return cursor.kind == kind;
}

bool is_name_part(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

bool is_automatic(CXCursor declaration)
{
    return declaration.kind == CXCursor_VarDecl &&
           clang_Cursor_hasVarDeclGlobalStorage(declaration) == 0;
}

/* libclang does not tell operators apart, but the text before a part does. */
bool follows(const rewriter *r, size_t from, CXCursor part, const char *symbol)
{
    g_autofree char *text = text_between(r, from, start_of(part));
    return strcmp(text, symbol) == 0;
}

size_t offset_of(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getFileLocation(location, NULL, NULL, NULL, &offset);
    return offset;
}

size_t start_of(CXCursor cursor)
{
    return offset_of(clang_getRangeStart(clang_getCursorExtent(cursor)));
}

size_t end_of(CXCursor cursor)
{
    return offset_of(clang_getRangeEnd(clang_getCursorExtent(cursor)));
}

char *take_string(CXString string)
{
    char *copy = g_strdup(clang_getCString(string));
    clang_disposeString(string);
    return copy ? copy : g_strdup("");
}

char *name_of(CXCursor cursor)
{
    return take_string(clang_getCursorSpelling(cursor));
}

char *file_of(CXCursor cursor)
{
    CXString file;
    clang_getPresumedLocation(clang_getCursorLocation(cursor), &file, NULL, NULL);
    return take_string(file);
}

char *text_between(const rewriter *r, size_t start, size_t end)
{
    g_autofree char *text = g_strndup(r->text->str + start, end > start ? end - start : 0);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *joined = g_string_new(NULL);
    for (char **line = lines; *line; line++)
        if (**line != '#' && *g_strstrip(*line)) /* the preprocessor's line markers start with # */
            g_string_append(g_string_append(joined, joined->len > 0 ? " " : ""), *line);
    return g_string_free(joined, FALSE);
}

char *text_of(const rewriter *r, CXCursor cursor)
{
    return text_between(r, start_of(cursor), end_of(cursor));
}

unsigned first_line_of(const rewriter *r, CXCursor cursor)
{
    return line_at(r, clang_getRangeStart(clang_getCursorExtent(cursor)));
}

unsigned last_line_of(const rewriter *r, CXCursor cursor)
{
    return line_at(r, clang_getRangeEnd(clang_getCursorExtent(cursor)));
}
