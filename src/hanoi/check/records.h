/* Verdicts on move lists, for programs and spreadsheets. */
#ifndef RT_HANOI_CHECK_RECORDS_H
#define RT_HANOI_CHECK_RECORDS_H

#include "hanoi/check/verdict.h"
#include "story/document.h"

void rt_verdicts_tabulate(rt_document *document, const GPtrArray *verdicts);
void rt_verdicts_write_json(rt_out *out, const GPtrArray *verdicts);

#endif
