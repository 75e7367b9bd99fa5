/* The definitions at the start of a log. */
#include "program/definitions.h"

static void free_function(void *data)
{
    rt_logged_function *logged = data;
    g_strfreev((GStrv)logged->function.constant_parameters);
    g_strfreev(logged->outer);
    g_strfreev(logged->watched);
    g_strfreev(logged->locals);
    g_strfreev(logged->fields);
    g_free(logged->full_name);
    g_free(logged);
}

static void free_site(void *data)
{
    rt_logged_site *site = data;
    g_strfreev(site->turn);
    g_strfreev(site->fields);
    g_free(site->args);
    g_free(site);
}

static void free_exit(void *data)
{
    g_strfreev(((rt_logged_exit *)data)->fields);
    g_free(data);
}

static unsigned number_in(const char *field)
{
    return (unsigned)g_ascii_strtoull(field, NULL, 10);
}

static GStrv names_in(const char *field)
{
    return g_strsplit(field, " ", -1);
}

static const char *optional(const char *field)
{
    return *field ? field : NULL;
}

/* Each of these takes over the fields, unless it fails. */
static bool define_function(rt_definitions *d, GStrv fields, unsigned flags)
{
    if (g_strv_length(fields) < RT_FIELD_PARAMETERS)
        return false;
    rt_logged_function function = {
        .function = {.name = fields[RT_FIELD_NAME],
                     .first_line = number_in(fields[RT_FIELD_FIRST_LINE]),
                     .last_line = number_in(fields[RT_FIELD_LAST_LINE]),
                     .constant_parameters = (const char **)names_in(fields[RT_FIELD_CONSTANTS])},
        .hidden = flags & RT_HIDDEN,
        .self_contained = flags & RT_SELF_CONTAINED,
        .arity = g_strv_length(fields) - RT_FIELD_PARAMETERS,
        .parameters = (const char *const *)fields + RT_FIELD_PARAMETERS,
        .outer = names_in(fields[RT_FIELD_OUTER]),
        .watched = names_in(fields[RT_FIELD_WATCHED]),
        .locals = names_in(fields[RT_FIELD_LOCALS]),
        .fields = fields};
    g_ptr_array_add(d->functions, g_memdup2(&function, sizeof function));
    return true;
}

static bool define_site(rt_definitions *d, GStrv fields, unsigned number)
{
    unsigned count = g_strv_length(fields);
    if (count < RT_SITE_SOURCES || number_in(fields[RT_SITE_FUNCTION]) >= d->functions->len)
        return false;
    const rt_logged_function *callee = d->functions->pdata[number_in(fields[RT_SITE_FUNCTION])];
    rt_logged_site site = {.callee = callee,
                           .use = number % (1 << RT_USE_BITS),
                           .fixed = number >> RT_USE_BITS,
                           .args = g_new0(rt_argument, callee->arity),
                           .operand = number_in(fields[RT_SITE_OPERAND]),
                           .tail = number_in(fields[RT_SITE_TAIL]),
                           .turn = names_in(fields[RT_SITE_TURN]),
                           .fields = fields};
    for (unsigned i = 0, field = RT_SITE_SOURCES; i < callee->arity; i++, field++) {
        site.args[i].name = callee->parameters[i];
        site.args[i].source = field < count ? optional(fields[field]) : NULL;
    }
    g_ptr_array_add(d->sites, g_memdup2(&site, sizeof site));
    return true;
}

static bool define_exit(rt_definitions *d, GStrv fields, unsigned function)
{
    if (g_strv_length(fields) < RT_EXIT_FIELDS || function >= d->functions->len)
        return false;
    rt_logged_exit exit = {.exit = {.test = optional(fields[RT_EXIT_TEST]),
                                    .held = number_in(fields[RT_EXIT_HELD]),
                                    .formula = optional(fields[RT_EXIT_FORMULA])},
                           .function = d->functions->pdata[function],
                           .fields = fields};
    g_ptr_array_add(d->exits, g_memdup2(&exit, sizeof exit));
    return true;
}

static bool define_file(rt_definitions *d, GStrv fields, unsigned number)
{
    (void)number;
    if (!fields[0])
        return false;
    g_ptr_array_add(d->files, g_strcompress(fields[0]));
    g_strfreev(fields);
    return true;
}

rt_definitions rt_definitions_read(rt_cursor *cursor)
{
    static bool (*const define[])(rt_definitions *, GStrv,
                                  unsigned) = {[RT_TAG_FUNCTION] = define_function,
                                               [RT_TAG_SITE] = define_site,
                                               [RT_TAG_EXIT] = define_exit,
                                               [RT_TAG_FILE] = define_file};
    rt_definitions d = {
        g_ptr_array_new_with_free_func(free_function), g_ptr_array_new_with_free_func(free_site),
        g_ptr_array_new_with_free_func(free_exit), g_ptr_array_new_with_free_func(g_free)};
    while (!cursor->ended && cursor->at < cursor->size) {
        rt_tag tag = (uint8_t)cursor->words[cursor->at];
        if (tag < RT_TAG_FUNCTION || tag > RT_TAG_FILE)
            break;
        uint32_t number = rt_cursor_word(cursor) >> RT_TAG_BITS;
        GStrv fields = g_strsplit(rt_cursor_text(cursor), RT_FIELD_SEPARATOR, -1);
        if (!define[tag](&d, fields, number)) {
            g_strfreev(fields);
            cursor->ended = true;
        }
    }
    return d;
}

void rt_definitions_clear(rt_definitions *definitions)
{
    g_ptr_array_unref(definitions->functions);
    g_ptr_array_unref(definitions->sites);
    g_ptr_array_unref(definitions->exits);
    g_ptr_array_unref(definitions->files);
}
