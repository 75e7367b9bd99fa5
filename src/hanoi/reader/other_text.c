/* The text that is no move. A remark shows that by its own words or form. Any other text must lack
 * what a move has, or the list is unreadable. */
#include "hanoi/reader/state.h"

enum { ALL_PEGS = (1 << RT_PEG_COUNT) - 1 };

typedef struct {
    unsigned mentions, pegs; /* of pegs; and a bit for each that is mentioned */
    unsigned labels;         /* mentions such as that of "A: [3, 2]", or the a of "at a time" */
    unsigned directions, words;
    unsigned shared_words, shared_marks; /* with the moves; two fields in a row count as a mark */
    bool numbered;                       /* a mention is a numeral */
} contents;

static contents contents_of(const rt_wording *main, const rt_token *first, const rt_token *end)
{
    contents c = {0};
    for (const rt_token *token = first; token < end; token++) {
        bool is_word = token->kind == RT_WORD && !token->is_field && !token->is_direction;
        c.directions += token->is_direction;
        c.words += is_word;
        for (unsigned at = 0; main && at < main->length; at++) {
            bool is_shared = main->shapes[at] == token->shape;
            c.shared_words += is_shared && is_word;
            c.shared_marks +=
                is_shared && (token->kind == RT_MARK ||
                              (token->is_field && token > first && at > 0 &&
                               main->shapes[at - 1] == token[-1].shape && token[-1].is_field));
        }
        if (token->peg == RT_NONE)
            continue;
        c.mentions++;
        c.pegs |= 1U << token->peg;
        c.numbered |= token->kind == RT_NUMERAL;
        bool is_article = token->is_letter && *token->text == 'a' && token[1].kind == RT_WORD;
        c.labels += !token[1].starts_line && (is_article || rt_is_mark(token + 1, ":=[{|│"));
    }
    return c;
}

bool rt_ends_prompt(const rt_token *token)
{
    return rt_is_mark(token, ":?=>：？");
}

/* "f(3, " */
static bool is_call(const rt_token *token)
{
    return token->kind == RT_WORD && !token[1].spaced && rt_is_mark(token + 1, "(") &&
           token->meaning != RT_MEANS_MOVE && token->meaning != RT_MEANS_DISK &&
           token[2].kind != RT_EDGE && rt_is_mark(token + 3, ",=-");
}

static bool opens_remark(const rt_token *token)
{
    switch (token->meaning) {
    case RT_MEANS_DISKS: /* "3 disks" */
        return token[-1].kind == RT_NUMERAL;
    case RT_MEANS_TOTAL: /* but not "Moves:" or "Moves disk 1" */
        return token[-(token[-1].kind == RT_NUMERAL && !token->starts_line)].starts_line &&
               !rt_ends_prompt(token + 1) && token[1].meaning != RT_MEANS_DISK;
    case RT_MEANS_TARGET: /* "Goal:", unless the line goes on with "source:" */
        return token->starts_line && rt_is_mark(token + 1, ":") &&
               !rt_any_means(token, rt_next_line(token), RT_MEANS_SOURCE);
    case RT_MEANS_FROM: /* "From To", the header of a table that was not read */
        return token->kind == RT_WORD && !token->is_letter &&
               token[1 + rt_is_mark(token + 1, ",;|")].meaning == RT_MEANS_TO;
    default:
        return token->meaning >= RT_MEANS_ASK || is_call(token);
    }
}

/* A remark runs to the end of its prompt or sentence; a call, an example or "Goal: A -> C" to the
 * end of its line. None opens once a move has begun. "A B C" and "A: [1] B: [] C: []" are drawings.
 */
static const rt_token *end_of_remark(const rt_token *line, const rt_token *end)
{
    contents c = contents_of(NULL, line, end);
    bool names_each_peg = c.pegs == ALL_PEGS && c.mentions == RT_PEG_COUNT && !c.numbered;
    if (names_each_peg && c.directions == 0 && (c.words == 0 || c.labels == RT_PEG_COUNT))
        return end;
    const rt_token *remark_end = line;
    bool is_open = false, asks = false;
    unsigned mentions = 0;
    for (const rt_token *token = line; token < end; token++) {
        bool goes_to =
            token > line && token->is_direction && token[-1].kind == RT_WORD && token[-1].is_field;
        mentions += !is_open && token->peg != RT_NONE;
        if (!is_open && (goes_to || mentions > 1))
            break;
        is_open |= opens_remark(token);
        if (is_open && (token->meaning == RT_MEANS_EXAMPLE || is_call(token)))
            return end;
        remark_end = is_open ? token + 1 : remark_end;
        asks |= token->meaning == RT_MEANS_ASK || rt_is_mark(token, "?？");
        bool may_end = rt_ends_prompt(token) || (rt_is_mark(token, ".!") && token[1].spaced);
        is_open &= !may_end || (!asks && token[1].is_field);
    }
    return remark_end;
}

