/* Which of the user's functions a C++ call may reach. For a virtual function, and in a template,
 * there may be several; the run shows which it was. */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

/* What is called: the f of f(x), or the a.f of a.f(x). */
static CXCursor head_of(CXCursor call)
{
    return without_wrapping(child_of(call, 0));
}

bool is_plain_call(const rewriter *r, CXCursor call)
{
    CXCursor head = child_of(call, 0);
    enum CXCursorKind called = clang_getCursorReferenced(call).kind;
    g_autofree char *rest = text_between(r, end_of(head), end_of(call));
    return clang_isExpression(head.kind) && start_of(head) == start_of(call) && *rest == '(' &&
           called != CXCursor_Constructor && called != CXCursor_ConversionFunction;
}

CXCursor object_of_call(CXCursor call)
{
    CXCursor head = head_of(call);
    return head.kind == CXCursor_MemberRefExpr ? object_of_member(head) : clang_getNullCursor();
}

static bool is_same(CXCursor a, CXCursor b)
{
    g_autofree char *name = name_of(a), *other_name = name_of(b);
    if (strcmp(name, other_name) != 0) /* as mostly; the rest takes longer */
        return false;
    g_autofree char *first = take_string(clang_getCursorUSR(a));
    g_autofree char *second = take_string(clang_getCursorUSR(b));
    return *first && strcmp(first, second) == 0 &&
           (clang_getCursorLinkage(a) == CXLinkage_External ||
            is_in_unit(a, clang_Cursor_getTranslationUnit(b)));
}

/* Whether the declaration is that function, or is made from it as a template. */
static bool is_instance_of(CXCursor declaration, const function *f)
{
    for (; clang_isDeclaration(declaration.kind);
         declaration = clang_getSpecializedCursorTemplate(declaration))
        if (is_same(declaration, f->named))
            return true;
    return false;
}

/* As in self(self, n - 1), where `self` is the lambda's first parameter; or with a combinator,
 * self(n - 1). */
static bool calls_itself(const function *f, CXCursor call)
{
    CXCursor variable = clang_getCursorReferenced(head_of(call));
    CXCursor first = without_wrapping(clang_Cursor_getArgument(call, 0));
    return f->cursor.kind == CXCursor_LambdaExpr && variable.kind == CXCursor_ParmDecl &&
           start_of(variable) == start_of(first_parameter_of(f->cursor)) &&
           (f->is_wrapped || (first.kind == CXCursor_DeclRefExpr &&
                              clang_equalCursors(clang_getCursorReferenced(first), variable)));
}

/* It may have default arguments, and one with an obstacle may have a parameter pack. */
static bool takes(const function *f, int arguments)
{
    return arguments <= (int)f->parameters->len || f->obstacle;
}

/* In a template, a call that depends on its types has only a name. */
static bool may_be_named(const rewriter *r, const function *f, CXCursor call)
{
    g_autofree char *head = text_of(r, head_of(call));
    g_autofree char *name = g_regex_escape_string(f->name, -1);
    g_autofree char *pattern = g_strconcat("^(?!std ?::)(.*\\W)?", name, " ?(<.*>)?$", NULL);
    return strstr(head, f->name) && g_regex_match_simple(pattern, head, 0, 0) &&
           takes(f, clang_Cursor_getNumArguments(call)) &&
           (is_method(f) || clang_Cursor_isNull(object_of_call(call)));
}

/* Base::f() is no virtual call. */
static bool may_override(const rewriter *r, const function *f, CXCursor call)
{
    CXCursor called = clang_getCursorReferenced(call);
    if (!clang_CXXMethod_isVirtual(called) || !clang_CXXMethod_isVirtual(f->cursor))
        return false;
    g_autofree char *name = name_of(called), *head = text_of(r, head_of(call));
    return strcmp(name, f->name) == 0 && !strstr(head, "::") &&
           (int)f->parameters->len == clang_Cursor_getNumArguments(called);
}

static bool is_resolved(CXCursor call)
{
    return clang_isDeclaration(clang_getCursorReferenced(call).kind) ||
           clang_isDeclaration(clang_getCursorReferenced(head_of(call)).kind);
}

