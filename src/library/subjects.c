/* The one list of subjects, and how words on a command line choose from it. */
#include <rectree/subject.h>

#include "base/text.h"
#include "classics/classic.h"
#include "hanoi/hanoi.h"
#include "program/program.h"
#include "saved/saved.h"

#include <string.h>

typedef struct {
    rt_subject_info info;
    const char *alias;
    rt_option_set options;
    rt_trace *(*open)(const rt_request *request);
} subject;

#define HANOI (RT_WITH_PUZZLE | RT_WITH(CODE))
#define FILE_PREFIX "FILE"

static const subject subjects[] = {
    // clang-format off
    {{"simple", "[DISKS]", "The Tower of Hanoi, 0 to 64 disks. The default, with 3."}, "hanoi", HANOI, rt_open_hanoi},
    {{"strict", "[DISKS]", "Hanoi, between neighbouring pegs only."}, NULL, HANOI, rt_open_hanoi},
    {{"three-call", "[DISKS]", "Base case at one disk; the middle move is a call too."}, NULL, HANOI, rt_open_hanoi},
    {{"unrolled", "[DISKS]", "No recursion: one function a size, up to 9."}, NULL, HANOI, rt_open_hanoi},
    {{"mergesort", "[LIST]", "Merge sort of integers, such as 8,4,1,6."}, NULL, RT_WITH(CODE), rt_open_mergesort},
    {{"fib", "[N]", "Fibonacci number N, 0 to 31."}, NULL, RT_WITH(CODE), rt_open_fib},
    {{"factorial", "[N]", "The factorial of N, 0 to 20."}, NULL, RT_WITH(CODE), rt_open_factorial},
    {{"gcd", "[A B]", "Euclid's greatest common divisor."}, NULL, RT_WITH(CODE), rt_open_gcd},
    {{"FILE.jsonl", "", "A saved trace; - reads one from standard input."}, "-", 0, rt_open_saved},
    // clang-format on
};

/* This stands for every language in program/tracers.c. */
static const subject program = {
    {FILE_PREFIX, NULL, NULL}, NULL, RT_WITH_PUZZLE | RT_WITH_PROGRAM, rt_open_program};

static const subject *const simple = &subjects[0], *const strict = &subjects[1];

const rt_subject_info *rt_subject_at(size_t index)
{
    /* The languages are listed before the last row, which is the saved trace. */
    size_t last = G_N_ELEMENTS(subjects) - 1;
    if (index < last)
        return &subjects[index].info;
    if (index - last < rt_tracer_count)
        return &rt_tracers[index - last]->subject;
    return index - last == rt_tracer_count ? &subjects[last].info : NULL;
}

static bool is_file(const subject *s)
{
    return g_str_has_prefix(s->info.name, FILE_PREFIX);
}

static bool is_program(const subject *s)
{
    return s == &program;
}

static const subject *subject_named(const char *word)
{
    const char *extension = strrchr(word, '.');
    for (const subject *s = subjects; s < subjects + G_N_ELEMENTS(subjects); s++) {
        const char *name = s->info.name + (is_file(s) ? strlen(FILE_PREFIX) : 0);
        const char *given = is_file(s) ? extension : word;
        if ((given && g_ascii_strcasecmp(given, name) == 0) ||
            (s->alias && g_ascii_strcasecmp(word, s->alias) == 0))
            return s;
    }
    return rt_tracer_for(word) ? &program : NULL;
}

static bool looks_like_number(const char *word)
{
    return g_ascii_isdigit(word[strspn(word, "+-.[")]);
}

static bool is_in_other_language(const char *word)
{
    static const char *const extensions[] = {
        ".cs",  ".js",  ".mjs",  ".ts",  ".go",  ".rs",  ".rb", ".php", ".kt", ".swift", ".scala",
        ".hs",  ".ml",  ".lisp", ".scm", ".rkt", ".clj", ".pl", ".lua", ".r",  ".jl",    ".m",
        ".pas", ".f90", ".dart", ".ex",  ".erl", ".sh",  ".s",  ".asm", NULL};
    g_autofree char *lower = g_ascii_strdown(word, -1);
    const char *extension = strrchr(lower, '.');
    return extension && g_strv_contains(extensions, extension);
}

static bool refuse_language(const char *word, rt_error *error)
{
    g_autofree char *titles = rt_tracer_titles();
    return rt_fail(
        error,
        "cannot run %s: only %s programs are traced; run it yourself, and give the moves "
        "that it prints to `rectree check`, or have it print a saved trace, as the "
        "manual's trace-format.md describes",
        rt_text_excerpt(word).text, titles);
}

static bool no_such_subject(const char *word, rt_error *error)
{
    if (is_in_other_language(word))
        return refuse_language(word, error);
    rt_suggestion suggestion = {.typed = word};
    g_autoptr(GString) names = g_string_new(NULL);
    const rt_subject_info *info = NULL;
    for (size_t i = 0; (info = rt_subject_at(i)); i++) {
        if (!g_str_has_prefix(info->name, FILE_PREFIX))
            rt_suggest(&suggestion, "", info->name);
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", info->name);
    }
    return rt_fail(error,
                   "\"%s\" is neither a number of disks nor a subject%s; the subjects are %s",
                   rt_text_excerpt(word).text, suggestion.advice, names->str);
}

/* A subject and the words that are meant for it. */
typedef struct {
    const subject *subject;
    rt_request request;
} choice;

static choice choose(const subject *s, const char *word, const char *const *args, size_t count)
{
    return (choice){s, {.name = is_file(s) ? word : s->info.name, .args = args, .count = count}};
}

