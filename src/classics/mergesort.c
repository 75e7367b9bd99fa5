/* Merge sort: its action comes after both calls, where Hanoi's comes between them. */
#include "classics/classic.h"

static const rt_classic classic = {
    .function = "mergeSort",
    .goal = "sort {L}",
    .constant = true,
    .code = {[RT_PYTHON] = "def mergeSort(L):\n"
                           "    if len(L) <= 1:\n"
                           "        return L\n"
                           "    half = len(L) // 2\n"
                           "    left = mergeSort(L[:half])\n"
                           "    right = mergeSort(L[half:])\n"
                           "    return merge(left, right)\n",
             [RT_C] = "List mergeSort(List L) {\n"
                      "    if (length(L) <= 1)\n"
                      "        return L;\n"
                      "    int half = length(L) / 2;\n"
                      "    List left = mergeSort(take(L, half));\n"
                      "    List right = mergeSort(drop(L, half));\n"
                      "    return merge(left, right);\n"
                      "}\n",
             [RT_JAVA] = "static List<Long> mergeSort(List<Long> L) {\n"
                         "    if (L.size() <= 1)\n"
                         "        return L;\n"
                         "    int half = L.size() / 2;\n"
                         "    List<Long> left = mergeSort(L.subList(0, half));\n"
                         "    List<Long> right = mergeSort(L.subList(half, L.size()));\n"
                         "    return merge(left, right);\n"
                         "}\n",
             [RT_CPP] = "vector<long> mergeSort(vector<long> L) {\n"
                        "    if (L.size() <= 1)\n"
                        "        return L;\n"
                        "    int half = L.size() / 2;\n"
                        "    vector<long> left = mergeSort({L.begin(), L.begin() + half});\n"
                        "    vector<long> right = mergeSort({L.begin() + half, L.end()});\n"
                        "    return merge(left, right);\n"
                        "}\n"},
};

static const char *const halves[][2] = {
    [RT_PYTHON] = {"L[:half]", "L[half:]"},
    [RT_C] = {"take(L, half)", "drop(L, half)"},
    [RT_JAVA] = {"L.subList(0, half)", "L.subList(half, L.size())"},
    [RT_CPP] = {"{L.begin(), L.begin() + half}", "{L.begin() + half, L.end()}"}};

static const char *const tests[] = {[RT_PYTHON] = "len(L) <= 1",
                                    [RT_C] = "length(L) <= 1",
                                    [RT_JAVA] = "L.size() <= 1",
                                    [RT_CPP] = "L.size() <= 1"};

enum { MOST_NUMBERS = 100000, MOST_NAMED = 16 };

static const rt_value *list_of(rt_recorder *recorder, const long long *numbers, size_t count)
{
    g_autofree const rt_value **items = g_new(const rt_value *, count + 1);
    for (size_t i = 0; i < count; i++)
        items[i] = rt_integer(recorder, numbers[i]);
    return rt_list(recorder, items, count);
}

static void name_list(GString *text, const char *before, const long long *numbers, size_t count)
{
    g_string_append(text, before);
    for (size_t i = 0; i < MIN(count, MOST_NAMED); i++)
        g_string_append_printf(text, "%s%lld", i > 0 ? ", " : "[", numbers[i]);
    g_string_append(text, count > MOST_NAMED ? ", …]" : "]");
}

static void merge(rt_recorder *recorder, long long *numbers, size_t half, size_t count)
{
    g_autofree long long *parts = g_memdup2(numbers, count * sizeof *numbers);
    for (size_t i = 0, left = 0, right = half; i < count; i++)
        numbers[i] = right == count || (left < half && parts[left] <= parts[right])
                         ? parts[left++]
                         : parts[right++];
    g_autoptr(GString) text = g_string_new(NULL);
    name_list(text, "Merge ", parts, half);
    name_list(text, " and ", parts + half, count - half);
    rt_record_action(recorder, text->str, 7);
}

static void merge_sort(rt_recorder *recorder, rt_language language, long long *numbers,
                       size_t count, const char *source, unsigned line)
{
    rt_argument args[] = {{"L", list_of(recorder, numbers, count), source}};
    rt_record_call(recorder, classic.function, line, args, 1);
    if (count > 1) {
        size_t half = count / 2;
        merge_sort(recorder, language, numbers, half, halves[language][0], 5);
        merge_sort(recorder, language, numbers + half, count - half, halves[language][1], 6);
        rt_record_variable(recorder, RT_LOCAL, "half", rt_integer(recorder, (long long)half));
        rt_record_variable(recorder, RT_LOCAL, "left", list_of(recorder, numbers, half));
        rt_record_variable(recorder, RT_LOCAL, "right",
                           list_of(recorder, numbers + half, count - half));
        merge(recorder, numbers, half, count);
    }
    rt_record_exit(recorder, count > 1 ? &(rt_exit){.formula = "merge({left}, {right})"}
                                       : &(rt_exit){tests[language], true, "{L}"});
    rt_record_return(recorder, list_of(recorder, numbers, count), count > 1 ? 7 : 3);
}

static bool read_numbers(const char *text, GArray *numbers, rt_error *error)
{
    static const rt_integer_rule rule = {"each number to sort", G_MININT64, G_MAXINT64, NULL};
    g_auto(GStrv) words = g_strsplit_set(text, ",[] \t\r\n", -1);
    for (char **word = words; *word; word++) {
        long long number = 0;
        if (!**word)
            continue;
        if (!rt_read_integer(*word, &rule, &number, error))
            return false;
        g_array_append_val(numbers, number);
    }
    return numbers->len <= MOST_NUMBERS ||
           rt_fail(error, "mergesort takes up to 100,000 numbers; give it a shorter list");
}

/* As many numbers, all different, and digits if there are enough of those. */
static rt_trace *vary(const rt_trace *trace, const rt_options *options, uint64_t turn)
{
    enum { DIGITS = 10 };
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)turn);
    size_t count = (size_t)(trace->run.total.frames + 1) / 2, choices = MAX(count, DIGITS);
    g_autofree long long *numbers = g_new0(long long, choices);
    for (size_t i = 0; i < choices; i++) {
        size_t place = (size_t)g_rand_int_range(random, 0, (gint32)i + 1);
        numbers[i] = numbers[place];
        numbers[place] = (long long)i;
    }
    return rt_classic_again(rt_open_mergesort, trace, options, numbers, count);
}

rt_trace *rt_open_mergesort(const rt_request *request)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(long long));
    if (request->count == 0)
        read_numbers("8,4,1,6,5,9,2,0,3", numbers, NULL);
    for (size_t i = 0; i < request->count; i++)
        if (!read_numbers(request->args[i], numbers, request->error))
            return NULL;
    rt_recorder *recorder = rt_classic_recorder(request, &classic);
    rt_recorder_set_action_word(recorder, "merge");
    merge_sort(recorder, request->options->code, (void *)numbers->data, numbers->len, NULL, 0);
    rt_trace *trace = rt_recorder_finish(recorder);
    trace->vary = vary;
    return trace;
}
