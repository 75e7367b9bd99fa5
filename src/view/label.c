/* What a node's box says, in each of the forms. Code labels are in label_code.c. */
#include "view/label.h"

#include "base/count.h"
#include "base/text.h"
#include "view/story.h"

#include <string.h>

enum {
    WIDEST_TABLE = 26,
    WIDEST_CALL = 24,
    MOST_CELLS = 16,
    MOST_BINDINGS = 12,
    LONG_NUMBER = 100000000
};

/* The columns that a value or a printed line may take. */
static const size_t widths[] = {
    [RT_FORM_FULL] = 40,  [RT_FORM_NARROW] = 20,
    [RT_FORM_SHORT] = 14, [RT_FORM_SQUAT] = 14,
    [RT_FORM_BARE] = 14,  [RT_FORM_PAIR] = 30,
    [RT_FORM_LINE] = 28,  [RT_FORM_BRIEF] = 16,
    [RT_FORM_LEAST] = 12, [RT_FORM_PLAIN] = RT_VALUE_WIDTH,
};

typedef struct {
    rt_label_text *label;
    const rt_graph *graph;
    const rt_run *run;
    const rt_node *node;
    rt_form form;
    GString *text;
} labeller;

static bool is_one_line(const labeller *l)
{
    return l->form == RT_FORM_LINE || l->form == RT_FORM_BRIEF || l->form == RT_FORM_LEAST;
}

/* Starts a row, or in the one-line forms leaves a gap. */
static void new_row(labeller *l, bool ruled)
{
    bool first = l->label->rows->len == 0;
    if (is_one_line(l) && !first)
        rt_label_add(l->label, RT_SPAN_PLAIN, "  ");
    else
        rt_label_add_row(l->label)->ruled = ruled && !first && l->form <= RT_FORM_NARROW;
    g_string_truncate(l->text, 0);
}

static rt_span *add(labeller *l, rt_span_kind kind, const char *text)
{
    return rt_label_add(l->label, kind, text);
}

G_GNUC_PRINTF(3, 4) static void add_row(labeller *l, rt_span_kind kind, const char *format, ...)
{
    new_row(l, false);
    va_list args;
    va_start(args, format);
    g_string_vprintf(l->text, format, args);
    va_end(args);
    add(l, kind, l->text->str);
}

static const char *clipped(labeller *l, const char *text)
{
    rt_text_append_clipped(g_string_truncate(l->label->scratch, 0), text, widths[l->form]);
    return l->label->scratch->str;
}

/* Whether the frame's moves carry one disk along, each starting where the last ended. */
static bool is_one_journey(const rt_node *node)
{
    for (size_t i = 1; i < rt_node_deeds(node); i++) {
        const rt_move *last = &rt_node_deed(node, i - 1)->action.move,
                      *move = &rt_node_deed(node, i)->action.move;
        if (move->disk != last->disk || move->from != last->to)
            return false;
    }
    return node->deed_count <= 2;
}

static void add_journey(labeller *l, size_t first, size_t count)
{
    const char *const *names = l->run->puzzle->names;
    const rt_move *move = &rt_node_deed(l->node, first)->action.move;
    const char *from = names[move->from], *to = names[move->to];
    const char *then = count > 1 ? names[rt_node_deed(l->node, first + 1)->action.move.to] : NULL;
    g_autofree char *path = g_strjoin("→", from, to, then, NULL);
    if (l->form == RT_FORM_PLAIN) {
        add_row(l, RT_SPAN_PLAIN, "Move disk %u from %s to %s", move->disk, from, to);
    } else if (l->form == RT_FORM_FULL) {
        add_row(l, RT_SPAN_STRONG, "Move disk %u", move->disk);
        add_row(l, RT_SPAN_PLAIN, then ? "from %s to %s," : "from %s to %s", from, to);
        if (then)
            add_row(l, RT_SPAN_PLAIN, "then %s to %s", to, then);
    } else if (l->form <= RT_FORM_BARE && l->form != RT_FORM_SQUAT) {
        add_row(l, RT_SPAN_STRONG, "disk %u", move->disk);
        add_row(l, RT_SPAN_PLAIN, "%s", path);
    } else {
        bool roomy = l->form == RT_FORM_PAIR || l->form == RT_FORM_LINE;
        add_row(l, RT_SPAN_STRONG, roomy ? "disk %u " : "%u: ", move->disk);

        add(l, RT_SPAN_PLAIN, path);
    }
}

