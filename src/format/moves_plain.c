/* One line an action. Frames of one shape make the same lines, so a small subtree is written out
 * once and repeated from then on. */
#include "format/listings.h"

#include "story/action_table.h"
#include "story/story.h"

#include <sys/mman.h>

enum { MOST_COPIED = 4096, PROGRESS_BLOCKS = 256 };

/* A subtree's lines. They are mapped, not allocated: a pipe may still hold them when we have done,
 * and freeing would write on them. */
typedef struct {
    void *bytes;
    size_t size;
} block;

typedef struct {
    rt_out *out;
    const rt_trace *trace;
    rt_window window;
    GString *line;
    block blocks[RT_SHAPES];
    unsigned blocks_put;
} lister;

static rt_next add_line(const rt_event *event, void *data)
{
    lister *l = data;
    rt_say_ordered(l->line, &l->trace->run, event);
    g_string_append_c(l->line, '\n');
    return RT_GO_ON;
}

/* NULL if there is no memory for it. */
static const block *block_of(lister *l, const rt_frame *frame)
{
    block *b = &l->blocks[frame->shape];
    if (b->bytes)
        return b;
    g_string_truncate(l->line, 0);
    rt_trace_walk(l->trace, (rt_window){frame->before.events + 1, rt_frame_end(frame), true},
                  add_line, l);
    void *pages =
        mmap(NULL, l->line->len, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return NULL;
    *b = (block){memcpy(pages, l->line->str, l->line->len), l->line->len};
    return b;
}

static rt_next put_event(const rt_event *event, void *data)
{
    lister *l = data;
    const rt_frame *frame = event->frame;
    if (l->out->failed)
        return RT_STOP;
    if (event->order) {
        g_string_truncate(l->line, 0);
        add_line(event, l);
        rt_put_bytes(l->out, l->line->str, l->line->len);
    }
    if (event->kind != RT_CALL || !frame->shape || !frame->number ||
        frame->size.actions > MOST_COPIED || rt_frame_end(frame) > l->window.last)
        return RT_GO_ON;
    const block *lines = block_of(l, frame);
    if (!lines)
        return RT_GO_ON;
    rt_put_lasting(l->out, lines->bytes, lines->size);
    if (++l->blocks_put % PROGRESS_BLOCKS == 0)
        rt_progress(l->out, event->index - l->window.first, l->window.last - l->window.first);
    return RT_SKIP;
}

void rt_write_moves_plain(rt_out *out, const rt_trace *trace, const rt_options *options,
                          const rt_selection *selection)
{
    g_autoptr(GString) line = g_string_new(NULL);
    lister l = {.out = out, .trace = trace, .line = line};
    rt_window parts[2];
    size_t count = rt_listing_parts(trace, options, selection, parts, &(rt_count){0});
    for (size_t i = 0; i < count; i++) {
        l.window = parts[i];
        rt_trace_walk(trace, l.window, put_event, &l);
    }
    for (size_t shape = 0; shape < RT_SHAPES; shape++)
        if (l.blocks[shape].bytes)
            munmap(l.blocks[shape].bytes, l.blocks[shape].size);
}
