/* The probes with which a C++ function begins and ends. In outline,
 *
 *     string f(int n) { return f(n - 1) + "x"; }
 *
 * becomes
 *
 *     string f(int n) { frame self(n); return self.end_with([&] { return f(n - 1) + "x"; }); }
 *
 * and the frame's destructor sees every other way out. */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

static bool is_scalar(CXType type)
{
    return is_number(type) || type.kind == CXType_Enum || type.kind == CXType_Pointer;
}

static bool returns_scalar(const function *f)
{
    return is_scalar(f->result) && !strchr(f->result_text, '&') &&
           !strstr(f->result_text, "decltype(auto)");
}

/* Whether a call may leave what the parameter leads to changed. */
static bool is_watched(CXCursor parameter)
{
    CXType type = type_of(parameter);
    g_autofree char *spelling = take_string(clang_getTypeSpelling(type));
    if (is_array(type) || type.kind == CXType_Pointer || is_reference(type))
        return !g_str_has_prefix(spelling, "const ") || strstr(spelling, "_ptr<");
    return g_regex_match_simple("^(const )?(std::)?(shared|unique)_ptr<", spelling, 0, 0);
}

typedef struct {
    GString *code, *given, *variables;
    guint count; /* of those given */
} entry;

static void give(const function *f, entry *e, const char *object, const char *watched_as)
{
    g_string_append_printf(e->given, "%s, ", object);
    if (watched_as) {
        g_ptr_array_add(f->watched_names, g_strdup(watched_as));
        g_string_append_printf(e->variables, "rectree_given[%u], ", e->count);
    }
    e->count++;
}

/* At the ending, a pointer stands for what was passed, whatever has been assigned to it since. */
static void give_value(const function *f, entry *e, const char *name, bool watched)
{
    g_autofree char *object = g_strdup_printf("rectree_argument%u.value", e->count);
    g_string_append_printf(e->code, " rectree::snapshot rectree_argument%u(%s);", e->count, name);
    give(f, e, object, watched ? name : NULL);
}

static void give_parameter(const function *f, entry *e, CXCursor parameter)
{
    g_autofree char *name = name_of(parameter);
    g_autofree char *object = g_strdup_printf("rectree::object(%s)", name);
    if (!*name)
        give(f, e, "{\"\", rectree::layout<void>}", NULL);
    else if (is_reference(type_of(parameter)))
        give(f, e, object, is_watched(parameter) ? name : NULL);
    else
        give_value(f, e, name, is_watched(parameter));
}

/* Returns how many of the locals are parameters. */
static guint begin_cpp_locals(const function *f, entry *e)
{
    guint parameters = 0;
    for (guint i = 0; i < f->locals->len; i++) {
        const local *l = &LOCAL(f, i);
        if (l->declaration.kind == CXCursor_ParmDecl) {
            g_string_append_printf(e->variables, "rectree::variable(%s), ", l->name);
            parameters++;
        } else if (l->inner && !l->hides) {
            g_string_append_printf(e->code, " rectree::snapshot rectree_copy%u;", i);
        }
    }
    return parameters;
}

static void probe_cpp_entry(const rewriter *r, GString *code)
{
    const function *f = r->current;
    g_autoptr(GString) given = g_string_new(NULL), variables = g_string_new(NULL);
    entry e = {code, given, variables, 0};
    if (f->takes_this)
        give_value(f, &e, "this", !clang_CXXMethod_isConst(f->cursor));
    for (guint i = 0; i < f->parameters->len; i++)
        give_parameter(f, &e, PARAMETER(f, i));
    for (guint i = 0; i < f->outer_names->len; i++) {
        g_autofree char *object = outer_object(r, f->first_outer + i);
        give(f, &e, object,
             g_array_index(f->outer_changes, bool, i) ? f->outer_names->pdata[i] : NULL);
    }
    guint parameters = begin_cpp_locals(f, &e), watched = f->watched_names->len;
    guint count = watched + f->local_names->len;
    g_string_append_printf(
        code,
        " rectree_object rectree_given[] = {%s{}}, rectree_variables[%u] = {%s};"
        " unsigned long rectree_digests[%u]; int rectree_exit = %u; rectree::frame rectree_this("
        "%d, rectree_given, %u, {rectree_variables, %u, %u, %u, rectree_digests});",
        given->str, count + 1, variables->str, parameters + 1, f->first_exit, f->index, e.count,
        watched, parameters, count);
}

static const char *result_type(const function *f)
{
    return f->deduces_result ? f->result_text : "rectree_type";
}

static gboolean unhide(const GMatchInfo *match, GString *code, void *f)
{
    g_autofree char *name = g_match_info_fetch(match, 0);
    g_string_append(g_string_append(code, has_parameter(f, name) ? "struct " : ""), name);
    return false;
}

/* A parameter may hide the type's name, as in `node *insert(node *node)`. */
static void name_result_type(function *f, GString *code)
{
    g_autoptr(GRegex) names = g_regex_new("(?<!::|struct |class )\\b\\w+\\b(?!::|<)", 0, 0, NULL);
    g_autofree char *type = g_regex_replace_eval(names, f->result_text, -1, 0, 0, unhide, f, NULL);
    g_string_append_printf(code, " using rectree_type = %s;",
                           strstr(f->result_text, "decltype") ? f->result_text : type);
}

