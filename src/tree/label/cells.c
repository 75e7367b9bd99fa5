/* The part of a label that is drawn in cells: arrays, grids, chains, and the nodes of a tree. */
#include "data/diagram.h"
#include "story/story.h"
#include "tree/label/labeller.h"

enum {
    FEWEST_CELLS = 4,     /* one that matters, its neighbour, and … at each end */
    WIDEST_EVEN_CELL = 6, /* in columns; wider ones do not make all cells as wide */
    MOST_CELLS_WHEN_SHORT = 8,
    MOST_NODES = 12,
    MOST_GRID_CELLS = RT_LONGEST_GRID_SIDE * RT_LONGEST_GRID_SIDE
};

/* In the forms that leave out names, the legend gives them. */
static bool has_leads(const rt_labeller *l)
{
    return rt_cells_are_named(l->graph->survey) && rt_form_names_values(l->form, l->graph);
}

static const char *wider(const char *a, const char *b)
{
    return rt_text_width(b) > rt_text_width(a) ? b : a;
}

static const char *widest_cell(rt_labeller *l, const rt_diagram *diagram, const char *widest)
{
    for (guint i = 0; diagram && i < diagram->cells->len; i++)
        widest = wider(widest, rt_diagram_cell(diagram, i)->text);
    return g_string_chunk_insert(l->label->texts, widest);
}

/* The longest word that stands before a row of cells, so that all the rows start alike. */
static const char *longest_lead(rt_labeller *l)
{
    const rt_survey *survey = l->graph->survey;
    const char *longest = survey->result.look != RT_AS_TEXT ? "returns" : "";
    for (size_t i = 0; i < survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(survey, i);
        if (rt_datum_is_drawn(datum))
            longest = wider(wider(longest, datum->changes ? "after" : ""), datum->name);
    }
    g_autofree char *lead = g_strconcat(rt_clipped(l, longest), "  ", NULL);
    return g_string_chunk_insert(l->label->texts, lead);
}

typedef struct {
    const char *lead;   /* "path ", "after "; or NULL */
    const char *widest; /* a text that every cell has room for; or NULL */
    bool strong, ruled;
} row_style;

static void start_cells(rt_labeller *l, const row_style *style)
{
    rt_start_row(l, style->ruled);
    if (!style->lead)
        return;
    bool lines_up = has_leads(l) && !rt_form_is_one_line(l->form);
    const char *twin = lines_up ? longest_lead(l) : NULL;
    rt_label_last_row(l->label)->flush_left = lines_up;
    rt_label_add(l->label, RT_SPAN_MUTED, style->lead)->twin = twin;
}

static void add_cell(rt_labeller *l, const rt_cell *cell, const row_style *style, bool round)
{
    rt_span *span =
        rt_label_add(l->label, style->strong ? RT_SPAN_STRONG_CELL : RT_SPAN_CELL, cell->text);
    span->twin = style->widest;
    span->changed = cell->changed;
    span->marked = cell->marked;
    span->round = round;
}

static void add_grid(rt_labeller *l, const rt_diagram *grid, row_style style)
{
    if (style.lead)
        rt_say_row(l, RT_SPAN_MUTED, "%s", style.lead);
    style.widest = widest_cell(l, grid, "");
    for (guint i = 0; i < grid->cells->len; i++) {
        if (i % grid->columns == 0)
            rt_label_add_row(l->label)->joined = i > 0;
        add_cell(l, rt_diagram_cell(grid, i), &style, false);
    }
}

/* Of a tree, a box has only the top node. The whole is drawn once, beside the legend. */
static void add_diagram(rt_labeller *l, const rt_diagram *diagram, const row_style *style)
{
    bool too_large = l->form.cut_short && diagram->cells->len > MOST_GRID_CELLS;
    if (diagram->look == RT_AS_GRID && !rt_form_is_one_line(l->form) && !too_large) {
        add_grid(l, diagram, *style);
        return;
    }
    start_cells(l, style);
    if (diagram->look == RT_AS_GRID || diagram->look == RT_AS_TEXT) {
        g_autoptr(GString) text = g_string_new(NULL);
        rt_say_diagram(text, diagram);
        rt_label_add(l->label, style->strong ? RT_SPAN_STRONG : RT_SPAN_PLAIN,
                     diagram->look == RT_AS_TEXT || too_large ? rt_clipped_value(l, text->str)
                                                              : text->str);
        return;
    }
    for (guint i = 0; i < (diagram->look == RT_AS_TREE ? 1 : diagram->cells->len); i++) {
        if (i > 0 && diagram->look == RT_AS_CHAIN)
            rt_label_add(l->label, RT_SPAN_MUTED, "→");
        add_cell(l, rt_diagram_cell(diagram, i), style, diagram->look != RT_AS_ARRAY);
    }
}

static unsigned most_cells(rt_labeller *l, const rt_diagram *diagram)
{
    if (!l->form.cut_short)
        return diagram->look == RT_AS_CHAIN ? MOST_NODES : RT_LONGEST_ARRAY;
    size_t room = rt_form_width(l->form), width = 1;
    for (guint i = 0; i < diagram->cells->len && room / width > FEWEST_CELLS; i++)
        width = MAX(width, rt_text_width(rt_diagram_cell(diagram, i)->text));
    return (unsigned)CLAMP(room / width, FEWEST_CELLS, MOST_CELLS_WHEN_SHORT);
}

/* A grid is too large to have twice in every box, and its callees show what becomes of it. Where
 * room is short, so it is with any list but a range. */
