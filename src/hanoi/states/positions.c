/* The puzzle's positions, the moves that join them, and a run's path through them. */
#include "hanoi/states/positions.h"

unsigned rt_position_count(unsigned disks)
{
    unsigned count = 1;
    for (unsigned disk = 0; disk < disks; disk++)
        count *= RT_PEG_COUNT;
    return count;
}

unsigned rt_position_of(const rt_pegs *pegs)
{
    unsigned position = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        for (unsigned i = 0; i < pegs->height[peg]; i++)
            position += peg * rt_position_count(pegs->disks[peg][i] - 1U);
    return position;
}

unsigned rt_position_peg(unsigned position, unsigned disk)
{
    return position / rt_position_count(disk - 1) % RT_PEG_COUNT;
}

rt_pegs rt_position_pegs(unsigned position, unsigned disks)
{
    rt_pegs pegs = {0};
    for (unsigned disk = disks; disk > 0; disk--) {
        unsigned peg = rt_position_peg(position, disk);
        pegs.disks[peg][pegs.height[peg]++] = (unsigned char)disk;
    }
    return pegs;
}

static bool initials_will_do(const rt_puzzle *puzzle)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        gunichar initial = g_utf8_get_char(puzzle->names[peg]);
        if (!g_unichar_isalnum(initial) ||
            initial == g_utf8_get_char(puzzle->names[(peg + 1) % RT_PEG_COUNT]))
            return false;
    }
    return true;
}

rt_position_name rt_peg_letter(const rt_puzzle *puzzle, unsigned peg)
{
    rt_position_name letter = {{"LMR"[peg]}};
    if (initials_will_do(puzzle))
        g_utf8_strncpy(letter.text, puzzle->names[peg], 1);
    return letter;
}

rt_position_name rt_name_position(const rt_puzzle *puzzle, unsigned position)
{
    rt_position_name name = {""};
    for (unsigned disk = puzzle->disks; disk > 0; disk--)
        g_strlcat(name.text, rt_peg_letter(puzzle, rt_position_peg(position, disk)).text,
                  sizeof name.text);
    return name;
}

GArray *rt_position_links(unsigned disks)
{
    /* Every move can be undone, so those to the right are all that there are. */
    static const rt_move rightwards[] = {{0, 0, 1}, {0, 1, 2}, {0, 0, 2}};
    GArray *links = g_array_new(FALSE, FALSE, sizeof(rt_link));
    for (unsigned position = 0; position < rt_position_count(disks); position++)
        for (size_t i = 0; i < G_N_ELEMENTS(rightwards); i++) {
            rt_pegs pegs = rt_position_pegs(position, disks);
            if (rt_pegs_judge(&pegs, RT_RULE_SIMPLE, rightwards[i]) != RT_LEGAL)
                continue;
            bool neighbours = rt_pegs_judge(&pegs, RT_RULE_STRICT, rightwards[i]) == RT_LEGAL;
            rt_pegs_move(&pegs, rightwards[i].from, rightwards[i].to);
            rt_link link = {{position, rt_position_of(&pegs)}, neighbours};
            g_array_append_val(links, link);
        }
    return links;
}

static rt_next extend_path(const rt_event *event, void *path)
{
    if (!event->action)
        return RT_GO_ON;
    if (event->action->fault)
        return RT_STOP;
    unsigned position = rt_position_of(event->pegs);
    g_array_append_val(path, position);
    return RT_GO_ON;
}

GArray *rt_position_path(const rt_trace *trace, rt_count last_event)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(unsigned));
    rt_pegs pegs = rt_trace_pegs_at(trace, 0);
    unsigned start = rt_position_of(&pegs);
    g_array_append_val(path, start);
    rt_window window = {1, MIN(last_event, trace->run.total.events), true};
    if (window.last > 0)
        rt_trace_walk(trace, window, extend_path, path);
    return path;
}

/* A position's three neighbours each have the smallest disk on another peg. */
static unsigned exit_towards(unsigned neighbour)
{
    return rt_position_peg(neighbour, 1);
}

rt_trail rt_trail_of(const GArray *path)
{
    rt_trail trail = {0};
    for (guint i = 0; path && i < path->len; i++) {
        unsigned position = g_array_index(path, unsigned, i);
        trail.visited_count += !trail.visited[position];
        trail.visited[position] = true;
        if (i > 0)
            trail.exits[g_array_index(path, unsigned, i - 1)][exit_towards(position)] = true;
    }
    return trail;
}

bool rt_trail_goes(const rt_trail *trail, unsigned from, unsigned to)
{
    return trail->exits[from][exit_towards(to)];
}
