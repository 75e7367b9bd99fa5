/* The reader of move lists: what it takes for moves, and that it is a true stream. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "hanoi/check/find.h"
#include "hanoi/check/summary.h"
#include "hanoi/solvers/solvers.h"

static rt_found_moves *find(const char *text, size_t size)
{
    return rt_moves_find(text, size, rt_options_or_defaults(NULL), 0);
}

/* In the wording, $ stands for the disk, F for the source and T for the target. */
static void print_move(GString *text, const char *wording, const char *pegs, rt_move move)
{
    for (const char *at = wording; *at; at++) {
        if (*at == '$')
            g_string_append_printf(text, "%u", move.disk);
        else if (*at == 'F' || *at == 'T')
            g_string_append_c(text, pegs[*at == 'F' ? move.from : move.to]);
        else
            g_string_append_c(text, *at);
    }
}

typedef struct {
    const char *wording, *pegs;
    bool swapped; /* the second call has two arguments the wrong way round */
} solver;

static void solve(GString *text, const solver *s, unsigned n, unsigned src, unsigned dst)
{
    unsigned tmp = 3 - src - dst;
    if (n == 0)
        return;
    solve(text, s, n - 1, src, tmp);
    print_move(text, s->wording, s->pegs, (rt_move){n, src, dst});
    solve(text, s, n - 1, tmp, s->swapped ? src : dst);
}

static GString *output_of(solver s, unsigned disks)
{
    GString *text = g_string_new("How many? ");
    solve(text, &s, disks, 0, 2);
    return text;
}

static void right_and_wrong_solvers_are_found(void **state)
{
    (void)state;
    static const char *const wordings[] = {"Move disk $ from F to T\n", "F -> T\n", "F T\n",
                                           "$ F T\n", "(F, T) "};
    for (unsigned i = 0; i < 4 * G_N_ELEMENTS(wordings); i++) {
        solver s = {wordings[i / 4], i % 2 ? "123" : "ABC", i / 2 % 2};
        g_autoptr(GString) text = output_of(s, 4);
        g_autoptr(rt_found_moves) found = find(text->str, text->len);
        if (!found) {
            fail_msg("no moves in %s", text->str);
            return;
        }
        assert_int_equal(found->moves->len, 15);
        assert_int_equal(found->puzzle.disks, 4);
        assert_int_equal(found->puzzle.from, 0);
        assert_int_equal(found->solve_a_tower, !s.swapped);
        assert_true(s.swapped || found->puzzle.to == 2);
        assert_int_equal(found->puzzle.names[1][0], s.pegs[1]);
        for (unsigned k = 0; k < found->moves->len; k++) {
            rt_listed_move listed = g_array_index(found->moves, rt_listed_move, k);
            assert_ptr_equal(listed.text, text->str + listed.offset);
            assert_non_null(memchr(listed.text, s.pegs[listed.move.from], listed.length));
            assert_int_equal(listed.line, strchr(s.wording, '\n') ? k + 1 : 1);
        }
    }
}

static void the_strict_rule_is_recognised(void **state)
{
    (void)state;
    const char *text = "A->B\nB->C\nA->B\nC->B\nB->A\nB->C\nA->B\nB->C\n";
    g_autoptr(rt_found_moves) found = find(text, strlen(text));
    assert_true(found && found->puzzle.rule == RT_RULE_STRICT && found->puzzle.disks == 2);
}

static void other_output_is_not_taken_for_a_solution(void **state)
{
    (void)state;
    static const char *const outputs[] = {
        "",
        "120\n",
        "1 2\n1 3\n2 3\n",
        "AB\nAC\nBC\n",
        "1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n",
        "abc\nacb\nbac\nbca\ncab\ncba\n",
        "[]\n[1]\n[2]\n[3]\n[1, 2]\n[1, 3]\n[2, 3]\n[1, 2, 3]\n",
        "(0, 0)\n(0, 1)\n(0, 2)\n(1, 0)\n(1, 1)\n(1, 2)\n(2, 0)\n(2, 1)\n(2, 2)\n",
        "000\n001\n010\n011\n100\n101\n110\n111\n",
        "aaa\naab\naba\nabb\nbaa\nbab\nbba\nbbb\n",
        "A -> B\nB -> D\nB -> E\nA -> C\nC -> F\n",
        "1 -> 2 -> 3 -> NULL\n",
        "3 -> 2\n2 -> 1\n1 -> 0\n",
        "fib(1) = 1\nfib(0) = 0\nfib(2) = 1\nfib(1) = 1\nfib(3) = 2\nfib(1) = 1\nfib(2) = 1\n",
        "sorting from 0 to 2\nsorting from 0 to 1\nsorting from 1 to 2\n",
        "merge 0 to 1\nmerge 2 to 3\nmerge 0 to 3\nmerge 4 to 5\nmerge 0 to 5\n",
        "move to 0,1\nmove to 1,1\nmove to 1,2\nmove to 2,2\nmove to 2,1\n",
        "Move from (0,0) to (0,1)\nMove from (0,1) to (1,1)\nMove from (1,1) to (1,2)\n",
        "swap 0 and 1\nswap 1 and 2\nswap 0 and 1\nswap 1 and 2\nswap 0 and 1\n",
        "left right left left right right left right\n",
        "0 1 1 2 3 5 8 13 21\n",
        "3 2 1 liftoff\n",
        "1\n1 1\n1 2 1\n1 3 3 1\n1 4 6 4 1\n",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autoptr(rt_found_moves) found = find(outputs[i], strlen(outputs[i]));
        if (found && found->solve_a_tower)
            fail_msg("a solution in %s", outputs[i]);
    }
}