static bool may_reach(const rewriter *r, CXCursor call, const function *f)
{
    if (f->cursor.kind == CXCursor_LambdaExpr)
        return is_plain_call(r, call) &&
               (is_same(clang_getCursorReferenced(head_of(call)), f->named) ||
                calls_itself(f, call));
    if (!is_resolved(call))
        return is_plain_call(r, call) && may_be_named(r, f, call);
    return is_instance_of(clang_getCursorReferenced(call), f) ||
           (is_instance_of(clang_getCursorReferenced(head_of(call)), f) &&
            is_plain_call(r, call)) ||
           may_override(r, f, call);
}

GPtrArray *possible_callees(const rewriter *r, CXCursor call)
{
    GPtrArray *callees = g_ptr_array_new();
    for (guint i = 0; i < r->functions->len; i++)
        if (may_reach(r, call, r->functions->pdata[i]))
            g_ptr_array_add(callees, r->functions->pdata[i]);
    return callees;
}

/* In a template, v.size() is as likely the library's as the user's own. */
static bool is_doubtful(CXCursor call)
{
    return !is_resolved(call) && !clang_Cursor_isNull(object_of_call(call));
}

function *cpp_callee_of(const rewriter *r, CXCursor call)
{
    g_autoptr(GPtrArray) callees = possible_callees(r, call);
    return callees->len > 0 && !is_doubtful(call) ? callees->pdata[0] : NULL;
}

/* Whether it calls what a variable holds: a pointer to a function, or a std::function. */
static bool calls_value(const rewriter *r, CXCursor call)
{
    return is_plain_call(r, call) && is_resolved(call) &&
           !is_function_declaration(clang_getCursorReferenced(head_of(call)));
}

/* A method that goes on to other objects of its class has `this` for its first argument. */
static void note_callee(const rewriter *r, function *in, CXCursor call, function *callee)
{
    if (is_doubtful(call))
        in->calls_pointer = callee->pointed_to = true;
    else
        g_ptr_array_add(in->callees, callee);
    callee->takes_self |= calls_itself(callee, call);
    callee->takes_this |= is_method(callee) && is_plain_call(r, call) &&
                          !clang_Cursor_isNull(object_of_call(call)) &&
                          strcmp(in->name, callee->name) == 0;
}

/* Returns whether the expression names one of the user's functions. */
static bool note_mention(const rewriter *r, CXCursor expression)
{
    bool named = false;
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        if (is_instance_of(clang_getCursorReferenced(expression), f))
            named = f->pointed_to = true;
    }
    return named;
}

/* `in` is NULL outside functions. What a lambda with no name does counts as its function's. */
static void note_in(const rewriter *r, function *in, CXCursor cursor, bool is_head)
{
    bool is_call = cursor.kind == CXCursor_CallExpr;
    if (cursor.kind == CXCursor_DeclRefExpr && !is_head && note_mention(r, cursor) && in)
        in->calls_pointer = true; /* or whoever it is given to does */
    if (is_call && in) {
        g_autoptr(GPtrArray) callees = possible_callees(r, cursor);
        for (guint i = 0; i < callees->len; i++)
            note_callee(r, in, cursor, callees->pdata[i]);
        in->calls_pointer |= callees->len == 0 && calls_value(r, cursor);
    }
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++) {
        CXCursor part = CHILD(parts, i);
        bool heads = is_call ? i == 0 && is_plain_call(r, cursor)
                             : is_head && cursor.kind == CXCursor_UnexposedExpr;
        if (!lambda_at(r, part) && !is_function_declaration(part))
            note_in(r, in, part, heads);
    }
}

void note_cpp_calls(rewriter *r)
{
    g_autoptr(GArray) declarations = top_declarations(r);
    for (guint i = 0; i < declarations->len; i++)
        if (is_users(CHILD(declarations, i)) && !is_function_declaration(CHILD(declarations, i)))
            note_in(r, NULL, CHILD(declarations, i), false);
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        note_in(r, f, f->cursor, false);
        if (f->takes_self) /* it is no argument that a reader wants to see */
            g_array_remove_index(f->parameters, 0);
    }
}
