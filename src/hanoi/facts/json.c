/* The facts as JSON. */
#include "hanoi/facts/json.h"

#include "format/json.h"
#include "hanoi/facts/recurrence.h"

static void put_real(rt_out *out, const char *before, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    rt_put(out, before);
    rt_put(out, g_ascii_formatd(digits, sizeof digits, "%.15g", value));
}

static void put_totals(rt_out *out, const rt_facts *facts)
{
    const rt_run *run = &facts->trace->run;
    const rt_puzzle *puzzle = facts->puzzle;
    rt_json_string(out, "{\"subject\": ", run->subject);
    rt_json_count(out, ", \"disks\": ", puzzle->disks);
    rt_json_string(out, ", \"from\": ", puzzle->names[puzzle->from]);
    rt_json_string(out, ", \"to\": ", puzzle->names[puzzle->to]);
    rt_json_count(out, ",\n \"moves\": ", run->total.actions);
    rt_json_count(out, ", \"frames\": ", run->total.frames);
    rt_json_count(out, ", \"ghosts\": ", run->total.ghosts);
    rt_json_count(out, ", \"depth\": ", run->depth);
    put_real(out, ",\n \"years\": ", rt_years_for(run->total.actions));
    put_real(out,
             ", \"ages_of_the_universe\": ", rt_years_for(run->total.actions) / RT_UNIVERSE_YEARS);
    rt_json_string(out, ",\n \"formulas\": {\"moves\": ", facts->course->moves.text);
    rt_json_string(out, ", \"frames\": ", facts->frames);
    rt_json_string(out, ", \"ghosts\": ", facts->ghosts);
    rt_json_string(out, ", \"moves_by_disk\": ", facts->course->by_disk.text);
    rt_put(out, "},\n \"moves_by_disk\": [");
    for (unsigned disk = 1; disk <= puzzle->disks; disk++)
        rt_json_count(out, disk > 1 ? ", " : "", rt_moves_of_disk(facts, disk));
    rt_put(out, "]");
}

static void put_recurrences(rt_out *out, const rt_facts *facts, bool end_to_end)
{
    for (rt_counted counted = 0; counted < RT_COUNTED; counted++) {
        rt_recurrence r = rt_recurrence_of(facts, counted, end_to_end);
        g_autofree char *rule = rt_recurrence_rule(&r), *base = rt_recurrence_base(&r);
        rt_put(out, counted > 0 || end_to_end ? "," : "");
        rt_json_string(out, "\n  {\"of\": ", rt_counted_word(counted));
        rt_json_string(out, ", \"rule\": ", rule);
        rt_json_string(out, ", \"base\": ", base);
        rt_put(out, "}");
    }
}

static void put_solution(rt_out *out, const rt_facts *facts)
{
    rt_put(out, ",\n \"recurrences\": [");
    put_recurrences(out, facts, false);
    if (rt_recurrence_of(facts, RT_COUNT_MOVES, false).others > 0)
        put_recurrences(out, facts, true);
    g_auto(GStrv) steps = rt_unroll_moves(facts, false);
    rt_put(out, "],\n \"unrolled\": [");
    for (char **step = steps; *step; step++)
        rt_json_string(out, step > steps ? ",\n  " : "\n  ", *step);
    rt_put(out, "]");
}

static void put_milestones(rt_out *out, const rt_facts *facts)
{
    const char *separator = "";
    rt_put(out, ",\n \"milestones\": [");
    for (const rt_milestone *m = facts->course->milestones; m->what; m++) {
        rt_count move = rt_formula_value(facts, &m->move, facts->puzzle->disks);
        if (!move)
            continue;
        g_autofree char *name = rt_milestone_name(facts, m);
        rt_put(out, separator);
        rt_json_string(out, "\n  {\"what\": ", name);
        rt_json_string(out, ", \"formula\": ", m->move.text);
        rt_json_count(out, ", \"move\": ", move);
        rt_put(out, "}");
        separator = ",";
    }
    rt_put(out, "]");
}

static void put_row(rt_out *out, const char *row)
{
    rt_put_char(out, '[');
    for (const char *entry = row; *entry; entry++)
        if (*entry != ' ')
            rt_json_count(out, entry > row ? ", " : "", (rt_count)(*entry - '0'));
    rt_put_char(out, ']');
}

static void put_sequences(rt_out *out, const rt_facts *facts)
{
    static const char *const names[] = {
        [RT_JOINING] = "joining", [RT_INSERTING] = "inserting", [RT_REWRITING] = "l_system"};
    rt_put(out, ",\n \"sequence\": {");
    for (rt_growing growth = 0; growth < RT_GROWTHS; growth++) {
        g_auto(GStrv) rows = rt_grow_rows(facts, growth);
        rt_json_string(out, growth > 0 ? ",\n  " : "\n  ", names[growth]);
        rt_put(out, ": [");
        for (char **row = rows; *row; row++) {
            rt_put(out, row > rows ? ", " : "");
            put_row(out, *row);
        }
        rt_put(out, "]");
    }
    rt_put(out, "}");
}

void rt_write_facts_json(rt_out *out, const rt_facts *facts)
{
    put_totals(out, facts);
    put_solution(out, facts);
    put_milestones(out, facts);
    put_sequences(out, facts);
    rt_put(out, "}\n");
}
