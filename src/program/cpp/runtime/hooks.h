/* What the templates of probes.hpp and values.hpp call in the runtime, which is in C. */
#ifndef RECTREE_HOOKS_H
#define RECTREE_HOOKS_H

/* calls.c */

/* Which of an overload's or a virtual function's bodies a call reaches shows only in the run, so it
 * has a site for each. A function of -1 ends the list. */
typedef struct {
    int function, site;
} rectree_target;

/* A call is announced before its arguments are worked out, and waits until its function begins. */
typedef struct rectree_call {
    int line, use;
    const rectree_target *targets; /* or null, once it has begun */
    const rectree_object *turn;
    int arrays;
    struct rectree_call *previous;
} rectree_call;

void rectree_announce(rectree_call *call);
void rectree_withdraw(const rectree_call *call);

/* Around the body of every function of the program. */
typedef struct rectree_body {
    rectree_place before;
    rectree_call *waiting;
    int result_is_unbuilt;
    int remark;
    const struct rectree_body *outer; /* the next that has a remark */
} rectree_body;

/* `remark` numbers the one to make if the function recurses unrecorded; or 0. */
void rectree_begin_body(rectree_body *body, int function, int remark);
void rectree_end_body(const rectree_body *body);

/* endings.c */

/* The variables of a frame: those that are watched, and then its locals, of which the first are
 * parameters. Such a one counts only if it no longer has the digest that it began with. */
typedef struct {
    rectree_object *variables;
    int watched, parameters, count;
    unsigned long *digests;

    int exceptions;                    /* that were under way when the frame began */
    unsigned ending_start, ending_end; /* in the log, or 0 */
} rectree_scope;

void rectree_begin_frame(const rectree_frame *frame, rectree_scope *scope);
void rectree_end_frame(rectree_frame *frame, const rectree_scope *scope);

/* While the locals are still alive. A function that returns no value has no `result.at`. */
void rectree_log_ending(rectree_frame *frame, rectree_scope *scope, int exit, int line,
                        rectree_object result);

/* exceptions.c */

/* At the start of each of the program's handlers. */
void rectree_caught(void);

/* As the program starts: how to get the message of the exception that is being handled. */
int rectree_watch_exceptions(const char *(*message)(void));

/* containers.c: the parts of a value, for a layout's `spell`. */
typedef enum { RECTREE_LIST, RECTREE_TUPLE, RECTREE_SET, RECTREE_MAP } rectree_collection;

/* Returns how many of the items are to be given; those of a map each as a key and a value. */
long rectree_begin_items(rectree_walk *w, rectree_collection kind, long count);
void rectree_end_items(rectree_collection kind, long shown, long count);
void rectree_spell_part(rectree_walk *w, rectree_object part);
void rectree_spell_array(rectree_walk *w, rectree_object first, long count);
void rectree_spell_string(rectree_walk *w, const char *text, long length);
void rectree_spell_word(const char *word);

enum { RECTREE_MOST_FIELDS = 64 };

typedef struct {
    const char *name;
    rectree_object value;
    long long bits; /* a bit-field has no address, so this is its copy */
} rectree_member;

void rectree_spell_record(rectree_walk *w, unsigned id, const char *type,
                          const rectree_member *members, int count);

#endif
