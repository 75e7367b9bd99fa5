/* Widens a link to the whole template of a move, for as long as its rows agree, and finds the
 * source, the target and the disk among that template's columns. */
#include "hanoi/reader/wording.h"

enum { LONGEST_SIDE = 24, WORDS_IN_REACH = 4, ROWS_A_SLIP = 7 };

typedef enum { LEFT, RIGHT } side;

typedef struct {
    bool varies, is_peg; /* in every row */
    bool is_field;       /* and no fixed word, such as the a of "de A a C" */
    bool counts;         /* 1, 2, 3 */
    bool alternates;     /* 1, 2, 1, 3, 1, as the disks do, but for a rare slip */
} column;

typedef struct {
    const rt_token *rows[RT_MOST_ROWS]; /* the first token of each */
    unsigned count;
    int length, ends[2]; /* the link's columns */
    column columns[RT_MOST_PARTS];
    int roles[RT_DISK + 1];
} template;

/* The shape beside a row, or 0 if that token is taken or belongs to the next row. */
static uint64_t shape_beside(const template *t, unsigned row, side where)
{
    const rt_token *token = t->rows[row] + (where == LEFT ? -1 : t->length);
    bool is_next = where == LEFT ? row > 0 && token < t->rows[row - 1] + t->length
                                 : row + 1 < t->count && token >= t->rows[row + 1];
    return is_next || token->is_taken ? 0 : token->shape;
}

/* Widens the rows by one token if at least so many agree on it, and drops the others. Where most
 * rows end with their line, only a sentence that all of them share leads further. */
static bool widen(template *t, side where, unsigned fewest)
{
    uint64_t shape = 0; /* that has the majority, if any has (Boyer and Moore's vote) */
    for (unsigned row = 0, lead = 0; row < t->count; row++) {
        shape = lead == 0 ? shape_beside(t, row, where) : shape;
        lead = shape_beside(t, row, where) == shape ? lead + 1 : lead - 1;
    }
    int shift = where == LEFT;
    template wider = {.length = t->length + 1,
                      .ends = {t->ends[LEFT] + shift, t->ends[RIGHT] + shift}};
    unsigned at_line_end = 0, in_sentence = 0;
    for (unsigned row = 0; row < t->count; row++) {
        const rt_token *after = t->rows[row] + (where == LEFT ? 0 : t->length);
        at_line_end += after->starts_line;
        in_sentence += after->is_direction || (after[-1].kind >= RT_ARROW && !after[-1].is_field);
        if (shape && shape_beside(t, row, where) == shape)
            wider.rows[wider.count++] = t->rows[row] - shift;
    }

    bool is_wrapped = t->count >= RT_PEG_COUNT && MIN(wider.count, in_sentence) == t->count;
    if (!wider.rows[0] || wider.count < fewest || (2 * at_line_end >= t->count && !is_wrapped))
        return false;
    *t = wider;
    return true;
}

static column survey(const template *t, int at)
{
    const rt_token *first = t->rows[0] + at;
    column c = {.is_peg = true, .counts = true};
    unsigned slips = 0;
    for (unsigned row = 0; row < t->count; row++) {
        const rt_token *token = t->rows[row] + at;
        c.varies |= token->key != first->key;
        c.is_peg &= token->peg != RT_NONE;
        c.counts &= row == 0 || rt_token_number(token) > rt_token_number(t->rows[row - 1] + at);
        slips += (token->key == first->key) != (row % 2 == 0);
    }
    bool is_article = first->is_letter && g_ascii_islower(*first->text) && !c.varies;
    c.is_field = at == t->ends[LEFT] || at == t->ends[RIGHT] || (first->is_field && !is_article);
    c.is_peg &= c.is_field;
    c.alternates = t->count >= RT_PEG_COUNT && slips <= t->count / ROWS_A_SLIP;
    return c;
}

/* The word or arrow that speaks of a column, or NULL. The earliest governs, as in "vers la tour de
 * C", but the "to" of "going to move" is about no peg. */
static const rt_token *direction_of(const template *t, int at)
{
    const rt_token *row = t->rows[0], *found = NULL;
    for (int i = at - 1, words = 0; i >= 0 && !t->columns[i].is_field && words < WORDS_IN_REACH;
         i--) {
        if (row[i].meaning >= RT_MEANS_DISK)
            break;
        found = row[i].meaning && row[i].meaning <= RT_MEANS_TO ? &row[i] : found;
        words += row[i].kind != RT_MARK;
    }
    /* The den of "C'den" is a word of other languages when it stands alone. */
    for (int i = at + 1;
         !found && i < MIN(at + WORDS_IN_REACH, t->length) && !t->columns[i].is_field; i++)
        if (row[i].is_direction && row[i].meaning > RT_MEANS_TO)
            return row[i].spaced && g_ascii_isalpha(*row[i].text) ? NULL : &row[i];
    return found;
}

