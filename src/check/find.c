/* Finds Hanoi moves in text that may be anything. Permutations, pairs and the edges of a graph can
 * all be read as moves, so it asks for more evidence than `check` does. */
#include "check/reader.h"

#include "check/causes.h"

/* The pairs of three things, in order, are also the solution for two disks. */
enum { FEWEST_DIRECTED = 3, FEWEST_BARE = 7, MOST_SLOTS = 3 };

typedef struct {
    const char *text;
    GArray *moves;
} collection;

static void collect(const rt_listed_move *listed, const rt_reading *reading, void *data)
{
    (void)reading;
    collection *c = data;
    rt_listed_move move = *listed;
    move.text = c->text + listed->offset - listed->lead;
    g_array_append_val(c->moves, move);
}

static rt_game play(const GArray *moves, rt_rule rule)
{
    rt_game game = {.rule = rule, .disks = RT_UNKNOWN, .from = RT_UNKNOWN, .to = RT_UNKNOWN};
    for (unsigned i = 0; i < moves->len; i++)
        rt_game_play(&game, &g_array_index(moves, rt_listed_move, i));
    return game;
}

/* A long run that never goes from end to end is meant to keep the strict rule. */
static rt_rule evident_rule(const GArray *moves, const rt_reading *reading)
{
    for (unsigned i = 0; i < moves->len; i++) {
        rt_move move = g_array_index(moves, rt_listed_move, i).move;
        if (move.from != RT_MIDDLE_PEG && move.to != RT_MIDDLE_PEG)
            return RT_RULE_SIMPLE;
    }
    bool fits = rt_disks_for_moves(RT_RULE_STRICT, reading->moves) > 0 ||
                rt_disks_for_moves(RT_RULE_STRICT, 2 * reading->moves) > 1;
    return fits ? RT_RULE_STRICT : RT_RULE_SIMPLE;
}

static bool is_hanoi(const rt_game *game, const rt_reading *reading)
{
    bool directed = reading->evidence != RT_BY_POSITION;
    if (reading->doubt.line) /* such as a fourth peg, whose moves would be lost */
        return false;
    if (reading->speaks_of_disks && (directed || reading->numbering != RT_UNNUMBERED))
        return true;
    if (reading->says_move && game->idle == 0 && reading->slots <= MOST_SLOTS)
        return true;
    uint64_t shortest = rt_replay_shortest(&game->loose);
    if (shortest >= FEWEST_BARE ||
        (directed && shortest == game->moves && shortest >= FEWEST_DIRECTED))
        return true;
    /* A wrong solver still makes as many moves as a right one. */
    bool fits = rt_disks_for_moves(RT_RULE_SIMPLE, game->moves) > 0 ||
                rt_disks_for_moves(RT_RULE_STRICT, game->moves) > 0;
    return fits && game->moves >= FEWEST_BARE && game->idle == 0 &&
           (directed || reading->slots <= MOST_SLOTS || reading->numbering != RT_UNNUMBERED);
}

static rt_found_moves *describe(const rt_game *game, const rt_reading *reading, GArray *moves)
{
    rt_found_moves *found = g_new(rt_found_moves, 1);
    rt_game_puzzle(game, &found->puzzle);
    found->moves = g_array_ref(moves);
    found->names = g_new0(char *, RT_PEG_COUNT + 1);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        found->puzzle.names[peg] = found->names[peg] = g_strdup(reading->names[peg]);
    found->all_legal = !game->illegal.number;
    bool solved = found->all_legal && rt_replay_goal(&game->replay, found->puzzle.disks) >= 0;
    found->cause = solved ? NULL : rt_find_cause(game, &found->puzzle);
    return found;
}

rt_found_moves *rt_moves_find(const char *text, size_t size, unsigned least_disks)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(rt_listed_move));
    collection c = {text, moves};
    g_autoptr(rt_reader) reader = rt_reader_new((rt_hints){0}, collect, &c);
    rt_reader_feed(reader, text, size);
    const rt_reading *reading = rt_reader_finish(reader);
    if (reading->moves == 0)
        return NULL;

    rt_game game = play(moves, evident_rule(moves, reading));
    rt_puzzle evident = {0};
    rt_game_puzzle(&game, &evident);
    if (least_disks > evident.disks)
        game.disks = (int)least_disks;
    rt_found_moves *found = is_hanoi(&game, reading) ? describe(&game, reading, moves) : NULL;
    rt_game_clear(&game);
    return found;
}

void rt_found_moves_free(rt_found_moves *found)
{
    g_array_unref(found->moves);
    g_strfreev(found->names);
    g_free(found->cause);
    g_free(found);
}
