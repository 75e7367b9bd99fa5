/* The data as it stands at this step, one variable under another. */
#include "terminal/cells.h"
#include "terminal/panels.h"

#include "data/known.h"

#define RESULT_NAME "returned"

enum { WIDEST_NAME = 10 };

/* An index or a range picks out its cells, so they are shown with their indices. */
static bool is_numbered(const rt_datum *datum)
{
    return datum->showing == RT_SHOWN_BY_RANGE || datum->indices[0];
}

static const rt_value *largest_value(const rt_survey *survey, const rt_datum *datum)
{
    const rt_value *largest = datum->first;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_value *value = rt_datum_at_return(datum, rt_survey_frame(survey, i));
        if (value && value->size > largest->size)
            largest = value;
    }
    return largest;
}

static const rt_value *largest_result(const rt_survey *survey)
{
    const rt_value *largest = NULL;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_value *result = rt_survey_frame(survey, i)->result;
        if (result && (!largest || result->size > largest->size))
            largest = result;
    }
    return largest;
}

static rt_diagram *result_diagram(const rt_survey *survey, const rt_value *result)
{
    return rt_diagram_new(survey, &(rt_sight){&survey->result, result, .whole = true});
}

/* Takes over the diagram. */
static int make_room(data_plan *plan, const char *name, rt_diagram *largest, bool numbered)
{
    int height = cells_height(largest, numbered);
    plan->height += height;
    plan->width = MAX(plan->width, cells_width(largest, numbered));
    plan->name_width = MAX(plan->name_width, MIN(width_of(name), WIDEST_NAME));
    rt_diagram_free(largest);
    return height;
}

data_plan data_plan_for(const rt_survey *survey)
{
    data_plan plan = {.count = 0};
    g_autoptr(GPtrArray) data = rt_panel_data(survey);
    if (rt_plugin_of(survey->run) || data->len == 0)
        return plan;
    for (; plan.count < data->len; plan.count++) {
        const rt_datum *datum = plan.data[plan.count] = data->pdata[plan.count];
        rt_diagram *largest =
            rt_panel_diagram(survey, datum, largest_value(survey, datum), NULL, NULL);
        plan.heights[plan.count] = make_room(&plan, datum->name, largest, is_numbered(datum));
    }
    if (survey->result.look != RT_AS_TEXT)
        plan.heights[plan.count] =
            make_room(&plan, RESULT_NAME, result_diagram(survey, largest_result(survey)), false);
    plan.width += plan.name_width + 1;
    return plan;
}

/* Takes rows from the tallest until the first `count` fit, and gives spare rows to the last. */
static void share_rows(int *heights, unsigned count, int room)
{
    for (unsigned i = 0; i < count; i++)
        room -= heights[i];
    for (; room < 0; room++) {
        int *tallest = heights;
        for (unsigned i = 1; i < count; i++)
            tallest = heights[i] >= *tallest ? &heights[i] : tallest;
        --*tallest;
    }
    heights[count - 1] += room;
}

/* Returns the area beside it. */
static area put_name(const moment *m, area a, const char *name)
{
    pen p = pen_at(cut_left(&a, m->overview->data.name_width), 0);
    put(&p, STRONG, name);
    cut_left(&a, 1);
    return a;
}

static void draw_variable(const moment *m, area a, const rt_known *known)
{
    if (!known->value)
        return;
    g_autoptr(rt_diagram) diagram =
        rt_panel_diagram(m->survey, known->datum, known->value, known->earlier, m->step->running);
    draw_cells(put_name(m, a, known->datum->name), diagram, is_numbered(known->datum));
}

/* What has just been returned, if results are drawn; else NULL. */
static const rt_value *fresh_result(const moment *m)
{
    bool returns = m->step->kind == RT_STEP_RETURN && m->step->frame->ending == RT_RETURNED;
    return returns && m->survey->result.look != RT_AS_TEXT ? m->step->frame->result : NULL;
}

/* Values are recorded only at calls and returns, so an action finds them as they last were. */
static area put_data_heading(const moment *m, area a)
{
    const rt_run_step *step = m->step;
    if (step->kind == RT_STEP_START)
        return put_heading(a, "Data, at the start");
    if (step->kind == RT_STEP_ACTION)
        return put_heading(a, "Data, at the last call or return");
    return put_heading(a, "Data, at %s's %s", name_of(step->frame).text,
                       step->kind == RT_STEP_CALL ? "call" : "return");
}

/* The start shows the variables as the first call gets them. A result that is one of them is not
 * drawn again. */
void draw_data(const moment *m, area a)
{
    a = put_data_heading(m, a);
    data_plan plan = m->overview->data;
    rt_count index = m->place->index + (m->step->kind == RT_STEP_START);
    const rt_value *result = fresh_result(m);
    rt_known known[RT_MOST_IN_PANEL] = {0};
    for (unsigned i = 0; i < plan.count; i++) {
        known[i] = rt_known_at(m->place->trace, plan.data[i], index);
        result = known[i].value == result ? NULL : result;
    }
    int gap = a.height - plan.height >= (int)plan.count - (plan.heights[plan.count] == 0);
    unsigned shown = plan.count + (result != NULL);
    share_rows(plan.heights, shown, a.height - gap * ((int)shown - 1));
    for (unsigned i = 0; i < plan.count; i++) {
        draw_variable(m, cut_top(&a, plan.heights[i]), &known[i]);
        cut_top(&a, gap);
    }
    g_autoptr(rt_diagram) returned = result ? result_diagram(m->survey, result) : NULL;
    if (returned)
        draw_cells(put_name(m, a, RESULT_NAME), returned, false);
}
