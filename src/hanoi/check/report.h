/* Verdicts on move lists, for people. */
#ifndef RT_HANOI_CHECK_REPORT_H
#define RT_HANOI_CHECK_REPORT_H

#include "hanoi/check/verdict.h"
#include "story/document.h"

/* One, in full. */
void rt_verdict_explain(rt_document *document, const rt_verdict *verdict);

/* A row each. */
void rt_verdicts_summarise(rt_document *document, const GPtrArray *verdicts);

#endif
