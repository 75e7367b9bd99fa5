/* A survey compares some frames of a run, and finds how each variable is best shown: once for all
 * frames, by a frame's own range of it, by what a frame changes in it, or whole. It knows no
 * algorithm, and it only chooses what to show. */
#ifndef RT_DATA_SURVEY_H
#define RT_DATA_SURVEY_H

#include "data/shape.h"
#include "trace/trace.h"

typedef enum {
    RT_SHOWN_WHOLE,
    RT_SHOWN_ONCE,       /* it is the same in every frame */
    RT_SHOWN_BY_RANGE,   /* it is the list of the survey's range */
    RT_SHOWN_AS_BOUND,   /* it is an end of that range */
    RT_SHOWN_BY_CHANGES, /* results, a memo, a counter, or a table that is too large to draw */
    RT_SHOWN_ON_REQUEST, /* it only counts the levels, is room to work in, or is not known */
    RT_NOT_SHOWN,
} rt_showing;

/* A parameter or an outer variable, or a local that was asked for. All of one name are one. */
typedef struct {
    const char *name;
    rt_showing showing;
    rt_data_shape shape;
    const rt_value *first; /* the first value that it has, or the first that is not null */
    size_t widest;         /* the columns that its longest value takes, lists aside */
    bool varies;           /* from frame to frame */
    bool changes;          /* some frame leaves it changed */
    bool sources_vary;     /* the recursive calls write it in several ways: node.left, node.right */
    bool only_at_top;      /* it varies just from one top-level call to the next */
    bool is_local;
    bool is_self;           /* the object of a method: `self` or `this` */
    const char *indices[2]; /* the variables in a[i] or a[row][col], as the code has it; or NULL */
} rt_datum;

/* Two integers that stay within a list or a string, and nest from caller to callee. */
typedef struct {
    const rt_datum *list, *low, *high; /* NULL if there are none; with a count, only low is */
    bool includes_high;
    const char *pivot; /* a local at whose cell a frame splits its range, such as mid; or NULL */
} rt_range;

typedef struct {
    const rt_run *run;
    GPtrArray *frames; /* in order of calling; the caller of each is among them, or is NULL */
    GArray *data;      /* of rt_datum, in the order in which they are met */
    rt_range range;
    rt_data_shape result;
    bool only_tail_calls;
} rt_survey;

typedef struct {
    char *const *shown, *const *hidden; /* names, ending with NULL; or NULL */
    bool only_arguments;                /* no outer variables */
} rt_survey_request;

/* Takes over the array. The frames must outlast the survey. In a run with a puzzle, the parameters
 * are shown whole and nothing else is. */
rt_survey *rt_survey_new(const rt_run *run, GPtrArray *frames, const rt_survey_request *request);
void rt_survey_free(rt_survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_survey, rt_survey_free)

/* NULL for a variable that was not surveyed. */
const rt_datum *rt_survey_find(const rt_survey *survey, const char *name);

static inline rt_datum *rt_survey_datum(const rt_survey *survey, size_t index)
{
    return &g_array_index(survey->data, rt_datum, index);
}

static inline const rt_frame *rt_survey_frame(const rt_survey *survey, size_t index)
{
    return survey->frames->pdata[index];
}

/* The rest take any frame of the run, surveyed or not. */

/* The variable at the frame's call, or at its return. NULL if there is no frame, or it has none. */
const rt_value *rt_datum_at_call(const rt_datum *datum, const rt_frame *frame);
const rt_value *rt_datum_at_return(const rt_datum *datum, const rt_frame *frame);

/* The argument as written; NULL if that is not known, or is just the parameter's name. */
const char *rt_datum_source(const rt_datum *datum, const rt_frame *frame);

/* The items of the range's list from `first` up to but not including `end`. */
typedef struct {
    unsigned first, end;
} rt_slice;

/* Fails if the frame has no such range. */
bool rt_range_slice(const rt_range *range, const rt_frame *frame, rt_slice *part);

/* Appends "0..7" where the high end is included, and else "0:8". The frame must have the range. */
void rt_say_bounds(GString *text, const rt_range *range, const rt_frame *frame);

/* Appends its name, which for the range's list is "a[lo..hi]". */
void rt_say_datum(GString *text, const rt_survey *survey, const rt_datum *datum);

/* The stages of a survey, one a file. */
bool rt_shows_best_by_changes(const rt_survey *survey, const rt_datum *datum);
void rt_find_indices(const rt_survey *survey, rt_datum *datum);
rt_range rt_find_range(const rt_survey *survey);

/* Whether the word stands in the code, and not as part of a longer one. */
bool rt_code_has_word(const char *code, const char *word);

/* Whether a recorded function has list[index]. NULL stands for any list. */
bool rt_code_indexes(const rt_survey *survey, const char *list, const char *index);

#endif
