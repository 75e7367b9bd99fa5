/* Code labels: the function's body with one frame's values filled in. Each value is a chip in the
 * hue that it has had since the first call, so that one sees the arguments change places. */
#include "tree/label/labeller.h"

#include "base/language.h"
#include "base/text.h"
#include "story/story.h"
#include "tree/label/source.h"

#include <string.h>

enum { MOST_LINES = 24, WIDEST_LINE = 80, WIDEST_VALUE = 24 };

typedef struct {
    rt_label_text *label;
    const rt_run *run;
    const rt_node *node;
    const rt_source_body *body;
    rt_form form;
    GString *pending; /* text that is not in a span yet */
    unsigned tint;    /* of the call being written */
} code_writer;

static void flush(code_writer *w, rt_span_kind kind)
{
    if (w->pending->len > 0)
        rt_label_add(w->label, kind, w->pending->str)->tint = w->tint;
    g_string_truncate(w->pending, 0);
}

static void add_chip(code_writer *w, const rt_value *value, unsigned hue, const char *twin)
{
    flush(w, RT_SPAN_PLAIN);
    const char *text = rt_label_value(w->label, w->run, value, WIDEST_VALUE);
    rt_span *chip = rt_label_add(w->label, RT_SPAN_CHIP, text);
    chip->hue = hue;
    chip->twin = twin;
    chip->tint = w->tint;
}

static unsigned hue_of(const rt_node *node, unsigned argument)
{
    return argument < RT_HUED_ARGS ? node->hues[argument] : 0;
}

/* A call that has no node of its own still gets the hues that its node would have. */
static unsigned passed_hue(const code_writer *w, const rt_call *call, unsigned argument)
{
    if (call->node && !call->node->fold && call->node->parent == w->node &&
        call->node->frame.site == call->site)
        return hue_of(call->node, argument);
    rt_frame callee = {.parent = &w->node->frame,
                       .site = call->site,
                       .args = call->args,
                       .details = &rt_no_details};
    int origin = rt_frame_origin(&callee, argument).parameter;
    return origin >= 0 ? hue_of(w->node, (unsigned)origin) : argument % RT_HUES;
}

static const char *separator(const code_writer *w, unsigned argument)
{
    return argument == 0 ? "(" : rt_form_is_plain(w->form) ? ", " : ",";
}

static void add_arguments(code_writer *w, const rt_call *call)
{
    for (unsigned i = 0; i < call->site->arity; i++) {
        g_string_append(w->pending, separator(w, i));
        add_chip(w, call->args[i],
                 call->node == w->node ? hue_of(w->node, i) : passed_hue(w, call, i),
                 call->site->names[i]);
    }
    g_string_append(w->pending, call->site->arity > 0 ? ")" : "()");
}

/* The call, with the parameters' names above their values. It is indented as a call in an `if`
 * is, so that each column of values runs straight down the box. */
static void add_header(code_writer *w, bool with_names)
{
    const rt_frame *frame = &w->node->frame;
    const char *name = frame->site->function->name;
    for (unsigned row = with_names ? 0 : 1; row < 2; row++) {
        rt_row *header = rt_label_add_row(w->label);
        *header = (rt_row){header->first, .code = true, .header = true, .indent = 1,
                           .tint = w->node->tint};
        if (row == 1) {
            rt_text_append_clipped(w->pending, name, WIDEST_LINE);
            add_arguments(w, &(rt_call){frame->site, frame->args, w->node, 0});
            flush(w, RT_SPAN_PLAIN);
            continue;
        }
        for (unsigned i = 0; i < frame->site->arity; i++) {
            rt_text_append_clipped(w->pending, i == 0 ? name : "", WIDEST_LINE);
            rt_label_add(w->label, RT_SPAN_PLAIN, g_string_append(w->pending, separator(w, i))->str)
                ->later = true;
            g_string_truncate(w->pending, 0);
            const char *value = rt_label_value(w->label, w->run, frame->args[i], WIDEST_VALUE);
            rt_label_add(w->label, RT_SPAN_MUTED, frame->site->names[i])->twin = value;
        }
    }
}

static size_t call_count(const code_writer *w)
{
    return w->node->calls ? w->node->calls->len : 0;
}

