/* rewrite c|c++ FILE [UNIT...] -- [FUNCTION...] < preprocessed > rewritten
 *
 * Each UNIT is a further preprocessed file of the program, which is rewritten in place.
 * Exit status 2 comes with one line that tells the user what to do. */
#include "program/c/rewriter/rewriter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REFUSED = 2 };

static function *c_callee_of(const rewriter *r, CXCursor call)
{
    return function_named_by(r, child_of(call, 0));
}

static char *c_address_of(const function *f)
{
    return g_strdup(f->name);
}

static const language c_language = {
    .null_word = "NULL",
    .parse = parse_c,
    .misreading = misreading_of_c,
    .find_functions = find_c_functions,
    .callee_of = c_callee_of,
    .can_show = can_show_in_c,
    .note_outer = note_c_outer,
    .probe_function = probe_function,
    .address_of = c_address_of,
};

/* Taking libclang down would only keep the compiler waiting, so this never tidies up. */
static _Noreturn void leave(int status, const char *message)
{
    if (message)
        fprintf(stderr, "%s\n", message);
    _Exit(fflush(stdout) == 0 ? status : EXIT_FAILURE);
}

static void read_unit(rewriter *r, FILE *file)
{
    if (!file)
        leave(EXIT_FAILURE, "cannot open a preprocessed file");
    g_autoptr(GString) text = g_string_new(NULL);
    char part[BUFSIZ];
    for (size_t size = 0; (size = fread(part, 1, sizeof part, file)) > 0;)
        g_string_append_len(text, part, (gssize)size);
    fclose(file);
    if (!add_unit(r, text->str))
        leave(EXIT_FAILURE, "libclang could not start");
}

static void write_unit(const rewriter *r, guint index, FILE *file)
{
    size_t start = index > 0 ? UNIT(r, index - 1).output_end : 0;
    size_t size = (index + 1 < r->units->len ? UNIT(r, index).output_end : r->out->len) - start;
    if (!file || fwrite(r->out->str + start, 1, size, file) != size || fflush(file) != 0)
        leave(EXIT_FAILURE, "cannot write a rewritten file");
}

static void understand(rewriter *r, char **names)
{
    find_functions(r);
    find_files(r);
    const char *refusal = NULL;
    for (guint i = 0; !refusal && i < r->units->len; i++)
        refusal = r->language->misreading(r, UNIT(r, i).tree);
    if (refusal || (refusal = choose_functions(r, names)))
        leave(REFUSED, refusal);
}

static void study_and_probe(rewriter *r, function *f)
{
    r->current = f;
    f->first_exit = r->exits->len;
    find_locals(r, f);
    if (f->recorded)
        find_exits(r);
    r->language->probe_function(r, f);
}

static void add_probes(rewriter *r)
{
    find_outers(r);
    for (guint i = 0; i < r->functions->len; i++)
        g_array_append_val(r->sites, ((site){.callee = r->functions->pdata[i]}));
    for (guint unit = 0; unit < r->units->len; unit++) {
        for (guint i = 0; i < r->functions->len; i++) {
            function *f = r->functions->pdata[i];
            if (is_in_unit(f->cursor, UNIT(r, unit).tree))
                study_and_probe(r, f);
        }
        if (r->language->finish_unit)
            r->language->finish_unit(r, unit);
        end_unit(r, unit);
    }
    restore_sources(r);
    finish_output(r);
}

int main(int argc, char **argv)
{
    if (argc < 3 || !g_strv_contains((const char *const *)argv + 3, "--"))
        leave(EXIT_FAILURE, "usage: rewrite c|c++ FILE [UNIT...] -- [FUNCTION...] < in > out");
    char **files = argv + 2;
    rewriter r = {.language = strcmp(argv[1], "c") == 0 ? &c_language : &cpp_language,
                  .path = files[0],
                  .folder = g_get_current_dir(),
                  .units = g_array_new(FALSE, FALSE, sizeof(translation_unit)),
                  .files = g_array_new(FALSE, FALSE, sizeof(source_file)),
                  .source = g_string_new(NULL),
                  .text = g_string_new(NULL),
                  .functions = g_ptr_array_new(),
                  .by_name = g_hash_table_new(g_str_hash, g_str_equal),
                  .sites = g_array_new(FALSE, FALSE, sizeof(site)),
                  .exits = g_array_new(FALSE, FALSE, sizeof(way_out)),
                  .exit_indexes = g_hash_table_new(NULL, NULL),
                  .operands = g_hash_table_new(NULL, NULL),
                  .tail_calls = g_hash_table_new(NULL, NULL),
                  .outers = g_ptr_array_new(),
                  .layouts = g_ptr_array_new(),
                  .layout_indexes = g_hash_table_new(NULL, NULL),
                  .around = g_array_new(FALSE, FALSE, sizeof(CXCursor)),
                  .out = g_string_new(NULL)};
    read_unit(&r, stdin);
    while (strcmp(files[r.units->len], "--") != 0)
        read_unit(&r, fopen(files[r.units->len], "rb"));
    understand(&r, files + r.units->len + 1);
    add_probes(&r);
    /* The compiler goes on to the others as soon as it has had the first. */
    for (guint i = r.units->len; i-- > 0;)
        write_unit(&r, i, i > 0 ? fopen(files[i], "wb") : stdout);
    leave(EXIT_SUCCESS, NULL);
}
