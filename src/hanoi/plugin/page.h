/* What page.c and page_game.c share. Each result is a new reference. */
#ifndef RT_HANOI_PLUGIN_PAGE_H
#define RT_HANOI_PLUGIN_PAGE_H

#include "page/plugin.h"

json_t *rt_pegs_data(const rt_pegs *pegs);
json_t *rt_game_data(const rt_page_excerpt *excerpt);

#endif