static void add_actions(labeller *l)
{
    const rt_node *node = l->node;
    if (l->run->puzzle && l->form != RT_FORM_PLAIN && is_one_journey(node)) {
        add_journey(l, 0, rt_node_deeds(node));
        return;
    }
    size_t most = l->form == RT_FORM_FULL || l->form == RT_FORM_PLAIN ? 12
                  : l->form <= RT_FORM_NARROW                         ? 3
                                                                      : 1;
    size_t shown = MIN(rt_node_deeds(node), most);
    for (size_t i = 0; i < shown; i++) {
        if (l->run->puzzle)
            add_journey(l, i, 1);
        else
            add_row(l, RT_SPAN_PLAIN, "%s", clipped(l, rt_node_deed(node, i)->action.text));
    }
    if (node->deed_count > shown)
        add_row(l, RT_SPAN_MUTED, "and %s more", rt_count_grouped(node->deed_count - shown).text);
}

static bool is_flat_list(const rt_value *value)
{
    for (unsigned i = 0; value->kind == RT_LIST && i < MIN(value->length, MOST_CELLS); i++)
        if (value->items[i]->kind == RT_LIST)
            return false;
    return value->kind == RT_LIST && value->length > 0;
}

static bool has_cells(const labeller *l, const rt_value *value)
{
    return l->form != RT_FORM_PLAIN && is_flat_list(value);
}

static void add_value(labeller *l, const rt_value *value, rt_span_kind kind)
{
    if (!has_cells(l, value)) {
        add(l, kind, rt_label_value(l->label, l->run, value, widths[l->form]));
        return;
    }
    for (unsigned i = 0; i < MIN(value->length, MOST_CELLS); i++) {
        bool cut = i + 1 == MOST_CELLS && value->length > MOST_CELLS;
        add(l, kind == RT_SPAN_PLAIN ? RT_SPAN_CELL : RT_SPAN_RESULT_CELL,
            cut ? "…" : rt_label_value(l->label, l->run, value->items[i], 8));
    }
}

static bool is_blank(const labeller *l)
{
    return l->node->blank & RT_BLANK_BINDINGS;
}

/* A blank is as wide as any peg's name, so that its size gives nothing away. */
static const char *room_to_write(const labeller *l)
{
    const char *widest = l->run->puzzle ? "000" : "00000";
    for (unsigned peg = 0; l->run->puzzle && peg < RT_PEG_COUNT; peg++)
        if (rt_text_width(l->run->puzzle->names[peg]) > rt_text_width(widest))
            widest = l->run->puzzle->names[peg];
    return widest;
}

static void add_argument(labeller *l, unsigned i)
{
    const rt_value *value = l->node->frame.args[i];
    if (is_blank(l))
        add(l, RT_SPAN_BLANK, value->kind == RT_LIST ? "000000000000" : room_to_write(l));
    else
        add_value(l, value, RT_SPAN_PLAIN);
}

/* The columns that the bindings take side by side; lists count as too many. */
static size_t bindings_width(labeller *l, bool stacked)
{
    const rt_frame *frame = &l->node->frame;
    size_t width = 0;
    for (unsigned i = 0; i < frame->site->arity && width <= WIDEST_TABLE; i++) {
        size_t name = rt_text_width(frame->site->names[i]);
        size_t value =
            rt_text_width(rt_label_value(l->label, l->run, frame->args[i], widths[l->form]));
        width += has_cells(l, frame->args[i]) ? WIDEST_TABLE + 1
                 : stacked                    ? MAX(name, value) + 1
                                              : name + value + 2;
    }
    return width;
}

