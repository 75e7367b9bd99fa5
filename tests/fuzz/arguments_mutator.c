/* Nearly every change of a byte only misspells a word. These changes put together options that the
 * verb takes, with values at their edges, and so reach the writers. */
#include "mutator.h"

#include <rectree/rectree.h>

#define NUMBERS "0|1|2|3|4|7|12|40|64|1000|4294967296|9223372036854775807|half|last|all"
#define NAMES "A|B|C|''|左|'<&\\{%$'|'a rather long name, with a comma and many words in it'"

/* By what an option's help shows of its value. Where that lists choices, they are used. */
static const char *const values[][2] = {
    {"A,B,C", "C,B,A|1,2,3|'<b>,=1,左'|A,B,WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"},
    {"a4|letter|slide|WxH", "a4|letter|slide|10x10mm|40x900mm|900x30mm|148x210mm|5000x5000mm"},
    {"bindings,frames,order", "bindings|frames|order|bindings,order"},
    {"K|half|last", NUMBERS},
    {"D|all", NUMBERS},
    {"K", NUMBERS},
    {"N", NUMBERS},
};

static const char subjects[] =
    "0|1|2|5|9|64|strict 0|strict 1|strict 4|strict 64|three-call 1|three-call 64|unrolled 1|"
    "unrolled 9|mergesort ''|mergesort 1|mergesort 9223372036854775807,-5,0,7,7|fib 0|fib 9|"
    "factorial 0|factorial 20|gcd 0 0|gcd 7540113804746346429 4660046610375530309";

static void append_one_of(GString *line, GRand *chance, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    g_string_append_printf(line, " %s", words[any_below(chance, g_strv_length(words))]);
}

static const char *values_for(const rt_option_info *option)
{
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        if (strcmp(option->value, values[i][0]) == 0)
            return values[i][1];
    return strchr(option->value, '|') ? option->value : NAMES;
}

static void append_format(GString *line, GRand *chance, const rt_verb_info *verb)
{
    size_t count = 1;
    while (rt_verb_format_at(verb, count))
        count++;
    g_string_append_printf(line, " -f %s", rt_verb_format_at(verb, any_below(chance, count))->name);
}

static void append_option(GString *line, GRand *chance, const rt_verb_info *verb)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    for (size_t i = 0; rt_option_at(i); i++)
        if (rt_verb_takes(verb, rt_option_at(i)))
            g_ptr_array_add(taken, (void *)rt_option_at(i));
    const rt_option_info *option = taken->pdata[any_below(chance, taken->len)];
    if (strcmp(option->name, "format") == 0) {
        append_format(line, chance, verb);
        return;
    }
    g_string_append_printf(line, " --%s", option->name);
    if (option->value)
        append_one_of(line, chance, values_for(option));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    g_autofree char *input = g_strchomp(g_strndup((const char *)data, size));
    g_autofree char *first = g_strndup(input, strcspn(input, " "));
    const rt_verb_info *verb = rt_verb_find(first, NULL);
    size_t way = any_below(chance, 4);
    if (!verb || way == 0)
        return LLVMFuzzerMutate(data, size, room);

    g_autoptr(GString) line = g_string_new(way == 1 ? first : input);
    if (way == 1) {
        for (int sides = strcmp(first, "compare") == 0 ? 2 : 1; sides > 0; sides--)
            append_one_of(line, chance, subjects);
        const char *options = strstr(input, " -");
        g_string_append(line, options ? options : "");
    } else {
        append_option(line, chance, verb);
    }
    return replace_input(data, room, line);
}
