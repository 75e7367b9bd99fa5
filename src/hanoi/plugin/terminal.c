/* The pegs in the terminal, with an arrow for the move just made and each peg's role in the running
 * frame. From the top, the rows are the arrow, the disks, the base with the names, and the roles.
 */
#include "hanoi/plugin/plugin.h"

#include "terminal/plugin.h"

#include <math.h>
#include <string.h>

enum {
    WIDEST_STEP = 4, /* from one disk's reach to the next */
    LAST_ONE_DIGIT = 9,
    ARROW_AND_BASE = 2,
    ROLES_AND_TIP = 2, /* of the poles, over a whole tower */
};

typedef struct {
    const canvas *canvas;
    const rt_puzzle *puzzle;
    const rt_pegs *pegs;
    int arrow_row, base_row;
    int left;       /* of the first peg's slot. One column parts it from the next */
    int slot_width; /* odd, so that the pole has a middle column */
} board;

static int pole_of(const board *b, unsigned peg)
{
    return b->left + (int)peg * (b->slot_width + 1) + b->slot_width / 2;
}

static void put_times(const board *b, int row, int column, style s, const char *glyph, int times)
{
    for (int i = 0; i < times; i++)
        b->canvas->put(b->canvas, row, column + i, s, glyph);
}

/* Centres the text on the pole, in an odd `width`. */
static void put_centred(const board *b, int row, unsigned peg, style s, const char *text, int width)
{
    g_autofree char *shown = rt_text_clipped(text, (size_t)width);
    int margin = MAX(0, width - (int)rt_text_width(text)) / 2;
    b->canvas->put(b->canvas, row, pole_of(b, peg) - width / 2 + margin, s, shown);
}

/* How far a disk reaches on each side of the pole, in half columns. */
static int reach_of(const board *b, unsigned disk)
{
    int disks = (int)b->puzzle->disks, most = b->slot_width - 1;
    int least = disks > LAST_ONE_DIGIT ? 2 : 1;
    int step = MIN((most - least) / MAX(disks - 1, 1), WIDEST_STEP);
    /* With too few widths to go round, the small disks get most: it is they that move. */
    if (step == 0)
        return least + (int)lround((most - least) * log(disk) / log(disks));
    return MIN(most, step * disks) - step * (disks - (int)disk);
}

static void draw_disk(const board *b, int row, unsigned peg, unsigned disk)
{
    int reach = reach_of(b, disk), body = reach / 2 * 2 + 1, left = pole_of(b, peg) - body / 2;
    unsigned colour = (disk - 1) % PIECE_COLOURS;
    put_times(b, row, left - 1, FIRST_PIECE_EDGE + colour, "▐", reach % 2);
    put_times(b, row, left, FIRST_PIECE + colour, " ", body);
    put_times(b, row, left + body, FIRST_PIECE_EDGE + colour, "▌", reach % 2);
    put_centred(b, row, peg, FIRST_PIECE + colour, rt_count_text(disk).text, body);
}

/* A pile that is too high shows its top disks, above a count of the rest. */
static void draw_pile(const board *b, unsigned peg)
{
    int levels = b->base_row - b->arrow_row - 1;
    int height = b->pegs->height[peg], unseen = MAX(0, height - levels);
    for (int level = 0; level < levels; level++) {
        int row = b->base_row - 1 - level;
        if (level == 0 && unseen > 0) {
            g_autofree char *rest = g_strdup_printf("+%d", unseen + 1);
            put_centred(b, row, peg, STRONG, rest, b->slot_width);
        } else if (level < height) {
            draw_disk(b, row, peg, b->pegs->disks[peg][level + unseen]);
        } else {
            put_centred(b, row, peg, FAINT, "┃", b->slot_width);
        }
    }
}

static void draw_name(const board *b, unsigned peg)
{
    const char *name = b->puzzle->names[peg];
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    bool has_room = (int)rt_text_width(spaced) <= b->slot_width;
    put_centred(b, b->base_row, peg, STRONG, has_room ? spaced : name, b->slot_width);
}

/* The first of the frame's parameters that holds the peg. */
static void draw_role(const board *b, unsigned peg, const rt_frame *frame)
{
    for (unsigned i = 0; frame && i < frame->site->arity; i++) {
        const rt_value *value = frame->args[i];
        if (value->kind == RT_STRING && strcmp(value->text, b->puzzle->names[peg]) == 0) {
            put_centred(b, b->base_row + 1, peg, FAINT, frame->site->names[i], b->slot_width);
            return;
        }
    }
}

static void draw_arrow(const board *b, const rt_action *action)
{
    int from = pole_of(b, action->move.from), to = pole_of(b, action->move.to);
    style s = action->fault ? FAULT : ACCENT;
    put_times(b, b->arrow_row, MIN(from, to), s, "─", ABS(to - from));
    b->canvas->put(b->canvas, b->arrow_row, from, s, from < to ? "╭" : "╮");
    b->canvas->put(b->canvas, b->arrow_row, to, s, "▼");
}

static void draw(const canvas *c, const rt_run *run, const rt_run_step *step)
{
    int disks = (int)run->puzzle->disks, room = c->height - ARROW_AND_BASE;
    int levels = room > disks ? MIN(room - 1, disks + 1) : room;
    int top = MAX(0, (room - levels - 1) / 2);
    int pitch = (c->width + 1) / RT_PEG_COUNT / 2 * 2;
    const board b = {c,
                     run->puzzle,
                     &step->position.pegs,
                     .arrow_row = top,
                     .base_row = top + levels + 1,
                     .left = (c->width + 1 - RT_PEG_COUNT * pitch) / 2,
                     .slot_width = pitch - 1};
    put_times(&b, b.base_row, 0, FAINT, "━", c->width);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        draw_pile(&b, peg);
        draw_name(&b, peg);
        draw_role(&b, peg, step->running);
    }
    if (step->kind == RT_STEP_ACTION)
        draw_arrow(&b, &step->action);
}

static int height(const rt_run *run)
{
    return (int)run->puzzle->disks + ARROW_AND_BASE + ROLES_AND_TIP;
}

static unsigned disk_of(const rt_action *action)
{
    return action->move.disk;
}

/* Two long names share the room, so that the second is never cut off altogether. */
static char *tell_way(const rt_run *run, const rt_action *action, int room)
{
    const char *const *names = run->puzzle->names;
    g_autofree char *from = rt_text_clipped(names[action->move.from], (size_t)room / 2);
    g_autofree char *to = rt_text_clipped(names[action->move.to], (size_t)room / 2);
    return g_strconcat(from, " → ", to, NULL);
}

const rt_terminal_plugin rt_hanoi_terminal = {draw, height, "disk", disk_of, tell_way};
