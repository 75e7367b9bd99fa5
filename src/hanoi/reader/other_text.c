/* The text that no wording takes. Each piece must plainly be no move, or the list is unreadable. */
#include "hanoi/reader/style.h"

enum { ALL_PEGS = (1 << RT_PEG_COUNT) - 1 };

bool rt_ends_prompt(const rt_token *token)
{
    return rt_is_mark(token, ":?=>：？");
}

/* "f(3, " */
static bool is_call(const rt_token *token)
{
    return token->kind == RT_WORD && token->meaning != RT_MEANS_MOVE &&
           token->meaning != RT_MEANS_DISK && !token[1].spaced && rt_is_mark(token + 1, "(") &&
           token[2].kind != RT_EDGE && rt_is_mark(token + 3, ",=-");
}

static bool opens_remark(const rt_token *token)
{
    const rt_token *next = token + 1;
    switch (token->meaning) {
    case RT_MEANS_ASK:
    case RT_MEANS_TITLE:
    case RT_MEANS_EXAMPLE:
        return true;
    case RT_MEANS_DISKS: /* "3 disks" */
        return token[-1].kind == RT_NUMERAL;
    case RT_MEANS_TOTAL: /* but not "Moves:" or "Moves disk 1" */
        return token->starts_line && !rt_ends_prompt(next) && next->meaning != RT_MEANS_DISK;
    case RT_MEANS_TARGET: /* "Goal:", unless the line goes on with "source:" */
        return token->starts_line && rt_is_mark(next, ":") &&
               !rt_any_means(token, rt_next_line(token), RT_MEANS_SOURCE);
    case RT_MEANS_FROM: /* the header of a table without rows */
        return token->kind == RT_WORD && !rt_is_letter(token) &&
               next[rt_is_mark(next, ",;|")].meaning == RT_MEANS_TO;
    default:
        return is_call(token);
    }
}

/* A remark runs to the end of its prompt or sentence; a call or an example, to the end of its line.
 * None opens once a move has begun. */
const rt_token *rt_after_remark(const rt_token *line)
{
    const rt_token *token = line, *end = line;
    bool is_open = false;
    do {
        if (!is_open && token > line && rt_is_direction(token) && token[-1].kind == RT_WORD &&
            rt_is_field(token - 1))
            break;
        is_open |= opens_remark(token);
        if (is_open && (token->meaning == RT_MEANS_EXAMPLE || is_call(token)))
            return rt_next_line(token);
        end = is_open ? token + 1 : end;
        is_open &= !rt_ends_prompt(token) && !(rt_is_mark(token, ".!") && token[1].spaced);
        token++;
    } while (!token->starts_line && (is_open || token - line < RT_MOST_PARTS));
    return end;
}

/* What a piece of text holds. */
typedef struct {
    unsigned mentions, pegs;            /* of pegs; and a bit for each that is mentioned */
    unsigned directions, directed_pegs; /* "to", and "to C" */
    unsigned shared;                    /* words that the moves have too */
    bool words, picture, disk, total, asks, numbered, article, opens_with_peg;
} contents;

static contents contents_of(const rt_wording *main, const rt_token *first, const rt_token *end)
{
    contents c = {.opens_with_peg = first->peg != RT_NO_PEG};
    for (const rt_token *token = first; token < end; token++) {
        bool is_peg = token->peg != RT_NO_PEG, is_word = token->kind == RT_WORD && !is_peg;
        c.mentions += is_peg;
        c.pegs |= is_peg ? 1U << token->peg : 0;
        c.numbered |= is_peg && token->kind == RT_NUMERAL;
        c.directions += rt_is_direction(token);
        c.directed_pegs += is_peg && (rt_is_direction(token - 1) || rt_is_direction(token + 1));
        c.article |= token->length == 1 && *token->text == 'a' && !token[1].starts_line;
        c.words |= is_word;
        c.picture |= rt_is_mark(token, "[{|│*=#:");
        c.disk |= token->meaning == RT_MEANS_DISK;
        c.asks |= token->meaning == RT_MEANS_ASK;
        c.total |= token->meaning == RT_MEANS_TOTAL || token->meaning == RT_MEANS_DISKS;
        for (unsigned i = 0; main && is_word && i < main->length; i++)
            c.shared += main->parts[i].shape == token->shape;
    }
    return c;
}

bool rt_shows_the_pegs(const rt_token *line, const rt_token *end)
{
    contents c = contents_of(NULL, line, end);
    return c.pegs == ALL_PEGS && c.mentions == RT_PEG_COUNT && !c.numbered && c.directions == 0;
}

/* Pegs that are numbers are mentioned by every total and every drawing. That tells something only
 * where the moves are bare numbers too. */
