/* The label of a box on a worksheet. It holds no action, since that would give the bindings and
 * the table away. */
#include "tree/label/blanks.h"

#include "base/text.h"
#include "story/story.h"
#include "tree/label/labeller.h"

#define ARROW "→"

enum { LONGEST_NAME = 20 };

typedef enum { IN_TABLE, IN_STACK, IN_ROW, IN_LINE } arrangement;

static arrangement arrangement_for(rt_form form)
{
    if (rt_form_is_one_line(form))
        return IN_LINE;
    if (form.bindings == RT_BINDINGS_TABLE)
        return IN_TABLE;
    return form.bindings == RT_BINDINGS_COLUMN ? IN_STACK : IN_ROW;
}

typedef struct {
    rt_label_text *label;
    const rt_graph *graph;
    const rt_node *node;
    arrangement arrangement;
    bool named;
    rt_asked_values entries;
} labeller;

static rt_span *add_name(const labeller *l, rt_span_kind kind, const char *name, const char *after)
{
    GString *text = g_string_truncate(l->label->scratch, 0);
    rt_text_append_clipped(text, name, LONGEST_NAME);
    return rt_label_add(l->label, kind, g_string_append(text, after)->str);
}

static const char *room_at(const labeller *l, unsigned place)
{
    const rt_blanks *blanks = l->graph->blanks;
    return blanks->kinds & RT_BLANK_BINDINGS ? blanks->rooms[l->node->level].texts[place] : NULL;
}

static rt_span *add_value(const labeller *l, unsigned place, const rt_asked_value *entry)
{
    const rt_blanks *blanks = l->graph->blanks;
    unsigned kind = place == RT_RESULT_PLACE ? RT_BLANK_RESULT : RT_BLANK_BINDINGS;
    g_autofree char *answer = l->node->blank & kind ? rt_answer_for(blanks->asking, entry) : NULL;
    GString *text = g_string_assign(l->label->scratch, answer && blanks->answered ? answer : "");
    if (!answer)
        rt_say_by_hand(text, blanks->asking, entry, RT_LONGEST_ANSWER);
    rt_span *span = rt_label_add(l->label, answer ? RT_SPAN_BLANK : RT_SPAN_PLAIN, text->str);
    span->room = room_at(l, place);
    return span;
}

/* Names over values, each as wide as the other. */
static void add_table(const labeller *l)
{
    rt_span names[RT_MOST_ASKED];
    size_t first = l->label->spans->len;
    rt_label_add_row(l->label);
    for (unsigned i = 0; i < l->entries.count; i++) {
        rt_label_add(l->label, RT_SPAN_PLAIN, i > 0 ? " " : "");
        names[i] = *add_name(l, RT_SPAN_MUTED, l->entries.at[i].name, "");
    }
    rt_label_add_row(l->label);
    for (size_t i = 0; i < l->entries.count; i++) {
        rt_label_add(l->label, RT_SPAN_PLAIN, i > 0 ? " " : "");
        rt_span *value = add_value(l, (unsigned)i, &l->entries.at[i]);
        rt_span *name = &g_array_index(l->label->spans, rt_span, first + 2 * i + 1);
        value->twin = names[i].text;
        name->twin = value->kind == RT_SPAN_BLANK ? NULL : value->text;
        name->room = value->room;
    }
}

static const char *longest_name(const labeller *l)
{
    const char *longest = ARROW;
    for (unsigned i = 0; i < l->entries.count; i++)
        if (rt_text_width(l->entries.at[i].name) > rt_text_width(longest))
            longest = l->entries.at[i].name;
    GString *text = g_string_truncate(l->label->scratch, 0);
    rt_text_append_clipped(text, longest, LONGEST_NAME);
    return g_string_chunk_insert(l->label->texts, g_string_append(text, "  ")->str);
}

