/* Reads by what was learnt: tells each move, and notes what is skipped and what is in doubt. */
#include "hanoi/reader/state.h"

enum { LONGEST_MOVE = 1 << 12 }; /* bytes */

static rt_passage passage_of(const rt_reader *r, const rt_token *first, const rt_token *end)
{
    size_t length = (size_t)(end[-1].text + end[-1].length - first->text);
    rt_passage passage = {first->line, r->reading.moves, MIN(length, sizeof passage.text), ""};
    memcpy(passage.text, first->text, passage.length);
    return passage;
}

static void keep_first(rt_passage *kept, const rt_passage *passage)
{
    if (!kept->line)
        *kept = *passage;
}

static void doubt(rt_reader *r, rt_passage passage, rt_doubt_kind kind)
{
    if (r->scan.doubts++ == 0) {
        r->reading.doubt = passage;
        r->reading.doubt_kind = kind;
    }
}

static void skip(rt_reader *r, const rt_token *first, const rt_token *end, rt_suspicion least)
{
    bool beside_move = r->scan.line_has_move;
    rt_suspicion found = rt_suspicion_of(r, first, end), suspicion = MAX(found, least);
    if (suspicion == RT_NO_MOVE && beside_move)
        return;
    rt_passage passage = passage_of(r, first, end);
    if (suspicion != RT_NO_MOVE)
        r->reading.guess = passage;
    if (suspicion > RT_HARDLY_A_MOVE && r->hints.pattern && !beside_move)
        keep_first(&r->reading.unmatched, &passage);
    else if (suspicion == RT_MAY_BE_MOVE)
        doubt(r, passage, RT_OTHER_WORDS);
    else if (suspicion == RT_NO_MOVE_OUTSIDE &&
             (r->reading.moves > 0 ||
              (r->wordings->header_line && first->line > r->wordings->header_line)))
        keep_first(&r->scan.waiting, &passage);
    if (!beside_move) {
        r->reading.skipped++;
        keep_first(&r->reading.first_skipped, &passage);
        keep_first(&r->reading.after_moves, &passage);
    }
}

/* A label that no disk can have becomes a disk that no tower has, so that its move is illegal. */
static unsigned disk_labelled(const rt_reader *r, int label)
{
    int offset = label - r->smallest, disk = 1 + offset / r->step;
    bool exists = offset % r->step == 0 && disk >= 1 && disk <= RT_MAX_DISKS;
    return label == RT_NONE ? 0 : exists ? (unsigned)disk : RT_NO_SUCH_DISK;
}

static unsigned peg_of(rt_reader *r, const rt_token *name)
{
    if (name->peg == RT_NONE)
        doubt(r, passage_of(r, name, name + 1), RT_FOURTH_PEG);
    return (unsigned)MAX(name->peg, 0);
}

static void tell_move(rt_reader *r, const rt_wording *wording, const rt_token *first,
                      const rt_match *match)
{
    const rt_token *source = match->fields[RT_SOURCE], *target = match->fields[RT_TARGET];
    const rt_token *disk = match->fields[RT_DISK], *last = match->end - 1;
    rt_sighting sighting = {(unsigned)(wording - r->wordings),
                            disk ? rt_token_number(disk) : RT_NONE};
    bool is_wrapped = last->line != first->line;
    if (r->scan.waiting.line)
        doubt(r, r->scan.waiting, RT_OTHER_WORDS);
    /* a and A may be two pegs, and a line end may have cut the word "from" in two. */
    if ((source->peg == target->peg && *source->text != *target->text) ||
        (is_wrapped && wording->evidence == RT_BY_POSITION && wording->has_words && !r->runs_on))
        doubt(r, passage_of(r, first, match->end), RT_OTHER_WORDS);
    while (!r->runs_on && !last[1].starts_line && last[1].kind == RT_MARK)
        last++;
    rt_listed_move listed = {
        {disk_labelled(r, sighting.label), peg_of(r, source), peg_of(r, target)},
        first->line,
        r->offset + (uint64_t)(first->text - r->text->str),
        first->text,
        (size_t)(last->text + last->length - first->text)};
    r->reading.moves++;
    r->reading.is_wrapped |= is_wrapped;
    r->reading.after_moves.line = r->scan.waiting.line = 0;
    if (r->has_learnt)
        r->visit(&listed, &r->reading, r->data);
    else
        g_array_append_val(r->sightings, sighting);
}

/* The wording that matches here, or NULL. One of the two pegs may be a fourth, if it looks like the
 * other. In "from A to C", the "A to C" is only the end of a sentence. */
