/* Code labels: the function's body with one frame's values filled in. Each value is a chip in the
 * hue that it has had since the first call, so that one sees the arguments change places. */
#include "tree/label/labeller.h"

#include "base/text.h"
#include "story/story.h"
#include "tree/label/source.h"

#include <string.h>

enum { MOST_LINES = 24, WIDEST_LINE = 80, WIDEST_VALUE = 24 };

typedef struct {
    rt_label_text *label;
    const rt_run *run;
    const rt_node *node;
    const rt_body *body;
    rt_form form;
    GString *pending; /* text that is not in a span yet */
    unsigned tint;    /* of the call being written */
} filler;

static void flush(filler *f, rt_span_kind kind)
{
    if (f->pending->len > 0)
        rt_label_add(f->label, kind, f->pending->str)->tint = f->tint;
    g_string_truncate(f->pending, 0);
}

static void add_chip(filler *f, const rt_value *value, unsigned hue, const char *twin)
{
    flush(f, RT_SPAN_PLAIN);
    const char *text = rt_label_value(f->label, f->run, value, WIDEST_VALUE);
    rt_span *chip = rt_label_add(f->label, RT_SPAN_CHIP, text);
    chip->hue = hue;
    chip->twin = twin;
    chip->tint = f->tint;
}

static unsigned hue_of(const rt_node *node, unsigned argument)
{
    return argument < RT_HUED_ARGS ? node->hues[argument] : 0;
}

/* A call that has no node of its own still gets the hues that its node would have. */
static unsigned passed_hue(const filler *f, const rt_call *call, unsigned argument)
{
    if (call->node && !call->node->fold && call->node->parent == f->node &&
        call->node->frame.site == call->site)
        return hue_of(call->node, argument);
    rt_frame callee = {.parent = &f->node->frame, .site = call->site, .args = call->args};
    int origin = rt_frame_origin(&callee, argument).parameter;
    return origin >= 0 ? hue_of(f->node, (unsigned)origin) : argument % RT_HUES;
}

static const char *separator(const filler *f, unsigned argument)
{
    return argument == 0 ? "(" : rt_form_is_plain(f->form) ? ", " : ",";
}

static void add_arguments(filler *f, const rt_call *call)
{
    for (unsigned i = 0; i < call->site->arity; i++) {
        g_string_append(f->pending, separator(f, i));
        add_chip(f, call->args[i],
                 call->node == f->node ? hue_of(f->node, i) : passed_hue(f, call, i),
                 call->site->names[i]);
    }
    g_string_append(f->pending, call->site->arity > 0 ? ")" : "()");
}

/* The call, with the parameters' names above their values. It is indented as a call in an `if`
 * is, so that each column of values runs straight down the box. */
static void add_header(filler *f, bool with_names)
{
    const rt_frame *frame = &f->node->frame;
    const char *name = frame->site->function->name;
    for (unsigned row = with_names ? 0 : 1; row < 2; row++) {
        rt_row *header = rt_label_add_row(f->label);
        *header = (rt_row){header->first, .code = true, .header = true, .indent = 1,
                           .tint = f->node->tint};
        if (row == 1) {
            rt_text_append_clipped(f->pending, name, WIDEST_LINE);
            add_arguments(f, &(rt_call){frame->site, frame->args, f->node, 0});
            flush(f, RT_SPAN_PLAIN);
            continue;
        }
        for (unsigned i = 0; i < frame->site->arity; i++) {
            rt_text_append_clipped(f->pending, i == 0 ? name : "", WIDEST_LINE);
            rt_label_add(f->label, RT_SPAN_PLAIN, g_string_append(f->pending, separator(f, i))->str)
                ->later = true;
            g_string_truncate(f->pending, 0);
            const char *value = rt_label_value(f->label, f->run, frame->args[i], WIDEST_VALUE);
            rt_label_add(f->label, RT_SPAN_MUTED, frame->site->names[i])->twin = value;
        }
    }
}

static size_t call_count(const filler *f)
{
    return f->node->calls ? f->node->calls->len : 0;
}

static const rt_call *call_at(const filler *f, size_t index)
{
    return &g_array_index(f->node->calls, rt_call, index);
}

/* A method is recorded as Class.name, and called as name. */
static bool is_named(const rt_function *function, const char *word, size_t length)
{
    const char *dot = strrchr(function->name, '.'), *name = dot ? dot + 1 : function->name;
    return rt_text_is(word, length, name);
}

