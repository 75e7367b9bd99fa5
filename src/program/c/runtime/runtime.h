/* What the runtime's files share. The runtime is part of the user's program, whose own functions
 * may have the names of the C library's, so it calls few of those. */
#ifndef RT_RUNTIME_H
#define RT_RUNTIME_H

#include "program/c/runtime/probes.h"
#include "program/log.h"

#include <limits.h>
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
bool rectree_readable(const void *start, size_t size);
bool rectree_survives(void (*work)(const void *data), const void *data); /* or it made a fault */

/* Gives anything that was printed since the last probe to the innermost frame. */
void rectree_log_output(void);
void rectree_begin_event(rt_tag tag, int number);

/* As a frame of that function begins and ends, with so many frames outside it. */
void rectree_push(int function, int depth);
void rectree_pop(int depth);

/* arrays.c and heap.c: what a pointer points into. */
typedef enum { NOWHERE, IN_ARRAY, IN_VARIABLE, IN_BLOCK, IN_FREED_BLOCK } extent_kind;

typedef struct {
    uintptr_t start, size;
    const rectree_layout *layout; /* of the innermost items, or NULL */
    extent_kind kind;
    unsigned serial;  /* tells a block from an earlier one at its address */
    uint64_t remains; /* a digest of a freed block's first bytes, as free left them */
} extent;

extent rectree_announced(const void *pointer);
extent rectree_allocated(const void *pointer);

/* For malloc and free, and for C++'s new and delete. */
void *rectree_remember(void *block, size_t size);
void rectree_release(void *block, void (*release)(void *));

/* The library takes blocks unseen, as for strndup or getline, and may have taken a freed one. */
bool rectree_is_still_free(const extent *block);

/* memory.c */
size_t rectree_length(const char *text);
bool rectree_same(const char *a, const char *b, size_t size);
void rectree_copy(char *to, const char *from, size_t size);
bool rectree_is_blank(const char *at, long size);

/* scalars.c */
void rectree_put_text(const char *text, size_t length);
void rectree_put_other(const char *text);
void rectree_put_number(const char *at, const rectree_layout *layout);
void rectree_put_bits(const char *record, const rectree_field *field);

/* values.c: the walk through one value. */
typedef struct rectree_walk {
    const char *stack; /* below this, no variable is alive */
    long allowance;    /* how many more items it may have */
    long width;        /* the most items of a list, inside one that has been allowed for; or 0 */
    int levels;
    unsigned number; /* of the walk, which marks the records that it has been to */
} walk;

/* The most items that a list shows. A 100 x 100 grid is whole. */
enum { WIDEST = 128 };

/* What a record counts as, in items: its reader needs that much more memory for one. */
enum { RECORD_COST = 16 };

void rectree_put_value(walk *w, const char *at, const rectree_layout *layout);
void rectree_put_record(walk *w, const char *at, const rectree_layout *layout, unsigned id);
void rectree_begin_record(walk *w, unsigned id, int count, const void *type, const char *names);
void rectree_put_address(walk *w, const char *at, const rectree_layout *layout);
void rectree_put_string(walk *w, const char *text, long room);
void rectree_put_bytes(walk *w, const char *first, long count); /* as a string, or as numbers */
void rectree_put_characters(walk *w, const char *text, size_t count);

/* lists.c and pointers.c */
void rectree_put_list(walk *w, const char *first, const rectree_layout *item, long count);
void rectree_put_pointer(walk *w, const char *pointer, const rectree_layout *layout);

/* slots.c: what the log has already. */
typedef struct {
    const void *at;
    const rectree_layout *layout;
    long item_size, shown, width;
    bool cut;
} slot_key;

typedef struct {
    slot_key key;
    char *copy; /* of the memory, as it was when it was last logged */
    int number, next;
    bool filled;
} slot;

slot *rectree_slot(slot_key key); /* NULL if there is no room */
void rectree_make_room(void);     /* between two values */
void rectree_forget_slots(void);

/* While it is above 0 no slot is used, so what is logged may be moved or taken back. */
extern int rectree_slots_closed;

/* variables.c: how much of each value is logged. */
void rectree_spend(long items);
int rectree_allowance(void);
void rectree_put_call(int allowance, const rectree_object *given, int count);
void rectree_put_object(rectree_object object, int allowance, bool may_be_unset);
bool rectree_affords_state(void);
void rectree_put_state(int allowance, const rectree_object *state, int watched, int count);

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

/* Knuth's multiplicative hash, of so many bits. */
static inline uint32_t hash_of(uint64_t key, int bits)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return (uint32_t)(key * golden_ratio >> (sizeof key * CHAR_BIT - (size_t)bits));
}

static inline bool is_scalar(const rectree_layout *layout)
{
    return layout->kind >= RECTREE_SIGNED && layout->kind <= RECTREE_REAL;
}

static inline const rectree_layout *innermost(const rectree_layout *layout)
{
    return layout->kind == RECTREE_ARRAY ? innermost(layout->item) : layout;
}

#endif
