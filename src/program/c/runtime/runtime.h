/* What the runtime's files share. The runtime is part of the user's program, whose own functions
 * may have the names of the C library's, so it calls few of those. */
#ifndef RT_RUNTIME_H
#define RT_RUNTIME_H

#include "program/c/runtime/probes.h"
#include "program/log.h"

#include <stdbool.h>
#include <stddef.h>

enum { PAGE = 4096 };

extern rt_log *rectree_log;
extern _Thread_local rectree_place rectree_here;

/* Whether this thread has the log. One that does not runs unrecorded. */
extern _Thread_local bool rectree_recording;

/* Set once the time is up. */
extern volatile int rectree_steps_left;

_Noreturn void rectree_stop(rt_end end);
void rectree_catch_signals(void);
void rectree_last_step(int line);
bool rectree_readable(const volatile void *start, size_t size);

/* As a frame of that function begins and ends, with so many frames outside it. */
void rectree_push(int function, int depth);
void rectree_pop(int depth);

/* The bytes from here to the end of an announced array or variable; -1 if it is in none. */
long rectree_room(const volatile void *pointer);

void rectree_put_text(const volatile char *text, size_t length);
size_t rectree_length(const char *text);

static inline void put_word(uint32_t word)
{
    rt_log *log = rectree_log;
    if (!rectree_recording)
        return;
    if (log->used >= RT_LOG_WORDS)
        rectree_stop(RT_END_LOG);
    log->words[log->used++] = word;
}

static inline void put_tag(rt_tag tag, int number)
{
    put_word(tag | (uint32_t)number << RT_TAG_BITS);
}

#endif
