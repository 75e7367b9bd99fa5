/* The factorial: a chain of calls, with all the work done on the way back. */
#include "classics/classic.h"

/* It is C++ too. */
static const char in_c[] = "long long factorial(int n) {\n"
                           "    if (n < 2)\n"
                           "        return 1;\n"
                           "    return n * factorial(n - 1);\n"
                           "}\n";

static const rt_classic classic = {
    .function = "factorial",
    .goal = "find the factorial of {n}",
    .constant = true,
    .code = {[RT_PYTHON] = "def factorial(n):\n"
                           "    if n < 2:\n"
                           "        return 1\n"
                           "    return n * factorial(n - 1)\n",
             [RT_C] = in_c,
             [RT_CPP] = in_c,
             [RT_JAVA] = "static long factorial(int n) {\n"
                         "    if (n < 2)\n"
                         "        return 1;\n"
                         "    return n * factorial(n - 1);\n"
                         "}\n"},
};

static const rt_exit base_case = {"n < 2", true, "1"}, product = {.formula = "{n} * {1}"};

static long long factorial(rt_recorder *recorder, long long n, const char *source)
{
    rt_argument args[] = {{"n", rt_integer(recorder, n), source}};
    rt_record_call(recorder, classic.function, source ? 4 : 0, args, 1);
    rt_record_use(recorder, source ? 1 : 0, false);
    long long result = n < 2 ? 1 : n * factorial(recorder, n - 1, "n - 1");
    rt_record_exit(recorder, n < 2 ? &base_case : &product);
    rt_record_return(recorder, rt_integer(recorder, result), n < 2 ? 3 : 4);
    return result;
}

static rt_trace *vary(const rt_trace *trace, const rt_options *options, uint64_t turn)
{
    return rt_classic_nearby(rt_open_factorial, trace, options, turn);
}

rt_trace *rt_open_factorial(const rt_request *request)
{
    static const rt_integer_rule rule = {"factorial's n", 0, 20,
                                         "the result would be too large to be exact in 64 bits"};
    long long n = 5;
    if (!rt_request_integers(request, &rule, &n, 1))
        return NULL;
    rt_recorder *recorder = rt_classic_recorder(request, &classic);
    factorial(recorder, n, NULL);
    rt_trace *trace = rt_recorder_finish(recorder);
    trace->vary = vary;
    return trace;
}
