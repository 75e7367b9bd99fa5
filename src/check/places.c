/* What a list calls its pegs, and where each stands from the left. */
#include "base/options.h"
#include "check/sample.h"

#include "base/text.h"
#include "check/names.h"

/* What the moves of a sample show of the pegs. */
typedef struct {
    rt_move first, last;
    rt_slice prefix; /* that every name has in front, like the T of T1, T2 and T3 */
} survey;

/* The word that touches the slot from the left, if any. */
static rt_slice prefix_of(const rt_statement *statement, int slot)
{
    rt_slice gap = rt_statement_gap(statement, (unsigned)slot);
    while (gap.start < gap.end) {
        rt_token token = rt_token_take(&gap);
        bool touches = gap.start == gap.end || (gap.start + 1 == gap.end && *gap.start == '_');
        if (touches && token.kind == RT_TOKEN_WORD && g_ascii_isalpha(*token.text.start))
            return (rt_slice){token.text.start, gap.end};
    }
    return gap;
}

static void note_name(const rt_spelling *spelling, const rt_slot *slot, char *names[RT_PEG_COUNT])
{
    if (!names[slot->peg])
        names[slot->peg] = spelling->any_case
                               ? g_strndup(slot->text.start, rt_slice_length(slot->text))
                               : g_strdup(spelling->names[slot->peg]);
}

/* Fills in each missing name that the moves use, as they spell it. */
static survey survey_moves(const rt_sample *sample, char *names[RT_PEG_COUNT])
{
    survey s = {0};
    unsigned index = 0, count = 0;
    rt_move move;
    for (const rt_sample_row *row; (row = rt_sample_next_move(sample, &index, &move));) {
        const rt_statement *statement = &row->statement;
        rt_roles roles = row->wording->roles;
        note_name(&sample->spelling, &statement->slots[roles.from], names);
        note_name(&sample->spelling, &statement->slots[roles.to], names);
        rt_slice prefix = prefix_of(statement, roles.to);
        if (count++ == 0)
            s = (survey){.first = move, .prefix = prefix};
        s.last = move;
        /* A prompt may touch the first of several moves. */
        bool exempt = count == 1 && index < sample->rows->len;
        if (!rt_slices_equal(s.prefix, prefix) ||
            (!exempt && !rt_slices_equal(s.prefix, prefix_of(statement, roles.from))))
            s.prefix.start = s.prefix.end;
    }
    return s;
}

static void add_prefix(char *names[RT_PEG_COUNT], rt_slice prefix)
{
    for (unsigned peg = 0; prefix.start < prefix.end && peg < RT_PEG_COUNT; peg++) {
        g_autofree char *bare = names[peg];
        if (bare)
            names[peg] =
                g_strdup_printf("%.*s%s", (int)rt_slice_length(prefix), prefix.start, bare);
    }
}

static bool is_among(char *const names[RT_PEG_COUNT], const char *name)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        if (names[peg] && g_ascii_strcasecmp(names[peg], name) == 0)
            return true;
    return false;
}

/* A short list may never mention a peg. */
static void name_the_rest(char *names[RT_PEG_COUNT], const rt_hints *hints)
{
    const char *const choices[] = {hints->from, hints->to, "the third peg", "the other peg"};
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        for (size_t i = 0; !names[peg] && i < G_N_ELEMENTS(choices); i++)
            if (choices[i] && rt_place_named(choices[i]) == RT_NONE && !is_among(names, choices[i]))
                names[peg] = rt_text_clean(choices[i]);
}

static bool order_by_header(const rt_header *header, unsigned places[RT_PEG_COUNT])
{
    unsigned seen = 0;
    for (unsigned place = 0; place < header->peg_count; place++) {
        places[header->pegs[place]] = place;
        seen |= 1U << header->pegs[place];
    }
    return seen == (1U << RT_PEG_COUNT) - 1;
}

static void order_by_use(const survey *s, unsigned places[RT_PEG_COUNT])
{
    unsigned start = s->first.from;
    unsigned goal = s->last.to != start ? s->last.to : (start + 1) % RT_PEG_COUNT;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        places[peg] = peg == start ? 0 : peg == goal ? 2 : 1;
}

void rt_sample_place_pegs(const rt_sample *sample, const rt_hints *hints,
                          unsigned places[RT_PEG_COUNT], rt_reading *reading)
{
    char *names[RT_PEG_COUNT] = {0};
    bool given = hints->pegs || order_by_header(&sample->header, places);
    for (unsigned peg = 0; given && peg < RT_PEG_COUNT; peg++) {
        names[peg] = g_strdup(sample->spelling.names[peg]);
        places[peg] = hints->pegs ? peg : places[peg];
    }
    survey s = survey_moves(sample, names);
    reading->ordered = given || rt_names_order(names, places);
    reading->placed = reading->ordered || rt_names_order_by_role(names, places);
    if (!reading->placed)
        order_by_use(&s, places);
    if (!given)
        add_prefix(names, s.prefix);
    name_the_rest(names, hints);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        reading->names[places[peg]] = names[peg];
}
