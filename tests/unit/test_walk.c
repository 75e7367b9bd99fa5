/* Skipping to any point equals running to it, for solved and recorded traces alike. */
#include "support.h"

enum { ROUNDS = 120 };

typedef struct {
    const rt_trace *trace;
    GPtrArray *events; /* each as text, with its whole stack and its pegs */
    GArray *copies;
} diary;

typedef struct {
    rt_event_kind kind;
    rt_count order;
    rt_frame frame;
} copy;

static rt_next describe(const rt_event *event, void *data)
{
    const diary *d = data;
    copy c = {event->kind, event->order, *event->frame};
    g_array_append_val(d->copies, c);
    g_autofree char *sentence = rt_tell_event(d->trace, event);
    g_autofree char *pegs =
        event->pegs ? rt_pegs_text(event->pegs, d->trace->run.puzzle) : g_strdup("");
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s %s %s", rt_count_text(event->index).text,
                    rt_count_text(event->order).text, sentence, pegs);
    for (const rt_frame *frame = event->frame; frame; frame = frame->parent)
        g_string_append_printf(text, " < %s/%u/%u/%u", rt_count_text(frame->number).text,
                               frame->depth, frame->nth, frame->disk);
    g_ptr_array_add(d->events, g_string_free(text, FALSE));

    return RT_GO_ON;
}

static diary diary_of(const rt_trace *trace, rt_window window)
{
    diary d = {trace, g_ptr_array_new_with_free_func(g_free),
               g_array_new(FALSE, FALSE, sizeof(copy))};
    rt_trace_walk(trace, window, describe, &d);
    return d;
}

static void clear_diary(diary *d)
{
    g_ptr_array_unref(d->events);
    g_array_unref(d->copies);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(diary, clear_diary)

static rt_trace *random_trace(GRand *random)
{
    static const char *const subjects[] = {"simple", "strict", "three-call", "unrolled"};
    unsigned kind = random_below(random, 8), from = random_below(random, 3);
    if (kind >= G_N_ELEMENTS(subjects))
        return random_recording(random, 1 + random_below(random, 150));
    return open_hanoi(subjects[kind], 1 + random_below(random, 5), from,
                      (from + 1 + random_below(random, 2)) % 3);
}

static void a_window_is_a_slice_of_the_whole(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_trace(random);
        g_auto(diary) whole = diary_of(trace, (rt_window){0});
        assert_count(whole.events->len, trace->run.total.events);
        for (unsigned slice = 0; slice < 10; slice++) {
            unsigned first = random_below(random, whole.events->len);
            unsigned count = 1 + random_below(random, MIN(whole.events->len - first, 20));
            g_auto(diary) part = diary_of(trace, (rt_window){first + 1, first + count, false});
            assert_int_equal(part.events->len, count);
            for (unsigned i = 0; i < count; i++)
                assert_string_equal(part.events->pdata[i], whole.events->pdata[first + i]);
        }
    }
}

static void add_event(rt_tally *tally, const copy *event)
{
    tally->events++;
    tally->actions += event->order != 0;
    tally->frames += event->kind == RT_CALL && event->frame.number;
    tally->ghosts += event->kind == RT_CALL && !event->frame.number;
}

static rt_tally count_frame(const GArray *events, guint call)
{
    rt_tally size = {0};
    int depth = 0;
    for (guint i = call; i < events->len && (i == call || depth > 0); i++) {
        const copy *event = &g_array_index(events, copy, i);
        depth += (event->kind == RT_CALL) - (event->kind == RT_RETURN);
        add_event(&size, event);
    }
    return size;
}

static void sizes_and_searches_agree_with_counting(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_trace(random);
        g_auto(diary) whole = diary_of(trace, (rt_window){0});
        rt_tally done = {0};
        for (guint i = 0; i < whole.copies->len; i++) {
            const copy *event = &g_array_index(whole.copies, copy, i);
            if (event->kind == RT_CALL) {
                rt_tally size = count_frame(whole.copies, i);
                assert_memory_equal(&event->frame.size, &size, sizeof size);
                assert_memory_equal(&event->frame.before, &done, sizeof done);
            }
            add_event(&done, event);
            assert_count(rt_trace_actions_at(trace, i + 1), done.actions);
            if (event->order)
                assert_count(rt_trace_find_action(trace, done.actions), i + 1);
            if (event->kind == RT_CALL && event->frame.number)
                assert_count(rt_trace_find_frame(trace, done.frames), i + 1);
        }
        assert_memory_equal(&trace->run.total, &done, sizeof done);
        assert_count(rt_trace_find_action(trace, done.actions + 1), 0);
        assert_count(rt_trace_find_frame(trace, done.frames + 1), 0);
    }
}

typedef struct {
    diary seen;
    GRand *random;
} skipper;

static rt_next skip_at_random(const rt_event *event, void *data)
{
    skipper *s = data;
    describe(event, &s->seen);
    return random_below(s->random, 3) == 0 ? RT_SKIP : RT_GO_ON;
}

static void skipping_changes_nothing_that_follows(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    size_t skipped = 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        g_autoptr(rt_trace) trace = random_trace(random);
        g_auto(diary) whole = diary_of(trace, (rt_window){0});
        skipper s = {diary_of(trace, (rt_window){2, 1, false}), random};
        rt_trace_walk(trace, (rt_window){0}, skip_at_random, &s);
        for (guint i = 0; i < s.seen.events->len; i++) {
            const char *event = s.seen.events->pdata[i];
            assert_string_equal(event, whole.events->pdata[g_ascii_strtoull(event, NULL, 10) - 1]);
        }
        skipped += whole.events->len - s.seen.events->len;
        clear_diary(&s.seen);
    }
    assert_true(skipped > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_is_a_slice_of_the_whole),
        cmocka_unit_test(sizes_and_searches_agree_with_counting),
        cmocka_unit_test(skipping_changes_nothing_that_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
