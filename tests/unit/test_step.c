/* The ways of stepping, against a plain search through the list of all events. */
#include "support.h"

#include "tree/graph/steps.h"

enum { ROUNDS = 200, MOST_EVENTS = 120 };

/* By event, with entry 0 for the start. */
typedef struct {
    unsigned count;
    unsigned height[MOST_EVENTS * 2 + 1]; /* of the stack afterwards */
    unsigned done[MOST_EVENTS * 2 + 1];   /* actions so far */
} history;

static rt_next note_event(const rt_event *event, void *data)
{
    history *h = data;
    unsigned i = ++h->count;
    h->height[i] = h->height[i - 1] + (event->kind == RT_CALL) - (event->kind == RT_RETURN);
    h->done[i] = h->done[i - 1] + (event->order != 0);
    return RT_GO_ON;
}

/* The first event after this one that leaves fewer frames than `height`, or else the last. */
static unsigned first_below(const history *h, unsigned event, unsigned height)
{
    while (event < h->count) {
        event++;
        if (h->height[event] < height)
            break;
    }
    return event;
}

static void over_and_out_stop_where_the_stack_has_shrunk(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_recording(random, random_below(random, MOST_EVENTS));
        history h = {0};
        rt_trace_walk(trace, (rt_window){0}, note_event, &h);
        rt_step_place place = {.trace = trace};
        assert_true(rt_select(trace, NULL, &place.part, NULL));
        for (unsigned i = 0; i <= h.count; i++) {
            place.index = i;
            assert_count(rt_step_over(&place), first_below(&h, i, h.height[i] + 1));
            assert_count(rt_step_out(&place), first_below(&h, i, h.height[i]));
            assert_count(rt_step_next(&place), MIN(i + 1, h.count));
            assert_count(rt_step_back(&place), MAX(i, 1) - 1);
        }
    }
}

static void assert_steps_follow(const history *h, const GArray *steps, bool every_action)
{
    for (size_t i = 1; i < steps->len; i++) {
        const rt_run_step *step = rt_step_at(steps, i), *before = rt_step_at(steps, i - 1);
        assert_true(step->index > before->index);
        assert_count(step->done, h->done[step->index]);
        assert_count(step->actions, step->done - before->done);
        assert_true(!every_action || step->actions <= 1);
    }
    assert_count(rt_step_at(steps, steps->len - 1)->done, h->done[h->count]);
}

static void no_fold_loses_an_action(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_recording(random, 1 + random_below(random, MOST_EVENTS));
        history h = {0};
        rt_trace_walk(trace, (rt_window){0}, note_event, &h);
        const rt_graph_request shown = {.scope = {1, h.count, false},
                                        .depth = 1,
                                        .levels = 1 + random_below(random, 4),
                                        .breadth = 1 + random_below(random, 4),
                                        .ghosts = true,
                                        .in_time = true};
        g_autoptr(rt_graph) graph = rt_graph_build(trace, &shown, MOST_EVENTS);
        for (rt_fold_pace pace = RT_FOLD_AT_ONCE; pace <= RT_FOLD_BY_ACTION; pace++) {
            rt_count most_actions = pace == RT_FOLD_AT_ONCE ? random_below(random, 4) : MOST_EVENTS;
            g_autoptr(GArray) steps = rt_steps_new((rt_run_step){.kind = RT_STEP_START});
            rt_steps_add(steps, graph,
                         &(rt_steps_request){shown.scope, pace, most_actions, G_MAXSIZE});
            assert_steps_follow(&h, steps, pace == RT_FOLD_BY_ACTION);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_and_out_stop_where_the_stack_has_shrunk),
        cmocka_unit_test(no_fold_loses_an_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
