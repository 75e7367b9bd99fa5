/* A worksheet's key is the same sheet with the answers in, in the format of its own name. */
#ifndef RT_CLI_KEY_H
#define RT_CLI_KEY_H

#include "cli/cli.h"
#include "cli/output.h"

/* The file of --key, closed but not yet kept; or NULL. `format` is the sheet's. */
output *write_key(const command *c, const rt_trace *trace, const output *sheet,
                  const rt_format_info *format, rt_error *error);

#endif
