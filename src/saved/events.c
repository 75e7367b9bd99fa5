/* What the lines of a saved trace mean. Little is required, and unknown fields are passed over. */
#include "saved/saved.h"

#include "base/text.h"
#include "trace/code.h"
#include "trace/format.h"

#include <string.h>

/* In bytes. --pegs takes names of 100 characters, and a character takes up to four. */
enum { LONGEST_PEG_NAME = 400, LONGEST_ACTION_WORD = 40 };

static const char *string_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* Many languages write an empty string for a field that was not set. */
static const char *optional_in(const json_t *object, const char *key)
{
    const char *text = string_in(object, key);
    return text && *text ? text : NULL;
}

static unsigned number_in(const json_t *object, const char *key)
{
    return rt_saved_number(json_object_get(object, key));
}

/* The index of a word among some, or -1. */
static int index_of(const char *word, const char *const *words, size_t most)
{
    for (size_t i = 0; word && i < most && words[i]; i++)
        if (strcmp(word, words[i]) == 0)
            return (int)i;
    return -1;
}

static int peg_in(const rt_saved_reader *reader, const json_t *object, const char *key)
{
    return index_of(string_in(object, key), reader->puzzle.names, RT_PEG_COUNT);
}

static bool take_names(rt_saved_reader *reader, const json_t *pegs)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const char *name = json_string_value(json_array_get(pegs, peg));
        if (json_array_size(pegs) != RT_PEG_COUNT || !name || !*name ||
            strlen(name) > LONGEST_PEG_NAME || !rt_text_is_clean(name) ||
            index_of(name, reader->puzzle.names, peg) >= 0)
            return rt_saved_fail(
                reader,
                "\"pegs\" must be three different short names, such as [\"A\", \"B\", \"C\"]");
        reader->puzzle.names[peg] = name;
    }
    return true;
}

static bool take_start(rt_saved_reader *reader, const json_t *header)
{
    rt_puzzle *puzzle = &reader->puzzle;
    const json_t *start = json_object_get(header, "start");
    bool is_tower = json_is_object(start);
    puzzle->from = (unsigned)MAX(peg_in(reader, header, "from"), 0);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const json_t *disks = json_object_get(start, puzzle->names[peg]);
        size_t count = json_array_size(disks);
        is_tower = is_tower && count <= RT_MAX_DISKS && (count == 0 || puzzle->disks == 0);
        for (size_t i = 0; is_tower && i < count; i++)
            is_tower = rt_saved_number(json_array_get(disks, i)) == count - i;
        if (count > 0) {
            puzzle->disks = (unsigned)count;
            puzzle->from = peg;
        }
    }
    return is_tower || rt_saved_fail(reader, "\"start\" must put one tower of up to 64 disks on a "
                                             "peg, such as {\"A\": [3, 2, 1]}");
}

static bool take_puzzle(rt_saved_reader *reader, const json_t *header)
{
    rt_puzzle *puzzle = &reader->puzzle;
    if (!take_names(reader, json_object_get(header, "pegs")) || !take_start(reader, header))
        return false;
    int to = peg_in(reader, header, "to");
    puzzle->to = to >= 0 && (unsigned)to != puzzle->from ? (unsigned)to : puzzle->from == 2 ? 0 : 2;
    puzzle->rule = (rt_rule)MAX(index_of(string_in(header, "rule"), rt_rule_words, G_MAXSIZE), 0);
    rt_recorder_set_puzzle(reader->recorder, puzzle);
    return true;
}

