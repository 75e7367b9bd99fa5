/* A recorder's functions and call sites, each stored once. */
#include "trace/code.h"
#include "trace/recording.h"

#include <string.h>

static rt_function *function_named(rt_recorder *recorder, const char *name)
{
    rt_trace *trace = &recorder->recording->trace;
    name = rt_trace_text(trace, name);
    rt_function *function = g_hash_table_lookup(recorder->functions_by_name, name);
    if (function)
        return function;
    function = rt_trace_own(trace, g_new0(rt_function, 1));
    function->name = name;
    g_hash_table_insert(recorder->functions_by_name, (void *)name, function);
    g_ptr_array_add(recorder->functions, function);
    return function;
}

/* A copy that belongs to the trace; NULL for an empty list. */
static const char *const *stored_names(rt_trace *trace, const char *const *names)
{
    size_t count = names ? g_strv_length((char **)names) : 0;
    const char **copy = count > 0 ? rt_trace_own(trace, g_new0(const char *, count + 1)) : NULL;
    for (size_t i = 0; i < count; i++)
        copy[i] = rt_trace_text(trace, names[i]);
    return copy;
}

void rt_recorder_define(rt_recorder *recorder, const rt_function *function)
{
    rt_trace *trace = &recorder->recording->trace;
    rt_function *stored = function_named(recorder, function->name);
    stored->first_line = function->first_line;
    stored->last_line = function->last_line;
    stored->constant = function->constant;
    stored->goal = rt_trace_text(trace, function->goal);
    stored->constant_parameters = stored_names(trace, function->constant_parameters);
}

static gboolean is_site_of(void *key, void *site, void *function)
{
    (void)key;
    return ((const rt_site *)site)->function == function;
}

void rt_recorder_drop_if_uncalled(rt_recorder *recorder, const char *name)
{
    rt_function *function = function_named(recorder, name);
    if (g_hash_table_find(recorder->sites, is_site_of, function))
        return;
    g_ptr_array_remove(recorder->functions, function);
    g_hash_table_remove(recorder->functions_by_name, function->name);
}

static bool matches(const rt_site *site, const char *function, unsigned line,
                    const rt_argument *args, size_t count)
{
    if (!site || site->line != line || site->arity != count ||
        strcmp(site->function->name, function) != 0)
        return false;
    for (size_t i = 0; i < count; i++)
        if (g_strcmp0(site->sources[i], args[i].source) != 0 ||
            strcmp(site->names[i], args[i].name) != 0)
            return false;
    return true;
}

static const rt_site *new_site(rt_recorder *recorder, const char *function, unsigned line,
                               const rt_argument *args, size_t count)
{
    rt_trace *trace = &recorder->recording->trace;
    const char **texts = rt_trace_own(trace, g_new(const char *, 2 * count + 1));
    for (size_t i = 0; i < count; i++) {
        texts[i] = rt_trace_text(trace, args[i].name);
        texts[count + i] = rt_trace_text(trace, args[i].source);
    }
    rt_site site = {function_named(recorder, function), line, (unsigned)count, texts,
                    texts + count};
    return rt_trace_own(trace, g_memdup2(&site, sizeof site));
}

static const rt_site *stored_site(rt_recorder *recorder, const char *function, unsigned line,
                                  const rt_argument *args, size_t count)
{
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%u %zu:%s", line, strlen(function), function);
    for (size_t i = 0; i < count; i++) {
        const char *source = args[i].source ? args[i].source : "";
        g_string_append_printf(key, "%zu:%s%zu:%s", strlen(args[i].name), args[i].name,
                               strlen(source), source);
    }
    const rt_site *site = g_hash_table_lookup(recorder->sites, key->str);
    if (!site) {
        site = new_site(recorder, function, line, args, count);
        g_hash_table_insert(recorder->sites, g_strdup(key->str), (void *)site);
    }
    return site;
}

const rt_site *rt_recorder_site(rt_recorder *recorder, const char *function, unsigned line,
                                const rt_argument *args, size_t count)
{
    /* A recursion has few sites and comes back to them, so most calls need no key built. */
    guint hash = line + g_str_hash(function);
    for (size_t i = 0; i < count; i++)
        hash = hash * 31 + (args[i].source ? g_str_hash(args[i].source) : 0);
    const rt_site **recent = &recorder->recent_sites[hash % RT_RECENT_SITES];
    if (!matches(*recent, function, line, args, count))
        *recent = stored_site(recorder, function, line, args, count);
    return *recent;
}