static const rt_wording *wording_at(const rt_reader *r, const rt_token *token, rt_match *match)
{
    for (const rt_wording *wording = r->wordings; wording < r->wordings + r->wording_count;
         wording++) {
        if (!rt_wording_match(wording, token, match) ||
            (token->is_field && token[-1].is_direction && wording->evidence < RT_BY_HEADER))
            continue;
        const rt_token *a = match->fields[RT_SOURCE], *b = match->fields[RT_TARGET];
        bool are_alike = a->kind == b->kind && a->is_letter == b->is_letter && rt_may_be_name(a) &&
                         rt_may_be_name(b) && (token->starts_line || r->scan.line_has_move);
        if (MIN(a->peg, b->peg) != RT_NONE || (a->peg != b->peg && are_alike))
            return wording;
    }
    return NULL;
}

static bool has_words(const rt_token *first, const rt_token *end)
{
    while (first < end && (first->kind != RT_WORD || first->is_field))
        first++;
    return first < end;
}

typedef enum { UNLIKELY, LIKELY, CERTAIN } likelihood;

/* Words before a move may be a prompt, or may make it a banner. */
static likelihood after_words(const rt_wording *wording, const rt_token *start,
                              const rt_token *first)
{
    if (first->is_remark) {
        bool is_example = rt_any_means(start, first, RT_MEANS_EXAMPLE);
        return wording->has_lead && wording->says_disk && !is_example ? LIKELY : UNLIKELY;
    }
    while (first[-1].kind == RT_MARK && !rt_ends_prompt(first - 1))
        first--; /* the ( of "(A, C)" */
    bool is_prompt = rt_ends_prompt(first - 1);
    if (is_prompt && (rt_is_mark(first - 1, "?？") || rt_any_means(start, first, RT_MEANS_ASK) ||
                      (wording->has_lead && !start->is_remark)))
        return CERTAIN;
    return wording->has_lead || is_prompt ? LIKELY : UNLIKELY;
}

/* Whether text that is worded as a move is one. It may end the sentence of the line before, or go
 * on as "A to C in 7 moves" does. */
static likelihood likelihood_of(const rt_reader *r, const rt_wording *wording,
                                const rt_token *start, const rt_token *first, const rt_token *end)
{
    bool is_given = wording->evidence >= RT_BY_HEADER;
    if (has_words(start, first) || (first->is_remark && !is_given))
        return after_words(wording, start, first);
    bool ends_sentence = first->starts_line && !wording->says_disk && has_words(first - 1, first) &&
                         (first[-1].is_remark || !first[-1].is_taken);
    if (ends_sentence && (r->is_wrapped || first->is_direction))
        return r->is_wrapped ? UNLIKELY : LIKELY;
    return !wording->has_lead && !end->starts_line && has_words(end, end + 1) ? LIKELY : CERTAIN;
}

/* Reads the next move on this line, with the text before it, or else the rest of the line. Where
 * moves run on or are wrapped, no line end shows that an unlikely one is part of a banner. */
static rt_token *read_piece(rt_reader *r, rt_token *start)
{
    rt_suspicion suspicion = RT_NO_MOVE;
    rt_token *token = start;
    for (; token == start || !token->starts_line; token++) {
        rt_match match;
        token->is_taken = token->is_remark;
        const rt_wording *wording = wording_at(r, token, &match);
        if (!wording)
            continue;
        likelihood odds = likelihood_of(r, wording, start, token, match.end);
        r->scan.has_guessed |= odds != CERTAIN;
        if (odds == UNLIKELY) {
            bool has_lines = !r->runs_on && !r->is_wrapped && match.end[-1].line == start->line;
            suspicion = has_lines ? RT_HARDLY_A_MOVE : RT_MAY_BE_MOVE;
            continue;
        }
        r->scan.lines_with_moves += !r->scan.line_has_move;
        r->scan.line_has_move = true;
        if (token > start)
            skip(r, start, token, suspicion);
        if (odds == LIKELY)
            r->reading.guess = passage_of(r, start, match.end);
        tell_move(r, wording, token, &match);
        while (token < match.end)
            token++->is_taken = true;
        return token;
    }
    skip(r, start, token, suspicion);
    return token;
}

const rt_token *rt_reader_scan(rt_reader *reader, rt_token *tokens)
{
    const char *stop =
        reader->text->str + reader->text->len - (reader->is_whole ? 0 : LONGEST_MOVE);
    while (tokens->text < stop) {
        tokens = read_piece(reader, tokens);
        reader->scan.line_has_move &= !tokens->starts_line;
    }
    return tokens;
}
