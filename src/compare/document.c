/* A comparison as a document: the findings and the counts, the code, and then the longer tables. */
#include "compare/comparison.h"

#include "story/code_listing.h"
#include "story/story.h"

enum { COLUMNS = 1 + RT_SIDES, NOTE = COLUMNS };

/* The listing's columns take their width from its first rows, so that it can be streamed. One very
 * long action must not pad every other row. */
enum { MOST_MEASURED = 5000, WIDEST_MEASURED = 200 };

enum { PROGRESS_ROWS = 1 << 18 }; /* between reports of progress */

/* A table with a column for each side. If the first column has a title, all hold numbers. */
static void add_table(rt_document *document, const rt_comparison *c, const char *first_title,
                      const GPtrArray *cells)
{
    bool numbers = *first_title != '\0';
    rt_column columns[] = {{.title = first_title, .right = numbers},
                           {.title = c->sides[0].name, .right = numbers},
                           {.title = c->sides[1].name, .right = numbers}};
    rt_document_table(document, columns, COLUMNS, cells);
}

static void add_counts(rt_document *document, const rt_comparison *c)
{
    g_autoptr(GPtrArray) left = rt_comparison_counts(c, 0), right = rt_comparison_counts(c, 1);
    g_autoptr(GString) left_steps = g_string_new(NULL), right_steps = g_string_new(NULL);
    rt_say_first_steps(left_steps, c->sides[0].trace);
    rt_say_first_steps(right_steps, c->sides[1].trace);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    char *const first[] = {"First call",   c->sides[0].title, c->sides[1].title,
                           "What it does", left_steps->str,   right_steps->str};
    bool named_by_calls = strcmp(c->sides[0].name, c->sides[0].title) == 0 &&
                          strcmp(c->sides[1].name, c->sides[1].title) == 0;
    for (size_t i = named_by_calls ? COLUMNS : 0; i < G_N_ELEMENTS(first); i++)
        g_ptr_array_add(cells, first[i]);
    for (guint i = 0; i < left->len; i += 2) {
        g_ptr_array_add(cells, left->pdata[i]);
        g_ptr_array_add(cells, left->pdata[i + 1]);
        g_ptr_array_add(cells, right->pdata[i + 1]);
    }
    add_table(document, c, "", cells);
}

static void add_findings(rt_document *document, const rt_comparison *c)
{
    g_autoptr(GPtrArray) findings = rt_comparison_findings(c);
    for (guint i = 0; i < findings->len; i++)
        rt_document_paragraph(document, "%s", (const char *)findings->pdata[i]);
    for (const rt_side *side = c->sides; side < c->sides + RT_SIDES; side++)
        if (side->trace->run.diagnosis)
            rt_document_paragraph(document, "%s: %s", side->name, side->trace->run.diagnosis);
}

static void add_code(rt_document *document, const rt_side *side)
{
    if (side->trace->run.code_lines == 0)
        return;
    g_autofree char *heading = g_strconcat("The code of ", side->name, NULL);
    rt_document_heading(document, 2, heading);
    rt_document_code(document, side->trace);
}

/* A row for each number from 1 to `last` that either side has a count for. */
static void add_series(rt_document *document, const rt_comparison *c, const char *counted,
                       const rt_count *left, const rt_count *right, unsigned last)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 1; i <= last; i++) {
        const rt_count row[] = {i, left[i], right[i]};
        for (size_t column = 0; column < COLUMNS && (left[i] || right[i]); column++)
            g_ptr_array_add(cells,
                            g_strdup(row[column] ? rt_count_grouped(row[column]).text : "-"));
    }
    g_autoptr(GString) first_title = g_string_new(counted);
    rt_capitalise(first_title, 0);
    add_table(document, c, first_title->str, cells);
}

static void add_moves_by_piece(rt_document *document, const rt_comparison *c)
{
    const rt_count *left = c->sides[0].profile.moves.by_piece,
                   *right = c->sides[1].profile.moves.by_piece;
    if (!left[1] && !right[1])
        return;
    const char *piece = c->sides[left[1] ? 0 : 1].puzzle->piece_word;
    g_autofree char *heading = g_strconcat("Moves per ", piece, NULL);
    rt_document_heading(document, 2, heading);
    add_series(document, c, piece, left, right, RT_MOST_PIECES);
}

