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

function *callee_of(const rewriter *r, CXCursor cursor)
{
    return cursor.kind == CXCursor_CallExpr ? r->language->callee_of(r, cursor) : NULL;
}

bool calls_through_pointer(CXCursor call)
{
    CXCursor callee = without_wrapping(child_of(call, 0));
    enum CXCursorKind called = clang_getCursorReferenced(call).kind;
    if (called == CXCursor_CXXMethod || called == CXCursor_Constructor)
        return false;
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
    return passes && !calls_through_pointer(call) && !callee_of(r, call);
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

static GHashTable *new_name_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static bool defines_users_function(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionDecl && is_users(cursor) &&
           child_of(cursor, -1).kind == CXCursor_CompoundStmt;
}

function *add_function(rewriter *r, CXCursor cursor, CXCursor named)
{
    char *name = name_of(named);
    function *f = g_new(function, 1);
    *f = (function){.cursor = cursor,
                    .named = named,
                    .name = name,
                    .full_name = name,
                    .index = (int)r->functions->len,
                    .parameters = g_array_new(FALSE, FALSE, sizeof(CXCursor)),
                    .result = clang_getCanonicalType(clang_getCursorResultType(cursor)),
                    .callees = g_ptr_array_new(),
                    .uses = new_name_set(),
                    .sets = new_name_set(),
                    .read_locals = g_hash_table_new(NULL, NULL)};
    g_ptr_array_add(r->functions, f);
    g_hash_table_insert(r->by_name, f->name, f);
    return f;
}

static void add_c_function(rewriter *r, CXCursor cursor)
{
    const function *f = add_function(r, cursor, cursor);
    for (int i = 0; i < clang_Cursor_getNumArguments(cursor); i++) {
        CXCursor parameter = clang_Cursor_getArgument(cursor, (unsigned)i);
        g_array_append_val(f->parameters, parameter);
    }
}

void find_c_functions(rewriter *r)
{
    g_autoptr(GArray) declarations = top_declarations(r);
    for (guint i = 0; i < declarations->len; i++)
        if (defines_users_function(CHILD(declarations, i)))
            add_c_function(r, CHILD(declarations, i));
    for (guint i = 0; i < declarations->len; i++)
        if (CHILD(declarations, i).kind == CXCursor_VarDecl && is_users(CHILD(declarations, i)))
            note_calls(r, NULL, CHILD(declarations, i), false);
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        note_calls(r, f, f->cursor, false);
    }
}

void find_functions(rewriter *r)
{
    r->language->find_functions(r);
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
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

/* A tree of objects has leaves, whose version of a virtual function does not recurse. */
static void record_overriders(const function *f)
{
    for (guint i = 0; f->certain && i < f->callees->len; i++) {
        function *callee = f->callees->pdata[i];
        if (clang_CXXMethod_isVirtual(callee->cursor) && strcmp(callee->name, f->name) == 0)
            callee->recorded = callee->certain = true;
    }
}

/* A recursion that cannot be recorded is no cause to refuse a program that has another. */
static void leave_out_obstacles(const rewriter *r)
{
    bool has_another = false;
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        has_another |= f->certain && !f->obstacle;
    }
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        f->left_out = f->obstacle && (has_another || !f->recorded);
        f->known_to_recurse = f->left_out && f->recorded;
        if (f->left_out)
            f->recorded = f->certain = false;
    }
}

/* Those that may recurse, or else all. With a --call, only what it can lead to counts, as it does
 * for one that cannot be recorded. Returns whether there are any. */
static bool choose_by_default(rewriter *r, const function *entry)
{
    g_autofree char *file = file_of(entry->cursor);
    g_autoptr(GHashTable) in_reach = reach_of(r, entry, true);
    bool any = false;
    for (int all = false; all <= true && !any; all++) {
        for (guint i = 0; i < r->functions->len; i++) {
            function *f = r->functions->pdata[i];
            bool must_be_in_reach = strcmp(file, CALL_FILE) == 0 || f->obstacle;
            f->recorded = (!must_be_in_reach || g_hash_table_contains(in_reach, f)) &&
                          (all || recurses(r, f, true));
            f->certain = f->recorded && (all || recurses(r, f, false));
            if (f->obstacle && (all || !f->certain))
                f->recorded = f->certain = false;
            any |= f->recorded;
        }
    }
    for (guint i = 0; i < r->functions->len; i++)
        record_overriders(r->functions->pdata[i]);
    leave_out_obstacles(r);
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
                                   f->full_name);
    }
    return g_string_free(text, FALSE);
}

/* A method is size, Node::size or geometry::Node::size; and as in Python, Node.size. */
static bool answers_to(const function *f, const char *name)
{
    g_autoptr(GString) ending = g_string_append(g_string_new("::"), name);
    g_autofree char *whole = g_strconcat("::", f->full_name, NULL);
    g_string_replace(ending, ".", "::", 0);
    return g_str_has_suffix(whole, ending->str);
}

/* Returns whether there are any. */
static bool choose_by_name(const rewriter *r, const char *name)
{
    bool any = false;
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        if (answers_to(f, name))
            any = f->recorded = f->certain = true;
    }
    return any;
}

static char *first_obstacle(const rewriter *r)
{
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        if (f->recorded && f->obstacle)
            return g_strdup_printf("cannot trace %s, since it %s, or name others with --function",
                                   f->full_name, f->obstacle);
    }
    return NULL;
}

static char *no_main(const rewriter *r)
{
    const function *last = r->functions->len ? r->functions->pdata[r->functions->len - 1] : NULL;
    bool is_method = last && last->cursor.kind == CXCursor_CXXMethod;
    g_autofree char *owner =
        is_method ? name_of(clang_getCursorSemanticParent(last->cursor)) : NULL;
    return g_strdup_printf("%s has no main; say what to run, as in: --call '%s%s%s(…)'", r->path,
                           owner ? owner : "", owner ? "()." : "", last ? last->name : "f");
}

char *choose_functions(rewriter *r, char **names)
{
    const function *entry = g_hash_table_lookup(r->by_name, "main");
    if (!entry)
        return no_main(r);
    for (char **name = names; *name; name++)
        if (!choose_by_name(r, *name))
            return no_such_function(r, *name);
    return *names || choose_by_default(r, entry)
               ? first_obstacle(r)
               : g_strdup_printf("the --call calls no function that %s defines; name one", r->path);
}

/* A trace knows a function by its name alone: "size", or else "Leaf::size", or "size#2". The reader
 * of the log tells those of different files apart. */
char *shown_name(const rewriter *r, const function *f)
{
    guint namesakes = 0, overloads = 0, number = 0;
    for (guint i = 0; i < r->functions->len; i++) {
        const function *other = r->functions->pdata[i];
        if (!other->recorded || strcmp(other->name, f->name) != 0)
            continue;
        bool overloads_it = strcmp(other->full_name, f->full_name) == 0;
        namesakes += !overloads_it;
        overloads +=
            overloads_it && is_in_unit(other->cursor, clang_Cursor_getTranslationUnit(f->cursor));
        number = other == f ? overloads : number;
    }
    const char *name = namesakes > 0 ? f->full_name : f->name;
    return overloads > 1 && f->recorded ? g_strdup_printf("%s#%u", name, number) : g_strdup(name);
}