/* Names over values, so that an exchange of places shows from one box to the next. */
static void add_table(labeller *l)
{
    const rt_frame *frame = &l->node->frame;
    for (unsigned row = 0; row < 2; row++) {
        new_row(l, row == 0);
        for (unsigned i = 0; i < frame->site->arity; i++) {
            const char *name = frame->site->names[i];
            const char *value =
                is_blank(l) ? room_to_write(l)
                            : rt_label_value(l->label, l->run, frame->args[i], widths[l->form]);
            if (i > 0)
                add(l, RT_SPAN_PLAIN, " ")->twin = "1";
            if (row == 0)
                add(l, RT_SPAN_MUTED, name)->twin = value;
            else
                add(l, is_blank(l) ? RT_SPAN_BLANK : RT_SPAN_PLAIN, value)->twin = name;
        }
    }
}

static void add_stack(labeller *l)
{
    const rt_site *site = l->node->frame.site;
    for (unsigned i = 0; i < MIN(site->arity, MOST_BINDINGS); i++) {
        new_row(l, i == 0);
        g_string_printf(l->text,
                        l->form == RT_FORM_FULL ? "%s = " : "%s=", clipped(l, site->names[i]));
        if (site->arity > 1 || l->form == RT_FORM_FULL)
            add(l, RT_SPAN_MUTED, l->text->str);
        add_argument(l, i);
    }
    if (site->arity > MOST_BINDINGS)
        add_row(l, RT_SPAN_MUTED, "and %u more", site->arity - MOST_BINDINGS);
}

static void add_sequence(labeller *l, bool named, bool called)
{
    const rt_site *site = l->node->frame.site;
    bool tight = l->form <= RT_FORM_BARE ? l->form >= RT_FORM_SHORT : l->form == RT_FORM_LEAST;
    new_row(l, false);
    if (called) {
        add(l, l->form == RT_FORM_PLAIN ? RT_SPAN_PLAIN : RT_SPAN_STRONG,
            clipped(l, site->function->name));
        add(l, RT_SPAN_PLAIN, "(");
    }
    for (unsigned i = 0; i < MIN(site->arity, MOST_BINDINGS); i++) {
        if (i > 0)
            add(l, RT_SPAN_PLAIN,
                tight                                          ? ","
                : named && !called && l->form != RT_FORM_PLAIN ? " "
                                                               : ", ");
        g_string_printf(l->text, "%s=", clipped(l, site->names[i]));
        if (named)
            add(l, RT_SPAN_MUTED, l->text->str);
        add_argument(l, i);
    }
    if (site->arity > MOST_BINDINGS)
        add(l, RT_SPAN_PLAIN, ", …");
    if (called)
        add(l, RT_SPAN_PLAIN, ")");
}

/* `headed` says that the action stands above, in the place of the function's name. */
static void add_bindings(labeller *l, bool headed)
{
    const rt_site *site = l->node->frame.site;
    size_t name = rt_text_width(site->function->name);
    bool needs_name = l->run->function_count > 1 || site->arity == 0;
    bool short_call = !l->run->puzzle && name + bindings_width(l, false) <=
                                             (l->form == RT_FORM_FULL ? WIDEST_CALL : 10);
    if (l->form == RT_FORM_PLAIN) {
        add_sequence(l, true, !headed || needs_name);
    } else if (l->form > RT_FORM_NARROW || short_call) {
        bool named = l->form == RT_FORM_FULL || (l->form == RT_FORM_LINE && site->arity > 1);
        add_sequence(l, named,
                     needs_name ||
                         (short_call && l->form != RT_FORM_LEAST && l->form != RT_FORM_BARE));
    } else {
        if (needs_name || (!headed && l->form == RT_FORM_FULL))
            add_row(l, headed ? RT_SPAN_MUTED : RT_SPAN_STRONG, "%s",
                    clipped(l, site->function->name));
        if (l->form == RT_FORM_FULL && site->arity > 1 && bindings_width(l, true) <= WIDEST_TABLE)
            add_table(l);
        else
            add_stack(l);
    }
}

