/* A worksheet's questions. Each tests something that students often get wrong, and
 * is about a frame that has a box, so that a finished tree is enough to answer it. */
#include "worksheet/exercise.h"

#include "story/story.h"

enum { MOST_QUESTIONS = 4 };

typedef struct {
    rt_exercise *exercise;
    const rt_graph *graph;
    const rt_run *run;
    GRand *random;
} asker;

static guint random_below(const asker *a, guint count)
{
    return (guint)g_rand_int_range(a->random, 0, (gint32)count);
}

static const rt_node_action *random_action(const asker *a, const rt_node *node)
{
    return rt_node_action_at(node, random_below(a, (guint)rt_node_actions_kept(node)));
}

/* "move 5" */
static const char *name_action(const asker *a, const rt_node_action *action)
{
    return rt_exercise_text(a->exercise, "%s %s", a->run->action_word,
                            rt_count_text(action->order).text);
}

static void add_field(rt_question *question, const char *label, const char *answer,
                      const char *room)
{
    rt_question_add_field(question,
                          (rt_field){label, .answer = rt_question_text(question, "%s", answer),
                                     .room = rt_question_text(question, "%s", room)});
}

static bool acts(const rt_node *node)
{
    return node->action_count > 0;
}

/* Not the first or the last leaf of the run: those are too easy, and the table gives away the
 * first. */
static bool acts_midway(const rt_node *node)
{
    bool follows = false, leads = false;
    for (const rt_node *above = node; above->level > 1; above = above->parent) {
        follows |= above->previous != NULL;
        leads |= above->next != NULL;
    }
    return acts(node) && (node->first || (follows && leads));
}

static bool acts_deep_down(const rt_node *node)
{
    return acts_midway(node) && node->level > 2;
}

static bool acts_and_calls(const rt_node *node)
{
    return acts(node) && node->first && node->first->kind != RT_NODE_GHOST;
}

/* A moment at which the frame is the one that runs. */
static const char *name_moment(const asker *a, const rt_node *node)
{
    if (!acts(node))
        return rt_exercise_text(a->exercise, "when frame %s starts",
                                rt_count_text(node->frame.number).text);
    return rt_exercise_text(a->exercise, "%s %s",
                            a->run->returns_are_actions ? "just before" : "at",
                            name_action(a, random_action(a, node)));
}

static bool is_any(const rt_node *node G_GNUC_UNUSED)
{
    return true;
}

static void ask_stack(const asker *a, const rt_node *node, rt_question *question)
{
    g_autoptr(GString) stack = g_string_new(NULL);
    g_autoptr(GString) room = g_string_new(NULL);
    for (const rt_node *on = node; on->kind != RT_NODE_TOP; on = on->parent)
        g_string_prepend(g_string_prepend(stack, stack->len > 0 ? ", " : ""),
                         rt_count_text(on->frame.number).text);
    for (unsigned level = 0; level < a->graph->levels; level++)
        g_string_append(g_string_append(room, a->graph->blanks->last_frame.text), ", ");
    rt_question_add_sentence(
        question, "Which frames%s are on the stack %s? List them, oldest first.",
        a->graph->request.depth > 1 ? " of this tree" : "", name_moment(a, node));
    add_field(question, "frames", stack->str, room->str);
}

static bool returns(const rt_node *node)
{
    return node->frame.ending == RT_RETURNED;
}

static bool shows_line(const rt_exercise *exercise, unsigned line)
{
    for (guint i = 0; i < exercise->lines->len; i++)
        if (g_array_index(exercise->lines, unsigned, i) == line)
            return true;
    return false;
}

static void ask_resumption(const asker *a, const rt_node *node, rt_question *question)
{
    rt_question_add_sentence(question, "%s returns.", rt_question_name(question, &node->frame));
    rt_ask_resumption(question, shows_line(a->exercise, node->frame.site->line));
    rt_question_field(question, 0)->room = a->graph->blanks->last_frame.text;
}

static void ask_position(const asker *a, const rt_node *node, rt_question *question)
{
    const rt_trace *trace = a->graph->trace;
    const rt_plugin *plugin = trace->plugin;
    if (!plugin || plugin->pieces(a->run) > plugin->worksheet->most_asked_pieces)
        return;
    /* Without the code the moves cannot be told, and nobody can say what an illegal one does. */
    if (a->run->code_lines == 0 || rt_trace_at_fault(trace))
        return;
    const rt_node_action *action = random_action(a, node);
    rt_position position = rt_position_at(trace, action->index);
    plugin->worksheet->ask_position(question, &position, name_action(a, action));
}

static bool computes(const rt_node *node)
{
    return returns(node) && node->frame.result && node->first;
}

