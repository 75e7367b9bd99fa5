/* A worksheet's questions. Each aims at one of the ways in which students lose the thread, and
 * is about a frame that has a box, so that a finished tree is enough to answer it. */
#include "worksheet/exercise.h"

#include "story/story.h"

enum { MOST_QUESTIONS = 4, MOST_LISTED_DISKS = 9 };

typedef struct {
    rt_exercise *exercise;
    const rt_graph *graph;
    const rt_run *run;
    GRand *chance;
} asker;

static guint any_below(const asker *a, guint count)
{
    return (guint)g_rand_int_range(a->chance, 0, (gint32)count);
}

static const rt_node_action *any_deed(const asker *a, const rt_node *node)
{
    return rt_node_action_at(node, any_below(a, (guint)rt_node_actions_kept(node)));
}

static const char *name_deed(const asker *a, const rt_node_action *action)
{
    return rt_exercise_text(a->exercise, "%s %s", a->run->action_word,
                            rt_count_text(action->order).text);
}

static void add_field(const asker *a, rt_question *question, const char *label, const char *answer,
                      const char *room)
{
    question->fields[question->field_count++] = rt_exercise_blank(a->exercise, label, answer, room);
}

static void add_number(const asker *a, rt_question *question, const char *label, rt_count answer)
{
    add_field(a, question, label, rt_count_text(answer).text, "000");
}

static bool acts(const rt_node *node)
{
    return node->action_count > 0;
}

/* The ends of a run are too easy, and its first action is the table's model. */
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
                            name_deed(a, any_deed(a, node)));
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
    question->text = rt_exercise_text(
        a->exercise, "Which frames%s are on the stack %s? List them, oldest first.",
        a->graph->request.depth > 1 ? " of this tree" : "", name_moment(a, node));
    add_field(a, question, "frames", stack->str, room->str);
}

static bool returns(const rt_node *node)
{
    return node->frame.ending == RT_RETURNED;
}

static void ask_resumption(const asker *a, const rt_node *node, rt_question *question)
{
    unsigned line = node->frame.site->line;
    bool shown = false;
    for (guint i = 0; i < a->exercise->lines->len; i++)
        shown |= g_array_index(a->exercise->lines, unsigned, i) == line;
    question->text = rt_exercise_text(a->exercise, "Frame %s returns. Which frame resumes%s?",
                                      rt_count_text(node->frame.number).text,
                                      shown ? ", and at which line" : "");
    add_field(a, question, "frame", rt_count_text(node->parent->frame.number).text,
              a->graph->blanks->last_frame.text);
    if (shown)
        add_number(a, question, "line of its call", line);
}

static void say_peg(GString *text, const rt_pegs *pegs, unsigned peg)
{
    for (unsigned i = 0; i < pegs->height[peg]; i++)
        g_string_append_printf(text, i > 0 ? " %u" : "%u", pegs->disks[peg][i]);
}

static void ask_pegs(const asker *a, const rt_node *node, rt_question *question)
{
    const rt_puzzle *puzzle = a->run->puzzle;
    if (!puzzle || puzzle->disks > MOST_LISTED_DISKS || a->run->code_lines == 0)
        return;
    if (rt_trace_at_fault(a->graph->trace)) /* nobody can say what an illegal move does */
        return;
    const rt_node_action *action = any_deed(a, node);
    rt_pegs pegs = rt_trace_pegs_at(a->graph->trace, action->index),
            tower = rt_pegs_tower(MAX(puzzle->disks, 3), 0);
    g_autoptr(GString) room = g_string_new(NULL);
    say_peg(room, &tower, 0);
    question->text = rt_exercise_text(
        a->exercise, "List each peg's disks, bottom first, just after %s.", name_deed(a, action));
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_autoptr(GString) disks = g_string_new(pegs.height[peg] ? "" : "none");
        say_peg(disks, &pegs, peg);
        add_field(a, question, puzzle->names[peg], disks->str, room->str);
    }
}

static bool computes(const rt_node *node)
{
    return rt_asked_result(&node->frame) && node->first;
}

static void ask_result(const asker *a, const rt_node *node, rt_question *question)
{
    g_autofree char *answer = rt_answer_for(a->run, node->frame.result);
    if (!answer || a->run->code_lines == 0)
        return;
    question->text = rt_exercise_text(a->exercise, "What does frame %s return?",
                                      rt_count_text(node->frame.number).text);
    add_field(a, question, NULL, answer, a->graph->blanks->rooms[1].texts[RT_RESULT_PLACE]);
}

static void ask_calls_so_far(const asker *a, const rt_node *node, rt_question *question)
{
    const rt_node_action *action = any_deed(a, node);
    rt_count called = node->frame.number;
    for (const rt_node *child = node->first; child; child = child->next) {
        if (child->fold && child->fold->events.first < action->index)
            return; /* the action may fall between two of the calls that it hides */
        if (child->frame.before.events < action->index)
            called += child->frame.size.frames;
    }
    question->text =
        rt_exercise_text(a->exercise, "Which is the last frame to have been called before %s?",
                         name_deed(a, action));
    add_field(a, question, "frame", rt_count_text(called).text, a->graph->blanks->last_frame.text);
}

/* A question is about a frame that suits it best, or failing that, well enough. It leaves its text
 * NULL if it cannot be asked of this run. */
static const struct {
    bool (*best)(const rt_node *node), (*enough)(const rt_node *node);
    void (*ask)(const asker *a, const rt_node *node, rt_question *question);
} kinds[] = {
    {acts_deep_down, is_any, ask_stack},
    {returns, returns, ask_resumption},
    {acts_midway, acts, ask_pegs},
    {computes, computes, ask_result},
    {acts_and_calls, acts_midway, ask_calls_so_far},
};

/* Not a root, whose answers are given, and if possible not one that has been asked about. */
static const rt_node *any_frame(const asker *a, bool (*suits)(const rt_node *node),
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
    rt_node *chosen = choice->pdata[any_below(a, choice->len)];
    g_hash_table_add(used, chosen);
    return chosen;
}

void rt_exercise_ask(rt_exercise *exercise, const rt_graph *graph, GRand *chance)
{
    const asker a = {exercise, graph, &exercise->trace->run, chance};
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) && exercise->questions->len < MOST_QUESTIONS; i++) {
        const rt_node *node = any_frame(&a, kinds[i].best, used);
        rt_question question = {0};
        if (node || (node = any_frame(&a, kinds[i].enough, used)))
            kinds[i].ask(&a, node, &question);
        if (question.text)
            g_array_append_val(exercise->questions, question);
    }
}
