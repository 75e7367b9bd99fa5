/* Groups the statements at the beginning of a list by their wording, and plays those taken. */
#include "check/sample.h"

#include "check/replay.h"

enum { MOST_ROWS = 4096, MOST_LINES_TO_A_HEADER = 40, FEWEST_TO_AGREE = 3 };

static void free_wording(void *wording)
{
    g_ptr_array_unref(((rt_wording *)wording)->statements);
    g_free(wording);
}

static void collect_rows(rt_sample *sample, rt_span text)
{
    rt_scanner scanner = rt_scanner_new(&sample->spelling, text);
    sample->numeric = scanner.numeric;
    rt_row row = {0};
    while (sample->rows->len < MOST_ROWS && rt_scanner_next(&scanner, &row.statement)) {
        const rt_statement *statement = &row.statement;
        if (!sample->whole && scanner.rest.start == text.end &&
            statement->slot_count < RT_MOST_SLOTS)
            break; /* it may be cut short */
        sample->lines += statement->text.end > statement->text.start;
        if (statement->peg_count >= 2)
            g_array_append_val(sample->rows, row);
        row.line += statement->ends_line;
    }
    sample->whole &= scanner.rest.start == text.end;
}

/* A header matters only to rows that begin with no words of their own. */
static void find_header(rt_sample *sample, rt_span text)
{
    unsigned first = 0;
    while (first < sample->rows->len) {
        const rt_statement *statement = &rt_sample_row(sample, first++)->statement;
        if (statement->slots[0].gap != 0)
            continue;
        rt_scanner scanner = rt_scanner_new(&sample->spelling, text);
        rt_statement line;
        for (unsigned i = 0; i < MOST_LINES_TO_A_HEADER && rt_scanner_next(&scanner, &line) &&
                             line.text.start < statement->text.start;
             i++)
            if (line.has_words)
                rt_table_read_header(&line, &sample->spelling, &sample->header);
        return;
    }
}

static void group_rows(rt_sample *sample)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (unsigned i = 0; i < sample->rows->len; i++) {
        rt_row *row = rt_sample_row(sample, i);
        row->wording = g_hash_table_lookup(known, &row->statement.wording);
        if (!row->wording) {
            row->wording = g_new(rt_wording, 1);
            *row->wording = (rt_wording){.first = &row->statement, .statements = g_ptr_array_new()};
            g_hash_table_insert(known, &row->statement.wording, row->wording);
            g_ptr_array_add(sample->wordings, row->wording);
        }
        g_ptr_array_add(row->wording->statements, &row->statement);
    }
}

rt_sample *rt_sample_new(const rt_spelling *spelling, rt_span text, bool whole)
{
    rt_sample *sample = g_new(rt_sample, 1);
    *sample = (rt_sample){.spelling = *spelling,
                          .whole = whole,
                          .rows = g_array_new(FALSE, FALSE, sizeof(rt_row)),
                          .wordings = g_ptr_array_new_with_free_func(free_wording)};
    collect_rows(sample, text);
    find_header(sample, text);
    group_rows(sample);
    for (unsigned i = 0; i < sample->wordings->len; i++)
        rt_wording_find_roles(sample->wordings->pdata[i], sample);
    rt_sample_choose(sample);
    return sample;
}

void rt_sample_free(rt_sample *sample)
{
    g_array_unref(sample->rows);
    g_ptr_array_unref(sample->wordings);
    g_free(sample);
}

static int label_in(const rt_statement *statement, int slot)
{
    return slot >= 0 && slot < (int)statement->slot_count ? statement->slots[slot].number : RT_NONE;
}

/* A label that no disk can have becomes a disk that no tower has, so that its move is illegal. */
static unsigned disk_labelled(rt_labels labels, int label)
{
    if (label == RT_NONE)
        return 0;
    int disk = 1 + (labels.numbering == RT_FROM_LARGEST ? labels.smallest - label
                                                        : label - labels.smallest);
    return disk >= 1 && disk <= RT_MAX_DISKS ? (unsigned)disk : RT_NO_SUCH_DISK;
}