static void add_growth(rt_document *document, const rt_comparison *c)
{
    const rt_growth *growth = &c->growth;
    if (growth->largest == 0)
        return;
    g_autofree char *heading = g_strconcat("Growth in ", growth->work_word, NULL);
    rt_document_heading(document, 2, heading);
    add_series(document, c, growth->size_word, growth->work[0], growth->work[1], growth->largest);
}

typedef struct {
    rt_document *document;
    const rt_comparison *comparison;
    rt_column columns[COLUMNS + 1];
    GString *note;
} lister;

static bool measure_row(rt_count order, const rt_compared_action row[RT_SIDES], void *data)
{
    lister *l = data;
    for (size_t side = 0; side < RT_SIDES; side++) {
        size_t *width = &l->columns[1 + side].width;
        *width =
            MAX(*width, MIN(rt_text_width(row[side].text ? row[side].text : ""), WIDEST_MEASURED));
    }
    return order - l->comparison->first_row < MOST_MEASURED;
}

static GString *next_note(GString *note)
{
    return g_string_append(note, note->len > 0 ? "; " : "");
}

static bool add_row(rt_count order, const rt_compared_action row[RT_SIDES], void *data)
{
    const lister *l = data;
    const rt_comparison *c = l->comparison;
    g_string_assign(l->note, order == c->difference ? "first difference" : "");
    for (size_t side = 0; side < RT_SIDES; side++) {
        if (row[side].forbidden)
            g_string_append(next_note(l->note), "forbidden");
        if (row[side].action.fault)
            g_string_append_printf(next_note(l->note), "illegal in %s: %s", c->sides[side].name,
                                   row[side].action.fault);
    }
    rt_digits digits = rt_count_text(order);
    const char *cells[] = {digits.text, row[0].text ? row[0].text : "",
                           row[1].text ? row[1].text : "", l->note->str};
    rt_document_row(l->document, cells, l->note->len > 0);
    if (l->document->rows % PROGRESS_ROWS == 0)
        rt_progress(l->document->out, l->document->rows, c->row_count);
    return !l->document->out->failed;
}

static void add_listing(rt_document *document, const rt_comparison *c)
{
    if (c->row_count == 0)
        return;
    rt_count last = c->first_row + c->row_count - 1;
    g_autofree char *heading = g_strdup_printf("The %ss side by side", c->action_word);
    g_autoptr(GString) note = g_string_new(NULL);
    lister l = {document,
                c,
                {{"Order", strlen(rt_count_text(last).text), true, true},
                 {.title = c->sides[0].name},
                 {.title = c->sides[1].name},
                 {.title = "Note"}},
                note};
    bool has_notes = c->difference || c->sides[0].under_strict_rule ||
                     c->sides[1].under_strict_rule || c->sides[0].trace->run.diagnosis ||
                     c->sides[1].trace->run.diagnosis;
    rt_document_heading(document, 2, heading);
    rt_comparison_rows(c, measure_row, &l);
    rt_document_begin_table(document, l.columns, has_notes ? NOTE + 1 : COLUMNS);
    rt_comparison_rows(c, add_row, &l);
    rt_document_end_table(document);
    if (c->row_count == c->longest)
        return;
    rt_say_range(g_string_truncate(note, 0), c->first_row, last);
    rt_document_paragraph(document, "Listed: %s of %s. Choose another part with --at and --count.",
                          note->str, rt_count_grouped(c->longest).text);
}

void rt_document_comparison(rt_document *document, const rt_comparison *comparison)
{
    g_autofree char *title = rt_comparison_title(comparison);
    rt_document_heading(document, 1, title);
    add_findings(document, comparison);
    add_counts(document, comparison);
    for (size_t side = 0; side < RT_SIDES; side++)
        add_code(document, &comparison->sides[side]);
    add_moves_by_piece(document, comparison);
    add_listing(document, comparison);
    add_growth(document, comparison);
}
