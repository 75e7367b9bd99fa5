/* The key to a tree. */
#include "tree/legend.h"

#include "tree/caption.h"
#include "tree/label/bindings.h"
#include "tree/layout/badges.h"

#define SYMBOL_WIDTH (2 * RT_DIAMOND_RADIUS)
#define TEXT_X (SYMBOL_WIDTH + 5)
#define NOTE_WIDTH 185.0
#define SWATCH_PITCH 15.0
#define AFTER_CODE 6.0

enum { MOST_NAMES = 6 }; /* of parameters, in a note */

typedef struct {
    const rt_drawing *drawing;
    rt_scene *scene;
    bool brief;
    double y;
} legend;

static const rt_font muted = {.ink = RT_INK_MUTED};

/* Returns the place for the entry's symbol. */
static rt_point add_entry(legend *l, double height, const char *text)
{
    rt_point symbol = {SYMBOL_WIDTH / 2, l->y + height / 2};
    rt_scene_text(l->scene, (rt_point){TEXT_X, symbol.y}, text, muted);
    l->y += height;
    return symbol;
}

static void draw_swatch(const legend *l, rt_point at, rt_pen pen)
{
    rt_scene_box(l->scene, (rt_rect){at.x - 9, at.y - 5, 18, 10}, 2.5, pen);
}

static void add_swatch(legend *l, rt_node_kind kind, rt_state state, const char *text)
{
    const rt_node *root =
        rt_graph_node(l->drawing->graph, 0)->first; /* it waits most of the time */
    rt_box_paint paint = root && state == RT_WAITING ? root->paint : RT_NO_PAINT;
    draw_swatch(l, add_entry(l, SWATCH_PITCH, text), rt_box_pen(kind, state, paint));
}

/* Where the words do not fit beside the code, each is wrapped by itself. */
static void add_meaning(legend *l, const rt_legend_entry *meaning)
{
    const rt_font mono = {.ink = RT_INK_TEXT, .face = RT_MONO};
    g_autofree char *words =
        l->brief ? g_strndup(meaning->words, meaning->count_at) : g_strdup(meaning->words);
    double room = l->drawing->style.widest_legend - TEXT_X, top = l->y;
    double code =
        *meaning->code ? rt_fonts_width(l->scene->fonts, RT_MONO, meaning->code) + AFTER_CODE : 0;
    rt_point at = add_entry(l, SWATCH_PITCH, "");
    draw_swatch(l, at, rt_box_pen(RT_NODE_FRAME, RT_TIMELESS, meaning->paint));
    if (room <= 0 || code + rt_fonts_width(l->scene->fonts, RT_SANS, words) <= room) {
        rt_scene_text(l->scene, (rt_point){TEXT_X, at.y}, meaning->code, mono);
        rt_scene_text(l->scene, (rt_point){TEXT_X + code, at.y}, words, muted);
        return;
    }
    l->y = top + (SWATCH_PITCH - RT_LINE_HEIGHT) / 2;
    l->y += rt_scene_paragraph(l->scene, (rt_point){TEXT_X, l->y}, room, meaning->code, mono);
    l->y += rt_scene_paragraph(l->scene, (rt_point){TEXT_X, l->y}, room, words, muted);
}

static void add_note(legend *l, const char *text)
{
    l->y += 2;
    l->y += rt_scene_paragraph(l->scene, (rt_point){0, l->y}, NOTE_WIDTH, text, muted);
}

static void explain_badges(legend *l)
{
    const rt_run *run = &l->drawing->graph->trace->run;
    if (l->drawing->graph->request.unique) {
        add_note(l, "Equal calls are drawn once.");
        return;
    }
    if (l->drawing->graph->frames == 0)
        return;
    if (rt_graph_has_circles(l->drawing->graph) && !l->brief)
        rt_draw_circle(l->scene, add_entry(l, 2 * RT_CIRCLE_RADIUS + 2, RT_CIRCLES_MEAN), "1",
                       true);
    g_autofree char *order = g_strconcat(run->action_word, RT_DIAMONDS_MEAN, NULL);
    if (run->total.actions > 0 && rt_graph_has_diamonds(l->drawing->graph) &&
        !l->drawing->style.without_diamonds)
        rt_draw_diamond(l->scene, add_entry(l, 2 * RT_DIAMOND_RADIUS + 1, order), "1", true);
}

static bool has_changed_cells(const rt_drawing *d)
{
    for (size_t i = 1; i < d->graph->nodes->len; i++)
        if (d->boxes[i].has_changed_cells)
            return true;
    return false;
}

