/* The ways out of a recorded function, each with the `if` that leads to it; and its tail calls. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

typedef struct {
    const char *test; /* of the innermost `if`, or "" */
    bool held;
    bool last; /* whether the function has nothing to do after this statement */
} position;

static void find_in(rewriter *r, CXCursor cursor, position at);

static void add_exit(rewriter *r, position at, const char *formula)
{
    way_out exit = {r->current, g_strdup(at.test), at.held, g_strdup(formula)};
    g_array_append_val(r->exits, exit);
}

static void note_next_exit(rewriter *r, CXCursor statement)
{
    g_hash_table_insert(r->exit_indexes, GSIZE_TO_POINTER(start_of(statement)),
                        GUINT_TO_POINTER(r->exits->len));
}

guint exit_at(const rewriter *r, CXCursor statement)
{
    return GPOINTER_TO_UINT(
        g_hash_table_lookup(r->exit_indexes, GSIZE_TO_POINTER(start_of(statement))));
}

char *exit_code(const rewriter *r, CXCursor statement)
{
    g_autofree char *probe = choice_probe(r, without_wrapping(child_of(statement, 0)), 0);
    return probe ? g_strdup("rectree_exit") : g_strdup_printf("%u", exit_at(r, statement));
}

/* The test of a returned `a ? b : c` chooses the exit. */
char *choice_probe(const rewriter *r, CXCursor whole, guint part)
{
    if (whole.kind != CXCursor_ConditionalOperator || part > 0 || !exit_at(r, child_of(whole, 1)))
        return NULL;
    return g_strdup_printf(") ? (rectree_exit = %u, 1) : (rectree_exit = %u, 0))",
                           exit_at(r, child_of(whole, 1)), exit_at(r, child_of(whole, 2)));
}

/* The calls whose value is the expression's, with no conversion. */
static void find_tail_calls(rewriter *r, CXCursor expression)
{
    CXCursor at = without_wrapping(expression);
    CXType type = type_of(at), result = r->current->result;
    bool is_same =
        type.kind == CXType_Void ? result.kind == CXType_Void : clang_equalTypes(type, result);
    if (!is_same || type.kind == CXType_Dependent ||
        contains(r->current->cursor, CXCursor_CXXTryStmt)) /* a handler may wait */
        return;
    g_autofree char *symbol = operator_of(r, at); /* a + f(x) ends where f(x) does */
    if (at.kind == CXCursor_CallExpr && (!*symbol || strcmp(symbol, "()") == 0)) {
        g_hash_table_add(r->tail_calls, CALL_KEY(at));
    } else if (at.kind == CXCursor_ConditionalOperator) {
        find_tail_calls(r, child_of(at, 1));
        find_tail_calls(r, child_of(at, 2));
    } else if (at.kind == CXCursor_BinaryOperator && strcmp(symbol, ",") == 0) {
        find_tail_calls(r, child_of(at, 1));
    }
}

static char *without_parentheses(const char *text, size_t length)
{
    g_autofree char *part = g_strstrip(g_strndup(text, length)), *code = without_literals(part);
    size_t end = strlen(code);
    return *code == '(' && end_of_brackets(code, 0) == end ? without_parentheses(part + 1, end - 2)
                                                           : g_steal_pointer(&part);
}

/* The a, b and c of "a ? b : c"; or NULL if the text has none, as where a macro holds them. */
static GStrv parts_of_choice(const char *written)
{
    g_autofree char *text = without_parentheses(written, strlen(written));
    g_autofree char *code = without_literals(text);
    size_t question = 0, colon = 0;
    for (size_t at = 0, depth = 0; code[at] && !colon; at++) {
        if (strchr("([{", code[at]))
            at = end_of_brackets(code, at) - 1;
        else if (g_str_has_prefix(code + at, "::"))
            at++;
        else if (code[at] == '?' && depth++ == 0)
            question = at;
        else if (code[at] == ':' && depth > 0 && --depth == 0)
            colon = at;
    }
    if (!colon)
        return NULL;
    GStrv parts = g_new0(char *, 4);
    parts[0] = without_parentheses(text, question);
    parts[1] = without_parentheses(text + question + 1, colon - question - 1);
    parts[2] = without_parentheses(text + colon + 1, strlen(text + colon + 1));
    return parts;
}