rt_token *rt_reader_cut(rt_reader *reader)
{
    rt_token *first = rt_tokens_read(reader->tokens, reader->text->str, reader->text->len,
                                     reader->line, reader->spelling);
    for (rt_token *token = first; token->kind != RT_EDGE;) {
        const rt_token *end = rt_next_line(token), *remark_end = end_of_remark(token, end);
        for (; token < end; token++)
            token->is_remark = token->is_taken = token < remark_end;
    }
    return first;
}

/* A banner names each peg once at most, and perhaps the number of disks. Where no line end shows
 * where it stops, it may have taken in a move. */
static rt_suspicion suspicion_of_remark(const rt_reader *r, const rt_token *first,
                                        const rt_token *end)
{
    contents c = contents_of(NULL, first, end);
    bool is_early = r->reading.moves == 0, is_plain = c.directions == 0;
    if (c.mentions > RT_PEG_COUNT + (unsigned)c.numbered && (!c.numbered || c.directions > 1))
        return RT_MAY_BE_MOVE;
    if (c.mentions < 2 || (is_early && rt_any_means(first, end, RT_MEANS_DISKS)))
        return RT_NO_MOVE;
    if ((r->runs_on || r->is_wrapped) && (is_plain ? !c.numbered : is_early))
        return RT_MAY_BE_MOVE;
    return is_plain ? RT_NO_MOVE : RT_HARDLY_A_MOVE;
}

/* Pegs that are numbers are mentioned by every total and every drawing. That tells something only
 * in text that is worded like the moves, or where nothing but numbers shows what a move is. */
static rt_suspicion suspicion_of_rest(const rt_reader *r, contents c, bool is_lead)
{
    bool is_worded = c.directions > 0 || c.shared_words > (c.mentions == 1);
    bool is_plain = rt_wording_is_bare(r->wordings) || r->runs_on;
    if ((c.mentions > c.numbered && is_worded) ||
        (c.shared_words > 0 && c.directions + c.shared_words > 2))
        return RT_MAY_BE_MOVE;
    if (c.mentions == 0)
        return c.shared_words > 1 ? RT_NO_MOVE_OUTSIDE : RT_NO_MOVE;
    bool is_drawing =
        c.mentions == c.labels && !r->is_wrapped && !(r->names_overlap && c.mentions == 1);
    if (!is_worded && (c.numbered ? !is_plain || c.words > 0 : is_drawing))
        return RT_NO_MOVE;
    if (r->scan.line_has_move)
        return is_plain || is_lead || c.directions > 0 ? RT_MAY_BE_MOVE : RT_NO_MOVE;
    bool is_early = r->reading.moves == 0 && !r->wordings->header_line;
    if (c.mentions == 1 && is_early && !is_worded &&
        (c.numbered || (c.words > 0 && c.shared_marks + c.shared_words == 0)))
        return RT_NO_MOVE; /* the number of disks, or "Ann B. Cole" */
    bool is_like_pair = c.words == 0 || (c.mentions > 1 && c.shared_marks > 0 && !c.numbered);
    return is_like_pair && c.mentions > c.numbered && c.pegs != ALL_PEGS ? RT_MAY_BE_MOVE
                                                                         : RT_NO_MOVE_OUTSIDE;
}

/* A line end may have torn a peg's name from its move. One that is left over after "C Move A to"
 * shows that the wording was taken to begin at the wrong place. */
static rt_suspicion suspicion_of_tear(const rt_reader *r, const rt_token *first)
{
    const rt_token *before = first - 1;
    if (first->peg == RT_NONE)
        return RT_NO_MOVE;
    if (!r->wordings->has_lead && first->kind == RT_WORD && before->is_taken &&
        !before->is_remark && before->kind == RT_WORD && !before->is_field)
        return RT_MAY_BE_MOVE;
    return rt_wording_is_bare(r->wordings) && before->peg != RT_NONE && r->reading.moves == 0
               ? RT_HARDLY_A_MOVE
               : RT_NO_MOVE;
}

rt_suspicion rt_suspicion_of(const rt_reader *r, const rt_token *first, const rt_token *end)
{
    contents c = contents_of(r->wordings, first, end);
    if (first->line == r->wordings->header_line && c.mentions <= RT_PEG_COUNT)
        return RT_NO_MOVE;
    const rt_token *rest = first;
    while (rest < end && rest->is_remark)
        rest++;
    rt_suspicion of_remark = MAX(suspicion_of_remark(r, first, rest), suspicion_of_tear(r, first));
    rt_suspicion of_rest =
        suspicion_of_rest(r, contents_of(r->wordings, rest, end), !end->starts_line);
    /* It may be what wrapping left of the first move, or the header of a table that was not read.
     */
    bool is_odd = (c.mentions > 1 && c.shared_marks > 0 && c.directions == 0) ||
                  (rt_wording_is_bare(r->wordings) && (rt_any_means(rest, end, RT_MEANS_SOURCE) ||
                                                       rt_any_means(rest, end, RT_MEANS_FROM)));
    return MAX(MAX(of_remark, of_rest),
               is_odd && r->reading.moves == 0 ? RT_HARDLY_A_MOVE : RT_NO_MOVE);
}
