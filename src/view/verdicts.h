/* Verdicts on move lists, for people. */
#ifndef RT_VERDICTS_H
#define RT_VERDICTS_H

#include "check/verdict.h"
#include "view/document.h"

/* One, in full. */
void rt_verdict_explain(rt_document *document, const rt_verdict *verdict);

/* A row each. */
void rt_verdicts_summarise(rt_document *document, const GPtrArray *verdicts);

#endif
