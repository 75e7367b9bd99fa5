/* Reads tokens by a style: tells each move, and notes what is skipped and what is in doubt. */
#include "hanoi/reader/style.h"

static rt_passage passage_of(const rt_scan *s, const rt_token *first, const rt_token *end)
{
    rt_passage passage = {.line = first->line, .after = s->reading->moves};
    passage.length =
        MIN((size_t)(end[-1].text + end[-1].length - first->text), sizeof passage.text);
    memcpy(passage.text, first->text, passage.length);
    return passage;
}

static void doubt(const rt_scan *s, rt_passage passage, rt_doubt_kind kind)
{
    if (!s->reading->doubt.line) {
        s->reading->doubt = passage;
        s->reading->doubt_kind = kind;
    }
}

static void guess(const rt_scan *s, const rt_token *first, const rt_token *end)
{
    s->reading->guess = passage_of(s, first, end);
    s->reading->guesses++;
}

static bool is_header(const rt_style *style, const rt_token *token)
{
    return token->line >= style->header_line && token->line < style->first_row_line;
}

static void read_other_text(rt_scan *s, const rt_token *first, const rt_token *end,
                            bool beside_move)
{
    rt_reading *reading = s->reading;
    if (first == end)
        return;
    bool is_known = s->style->wordings->evidence == RT_BY_PATTERN || is_header(s->style, first);
    rt_likeness likeness =
        is_known ? RT_NO_MOVE : rt_likeness_of(s->style, first, end, beside_move);
    if (likeness == RT_MAY_BE_MOVE)
        doubt(s, passage_of(s, first, end), RT_OTHER_WORDS);
    if (likeness == RT_NO_MOVE_OUTSIDE)
        guess(s, first, end);
    if (likeness == RT_NO_MOVE_OUTSIDE && reading->moves > 0 && !s->waiting.line)
        s->waiting = passage_of(s, first, end);
    if (beside_move)
        return;
    if (reading->skipped++ == 0)
        reading->first_skipped = passage_of(s, first, end);
    if (!reading->after_moves.line)
        reading->after_moves = passage_of(s, first, end);
}