static void add_result(labeller *l)
{
    const rt_frame *frame = &l->node->frame;
    if (!frame->result || l->node->varies || is_blank(l))
        return;
    size_t first = l->label->spans->len;
    bool raised = frame->ending == RT_RAISED,
         wordy = l->form == RT_FORM_FULL || l->form == RT_FORM_PLAIN;
    bool echoes = frame->size.frames == 1 && frame->site->arity == 1 &&
                  frame->result == frame->args[0] && has_cells(l, frame->result);
    if (echoes && !wordy)
        return;
    new_row(l, has_cells(l, frame->result));
    if (wordy || !has_cells(l, frame->result) || is_one_line(l))
        add(l, RT_SPAN_MUTED, raised ? "raises " : wordy ? "returns " : "→ ");
    add_value(l, frame->result, raised ? RT_SPAN_FAULT : RT_SPAN_STRONG);
    for (size_t i = first; i < l->label->spans->len; i++)
        g_array_index(l->label->spans, rt_span, i).later =
            !rt_graph_has_reached(l->graph, rt_frame_end(frame));
}

static void add_troubles(labeller *l)
{
    const rt_node *node = l->node;
    bool wordy = l->form == RT_FORM_FULL || l->form == RT_FORM_PLAIN;
    if (node->illegal && l->form == RT_FORM_PLAIN)
        add_row(l, RT_SPAN_FAULT, "illegal move: %s", node->illegal);
    else if (node->illegal)
        add_row(l, RT_SPAN_FAULT, wordy ? "illegal move" : "illegal");
    if (node->frame.fault)
        add_row(l, RT_SPAN_FAULT, "%s", clipped(l, node->frame.fault));
    else if (node->frame.ending == RT_OPEN)
        add_row(l, RT_SPAN_MUTED, "never returned");
}

static void add_frame(labeller *l, rt_label content)
{
    const rt_node *node = l->node;
    bool only_one = l->form == RT_FORM_BARE || l->form == RT_FORM_LEAST;
    bool acts = rt_node_deeds(node) > 0 && !l->run->returns_are_actions && !node->varies &&
                content != RT_LABEL_CALL;
    /* Where there is a result, it says more in a small box than what led to it. */
    bool wordy = l->form == RT_FORM_FULL || l->form == RT_FORM_PLAIN;
    acts = acts && (wordy || l->run->puzzle || !node->frame.result || content == RT_LABEL_ACTION);
    bool binds = !acts || (content != RT_LABEL_ACTION && !only_one);
    l->label->begins_with_call = binds && !(acts && l->run->puzzle);
    if (acts && l->run->puzzle)
        add_actions(l);
    if (binds)
        add_bindings(l, acts && l->run->puzzle);
    if (acts && !l->run->puzzle)
        add_actions(l);
    if (content != RT_LABEL_CALL || l->run->returns_are_actions)
        add_result(l);
}

static void add_range(labeller *l, const rt_count range[2], const char *before, const char *after)
{
    if (range[0] >= LONG_NUMBER && range[0] != range[1] && l->form != RT_FORM_PLAIN &&
        !is_one_line(l)) {
        if (*before)
            add_row(l, RT_SPAN_MUTED, "%.*s", (int)strlen(before) - 1, before);
        add_row(l, RT_SPAN_MUTED, "%s", rt_count_text(range[0]).text);
        add_row(l, RT_SPAN_MUTED, "to %s%s", rt_count_text(range[1]).text, after);
        return;
    }
    new_row(l, false);
    rt_say_range(g_string_assign(l->text, before), range[0], range[1]);
    add(l, RT_SPAN_MUTED, g_string_append(l->text, after)->str);
}

