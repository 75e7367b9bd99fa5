/* The variables of a frame. `rectree_variables` has the address of each that is watched, and then
 * of each name of a local. A local gets its address when its declaration is reached; when its block
 * ends it moves to a copy, or gives its place back to the variable that it was hiding. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

enum { LARGEST_COPY = 1024 }; /* bytes; a larger local is forgotten with its block */

static bool in_scope(const local *l, size_t at)
{
    return l->start <= at && at < l->end;
}

static bool has_address(CXCursor variable)
{
    return clang_Cursor_getStorageClass(variable) != CX_SC_Register;
}

static bool has_initialiser(CXCursor variable)
{
    return !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(variable));
}

bool can_show_in_c(const rewriter *r, CXCursor variable)
{
    (void)r;
    return can_be_shown(type_of(variable));
}

/* Whether the rest of the statement that declares the variable names it. */
bool is_named_again(const rewriter *r, CXCursor variable, CXCursor statement)
{
    g_autofree char *name = name_of(variable);
    g_autofree char *rest = text_between(r, end_of(variable), end_of(statement));
    for (const char *at = rest; (at = strstr(at, name)); at++)
        if ((at == rest || !is_name_part(at[-1])) && !is_name_part(at[strlen(name)]))
            return true;
    return false;
}

/* Whether nothing in the statement can have filled the variable. */
static bool is_left_unset(const rewriter *r, CXCursor variable, CXCursor statement)
{
    return !is_named_again(r, variable, statement) && !has_initialiser(variable) &&
           !clang_isConstQualifiedType(type_of(variable));
}

static void add_local(function *f, CXCursor variable, size_t start, CXCursor block)
{
    local l = {variable, name_of(variable), start, end_of(block),
               .inner = end_of(block) < end_of(f->cursor)};
    for (guint i = 0; i < f->locals->len; i++)
        l.hides |= strcmp(LOCAL(f, i).name, l.name) == 0 && in_scope(&LOCAL(f, i), start);
    l.hides |= l.inner && is_given(f, l.name);
    if (!g_ptr_array_find_with_equal_func(f->local_names, l.name, g_str_equal, &l.place)) {
        l.place = f->local_names->len;
        g_ptr_array_add(f->local_names, l.name);
    }
    g_array_append_val(f->locals, l);
}

/* Whether a `case` of a switch that is outside it leads into the statement. */
static bool has_case(CXCursor statement)
{
    g_autoptr(GArray) parts = children_of(statement);
    for (guint i = 0; statement.kind != CXCursor_SwitchStmt && i < parts->len; i++)
        if (has_case(CHILD(parts, i)))
            return true;
    return statement.kind == CXCursor_CaseStmt || statement.kind == CXCursor_DefaultStmt;
}

/* A jump into an inner block would pass the declaration by, and leave a copy in its place. */
static bool is_entered_at_top(const function *f, CXCursor block)
{
    return end_of(block) == end_of(f->cursor) ||
           !(has_case(block) || contains(block, CXCursor_LabelStmt) ||
             contains(f->cursor, CXCursor_IndirectGotoStmt));
}

/* The a of `auto [a, b]` has a value, and so has the variable of `for (int x : items)`. */
static bool is_set_or_can_be_blank(const rewriter *r, CXCursor variable, CXCursor statement)
{
    return has_initialiser(variable) || variable.kind != CXCursor_VarDecl ||
           statement.kind != CXCursor_DeclStmt || is_left_unset(r, variable, statement);
}

static void add_declared(const rewriter *r, function *f, CXCursor statement, CXCursor block)
{
    g_autoptr(GArray) variables = variables_in(statement);
    for (guint i = 0; i < variables->len; i++) {
        CXCursor v = CHILD(variables, i);
        /* In C, the probe in the head of a `for` is a declarator, and none may follow this one. */
        bool inferred = r->language != &cpp_language && clang_getCursorType(v).kind == CXType_Auto;
        if (has_address(v) && r->language->can_show(r, v) &&
            !(inferred && block.kind == CXCursor_ForStmt) &&
            is_set_or_can_be_blank(r, v, statement) && is_entered_at_top(f, block))
            add_local(f, v, end_of(statement), block);
    }
}

/* It passes over expressions, in which a block is a macro's or a lambda's; and over the head of an
 * `if`, which has no room for a probe. */
static void find_declared(const rewriter *r, function *f, CXCursor statement, CXCursor block)
{
    enum CXCursorKind kind = statement.kind;
    if (kind == CXCursor_DeclStmt)
        add_declared(r, f, statement, block);
    else if (kind == CXCursor_CXXForRangeStmt)
        add_declared(r, f, child_of(statement, 0), statement);
    bool opens = kind == CXCursor_CompoundStmt || kind == CXCursor_ForStmt;
    bool chooses = kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt;
    g_autoptr(GArray) parts = children_of(statement);
    for (guint i = chooses ? first_branch(r, parts) : 0; i < parts->len; i++)
        if (clang_isStatement(CHILD(parts, i).kind))
            find_declared(r, f, CHILD(parts, i), opens ? statement : block);
}

