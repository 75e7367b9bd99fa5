/* Which of a template's fields are the source, the target and the disk. Words and arrows say so
 * where they can. Otherwise the pegs are the two fields that vary over three names. */
#include "hanoi/reader/template.h"

enum { NONE = -1, WORDS_IN_REACH = 4, MOST_BARE_FIELDS = 4, FEWEST_FOR_A_RHYTHM = 7 };

typedef struct {
    unsigned alike; /* the rows that have the first one's value */
    bool varies;
    bool counts;     /* 1, 2, 3, as a step's number does */
    bool alternates; /* 1, 2, 1, 3, 1, as the disks do */
    bool is_candidate, is_disk, is_aside;
    const rt_token *direction; /* the word or arrow that speaks of it, or NULL */
} field;

typedef struct {
    const rt_template *template;
    const rt_token *row; /* the first */
    field fields[RT_MOST_PARTS];
    int source, target;
} roles;

static field survey(const rt_template *t, unsigned column)
{
    const rt_token *first = rt_template_row(t, 0) + column;
    unsigned rows = t->rows->len, alike = 0, in_rhythm = 0, in_step = 0;
    for (unsigned row = 0; row < rows; row++) {
        const rt_token *token = rt_template_row(t, row) + column;
        alike += token->key == first->key;
        in_rhythm += (token->key == first->key) == (row % 2 == 0);
        in_step += rt_token_number(token) == rt_token_number(first) + (int)row;
    }
    /* One wrong disk in seven leaves the rhythm plain to see. */
    return (field){.alike = alike,
                   .varies = alike < rows,
                   .counts = rows >= RT_PEG_COUNT && 2 * in_step > rows + 1,
                   .alternates =
                       alike < rows && first->kind == RT_NUMERAL && 7 * in_rhythm >= 6 * rows};
}

static bool is_noun(const rt_token *token)
{
    return token->meaning == RT_MEANS_SOURCE || token->meaning == RT_MEANS_TARGET;
}

static bool marks_source(const rt_token *direction)
{
    return direction->meaning == RT_MEANS_FROM || direction->meaning == RT_MEANS_FROM_AFTER ||
           direction->meaning == RT_MEANS_SOURCE;
}

/* Reads back from a field to the one before. The earliest preposition governs, as in "vers la tour
 * de C", but the "to" of "going to move" and of "to disk 2" is about no peg. */
static void read_before(roles *r, int column)
{
    field *f = &r->fields[column];
    unsigned words = 0;
    for (int at = column - 1; at >= 0 && !r->fields[at].is_candidate && words < WORDS_IN_REACH;
         at--) {
        const rt_token *token = &r->row[at];
        f->is_disk |= token->meaning == RT_MEANS_DISK && !f->direction &&
                      r->row[column].kind == RT_NUMERAL && words <= 1;
        f->is_aside |= token->meaning == RT_MEANS_ASIDE && !f->direction;
        if (token->meaning == RT_MEANS_DISK || token->meaning == RT_MEANS_MOVE || f->is_aside)
            return;
        bool is_preposition = token->meaning == RT_MEANS_FROM || token->meaning == RT_MEANS_TO;
        if (is_preposition || (is_noun(token) && !f->direction))
            f->direction = token;
        words += token->kind != RT_MARK;
    }
}

/* The 1 of "Move 1 disk" is a count, but in "1st disk" or "1号盘" it varies. A Latin ending such as
 * the den of "C'den" is a word of other languages when it stands alone. */
static void read_after(roles *r, int column)
{
    field *f = &r->fields[column];
    int end = MIN(column + WORDS_IN_REACH, (int)r->template->length);
    for (int at = column + 1; at < end && !r->fields[at].is_candidate; at++) {
        const rt_token *token = &r->row[at];
        bool follows = token->meaning == RT_MEANS_FROM_AFTER || token->meaning == RT_MEANS_TO_AFTER;
        if (follows && !f->direction && !(token->spaced && g_ascii_isalpha(*token->text)))
            f->direction = token;
        f->is_disk |= token->meaning == RT_MEANS_DISK && f->varies && !f->counts && !f->direction &&
                      r->row[column].kind == RT_NUMERAL;
        if (token->meaning)
            return;
    }
}

