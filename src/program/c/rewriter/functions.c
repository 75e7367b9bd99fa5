/* Finds the user's functions and who calls whom, and chooses those to record. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

/* By its name in the text, which libclang may have seen in disguise; see parse.c. */
function *function_named_by(const rewriter *r, CXCursor expression)
{
    expression = without_wrapping(expression);
    if (expression.kind != CXCursor_DeclRefExpr ||
        clang_getCursorReferenced(expression).kind != CXCursor_FunctionDecl)
        return NULL;
    g_autofree char *name = text_of(r, expression);
    return function_seen_from(r, expression, name);
}

bool calls_through_pointer(CXCursor call)
{
    CXCursor callee = without_wrapping(child_of(call, 0));
    return callee.kind != CXCursor_DeclRefExpr ||
           clang_getCursorReferenced(callee).kind != CXCursor_FunctionDecl;
}

static bool points_to_function(CXType type)
{
    CXType target = type.kind == CXType_Pointer ? clang_getPointeeType(type) : type;
    return target.kind == CXType_FunctionProto || target.kind == CXType_FunctionNoProto;
}

bool passes_callback(const rewriter *r, CXCursor call)
{
    bool passes = false;
    for (int i = 0; i < clang_Cursor_getNumArguments(call); i++)
        passes |= points_to_function(type_of(clang_Cursor_getArgument(call, (unsigned)i)));
    return passes && !calls_through_pointer(call) && !function_named_by(r, child_of(call, 0));
}

/* `in` is NULL outside functions. */
static void note_calls(rewriter *r, function *in, CXCursor cursor, bool is_callee)
{
    function *named = function_named_by(r, cursor);
    if (named) {
        named->pointed_to |= !is_callee;
        if (in && is_callee)
            g_ptr_array_add(in->callees, named);
        return;
    }
    g_autoptr(GArray) children = children_of(cursor);
    bool is_call = cursor.kind == CXCursor_CallExpr;
    if (in) {
        in->calls_pointer |=
            is_call && (calls_through_pointer(cursor) || passes_callback(r, cursor));
        in->returns_value |= cursor.kind == CXCursor_ReturnStmt && children->len > 0;
    }
    for (guint i = 0; i < children->len; i++)
        note_calls(r, in, CHILD(children, i), is_call && i == 0);
}

static bool is_users(CXCursor cursor)
{
    return !clang_Location_isInSystemHeader(clang_getCursorLocation(cursor));
}

static GHashTable *new_name_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

bool defines_users_function(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionDecl && is_users(cursor) &&
           child_of(cursor, -1).kind == CXCursor_CompoundStmt;
}

void find_functions(rewriter *r)
{
    g_autoptr(GArray) declarations = top_declarations(r);
    for (guint i = 0; i < declarations->len; i++) {
        CXCursor cursor = CHILD(declarations, i);
        if (!defines_users_function(cursor))
            continue;
        function *f = g_new(function, 1);
        *f = (function){cursor,
                        name_of(cursor),
                        (int)r->functions->len,
                        g_ptr_array_new(),
                        .uses = new_name_set(),
                        .sets = new_name_set(),
                        .read_locals = g_hash_table_new(NULL, NULL)};
        g_ptr_array_add(r->functions, f);
        g_hash_table_insert(r->by_name, f->name, f);
    }
    for (guint i = 0; i < declarations->len; i++)
        if (CHILD(declarations, i).kind == CXCursor_VarDecl && is_users(CHILD(declarations, i)))
            note_calls(r, NULL, CHILD(declarations, i), false);
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        note_calls(r, f, f->cursor, false);
        note_variables(r, f, f->cursor);
        note_reads(r, f, f->cursor);
    }
}

/* The set of all that a call of this function may lead to. */
GHashTable *reach_of(const rewriter *r, const function *from, bool through_pointers)
{
    GHashTable *reached = g_hash_table_new(NULL, NULL);
    GQueue waiting = G_QUEUE_INIT;
    for (const function *f = from; f; f = g_queue_pop_head(&waiting)) {
        for (guint i = 0; i < f->callees->len; i++)
            if (g_hash_table_add(reached, f->callees->pdata[i]))
                g_queue_push_tail(&waiting, f->callees->pdata[i]);
        for (guint i = 0; through_pointers && f->calls_pointer && i < r->functions->len; i++) {
            function *target = r->functions->pdata[i];
            if (target->pointed_to && g_hash_table_add(reached, target))
                g_queue_push_tail(&waiting, target);
        }
    }
    return reached;
}

static bool recurses(const rewriter *r, const function *f, bool through_pointers)
{
    g_autoptr(GHashTable) reached = reach_of(r, f, through_pointers);
    return g_hash_table_contains(reached, f);
}

/* Those that may recurse, or else all. With a --call, only what it can lead to counts. Returns
 * whether there are any. */
static bool choose_by_default(rewriter *r, const function *entry)
{
    g_autofree char *file = file_of(entry->cursor);
    g_autoptr(GHashTable) in_reach = strcmp(file, CALL_FILE) == 0 ? reach_of(r, entry, true) : NULL;
    bool any = false;
    for (int all = false; all <= true && !any; all++) {
        for (guint i = 0; i < r->functions->len; i++) {
            function *f = r->functions->pdata[i];
            f->recorded =
                (!in_reach || g_hash_table_contains(in_reach, f)) && (all || recurses(r, f, true));
            f->certain = f->recorded && (all || recurses(r, f, false));
            any |= f->recorded;
        }
    }
    return any;
}

static char *no_such_function(const rewriter *r, const char *name)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s defines no function \"%.60s\"; give --function one of:", r->path,
                    name);
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        if (!g_str_has_prefix(f->name, "rectree_"))
            g_string_append_printf(text, "%s %s", text->str[text->len - 1] == ':' ? "" : ",",
                                   f->name);
    }
    return g_string_free(text, FALSE);
}

char *choose_functions(rewriter *r, char **names)
{
    const function *entry = g_hash_table_lookup(r->by_name, "main");
    const function *last = r->functions->len ? r->functions->pdata[r->functions->len - 1] : NULL;
    if (!entry)
        return g_strdup_printf("%s has no main; say what to run, as in: --call '%s(…)'", r->path,
                               last ? last->name : "f");
    for (char **name = names; *name; name++)
        if (!g_hash_table_contains(r->by_name, *name))
            return no_such_function(r, *name);
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        f->recorded = f->certain = g_strv_contains((const char *const *)names, f->name);
    }
    return *names || choose_by_default(r, entry)
               ? NULL
               : g_strdup_printf("the --call calls no function that %s defines; name one", r->path);
}
