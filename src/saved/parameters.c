/* The order of a saved call's arguments. JSON's keys have none, and many tools sort or shuffle
 * them, so it comes from the header, else from the source, else from the function's first call. */
#include "saved/saved.h"

static void add_name(json_t *names, const char *name)
{
    json_object_set_new(names, name, json_null());
}

void rt_saved_declare(rt_saved_reader *reader, const rt_function *function,
                      const char *const *listed)
{
    json_t *names = json_object();
    for (; *listed; listed++)
        add_name(names, *listed);
    if (json_object_size(names) == 0) {
        g_auto(GStrv) written = rt_saved_signature(function, rt_recorder_run(reader->recorder));
        for (char **name = written; name && *name; name++)
            add_name(names, *name);
    }
    json_object_set_new(reader->parameters, function->name, names);
}

/* The keys of `args`, with those that are parameters in the parameters' order. Any other key keeps
 * its place: it may belong to another function of the same name. */
static json_t *arranged(json_t *args, json_t *parameters)
{
    json_t *names = json_object(), *value = NULL;
    const char *key = NULL;
    void *next = json_object_iter(parameters);
    json_object_foreach (args, key, value) {
        if (!json_object_get(parameters, key)) {
            add_name(names, key);
            continue;
        }
        while (!json_object_get(args, json_object_iter_key(next)))
            next = json_object_iter_next(parameters, next);
        add_name(names, json_object_iter_key(next));
        next = json_object_iter_next(parameters, next);
    }
    return names;
}

static bool has_all(const json_t *parameters, json_t *args)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (args, key, value)
        if (!json_object_get(parameters, key))
            return false;
    return true;
}

/* A text that is the same for the same keys in any order. */
static char *sorted_keys(json_t *args)
{
    json_auto_t *names = arranged(args, NULL);
    return json_dumps(names, JSON_COMPACT | JSON_SORT_KEYS);
}

json_t *rt_saved_order(rt_saved_reader *reader, const char *function, json_t *args)
{
    json_t *parameters = json_object_get(reader->parameters, function);
    json_t *orders = json_object_get(reader->other_orders, function);
    if (!orders) { /* this is its first call */
        json_object_set_new(reader->other_orders, function, orders = json_object());
        if (!has_all(parameters, args))
            json_object_set_new(reader->parameters, function,
                                parameters = arranged(args, parameters));
    }
    if (has_all(parameters, args))
        return parameters;
    g_autofree char *keys = sorted_keys(args);
    if (!json_object_get(orders, keys))
        json_object_set_new(orders, keys, arranged(args, parameters));
    return json_object_get(orders, keys);
}
