/* Widens a link to the whole template of a move, for as long as its rows agree, and finds the
 * source, the target and the disk among that template's columns. */
#include "hanoi/reader/link.h"

enum { NONE = -1, LONGEST_SIDE = 24, WORDS_IN_REACH = 4 };

typedef struct {
    GPtrArray *rows; /* the first token of each */
    int length;
    int ends[2]; /* the link's columns */
} template;

typedef enum { LEFT, RIGHT } side;

static const rt_token *cell(const template *t, unsigned row, int column)
{
    return (const rt_token *)t->rows->pdata[row] + column;
}

/* The shape beside a row, or 0 if that token is set aside or belongs to the next row. */
static uint64_t shape_beside(const template *t, unsigned row, side where)
{
    const rt_token *token = cell(t, row, where == LEFT ? -1 : t->length);
    bool taken = where == LEFT ? row > 0 && token < cell(t, row - 1, t->length)
                               : row + 1 < t->rows->len && token >= cell(t, row + 1, 0);
    return taken || token->set_aside ? 0 : token->shape;
}

/* The shape that most rows have beside them, if any has a majority (Boyer and Moore's vote). */
static uint64_t commonest_shape(const template *t, side where)
{
    uint64_t shape = 0;
    for (unsigned row = 0, lead = 0; row < t->rows->len; row++) {
        shape = lead == 0 ? shape_beside(t, row, where) : shape;
        lead = shape_beside(t, row, where) == shape ? lead + 1 : lead - 1;
    }
    return shape;
}

/* Widens the rows by one token if at least so many agree on it, and drops the others. Where most
 * rows end with their line, only a sentence that all of them share leads further. */
static bool widen(template *t, side where, unsigned fewest)
{
    uint64_t shape = commonest_shape(t, where);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    unsigned at_line_end = 0, in_sentence = 0, count = t->rows->len;
    for (unsigned row = 0; row < count; row++) {
        const rt_token *after = cell(t, row, where == LEFT ? 0 : t->length);
        at_line_end += after->starts_line;
        in_sentence += rt_is_direction(after) || rt_is_direction(after - 1) ||
                       (after[-1].kind == RT_WORD && !rt_is_field(after - 1));
        if (shape && shape_beside(t, row, where) == shape)
            g_ptr_array_add(rows, (void *)cell(t, row, where == LEFT ? -1 : 0));
    }
    bool is_wrapped = count >= RT_PEG_COUNT && rows->len == count && in_sentence == count;
    if (rows->len < fewest || (2 * at_line_end >= count && !is_wrapped))
        return false;
    g_ptr_array_set_size(t->rows, 0);
    g_ptr_array_extend(t->rows, rows, NULL, NULL);
    t->length++;
    t->ends[LEFT] += where == LEFT;
    t->ends[RIGHT] += where == LEFT;
    return true;
}

static void widen_fully(template *t)
{
    /* Where moves run on, the first shows where a move begins, and the last where it ends. */
    for (side where = LEFT; where <= RIGHT; where++)
        for (unsigned added = 0; added < LONGEST_SIDE && widen(t, where, t->rows->len);)
            added++;
    /* A banner or a base case may share the link, and differ in what leads up to it. */
    unsigned half = MAX((t->rows->len + 1) / 2, 2);
    while (t->ends[LEFT] < LONGEST_SIDE && widen(t, LEFT, half))
        continue;
}

/* What one column holds. */
typedef struct {
    bool is_field;   /* and no fixed word, such as the a of "de A a C" */
    bool is_peg;     /* in every row */
    bool is_spare;   /* in every row, the peg that the link leaves out */
    bool varies;     /* or has had no chance to */
    bool rises;      /* 1, 2, 3, as a counter does */
    bool alternates; /* 1, 2, 1, 3, 1, as the disks do */
} column;

