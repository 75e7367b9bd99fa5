/* A trace's life, and the memory that it owns. */
#include "trace/trace.h"

#include "base/text.h"

void *rt_trace_new(size_t size, const char *subject)
{
    rt_trace *trace = g_malloc0(size);
    trace->owned = g_ptr_array_new_with_free_func(g_free);
    trace->chunks = g_string_chunk_new(4096);
    trace->texts = g_hash_table_new(g_str_hash, g_str_equal);
    trace->run.subject = rt_trace_text(trace, subject);
    trace->run.action_word = "action";
    return trace;
}

void rt_trace_free(rt_trace *trace)
{
    if (!trace)
        return;
    if (trace->clear)
        trace->clear(trace);
    g_ptr_array_unref(trace->owned);
    g_hash_table_unref(trace->texts);
    g_string_chunk_free(trace->chunks);
    g_free(trace);
}

const rt_run *rt_trace_run(const rt_trace *trace)
{
    return &trace->run;
}

const rt_plugin *rt_plugin_of(const rt_run *run)
{
    return ((const rt_trace *)run)->plugin; /* a trace begins with its run */
}

bool rt_trace_at_fault(const rt_trace *trace)
{
    return trace->run.outcome != RT_COMPLETED && trace->run.outcome != RT_EXITED;
}

bool rt_trace_ran_away(const rt_trace *trace)
{
    enum { DEEPER_THAN_HOMEWORK = 50 };
    return rt_trace_at_fault(trace) && trace->run.depth > DEEPER_THAN_HOMEWORK;
}

unsigned rt_function_lines(const rt_run *run, const rt_function *function)
{
    unsigned first = function->first_line, last = MIN(function->last_line, run->code_lines);
    return first > 0 && first <= last ? last - first + 1 : 0;
}

void *rt_trace_own(rt_trace *trace, void *block)
{
    g_ptr_array_add(trace->owned, block);
    return block;
}

void *rt_trace_copy(rt_trace *trace, const void *bytes, size_t size)
{
    enum { BLOCK = 64 * 1024, ALIGNMENT = sizeof(void *) };
    size_t taken = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (taken > trace->room_size) {
        trace->room_size = MAX(taken, BLOCK);
        trace->room = rt_trace_own(trace, g_malloc(trace->room_size));
    }
    char *copy = trace->room;
    trace->room += taken;
    trace->room_size -= taken;
    trace->copied += taken;
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

const char *rt_trace_text(rt_trace *trace, const char *text)
{
    char *stored = text ? g_hash_table_lookup(trace->texts, text) : NULL;
    if (stored || !text)
        return stored;
    if (!rt_text_is_clean(text)) {
        g_autofree char *cleaned = rt_text_clean(text);
        return rt_trace_text(trace, cleaned);
    }
    stored = g_string_chunk_insert(trace->chunks, text);
    g_hash_table_add(trace->texts, stored);
    return stored;
}
