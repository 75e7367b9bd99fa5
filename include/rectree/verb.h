/* Verbs turn traces into figures, listings and pages. Their names and formats are the command's:
 *     rt_options_set(options, "format", "svg", &error);
 *     rt_write("tree", trace, options, &sink, &error); */
#ifndef RECTREE_VERB_H
#define RECTREE_VERB_H

#include <rectree/options.h>
#include <rectree/trace.h>

/* The values are the command's exit statuses. */
typedef enum {
    RT_DONE,
    RT_AT_FAULT, /* written, but what was examined is wrong: a failed program, an illegal move */
    RT_REFUSED,  /* see the error; any output so far is not whole */
} rt_status;

RT_API rt_status rt_write(const char *verb, const rt_trace *trace, const rt_options *options,
                          const rt_sink *sink, rt_error *error);

/* The verb `compare`. */
RT_API rt_status rt_write_comparison(const rt_trace *left, const rt_trace *right,
                                     const rt_options *options, const rt_sink *sink,
                                     rt_error *error);

/* The verb `check`. `words` ends with NULL: [simple|strict] [DISKS] FILE... */
RT_API rt_status rt_write_verdicts(const char *const *words, const rt_options *options,
                                   const rt_sink *sink, rt_error *error);

/* The part of a trace that the options frame, at, count and ghosts select. */
typedef struct {
    rt_window scope;   /* the events of --frame, or all of them */
    rt_tally before;   /* what came before the scope */
    rt_tally size;     /* what is in it */
    unsigned depth;    /* of the scope's top frames */
    rt_count moment;   /* the event that --at names, or the one before the scope */
    rt_window listing; /* the events that a listing shows; none if first > last */
    rt_count first_action, action_count; /* in that listing */
    bool ghosts;                         /* whether a tree shows them */
} rt_selection;

RT_API bool rt_select(const rt_trace *trace, const rt_options *options, rt_selection *selection,
                      rt_error *error);

typedef struct {
    const char *name, *arguments, *summary, *example;
} rt_verb_info;

typedef struct {
    const char *name;
    bool binary;
} rt_format_info;

/* Every verb in turn, then NULL; likewise a verb's formats, the default first. */
RT_API const rt_verb_info *rt_verb_at(size_t index);
RT_API const rt_format_info *rt_verb_format_at(const rt_verb_info *verb, size_t index);

/* NULL, with a suggestion in the error, for an unknown name. */
RT_API const rt_verb_info *rt_verb_find(const char *name, rt_error *error);

/* Whether any of the verb's formats takes the option. */
RT_API bool rt_verb_takes(const rt_verb_info *verb, const rt_option_info *option);

/* The format that the options choose: "format", else the extension of "output", else the default.
 * NULL if the verb lacks it, or if an option makes no sense with it. */
RT_API const rt_format_info *rt_verb_format(const rt_verb_info *verb, const rt_options *options,
                                            rt_error *error);

/* Starts to load the fonts in the background. It is optional: call it before running a program
 * whose trace this thread will then draw, and the two waits overlap. */
RT_API void rt_start_loading_fonts(void);

/* New options that choose this format, and hold those of `options` that it takes.
 * The caller frees them. */
RT_API rt_options *rt_options_for(const rt_options *options, const char *verb, const char *format);

#endif
