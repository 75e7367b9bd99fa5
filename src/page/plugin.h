/* What the page asks of a puzzle. Each result is a new reference, with the shape of that name in
 * browser/data.d.ts; browser/board.js and browser/game.js show them. */
#ifndef RT_PAGE_PLUGIN_H
#define RT_PAGE_PLUGIN_H

#include "page/parts.h"

typedef struct rt_page_plugin {
    json_t *(*board)(const rt_page_context *context); /* BoardData */
    json_t *(*position)(const rt_position *position); /* Pegs */
    json_t *(*move)(const rt_action *move);           /* Move */
    json_t *(*game)(const rt_page_excerpt *excerpt);  /* GameData, or null if it is too large */
} rt_page_plugin;

#endif
