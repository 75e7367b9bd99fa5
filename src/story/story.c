/* One sentence for each event. They name the frame every time, and a return says who resumes, where
 * and with what, because those are the things that students lose. */
#include "story/story.h"

#include "base/count.h"
#include "base/text.h"

#include <string.h>

enum { ACTION_WIDTH = 200 };

static const char at_line[] = " at line ";

static GString *say(GString *text, const char *words)
{
    return g_string_append(text, words);
}

static GString *say_number(GString *text, const char *before, rt_count number)
{
    return say(say(text, before), rt_count_text(number).text);
}

static GString *say_line(GString *text, const rt_run *run, unsigned line)
{
    return line ? rt_say_line(text, at_line, run, line) : text;
}

GString *rt_say_ordinal(GString *text, rt_count number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    unsigned last = (unsigned)(number % 10);
    return say(say_number(text, "", number),
               endings[last > 3 || number % 100 / 10 == 1 ? 0 : last]);
}

/* Only the built-in subjects state a goal, and only of them is it known. */
static bool is_base_case(const rt_frame *frame)
{
    return !frame->number && frame->site->function->goal;
}

const char *rt_idle_word(const rt_frame *frame)
{
    return is_base_case(frame) ? "base case" : frame->number ? "call" : "ghost";
}

static void say_start(GString *text, const rt_run *run, const rt_frame *frame)
{
    if (frame->parent)
        say(say_line(say(say_number(text, "Frame ", frame->parent->number), " waits"), run,
                     frame->site->line),
            " and calls ");
    else
        say(text, frame->nth == 1 ? "The run starts with " : "The run goes on with ");
    if (frame->number)
        say(say_number(text, "frame ", frame->number), ", ");
    rt_say_call(text, run, frame, RT_VALUE_WIDTH);
    if (frame->details->tail)
        say(text, ", as a tail call");
    if (!frame->number)
        say(text, is_base_case(frame) ? ", a base case with nothing to do"
                                      : ", a ghost, which makes no call and no move");
}

static void say_action(GString *text, const rt_run *run, const rt_event *event)
{
    const rt_action *action = event->action;
    say_number(say(text, run->action_word), " ", event->order);
    rt_capitalise(text, 0);
    if (!rt_plugin_of(run)) {
        say(say_number(text, ", in frame ", event->frame->number), ": ");
        rt_text_append_clipped(text, action->text, ACTION_WIDTH);
        return;
    }
    rt_plugin_of(run)->say_frames_move(say_number(text, ": frame ", event->frame->number), run,
                                       event);
    if (action->fault)
        say(say(text, ", which is illegal: "), action->fault);
    say(text, ".");
}

void rt_say_resumption(GString *text, const rt_run *run, const rt_frame *frame)
{
    const rt_frame *caller = frame->parent;
    if (!caller) {
        bool last = rt_frame_end(frame) == run->total.events;
        say(text, last ? "no frame is waiting, so the run is over" : "no frame is waiting");
        return;
    }
    bool raised = frame->ending == RT_RAISED;
    say_number(text, raised ? "the exception reaches frame " : "frame ", caller->number);
    say_line(say(text, raised ? "" : " resumes"), run, frame->site->line);
    say(rt_say_ordinal(say(text, raised ? ", in its " : ", after its "), frame->nth), " call");
    if (caller->site->arity > 0)
        rt_say_bindings(
            say(text, caller->site->function->constant ? ", with " : "; it was called with "), run,
            caller);
}

void rt_say_ghost(GString *text, const rt_run *run, const rt_frame *frame)
{
    if (frame->site->line)
        say(rt_say_line(text, "Line ", run, frame->site->line), ": ");
    rt_say_call(text, run, frame, RT_VALUE_WIDTH);
    say(say(say(text, " is a "), rt_idle_word(frame)), ". It returns");
    if (frame->result)
        rt_say_value(say(text, " "), run, frame->result, RT_VALUE_WIDTH);
    if (!is_base_case(frame))
        say_line(text, run, frame->return_line);
    if (frame->parent)
        say(say_number(text, "; frame ", frame->parent->number), " goes on");
    say(text, ".");
}

char *rt_tell_event(const rt_trace *trace, const rt_event *event)
{
    const rt_run *run = &trace->run;
    GString *text = g_string_sized_new(128);
    if (event->kind == RT_ACTION) {
        say_action(text, run, event);
        return g_string_free(text, FALSE);
    }
    if (event->kind == RT_CALL) {
        say_start(text, run, event->frame);
    } else {
        rt_say_ending(text, run, event->frame);
        rt_say_resumption(say(text, "; "), run, event->frame);
    }
    return g_string_free(say(text, "."), FALSE);
}

char *rt_tell_inside(const rt_trace *trace, const rt_frame *frame)
{
    const rt_run *run = &trace->run;
    GString *text = g_string_new(NULL);
    rt_count actions = run->returns_are_actions ? 0 : frame->size.actions;
    rt_count frames = frame->size.frames - (frame->number != 0);
    if (frames > 0 || actions == 0)
        rt_say_many(text, frames, "frame");
    if (actions > 0) {
        say(say(say(say(text, frames > 0 ? " and " : ""), run->action_word), rt_plural(actions)),
            " ");
        rt_say_range(text, frame->before.actions + 1, frame->before.actions + actions);
    }
    return g_string_free(text, FALSE);
}

const rt_frame *rt_event_running(const rt_event *event)
{
    return event->kind == RT_RETURN ? event->frame->parent : event->frame;
}

unsigned rt_event_line(const rt_event *event)
{
    if (event->kind == RT_ACTION)
        return event->action->line;
    const rt_site *site = event->frame->site;
    return event->kind == RT_CALL ? site->function->first_line : site->line;
}

const char *rt_fault_place(const char *fault)
{
    return strstr(fault, at_line);
}

unsigned rt_event_fault_line(const rt_event *event)
{
    const rt_frame *frame = event->frame->fault ? event->frame : rt_event_running(event);
    bool ends = frame && frame->fault && rt_frame_end(frame) == event->index;
    const char *place = ends ? rt_fault_place(frame->fault) : NULL;
    return place ? rt_read_line(event->run, place + strlen(at_line)) : 0;
}
