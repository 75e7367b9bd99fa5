/* The data panel's diagrams at each step. From one step to the next few cells change, so they are
 * sent in runs, and each run once. */
#include "page/parts.h"

#include "data/known.h"
#include "data/panel.h"

enum {
    CELLS_A_RUN = 16,
    LONGEST_ROW = 40,     /* an array or a chain is cut down to so many cells */
    MOST_CELLS = 2000000, /* of one variable, over all the steps; a larger one is not drawn */
};

static rt_next update(const rt_event *event, void *known)
{
    rt_known_update(known, event);
    return RT_STOP;
}

static int focus_of(const rt_diagram *diagram)
{
    int focus = rt_diagram_focus(diagram);
    for (guint i = 0; focus < 0 && i < diagram->cells->len; i++)
        focus = rt_diagram_cell(diagram, i)->lit ? (int)i : -1;
    return focus;
}

/* An array's cells keep their indexes as their columns, though some are left out. */
static void shorten(rt_diagram *diagram)
{
    for (guint i = 0; diagram->look == RT_AS_ARRAY && i < diagram->cells->len; i++)
        rt_diagram_cell(diagram, i)->column = diagram->first + i;
    rt_diagram_cut(diagram, focus_of(diagram), LONGEST_ROW);
}

/* A line of fields, with tabs between them. A cell's text has neither tabs nor line breaks. */
static void say_cell(GString *text, rt_look look, const rt_cell *cell)
{
    char column[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(g_string_append(text, text->len > 0 ? "\n" : ""), cell->text);
    g_string_append(g_string_append_c(text, '\t'), cell->lit ? "lit " : "");
    g_string_append(text, cell->changed ? "changed " : "");
    g_string_append(text, cell->marked ? "marked " : "");
    if (look == RT_AS_ARRAY || look == RT_AS_TREE)
        g_string_append(g_string_append_c(text, '\t'),
                        g_ascii_formatd(column, sizeof column, "%.6g", cell->column));
    if (look == RT_AS_TREE)
        g_string_append_printf(text, "\t%u\t%d", cell->depth, cell->parent);
}

/* Takes over the diagram, which may be NULL. */
static json_t *diagram_data(rt_diagram *given, rt_text_list *runs)
{
    static const char *const looks[] = {[RT_AS_TEXT] = "text",
                                        [RT_AS_ARRAY] = "array",
                                        [RT_AS_GRID] = "grid",
                                        [RT_AS_CHAIN] = "chain",
                                        [RT_AS_TREE] = "nodes"};
    g_autoptr(rt_diagram) diagram = given;
    if (!diagram)
        return json_null();
    shorten(diagram);
    json_t *data = json_pack("[si]", looks[diagram->look], diagram->columns);
    g_autoptr(GString) run = g_string_new(NULL);
    for (guint i = 0; i < diagram->cells->len; i++) {
        say_cell(run, diagram->look, rt_diagram_cell(diagram, i));
        if ((i + 1) % CELLS_A_RUN == 0 || i + 1 == diagram->cells->len) {
            json_array_append_new(data, json_integer(rt_text_list_index(runs, run->str)));
            g_string_truncate(run, 0);
        }
    }
    return data;
}

static bool can_be_drawn(const rt_page_excerpt *excerpt, const rt_value *value)
{
    return value && value->size <= MOST_CELLS / excerpt->steps->len;
}

static json_t *variable_data(const char *name, bool numbered, json_t *steps,
                             const rt_text_list *runs)
{
    return json_pack("{so sb so sO}", "name", rt_data_phrase(name), "numbered", numbered, "steps",
                     steps, "runs", runs->texts);
}

/* The start shows a variable as the first call gets it. */
static json_t *datum_data(const rt_page_excerpt *excerpt, const rt_datum *datum)
{
    g_auto(rt_text_list) runs = rt_text_list_new();
    json_t *steps = json_array();
    rt_known v = {.datum = datum};
    for (size_t i = 0; i < excerpt->steps->len; i++) {
        const rt_run_step *step = rt_step_at(excerpt->steps, i);
        rt_trace_walk(excerpt->trace, (rt_window){.first = step->index + (i == 0)}, update, &v);
        rt_diagram *diagram =
            can_be_drawn(excerpt, v.value)
                ? rt_panel_diagram(excerpt->graph->survey, datum, v.value, v.earlier, step->running)
                : NULL;
        json_array_append_new(steps, diagram_data(diagram, &runs));
    }
    bool numbered = datum->showing == RT_SHOWN_BY_RANGE || datum->indices[0];
    return variable_data(datum->name, numbered, steps, &runs);
}

/* A result is shown at the step of its return. */
static json_t *results_data(const rt_page_excerpt *excerpt)
{
    const rt_survey *survey = excerpt->graph->survey;
    g_auto(rt_text_list) runs = rt_text_list_new();
    json_t *steps = json_array();
    for (size_t i = 0; i < excerpt->steps->len; i++) {
        const rt_run_step *step = rt_step_at(excerpt->steps, i);
        bool returns = step->kind == RT_STEP_RETURN && step->frame->ending == RT_RETURNED;
        rt_sight sight = {&survey->result, returns ? step->frame->result : NULL, .whole = true};
        rt_diagram *diagram =
            can_be_drawn(excerpt, sight.value) ? rt_diagram_new(survey, &sight) : NULL;
        json_array_append_new(steps, diagram_data(diagram, &runs));
    }
    return variable_data("returned", false, steps, &runs);
}

json_t *rt_variables_data(const rt_page_excerpt *excerpt)
{
    json_t *variables = json_array();
    if (excerpt->trace->plugin)
        return variables;
    g_autoptr(GPtrArray) data = rt_panel_data(excerpt->graph->survey);
    for (guint i = 0; i < data->len; i++)
        if (can_be_drawn(excerpt, ((const rt_datum *)data->pdata[i])->first))
            json_array_append_new(variables, datum_data(excerpt, data->pdata[i]));
    if (json_array_size(variables) > 0 && excerpt->graph->survey->result.look != RT_AS_TEXT)
        json_array_append_new(variables, results_data(excerpt));
    return variables;
}
