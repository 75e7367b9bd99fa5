/* A program may be several units, each a source file with what it includes. They stand one after
 * another in one text, so that an offset names a place in any of them, and they are compiled apart.
 */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

/* libclang sees the unit alone, with blanks in place of those before it. */
bool add_unit(rewriter *r, const char *text)
{
    size_t start = r->text->len;
    g_autofree char *blanks = g_strnfill(start, '\n');
    g_autoptr(GString) alone = g_string_append(g_string_new(blanks), text);
    CXTranslationUnit tree = r->language->parse(alone);
    g_string_append(r->text, alone->str + start);
    g_array_append_val(r->units, ((translation_unit){tree, .end = r->text->len}));
    return tree != NULL;
}

GArray *top_declarations(const rewriter *r)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(CXCursor));
    for (guint i = 0; i < r->units->len; i++) {
        g_autoptr(GArray) own = children_of(clang_getTranslationUnitCursor(UNIT(r, i).tree));
        g_array_append_vals(all, own->data, own->len);
    }
    return all;
}

bool is_in_unit(CXCursor cursor, CXTranslationUnit tree)
{
    return clang_Cursor_getTranslationUnit(cursor) == tree;
}

/* The unit's own comes first, and another's static function is out of its sight. */
function *function_seen_from(const rewriter *r, CXCursor place, const char *name)
{
    CXTranslationUnit tree = clang_Cursor_getTranslationUnit(place);
    function *found = g_hash_table_lookup(r->by_name, name);
    if (!found || is_in_unit(found->cursor, tree))
        return found;
    found = NULL;
    for (guint i = 0; i < r->functions->len; i++) {
        function *f = r->functions->pdata[i];
        if (strcmp(f->name, name) != 0)
            continue;
        if (is_in_unit(f->cursor, tree))
            return f;
        if (clang_getCursorLinkage(f->cursor) == CXLinkage_External)
            found = f;
    }
    return found;
}

/* Only its own unit can name a static function, so each unit looks among its own, and then asks
 * the next. */
void end_unit(rewriter *r, guint index)
{
    static const char header[] = "const char *rectree_function_name";
    translation_unit *unit = &UNIT(r, index);
    g_autofree char *number = index > 0 ? g_strdup_printf("%u", index) : g_strdup("");
    insert(r, unit->end, "\n%s%u(void (*)(void));\n%s%s(void (*rectree_f)(void)) {\n", header,
           index + 1, header, number);
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        g_autofree char *address =
            f->pointed_to && is_in_unit(f->cursor, unit->tree) ? r->language->address_of(f) : NULL;
        if (address)
            insert(r, unit->end, "if (rectree_f == (void (*)(void))%s) return \"%s\";\n", address,
                   f->name);
    }
    if (index + 1 < r->units->len)
        insert(r, unit->end, "return rectree_function_name%u(rectree_f); }\n", index + 1);
    else
        insert(r, unit->end, "return \"" RT_LEFT_OUT "\"; }\n");
    unit->output_end = r->out->len;
}
