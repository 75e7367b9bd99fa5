/* Lists that are tables: their cells, and what their header says. */
#include "check/table.h"

#include "check/phrase.h"

#include <string.h>

enum { LONGEST_ROW = 2000, MOST_WORDS_IN_A_TITLE = 3 };

static const char *after_quoted(const char *at)
{
    const char *close = *at == '"' ? strchr(at + 1, '"') : NULL;
    return close ? close + 1 : at + 1;
}

static const char *find_unquoted(const char *at, const char *separator)
{
    /* Only formats with a separator of one character quote their cells. */
    if (separator[1])
        return strstr(at, separator);
    while (*at && *at != *separator)
        at = after_quoted(at);
    return *at ? at : NULL;
}

static const char *separator_of(const char *line, bool at_spaces)
{
    static const char *const separators[] = {"│", "\t", "  ", ";", ",", "|"};
    if (*line == '|')
        return "|";
    for (size_t i = 0; i < G_N_ELEMENTS(separators); i++)
        if (find_unquoted(line, separators[i]))
            return separators[i];
    return at_spaces ? " " : "\n";
}

static char *unquote(char *cell)
{
    size_t length = strlen(g_strstrip(cell));
    if (length >= 2 && cell[0] == '"' && cell[length - 1] == '"') {
        char *to = cell;
        for (size_t from = 1; from < length - 1; from += cell[from] == '"' ? 2 : 1)
            *to++ = cell[from];
        *to = '\0';
    }
    /* The apostrophe that keeps a spreadsheet from running a formula. */
    if (cell[0] == '\'' && cell[1] && strchr("=+-@", cell[1]))
        memmove(cell, cell + 1, strlen(cell));
    return cell;
}

GStrv rt_table_cells(rt_slice line, bool at_spaces)
{
    g_autofree char *text =
        g_strstrip(g_strndup(line.start, MIN(rt_slice_length(line), LONGEST_ROW)));
    const char *separator = separator_of(text, at_spaces);
    GPtrArray *cells = g_ptr_array_new();
    for (const char *at = text; at;) {
        const char *end = find_unquoted(at, separator);
        g_autofree char *cell = unquote(end ? g_strndup(at, (size_t)(end - at)) : g_strdup(at));
        if (*cell)
            g_ptr_array_add(cells, g_steal_pointer(&cell));
        at = end ? end + strlen(separator) : NULL;
    }
    g_ptr_array_add(cells, NULL);
    return (GStrv)g_ptr_array_free(cells, FALSE);
}

static int peg_named(const rt_spelling *spelling, const char *cell)
{
    for (int peg = 0; peg < RT_PEG_COUNT; peg++)
        if (g_strcmp0(spelling->names[peg], cell) == 0)
            return peg;
    return RT_NONE;
}

static void read_title(const char *cell, int index, rt_header *header)
{
    rt_phrase title = rt_phrase_read(rt_slice_of(cell));
    int pull = title.pull_on_next + title.pull_on_last;
    int *role = pull >= RT_CLEAR_PULL    ? &header->from
                : pull <= -RT_CLEAR_PULL ? &header->to
                : title.says_disk        ? &header->disk
                                         : NULL;
    if (role && *role == RT_NONE && title.words <= MOST_WORDS_IN_A_TITLE)
        *role = index;
}

void rt_table_read_header(const rt_statement *statement, const rt_spelling *spelling,
                          rt_header *header)
{
    g_auto(GStrv) cells = rt_table_cells(statement->text, true);
    rt_header found = {.end = statement->text.end,
                       .cell_count = g_strv_length(cells),
                       .from = RT_NONE,
                       .to = RT_NONE,
                       .disk = RT_NONE};
    for (int i = 0; cells[i]; i++) {
        int peg = peg_named(spelling, cells[i]);
        if (peg == RT_NONE)
            read_title(cells[i], i, &found);
        else if (found.from != RT_NONE && found.to != RT_NONE && found.peg_count < RT_PEG_COUNT)
            found.pegs[found.peg_count++] = peg;
    }
    /* In a sentence, such as "from A to C", a peg stands between the two. */
    if (found.from != RT_NONE && found.to != RT_NONE && ABS(found.from - found.to) == 1)
        *header = found;
}

bool rt_table_has_titles(const rt_statement *line, const rt_statement *row)
{
    if (line->peg_count > 0)
        return false;
    g_auto(GStrv) titles = rt_table_cells(line->text, false),
                  cells = rt_table_cells(row->text, false);
    return g_strv_length(cells) > 1 && g_strv_length(titles) == g_strv_length(cells);
}

static bool has_a_cell_to_spare(const rt_statement *row, const rt_header *header)
{
    g_auto(GStrv) cells = rt_table_cells(row->text, true);
    return g_strv_length(cells) == header->cell_count + 1 && row->slots[0].number != RT_NONE;
}

void rt_table_allow_for_index(const rt_statement *first, const rt_statement *second,
                              rt_header *header)
{
    if (header->peg_count > 0 || !has_a_cell_to_spare(first, header) || first->slots[0].number > 1)
        return;
    if (second && (!has_a_cell_to_spare(second, header) ||
                   second->slots[0].number != first->slots[0].number + 1))
        return;
    header->from++;
    header->to++;
    header->disk += header->disk != RT_NONE;
}
