/* Verdicts for people: one in full, or a class in a row each. */
#include "hanoi/check/report.h"

#include <rectree/story.h>

#include "base/count.h"
#include "base/text.h"
#include "hanoi/check/messages.h"
#include "trace/trace.h"

enum { ROW_WIDTH = 120, PEGS_WIDTH = 11, PEG_WIDTH = 6, LEAST_FINDING_WIDTH = 36, COLUMN_GAP = 2 };

static void append_reading(GString *text, const rt_reading *reading)
{
    static const char *const directions[] = {
        [RT_BY_POSITION] = "The first peg of a move is taken as its source",
        [RT_BY_ARROW] = "Arrows give each move's direction",
        [RT_BY_HEADER] = "The header gives each move's direction",
        [RT_BY_WORDS] = "Words give each move's direction",
        [RT_BY_PATTERN] = "The pattern gives each move's direction"};
    static const char *const numberings[] = {[RT_UNNUMBERED] = "disks have no numbers",
                                             [RT_FROM_ONE] = "disk 1 is the smallest",
                                             [RT_FROM_ZERO] = "the list counts disks from 0",
                                             [RT_FROM_LARGEST] =
                                                 "the list counts disks from the largest",
                                             [RT_BY_SIZE] = "the list gives the disks' sizes"};
    if (reading->moves > 0)
        g_string_append_printf(text, " %s, and %s.", directions[reading->evidence],
                               numberings[reading->numbering]);
    if (reading->skipped == 0)
        g_string_append(text, " No line was skipped.");
    else if (reading->skipped == 1)
        g_string_append_printf(text, " Line %s was skipped.",
                               rt_count_grouped(reading->first_skipped.line).text);
    else
        g_string_append_printf(text, " %s lines were skipped, the first being line %s.",
                               rt_count_grouped(reading->skipped).text,
                               rt_count_grouped(reading->first_skipped.line).text);
}

static void quote_line(rt_document *document, uint64_t line, const char *quote)
{
    g_autofree char *text = g_strdup_printf("%5s │ %s\n", rt_count_text(line).text, quote);
    rt_document_verbatim(document, NULL, text);
}

static void quote_passage(rt_document *document, const rt_passage *passage)
{
    g_autofree char *quote = rt_quote(passage->text, passage->length);
    quote_line(document, passage->line, quote);
}

static void tell_reading(rt_document *document, const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    const char *const *names = puzzle->names;
    uint64_t moves = verdict->summary.moves;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "Read as %s move%s of %u disk%s from %s to %s, on the pegs %s, %s and %s, "
                    "under the %s rule.",
                    rt_count_grouped(moves).text, rt_plural(moves), puzzle->disks,
                    rt_plural(puzzle->disks), names[puzzle->from], names[puzzle->to], names[0],
                    names[1], names[2], rt_rule_name(puzzle->rule));
    append_reading(text, verdict->reading);
    rt_document_paragraph(document, "%s", text->str);
    const rt_passage *first = &verdict->reading->first_skipped,
                     *after = &verdict->reading->after_moves;
    if (first->line && moves > 0)
        quote_passage(document, first);
    if (after->line > first->line) {
        rt_document_paragraph(document, "After the last move comes:");
        quote_passage(document, after);
    }
    if (verdict->remark)
        rt_document_paragraph(
            document, "It passes, but %s%s.", verdict->remark,
            verdict->reading->unmatched.line ? "" : "; --from and --to say what was asked");
}

/* "move 4, on line 6: there is no disk on B" */
static char *finding(const rt_verdict *verdict)
{
    if (verdict->grade == RT_ILLEGAL)
        return g_strdup_printf("move %s, on line %s: %s",
                               rt_count_grouped(verdict->summary.illegal.number).text,
                               rt_count_grouped(verdict->line).text, verdict->reason);
    if (verdict->line && verdict->reading->names[0])
        return g_strdup_printf("line %s: %s", rt_count_grouped(verdict->line).text,
                               verdict->reason);
    return g_strdup(verdict->reason ? verdict->reason : "");
}

