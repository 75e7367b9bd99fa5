/* The outer variables of a recorded C++ function: as in C, and also the fields of `this` and what a
 * lambda captures. */
#include "program/cpp/rewriter/cpp.h"

/* No template takes an array of variable length, and a lambda with a name is a function. */
bool can_show_in_cpp(const rewriter *r, CXCursor variable)
{
    for (guint i = 0; i < r->functions->len; i++)
        if (clang_equalCursors(((const function *)r->functions->pdata[i])->named, variable))
            return false;
    return !has_variable_size(type_of(variable)) && !clang_Cursor_isBitField(variable);
}

/* One that can be named at the end of its unit, as an instance of a template cannot. */
static bool is_plain_global(CXCursor variable)
{
    return is_global(variable) &&
           !clang_isDeclaration(clang_getSpecializedCursorTemplate(variable).kind);
}

/* A constant number may have no address. */
static void add_if_shown(rewriter *r, function *f, const function *user, CXCursor variable,
                         const char *code)
{
    g_autofree char *name = name_of(variable);
    bool is_const = clang_isConstQualifiedType(type_of(variable));
    if (!is_given(f, name) && is_users(variable) && can_show_in_cpp(r, variable) &&
        !(is_const && is_number_or_enum(variable) && code && variable.kind == CXCursor_VarDecl) &&
        clang_getCursorTLSKind(variable) == CXTLS_None)
        add_outer(r, f, (outer){variable, user, .code = g_strdup(code)}, !is_const);
}

static bool shares_this(const function *f, const function *user)
{
    return user == f || (is_method(f) && is_method(user) &&
                         clang_equalCursors(clang_getCursorSemanticParent(f->cursor),
                                            clang_getCursorSemanticParent(user->cursor)));
}

void note_cpp_outer(rewriter *r, function *f, const function *user, CXCursor use)
{
    CXCursor variable = clang_getCursorReferenced(use);
    bool is_variable = use.kind == CXCursor_DeclRefExpr &&
                       (variable.kind == CXCursor_VarDecl || variable.kind == CXCursor_ParmDecl);
    bool is_own = is_inside(variable, f->cursor);
    bool is_static = clang_Cursor_getStorageClass(variable) == CX_SC_Static;
    g_autofree char *name = name_of(variable);
    if (variable.kind == CXCursor_FieldDecl && is_own_member(use)) {
        g_autofree char *code = g_strconcat("this->", name, NULL);
        if (!is_own && !f->takes_this && shares_this(f, user))
            add_if_shown(r, f, user, variable, code);
    } else if (is_variable && (is_plain_global(variable) || (is_own && is_static))) {
        add_if_shown(r, f, user, variable, NULL);
    } else if (is_variable && user == f && !is_own) { /* captured, or a static member */
        g_autofree char *code = text_of(r, use);
        add_if_shown(r, f, user, variable, code);
    }
}

char *outer_object(const rewriter *r, guint index)
{
    const outer *o = r->outers->pdata[index];
    return o->code ? g_strdup_printf("rectree::variable(%s)", o->code)
                   : g_strdup_printf("rectree_outers[%u]", index);
}

/* A static local exists only once its declaration has been reached. */
void note_statics(rewriter *r, CXCursor statement)
{
    for (guint i = 0; i < r->outers->len; i++) {
        const outer *o = r->outers->pdata[i];
        g_autofree char *name = name_of(o->declaration);
        if (!o->code && !is_global(o->declaration) && is_inside(o->declaration, statement))
            add_text(r, end_of(statement), " rectree::note_global(%u, %s);", i, name);
    }
}

void note_globals(rewriter *r, guint unit)
{
    for (guint i = 0; i < r->outers->len; i++) {
        const outer *o = r->outers->pdata[i];
        g_autofree char *name = qualified_name(o->declaration);
        if (!o->code && is_global(o->declaration) &&
            is_in_unit(o->user->cursor, UNIT(r, unit).tree))
            add_text(r, UNIT(r, unit).end,
                     "\nstatic bool rectree_noted%u = rectree::note_global(%u, ::%s);", i, i, name);
    }
}
