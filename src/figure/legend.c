/* The key to a tree. */
#include "figure/legend.h"

#include "figure/badges.h"
#include "view/caption.h"

#define SYMBOL_WIDTH (2 * RT_DIAMOND_RADIUS)
#define TEXT_X (SYMBOL_WIDTH + 5)
#define NOTE_WIDTH 185.0

typedef struct {
    const rt_drawing *drawing;
    rt_scene *scene;
    double y;
} keeper;

static const rt_font muted = {.ink = RT_INK_MUTED};

/* Returns the place for the entry's symbol. */
static rt_point add_entry(keeper *k, double height, const char *text)
{
    rt_point symbol = {SYMBOL_WIDTH / 2, k->y + height / 2};
    rt_scene_text(k->scene, (rt_point){TEXT_X, symbol.y}, text, muted);
    k->y += height;
    return symbol;
}

static void add_swatch(keeper *k, rt_node_kind kind, rt_state state, const char *text)
{
    const rt_graph *graph = k->drawing->graph;
    const rt_node *root = rt_graph_node(graph, 0)->first; /* which waits most of the time */
    unsigned colour = root && state == RT_WAITING ? rt_node_colour(graph, root) : 0;
    rt_point at = add_entry(k, 15, text);
    rt_scene_box(k->scene, (rt_rect){at.x - 9, at.y - 5, 18, 10}, 2.5,
                 rt_box_pen(kind, state, colour));
}

static void add_note(keeper *k, const char *text)
{
    k->y += 2;
    k->y += rt_scene_paragraph(k->scene, (rt_point){0, k->y}, NOTE_WIDTH, text, muted);
}

static void explain_badges(keeper *k)
{
    const rt_run *run = &k->drawing->graph->trace->run;
    if (k->drawing->graph->request.unique) {
        add_note(k, "Equal calls are drawn once.");
        return;
    }
    if (k->drawing->graph->frames == 0)
        return;
    rt_draw_circle(k->scene, add_entry(k, 2 * RT_CIRCLE_RADIUS + 2, RT_CIRCLES_MEAN), "1", true);
    g_autofree char *order = g_strconcat(run->action_word, RT_DIAMONDS_MEAN, NULL);
    if (run->total.actions > 0)
        rt_draw_diamond(k->scene, add_entry(k, 2 * RT_DIAMOND_RADIUS + 1, order), "1", true);
}

static void explain_boxes(keeper *k)
{
    const rt_graph *graph = k->drawing->graph;
    if (graph->has_ghosts)
        add_swatch(k, RT_NODE_GHOST, RT_TIMELESS, "ghost: a call that does nothing");
    if (graph->has_folds && !graph->has_moment)
        add_swatch(k, RT_NODE_FOLD, RT_TIMELESS, "calls that are folded away");
    if (!graph->has_moment)
        return;
    add_swatch(k, RT_NODE_FRAME, RT_RUNNING, "running (heavy outline)");
    add_swatch(k, RT_NODE_FRAME, RT_WAITING, "waiting on the stack");
    add_swatch(k, RT_NODE_FRAME, RT_FINISHED, "finished");
    add_swatch(k, RT_NODE_FRAME, RT_NOT_CALLED, "not called yet");
}

/* The short forms leave out the words that say what is what. */
static void explain_form(keeper *k)
{
    const rt_drawing *d = k->drawing;
    const rt_node *root = rt_graph_node(d->graph, 0)->first;
    if (!root || root->fold)
        return;
    rt_form form = d->style.form;
    rt_label content = rt_box_of(d, root)->content;
    bool only_one = form.bindings == RT_BINDINGS_NONE, puzzle = d->graph->trace->run.puzzle;
    bool acts = puzzle && content != RT_LABEL_CALL,
         binds = !acts || (content == RT_LABEL_FULL && !only_one);
    if (content == RT_LABEL_CODE) {
        add_note(k, form.without_idle_lines ? "Idle lines are left out."
                                            : "Each value keeps its look from caller to callee.");
        return;
    }
    if (acts && form.wording == RT_IN_SYMBOLS)
        add_note(k, "In a box, disk: from→to");
    if (!puzzle && !d->graph->blanks && form.wording != RT_IN_SENTENCES && root->frame.result &&
        root->frame.result->kind == RT_LIST)
        add_note(k, "The result is in bold.");
    const rt_site *site = root->frame.site;
    if (!binds || site->arity < 2 || site->arity > 6 || rt_form_names_values(form, d->graph))
        return;
    g_autoptr(GString) names = g_string_new("Values of ");
    for (unsigned i = 0; i < site->arity; i++)
        g_string_append(g_string_append(names, i > 0 ? ", " : ""), site->names[i]);
    add_note(k, names->str);
}

static void explain_strip(keeper *k)
{
    const rt_puzzle *puzzle = k->drawing->graph->trace->run.puzzle;
    if (!puzzle || !k->drawing->slots || k->drawing->style.sideways)
        return;
    g_autofree char *note = g_strdup_printf("Below: %s, %s, %s after each move", puzzle->names[0],
                                            puzzle->names[1], puzzle->names[2]);
    add_note(k, note);
}

rt_scene *rt_legend(const rt_drawing *drawing)
{
    keeper k = {drawing, rt_scene_new(drawing->type), 0};
    rt_scene_begin(k.scene, (rt_group){.id = "legend"});
    explain_badges(&k);
    explain_boxes(&k);
    explain_form(&k);
    explain_strip(&k);
    rt_scene_end(k.scene);
    return k.scene;
}