static char *spell_result(const rt_run *run, const rt_value *value)
{
    GString *text = g_string_new(NULL);
    rt_say_value(text, run, value, RT_VALUE_WIDTH);
    return g_string_free(text, FALSE);
}

/* Only where neither the boxes nor the table ask for results. */
static void ask_result(const asker *a, const rt_node *node, rt_question *question)
{
    const rt_exercise *e = a->exercise;
    g_autofree char *fair =
        rt_answer_for(&e->asking, &(rt_asked_value){.value = node->frame.result});
    if (!fair || e->kinds & RT_BLANK_BINDINGS || a->run->returns_are_actions ||
        a->run->code_lines == 0)
        return;
    rt_ask_result(question, rt_question_name(question, &node->frame));
    rt_field *field = rt_question_field(question, 0);
    field->label = NULL; /* the question says it */
    field->room = a->graph->blanks->rooms[1].texts[RT_RESULT_PLACE];
    rt_widen_room(&field->room, field->answer);
}

static bool has_exit(const rt_node *node)
{
    const rt_frame *frame = &node->frame;
    return returns(node) && frame->return_line && !frame->details->cached && frame->details->exit &&
           frame->details->exit->formula;
}

static bool has_other_exit(const rt_graph *graph, const rt_frame *frame)
{
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *other = rt_graph_node(graph, i);
        if (has_exit(other) && other->frame.site->function == frame->site->function &&
            other->frame.return_line != frame->return_line)
            return true;
    }
    return false;
}

static void ask_exit(const asker *a, const rt_node *node, rt_question *question)
{
    unsigned line = node->frame.return_line;
    if (!shows_line(a->exercise, line) || !has_other_exit(a->exercise->whole, &node->frame))
        return;
    rt_question_add_sentence(question, "At which line does %s return?",
                             rt_question_name(question, &node->frame));
    add_field(question, "line", rt_count_text(rt_run_line(a->run, line).number).text, "000");
}

static void ask_calls_so_far(const asker *a, const rt_node *node, rt_question *question)
{
    const rt_node_action *action = random_action(a, node);
    rt_count called = node->frame.number;
    for (const rt_node *child = node->first; child; child = child->next) {
        if (child->fold && child->fold->events.first < action->index)
            return; /* the action may fall between two of the calls that it hides */
        if (child->frame.before.events < action->index)
            called += child->frame.size.frames;
    }
    rt_question_add_sentence(question, "Which is the last frame to have been called before %s?",
                             name_action(a, action));
    add_field(question, "frame", rt_count_text(called).text, a->graph->blanks->last_frame.text);
}

/* A question is about a frame that suits it best, or failing that, well enough. It gets no fields
 * if it cannot be asked of this run. */
static const struct {
    bool (*best)(const rt_node *node), (*enough)(const rt_node *node);
    void (*ask)(const asker *a, const rt_node *node, rt_question *question);
} kinds[] = {
    {acts_deep_down, is_any, ask_stack}, {returns, returns, ask_resumption},
    {acts_midway, acts, ask_position},   {computes, computes, ask_result},
    {has_exit, has_exit, ask_exit},      {acts_and_calls, acts_midway, ask_calls_so_far},
};

/* Not a root, whose answers are given, and if possible not one that has been asked about. */
static const rt_node *random_frame(const asker *a, bool (*suits)(const rt_node *node),
                                   GHashTable *used)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GPtrArray) fresh = g_ptr_array_new();
    for (size_t i = 1; i < a->graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(a->graph, i);
        if (node->kind != RT_NODE_FRAME || node->level == 1 || !suits(node))
            continue;
        g_ptr_array_add(all, node);
        if (!g_hash_table_contains(used, node))
            g_ptr_array_add(fresh, node);
    }
    GPtrArray *choice = fresh->len > 0 ? fresh : all;
    if (choice->len == 0)
        return NULL;
    rt_node *chosen = choice->pdata[random_below(a, choice->len)];
    g_hash_table_add(used, chosen);
    return chosen;
}

static void hide_answers(rt_question *question)
{
    for (guint i = 0; i < question->fields->len; i++)
        rt_question_field(question, i)->answer = "";
}

void rt_exercise_ask(rt_exercise *exercise, const rt_graph *graph, GRand *random)
{
    const asker a = {exercise, graph, &exercise->trace->run, random};
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) && exercise->questions->len < MOST_QUESTIONS; i++) {
        const rt_node *node = random_frame(&a, kinds[i].best, used);
        node = node ? node : random_frame(&a, kinds[i].enough, used);
        if (!node)
            continue;
        g_autoptr(rt_question) question =
            rt_question_new(exercise->trace, &node->frame, spell_result);
        kinds[i].ask(&a, node, question);
        if (!exercise->answered)
            hide_answers(question);
        if (question->fields->len > 0)
            g_ptr_array_add(exercise->questions, g_steal_pointer(&question));
    }
}