/* The strings in an array, and then NULL. The caller frees the list, but not the strings. */
static const char **strings_in(const json_t *object, const char *key)
{
    const json_t *array = json_object_get(object, key);
    const char **strings = g_new0(const char *, json_array_size(array) + 1);
    for (size_t i = 0, count = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            strings[count++] = json_string_value(json_array_get(array, i));
    return strings;
}

static void take_function(rt_saved_reader *reader, const json_t *entry)
{
    g_autofree const char **parameters = strings_in(entry, "parameters");
    g_autofree const char **constant_parameters = strings_in(entry, "constant_parameters");
    rt_function function = {.name = string_in(entry, "name"),
                            .first_line = number_in(entry, "line"),
                            .last_line = number_in(entry, "last_line"),
                            .goal = optional_in(entry, "goal"),
                            .constant = json_is_true(json_object_get(entry, "constant")),
                            .constant_parameters = constant_parameters};
    if (!function.name)
        return;
    rt_recorder_define(reader->recorder, &function);
    rt_saved_declare(reader, &function, parameters);
}

static void take_files(rt_saved_reader *reader, const json_t *list)
{
    g_autofree rt_file *files = g_new(rt_file, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *file = json_array_get(list, i);
        files[i] = (rt_file){optional_in(file, "name"), number_in(file, "line")};
    }
    rt_recorder_set_files(reader->recorder, files, (unsigned)json_array_size(list));
}

static void take_code(rt_saved_reader *reader, const json_t *header)
{
    const char *source = string_in(header, "source");
    const json_t *functions = json_object_get(header, "functions");
    rt_recorder_set_code(reader->recorder, optional_in(header, "language"), source ? source : "");
    take_files(reader, json_object_get(header, "files"));
    for (size_t i = 0; i < json_array_size(functions); i++)
        take_function(reader, json_array_get(functions, i));
}

static void start_recording(rt_saved_reader *reader, const char *subject)
{
    g_autofree char *file = g_path_get_basename(reader->name);
    reader->recorder = rt_recorder_new(subject ? subject : file);
}

static bool take_header(rt_saved_reader *reader, json_t *header)
{
    const json_t *version = json_object_get(header, "version");
    if (reader->recorder)
        return rt_saved_fail(reader,
                             "a header may only come first; keep each trace in a file of its own");
    if (g_strcmp0(string_in(header, "format"), RT_FORMAT_NAME) != 0)
        return rt_saved_fail(reader, "\"format\" is not \"" RT_FORMAT_NAME
                                     "\"; name a trace that rectree can read");
    if (version && !json_is_number(version))
        return rt_saved_fail(reader, "\"version\" must be a number, without quotes");
    if (version && !(rt_saved_number(version) >= RT_FIRST_VERSION &&
                     rt_saved_number(version) <= RT_FORMAT_VERSION)) {
        g_autofree char *text = json_dumps(version, JSON_ENCODE_ANY);
        return rt_saved_fail(
            reader,
            "this trace has format version %s, and rectree %s reads up to version %d; "
            "use a later rectree",
            rt_text_excerpt(text).text, RT_VERSION, RT_FORMAT_VERSION);
    }
    const char *word = optional_in(header, "action_word");
    if (rt_saved_number(version) >= RT_SHARING_VERSION)
        reader->shared = g_hash_table_new(NULL, NULL);
    reader->header = json_incref(header);
    start_recording(reader, optional_in(header, "subject"));
    take_code(reader, header);
    if (word && strlen(word) <= LONGEST_ACTION_WORD)
        rt_recorder_set_action_word(reader->recorder, word);
    return !json_is_array(json_object_get(header, "pegs")) || take_puzzle(reader, header);
}

static bool past_limit(const rt_saved_reader *reader)
{
    return rt_saved_fail(reader, "the trace passes the limit of 10 million events or 100,000 open "
                                 "frames; record a smaller run");
}

/* Returns how many of the names the call has. */
static size_t read_arguments(rt_saved_reader *reader, const json_t *event, json_t *names,
                             rt_argument *list)
{
    const json_t *args = json_object_get(event, "args"),
                 *sources = json_object_get(event, "sources");
    size_t count = 0;
    for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
        const char *name = json_object_iter_key(at);
        const json_t *value = json_object_get(args, name);
        if (value)
            list[count++] =
                (rt_argument){name, rt_saved_value(reader, value), optional_in(sources, name)};
    }
    return count;
}

static void take_variables(rt_saved_reader *reader, const json_t *event, rt_variable_role role)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(event, rt_role_words[role]), name, value)
        rt_record_variable(reader->recorder, role, name, rt_saved_value(reader, value));
}

static bool take_call(rt_saved_reader *reader, json_t *event)
{
    json_t *args = json_object_get(event, "args");
    const char *function = string_in(event, "function");
    if (!function)
        return rt_saved_fail(reader, "a call needs a name in \"function\"");
    if (args && !json_is_object(args) && !json_is_null(args))
        return rt_saved_fail(reader, "\"args\" must give each value a name, as in {\"n\": 3}");
    g_autofree rt_argument *list = g_new(rt_argument, json_object_size(args) + 1);
    size_t count = read_arguments(reader, event, rt_saved_order(reader, function, args), list);
    if (!rt_record_call(reader->recorder, function, number_in(event, "line"), list, count))
        return past_limit(reader);
    if (optional_in(event, "fault"))
        rt_record_fault(reader->recorder, optional_in(event, "fault"));
    rt_record_use(reader->recorder, number_in(event, "operand"),
                  json_is_true(json_object_get(event, "tail")));
    take_variables(reader, event, RT_OUTER);
    take_variables(reader, event, RT_TURN);
    reader->open_frames++;
    return true;
}

