/* Logs the frames that an exception ends. What it is shows only where it is caught, after they have
 * ended, so each leaves room in the log for its text. */
#include "program/cpp/runtime/cpp_runtime.h"

#include <stdlib.h>

enum { EXCEPTION_BYTES = 160 };

/* From the C++ library, as its ABI has them. */
typedef struct {
    const void *methods;
    const char *name;
} type_info;
const type_info *__cxa_current_exception_type(void);
char *__cxa_demangle(const char *name, char *buffer, size_t *length, int *status);
int uncaught_exceptions(void) __asm__("_ZSt19uncaught_exceptionsv");
void set_terminate(void (*handler)(void)) __asm__("_ZSt13set_terminatePFvvE");

/* For each depth, where the text of the exception that last ended a frame there is in the log; or
 * 0, once it has been filled in. */
static uint32_t unnamed[RT_LOG_DEPTH + 1];

/* One for each unit; only that of a unit which has defined std::exception can ask it. */
enum { MOST_UNITS = 64 };
static const char *(*messages[MOST_UNITS])(void);
static int units;

int rectree_exceptions_under_way(void)
{
    return uncaught_exceptions();
}

void rectree_unwind(rectree_frame *frame)
{
    static const char unknown[EXCEPTION_BYTES] = "an exception";
    frame->returned = true;
    if (!rectree_recording)
        return;
    rectree_begin_event(RT_TAG_RAISE, rectree_here.frame_line);
    rectree_put_text(unknown, sizeof unknown);
    unnamed[frame->caller.depth] =
        rectree_log->used - (uint32_t)(sizeof unknown / sizeof(uint32_t));
    if (rectree_slots_closed > 0) /* a destructor is running, and what it logs will be moved */
        unnamed[frame->caller.depth] = 0;
}

static void append_type(char *text)
{
    static const char string[] = "NSt7__cxx1112basic_stringIc";
    const char *name = __cxa_current_exception_type()->name;
    name += *name == '*'; /* the mark of a type that only one unit has */
    char *plain = __cxa_demangle(name, NULL, NULL, NULL);
    bool is_string =
        rectree_length(name) >= sizeof string && rectree_same(name, string, sizeof string - 1);
    append_text(text, EXCEPTION_BYTES, is_string ? "std::string" : plain ? plain : name);
    free(plain);
}

/* "std::out_of_range: too deep". What the program's own `what` does is not recorded. */
static void describe(char *text)
{
    bool was_recording = rectree_recording;
    const char *message = "";
    rectree_recording = false;
    rectree_here.depth++;
    for (int i = 0; !*message && i < units; i++)
        message = messages[i]();
    rectree_here.depth--;
    rectree_recording = was_recording;
    *text = '\0';
    append_type(text);
    append_text(text, EXCEPTION_BYTES, *message ? ": " : "");
    append_text(text, EXCEPTION_BYTES, message);
}

void rectree_caught(void)
{
    char text[EXCEPTION_BYTES] = "";
    for (int depth = rectree_here.depth; unnamed[depth]; unnamed[depth++] = 0) {
        if (!*text)
            describe(text);
        rectree_copy((char *)&rectree_log->words[unnamed[depth]], text, sizeof text);
    }
}

/* The stack is not unwound for an uncaught exception, so its frames are all still open. */
static void on_terminate(void)
{
    if (!__cxa_current_exception_type())
        abort();
    rectree_caught();
    describe(rectree_log->message);
    for (int open = rectree_here.depth; open > 0; open--) {
        bool began_here = open == rectree_here.depth;
        rectree_begin_event(began_here ? RT_TAG_FATAL_RAISE : RT_TAG_RAISE,
                            began_here ? rectree_here.frame_line : 0);
        rectree_put_text(rectree_log->message, rectree_length(rectree_log->message));
    }
    rectree_stop(RT_END_EXCEPTION);
}

int rectree_watch_exceptions(const char *(*message)(void))
{
    if (units < MOST_UNITS)
        messages[units++] = message;
    return units;
}

__attribute__((constructor(101))) static void catch_termination(void)
{
    set_terminate(on_terminate);
}
