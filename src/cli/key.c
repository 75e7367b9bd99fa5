#include "cli/key.h"

#include <string.h>

static rt_options *key_options(const command *c, const rt_format_info **format, rt_error *error)
{
    const char *path = rt_options_get(c->options, "key");
    const rt_format_info *sheet = *format;
    g_autoptr(rt_options) by_name = rt_options_new();
    rt_options_set(by_name, "output", path, NULL);
    g_autofree char *name = g_path_get_basename(path);
    if (strchr(name, '.') && !(*format = rt_verb_format(c->verb, by_name, error)))
        return NULL;
    if (*format != sheet && rt_options_get(c->options, "copies")) {
        rt_fail(error,
                "with --copies the key must be a PDF too; give --key a name that ends in .pdf");
        return NULL;
    }
    rt_options *options = rt_options_for(c->options, c->verb->name, (*format)->name);
    rt_options_set(options, "answers", NULL, NULL);
    return options;
}

output *write_key(const command *c, const rt_trace *trace, const output *sheet,
                  const rt_format_info *format, rt_error *error)
{
    g_autoptr(rt_options) options = key_options(c, &format, error);
    g_autoptr(output) key =
        options ? output_open(rt_options_get(c->options, "key"), format->binary, error) : NULL;
    if (key && output_is_same(key, sheet)) {
        rt_fail(error, "the key would replace the sheet; give --key another file");
        return NULL;
    }
    bool ok = key && rt_write(c->verb->name, trace, options, &key->sink, error) != RT_REFUSED &&
              output_close(key);
    return ok ? g_steal_pointer(&key) : NULL;
}
