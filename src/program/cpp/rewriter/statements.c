/* Probes for C++ statements: the line that is running, the locals, and the way out. */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

/* A class is given a constructor even where the text has none, as in `Point p;`. */
static bool has_no_initialiser(const rewriter *r, CXCursor variable)
{
    const char *name = r->text->str + offset_of(clang_getCursorLocation(variable));
    g_autofree char *text = g_strndup(name, strcspn(name, ",;"));
    return !strpbrk(text, "=({");
}

static void add_blank(const rewriter *r, GString *code, CXCursor variable, CXCursor statement)
{
    g_autofree char *name = name_of(variable);
    CXType type = type_of(variable);
    if (!has_no_initialiser(r, variable) || is_named_again(r, variable, statement))
        return;
    if (has_variable_size(type) && is_array(type) && is_number(innermost_of(type)))
        g_string_append_printf(code, " rectree_blank(%s, sizeof %s, %d);", name, name,
                               clang_Type_getSizeOf(innermost_of(type)) == 1);
    else if (!has_variable_size(type) && is_worth_blanking(r, variable))
        g_string_append_printf(code, " rectree::blank(%s);", name);
}

/* Between `before` and `after`, a declaration or a statement with its semicolon. */
static void add_local(const function *f, GString *code, const local *l, const char *before,
                      const char *after)
{
    guint number = (guint)(l - &LOCAL(f, 0)), place = f->watched_names->len + l->place;
    g_autofree char *copy =
        l->hides ? g_strdup("nullptr") : g_strdup_printf("&rectree_copy%u", number);
    if (l->inner)
        g_string_append_printf(code,
                               " %srectree::local rectree_local%u(rectree_variables[%u], "
                               "rectree::variable(%s), %s);%s",
                               before, number, place, l->name, copy, after);
    else
        g_string_append_printf(code, " rectree_variables[%u] = rectree::variable(%s);", place,
                               l->name);
}

static void probe_initialiser(rewriter *r, CXCursor variable)
{
    if (is_automatic(variable) || variable.kind == CXCursor_UnexposedDecl)
        probe_cpp_expression(r, clang_Cursor_getVarDeclInitializer(variable),
                             is_unread_local(r->current, variable) ? RT_DISCARDED : RT_USED);
}

static void probe_declarations(rewriter *r, CXCursor statement, bool in_block)
{
    g_autoptr(GArray) declarations = children_of(statement);
    for (guint i = 0; i < declarations->len; i++)
        probe_initialiser(r, CHILD(declarations, i));
    if (!in_block)
        return;
    GString *code = add_text(r, end_of(statement), " ");
    g_autoptr(GArray) variables = variables_in(statement);
    for (guint i = 0; i < variables->len; i++) {
        const local *l = local_for(r->current, CHILD(variables, i));
        if (is_automatic(CHILD(variables, i)))
            add_blank(r, code, CHILD(variables, i), statement);
        if (l)
            add_local(r->current, code, l, "", "");
    }
    note_statics(r, statement);
}

/* What stands in the brackets after `if`, `switch` or a loop's word; that of a loop runs again. A
 * condition that declares a variable is shown twice, the second time inside the first. */
static void probe_head(rewriter *r, CXCursor statement, const GArray *parts, guint first, guint end)
{
    for (size_t done = 0; first < end; done = MAX(done, end_of(CHILD(parts, first))), first++) {
        CXCursor part = CHILD(parts, first);
        bool repeats = is_loop(statement) && statement.kind != CXCursor_CXXForRangeStmt;
        if (part.kind == CXCursor_DeclStmt) {
            probe_declarations(r, part, false);
        } else if (clang_isDeclaration(part.kind) && statement.kind != CXCursor_CXXForRangeStmt) {
            probe_initialiser(r, part);
        } else if (clang_isExpression(part.kind) && start_of(part) >= done) {
            if (repeats)
                add_text(r, start_of(part), "%s(%u), ", line_probe(r), first_line_of(r, part));
            bool decides = !repeats || part_of_head(r, statement, part) == CONDITION;
            probe_cpp_expression(r, part, decides ? RT_USED : RT_DISCARDED);
        }
    }
}

/* The head of a loop has no room for a probe's variable, so its own are locals of its body. */
static void probe_loop(rewriter *r, CXCursor loop, const GArray *parts)
{
    const function *f = r->current;
    CXCursor body = body_of(loop);
    guint first = loop.kind == CXCursor_DoStmt;
    probe_head(r, loop, parts, first, first + parts->len - 1);
    GString *code = add_text(r, start_of(body), " ");
    for (guint i = 0; i < f->locals->len; i++) {
        size_t declared = offset_of(clang_getCursorLocation(LOCAL(f, i).declaration));
        if (start_of(loop) < declared && declared < start_of(body))
            add_local(f, code, &LOCAL(f, i), "if (", " 0); else");
    }
    g_array_append_val(r->around, loop);
    probe_cpp_statement(r, body, false);
    g_array_set_size(r->around, r->around->len - 1);
}

/* The last `if` of a body chooses the exit by which it ends. */
static void probe_choice(rewriter *r, CXCursor statement, const GArray *parts)
{
    guint exit = exit_at(r, statement), first = first_branch(r, parts);
    probe_head(r, statement, parts, 0, first);
    if (exit) {
        add_text(r, start_of(statement), " if (rectree_exit = %u, 0); else ", exit + 1);
        add_text(r, start_of(CHILD(parts, first)), " if (rectree_exit = %u, 0); else ", exit);
    }
    for (guint i = first; i < parts->len; i++)
        probe_cpp_statement(r, CHILD(parts, i), false);
}

static void probe_parts(rewriter *r, CXCursor statement, bool in_block)
{
    g_autoptr(GArray) parts = children_of(statement);
    enum CXCursorKind kind = statement.kind;
    if (kind == CXCursor_CXXCatchStmt)
        add_text(r, start_of(child_of(statement, -1)) + 1, " rectree_caught();");
    if (is_loop(statement)) {
        probe_loop(r, statement, parts);
    } else if (kind == CXCursor_IfStmt || kind == CXCursor_SwitchStmt) {
        probe_choice(r, statement, parts);
    } else if (kind == CXCursor_CompoundStmt || kind == CXCursor_CXXTryStmt) {
        for (guint i = 0; i < parts->len; i++)
            probe_cpp_statement(r, CHILD(parts, i), true);
    } else if (parts->len > 0 && kind != CXCursor_GotoStmt && kind != CXCursor_GCCAsmStmt) {
        probe_cpp_statement(r, child_of(statement, -1), in_block); /* after a label, say */
    }
}

void probe_cpp_statement(rewriter *r, CXCursor statement, bool in_block)
{
    enum CXCursorKind kind = statement.kind;
    bool is_silent = is_only_structure(kind) || kind == CXCursor_NullStmt ||
                     kind == CXCursor_UnexposedStmt || kind == CXCursor_CXXCatchStmt;
    if (!is_silent)
        add_text(r, start_of(statement), in_block ? " %s(%u); " : " if (%s(%u), 0); else ",
                 line_probe(r), first_line_of(r, statement));
    if (clang_isExpression(kind) && owes_value(r->current))
        add_text(r, start_of(statement), "(void)(rectree_end = %u), ",
                 last_line_of(r, r->current->cursor));
    if (clang_isExpression(kind))
        probe_cpp_expression(r, statement, RT_DISCARDED);
    else if (kind == CXCursor_ReturnStmt)
        probe_cpp_return(r, statement);
    else if (kind == CXCursor_DeclStmt)
        probe_declarations(r, statement, in_block);
    else
        probe_parts(r, statement, in_block);
}
