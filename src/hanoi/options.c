/* The pegs that --pegs, --from and --to name. */
#include "hanoi/hanoi.h"

#include "base/text.h"

#include <string.h>

const char *const rt_rule_words[] = {
    [RT_RULE_SIMPLE] = "simple", [RT_RULE_STRICT] = "strict", NULL};

const char *rt_place_name(unsigned peg)
{
    static const char *const places[RT_PEG_COUNT] = {"left", "middle", "right"};
    return places[peg];
}

int rt_place_named(const char *word)
{

    for (int peg = 0; word && peg < RT_PEG_COUNT; peg++)
        if (g_ascii_strcasecmp(word, rt_place_name((unsigned)peg)) == 0)
            return peg;
    return -1;
}

int rt_peg_named(const char *const *names, bool placed, const char *name)
{
    int similar = -1, similar_count = 0;
    for (int peg = 0; name && peg < RT_PEG_COUNT; peg++) {
        if (strcmp(name, names[peg]) == 0)
            return peg;
        if (g_ascii_strcasecmp(name, names[peg]) == 0) {
            similar = peg;
            similar_count++;
        }
    }
    return similar_count == 1 ? similar : similar_count == 0 && placed ? rt_place_named(name) : -1;
}

static bool find_peg(const rt_puzzle *puzzle, const char *option, const char *name, unsigned *peg,
                     rt_error *error)
{
    const char *const *names = puzzle->names;
    int found = rt_peg_named(names, true, name);
    if (found < 0)
        return rt_fail(error,
                       "--%s %s names no peg; they are %s, %s and %s, and --pegs renames them",
                       option, rt_text_excerpt(name).text, names[0], names[1], names[2]);
    *peg = (unsigned)found;
    return true;
}

bool rt_options_puzzle(const rt_options *options, rt_puzzle *puzzle, rt_error *error)
{
    static const char *const usual[RT_PEG_COUNT] = {"A", "B", "C"};
    const char *from = options->text[RT_OPTION_FROM], *to = options->text[RT_OPTION_TO];
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        puzzle->names[peg] = options->pegs ? options->pegs[peg] : usual[peg];
    puzzle->from = 0;
    puzzle->to = RT_PEG_COUNT - 1;
    if ((from && !find_peg(puzzle, "from", from, &puzzle->from, error)) ||
        (to && !find_peg(puzzle, "to", to, &puzzle->to, error)))
        return false;
    return puzzle->from != puzzle->to ||
           rt_fail(error, "the tower would start and end on %s; name another peg with --%s",
                   puzzle->names[puzzle->from], to && !from ? "from" : "to");
}
