/* Makes the formula of a return: `return n * f(n - 1);` gives "{n} * {1}". It goes by the text as
 * the user wrote it, in which a macro such as MAX may stand for two copies of a call. */
#include "program/c/rewriter/rewriter.h"

#include <rectree/trace.h>
#include <string.h>

typedef struct {
    size_t start, end;
} span;

typedef struct {
    rewriter *r;
    CXCursor value;
    char *text, *code; /* the second has spaces for its literals */
    GArray *calls;     /* of CXCursor: the outermost that make frames */
    GArray *operands;  /* of span: those in the text */
} formula;

#define OPERAND(f, i) g_array_index((f)->operands, span, i)

static void find_calls(formula *f, CXCursor cursor)
{
    const function *callee = callee_of(f->r, cursor);
    if (callee && callee->certain) {
        g_array_append_val(f->calls, cursor);
        return;
    }
    if (has_own_body(cursor))
        return;
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; cursor.kind != CXCursor_UnaryExpr && i < parts->len; i++) /* sizeof */
        find_calls(f, CHILD(parts, i));
}

/* The name that starts there, unless it is a field's; or NULL. */
static char *name_at(const char *code, size_t at)
{
    size_t before = at, end = at;
    while (before > 0 && g_ascii_isspace(code[before - 1]))
        before--;
    bool is_field = (before > 0 && code[before - 1] == '.') ||
                    (before > 1 && g_str_has_prefix(code + before - 2, "->"));
    if (is_field || (at > 0 && is_name_part(code[at - 1])))
        return NULL;
    while (is_name_part(code[end]))
        end++;
    return end > at ? g_strndup(code + at, end - at) : NULL;
}

/* If the text at that place begins as the call does, with `f(` or `left->size(`, where its bracket
 * is; or else 0. */
static size_t bracket_of(const formula *f, guint call, size_t at)
{
    g_autofree char *name = name_at(f->code, at);
    g_autofree char *head = text_of(f->r, without_wrapping(child_of(CHILD(f->calls, call), 0)));
    if (!name || !g_str_has_prefix(f->text + at, head))
        return 0;
    size_t open = at + strlen(head) + strspn(f->code + at + strlen(head), " \t");
    return f->code[open] == '(' ? open : 0;
}

static void find_operands(formula *f)
{
    for (size_t at = 0; f->code[at]; at++) {
        size_t open = 0;
        for (guint i = 0; !open && i < f->calls->len; i++)
            open = bracket_of(f, i, at);
        if (open) {
            span operand = {at, end_of_brackets(f->code, open)};
            g_array_append_val(f->operands, operand);
            at = operand.end - 1;
        }
    }
}

static char *without_spaces(const char *text, size_t length)
{
    GString *kept = g_string_new(NULL);
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isspace(text[i]))
            g_string_append_c(kept, text[i]);
    return g_string_free(kept, FALSE);
}

static bool is_written_as(const formula *f, guint call, guint operand)
{
    span s = OPERAND(f, operand);
    g_autofree char *text = text_of(f->r, CHILD(f->calls, call));
    g_autofree char *expanded = without_spaces(text, strlen(text));
    g_autofree char *written = without_spaces(f->text + s.start, s.end - s.start);
    return strcmp(expanded, written) == 0;
}

/* Which operand the call is, from 1; or 0 if that cannot be told. */
static guint operand_for(const formula *f, guint call)
{
    bool one_each = f->calls->len == f->operands->len;
    if (one_each && is_written_as(f, call, call))
        return call + 1;
    for (guint i = 0; i < f->operands->len; i++)
        if (is_written_as(f, call, i))
            return i + 1;
    return one_each && bracket_of(f, call, OPERAND(f, call).start) ? call + 1 : 0;
}

