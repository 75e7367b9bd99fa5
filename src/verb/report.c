/* The verb `report`. It is a folder of the other verbs' files, so the command does the work. */
#include "verb/verb.h"

const rt_verb rt_verb_report = {
    .info = {"report", "[SUBJECT] [ARGUMENTS]",
             "A folder with the tree, the trace, the moves and a page.", "report strict 3"},
    .options = RT_WITH_SUBJECT | RT_WITH(OUTPUT) | RT_WITH(CODE) | RT_WITH(DEPTH) | RT_WITH_GHOSTS |
               RT_WITH_BOXES | RT_WITH(TIMELINE) | RT_WITH(SIDEWAYS) | RT_WITH(PAGE) |
               RT_WITH(THEME) | RT_WITH(TRANSPARENT) | RT_WITH(TITLE) | RT_WITH(NO_LEGEND) |
               RT_WITH(FRAME),
    .outputs = (const rt_output[]){{{"folder", false}, 0, NULL}, {{0}, 0, NULL}},
};
