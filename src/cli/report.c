/* `report`: a folder of the other verbs' files. They replace an earlier report's only once all are
 * whole, and never replace anything else. */
#include "cli/charset.h"
#include "cli/cli.h"
#include "cli/manifest.h"
#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define ENDS "1000"
enum { MOST_LISTED = 100000 };

typedef struct {
    const char *name, *verb, *format;
    charset_method charset;
    bool listing; /* holds only its ends in a large report */
    bool whole;   /* cannot be cut, so is left out of a large report */
} part;

static const part parts[] = {
    {"index.html", "step", "html", CHARSET_AS_IT_IS, false, false},
    {"tree.svg", "tree", "svg", CHARSET_AS_IT_IS, false, false},
    {"tree.dot", "tree", "dot", CHARSET_MARKED_APART, false, false},
    {"trace.txt", "trace", "text", CHARSET_MARKED, true, false},
    {"trace.jsonl", "trace", "jsonl", CHARSET_ESCAPED, false, true},
    {"moves.txt", "moves", "text", CHARSET_MARKED, true, false},
    {"moves.csv", "moves", "csv", CHARSET_MARKED, true, false},
};

enum { PARTS = G_N_ELEMENTS(parts) };

typedef struct {
    const command *command;
    const rt_trace *trace;
    bool large;
    char *folder, *paths[PARTS], *manifest;
    output *files[PARTS];
    rt_error *error;
} report;

static bool is_left_out(const report *r, const part *p)
{
    return r->large && p->whole;
}

/* output/simple-4, output/fib-5, output/homework */
static char *default_folder(const command *c, const rt_run *run)
{
    const char *const *words = command_words(c);
    bool from_file = words[0] && (strchr(words[0], '.') || strcmp(words[0], "-") == 0);
    g_autofree char *file = g_path_get_basename(from_file ? words[0] : "");
    g_autoptr(GString) name = g_string_new(from_file ? file : run->subject);
    if (from_file)
        g_string_truncate(name, strcspn(file, "."));
    else if (run->puzzle)
        g_string_append_printf(name, "-%u", run->puzzle->disks);
    for (size_t i = 1; !from_file && !run->puzzle && words[0] && words[i]; i++)
        g_string_append_printf(name, "-%s", words[i]);
    if (!from_file)
        g_strcanon(g_string_truncate(name, 60)->str, G_CSET_a_2_z G_CSET_DIGITS, '-');
    bool nameless = name->len == 0 || strcmp(name->str, "-") == 0;
    return g_build_filename("output", nameless ? "trace" : name->str, NULL);
}

static bool write_part(report *r, size_t i)
{
    const part *p = &parts[i];
    g_autoptr(rt_options) options = rt_options_for(r->command->options, p->verb, p->format);
    if (r->large && p->listing)
        rt_options_set(options, "ends", ENDS, NULL);
    if (strcmp(p->format, "html") == 0) {
        g_autoptr(GString) links = g_string_new(NULL);
        for (const part *other = parts; other < parts + PARTS; other++)
            if (other != p && !is_left_out(r, other))
                g_string_append_printf(links, "%s%s", links->len > 0 ? "," : "", other->name);
        rt_options_set(options, "links", links->str, NULL);
    }
    r->files[i] = output_open(r->paths[i], false, r->error);
    if (!r->files[i])
        return false;
    charset_filter filter;
    rt_sink sink = charset_sink(&filter, r->files[i], p->charset);
    if (strcmp(p->format, "dot") == 0)
        sink.note = NULL; /* where it folds, tree.svg does too, and says so */
    return rt_write(p->verb, r->trace, options, &sink, r->error) != RT_REFUSED &&
           output_close(r->files[i]);
}

/* Refuses a folder in which a part's place is taken by a file that would be lost. */
static bool is_safe_to_replace(const report *r)
{
    g_autofree char *manifest = manifest_read(r->manifest);
    g_autoptr(GString) others = g_string_new(NULL);
    for (size_t i = 0; i < PARTS; i++)
        if (!manifest_covers(manifest ? manifest : "", r->paths[i]))
            g_string_append_printf(others, "%s, ", r->paths[i]);
    if (!manifest)
        g_string_append_printf(others, "%s, ", r->manifest);
    if (others->len == 0)
        return true;
    g_autofree char *names = g_utf8_make_valid(others->str, -1);
    return rt_fail(r->error,
                   "the report would replace %swhich it has no record of writing, or which changed "
                   "since; move that away, or choose another folder with -o",
                   names);
}