static void add_fold(labeller *l)
{
    const rt_fold *fold = l->node->fold;
    bool only_ghosts = fold->size.frames == 0;
    new_row(l, false);
    rt_say_many(l->text, only_ghosts ? fold->size.ghosts : fold->size.frames,
                only_ghosts ? "ghost" : "frame");
    add(l, RT_SPAN_STRONG, l->text->str);

    g_autofree char *word =
        g_strconcat(l->run->action_word, rt_plural(fold->size.actions), " ", NULL);
    bool narrow = (l->form > RT_FORM_FULL && l->form <= RT_FORM_BARE) ||
                  (l->form == RT_FORM_FULL && fold->size.actions >= LONG_NUMBER);
    if (fold->range_count > RT_FOLD_RANGES) {
        add_row(l, RT_SPAN_MUTED, "%s %s", rt_count_grouped(fold->size.actions).text,
                g_strchomp(word));
        add_range(l, (rt_count[]){fold->ranges[0][0], fold->ranges[RT_FOLD_RANGES - 1][1]},
                  "among ", "");
    } else if (narrow && fold->range_count > 0) {
        add_row(l, RT_SPAN_MUTED, "%s", g_strchomp(word));
    }
    for (size_t i = 0; fold->range_count <= RT_FOLD_RANGES && i < fold->range_count; i++)
        add_range(l, fold->ranges[i], i == 0 && !narrow ? word : "",
                  i + 1 < fold->range_count ? "," : "");
    if (fold->page)
        add_row(l, RT_SPAN_PLAIN, "page %u", fold->page);
}

void rt_label_make(rt_label_text *label, const rt_graph *graph, const rt_node *node,
                   rt_label content, rt_form form)
{
    g_autoptr(GString) text = g_string_new(NULL);
    labeller l = {label, graph, &graph->trace->run, node, form, text};
    g_array_set_size(label->spans, 0);
    g_array_set_size(label->rows, 0);
    g_string_chunk_clear(label->texts);
    label->begins_with_call = false;
    if (node->fold) {
        add_fold(&l);
        return;
    }
    if (content == RT_LABEL_CODE && rt_label_code(label, graph, node, form)) {
        l.form = form == RT_FORM_PLAIN ? form : RT_FORM_FULL;
        add_result(&l);
    } else {
        add_frame(&l, content);
    }
    add_troubles(&l);
    if (node->runs == 1)
        add_row(&l, RT_SPAN_MUTED, "runs once");
    else if (node->runs)
        add_row(&l, RT_SPAN_STRONG, "runs %s times", rt_count_grouped(node->runs).text);
}

const char *rt_label_summary(rt_label_text *label, const rt_graph *graph, const rt_node *node)
{
    g_autoptr(GString) summary = g_string_new(node->fold           ? "Folded"
                                              : node->frame.number ? "Frame "
                                                                   : "Ghost");
    if (node->kind == RT_NODE_FRAME)
        g_string_append(summary, rt_count_text(node->frame.number).text);
    rt_label_make(label, graph, node, RT_LABEL_FULL, RT_FORM_PLAIN);
    for (size_t i = 0; i < label->rows->len; i++) {
        const char *row = rt_label_row_text(label, i);
        if (*row)
            g_string_append(g_string_append(summary, i == 0                                ? ": "
                                                     : g_str_has_suffix(summary->str, ",") ? " "
                                                                                           : "; "),
                            row);
    }
    return g_string_assign(label->scratch, summary->str)->str;
}

bool rt_label_is_possible(const rt_trace *trace, rt_label content, rt_error *error)
{
    return content != RT_LABEL_CODE || trace->run.code_lines > 0 ||
           rt_fail(error, "this trace holds no source code to show; choose another --label");
}
