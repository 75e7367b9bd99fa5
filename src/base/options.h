/* The options as the library reads them: already checked, and with their defaults filled in. */
#ifndef RT_BASE_OPTIONS_H
#define RT_BASE_OPTIONS_H

#include <rectree/options.h>
#include <rectree/pegs.h>

#include "base/language.h"

#include <glib.h>
#include <stdint.h>

typedef enum {
    RT_OPTION_OUTPUT,
    RT_OPTION_FORMAT,
    RT_OPTION_PEGS,
    RT_OPTION_FROM,
    RT_OPTION_TO,
    RT_OPTION_NO_PEGS,
    RT_OPTION_PATTERN,
    RT_OPTION_CODE,
    RT_OPTION_FUNCTION,
    RT_OPTION_CALL,
    RT_OPTION_WITH,
    RT_OPTION_FLAGS,
    RT_OPTION_AT,
    RT_OPTION_COUNT,
    RT_OPTION_ENDS,
    RT_OPTION_FRAME,
    RT_OPTION_DEPTH,
    RT_OPTION_GHOSTS,
    RT_OPTION_NO_GHOSTS,
    RT_OPTION_LABEL,
    RT_OPTION_SHOW,
    RT_OPTION_HIDE,
    RT_OPTION_COLOUR,
    RT_OPTION_BADGES,
    RT_OPTION_LEVELS,
    RT_OPTION_TIMELINE,
    RT_OPTION_SIDEWAYS,
    RT_OPTION_UNIQUE,
    RT_OPTION_STACK,
    RT_OPTION_LAYOUT,
    RT_OPTION_PAGE,
    RT_OPTION_THEME,
    RT_OPTION_TRANSPARENT,
    RT_OPTION_TITLE,
    RT_OPTION_NO_LEGEND,
    RT_OPTION_DPI,
    RT_OPTION_STANDALONE,
    RT_OPTION_SPEED,
    RT_OPTION_LINKS,
    RT_OPTION_ENCODING,
    RT_OPTION_BLANK,
    RT_OPTION_NO_CODE,
    RT_OPTION_SEED,
    RT_OPTION_COPIES,
    RT_OPTION_KEY,
    RT_OPTION_ANSWERS,
    RT_OPTION_TOTAL
} rt_option;

/* A set of options, such as RT_WITH(AT) | RT_WITH(COUNT). */
typedef uint64_t rt_option_set;
#define RT_WITH(name) ((rt_option_set)1 << RT_OPTION_##name)
#define RT_GIVEN(options, name) (((options)->given & RT_WITH(name)) != 0)

#define RT_WITH_PUZZLE (RT_WITH(PEGS) | RT_WITH(FROM) | RT_WITH(TO))
#define RT_WITH_PROGRAM                                                                            \
    (RT_WITH(FUNCTION) | RT_WITH(CALL) | RT_WITH(WITH) | RT_WITH(FLAGS) | RT_WITH(NO_PEGS) |       \
     RT_WITH(PATTERN))
#define RT_WITH_SUBJECT (RT_WITH_PUZZLE | RT_WITH_PROGRAM) /* --code only where code is shown */
#define RT_WITH_GHOSTS (RT_WITH(GHOSTS) | RT_WITH(NO_GHOSTS))
#define RT_WITH_NAMES (RT_WITH(SHOW) | RT_WITH(HIDE))
#define RT_WITH_BOXES (RT_WITH(LABEL) | RT_WITH_NAMES | RT_WITH(COLOUR) | RT_WITH(BADGES))

/* Each in the order of its option's choices. */
typedef enum { RT_LABEL_FULL, RT_LABEL_ACTION, RT_LABEL_CALL, RT_LABEL_CODE } rt_label;
typedef enum {
    RT_BY_PIECE, /* in a run without a puzzle, this default means by exit */
    RT_BY_EXIT,
    RT_BY_REPEATS,
    RT_BY_DEPTH,
    RT_BY_NOTHING
} rt_colouring;
typedef enum { RT_BOTH_BADGES, RT_ONLY_CIRCLES, RT_ONLY_DIAMONDS, RT_NEITHER_BADGE } rt_badges;
typedef enum { RT_LAYOUT_TIDY, RT_LAYOUT_DOT } rt_layout;
typedef enum { RT_THEME_LIGHT, RT_THEME_DARK, RT_THEME_PRINT } rt_theme;

typedef enum { RT_AT_NUMBER, RT_AT_HALF, RT_AT_LAST } rt_at_kind;
enum { RT_BLANK_BINDINGS = 1, RT_BLANK_FRAMES = 2, RT_BLANK_ORDER = 4 };

#define RT_ALL_LEVELS G_MAXUINT

/* In points. */
typedef struct {
    double width, height, smallest_text;
    double caption; /* of the height, what a figure that would fill the page leaves free */
} rt_page;

struct rt_options {
    rt_option_set given;
    char *text[RT_OPTION_TOTAL]; /* as given, or NULL */
    GStrv pegs;                  /* or NULL */
    GStrv functions;             /* or NULL */
    GStrv with;                  /* or NULL */
    GStrv flags;                 /* or NULL */
    GStrv shown, hidden;         /* or NULL */
    rt_at_kind at_kind;
    rt_count at, count, ends, frame;
    unsigned depth;   /* 0 lets the view choose */
    unsigned breadth; /* unless 0, a frame's calls after this many are folded; no option sets it */
    rt_language code;
    rt_label label;
    rt_colouring colour;
    rt_badges badges;
    rt_layout layout;
    rt_theme theme;
    rt_page page; /* all 0 without --page */
    unsigned dpi, blank, copies;
    uint64_t seed;
    double speed;
    void (*progress)(double done, void *data); /* or NULL */
    void *progress_data;
    rt_program_listener listener; /* or NULL */
    void *listener_data;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_options, rt_options_free)

/* The options themselves, or the defaults for NULL. */
const rt_options *rt_options_or_defaults(const rt_options *options);

/* New options that hold only those of the set. */
rt_options *rt_options_keep(const rt_options *options, rt_option_set set);

/* The name of the first option in a set that is not empty. */
const char *rt_options_first(rt_option_set set);

#endif
