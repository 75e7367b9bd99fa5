/* The order of a worksheet's parts, its heading, and the fitting of its tree. */
#include "worksheet/figure/worksheet.h"

#include "scene/clipped.h"

#define TITLE_SIZE 15.0
#define NAME_WIDTH 200.0
#define HEADING_HEIGHT 26.0
#define TASK_GAP 5.0
#define WORTH_FILLING 0.4      /* of a page: less than that may stay empty */
#define QUESTIONS_HEIGHT 135.0 /* of four, with their heading */
#define SECTION_SIZE 11.0
#define BEFORE_RULE 8.0 /* after a section's heading */

/* One seed gives a stream of random numbers for each, so that neither changes the other. */
enum { FOR_BLANKS = 'b', FOR_QUESTIONS = 'q' };

static void add_heading(rt_paper *paper, const char *title, bool is_key)
{
    g_autoptr(rt_scene) block = rt_scene_new(paper->fonts);
    double name_x = paper->width - MIN(NAME_WIDTH, paper->width / 2), y = HEADING_HEIGHT / 2;
    rt_font bold = {RT_INK_TEXT, RT_BOLD, RT_LEFT, TITLE_SIZE};
    double height = rt_scene_paragraph(block, (rt_point){0, 3}, name_x - 10, title, bold);
    block->height = MAX(HEADING_HEIGHT, height + 3);
    if (is_key) {
        rt_scene_text(block, (rt_point){paper->width, y}, "Answer key",
                      (rt_font){RT_INK_FAULT, RT_BOLD, RT_RIGHT, TITLE_SIZE});
    } else {
        name_x += rt_scene_text(block, (rt_point){name_x, y + 1.5}, "Name ",
                                (rt_font){.ink = RT_INK_TEXT});
        rt_scene_line(block, (rt_point){name_x, y + 6}, (rt_point){paper->width, y + 6},
                      (rt_pen){.stroke = RT_INK_LINE, .width = 0.7});
    }
    rt_paper_add(paper, block, 0);
}

rt_scene *rt_section_new(const rt_paper *paper, unsigned number, const char *heading,
                         const char *task)
{
    rt_scene *block = rt_scene_new(paper->fonts);
    g_autofree char *text = g_strdup_printf("%u. %s", number, heading);
    double y = RT_LINE_HEIGHT / 2;
    double x = rt_scene_clipped_text(block, (rt_point){0, y}, paper->width - BEFORE_RULE, text,
                                     (rt_font){RT_INK_TEXT, RT_BOLD, RT_LEFT, SECTION_SIZE});
    rt_scene_line(block, (rt_point){x + BEFORE_RULE, y}, (rt_point){paper->width, y},
                  (rt_pen){.stroke = RT_INK_FAINT, .width = 0.6});
    block->height = RT_LINE_HEIGHT + 3;
    block->height += rt_scene_paragraph(block, (rt_point){0, block->height}, paper->width, task,
                                        (rt_font){.ink = RT_INK_TEXT});
    block->height += *task ? TASK_GAP : 0;
    return block;
}

typedef struct {
    const rt_exercise *exercise;
    uint64_t seed;
} blank_request;

static GRand *random_for(uint64_t seed, guint32 purpose)
{
    const guint32 words[] = {(guint32)seed, (guint32)(seed >> 32), purpose};
    return g_rand_new_with_seed_array(words, G_N_ELEMENTS(words));
}

static void blank_out(rt_graph *graph, void *data)
{
    const blank_request *b = data;
    g_autoptr(GRand) random = random_for(b->seed, FOR_BLANKS);
    rt_graph_blank(graph, b->exercise->selection, &b->exercise->asking, b->exercise->kinds,
                   b->exercise->answered, random);
}

static size_t boxes_in(const rt_figure *figure)
{
    size_t boxes = 0;
    for (size_t i = 1; figure && i < figure->graph->nodes->len; i++)
        boxes += !rt_graph_node(figure->graph, i)->fold;
    return boxes;
}

static rt_figure *fit_in(rt_fitting fitting, double height)
{
    fitting.surroundings.room.y = height;
    return height > 0 ? rt_figure_most(&fitting, NULL) : NULL;
}

/* Roughly that of the table and the questions. */
static double height_of_other_tasks(const rt_paper *paper, const rt_exercise *exercise)
{
    g_autoptr(rt_paper) scratch =
        rt_paper_new(paper->fonts, (rt_point){paper->width, 2 * paper->height}, 0);
    if (exercise->code_task)
        rt_add_code_task(scratch, exercise, 0);
    else if (exercise->table.cells->len > 0)
        rt_add_table(scratch, exercise, 0);
    return scratch->y + RT_SECTION_GAP + (exercise->code_task ? 0 : QUESTIONS_HEIGHT);
}

