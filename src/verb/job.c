/* What every verb may need. */
#include "verb/verb.h"

#include "format/documents.h"

rt_document rt_job_document(const rt_job *job)
{
    return rt_document_begin(rt_document_writer_for(job->format), job->out,
                             RT_GIVEN(job->options, STANDALONE));
}
