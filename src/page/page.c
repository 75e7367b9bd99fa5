/* NOT BUILT YET. */
#include "page/page.h"

bool rt_write_page(rt_job *job)
{
    return rt_fail(job->error, "the page is not built yet");
}
