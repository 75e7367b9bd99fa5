/* Reads tokens by a style: tells each move, and notes what is skipped and what is in doubt. */
#include "hanoi/reader/style.h"

static rt_passage passage_of(const rt_scan *s, const rt_token *first, const rt_token *end)
{
    size_t length = (size_t)(end[-1].text + end[-1].length - first->text);
    rt_passage passage = {first->line, s->reading->moves, MIN(length, sizeof passage.text), ""};
    memcpy(passage.text, first->text, passage.length);
    return passage;
}

static void keep_first(rt_passage *kept, const rt_passage *passage)
{
    if (!kept->line)
        *kept = *passage;
}

static void doubt(rt_scan *s, rt_passage passage, rt_doubt_kind kind)
{
    if (s->doubts++ == 0) {
        s->reading->doubt = passage;
        s->reading->doubt_kind = kind;
    }
}

static bool is_header(const rt_style *style, const rt_token *token)
{
    return token->line >= style->header_line && token->line < style->first_row_line;
}

static void read_other_text(rt_scan *s, const rt_token *first, const rt_token *end,
                            bool beside_move)
{
    rt_reading *reading = s->reading;
    rt_suspicion suspicion =
        is_header(s->style, first) ? RT_NO_MOVE : rt_suspicion_of(s, first, end);
    if (suspicion == RT_NO_MOVE && beside_move)
        return;
    rt_passage passage = passage_of(s, first, end);
    if (suspicion > RT_HARDLY_A_MOVE && reading->evidence == RT_BY_PATTERN && !beside_move) {
        keep_first(&reading->unmatched, &passage);
        suspicion = RT_HARDLY_A_MOVE;
    }
    if (suspicion != RT_NO_MOVE)
        reading->guess = passage;
    if (suspicion == RT_MAY_BE_MOVE)
        doubt(s, passage, RT_OTHER_WORDS);
    if (suspicion == RT_NO_MOVE_OUTSIDE && reading->moves > 0)
        keep_first(&s->waiting, &passage);
    if (!beside_move) {
        reading->skipped++;
        keep_first(&reading->first_skipped, &passage);
        keep_first(&reading->after_moves, &passage);
    }
}

/* A label that no disk can have becomes a disk that no tower has, so that its move is illegal. */
static unsigned disk_labelled(const rt_style *style, int label)
{
    if (label == RT_NO_LABEL)
        return 0;
    int offset = label - style->smallest, disk = 1 + offset / style->step;
    bool exists = offset % style->step == 0 && disk >= 1 && disk <= RT_MAX_DISKS;
    return exists ? (unsigned)disk : RT_NO_SUCH_DISK;
}

static unsigned peg_of(rt_scan *s, const rt_token *name)
{
    if (name->peg == RT_NO_PEG)
        doubt(s, passage_of(s, name, name + 1), RT_FOURTH_PEG);
    return (unsigned)MAX(name->peg, 0);
}

/* Whether a move may say other than it seems to: a and A may be two pegs, and a line end may have
 * cut the word "from" in two. */
static bool is_unsafe(const rt_wording *wording, const rt_match *match, bool is_wrapped)
{
    const rt_token *source = match->fields[RT_PART_SOURCE], *target = match->fields[RT_PART_TARGET];
    return (source->peg == target->peg && *source->text != *target->text) ||
           (is_wrapped && wording->evidence == RT_BY_POSITION && wording->has_words &&
            wording->one_a_line);
}

static void tell_move(rt_scan *s, const rt_wording *wording, const rt_token *first,
                      const rt_match *match)
{
    const rt_token *source = match->fields[RT_PART_SOURCE], *target = match->fields[RT_PART_TARGET];
    const rt_token *disk = match->fields[RT_PART_DISK], *last = match->end - 1;
    rt_sighting sighting = {(unsigned)(wording - s->style->wordings),
                            disk ? rt_token_number(disk) : RT_NO_LABEL, source->peg == target->peg};
    bool is_wrapped = last->line != first->line;
    if (s->sightings)
        g_array_append_val(s->sightings, sighting);
    if (s->waiting.line)
        doubt(s, s->waiting, RT_OTHER_WORDS);
    if (is_unsafe(wording, match, is_wrapped))
        doubt(s, passage_of(s, first, match->end), RT_OTHER_WORDS);
    while (wording->one_a_line && !last[1].starts_line && last[1].kind == RT_MARK)
        last++;
    rt_listed_move listed = {
        {disk_labelled(s->style, sighting.label), peg_of(s, source), peg_of(s, target)},
        first->line,
        s->offset + (uint64_t)(first->text - s->text),
        first->text,
        (size_t)(last->text + last->length - first->text)};
    s->reading->moves++;
    s->reading->is_wrapped |= is_wrapped;
    s->reading->after_moves.line = s->waiting.line = 0;
    s->line_has_move = true;
    if (s->visit)
        s->visit(&listed, s->reading, s->data);
}