static bool is_written_as(const rt_site *site, const char *brackets, size_t length)
{
    g_autoptr(GString) recorded = g_string_new(NULL);
    g_autoptr(GString) written = g_string_new_len(brackets + 1, (gssize)length - 2);
    for (unsigned i = 0; i < site->arity; i++)
        g_string_append(g_string_append(recorded, i > 0 ? "," : ""),
                        site->sources[i] ? site->sources[i] : "?");
    g_string_replace(recorded, " ", "", 0);
    g_string_replace(written, " ", "", 0);
    return g_string_equal(recorded, written);
}

/* The call that this text made, if it made exactly one. In a loop it made many. */
static const rt_call *call_made_by(const filler *f, const rt_source_line *line, const char *word,
                                   size_t length, size_t brackets)
{
    const rt_call *on_line = NULL, *alike = NULL;
    size_t on_line_count = 0, alike_count = 0;
    for (size_t i = 0; i < call_count(f); i++) {
        const rt_call *call = call_at(f, i);
        if (call->site->line != line->number || !is_named(call->site->function, word, length))
            continue;
        on_line = call;
        on_line_count++;
        if (is_written_as(call->site, word + length, brackets)) {
            alike = call;
            alike_count++;
        }
    }
    g_autofree char *opening = g_strndup(word, length + 1);
    bool only_mention = strstr(line->text, opening) == word && !strstr(word + 1, opening);
    return alike_count == 1 ? alike : on_line_count == 1 && only_mention ? on_line : NULL;
}

/* The parameter that this word is, if it surely still holds the value that it had at the call. */
static int constant_parameter(const filler *f, const char *line, const char *word, size_t length)
{
    const rt_frame *frame = &f->node->frame;
    bool field =
        word > line && (word[-1] == '.' || (word[-1] == '>' && word - line > 1 && word[-2] == '-'));
    bool opened =
        (word[length] && strchr(".[(", word[length])) || g_str_has_prefix(word + length, "->");
    for (unsigned i = 0; !field && !opened && i < frame->site->arity; i++) {
        const char *name = frame->site->names[i];
        bool scalar = frame->args[i]->kind != RT_LIST && frame->args[i]->kind != RT_OTHER;
        bool buffer = frame->args[i]->kind == RT_STRING && !rt_plugin_of(f->run) &&
                      g_strcmp0(f->run->language, "c") == 0;
        if (rt_text_is(word, length, name))
            return scalar && !buffer && !rt_body_assigns(f->body, name) ? (int)i : -1;
    }
    return -1;
}

/* `after` is the code that follows it: -3 ** 2 is not the square of -3. */
static void add_parameter(filler *f, unsigned parameter, const char *after)
{
    const rt_value *value = f->node->frame.args[parameter];
    bool bracketed = value->kind == RT_NUMBER && *value->text == '-' &&
                     g_str_has_prefix(after + strspn(after, " "), "**");
    g_string_append(f->pending, bracketed ? "(" : "");
    add_chip(f, value, hue_of(f->node, parameter), NULL);
    g_string_append(f->pending, bracketed ? ")" : "");
}

/* Writes the token here, or the whole call that starts with it, and returns how much it used. */
static size_t add_token(filler *f, const rt_source_line *line, const char *at)
{
    size_t length = rt_source_token(at);
    bool word = rt_text_identifier(at) > 0;
    size_t brackets = word && at[length] == '(' ? rt_source_brackets(at + length) : 0;
    const rt_call *call = brackets ? call_made_by(f, line, at, length, brackets) : NULL;
    int parameter = word ? constant_parameter(f, line->text, at, length) : -1;
    if (call) {
        flush(f, RT_SPAN_PLAIN);
        f->tint = call->node ? call->tint : 0;
        g_string_append_len(f->pending, at, (gssize)length);
        add_arguments(f, call);
        flush(f, RT_SPAN_PLAIN);
        f->tint = 0;
        return length + brackets;
    }
    if (parameter >= 0)
        add_parameter(f, (unsigned)parameter, at + length);
    else
        g_string_append_len(f->pending, at, (gssize)length);
    return length;
}

