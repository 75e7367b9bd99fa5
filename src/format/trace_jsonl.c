/* The stored format: a header, one event a line, and an end. See docs/trace-format.md. */
#include "format/listings.h"

#include "format/json.h"
#include "trace/format.h"
#include "trace/trace.h"

enum { PROGRESS_EVENTS = 1 << 18 };

typedef struct {
    rt_out *out;
    const rt_run *run;
    rt_json_shared *shared; /* NULL if no value is large */
} saver;

static void put_line(rt_out *out, const char *before, unsigned line)
{
    if (line)
        rt_json_count(out, before, line);
}

static void put_optional(rt_out *out, const char *before, const char *text)
{
    if (text)
        rt_json_string(out, before, text);
}

typedef struct {
    GHashTable *sites; /* for each function, that of its first call */
    unsigned function_count;
} site_search;

static rt_next note_first_site(const rt_event *event, void *data)
{
    const site_search *search = data;
    const rt_site *site = event->frame->site;
    if (event->kind == RT_CALL && !g_hash_table_contains(search->sites, site->function))
        g_hash_table_insert(search->sites, (void *)site->function, (void *)site);
    return g_hash_table_size(search->sites) < search->function_count ? RT_GO_ON : RT_STOP;
}

/* A call's site names the parameters. It is NULL for a function that was never called. */
static void put_function(rt_out *out, const rt_function *function, const rt_site *site)
{
    rt_json_string(out, "{\"name\": ", function->name);
    if (site)
        rt_json_names(out, ", \"parameters\": ", site->names, site->arity);
    put_line(out, ", \"line\": ", function->first_line);
    put_line(out, ", \"last_line\": ", function->last_line);
    put_optional(out, ", \"goal\": ", function->goal);
    if (function->constant_parameters)
        rt_json_names(out, ", \"constant_parameters\": ", function->constant_parameters,
                      g_strv_length((char **)function->constant_parameters));
    rt_put(out, function->constant ? ", \"constant\": true}" : "}");
}

static void put_functions(rt_out *out, const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    g_autoptr(GHashTable) sites = g_hash_table_new(NULL, NULL);
    rt_trace_walk(trace, (rt_window){0}, note_first_site,
                  &(site_search){sites, run->function_count});
    rt_put(out, ", \"functions\": [");
    for (unsigned i = 0; i < run->function_count; i++) {
        rt_put(out, i > 0 ? ", " : "");
        put_function(out, run->functions[i], g_hash_table_lookup(sites, run->functions[i]));
    }
    rt_put_char(out, ']');
}

static void put_code(rt_out *out, const rt_run *run)
{
    g_autoptr(GString) source = g_string_new(NULL);
    for (unsigned i = 0; i < run->code_lines; i++)
        g_string_append_c(g_string_append(source, run->code[i]), '\n');
    put_optional(out, ", \"language\": ", run->language);
    put_optional(out, ", \"source\": ", source->len > 0 ? source->str : NULL);
    for (unsigned i = 0; i < run->file_count; i++) {
        rt_put(out, i > 0 ? ", " : ", \"files\": [");
        rt_json_string(out, "{\"name\": ", run->files[i].name);
        put_line(out, ", \"line\": ", run->files[i].first_line);
        rt_put(out, i + 1 < run->file_count ? "}" : "}]");
    }
}

static void put_header(rt_out *out, const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    rt_json_string(out, "{\"format\": ", RT_FORMAT_NAME);
    rt_json_count(
        out, ", \"version\": ", trace->has_large_values ? RT_SHARING_VERSION : RT_FIRST_VERSION);
    rt_json_string(out, ", \"subject\": ", run->subject);
    rt_json_string(out, ", \"action_word\": ", run->action_word);
    if (trace->plugin)
        trace->plugin->json_task(out, run);
    put_code(out, run);
    put_functions(out, trace);
    rt_put(out, "}\n");
}

static void put_number(rt_out *out, const char *before, const rt_frame *frame)
{
    rt_put(out, before);
    if (frame && frame->number)
        rt_put_count(out, frame->number);
    else
        rt_put(out, "null");
}

static void put_sources(rt_out *out, const rt_site *site)
{
    bool any = false;
    for (unsigned i = 0; i < site->arity; i++) {
        if (!site->sources[i])
            continue;
        rt_json_string(out, any ? ", " : ", \"sources\": {", site->names[i]);
        rt_json_string(out, ": ", site->sources[i]);
        any = true;
    }
    rt_put(out, any ? "}" : "");
}

