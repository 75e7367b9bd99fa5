/* Follows a log's jumps, leaves out its hidden frames, and cuts what was printed into lines. Once
 * a C program has used a missing return's value, whatever may depend on that is given as unknown.
 */
#include "program/entries.h"

#include <string.h>

enum {
    LONGEST_LINE = 4096, /* bytes; no view shows more of a printed line */
    ESCAPE = 033,
    RELEASED_WORDS = RT_MIB / sizeof(uint32_t), /* at a time */
};

typedef struct {
    unsigned depth; /* of the innermost frame that is shown */
    unsigned line;  /* that this one is on */
} hidden_frame;

struct rt_entries {
    const rt_execution *execution;
    rt_recorder *recorder;
    rt_cursor cursor;
    uint32_t jumps, released;
    rt_definitions defined;
    const rt_logged_exit *exit; /* of the ending that comes next, or NULL */
    GArray *variables;          /* of rt_variable: those of the next entry */
    unsigned depth;             /* of the frames that are shown */
    GArray *hidden;             /* of hidden_frame: the open frames that are not */
    rt_log_notes notes;

    /* So many of the outermost open frames, shown or not, have known arguments; and so many may
     * depend on an undefined value. A frame inside those that does not is self-contained. */
    unsigned known, in_doubt;

    size_t print_at, print_end; /* the part of the output that is being cut into lines */
    unsigned print_line;
    GString *line; /* the printed line that is under way */
    unsigned line_began;
    bool line_given;     /* whether that has been handed out as an entry */
    bool tail_read;      /* whether the output after the last record has been read */
    size_t latest_start; /* of what a frame printed */
    bool helper_failed;  /* whether an uncaught exception has left only hidden frames so far */
    bool reordered, releases;
};

rt_entries *rt_entries_new(const rt_execution *execution, rt_recorder *recorder)
{
    rt_entries *e = g_new(rt_entries, 1);
    *e = (rt_entries){
        .execution = execution,
        .recorder = recorder,
        .cursor = {execution->log->words, .size = execution->log->used, .text = g_string_new(NULL)},
        .variables = g_array_new(FALSE, FALSE, sizeof(rt_variable)),
        .hidden = g_array_new(FALSE, FALSE, sizeof(hidden_frame)),
        .line = g_string_new(NULL)};
    e->defined = rt_definitions_read(&e->cursor);
    return e;
}

void rt_entries_free(rt_entries *e)
{
    rt_cursor_clear(&e->cursor);
    rt_definitions_clear(&e->defined);
    g_array_unref(e->variables);
    g_array_unref(e->hidden);
    g_string_free(e->line, TRUE);
    g_free(e->notes.skipped_globals);
    g_free(e->notes.remarks);
    g_free(e);
}

const GPtrArray *rt_entries_functions(const rt_entries *e)
{
    return e->defined.functions;
}

const GPtrArray *rt_entries_files(const rt_entries *e)
{
    return e->defined.files;
}

const rt_log_notes *rt_entries_notes(const rt_entries *e)
{
    return &e->notes;
}

static unsigned open_frames(const rt_entries *e)
{
    return e->depth + e->hidden->len;
}

static bool in_doubt(const rt_entries *e)
{
    return e->notes.undefined && e->in_doubt == open_frames(e);
}

/* The innermost open frame, if it is hidden. */
static const hidden_frame *innermost_hidden(const rt_entries *e)
{
    const hidden_frame *last =
        e->hidden->len > 0 ? &g_array_index(e->hidden, hidden_frame, e->hidden->len - 1) : NULL;
    return last && last->depth == e->depth ? last : NULL;
}

/* While the innermost frame is on that line, the innermost that is shown is on this one. */
static unsigned shown_line(const rt_entries *e, unsigned line)
{
    const hidden_frame *hidden = innermost_hidden(e);
    return hidden ? hidden->line : line;
}

unsigned rt_entries_last_line(const rt_entries *e)
{
    return shown_line(e, e->execution->log->frame_line);
}

/* Takes out a terminal's colour codes, NULs and trailing space. */
static void tidy(GString *line)
{
    size_t kept = strcspn(line->str, (const char[]){ESCAPE, 0});
    for (size_t i = kept; i < line->len; i++) {
        if (line->str[i] == ESCAPE && line->str[i + 1] == '[')
            i += 2 + strspn(line->str + i + 2, "0123456789;?");
        else if (line->str[i])
            line->str[kept++] = line->str[i];
    }
    while (kept > 0 && g_ascii_isspace(line->str[kept - 1]))
        kept--;
    g_string_truncate(line, kept);
}

