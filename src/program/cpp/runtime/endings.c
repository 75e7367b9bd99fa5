/* How a C++ frame ends. Its ending is logged while its locals are alive, but their destructors may
 * yet print and make calls; the ending is then moved after those. */
#include "program/cpp/runtime/cpp_runtime.h"

/* Fowler, Noll and Vo's. */
static uint64_t hash_of_bytes(const char *bytes, size_t size)
{
    const uint64_t prime = 0x100000001B3;
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * prime;
    return hash;
}

/* A number or a pointer is known by its bytes, and anything else by what would be logged of it. */
static unsigned long digest_of(rectree_object object, int allowance)
{
    if (!object.at)
        return 0;
    if (is_scalar(object.layout) || object.layout->kind == RECTREE_POINTER)
        return hash_of_bytes((const char *)object.at, (size_t)object.layout->size);
    uint32_t start = rectree_log->used;
    rectree_slots_closed++;
    rectree_put_object(object, allowance, false);
    rectree_slots_closed--;
    size_t size = (rectree_log->used - start) * sizeof(uint32_t);
    rectree_log->used = start;
    return hash_of_bytes((const char *)&rectree_log->words[start], size);
}

void rectree_begin_frame(const rectree_frame *frame, rectree_scope *scope)
{
    scope->exceptions = rectree_exceptions_under_way();
    for (int i = 0; rectree_recording && rectree_affords_state() && i < scope->parameters; i++)
        scope->digests[i] = digest_of(scope->variables[scope->watched + i], frame->allowance);
}

static void log_variables(const rectree_frame *frame, const rectree_scope *scope, int exit)
{
    /* A reference may outlive what it refers to, as a field does when its object is deleted. */
    for (rectree_object *v = scope->variables; v < scope->variables + scope->watched; v++)
        if (rectree_allocated((const void *)v->at).kind == IN_FREED_BLOCK)
            v->at = NULL;
    rectree_object *parameters = scope->variables + scope->watched;
    for (int i = 0; i < scope->parameters; i++)
        if (digest_of(parameters[i], frame->allowance) == scope->digests[i])
            parameters[i].at = NULL;
    rectree_state(frame, exit, scope->variables, scope->watched, scope->count);
}

void rectree_log_ending(rectree_frame *frame, rectree_scope *scope, int exit, int line,
                        rectree_object result)
{
    if (!rectree_recording || scope->ending_end)
        return;
    rectree_log_output();
    scope->ending_start = rectree_log->used;
    if (rectree_affords_state())
        log_variables(frame, scope, exit);
    if (result.at)
        rectree_return(frame, line, result.at, result.layout);
    scope->ending_end = rectree_log->used;
    rectree_slots_closed++;
}

static void reverse(uint32_t start, uint32_t end)
{
    for (uint32_t *words = rectree_log->words; start + 1 < end; start++, end--) {
        uint32_t word = words[start];
        words[start] = words[end - 1];
        words[end - 1] = word;
    }
}

static void move_to_end(uint32_t start, uint32_t end)
{
    if (end == rectree_log->used)
        return;
    reverse(start, end);
    reverse(end, rectree_log->used);
    reverse(start, rectree_log->used);
}

void rectree_end_frame(rectree_frame *frame, const rectree_scope *scope)
{
    if (scope->ending_end) {
        rectree_log_output();
        move_to_end(scope->ending_start, scope->ending_end);
        rectree_slots_closed--;
    } else if (rectree_exceptions_under_way() > scope->exceptions) {
        rectree_unwind(frame);
    }
    rectree_leave(frame);
}