static bool may_be_peg(const roles *r, int column)
{
    const field *f = &r->fields[column];
    bool has_rhythm = f->alternates && r->template->rows->len >= FEWEST_FOR_A_RHYTHM;
    bool is_time = *r->row[column].text == '0' && r->row[column].length > 1; /* 12:00:07 */
    return f->is_candidate && !f->is_disk && !f->is_aside && !is_time &&
           (f->direction || !(f->counts || has_rhythm));
}

/* The rows in which two columns are not two different names out of three. */
static unsigned count_misfits(const rt_template *t, int a, int b)
{
    uint64_t names[RT_PEG_COUNT] = {0};
    unsigned misfits = 0;
    for (unsigned i = 0; i < 2 * t->rows->len; i++) {
        const rt_token *row = rt_template_row(t, i / 2);
        uint64_t key = row[i % 2 ? b : a].key;
        unsigned peg = 0;
        while (peg < RT_PEG_COUNT && names[peg] && names[peg] != key)
            peg++;
        if (peg < RT_PEG_COUNT)
            names[peg] = key;
        misfits += peg == RT_PEG_COUNT || (i % 2 && row[a].key == row[b].key);
    }
    return misfits;
}

/* Names that never vary must at least look alike. The a of "de A a C" does not. */
static bool are_alike(const roles *r, int a, int b)
{
    const rt_token *one = &r->row[a], *other = &r->row[b];
    if (one->kind != other->kind || one->kind == RT_NUMERAL ||
        (r->fields[a].varies && r->fields[b].varies))
        return one->kind == other->kind;
    return rt_is_letter(one) == rt_is_letter(other) &&
           g_ascii_isupper(*one->text) == g_ascii_isupper(*other->text);
}

/* Whether the words allow these two, and how many of them the words speak of; or NONE. */
static int support_for(const roles *r, int source, int target)
{
    const rt_token *from = r->fields[source].direction, *to = r->fields[target].direction;
    if (source == target || !may_be_peg(r, source) || !may_be_peg(r, target) ||
        !are_alike(r, source, target) || (from && !marks_source(from)) ||
        (to && marks_source(to)) || (!from && !to && source > target))
        return NONE;
    return (from != NULL) + (to != NULL);
}

/* Lower is better, and each entry counts only where those before it are equal. */
typedef struct {
    int by[5];
} rank;

static bool is_before(rank a, rank b)
{
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(a.by) && a.by[i] == b.by[i])
        i++;
    return a.by[i] <= b.by[i];
}

static void choose_pegs(roles *r)
{
    rank best = {{G_MAXINT}};
    int length = (int)r->template->length;
    for (int source = 0; source < length; source++) {
        for (int target = 0; target < length; target++) {
            int support = support_for(r, source, target);
            if (support == NONE)
                continue;
            rank this = {{-support, r->row[source].kind == RT_NUMERAL,
                          (int)count_misfits(r->template, source, target),
                          r->fields[source].alternates || r->fields[target].alternates,
                          2 * ABS(source - target) + (source > target)}};
            if (is_before(this, best)) {
                best = this;
                r->source = source;
                r->target = target;
            }
        }
    }
}

/* The word for disk may stand between two numbers, as in "1. diski 2" and "2 receives disk 1". It
 * goes with the one that has its first value most often, as the smallest disk does. */
static void keep_one_disk(roles *r)
{
    field *disk = NULL;
    for (field *f = r->fields; f < r->fields + r->template->length; f++) {
        if (!f->is_disk)
            continue;
        bool wins =
            !disk || (f->alternates == disk->alternates ? f->alike >= disk->alike : f->alternates);
        if (disk)
            (wins ? disk : f)->is_disk = false;
        disk = wins ? f : disk;
    }
}

/* A field that never varies is part of the wording, like the "a" of "Move a disk". It is taken for
 * a peg only if too few others can be, as when there is just one move. */
