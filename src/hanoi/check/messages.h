/* Words for what the reader found. */
#ifndef RT_HANOI_CHECK_MESSAGES_H
#define RT_HANOI_CHECK_MESSAGES_H

#include "hanoi/reader/reader.h"

/* A piece of a list, made safe and short enough to show. The caller frees it. */
char *rt_quote(const char *text, size_t length);

/* Why the reading's doubt makes the list unreadable, and what to do. The caller frees it. */
char *rt_reading_doubt(const rt_reading *reading);

/* "say how a move is worded, as in --pattern '…'", with the reading's own pattern if it has one.
 * The caller frees it. */
char *rt_reading_advice(const rt_reading *reading);

#endif
