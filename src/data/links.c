/* Finds the fields by which records make a chain or a tree. */
#include "data/shape.h"

#include "base/language.h"

enum { MOST_FIELDS = 32 };

/* What the nodes hold in one field. */
typedef struct {
    bool node;  /* some node leads on by it */
    bool many;  /* and by a list or a dictionary of nodes */
    bool other; /* some node holds there what is no node and not null, such as a key */
} field_use;

typedef struct {
    const rt_structure *first;
    const char *null_word;
    field_use uses[MOST_FIELDS];
} finder;

const rt_value *rt_record_field(const rt_value *record, const char *name)
{
    const rt_structure *structure = record->structure;
    for (unsigned i = 0; i < structure->length; i++)
        if (g_str_equal(structure->names[i], name))
            return structure->items[i];
    return NULL;
}

static void visit(finder *f, const rt_value *node);

/* Returns whether it is a node of the same kind, which it then visits. */
static bool follow(finder *f, const rt_value *value)
{
    if (!rt_is_node(value) || !g_str_equal(value->structure->type, f->first->type))
        return false;
    visit(f, value);
    return true;
}

static void note(finder *f, field_use *use, const rt_value *value)
{
    rt_items items = rt_is_structure(value, RT_RECORD) ? (rt_items){0} : rt_items_of(value);
    for (unsigned i = 0; i < items.count; i++)
        use->many |= follow(f, items.at[i]);
    use->node |= follow(f, value) || use->many;
    use->other |= value->kind != RT_OTHER || !g_str_equal(value->text, f->null_word);
}

static void visit(finder *f, const rt_value *node)
{
    for (unsigned i = 0; i < MIN(f->first->length, MOST_FIELDS); i++) {
        const rt_value *value = rt_record_field(node, f->first->names[i]);
        if (value && !rt_is_left_out(value))
            note(f, &f->uses[i], value);
    }
}

/* A field that is always null is a link too, as is `left` in a tree that leans to the right. One
 * that only leads back, such as `previous`, is none. */
void rt_find_links(const rt_run *run, const rt_value *node, rt_data_shape *shape)
{
    finder f = {.first = node->structure, .null_word = rt_syntax_of(run->language)->null_word};
    visit(&f, node);
    bool leads_on = false, branches = false;
    for (unsigned i = 0; i < MIN(f.first->length, MOST_FIELDS); i++) {
        if ((f.uses[i].node || !f.uses[i].other) && shape->link_count < RT_MOST_LINKS)
            shape->links[shape->link_count++] = f.first->names[i];
        leads_on |= f.uses[i].node;
        branches |= f.uses[i].many;
    }
    if (leads_on)
        shape->look = branches || shape->link_count > 1 ? RT_AS_TREE : RT_AS_CHAIN;
    else
        shape->link_count = 0;
}
