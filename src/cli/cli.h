/* The command. It is a thin user of the library's public headers. */
#ifndef RT_CLI_CLI_H
#define RT_CLI_CLI_H

#include <rectree/rectree.h>

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_trace, rt_trace_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_options, rt_options_free)

typedef struct {
    const rt_verb_info *verb; /* or NULL, with `help` or `version` */
    GPtrArray *words;         /* what follows the verb, without the options; ends with NULL */
    rt_options *options;
    bool help, version;
} command;

/* The words point into argv. Clear the command even if reading fails. */
bool command_read(command *c, int argc, char **argv, rt_error *error);
void command_clear(command *c);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(command, command_clear)

static inline const char *const *command_words(const command *c)
{
    return (const char *const *)c->words->pdata;
}

/* For one verb, or for NULL the whole command. The caller frees it. */
char *help_text(const rt_verb_info *verb);

rt_status write_report(const command *c, const rt_trace *trace, rt_error *error);

#endif