static void add_stack(const labeller *l)
{
    const char *longest = longest_name(l), *room = NULL;
    for (unsigned i = 0; i < l->entries.count; i++)
        rt_widen_room(&room, room_at(l, i));
    for (unsigned i = 0; i < l->entries.count; i++) {
        rt_label_add_row(l->label);
        add_name(l, RT_SPAN_MUTED, l->entries.at[i].name, "")->twin = longest;
        add_value(l, i, &l->entries.at[i])->room = room;
    }
}

static void add_sequence(const labeller *l)
{
    for (unsigned i = 0; i < l->entries.count; i++) {
        if (i > 0)
            rt_label_add(l->label, RT_SPAN_PLAIN,
                         l->graph->blanks->kinds & RT_BLANK_BINDINGS ? " " : ", ");
        if (l->named)
            add_name(l, RT_SPAN_MUTED, l->entries.at[i].name, " = ");
        add_value(l, i, &l->entries.at[i]);
    }
}

static void add_bindings(const labeller *l)
{
    const rt_site *site = l->node->frame.site;
    bool needs_name = l->graph->trace->run.function_count > 1 || l->entries.count == 0;
    if (needs_name || l->arrangement == IN_LINE)
        rt_label_add_row(l->label);
    if (needs_name)
        add_name(l, RT_SPAN_STRONG, site->function->name, l->arrangement == IN_LINE ? " " : "");
    if (l->arrangement == IN_TABLE && l->entries.count > 0) {
        add_table(l);
    } else if (l->arrangement == IN_STACK) {
        add_stack(l);
    } else if (l->entries.count > 0) {
        if (l->arrangement != IN_LINE)
            rt_label_add_row(l->label);
        add_sequence(l);
    }
    if (l->entries.has_more)
        rt_label_add(l->label, RT_SPAN_MUTED, " …");
}

/* Where the bindings are given the results are left out, so that the table can ask for them. */
static void add_result(const labeller *l)
{
    rt_value part;
    rt_asked_value outcome = rt_outcome_of(l->graph->blanks->asking, &l->node->frame, &part);
    bool shown =
        l->graph->blanks->kinds & RT_BLANK_BINDINGS || l->graph->trace->run.code_lines == 0;
    if (!outcome.value || !shown)
        return;
    if (l->arrangement != IN_LINE)
        rt_label_add_row(l->label);
    const char *names = l->arrangement == IN_STACK ? longest_name(l) : " " ARROW " ";
    rt_label_add(l->label, RT_SPAN_MUTED, ARROW)->twin = names;
    add_value(l, RT_RESULT_PLACE, &outcome);
}

static void add_amount(const labeller *l, rt_count count, const char *word)
{
    rt_say_many(g_string_truncate(l->label->scratch, 0), count, word);
    rt_label_add_row(l->label);
    rt_label_add(l->label, RT_SPAN_MUTED, l->label->scratch->str);
}

/* A fold says how much it hides, which is enough to count on past it. */
static void add_fold(const labeller *l)
{
    const rt_run *run = &l->graph->trace->run;
    const rt_tally *size = &l->node->fold->size;
    add_amount(l, size->frames ? size->frames : size->ghosts, size->frames ? "frame" : "ghost");
    if (size->frames && !run->returns_are_actions)
        add_amount(l, size->actions, run->action_word);
}

void rt_label_blanks(rt_label_text *label, const rt_graph *graph, const rt_node *node, rt_form form)
{
    labeller l = {label,
                  graph,
                  node,
                  arrangement_for(form),
                  rt_form_names_values(form, graph),
                  rt_values_asked(graph->blanks->asking, &node->frame)};
    if (l.entries.count == 1 && l.arrangement != IN_LINE && l.named)
        l.arrangement = IN_STACK;
    if (node->fold) {
        add_fold(&l);
        return;
    }
    add_bindings(&l);
    add_result(&l);
    if (node->frame.ending != RT_RETURNED) {
        rt_label_add_row(label);
        rt_label_add(label, RT_SPAN_MUTED,
                     node->frame.ending == RT_OPEN ? "never returns" : "raises");
    }
}
