/* What a frame is for, and where its values came from. */
#include "story/origins.h"

#include "base/text.h"
#include "story/story.h"

#include <string.h>

static int parameter_named(const rt_site *site, const char *name, size_t length)
{
    for (unsigned i = 0; i < site->arity; i++)
        if (rt_text_is(name, length, site->names[i]))
            return (int)i;
    return -1;
}

/* Where the code first has that variable, and not a field or a part of a longer name; or NULL. */
static const char *find_variable(const char *code, const char *name)
{
    for (const char *at = code; *at;) {
        size_t length = rt_text_identifier(at);
        bool is_field = at > code && (at[-1] == '.' || at[-1] == '>');
        if (length > 0 && !is_field && rt_text_is(at, length, name))
            return at;
        at = length > 0 ? at + length : g_utf8_next_char(at);
    }
    return NULL;
}

/* The one parameter that the text mentions, or -1. */
static int only_parameter(const rt_site *site, const char *source)
{
    int found = -1;
    for (unsigned i = 0; i < site->arity; i++) {
        if (!find_variable(source, site->names[i]))
            continue;
        if (found >= 0)
            return -1;
        found = (int)i;
    }
    return found;
}

rt_origin rt_frame_origin(const rt_frame *frame, unsigned argument)
{
    const char *source = frame->site->sources[argument];
    const rt_frame *caller = frame->parent;
    int parameter = caller && source ? only_parameter(caller->site, source) : -1;
    return (rt_origin){parameter, parameter >= 0 &&
                                      caller->args[parameter] == frame->args[argument] &&
                                      strcmp(source, caller->site->names[parameter]) == 0};
}

/* C turns 3 into 3.0, and an array into a pointer, by passing it. */
static bool differ(const rt_value *a, const rt_value *b)
{
    if (a->kind != b->kind || a->kind != RT_NUMBER)
        return a->kind == b->kind && a != b;
    return g_ascii_strtod(a->text, NULL) != g_ascii_strtod(b->text, NULL);
}

char *rt_tell_source(const rt_frame *frame, unsigned argument)
{
    const char *source = frame->site->sources[argument];
    const rt_frame *caller = frame->parent;
    int parameter = caller && source ? parameter_named(caller->site, source, strlen(source)) : -1;
    bool changed = parameter >= 0 && differ(caller->args[parameter], frame->args[argument]);
    return source ? g_strconcat(source, changed ? " (changed)" : "", NULL) : NULL;
}

char *rt_tell_origins(const rt_trace *trace, const rt_frame *frame)
{
    const rt_site *site = frame->site;
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < site->arity; i++) {
        if (!site->sources[i])
            continue;
        g_autofree char *value = rt_tell_value(trace, frame->args[i]);
        g_string_append(text, text->len > 0 ? ", " : "");
        g_string_append(g_string_append(text, site->names[i]), " ← ");
        g_autofree char *source = rt_tell_source(frame, i);
        rt_text_append_clipped(text, source, RT_VALUE_WIDTH);
        if (strcmp(site->sources[i], value) != 0)
            g_string_append(g_string_append(text, " = "), value);
    }
    return g_string_free(text, text->len == 0);
}

static const char *code_line(const rt_run *run, unsigned line)
{
    return line >= 1 && line <= run->code_lines ? run->code[line - 1] : "";
}

static bool has_any_source(const rt_site *site)
{
    for (unsigned i = 0; i < site->arity; i++)
        if (site->sources[i])
            return true;
    return false;
}

/* f(*args) and f(n, **more) pass values that have no sources either. */
static bool unpacks(const char *call)
{
    return strstr(call, "(*") || strstr(call, ", *") || strstr(call, ",*");
}

bool rt_takes_default(const rt_run *run, const rt_frame *frame, unsigned argument)
{
    const rt_site *site = frame->site;
    if (site->sources[argument] || !has_any_source(site) || unpacks(code_line(run, site->line)))
        return false;
    const char *parameter =
        find_variable(code_line(run, site->function->first_line), site->names[argument]);
    return parameter && parameter[strcspn(parameter, "=,)")] == '=';
}

typedef struct {
    const rt_function *function;
    unsigned argument;
    bool handed_on; /* by each of the calls so far, of which there is one at least */
} passing;

