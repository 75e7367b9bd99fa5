/* Groups the statements at the beginning of a list by their wording. */
#include "check/sample.h"

enum { MOST_ROWS = 4096, MOST_LINES_TO_A_HEADER = 40 };

static void free_wording(void *wording)
{
    g_ptr_array_unref(((rt_wording *)wording)->statements);
    g_free(wording);
}

static void collect_rows(rt_sample *sample, rt_slice text)
{
    rt_scanner scanner = rt_scanner_new(&sample->spelling, text);
    sample->numeric = scanner.numeric;
    rt_sample_row row = {0};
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
static void find_header(rt_sample *sample, rt_slice text)
{
    unsigned first = 0;
    while (first < sample->rows->len) {
        const rt_statement *statement = &rt_sample_row_at(sample, first++)->statement;
        if (statement->slots[0].gap != 0)
            continue;
        rt_scanner scanner = rt_scanner_new(&sample->spelling, text);
        rt_statement line;
        for (unsigned i = 0; i < MOST_LINES_TO_A_HEADER && rt_scanner_next(&scanner, &line) &&
                             line.text.start < statement->text.start;
             i++)
            if (line.has_words) {
                rt_table_read_header(&line, &sample->spelling, &sample->header);
                sample->titled |= rt_table_has_titles(&line, statement);
            }
        const rt_statement *next =
            first < sample->rows->len ? &rt_sample_row_at(sample, first)->statement : NULL;
        if (sample->header.end)
            rt_table_allow_for_index(statement, next, &sample->header);
        return;
    }
}

static void group_rows(rt_sample *sample)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (unsigned i = 0; i < sample->rows->len; i++) {
        rt_sample_row *row = rt_sample_row_at(sample, i);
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

rt_sample *rt_sample_new(const rt_spelling *spelling, rt_slice text, bool whole)
{
    rt_sample *sample = g_new(rt_sample, 1);
    *sample = (rt_sample){.spelling = *spelling,
                          .whole = whole,
                          .labels = {RT_UNNUMBERED, 1, 1},
                          .rows = g_array_new(FALSE, FALSE, sizeof(rt_sample_row)),
                          .wordings = g_ptr_array_new_with_free_func(free_wording)};
    collect_rows(sample, text);
    find_header(sample, text);
    group_rows(sample);
    for (unsigned i = 0; i < sample->wordings->len; i++)
        rt_wording_find_roles(rt_sample_wording(sample, i), sample);
    rt_sample_assess(sample);
    if (sample->main)
        rt_sample_choose(sample);
    return sample;
}

void rt_sample_free(rt_sample *sample)
{
    g_array_unref(sample->rows);
    g_ptr_array_unref(sample->wordings);
    g_free(sample);
}