/* A whole tree, with the names of its values, that lets the sheet be one page. */
static rt_figure *fit_for_one_page(const rt_fitting *fitting, const rt_paper *paper, double taken)
{
    rt_fitting f = *fitting;
    f.surroundings.room.y = paper->height - paper->y - RT_SECTION_GAP - taken;
    g_autoptr(rt_figure) figure = f.surroundings.room.y > 0 ? rt_figure_try(&f, NULL) : NULL;
    return figure && rt_form_stacks_bindings(figure->drawing->style.form) ? g_steal_pointer(&figure)
                                                                          : NULL;
}

/* The tree stays on the page with the code, unless a page of its own shows more of it. */
static rt_figure *fit_tree(const rt_fitting *fitting, const rt_paper *paper, double above)
{
    g_autoptr(rt_figure) here = fit_in(*fitting, paper->height - paper->y - RT_SECTION_GAP - above);
    if (here && !here->graph->has_folds)
        return g_steal_pointer(&here);
    g_autoptr(rt_figure) on_own_page = fit_in(*fitting, paper->height - above);
    return boxes_in(on_own_page) > boxes_in(here) ? g_steal_pointer(&on_own_page)
                                                  : g_steal_pointer(&here);
}

/* A tree that needs a page of its own goes last, if the other tasks can use the room before it. */
static rt_scene *add_or_put_off(rt_paper *paper, rt_scene *tree)
{
    double room = paper->height - paper->y - RT_SECTION_GAP;
    if (tree->height <= room || room < WORTH_FILLING * paper->height) {
        rt_paper_add(paper, tree, RT_SECTION_GAP);
        rt_scene_free(tree);
        return NULL;
    }
    g_autoptr(rt_scene) pointer =
        rt_section_new(paper, 1, "The calls", "Start with the tree on the last page.");
    rt_paper_add(paper, pointer, RT_SECTION_GAP);
    return tree;
}

static GPtrArray *variable_names(const rt_survey *survey)
{
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; i < survey->data->len; i++)
        g_ptr_array_add(names, (void *)rt_survey_datum(survey, i)->name);
    g_ptr_array_add(names, NULL);
    return names;
}

static rt_figure *add_tree(rt_paper *paper, const rt_exercise *exercise, const rt_options *options,
                           uint64_t seed, rt_scene **put_off)
{
    rt_options with_calls = *options;
    with_calls.label = exercise->code_task ? RT_LABEL_FULL : RT_LABEL_CALL;
    rt_fitting fitting =
        rt_fitting_for(exercise->trace, &with_calls, exercise->selection, paper->fonts);
    fitting.surroundings =
        (rt_surroundings){.title = "", .legend = true, .room.x = paper->width + 2 * RT_MARGIN};
    /* What a figure says round its boxes would be an answer: the tests by which frames leave, and
     * which frame has which node. */
    g_autoptr(GPtrArray) names = variable_names(exercise->asking.survey);
    if (!exercise->trace->plugin)
        fitting.request.colouring = RT_BY_NOTHING;
    if (!exercise->trace->plugin && !exercise->code_task)
        fitting.request.variables.hidden = (char *const *)names->pdata;
    fitting.prepare = exercise->code_task ? NULL : blank_out;
    fitting.data = &(blank_request){exercise, seed};

    g_autoptr(rt_scene) block = rt_section_new(paper, 1, "The calls", exercise->tree_task);
    g_autoptr(rt_figure) figure =
        fit_for_one_page(&fitting, paper, block->height + height_of_other_tasks(paper, exercise));
    if (!figure)
        figure = fit_tree(&fitting, paper, block->height);
    if (boxes_in(figure) < 2)
        return NULL;
    rt_scene_place(block, figure->scene,
                   (rt_point){(paper->width - figure->scene->width) / 2, block->height}, "");
    block->height += figure->scene->height;
    *put_off = add_or_put_off(paper, g_steal_pointer(&block));
    return g_steal_pointer(&figure);
}

rt_figure *rt_lay_out_worksheet(rt_paper *paper, rt_exercise *exercise, const rt_options *options,
                                uint64_t seed)
{
    const char *title = RT_GIVEN(options, TITLE) ? options->text[RT_OPTION_TITLE] : exercise->call;
    add_heading(paper, title, exercise->answered);
    rt_add_givens(paper, exercise);
    g_autoptr(rt_scene) put_off = NULL;
    rt_figure *figure = add_tree(paper, exercise, options, seed, &put_off);
    if (!figure)
        return NULL;

    g_autoptr(GRand) random = random_for(seed, FOR_QUESTIONS);
    unsigned number = 2;
    if (exercise->code_task)
        rt_add_code_task(paper, exercise, number);
    else
        rt_exercise_ask(exercise, figure->graph, random);
    if (exercise->table.cells->len > 0)
        rt_add_table(paper, exercise, number++);
    if (exercise->questions->len > 0)
        rt_add_questions(paper, exercise, number);
    if (put_off)
        rt_paper_add(paper, put_off, RT_SECTION_GAP);

    g_autofree char *remark = g_strdup_printf(
        "%s, seed %s", exercise->answered ? "Answer key" : "Worksheet", rt_count_text(seed).text);
    rt_paper_finish(paper, *title ? title : exercise->call, remark);
    return figure;
}