/* A line ends at a newline, and also when its frame calls or ends. A blank one is no entry. */
static bool end_line(rt_entries *e, rt_entry *entry)
{
    tidy(e->line);
    if (in_doubt(e) && e->line->len > 0) {
        g_string_assign(e->line, RT_NOT_KNOWN);
        e->notes.has_unknowns = true;
    }
    *entry = (rt_entry){RT_TAG_PRINT, e->line_began, e->depth, .text = e->line->str,
                        .length = e->line->len};
    e->line_given = e->line->len > 0;
    return e->line_given;
}

static bool read_printed(rt_entries *e, rt_entry *entry)
{
    const char *start = e->execution->output + e->print_at;
    const char *newline = memchr(start, '\n', e->print_end - e->print_at);
    size_t length = newline ? (size_t)(newline - start) : e->print_end - e->print_at;
    if (e->line->len == 0)
        e->line_began = e->print_line;
    g_string_append_len(e->line, start, (gssize)MIN(length, LONGEST_LINE - e->line->len));
    e->print_at += length + (newline != NULL);
    return newline && end_line(e, entry);
}

static void begin_printed(rt_entries *e, unsigned line, size_t start, size_t end)
{
    if (e->depth > 0) {
        e->reordered |= start < e->latest_start;
        e->latest_start = start;
    }
    e->print_line = shown_line(e, line);
    e->print_at = start;
    e->print_end = e->depth > 0 ? MIN(end, e->execution->output_size) : 0;
}

/* One that is not wanted is still read, since it may fill a slot. */
static const rt_value *read_value(rt_entries *e, bool wanted, bool known)
{
    const rt_value *value = rt_cursor_value(&e->cursor, e->recorder);
    e->notes.has_unknowns |= wanted && !known;
    e->notes.out_of_room = e->cursor.out_of_room;
    if (!wanted || !e->recorder)
        return NULL;
    return known && value ? value : rt_other(e->recorder, known ? RT_LEFT_OUT : RT_NOT_KNOWN);
}

/* Nothing is said of those that are unset, or may be undefined. */
static void read_variables(rt_entries *e, rt_variable_role role, GStrv names)
{
    for (; *names; names++) {
        rt_variable variable = {*names, rt_cursor_value(&e->cursor, e->recorder), role};
        if (variable.value && !in_doubt(e))
            g_array_append_val(e->variables, variable);
    }
}

static void add_variables(rt_entries *e, rt_entry *entry)
{
    entry->variables = (const rt_variable *)(void *)e->variables->data;
    entry->variable_count = e->variables->len;
}

static void forget_variables(rt_entries *e)
{
    if (e->variables->len > 0)
        g_array_set_size(e->variables, 0);
    e->exit = NULL;
}

static void read_state(rt_entries *e, uint32_t index)
{
    const rt_logged_exit *exit = e->defined.exits->pdata[index];
    forget_variables(e);
    read_variables(e, RT_AFTER, exit->function->watched);
    read_variables(e, RT_LOCAL, exit->function->locals);
    e->exit = exit;
}

/* Returns whether all are known. */
static bool read_arguments(rt_entries *e, const rt_logged_site *site)
{
    bool doubted = in_doubt(e), all_known = true;
    unsigned fixed = e->known == open_frames(e) ? site->fixed : 0;
    for (unsigned i = 0; i < site->callee->arity; i++, fixed >>= 1) {
        bool known = !doubted || fixed & 1;
        site->args[i].value = read_value(e, !site->callee->hidden, known);
        all_known &= known;
    }
    return all_known;
}

static bool read_call(rt_entries *e, uint32_t index, rt_entry *entry)
{
    unsigned line = rt_cursor_word(&e->cursor);
    const rt_logged_site *site = e->defined.sites->pdata[index];
    bool shown = !site->callee->hidden, known = read_arguments(e, site);
    forget_variables(e);
    read_variables(e, RT_OUTER, site->callee->outer);
    read_variables(e, RT_TURN, site->turn);
    if (e->cursor.ended)
        return false;
    e->known += known && e->known == open_frames(e);
    e->in_doubt += in_doubt(e) && !(known && site->callee->self_contained);
    bool direct = e->depth > 0 && !innermost_hidden(e);
    hidden_frame hidden = {e->depth, shown_line(e, line)};
    if (!shown)
        g_array_append_val(e->hidden, hidden);
    e->depth += shown;
    *entry = (rt_entry){RT_TAG_CALL, line, e->depth, .site = site, .direct = direct};
    add_variables(e, entry);
    return shown;
}

