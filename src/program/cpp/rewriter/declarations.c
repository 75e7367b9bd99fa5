/* Finds a C++ program's functions: in namespaces, classes and other functions, as templates, and as
 * lambdas that a variable gives a name. */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

bool is_class(CXCursor cursor)
{
    return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl ||
           cursor.kind == CXCursor_ClassTemplate ||
           cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

static enum CXCursorKind kind_of(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionTemplate ? clang_getTemplateCursorKind(cursor)
                                                    : cursor.kind;
}

bool is_method(const function *f)
{
    return kind_of(f->cursor) == CXCursor_CXXMethod && !clang_CXXMethod_isStatic(f->cursor);
}

bool is_function_declaration(CXCursor cursor)
{
    enum CXCursorKind kind = kind_of(cursor);
    return kind == CXCursor_FunctionDecl || kind == CXCursor_CXXMethod ||
           kind == CXCursor_Constructor || kind == CXCursor_Destructor ||
           kind == CXCursor_ConversionFunction;
}

char *qualified_name(CXCursor cursor)
{
    g_autofree char *name = name_of(cursor);
    GString *text = g_string_new(name);
    for (CXCursor at = clang_getCursorSemanticParent(cursor); clang_isDeclaration(at.kind);
         at = clang_getCursorSemanticParent(at)) {
        g_autofree char *scope = name_of(at);
        if (*scope && (is_class(at) || at.kind == CXCursor_Namespace))
            g_string_prepend(g_string_prepend(text, "::"), scope);
    }
    return g_string_free(text, FALSE);
}

/* Inside `template <class T, class = int> class Grid`, libclang spells its type as
 * "Grid<T, type-parameter-0-1>", where "Grid" will do. */
char *type_as_code(CXType type)
{
    g_autofree char *spelling = take_string(clang_getTypeSpelling(type));
    g_autoptr(GRegex) noise =
        g_regex_new("\\(anonymous namespace\\)::|<[^<>]*(type-parameter-[^<>]*|, )>", 0, 0, NULL);
    bool has_name =
        !g_regex_match_simple("\\((lambda|unnamed|anonymous)(?! namespace)", spelling, 0, 0);
    return has_name ? g_regex_replace_literal(noise, spelling, -1, 0, "", 0, NULL) : NULL;
}

function *lambda_at(const rewriter *r, CXCursor cursor)
{
    for (guint i = 0; cursor.kind == CXCursor_LambdaExpr && i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        if (f->cursor.kind == CXCursor_LambdaExpr && start_of(f->cursor) == start_of(cursor))
            return f;
    }
    return NULL;
}

/* What comes before the body and after the parameters, or for a function before its name. */
static char *specifiers_of(const rewriter *r, const function *f)
{
    if (f->cursor.kind != CXCursor_LambdaExpr) {
        size_t name = offset_of(clang_getCursorLocation(f->cursor)), first = name;
        while (first > 0 && !strchr(";{}", r->text->str[first - 1]))
            first--;
        return text_between(r, first, name);
    }
    size_t start = f->parameters->len > 0 ? end_of(PARAMETER(f, f->parameters->len - 1))
                                          : end_of_brackets(r->text->str, start_of(f->cursor));
    return text_between(r, start, start_of(child_of(f->cursor, -1)));
}

static bool has_word(const char *text, const char *pattern)
{
    g_autofree char *word = g_strconcat("\\b(", pattern, ")\\b", NULL);
    return g_regex_match_simple(word, text, 0, 0);
}

static bool has_parameter_pack(const rewriter *r, const function *f)
{
    g_autofree char *last =
        f->parameters->len > 0 ? text_of(r, PARAMETER(f, f->parameters->len - 1)) : NULL;
    return last && strstr(last, "...");
}

static void find_obstacle(const rewriter *r, function *f)
{
    g_autofree char *specifiers = specifiers_of(r, f);
    enum CXCursorKind kind = kind_of(f->cursor);
    if (has_word(specifiers, "constexpr|consteval"))
        f->obstacle = "is constexpr; take that word out";
    else if (child_of(f->cursor, -1).kind != CXCursor_CompoundStmt)
        f->obstacle = "is a coroutine, or has a try block for its body; make it a plain function";
    f->unprobed = f->obstacle != NULL;
    if (kind == CXCursor_Constructor)
        f->obstacle = "is a constructor; move its work to a method";
    else if (kind == CXCursor_Destructor)
        f->obstacle = "is a destructor; move its work to a method";
    else if (has_parameter_pack(r, f))
        f->obstacle = "has a parameter pack; give it a container instead";
}

/* The first value that it returns has been converted to its result's type. */
static CXCursor first_result(CXCursor cursor)
{
    g_autoptr(GArray) parts = children_of(cursor);
    CXCursor found =
        cursor.kind == CXCursor_ReturnStmt ? child_of(cursor, 0) : clang_getNullCursor();
    for (guint i = 0; clang_Cursor_isNull(found) && i < parts->len; i++)
        if (clang_isStatement(CHILD(parts, i).kind) && CHILD(parts, i).kind != CXCursor_DeclStmt)
            found = first_result(CHILD(parts, i));
    return found;
}

/* libclang leaves the namespace off the concept in `std::integral auto`, which is not needed. */
static char *without_concept(const char *type)
{
    g_autoptr(GRegex) concept = g_regex_new("(?!const )\\b[\\w:]+(<.*>)? (?=auto\\b)", 0, 0, NULL);
    return g_regex_replace_literal(concept, type, -1, 0, "", 0, NULL);
}

static void find_result(const rewriter *r, function *f)
{
    CXCursor value = first_result(child_of(f->cursor, -1));
    f->returns_value = !clang_Cursor_isNull(value);
    if (f->cursor.kind == CXCursor_LambdaExpr) {
        g_autofree char *specifiers = specifiers_of(r, f);
        const char *arrow = strstr(specifiers, "->");
        f->result = f->returns_value ? type_of(value) : (CXType){.kind = CXType_Void};
        f->result_text = g_strdup(arrow ? arrow + strlen("->") : "auto");
    } else {
        g_autofree char *type = type_as_code(clang_getCursorResultType(f->cursor));
        f->result_text = without_concept(type ? type : "auto");
    }
    f->deduces_result = has_word(f->result_text, "auto");
}

static void add_cpp_function(rewriter *r, CXCursor cursor, CXCursor named)
{
    for (guint i = 0; i < r->functions->len; i++)
        if (start_of(((const function *)r->functions->pdata[i])->cursor) == start_of(cursor))
            return; /* libclang shows a class again under a variable that is declared with it */
    function *f = add_function(r, cursor, named);
    f->full_name = qualified_name(named);
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (CHILD(parts, i).kind == CXCursor_ParmDecl)
            g_array_append_val(f->parameters, CHILD(parts, i));
    f->reads_outside = cursor.kind == CXCursor_LambdaExpr || is_method(f);
    find_obstacle(r, f);
    find_result(r, f);
}

/* The lambda that the value is, or that it gives to a wrapper such as y_combinator; or a null
 * cursor. */
static CXCursor lambda_in(CXCursor value)
{
    value = without_wrapping(value);
    if (value.kind == CXCursor_CallExpr || value.kind == CXCursor_InitListExpr ||
        value.kind == CXCursor_CXXFunctionalCastExpr)
        return lambda_in(child_of(value, -1));
    return value.kind == CXCursor_LambdaExpr ? value : clang_getNullCursor();
}

static bool calls_variable(CXCursor cursor, CXCursor variable)
{
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (calls_variable(CHILD(parts, i), variable))
            return true;
    return cursor.kind == CXCursor_CallExpr && parts->len > 0 &&
           clang_equalCursors(clang_getCursorReferenced(without_wrapping(CHILD(parts, 0))),
                              variable);
}

CXCursor first_parameter_of(CXCursor lambda)
{
    g_autoptr(GArray) parts = children_of(lambda);
    for (guint i = 0; i < parts->len; i++)
        if (CHILD(parts, i).kind == CXCursor_ParmDecl)
            return CHILD(parts, i);
    return clang_getNullCursor();
}

/* As in `auto f = [] ...` and `f = [] ...`. What a wrapper makes of a lambda is the same function
 * only if it is a combinator, whose lambda calls its first parameter. */
static void add_named_lambda(rewriter *r, CXCursor cursor)
{
    CXCursor value = without_wrapping(child_of(cursor, -1)), lambda = lambda_in(value);
    g_autofree char *wrapper = name_of(value);
    bool is_wrapped = value.kind != CXCursor_LambdaExpr && strcmp(wrapper, "function") != 0;
    if (clang_Cursor_isNull(lambda) ||
        (is_wrapped && !calls_variable(lambda, first_parameter_of(lambda))))
        return;
    CXCursor first = without_wrapping(child_of(cursor, 0));
    guint count = r->functions->len;
    if (cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_FieldDecl)
        add_cpp_function(r, lambda, cursor);
    else if ((first.kind == CXCursor_DeclRefExpr || first.kind == CXCursor_MemberRefExpr) &&
             follows(r, end_of(first), value, "="))
        add_cpp_function(r, lambda, clang_getCursorReferenced(first));
    if (r->functions->len > count)
        ((function *)r->functions->pdata[count])->is_wrapped = is_wrapped;
}

/* One that is `= default` has a body that is not in the text. */
static bool has_body(const rewriter *r, CXCursor cursor)
{
    CXCursor last = child_of(cursor, -1);
    return clang_isStatement(last.kind) && r->text->str[end_of(last) - 1] == '}';
}

static enum CXChildVisitResult find_in(CXCursor cursor, CXCursor parent, CXClientData r)
{
    (void)parent;
    if (clang_isDeclaration(cursor.kind) && !is_users(cursor))
        return CXChildVisit_Continue;
    if (is_function_declaration(cursor) && has_body(r, cursor))
        add_cpp_function(r, cursor, cursor);
    else
        add_named_lambda(r, cursor);
    return CXChildVisit_Recurse;
}

void find_cpp_functions(rewriter *r)
{
    for (guint i = 0; i < r->units->len; i++)
        clang_visitChildren(clang_getTranslationUnitCursor(UNIT(r, i).tree), find_in, r);
}