static void add_to_digest(const rt_listed_move *listed, const rt_reading *reading, void *digest)
{
    (void)reading;
    const uint64_t facts[] = {listed->move.disk, listed->move.from, listed->move.to, listed->line,
                              listed->offset};
    g_checksum_update(digest, (const guchar *)facts, sizeof facts);
}

static char *digest_of(const GString *text, size_t piece, uint64_t moves)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);
    g_autoptr(rt_reader) reader = rt_reader_new((rt_hints){0}, add_to_digest, digest);
    for (size_t at = 0; at < text->len; at += piece)
        assert_true(rt_reader_feed(reader, text->str + at, MIN(piece, text->len - at)));
    assert_int_equal(rt_reader_finish(reader)->moves, moves);
    return g_strdup(g_checksum_get_string(digest));
}

static void the_text_may_be_cut_anywhere(void **state)
{
    (void)state;
    static const char *const wordings[] = {"disk $: F ⟶ T\r\n", "\x1b[1m$\x1b[0m: F → T; "};
    for (size_t i = 0; i < G_N_ELEMENTS(wordings); i++) {
        g_autoptr(GString) text = output_of((solver){wordings[i], "ABC", false}, 15);
        g_autofree char *whole = digest_of(text, text->len, 32767);
        g_autofree char *in_pieces = digest_of(text, 7, 32767);
        assert_string_equal(whole, in_pieces);
    }
}

static rt_next keep_move(const rt_event *event, void *move)
{
    *(rt_move *)move = event->action->move;
    return RT_STOP;
}

static void the_first_move_is_the_solvers(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 2 * 4 * 6; i++) {
        rt_puzzle puzzle = {{"A", "B", "C"}, i % 2, 1 + i / 2 % 4, i / 8 % 3, 0};
        puzzle.to = (puzzle.from + 1 + i / 24) % 3;
        const char *subject = puzzle.rule == RT_RULE_STRICT ? "strict" : "simple";
        g_autoptr(rt_trace) trace = rt_hanoi_solve(subject, &puzzle, RT_C);
        rt_move move = {0};
        rt_trace_walk(trace, (rt_window){.actions_only = true}, keep_move, &move);
        rt_summary summary = {.rule = puzzle.rule, .disks = (int)puzzle.disks};
        rt_summary_add(&summary, &(rt_listed_move){.move = move, .line = 1, .text = ""},
                       &(rt_reading){0});
        assert_int_equal(rt_summary_moves_on_shortest_way(&summary, &puzzle), 1);
        rt_summary_clear(&summary);
    }
}

/* Whatever is found in damaged text must lie inside it and be playable. */
static void damaged_text_is_safe(void **state)
{
    (void)state;
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    unsigned with_moves = 0;
    for (unsigned round = 0; round < 300; round++) {
        const char *wording = round % 2 ? "Move disk $ from F to T\n" : "$,\"F\"→T ";
        g_autoptr(GString) text = output_of((solver){wording, round % 3 ? "ABC" : "012", false}, 4);
        for (unsigned harm = round % 20; harm > 0; harm--)
            text->str[g_rand_int(chance) % text->len] = (char)g_rand_int(chance);
        size_t size = 1 + g_rand_int(chance) % text->len;
        g_autofree char *exact = g_memdup2(text->str, size);
        g_autoptr(rt_found_moves) found = find(exact, size);
        for (unsigned k = 0; found && k < found->moves->len; k++) {
            rt_listed_move listed = g_array_index(found->moves, rt_listed_move, k);
            assert_true(listed.text >= exact && listed.text + listed.length <= exact + size);
            assert_true(listed.move.from < RT_PEG_COUNT && listed.move.to < RT_PEG_COUNT);
            assert_int_not_equal(found->puzzle.from, found->puzzle.to);
        }
        with_moves += found != NULL;
    }
    assert_true(with_moves > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_and_wrong_solvers_are_found),
        cmocka_unit_test(the_strict_rule_is_recognised),
        cmocka_unit_test(other_output_is_not_taken_for_a_solution),
        cmocka_unit_test(the_text_may_be_cut_anywhere),
        cmocka_unit_test(the_first_move_is_the_solvers),
        cmocka_unit_test(damaged_text_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