static bool read_ending(rt_entries *e, rt_tag tag, unsigned line, rt_entry *entry)
{
    bool shown = !innermost_hidden(e);
    if (tag == RT_TAG_RAISE && e->helper_failed)
        tag = RT_TAG_FATAL_RAISE;
    e->helper_failed = tag == RT_TAG_FATAL_RAISE && !shown;
    *entry = (rt_entry){.tag = tag, .line = line, .depth = e->depth};
    if (e->exit && !in_doubt(e)) {
        entry->exit = &e->exit->exit;
        add_variables(e, entry);
    }
    e->exit = NULL;
    if (tag == RT_TAG_RETURN || tag == RT_TAG_CACHED || tag == RT_TAG_YIELDED)
        entry->result = read_value(e, shown, !in_doubt(e));
    else if (tag == RT_TAG_RAISE || tag == RT_TAG_FATAL_RAISE)
        entry->text = rt_cursor_text(&e->cursor);
    e->cursor.ended |= shown && e->depth == 0;
    if (e->cursor.ended)
        return false;
    if (!shown)
        g_array_set_size(e->hidden, e->hidden->len - 1);
    e->depth -= shown;
    e->known = MIN(e->known, open_frames(e));
    e->in_doubt = MIN(e->in_doubt, open_frames(e));
    return shown;
}

static void read_remark(rt_entries *e, bool is_true)
{
    const char *sentence = rt_cursor_text(&e->cursor);
    if (!is_true)
        return;
    g_autofree char *earlier = e->notes.remarks;
    e->notes.remarks = earlier ? g_strjoin(" ", earlier, sentence, NULL) : g_strdup(sentence);
}

static void read_undefined(rt_entries *e, unsigned line)
{
    uint32_t function = rt_cursor_word(&e->cursor);
    e->cursor.ended |= function >= e->defined.functions->len;
    if (e->cursor.ended)
        return;
    if (!e->notes.just_used.function)
        e->notes.just_used = (rt_missing_return){e->defined.functions->pdata[function], line};
    e->notes.undefined = true;
    e->in_doubt = open_frames(e);
}

static void jump(rt_entries *e)
{
    rt_cursor *cursor = &e->cursor;
    uint32_t target = rt_cursor_word(cursor);
    cursor->at = MIN(target, cursor->size);
    cursor->ended |= ++e->jumps > cursor->size; /* the jumps make a cycle */
}

/* The log gives its memory back as the recorder takes more. Only a jump could lead back to it. */
static void release_behind(rt_entries *e)
{
    if (!e->releases || e->jumps > 0 || e->cursor.at - e->released < 2 * RELEASED_WORDS)
        return;
    e->released += RELEASED_WORDS;
    /* The first stretch stays, since it has the header. */
    uint32_t *stretch = (uint32_t *)(void *)e->execution->log + e->released;
    e->execution->release(stretch, RELEASED_WORDS * sizeof *stretch);
}

/* Returns whether the record makes an entry. */
static bool read_record(rt_entries *e, rt_entry *entry)
{
    rt_cursor *cursor = &e->cursor;
    uint32_t word = rt_cursor_word(cursor), number = word >> RT_TAG_BITS;
    rt_tag tag = (uint8_t)word;
    bool call = tag == RT_TAG_CALL && number < e->defined.sites->len;
    bool ending = tag >= RT_TAG_RETURN && tag <= RT_TAG_FATAL_RAISE;
    if (e->line->len > 0 && (call || ending)) {
        cursor->at--; /* the line comes first */
        return end_line(e, entry);
    }
    if (call || ending)
        return call ? read_call(e, number, entry) : read_ending(e, tag, number, entry);
    if (tag == RT_TAG_PRINT) {
        uint32_t start = rt_cursor_word(cursor);
        begin_printed(e, number, start, rt_cursor_word(cursor));
    } else if (tag == RT_TAG_STATE && number < e->defined.exits->len) {
        read_state(e, number);
    } else if (tag == RT_TAG_JUMP) {
        jump(e);
    } else if (tag == RT_TAG_UNDEFINED) {
        read_undefined(e, number);
    } else if (tag == RT_TAG_NO_INPUT) {
        e->notes.failed_scanf_line = number;
    } else if (tag == RT_TAG_REMARK) {
        read_remark(e, number != 0);
    } else if (tag == RT_TAG_SKIPPED && !e->notes.skipped_globals) {
        e->notes.skipped_globals = g_strdup(rt_cursor_text(cursor));
    } else {
        cursor->ended = true;
    }
    return false;
}

void rt_entries_release_as_read(rt_entries *e)
{
    e->releases = e->execution->release != NULL;
}

bool rt_entries_reordered(const rt_entries *e)
{
    return e->reordered;
}

bool rt_entries_next(rt_entries *e, rt_entry *entry)
{
    release_behind(e);
    if (e->line_given)
        g_string_truncate(e->line, 0);
    e->line_given = false;
    e->notes.just_used.function = NULL;
    for (;;) {
        if (e->print_at < e->print_end) {
            if (read_printed(e, entry))
                return true;
        } else if (!e->cursor.ended) {
            if (read_record(e, entry))
                return true;
        } else if (!e->tail_read) {
            /* What was printed after the last record is the innermost open frame's. */
            const rt_log *log = e->execution->log;
            begin_printed(e, log->frame_line, log->printed, SIZE_MAX);
            e->tail_read = true;
        } else {
            return end_line(e, entry);
        }
    }
}
