/* Finds the variables that the code uses as indices: i in a[i], row and col in a[row][col]. */
#include "data/survey.h"

#include "base/text.h"

#include <string.h>

static const char *next_word(const char *code, const char *from, const char *word)
{
    for (const char *at = from; *word && (at = strstr(at, word)); at++) {
        bool starts = at == code || !(g_ascii_isalnum(at[-1]) || at[-1] == '_');
        if (starts && rt_text_identifier(at) == strlen(word))
            return at;
    }
    return NULL;
}

bool rt_code_has_word(const char *code, const char *word)
{
    return next_word(code, code, word) != NULL;
}

/* The length of "[name]" if the text starts so, or else 0. */
static size_t subscript_length(const char *text, const char *name)
{
    size_t length = strlen(name);
    return *text == '[' && g_str_has_prefix(text + 1, name) && text[length + 1] == ']' ? length + 2
                                                                                       : 0;
}

static const char *next_mention(const char *line, const char *from, const char *name)
{
    const char *bracket = name ? NULL : strchr(*from == '[' ? from + 1 : from, '[');
    const char *word = name ? next_word(line, from, name) : NULL;
    return word ? word + strlen(name) : bracket;
}

/* What follows each mention of the name in the recorded functions; with NULL, each subscript. */
static GPtrArray *mentions_of(const rt_run *run, const char *name)
{
    GPtrArray *rests = g_ptr_array_new();
    for (unsigned i = 0; i < run->function_count; i++) {
        for (unsigned k = 0; k < rt_function_lines(run, run->functions[i]); k++) {
            const char *line = run->code[run->functions[i]->first_line - 1 + k];
            for (const char *at = line; (at = next_mention(line, at, name));)
                g_ptr_array_add(rests, (void *)at);
        }
    }
    return rests;
}

bool rt_code_indexes(const rt_survey *survey, const char *list, const char *index)
{
    g_autoptr(GPtrArray) rests = mentions_of(survey->run, list);
    for (guint i = 0; i < rests->len; i++)
        if (subscript_length(rests->pdata[i], index))
            return true;
    return false;
}

/* Passes over a subscript that is one of the survey's varying variables, and returns its name; else
 * NULL. */
static const char *take_subscript(const rt_survey *survey, const char **text)
{
    for (size_t i = 0; i < survey->data->len; i++) {
        const rt_datum *index = rt_survey_datum(survey, i);
        size_t length = index->varies ? subscript_length(*text, index->name) : 0;
        *text += length;
        if (length > 0)
            return index->name;
    }
    return NULL;
}

void rt_find_indices(const rt_survey *survey, rt_datum *datum)
{
    if (!rt_is_sequence(datum->first))
        return;
    g_autoptr(GPtrArray) rests = mentions_of(survey->run, datum->name);
    for (guint i = 0; i < rests->len && !datum->indices[0]; i++) {
        const char *rest = rests->pdata[i];
        const char *first = take_subscript(survey, &rest);
        const char *second = first ? take_subscript(survey, &rest) : NULL;
        if (datum->shape.look == RT_AS_GRID ? second : first) {
            datum->indices[0] = first;
            datum->indices[1] = second;
        }
    }
}