static void find_pegs(roles *r, bool only_varying)
{
    int length = (int)r->template->length;
    for (int column = 0; column < length; column++) {
        field *f = &r->fields[column];
        *f = rt_is_field(&r->row[column]) ? survey(r->template, (unsigned)column) : (field){0};
        f->is_candidate = f->varies || (rt_is_field(&r->row[column]) && !only_varying) ||
                          r->row[column].kind == RT_NUMERAL;
    }
    for (int column = 0; column < length; column++) {
        if (r->fields[column].is_candidate) {
            read_before(r, column);
            read_after(r, column);
        }
    }
    for (field *f = r->fields; f < r->fields + length; f++) {
        f->is_disk &= !(f->direction && f->direction > &r->row[f - r->fields]);
        f->is_aside |= only_varying && !f->varies && !f->direction;
    }
    keep_one_disk(r);
    choose_pegs(r);
}

/* Not if another field is said to be a peg too, as in "A -> B -> C" or "from A <- to C". And not if
 * there is a long row of numbers with nothing to tell them apart. */
static bool is_certain(const roles *r)
{
    unsigned varying = 0, rows = r->template->rows->len;
    for (int column = 0; column < (int)r->template->length; column++) {
        const field *f = &r->fields[column];
        bool is_peg = column == r->source || column == r->target;
        bool is_rival =
            f->direction ? f->varies || rows == 1 : rows == 1 && r->row[column].kind == RT_NAME;
        if (!is_peg && is_rival && may_be_peg(r, column) && are_alike(r, column, r->source))
            return false;
        varying += f->varies || (f->is_candidate && rows == 1);
    }
    const field *source = &r->fields[r->source], *target = &r->fields[r->target];
    if (rows > 1 && !target->varies && !target->direction && source->direction)
        return false; /* the a of "de B a", where the line ends there */
    return source->direction || target->direction || varying <= MOST_BARE_FIELDS;
}

static int find_disk(const roles *r)
{
    int disk = NONE;
    for (int column = (int)r->template->length - 1; column >= 0; column--) {
        const field *f = &r->fields[column];
        bool is_better = disk == NONE ? f->is_disk || f->alternates : f->is_disk;
        if (column != r->source && column != r->target && !(f->is_aside && f->varies) && is_better)
            disk = column;
    }
    return disk;
}

static rt_evidence evidence_of(const roles *r)
{
    const rt_token *from = r->fields[r->source].direction, *to = r->fields[r->target].direction;
    if ((from && from->kind != RT_ARROW) || (to && to->kind != RT_ARROW))
        return RT_BY_WORDS;
    return from || to ? RT_BY_ARROW : RT_BY_POSITION;
}

/* The marks at a row's ends may differ in the first and the last move, and a peg's name there
 * begins a drawing. */
static const rt_token *spell_out(const roles *r, int disk, rt_wording *wording)
{
    int first = 0, end = (int)r->template->length, last_role = MAX(MAX(r->source, r->target), disk);
    while (end - 1 > last_role && r->row[end - 1].kind != RT_WORD && !r->fields[end - 1].varies)
        end--;
    while (r->row[first].kind == RT_MARK)
        first++;
    *wording = (rt_wording){.evidence = evidence_of(r),
                            .pegs_vary = r->fields[r->source].varies && r->fields[r->target].varies,
                            .peg_kind = r->row[r->source].kind};
    bool is_marked = r->fields[r->source].direction && r->fields[r->target].direction;
    for (int column = first; column < end; column++) {
        bool is_free = r->fields[column].varies || r->row[column].kind == RT_NUMERAL;
        rt_part_kind kind = column == r->source   ? RT_PART_SOURCE
                            : column == r->target ? RT_PART_TARGET
                            : column == disk      ? RT_PART_DISK
                            : is_free             ? RT_PART_ALIKE
                                                  : RT_PART_FIXED;
        rt_wording_add(wording, kind, &r->row[column]);
        wording->has_rivals |= kind > RT_PART_TARGET && r->row[column].kind == wording->peg_kind &&
                               !is_marked && (kind == RT_PART_ALIKE || !r->fields[column].is_disk);
    }
    return r->row + first;
}

const rt_token *rt_template_wording(const rt_template *template, rt_wording *wording)
{
    roles r = {template, rt_template_row(template, 0), .source = NONE};
    find_pegs(&r, true);
    if (r.source == NONE)
        find_pegs(&r, false);
    if (r.source == NONE || !is_certain(&r))
        return NULL;
    return spell_out(&r, find_disk(&r), wording);
}
