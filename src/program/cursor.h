/* Reading the words of a log. The program could write anything there, so nothing is trusted: at the
 * first word that is missing or makes no sense, the cursor has ended, and gives only zeros. */
#ifndef RT_PROGRAM_CURSOR_H
#define RT_PROGRAM_CURSOR_H

#include <rectree/recorder.h>

#include "program/log.h"

#include <glib.h>

typedef struct {
    const uint32_t *words;
    uint32_t at, size;
    bool ended;
    const rt_value *characters[UINT8_MAX + 1]; /* those that were read before */
    GString *text;                             /* the latest that was read */
} rt_cursor;

static inline uint32_t rt_cursor_word(rt_cursor *cursor)
{
    cursor->ended |= cursor->at >= cursor->size;
    return cursor->ended ? 0 : cursor->words[cursor->at++];
}

/* It lasts until the next text or value is read. */
const char *rt_cursor_text(rt_cursor *cursor);

const rt_value *rt_cursor_value(rt_cursor *cursor, rt_recorder *recorder);
void rt_cursor_skip_value(rt_cursor *cursor);

#endif
