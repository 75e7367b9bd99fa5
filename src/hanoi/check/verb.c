/* The verb `check`. */
#include "verb/verb.h"

#include "hanoi/hanoi.h"

#include "base/text.h"
#include "hanoi/check/list_file.h"
#include "hanoi/check/records.h"
#include "hanoi/check/report.h"

static bool take_word(const char *const **words, const char *word)
{
    bool found = **words && g_ascii_strcasecmp(**words, word) == 0;
    *words += found;
    return found;
}

static bool looks_like_number(const char *word)
{
    return word && g_ascii_isdigit(word[strspn(word, "+-")]) && !word[strspn(word, "+-0123456789")];
}

/* Takes [simple|strict] [DISKS] off the front of the words. */
static bool read_task(const char *const **words, rt_task *task, rt_error *error)
{
    if (take_word(words, "strict"))
        task->rule = RT_RULE_STRICT;
    else if (!take_word(words, "simple"))
        take_word(words, "hanoi");
    rt_count disks = 0;
    if (looks_like_number(**words)) {
        if (!rt_count_parse(**words, &disks) || disks > RT_MAX_DISKS)
            return rt_fail(error,
                           "the number of disks is from 0 to %d, not %s; for a file of that name, "
                           "put ./ before it",
                           RT_MAX_DISKS, rt_text_excerpt(**words).text);
        task->disks = (int)disks;
        ++*words;
    }
    take_word(words, "--");
    return **words ||
           rt_fail(error,
                   "name the files to check, or - for standard input, as in: check 3 moves.txt");
}

/* Without --pegs, each list names its own, and only the list can tell whether --from is one. */
static bool options_agree(const rt_options *options, rt_error *error)
{
    const char *from = options->text[RT_OPTION_FROM], *to = options->text[RT_OPTION_TO];
    const char *encoding = options->text[RT_OPTION_ENCODING];
    if (encoding && !rt_encoding_exists(encoding))
        return rt_fail(error, "--encoding %s is unknown; iconv -l lists the names",
                       rt_text_excerpt(encoding).text);
    if (from && g_strcmp0(from, to) == 0)
        return rt_fail(error, "the tower would start and end on %s; name another peg with --to",
                       rt_text_excerpt(from).text);
    const char *const *names = (const char *const *)options->pegs;
    const char *const given[][2] = {{"from", from}, {"to", to}};
    for (size_t i = 0; names && i < G_N_ELEMENTS(given); i++)
        if (given[i][1] && rt_peg_named(names, true, given[i][1]) == RT_UNKNOWN)
            return rt_fail(error, "--%s %s names no peg; --pegs makes them %s, %s and %s",
                           given[i][0], rt_text_excerpt(given[i][1]).text, names[0], names[1],
                           names[2]);
    return true;
}

/* In a class, a file that cannot be read is one more row; alone, it is a refusal. */
static GPtrArray *check_files(rt_job *job)
{
    const char *const *files = job->words;
    rt_task task = {RT_RULE_SIMPLE, RT_UNKNOWN, job->options};
    if (!read_task(&files, &task, job->error) || !options_agree(job->options, job->error))
        return NULL;
    g_autoptr(GPtrArray) verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)rt_verdict_free);
    bool any_read = false;
    rt_error first_error = {0};
    for (; *files; files++) {
        rt_error error = {0};
        rt_verdict *verdict = rt_verdict_new(*files, &task, job->out, &error);
        g_ptr_array_add(verdicts, verdict);
        job->at_fault |= verdict->grade > RT_SOLVED;
        if (*error.message)
            rt_fail(&first_error, "%s", error.message);
        else
            any_read = true;
    }
    return any_read || rt_fail(job->error, "%s", first_error.message) ? g_steal_pointer(&verdicts)
                                                                      : NULL;
}

static bool write_document(rt_job *job)
{
    g_autoptr(GPtrArray) verdicts = check_files(job);
    if (!verdicts)
        return false;
    rt_document document = rt_job_document(job);
    if (strcmp(job->format, "csv") == 0)
        rt_verdicts_tabulate(&document, verdicts);
    else if (verdicts->len > 1)
        rt_verdicts_summarise(&document, verdicts);
    else
        rt_verdict_explain(&document, verdicts->pdata[0]);
    rt_document_end(&document);
    return true;
}

static bool write_json(rt_job *job)
{
    g_autoptr(GPtrArray) verdicts = check_files(job);
    if (verdicts)
        rt_verdicts_write_json(job->out, verdicts);
    return verdicts != NULL;
}

const rt_verb rt_verb_check = {
    .info = {"check", "[simple|strict] [DISKS] FILE...",
             "A verdict on move lists; - reads standard input.", "check 3 examples/class/*.txt"},
    .input = RT_FILES,
    .options = RT_WITH_PUZZLE | RT_WITH(PATTERN) | RT_WITH(ENCODING),
    .outputs =
        (const rt_output[]){
            {{"text", false}, 0, write_document},
            {{"json", false}, 0, write_json},
            {{"csv", false}, 0, write_document},
            {{0}, 0, NULL},
        },
};
