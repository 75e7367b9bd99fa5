/* Options have the names and values that they have on the command line:
 *     rt_options_set(options, "page", "a4", &error);
 * Wherever a function takes options, NULL means the defaults. */
#ifndef RECTREE_OPTIONS_H
#define RECTREE_OPTIONS_H

#include <rectree/base.h>

typedef struct rt_options rt_options;

RT_API rt_options *rt_options_new(void);
RT_API void rt_options_free(rt_options *options);

/* Checks the value and copies it. A switch, such as "sideways", takes NULL. */
RT_API bool rt_options_set(rt_options *options, const char *name, const char *value,
                           rt_error *error);

/* The value as it was last given, "" for a switch, or NULL if it was not given. */
RT_API const char *rt_options_get(const rt_options *options, const char *name);

/* While a subject is opened with these options, `progress` hears now and then how far that has
 * come, from 0 to 1: through a saved trace, or through a program's allowance of processor time. It
 * hears 1 before a program's listener is called. */
RT_API void rt_options_set_progress(rt_options *options, void (*progress)(double done, void *data),
                                    void *data);

typedef enum {
    RT_PROGRAM_PROMPT, /* what a program has printed lately, now that it waits for input */
    RT_PROGRAM_ERRORS, /* what it writes to standard error, up to 64 KiB in all */
} rt_program_stream;

/* The bytes are as the program wrote them, have no NUL after them, and last until this returns. */
typedef void (*rt_program_listener)(rt_program_stream stream, const char *bytes, size_t size,
                                    void *data);

/* While a program runs with these options, `listener` hears what its user should see at once.
 * Without a listener, nobody sees it. */
RT_API void rt_options_set_program_listener(rt_options *options, rt_program_listener listener,
                                            void *data);

typedef struct {
    const char *name;
    char letter;       /* of its short form, or 0 */
    const char *value; /* "K", or the choices as "a|b"; NULL for a switch */
    const char *summary;
} rt_option_info;

/* Every option in turn, then NULL. */
RT_API const rt_option_info *rt_option_at(size_t index);

/* NULL, with a suggestion in the error, for an unknown name. */
RT_API const rt_option_info *rt_option_find(const char *name, rt_error *error);

#endif
