/* What a worksheet asks of a puzzle. Its table of moves comes from rt_plugin's `ask_move`. */
#ifndef RT_WORKSHEET_PLUGIN_H
#define RT_WORKSHEET_PLUGIN_H

#include "story/question.h"

typedef struct rt_worksheet_plugin {
    /* A run of the same size with the seed's own task, so that neighbours' sheets differ; NULL if
     * the trace is to stay. The caller frees it. */
    rt_trace *(*vary)(const rt_trace *trace, const rt_options *options, uint64_t seed);

    /* Appends what the student must know and the sheet does not show, each sentence after a space.
     */
    void (*say_rules)(GString *text, const rt_run *run);
    const char *table_hint; /* a sentence */

    /* Asks for the position just after an action, such as "move 5", if the puzzle has no more than
     * so many pieces. */
    void (*ask_position)(rt_question *question, const rt_position *position, const char *action);
    unsigned most_asked_pieces;
} rt_worksheet_plugin;

#endif
