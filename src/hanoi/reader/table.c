/* A table says in its header which columns are the source, the target and the disk. */
#include "hanoi/reader/wording.h"

enum { NONE = -1 };
enum { MOST_TITLES = 5 }; /* disk, from and to, and pegs that are called source and target */

#define SEPARATORS ",;|│"

typedef struct {
    int columns[RT_PART_DISK + 1];
    int count;
} header;

static int role_of(const rt_token *token)
{
    rt_meaning meaning = token->meaning;
    if (token->kind != RT_WORD || !meaning || (meaning > RT_MEANS_TO && meaning != RT_MEANS_DISK))
        return NONE;
    return meaning == RT_MEANS_DISK   ? RT_PART_DISK
           : rt_marks_source(meaning) ? RT_PART_SOURCE
                                      : RT_PART_TARGET;
}

typedef enum { GLUED, ONE_SPACE, WIDE_GAP, SEPARATOR } gap;

static gap gap_before(const rt_token *token)
{
    const char *space = token[-1].text + token[-1].length;
    if (rt_is_mark(token - 1, SEPARATORS))
        return SEPARATOR;
    return !token->spaced                              ? GLUED
           : token->text > space + 1 || *space == '\t' ? WIDE_GAP
                                                       : ONE_SPACE;
}

/* No header has "from red", an arrow or a bracket. */
static bool shows_a_move(const rt_token *token, gap firmest)
{
    bool leads_to_name = rt_is_direction(token) && !rt_is_direction(token - 1) &&
                         !token[1].starts_line && rt_may_be_name(token[1].meaning);
    return (firmest == ONE_SPACE && leads_to_name) || token->kind == RT_ARROW ||
           rt_is_mark(token, "()");
}

static bool has_its_columns(const header *h)
{
    int source = h->columns[RT_PART_SOURCE], target = h->columns[RT_PART_TARGET];
    int disk = h->columns[RT_PART_DISK];
    return source != NONE && target != NONE && source != target && source != disk && target != disk;
}

/* Titles such as "From peg" hold together if others are parted more firmly. After those for the
 * move there may be one for each peg; any other letter or number makes it a sentence or a row. */
static bool read_header(const rt_token *line, const rt_token *end, header *h)
{
    gap firmest = ONE_SPACE;
    int values = 0, titles = 0;
    for (const rt_token *token = line + 1; token < end; token++)
        firmest = MAX(firmest, gap_before(token));
    for (const rt_token *token = line; token < end; token++) {
        if (rt_is_mark(token, SEPARATORS))
            continue;
        bool has_begun = MAX(h->columns[RT_PART_SOURCE], h->columns[RT_PART_TARGET]) != NONE;
        bool is_value = token->kind == RT_NUMERAL || (rt_is_letter(token) && has_begun);
        if (shows_a_move(token, firmest) ||
            (is_value && (!has_its_columns(h) || ++values > RT_PEG_COUNT)))
            return false;
        int role = role_of(token);
        h->count += h->count == 0 || gap_before(token) == firmest;
        titles += role != NONE;
        if (role != NONE && h->columns[role] == NONE)
            h->columns[role] = h->count - 1;
    }
    return titles <= MOST_TITLES && has_its_columns(h);
}

static bool read_row(const header *h, const rt_token *row, rt_wording *wording)
{
    const rt_token *end = rt_next_line(row);
    int cells = 0, last = MAX(MAX(h->columns[RT_PART_SOURCE], h->columns[RT_PART_TARGET]),
                              h->columns[RT_PART_DISK]);
    for (const rt_token *token = row; token < end; token++)
        cells += token->kind >= RT_WORD;
    /* A data frame begins each row with an index that has no title. */
    int column = row->kind == RT_NUMERAL && cells == h->count + 1 && h->count <= last + 2 ? -1 : 0;
    *wording = (rt_wording){.evidence = RT_BY_HEADER, .one_a_line = true, .example = row};
    for (const rt_token *token = row; token < end && column <= last; token++) {
        bool is_cell = token->kind >= RT_WORD;
        bool is_half_a_cell = is_cell && token > row && gap_before(token) == GLUED; /* 1.5e3 */
        if (is_half_a_cell || (!rt_may_be_name(token->meaning) && !rt_is_letter(token)))
            return false;
        rt_part_kind kind = is_cell ? RT_PART_ALIKE : RT_PART_FIXED;
        for (rt_part_kind role = 0; role <= RT_PART_DISK && is_cell && column >= 0; role++)
            kind = h->columns[role] == column ? role : kind;
        rt_wording_add(wording, kind, is_cell ? &(rt_token){0} : token);
        column += is_cell;
    }
    return column > last && wording->length < RT_MOST_PARTS;
}

static const rt_token *past_marks(const rt_token *token)
{
    while (token->kind == RT_MARK)
        token++;
    return token;
}

const rt_token *rt_table_find(const rt_token *tokens, rt_wording *wording)
{
    for (const rt_token *line = tokens, *end; line->kind != RT_EDGE; line = end) {
        end = rt_next_line(line);
        header h = {{NONE, NONE, NONE}, 0};
        if (!read_header(line, end, &h))
            continue;

        const rt_token *row = past_marks(end);
        if (row->key == rt_word_key("start", strlen("start")) && h.columns[RT_PART_SOURCE] > 1)
            row = past_marks(rt_next_line(row)); /* our own table begins with the position */
        if (row->kind != RT_EDGE && read_row(&h, row, wording))
            return line;
    }
    return NULL;
}
