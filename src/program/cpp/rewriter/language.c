/* What the rewriter does for C++ in place of what it does for C. */
#include "program/cpp/rewriter/cpp.h"

static void find_functions_and_calls(rewriter *r)
{
    find_cpp_functions(r);
    note_cpp_calls(r);
}

static void finish_unit(rewriter *r, guint unit)
{
    describe_types(r, unit);
    note_globals(r, unit);
    add_text(
        r, UNIT(r, unit).end,
        "\nstatic int rectree_watching ="
        " rectree_watch_exceptions([] { return rectree::exception_message<std::exception>(); });");
    insert_additions(r);
}

/* The type chooses among overloads. */
static char *address_of(const function *f)
{
    g_autofree char *type = type_as_code(type_of(f->cursor));
    bool is_in_sight = f->cursor.kind == CXCursor_FunctionDecl &&
                       !is_class(clang_getCursorLexicalParent(f->cursor));
    return is_in_sight && type ? g_strdup_printf("(rectree::same<%s> *)::%s", type, f->full_name)
                               : NULL;
}

const language cpp_language = {
    .null_word = "nullptr",
    .parse = parse_cpp,
    .misreading = misreading_of_cpp,
    .find_functions = find_functions_and_calls,
    .callee_of = cpp_callee_of,
    .can_show = can_show_in_cpp,
    .note_outer = note_cpp_outer,
    .probe_function = probe_cpp_function,
    .finish_unit = finish_unit,
    .address_of = address_of,
};
