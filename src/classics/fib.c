/* Fibonacci numbers, the slow way: the same calls are made again and again. */
#include "classics/classic.h"

/* It is C++ too. */
static const char in_c[] = "long fib(int n) {\n"
                           "    if (n < 2)\n"
                           "        return n;\n"
                           "    return fib(n - 1) + fib(n - 2);\n"
                           "}\n";

static const rt_classic classic = {
    .function = "fib",
    .goal = "find Fibonacci number {n}",
    .constant = true,
    .code = {[RT_PYTHON] = "def fib(n):\n"
                           "    if n < 2:\n"
                           "        return n\n"
                           "    return fib(n - 1) + fib(n - 2)\n",
             [RT_C] = in_c,
             [RT_CPP] = in_c,
             [RT_JAVA] = "static long fib(int n) {\n"
                         "    if (n < 2)\n"
                         "        return n;\n"
                         "    return fib(n - 1) + fib(n - 2);\n"
                         "}\n"},
};

static const rt_exit base_case = {"n < 2", true, "{n}"}, sum = {.formula = "{1} + {2}"};

static long long fib(rt_recorder *recorder, long long n, const char *source, unsigned operand)
{
    rt_argument args[] = {{"n", rt_integer(recorder, n), source}};
    rt_record_call(recorder, classic.function, source ? 4 : 0, args, 1);
    rt_record_use(recorder, operand, false);
    long long result = n;
    if (n >= 2) {
        result = fib(recorder, n - 1, "n - 1", 1);
        result += fib(recorder, n - 2, "n - 2", 2);
    }
    rt_record_exit(recorder, n < 2 ? &base_case : &sum);
    rt_record_return(recorder, rt_integer(recorder, result), n < 2 ? 3 : 4);
    return result;
}

static rt_trace *vary(const rt_trace *trace, const rt_options *options, uint64_t turn)
{
    return rt_classic_nearby(rt_open_fib, trace, options, turn);
}

rt_trace *rt_open_fib(const rt_request *request)
{
    static const rt_integer_rule rule = {"fib's n", 0, 31,
                                         "the run would pass the limit of 10 million events"};
    long long n = 5;
    if (!rt_request_integers(request, &rule, &n, 1))
        return NULL;
    rt_recorder *recorder = rt_classic_recorder(request, &classic);
    fib(recorder, n, NULL, 0);
    rt_trace *trace = rt_recorder_finish(recorder);
    trace->vary = vary;
    return trace;
}