/* Each arm of a returned `a ? b : c` is an exit, unless a handler may go on after it. */
static void find_in_value(rewriter *r, CXCursor value, const char *written, position at)
{
    CXCursor choice = without_wrapping(value);
    bool may_split = choice.kind == CXCursor_ConditionalOperator &&
                     !contains(r->current->cursor, CXCursor_CXXTryStmt);
    g_auto(GStrv) parts = may_split ? parts_of_choice(written) : NULL;
    for (int arm = 1; parts && arm <= 2; arm++) {
        note_next_exit(r, child_of(choice, arm));
        find_in_value(r, child_of(choice, arm), parts[arm], (position){parts[0], arm == 1, true});
    }
    if (!parts) {
        g_autofree char *formula = formula_of(r, value, written);
        add_exit(r, at, formula);
    }
}

static void find_in_return(rewriter *r, CXCursor statement, position at)
{
    CXCursor value = child_of(statement, 0);
    bool has_value = !clang_Cursor_isNull(value) && type_of(value).kind != CXType_Void;
    g_autofree char *written = has_value ? as_written(r, statement) : NULL;
    note_next_exit(r, statement);
    if (written)
        find_in_value(r, value, written, at);
    else
        add_exit(r, at, "");
    find_tail_calls(r, value);
}

static bool may_make_frame(const rewriter *r, CXCursor cursor)
{
    if (cursor.kind == CXCursor_CallExpr) {
        const function *callee = callee_of(r, cursor);
        if (callee ? callee->recorded : calls_through_pointer(cursor))
            return true;
    }
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (may_make_frame(r, CHILD(parts, i)))
            return true;
    return false;
}

/* Whether the recursion may go on or stop by the test of this `if`. */
static bool guards_frames(const rewriter *r, const GArray *parts)
{
    for (guint i = first_branch(r, parts); i < parts->len; i++)
        if (may_make_frame(r, CHILD(parts, i)))
            return true;
    return false;
}

/* The last `if` of a body has two exits: where its test held, and then where it did not. The body
 * ends either way, so the test is a reason only if a call hangs on it. */
static void find_in_if(rewriter *r, CXCursor statement, position at)
{
    g_autoptr(GArray) parts = children_of(statement);
    bool is_passed_by = contains(statement, CXCursor_LabelStmt);
    g_autofree char *test = is_passed_by ? g_strdup("") : as_written(r, statement);
    if (at.last && guards_frames(r, parts)) {
        note_next_exit(r, statement);
        add_exit(r, (position){test, true, true}, "");
        add_exit(r, (position){test, false, true}, "");
    }
    guint first = first_branch(r, parts);
    for (guint i = 0; i < parts->len; i++)
        find_in(r, CHILD(parts, i),
                i < first ? (position){at.test, at.held, false}
                          : (position){test, i == first, at.last});
}

static bool is_bare_return(CXCursor statement)
{
    return statement.kind == CXCursor_ReturnStmt && clang_Cursor_isNull(child_of(statement, 0));
}

static void find_in_parts(rewriter *r, CXCursor cursor, position at)
{
    g_autoptr(GArray) parts = children_of(cursor);
    enum CXCursorKind kind = cursor.kind;
    bool in_sequence = kind == CXCursor_CompoundStmt || kind == CXCursor_LabelStmt ||
                       kind == CXCursor_CaseStmt || kind == CXCursor_DefaultStmt;
    for (guint i = 0; i < parts->len; i++) {
        bool last = i + 1 < parts->len ? is_bare_return(CHILD(parts, i + 1)) : at.last;
        find_in(r, CHILD(parts, i), (position){at.test, at.held, in_sequence && last});
    }
}

static void find_in(rewriter *r, CXCursor cursor, position at)
{
    if (cursor.kind == CXCursor_ReturnStmt)
        find_in_return(r, cursor, at);
    else if (at.last && clang_isExpression(cursor.kind) && type_of(cursor).kind == CXType_Void)
        find_tail_calls(r, cursor);
    if (cursor.kind == CXCursor_IfStmt)
        find_in_if(r, cursor, at);
    else if (!has_own_body(cursor))
        find_in_parts(r, cursor, at);
}

/* The first is the end of the body. */
void find_exits(rewriter *r)
{
    position end = {"", false, true};
    add_exit(r, end, "");
    find_in(r, child_of(r->current->cursor, -1), end);
}
