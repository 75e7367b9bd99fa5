/* Verdicts for programs and spreadsheets: the same fields as JSON and as CSV. */
#include "hanoi/check/records.h"

#include "format/json.h"

typedef struct {
    const char *name;
    bool is_count;
    bool known;
    const char *text;
    rt_count count;
} field;

enum { FIELD_COUNT = 17 };

typedef struct {
    field fields[FIELD_COUNT];
} record;

static field text_field(const char *name, const char *text)
{
    return (field){name, false, text != NULL, text, 0};
}

static field count_field(const char *name, bool known, rt_count count)
{
    return (field){name, true, known, NULL, count};
}

static record record_of(const rt_verdict *verdict)
{
    const rt_puzzle *puzzle = &verdict->puzzle;
    bool read = verdict->grade != RT_UNREADABLE;
    return (record){{
        text_field("file", verdict->file),
        text_field("verdict", rt_grade_name(verdict->grade)),
        count_field("disks", read, puzzle->disks),
        count_field("moves", read, verdict->summary.moves),
        text_field("from", read ? puzzle->names[puzzle->from] : NULL),
        text_field("to", read ? puzzle->names[puzzle->to] : NULL),
        count_field("first_error", verdict->grade == RT_ILLEGAL, verdict->summary.illegal.number),
        count_field("line", verdict->line > 0, verdict->line),
        text_field("reason", verdict->reason),
        text_field("cause", verdict->cause),
        text_field("spare", read ? puzzle->names[rt_spare_peg(puzzle->from, puzzle->to)] : NULL),
        count_field("minimum", read, verdict->minimum),
        count_field("departs", verdict->departs > 0, verdict->departs),
        count_field("frame", verdict->frame > 0, verdict->frame),
        count_field("skipped", read, verdict->reading->skipped),
        text_field("remark", verdict->remark),
        text_field("after", verdict->after),
    }};
}

void rt_verdicts_write_json(rt_out *out, const GPtrArray *verdicts)
{
    for (unsigned i = 0; i < verdicts->len; i++) {
        record r = record_of(verdicts->pdata[i]);
        rt_put(out, i > 0 ? "},\n {" : "[{");
        for (const field *f = r.fields; f < r.fields + FIELD_COUNT; f++) {
            rt_json_string(out, f > r.fields ? ", " : "", f->name);
            if (f->is_count && f->known)
                rt_json_count(out, ": ", f->count);
            else
                rt_json_string(out, ": ", f->text);
        }
    }
    rt_put(out, "}]\n");
}

void rt_verdicts_tabulate(rt_document *document, const GPtrArray *verdicts)
{
    rt_column columns[FIELD_COUNT] = {0};
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < verdicts->len; i++) {
        record r = record_of(verdicts->pdata[i]);
        for (size_t column = 0; column < FIELD_COUNT; column++) {
            const field *f = &r.fields[column];
            columns[column].title = f->name;
            g_ptr_array_add(cells, g_strdup(!f->known     ? ""
                                            : f->is_count ? rt_count_text(f->count).text
                                                          : f->text));
        }
    }
    rt_document_table(document, columns, FIELD_COUNT, cells);
}