static rt_suspicion suspicion_of_numbers(const rt_scan *scan, contents c)
{
    const rt_wording *main = scan->style->wordings;
    if (main->has_words || main->evidence == RT_BY_ARROW || c.words)
        return RT_NO_MOVE;
    if (c.mentions > 1)
        return c.picture || c.pegs == ALL_PEGS ? RT_NO_MOVE_OUTSIDE : RT_MAY_BE_MOVE;
    return scan->reading->moves > 0 ? RT_NO_MOVE_OUTSIDE : RT_NO_MOVE;
}

static rt_suspicion suspicion_of_names(const rt_wording *main, contents c)
{
    if (c.mentions == 1)
        return c.picture || (c.words && ((main->has_lead && !c.opens_with_peg) || c.article))
                   ? RT_NO_MOVE
                   : RT_NO_MOVE_OUTSIDE;
    if (c.pegs == ALL_PEGS)
        return RT_NO_MOVE;
    return c.words && !c.disk ? RT_NO_MOVE_OUTSIDE : RT_MAY_BE_MOVE;
}

/* Of text that says two pegs and a direction: "Moving 3 disks from A to C". */
static rt_suspicion suspicion_of_sentence(const rt_scan *scan, contents all, contents rest,
                                          bool is_remark)
{
    if ((all.disk && !all.total) || (rest.mentions > 1 && (all.asks || rest.disk)))
        return RT_MAY_BE_MOVE;
    if (is_remark || all.total)
        return scan->reading->moves > 0 || rest.mentions > 1 ? RT_HARDLY_A_MOVE : RT_NO_MOVE;
    bool names_each_peg = all.pegs == ALL_PEGS && all.mentions == RT_PEG_COUNT && !all.numbered;
    return names_each_peg && all.words ? RT_NO_MOVE_OUTSIDE : RT_MAY_BE_MOVE;
}

/* Of text that may be a piece of a move: one that was wrapped, or is between other pegs. */
static rt_suspicion suspicion_of_rest(const rt_scan *scan, contents c)
{
    if ((c.shared > 1 && (c.mentions > 0 || c.directions > 1)) || (c.disk && c.directions > 1) ||
        (c.shared > 0 && c.directed_pegs > 0))
        return RT_MAY_BE_MOVE;
    if (c.directed_pegs > 0 || (c.shared > 1 && !c.picture))
        return RT_NO_MOVE_OUTSIDE;
    if (c.mentions == 0)
        return RT_NO_MOVE;
    return c.numbered ? suspicion_of_numbers(scan, c)
                      : suspicion_of_names(scan->style->wordings, c);
}

/* Whether it is a piece of a table that was not understood: a row with a cell that is no peg, or a
 * header over bare moves that lacks a column or puts the target first. */
static bool is_broken_table(const rt_wording *main, contents c, const rt_token *first,
                            const rt_token *end)
{
    if (main->evidence == RT_BY_HEADER)
        return end - first > RT_PEG_COUNT && first->kind == RT_NUMERAL && c.mentions > 0;
    bool has_target = false, has_cells = false;
    for (; first < end && main->evidence == RT_BY_POSITION && !main->has_words; first++) {
        if (rt_marks_source(first->meaning) && (has_target || (has_cells && c.mentions == 0)))
            return true;
        has_target |= first->meaning == RT_MEANS_TO || first->meaning == RT_MEANS_TARGET;
        has_cells |= rt_is_mark(first, ",;");
    }
    return false;
}

/* Where moves run on, no line end shows where a remark stops and they begin. */
static bool may_hide_moves(const rt_wording *main, contents all, contents rest, bool beside_move)
{
    bool is_crowded = all.mentions > RT_PEG_COUNT + 1; /* more than any banner or call has */
    if (main->one_a_line)
        return is_crowded && !all.numbered;
    return is_crowded || (beside_move && (all.asks ? rest : all).mentions > 0);
}

rt_suspicion rt_suspicion_of(const rt_scan *scan, const rt_token *first, const rt_token *end)
{
    const rt_wording *main = scan->style->wordings;
    if (end == first + 1 && first->kind == RT_MARK)
        return RT_NO_MOVE;
    const rt_token *remark_end = rt_after_remark(first), *after = MIN(remark_end, end);
    contents all = contents_of(main, first, end), rest = contents_of(main, after, end);
    /* "All 3 disks were moved" may go on "from A to C". */
    bool may_go_on = !main->says_disk && all.mentions == 0 && !all.asks &&
                     end[-1].kind == RT_WORD && rt_any_means(first, end, RT_MEANS_DISKS);
    if (may_go_on || rt_any_means(first, after, RT_MEANS_EXAMPLE))
        return RT_HARDLY_A_MOVE;
    if (may_hide_moves(main, all, rest, scan->line_has_move || !end->starts_line) ||
        is_broken_table(main, rest, after, end))
        return RT_MAY_BE_MOVE;
    bool is_directed = all.directed_pegs > 0 || (all.directions > 0 && !all.numbered);
    if (all.mentions > 1 && (is_directed || rest.shared > 0))
        return suspicion_of_sentence(scan, all, rest, after > first);
    return suspicion_of_rest(scan, rest);
}
