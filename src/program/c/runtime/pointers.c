/* Logs what a pointer points to. Any pointer may be bad, so only known memory is shown. */
#include "program/c/runtime/runtime.h"

#define BAD_POINTER "bad pointer"
#define FREED "freed"

enum { BUCKET_BITS = 18, MOST_RECORDS = 1 << 20 };

/* malloc gives no less, so a node that was given the size of a pointer by mistake still works. */
enum { SMALLEST_BLOCK = 24 };

/* The linker puts the program's own variables between these. */
extern const char __executable_start[], _end[];

/* A struct that has been seen. Its id is its index, from 1. */
typedef struct {
    const char *at;
    unsigned type, serial;
    unsigned walk; /* the latest that came to it */
    unsigned next; /* in its bucket */
} record;

static record records[MOST_RECORDS];
static unsigned buckets[1 << BUCKET_BITS], records_used;

/* 0 once there are too many. */
static unsigned id_of(const char *at, unsigned type, unsigned serial)
{
    unsigned *bucket = &buckets[hash_of((uintptr_t)at + serial, BUCKET_BITS)];
    for (unsigned id = *bucket; id; id = records[id].next)
        if (records[id].at == at && records[id].type == type && records[id].serial == serial)
            return id;
    if (records_used + 1 == MOST_RECORDS)
        return 0;
    records[++records_used] = (record){at, type, serial, .next = *bucket};
    return *bucket = records_used;
}

static void put_node(walk *w, const char *at, const rectree_layout *layout, unsigned serial)
{
    unsigned id = w->allowance > 0 ? id_of(at, layout->type, serial) : 0;
    if (!id) {
        rectree_put_other(RT_LEFT_OUT);
    } else if (records[id].walk == w->number) {
        put_tag(RT_TAG_REFERENCE, (int)id);
    } else {
        records[id].walk = w->number;
        rectree_put_record(w, at, layout, id);
    }
}

static long room_in(const extent *e, const char *pointer)
{
    return (long)(e->start + e->size - (uintptr_t)pointer);
}

static bool holds(const extent *e, const rectree_layout *item)
{
    const rectree_layout *has = e->layout, *wanted = innermost(item);
    return has && has->size == wanted->size && has->type == wanted->type &&
           has->flat == wanted->flat;
}

/* Whether it is in a block from malloc, or among the variables that are alive. */
static bool is_known(const walk *w, const char *pointer, const extent *block, long size)
{
    if (block->kind == IN_BLOCK)
        return size <= room_in(block, pointer) ||
               ((uintptr_t)pointer == block->start && size <= SMALLEST_BLOCK);
    uintptr_t address = (uintptr_t)pointer;
    bool is_static = address >= (uintptr_t)__executable_start && address < (uintptr_t)_end;
    return (is_static || address >= (uintptr_t)w->stack) && rectree_readable(pointer, (size_t)size);
}

static bool is_past_array(const char *pointer, const rectree_layout *item)
{
    extent before = rectree_announced(pointer - 1);
    return before.kind == IN_ARRAY && holds(&before, item) && room_in(&before, pointer) == 0;
}

static void put_one(walk *w, const char *pointer, const rectree_layout *item, const extent *block)
{
    if (!is_known(w, pointer, block, item->size))
        rectree_put_other(rectree_readable(pointer, 1) ? RT_LEFT_OUT : BAD_POINTER);
    else if (item->kind == RECTREE_STRUCT)
        put_node(w, pointer, item, block->serial);
    else
        rectree_put_address(w, pointer, item);
}

static bool is_list(const extent *e, const rectree_layout *layout)
{
    const rectree_layout *item = layout->item;
    bool one_struct = item->kind == RECTREE_STRUCT && e->size < 2 * (uintptr_t)item->size;
    return !layout->to_node && holds(e, item) &&
           (e->kind == IN_ARRAY || (e->kind == IN_BLOCK && !one_struct));
}

/* A struct is taken to be there, and so is a link to one. Any other may be past an array's end. */
static bool is_one(const extent *e, const char *pointer, const rectree_layout *layout)
{
    const rectree_layout *item = layout->item;
    bool is_node = layout->to_node || item->kind == RECTREE_STRUCT ||
                   item->kind == RECTREE_CONTAINER ||
                   (item->kind == RECTREE_POINTER && item->item->kind == RECTREE_STRUCT);
    return (e->kind == IN_VARIABLE && holds(e, item)) ||
           (is_node && (e->kind != NOWHERE || !is_past_array(pointer, item)));
}

static void put_text_at(walk *w, const char *pointer, const extent *e)
{
    if (e->kind == IN_FREED_BLOCK)
        rectree_put_other(rectree_is_still_free(e) ? FREED : RT_LEFT_OUT);
    else if (!rectree_readable(pointer, 1))
        rectree_put_other(BAD_POINTER);
    else if (e->layout && e->layout->kind == RECTREE_CHARACTER)
        rectree_put_bytes(w, pointer, room_in(e, pointer));
    else
        rectree_put_string(w, pointer, e->kind == NOWHERE ? -1 : room_in(e, pointer));
}

static void put_target(walk *w, const char *pointer, const rectree_layout *layout)
{
    const rectree_layout *item = layout->item;
    extent block = rectree_allocated(pointer), e = rectree_announced(pointer);
    if (e.kind == NOWHERE || block.kind == IN_FREED_BLOCK)
        e = block;
    if (item->kind == RECTREE_CHARACTER)
        put_text_at(w, pointer, &e);
    else if (e.kind == IN_FREED_BLOCK)
        rectree_put_other(FREED);
    else if (is_list(&e, layout) && !rectree_readable(pointer, 1))
        rectree_put_other(BAD_POINTER);
    else if (is_list(&e, layout))
        rectree_put_list(w, pointer, item, room_in(&e, pointer) / item->size);
    else if (is_one(&e, pointer, layout))
        put_one(w, pointer, item, &block);
    else
        rectree_put_other(RT_LEFT_OUT);
}

void rectree_put_pointer(walk *w, const char *pointer, const rectree_layout *layout)
{
    if (!pointer)
        rectree_put_other(rectree_null_word);
    else if (layout->item->kind == RECTREE_FUNCTION)
        rectree_put_other(rectree_function_name((void (*)(void))(uintptr_t)pointer));
    else if (layout->item->kind == RECTREE_OPAQUE || layout->item->size <= 0)
        rectree_put_other(RT_LEFT_OUT);
    else
        put_target(w, pointer, layout);
}
