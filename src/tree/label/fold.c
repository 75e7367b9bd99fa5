/* A fold's label: how many frames it hides, and which actions. */
#include "tree/label/labeller.h"

#include "base/count.h"
#include "story/story.h"

#include <string.h>

enum { SHORT_NUMBER = 10 }; /* ranges below it share a row */

static void add_range(rt_labeller *l, const rt_count range[2], const char *before,
                      const char *after)
{
    if (range[0] >= RT_LONG_NUMBER && range[0] != range[1] && !rt_form_is_plain(l->form) &&
        !rt_form_is_one_line(l->form)) {
        if (*before)
            rt_say_row(l, RT_SPAN_MUTED, "%.*s", (int)strlen(before) - 1, before);
        rt_say_row(l, RT_SPAN_MUTED, "%s", rt_count_text(range[0]).text);
        rt_say_row(l, RT_SPAN_MUTED, "to %s%s", rt_count_text(range[1]).text, after);
        return;
    }
    bool joins = !*before && range[1] < SHORT_NUMBER && range != l->node->fold->ranges[0] &&
                 !rt_form_is_plain(l->form) && !rt_form_is_one_line(l->form);
    if (!joins)
        rt_start_row(l, false);
    rt_say_range(g_string_assign(l->text, joins ? " " : before), range[0], range[1]);
    rt_label_add(l->label, RT_SPAN_MUTED, g_string_append(l->text, after)->str);
}

static void add_orders(rt_labeller *l, const rt_fold *fold)
{
    g_autofree char *word = g_strconcat(l->run->action_word, rt_plural(fold->size.actions),
                                        l->run->returns_are_actions ? " no. " : " ", NULL);
    bool narrow = (!rt_form_is_wordy(l->form) && l->form.height == RT_HEIGHT_ANY) ||
                  (l->form.wording == RT_IN_SENTENCES && fold->size.actions >= RT_LONG_NUMBER);
    if (fold->range_count > RT_FOLD_RANGES) {
        rt_say_row(l, RT_SPAN_MUTED, "%s %ss", rt_count_grouped(fold->size.actions).text,
                   l->run->action_word);
        add_range(l, (rt_count[]){fold->ranges[0][0], fold->ranges[RT_FOLD_RANGES - 1][1]},
                  "among ", "");
    } else if (narrow && fold->range_count > 0) {
        rt_say_row(l, RT_SPAN_MUTED, "%s", g_strchomp(word));
    }
    for (size_t i = 0; fold->range_count <= RT_FOLD_RANGES && i < fold->range_count; i++)
        add_range(l, fold->ranges[i], i == 0 && !narrow ? word : "",
                  i + 1 < fold->range_count ? "," : "");
}

void rt_label_fold(rt_labeller *l)
{
    const rt_fold *fold = l->node->fold;
    bool only_ghosts = fold->size.frames == 0;
    rt_start_row(l, false);
    rt_say_many(l->text, only_ghosts ? fold->size.ghosts : fold->size.frames,
                only_ghosts ? "ghost" : "frame");
    rt_label_add(l->label, RT_SPAN_STRONG, l->text->str);

    if (!only_ghosts && l->graph->request.ghosts && fold->size.ghosts > 4 * fold->size.frames)
        rt_say_row(l, RT_SPAN_MUTED, "%s ghosts", rt_count_grouped(fold->size.ghosts).text);

    if (!l->form.without_output) /* or the boxes have no diamonds to go by */
        add_orders(l, fold);
    if (fold->page)
        rt_say_row(l, RT_SPAN_PLAIN, "page %u", fold->page);
}
