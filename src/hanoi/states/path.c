/* One run's way through the puzzle's positions, and what is said of it in any format. */
#include "hanoi/states/path.h"

#include "base/count.h"
#include "story/story.h"

static bool can_be_drawn(const rt_run *run, rt_error *error)
{
    if (!run->puzzle)
        return rt_fail(error,
                       "states draws the positions of the Tower of Hanoi, and %s moves no disks; "
                       "give a subject that does, or try the verb tree",
                       run->subject);
    rt_count positions = 1;
    for (unsigned disk = 0; disk < run->puzzle->disks; disk++)
        positions *= RT_PEG_COUNT;
    return run->puzzle->disks <= RT_MOST_STATE_DISKS ||
           rt_fail(error, "%u disks have %s positions, too many to draw; give at most %d disks",
                   run->puzzle->disks, rt_count_grouped(positions).text, RT_MOST_STATE_DISKS);
}

static char *summary_of(const rt_run *run, const GArray *path)
{
    unsigned count = rt_position_count(run->puzzle->disks),
             visited = rt_trail_of(path).visited_count;
    GString *text = g_string_new(NULL);
    if (path->len - 1 < run->total.actions)
        g_string_printf(text, "%s of ", rt_count_grouped(path->len - 1).text);
    rt_say_many(text, run->total.actions, "move");
    g_string_append(text, ", through ");
    if (visited < count)
        g_string_append_printf(text, "%s of ", rt_count_grouped(visited).text);
    else if (count > 1)
        g_string_append(text, "all ");
    rt_say_many(text, count, "position");
    return g_string_free(text, FALSE);
}

static char *key_of(const rt_puzzle *puzzle)
{
    if (puzzle->disks == 0)
        return NULL;
    GString *text = g_string_new("A name gives each disk's peg, the largest disk first");
    const char *before = ": ";
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        rt_position_name letter = rt_peg_letter(puzzle, peg);
        if (strcmp(letter.text, puzzle->names[peg]) == 0)
            continue;
        g_string_append_printf(text, "%s%s is %s", before, letter.text, puzzle->names[peg]);
        before = ", ";
    }
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

rt_states_path *rt_states_path_of(const rt_trace *trace, const rt_options *options,
                                  const rt_selection *selection, rt_error *error)
{
    const rt_run *run = &trace->run;
    if (!can_be_drawn(run, error))
        return NULL;
    rt_states_path *states = g_new0(rt_states_path, 1);
    states->run = run;
    states->path =
        rt_position_path(trace, RT_GIVEN(options, AT) ? selection->moment : RT_COUNT_MAX);
    states->title =
        RT_GIVEN(options, TITLE) ? g_strdup(options->text[RT_OPTION_TITLE]) : rt_tell_title(trace);
    states->summary = summary_of(run, states->path);
    states->key = key_of(run->puzzle);
    return states;
}

void rt_states_path_free(rt_states_path *states)
{
    if (!states)
        return;
    g_array_unref(states->path);
    g_free(states->title);
    g_free(states->summary);
    g_free(states->key);
    g_free(states);
}
