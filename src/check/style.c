/* Turns a sample into a table of wordings, and reads statements by it. */
#include "check/style.h"

#include "base/text.h"

#include <string.h>

enum { MOST_ENTRIES = 20000, LONGEST_NEAR_MISS = 400 };

typedef struct {
    uint64_t key;
    rt_sense sense;
    rt_roles roles;
    bool worded;
    const char *reason;
} entry;

struct rt_style {
    rt_spelling spelling;
    GStringChunk *strings;
    bool numeric, moves_seen;
    rt_labels labels;
    unsigned places[RT_PEG_COUNT]; /* of the spelling's pegs, from the left */
    const rt_reading *reading;
    GHashTable *by_wording, *by_head; /* of entries; the second has only moves */
};

static void add_entry(GHashTable *table, entry model)
{
    g_hash_table_add(table, g_memdup2(&model, sizeof model));
}

/* A line that is left out, but stands alone among the moves and has two pegs as they do. */
static bool is_suspect(const rt_sample *sample, const rt_wording *w)
{
    const rt_statement *first = w->first;
    if (w->statements->len > 1 || w->commentary)
        return false;
    if (sample->main->evidence == RT_BY_HEADER)
        return first->text.start > sample->header.end;
    return !w->edge &&
           (w->evidence != RT_BY_POSITION || (!sample->numeric && first->peg_count == 2));
}

static void add_wording(rt_style *style, const rt_sample *sample, const rt_wording *w)
{
    const rt_statement *first = w->first;
    bool suspect = is_suspect(sample, w);
    entry e = {.key = first->wording,
               .sense = w->taken  ? RT_IS_MOVE
                        : suspect ? RT_IS_SUSPECT
                                  : RT_IS_OTHER,
               .roles = w->roles,
               .worded = first->has_words || w->evidence != RT_BY_POSITION};
    if (first == sample->doubted) {
        e.sense = RT_IS_UNREADABLE;
        e.reason = sample->doubt;
    }
    add_entry(style->by_wording, e);
    e.key = first->head;
    if (e.sense == RT_IS_MOVE && !w->edge)
        add_entry(style->by_head, e);
}

