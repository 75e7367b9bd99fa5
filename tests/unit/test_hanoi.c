/* The solvers against the known values, closed forms, and a search of all positions. */
#include "support.h"

#include <string.h>

enum { A, B, C, SEARCHED_DISKS = 7, POSITIONS = 2187 };

static rt_count power(unsigned base, unsigned exponent)
{
    rt_count result = 1;
    while (exponent-- > 0)
        result *= base;
    return result;
}

static rt_next note_move(const rt_event *event, void *text)
{
    const rt_move *move = &event->action->move;
    g_string_append_printf(text, "%u%c%c ", move->disk, 'A' + move->from, 'A' + move->to);
    return RT_GO_ON;
}

static rt_next note_frame_of_move(const rt_event *event, void *text)
{
    g_string_append_printf(text, "%s ", rt_count_text(event->frame->number).text);
    return RT_GO_ON;
}

static void assert_noted(rt_trace *trace, rt_visitor note, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    rt_trace_walk(trace, (rt_window){.actions_only = true}, note, text);
    assert_string_equal(g_strchomp(text->str), expected);
    rt_trace_free(trace);
}

static void moves_are_the_known_ones(void **state)
{
    (void)state;
    static const char *const subjects[] = {"simple", "three-call", "unrolled"};
    for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
        assert_noted(open_hanoi(subjects[i], 2, A, C), note_move, "1AB 2AC 1BC");
        assert_noted(open_hanoi(subjects[i], 3, A, C), note_move, "1AC 2AB 1CB 3AC 1BA 2BC 1AC");
        assert_noted(open_hanoi(subjects[i], 4, A, C), note_move,
                     "1AB 2AC 1BC 3AB 1CA 2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC");
    }
    assert_noted(open_hanoi("simple", 4, A, B), note_move,
                 "1AC 2AB 1CB 3AC 1BA 2BC 1AC 4AB 1CB 2CA 1BA 3CB 1AC 2AB 1CB");
    assert_noted(open_hanoi("strict", 2, A, C), note_move, "1AB 1BC 2AB 1CB 1BA 2BC 1AB 1BC");
}

static void each_move_belongs_to_the_known_frame(void **state)
{
    (void)state;
    /* Frames 1 to 15 make moves 8 4 2 1 3 6 5 7 12 10 9 11 14 13 15; this is the inverse. */
    assert_noted(open_hanoi("simple", 4, A, C), note_frame_of_move,
                 "4 3 5 2 7 6 8 1 11 10 12 9 14 13 15");
    assert_noted(open_hanoi("strict", 2, A, C), note_frame_of_move, "2 2 1 3 3 1 4 4");
}

static rt_next note_bindings(const rt_event *event, void *text)
{
    const rt_frame *frame = event->frame;
    for (unsigned i = 0; event->kind == RT_CALL && frame->number && i < frame->site->arity; i++)
        g_string_append_printf(text, "%s=%s ", frame->site->names[i], frame->args[i]->text);
    return RT_GO_ON;
}

static void arguments_change_places(void **state)
{
    (void)state;
    g_autoptr(rt_trace) simple = open_hanoi("simple", 2, A, C),
                        unrolled = open_hanoi("unrolled", 2, A, C);
    g_autoptr(GString) text = g_string_new(NULL);
    rt_trace_walk(simple, (rt_window){0}, note_bindings, text);
    assert_string_equal(text->str,
                        "n=2 src=A dst=C tmp=B n=1 src=A dst=B tmp=C n=1 src=B dst=C tmp=A ");
    rt_trace_walk(unrolled, (rt_window){0}, note_bindings, g_string_truncate(text, 0));
    assert_string_equal(text->str, "src=A dst=C tmp=B src=A dst=B src=A dst=C src=B dst=C ");
}

static void assert_totals(rt_trace *trace, rt_count frames, rt_count ghosts, rt_count moves)
{
    assert_count(trace->run.total.frames, frames);
    assert_count(trace->run.total.ghosts, ghosts);
    assert_count(trace->run.total.actions, moves);
    assert_count(trace->run.total.events, 2 * (frames + ghosts) + moves);
    rt_trace_free(trace);
}