/* It is built in its caller's place, or moved there, only if the return just names it. */
static bool is_local_object(CXCursor value)
{
    CXCursor variable = clang_getCursorReferenced(value);
    return value.kind == CXCursor_DeclRefExpr && !is_scalar(type_of(variable)) &&
           (is_automatic(variable) || variable.kind == CXCursor_ParmDecl);
}

/* Before C++20, a lambda can have the a of `auto [a, b]` only by a capture of its own. */
static void capture_bindings(const rewriter *r, GString *captures, CXCursor cursor, CXCursor value)
{
    CXCursor variable = clang_getCursorReferenced(cursor);
    if (cursor.kind == CXCursor_DeclRefExpr && variable.kind == CXCursor_UnexposedDecl &&
        is_inside(variable, r->current->cursor) && !is_inside(variable, value)) {
        g_autofree char *name = name_of(variable);
        g_autofree char *capture = g_strdup_printf(", &%s = %s ", name, name);
        g_string_append(captures, strstr(captures->str, capture) ? "" : capture);
    }
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        capture_bindings(r, captures, CHILD(parts, i), value);
}

static void probe_result(rewriter *r, CXCursor statement, CXCursor value)
{
    const function *f = r->current;
    g_autofree char *exit = exit_code(r, statement);
    guint line = first_line_of(r, statement);
    size_t start = start_of(statement) + strlen("return"), end = end_of(statement);
    bool braced = r->text->str[start_of(value)] == '{';
    if (returns_scalar(f)) {
        add_text(r, start, " ({ %s rectree_result = %s", result_type(f), braced ? "" : "(");
        probe_cpp_expression(r, value, RT_HANDED_ON);
        add_text(
            r, end,
            "%s; rectree_this.end(%s, %u, rectree::object(rectree_result)); rectree_result; })",
            braced ? "" : ")", exit, line);
    } else if (is_local_object(without_wrapping(value)) && !braced) {
        g_autofree char *name = name_of(without_wrapping(value));
        add_text(r, start_of(statement),
                 " if (rectree_this.end(%s, %u, rectree::object(%s)), 0); else ", exit, line, name);
    } else {
        GString *opening = add_text(r, start, " rectree_this.end_with(%s, %u, [&", exit, line);
        capture_bindings(r, opening, value, value);
        g_string_append_printf(opening, "]() -> %s { return ", result_type(f));
        probe_cpp_expression(r, value, RT_HANDED_ON);
        add_text(r, end, "; })");
    }
}

void probe_cpp_return(rewriter *r, CXCursor statement)
{
    const function *f = r->current;
    CXCursor value = child_of(statement, 0);
    bool is_void = f->result.kind == CXType_Void;
    if (!f->recorded) {
        probe_cpp_expression(r, value, is_void ? RT_DISCARDED : RT_HANDED_ON);
    } else if (clang_Cursor_isNull(value)) {
        add_text(r, start_of(statement), " if (rectree_this.end(%u), 0); else ",
                 exit_at(r, statement));
    } else if (is_void) {
        probe_cpp_expression(r, value, RT_DISCARDED);
        add_text(r, end_of(statement), ", rectree_this.end(%u)", exit_at(r, statement));
    } else {
        probe_result(r, statement, value);
    }
}

static bool returns_local_object(CXCursor cursor)
{
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (returns_local_object(CHILD(parts, i)))
            return true;
    CXCursor value = without_wrapping(child_of(cursor, 0));
    return cursor.kind == CXCursor_ReturnStmt && is_local_object(value) &&
           is_automatic(clang_getCursorReferenced(value));
}

/* A compiler builds a local in its caller's place only if no other return gives something else. */
static void probe_missing_return(rewriter *r, CXCursor body)
{
    const function *f = r->current;
    bool may_return = returns_scalar(f) || !returns_local_object(body);
    add_text(r, end_of(body) - 1, " %s(%d, rectree_end);",
             may_return ? "return rectree::missing<rectree_type>" : "rectree_running.fall_off",
             f->index);
}

void probe_cpp_function(rewriter *r, function *f)
{
    CXCursor body = child_of(f->cursor, -1);
    unsigned last_line = last_line_of(r, body);
    if (f->unprobed)
        return;
    GString *opening = add_text(r, start_of(body) + 1, " rectree::body rectree_running(%d, %d);",
                                f->index, remark_number(r, f));
    if (!f->deduces_result && f->result.kind != CXType_Void && (f->recorded || owes_value(f)))
        name_result_type(f, opening);
    if (owes_value(f))
        g_string_append_printf(opening, " int rectree_end = %u;", last_line);
    if (f->recorded)
        probe_cpp_entry(r, opening);
    probe_cpp_statement(r, body, true);
    if (f->recorded)
        add_text(r, end_of(body) - 1, " rectree_step(%u); rectree_this.end(rectree_exit);",
                 last_line);
    if (owes_value(f))
        probe_missing_return(r, body);
}
