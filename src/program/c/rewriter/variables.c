/* What the syntax shows of variables: which a function reads and sets, and so what its calls can
 * depend on. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

/* The conversion by which C++ takes an object for its base class leaves it open to change. */
static bool is_base_class_view(CXCursor conversion)
{
    CXType type = type_of(conversion);
    return type.kind == CXType_Record && !clang_isConstQualifiedType(type) &&
           !clang_equalCursors(clang_getTypeDeclaration(type),
                               clang_getTypeDeclaration(type_of(child_of(conversion, 0))));
}

/* Whether the parameter is mentioned other than for its value, which takes a conversion. */
static bool may_change(CXCursor parameter, CXCursor cursor, bool converted)
{
    if (cursor.kind == CXCursor_DeclRefExpr)
        return !converted && clang_equalCursors(clang_getCursorReferenced(cursor), parameter);
    converted = cursor.kind == CXCursor_UnexposedExpr
                    ? !is_base_class_view(cursor)
                    : converted && cursor.kind == CXCursor_ParenExpr;
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (may_change(parameter, CHILD(parts, i), converted))
            return true;
    return false;
}

/* Whether the name is declared in there, as by `for (int n = 0; ...)`. */
bool declares(CXCursor cursor, const char *name)
{
    if (clang_isDeclaration(cursor.kind) || cursor.kind == CXCursor_LabelStmt) {
        g_autofree char *declared = name_of(cursor);
        if (strcmp(declared, name) == 0)
            return true;
    }
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (declares(CHILD(parts, i), name))
            return true;
    return false;
}

bool has_parameter(const function *f, const char *name)
{
    for (guint i = 0; i < f->parameters->len; i++) {
        g_autofree char *parameter = name_of(PARAMETER(f, i));
        if (strcmp(parameter, name) == 0)
            return true;
    }
    return false;
}

/* Unlike one that a lambda captures, or that of a lambda inside it. */
bool is_parameter_of(const function *f, CXCursor variable)
{
    for (guint i = 0; i < f->parameters->len; i++)
        if (clang_equalCursors(PARAMETER(f, i), variable))
            return true;
    return false;
}

/* Whether the expression is the variable or a part of it, such as `x.a[i]`, and not its value. */
static bool is_place_in(CXCursor expression, CXCursor variable)
{
    enum CXCursorKind kind = expression.kind;
    if (kind == CXCursor_ParenExpr || kind == CXCursor_MemberRefExpr)
        return is_place_in(child_of(expression, 0), variable);
    if (kind == CXCursor_ConditionalOperator) /* in C++ */
        return is_place_in(child_of(expression, 1), variable) ||
               is_place_in(child_of(expression, 2), variable);
    if (kind == CXCursor_ArraySubscriptExpr) {
        CXCursor array = without_wrapping(child_of(expression, 0));
        return array.kind == CXCursor_MemberRefExpr && is_array(type_of(array)) &&
               is_place_in(array, variable);
    }
    return expression.kind == CXCursor_DeclRefExpr &&
           clang_equalCursors(clang_getCursorReferenced(expression), variable);
}

/* How the whole may change a part that is a place: ASSIGNED, ADDRESSED or 0. In C only the
 * operators that assign, and &, take a place in place of a value. In C++ so does whatever binds a
 * reference. */
static unsigned way_of_change(const rewriter *r, CXCursor whole, guint index)
{
    g_autofree char *symbol = operator_of(r, whole);
    if ((index == 0 && assigns(r, whole)) || strcmp(symbol, "++") == 0 || strcmp(symbol, "--") == 0)
        return ASSIGNED;
    enum CXCursorKind kind = whole.kind;
    bool binds = kind == CXCursor_CallExpr || kind == CXCursor_CXXForRangeStmt ||
                 kind == CXCursor_UnexposedDecl ||
                 (kind == CXCursor_VarDecl && is_reference(type_of(whole)));
    return binds || (kind == CXCursor_UnaryOperator && *symbol == '&') ? ADDRESSED : 0;
}

bool changes(const rewriter *r, CXCursor cursor, CXCursor variable, unsigned ways)
{
    if (ways & PASSED && callee_of(r, cursor))
        ways |= ADDRESSED;
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if ((is_place_in(CHILD(parts, i), variable) && ways & way_of_change(r, cursor, i)) ||
            changes(r, CHILD(parts, i), variable, ways))
            return true;
    return false;
}

/* What a reference names may be changed under another name. */
static bool is_constant_parameter(CXCursor parameter, CXCursor body)
{
    CXType type = type_of(parameter);
    return is_reference(type) ? clang_isConstQualifiedType(clang_getPointeeType(type))
                              : !may_change(parameter, body, false);
}

char *constant_parameters(const function *f)
{
    CXCursor body = child_of(f->cursor, -1);
    GString *names = g_string_new(NULL);
    for (guint i = 0; f->recorded && i < f->parameters->len; i++) {
        CXCursor parameter = PARAMETER(f, i);
        g_autofree char *name = name_of(parameter);
        if (*name && is_constant_parameter(parameter, body) && !declares(body, name))
            g_string_append(g_string_append(names, names->len > 0 ? " " : ""), name);
    }
    return g_string_free(names, FALSE);
}

bool is_fixed(const function *in, CXCursor expression)
{
    CXCursor named = clang_getCursorReferenced(expression);
    if (expression.kind == CXCursor_DeclRefExpr)
        return named.kind == CXCursor_EnumConstantDecl ||
               (is_parameter_of(in, named) && in->recorded && is_number_or_enum(named) &&
                !may_change(named, in->cursor, false));
    if (is_own_member(expression) || expression.kind == CXCursor_CXXThisExpr ||
        expression.kind == CXCursor_CallExpr || expression.kind == CXCursor_CXXNewExpr)
        return false;
    g_autoptr(GArray) parts = children_of(expression);
    for (guint i = 0; i < parts->len; i++)
        if (!is_fixed(in, CHILD(parts, i)))
            return false;
    return true;
}

