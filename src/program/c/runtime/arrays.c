/* Remembers where the arrays that a call passes end, for as long as it lasts. */
#include "program/c/runtime/runtime.h"

enum { MOST_ARRAYS = 1 << 12, ARRAYS_SEARCHED = 64 };

static _Thread_local extent arrays[MOST_ARRAYS];

extent rectree_announced(const void *pointer)
{
    int count = rectree_here.arrays;
    for (int i = count - 1; i >= 0 && i >= count - ARRAYS_SEARCHED; i--)
        if ((uintptr_t)pointer - arrays[i].start < arrays[i].size)
            return arrays[i];
    return (extent){.kind = NOWHERE};
}

static void *announce(extent new)
{
    extent old = rectree_announced((void *)new.start);
    bool known = old.start + old.size == new.start + new.size &&old.kind == new.kind &&old.layout ==
                 new.layout;
    if (!known && rectree_here.arrays < MOST_ARRAYS)
        arrays[rectree_here.arrays++] = new;
    return (void *)new.start;
}

void *rectree_array(const volatile void *start, unsigned long size, const rectree_layout *layout)
{
    return announce((extent){(uintptr_t)start, size, layout, .kind = IN_ARRAY});
}

void *rectree_variable(const volatile void *start, unsigned long size, const rectree_layout *layout)
{
    return announce((extent){(uintptr_t)start, size, layout, .kind = IN_VARIABLE});
}