static rt_next check_passing(const rt_event *event, void *data)
{
    passing *p = data;
    const rt_frame *frame = event->frame;
    if (event->kind != RT_CALL || !frame->parent || frame->site->function != p->function ||
        p->argument >= frame->site->arity)
        return RT_GO_ON;
    p->handed_on = rt_frame_origin(frame, p->argument).unchanged;
    return p->handed_on ? RT_GO_ON : RT_STOP;
}

/* A number is a name if the first calls only hand it on, as they do `src` and not `n - 1`. */
bool rt_argument_is_name(const rt_trace *trace, const rt_frame *frame, unsigned argument)
{
    enum { FIRST_EVENTS = 32 };
    const rt_value *value = frame->args[argument];
    if (!trace->plugin || value->kind == RT_LIST ||
        !trace->plugin->is_name(&trace->run, value->text))
        return false;
    passing p = {frame->site->function, argument, value->kind == RT_STRING};
    if (!p.handed_on)
        rt_trace_walk(trace, (rt_window){.last = FIRST_EVENTS}, check_passing, &p);
    return p.handed_on;
}

/* The first of the wanted arguments that uses the variable, or that is just the variable; or -1. */
static int argument_using(const rt_site *site, int wanted, const char *name, bool alone)
{
    for (int i = 0; i < (int)site->arity; i++) {
        const char *source = wanted == i || wanted == RT_ALL_ARGUMENTS ? site->sources[i] : NULL;
        if (source && (alone ? strcmp(source, name) == 0 : find_variable(source, name) != NULL))
            return i;
    }
    return -1;
}

rt_waiting_locals rt_tell_waiting_locals(const rt_run *run, const rt_frame *call, int argument)
{
    g_autofree char *turn = rt_tell_variables(run, call, RT_TURN, " = ");
    GString *now = g_string_new(turn), *at_return = g_string_new(NULL);
    const rt_details *details = call->parent ? call->parent->details : &rt_no_details;
    for (unsigned i = 0; i < details->variable_count; i++) {
        const rt_variable *local = &details->variables[i];
        if (local->role != RT_LOCAL || rt_frame_variable(call, RT_TURN, local->name))
            continue;
        int passed = argument_using(call->site, argument, local->name, true);
        if (passed >= 0)
            rt_say_variable(now, run, local->name, " = ", call->args[passed]);
        else if (argument_using(call->site, argument, local->name, false) >= 0)
            rt_say_variable(at_return, run, local->name, " = ", local->value);
    }
    return (rt_waiting_locals){g_string_free(now, now->len == 0),
                               g_string_free(at_return, at_return->len == 0)};
}

void rt_waiting_locals_clear(rt_waiting_locals *locals)
{
    g_free(locals->now);
    g_free(locals->at_return);
}

/* Fills in "{n}" as "3", or "{n:disk}" as "3 disks". Returns the length used, or 0 for neither. */
static size_t fill_blank(GString *text, const rt_run *run, const rt_frame *frame, const char *blank)
{
    size_t name = rt_text_identifier(blank + 1);
    const char *noun = blank + 1 + name;
    size_t noun_length = *noun == ':' ? 1 + rt_text_identifier(noun + 1) : 0;
    int parameter = parameter_named(frame->site, blank + 1, name);
    if (parameter < 0 || noun[noun_length] != '}')
        return 0;
    size_t start = text->len;
    rt_say_value(text, run, frame->args[parameter], RT_VALUE_WIDTH);
    if (noun_length > 0) {
        bool one = strcmp(text->str + start, "1") == 0;
        g_string_append_len(g_string_append_c(text, ' '), noun + 1, (gssize)noun_length - 1);
        g_string_append(text, one ? "" : "s");
    }
    return name + noun_length + 2;
}

char *rt_tell_goal(const rt_trace *trace, const rt_frame *frame)
{
    const char *goal = frame->site->function->goal;
    if (!goal)
        return NULL;
    GString *text = g_string_new(NULL);
    while (*goal) {
        size_t used = *goal == '{' ? fill_blank(text, &trace->run, frame, goal) : 0;
        if (used == 0)
            g_string_append_c(text, *goal++);
        goal += used;
    }
    return g_string_free(text, FALSE);
}
