/* Records a recursion of its own, the ways to pay an amount, and draws it into coins.svg.
 *
 *     cc record.c $(pkg-config --cflags --libs rectree) -o record
 *     ./record
 */
#include <rectree/rectree.h>

#include <stdio.h>
#include <stdlib.h>

/* Counts the ways to pay with coins of 1 up to `coin`. The `how` texts are optional: from them,
 * views tell where each value came from. */
static long long ways(rt_recorder *recorder, int amount, const char *how_amount, int coin,
                      const char *how_coin)
{
    rt_argument args[] = {{"amount", rt_integer(recorder, amount), how_amount},
                          {"coin", rt_integer(recorder, coin), how_coin}};
    rt_record_call(recorder, "ways", 0, args, 2);
    long long count = 0;
    if (amount == 0 || coin == 1) {
        rt_record_action(recorder, amount == 0 ? "paid" : "pay the rest in ones", 0);
        count = 1;
    } else {
        if (coin <= amount)
            count += ways(recorder, amount - coin, "amount - coin", coin, "coin");
        count += ways(recorder, amount, "amount", coin - 1, "coin - 1");
    }
    rt_record_return(recorder, rt_integer(recorder, count), 0);
    return count;
}

int main(void)
{
    rt_recorder *recorder = rt_recorder_new("coins");
    rt_recorder_set_action_word(recorder, "way");
    printf("%lld ways\n", ways(recorder, 4, NULL, 3, NULL));
    rt_trace *trace = rt_recorder_finish(recorder);

    rt_error error = {0};
    rt_options *options = rt_options_new();
    rt_sink sink = {.write = rt_write_to_file, .data = fopen("coins.svg", "wb")};
    bool drawn = sink.data && rt_options_set(options, "format", "svg", &error) &&
                 rt_write("tree", trace, options, &sink, &error) == RT_DONE;
    if (!sink.data || fclose(sink.data) != 0)
        drawn = rt_fail(&error, "cannot write coins.svg");
    if (!drawn)
        fprintf(stderr, "record: %s\n", error.message);
    rt_options_free(options);
    rt_trace_free(trace);
    return drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
