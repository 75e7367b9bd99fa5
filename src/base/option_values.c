/* The readers of options' values. A value is checked here once, and trusted from then on. */
#include "base/option_values.h"

#include "base/count.h"
#include "base/geometry.h"
#include "base/text.h"

#include <string.h>

enum { LONGEST_PEG_NAME = 100, LONGEST_TITLE = 1000, LONGEST_PATTERN = 120 };

static bool expected(const rt_setting *setting, const char *what)
{
    return rt_fail(setting->error, "--%s takes %s, not \"%s\"", setting->option->name, what,
                   rt_text_excerpt(setting->text).text);
}

static bool is(const rt_setting *setting, const char *word)
{
    return g_ascii_strcasecmp(setting->text, word) == 0;
}

static bool read_between(const rt_setting *setting, rt_count least, rt_count most, rt_count *number)
{
    rt_count value = 0;
    if (rt_count_parse(setting->text, &value) && value >= least && value <= most) {
        *number = value;
        return true;
    }
    g_autofree char *range =
        g_strdup_printf("a whole number from %s%s%s", rt_count_text(least).text,
                        most == RT_COUNT_MAX ? " up" : " to ",
                        most == RT_COUNT_MAX ? "" : rt_count_grouped(most).text);
    return expected(setting, range);
}

static bool read_small(const rt_setting *setting, unsigned least, unsigned most, unsigned *number)
{
    rt_count value = *number;
    bool ok = read_between(setting, least, most, &value);
    *number = (unsigned)value;
    return ok;
}

/* Finds a word among the option's choices, which its description lists. */
static bool read_choice(const rt_setting *setting, const char *word, unsigned *index)
{
    g_auto(GStrv) choices = g_strsplit_set(setting->option->value, "|,", -1);
    rt_suggestion suggestion = {.typed = word};
    for (unsigned i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(word, choices[i]) == 0) {
            *index = i;
            return true;
        }
        rt_suggest(&suggestion, "", choices[i]);
    }
    return rt_fail(setting->error, "--%s takes %s, not \"%s\"%s", setting->option->name,
                   setting->option->value, rt_text_excerpt(word).text, suggestion.advice);
}

bool rt_read_code(const rt_setting *setting)
{
    return read_choice(setting, setting->text, &setting->options->code);
}

bool rt_read_label(const rt_setting *setting)
{
    return read_choice(setting, setting->text, &setting->options->label);
}

/* Adds to the names of an earlier use. */
static bool read_names(const rt_setting *setting, GStrv *names)
{
    g_auto(GStrv) words = g_strsplit_set(setting->text, ", ", -1);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    bool any = false;
    for (char **name = *names; name && *name; name++)
        g_strv_builder_add(all, *name);
    for (char **word = words; *word; word++) {
        any |= **word != 0;
        if (**word)
            g_strv_builder_add(all, *word);
    }
    if (!any)
        return expected(setting, "the names of variables, with commas between");
    g_strfreev(*names);
    *names = g_strv_builder_end(all);
    return true;
}

bool rt_read_show(const rt_setting *setting)
{
    return read_names(setting, &setting->options->shown);
}

bool rt_read_hide(const rt_setting *setting)
{
    return read_names(setting, &setting->options->hidden);
}

bool rt_read_colour(const rt_setting *setting)
{
    return read_choice(setting, setting->text, &setting->options->colour);
}

bool rt_read_badges(const rt_setting *setting)
{
    return read_choice(setting, setting->text, &setting->options->badges);
}

bool rt_read_layout(const rt_setting *setting)
{
    return read_choice(setting, setting->text, &setting->options->layout);
}

bool rt_read_theme(const rt_setting *setting)
{
    return read_choice(setting, setting->text, &setting->options->theme);
}

bool rt_read_blank(const rt_setting *setting)
{
    g_auto(GStrv) words = g_strsplit(setting->text, ",", -1);
    unsigned blank = 0, index = 0;
    for (char **word = words; *word; word++) {
        if (!read_choice(setting, g_strstrip(*word), &index))
            return false;
        blank |= 1U << index;
    }
    if (!blank)
        return expected(setting, "one or more of bindings, frames and order");
    setting->options->blank = blank;
    return true;
}

bool rt_read_at(const rt_setting *setting)
{
    rt_at_kind kind = is(setting, "half")   ? RT_AT_HALF
                      : is(setting, "last") ? RT_AT_LAST
                                            : RT_AT_NUMBER;
    if (kind == RT_AT_NUMBER && !rt_count_parse(setting->text, &setting->options->at))
        return expected(setting, "a whole number from 0 up, half or last");
    setting->options->at_kind = kind;
    return true;
}

bool rt_read_count(const rt_setting *setting)
{
    return read_between(setting, 0, RT_COUNT_MAX, &setting->options->count);
}

bool rt_read_ends(const rt_setting *setting)
{
    return read_between(setting, 1, 1000000, &setting->options->ends);
}

bool rt_read_frame(const rt_setting *setting)
{
    return read_between(setting, 1, RT_COUNT_MAX, &setting->options->frame);
}

bool rt_read_depth(const rt_setting *setting)
{
    rt_count depth = RT_ALL_LEVELS;
    if (!is(setting, "all") && (!rt_count_parse(setting->text, &depth) || depth == 0))
        return expected(setting, "a whole number from 1 up, or all");
    setting->options->depth = (unsigned)MIN(depth, RT_ALL_LEVELS);
    return true;
}

bool rt_read_dpi(const rt_setting *setting)
{
    return read_small(setting, 10, 4800, &setting->options->dpi);
}

bool rt_read_copies(const rt_setting *setting)
{
    return read_small(setting, 1, 1000, &setting->options->copies);
}