/* Gives roles by words and arrows. Fails if they give one twice, as in "A -> B -> C". */
static bool read_directions(template *t, rt_evidence *evidence)
{
    bool has_from = false;
    for (int at = 0; at < t->length; at++) {
        const rt_token *word = t->columns[at].is_peg ? direction_of(t, at) : NULL;
        if (!word || (!word->is_direction && has_from))
            continue;
        has_from |= word->is_direction;
        int *role = &t->roles[rt_role_of(word)];
        if (*role != RT_NONE)
            return false;
        *role = at;
        *evidence = MAX(*evidence, word->kind == RT_ARROW ? RT_BY_ARROW : RT_BY_WORDS);
    }
    return true;
}

/* The 2 of "disk 2", "disk #2" or "disk no 2"; or else a number that has the disks' rhythm. */
static int find_disk(const template *t)
{
    const rt_token *row = t->rows[0];
    int disk = RT_NONE, source = t->roles[RT_SOURCE], target = t->roles[RT_TARGET];
    for (int at = t->length - 1; at >= 0; at--) {
        if (row[at].kind != RT_NUMERAL || at == source || at == target)
            continue;
        int word = at - 1;
        while (word > 0 && row[word].kind == RT_MARK)
            word--;
        word -= word >= 0 && !row[word].meaning && !row[word].is_field;
        if (word >= 0 && row[word].meaning == RT_MEANS_DISK)
            return at;
        disk = t->columns[at].alternates && at <= MAX(source, target) + 2 ? at : disk;
    }
    return disk;
}

/* A role that no word gives goes to the link's other end, but only if no other column could have
 * it, as the A of "A via B to C" could. */
static bool find_roles(template *t, rt_evidence *evidence)
{
    int *source = &t->roles[RT_SOURCE], *target = &t->roles[RT_TARGET];
    *source = *target = RT_NONE;
    if (!read_directions(t, evidence))
        return false;
    bool are_given = MIN(*source, *target) != RT_NONE;
    if (*source == RT_NONE)
        *source = t->ends[*target == t->ends[LEFT] ? RIGHT : LEFT];
    if (*target == RT_NONE)
        *target = t->ends[*source == t->ends[RIGHT] ? LEFT : RIGHT];
    t->roles[RT_DISK] = find_disk(t);
    int reach = are_given ? 0 : *evidence == RT_BY_POSITION ? t->length : MAX(*source, *target);
    for (int at = 0; at < reach; at++) {
        const column *c = &t->columns[at];
        if (c->is_peg && (c->varies || *evidence == RT_BY_POSITION) && !c->counts &&
            at != *source && at != *target && at != t->roles[RT_DISK])
            return false;
    }
    return true;
}

/* The marks at a row's ends may differ in the first and the last move, and what follows the words
 * of a move may begin a drawing. */
static void spell_out(const template *t, rt_wording *wording)
{
    const rt_token *row = t->rows[0];
    int first = 0, last = t->length - 1;
    int last_role = MAX(MAX(t->roles[RT_SOURCE], t->roles[RT_TARGET]), t->roles[RT_DISK]);
    while (row[first].kind == RT_MARK)
        first++;
    while (last > last_role && (row[last].kind == RT_MARK ||
                                (wording->evidence != RT_BY_POSITION && row[last].is_field &&
                                 (row[last].kind == RT_NUMERAL || !t->columns[last].varies))))
        last--;
    wording->example = &row[first];
    for (int at = first; at <= last; at++) {
        rt_part part = t->columns[at].is_field ? RT_ALIKE : RT_FIXED;
        for (rt_part role = RT_SOURCE; role <= RT_DISK; role++)
            part = t->roles[role] == at ? role : part;
        rt_wording_add(wording, part, &row[at]);
    }
}

bool rt_link_widen(const rt_peg_link *link, rt_wording *wording)
{
    const rt_token *const *ends = (const rt_token *const *)link->ends->pdata;
    int span = (int)(ends[1] - ends[0]);
    template t = {{ends[0]}, .count = link->ends->len / 2, .length = span + 1, .ends = {0, span}};
    for (size_t row = 1; row < t.count; row++)
        t.rows[row] = ends[2 * row];
    /* Where moves run on, the first shows where a move begins, and the last where it ends. */
    while (t.ends[LEFT] < LONGEST_SIDE && widen(&t, LEFT, t.count))
        continue;
    while (t.length - t.ends[RIGHT] < LONGEST_SIDE && widen(&t, RIGHT, t.count))
        continue;
    /* A banner or a base case may share the link, and differ in what leads up to it. */
    for (unsigned half = MAX((t.count + 1) / 2, 2);
         t.ends[LEFT] < LONGEST_SIDE && widen(&t, LEFT, half);)
        continue;
    for (int at = 0; at < t.length; at++)
        t.columns[at] = survey(&t, at);
    *wording = (rt_wording){.evidence = RT_BY_POSITION};
    if (!find_roles(&t, &wording->evidence))
        return false;
    spell_out(&t, wording);
    return true;
}
