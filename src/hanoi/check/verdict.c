/* Reads one list, plays it, and holds it against the shortest solution. */
#include "hanoi/check/verdict.h"

#include "hanoi/hanoi.h"

#include "base/count.h"
#include "base/text.h"
#include "hanoi/check/causes.h"
#include "hanoi/check/list_file.h"
#include "hanoi/solvers/solvers.h"

const char *rt_grade_name(rt_grade grade)
{
    static const char *const names[] = {"optimal", "solved", "unfinished", "illegal", "unreadable"};
    return names[grade];
}

G_GNUC_PRINTF(4, 5)
static bool give_up(rt_verdict *verdict, uint64_t line, const char *quote, const char *format, ...)
{
    if (verdict->grade == RT_UNREADABLE)
        return false;
    va_list arguments;
    va_start(arguments, format);
    verdict->reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    verdict->grade = RT_UNREADABLE;
    verdict->line = line;
    verdict->quote = g_strdup(quote);
    return false;
}

static bool give_up_at(rt_verdict *verdict, const rt_passage *passage, const char *reason,
                       const char *advice)
{
    g_autofree char *quote = passage->line ? rt_quote(passage->text, passage->length) : NULL;
    return give_up(verdict, passage->line, quote, "%s%s", reason, advice);
}

static void play(const rt_listed_move *listed, const rt_reading *reading, void *game)
{
    rt_game_play(game, listed, reading);
}

static bool has_peg(rt_verdict *verdict, const char *option, const char *name, int peg)
{
    char *const *names = verdict->reading->names;
    if (!name || peg != RT_UNKNOWN)
        return true;
    if (rt_place_named(name) != RT_UNKNOWN)
        return give_up(verdict, 0, NULL,
                       "--%s %s needs the order of %s, %s and %s; give it with --pegs", option,
                       name, names[0], names[1], names[2]);
    return give_up(verdict, 0, NULL,
                   "--%s %s names none of its pegs, which are %s, %s and %s; "
                   "left, middle and right fit any names",
                   option, rt_text_excerpt(name).text, names[0], names[1], names[2]);
}

static bool has_moves(rt_verdict *verdict, const rt_options *options)
{
    const rt_reading *reading = verdict->reading;
    const rt_passage *first = &reading->first_skipped;
    g_autofree char *advice = rt_reading_advice(reading);
    if (reading->moves > 0)
        return true;
    if (!first->line)
        return give_up_at(verdict, first, "it is empty", "");
    if (RT_GIVEN(options, PATTERN))
        return give_up_at(verdict, first,
                          "no line is worded as --pattern says; {} stands for any "
                          "text, and a name of several words may need --pegs",
                          "");
    return give_up_at(verdict, first,
                      "no line reads as a move from one peg to another; if one does, "
                      "name the pegs with --pegs, or ",
                      advice);
}

static bool is_clear(rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    const rt_game *game = &verdict->game;
    char *const *names = reading->names;
    if (reading->doubt.line) {
        g_autofree char *doubt = rt_reading_doubt(reading);
        return give_up_at(verdict, &reading->doubt, doubt, "");
    }
    if (game->rule == RT_RULE_STRICT && reading->order != RT_BY_PLACE)
        return give_up(verdict, 0, NULL,
                       "the strict rule needs the order of %s, %s and %s; "
                       "give it with --pegs, from left to right",
                       names[0], names[1], names[2]);
    return has_peg(verdict, "from", game->from_name, game->from) &&
           has_peg(verdict, "to", game->to_name, game->to) &&
           (game->to != (int)game->replay.start ||
            give_up(verdict, game->first.line, game->first.text,
                    "it starts on %s, which --to makes the goal; give the start with --from",
                    names[game->to]));
}

/* Only a certain reading may find fault. Playing the moves never changes how they were read: it can
 * only hold back a verdict that would rest on a guess. */
static bool may_find_fault(rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    const rt_game *game = &verdict->game;
    const rt_landmark *restart = rt_game_second_run(game);
    if (restart && (game->illegal.number || game->stray.number == restart->number))
        return give_up(verdict, restart->line, restart->text,
                       "a second run seems to start here; give each run a file of its own");
    if (verdict->grade <= RT_SOLVED)
        return true;
    g_autofree char *advice = rt_reading_advice(reading);
    if (rt_game_guess(game, reading))
        return give_up_at(verdict, rt_game_guess(game, reading),
                          "it may or may not be a move, and the list goes wrong there; ", advice);
    bool has_titles = reading->first_skipped.line && reading->first_skipped.after == 0;
    if (reading->evidence == RT_BY_POSITION && (reading->has_words || has_titles) &&
        game->illegal.number && rt_game_is_legal_backwards(game))
        return give_up(verdict, game->first.line, game->first.text,
                       "nothing shows which peg is the source, and the list is right only if it is "
                       "the second; %s, with {from} and {to} in their places",
                       advice);
    return true;
}

rt_trace *rt_verdict_solution(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    return rt_hanoi_solve(rt_rule_name(puzzle->rule), puzzle, RT_PYTHON);
}

static void compare_with_solver(rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    const rt_game *game = &verdict->game;
    g_autoptr(rt_trace) solution = rt_verdict_solution(verdict);
    verdict->minimum = rt_trace_run(solution)->total.actions;
    rt_count followed = MIN(rt_game_followed(game, puzzle), verdict->minimum);
    if (followed == verdict->minimum && followed == game->moves)
        return;
    verdict->departs = (uint64_t)followed + 1;
    verdict->right_event = rt_trace_find_action(solution, verdict->departs);
    verdict->frame = rt_trace_frame_at(solution, verdict->right_event).number;
}