static bool take_action(rt_saved_reader *reader, json_t *event)
{
    const char *text = string_in(event, "text");
    unsigned line = number_in(event, "line"), disk = number_in(event, "disk");
    if (!text)
        return rt_saved_fail(reader, "an action needs a string in \"text\"");
    if (!reader->puzzle.names[0])
        return rt_record_action(reader->recorder, text, line) || past_limit(reader);
    int from = peg_in(reader, event, "from"), to = peg_in(reader, event, "to");
    if (from < 0 || to < 0 || disk > RT_MAX_DISKS)
        return rt_saved_fail(reader, "the header has pegs, so each action needs two of them in "
                                     "\"from\" and \"to\", and no disk above 64");
    return rt_record_move(reader->recorder, text, line,
                          (rt_move){disk, (unsigned)from, (unsigned)to}) ||
           past_limit(reader);
}

static bool take_return(rt_saved_reader *reader, json_t *event)
{
    const json_t *value = json_object_get(event, "value");
    unsigned line = number_in(event, "line");
    reader->open_frames--;
    rt_record_exit(reader->recorder,
                   &(rt_exit){.test = optional_in(event, "test"),
                              .held = !json_is_false(json_object_get(event, "held")),
                              .formula = optional_in(event, "formula")});
    if (json_is_true(json_object_get(event, "cached")))
        rt_record_cached(reader->recorder);
    if (json_is_true(json_object_get(event, "yielded")))
        rt_record_yielded(reader->recorder);
    take_variables(reader, event, RT_AFTER);
    take_variables(reader, event, RT_LOCAL);
    if (optional_in(event, "exception"))
        return rt_record_raise(reader->recorder, optional_in(event, "exception"), line) ||
               past_limit(reader);
    const rt_value *result = value && !json_is_null(value) ? rt_saved_value(reader, value) : NULL;
    return rt_record_return(reader->recorder, result, line) || past_limit(reader);
}

static bool take_end(rt_saved_reader *reader, json_t *event)
{
    const char *word = optional_in(event, "outcome");
    int outcome = index_of(word, rt_outcome_words, G_MAXSIZE);
    reader->ended = true;
    if (word && outcome < 0)
        return rt_saved_fail(reader,
                             "\"outcome\" must be completed, exited, failed, stopped or cut-off");
    const char *diagnosis = optional_in(event, "diagnosis");
    if (outcome > RT_COMPLETED || diagnosis)
        rt_recorder_set_outcome(reader->recorder, word ? (rt_outcome)outcome : RT_COMPLETED,
                                diagnosis);
    return true;
}

bool rt_saved_take(rt_saved_reader *reader, json_t *line)
{
    static const struct {
        const char *event;
        bool in_a_frame;
        bool (*take)(rt_saved_reader *reader, json_t *event);
    } kinds[] = {{"call", false, take_call},
                 {"action", true, take_action},
                 {"return", true, take_return},
                 {"value", false, rt_saved_take_value},
                 {"end", false, take_end}};

    const char *event = optional_in(line, "event");
    if (!event && json_object_get(line, "format"))
        return take_header(reader, line);
    if (reader->ended)
        return rt_saved_fail(reader,
                             "the trace has already ended; keep each trace in a file of its own");
    if (!reader->recorder)
        start_recording(reader, NULL);
    for (size_t i = 0; event && i < G_N_ELEMENTS(kinds); i++) {
        if (g_ascii_strcasecmp(event, kinds[i].event) != 0)
            continue;
        if (kinds[i].in_a_frame && reader->open_frames == 0)
            return rt_saved_fail(reader, "this %s has no open frame; put a call before it",
                                 kinds[i].event);
        return kinds[i].take(reader, line) &&
               (!reader->lacks_shared ||
                rt_saved_fail(reader,
                              "no earlier line gives the value that is \"shared\" here; keep "
                              "each line whose \"event\" is \"value\""));
    }
    return rt_saved_fail(reader, "each line needs an \"event\": call, action, return or end");
}
