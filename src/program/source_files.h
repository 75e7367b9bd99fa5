/* Reading the source files of a user's program. */
#ifndef RT_PROGRAM_SOURCE_FILES_H
#define RT_PROGRAM_SOURCE_FILES_H

#include "base/request.h"
#include "program/entries.h"

/* Appends the file's text. */
bool rt_read_source(const char *path, GString *text, rt_error *error);

/* Gives the recorder the files after the main one that the log names. A function in one of those
 * that shares its name with another file's is called "part.c:walk" from then on. */
bool rt_add_source_files(const rt_request *request, rt_entries *entries, rt_recorder *recorder);

#endif
