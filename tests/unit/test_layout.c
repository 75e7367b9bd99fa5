/* Seeded trees of every shape: nothing overlaps, parents are centred, and folds lose nothing. */
#include "support.h"

#include "format/pictures.h"

#include "tree/layout/drawing.h"

#include <math.h>

enum { ROUNDS = 300 };

#define HAIR 1e-6

static rt_rect reach_of(const rt_box *box)
{
    return (rt_rect){box->rect.x - box->left, box->rect.y - box->above,
                     box->rect.width + box->left + box->right,
                     box->rect.height + box->above + box->below};
}

static bool overlap(rt_rect a, rt_rect b)
{
    return a.x < rt_right(b) - HAIR && b.x < rt_right(a) - HAIR && a.y < rt_bottom(b) - HAIR &&
           b.y < rt_bottom(a) - HAIR;
}

static double across(const rt_drawing *drawing, const rt_node *node)
{
    rt_point middle = rt_middle(rt_box_of(drawing, node)->rect);
    return drawing->style.sideways ? middle.y : middle.x;
}

static void check_drawing(const rt_drawing *drawing)
{
    const rt_graph *graph = drawing->graph;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        for (size_t j = 1; j < i; j++)
            assert_false(overlap(reach_of(&drawing->boxes[i]), reach_of(&drawing->boxes[j])));
        if (node->next)
            assert_true(across(drawing, node) < across(drawing, node->next));
        if (node->first && !graph->request.timeline)
            assert_true(fabs(across(drawing, node->first) + across(drawing, node->last) -
                             2 * across(drawing, node)) < HAIR);
    }
}

static rt_graph *random_graph(GRand *random, const rt_trace *trace, bool unique)
{
    bool timeline = !unique && random_below(random, 3) == 0;
    rt_graph_request request = {.scope = {1, trace->run.total.events, false},
                                .depth = 1,
                                .levels = 1 + random_below(random, 12),
                                .breadth = 1 + random_below(random, 12),
                                .ghosts = g_rand_boolean(random),
                                .unique = unique,
                                .timeline = timeline,
                                .in_time = timeline};
    rt_graph *graph = rt_graph_build(trace, &request, RT_MOST_DRAWN);
    assert_non_null(graph);
    return graph;
}

static rt_trace *random_trace(GRand *random)
{
    unsigned kind = random_below(random, 5), to = 1 + random_below(random, 2);
    return kind == 0   ? open_hanoi("simple", random_below(random, 7), 0, to)
           : kind == 1 ? open_hanoi("strict", random_below(random, 5), 0, to)
                       : random_recording(random, 1 + random_below(random, 250));
}

/* The choices are independent, so any mixture must make a sound tree. */
static rt_form random_form(GRand *random)
{
    rt_form form = {.without_idle_lines = g_rand_boolean(random)};
    form.wording = random_below(random, RT_IN_SYMBOLS + 1);
    form.bindings = random_below(random, RT_BINDINGS_NONE + 1);
    form.height = random_below(random, RT_HEIGHT_ONE_LINE + 1);
    return form;
}

static void trees_are_tidy(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(rt_fonts) fonts = rt_fonts_open(NULL);
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_trace(random);
        g_autoptr(rt_graph) graph = random_graph(random, trace, false);
        rt_tree_style style = {.label = random_below(random, RT_LABEL_CODE + 1),
                               .form = random_form(random),
                               .sideways = g_rand_boolean(random),
                               .tight = g_rand_boolean(random)};
        g_autoptr(rt_drawing) drawing = rt_drawing_new(graph, &style, fonts, NULL);
        check_drawing(drawing);
    }
}

static void every_frame_and_action_is_drawn_or_in_a_fold(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_trace(random);
        bool unique = round % 3 == 0;
        g_autoptr(rt_graph) graph = random_graph(random, trace, unique);
        if (!graph->request.ghosts && !trace->run.puzzle)
            continue; /* --no-ghosts hides frames there */
        rt_count frames = 0, actions = 0;

        for (size_t i = 1; i < graph->nodes->len; i++) {
            const rt_node *node = rt_graph_node(graph, i);
            frames += node->fold                    ? node->fold->size.frames
                      : node->kind != RT_NODE_FRAME ? 0
                      : unique                      ? node->runs
                                                    : 1;
            actions += node->fold ? node->fold->size.actions : node->action_count;
        }
        assert_count(frames, trace->run.total.frames);
        if (!unique)
            assert_count(actions, trace->run.total.actions);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trees_are_tidy),
        cmocka_unit_test(every_frame_and_action_is_drawn_or_in_a_fold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
