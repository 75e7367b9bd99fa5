/* The text that no wording takes. Each piece must plainly be no move, or the list is unreadable. */
#include "hanoi/reader/style.h"

bool rt_ends_prompt(const rt_token *token)
{
    return rt_is_mark(token, ":?=>：？");
}

/* "3 disks" */
static bool counts_disks(const rt_token *token)
{
    return token->meaning == RT_MEANS_DISKS && !token->starts_line && rt_is_field(token - 1);
}

/* "f(3, " */
static bool is_call(const rt_token *token)
{
    return token->kind >= RT_WORD && token->kind != RT_NUMERAL && !token->meaning &&
           rt_is_mark(token + 1, "(") && !token[1].spaced && token[2].kind != RT_EDGE &&
           (rt_is_mark(token + 3, ",=") || token[2].kind == RT_WORD);
}

/* "Goal:", unless the line goes on with "source:" */
static bool is_goal(const rt_token *token)
{
    return token->meaning == RT_MEANS_TARGET && token->kind == RT_WORD && token->starts_line &&
           rt_is_mark(token + 1, ":") && !rt_any_means(token, rt_next_line(token), RT_MEANS_SOURCE);
}

static bool opens_remark(const rt_token *token)
{
    return token->meaning == RT_MEANS_ASK || token->meaning == RT_MEANS_TITLE || is_goal(token) ||
           counts_disks(token) || is_call(token);
}

const rt_token *rt_after_remark(const rt_token *line)
{
    enum { MOST_FIELDS_BEFORE = 2 }; /* as in "Depth 1: move 2 disks" */
    const rt_token *token = line;
    for (unsigned fields = 0; !opens_remark(token); token++) {
        fields += rt_is_field(token);
        bool is_past_a_peg =
            rt_is_direction(token) && !token->starts_line && token[-1].kind == RT_NAME;
        if (token[1].starts_line || fields > MOST_FIELDS_BEFORE || is_past_a_peg)
            return line;
    }
    bool may_be_prompt = !is_call(token) && !rt_is_mark(token + 1, "(");
    while (!(may_be_prompt && rt_ends_prompt(token)) && !token[1].starts_line)
        token++;
    return token + 1;
}

/* What a piece of text holds. */
typedef struct {
    unsigned mentions, pegs; /* of pegs; and a bit for each that is mentioned */
    unsigned directions;
    bool words, letters, picture, aside, disk, move;
    bool directed_peg; /* "to C" */
} contents;

static contents contents_of(const rt_style *style, const rt_token *first, const rt_token *end)
{
    contents c = {0};
    for (const rt_token *token = first; token < end; token++) {
        for (unsigned peg = 0; peg < RT_PEG_COUNT && rt_is_field(token); peg++) {
            bool mentioned = token->key == style->keys[peg];
            c.mentions += mentioned;
            c.pegs |= (unsigned)mentioned << peg;
            c.directed_peg |=
                mentioned && (rt_is_direction(token - 1) || token[1].kind == RT_ARROW);
        }
        c.words |= token->kind == RT_WORD;
        c.letters |= token->kind == RT_NAME;
        c.directions += rt_is_direction(token);
        c.picture |= rt_is_mark(token, "[{|│*=#:");
        c.aside |= token->meaning == RT_MEANS_ASIDE;
        c.disk |= token->meaning == RT_MEANS_DISK;
        c.move |= token->meaning == RT_MEANS_MOVE || token->kind == RT_ARROW;
    }
    return c;
}

/* How many of the moves' own marks, or own words, the text has too. */
static unsigned count_shared(const rt_wording *main, rt_token_kind kind, const rt_token *first,
                             const rt_token *end)
{
    unsigned shared = 0;
    for (unsigned i = 0; i < main->length; i++) {
        const rt_token *token = first;
        while (token < end && !(token->kind == kind && token->shape == main->parts[i].shape))
            token++;
        shared += token < end;
    }
    return shared;
}