static output *write_manifest(const report *r)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < PARTS; i++)
        if (r->files[i] && r->files[i]->temporary)
            manifest_add(text, r->files[i]->temporary, parts[i].name);
    g_autoptr(output) out = output_open(r->manifest, false, r->error);
    bool ok = out && out->sink.write(text->str, text->len, out->sink.data) && output_close(out);
    return ok ? g_steal_pointer(&out) : NULL;
}

static bool replace_parts(report *r)
{
    for (size_t i = 0; i < PARTS; i++)
        if (!is_left_out(r, &parts[i]) && !write_part(r, i))
            return false;
    g_autoptr(output) manifest = write_manifest(r);
    bool ok = manifest != NULL;
    for (size_t i = 0; ok && i < PARTS; i++) {
        if (r->files[i])
            ok = output_keep(r->files[i]);
        else
            unlink(r->paths[i]); /* an earlier report's, which would pass for this run's */
    }
    return ok && output_keep(manifest);
}

static bool write_parts(report *r)
{
    r->manifest = g_build_filename(r->folder, MANIFEST_NAME, NULL);
    for (size_t i = 0; i < PARTS; i++) {
        r->paths[i] = g_build_filename(r->folder, parts[i].name, NULL);
        if (!output_spares_inputs(r->paths[i], command_words(r->command), r->error))
            return false;
    }
    if (g_mkdir_with_parents(r->folder, 0777) != 0)
        return rt_fail(r->error, "cannot make the folder %s: %s; choose another place with -o",
                       r->folder, g_strerror(errno));
    /* The lock keeps two reports from leaving a mixture in one folder. */
    int folder = open(r->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        flock(folder, LOCK_EX);
    bool ok = is_safe_to_replace(r) && replace_parts(r);
    if (folder >= 0)
        close(folder);
    return ok;
}

static bool summarise(const report *r)
{
    const rt_run *run = rt_trace_run(r->trace);
    g_autofree char *heading = rt_tell_heading(r->trace);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s\n\n", heading);
    if (run->puzzle) {
        rt_pegs pegs = rt_trace_pegs_at(r->trace, run->total.events);
        g_autofree char *drawing = rt_pegs_drawing(&pegs, run->puzzle);
        g_autofree char *caption = rt_tell_pegs(r->trace, run->total.events);
        g_string_append_printf(text, "%s:\n%s\n", caption, drawing);
    }
    for (size_t i = 0; i < PARTS; i++)
        if (r->files[i])
            g_string_append_printf(text, "%s\n", r->paths[i]);
    if (r->large)
        g_string_append_printf(
            text,
            "\nThe listings hold the first 1,000 %ss and the last 1,000; the rest, and\n"
            "trace.jsonl, are left out. `rectree moves` lists any part with --at and --count.\n",
            run->action_word);
    g_autoptr(output) out = output_open(NULL, false, r->error);
    return out && out->sink.write(text->str, text->len, out->sink.data);
}

rt_status write_report(const command *c, const rt_trace *trace, rt_error *error)
{
    const rt_run *run = rt_trace_run(trace);
    const char *folder = rt_options_get(c->options, "output");
    report r = {.command = c,
                .trace = trace,
                .large = run->total.actions > MOST_LISTED,
                .folder = folder ? g_strdup(folder) : default_folder(c, run),
                .error = error};
    bool existed = g_file_test(r.folder, G_FILE_TEST_EXISTS);
    bool ok = write_parts(&r) && summarise(&r);
    for (size_t i = 0; i < PARTS; i++) {
        g_clear_pointer(&r.files[i], output_free);
        g_free(r.paths[i]);
    }
    if (!ok && !existed)
        rmdir(r.folder);
    g_free(r.manifest);
    g_free(r.folder);
    return !ok ? RT_REFUSED : rt_trace_at_fault(trace) ? RT_AT_FAULT : RT_DONE;
}
