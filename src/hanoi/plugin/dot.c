/* The pegs inside a DOT label, which has only text and table cells. */
#include "hanoi/plugin/plugin.h"

#include "format/dot/label.h"

/* A taller tower is only listed. */
enum { MOST_DRAWN_DISKS = 12 };

/* In points. */
enum { ROD = 3, DISK_HEIGHT = 8, SMALLEST_DISK = 14, DISK_STEP = 8 };

static unsigned disk_width(unsigned disk)
{
    return SMALLEST_DISK + DISK_STEP * (disk - 1);
}

/* A disk, or for 0 a piece of the bare rod. It is a table, since Graphviz 14 widens a fixed cell.
 */
static void add_disk(GString *html, unsigned disk, rt_theme theme)
{
    rt_ink ink = disk ? rt_nth_ink(RT_INK_DISK, disk - 1) : RT_INK_LINE;
    g_string_append_printf(
        html,
        "<td><table border=\"0\" cellspacing=\"0\" cellpadding=\"0\" fixedsize=\"true\" "
        "width=\"%u\" height=\"%d\" bgcolor=\"%s\"><tr><td></td></tr></table></td>",
        disk ? disk_width(disk) : ROD, DISK_HEIGHT, rt_ink_hex(ink, theme).text);
}

void rt_dot_pegs(GString *html, const rt_run *run, const rt_position *position, rt_theme theme)
{
    const rt_puzzle *puzzle = run->puzzle;
    const rt_pegs *pegs = &position->pegs;
    if (puzzle->disks > MOST_DRAWN_DISKS)
        return;
    g_string_append(html, "<tr><td>" RT_DOT_TABLE);
    for (unsigned below = puzzle->disks + 1; below-- > 0;) {
        g_string_append(html, "<tr>");
        for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
            add_disk(html, below < pegs->height[peg] ? pegs->disks[peg][below] : 0, theme);
        g_string_append(html, "</tr>");
    }
    g_string_append_printf(html,
                           "<tr><td colspan=\"%d\" height=\"%d\" bgcolor=\"%s\"></td></tr><tr>",
                           RT_PEG_COUNT, ROD, rt_ink_hex(RT_INK_LINE, theme).text);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_string_append_printf(html, "<td width=\"%u\" cellpadding=\"2\">",
                               disk_width(puzzle->disks + 1));
        rt_dot_escape(html, puzzle->names[peg]);
        g_string_append(html, "</td>");
    }
    g_string_append(html, "</tr></table></td></tr>");
}