static char *objection(const rt_verdict *verdict)
{
    rt_move move = verdict->game.illegal.move;
    if (move.disk == RT_NO_SUCH_DISK)
        return g_strdup("no disk has that number");
    /* The pegs were replayed with disk 1 as the smallest, so the objection counts that way too. */
    g_autofree char *text = rt_pegs_objection(&verdict->pegs, &verdict->puzzle, move);
    bool renumbered = verdict->reading->numbering > RT_FROM_ONE;
    return g_strconcat(text, renumbered ? " (counting the smallest disk as 1)" : "", NULL);
}

static char *shortfall(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    unsigned arrived = verdict->pegs.height[puzzle->to];
    return g_strdup_printf("it ends with %u of %u disk%s on %s", arrived, puzzle->disks,
                           rt_plural(puzzle->disks), puzzle->names[puzzle->to]);
}

/* Where the user has named no start or goal, any will pass, but the task was most likely from left
 * to right. */
static char *unusual_way(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    if (!verdict->reading->order)
        return NULL;
    if (verdict->game.from == RT_UNKNOWN && puzzle->from != 0)
        return g_strdup_printf("it starts on the %s peg, %s", rt_place_name(puzzle->from),
                               puzzle->names[puzzle->from]);
    if (verdict->game.to == RT_UNKNOWN && puzzle->to == RT_MIDDLE_PEG)
        return g_strdup_printf("it ends on the middle peg, %s", puzzle->names[puzzle->to]);
    return NULL;
}

static rt_grade grade_of(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    if (verdict->game.illegal.number)
        return RT_ILLEGAL;
    if (verdict->pegs.height[puzzle->to] < puzzle->disks)
        return RT_UNFINISHED;
    return verdict->game.moves > verdict->minimum ? RT_SOLVED : RT_OPTIMAL;
}

static void explain(rt_verdict *verdict)
{
    const rt_game *game = &verdict->game;
    if (verdict->grade == RT_ILLEGAL) {
        verdict->line = game->illegal.line;
        verdict->quote = g_strdup(game->illegal.text);
        verdict->reason = objection(verdict);
    } else if (verdict->grade == RT_UNFINISHED) {
        verdict->reason = shortfall(verdict);
    } else if (verdict->grade == RT_SOLVED) {
        rt_count spare = game->moves - verdict->minimum;
        verdict->reason = g_strdup_printf("it takes %s move%s more than the %s needed",
                                          rt_count_grouped(spare).text, rt_plural(spare),
                                          rt_count_grouped(verdict->minimum).text);
    }
    const rt_passage *after = &verdict->reading->after_moves;
    if (after->line)
        verdict->after = rt_quote(after->text, after->length);
    if (verdict->grade <= RT_SOLVED)
        verdict->remark = unusual_way(verdict);
    if (verdict->grade != RT_OPTIMAL)
        verdict->cause = rt_find_cause(game, &verdict->puzzle);
}

static void judge(rt_verdict *verdict, const rt_task *task)
{
    /* No moves are the right answer for no disks, and then only the options can name the pegs. */
    if (task->disks == 0 && verdict->reading->moves == 0 &&
        rt_options_puzzle(task->options, &verdict->puzzle, NULL)) {
        verdict->puzzle.rule = task->rule;
        return;
    }
    if (!has_moves(verdict, task->options) || !is_clear(verdict))
        return;
    memcpy(verdict->puzzle.names, verdict->reading->names, sizeof verdict->puzzle.names);
    rt_game_puzzle(&verdict->game, &verdict->puzzle);
    verdict->pegs = rt_replay_pegs(&verdict->game.replay, verdict->puzzle.disks);
    compare_with_solver(verdict);
    verdict->grade = grade_of(verdict);
    if (may_find_fault(verdict))
        explain(verdict);
    else
        verdict->frame = verdict->departs = 0;
}

static bool is_program(const char *path)
{
    static const char *const endings[] = {".py", ".c", ".cpp", ".cc", ".java", ".js", NULL};
    const char *ending = strrchr(path, '.');
    return ending && g_strv_contains(endings, ending);
}

rt_verdict *rt_verdict_new(const char *path, const rt_task *task, rt_out *out, rt_error *error)
{
    char *const *given = task->options->text;
    rt_verdict *verdict = g_new0(rt_verdict, 1);
    verdict->file = rt_text_clean(path);
    verdict->game = (rt_game){task->rule, task->disks, .from_name = given[RT_OPTION_FROM],
                              .to_name = given[RT_OPTION_TO]};
    rt_hints hints = {(const char *const *)task->options->pegs, given[RT_OPTION_PATTERN]};
    verdict->reader = rt_reader_new(hints, play, &verdict->game);

    rt_error trouble = {0};
    rt_list_file_status status =
        rt_list_file_read(path, given[RT_OPTION_ENCODING], verdict->reader, out, &trouble);
    if (status != RT_LIST_FILE_FAILED && is_program(path))
        give_up(verdict, 0, NULL,
                "it is a program, not its output; run it, and pipe that to `rectree check -`");
    if (status != RT_LIST_FILE_READ)
        give_up(verdict, 0, NULL, "%s", trouble.message);
    if (status == RT_LIST_FILE_FAILED)
        rt_fail(error, "cannot read %s: %s", verdict->file, trouble.message);
    verdict->reading = rt_reader_finish(verdict->reader);
    if (verdict->grade != RT_UNREADABLE)
        judge(verdict, task);
    return verdict;
}

void rt_verdict_free(rt_verdict *verdict)
{
    rt_game_clear(&verdict->game);
    rt_reader_free(verdict->reader);
    g_free(verdict->file);
    g_free(verdict->quote);
    g_free(verdict->reason);
    g_free(verdict->cause);
    g_free(verdict->after);
    g_free(verdict->remark);
    g_free(verdict);
}
