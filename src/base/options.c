/* The one list of options. Help, the man page and the completions are made from it. */
#include "base/options.h"

#include "base/option_values.h"
#include "base/text.h"

#include <string.h>

static const struct {
    rt_option_info info;
    bool (*read)(const rt_setting *setting); /* NULL for a switch */
} table[RT_OPTION_TOTAL] = {
    // clang-format off
    [RT_OPTION_OUTPUT] = {{"output", 'o', "FILE", "Write here; the extension picks the format."}, rt_read_name},
    [RT_OPTION_FORMAT] = {{"format", 'f', "FORMAT", "The format, whatever the extension."}, rt_read_name},
    [RT_OPTION_PEGS] = {{"pegs", 0, "A,B,C", "The pegs' names, left to right. A program is then a Hanoi solver."}, rt_read_pegs},
    [RT_OPTION_FROM] = {{"from", 0, "PEG", "The start. Default: the left peg; check takes any."}, rt_read_name},
    [RT_OPTION_TO] = {{"to", 0, "PEG", "The goal. Default: the right peg; check takes any."}, rt_read_name},
    [RT_OPTION_NO_PEGS] = {{"no-pegs", 0, NULL, "A program is no Hanoi solver, whatever it prints."}, NULL},
    [RT_OPTION_PATTERN] = {{"pattern", 0, "TEXT", "How a move is worded: 'Ring {disk}: {from} to {to}'."}, rt_read_pattern},
    [RT_OPTION_CODE] = {{"code", 0, RT_LANGUAGE_CHOICES, "The language of a built-in subject's code."}, rt_read_code},
    [RT_OPTION_FUNCTION] = {{"function", 0, "NAME", "Record this function of a program; may be repeated."}, rt_read_function},
    [RT_OPTION_CALL] = {{"call", 0, "CALL", "Make this call, such as 'fib(5)', in a program."}, rt_read_name},
    [RT_OPTION_WITH] = {{"with", 0, "FILE", "A further source file in C or C++; may be repeated."}, rt_read_with},
    [RT_OPTION_FLAGS] = {{"flags", 0, "FLAGS", "For the compiler and linker, such as '-DN=4 -lcs50'."}, rt_read_flags},
    [RT_OPTION_AT] = {{"at", 0, "K|half|last", "List from action K, or show the moment after it."}, rt_read_at},
    [RT_OPTION_COUNT] = {{"count", 0, "N", "List N actions, or as many as remain."}, rt_read_count},
    [RT_OPTION_ENDS] = {{"ends", 0, "N", "List only the first N actions and the last N."}, rt_read_ends},
    [RT_OPTION_FRAME] = {{"frame", 0, "K", "Only frame K and what it calls."}, rt_read_frame},
    [RT_OPTION_DEPTH] = {{"depth", 0, "D|all", "Show D levels and fold the rest."}, rt_read_depth},
    [RT_OPTION_GHOSTS] = {{"ghosts", 0, NULL, "Show the calls of a Hanoi run that make no call and no move."}, NULL},
    [RT_OPTION_NO_GHOSTS] = {{"no-ghosts", 0, NULL, "Hide them; in other runs, the leaves with no output or value."}, NULL},
    [RT_OPTION_LABEL] = {{"label", 0, "full|action|call|code", "What a box holds."}, rt_read_label},
    [RT_OPTION_SHOW] = {{"show", 0, "NAMES", "Put these parameters, locals or outer variables in each box."}, rt_read_show},
    [RT_OPTION_HIDE] = {{"hide", 0, "NAMES", "Leave these variables out: --hide memo,tmp."}, rt_read_hide},
    [RT_OPTION_COLOUR] = {{"colour", 0, "disk|exit|repeats|depth|none", "What colour means. Default: disk with pegs, else exit."}, rt_read_colour},
    [RT_OPTION_BADGES] = {{"badges", 0, "both|frames|order|none", "The circles and the diamonds."}, rt_read_badges},
    [RT_OPTION_LEVELS] = {{"levels", 0, NULL, "Add up each level's calls and their size."}, NULL},
    [RT_OPTION_TIMELINE] = {{"timeline", 0, NULL, "Put each frame at its action's place in time."}, NULL},
    [RT_OPTION_SIDEWAYS] = {{"sideways", 0, NULL, "Put the root at the left."}, NULL},
    [RT_OPTION_UNIQUE] = {{"unique", 0, NULL, "Draw equal calls once, with how often each runs."}, NULL},
    [RT_OPTION_STACK] = {{"stack", 0, NULL, "In place of the tree, the stack at each step, side by side."}, NULL},
    [RT_OPTION_LAYOUT] = {{"layout", 0, "tidy|dot", "With dot, Graphviz draws the graph that -f dot writes."}, rt_read_layout},
    [RT_OPTION_PAGE] = {{"page", 0, "a4|letter|slide|beamer|WxH", "Fit that area, such as 120x80mm, with legible text."}, rt_read_page},
    [RT_OPTION_THEME] = {{"theme", 0, "light|dark|print", "The colours; print needs none."}, rt_read_theme},
    [RT_OPTION_TRANSPARENT] = {{"transparent", 0, NULL, "Leave the background out."}, NULL},
    [RT_OPTION_TITLE] = {{"title", 0, "TEXT", "The heading; '' for none."}, rt_read_title},
    [RT_OPTION_NO_LEGEND] = {{"no-legend", 0, NULL, "Leave the key out."}, NULL},
    [RT_OPTION_DPI] = {{"dpi", 0, "N", "Pixels an inch. Default 200 for PNG, 108 for GIF."}, rt_read_dpi},
    [RT_OPTION_STANDALONE] = {{"standalone", 0, NULL, "Write LaTeX that compiles alone."}, NULL},
    [RT_OPTION_SPEED] = {{"speed", 0, "N", "Steps a second. Default 2."}, rt_read_speed},
    [RT_OPTION_LINKS] = {{"links", 0, "FILE,FILE", "Files beside a page, for it to link to."}, rt_read_title},
    [RT_OPTION_ENCODING] = {{"encoding", 0, "NAME", "The encoding of the move lists. Default: each file's own."}, rt_read_name},
    [RT_OPTION_BLANK] = {{"blank", 0, "bindings,frames,order", "What a worksheet leaves to fill in."}, rt_read_blank},
    [RT_OPTION_NO_CODE] = {{"no-code", 0, NULL, "A worksheet gives the tree, and asks for the code."}, NULL},
    [RT_OPTION_SEED] = {{"seed", 0, "N", "Which worksheet; the same seed gives it again."}, rt_read_seed},
    [RT_OPTION_COPIES] = {{"copies", 0, "N", "Put N different worksheets in one PDF."}, rt_read_copies},
    [RT_OPTION_KEY] = {{"key", 0, "FILE", "Write the worksheet's answers here."}, rt_read_name},
    [RT_OPTION_ANSWERS] = {{"answers", 0, NULL, "Write the answers in place of the worksheet."}, NULL},
    // clang-format on
};

