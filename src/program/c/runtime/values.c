/* Logs a value as its layout demands. Nothing is shown that is not certain. */
#include "program/c/runtime/runtime.h"

/* In bytes. A short string is whole at any cost, since it may be the name of a peg. */
enum { SHORT_STRING = 32, LONGEST_STRING = 200 };

typedef const char *any_pointer __attribute__((aligned(1), may_alias));

static size_t longest_string(const walk *w)
{
    return w->allowance >= LONGEST_STRING ? LONGEST_STRING : SHORT_STRING;
}

/* A C++ string may hold a NUL, and is cut there too. */
void rectree_put_characters(walk *w, const char *text, size_t count)
{
    char copy[LONGEST_STRING + sizeof RT_LEFT_OUT];
    copy[0] = 0;
    size_t length = 0;
    for (; length < count && length < longest_string(w) && text[length]; length++)
        copy[length] = text[length];
    for (const char *mark = length < count ? RT_LEFT_OUT : ""; *mark; mark++)
        copy[length++] = *mark;
    put_tag(RT_TAG_STRING, 0);
    rectree_put_text(copy, length);
    if (length > SHORT_STRING)
        rectree_spend((long)(length / sizeof(uint32_t)));
}

/* `room` is -1 where it is not known. */
void rectree_put_string(walk *w, const char *text, long room)
{
    size_t length = 0;
    for (; length < (size_t)room && length <= longest_string(w); length++) {
        const char *at = text + length;
        bool unreadable = (uintptr_t)at % PAGE == 0 && !rectree_readable(at, 1);
        if (unreadable || !*at || rectree_is_blank(at, room - (long)length))
            break;
    }
    rectree_put_characters(w, text, length);
}

/* No text has the bytes 1 to 6, which an array of flags or counts is full of. */
void rectree_put_bytes(walk *w, const char *first, long count)
{
    static const rectree_layout byte = {.kind = RECTREE_SIGNED, .size = 1, .flat = true};
    bool is_text = true;
    for (long i = 0; is_text && i < count && i < WIDEST; i++)
        is_text = first[i] < 1 || first[i] >= '\a';
    if (is_text)
        rectree_put_string(w, first, count);
    else
        rectree_put_list(w, first, &byte, count);
}

/* The `type` is an address that stands for those names alone. */
static void put_names(const void *type, const char *names)
{
    slot *kept = rectree_slot((slot_key){.at = type});
    if (kept)
        put_tag(kept->filled ? RT_TAG_KEPT : RT_TAG_KEEP, kept->number);
    if (kept && kept->filled)
        return;
    put_tag(RT_TAG_STRING, 0);
    rectree_put_text(names, rectree_length(names));
    if (kept)
        kept->filled = true;
}

static void put_field(walk *w, const char *record, const rectree_field *field)
{
    const char *at = record + field->offset / CHAR_BIT;
    if (rectree_is_blank(at, field->width ? 1 : field->layout->size))
        rectree_put_other(RT_NOT_KNOWN);
    else if (field->width)
        rectree_put_bits(record, field);
    else
        rectree_put_value(w, at, field->layout);
}

void rectree_begin_record(walk *w, unsigned id, int count, const void *type, const char *names)
{
    if (!w->width)
        w->allowance -= RECORD_COST + count;
    rectree_spend(RECORD_COST + count);
    put_tag(RT_TAG_RECORD, count);
    put_word(id);
    put_names(type, names);
}

typedef struct {
    walk *w;
    const char *at;
    const rectree_layout *layout;
    unsigned id;
} spelling;

static void spell(const void *data)
{
    const spelling *s = data;
    s->layout->spell(s->w, s->at, s->id);
}

/* A C++ object may have been destroyed, or never built. If it leads to a fault, what was logged of
 * it is taken back, with the slots that it may have filled, and the walk goes no further. */
static void put_object_of_class(walk *w, const char *at, const rectree_layout *layout, unsigned id)
{
    uint32_t start = rectree_log->used;
    walk before = *w;
    if (rectree_survives(spell, &(spelling){w, at, layout, id}))
        return;
    rectree_log->used = start;
    rectree_forget_slots();
    *w = before;
    w->allowance = 0;
    rectree_put_other(RT_NOT_KNOWN);
}

void rectree_put_record(walk *w, const char *at, const rectree_layout *layout, unsigned id)
{
    if (layout->spell) {
        put_object_of_class(w, at, layout, id);
        return;
    }
    rectree_begin_record(w, id, layout->count, layout->names, layout->names);
    for (int i = 0; i < layout->count; i++)
        put_field(w, at, &layout->fields[i]);
}

/* &x. Where x is a pointer, what it leads to may change, so the reader must get its parts. */
void rectree_put_address(walk *w, const char *at, const rectree_layout *layout)
{
    static const char pattern[] = RT_ADDRESS_TYPE "%";
    static const char names[] = RT_ADDRESS_TYPE RT_FIELD_SEPARATOR RT_ADDRESS_FIELD;
    if (layout->kind == RECTREE_POINTER || layout->kind == RECTREE_CONTAINER) {
        put_tag(RT_TAG_RECORD, 1);
        put_word(0);
        put_names(names, names);
    } else {
        put_tag(RT_TAG_PATTERN, 0);
        rectree_put_text(pattern, sizeof pattern - 1);
    }
    rectree_put_value(w, at, layout);
}

static void put_parts(walk *w, const char *at, const rectree_layout *layout)
{
    const rectree_layout *item = layout->item;
    if (layout->kind == RECTREE_POINTER)
        rectree_put_pointer(w, *(const any_pointer *)(const void *)at, layout);
    else if (layout->kind == RECTREE_ARRAY && item->kind == RECTREE_CHARACTER)
        rectree_put_bytes(w, at, layout->size);
    else if (layout->kind == RECTREE_ARRAY && item->size > 0)
        rectree_put_list(w, at, item, layout->size / item->size);
    else if (layout->kind == RECTREE_CONTAINER)
        put_object_of_class(w, at, layout, 0);
    else if (layout->kind == RECTREE_STRUCT && (w->width || w->allowance > 0))
        rectree_put_record(w, at, layout, 0);
    else
        rectree_put_other(RT_LEFT_OUT);
}

/* A single byte is too likely to be blank by chance, unless it is a bool. */
void rectree_put_value(walk *w, const char *at, const rectree_layout *layout)
{
    bool can_tell = layout->size > 1 || layout->kind == RECTREE_BOOLEAN;
    if (can_tell && rectree_is_blank(at, layout->size)) {
        rectree_put_other(RT_NOT_KNOWN);
    } else if (is_scalar(layout)) {
        rectree_put_number(at, layout);
    } else if (w->levels == RT_MOST_LEVELS - 1) {
        rectree_put_other(RT_LEFT_OUT);
    } else {
        w->levels++;
        put_parts(w, at, layout);
        w->levels--;
    }
}
