/* A log as a series of entries: the calls and endings of the frames that are shown, and the lines
 * that they printed. */
#ifndef RT_PROGRAM_ENTRIES_H
#define RT_PROGRAM_ENTRIES_H

#include "program/definitions.h"
#include "program/execution.h"

typedef struct {
    rt_tag tag;
    unsigned line;
    unsigned depth;               /* of its frame, from 1 */
    const rt_logged_site *site;   /* of a call */
    bool direct;                  /* whether a frame that is shown made the call itself */
    const rt_value *result;       /* of a return */
    const char *text;             /* a printed line or an exception, until the next entry */
    size_t length;                /* of a printed line */
    const rt_exit *exit;          /* of an ending, or NULL */
    const rt_variable *variables; /* of a call or an ending, until the next entry */
    unsigned variable_count;
} rt_entry;

/* A function that ended without a value that was needed, and the line to blame. */
typedef struct {
    const rt_logged_function *function; /* or NULL */
    unsigned line;
} rt_missing_return;

/* What the log has told so far, beside the entries. */
typedef struct {
    rt_missing_return just_used; /* the first whose value was used since the entry before */
    bool undefined;              /* whether any such has been used */
    bool has_unknowns;           /* whether an entry has had RT_NOT_KNOWN in place of something */
    bool out_of_room;            /* whether values have been left out to save memory */
    unsigned failed_scanf_line;  /* of a scanf that found no input, or 0 */
    char *skipped_globals;       /* that main would have set for the --call, or NULL */
    char *remarks;               /* the tracer's own sentences, or NULL */
} rt_log_notes;

typedef struct rt_entries rt_entries;

/* Values are made in the recorder. Without one they are passed over. */
rt_entries *rt_entries_new(const rt_execution *execution, rt_recorder *recorder);
void rt_entries_free(rt_entries *entries);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_entries, rt_entries_free)

/* Says that nobody will read the log again, so that its memory may go as it is read. */
void rt_entries_release_as_read(rt_entries *entries);

/* Returns false after the last. */
bool rt_entries_next(rt_entries *entries, rt_entry *entry);

/* They last as long as the entries. */
const rt_log_notes *rt_entries_notes(const rt_entries *entries);

/* After the last entry: the line that the innermost open frame was on. */
unsigned rt_entries_last_line(const rt_entries *entries);

/* Of rt_logged_function. */
const GPtrArray *rt_entries_functions(const rt_entries *entries);

/* The paths of the source files after the main one. */
const GPtrArray *rt_entries_files(const rt_entries *entries);

/* Whether a line so far has come before one that was printed earlier, as a generator's may. */
bool rt_entries_reordered(const rt_entries *entries);

#endif