static void explain_colours(legend *l)
{
    const rt_graph *graph = l->drawing->graph;
    /* Each box names its piece, so a tight page does without the key to their colours. */
    bool goes_without_saying =
        l->drawing->style.tight && graph->trace->plugin && graph->request.colouring == RT_BY_PIECE;
    bool painted =
        !graph->blanks && l->drawing->style.label != RT_LABEL_CODE && !goes_without_saying;
    for (guint i = 0; painted && i < graph->meanings->len; i++) {
        const rt_legend_entry *meaning = &g_array_index(graph->meanings, rt_legend_entry, i);
        if (!graph->has_moment || meaning->paint.tells_end)
            add_meaning(l, meaning);
    }
    if (l->brief || !has_changed_cells(l->drawing))
        return;
    rt_point at = add_entry(l, SWATCH_PITCH, "a cell that has changed");
    rt_scene_box(l->scene, (rt_rect){at.x - 5.5, at.y - 5.5, 11, 11}, 0,
                 (rt_pen){RT_INK_CHANGE, RT_INK_LINE, 0.6, RT_SOLID});
}

static void explain_boxes(legend *l)
{
    const rt_graph *graph = l->drawing->graph;
    if (graph->has_ghosts)
        add_swatch(l, RT_NODE_GHOST, RT_TIMELESS, "ghost: a call that does nothing");
    if (graph->has_folds && !graph->has_moment && !l->brief)
        add_swatch(l, RT_NODE_FOLD, RT_TIMELESS, "calls that are folded away");
    if (!graph->has_moment)
        return;
    add_swatch(l, RT_NODE_FRAME, RT_RUNNING, "running (heavy outline)");
    add_swatch(l, RT_NODE_FRAME, RT_WAITING, "waiting on the stack");
    add_swatch(l, RT_NODE_FRAME, RT_FINISHED, "finished");
    add_swatch(l, RT_NODE_FRAME, RT_NOT_CALLED, "not called yet");
}

/* The short forms leave out the words that say what is what. */
static void explain_form(legend *l)
{
    const rt_drawing *d = l->drawing;
    const rt_node *root = rt_graph_node(d->graph, 0)->first;
    if (!root || root->fold)
        return;
    rt_form form = d->style.form;
    rt_label content = rt_box_of(d, root)->content;
    const rt_plugin *plugin = d->graph->trace->plugin;
    bool only_one = form.bindings == RT_BINDINGS_NONE;
    bool acts = plugin && content != RT_LABEL_CALL,
         binds = !acts || (content == RT_LABEL_FULL && !only_one);
    if (content == RT_LABEL_CODE) {
        add_note(l, form.without_idle_lines ? "Idle lines are left out."
                                            : "Each value keeps its look from caller to callee.");
        return;
    }
    if (acts && form.wording == RT_IN_SYMBOLS)
        add_note(l, plugin->symbols_key);
    if (form.without_output && !d->graph->trace->run.returns_are_actions)
        add_note(l, "Printed lines are left out.");
    rt_binding_list written = rt_bindings_shown(d->graph->survey, &root->frame, RT_WRITTEN);
    rt_binding_list drawn = rt_bindings_shown(d->graph->survey, &root->frame, RT_DRAWN);
    unsigned count = written.count + (rt_cells_are_named(d->graph->survey) ? drawn.count : 0);
    if (!binds || count < 1U + (plugin || l->brief) || count > MOST_NAMES ||
        rt_form_names_values(form, d->graph))
        return;
    g_autoptr(GString) names = g_string_new("Values of ");
    for (unsigned i = 0; i < count; i++)
        g_string_append(g_string_append(names, i > 0 ? ", " : ""),
                        i < written.count ? written.at[i].name : drawn.at[i - written.count].name);
    add_note(l, names->str);
}

static void explain_strip(legend *l)
{
    const rt_trace *trace = l->drawing->graph->trace;
    if (!trace->plugin || !l->drawing->slots || l->drawing->style.sideways)
        return;
    g_autoptr(GString) note = g_string_new("Below: ");
    for (unsigned column = 0; column < trace->plugin->columns; column++)
        g_string_append_printf(note, "%s%s", column > 0 ? ", " : "",
                               trace->plugin->column_name(&trace->run, column));
    add_note(l, g_string_append(note, " after each move")->str);
}

rt_scene *rt_legend(const rt_drawing *drawing, bool brief)
{
    legend l = {drawing, rt_scene_new(drawing->fonts), brief, 0};
    rt_scene_begin(l.scene, (rt_group){.id = "legend"});
    explain_badges(&l);
    explain_colours(&l);
    explain_boxes(&l);
    explain_form(&l);
    explain_strip(&l);
    rt_scene_end(l.scene);
    return l.scene;
}