static bool has_words(const rt_token *first, const rt_token *end)
{
    while (first < end && (first->kind != RT_WORD || rt_is_field(first)))
        first++;
    return first < end;
}

/* Words before a move may be a prompt, or may make it a banner, as in "Goal: A -> C". */
static bool is_move_after(const rt_wording *wording, const rt_token *line, const rt_token *first,
                          bool *is_certain)
{
    const rt_token *remark_end = rt_after_remark(line);
    while (first[-1].kind == RT_MARK && !rt_ends_prompt(first - 1))
        first--; /* the ( of "(A, C)" */
    bool is_prompt = rt_ends_prompt(first - 1);
    bool asks = rt_is_mark(first - 1, "?？") || rt_any_means(line, first, RT_MEANS_ASK);
    if (first < remark_end) {
        *is_certain = !wording->has_lead && rt_any_means(line, first, RT_MEANS_DISKS);
        return asks && wording->has_lead;
    }
    *is_certain = is_prompt && (asks || (wording->has_lead && remark_end == line));
    return *is_certain || wording->has_lead || (is_prompt && remark_end == line);
}

/* One of the two may be a fourth peg, if it looks like the other. */
static bool names_pegs(const rt_match *match)
{
    const rt_token *a = match->fields[RT_PART_SOURCE], *b = match->fields[RT_PART_TARGET];
    if ((a->peg == RT_NO_PEG) == (b->peg == RT_NO_PEG))
        return a->peg != RT_NO_PEG;
    return a->kind == b->kind && rt_may_be_name(MAX(a->meaning, b->meaning)) &&
           rt_is_letter(a) == rt_is_letter(b);
}

/* The wording of the move that starts at that token, or NULL. */
static const rt_wording *move_at(rt_scan *s, const rt_token *start, const rt_token *token,
                                 rt_match *match)
{
    const rt_wording *wording = s->style->wordings, *end = wording + s->style->count;
    while (wording < end && !(rt_wording_match(wording, token, match) && names_pegs(match)))
        wording++;
    if (wording == end || is_header(s->style, token))
        return NULL;
    bool is_certain = true;
    bool is_move = !has_words(start, token) ||
                   (rt_has_both_pegs(match) && is_move_after(wording, start, token, &is_certain));
    if (is_move && !wording->has_lead && wording->one_a_line && !match->end->starts_line)
        is_certain &= !has_words(match->end, rt_next_line(match->end)); /* "A to C in 7 moves" */
    if (!is_move && rt_has_both_pegs(match) && match->end[-1].line != start->line)
        doubt(s, passage_of(s, start, match->end),
              RT_OTHER_WORDS); /* a banner, wrapped into a move */
    if (!is_certain)
        s->reading->guess = passage_of(s, start, rt_next_line(token));
    return is_move ? wording : NULL;
}

/* Reads the next move on this line, with the text before it, or else the rest of the line. */
static const rt_token *read_piece(rt_scan *s, const rt_token *start)
{
    const rt_token *token = start;
    do {
        rt_match match;
        const rt_wording *wording = move_at(s, start, token, &match);
        if (wording) {
            if (token > start)
                read_other_text(s, start, token, true);
            tell_move(s, wording, token, &match);
            return match.end;
        }
    } while (!(++token)->starts_line);
    read_other_text(s, start, token, s->line_has_move);
    return token;
}

const rt_token *rt_scan_tokens(rt_scan *scan, const rt_token *first, const char *stop)
{
    const rt_token *token = first;
    while (token->kind != RT_EDGE && token->text < stop) {
        token = read_piece(scan, token);
        scan->line_has_move &= !token->starts_line;
    }
    return token;
}
