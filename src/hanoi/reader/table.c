/* A table says in its header which columns are the source, the target and the disk. */
#include "hanoi/reader/wording.h"

#define SEPARATORS ",;|│"

typedef enum { GLUED, ONE_SPACE, WIDE_GAP, SEPARATOR } gap;

static gap gap_before(const rt_token *token)
{
    const char *space = token[-1].text + token[-1].length;
    if (!token->starts_line && rt_is_mark(token - 1, SEPARATORS))
        return SEPARATOR;
    if (token->starts_line || !token->spaced)
        return GLUED;
    return token->text > space + 1 || *space == '\t' ? WIDE_GAP : ONE_SPACE;
}

/* Finds the cells that hold a name and nothing else. Returns how many cells the row has. */
static int read_row(const rt_wording *table, const rt_token *row, rt_match *match)
{
    *match = (rt_match){.end = rt_next_line(row)};
    int column = 0;
    for (const rt_token *token = row; token < match->end; token++) {
        bool parts = gap_before(token) >= (table->has_separators ? SEPARATOR : ONE_SPACE);
        column += parts;
        for (rt_part role = RT_SOURCE; role <= RT_DISK; role++)
            if (table->columns[role] == column && !rt_is_mark(token, SEPARATORS))
                match->fields[role] =
                    (parts || token == row) && rt_may_be_name(token) ? token : NULL;
    }
    return column + 1;
}

/* Our own table begins with a row called "start", which is no move. */
bool rt_table_match(const rt_wording *table, const rt_token *first, rt_match *match)
{
    bool is_start = first->meaning == RT_MEANS_SOURCE && table->columns[RT_SOURCE] > 1;
    return first->starts_line && first->line > table->header_line && !is_start &&
           read_row(table, first, match) && match->fields[RT_SOURCE] && match->fields[RT_TARGET];
}

/* Returns how many titles the line has, or 0 if it is no header. Those such as "From peg" hold
 * together if others are parted more firmly. With one space between all words, only "from to" tells
 * a header from a sentence. */
static int read_header(const rt_token *line, const rt_token *end, rt_wording *table)
{
    gap firmest = ONE_SPACE;
    for (const rt_token *token = line; token < end; token++)
        firmest = MAX(firmest, gap_before(token));
    *table = (rt_wording){RT_BY_HEADER, line, .columns = {RT_NONE, RT_NONE, RT_NONE},
                          .has_separators = firmest == SEPARATOR, .header_line = line->line};
    int column = 0, *source = &table->columns[RT_SOURCE], *target = &table->columns[RT_TARGET];
    for (const rt_token *token = line; token < end; token++) {
        column += gap_before(token) == firmest;
        bool is_late = MIN(*source, *target) != RT_NONE && column > MAX(*source, *target) + 1;
        if (!is_late && ((token->kind == RT_NUMERAL && token > line) || token->kind == RT_ARROW ||
                         rt_is_mark(token, ":=(")))
            return 0;
        rt_part role = rt_role_of(token);
        if (role <= RT_DISK && !(token->is_direction && token->meaning > RT_MEANS_TO) &&
            table->columns[role] == RT_NONE)
            table->columns[role] = column;
    }
    int apart = MIN(*source, *target) == RT_NONE ? 0 : ABS(*source - *target);
    return apart == 1 || (apart > 1 && firmest > ONE_SPACE) ? column + 1 : 0;
}

bool rt_table_find(const rt_token *tokens, rt_wording *table)
{
    enum { LINES_TO_FIRST_ROW = 3 };
    rt_match match;
    for (const rt_token *line = tokens; line->kind != RT_EDGE; line = rt_next_line(line)) {
        const rt_token *row = rt_next_line(line);
        int titles = read_header(line, row, table), *columns = table->columns;
        /* A data frame begins each row with an index that has no title. */
        bool has_index =
            titles > 0 && row->kind == RT_NUMERAL && read_row(table, row, &match) == titles + 1;
        for (rt_part role = RT_SOURCE; role <= RT_DISK; role++)
            columns[role] += has_index && columns[role] != RT_NONE;
        for (int i = 0; titles > 0 && i < LINES_TO_FIRST_ROW && row->kind != RT_EDGE;
             i++, row = rt_next_line(row))
            if (rt_table_match(table, row, &match))
                return true;
    }
    return false;
}
