/* NOT BUILT YET. */
#include "subject/subject.h"

rt_trace *rt_open_c_program(const rt_request *request)
{
    rt_fail(request->error, "this subject is not built yet");
    return NULL;
}
