/* A style is four choices: which way the tree runs, the form of its labels, how many levels keep
 * full labels all the same, and how wide the gaps are. Gaps are given up first, then
 * the labels' detail, and then the direction. */
#include "tree/styles.h"

// clang-format off
static const rt_form forms[] = {
    {.wording = RT_IN_SENTENCES, .bindings = RT_BINDINGS_TABLE,  .height = RT_HEIGHT_ANY},
    {.wording = RT_IN_WORDS,     .bindings = RT_BINDINGS_COLUMN, .height = RT_HEIGHT_ANY},
    {.wording = RT_IN_WORDS,     .bindings = RT_BINDINGS_VALUES, .height = RT_HEIGHT_ANY},
    {.wording = RT_IN_SYMBOLS,   .bindings = RT_BINDINGS_VALUES, .height = RT_HEIGHT_ANY},
    {.wording = RT_IN_WORDS,     .bindings = RT_BINDINGS_NONE,   .height = RT_HEIGHT_ANY},
    {.wording = RT_IN_WORDS,     .bindings = RT_BINDINGS_VALUES, .height = RT_HEIGHT_LOW},
    {.wording = RT_IN_WORDS,     .bindings = RT_BINDINGS_ROW,    .height = RT_HEIGHT_ONE_LINE},
    {.wording = RT_IN_COLUMNS,   .bindings = RT_BINDINGS_VALUES, .height = RT_HEIGHT_ONE_LINE},
    {.wording = RT_IN_SYMBOLS,   .bindings = RT_BINDINGS_VALUES, .height = RT_HEIGHT_ONE_LINE},
    {.wording = RT_IN_COLUMNS,   .bindings = RT_BINDINGS_NONE,   .height = RT_HEIGHT_ONE_LINE},
    {.wording = RT_IN_SYMBOLS,   .bindings = RT_BINDINGS_NONE,   .height = RT_HEIGHT_ONE_LINE},
};
// clang-format on

enum { FORMS = G_N_ELEMENTS(forms) };

typedef struct {
    const rt_graph *graph;
    const rt_options *options;
    GArray *styles;
    rt_tree_style sparing; /* what the styles that are added next do without */
    bool keeps_grids;      /* which a single line cannot hold */
} lister;

/* What the user asked for is never given up. */
static bool keeps_to_options(const lister *l, const rt_tree_style *style)
{
    bool wants_bindings = RT_GIVEN(l->options, LABEL) && l->options->label == RT_LABEL_FULL;
    return !(l->options->given & (style->sideways ? RT_WITH(LEVELS) : RT_WITH(SIDEWAYS))) &&
           (style->form.bindings != RT_BINDINGS_NONE || !wants_bindings);
}

/* Wide gaps are worth their room only while the labels have lost little. */
static bool deserves_wide_gaps(const rt_tree_style *style)
{
    rt_form form = style->form;
    if (form.wording != RT_IN_WORDS)
        return form.wording == RT_IN_SENTENCES;
    if (style->label == RT_LABEL_CODE || style->full_levels > 0)
        return false;
    return style->sideways ? form.height != RT_HEIGHT_ANY : rt_form_stacks_bindings(form);
}

static void add(const lister *l, rt_form form, bool sideways, unsigned full_levels)
{
    form.without_output = l->sparing.form.without_output;
    form.cut_short = l->sparing.form.cut_short;
    rt_tree_style style = l->sparing;
    style.form = form;
    style.full_levels = full_levels;
    style.sideways = sideways;
    if (!keeps_to_options(l, &style) || (l->keeps_grids && rt_form_is_one_line(form)))
        return;
    if (deserves_wide_gaps(&style))
        g_array_append_val(l->styles, style);
    style.tight = true;
    g_array_append_val(l->styles, style);
}

/* Whether the form has the rows of a full label, only narrower. */
static bool is_narrowed(rt_form form)
{
    return form.wording == RT_IN_WORDS && form.height == RT_HEIGHT_ANY &&
           form.bindings != RT_BINDINGS_NONE;
}

/* A tree is widest at the bottom, so shortening the labels there may be enough. Only a puzzle's
 * short labels look enough like its full ones to stand under them. */
static void add_shortened_at_bottom(const lister *l, unsigned levels, rt_bindings bindings)
{
    if (l->graph->trace->plugin && levels < l->graph->levels)
        add(l, (rt_form){.wording = RT_IN_WORDS, .bindings = bindings}, false,
            l->graph->levels - levels);
}

static void add_upright(const lister *l, rt_height height)
{
    for (size_t i = 0; i < FORMS; i++)
        if (forms[i].height == height && !rt_form_is_wordy(forms[i]))
            add(l, forms[i], false, 0);
}

static bool has_column_headings(const lister *l)
{
    g_autoptr(GPtrArray) headings = rt_column_headings(l->graph);
    return headings && l->options->label != RT_LABEL_CALL;
}

