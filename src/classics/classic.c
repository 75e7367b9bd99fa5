/* Starts the recording of a classic, with its code. */
#include "classics/classic.h"

rt_recorder *rt_classic_recorder(const rt_request *request, const rt_classic *classic)
{
    rt_language language = request->options->code;
    rt_function function = {.name = classic->function,
                            .first_line = 1,
                            .goal = classic->goal,
                            .constant = classic->constant};
    for (const char *at = classic->code[language]; *at; at++)
        function.last_line += *at == '\n';

    rt_recorder *recorder = rt_recorder_new(request->name);
    rt_recorder_set_code(recorder, rt_syntaxes[language].name, classic->code[language]);
    rt_recorder_define(recorder, &function);
    return recorder;
}