rt_style *rt_style_learn(rt_slice text, bool whole, const rt_hints *hints, rt_reading *reading)
{
    GStringChunk *strings = g_string_chunk_new(256);
    g_autoptr(rt_sample) sample = rt_sample_learn(text, whole, hints, strings);
    if (!sample) {
        g_string_chunk_free(strings);
        return NULL;
    }
    rt_sample_doubt_direction(sample, hints);
    rt_style *style = g_new(rt_style, 1);
    *style =
        (rt_style){.spelling = sample->spelling,
                   .strings = strings,
                   .numeric = sample->numeric,
                   .labels = sample->labels,
                   .reading = reading,
                   .by_wording = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                   .by_head = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    for (unsigned i = 0; i < sample->wordings->len; i++)
        add_wording(style, sample, rt_sample_wording(sample, i));
    rt_sample_place_pegs(sample, hints, style->places, reading);
    reading->evidence = sample->main->evidence;
    reading->says_move = sample->main->says_move && sample->main->linked;
    reading->slots = sample->main->first->slot_count;
    reading->numbering = sample->labels.numbering;
    reading->speaks_of_disks = sample->main->says_disk || (reading->evidence == RT_BY_HEADER &&
                                                           sample->header.disk != RT_NONE);
    return style;
}

void rt_style_free(rt_style *style)
{
    g_string_chunk_free(style->strings);
    g_hash_table_unref(style->by_wording);
    g_hash_table_unref(style->by_head);
    g_free(style);
}

const rt_spelling *rt_style_spelling(const rt_style *style)
{
    return &style->spelling;
}

static rt_interpretation unknown_peg(const rt_style *style, rt_slice name)
{
    char *const *names = style->reading->names;
    g_autofree char *text = g_strndup(name.start, rt_slice_length(name));
    return (rt_interpretation){
        .sense = RT_IS_UNREADABLE,
        .reason =
            g_strdup_printf("it reads as a move, but \"%s\" is none of the pegs %s, %s and %s",
                            rt_text_excerpt(text).text, names[0], names[1], names[2])};
}

/* Whether the statement would be a move if this token were a peg. */
static bool misses_by(const rt_style *style, const rt_statement *statement, rt_token token)
{
    rt_scanner scanner = rt_scanner_new(&style->spelling, statement->text);
    scanner.stranger = token.text.start;
    rt_statement mended;
    rt_scanner_next(&scanner, &mended);
    const entry *e = g_hash_table_lookup(style->by_wording, &mended.wording);
    if (!e && mended.slots[0].gap != 0)
        e = g_hash_table_lookup(style->by_head, &mended.head);
    rt_move move;
    if (!e || e->sense != RT_IS_MOVE || !rt_roles_read(e->roles, &mended, style->labels, &move))
        return false;
    /* Without words around it, "A: empty" or "A: 3" is more likely a drawing of a peg. */
    bool like_a_name = token.kind == RT_TOKEN_WORD &&
                       rt_slice_length(token.text) <= strlen(style->reading->names[0]);
    return like_a_name || mended.slots[0].gap != 0;
}

static rt_interpretation interpret_unknown(rt_style *style, const rt_statement *statement)
{
    rt_slice rest = statement->text;
    /* A text with ever new wordings gets no close look, which would be slow. */
    bool room = g_hash_table_size(style->by_wording) < MOST_ENTRIES;
    if (room && statement->peg_count == 1 && rt_slice_length(rest) <= LONGEST_NEAR_MISS)
        for (rt_token token = rt_token_take(&rest); token.kind != RT_TOKEN_END;
             token = rt_token_take(&rest))
            if (misses_by(style, statement, token))
                return unknown_peg(style, token.text);
    bool suspect = !style->numeric && statement->peg_count == 2 && statement->slot_count <= 4;
    entry e = {.key = statement->wording, .sense = suspect ? RT_IS_SUSPECT : RT_IS_OTHER};
    if (room)
        add_entry(style->by_wording, e);
    return (rt_interpretation){.sense = e.sense};
}

static rt_interpretation interpret_move(rt_style *style, const rt_statement *statement,
                                        const entry *e, rt_sense sense)
{
    rt_move move;
    if (rt_roles_read(e->roles, statement, style->labels, &move)) {
        style->moves_seen = true;
        return (rt_interpretation){sense,
                                   {move.disk, style->places[move.from], style->places[move.to]},
                                   statement->slots[MIN(e->roles.from, e->roles.to)].text.start,
                                   NULL};
    }
    /* Bare numbers before the first move are counts, as in "3 7". */
    if (MAX(e->roles.from, e->roles.to) >= (int)statement->slot_count ||
        (!e->worded && !style->moves_seen))
        return (rt_interpretation){.sense = RT_IS_OTHER};
    const rt_slot *from = &statement->slots[e->roles.from], *to = &statement->slots[e->roles.to];
    return unknown_peg(style, from->peg == RT_NONE ? from->text : to->text);
}

rt_interpretation rt_style_interpret(rt_style *style, const rt_statement *statement)
{
    const entry *e = g_hash_table_lookup(style->by_wording, &statement->wording);
    if (e && e->sense == RT_IS_MOVE)
        return interpret_move(style, statement, e, RT_IS_MOVE);
    if (e)
        return (rt_interpretation){.sense = e->sense, .reason = g_strdup(e->reason)};
    e = statement->peg_count >= 2 ? g_hash_table_lookup(style->by_head, &statement->head) : NULL;
    return e ? interpret_move(style, statement, e, RT_IS_ODD_MOVE)
             : interpret_unknown(style, statement);
}
