/* Logs calls, returns and who printed what. */
#include "program/c/runtime/runtime.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

rt_log *rectree_log;
_Thread_local rectree_place rectree_here;
_Thread_local bool rectree_recording;

static atomic_flag log_taken = ATOMIC_FLAG_INIT;
static uint32_t events;
static const volatile char *output;

/* How much has been printed, with what still waits in stdout's buffer. The file starts as zeros,
 * so a look at it shows whether to ask the kernel; mostly there is no need. */
static uint32_t output_size(void)
{
    static size_t flushed, buffered;
    size_t pending = __fpending(stdout);
    if (pending > buffered && fwide(stdout, 0) > 0 && fflush(stdout) == 0)
        pending = 0; /* it counted characters, not bytes */
    if (pending < buffered || (flushed < RT_OUTPUT_BYTES && output[flushed])) {
        off_t end = lseek(STDOUT_FILENO, 0, SEEK_CUR);
        flushed = end > 0 ? (size_t)end : flushed;
    }
    buffered = pending;
    if (flushed + pending >= RT_OUTPUT_BYTES)
        rectree_stop(RT_END_OUTPUT);
    return (uint32_t)(flushed + pending);
}

/* Gives anything that was printed since the last probe to the innermost frame. */
static void log_output(void)
{
    uint32_t end = rectree_recording ? output_size() : 0;
    if (end <= rectree_log->printed)
        return;
    put_tag(RT_TAG_PRINT, rectree_here.frame_line);
    put_word(rectree_log->printed);
    put_word(end);
    rectree_log->printed = end;
}

void rectree_line(int line)
{
    rectree_here.line = line;
    rectree_log->line = (uint32_t)line;
    if (rectree_steps_left)
        rectree_last_step(line);
}

void rectree_step(int line)
{
    if (line != rectree_here.frame_line) {
        log_output();
        rectree_here.frame_line = line;
        rectree_log->frame_line = (uint32_t)line;
    }
    rectree_line(line);
}

static void begin_event(rt_tag tag, int number)
{
    log_output();
    if (rectree_recording && ++events > rectree_log->most_events)
        rectree_stop(RT_END_EVENTS);
    put_tag(tag, number);
}

void rectree_flush(void)
{
    fflush(stdout);
}

static unsigned seal_of(const rectree_place *place)
{
    int fields = place->line ^ place->frame_line ^ place->site ^ place->callee ^ place->depth ^
                 place->level ^ place->arrays;
    return ~(unsigned)fields;
}

/* Copies stand on the stack among the program's own arrays, which it may overrun. */
static rectree_place sealed_copy(void)
{
    rectree_place copy = rectree_here;
    copy.seal = seal_of(&copy);
    return copy;
}

static void check_seal(const rectree_place *place)
{
    if (place->seal != seal_of(place))
        rectree_stop(RT_END_OVERRUN);
}

static void go_back(const rectree_place *place)
{
    rectree_here = *place;
    rectree_log->line = (uint32_t)place->line;
    rectree_log->frame_line = (uint32_t)place->frame_line;
    if (place->depth == 0 && rectree_recording) {
        rectree_recording = false;
        atomic_flag_clear_explicit(&log_taken, memory_order_release);
    }
}

/* Frames that are deeper than we are were left by longjmp. */
static void unwind_to(int depth)
{
    static const char cause[] = "longjmp";
    for (; rectree_here.depth > depth; rectree_here.depth--) {
        begin_event(RT_TAG_RAISE, 0);
        rectree_put_text(cause, sizeof cause - 1);
    }
}

rectree_place rectree_before(int line, int site, int callee)
{
    rectree_place before = sealed_copy();
    rectree_here.line = line;
    rectree_here.site = site;
    rectree_here.callee = callee;
    rectree_here.level++;
    return before;
}

void rectree_after(const rectree_place *before)
{
    check_seal(before);
    unwind_to(before->depth);
    go_back(before);
}

rectree_frame rectree_enter(int function, int owes_value)
{
    rectree_frame frame = {sealed_copy(), owes_value, false};
    rectree_place *here = &rectree_here;
    if (here->depth == 0 && !atomic_flag_test_and_set_explicit(&log_taken, memory_order_acquire)) {
        rectree_recording = true;
        rectree_log->printed = output_size();
    }
    if ((uint32_t)here->depth == rectree_log->most_depth)
        rectree_stop(RT_END_DEPTH);
    begin_event(RT_TAG_CALL, here->site && here->callee == function ? here->site : function);
    put_word((uint32_t)here->line);
    here->depth++;
    here->site = 0;
    return frame;
}

void rectree_return(rectree_frame *frame, int line)
{
    frame->returned = true;
    begin_event(RT_TAG_RETURN, line);
}

void rectree_leave(const rectree_frame *frame)
{
    check_seal(&frame->caller);
    if (!frame->returned)
        begin_event(frame->owes_value ? RT_TAG_FALL_OFF : RT_TAG_LEAVE, rectree_here.frame_line);
    go_back(&frame->caller);
}

/* A forked child runs on unrecorded, with a log that nobody reads. */
static void leave_log_to_parent(void)
{
    rectree_recording = false;
    atomic_flag_test_and_set(&log_taken);
    (void)mmap(rectree_log, sizeof(rt_log), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED,
               RT_LOG_FD, 0);
}

static void log_definitions(void)
{
    rectree_recording = true;
    for (const char *const *function = rectree_functions; *function; function++) {
        put_tag(RT_TAG_FUNCTION, false);
        rectree_put_text(*function, rectree_length(*function));
    }
    for (const char *const *site = rectree_sites; *site; site++) {
        put_tag(RT_TAG_SITE, **site - '0');
        rectree_put_text(*site + 1, rectree_length(*site + 1));
    }
    rectree_recording = false;
}

__attribute__((constructor(101))) static void start(void)
{
    rectree_log = mmap(NULL, sizeof(rt_log), PROT_READ | PROT_WRITE, MAP_SHARED, RT_LOG_FD, 0);
    output = mmap(NULL, RT_OUTPUT_BYTES, PROT_READ, MAP_SHARED, STDOUT_FILENO, 0);
    if (rectree_log == MAP_FAILED || output == MAP_FAILED)
        _exit(EXIT_FAILURE);
    log_definitions();
    rectree_catch_signals();
    pthread_atfork(NULL, NULL, leave_log_to_parent);
    if (rectree_log->interactive) {
        /* As on a terminal: reading a line then flushes the prompt before it. */
        setvbuf(stdin, NULL, _IOLBF, 0);
        setvbuf(stdout, NULL, _IOLBF, 0);
    }
}