typedef struct {
    const rt_trace *solution;
    char *sentence;
} move_sentence;

static rt_next tell_move(const rt_event *event, void *data)
{
    move_sentence *t = data;
    const char *const *names = rt_trace_run(t->solution)->puzzle->names;
    rt_move move = event->action->move;
    g_autofree char *call = rt_tell_call(t->solution, event->frame);
    t->sentence = g_strdup_printf("frame %s, %s, moves disk %u from %s to %s",
                                  rt_count_grouped(event->frame->number).text, call, move.disk,
                                  names[move.from], names[move.to]);
    return RT_STOP;
}

/* What the shortest solution does where the list leaves it; NULL if it is over by then. */
static char *tell_right_move(const rt_verdict *verdict)
{
    g_autoptr(rt_trace) solution = rt_verdict_solution(verdict);
    move_sentence t = {solution, NULL};
    rt_count index = verdict->right_event;
    if (index)
        rt_trace_walk(solution, (rt_window){index, index, true}, tell_move, &t);
    return t.sentence;
}

static void tell_departure(rt_document *document, const rt_verdict *verdict)
{
    const rt_summary *summary = &verdict->summary;
    const rt_noted_move *departure = verdict->departs == 1 ? &summary->first : &summary->departure;
    rt_digits move = rt_count_grouped(verdict->departs);
    g_autofree char *right_move = tell_right_move(verdict);
    if (!right_move)
        rt_document_paragraph(document, "The shortest solution is over before move %s.", move.text);
    else if (verdict->departs > summary->moves)
        rt_document_paragraph(
            document,
            "The list keeps to the shortest solution, but stops before move %s of %s, where %s.",
            move.text, rt_count_grouped(verdict->minimum).text, right_move);
    else
        rt_document_paragraph(
            document, "The list leaves the shortest solution at move %s, on line %s, where %s.",
            move.text, rt_count_grouped(departure->line).text, right_move);
}

static void tell_fault(rt_document *document, const rt_verdict *verdict)
{
    g_autofree char *text = finding(verdict);
    *text = g_ascii_toupper(*text);
    rt_document_paragraph(document, "%s.", text);
    if (verdict->quote)
        quote_line(document, verdict->line, verdict->quote);
    if (verdict->grade == RT_UNREADABLE)
        return;
    if (verdict->grade != RT_SOLVED) {
        g_autofree char *drawing = rt_pegs_drawing(&verdict->pegs, &verdict->puzzle);
        rt_document_paragraph(document, "The pegs %s:",
                              verdict->grade == RT_ILLEGAL ? "before that move" : "at the end");
        rt_document_verbatim(document, NULL, drawing);
    }
    tell_departure(document, verdict);
    if (verdict->cause)
        rt_document_paragraph(document, "Likely cause: %s.", verdict->cause);
}

void rt_verdict_explain(rt_document *document, const rt_verdict *verdict)
{
    const char *file = strcmp(verdict->file, "-") == 0 ? "standard input" : verdict->file;
    g_autofree char *heading = g_strdup_printf("%s: %s", file, rt_grade_name(verdict->grade));
    rt_document_heading(document, 1, heading);
    if (verdict->grade != RT_UNREADABLE)
        tell_reading(document, verdict);
    if (verdict->grade != RT_OPTIMAL)
        tell_fault(document, verdict);
}

/* The one thing that a marker most needs to know. */
static char *brief_finding(const rt_verdict *verdict)
{
    const rt_reading *reading = verdict->reading;
    if (verdict->grade == RT_ILLEGAL)
        return g_strdup_printf(
            "move %s: %s", rt_count_grouped(verdict->summary.illegal.number).text, verdict->reason);
    if (verdict->grade == RT_UNFINISHED && verdict->cause)
        return g_strdup(verdict->cause);
    if (verdict->remark)
        return g_strdup(verdict->remark);
    if (verdict->reason || !reading->skipped)
        return finding(verdict);
    const rt_passage *passage =
        reading->after_moves.line ? &reading->after_moves : &reading->first_skipped;
    g_autofree char *quote = rt_quote(passage->text, passage->length);
    return g_strconcat(reading->after_moves.line ? "then: " : "skipped: ", quote, NULL);
}

