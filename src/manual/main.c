/* rectree-manual INPUT OUTPUT: copies a file, and writes its generated regions afresh.
 *
 * A region lies between two lines that are comments in the file's own language, and that say
 * "generated: STYLE LIST" (or "generated: shell arrays") and "end of generated". */
#include "manual/manual.h"

#include <stdlib.h>
#include <string.h>

#define REGION "generated: (\\w+) (\\w+)[^\n]*\n(?s:.*?)^([^\n]*end of generated)"

static void write_region(GString *out, const char *style, const char *name)
{
    const list *l = list_named(name);
    if (l && strcmp(style, "markdown") == 0)
        write_markdown_table(out, l);
    else if (l && strcmp(style, "roff") == 0)
        write_roff_list(out, l);
    else if (strcmp(style, "shell") == 0)
        write_shell_arrays(out);
    else
        g_error("there is no generated region \"%s %s\"", style, name);
}

static gboolean replace_region(const GMatchInfo *match, GString *out, G_GNUC_UNUSED void *data)
{
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    g_string_append_len(out, groups[0], (gssize)strcspn(groups[0], "\n") + 1);
    write_region(out, groups[1], groups[2]);
    g_string_append(out, groups[3]);
    return FALSE;
}

static bool fill_in(const char *input, const char *output, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(input, &text, NULL, error))
        return false;
    g_autoptr(GRegex) region = g_regex_new(REGION, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *filled =
        g_regex_replace_eval(region, text, -1, 0, 0, replace_region, NULL, error);
    return filled && g_file_set_contents(output, filled, -1, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (argc == 3 && fill_in(argv[1], argv[2], &error))
        return EXIT_SUCCESS;
    g_printerr("%s\n", error ? error->message : "Usage: rectree-manual INPUT OUTPUT");
    return EXIT_FAILURE;
}
