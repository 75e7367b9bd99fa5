/* Euclid's algorithm: the smallest case of arguments changing places. */
#include "classics/classic.h"

/* It is C++ too. */
static const char in_c[] = "long long gcd(long long a, long long b) {\n"
                           "    if (b == 0)\n"
                           "        return a;\n"
                           "    return gcd(b, a % b);\n"
                           "}\n";

static const rt_classic classic = {
    .function = "gcd",
    .goal = "find the greatest common divisor of {a} and {b}",
    .constant = true,
    .code = {[RT_PYTHON] = "def gcd(a, b):\n"
                           "    if b == 0:\n"
                           "        return a\n"
                           "    return gcd(b, a % b)\n",
             [RT_C] = in_c,
             [RT_CPP] = in_c,
             [RT_JAVA] = "static long gcd(long a, long b) {\n"
                         "    if (b == 0)\n"
                         "        return a;\n"
                         "    return gcd(b, a % b);\n"
                         "}\n"},
};

static const rt_exit base_case = {"b == 0", true, "{a}"}, handed_on = {.formula = "{1}"};

static long long gcd(rt_recorder *recorder, long long a, long long b, bool first)
{
    rt_argument args[] = {{"a", rt_integer(recorder, a), first ? NULL : "b"},
                          {"b", rt_integer(recorder, b), first ? NULL : "a % b"}};
    rt_record_call(recorder, classic.function, first ? 0 : 4, args, 2);
    rt_record_use(recorder, first ? 0 : 1, !first);
    long long result = b == 0 ? a : gcd(recorder, b, a % b, false);
    rt_record_exit(recorder, b == 0 ? &base_case : &handed_on);
    rt_record_return(recorder, rt_integer(recorder, result), b == 0 ? 3 : 4);
    return result;
}

/* Runs the algorithm backwards from a random divisor, for as many steps. */
static rt_trace *vary(const rt_trace *trace, const rt_options *options, uint64_t turn)
{
    enum { MOST_FRAMES = 20, LARGEST_DIVISOR = 12, LARGEST_QUOTIENT = 3 };
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)turn);
    long long pair[] = {g_rand_int_range(random, 2, LARGEST_DIVISOR + 1), 0};
    if (trace->run.depth > MOST_FRAMES)
        return NULL;
    for (unsigned frames = 1; frames < trace->run.depth; frames++) {
        /* A last quotient of 1 would have ended the run a step sooner. */
        long long quotient = g_rand_int_range(random, 1, LARGEST_QUOTIENT + 1) + (frames == 1);
        long long larger = quotient * pair[0] + pair[1];
        pair[1] = pair[0];
        pair[0] = larger;
    }
    return rt_classic_again(rt_open_gcd, trace, options, pair, 2);
}

rt_trace *rt_open_gcd(const rt_request *request)
{
    /* Python and C disagree on % for negative numbers, so the code shown would not be what ran. */
    static const rt_integer_rule rule = {"each of gcd's numbers", 0, G_MAXINT64, NULL};
    long long numbers[] = {48, 18};
    if (!rt_request_integers(request, &rule, numbers, 2))
        return NULL;
    rt_recorder *recorder = rt_classic_recorder(request, &classic);
    gcd(recorder, numbers[0], numbers[1], true);
    rt_trace *trace = rt_recorder_finish(recorder);
    trace->vary = vary;
    return trace;
}
