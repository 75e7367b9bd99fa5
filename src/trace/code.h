/* A run's source: its files one after another, and how a line of them is named. */
#ifndef RT_TRACE_CODE_H
#define RT_TRACE_CODE_H

#include <rectree/recorder.h>

#include <glib.h>

/* Makes that the whole source. */
void rt_trace_set_code(rt_trace *trace, const char *language, const char *code);

/* Appends a file to the source. */
void rt_trace_add_file(rt_trace *trace, const char *name, const char *code);

/* Says where the files of the present source start. Only a list of two or more, that rises from
 * line 1 within the source, is taken. */
void rt_trace_set_files(rt_trace *trace, const rt_file *files, unsigned count);
void rt_recorder_set_files(rt_recorder *recorder, const rt_file *files, unsigned count);

/* Takes a function that was defined out of the run again, if no call of it has been recorded. */
void rt_recorder_drop_if_uncalled(rt_recorder *recorder, const char *name);

/* The highest number that a line has in its own file. */
unsigned rt_highest_line(const rt_run *run);

/* Appends `before` and then "7", or "7 of part.c" in a run of several files. */
GString *rt_say_line(GString *text, const char *before, const rt_run *run, unsigned line);

/* The line that rt_say_line named at the start of this text, or 0. */
unsigned rt_read_line(const rt_run *run, const char *text);

#endif
