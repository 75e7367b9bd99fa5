/* Gets the moves and the final pegs as data, and draws the call tree into tree.svg.
 *
 *     cc moves.c $(pkg-config --cflags --libs rectree) -o moves
 *     ./moves strict 2
 */
#include <rectree/rectree.h>

#include <stdio.h>
#include <stdlib.h>

static rt_next print_move(const rt_event *event, void *trace)
{
    const char *const *names = rt_trace_run(trace)->puzzle->names;
    rt_move move = event->action->move;
    printf("%s: disk %u, %s to %s, by frame %s\n", rt_count_text(event->order).text, move.disk,
           names[move.from], names[move.to], rt_count_text(event->frame->number).text);
    return RT_GO_ON;
}

static bool print_solution(rt_trace *trace, rt_error *error)
{
    const rt_run *run = rt_trace_run(trace);
    if (!run->puzzle)
        return rt_fail(error, "%s moves no disks; try simple or strict", run->subject);

    rt_trace_walk(trace, (rt_window){.actions_only = true}, print_move, trace);

    rt_pegs pegs = rt_trace_pegs_at(trace, run->total.events);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        printf("%s:", run->puzzle->names[peg]);
        for (unsigned level = 0; level < pegs.height[peg]; level++)
            printf(" %d", pegs.disks[peg][level]);
        putchar('\n');
    }
    return true;
}

static bool draw_tree(const rt_trace *trace, const char *path, rt_error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return rt_fail(error, "cannot create %s", path);

    rt_sink sink = {.write = rt_write_to_file, .data = file};
    rt_options *options = rt_options_new();
    bool drawn = rt_options_set(options, "format", "svg", error) &&
                 rt_write("tree", trace, options, &sink, error) != RT_REFUSED;
    rt_options_free(options);

    if (fclose(file) != 0)
        return rt_fail(error, "cannot write %s", path);
    return drawn;
}

int main(int argc, char **argv)
{
    const char *const *words =
        argc > 1 ? (const char *const *)argv + 1 : (const char *[]){"3", NULL};
    rt_error error = {0};
    rt_trace *trace = rt_trace_open(words, NULL, &error);
    bool ok = trace && print_solution(trace, &error) && draw_tree(trace, "tree.svg", &error);
    if (!ok)
        fprintf(stderr, "moves: %s\n", error.message);
    rt_trace_free(trace);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
