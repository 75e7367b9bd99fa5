/* A run's source: its files one after another, and how a line of them is named. */
#include "trace/code.h"

#include "trace/trace.h"

#include <string.h>

#define OF_FILE " of "

static void append_code(rt_trace *trace, const char *code)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    GPtrArray *lines = g_ptr_array_new();
    for (unsigned i = 0; i < trace->run.code_lines; i++)
        g_ptr_array_add(lines, (void *)trace->run.code[i]);
    if (g_str_has_prefix(code, byte_order_mark))
        code += strlen(byte_order_mark);
    while (*code) {
        size_t length = strcspn(code, "\r\n");
        g_autofree char *line = g_strndup(code, length);
        g_ptr_array_add(lines, (void *)rt_trace_text(trace, g_strchomp(line)));
        code += length;
        code += *code == '\r';
        code += *code == '\n';
    }
    trace->run.code_lines = lines->len;
    trace->run.code = rt_trace_own(trace, g_ptr_array_free(lines, FALSE));
}

void rt_trace_set_code(rt_trace *trace, const char *language, const char *code)
{
    trace->run.language = rt_trace_text(trace, language);
    trace->run.code_lines = trace->run.file_count = 0;
    append_code(trace, code);
}

void rt_trace_set_files(rt_trace *trace, const rt_file *files, unsigned count)
{
    if (count < 2 || files[0].first_line != 1 ||
        files[count - 1].first_line > trace->run.code_lines)
        return;
    for (unsigned i = 0; i < count; i++)
        if (!files[i].name || (i > 0 && files[i].first_line <= files[i - 1].first_line))
            return;
    rt_file *kept = rt_trace_own(trace, g_new(rt_file, count));
    for (unsigned i = 0; i < count; i++)
        kept[i] = (rt_file){rt_trace_text(trace, files[i].name), files[i].first_line};
    trace->run.files = kept;
    trace->run.file_count = count;
}

void rt_trace_add_file(rt_trace *trace, const char *name, const char *code)
{
    const rt_run *run = &trace->run;
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(rt_file));
    g_array_append_vals(files, run->files, run->file_count);
    if (run->file_count == 0 && run->code_lines > 0)
        g_array_append_val(files, ((rt_file){run->subject, 1}));
    g_array_append_val(files, ((rt_file){name, run->code_lines + 1}));
    append_code(trace, code);
    rt_trace_set_files(trace, &g_array_index(files, rt_file, 0), files->len);
}

rt_file_line rt_run_line(const rt_run *run, unsigned line)
{
    if (run->file_count == 0 || line == 0)
        return (rt_file_line){NULL, line};
    unsigned low = 0, high = run->file_count;
    while (high - low > 1) {
        unsigned middle = low + (high - low) / 2;
        *(run->files[middle].first_line <= line ? &low : &high) = middle;
    }
    return (rt_file_line){run->files[low].name, line - run->files[low].first_line + 1};
}

unsigned rt_highest_line(const rt_run *run)
{
    unsigned highest = rt_run_line(run, run->code_lines).number;
    for (unsigned i = 1; i < run->file_count; i++)
        highest = MAX(highest, run->files[i].first_line - run->files[i - 1].first_line);
    return highest;
}

GString *rt_say_line(GString *text, const char *before, const rt_run *run, unsigned line)
{
    rt_file_line own = rt_run_line(run, line);
    g_string_append(g_string_append(text, before), rt_count_text(own.number).text);
    return own.file ? g_string_append(g_string_append(text, OF_FILE), own.file) : text;
}

/* One file's name may begin another's, as with part.c and part.cc, so the longest wins. */
unsigned rt_read_line(const rt_run *run, const char *text)
{
    char *rest = NULL;
    guint64 written = g_ascii_strtoull(text, &rest, 10);
    unsigned number = (unsigned)MIN(written, G_MAXINT);
    const rt_file *found = NULL;
    for (unsigned i = 0; g_str_has_prefix(rest, OF_FILE) && i < run->file_count; i++) {
        const rt_file *file = &run->files[i];
        if (g_str_has_prefix(rest + strlen(OF_FILE), file->name) &&
            (!found || strlen(file->name) > strlen(found->name)))
            found = file;
    }
    return found && number > 0 ? found->first_line - 1 + number : number;
}
