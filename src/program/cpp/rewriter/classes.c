/* What values.hpp cannot find out about the user's types: a class's fields, which may be private,
 * and an enum's names. So `struct Node { int key; };` becomes, in outline,
 *
 *     struct Node { int key; public: rectree_members(list) const { list.add("key", key); } };
 */
#include "program/cpp/rewriter/cpp.h"

#include <string.h>

typedef struct {
    rewriter *r;
    size_t unit_end;
    GHashTable *seen; /* where each type ends */
} search;

static bool has_name(const char *name)
{
    return is_name_part(*name) && !strchr(name, '(');
}

static void add_member(GString *code, CXCursor member)
{
    g_autofree char *name = name_of(member);
    if (member.kind == CXCursor_FieldDecl && has_name(name)) {
        g_string_append_printf(code, " rectree_list.add%s(\"%s\", %sthis->%s);",
                               clang_Cursor_isBitField(member) ? "_bits" : "", name,
                               clang_Cursor_isBitField(member) ? "(long long)" : "", name);
    } else if (member.kind == CXCursor_CXXBaseSpecifier) {
        g_autofree char *type = type_as_code(clang_getCursorType(member));
        if (type && !strstr(type, "..."))
            g_string_append_printf(code, " rectree_list.add_base<%s>(\"base\", *this);", type);
    }
}

/* As with Node *next, or vector<unique_ptr<Node>> children. */
static bool links_to(CXCursor member, const char *class_name)
{
    g_autofree char *type = take_string(clang_getTypeSpelling(clang_getCursorType(member)));
    return member.kind == CXCursor_FieldDecl && *class_name && strstr(type, class_name);
}

/* Its own, or else the one that a typedef gives it. */
static char *class_name_of(CXCursor definition)
{
    g_autofree char *own = name_of(definition);
    g_autofree char *type = take_string(clang_getTypeSpelling(clang_getCursorType(definition)));
    return g_strdup(has_name(own) ? own : has_name(type) ? type : "");
}

static void describe_class(rewriter *r, CXCursor definition)
{
    g_autofree char *name = class_name_of(definition);
    g_autoptr(GArray) members = children_of(definition);
    g_autoptr(GString) code = g_string_new(NULL);
    bool is_node = false;
    for (guint i = 0; i < members->len; i++) {
        add_member(code, CHILD(members, i));
        is_node |= links_to(CHILD(members, i), name);
    }
    add_text(r, end_of(definition) - 1,
             " public: %s rectree_members(rectree::members &rectree_list)"
             " const {%s static char rectree_name[] = \"%s\"; rectree_list.type = rectree_name;"
             " return 0; } ",
             is_node ? "bool" : "int", code->str, name);
}

/* Whether it can be named at the end of its unit. */
static bool is_in_sight(CXCursor declaration)
{
    CXCursor parent = clang_getCursorSemanticParent(declaration);
    g_autofree char *name = name_of(declaration);
    if (declaration.kind == CXCursor_TranslationUnit || declaration.kind == CXCursor_Namespace)
        return true;
    bool is_plain = declaration.kind == CXCursor_EnumDecl ||
                    declaration.kind == CXCursor_StructDecl ||
                    declaration.kind == CXCursor_ClassDecl;
    return is_plain && has_name(name) &&
           clang_Type_getNumTemplateArguments(type_of(declaration)) < 0 &&
           clang_getCXXAccessSpecifier(declaration) <= CX_CXXPublic && is_in_sight(parent);
}

static void describe_enum(const search *s, CXCursor definition)
{
    g_autoptr(GArray) constants = children_of(definition);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < constants->len; i++) {
        g_autofree char *name = name_of(CHILD(constants, i));
        if (CHILD(constants, i).kind == CXCursor_EnumConstantDecl)
            g_string_append_printf(list, "{\"%s\", %lldLL}, ", name,
                                   clang_getEnumConstantDeclValue(CHILD(constants, i)));
    }
    g_autofree char *name = qualified_name(definition);
    size_t number = end_of(definition);
    if (list->len > 0)
        add_text(
            s->r, s->unit_end,
            "\nstatic const rectree_constant rectree_names%zu[] = {%s};"
            " static bool rectree_named%zu = rectree::name_values<enum ::%s>(rectree_names%zu);",
            number, list->str, number, name, number);
}

static enum CXChildVisitResult find_in(CXCursor cursor, CXCursor parent, CXClientData data)
{
    const search *s = data;
    (void)parent;
    if (clang_isDeclaration(cursor.kind) && !is_users(cursor))
        return CXChildVisit_Continue;
    bool is_new = (is_class(cursor) || cursor.kind == CXCursor_EnumDecl) &&
                  s->r->text->str[end_of(cursor) - 1] == '}' &&
                  g_hash_table_add(s->seen, GSIZE_TO_POINTER(end_of(cursor)));
    if (is_new && is_class(cursor) && !clang_Cursor_isAnonymousRecordDecl(cursor))
        describe_class(s->r, cursor);
    else if (is_new && cursor.kind == CXCursor_EnumDecl && is_in_sight(cursor))
        describe_enum(s, cursor);
    return CXChildVisit_Recurse;
}

void describe_types(rewriter *r, guint unit)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    search s = {r, UNIT(r, unit).end, seen};
    clang_visitChildren(clang_getTranslationUnitCursor(UNIT(r, unit).tree), find_in, &s);
}