void find_locals(const rewriter *r, function *f)
{
    CXCursor body = child_of(f->cursor, -1);
    f->locals = g_array_new(FALSE, FALSE, sizeof(local));
    f->local_names = g_ptr_array_new();
    if (!f->recorded)
        return;
    for (guint i = 0; i < f->parameters->len; i++) {
        CXCursor parameter = PARAMETER(f, i);
        if (has_address(parameter) && !is_reference(type_of(parameter)) &&
            changes(r, body, parameter, ASSIGNED | ADDRESSED))
            add_local(f, parameter, start_of(body), body);
    }
    find_declared(r, f, body, body);
}

const local *local_for(const function *f, CXCursor variable)
{
    for (guint i = 0; i < f->locals->len; i++)
        if (clang_equalCursors(LOCAL(f, i).declaration, variable))
            return &LOCAL(f, i);
    return NULL;
}

static guint place_of(const function *f, const local *l)
{
    return f->watched_names->len + l->place;
}

static guint number_of(const function *f, const local *l)
{
    return (guint)(l - &LOCAL(f, 0));
}

static bool is_copied(const local *l)
{
    CXType type = type_of(l->declaration);
    return l->inner && !l->hides && !has_variable_size(type) &&
           clang_Type_getSizeOf(type) <= LARGEST_COPY;
}

static void add_address(rewriter *r, GString *code, const local *l)
{
    const function *f = r->current;
    g_autofree char *object = object_of(r, l->name, l->declaration);
    if (l->hides)
        g_string_append_printf(code, "rectree_hidden%u = rectree_variables[%u], ", number_of(f, l),
                               place_of(f, l));
    g_string_append_printf(code, "rectree_variables[%u] = (rectree_object)%s, ", place_of(f, l),
                           object);
}

void begin_locals(rewriter *r, size_t at)
{
    const function *f = r->current;
    g_autoptr(GString) parameters = g_string_new(NULL);
    for (guint i = 0; i < f->locals->len; i++) {
        const local *l = &LOCAL(f, i);
        if (l->declaration.kind == CXCursor_ParmDecl)
            add_address(r, parameters, l);
        else if (l->hides)
            insert(r, at, " rectree_object rectree_hidden%u;", i);
        else if (is_copied(l))
            insert(r, at, " char rectree_copy%u[%lld];", i,
                   MAX(clang_Type_getSizeOf(type_of(l->declaration)), 1));
    }
    if (parameters->len > 0)
        insert(r, at, " %s0;", parameters->str);
}

/* Elsewhere a number is left to its luck, unless a recorded call may be shown it. */
bool is_worth_blanking(const rewriter *r, CXCursor variable)
{
    return r->current->recorded || !is_number_or_enum(variable) ||
           changes(r, r->current->cursor, variable, PASSED);
}

static bool needs_blank(const rewriter *r, CXCursor variable)
{
    return is_automatic(variable) && has_address(variable) && can_be_shown(type_of(variable)) &&
           is_worth_blanking(r, variable);
}

char *declaration_probes(rewriter *r, CXCursor statement)
{
    g_autoptr(GArray) variables = children_of(statement);
    GString *code = g_string_new(NULL);
    for (guint i = 0; i < variables->len; i++) {
        CXCursor variable = CHILD(variables, i);
        CXType type = type_of(variable);
        g_autofree char *name = name_of(variable);
        const local *l = local_for(r->current, variable);
        if (is_left_unset(r, variable, statement) && needs_blank(r, variable))
            g_string_append_printf(code, "rectree_blank(&%s, sizeof %s, %d), ", name, name,
                                   is_array(type) && clang_Type_getSizeOf(innermost_of(type)) == 1);
        if (l)
            add_address(r, code, l);
    }
    return g_string_free(code, code->len == 0);
}

char *leaving_probes(const rewriter *r, size_t from, size_t to)
{
    const function *f = r->current;
    GString *code = g_string_new(NULL);
    for (guint i = f->locals->len; i-- > 0;) {
        const local *l = &LOCAL(f, i);
        guint place = place_of(f, l);
        if (!l->inner || !in_scope(l, from) || in_scope(l, to))
            continue;
        if (l->hides)
            g_string_append_printf(code, "rectree_variables[%u] = rectree_hidden%u, ", place, i);
        else if (is_copied(l))
            g_string_append_printf(code, "rectree_save(rectree_variables + %u, rectree_copy%u), ",
                                   place, i);
        else
            g_string_append_printf(code, "rectree_variables[%u].at = 0, ", place);
    }
    return g_string_free(code, code->len == 0);
}

static bool is_hidden(const function *f, const local *l, size_t at)
{
    for (guint i = number_of(f, l) + 1; i < f->locals->len; i++)
        if (LOCAL(f, i).place == l->place && in_scope(&LOCAL(f, i), at))
            return true;
    return false;
}

/* A parameter is a local only in the frames that have given it another value. */
char *ending_probes(const rewriter *r, size_t at)
{
    const function *f = r->current;
    GString *code = g_string_new(NULL);
    for (guint i = 0; i < f->parameters->len; i++) {
        const local *l = local_for(f, PARAMETER(f, i));
        if (l && !is_hidden(f, l, at))
            g_string_append_printf(
                code, "rectree_drop_if_same(rectree_variables + %u, rectree_given + %u), ",
                place_of(f, l), i);
    }
    return g_string_free(code, code->len == 0);
}
