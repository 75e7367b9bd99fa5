/* The recorder: what it derives, and its limits. */
#include "support.h"

#include <math.h>

static void without_pegs_every_call_is_a_frame(void **state)
{
    (void)state;
    rt_recorder *recorder = rt_recorder_new("test");
    rt_record_call(recorder, "outer", 0, NULL, 0);
    rt_record_call(recorder, "idle", 0, NULL, 0);
    rt_record_return(recorder, NULL, 0);
    rt_record_call(recorder, "answers", 0, NULL, 0);
    rt_record_return(recorder, rt_integer(recorder, 0), 0);
    rt_record_call(recorder, "raises", 0, NULL, 0);
    rt_record_raise(recorder, "ValueError", 0);
    rt_record_call(recorder, "hangs", 0, NULL, 0);
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    const rt_run *run = rt_trace_run(trace);
    assert_count(run->total.frames, 5);
    assert_count(run->total.ghosts, 0);
    assert_true(run->returns_are_actions);
    assert_count(run->total.actions, 3);
    assert_int_equal(run->depth, 2);
    for (rt_count number = 1; number <= run->total.frames; number++) {
        rt_frame frame = rt_trace_frame_at(trace, rt_trace_find_frame(trace, number));
        assert_int_equal(rt_frame_is_idle(&frame), number == 2);
    }
    assert_int_equal(run->outcome, RT_EXITED);
    assert_false(rt_trace_at_fault(trace));
}

static void events_need_an_open_frame(void **state)
{
    (void)state;
    rt_recorder *recorder = rt_recorder_new("test");
    assert_false(rt_record_action(recorder, "stray", 0));
    assert_false(rt_record_return(recorder, NULL, 0));
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    assert_count(rt_trace_run(trace)->total.events, 0);
}

static void values_are_exact_and_stored_once(void **state)
{
    (void)state;
    rt_recorder *recorder = rt_recorder_new("test");
    assert_string_equal(rt_integer(recorder, INT64_MIN)->text, "-9223372036854775808");
    assert_string_equal(rt_real(recorder, 0.1 + 0.2)->text, "0.30000000000000004");
    assert_string_equal(rt_real(recorder, 2)->text, "2.0");
    assert_int_equal(rt_real(recorder, INFINITY)->kind, RT_OTHER);
    assert_ptr_not_equal(rt_string(recorder, "1"), rt_integer(recorder, 1));
    const rt_value *items[] = {rt_integer(recorder, 5000), rt_string(recorder, "a\n\033")};
    const rt_value *again[] = {rt_integer(recorder, 5000), rt_string(recorder, "a\n\033")};
    const rt_value *list = rt_list(recorder, items, 2);
    assert_ptr_equal(list, rt_list(recorder, again, 2));
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    g_autofree char *text = rt_tell_value(trace, list);
    assert_string_equal(text, "[5000, \"a\\n␛\"]");
}

static void the_first_illegal_move_fails_the_run(void **state)
{
    (void)state;
    rt_recorder *recorder = rt_recorder_new("test");
    rt_recorder_set_puzzle(recorder, &(rt_puzzle){{"L", "M", "R"}, RT_RULE_SIMPLE, 2, 0, 2});
    rt_record_call(recorder, "f", 0, NULL, 0);
    for (unsigned i = 0; i < 3; i++)
        assert_true(rt_record_move(recorder, "L to R", 0, (rt_move){0, 0, 2}));
    rt_record_return(recorder, NULL, 0);
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    assert_true(rt_trace_at_fault(trace));
    assert_string_equal(rt_trace_run(trace)->diagnosis,
                        "Move 2 is illegal: disk 2 cannot go on the smaller disk 1.");
}

static void depth_stops_just_past_its_limit(void **state)
{
    (void)state;
    rt_recorder *recorder = rt_recorder_new("test");
    unsigned depth = 0;
    while (depth <= RT_MAX_DEPTH && rt_record_call(recorder, "f", 0, NULL, 0))
        depth++;
    assert_int_equal(depth, 100000);
    assert_false(rt_record_return(recorder, NULL, 0));
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    assert_int_equal(rt_trace_run(trace)->outcome, RT_STOPPED);
    assert_count(rt_trace_find_frame(trace, 100000), 100000);
}

static void events_stop_just_past_their_limit(void **state)
{
    (void)state;
    rt_recorder *recorder = rt_recorder_new("test");
    unsigned events = 0;
    while (events <= RT_MAX_EVENTS && (events % 2 ? rt_record_return(recorder, NULL, 0)
                                                  : rt_record_call(recorder, "f", 0, NULL, 0)))
        events++;
    assert_int_equal(events, 10000000);
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    assert_int_equal(rt_trace_run(trace)->outcome, RT_STOPPED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_pegs_every_call_is_a_frame),
        cmocka_unit_test(events_need_an_open_frame),
        cmocka_unit_test(values_are_exact_and_stored_once),
        cmocka_unit_test(the_first_illegal_move_fails_the_run),
        cmocka_unit_test(depth_stops_just_past_its_limit),
        cmocka_unit_test(events_stop_just_past_their_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
