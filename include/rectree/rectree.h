/* librectree: record a recursion, and draw, list or narrate it.
 *
 * The library keeps no state between calls, never prints and never exits. A call that can fail
 * takes an rt_error and leaves the reason there. */
#ifndef RECTREE_RECTREE_H
#define RECTREE_RECTREE_H

#include <rectree/base.h>
#include <rectree/options.h>
#include <rectree/pegs.h>
#include <rectree/recorder.h>
#include <rectree/story.h>
#include <rectree/subject.h>
#include <rectree/trace.h>
#include <rectree/verb.h>

#endif
