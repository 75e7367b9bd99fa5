/* The commands that build a user's program. The caller frees each, and ends it with NULL. */
#ifndef RT_PROGRAM_C_COMMANDS_H
#define RT_PROGRAM_C_COMMANDS_H

#include "program/c/compile.h"
#include "program/process/child.h"
#include "program/process/files.h"

typedef struct {
    const rt_compiler *compiler;
    const rt_request *request;
    char *path;    /* of the source, which no tool can take for an option */
    char *tools;   /* the folder of the rewriter, the runtime and their headers */
    GStrv cc;      /* the compiler's command */
    rt_fd result;  /* the program */
    GArray *units; /* of rt_fd: one for each file of --with */
    bool in_other_dialect;
} rt_build;

enum { PREPROCESS, REWRITE, COMPILE, STAGES };

GPtrArray *rt_stage_command(const rt_build *b, int stage);

/* Takes one file of --with as far as the `step`, "-E" or "-c". */
GPtrArray *rt_unit_command(const rt_build *b, guint index, const char *step);

/* For the main file with no probes in it. */
GPtrArray *rt_unchanged_command(const rt_build *b, bool link);

bool rt_names_dialect(char *const *words);

/* The path in a form that no tool can take for an option. The caller frees it. */
char *rt_unlike_option(const char *path);

#endif