static column survey(const template *t, int at)
{
    const rt_token *first = cell(t, 0, at);
    unsigned rows = t->rows->len, pegs = 0, spares = 0, alike = 0, rising = 1, in_rhythm = 0;
    for (unsigned row = 0; row < rows; row++) {
        const rt_token *token = cell(t, row, at);
        int sum = token->peg + cell(t, row, t->ends[LEFT])->peg + cell(t, row, t->ends[RIGHT])->peg;
        pegs += token->peg != RT_NO_PEG;
        spares += token->peg != RT_NO_PEG && sum == 0 + 1 + 2;
        alike += token->key == first->key;
        rising += row > 0 && rt_token_number(token) > rt_token_number(cell(t, row - 1, at));
        in_rhythm += (token->key == first->key) == (row % 2 == 0);
    }
    bool is_end = at == t->ends[LEFT] || at == t->ends[RIGHT], varies = alike < rows || rows == 1;
    bool may_be_article = rt_is_letter(first) && g_ascii_islower(*first->text);
    bool is_field =
        is_end || first->kind == RT_NUMERAL || (rt_is_field(first) && (varies || !may_be_article));
    enum { ROWS_A_SLIP = 7 }; /* one wrong disk in so many leaves the rhythm plain to see */
    return (column){is_field,
                    .is_peg = is_end || (is_field && pegs == rows),
                    .is_spare =
                        !is_end && spares == rows && (alike < rows || first->kind == RT_WORD),
                    .varies = varies,
                    .rises = rising >= rows - rows / ROWS_A_SLIP,
                    .alternates = rows >= RT_PEG_COUNT && in_rhythm >= rows - rows / ROWS_A_SLIP};
}

/* The word or arrow that speaks of a column, or NULL. The earliest governs, as in "vers la tour de
 * C", but the "to" of "going to move" is about no peg. */
static const rt_token *direction_of(const template *t, const column *columns, int at, bool nouns)
{
    const rt_token *row = cell(t, 0, 0), *found = NULL;
    for (int i = at - 1, words = 0; i >= 0 && !columns[i].is_field && words < WORDS_IN_REACH; i--) {
        rt_meaning meaning = row[i].meaning;
        if (meaning == RT_MEANS_DISK || meaning == RT_MEANS_MOVE)
            break;
        if (meaning && meaning <= RT_MEANS_TO && (nouns || rt_is_direction(&row[i])))
            found = &row[i];
        words += row[i].kind != RT_MARK;
    }
    /* The den of "C'den" is a word of other languages when it stands alone. */
    for (int i = at + 1; !found && i < MIN(at + WORDS_IN_REACH, t->length) && !columns[i].is_field;
         i++) {
        if (row[i].meaning == RT_MEANS_FROM_AFTER || row[i].meaning == RT_MEANS_TO_AFTER)
            return row[i].spaced && g_ascii_isalpha(*row[i].text) ? NULL : &row[i];
    }
    return found;
}

/* Fills in the columns that words or arrows give a role. Fails if they give one role twice, as in
 * "A -> B -> C" and "from A <- to C". */
static bool read_directions(const template *t, const column *columns, bool nouns, int *roles,
                            rt_evidence *evidence)
{
    for (int at = 0; at < t->length; at++) {
        const rt_token *word = columns[at].is_peg ? direction_of(t, columns, at, nouns) : NULL;
        if (!word)
            continue;
        int *role = &roles[rt_marks_source(word->meaning) ? RT_PART_SOURCE : RT_PART_TARGET];
        if (*role != NONE)
            return false;
        *role = at;
        *evidence = MAX(*evidence, word->kind == RT_ARROW ? RT_BY_ARROW : RT_BY_WORDS);
    }
    return true;
}

/* A role that no word gives goes to the link's other end.   */
static bool find_pegs(const template *t, const column *columns, int *roles, rt_evidence *evidence)
{
    if (!read_directions(t, columns, false, roles, evidence) ||
        (*evidence == RT_BY_POSITION && !read_directions(t, columns, true, roles, evidence)))
        return false;
    int *source = &roles[RT_PART_SOURCE], *target = &roles[RT_PART_TARGET];

    if (*source == NONE)
        *source = t->ends[*target == t->ends[LEFT] ? RIGHT : LEFT];
    if (*target == NONE)
        *target = t->ends[*source == t->ends[RIGHT] ? LEFT : RIGHT];

    return true;
}

/* The number after the word for disk; or else one that has the disks' rhythm, or that comes before
 * that word and neither stays as in "1 disk" nor counts the moves. */