bool rt_read_seed(const rt_setting *setting)
{
    rt_count seed = setting->options->seed;
    bool ok = read_between(setting, 0, INT64_MAX, &seed);
    setting->options->seed = (uint64_t)seed;
    return ok;
}

bool rt_read_speed(const rt_setting *setting)
{
    char *end = NULL;
    double speed = g_ascii_strtod(setting->text, &end);
    if (*end || !(speed >= 0.1 && speed <= 50))
        return expected(setting, "steps a second, from 0.1 to 50");
    setting->options->speed = speed;
    return true;
}

/* The size of the unit in points, or 0 if it is none. */
static double unit_named(const char *name)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"mm", RT_MM}, {"cm", 10 * RT_MM}, {"in", RT_INCH}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strcasecmp(name, units[i].name) == 0)
            return units[i].points;
    return 0;
}

/* Reads "80 mm" in points, and sets the unit; or "80", in the unit as it is. */
static bool read_side(char *text, double *unit, double *side)
{
    size_t length = strspn(g_strstrip(text), "0123456789.");
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end != text + length)
        return false;
    if (*end)
        *unit = unit_named(g_strchug(end));
    *side = number * *unit;
    return *side >= 10 * RT_MM && *side <= 5000 * RT_MM;
}

/* Reads "120x80mm", "120mmx80mm" or "6.5x9in". */
static bool read_area(const char *text, rt_page *page)
{
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    double unit = 0, width = 0, height = 0;
    if (g_strv_length(sides) != 2 || !read_side(sides[1], &unit, &height) ||
        !read_side(sides[0], &unit, &width))
        return false;
    *page = (rt_page){width, height, 8, 0};
    return true;
}

bool rt_read_page(const rt_setting *setting)
{
    enum { THREE_LINES = 52 }; /* points, for a caption in 11 pt with the space over it */
    static const struct {
        const char *name;
        rt_page page;
    } named[] = {
        {"a4", {170 * RT_MM, 250 * RT_MM, 8, THREE_LINES}},
        {"letter", {6.5 * RT_INCH, 9 * RT_INCH, 8, THREE_LINES}},
        {"slide", {300 * RT_MM, 150 * RT_MM, 14, 0}},
        {"beamer", {140 * RT_MM, 70 * RT_MM, 6.5, 0}}, /* a slide, on Beamer's small paper */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
        if (is(setting, named[i].name)) {
            setting->options->page = named[i].page;
            return true;
        }
    }
    return read_area(setting->text, &setting->options->page) ||
           expected(setting, "a4, letter, slide, beamer, or an area such as 120x80mm or 5x4in, "
                             "with sides from 10 to 5000 mm");
}

static bool is_line(const char *text, long longest)
{
    return rt_text_is_clean(text) && g_utf8_strlen(text, -1) <= longest;
}

static unsigned times_in(const char *text, const char *part)
{
    unsigned times = 0;
    for (; (text = strstr(text, part)); text++)
        times++;
    return times;
}

bool rt_read_pattern(const rt_setting *setting)
{
    const char *text = setting->text;
    if (times_in(text, "{from}") != 1 || times_in(text, "{to}") != 1 ||
        times_in(text, "{disk}") > 1)
        return expected(
            setting,
            "a move with {from} and {to} once each, such as 'Ring {disk}: {from} to {to}'");
    return (g_utf8_validate(text, -1, NULL) && g_utf8_strlen(text, -1) <= LONGEST_PATTERN) ||
           expected(setting, "up to 120 UTF-8 characters, where {} stands for any more");
}

bool rt_read_pegs(const rt_setting *setting)
{
    g_auto(GStrv) names = g_strsplit(setting->text, ",", RT_PEG_COUNT + 1);
    if (g_strv_length(names) != RT_PEG_COUNT)
        return expected(setting, "three names with commas between, such as A,B,C");
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        if (!*g_strstrip(names[peg]) || !is_line(names[peg], LONGEST_PEG_NAME))
            return expected(setting, "names of 1 to 100 printable UTF-8 characters");
        for (unsigned earlier = 0; earlier < peg; earlier++)
            if (strcmp(names[earlier], names[peg]) == 0)
                return expected(setting, "three different names");
    }
    g_strfreev(setting->options->pegs);
    setting->options->pegs = g_steal_pointer(&names);
    return true;
}

bool rt_read_title(const rt_setting *setting)
{
    return is_line(setting->text, LONGEST_TITLE) ||
           expected(setting, "one line of at most 1,000 printable UTF-8 characters");
}

bool rt_read_name(const rt_setting *setting)
{
    return *setting->text || expected(setting, setting->option->value);
}

static bool read_repeated(const rt_setting *setting, GStrv *list)
{
    if (!rt_read_name(setting))
        return false;
    size_t count = *list ? g_strv_length(*list) : 0;
    *list = g_renew(char *, *list, count + 2);
    (*list)[count] = g_strdup(setting->text);
    (*list)[count + 1] = NULL;
    return true;
}

bool rt_read_function(const rt_setting *setting)
{
    return read_repeated(setting, &setting->options->functions);
}

bool rt_read_with(const rt_setting *setting)
{
    return read_repeated(setting, &setting->options->with);
}

bool rt_read_flags(const rt_setting *setting)
{
    GStrv words = NULL;
    if (*setting->text && !g_shell_parse_argv(setting->text, NULL, &words, NULL))
        return rt_fail(setting->error, "--flags takes words as a shell does, with every quote "
                                       "closed: --flags '-DN=4 -lcs50'");
    g_strfreev(setting->options->flags);
    setting->options->flags = words;
    return true;
}
