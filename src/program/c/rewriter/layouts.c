/* Describes the program's types to the runtime, which then can log a value of any of them. */
#include "program/c/rewriter/rewriter.h"
#include "program/c/runtime/probes.h"

#include <string.h>

CXType item_of(CXType type)
{
    return clang_getCanonicalType(is_array(type) ? clang_getArrayElementType(type)
                                                 : clang_getPointeeType(type));
}

CXType innermost_of(CXType type)
{
    return is_array(type) ? innermost_of(item_of(type)) : type;
}

static enum CXVisitorResult add_field(CXCursor field, CXClientData fields)
{
    g_array_append_val(fields, field);
    return CXVisit_Continue;
}

static GArray *fields_of(CXType type)
{
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    clang_Type_visitFields(type, add_field, fields);
    return fields;
}

bool is_struct(CXType type)
{
    CXCursor declaration = clang_getTypeDeclaration(type);
    return declaration.kind == CXCursor_StructDecl && clang_Type_getSizeOf(type) >= 0 &&
           is_users(declaration);
}

static bool is_function(CXType type)
{
    return type.kind == CXType_FunctionProto || type.kind == CXType_FunctionNoProto;
}

static rectree_kind kind_of(CXType type)
{
    if (type.kind == CXType_Enum)
        return kind_of(
            clang_getCanonicalType(clang_getEnumDeclIntegerType(clang_getTypeDeclaration(type))));
    if (is_number(type))
        return type.kind == CXType_Bool      ? RECTREE_BOOLEAN
               : is_character(type)          ? RECTREE_CHARACTER
               : type.kind >= CXType_Float   ? RECTREE_REAL
               : type.kind <= CXType_UInt128 ? RECTREE_UNSIGNED
                                             : RECTREE_SIGNED;
    return type.kind == CXType_ConstantArray ? RECTREE_ARRAY
           : type.kind == CXType_Pointer     ? RECTREE_POINTER
           : is_function(type)               ? RECTREE_FUNCTION
           : is_struct(type)                 ? RECTREE_STRUCT
                                             : RECTREE_OPAQUE;
}

bool can_be_shown(CXType type)
{
    return kind_of(innermost_of(type)) != RECTREE_OPAQUE && !is_function(type) &&
           type.kind != CXType_IncompleteArray;
}

bool is_flat(CXType type)
{
    type = innermost_of(type);
    g_autoptr(GArray) fields = fields_of(type);
    bool flat = type.kind != CXType_Pointer;
    for (guint i = 0; flat && i < fields->len; i++)
        flat = is_flat(type_of(CHILD(fields, i)));
    return flat;
}

bool is_constant(CXType type)
{
    return is_flat(type) &&
           (clang_isConstQualifiedType(type) || clang_isConstQualifiedType(innermost_of(type)));
}

bool has_variable_size(CXType type)
{
    return type.kind == CXType_VariableArray ||
           ((is_array(type) || type.kind == CXType_Pointer) && has_variable_size(item_of(type)));
}

/* A struct that links to its own kind, or that ends in an array of any length. */
static bool is_node(CXType type)
{
    g_autoptr(GArray) fields = fields_of(type);
    for (guint i = 0; i < fields->len; i++) {
        CXType field = type_of(CHILD(fields, i)), target = field;
        while (is_array(target) || target.kind == CXType_Pointer)
            target = item_of(target);
        if (field.kind == CXType_IncompleteArray ||
            clang_equalCursors(clang_getTypeDeclaration(target), clang_getTypeDeclaration(type)))
            return true;
    }
    return false;
}

/* Its tag, or else the name that a typedef gives it. */
static char *struct_name(CXType type)
{
    g_autofree char *spelling =
        take_string(clang_getTypeSpelling(clang_getCursorType(clang_getTypeDeclaration(type))));
    const char *space = strrchr(spelling, ' ');
    return g_strdup(strchr(spelling, '(') ? "" : space ? space + 1 : spelling);
}

typedef struct {
    GString *names, *fields;
    int count;
} field_list;

/* The members of a nameless struct count as fields. Which of a union's is in use is not known. */
static void list_fields(rewriter *r, field_list *list, CXType type, long long start, bool known)
{
    g_autoptr(GArray) fields = fields_of(type);
    for (guint i = 0; i < fields->len && list->count < RT_MOST_ITEMS; i++) {
        CXCursor field = CHILD(fields, i);
        g_autofree char *name = name_of(field);
        long long offset = start + clang_Cursor_getOffsetOfField(field);
        if (!is_name_part(*name) || strchr(name, '(')) {
            list_fields(r, list, type_of(field), offset, known && is_struct(type_of(field)));
            continue;
        }
        g_string_append(g_string_append(list->names, RT_FIELD_SEPARATOR), name);
        g_string_append_printf(list->fields, "{" LAYOUT ", %lld, %d}, ",
                               layout_index(r, known ? type_of(field) : (CXType){0}), offset,
                               known ? MAX(clang_getFieldDeclBitWidth(field), 0) : 0);
        list->count++;
    }
}

