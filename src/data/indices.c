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

/* What follows each mention of the name in the recorded functions. */
static GPtrArray *mentions_of(const rt_run *run, const char *name)
{
    GPtrArray *rests = g_ptr_array_new();
    for (unsigned i = 0; i < run->function_count; i++) {
        for (unsigned k = 0; k < rt_function_lines(run, run->functions[i]); k++) {
            const char *line = run->code[run->functions[i]->first_line - 1 + k];
            for (const char *at = line; (at = next_word(line, at, name));)
                g_ptr_array_add(rests, (void *)(at += strlen(name)));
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

/* Passes over a subscript that is a variable of the survey, and returns its name; else NULL. */
static const char *take_subscript(const rt_survey *survey, const char **text)
{
    for (size_t i = 0; i < survey->data->len; i++) {
        size_t length = subscript_length(*text, rt_survey_datum(survey, i)->name);
        *text += length;
        if (length > 0)
            return rt_survey_datum(survey, i)->name;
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
