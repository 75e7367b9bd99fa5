/* The Play tab's data: for every position, where each move leads or why it is illegal, and the
 * best move. */
#include "hanoi/plugin/page.h"

#include "hanoi/states/positions.h"

enum { MOST_PLAYED_DISKS = 6, MOVES = RT_PEG_COUNT * RT_PEG_COUNT, NOWHERE = -1 };

static rt_move nth_move(unsigned n)
{
    return (rt_move){0, n / RT_PEG_COUNT, n % RT_PEG_COUNT};
}

static int position_after(const rt_puzzle *puzzle, unsigned position, rt_move move)
{
    rt_pegs pegs = rt_position_pegs(position, puzzle->disks);
    if (rt_pegs_judge(&pegs, puzzle->rule, move) != RT_LEGAL)
        return NOWHERE;
    rt_pegs_move(&pegs, move.from, move.to);
    return (int)rt_position_of(&pegs);
}

static unsigned tower_on(const rt_puzzle *puzzle, unsigned peg)
{
    rt_pegs pegs = rt_pegs_tower(puzzle->disks, peg);
    return rt_position_of(&pegs);
}

/* By position, the fewest moves to the goal. Every move can be undone, so a breadth-first search
 * may start there. */
static int *distances_to_goal(const rt_puzzle *puzzle)
{
    unsigned count = rt_position_count(puzzle->disks), found = 1;
    int *distances = g_new(int, count);
    g_autofree unsigned *queue = g_new(unsigned, count);
    for (unsigned position = 0; position < count; position++)
        distances[position] = NOWHERE;
    queue[0] = tower_on(puzzle, puzzle->to);
    distances[queue[0]] = 0;
    for (unsigned i = 0; i < found; i++)
        for (unsigned n = 0; n < MOVES; n++) {
            int next = position_after(puzzle, queue[i], nth_move(n));
            if (next != NOWHERE && distances[next] == NOWHERE) {
                distances[next] = distances[queue[i]] + 1;
                queue[found++] = (unsigned)next;
            }
        }
    return distances;
}

/* An illegal move is -1 minus the index of its objection, which many positions share. */
static int objection_code(json_t *objections, char *objection)
{
    json_t *text = rt_data_take(objection);
    size_t index = 0;
    while (index < json_array_size(objections) &&
           !json_equal(text, json_array_get(objections, index)))
        index++;
    if (index == json_array_size(objections))
        json_array_append(objections, text);
    json_decref(text);
    return -1 - (int)index;
}

static json_t *position_data(const rt_puzzle *puzzle, unsigned position, const int *distances,
                             json_t *objections)
{
    rt_pegs pegs = rt_position_pegs(position, puzzle->disks);
    json_t *moves = json_pack("[[][][]]"), *best = json_null();
    for (unsigned n = 0; n < MOVES; n++) {
        rt_move move = nth_move(n);
        int next = position_after(puzzle, position, move);
        if (next == NOWHERE)
            next = objection_code(objections, rt_pegs_objection(&pegs, puzzle, move));
        else if (json_is_null(best) && distances[next] < distances[position])
            best = json_pack("[ii]", move.from, move.to);
        json_array_append_new(json_array_get(moves, move.from), json_integer(next));
    }
    return json_pack("{so so so si}", "pegs", rt_pegs_data(&pegs), "moves", moves, "best", best,
                     "distance", distances[position]);
}

/* Gives each position of the shortest path the step that reaches it, as far as the run keeps to
 * that path: a student's program may leave it. */
static void mark_path(const rt_page_excerpt *excerpt, json_t *positions, const int *distances,
                      int minimum)
{
    for (size_t i = 0; i < excerpt->steps->len; i++) {
        const rt_run_step *step = rt_step_at(excerpt->steps, i);
        if (i > 0 && step->actions == 0)
            continue;
        unsigned position = rt_position_of(&step->position.pegs);
        unsigned gained = (unsigned)(minimum - distances[position]);
        if (step->action.fault || step->done != gained)
            return;
        json_object_set_new(json_array_get(positions, position), "step", json_integer((int)i));
    }
}

json_t *rt_game_data(const rt_page_excerpt *excerpt)
{
    const rt_puzzle *puzzle = excerpt->trace->run.puzzle;
    if (puzzle->disks < 1 || puzzle->disks > MOST_PLAYED_DISKS || puzzle->from == puzzle->to)
        return json_null();
    g_autofree int *distances = distances_to_goal(puzzle);
    json_t *positions = json_array(), *objections = json_array();
    for (unsigned position = 0; position < rt_position_count(puzzle->disks); position++)
        json_array_append_new(positions, position_data(puzzle, position, distances, objections));
    unsigned start = tower_on(puzzle, puzzle->from);
    mark_path(excerpt, positions, distances, distances[start]);
    return json_pack("{si si si sb so so}", "start", start, "from", puzzle->from, "to", puzzle->to,
                     "strict", puzzle->rule == RT_RULE_STRICT, "positions", positions, "objections",
                     objections);
}