static unsigned peg_named(rt_scan *s, const rt_token *name)
{
    char **names = s->reading->names;
    unsigned found = RT_PEG_COUNT, peg = 0;
    /* --pegs may give both a and A. */
    for (; peg < RT_PEG_COUNT && names[peg]; peg++)
        if (s->style->keys[peg] == name->key &&
            (found == RT_PEG_COUNT || *names[peg] == *name->text))
            found = peg;
    if (found == RT_PEG_COUNT && peg < RT_PEG_COUNT) {
        /* The T of T1 is part of its name. */
        bool has_prefix = name->kind == RT_NUMERAL && !name->spaced && name[-1].kind == RT_NAME &&
                          name[-1].text + 1 == name->text;
        names[peg] = g_utf8_make_valid(name->text - has_prefix, name->length + has_prefix);
        s->style->keys[peg] = name->key;
        return peg;
    }
    if (found == RT_PEG_COUNT)
        doubt(s, passage_of(s, name, name + 1), RT_FOURTH_PEG);
    return found % RT_PEG_COUNT;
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

static void tell_move(rt_scan *s, const rt_wording *wording, const rt_token *first,
                      const rt_match *match)
{
    const rt_token *disk = match->fields[RT_PART_DISK];
    rt_sighting sighting = {
        (unsigned)(wording - s->style->wordings), disk ? rt_token_number(disk) : RT_NO_LABEL,
        match->fields[RT_PART_SOURCE]->key == match->fields[RT_PART_TARGET]->key};
    if (s->sightings)
        g_array_append_val(s->sightings, sighting);
    if (s->waiting.line)
        doubt(s, s->waiting, RT_OTHER_WORDS);
    rt_listed_move listed = {.line = first->line,
                             .offset = s->offset + (uint64_t)(first->text - s->text),
                             .text = first->text};
    listed.move.disk = disk_labelled(s->style, sighting.label);
    listed.move.from = peg_named(s, match->fields[RT_PART_SOURCE]);
    listed.move.to = peg_named(s, match->fields[RT_PART_TARGET]);
    if (listed.move.from == listed.move.to &&
        *match->fields[RT_PART_SOURCE]->text != *match->fields[RT_PART_TARGET]->text)
        doubt(s, passage_of(s, first, match->end), RT_OTHER_WORDS); /* a and A may be two pegs */
    const rt_token *last = match->end - 1;
    while (wording->one_a_line && !last[1].starts_line &&
           (wording->is_row || last[1].kind == RT_MARK))
        last++;
    listed.length = (size_t)(last->text + last->length - first->text);
    s->reading->moves++;
    s->reading->after_moves.line = 0;
    s->line_has_move = true;
    if (s->visit)
        s->visit(&listed, s->reading, s->data);
}

/* A move may go on "using B", but on the first line that is more likely a banner. */
static bool has_words(const rt_token *first, const rt_token *end, bool is_first_line)
{
    while (first < end &&
           (first->kind != RT_WORD || (first->meaning == RT_MEANS_ASIDE && !is_first_line)))
        first++;
    return first < end;
}

/* Where moves begin their lines, and this one does not, what comes before it may be a prompt, or
 * may make it a banner, as in "Goal: A -> C". Unless that is certain, the answer is a guess. */
static bool is_move_after(rt_scan *s, const rt_wording *wording, const rt_token *line,
                          const rt_token *first)
{
    while (first[-1].kind == RT_MARK && !rt_ends_prompt(first - 1))
        first--; /* the ( of "(A, C)" */
    bool is_prompt = rt_ends_prompt(first - 1);
    bool asks =
        is_prompt && (rt_is_mark(first - 1, "?？") || rt_any_means(line, first, RT_MEANS_ASK));
    if (asks || (is_prompt && wording->has_lead))
        return true;
    bool is_first = s->reading->moves == 0, says_disk = rt_any_means(line, first, RT_MEANS_DISK);
    bool is_move = is_prompt
                       ? (is_first || says_disk) && !rt_any_means(line, first, RT_MEANS_TITLE) &&
                             !rt_any_means(line, first, RT_MEANS_TARGET)
                       : wording->has_lead && wording->evidence != RT_BY_PATTERN;
    if (is_move || is_first || wording->evidence == RT_BY_PATTERN)
        guess(s, line, rt_next_line(first));
    return is_move;
}

static const rt_wording *wording_at(const rt_style *style, const rt_token *token, rt_match *match)
{
    for (unsigned i = 0; i < style->count && !is_header(style, token); i++)
        if (rt_wording_match(&style->wordings[i], token, match))
            return &style->wordings[i];
    return NULL;
}

/* Reads the next move on this line, with the text before it, or else the rest of the line. */
static const rt_token *read_piece(rt_scan *s, const rt_token *start)
{
    const rt_token *token = start, *remark_end = start;
    if (!s->line_has_move && s->style->wordings->evidence != RT_BY_PATTERN)
        remark_end = rt_after_remark(start);
    do {
        rt_match match;
        const rt_wording *wording = wording_at(s->style, token, &match);
        if (!wording)
            continue;
        if (token < remark_end &&
            !(wording->has_lead && rt_any_means(start, token, RT_MEANS_ASK))) {
            if (s->reading->moves == 0)
                guess(s, start, rt_next_line(token));
            continue;
        }
        bool is_late = wording->begins_line && !s->line_has_move && !rt_begins_line(token);
        if (is_late && !is_move_after(s, wording, start, token))
            continue;
        const rt_token *end = match.end;
        if (wording->one_a_line && !end->starts_line && !wording->is_row &&
            has_words(end, rt_next_line(end), s->reading->moves == 0))
            guess(s, token, rt_next_line(end)); /* "A to C in 7 moves" */
        if (wording->one_a_line && end[-1].line != token->line && s->reading->moves == 0)
            guess(s, token, end); /* it may have been wrapped in the middle of a word */
        read_other_text(s, start, token, true);
        tell_move(s, wording, token, &match);
        return wording->is_row ? rt_next_line(token) : end;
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