/* Sideways it is the boxes' heights that add up, and on a timeline each has one row. */
static bool suits_sideways(const lister *l, rt_form form)
{
    const rt_graph *graph = l->graph;
    if (form.wording == RT_IN_COLUMNS)
        return has_column_headings(l);
    if (graph->blanks && is_narrowed(form)) /* on a worksheet, that is better than a fold */
        return true;
    if (graph->request.timeline)
        return rt_form_is_one_line(form);
    return rt_form_is_wordy(form) || form.height != RT_HEIGHT_ANY ||
           (!graph->trace->plugin && is_narrowed(form)); /* cells may make it too wide, too */
}

static void add_labelled(const lister *l)
{
    add(l, RT_FULL_FORM, false, 0);
    add_shortened_at_bottom(l, 1, RT_BINDINGS_COLUMN);
    add_upright(l, RT_HEIGHT_LOW); /* for a tree that is too tall, not too wide */
    add_shortened_at_bottom(l, 1, RT_BINDINGS_VALUES);
    add_shortened_at_bottom(l, 2, RT_BINDINGS_COLUMN);
    add_shortened_at_bottom(l, 2, RT_BINDINGS_VALUES);
    add_upright(l, RT_HEIGHT_ANY);
    for (size_t i = 0; i < FORMS; i++)
        if (suits_sideways(l, forms[i]))
            add(l, forms[i], true, 0);
    add(l, forms[FORMS - 1], false, 0); /* a chain of calls is shortest upright, on single lines */
}

static bool draws_grids(const rt_survey *survey)
{
    for (size_t i = 0; i < survey->data->len; i++)
        if (rt_survey_datum(survey, i)->showing == RT_SHOWN_WHOLE &&
            rt_survey_datum(survey, i)->shape.look == RT_AS_GRID)
            return true;
    return false;
}

/* Beside a result, many lines or long ones are most likely there for debugging. */
static bool prints_much(const rt_graph *graph)
{
    enum { FEW_LINES = 4 };
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        for (size_t k = 0; node->frame.result && k < rt_node_actions_kept(node); k++) {
            const char *line = rt_node_action_at(node, k)->what.text;
            if (k >= FEW_LINES || (line && rt_text_width(line) > rt_form_width(RT_FULL_FORM)))
                return true;
        }
    }
    return false;
}

static void add_with_names(const lister *l)
{
    add(l, RT_FULL_FORM, false, 0);
    add(l, (rt_form){.wording = RT_IN_WORDS, .bindings = RT_BINDINGS_COLUMN}, false, 0);
}

/* Printed lines go with their diamonds, since a line that is not shown needs no order. */
static void spare_output(lister *l)
{
    bool printed = g_str_equal(l->graph->trace->run.action_word, RT_PRINTED_LINE);
    l->sparing.form.without_output = !RT_GIVEN(l->options, LABEL);
    l->sparing.without_diamonds |= printed && !RT_GIVEN(l->options, LABEL) &&
                                   !RT_GIVEN(l->options, BADGES) && !l->graph->request.timeline;
}

/* Without a puzzle it is the data that matters, so the rest goes first: the diamonds of returns,
 * then printed lines, and only then the names. Values are cut short last of all. A program that
 * has a grid most likely prints that, so its lines go at once. */
static void add_for_data(lister *l)
{
    l->keeps_grids = draws_grids(l->graph->survey);
    if (!(l->keeps_grids || prints_much(l->graph)) || l->graph->trace->run.returns_are_actions)
        add_with_names(l);
    l->sparing.without_diamonds = l->graph->trace->run.returns_are_actions &&
                                  !RT_GIVEN(l->options, BADGES) && !l->graph->request.timeline;
    spare_output(l);
    add_with_names(l);
    add_labelled(l);
    l->sparing.without_choices = true;
    add_labelled(l);
    l->sparing.form.cut_short = true;
    l->keeps_grids = false;
    add_labelled(l);
}

static void add_code_forms(const lister *l, bool sideways, bool without_idle_lines)
{
    for (size_t i = 0; i < FORMS && (sideways || !l->graph->request.timeline); i++) {
        rt_form form = forms[i];
        form.without_idle_lines = without_idle_lines;
        if (without_idle_lines ? form.height == RT_HEIGHT_LOW
                               : rt_form_is_wordy(form) || is_narrowed(form))
            add(l, form, sideways, 0);
    }
}

/* Code reads best sideways, with its arrows running straight from the ends of its lines. */
static void add_code(const lister *l)
{
    add_code_forms(l, true, false);
    add_code_forms(l, false, false);
    add_code_forms(l, true, true);
    add_code_forms(l, false, true);
}

GArray *rt_styles_to_try(const rt_graph *graph, const rt_options *options)
{
    lister l = {graph, options, g_array_new(FALSE, FALSE, sizeof(rt_tree_style)),
                .sparing = {.label = options->label}};
    if (options->label == RT_LABEL_CODE)
        add_code(&l);
    else if (graph->trace->plugin || graph->blanks)
        add_labelled(&l);
    else
        add_for_data(&l);
    return l.styles;
}