static void describe_struct(rewriter *r, GString *text, CXType type)
{
    g_autofree char *name = struct_name(type);
    g_autoptr(GString) names = g_string_new(name), fields = g_string_new(NULL);
    field_list list = {names, fields, 0};
    list_fields(r, &list, type, 0, true);
    g_autofree char *escaped = g_strescape(names->str, NULL);
    g_string_append_printf(
        text,
        ", .count = %d, .fields = (const rectree_field[]){%s{0}}, .names = \"%s\", .type = %u",
        list.count, fields->str, escaped, g_quark_from_string(names->str));
}

static void describe_enum(GString *text, CXType type)
{
    g_autoptr(GArray) constants = children_of(clang_getTypeDeclaration(type));
    int count = 0;
    g_string_append(text, ", .constants = (const rectree_constant[]){");
    for (guint i = 0; i < constants->len; i++) {
        CXCursor constant = CHILD(constants, i);
        g_autofree char *name = name_of(constant);
        if (constant.kind != CXCursor_EnumConstantDecl)
            continue;
        g_string_append_printf(text, "{\"%s\", %lldLL}, ", name,
                               clang_getEnumConstantDeclValue(constant));
        count++;
    }
    g_string_append_printf(text, "{0}}, .count = %d", count);
}

/* A struct may lead back to itself, so it has its index before it is described. */
int layout_index(rewriter *r, CXType type)
{
    void *identity = type.data[0], *known = NULL;
    if (g_hash_table_lookup_extended(r->layout_indexes, identity, NULL, &known))
        return GPOINTER_TO_INT(known);
    int index = (int)r->layouts->len;
    rectree_kind kind = kind_of(type);
    GString *text = g_string_new(NULL);
    g_ptr_array_add(r->layouts, text);
    g_hash_table_insert(r->layout_indexes, identity, GINT_TO_POINTER(index));
    g_string_printf(text, "%d, %lld, %d", kind, MAX(clang_Type_getSizeOf(type), 0), is_flat(type));
    if (kind == RECTREE_ARRAY || kind == RECTREE_POINTER)
        g_string_append_printf(text, ", " LAYOUT ", %d", layout_index(r, item_of(type)),
                               is_node(item_of(type)));
    else if (kind == RECTREE_STRUCT)
        describe_struct(r, text, type);
    else if (type.kind == CXType_Enum)
        describe_enum(text, type);
    return index;
}

/* A layout that is made as the program runs, and lasts to the end of the block. */
static char *new_layout(rewriter *r, const char *name, rectree_kind kind, CXType item)
{
    g_autofree char *each = g_strconcat("*", name, NULL), *inner = layout_of(r, each, item);
    return g_strdup_printf("&(rectree_layout){%d, sizeof(%s), %d, %s}", kind,
                           kind == RECTREE_POINTER ? "void *" : name,
                           kind == RECTREE_ARRAY && is_flat(item), inner);
}

char *layout_of(rewriter *r, const char *name, CXType type)
{
    if (!has_variable_size(type))
        return g_strdup_printf(LAYOUT, layout_index(r, type));
    return new_layout(r, name, is_array(type) ? RECTREE_ARRAY : RECTREE_POINTER, item_of(type));
}

char *object_of(rewriter *r, const char *name, CXCursor variable)
{
    CXType type = type_of(variable);
    /* A parameter is a pointer, however it is declared. */
    bool decays = variable.kind == CXCursor_ParmDecl && (is_array(type) || is_function(type));
    g_autofree char *layout =
        decays ? new_layout(r, name, RECTREE_POINTER, is_array(type) ? item_of(type) : type)
               : layout_of(r, name, type);
    return g_strdup_printf("{&%s, %s}", name, layout);
}

void list_layouts(rewriter *r)
{
    g_string_append(r->out, "const rectree_layout rectree_layouts[] = {\n");
    for (guint i = 0; i < r->layouts->len; i++)
        g_string_append_printf(r->out, "{%s},\n", ((GString *)r->layouts->pdata[i])->str);
    g_string_append(r->out, "{0}};\n");
}
