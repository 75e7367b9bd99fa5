/* A run's source as part of a document. */
#ifndef RT_STORY_CODE_LISTING_H
#define RT_STORY_CODE_LISTING_H

#include <rectree/trace.h>

#include "story/document.h"

/* The functions' source, with line numbers. The line of a failure is marked. Adds nothing if the
 * trace has none. */
void rt_document_code(rt_document *document, const rt_trace *trace);

#endif
