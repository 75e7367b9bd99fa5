/* Reads one list, plays it, and holds it against the shortest solution. */
#include "hanoi/check/verdict.h"

#include "hanoi/hanoi.h"

#include "base/count.h"
#include "base/text.h"
#include "hanoi/check/causes.h"
#include "hanoi/check/list_file.h"
#include "hanoi/check/messages.h"
#include "hanoi/solvers/solvers.h"

const char *rt_grade_name(rt_grade grade)
{
    static const char *const names[] = {"optimal", "solved", "unfinished", "illegal", "unreadable"};
    return names[grade];
}

G_GNUC_PRINTF(4, 5)
static bool call_unreadable(rt_verdict *verdict, uint64_t line, const char *quote,
                            const char *format, ...)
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

static bool call_unreadable_at(rt_verdict *verdict, const rt_passage *passage, const char *reason,
                               const char *advice)
{
    g_autofree char *quote = passage->line ? rt_quote(passage->text, passage->length) : NULL;
    return call_unreadable(verdict, passage->line, quote, "%s%s", reason, advice);
}

static void play(const rt_listed_move *listed, const rt_reading *reading, void *summary)
{
    rt_summary_add(summary, listed, reading);
}

static bool has_peg(rt_verdict *verdict, const char *option, const char *name, int peg)
{
    char *const *names = verdict->reading->names;
    if (!name || peg != RT_UNKNOWN)
        return true;
    if (rt_place_named(name) != RT_UNKNOWN)
        return call_unreadable(verdict, 0, NULL,
                               "--%s %s needs the order of %s, %s and %s; give it with --pegs",
                               option, name, names[0], names[1], names[2]);
    return call_unreadable(verdict, 0, NULL,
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
        return call_unreadable_at(verdict, first, "it is empty", "");
    if (RT_GIVEN(options, PATTERN))
        return call_unreadable_at(verdict, first,
                                  "no line is worded as --pattern says; {} stands for any "
                                  "text, and a name of several words may need --pegs",
                                  "");
    return call_unreadable_at(verdict, first,
                              "no line reads as a move from one peg to another; if one does, "
                              "name the pegs with --pegs, or ",
                              advice);
}

static bool is_clear(rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    const rt_summary *summary = &verdict->summary;
    char *const *names = reading->names;
    if (reading->doubt.line) {
        g_autofree char *doubt = rt_reading_doubt(reading);
        return call_unreadable_at(verdict, &reading->doubt, doubt, "");
    }
    if (summary->rule == RT_RULE_STRICT && reading->order != RT_BY_PLACE)
        return call_unreadable(verdict, 0, NULL,
                               "the strict rule needs the order of %s, %s and %s; "
                               "give it with --pegs, from left to right",
                               names[0], names[1], names[2]);
    return has_peg(verdict, "from", summary->from_name, summary->from) &&
           has_peg(verdict, "to", summary->to_name, summary->to) &&
           (summary->to != (int)summary->replay.start ||
            call_unreadable(
                verdict, summary->first.line, summary->first.text,
                "it starts on %s, which --to makes the goal; give the start with --from",
                names[summary->to]));
}

/* After the pairs for two disks, "2 3" may be the disks and the total. */
static bool ends_with_totals(const rt_summary *summary)
{
    g_autofree char *totals = g_strdup_printf("%u %s", summary->replay.largest,
                                              rt_count_text(summary->replay.played).text);
    return summary->illegal.number == summary->moves && strcmp(summary->illegal.text, totals) == 0;
}

static bool call_unreadable_for(rt_verdict *verdict, const rt_noted_move *move, const char *reason)
{
    return call_unreadable(verdict, move->line, move->text, "%s", reason);
}

/* A line that was skipped, or read by a guess, may be why the list seems wrong. */
static bool has_no_suspect_line(rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    const rt_summary *summary = &verdict->summary;
    const rt_passage *guess = rt_summary_guess(summary, reading);
    g_autofree char *advice = rt_reading_advice(reading);
    if (ends_with_totals(summary))
        return call_unreadable_for(
            verdict, &summary->illegal,
            "it may be a move, or the disks and the total; if it is no move, take it out");
    if (reading->unmatched.line && verdict->grade > RT_SOLVED)
        return call_unreadable_at(
            verdict, &reading->unmatched,
            "it may be a move, but does not fit --pattern, and the list is wrong without it; ",
            "make the pattern fit with {}, or take such lines out");
    return !guess || call_unreadable_at(
                         verdict, guess,
                         "it may or may not be a move, and the list goes wrong there; ", advice);
}

/* Unknown words or column titles may put the target first. */
static bool has_sure_direction(rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    const rt_summary *summary = &verdict->summary;
    const rt_passage *title = &reading->first_skipped;
    bool has_titles = title->line && title->after == 0 && !g_ascii_isdigit(*title->text);
    if (reading->evidence != RT_BY_POSITION || !(reading->has_words || has_titles) ||
        !summary->illegal.number || !rt_summary_is_legal_backwards(summary))
        return true;
    g_autofree char *advice = rt_reading_advice(reading);
    return call_unreadable(
        verdict, summary->first.line, summary->first.text,
        "nothing shows which peg is the source, and the list is right only if it is "
        "the second; %s, with {from} and {to} in their places",
        advice);
}

/* Only a certain reading may find fault. Playing the moves never changes how they were read: it can
 * only hold back a verdict that would rest on a guess. */
static bool may_find_fault(rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    const rt_summary *summary = &verdict->summary;
    const rt_noted_move *restart = rt_summary_second_run(summary);
    if (restart && !reading->unmatched.line &&
        (summary->illegal.number || summary->departure.number == restart->number))
        return call_unreadable_for(
            verdict, restart, "a second run seems to start here; give each run a file of its own");
    if (verdict->grade == RT_OPTIMAL || (verdict->grade == RT_SOLVED && !summary->guess.line))
        return true;
    bool has_plain_pegs = reading->order && !g_ascii_isdigit(*reading->names[0]);
    bool has_unknown_words = reading->evidence == RT_BY_POSITION && reading->has_words;
    if (reading->is_wrapped && reading->evidence != RT_BY_PATTERN &&
        (!has_plain_pegs || has_unknown_words || summary->moves <= RT_PEG_COUNT))
        return call_unreadable_for(
            verdict, &summary->first,
            "its moves are wrapped, and are too few, or too like other text, "
            "to be sure of; save it with one move on a line");
    return has_no_suspect_line(verdict) && has_sure_direction(verdict);
}

rt_trace *rt_verdict_solution(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    return rt_hanoi_solve(rt_rule_name(puzzle->rule), puzzle, RT_PYTHON);
}

static void compare_with_solver(rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    const rt_summary *summary = &verdict->summary;
    g_autoptr(rt_trace) solution = rt_verdict_solution(verdict);
    verdict->minimum = rt_trace_run(solution)->total.actions;
    rt_count followed = MIN(rt_summary_moves_on_shortest_way(summary, puzzle), verdict->minimum);
    if (followed == verdict->minimum && followed == summary->moves)
        return;
    verdict->departs = (uint64_t)followed + 1;
    verdict->right_event = rt_trace_find_action(solution, verdict->departs);
    verdict->frame = rt_trace_frame_at(solution, verdict->right_event).number;
}

static char *why_illegal(const rt_verdict *verdict)
{
    rt_move move = verdict->summary.illegal.move;
    if (move.disk == RT_NO_SUCH_DISK)
        return g_strdup("no disk has that number");
    /* The pegs were replayed with disk 1 as the smallest, so the objection counts that way too. */
    g_autofree char *text = rt_pegs_objection(&verdict->pegs, &verdict->puzzle, move);
    bool renumbered = verdict->reading->numbering > RT_FROM_ONE;
    return g_strconcat(text, renumbered ? " (counting the smallest disk as 1)" : "", NULL);
}

static char *why_unfinished(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    unsigned arrived = verdict->pegs.height[puzzle->to];
    return g_strdup_printf("it ends with %u of %u disk%s on %s", arrived, puzzle->disks,
                           rt_plural(puzzle->disks), puzzle->names[puzzle->to]);
}

/* Where the user has named no start or goal, any will pass, but the task was most likely from left
 * to right. */
static char *unusual_pegs(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    if (!verdict->reading->order)
        return NULL;
    if (verdict->summary.from == RT_UNKNOWN && puzzle->from != 0)
        return g_strdup_printf("it starts on the %s peg, %s", rt_place_name(puzzle->from),
                               puzzle->names[puzzle->from]);
    if (verdict->summary.to == RT_UNKNOWN && puzzle->to == RT_MIDDLE_PEG)
        return g_strdup_printf("it ends on the middle peg, %s", puzzle->names[puzzle->to]);
    return NULL;
}

static char *unmatched_line(const rt_reading *reading)
{
    return g_strdup_printf(
        "line %s may be a move, and was skipped because it does not fit --pattern",
        rt_count_grouped(reading->unmatched.line).text);
}

static rt_grade grade_of(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    if (verdict->summary.illegal.number)
        return RT_ILLEGAL;
    if (verdict->pegs.height[puzzle->to] < puzzle->disks)
        return RT_UNFINISHED;
    return verdict->summary.moves > verdict->minimum ? RT_SOLVED : RT_OPTIMAL;
}

static void explain(rt_verdict *verdict)
{
    const rt_summary *summary = &verdict->summary;
    if (verdict->grade == RT_ILLEGAL) {
        verdict->line = summary->illegal.line;
        verdict->quote = g_strdup(summary->illegal.text);
        verdict->reason = why_illegal(verdict);
    } else if (verdict->grade == RT_UNFINISHED) {
        verdict->reason = why_unfinished(verdict);
    } else if (verdict->grade == RT_SOLVED) {
        rt_count spare = summary->moves - verdict->minimum;
        verdict->reason = g_strdup_printf("it takes %s move%s more than the %s needed",
                                          rt_count_grouped(spare).text, rt_plural(spare),
                                          rt_count_grouped(verdict->minimum).text);
    }
    const rt_passage *after = &verdict->reading->after_moves;
    if (after->line)
        verdict->after = rt_quote(after->text, after->length);
    if (verdict->grade <= RT_SOLVED)
        verdict->remark = verdict->reading->unmatched.line ? unmatched_line(verdict->reading)
                                                           : unusual_pegs(verdict);
    if (verdict->grade != RT_OPTIMAL)
        verdict->cause = rt_find_cause(summary, &verdict->puzzle);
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
    rt_summary_puzzle(&verdict->summary, &verdict->puzzle);
    verdict->pegs = rt_replay_pegs(&verdict->summary.replay, verdict->puzzle.disks);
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
    verdict->summary = (rt_summary){task->rule, task->disks, .from_name = given[RT_OPTION_FROM],
                                    .to_name = given[RT_OPTION_TO]};
    rt_hints hints = {(const char *const *)task->options->pegs, given[RT_OPTION_PATTERN]};
    verdict->reader = rt_reader_new(hints, play, &verdict->summary);

    rt_error trouble = {0};
    rt_list_file_status status =
        rt_list_file_read(path, given[RT_OPTION_ENCODING], verdict->reader, out, &trouble);
    if (status != RT_LIST_FILE_FAILED && is_program(path))
        call_unreadable(
            verdict, 0, NULL,
            "it is a program, not its output; run it, and pipe that to `rectree check -`");
    if (status != RT_LIST_FILE_READ)
        call_unreadable(verdict, 0, NULL, "%s", trouble.message);
    if (status == RT_LIST_FILE_FAILED)
        rt_fail(error, "cannot read %s: %s", verdict->file, trouble.message);
    verdict->reading = rt_reader_finish(verdict->reader);
    if (verdict->grade != RT_UNREADABLE)
        judge(verdict, task);
    return verdict;
}

void rt_verdict_free(rt_verdict *verdict)
{
    rt_summary_clear(&verdict->summary);
    rt_reader_free(verdict->reader);
    g_free(verdict->file);
    g_free(verdict->quote);
    g_free(verdict->reason);
    g_free(verdict->cause);
    g_free(verdict->after);
    g_free(verdict->remark);
    g_free(verdict);
}