/* Notes the global that the expression is, or is a part of, as in `memo[i].value`. */
static void note_global(GHashTable *names, CXCursor expression)
{
    while (clang_isExpression(expression.kind) && expression.kind != CXCursor_DeclRefExpr)
        expression = child_of(expression, expression.kind == CXCursor_CStyleCastExpr ? -1 : 0);
    CXCursor variable = clang_getCursorReferenced(expression);
    if (is_global(variable))
        g_hash_table_add(names, name_of(variable));
}

/* The library fills an array or an &x that it does not take as const, as memset and scanf do. */
static void note_library_call(function *in, CXCursor call)
{
    static const char *const only_print[] = {"printf", "puts", "putchar", "operator<<", NULL};
    g_autofree char *name = name_of(call);
    in->reads_outside |= !g_strv_contains(only_print, name);
    CXType callee = type_of(clang_getCursorReferenced(call));
    for (int i = 0; i < clang_Cursor_getNumArguments(call); i++) {
        CXCursor argument = without_wrapping(clang_Cursor_getArgument(call, (unsigned)i));
        CXType taken = clang_getArgType(callee, (unsigned)i);
        bool fills = taken.kind == CXType_Pointer
                         ? !clang_isConstQualifiedType(clang_getPointeeType(taken))
                         : g_str_has_suffix(name, "scanf");
        if (fills && (is_array(type_of(argument)) || argument.kind == CXCursor_UnaryOperator))
            note_global(in->sets, argument);
    }
    if (strcmp(name, "operator>>") == 0)
        note_global(in->sets, child_of(call, -1));
}

static bool is_cout(CXCursor variable)
{
    g_autofree char *name = name_of(variable);
    return !is_users(variable) && strcmp(name, "cout") == 0;
}

void note_variables(const rewriter *r, function *in, CXCursor cursor)
{
    if (cursor.kind == CXCursor_ParmDecl) {
        in->reads_outside |= !is_number_or_enum(cursor);
    } else if (cursor.kind == CXCursor_DeclRefExpr) {
        CXCursor named = clang_getCursorReferenced(cursor);
        in->reads_outside |=
            named.kind == CXCursor_VarDecl && !is_automatic(named) && !is_cout(named);
        note_global(in->uses, cursor);
    } else if (assigns(r, cursor)) {
        note_global(in->sets, child_of(cursor, 0));
    } else if (cursor.kind == CXCursor_CallExpr && !callee_of(r, cursor)) {
        note_library_call(in, cursor);
    }
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        note_variables(r, in, CHILD(parts, i));
}

static void *key_of(CXCursor variable)
{
    return GSIZE_TO_POINTER(offset_of(clang_getCursorLocation(variable)));
}

/* Whether the part is a variable that the whole only names: the x of `x = 1` or of `(void)x`. */
static bool is_only_named(const rewriter *r, CXCursor whole, CXCursor part, guint index)
{
    if (without_wrapping(part).kind != CXCursor_DeclRefExpr)
        return false;
    if (whole.kind == CXCursor_CStyleCastExpr)
        return type_of(whole).kind == CXType_Void;
    return whole.kind == CXCursor_BinaryOperator && index == 0 && assigns(r, whole);
}

void note_reads(const rewriter *r, function *in, CXCursor cursor)
{
    if (cursor.kind == CXCursor_DeclRefExpr)
        g_hash_table_add(in->read_locals, key_of(clang_getCursorReferenced(cursor)));
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        if (!is_only_named(r, cursor, CHILD(parts, i), i))
            note_reads(r, in, CHILD(parts, i));
}

bool is_unread_local(const function *in, CXCursor variable)
{
    return is_automatic(variable) && !g_hash_table_contains(in->read_locals, key_of(variable));
}

bool is_self_contained(const rewriter *r, const function *f)
{
    g_autoptr(GHashTable) reached = reach_of(r, f, false);
    bool contained = !f->reads_outside;
    for (guint i = 0; contained && i < r->functions->len; i++) {
        const function *other = r->functions->pdata[i];
        contained = !other->reads_outside || !g_hash_table_contains(reached, other);
    }
    return contained;
}

static void add_names(GHashTable *names, GHashTable *more)
{
    g_autoptr(GList) keys = g_hash_table_get_keys(more);
    for (const GList *key = keys; key; key = key->next)
        g_hash_table_add(names, key->data);
}

char *skipped_globals(const rewriter *r)
{
    const function *call = g_hash_table_lookup(r->by_name, "main");
    const function *own_main = g_hash_table_lookup(r->by_name, OWN_MAIN);
    if (!own_main)
        return NULL;
    g_autoptr(GHashTable) ran = reach_of(r, call, true), skipped = reach_of(r, own_main, false);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        if (f == call || g_hash_table_contains(ran, f))
            add_names(used, f->uses);
        else if (f == own_main || g_hash_table_contains(skipped, f))
            add_names(set, f->sets);
    }
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(set), (GCompareFunc)strcmp);
    GString *text = g_string_new(NULL);
    for (const GList *name = names; name; name = name->next)
        if (g_hash_table_contains(used, name->data) &&
            !g_hash_table_contains(call->sets, name->data))
            g_string_append(g_string_append(text, text->len > 0 ? ", " : ""), name->data);
    return g_string_free(text, text->len == 0);
}