/* The tint of the line's drawn calls, if they all have the same. */
static unsigned tint_of_line(const filler *f, unsigned line)
{
    unsigned tint = 0;
    for (size_t i = 0; i < call_count(f); i++) {
        const rt_call *call = call_at(f, i);
        if (call->site->line != line || !call->node)
            continue;
        if (tint && tint != call->tint)
            return 0;
        tint = call->tint;
    }
    return tint;
}

static bool has_event_on(const filler *f, unsigned line)
{
    const rt_node *node = f->node;
    bool found = line == node->frame.return_line;
    for (size_t i = 0; i < call_count(f); i++)
        found |= call_at(f, i)->site->line == line;
    for (size_t i = 0; i < rt_node_actions_kept(node); i++)
        found |= rt_node_action_at(node, i)->what.line == line;
    return found;
}

/* A line is known not to have run if it would have left an event, or lies past the return. */
static bool was_passed_over(const filler *f, const rt_source_line *line)
{
    const rt_frame *frame = &f->node->frame;
    const char *text = line->text;
    size_t word = rt_text_identifier(text);
    bool all_kept =
        f->node->action_count == rt_node_actions_kept(f->node) && call_count(f) < RT_KEPT_CALLS;
    if (!all_kept || !frame->return_line || has_event_on(f, line->number))
        return false;
    bool leaves_event =
        (word == 6 && g_str_has_prefix(text, "return") && rt_source_is_whole(text)) ||
        (rt_plugin_of(f->run) && frame->site->function->goal && g_str_has_prefix(text, "move("));
    for (unsigned i = 0; i < f->run->function_count; i++)
        leaves_event |= text[word] == '(' && is_named(f->run->functions[i], text, word);
    return leaves_event || (line->number > frame->return_line && !f->body->may_go_back);
}

static bool calls_only_ghosts(const filler *f, unsigned line)
{
    bool any = false;
    for (size_t i = 0; i < call_count(f); i++) {
        if (call_at(f, i)->site->line == line && call_at(f, i)->node)
            return false;
        any |= call_at(f, i)->site->line == line;
    }
    for (size_t i = 0; i < rt_node_actions_kept(f->node); i++)
        any &= rt_node_action_at(f->node, i)->what.line != line;
    return any;
}

static void add_line(filler *f, const rt_source_line *line)
{
    if (f->form.without_idle_lines &&
        (was_passed_over(f, line) || calls_only_ghosts(f, line->number)))
        return;
    rt_row *row = rt_label_add_row(f->label);
    *row = (rt_row){row->first, .code = true, .indent = line->indent, .line = line->number,
                    .tint = tint_of_line(f, line->number)};
    if (was_passed_over(f, line)) {
        rt_text_append_clipped(f->pending, line->text, WIDEST_LINE);
        flush(f, RT_SPAN_MUTED);
        return;
    }
    const char *at = line->text;
    while (*at && at - line->text < WIDEST_LINE)
        at += add_token(f, line, at);
    g_autofree char *rest = g_strdup(g_string_append(f->pending, *at ? "…" : "")->str);
    rt_text_append_clipped(g_string_truncate(f->pending, 0), rest, WIDEST_LINE);
    flush(f, RT_SPAN_PLAIN);
}

static const rt_body *body_for(rt_label_text *label, const rt_run *run, const rt_function *function)
{
    if (!g_hash_table_contains(label->bodies, function))
        g_hash_table_insert(label->bodies, (void *)function, rt_body_of(run, function));
    return g_hash_table_lookup(label->bodies, function);
}

bool rt_label_code(rt_label_text *label, const rt_graph *graph, const rt_node *node, rt_form form)
{
    const rt_run *run = &graph->trace->run;
    const rt_body *body = body_for(label, run, node->frame.site->function);
    const GArray *lines = body->lines;
    if (lines->len == 0)
        return false;
    g_autoptr(GString) pending = g_string_new(NULL);
    filler f = {label, run, node, body, form, pending, 0};
    add_header(&f, rt_form_stacks_bindings(form) && node->frame.site->arity > 0);
    for (guint i = 0; node->kind != RT_NODE_GHOST && i < MIN(lines->len, MOST_LINES); i++)
        add_line(&f, &g_array_index(lines, rt_source_line, i));
    if (node->kind == RT_NODE_GHOST)
        add_line(&f, &g_array_index(lines, rt_source_line, 0));
    if (node->kind != RT_NODE_GHOST && lines->len > MOST_LINES)
        add_line(&f, &(rt_source_line){G_MAXUINT, 0, "…"});
    return true;
}