static void totals_follow_their_closed_forms(void **state)
{
    (void)state;
    for (unsigned n = 0; n <= RT_MAX_DISKS; n++) {
        rt_count two = power(2, n), three = power(3, n);
        assert_totals(open_hanoi("simple", n, B, A), two - 1, two, two - 1);
        assert_totals(open_hanoi("strict", n, C, A), (three - 1) / 2, three, three - 1);
        assert_totals(open_hanoi("strict", n, A, B), (three + 2 * (rt_count)n - 1) / 4,
                      (three + 1) / 2, (three - 1) / 2);
        assert_totals(open_hanoi("strict", n, B, C), (three + 2 * (rt_count)n - 1) / 4,
                      (three + 1) / 2, (three - 1) / 2);
        if (n >= 1)
            assert_totals(open_hanoi("three-call", n, A, C), 3 * two / 2 - 2, 0, two - 1);
        if (n >= 1 && n <= 9)
            assert_totals(open_hanoi("unrolled", n, A, C), 3 * two / 2 - 2, 0, two - 1);
    }
    assert_string_equal(rt_count_grouped(power(2, 64) - 1).text, "18,446,744,073,709,551,615");
    assert_string_equal(rt_count_grouped(power(3, 64) - 1).text,
                        "3,433,683,820,292,512,484,657,849,089,280");
}

/* From here on a position is a number in base 3, whose digit k is the peg of disk k + 1. */
static unsigned peg_of(unsigned position, unsigned disk)
{
    return position / (unsigned)power(3, disk - 1) % 3;
}

static unsigned top_of(unsigned position, unsigned disks, unsigned peg)
{
    unsigned disk = 1;
    while (disk <= disks && peg_of(position, disk) != peg)
        disk++;
    return disk;
}

/* The position after a move, or the same one if the move is illegal. */
static unsigned after(unsigned position, unsigned disks, bool strict, unsigned from, unsigned to)
{
    unsigned disk = top_of(position, disks, from), weight = (unsigned)power(3, disk - 1);
    bool legal = disk < top_of(position, disks, to) && (!strict || from == B || to == B);
    return legal ? position - from * weight + to * weight : position;
}

static unsigned tower_on(unsigned peg, unsigned disks)
{
    return peg * (unsigned)(power(3, disks) - 1) / 2;
}

static unsigned shortest(unsigned disks, bool strict, unsigned from, unsigned to)
{
    unsigned queue[POSITIONS] = {tower_on(from, disks)}, steps[POSITIONS] = {0}, length = 1;
    steps[queue[0]] = 1;
    for (unsigned i = 0; i < length; i++) {
        for (unsigned move = 0; move < 9; move++) {
            unsigned next = after(queue[i], disks, strict, move / 3, move % 3);
            if (!steps[next]) {
                steps[next] = steps[queue[i]] + 1;
                queue[length++] = next;
            }
        }
    }
    return steps[tower_on(to, disks)] - 1;
}

typedef struct {
    unsigned disks, position, moves, by_disk[SEARCHED_DISKS + 1], visits[POSITIONS];
    bool strict;
} replay;

static rt_next replay_move(const rt_event *event, void *data)
{
    replay *r = data;
    const rt_move *move = &event->action->move;
    unsigned next = after(r->position, r->disks, r->strict, move->from, move->to);
    assert_int_not_equal(next, r->position);
    assert_int_equal(move->disk, top_of(r->position, r->disks, move->from));
    r->position = next;
    r->moves++;
    r->by_disk[move->disk]++;
    r->visits[next]++;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        for (unsigned i = 0; i < event->pegs->height[peg]; i++)
            assert_int_equal(peg_of(next, event->pegs->disks[peg][i]), peg);
    return RT_GO_ON;
}

static replay replayed(const char *subject, unsigned disks, unsigned from, unsigned to)
{
    g_autoptr(rt_trace) trace = open_hanoi(subject, disks, from, to);
    replay r = {.disks = disks,
                .position = tower_on(from, disks),
                .strict = strcmp(subject, "strict") == 0};
    rt_trace_walk(trace, (rt_window){.actions_only = true}, replay_move, &r);
    return r;
}

