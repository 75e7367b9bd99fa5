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

/* The latest missing return, while its value is on the way to whoever may use it. */
static _Thread_local struct {
    bool on_its_way;
    int function, line;
} missing;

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

void rectree_log_output(void)
{
    uint32_t end = rectree_recording ? output_size() : 0;
    if (end <= rectree_log->printed)
        return;
    put_tag(RT_TAG_PRINT, rectree_here.frame_line);
    put_word(rectree_log->printed);
    put_word(end);
    rectree_log->printed = end;
}

/* Outside the recorded frames no thread has the log. Returns whether this one has now taken it. */
static bool take_log(void)
{
    if (rectree_here.depth > 0 ||
        atomic_flag_test_and_set_explicit(&log_taken, memory_order_acquire))
        return false;
    rectree_recording = true;
    rectree_log->printed = output_size();
    return true;
}

static void release_log(void)
{
    rectree_recording = false;
    atomic_flag_clear_explicit(&log_taken, memory_order_release);
}

/* The missing value has come to the call that is under way, and goes no further. */
static void deliver_missing_value(void)
{
    missing.on_its_way = false;
    if (rectree_here.use != RT_USED)
        return;
    bool taken = take_log();
    rectree_log_output();
    put_tag(RT_TAG_UNDEFINED, missing.line);
    put_word((uint32_t)missing.function);
    if (taken)
        release_log();
}

void rectree_fall_off(int function, int line)
{
    missing.on_its_way = true;
    missing.function = function;
    missing.line = line;
}

int rectree_scanned(int result, int line)
{
    static bool told;
    if (result != EOF || told)
        return result;
    told = true;
    bool taken = take_log();
    put_tag(RT_TAG_NO_INPUT, line);
    if (taken)
        release_log();
    return result;
}

void rectree_line(int line)
{
    if (missing.on_its_way) /* to a caller without probes, such as qsort */
        deliver_missing_value();
    rectree_here.line = line;
    rectree_log->line = (uint32_t)line;
    if (rectree_steps_left)
        rectree_last_step(line);
}

void rectree_step(int line)
{
    if (line != rectree_here.frame_line) {
        rectree_log_output();
        rectree_here.frame_line = line;
        rectree_log->frame_line = (uint32_t)line;
    }
    rectree_line(line);
}

void rectree_begin_event(rt_tag tag, int number)
{
    rectree_log_output();
    if (rectree_recording && ++events > rectree_log->most_events)
        rectree_stop(RT_END_EVENTS);
    put_tag(tag, number);
}

void rectree_flush(void)
{
    fflush(stdout);
}

static unsigned checksum_of(const rectree_place *place)
{
    int fields = place->line ^ place->frame_line ^ place->site ^ place->callee ^ place->depth ^
                 place->use ^ place->level ^ place->arrays ^ (int)(uintptr_t)place->turn;
    return ~(unsigned)fields;
}

/* Copies stand on the stack among the program's own arrays, which it may overrun. */
static rectree_place copy_with_checksum(void)
{
    rectree_place copy = rectree_here;
    copy.checksum = checksum_of(&copy);
    return copy;
}

static void verify_checksum(const rectree_place *place)
{
    if (place->checksum != checksum_of(place))
        rectree_stop(RT_END_OVERRUN);
}

static void go_back(const rectree_place *place)
{
    rectree_here = *place;
    rectree_log->line = (uint32_t)place->line;
    rectree_log->frame_line = (uint32_t)place->frame_line;
    if (place->depth == 0 && rectree_recording)
        release_log();
}

/* Frames that are deeper than we are were left by longjmp. */
static void unwind_to(int depth)
{
    static const char cause[] = "longjmp";
    for (; rectree_here.depth > depth; rectree_here.depth--) {
        rectree_begin_event(RT_TAG_RAISE, 0);
        rectree_put_text(cause, sizeof cause - 1);
        if (rectree_recording)
            rectree_pop(rectree_here.depth - 1);
    }
}

rectree_place rectree_before(int line, int site, int callee, int use, const rectree_object *turn)
{
    rectree_place before = copy_with_checksum();
    rectree_here.line = line;
    rectree_here.site = site;
    rectree_here.callee = callee;
    rectree_here.use = use;
    rectree_here.turn = turn;
    rectree_here.level++;
    return before;
}

void rectree_after(const rectree_place *before)
{
    verify_checksum(before);
    if (missing.on_its_way && rectree_here.use != RT_HANDED_ON)
        deliver_missing_value();
    unwind_to(before->depth);
    go_back(before);
}

/* Returns the allowance that its values had. */
static int log_call(int function, const rectree_object *given, int count)
{
    const rectree_place *here = &rectree_here;
    bool announced = here->site && here->callee == function;
    int allowance = rectree_allowance();
    rectree_push(function, here->depth);
    rectree_begin_event(RT_TAG_CALL, announced ? here->site : function);
    put_word((uint32_t)here->line);
    rectree_put_call(allowance, given, count);
    for (const rectree_object *turn = here->turn; announced && turn && turn->at; turn++)
        rectree_put_object(*turn, allowance, true);
    return allowance;
}

rectree_frame rectree_enter(int function, const rectree_object *given, int count)
{
    rectree_frame frame = {copy_with_checksum(), false, 0};
    rectree_place *here = &rectree_here;
    if (missing.on_its_way)
        deliver_missing_value();
    take_log();
    if ((uint32_t)here->depth == rectree_log->most_depth)
        rectree_stop(RT_END_DEPTH);
    if (rectree_recording)
        frame.allowance = log_call(function, given, count);
    here->depth++;
    here->site = 0;
    return frame;
}

void rectree_state(const rectree_frame *frame, int exit, const rectree_object *state, int watched,
                   int count)
{
    verify_checksum(&frame->caller);
    if (!rectree_recording || !rectree_affords_state())
        return;
    rectree_log_output();
    put_tag(RT_TAG_STATE, exit);
    rectree_put_state(frame->allowance, state, watched, count);
}

/* There is no result if the call that it hands on had none. */
void rectree_return(rectree_frame *frame, int line, const volatile void *result,
                    const rectree_layout *layout)
{
    frame->returned = true;
    rectree_begin_event(missing.on_its_way ? RT_TAG_LEAVE : RT_TAG_RETURN, line);
    if (rectree_recording && !missing.on_its_way)
        rectree_put_object((rectree_object){result, layout}, rectree_allowance(), false);
}

void rectree_leave(const rectree_frame *frame)
{
    verify_checksum(&frame->caller);
    if (!frame->returned && missing.on_its_way)
        rectree_begin_event(RT_TAG_FALL_OFF, missing.line);
    else if (!frame->returned)
        rectree_begin_event(RT_TAG_LEAVE, rectree_here.frame_line);
    if (rectree_recording)
        rectree_pop(frame->caller.depth);
    go_back(&frame->caller);
}

/* A forked child runs on unrecorded, with a log that nobody reads. */
static void leave_log_to_parent(void)
{
    rectree_recording = false;
    atomic_flag_test_and_set(&log_taken);
    if (mmap(rectree_log, sizeof(rt_log), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED,
             RT_LOG_FD, 0) == MAP_FAILED)
        abort();
}

static void log_definitions(void)
{
    rectree_recording = true;
    for (rectree_definition *d = rectree_definitions; d->tag; d++) {
        d->logged_at = rectree_log->used;
        put_tag(d->tag, (int)d->number);
        rectree_put_text(d->text, rectree_length(d->text));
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