bool rt_roles_read(rt_roles roles, const rt_statement *statement, rt_labels labels, rt_move *move)
{
    if (roles.from == RT_NONE || MAX(roles.from, roles.to) >= (int)statement->slot_count)
        return false;
    int from = statement->slots[roles.from].peg, to = statement->slots[roles.to].peg;
    *move = (rt_move){disk_labelled(labels, label_in(statement, roles.disk)), (unsigned)from,
                      (unsigned)to};
    return from != RT_NONE && to != RT_NONE;
}

/* The smallest disk moves first, and most often. */
static rt_labels find_labels(const rt_sample *sample)
{
    int first = RT_NONE, most = 0;
    unsigned moves = 0, labelled = 0, like_first = 0;
    bool opens_unlabelled = false; /* with a base case that says "the top disk" */
    for (unsigned i = 0; i < sample->rows->len; i++) {
        const rt_row *row = rt_sample_row(sample, i);
        int label = label_in(&row->statement, row->wording->roles.disk);
        if (row->wording->taken && moves++ == 0)
            opens_unlabelled = label == RT_NONE;
        if (!row->wording->taken || label == RT_NONE)
            continue;
        first = labelled++ == 0 ? label : first;
        like_first += label == first;
        most = MAX(most, label);
    }
    if (labelled == 0)
        return (rt_labels){RT_UNNUMBERED, 1};
    if (first == most && like_first < labelled && 2 * like_first >= labelled)
        return (rt_labels){RT_FROM_LARGEST, first + opens_unlabelled};
    return first == opens_unlabelled ? (rt_labels){RT_FROM_ZERO, 0} : (rt_labels){RT_FROM_ONE, 1};
}

rt_play rt_sample_play(rt_sample *sample)
{
    sample->labels = find_labels(sample);
    rt_play play = {0};
    unsigned line = G_MAXUINT;
    rt_replay replay = {0};
    for (unsigned i = 0; i < sample->rows->len; i++) {
        const rt_row *row = rt_sample_row(sample, i);
        rt_move move;
        if (!row->wording->taken ||
            !rt_roles_read(row->wording->roles, &row->statement, sample->labels, &move))
            continue;
        if (play.moves == 0)
            replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, move.from);
        if (play.legal == play.moves++)
            play.legal += rt_replay_move(&replay, move);
        play.idle += move.from == move.to;
        play.lines += row->line != line;
        line = row->line;
        play.stuck += row->wording->stuck;
        play.uses[move.from] = play.uses[move.to] = true;
    }
    play.disks = replay.largest;
    play.solved = play.moves > 0 && play.legal == play.moves &&
                  (!sample->whole || rt_replay_goal(&replay, play.disks) >= 0);
    play.optimal = play.solved && MAX(replay.shortest[0], replay.shortest[1]) == play.moves;
    return play;
}

static void set_disk_slot(rt_sample *sample, int slot)
{
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        rt_wording *wording = sample->wordings->pdata[i];
        if (wording->parent == sample->main)
            wording->roles.disk = slot == RT_NONE ? RT_NONE : slot + wording->shift;
    }
    sample->labels = find_labels(sample);
}

static bool labels_agree(const rt_sample *sample)
{
    rt_replay replay = {0};
    unsigned agreed = 0;
    for (unsigned i = 0; i < sample->rows->len; i++) {
        const rt_row *row = rt_sample_row(sample, i);
        rt_move move;
        if (!row->wording->taken ||
            !rt_roles_read(row->wording->roles, &row->statement, sample->labels, &move))
            continue;
        if (replay.played == 0)
            replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, move.from);
        if (!rt_replay_move(&replay, (rt_move){0, move.from, move.to}))
            break;
        agreed += move.disk == replay.last.disk;
    }
    return agreed >= FEWEST_TO_AGREE && replay.largest > 1 && 5 * agreed >= 4 * replay.played;
}

void rt_sample_find_disks(rt_sample *sample)
{
    rt_roles roles = sample->main->roles;
    if (roles.disk != RT_NONE)
        return;
    for (int slot = 0; slot <= MAX(roles.from, roles.to) + 1; slot++) {
        if (slot == roles.from || slot == roles.to)
            continue;
        set_disk_slot(sample, slot);
        if (labels_agree(sample))
            return;
    }
    set_disk_slot(sample, RT_NONE);
}