/* Whether the moves are made of the same marks, as when a list has only drawings. */
static bool looks_like_the_moves(const rt_style *style, const rt_token *first, const rt_token *end)
{
    const rt_wording *main = style->wordings;
    return (main->is_row || rt_wording_is_bare(main)) &&
           count_shared(main, RT_MARK, first, end) > 0;
}

static rt_likeness likeness_of_two_pegs(const rt_style *style, contents c, bool like_the_moves)
{
    bool all_three = c.pegs == (1U << RT_PEG_COUNT) - 1;
    if (c.directions > 0) /* "The tower went from A to C using B" */
        return all_three && !c.disk && (c.aside || !style->numbered_pegs) ? RT_NO_MOVE_OUTSIDE
                                                                          : RT_MAY_BE_MOVE;
    if (style->numbered_pegs && like_the_moves)
        return RT_MAY_BE_MOVE;
    if (all_three || (style->numbered_pegs && c.picture))
        return RT_NO_MOVE;
    return c.words && !c.disk ? RT_NO_MOVE_OUTSIDE : RT_MAY_BE_MOVE;
}

rt_likeness rt_likeness_of(const rt_style *style, const rt_token *first, const rt_token *end,
                           bool beside_move)
{
    const rt_wording *main = style->wordings;
    const rt_token *after = beside_move && !first->starts_line ? first : rt_after_remark(first);
    const rt_token *rest = MIN(after, end);
    contents c = contents_of(style, rest, end), remark = contents_of(style, first, rest);
    if (remark.disk && remark.directed_peg && remark.mentions > 1 &&
        !rt_any_means(first, rest, RT_MEANS_DISKS))
        return RT_MAY_BE_MOVE; /* "Finally, all done: move disk 1 from A to C" has its own words */
    if (rest > first && c.mentions > 1 && !c.disk && !rt_any_means(first, rest, RT_MEANS_ASK))
        return RT_NO_MOVE_OUTSIDE; /* "Hanoi: A to C" */
    if (main->is_row && c.mentions > 0 && rest == first)
        return looks_like_the_moves(style, rest, end) ||
                       (first->kind == RT_NUMERAL && end - first > RT_PEG_COUNT)
                   ? RT_MAY_BE_MOVE
                   : RT_NO_MOVE_OUTSIDE;
    if (c.mentions < 2 && (c.words || c.letters) && rt_any_means(first, rest, RT_MEANS_ASK))
        return c.mentions > 0 && c.directions > 0
                   ? RT_MAY_BE_MOVE
                   : RT_NO_MOVE_OUTSIDE; /* what follows a prompt may begin the first move */
    if (c.mentions > 1)
        return likeness_of_two_pegs(style, c, looks_like_the_moves(style, rest, end));
    if ((c.disk && c.directions > 1) || (!c.picture && count_shared(main, RT_WORD, rest, end) > 1))
        return RT_MAY_BE_MOVE; /* between other pegs, or cut in two */
    /* Half a move. But "Total de movimientos: 3" only happens to have a peg's number. */
    if (c.directed_peg ||
        (c.mentions > 0 && c.directions > 0 && !(style->numbered_pegs && c.picture)))
        return c.disk || c.move || c.directions > 1 ? RT_MAY_BE_MOVE : RT_NO_MOVE_OUTSIDE;
    /* What is left of a move that was wrapped in the middle of a word. */
    bool is_loose_peg =
        c.mentions > 0 && (beside_move ? !main->one_a_line || (!style->numbered_pegs && !c.aside &&
                                                               !rt_ends_prompt(end - 1))
                                       : !style->numbered_pegs && !c.picture &&
                                             (!c.words || c.move || c.disk || rest > first));
    if (is_loose_peg ||
        (beside_move && !main->one_a_line && count_shared(main, RT_WORD, rest, end) > 0))
        return c.words ? RT_NO_MOVE_OUTSIDE : RT_MAY_BE_MOVE;
    /* Beside "2 1", "red blue" may well be the pegs. */
    bool is_rival = beside_move && rt_wording_is_bare(main) && rest < end && rest->kind == RT_WORD;
    return is_rival && !c.picture && !rt_ends_prompt(end - 1) ? RT_MAY_BE_MOVE : RT_NO_MOVE;
}
