/* A saved trace as a subject: the file's lines, and what to make of its end. */
#include "saved/saved.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_LINE = 64 << 20, PROGRESS_LINES = 1 << 14 };

bool rt_saved_fail(const rt_saved_reader *reader, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    return rt_fail(reader->error, "%s, line %zu: %s", reader->name, reader->line, cause);
}

/* Like getline, but a file with no line ends cannot fill the memory. */
static bool read_line(FILE *file, GString *line)
{
    g_string_truncate(line, 0);
    for (int c = 0; c != '\n' && line->len <= LONGEST_LINE && (c = getc_unlocked(file)) != EOF;)
        g_string_append_c(line, (char)c);
    return line->len > 0;
}

/* A line that breaks off at the very end of the file is what a writer left when it was stopped. */
static bool take_line(rt_saved_reader *reader, const GString *line, bool *broken_off)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t start = g_str_has_prefix(line->str, byte_order_mark) ? strlen(byte_order_mark) : 0;
    start += strspn(line->str + start, " \t\r\n");
    if (start == line->len)
        return true;
    if (line->len > LONGEST_LINE)
        return rt_saved_fail(reader,
                             "it is longer than the limit of 64 MiB; a trace has one event a line");

    json_error_t problem;
    json_auto_t *object = rt_saved_parse(line->str + start, line->len - start, &problem);
    if (object)
        return rt_saved_take(reader, object);
    if (json_error_code(&problem) == json_error_numeric_overflow)
        return rt_saved_fail(
            reader, "a number is too large for floating point; write it as {\"text\": \"...\"}");
    *broken_off = reader->recorder && !reader->ended && line->str[start] == '{' &&
                  line->str[line->len - 1] != '\n';
    return *broken_off ||
           rt_saved_fail(reader,
                         "this is not JSON (%s); a trace is UTF-8, with one JSON object a line",
                         rt_text_excerpt(problem.text).text);
}

/* A pipe has no size, and so no progress. */
static void tell_progress(const rt_request *request, FILE *file)
{
    struct stat facts;
    if (fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0)
        rt_request_progress(request, (double)ftello(file) / (double)facts.st_size);
}

static bool take_lines(rt_saved_reader *reader, FILE *file, const rt_request *request)
{
    g_autoptr(GString) line = g_string_new(NULL);
    bool broken_off = false;
    while (read_line(file, line)) {
        if (++reader->line % PROGRESS_LINES == 0)
            tell_progress(request, file);
        if (!take_line(reader, line, &broken_off))
            return false;
    }
    if (ferror(file))
        return rt_fail(reader->error, "cannot read %s: %s; name a saved trace", reader->name,
                       g_strerror(errno));
    if (!reader->recorder)
        return rt_fail(reader->error, "%s is empty; save a trace with: rectree trace -o run.jsonl",
                       reader->name);

    /* A hand-made trace needs no end. Ours, which list their functions, always have one. */
    bool promised_end = json_is_array(json_object_get(reader->header, "functions"));
    if (!reader->ended && (reader->open_frames > 0 || broken_off || promised_end)) {
        g_autofree char *diagnosis = g_strdup_printf(
            "The trace is cut off at line %zu; this is all that it holds.", reader->line);
        rt_recorder_set_outcome(reader->recorder, RT_CUT_OFF, diagnosis);
    }
    return true;
}

static rt_trace *read_saved(FILE *file, const char *name, const rt_request *request)
{
    rt_saved_reader reader = {.name = name,
                              .parameters = json_object(),
                              .other_orders = json_object(),
                              .error = request->error};
    bool ok = take_lines(&reader, file, request);
    json_decref(reader.header);
    json_decref(reader.parameters);
    json_decref(reader.other_orders);
    g_clear_pointer(&reader.shared, g_hash_table_unref);
    g_autoptr(rt_trace) trace = reader.recorder ? rt_recorder_finish(reader.recorder) : NULL;
    return ok ? g_steal_pointer(&trace) : NULL;
}

rt_trace *rt_open_saved(const rt_request *request)
{
    if (request->count > 0) {
        rt_fail(request->error, "a saved trace takes no arguments; leave out \"%s\"",
                rt_text_excerpt(request->args[0]).text);
        return NULL;
    }
    if (strcmp(request->name, "-") == 0)
        return read_saved(stdin, "standard input", request);
    g_autofree char *name = rt_text_clean(request->name);
    FILE *file = fopen(request->name, "rbe");
    if (!file) {
        rt_fail(request->error, "cannot read %s: %s; check its name", name, g_strerror(errno));
        return NULL;
    }
    rt_trace *trace = read_saved(file, name, request);
    fclose(file);
    return trace;
}
