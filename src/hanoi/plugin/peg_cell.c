/* A peg's disks as the text of a table's cell. */
#include "hanoi/plugin/peg_cell.h"

#include <glib.h>

enum { SHORTEST_RANGE = 4 };

const char *rt_peg_cell_update(rt_peg_cell *cell, const rt_pegs *pegs, unsigned peg)
{
    for (; cell->height > pegs->height[peg]; cell->height--) {
        do
            cell->length--;
        while (cell->length > 0 && cell->text[cell->length] != ' ');
    }
    for (; cell->height < pegs->height[peg]; cell->height++) {
        unsigned disk = pegs->disks[peg][cell->height];
        if (cell->height > 0)
            cell->text[cell->length++] = ' ';
        if (disk >= 10)
            cell->text[cell->length++] = (char)('0' + disk / 10);
        cell->text[cell->length++] = (char)('0' + disk % 10);
    }
    cell->text[cell->length] = '\0';
    return cell->text;
}

const char *rt_peg_cell_ranges(rt_peg_cell *cell, const rt_pegs *pegs, unsigned peg)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0, run = 0; i < pegs->height[peg]; i += run < SHORTEST_RANGE ? 1 : run) {
        unsigned disk = pegs->disks[peg][i];
        for (run = 1; i + run < pegs->height[peg] && pegs->disks[peg][i + run] + run == disk; run++)
            continue;
        g_string_append_printf(text, i > 0 ? " %u" : "%u", disk);
        if (run >= SHORTEST_RANGE)
            g_string_append_printf(text, "–%u", disk + 1 - run);
    }
    g_strlcpy(cell->text, text->str, sizeof cell->text);
    return cell->text;
}