static bool shows_return(const rt_labeller *l, const rt_binding *binding)
{
    const rt_frame *frame = &l->node->frame;
    const rt_datum *datum = binding->datum;
    if (!datum->changes || l->graph->trace->plugin || l->node->varies || frame->ending == RT_OPEN ||
        datum->shape.look == RT_AS_TREE ||
        (datum->shape.look == RT_AS_GRID && (l->node->level > 1 || !rt_form_is_wordy(l->form))))
        return false;
    bool changed = rt_frame_variable(frame, RT_AFTER, datum->name);
    if (datum->showing == RT_SHOWN_BY_RANGE)
        return changed || frame->size.frames > 1;
    return changed && (!l->form.cut_short || l->node->level == 1);
}

static void add_bounds(rt_labeller *l, bool pivot_is_known)
{
    const rt_range *range = &l->graph->survey->range;
    const rt_frame *frame = &l->node->frame;
    rt_start_row(l, false);
    rt_say_bounds(l->text, range, frame);
    rt_label_add(l->label, RT_SPAN_MUTED, l->text->str);
    const rt_value *pivot = range->pivot ? rt_frame_variable(frame, RT_LOCAL, range->pivot) : NULL;
    if (!pivot)
        return;
    g_string_printf(l->text, "  %s=", rt_clipped(l, range->pivot));
    rt_say_value(l->text, l->run, pivot, rt_value_width(l));
    rt_label_add(l->label, RT_SPAN_PLAIN, l->text->str)->later = !pivot_is_known;
}

/* What differs from the caller's counts as changed, unless it is another part of the data. */
static rt_sight sight_at_call(const rt_labeller *l, const rt_binding *binding)
{
    const rt_datum *datum = binding->datum;
    bool compared = datum->showing == RT_SHOWN_WHOLE && datum->shape.links == 0 &&
                    !l->graph->trace->plugin && !l->graph->request.unique;
    return (rt_sight){&datum->shape, binding->value,
                      compared ? rt_datum_at_call(datum, l->node->frame.parent) : NULL, datum,
                      .frame = &l->node->frame};
}

static rt_diagram *diagram_at_return(const rt_labeller *l, rt_sight sight)
{
    sight.earlier = sight.value;
    sight.value = rt_datum_at_return(sight.datum, sight.frame);
    sight.with_pivot = true;
    return rt_diagram_new(l->graph->survey, &sight);
}

void rt_label_cells(rt_labeller *l, const rt_binding *binding)
{
    const rt_survey *survey = l->graph->survey;
    rt_sight sight = sight_at_call(l, binding);
    g_autoptr(rt_diagram) after = shows_return(l, binding) ? diagram_at_return(l, sight) : NULL;
    sight.with_pivot = !after && rt_has_returned(l);
    g_autoptr(rt_diagram) before = rt_diagram_new(survey, &sight);
    bool cells_are_enough = l->form.bindings == RT_BINDINGS_NONE && before->cells->len > 0;
    if (binding->datum == survey->range.list && !cells_are_enough &&
        rt_range_slice(&survey->range, sight.frame, &(rt_slice){0}))
        add_bounds(l, rt_has_returned(l));
    if (before->cells->len == 0)
        return;

    int focus = rt_diagram_focus(after ? after : before);
    bool named = has_leads(l);
    g_autofree char *name = g_strconcat(rt_clipped(l, binding->name), " ", NULL);
    row_style style = {.lead = named ? name : NULL};
    unsigned most = most_cells(l, before);
    rt_diagram_cut(before, focus, most);
    if (after) {
        rt_diagram_cut(after, focus, most);
        const char *widest = widest_cell(l, after, widest_cell(l, before, ""));
        style.widest = rt_text_width(widest) <= WIDEST_EVEN_CELL ? widest : NULL;
    }
    size_t first = l->label->spans->len;
    add_diagram(l, before, &style);
    if (!binding->datum->is_local)
        first = l->label->spans->len;
    style.lead =
        named || before->look == RT_AS_GRID || rt_form_is_one_line(l->form) ? "after " : NULL;
    style.strong = true;
    if (after)
        add_diagram(l, after, &style);
    rt_keep_back(l, first, rt_frame_end(sight.frame));
}

/* A leaf that hands its list back has nothing more to say, where room is short. */
static bool only_echoes(const rt_labeller *l)
{
    const rt_frame *frame = &l->node->frame;
    return frame->size.frames == 1 && frame->site->arity == 1 && frame->result == frame->args[0] &&
           !rt_form_is_wordy(l->form);
}

bool rt_label_result_cells(rt_labeller *l)
{
    const rt_survey *survey = l->graph->survey;
    rt_sight sight = {&survey->result, .value = l->node->frame.result};
    rt_look look = rt_look_of(sight.shape, sight.value);
    if (rt_form_is_plain(l->form) || look == RT_AS_TEXT)
        return false;
    if (only_echoes(l))
        return true;
    g_autoptr(rt_diagram) diagram = rt_diagram_new(survey, &sight);
    rt_diagram_cut(diagram, -1, most_cells(l, diagram));
    bool in_words = has_leads(l) || look != RT_AS_ARRAY;
    row_style style = {in_words                       ? "returns "
                       : rt_form_is_one_line(l->form) ? "→ "
                                                      : NULL,
                       .strong = true, .ruled = look == RT_AS_ARRAY};
    add_diagram(l, diagram, &style);
    return true;
}
