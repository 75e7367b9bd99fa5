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

/* A copy, a move or a conversion that is not in the text. */
bool is_implicit_construction(CXCursor expression)
{
    if (expression.kind != CXCursor_CallExpr ||
        clang_getCursorReferenced(expression).kind != CXCursor_Constructor)
        return false;
    CXCursor source = child_of(expression, 0);
    return clang_isExpression(source.kind) && is_inside(expression, source);
}

CXCursor without_wrapping(CXCursor expression)
{
    if (is_implicit_construction(expression))
        return without_wrapping(child_of(expression, 0));
    if (expression.kind != CXCursor_ParenExpr && expression.kind != CXCursor_UnexposedExpr)
        return expression;
    g_autoptr(GArray) children = children_of(expression);
    return children->len == 1 ? without_wrapping(CHILD(children, 0)) : expression;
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

bool is_global(CXCursor variable)
{
    enum CXCursorKind parent = clang_getCursorSemanticParent(variable).kind;
    return variable.kind == CXCursor_VarDecl &&
           (parent == CXCursor_TranslationUnit || parent == CXCursor_Namespace);
}

bool is_reference(CXType type)
{
    return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

bool is_users(CXCursor cursor)
{
    return !clang_Location_isInSystemHeader(clang_getCursorLocation(cursor));
}

bool is_inside(CXCursor part, CXCursor whole)
{
    return start_of(whole) <= start_of(part) && end_of(part) <= end_of(whole);
}

bool has_own_body(CXCursor cursor)
{
    return cursor.kind == CXCursor_LambdaExpr || cursor.kind == CXCursor_StructDecl ||
           cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_UnionDecl;
}

CXCursor object_of_member(CXCursor member)
{
    CXCursor object = without_wrapping(child_of(member, 0));
    bool is_written = clang_isExpression(object.kind) && object.kind != CXCursor_CXXThisExpr;
    return is_written ? object : clang_getNullCursor();
}

bool is_own_member(CXCursor expression)
{
    return expression.kind == CXCursor_MemberRefExpr &&
           clang_Cursor_isNull(object_of_member(expression));
}

char *operator_of(const rewriter *r, CXCursor expression)
{
    enum CXCursorKind kind = expression.kind;
    if (kind == CXCursor_BinaryOperator || kind == CXCursor_CompoundAssignOperator)
        return text_between(r, end_of(child_of(expression, 0)), start_of(child_of(expression, 1)));
    if (kind == CXCursor_UnaryOperator) {
        CXCursor operand = child_of(expression, 0);
        return start_of(expression) < start_of(operand)
                   ? text_between(r, start_of(expression), start_of(operand))
                   : text_between(r, end_of(operand), end_of(expression));
    }
    g_autofree char *name = kind == CXCursor_CallExpr ? name_of(expression) : NULL;
    bool is_overload = name && g_str_has_prefix(name, "operator") &&
                       g_ascii_ispunct(name[strlen("operator")]) && name[strlen("operator")] != '_';
    return g_strdup(is_overload ? name + strlen("operator") : "");
}

bool assigns(const rewriter *r, CXCursor expression)
{
    static const char *const symbols[] = {
        "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", NULL};
    g_autofree char *symbol = operator_of(r, expression);
    return g_strv_contains(symbols, symbol);
}

/* C++ may declare a variable between the brackets, and libclang then shows it twice. */
guint first_branch(const rewriter *r, const GArray *parts)
{
    size_t head_end = end_of(CHILD(parts, 0));
    for (guint i = 1; i < parts->len; i++) {
        g_autofree char *gap = text_between(r, head_end, start_of(CHILD(parts, i)));
        if (*gap == ')')
            return i;
        head_end = MAX(head_end, end_of(CHILD(parts, i)));
    }
    return 1;
}

/* In C++, an operator's object counts among its arguments, and a default one is not in the text. */
GArray *written_arguments(CXCursor call)
{
    GArray *arguments = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    for (int i = 0; i < clang_Cursor_getNumArguments(call); i++) {
        CXCursor argument = clang_Cursor_getArgument(call, (unsigned)i);
        if (start_of(argument) > end_of(child_of(call, 0)) && end_of(argument) < end_of(call))
            g_array_append_val(arguments, argument);
    }
    return arguments;
}

static void add_variables(GArray *variables, CXCursor cursor)
{
    g_autoptr(GArray) parts = children_of(cursor);
    bool is_binding = cursor.kind == CXCursor_UnexposedDecl && parts->len == 0;
    if (is_binding || is_automatic(cursor))
        g_array_append_val(variables, cursor);
    else if (cursor.kind == CXCursor_DeclStmt || cursor.kind == CXCursor_UnexposedDecl)
        for (guint i = 0; i < parts->len; i++)
            add_variables(variables, CHILD(parts, i));
}

GArray *variables_in(CXCursor declaration)
{
    GArray *variables = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    add_variables(variables, declaration);
    return variables;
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

/* libclang knows no start for a template that is written as `int f(auto x)`. */
static CXSourceLocation start_location(CXCursor cursor)
{
    CXSourceLocation start = clang_getRangeStart(clang_getCursorExtent(cursor));
    bool is_unknown = cursor.kind == CXCursor_FunctionTemplate && offset_of(start) == 0;
    return is_unknown ? clang_getCursorLocation(cursor) : start;
}

size_t start_of(CXCursor cursor)
{
    return offset_of(start_location(cursor));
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
    return line_at(r, start_location(cursor));
}

unsigned last_line_of(const rewriter *r, CXCursor cursor)
{
    return line_at(r, clang_getRangeEnd(clang_getCursorExtent(cursor)));
}
