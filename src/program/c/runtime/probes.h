/* What the rewriter makes a user's program call. This comes before the program's first line, so it
 * includes nothing, and every name in it is one that the program will not have. */
#ifndef RECTREE_PROBES_H
#define RECTREE_PROBES_H

/* A record that starts the log, as log.h describes. */
typedef struct {
    unsigned tag, number;
    const char *text;
    int recurses; /* of a function: whether that is known, or it is to be shown in any case */
    unsigned logged_at, open_frames;
} rectree_definition;

/* The rewriter defines these. The functions come first, and then a site for each, for calls that
 * nobody announced. A tag of 0 ends the list. */
extern rectree_definition rectree_definitions[];
const char *rectree_function_name(void (*function)(void));

/* Where a thread is. Whoever changes it keeps a copy, and puts that back when it is done. */
typedef struct {
    int line, frame_line;
    int site, callee;  /* of the call that is about to be made; the site is 0 if unknown */
    int use;           /* an rt_use: what becomes of the value of the call that is under way */
    int depth;         /* in recorded frames */
    int level;         /* in calls of any of the program's functions */
    int arrays;        /* how many have been announced */
    unsigned checksum; /* shows whether a copy has been overwritten */
} rectree_place;

typedef struct {
    rectree_place caller;
    int returned;
} rectree_frame;

/* Before each statement: one in a recorded function, and one in another. */
void rectree_step(int line);
void rectree_line(int line);

/* Around each call of one of the program's functions. */
rectree_place rectree_before(int line, int site, int callee, int use);
void rectree_after(const rectree_place *before);

/* Around the body of a recorded function. The parameters' values follow `enter`, and a result
 * follows `return`, unless that gives 0: the call that it hands on had none. */
rectree_frame rectree_enter(int function);
int rectree_return(rectree_frame *frame, int line);
void rectree_leave(const rectree_frame *frame);

/* Where any function ends without the value that its type promises. */
void rectree_fall_off(int function, int line);

/* Around a scanf whose result the program does not look at. */
int rectree_scanned(int result, int line);

/* Before a call that prints or ends without stdout's buffer, such as write or system. */
void rectree_flush(void);

/* Values. */
void rectree_signed(long long value);
void rectree_unsigned(unsigned long long value);
void rectree_real(double value, int was_float);
void rectree_boolean(int value);
void rectree_character(char value);
void rectree_string(const volatile void *text, long room); /* room is -1 where it is not known */
void rectree_other(const char *text);
void rectree_pattern(const char *pattern);

/* Each of these either logs the whole value, and returns 0; or returns how many items the caller
 * is to log. */
int rectree_pointee(const volatile void *pointer, unsigned long size);
long rectree_items(const volatile void *first, long size, long count); /* count may be -1 */
int rectree_item(const volatile void *item, long size, long index);

/* A pointer does not tell its array's length, so the callers do. `variable` is for &x. */
void *rectree_array(const volatile void *start, unsigned long size);
void *rectree_variable(const volatile void *start, unsigned long size);
enum { RECTREE_UNKNOWN, RECTREE_ARRAY, RECTREE_VARIABLE, RECTREE_PAST_END };
int rectree_extent_of(const volatile void *pointer);
void *rectree_malloc(unsigned long size);
void *rectree_calloc(unsigned long count, unsigned long size);
void *rectree_realloc(void *block, unsigned long size);
void rectree_free(void *block);

/* Fills a local array that has no initialiser, so that no garbage is shown. */
void rectree_blank(volatile void *start, unsigned long size, int is_text);

#endif
