/* The annotated trace: the story as an outline, one level a frame. */
#ifndef RT_STORY_NARRATION_H
#define RT_STORY_NARRATION_H

#include "story/document.h"
#include "story/selection.h"

bool rt_narrate(rt_document *document, const rt_trace *trace, const rt_options *options,
                const rt_selection *selection, rt_error *error);

#endif
