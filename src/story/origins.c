/* What a frame is for, and where its values came from. */
#include "story/story.h"

#include "base/text.h"

#include <string.h>

static int parameter_named(const rt_site *site, const char *name, size_t length)
{
    for (unsigned i = 0; i < site->arity; i++)
        if (rt_text_is(name, length, site->names[i]))
            return (int)i;
    return -1;
}

/* The one parameter that the text mentions, or -1. */
static int only_parameter(const rt_site *site, const char *source)
{
    int found = -1;
    for (const char *at = source; *at;) {
        size_t length = rt_text_identifier(at);
        bool is_field = at > source && (at[-1] == '.' || at[-1] == '>');
        int parameter = length > 0 && !is_field ? parameter_named(site, at, length) : -1;
        if (parameter >= 0 && found >= 0 && parameter != found)
            return -1;
        found = MAX(found, parameter);
        at = length > 0 ? at + length : g_utf8_next_char(at);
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
