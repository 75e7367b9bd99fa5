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
    const rt_value **slots;                    /* RT_SLOTS of them, once one is used */
    bool out_of_room;                          /* whether a value was left out to save memory */
} rt_cursor;

void rt_cursor_clear(rt_cursor *cursor);

static inline uint32_t rt_cursor_word(rt_cursor *cursor)
{
    cursor->ended |= cursor->at >= cursor->size;
    return cursor->ended ? 0 : cursor->words[cursor->at++];
}

/* It lasts until the next text or value is read. */
const char *rt_cursor_text(rt_cursor *cursor);

/* NULL if it is unset. Without a recorder it is passed over. */
const rt_value *rt_cursor_value(rt_cursor *cursor, rt_recorder *recorder);

#endif
