/* A table says in its header which columns are the source, the target and the disk. */
#include "hanoi/reader/template.h"

enum { NONE = -1, MOST_COLUMNS = 16 };

#define SEPARATORS ",;|│"

typedef struct {
    int columns[RT_PART_DISK + 1];
    int count;
    const rt_token *pegs; /* the first of three titles that are pegs' names, or NULL */
} header;

/* A title such as toPeg is two words. */
static rt_meaning meaning_of(const rt_token *token)
{
    uint32_t length = 1;
    while (length < token->length && !g_ascii_isupper(token->text[length]))
        length++;
    return token->meaning ? token->meaning : rt_word_meaning(rt_word_key(token->text, length));
}

static int role_of(const rt_token *token)
{
    rt_meaning meaning = token->kind == RT_WORD ? meaning_of(token) : RT_MEANS_NOTHING;
    return meaning == RT_MEANS_FROM || meaning == RT_MEANS_SOURCE ? RT_PART_SOURCE
           : meaning == RT_MEANS_TO || meaning == RT_MEANS_TARGET ? RT_PART_TARGET
           : meaning == RT_MEANS_DISK                             ? RT_PART_DISK
                                                                  : NONE;
}

/* How firmly a token is parted from the one before: by a separator, a wide gap, or one space. */
static int gap_before(const rt_token *token)
{
    const char *gap = token[-1].text + token[-1].length;
    size_t width = (size_t)(token->text - gap);
    if (rt_is_mark(token - 1, SEPARATORS))
        return 3;
    return !token->spaced ? 0 : width > 1 || *gap == '\t' ? 2 : 1;
}

/* Titles such as "From peg" hold together if others are parted more firmly. */
static header read_header(const rt_token *line, const rt_token *end)
{
    header h = {{NONE, NONE, NONE}, 0, NULL};
    int firmest = 1, fields = 0;
    for (const rt_token *token = line + 1; token < end; token++)
        firmest = MAX(firmest, gap_before(token));
    for (const rt_token *token = line; token < end; token++) {
        if (rt_is_mark(token, SEPARATORS))
            continue;
        h.count += h.count == 0 || gap_before(token) == firmest;
        int role = role_of(token);
        if (role != NONE && h.columns[role] == NONE)
            h.columns[role] = h.count - 1;
        bool is_late = h.columns[RT_PART_SOURCE] != NONE && h.columns[RT_PART_TARGET] != NONE;
        bool is_between = MAX(h.columns[RT_PART_SOURCE], h.columns[RT_PART_TARGET]) != NONE;
        if (!is_late && (token->kind == RT_NUMERAL || (token->kind == RT_NAME && is_between)))
            return (header){{NONE, NONE, NONE}, 0, NULL}; /* a sentence: "3 disks", "from A to C" */
        if (rt_is_field(token) && is_late && fields++ == 0)
            h.pegs = token;
    }
    h.pegs = fields == RT_PEG_COUNT ? h.pegs : NULL;
    return h;
}

static int count_fields(const rt_token *first, const rt_token *end)
{
    int fields = 0;
    for (; first < end; first++)
        fields += rt_is_field(first);
    return fields;
}

static bool read_row(const header *h, const rt_token *row, rt_wording *wording)
{
    const rt_token *end = rt_next_line(row);
    /* A data frame begins each row with an index that has no title. */
    int column = -(!h->pegs && row->kind == RT_NUMERAL && count_fields(row, end) == h->count + 1);
    int last =
        MAX(MAX(h->columns[RT_PART_SOURCE], h->columns[RT_PART_TARGET]), h->columns[RT_PART_DISK]);
    *wording = (rt_wording){.evidence = RT_BY_HEADER, .is_row = true, .one_a_line = true};
    for (const rt_token *token = row; token < end && column <= last; token++) {
        if (token->kind == RT_WORD || token->kind == RT_ARROW)
            return false;
        rt_part_kind kind = rt_is_field(token) ? RT_PART_ALIKE : RT_PART_FIXED;
        for (rt_part_kind role = 0; role <= RT_PART_DISK && rt_is_field(token) && column >= 0;
             role++)
            kind = h->columns[role] == column ? role : kind;
        /* Only the pegs' cells need be of one kind. */
        rt_wording_add(wording, kind,
                       kind == RT_PART_DISK || kind == RT_PART_ALIKE ? &(rt_token){0} : token);
        column += rt_is_field(token);
    }
    return column > last && wording->length < RT_MOST_PARTS;
}

static const rt_token *past_marks(const rt_token *token)
{
    while (token->kind == RT_MARK)
        token++;
    return token;
}

rt_table rt_table_find(const rt_token *tokens, rt_wording *wording)
{
    for (const rt_token *line = tokens, *end; line->kind != RT_EDGE; line = end) {
        end = rt_next_line(line);
        header h = read_header(line, end);
        int source = h.columns[RT_PART_SOURCE], target = h.columns[RT_PART_TARGET],
            disk = h.columns[RT_PART_DISK];
        if (source == NONE || target == NONE || source == target || source == disk ||
            target == disk || h.count > MOST_COLUMNS)
            continue;
        /* Our own table has a row for the start. */
        const rt_token *row = past_marks(end);
        if (row->meaning == RT_MEANS_SOURCE)
            row = past_marks(rt_next_line(row));
        if (rt_is_field(row) && read_row(&h, row, wording))
            return (rt_table){line, row, h.pegs};
    }
    return (rt_table){0};
}