static bool check_options(rt_option_set taken, const char *name, const rt_options *options,
                          rt_error *error)
{
    rt_option_set unused = options->given & (RT_WITH_SUBJECT | RT_WITH(CODE)) & ~taken;
    rt_option_set first = unused & -unused;
    g_autofree char *titles = rt_tracer_titles(),
                    *programs = g_strconcat(titles, " programs", NULL);
    const char *owner = first & RT_WITH_PUZZLE    ? "the Hanoi subjects and programs"
                        : first & RT_WITH_PROGRAM ? programs
                                                  : "built-in subjects";
    return !unused || rt_fail(error, "--%s is for %s, not for %s; leave it out",
                              rt_options_first(unused), owner, rt_text_excerpt(name).text);
}

static rt_trace *open_choice(choice c, const rt_options *options, rt_error *error)
{
    rt_request *request = &c.request;
    request->options = options;
    request->error = error;
    if (request->count > 0 && strcmp(request->args[0], "--") == 0) {
        request->args++;
        request->count--;
    } else if (request->count > 0 && is_file(c.subject) && subject_named(request->args[0])) {
        rt_fail(error, "this verb takes one subject; the verb compare takes two");
        return NULL;
    } else if (request->count > 0 && is_program(c.subject)) {
        rt_fail(error, "a program's own arguments go after --, as in: %s -- %s",
                rt_text_excerpt(request->name).text, rt_text_excerpt(request->args[0]).text);
        return NULL;
    }
    return c.subject->open(request);
}

rt_trace *rt_trace_open(const char *const *words, const rt_options *options, rt_error *error)
{
    size_t count = g_strv_length((char **)words);
    const subject *named = count > 0 ? subject_named(words[0]) : NULL;
    if (count > 0 && !named && !looks_like_number(words[0]) && strcmp(words[0], "--") != 0) {
        no_such_subject(words[0], error);
        return NULL;
    }
    choice c =
        named ? choose(named, words[0], words + 1, count - 1) : choose(simple, NULL, words, count);
    options = rt_options_or_defaults(options);
    if (!check_options(c.subject->options, c.request.name, options, error))
        return NULL;
    return open_choice(c, options, error);
}

static bool choose_pair(const char *const *words, choice pair[2], rt_error *error)
{
    size_t count = g_strv_length((char **)words), second = 1;
    if (count == 0 || (!subject_named(words[0]) && looks_like_number(words[0]))) {
        pair[0] = choose(simple, NULL, words, count);
        pair[1] = choose(strict, NULL, words, count);
        return true;
    }
    if (!subject_named(words[0]))
        return no_such_subject(words[0], error);
    for (; second < count && !subject_named(words[second]); second++)
        if (!looks_like_number(words[second]) && strcmp(words[1], "--") != 0)
            return no_such_subject(words[second], error);
    if (second == count)
        return rt_fail(error, "compare takes two subjects or none, as in: compare simple strict 3");
    pair[0] = choose(subject_named(words[0]), words[0], words + 1, second - 1);
    pair[1] =
        choose(subject_named(words[second]), words[second], words + second + 1, count - second - 1);
    return true;
}

static void share_arguments(choice *with, const choice *from)
{
    bool alike = is_program(with->subject) ? is_program(from->subject)
                                           : !is_file(with->subject) && !is_file(from->subject);
    if (alike && with->request.count == 0) {
        with->request.args = from->request.args;
        with->request.count = from->request.count;
    }
}

/* Files of one name, in two folders, go by their paths. */
static void tell_apart(rt_trace *pair[2], const choice c[2])
{
    if (strcmp(pair[0]->run.subject, pair[1]->run.subject) != 0 || !is_file(c[0].subject) ||
        !is_file(c[1].subject) || g_strcmp0(c[0].request.name, c[1].request.name) == 0)
        return;
    for (size_t i = 0; i < 2; i++) {
        g_autofree char *path = rt_text_clean(c[i].request.name);
        pair[i]->run.subject = rt_trace_text(pair[i], path);
    }
}

bool rt_trace_open_pair(const char *const *words, const rt_options *options, rt_trace *pair[2],
                        rt_error *error)
{
    choice c[2] = {{simple, {0}}, {strict, {0}}};
    pair[0] = pair[1] = NULL;
    options = rt_options_or_defaults(options);
    if (!choose_pair(words, c, error) ||
        !check_options(c[0].subject->options | c[1].subject->options, "these subjects", options,
                       error))
        return false;
    share_arguments(&c[0], &c[1]);
    share_arguments(&c[1], &c[0]);
    g_autoptr(GByteArray) input = g_byte_array_new();
    if (is_program(c[0].subject) && is_program(c[1].subject))
        c[0].request.shared_input = c[1].request.shared_input = input;

    /* A file goes first, so that a Hanoi subject without arguments can take its number of disks. */
    size_t first = !is_file(c[0].subject) && is_file(c[1].subject), second = !first;
    pair[first] = open_choice(c[first], options, error);
    if (!pair[first])
        return false;
    const rt_puzzle *puzzle = pair[first]->run.puzzle;
    rt_digits disks = rt_count_text(puzzle ? puzzle->disks : 0);
    const char *args[] = {disks.text};
    if (puzzle && c[second].subject->open == rt_open_hanoi && c[second].request.count == 0)
        c[second] = choose(c[second].subject, NULL, args, 1);
    pair[second] = open_choice(c[second], options, error);
    if (pair[second])
        tell_apart(pair, c);
    else
        g_clear_pointer(&pair[first], rt_trace_free);
    return pair[second] != NULL;
}