static const rt_options defaults = {.dpi = 200, .copies = 1, .seed = 1, .speed = 2};

const rt_options *rt_options_or_defaults(const rt_options *options)
{
    return options ? options : &defaults;
}

rt_options *rt_options_new(void)
{
    return g_memdup2(&defaults, sizeof defaults);
}

void rt_options_free(rt_options *options)
{
    if (!options)
        return;
    for (size_t i = 0; i < RT_OPTION_TOTAL; i++)
        g_free(options->text[i]);
    g_strfreev(options->pegs);
    g_strfreev(options->functions);
    g_strfreev(options->with);
    g_strfreev(options->flags);
    g_strfreev(options->shown);
    g_strfreev(options->hidden);
    g_free(options);
}

const rt_option_info *rt_option_at(size_t index)
{
    return index < RT_OPTION_TOTAL ? &table[index].info : NULL;
}

static size_t index_of(const char *name)
{
    if (strcmp(name, "color") == 0)
        return RT_OPTION_COLOUR;
    size_t index = 0;
    while (index < RT_OPTION_TOTAL && strcmp(name, table[index].info.name) != 0)
        index++;
    return index;
}

const rt_option_info *rt_option_find(const char *name, rt_error *error)
{
    const rt_option_info *option = rt_option_at(index_of(name));
    if (option)
        return option;
    rt_suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < RT_OPTION_TOTAL; i++)
        rt_suggest(&suggestion, "--", table[i].info.name);
    rt_fail(error, "there is no option --%s%s; see rectree --help", rt_text_excerpt(name).text,
            suggestion.advice);
    return NULL;
}

bool rt_options_set(rt_options *options, const char *name, const char *value, rt_error *error)
{
    const rt_option_info *option = rt_option_find(name, error);
    if (!option)
        return false;
    if (option->value && !value)
        return rt_fail(error, "--%s needs a value: --%s %s", name, name, option->value);
    if (!option->value && value && *value)
        return rt_fail(error, "--%s takes no value; give it alone", name);
    size_t index = index_of(name);
    if (option->value && !table[index].read(&(rt_setting){options, option, value, error}))
        return false;
    char *copy = g_strdup(value ? value : "");
    g_free(options->text[index]);
    options->text[index] = copy;
    options->given |= (rt_option_set)1 << index;
    return true;
}

void rt_options_set_progress(rt_options *options, void (*progress)(double done, void *data),
                             void *data)
{
    options->progress = progress;
    options->progress_data = data;
}

void rt_options_set_program_listener(rt_options *options, rt_program_listener listener, void *data)
{
    options->listener = listener;
    options->listener_data = data;
}

const char *rt_options_get(const rt_options *options, const char *name)
{
    size_t index = index_of(name);
    return options && index < RT_OPTION_TOTAL ? options->text[index] : NULL;
}

/* An option that was repeated has only its last text, so its list is copied as it is. */
static void copy_list(GStrv *kept, GStrv list)
{
    if (!*kept)
        return;
    g_strfreev(*kept);
    *kept = g_strdupv(list);
}

rt_options *rt_options_keep(const rt_options *options, rt_option_set set)
{
    rt_options *kept = rt_options_new();
    for (size_t i = 0; i < RT_OPTION_TOTAL; i++)
        if ((set & options->given) >> i & 1)
            rt_options_set(kept, table[i].info.name, options->text[i], NULL);
    copy_list(&kept->functions, options->functions);
    copy_list(&kept->with, options->with);
    copy_list(&kept->shown, options->shown);
    copy_list(&kept->hidden, options->hidden);
    return kept;
}

const char *rt_options_first(rt_option_set set)
{
    return table[__builtin_ctzll(set)].info.name;
}
