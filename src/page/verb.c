/* The verb `step`. The terminal is the command's work; the library writes the page. */
#include "verb/verb.h"

#include "page/page.h"

const rt_verb rt_verb_step = {
    .info = {"step", "[SUBJECT] [ARGUMENTS]",
             "Step forward and back, in the terminal or in one offline page.",
             "step 4 -o page.html"},
    .options = RT_WITH_SUBJECT | RT_WITH(CODE) | RT_WITH(AT) | RT_WITH(FRAME) | RT_WITH_GHOSTS |
               RT_WITH(SPEED),
    .outputs =
        (const rt_output[]){
            {{"terminal", false}, RT_WITH(FORMAT), NULL},
            {{"html", false},
             RT_WITH(DEPTH) | RT_WITH(THEME) | RT_WITH(TITLE) | RT_WITH(LINKS) | RT_WITH_NAMES |
                 RT_WITH(COLOUR),
             rt_write_page},
            {{0}, 0, NULL},
        },
};
