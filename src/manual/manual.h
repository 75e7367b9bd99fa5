/* The parts of the manual and of the shell completions that are made from the library's lists. */
#ifndef RT_MANUAL_MANUAL_H
#define RT_MANUAL_MANUAL_H

#include <glib.h>
#include <rectree/rectree.h>

/* A verb, a subject or an option, as a reference page lists it. */
typedef struct {
    const char *term;    /* as it is typed */
    const char *summary; /* a sentence */
    const char *detail;  /* for a list that has a third column */
} entry;

typedef void (*entry_writer)(GString *out, const entry *e);

typedef struct {
    const char *name;
    const char *headings[3]; /* the third may be NULL */
    void (*write_entries)(GString *out, entry_writer write);
} list;

/* "verbs", "subjects", "options" or "examples"; NULL for any other name. */
const list *list_named(const char *name);

/* The formats that --format takes with this verb, the default first. The caller frees it. */
char *formats_of(const rt_verb_info *verb, const char *separator);

void write_markdown_table(GString *out, const list *l);
void write_roff_list(GString *out, const list *l);

/* Assignments to arrays, in the syntax that bash and zsh share. */
void write_shell_arrays(GString *out);

#endif
