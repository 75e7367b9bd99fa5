/* Writes the code that logs a value, as its type demands. */
#include "program/c/rewriter/rewriter.h"

enum { DEEPEST = 3, MOST_FIELDS = 8 };

/* `depth` counts the lists and structs that the value is in. */
static void log_value(GString *code, const char *value, CXType type, unsigned depth);

static void log_unknown(GString *code)
{
    g_string_append(code, "rectree_other(\"" RT_UNSEEN "\");");
}

static void log_number(GString *code, const char *value, CXType type)
{
    bool is_real = type.kind >= CXType_Float, is_unsigned = type.kind <= CXType_UInt128;
    const char *probe = type.kind == CXType_Bool ? "boolean"
                        : is_character(type)     ? "character"
                        : is_unsigned            ? "unsigned"
                                                 : "signed";
    if (is_real) {
        g_string_append_printf(code, "rectree_real(%s, %d);", value, type.kind == CXType_Float);
    } else if (type.kind == CXType_Int128 || type.kind == CXType_UInt128) {
        g_string_append_printf(code, "if (%s == (long long)%s) rectree_signed(%s); else ", value,
                               value, value);
        g_string_append_printf(code, "rectree_real(%s, 0);", value);
    } else {
        g_string_append_printf(code, "rectree_%s(%s);", probe, value);
    }
}

static void log_enum(GString *code, const char *value, CXType type)
{
    g_autoptr(GArray) constants = children_of(clang_getTypeDeclaration(type));
    for (guint i = 0; i < constants->len; i++) {
        g_autofree char *name = name_of(CHILD(constants, i));
        if (CHILD(constants, i).kind == CXCursor_EnumConstantDecl)
            g_string_append_printf(
                code, "if ((long long)%s == %lldLL) rectree_other(\"%s\"); else ", value,
                clang_getEnumConstantDeclValue(CHILD(constants, i)), name);
    }
    g_string_append_printf(code, "rectree_signed(%s);", value);
}

static CXType item_of(CXType type)
{
    return clang_getCanonicalType(is_array(type) ? clang_getArrayElementType(type)
                                                 : clang_getPointeeType(type));
}

static bool is_struct(CXType type)
{
    CXCursor declaration = clang_getTypeDeclaration(type);
    return declaration.kind == CXCursor_StructDecl && clang_Type_getSizeOf(type) >= 0 &&
           !clang_Location_isInSystemHeader(clang_getCursorLocation(declaration));
}

/* Links to other nodes are not: those have frames of their own. */
static bool is_plain(CXType type)
{
    if (type.kind == CXType_ConstantArray)
        return is_number(item_of(type));
    if (type.kind == CXType_Pointer)
        return is_character(item_of(type));
    return is_number(type) || type.kind == CXType_Enum || is_struct(type);
}

static void log_struct(GString *code, const char *value, CXType type, unsigned depth)
{
    g_autoptr(GArray) fields = children_of(clang_getTypeDeclaration(type));
    g_autoptr(GString) pattern = g_string_new(NULL), values = g_string_new(NULL);
    unsigned shown = 0;
    for (guint i = 0; i < fields->len && shown < MOST_FIELDS; i++) {
        CXCursor field = CHILD(fields, i);
        g_autofree char *name = name_of(field), *member = g_strdup_printf("%s.%s", value, name);
        if (field.kind != CXCursor_FieldDecl || !*name || !is_plain(type_of(field)))
            continue;
        g_string_append_printf(pattern, "%s%s=%%", shown++ > 0 ? ", " : "", name);
        log_value(values, member, type_of(field), depth + 1);
    }
    g_string_append_printf(code, "rectree_pattern(\"{%s}\"); %s", shown ? pattern->str : RT_UNSEEN,
                           values->str);
}

/* `count` is an expression; -1 leaves it to the runtime. */
static void log_items(GString *code, const char *value, CXType item, const char *count,
                      unsigned depth)
{
    g_autofree char *i = g_strdup_printf("rectree_i%u", depth);
    g_autofree char *each = g_strdup_printf("%s[%s]", value, i);
    g_string_append_printf(code, "{ long %s, %s_end = rectree_items(%s, sizeof *%s, %s); ", i, i,
                           value, value, count);
    g_string_append_printf(code, "for (%s = 0; %s < %s_end; %s++) ", i, i, i, i);
    g_string_append_printf(code, "if (rectree_item(&%s, sizeof *%s, %s)) ", each, value, i);
    log_value(code, each, item, depth + 1);
    g_string_append(code, "}");
}

static void log_array(GString *code, const char *value, CXType type, unsigned depth)
{
    g_autofree char *count = g_strdup_printf("sizeof %s / sizeof *%s", value, value);
    if (is_character(item_of(type)))
        g_string_append_printf(code, "rectree_string(%s, %s);", value, count);
    else
        log_items(code, value, item_of(type), count, depth);
}

static void log_pointee(GString *code, const char *value, CXType item, unsigned depth)
{
    g_autofree char *pointee = g_strdup_printf("(*%s)", value);
    g_string_append_printf(code, "if (rectree_pointee(%s, sizeof *%s)) { %s", value, value,
                           is_struct(item) ? "" : "rectree_pattern(\"&%\"); ");
    log_value(code, pointee, item, depth + 1);
    g_string_append(code, "}");
}

static bool has_size(CXType type)
{
    return type.kind == CXType_VariableArray || is_number(type) || is_struct(type) ||
           type.kind == CXType_Enum || type.kind == CXType_Pointer ||
           type.kind == CXType_ConstantArray;
}

static void log_pointer(GString *code, const char *value, CXType item, unsigned depth)
{
    bool to_node = is_struct(item) || (item.kind == CXType_Pointer && is_struct(item_of(item)));
    if (is_character(item)) {
        g_string_append_printf(code, "rectree_string(%s, -1);", value);
    } else if (item.kind == CXType_FunctionProto || item.kind == CXType_FunctionNoProto) {
        g_string_append_printf(code, "rectree_other(rectree_function_name((void (*)(void))%s));",
                               value);
    } else if (!has_size(item)) {
        g_string_append_printf(code, "rectree_other(%s ? \"" RT_UNSEEN "\" : \"NULL\");", value);
    } else {
        /* A node is taken to be there. Any other pointer may be one past an array's end. */
        g_string_append_printf(code, "if (rectree_extent_of(%s) == RECTREE_VARIABLE", value);
        if (to_node)
            g_string_append_printf(code, " || rectree_extent_of(%s) == RECTREE_UNKNOWN", value);
        log_pointee(g_string_append(code, ") {"), value, item, depth);
        log_items(g_string_append(code, "} else "), value, item, "-1", depth);
    }
}

static void log_value(GString *code, const char *value, CXType type, unsigned depth)
{
    g_string_append(code, "{");
    if (is_number(type))
        log_number(code, value, type);
    else if (type.kind == CXType_Enum)
        log_enum(code, value, type);
    else if (depth > DEEPEST || !(has_size(type) || is_array(type)))
        log_unknown(code);
    else if (is_struct(type))
        log_struct(code, value, type, depth);
    else if (is_array(type) && depth > 0) /* a parameter is a pointer, however it is declared */
        log_array(code, value, type, depth);
    else
        log_pointer(code, value, item_of(type), depth);
    g_string_append(code, "}");
}

char *value_probes(const char *name, CXType type)
{
    GString *code = g_string_new(NULL);
    if (type.kind == CXType_FunctionProto || type.kind == CXType_FunctionNoProto)
        log_pointer(code, name, type, 0);
    else
        log_value(code, name, type, 0);
    return g_string_free(code, FALSE);
}