static void add_row(GPtrArray *cells, const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    const char *const *names = puzzle->names;
    bool read = verdict->grade != RT_UNREADABLE;
    g_autofree char *pegs = read ? g_strjoin(",", names[0], names[1], names[2], NULL) : NULL;
    g_ptr_array_add(cells, g_strdup(verdict->file));
    g_ptr_array_add(cells, g_strdup(rt_grade_name(verdict->grade)));
    g_ptr_array_add(cells, g_strdup(read ? rt_count_text(puzzle->disks).text : ""));
    g_ptr_array_add(cells, g_strdup(read ? rt_count_grouped(verdict->summary.moves).text : ""));
    g_ptr_array_add(cells, rt_text_clipped(read ? pegs : "", PEGS_WIDTH));
    g_ptr_array_add(cells, rt_text_clipped(read ? names[puzzle->from] : "", PEG_WIDTH));
    g_ptr_array_add(cells, rt_text_clipped(read ? names[puzzle->to] : "", PEG_WIDTH));
    g_ptr_array_add(cells, g_strdup(read ? rt_count_grouped(verdict->reading->skipped).text : ""));
    g_ptr_array_add(cells, brief_finding(verdict));
}

/* The findings, which are the last column, get the room that the others leave. */
static void clip_findings(GPtrArray *cells, const rt_column *columns, size_t count)
{
    size_t used = 0;
    for (size_t column = 0; column + 1 < count; column++) {
        size_t width = rt_text_width(columns[column].title);
        for (size_t i = column; i < cells->len; i += count)
            width = MAX(width, rt_text_width(cells->pdata[i]));
        used += width + COLUMN_GAP;
    }
    for (size_t i = count - 1; i < cells->len; i += count) {
        g_autofree char *whole = cells->pdata[i];
        cells->pdata[i] =
            rt_text_clipped(whole, ROW_WIDTH - MIN(used, ROW_WIDTH - LEAST_FINDING_WIDTH));
    }
}

static void tell_totals(rt_document *document, const GPtrArray *verdicts)
{
    unsigned counts[RT_UNREADABLE + 1] = {0};
    for (unsigned i = 0; i < verdicts->len; i++)
        counts[((const rt_verdict *)verdicts->pdata[i])->grade]++;
    g_autoptr(GString) text = g_string_new(NULL);
    for (rt_grade grade = RT_OPTIMAL; grade <= RT_UNREADABLE; grade++)
        if (counts[grade] > 0)
            g_string_append_printf(text, "%s%u %s", text->len > 0 ? ", " : "", counts[grade],
                                   rt_grade_name(grade));
    rt_document_paragraph(
        document, "%u lists: %s.%s", verdicts->len, text->str,
        counts[RT_OPTIMAL] < verdicts->len ? " Check one alone to see its fault in full." : "");
}

void rt_verdicts_summarise(rt_document *document, const GPtrArray *verdicts)
{
    rt_column columns[] = {{.title = "File"},
                           {.title = "Verdict"},
                           {.title = "Disks", .right = true},
                           {.title = "Moves", .right = true},
                           {.title = "Pegs"},
                           {.title = "From"},
                           {.title = "To"},
                           {.title = "Skipped", .right = true},
                           {.title = "Finding"}};
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < verdicts->len; i++)
        add_row(cells, verdicts->pdata[i]);
    clip_findings(cells, columns, G_N_ELEMENTS(columns));
    rt_document_table(document, columns, G_N_ELEMENTS(columns), cells);
    tell_totals(document, verdicts);
}
