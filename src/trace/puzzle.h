/* How a puzzle plugs in. In a run with a puzzle every action is a move, which changes a position.
 * The rest of the code shows both through this table, and does not know which puzzle it is.
 * hanoi/plugin/plugin.c fills one in. */
#ifndef RT_TRACE_PUZZLE_H
#define RT_TRACE_PUZZLE_H

#include <rectree/trace.h>

#include "base/geometry.h"
#include "base/options.h"
#include "base/out.h"

/* Room for a position of any puzzle. Only the puzzle looks inside. */
typedef union {
    rt_pegs pegs;
} rt_position;

typedef struct {
    rt_rect area;
    bool named;            /* the columns' names go below the area, in RT_LINE_HEIGHT + 2 */
    const rt_action *last; /* a move whose piece is outlined, or NULL */
} rt_picture_style;

/* The later folders define these. */
struct rt_scene;
struct rt_fonts;
struct rt_labeller;
struct rt_question;
struct rt_table_form;

typedef struct {
    /* Playing. A move has been judged when it was recorded. */
    rt_position (*start)(const rt_run *run);
    void (*play)(rt_position *position, const rt_action *move);
    bool (*same_move)(const rt_action *a, const rt_action *b);

    /* Words. Each function appends to the text. */
    const char *position_word, *position_order; /* "pegs", "bottom disk first" */
    void (*say_position)(GString *text, const rt_run *run, const rt_position *position);
    void (*say_move)(GString *text, const rt_run *run, const rt_action *move);
    void (*say_move_briefly)(GString *text, const rt_run *run, const rt_action *move,
                             bool in_words);
    void (*say_piece)(GString *text, const rt_action *move); /* "disk 2" */
    /* What follows "frame 2" in the story: " moves disk 1 from A (its src) to B (its dst)". */
    void (*say_frames_move)(GString *text, const rt_run *run, const rt_event *event);
    /* Whether a string names a part of the puzzle, and so is spelt without quotes. */
    bool (*is_name)(const rt_run *run, const char *text);

    /* Asks a student to predict a move, always in the same fields: see story/question.h. */
    void (*ask_move)(struct rt_question *question, const rt_action *move);

    /* A box in the tree: its colour from 0, and the rows for its moves. */
    unsigned (*colour)(const rt_frame *frame);
    const char *colour_key; /* for the legend */
    void (*label_moves)(struct rt_labeller *labeller);
    const char *symbols_key; /* for the legend, where those rows have no words */

    /* A picture of a position is some named columns, so many pieces high. */
    unsigned columns;
    const char *(*column_name)(const rt_run *run, unsigned column);
    unsigned (*pieces)(const rt_run *run);
    rt_rect (*natural_area)(const rt_run *run, struct rt_fonts *fonts);
    void (*draw)(struct rt_scene *scene, const rt_run *run, const rt_position *position,
                 const rt_picture_style *style);
    /* The same as rows of a table in a DOT label. */
    void (*draw_in_dot)(GString *html, const rt_run *run, const rt_position *position,
                        rt_theme theme);

    /* The table of moves, and JSON. Each JSON member is written with a comma before it. */
    const struct rt_table_form *table;
    void (*json_task)(rt_out *out, const rt_run *run);    /* all that a saved trace needs */
    void (*json_columns)(rt_out *out, const rt_run *run); /* the value: their names in order */
    void (*json_position)(rt_out *out, const rt_run *run,
                          const rt_position *position); /* likewise */
    void (*json_move)(rt_out *out, const rt_run *run, const rt_action *move);

    /* What one feature alone asks of a puzzle. That feature's plugin.h says what. */
    const struct rt_page_plugin *page;
    const struct rt_comparison_plugin *comparison;
    const struct rt_worksheet_plugin *worksheet;
    const struct rt_animation_plugin *animation;
    const struct rt_terminal_plugin *terminal;
} rt_plugin;

/* The plug-in of the run's puzzle, or NULL if it has none. */
const rt_plugin *rt_plugin_of(const rt_run *run);

/* The position after the event, or NULL without a puzzle. */
static inline const rt_position *rt_event_position(const rt_event *event)
{
    return (const rt_position *)event->pegs;
}

/* The position after an event. Index 0 is the start. It is all zeros without a puzzle. */
rt_position rt_position_at(const rt_trace *trace, rt_count index);

/* Whether the position after the move with that order is known, as it is up to an illegal one. */
static inline bool rt_position_is_known(const rt_run *run, rt_count order)
{
    return !run->illegal_move || order < run->illegal_move;
}

#endif
