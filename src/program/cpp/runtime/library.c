/* Stands between the program and a few functions of the C++ library. The linker's --wrap, which
 * cpp/tracer.c asks for, sends calls of F to __wrap_F, and those of __real_F to F. The names are
 * those of the C++ ABI. */
#include "program/cpp/runtime/cpp_runtime.h"

/* A larger block comes from the system as zeros, and takes no memory until it is used. */
enum { LARGEST_REUSED = 32 << 20 };

/* A new block is zeros, as one from malloc is. */
static void *noted(void *block, size_t size)
{
    rectree_blank(block, size <= LARGEST_REUSED ? size : 0, true);
    return rectree_remember(block, size);
}

void *__real__Znwm(size_t size);
void *__wrap__Znwm(size_t size) /* new */
{
    return noted(__real__Znwm(size), size);
}

void *__real__Znam(size_t size);
void *__wrap__Znam(size_t size) /* new[] */
{
    return noted(__real__Znam(size), size);
}

void __real__ZdlPv(void *block);
void __wrap__ZdlPv(void *block) /* delete, with a size or without */
{
    rectree_release(block, __real__ZdlPv);
}
void __wrap__ZdlPvm(void *block) __attribute__((alias("__wrap__ZdlPv")));

void __real__ZdaPv(void *block);
void __wrap__ZdaPv(void *block) /* delete[], likewise */
{
    rectree_release(block, __real__ZdaPv);
}
void __wrap__ZdaPvm(void *block) __attribute__((alias("__wrap__ZdaPv")));

/* cout must go on writing through stdout, whose buffer shows how much each frame has printed. */
bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool wanted)
{
    static bool synchronised = true;
    bool before = synchronised;
    synchronised &= wanted;
    return before;
}
