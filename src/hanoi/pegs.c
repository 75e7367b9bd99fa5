/* Three stacks of disks, and the rules for moving them. */
#include <rectree/pegs.h>

#include <glib.h>

unsigned rt_spare_peg(unsigned one, unsigned other)
{
    return 0 + 1 + 2 - one - other;
}

rt_pegs rt_pegs_tower(unsigned disks, unsigned peg)
{
    rt_pegs pegs = {0};
    for (unsigned disk = disks; disk > 0; disk--)
        pegs.disks[peg][pegs.height[peg]++] = (unsigned char)disk;
    return pegs;
}

unsigned rt_pegs_top(const rt_pegs *pegs, unsigned peg)
{
    return pegs->height[peg] > 0 ? pegs->disks[peg][pegs->height[peg] - 1] : 0;
}

unsigned rt_pegs_move(rt_pegs *pegs, unsigned from, unsigned to)
{
    if (pegs->height[from] == 0)
        return 0;
    unsigned char *top = &pegs->disks[from][--pegs->height[from]], disk = *top;
    *top = 0; /* so that equal positions are equal bytes */
    pegs->disks[to][pegs->height[to]++] = disk;
    return disk;
}

rt_legality rt_pegs_judge(const rt_pegs *pegs, rt_rule rule, rt_move move)
{
    unsigned disk = rt_pegs_top(pegs, move.from), under = rt_pegs_top(pegs, move.to);
    if (move.from == move.to)
        return RT_SAME_PEG;
    if (!disk)
        return RT_EMPTY_PEG;
    if (move.disk && move.disk != disk)
        return RT_NOT_ON_TOP;
    if (rule == RT_RULE_STRICT && move.from != RT_MIDDLE_PEG && move.to != RT_MIDDLE_PEG)
        return RT_NOT_NEIGHBOURS;
    return under && under < disk ? RT_ONTO_SMALLER : RT_LEGAL;
}

char *rt_pegs_objection(const rt_pegs *pegs, const rt_puzzle *puzzle, rt_move move)
{
    const char *from = puzzle->names[move.from], *to = puzzle->names[move.to];
    unsigned top = rt_pegs_top(pegs, move.from);
    switch (rt_pegs_judge(pegs, puzzle->rule, move)) {
    case RT_SAME_PEG:
        return g_strdup_printf("the move starts and ends on %s", from);
    case RT_EMPTY_PEG:
        return g_strdup_printf("there is no disk on %s", from);
    case RT_NOT_ON_TOP:
        return g_strdup_printf("the top disk on %s is %u, not %u", from, top, move.disk);
    case RT_NOT_NEIGHBOURS:
        return g_strdup_printf("%s and %s are not neighbours", from, to);
    case RT_ONTO_SMALLER:
        return g_strdup_printf("disk %u cannot go on the smaller disk %u", top,
                               rt_pegs_top(pegs, move.to));
    case RT_LEGAL:
        break;
    }
    return NULL;
}
