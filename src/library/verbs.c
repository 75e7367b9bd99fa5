/* The one list of verbs. */
#include "verb/verb.h"

#include "base/text.h"

extern const rt_verb rt_verb_report, rt_verb_tree, rt_verb_trace, rt_verb_moves, rt_verb_step,
    rt_verb_animate, rt_verb_compare, rt_verb_states, rt_verb_facts, rt_verb_check,
    rt_verb_worksheet;

static const rt_verb *const verbs[] = {
    &rt_verb_report, &rt_verb_tree,    &rt_verb_trace,     &rt_verb_moves,
    &rt_verb_step,   &rt_verb_animate, &rt_verb_compare,   &rt_verb_states,
    &rt_verb_facts,  &rt_verb_check,   &rt_verb_worksheet,
};

const rt_verb_info *rt_verb_at(size_t index)
{
    return index < G_N_ELEMENTS(verbs) ? &verbs[index]->info : NULL;
}

const rt_verb_info *rt_verb_find(const char *name, rt_error *error)
{
    rt_suggestion suggestion = {.typed = name};
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        if (strcmp(name, verbs[i]->info.name) == 0)
            return &verbs[i]->info;
        rt_suggest(&suggestion, "", verbs[i]->info.name);
        g_string_append(g_string_append(names, i > 0 ? ", " : ""), verbs[i]->info.name);
    }
    rt_fail(error, "\"%s\" is not a verb%s; start with one of %s", rt_text_excerpt(name).text,
            suggestion.advice, names->str);
    return NULL;
}
