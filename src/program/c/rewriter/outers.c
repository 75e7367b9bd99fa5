/* The outer variables of a recorded function: the globals and static locals that it uses, and the
 * globals of the unrecorded helpers that it calls. */
#include "program/c/rewriter/rewriter.h"

/* A thread's own variable has no address that the linker could give. */
static bool is_outer(CXCursor variable)
{
    return variable.kind == CXCursor_VarDecl && !is_automatic(variable) &&
           clang_getCursorTLSKind(variable) == CXTLS_None && is_users(variable);
}

bool is_given(const function *f, const char *name)
{
    return has_parameter(f, name) ||
           g_ptr_array_find_with_equal_func(f->outer_names, name, g_str_equal, NULL);
}

void add_outer(rewriter *r, function *f, outer found, bool may_change)
{
    g_ptr_array_add(r->outers, g_memdup2(&found, sizeof found));
    g_ptr_array_add(f->outer_names, name_of(found.declaration));
    g_array_append_val(f->outer_changes, may_change);
}

void note_c_outer(rewriter *r, function *f, const function *user, CXCursor use)
{
    CXCursor declaration = clang_getCursorReferenced(use);
    if (!is_outer(declaration))
        return;
    CXCursor definition = clang_getCursorDefinition(declaration);
    CXType type = type_of(clang_Cursor_isNull(definition) ? declaration : definition);
    g_autofree char *name = name_of(declaration);
    bool is_helpers_own = user != f && is_inside(declaration, user->cursor);
    if (!is_helpers_own && !is_given(f, name) && can_be_shown(type) && !has_variable_size(type))
        add_outer(r, f, (outer){declaration, user, layout_index(r, type), NULL},
                  !is_constant(type));
}

static void find_uses(rewriter *r, function *f, const function *user, CXCursor cursor)
{
    if (cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr)
        r->language->note_outer(r, f, user, cursor);
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; cursor.kind != CXCursor_UnaryExpr && i < parts->len; i++) /* sizeof */
        find_uses(r, f, user, CHILD(parts, i));
}

static void find_outers_of(rewriter *r, function *f)
{
    g_autoptr(GPtrArray) users = g_ptr_array_new();
    g_ptr_array_add(users, f);
    for (guint i = 0; i < users->len; i++) {
        const function *user = users->pdata[i];
        find_uses(r, f, user, user->cursor);
        for (guint c = 0; c < user->callees->len; c++) {
            function *callee = user->callees->pdata[c];
            if (!callee->recorded && !g_ptr_array_find(users, callee, NULL))
                g_ptr_array_add(users, callee);
        }
    }
}

void find_outers(rewriter *r)
{
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        f->first_outer = r->outers->len;
        f->outer_names = g_ptr_array_new();
        f->watched_names = g_ptr_array_new();
        f->outer_changes = g_array_new(FALSE, FALSE, sizeof(bool));
        if (f->recorded)
            find_outers_of(r, f);
    }
}

/* Those that the statement declares; or after a whole function, the globals that it uses. */
void give_addresses(rewriter *r, CXCursor after)
{
    for (guint i = 0; i < r->outers->len; i++) {
        const outer *o = r->outers->pdata[i];
        g_autofree char *name = name_of(o->declaration);
        bool inside = is_inside(o->declaration, after);
        if (o->user == r->current && inside == (after.kind == CXCursor_DeclStmt))
            insert(r, end_of(after),
                   " static rectree_address rectree_address%u __attribute__((used,"
                   " section(\"rectree_addresses\"))) = {rectree_outers + %u, &%s};",
                   i, i, name);
    }
}

void list_outers(rewriter *r)
{
    g_string_append(r->out, "rectree_object rectree_outers[] = {\n");
    for (guint i = 0; i < r->outers->len; i++)
        g_string_append_printf(r->out, "{0, " LAYOUT "},\n",
                               ((const outer *)r->outers->pdata[i])->layout);
    g_string_append(r->out, "{0}};\n");
}
