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
 * nobody announced. The last has a tag of 0, and before it are the remarks. */
extern rectree_definition rectree_definitions[], *rectree_last_definition;
extern const char rectree_null_word[];
const char *rectree_function_name(void (*function)(void));

typedef enum {
    RECTREE_OPAQUE, /* such as a union or a FILE */
    RECTREE_SIGNED,
    RECTREE_UNSIGNED,
    RECTREE_BOOLEAN,
    RECTREE_CHARACTER,
    RECTREE_REAL,
    RECTREE_ARRAY,
    RECTREE_STRUCT,
    RECTREE_POINTER,
    RECTREE_FUNCTION,
    RECTREE_CONTAINER /* of C++'s library */
} rectree_kind;

typedef struct rectree_layout rectree_layout;
typedef struct rectree_walk rectree_walk;

typedef struct {
    const char *name;
    long long value;
} rectree_constant;

typedef struct {
    const rectree_layout *layout;
    long offset, width; /* in bits; only a bit-field has a width */
} rectree_field;

/* How a type lies in memory. */
struct rectree_layout {
    int kind; /* a rectree_kind */
    long size;
    int flat;                   /* whether it holds no pointer */
    const rectree_layout *item; /* of an array or a pointer */
    int to_node;                /* whether a pointer means one item, even in an array of them */
    int count;                  /* of a struct's fields, or of an enum's constants */
    const rectree_constant *constants;
    const rectree_field *fields;
    const char *names; /* of a struct and its fields, as the log has them */
    unsigned type;     /* the same for a struct in every source file */

    /* A C++ class has no fields or names here, but this, which logs one. */
    void (*spell)(rectree_walk *w, const void *at, unsigned id);
};

/* A variable, or a copy of one. It has no address before its declaration is reached. */
typedef struct {
    const volatile void *at;
    const rectree_layout *layout;
} rectree_object;

/* The rewriter defines these too. A static local is out of sight where its function begins, so the
 * addresses of outer variables come from rectree_addresses, which the linker gathers in a section.
 */
extern const rectree_layout rectree_layouts[];
extern rectree_object rectree_outers[];
typedef struct {
    rectree_object *outer;
    const volatile void *at;
} rectree_address;

/* Where a thread is. Whoever changes it keeps a copy, and puts that back when it is done. */
typedef struct {
    int line, frame_line;
    int site, callee;  /* of the call that is about to be made; the site is 0 if unknown */
    int use;           /* an rt_use: what becomes of the value of the call that is under way */
    int depth;         /* in recorded frames */
    int level;         /* in calls of any of the program's functions */
    int arrays;        /* how many have been announced */
    unsigned checksum; /* shows whether a copy has been overwritten */
    const rectree_object *turn; /* of that site, ended by one with no address; or null */
} rectree_place;

typedef struct {
    rectree_place caller;
    int returned;
    int allowance; /* of its arguments, which must be cut alike at the call and at the ending */
} rectree_frame;

/* Before each statement: one in a recorded function, and one in another. */
void rectree_step(int line);
void rectree_line(int line);

/* Around each call of one of the program's functions. */
rectree_place rectree_before(int line, int site, int callee, int use, const rectree_object *turn);
void rectree_after(const rectree_place *before);

/* Around the body of a recorded function. It is given its parameters and its outer variables, and
 * its state is its watched variables and then its locals. */
rectree_frame rectree_enter(int function, const rectree_object *given, int count);
void rectree_state(const rectree_frame *frame, int exit, const rectree_object *state, int watched,
                   int count);
void rectree_return(rectree_frame *frame, int line, const volatile void *result,
                    const rectree_layout *layout);
void rectree_leave(const rectree_frame *frame);

/* Where any function ends without the value that its type promises. */
void rectree_fall_off(int function, int line);

/* Around a scanf whose result the program does not look at. */
int rectree_scanned(int result, int line);

/* Before a call that prints or ends without stdout's buffer, such as write or system. */
void rectree_flush(void);

/* Moves a local whose block is ending to a copy, which lasts as long as its frame. */
void rectree_save(rectree_object *local, void *copy);

/* Takes a parameter out of the locals if it still is as it was given. */
void rectree_drop_if_same(rectree_object *parameter, const rectree_object *given);

/* A pointer does not tell its array's length, so the callers do. `variable` is for &x, and `block`
 * for what malloc has just given. The layout is that of the innermost items. */
void *rectree_array(const volatile void *start, unsigned long size, const rectree_layout *layout);
void *rectree_variable(const volatile void *start, unsigned long size,
                       const rectree_layout *layout);
void *rectree_block(void *start, const rectree_layout *layout);

/* In place of the C library's. */
void *rectree_malloc(unsigned long size);
void *rectree_calloc(unsigned long count, unsigned long size);
void *rectree_realloc(void *block, unsigned long size);
char *rectree_strdup(const char *text);
void rectree_free(void *block);

/* Fills a local that has no initialiser, so that no garbage is shown. */
void rectree_blank(volatile void *start, unsigned long size, int is_text);

#endif
