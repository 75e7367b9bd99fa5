/* A report's manifest. It guards against accidents, not forgery, and a report may hold hundreds of
 * megabytes, so the checksum is the quick MD5. */
#include "cli/manifest.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { CHUNK = 1 << 16, LARGEST_MANIFEST = 1 << 16, CHECKSUM_DIGITS = 32 };

static bool is_entry(const char *line)
{
    return strspn(line, "0123456789abcdef") == CHECKSUM_DIGITS && line[CHECKSUM_DIGITS] == ' ';
}

char *manifest_read(const char *path)
{
    struct stat file;
    if (lstat(path, &file) != 0)
        return g_strdup("");
    g_autofree char *text = NULL;
    bool read = S_ISREG(file.st_mode) && file.st_size <= LARGEST_MANIFEST &&
                g_file_get_contents(path, &text, NULL, NULL);
    return read && (!*text || is_entry(text)) ? g_steal_pointer(&text) : NULL;
}

void manifest_add(GString *manifest, const char *path, const char *name)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    guchar bytes[CHUNK];
    while (!feof(file) && !ferror(file))
        g_checksum_update(checksum, bytes, (gssize)fread(bytes, 1, sizeof bytes, file));
    fclose(file);
    g_string_append_printf(manifest, "%s  %s\n", g_checksum_get_string(checksum), name);
}

bool manifest_covers(const char *manifest, const char *path)
{
    struct stat file;
    if (lstat(path, &file) != 0)
        return true;
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GString) entry = g_string_new(NULL);
    if (S_ISREG(file.st_mode) && strstr(manifest, name))
        manifest_add(entry, path, name);
    return entry->len > 0 && strstr(manifest, entry->str);
}
