/* Cuts text into statements. This is the reader's inner loop. */
#include "check/statement.h"

#include <string.h>

/* A step, a disk and two pegs: where pegs are numbers, a move may reach this far. */
enum { NUMBERS_IN_A_MOVE = 4, NAME_HASH = 'P' };

static bool is_number(const char *name)
{
    return name[strspn(name, "0123456789")] == '\0';
}

rt_scanner rt_scanner_new(const rt_spelling *spelling, rt_slice text)
{
    rt_scanner scanner = {.spelling = *spelling, .rest = text};
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const char *name = spelling->names[peg];
        if (!name)
            continue;
        scanner.numeric |= is_number(name);
        scanner.initials[(unsigned char)g_ascii_tolower(*name)] = true;
        scanner.initials[(unsigned char)g_ascii_toupper(*name)] = true;
    }
    return scanner;
}

/* Where the name ends if it stands at `at`, or NULL. CSV doubles a quotation mark. */
static const char *after_name(const char *name, const char *at, const char *end, bool any_case)
{
    for (; *name; name++, at++) {
        if (at == end || (any_case ? g_ascii_tolower(*at) != g_ascii_tolower(*name) : *at != *name))
            return NULL;
        at += *at == '"' && name[1] != '"' && at + 1 < end && at[1] == '"';
    }
    return at;
}

/* The peg with the longest name that stands at `name->start`; sets `name->end`. */
static int peg_at(const rt_scanner *scanner, rt_slice *name)
{
    const rt_spelling *spelling = &scanner->spelling;
    const char *at = name->start, *end = scanner->rest.end;
    int found = RT_NONE;
    if (at == end || !scanner->initials[(unsigned char)*at])
        return found;
    for (int peg = 0; peg < RT_PEG_COUNT; peg++) {
        const char *text = spelling->names[peg];
        const char *after = text ? after_name(text, at, end, spelling->any_case) : NULL;
        if (after && after > name->end && rt_token_ends_at(at, after, end, spelling->grain)) {
            name->end = after;
            found = peg;
        }
    }
    return found;
}

/* Takes the next token, and says in `slot` which peg or number it is. */
static rt_token take(rt_scanner *scanner, rt_slot *slot)
{
    const char *at = rt_skip_blanks(scanner->rest.start, scanner->rest.end);
    rt_token token = rt_token_at(at, scanner->rest.end, scanner->spelling.grain);
    rt_slice name = {at, at};
    slot->peg = peg_at(scanner, &name);
    slot->number = token.kind == RT_TOKEN_NUMBER ? token.value : RT_NONE;
    if (slot->peg != RT_NONE && slot->number == RT_LARGEST_NUMBER && name.end < token.text.end)
        slot->peg = RT_NONE; /* the 1 of "1,024" */
    else if (slot->peg != RT_NONE && (slot->number == RT_NONE || name.end > token.text.end))
        token.text = name;
    else if (at == scanner->stranger)
        slot->peg = 0;
    slot->text = token.text;
    scanner->rest.start = token.text.end;
    return token;
}

/* What is kept while one statement is read. */
typedef struct {
    rt_statement *statement;
    uint64_t gap;
    unsigned slots, links;
    bool begun;      /* marks and arrows before the first word or slot are only indentation */
    bool past_arrow; /* one that follows a slot */
    bool past_head;
    bool after_peg;
    bool after_mark;

} progress;

static void add_to_wording(progress *p, uint64_t hash)
{
    p->statement->wording = rt_hash_more(p->statement->wording, hash);
    if (!p->past_head)
        p->statement->head = p->statement->wording;
}

static void add_token(progress *p, const rt_token *token)
{
    bool word = token->kind == RT_TOKEN_WORD, arrow = token->kind == RT_TOKEN_ARROW;
    bool quote = *token->text.start == '"' || *token->text.start == '\'';
    p->begun |= word;
    if (!p->begun || quote)
        return;
    p->statement->has_words |= word;
    p->past_arrow |= arrow && p->after_peg;
    p->gap = rt_hash_more(p->gap, token->hash);
    /* Marks in a row count as the first, so a list's last item is worded as the others are. */
    if (word || arrow || (!p->past_head && !p->after_mark))
        add_to_wording(p, token->hash);
    p->after_mark = !word && !arrow;
}

/* Returns whether the statement ends with this slot. */
static bool add_slot(progress *p, const rt_scanner *scanner, rt_slot slot)
{
    rt_statement *statement = p->statement;
    const rt_spelling *spelling = &scanner->spelling;
    bool peg = slot.peg != RT_NONE;
    slot.gap = p->gap;
    if (statement->slot_count < RT_MOST_SLOTS)
        statement->slots[statement->slot_count++] = slot;
    if (peg && !scanner->numeric)
        add_to_wording(p, NAME_HASH);
    else if (!p->past_head)
        add_to_wording(p, RT_TOKEN_NUMBER);
    statement->peg_count += peg;
    p->links = p->slots++ > 0 && slot.gap == spelling->link ? p->links + 1 : 0;
    p->past_head |= scanner->numeric ? p->slots >= NUMBERS_IN_A_MOVE || (p->past_arrow && peg)
                                     : statement->peg_count >= 2;
    bool ends = spelling->links > 0 && p->links >= spelling->links && statement->peg_count >= 2 &&
                (spelling->links > 1 || (peg && p->after_peg));
    p->begun = true;
    p->after_peg = peg;
    p->after_mark = false;

    p->gap = 0;
    return ends;
}

bool rt_scanner_next(rt_scanner *scanner, rt_statement *statement)
{
    if (scanner->rest.start == scanner->rest.end)
        return false;
    memset(statement, 0, offsetof(rt_statement, slots));
    statement->text = (rt_slice){scanner->rest.start, scanner->rest.start};
    progress p = {.statement = statement};
    for (bool ended = false; !ended;) {
        rt_slot slot;
        rt_token token = take(scanner, &slot);
        statement->ends_line = token.kind == RT_TOKEN_LINE_END;
        if (statement->ends_line || token.kind == RT_TOKEN_END)
            break;
        statement->text.end = token.text.end;
        if (slot.peg != RT_NONE || slot.number != RT_NONE)
            ended = add_slot(&p, scanner, slot);
        else
            add_token(&p, &token);
    }
    return true;
}

rt_slice rt_statement_gap(const rt_statement *statement, unsigned slot)
{
    return (rt_slice){slot > 0 ? statement->slots[slot - 1].text.end : statement->text.start,
                      slot < statement->slot_count ? statement->slots[slot].text.start
                                                   : statement->text.end};
}