/* Either every operand has a call and every call an operand, or the formula has no operands. */
static void number_calls(formula *f)
{
    guint count = f->operands->len, found = 0;
    bool matched = count <= RT_MOST_OPERANDS;
    for (guint i = 0; matched && i < f->calls->len; i++)
        found |= 1U << operand_for(f, i);
    if (!matched || found != ((1U << count) - 1) << 1)
        g_array_set_size(f->operands, 0);
    for (guint i = 0; f->operands->len > 0 && i < f->calls->len; i++)
        g_hash_table_insert(f->r->operands, CALL_KEY(CHILD(f->calls, i)),
                            GUINT_TO_POINTER(operand_for(f, i)));
}

static CXCursor variable_named(CXCursor cursor, const char *name)
{
    g_autofree char *own = cursor.kind == CXCursor_DeclRefExpr ? name_of(cursor) : NULL;
    CXCursor found =
        own && strcmp(own, name) == 0 ? clang_getCursorReferenced(cursor) : clang_getNullCursor();
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; clang_Cursor_isNull(found) && i < parts->len; i++)
        if (cursor.kind != CXCursor_UnaryExpr)
            found = variable_named(CHILD(parts, i), name);
    return found;
}

/* Whether the name is that of a number which the log has, with the value that was used. */
static bool is_hole(const formula *f, const char *name)
{
    const function *in = f->r->current;
    CXCursor variable = variable_named(f->value, name);
    bool logged =
        local_for(in, variable) || (is_parameter_of(in, variable) &&
                                    !changes(f->r, in->cursor, variable, ASSIGNED | ADDRESSED));
    return logged && is_number_or_enum(variable) &&
           !changes(f->r, f->value, variable, ASSIGNED | ADDRESSED) &&
           !(contains(f->value, CXCursor_CallExpr) &&
             changes(f->r, in->cursor, variable, ADDRESSED));
}

static char *with_holes(const formula *f)
{
    GString *text = g_string_new(NULL);
    guint next = 0;
    for (size_t at = 0; f->text[at];) {
        g_autofree char *name = name_at(f->code, at);
        if (next < f->operands->len && OPERAND(f, next).start == at) {
            at = OPERAND(f, next).end;
            g_string_append_printf(text, "{%u}", ++next);
        } else if (name && is_hole(f, name)) {
            at += strlen(name);
            g_string_append_printf(text, "{%s}", name);
        } else {
            g_string_append(text, f->text[at] == '{' ? "{" : "");
            g_string_append_c(text, f->text[at++]);
        }
    }
    return g_string_free(text, FALSE);
}

/* Where the text goes on after the first = that is outside brackets; or NULL. */
static const char *after_equals(const char *text)
{
    g_autofree char *code = without_literals(text);
    size_t at = 0;
    while (code[at] && code[at] != '=')
        at = strchr("([", code[at]) ? end_of_brackets(code, at) : at + 1;
    return code[at] ? text + at + 1 : NULL;
}

/* An = in a formula would be taken for one of those between the steps of the working. So of
 * `memo[n] = a + b` only `a + b` is kept, and of any other assignment nothing. */
static char *without_assignment(const rewriter *r, CXCursor whole, const char *text)
{
    CXCursor value = without_wrapping(whole);
    const char *rest = text;
    for (; rest && assigns(r, value); value = without_wrapping(child_of(value, -1))) {
        g_autofree char *symbol = operator_of(r, value);
        rest = strcmp(symbol, "=") == 0 ? after_equals(rest) : NULL;
    }
    return g_strstrip(g_strdup(rest ? rest : ""));
}

char *formula_of(rewriter *r, CXCursor value, const char *written)
{
    g_autofree char *text = without_assignment(r, value, written), *code = without_literals(text);
    g_autoptr(GArray) calls = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    g_autoptr(GArray) operands = g_array_new(FALSE, FALSE, sizeof(span));
    formula f = {r, value, text, code, calls, operands};
    if (r->current->certain) /* or its calls might be taken for those of a frame further out */
        find_calls(&f, f.value);
    find_operands(&f);
    number_calls(&f);
    return with_holes(&f);
}
