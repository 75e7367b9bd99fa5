/* What the files of C++'s part of the runtime share. */
#ifndef RT_CPP_RUNTIME_H
#define RT_CPP_RUNTIME_H

#include "program/c/runtime/runtime.h"

#include "program/cpp/runtime/hooks.h"

/* exceptions.c */
int rectree_exceptions_under_way(void);
void rectree_unwind(rectree_frame *frame);

/* Appends as much of the text as fits in the buffer, which it leaves ended by a NUL. */
static inline void append_text(char *buffer, size_t size, const char *text)
{
    size_t length = rectree_length(buffer);
    while (*text && length + 1 < size)
        buffer[length++] = *text++;
    buffer[length] = '\0';
}

#endif