static void every_solution_is_legal_and_shortest(void **state)
{
    (void)state;
    static const char *const subjects[] = {"simple", "strict", "three-call", "unrolled"};
    for (unsigned i = 0; i < G_N_ELEMENTS(subjects); i++) {
        for (unsigned disks = i / 2; disks <= SEARCHED_DISKS; disks++) {
            for (unsigned pair = 0; pair < 6; pair++) {
                unsigned from = pair / 2, to = (from + 1 + pair % 2) % 3;
                replay r = replayed(subjects[i], disks, from, to);
                assert_int_equal(r.position, tower_on(to, disks));
                assert_int_equal(r.moves, shortest(disks, r.strict, from, to));
            }
        }
    }
}

static void each_disk_moves_as_often_as_it_should(void **state)
{
    (void)state;
    replay simple = replayed("simple", SEARCHED_DISKS, A, C),
           strict = replayed("strict", SEARCHED_DISKS, A, C);
    for (unsigned disk = 1; disk <= SEARCHED_DISKS; disk++) {
        assert_count(simple.by_disk[disk], power(2, SEARCHED_DISKS - disk));
        assert_count(strict.by_disk[disk], 2 * power(3, SEARCHED_DISKS - disk));
    }
}

static void strict_visits_every_position_once(void **state)
{
    (void)state;
    replay r = replayed("strict", SEARCHED_DISKS, A, C);
    for (unsigned position = 0; position < POSITIONS; position++)
        assert_int_equal(r.visits[position], position != 0);

    g_autoptr(rt_trace) trace = open_hanoi("strict", 64, A, C);
    rt_pegs halfway = rt_trace_pegs_at(trace, rt_trace_find_action(trace, (power(3, 64) - 1) / 2));
    assert_int_equal(halfway.height[B], 64);
}

typedef struct {
    rt_move move;
    rt_count frame;
    rt_pegs pegs;
} found;

static rt_next take_move(const rt_event *event, void *data)
{
    *(found *)data = (found){event->action->move, event->frame->number, *event->pegs};
    return RT_STOP;
}

static found move_at(const rt_trace *trace, rt_count order)
{
    found f = {0};
    rt_trace_walk(trace, (rt_window){.first = rt_trace_find_action(trace, order)}, take_move, &f);
    return f;
}

static void the_middle_move_of_64_disks_is_the_largest_disks(void **state)
{
    (void)state;
    g_autoptr(rt_trace) trace = open_hanoi("simple", 64, A, C);
    found f = move_at(trace, power(2, 63));
    assert_memory_equal(&f.move, (&(rt_move){64, A, C}), sizeof f.move);
    assert_count(f.frame, 1);
    assert_int_equal(f.pegs.height[B], 63);
}

/* Move m is known from its binary digits, and under the strict rule from its ternary ones. */
static void any_move_of_64_disks_agrees_with_its_digits(void **state)
{
    (void)state;
    g_autoptr(rt_trace) simple = open_hanoi("simple", 64, A, B),
                        strict = open_hanoi("strict", 64, A, C);
    g_autoptr(GRand) random = g_rand_new_with_seed(1883);
    for (unsigned i = 0; i < 500; i++) {
        uint64_t m = ((uint64_t)g_rand_int(random) << 32 | g_rand_int(random) | 1) << i % 64;
        rt_move expected = {(unsigned)__builtin_ctzll(m) + 1, (unsigned)((m & (m - 1)) % 3),
                            (unsigned)(((rt_count)(m | (m - 1)) + 1) % 3)};
        found f = move_at(simple, m);
        assert_memory_equal(&f.move, &expected, sizeof expected);

        unsigned zeros = i % 40;
        rt_count order = (3 * (rt_count)g_rand_int(random) + 1 + i % 2) * power(3, zeros);
        assert_int_equal(move_at(strict, order).move.disk, zeros + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_the_known_ones),
        cmocka_unit_test(each_move_belongs_to_the_known_frame),
        cmocka_unit_test(arguments_change_places),
        cmocka_unit_test(totals_follow_their_closed_forms),
        cmocka_unit_test(every_solution_is_legal_and_shortest),
        cmocka_unit_test(each_disk_moves_as_often_as_it_should),
        cmocka_unit_test(strict_visits_every_position_once),
        cmocka_unit_test(the_middle_move_of_64_disks_is_the_largest_disks),
        cmocka_unit_test(any_move_of_64_disks_agrees_with_its_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
