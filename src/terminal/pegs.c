/* The pegs, with an arrow for the move just made and each peg's role in the running frame. */
#include "terminal/panels.h"

#include <math.h>
#include <string.h>

enum { WIDEST_STEP = 4 };

typedef struct {
    const rt_puzzle *puzzle;
    rt_pegs pegs;
    area slots[RT_PEG_COUNT]; /* each of odd width, so that the pole has a middle column */
    int levels;               /* rows for disks */
} board;

static int pole_of(const board *b, unsigned peg)
{
    return b->slots[peg].left + b->slots[peg].width / 2;
}

/* How far a disk reaches on each side of the pole, in half columns. */
static int reach_of(const board *b, unsigned disk)
{
    int disks = (int)b->puzzle->disks, most = b->slots[0].width - 1, least = disks > 9 ? 2 : 1;
    int step = MIN((most - least) / MAX(disks - 1, 1), WIDEST_STEP);
    /* With too few widths to go round, the small disks get most: it is they that move. */
    if (step == 0)
        return least + (int)lround((most - least) * log(disk) / log(disks));
    return MIN(most, step * disks) - step * (disks - (int)disk);
}

static void draw_disk(const board *b, pen p, unsigned peg, unsigned disk)
{
    int reach = reach_of(b, disk), body = reach / 2 * 2 + 1;
    unsigned colour = (disk - 1) % DISK_COLOURS;
    p.x = pole_of(b, peg) - (reach + 1) / 2;
    put_times(&p, FIRST_DISK_EDGE + colour, "▐", reach % 2);
    pen label = p;
    put_times(&p, FIRST_DISK + colour, " ", body);
    put_centred(&label, FIRST_DISK + colour, rt_count_text(disk).text, body);
    put_times(&p, FIRST_DISK_EDGE + colour, "▌", reach % 2);
}

/* A pile that is too high shows its top disks, above a count of the rest. */
static void draw_pile(const board *b, unsigned peg)
{
    int height = b->pegs.height[peg], sunk = MAX(0, height - b->levels);
    for (int level = 0; level < b->levels; level++) {
        pen p = pen_at(b->slots[peg], b->levels - level);
        if (level == 0 && sunk > 0) {
            g_autofree char *rest = g_strdup_printf("+%d", sunk + 1);
            put_centred(&p, STRONG, rest, b->slots[peg].width);
        } else if (level < height) {
            draw_disk(b, p, peg, b->pegs.disks[peg][level + sunk]);
        } else {
            put_centred(&p, FAINT, "┃", b->slots[peg].width);
        }
    }
}

static void draw_name(const board *b, unsigned peg)
{
    const char *name = b->puzzle->names[peg];
    int width = b->slots[peg].width;
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    pen p = pen_at(b->slots[peg], b->levels + 1);
    put_centred(&p, STRONG, width_of(spaced) <= width ? spaced : name, width);
}

static void draw_role(const board *b, unsigned peg, const rt_frame *frame)
{
    pen p = pen_at(b->slots[peg], b->levels + 2);
    for (unsigned i = 0; frame && i < frame->site->arity; i++) {
        const rt_value *value = frame->args[i];
        if (value->kind == RT_STRING && strcmp(value->text, b->puzzle->names[peg]) == 0)
            put_centred(&p, FAINT, frame->site->names[i], b->slots[peg].width);
    }
}

static void draw_arrow(const board *b, pen p, const rt_action *action)
{
    int from = pole_of(b, action->move.from), to = pole_of(b, action->move.to);
    style s = action->fault ? FAULT : ACCENT;
    p.x = MIN(from, to);
    put(&p, s, from < to ? "╭" : "▼");
    put_times(&p, s, "─", ABS(to - from) - 1);
    put(&p, s, from < to ? "▼" : from > to ? "╮" : "");
}

void draw_pegs(const moment *m, area a)
{
    enum { ARROW_AND_BASE = 2 };
    a = put_heading(a, "Pegs");
    board b = {.puzzle = m->run->puzzle,
               .pegs =
                   m->event ? *m->event->pegs : rt_trace_pegs_at(m->place->trace, m->place->index)};
    int disks = (int)b.puzzle->disks, room = a.height - ARROW_AND_BASE;
    b.levels = room > disks ? MIN(room - 1, disks + 1) : room;
    cut_top(&a, (room - b.levels - 1) / 2);

    int pitch = (a.width + 1) / RT_PEG_COUNT / 2 * 2;
    pen base = pen_at(a, b.levels + 1);
    put_times(&base, FAINT, "━", a.width);
    area rest = a;
    cut_left(&rest, (a.width + 1 - RT_PEG_COUNT * pitch) / 2);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        b.slots[peg] = cut_left(&rest, pitch - 1);
        cut_left(&rest, 1);
        draw_pile(&b, peg);
        draw_name(&b, peg);
        draw_role(&b, peg, m->running);
    }
    if (m->event && m->event->action)
        draw_arrow(&b, pen_at(a, 0), m->event->action);
}