static void put_call(rt_out *out, const rt_frame *frame, rt_json_shared *shared)
{
    const rt_site *site = frame->site;
    rt_json_string(out, "{\"event\": \"call\", \"function\": ", site->function->name);
    rt_json_arguments(out, frame, shared);
    put_number(out, ", \"frame\": ", frame);
    put_number(out, ", \"parent\": ", frame->parent);
    rt_json_count(out, ", \"depth\": ", frame->depth);
    put_line(out, ", \"line\": ", site->line);
    put_sources(out, site);
    rt_json_variables(out, frame, RT_OUTER, shared);
    rt_json_variables(out, frame, RT_TURN, shared);
    if (frame->details->operand)
        rt_json_count(out, ", \"operand\": ", frame->details->operand);
    if (frame->details->tail)
        rt_put(out, ", \"tail\": true");
    put_optional(out, ", \"fault\": ", frame->fault);
}

static void put_action(rt_out *out, const rt_event *event, const rt_run *run)
{
    rt_json_string(out, "{\"event\": \"action\", \"text\": ", event->action->text);
    if (rt_plugin_of(run))
        rt_plugin_of(run)->json_move(out, run, event->action);
    put_number(out, ", \"frame\": ", event->frame);
    rt_json_count(out, ", \"order\": ", event->order);
    put_line(out, ", \"line\": ", event->action->line);
    put_optional(out, ", \"illegal\": ", event->action->fault);
}

static void put_exit(rt_out *out, const rt_exit *exit)
{
    put_optional(out, ", \"test\": ", exit->test);
    if (exit->test)
        rt_put(out, exit->held ? ", \"held\": true" : ", \"held\": false");
    put_optional(out, ", \"formula\": ", exit->formula);
}

static void put_return(rt_out *out, const rt_event *event, rt_json_shared *shared)
{
    const rt_frame *frame = event->frame;
    put_number(out, "{\"event\": \"return\", \"frame\": ", frame);
    rt_json_result(out, frame, shared);
    if (event->order)
        rt_json_count(out, ", \"order\": ", event->order);
    put_line(out, ", \"line\": ", frame->return_line);
    if (frame->details->exit)
        put_exit(out, frame->details->exit);
    rt_json_variables(out, frame, RT_LOCAL, shared);
    rt_json_variables(out, frame, RT_AFTER, shared);
}

static void share_values(const saver *s, const rt_frame *frame, bool at_call)
{
    for (unsigned i = 0; at_call && i < frame->site->arity; i++)
        rt_json_share(s->out, frame->args[i], s->shared);
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *variable = &frame->details->variables[i];
        if (at_call == (variable->role == RT_OUTER || variable->role == RT_TURN))
            rt_json_share(s->out, variable->value, s->shared);
    }
    rt_json_share(s->out, at_call ? NULL : frame->result, s->shared);
}

static rt_next put_event(const rt_event *event, void *data)
{
    const saver *s = data;
    if (s->shared && event->kind != RT_ACTION)
        share_values(s, event->frame, event->kind == RT_CALL);
    if (event->kind == RT_CALL)
        put_call(s->out, event->frame, s->shared);
    else if (event->kind == RT_ACTION)
        put_action(s->out, event, s->run);
    else
        put_return(s->out, event, s->shared);
    rt_put(s->out, "}\n");
    if (event->index % PROGRESS_EVENTS == 0)
        rt_progress(s->out, event->index, s->run->total.events);
    return s->out->failed ? RT_STOP : RT_GO_ON;
}

void rt_write_trace_jsonl(rt_out *out, const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    g_autoptr(GHashTable) shared = trace->has_large_values ? g_hash_table_new(NULL, NULL) : NULL;
    put_header(out, trace);
    rt_trace_walk(trace, (rt_window){0}, put_event, &(saver){out, run, shared});
    rt_json_string(out, "{\"event\": \"end\", \"outcome\": ", rt_outcome_words[run->outcome]);
    put_optional(out, ", \"diagnosis\": ", run->diagnosis);
    rt_json_count(out, ", \"frames\": ", run->total.frames);
    rt_json_count(out, ", \"ghosts\": ", run->total.ghosts);
    rt_json_count(out, ", \"actions\": ", run->returns_are_actions ? 0 : run->total.actions);
    rt_put(out, "}\n");
}