static const rt_call *call_at(const code_writer *w, size_t index)
{
    return &g_array_index(w->node->calls, rt_call, index);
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
static const rt_call *call_made_by(const code_writer *w, const rt_source_line *line,
                                   const char *word, size_t length, size_t brackets)
{
    const rt_call *on_line = NULL, *alike = NULL;
    size_t on_line_count = 0, alike_count = 0;
    for (size_t i = 0; i < call_count(w); i++) {
        const rt_call *call = call_at(w, i);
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

/* Whether the word stands for a variable's whole value. It does not in `node.n`, `n[0]`, `n->next`,
 * or as the keyword in `f(n=1)`. */
static bool is_plain_variable(const char *line, const char *word, size_t length)
{
    const char *after = word + length, *next = after + strspn(after, " ");
    bool field =
        word > line && (word[-1] == '.' || (word[-1] == '>' && word - line > 1 && word[-2] == '-'));
    bool part = (*after && strchr(".[(", *after)) || g_str_has_prefix(after, "->");
    bool keyword = next[0] == '=' && next[1] != '=';
    return !field && !part && !keyword;
}

/* A list or an object can change with no assignment to its variable, and so can C's strings. */
static bool is_immutable(const rt_run *run, const rt_value *value)
{
    if (value->kind == RT_STRING)
        return rt_plugin_of(run) || !rt_syntax_of(run->language)->mutable_strings;
    return value->kind != RT_LIST && value->kind != RT_OTHER;
}

static bool is_never_assigned(const rt_function *function, const char *parameter)
{
    return function->constant || (function->constant_parameters &&
                                  g_strv_contains(function->constant_parameters, parameter));
}

/* The parameter that this word is, if it surely still holds the value that it had at the call. */
static int constant_parameter(const code_writer *w, const char *line, const char *word,
                              size_t length)
{
    const rt_frame *frame = &w->node->frame;
    const rt_site *site = frame->site;
    for (unsigned i = 0; i < site->arity; i++)
        if (rt_text_is(word, length, site->names[i]) && is_plain_variable(line, word, length) &&
            is_immutable(w->run, frame->args[i]) &&
            is_never_assigned(site->function, site->names[i]))
            return (int)i;
    return -1;
}

/* `after` is the code that follows it: -3 ** 2 is not the square of -3. */
static void add_parameter(code_writer *w, unsigned parameter, const char *after)
{
    const rt_value *value = w->node->frame.args[parameter];
    bool bracketed = value->kind == RT_NUMBER && *value->text == '-' &&
                     g_str_has_prefix(after + strspn(after, " "), "**");
    g_string_append(w->pending, bracketed ? "(" : "");
    add_chip(w, value, hue_of(w->node, parameter), NULL);
    g_string_append(w->pending, bracketed ? ")" : "");
}

/* Writes the token here, or the whole call that starts with it, and returns how much it used. */
static size_t add_token(code_writer *w, const rt_source_line *line, const char *at)
{
    size_t length = rt_source_token(at);
    bool word = rt_text_identifier(at) > 0;
    size_t brackets = word && at[length] == '(' ? rt_source_brackets(at + length) : 0;
    const rt_call *call = brackets ? call_made_by(w, line, at, length, brackets) : NULL;
    int parameter = word ? constant_parameter(w, line->text, at, length) : -1;
    if (call) {
        flush(w, RT_SPAN_PLAIN);
        w->tint = call->node ? call->tint : 0;
        g_string_append_len(w->pending, at, (gssize)length);
        add_arguments(w, call);
        flush(w, RT_SPAN_PLAIN);
        w->tint = 0;
        return length + brackets;
    }
    if (parameter >= 0)
        add_parameter(w, (unsigned)parameter, at + length);
    else
        g_string_append_len(w->pending, at, (gssize)length);
    return length;
}

/* The tint of the line's drawn calls, if they all have the same. */
static unsigned tint_of_line(const code_writer *w, unsigned line)
{
    unsigned tint = 0;
    for (size_t i = 0; i < call_count(w); i++) {
        const rt_call *call = call_at(w, i);
        if (call->site->line != line || !call->node)
            continue;
        if (tint && tint != call->tint)
            return 0;
        tint = call->tint;
    }
    return tint;
}

static bool has_event_on(const code_writer *w, unsigned line)
{
    const rt_node *node = w->node;
    bool found = line == node->frame.return_line;
    for (size_t i = 0; i < call_count(w); i++)
        found |= call_at(w, i)->site->line == line;
    for (size_t i = 0; i < rt_node_actions_kept(node); i++)
        found |= rt_node_action_at(node, i)->what.line == line;
    return found;
}

/* A line is known not to have run if it would have left an event, or lies past the return. */
static bool was_passed_over(const code_writer *w, const rt_source_line *line)
{
    const rt_frame *frame = &w->node->frame;
    const char *text = line->text;
    size_t word = rt_text_identifier(text);
    bool all_kept =
        w->node->action_count == rt_node_actions_kept(w->node) && call_count(w) < RT_KEPT_CALLS;
    if (!all_kept || !frame->return_line || has_event_on(w, line->number))
        return false;
    bool leaves_event =
        (rt_text_is(text, word, "return") && rt_source_is_whole(text)) ||
        (rt_plugin_of(w->run) && frame->site->function->goal && g_str_has_prefix(text, "move("));
    for (unsigned i = 0; i < w->run->function_count; i++)
        leaves_event |= text[word] == '(' && is_named(w->run->functions[i], text, word);
    return leaves_event || (line->number > frame->return_line && !w->body->may_go_back);
}

static bool calls_only_ghosts(const code_writer *w, unsigned line)
{
    bool any = false;
    for (size_t i = 0; i < call_count(w); i++) {
        if (call_at(w, i)->site->line == line && call_at(w, i)->node)
            return false;
        any |= call_at(w, i)->site->line == line;
    }
    for (size_t i = 0; i < rt_node_actions_kept(w->node); i++)
        any &= rt_node_action_at(w->node, i)->what.line != line;
    return any;
}

static void add_line(code_writer *w, const rt_source_line *line)
{
    if (w->form.without_idle_lines &&
        (was_passed_over(w, line) || calls_only_ghosts(w, line->number)))
        return;
    rt_row *row = rt_label_add_row(w->label);
    *row = (rt_row){row->first, .code = true, .indent = line->indent, .line = line->number,
                    .tint = tint_of_line(w, line->number)};
    if (was_passed_over(w, line)) {
        rt_text_append_clipped(w->pending, line->text, WIDEST_LINE);
        flush(w, RT_SPAN_MUTED);
        return;
    }
    const char *at = line->text;
    while (*at && at - line->text < WIDEST_LINE)
        at += add_token(w, line, at);
    g_autofree char *rest = g_strdup(g_string_append(w->pending, *at ? "…" : "")->str);
    rt_text_append_clipped(g_string_truncate(w->pending, 0), rest, WIDEST_LINE);
    flush(w, RT_SPAN_PLAIN);
}

static const rt_source_body *body_for(rt_label_text *label, const rt_run *run,
                                      const rt_function *function)
{
    if (!g_hash_table_contains(label->bodies, function))
        g_hash_table_insert(label->bodies, (void *)function, rt_body_of(run, function));
    return g_hash_table_lookup(label->bodies, function);
}

bool rt_label_code(rt_label_text *label, const rt_graph *graph, const rt_node *node, rt_form form)
{
    const rt_run *run = &graph->trace->run;
    const rt_source_body *body = body_for(label, run, node->frame.site->function);
    const GArray *lines = body->lines;
    if (lines->len == 0)
        return false;
    g_autoptr(GString) pending = g_string_new(NULL);
    code_writer w = {label, run, node, body, form, pending, 0};
    add_header(&w, rt_form_stacks_bindings(form) && node->frame.site->arity > 0);
    for (guint i = 0; node->kind != RT_NODE_GHOST && i < MIN(lines->len, MOST_LINES); i++)
        add_line(&w, &g_array_index(lines, rt_source_line, i));
    if (node->kind == RT_NODE_GHOST)
        add_line(&w, &g_array_index(lines, rt_source_line, 0));
    if (node->kind != RT_NODE_GHOST && lines->len > MOST_LINES)
        add_line(&w, &(rt_source_line){G_MAXUINT, 0, "…"});
    return true;
}
