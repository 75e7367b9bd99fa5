/* A comparison as one JSON object. */
#include "compare/json.h"

#include "format/json.h"

static const char *const side_keys[] = {", \"left\": ", ", \"right\": "};

/* A count of 0 stands for one that does not exist. */
static void put_count_or_null(rt_out *out, const char *before, rt_count count)
{
    if (count)
        rt_json_count(out, before, count);
    else
        rt_json_string(out, before, NULL);
}

static void put_profile(rt_out *out, const rt_profile *profile)
{
    rt_json_count(out, ",\n   \"calls_per_frame\": {\"fewest\": ",
                  profile->some_call_nothing ? 0 : profile->fewest_calls);
    rt_json_count(out, ", \"most\": ", profile->most_calls);
    rt_put(out, "}, \"action_places\": [");
    size_t listed = 0;
    for (rt_place place = RT_BEFORE_CALLS; place <= RT_WITHOUT_CALLS; place++)
        if (profile->places[place])
            rt_json_string(out, listed++ > 0 ? ", " : "", rt_place_word(place));
    rt_put_char(out, ']');
}

static void put_move_counts(rt_out *out, const rt_side *side)
{
    const rt_move_counts *moves = &side->profile.moves;
    unsigned pieces = side->trace->plugin->pieces(&side->trace->run);
    rt_putf(out, ",\n   \"moves_by_%s\": [", side->puzzle->piece_word);
    for (unsigned piece = 1; piece <= pieces; piece++)
        rt_json_count(out, piece > 1 ? ", " : "", moves->by_piece[piece]);
    rt_json_count(out, "], \"forbidden_moves\": ", moves->forbidden);
}

static void put_side(rt_out *out, const rt_side *side)
{
    const rt_run *run = &side->trace->run;
    rt_json_string(out, "\n  {\"name\": ", run->subject);
    rt_json_string(out, ", \"call\": ", side->title);
    rt_json_string(out, ", \"action\": ", run->action_word);
    rt_json_count(out, ",\n   \"moves\": ", run->total.actions);
    rt_json_count(out, ", \"frames\": ", run->total.frames);
    rt_json_count(out, ", \"ghosts\": ", run->total.ghosts);
    rt_json_count(out, ", \"depth\": ", run->depth);
    put_profile(out, &side->profile);
    if (side->puzzle)
        put_move_counts(out, side);
    if (run->diagnosis)
        rt_json_string(out, ",\n   \"diagnosis\": ", run->diagnosis);
    rt_put_char(out, '}');
}

static void put_sameness(rt_out *out, const rt_comparison *c)
{
    rt_putf(out, ",\n \"same_shape\": %s, \"same_actions\": %s", c->same_shape ? "true" : "false",
            c->same_actions ? "true" : "false");
    put_count_or_null(out, ", \"first_difference\": ", c->difference);
    rt_put(out, ",\n \"folds\": [");
    for (guint i = 0; c->cases && i < c->cases->len; i++) {
        const rt_case *it = &g_array_index(c->cases, rt_case, i);
        rt_put(out, i > 0 ? "," : "");
        rt_json_string(out, "\n  {\"function\": ", it->function->name);
        rt_json_string(out, ", \"into\": ", it->into->name);
        rt_json_string(out, ", \"parameter\": ", it->parameter);
        rt_json_value(out, ", \"value\": ", it->value);
        rt_put_char(out, '}');
    }
    rt_put_char(out, ']');
}

static void put_results(rt_out *out, const rt_comparison *c)
{
    static const char *const words[] = {[RT_NOTHING_TO_COMPARE] = NULL,
                                        [RT_AGREE] = "same",
                                        [RT_MAY_AGREE] = "unknown",
                                        [RT_DISAGREE] = "different"};
    g_autoptr(GPtrArray) findings = rt_comparison_findings(c);
    rt_json_string(out, ",\n \"results\": {\"returned\": ", words[c->results.returned.agreement]);
    rt_json_string(out, ", \"changed\": ", words[c->results.changed.agreement]);
    rt_json_string(out, ", \"printed\": ", words[c->printed]);
    rt_put(out, "},\n \"findings\": [");
    for (guint i = 0; i < findings->len; i++)
        rt_json_string(out, i > 0 ? ",\n  " : "\n  ", findings->pdata[i]);
    rt_put_char(out, ']');
}

static void put_growth(rt_out *out, const rt_growth *growth)
{
    rt_json_string(out, ",\n \"growth_in\": ", growth->work_word);
    rt_put(out, ", \"growth\": [");
    size_t listed = 0;
    for (unsigned size = 1; size <= growth->largest; size++) {
        if (!growth->work[0][size] && !growth->work[1][size])
            continue;
        rt_json_count(out, listed++ > 0 ? ",\n  {\"size\": " : "\n  {\"size\": ", size);
        for (size_t side = 0; side < RT_SIDES; side++)
            put_count_or_null(out, side_keys[side], growth->work[side][size]);
        rt_put_char(out, '}');
    }
    rt_put_char(out, ']');
}

static void put_entry(rt_out *out, const rt_compared_action *entry, const rt_trace *trace)
{
    if (!entry->text) {
        rt_put(out, "null");
        return;
    }
    rt_json_string(out, "{\"text\": ", entry->text);
    if (trace->plugin)
        trace->plugin->json_move(out, &trace->run, &entry->action);
    if (entry->forbidden)
        rt_put(out, ", \"forbidden\": true");
    if (entry->action.fault)
        rt_json_string(out, ", \"illegal\": ", entry->action.fault);
    rt_put_char(out, '}');
}

typedef struct {
    rt_out *out;
    const rt_comparison *comparison;
} lister;

static bool put_row(rt_count order, const rt_compared_action row[RT_SIDES], void *data)
{
    const lister *l = data;
    rt_put(l->out, order > l->comparison->first_row ? "," : "");
    rt_json_count(l->out, "\n  {\"move\": ", order);
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_put(l->out, side_keys[side]);
        put_entry(l->out, &row[side], l->comparison->sides[side].trace);
    }
    rt_put_char(l->out, '}');
    return !l->out->failed;
}

void rt_write_comparison_json(rt_out *out, const rt_comparison *comparison)
{
    rt_put(out, "{\"subjects\": [");
    put_side(out, &comparison->sides[0]);
    rt_put_char(out, ',');
    put_side(out, &comparison->sides[1]);
    rt_put_char(out, ']');
    put_results(out, comparison);
    put_sameness(out, comparison);
    put_growth(out, &comparison->growth);
    rt_json_count(out, ",\n \"left_out\": ", comparison->longest - comparison->row_count);
    rt_put(out, ", \"listing\": [");
    rt_comparison_rows(comparison, put_row, &(lister){out, comparison});
    rt_put(out, "]}\n");
}