static int find_disk(const template *t, const column *columns, const int *roles)
{
    const rt_token *row = cell(t, 0, 0);
    int disk = NONE;
    for (int at = t->length - 1; at >= 0; at--) {
        const column *c = &columns[at];
        if (row[at].kind != RT_NUMERAL || at == roles[RT_PART_SOURCE] ||
            at == roles[RT_PART_TARGET])
            continue;
        if (rt_is_disk_number(&row[at]))
            return at;
        const rt_token *near = row + MIN(at + WORDS_IN_REACH, t->length);
        bool is_ordinal = c->varies && !c->rises && rt_any_means(&row[at], near, RT_MEANS_DISK) &&
                          row[at + 1].meaning != RT_MEANS_MOVE;
        bool is_close = at <= MAX(roles[RT_PART_SOURCE], roles[RT_PART_TARGET]) + 2;
        if ((c->alternates && is_close) || (is_ordinal && disk == NONE))
            disk = at;
    }
    return disk;
}

/* Whether another column may be the true peg: the A of "A via B to C", or one that varies where the
 * chosen one never does. And the 1 of "disk 1 to 3" is no peg at all. */
static bool has_rival(const template *t, const column *columns, const int *roles,
                      rt_evidence evidence)
{
    int source = roles[RT_PART_SOURCE], target = roles[RT_PART_TARGET];
    bool both_vary = columns[source].varies && columns[target].varies;
    bool source_is_marked = direction_of(t, columns, source, true);
    for (int at = 0; at < t->length; at++) {
        const column *c = &columns[at];
        if (at == source || at == target || at == roles[RT_PART_DISK] || !c->is_peg || !c->varies)
            continue;
        bool may_be_source = !source_is_marked && (evidence == RT_BY_POSITION || at < source);
        if (c->is_spare ? may_be_source : !both_vary && !c->rises && at < MAX(source, target))
            return true;
    }
    const rt_token *first = cell(t, 0, MIN(source, target));
    return roles[RT_PART_DISK] == NONE && evidence == RT_BY_WORDS && first->kind == RT_NUMERAL &&
           first[-1].meaning == RT_MEANS_DISK;
}

/* The marks at a row's ends may differ in the first and the last move, and what follows the words
 * of a move may begin a drawing. */
static void spell_out(const template *t, const column *columns, const int *roles,
                      rt_wording *wording)
{
    const rt_token *row = cell(t, 0, 0);
    int first = 0, last = t->length - 1;
    int last_role = MAX(MAX(roles[RT_PART_SOURCE], roles[RT_PART_TARGET]), roles[RT_PART_DISK]);
    while (row[first].kind == RT_MARK)
        wording->is_bracketed |= rt_is_mark(&row[first++], "([{");
    while (last > last_role && (row[last].kind == RT_MARK ||
                                (wording->evidence != RT_BY_POSITION && rt_is_field(&row[last]) &&
                                 (row[last].kind == RT_NUMERAL || !columns[last].varies))))
        last--;
    wording->example = &row[first];
    for (int at = first; at <= last; at++) {
        rt_part_kind kind = columns[at].is_field ? RT_PART_ALIKE : RT_PART_FIXED;
        for (rt_part_kind role = RT_PART_SOURCE; role <= RT_PART_DISK; role++)
            kind = roles[role] == at ? role : kind;
        rt_wording_add(wording, kind, &row[at]);
    }
}

bool rt_peg_link_wording(const rt_peg_link *link, rt_wording *wording)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (unsigned i = 0; i < link->ends->len; i += 2)
        g_ptr_array_add(rows, link->ends->pdata[i]);
    int span = -link->score[RT_SHORTNESS];
    template t = {rows, span + 1, {0, span}};
    widen_fully(&t);

    column columns[RT_MOST_PARTS] = {0};
    for (int at = 0; at < t.length; at++)
        columns[at] = survey(&t, at);
    int roles[] = {NONE, NONE, NONE};
    *wording = (rt_wording){.evidence = RT_BY_POSITION};
    if (!find_pegs(&t, columns, roles, &wording->evidence))
        return false;
    roles[RT_PART_DISK] = find_disk(&t, columns, roles);
    if (has_rival(&t, columns, roles, wording->evidence))
        return false;
    spell_out(&t, columns, roles, wording);
    return true;
}
