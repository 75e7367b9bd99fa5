/* A report's record of the files that it wrote, each with its checksum, as `md5sum` lists them. */
#ifndef RT_CLI_MANIFEST_H
#define RT_CLI_MANIFEST_H

#include <glib.h>
#include <stdbool.h>

#define MANIFEST_NAME ".rectree.md5"

/* Its text, which is empty if there is no such file; or NULL if the file is no manifest.
 * The caller frees it. */
char *manifest_read(const char *path);

/* Lists the file that is now at `path` under the name that it will have. */
void manifest_add(GString *manifest, const char *path, const char *name);

/* Whether nothing is at the path, or just what the manifest lists under that name. */
bool manifest_covers(const char *manifest, const char *path);

#endif
