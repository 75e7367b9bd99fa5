/* The rewriter puts the probes of runtime/probes.h into preprocessed C. It only adds text, and no
 * line breaks, so the program's meaning and its line numbers stay as they were. It is a program of
 * its own because libclang is large, and only C and C++ programs need it. What C++ adds to it is in
 * program/cpp/rewriter/. */
#ifndef RT_REWRITER_H
#define RT_REWRITER_H

#include "program/log.h"

#include <clang-c/Index.h>
#include <glib.h>
#include <stdbool.h>

/* A function that the user's files define. */
typedef struct {
    CXCursor cursor;
    CXCursor named; /* the same, or for a lambda the variable that holds it */
    char *name;
    char *full_name; /* with its class and its namespaces */
    int index;
    GArray *parameters; /* of CXCursor */
    CXType result;      /* canonical */
    GPtrArray *callees; /* that it calls by name */
    bool calls_pointer; /* or gives one to the library, as to qsort */
    bool pointed_to, returns_value;
    GHashTable *uses, *sets; /* the names of globals */
    GHashTable *read_locals; /* where each is declared, as an offset in the text */
    bool reads_outside;      /* whether it may go by anything but the numbers that it is given */
    bool recorded;
    bool certain; /* to be shown; another that is recorded must first recurse in the run */

    /* What its frames log, as log.h describes. */
    GPtrArray *outer_names, *watched_names, *local_names;
    GArray *outer_changes; /* of bool: whether each outer variable is to be watched */
    GArray *locals;        /* see locals.c */
    guint first_outer, first_exit;

    /* What only C++ has. */
    char *result_text;     /* the result's type, as code */
    bool deduces_result;   /* as with `auto` */
    bool takes_this;       /* whether `this` is shown as its first argument */
    bool takes_self;       /* whether it is a lambda that is passed to itself */
    bool is_wrapped;       /* and whether a combinator does that for its callers */
    const char *obstacle;  /* why it cannot be recorded, and the way out; or NULL */
    bool left_out;         /* for that; a remark names it if it recurses */
    bool known_to_recurse; /* if it is left out; or else the run may show that it does */
    bool unprobed;         /* whether no probe at all can stand in it */
} function;

#define PARAMETER(f, i) g_array_index((f)->parameters, CXCursor, i)

/* A place where a recorded function is called. */
typedef struct {
    const function *callee;
    unsigned line;
    size_t bracket; /* the offset of what opens its arguments */
    rt_use use;
    unsigned fixed; /* a bit for each argument; see log.h */
    GStrv sources;
    unsigned operand;
    bool tail;
    char *turn;   /* names, with spaces between them; or NULL */
    char *object; /* the source of `this`, or NULL */
} site;

/* See rt_exit. A text that does not apply is empty. */
typedef struct {
    const function *owner;
    char *test;
    bool held;
    char *formula;
} way_out;

/* A parameter or a variable that a frame logs at its ending. */
typedef struct {
    CXCursor declaration;
    char *name;
    size_t start, end; /* of its scope */
    guint place;       /* among the names */
    bool inner, hides;
} local;

#define LOCAL(f, i) g_array_index((f)->locals, local, i)

typedef struct {
    CXCursor declaration;
    const function *user;
    int layout; /* in C; C++ tells it in the run */
    char *code; /* in C++, what names it where the function begins, if it is sure to be in sight */
} outer;

typedef struct original original;
typedef struct rewriter rewriter;

/* What C and C++ each do in their own way. */
typedef struct {
    const char *null_word;
    CXTranslationUnit (*parse)(GString *text);
    char *(*misreading)(const rewriter *r, CXTranslationUnit unit); /* a message, or NULL */
    void (*find_functions)(rewriter *r);                            /* and who calls whom */
    function *(*callee_of)(const rewriter *r, CXCursor call);       /* or NULL */
    bool (*can_show)(const rewriter *r, CXCursor variable);
    void (*note_outer)(rewriter *r, function *f, const function *user, CXCursor use);
    void (*probe_function)(rewriter *r, function *f);
    void (*finish_unit)(rewriter *r, guint unit); /* it may be NULL */
    char *(*address_of)(const function *f);       /* as code; NULL if it has none */
} language;

extern const language cpp_language;

typedef struct {
    CXTranslationUnit tree;
    size_t end, output_end; /* in the rewriter's `text` and `out` */
} translation_unit;

typedef struct {
    char *path;
    unsigned lines_before, lines;
} source_file;

struct rewriter {
    const language *language;
    const char *path;   /* of the user's main file */
    const char *folder; /* the working one */
    GArray *units;      /* of translation_unit */
    GArray *files;      /* of source_file */
    GString *source;    /* of those, as the user wrote them */
    GString *text;      /* of the units, preprocessed */
    GPtrArray *functions;
    GHashTable *by_name;
    GArray *sites;
    GArray *exits;              /* of way_out */
    GHashTable *exit_indexes;   /* by where a `return` or a last `if` starts */
    GHashTable *operands;       /* the numbers of calls, by CALL_KEY */
    GHashTable *tail_calls;     /* a set of those keys */
    GPtrArray *outers;          /* see outers.c */
    GPtrArray *layouts;         /* of GString: the initialiser of each */
    GHashTable *layout_indexes; /* by type */
    original *written;          /* see sources.c */

    GString *out;
    size_t copied; /* how much of the text is in `out` */
    const function *current;
    GArray *around;    /* of CXCursor: the loops and switches whose bodies are being probed */
    GArray *additions; /* see cpp/rewriter/additions.c */
};

/* Two calls may start at one place, as in f(1)(2), but they end at different ones. */
#define CALL_KEY(call) GSIZE_TO_POINTER(end_of(call))

/* The main that makes a --call stands in a file of this name. */
#define CALL_FILE "--call"
#define OWN_MAIN "rectree_own_main" /* is what compile.c then calls the user's */

/* syntax.c: what libclang leaves to its user. */
GArray *children_of(CXCursor cursor);           /* of CXCursor */
CXCursor child_of(CXCursor cursor, int index);  /* -1 is the last; a null cursor if there is none */
CXCursor without_wrapping(CXCursor expression); /* parentheses and implicit conversions */
CXType type_of(CXCursor cursor);                /* canonical */
bool is_array(CXType type);
bool is_number(CXType type);
bool is_number_or_enum(CXCursor cursor);
bool is_character(CXType type);
bool is_name_part(char c);
bool is_automatic(CXCursor declaration);
bool is_global(CXCursor variable);
bool is_reference(CXType type);
bool is_users(CXCursor cursor);
bool is_inside(CXCursor part, CXCursor whole);
bool has_own_body(CXCursor cursor); /* a lambda or a class, which is no part of what is round it */
CXCursor object_of_member(CXCursor member); /* the a of a.x; a null cursor for x and this->x */
bool is_own_member(CXCursor expression);    /* x, or this->x */
char *operator_of(const rewriter *r, CXCursor expression);  /* "=", say; or "" */
bool assigns(const rewriter *r, CXCursor expression);       /* as = and += do */
guint first_branch(const rewriter *r, const GArray *parts); /* of an `if` or a `switch` */
GArray *written_arguments(CXCursor call);
bool is_implicit_construction(CXCursor expression);
GArray *variables_in(CXCursor declaration); /* also the a and b of `auto [a, b]` */
bool contains(CXCursor cursor, enum CXCursorKind kind);
bool follows(const rewriter *r, size_t from, CXCursor part, const char *symbol);
size_t offset_of(CXSourceLocation location);
size_t start_of(CXCursor cursor);
size_t end_of(CXCursor cursor);
char *name_of(CXCursor cursor);
char *take_string(CXString string);
char *file_of(CXCursor cursor);
char *text_between(const rewriter *r, size_t start, size_t end); /* on one line */
char *text_of(const rewriter *r, CXCursor cursor);
unsigned first_line_of(const rewriter *r, CXCursor cursor);
unsigned last_line_of(const rewriter *r, CXCursor cursor);

#define CHILD(children, i) g_array_index(children, CXCursor, i)

#define UNIT(r, i) g_array_index((r)->units, translation_unit, i)
#define SOURCE_FILE(r, i) g_array_index((r)->files, source_file, i)

/* units.c */
bool add_unit(rewriter *r, const char *text);
GArray *top_declarations(const rewriter *r); /* of CXCursor, from all the units */
bool is_in_unit(CXCursor cursor, CXTranslationUnit tree);
function *function_seen_from(const rewriter *r, CXCursor place, const char *name); /* or NULL */
void end_unit(rewriter *r, guint index); /* once its functions have their probes */

/* lines.c */
void find_files(rewriter *r);
unsigned line_at(const rewriter *r, CXSourceLocation location); /* 0 outside the user's files */

/* parse.c */
CXTranslationUnit parse_with(const char *language_flags, unsigned options, const GString *text);
CXTranslationUnit parse_c(GString *text);
bool has_text(CXDiagnostic diagnostic, const char *start);
char *misreading_of_c(const rewriter *r, CXTranslationUnit unit);
char *cannot_read(CXSourceLocation location, const char *why, const char *standard);

/* functions.c */
function *add_function(rewriter *r, CXCursor cursor, CXCursor named);
void find_c_functions(rewriter *r);
void find_functions(rewriter *r);
function *callee_of(const rewriter *r, CXCursor cursor); /* NULL unless it calls the user's */
char *shown_name(const rewriter *r, const function *f);
function *function_named_by(const rewriter *r, CXCursor expression); /* or NULL */
bool calls_through_pointer(CXCursor call);
bool passes_callback(const rewriter *r, CXCursor call); /* to the library */
GHashTable *reach_of(const rewriter *r, const function *from, bool through_pointers);
char *choose_functions(rewriter *r, char **names); /* returns why it cannot, or NULL */

/* variables.c; log.h says what is fixed and what is self-contained. */
void note_variables(const rewriter *r, function *in, CXCursor cursor);
void note_reads(const rewriter *r, function *in, CXCursor cursor);
enum { ASSIGNED = 1, ADDRESSED = 2, PASSED = 4 }; /* x = or x++; &x; &x to the user's function */
bool changes(const rewriter *r, CXCursor cursor, CXCursor variable, unsigned ways);
bool declares(CXCursor cursor, const char *name);
bool has_parameter(const function *f, const char *name);
bool is_parameter_of(const function *f, CXCursor variable);
bool is_fixed(const function *in, CXCursor expression);
char *constant_parameters(const function *f); /* with spaces between them */
bool is_unread_local(const function *in, CXCursor variable);
bool is_self_contained(const rewriter *r, const function *f);
char *skipped_globals(const rewriter *r); /* that main sets and the --call uses; or NULL */

/* output.c */
void insert(rewriter *r, size_t at, const char *format, ...) G_GNUC_PRINTF(3, 4);
void replace(rewriter *r, CXCursor cursor, const char *text);
int remark_number(const rewriter *r, const function *f); /* 0 if it is not left out */
void finish_output(rewriter *r);

/* statements.c and expressions.c */
bool owes_value(const function *f);
void probe_function(rewriter *r, function *f);
void probe_statement(rewriter *r, CXCursor statement, bool in_block);
void probe_expression(rewriter *r, CXCursor expression, rt_use use);
const char *line_probe(const rewriter *r);
bool is_only_structure(enum CXCursorKind kind);
rt_use use_of_part(const rewriter *r, CXCursor whole, rt_use use, GArray *parts, guint i);
rt_use use_of_call(const rewriter *r, CXCursor call, const function *callee, rt_use use);
site *add_site(rewriter *r, CXCursor call, const function *callee, rt_use use, const GArray *turn,
               const GArray *arguments);
CXCursor object_in(const rewriter *r, CXCursor argument, bool *by_address);
bool names_allocator(const rewriter *r, CXCursor expression);
bool bypasses_buffer(const char *name);

/* layouts.c. A `name` is an expression of that type, and what is returned is code. */
#define LAYOUT "rectree_layouts + %d"
CXType item_of(CXType type);      /* of an array or a pointer */
CXType innermost_of(CXType type); /* of an array of arrays; or any other type itself */
bool is_struct(CXType type);      /* of the user's */
bool is_flat(CXType type);        /* it holds no pointer */
bool is_constant(CXType type);    /* through and through */
bool has_variable_size(CXType type);
bool can_be_shown(CXType type);
int layout_index(rewriter *r, CXType type);
char *layout_of(rewriter *r, const char *name, CXType type);
char *object_of(rewriter *r, const char *name, CXCursor variable); /* in braces */
void list_layouts(rewriter *r);

/* outers.c */
void find_outers(rewriter *r);
void note_c_outer(rewriter *r, function *f, const function *user, CXCursor use);
void add_outer(rewriter *r, function *f, outer found, bool may_change);
bool is_given(const function *f, const char *name); /* as a parameter or an outer variable */
void give_addresses(rewriter *r, CXCursor after);
void list_outers(rewriter *r);

/* locals.c. Probes are expressions that each end in a comma, or NULL if there are none. */
void find_locals(const rewriter *r, function *f);
const local *local_for(const function *f, CXCursor variable); /* or NULL */
bool can_show_in_c(const rewriter *r, CXCursor variable);
bool is_named_again(const rewriter *r, CXCursor variable, CXCursor statement);
bool is_worth_blanking(const rewriter *r, CXCursor variable);
void begin_locals(rewriter *r, size_t at);
char *declaration_probes(rewriter *r, CXCursor statement);
char *leaving_probes(const rewriter *r, size_t from, size_t to); /* for a jump between offsets */
char *ending_probes(const rewriter *r, size_t at);

/* entry.c */
void probe_entry(rewriter *r, size_t at);
char *state_probe(const rewriter *r, CXCursor statement); /* at a return, or at the body's end */

/* exits.c and formulas.c */
void find_exits(rewriter *r);
guint exit_at(const rewriter *r, CXCursor statement);   /* 0 for an `if` that is not the last */
char *exit_code(const rewriter *r, CXCursor statement); /* an expression for a return's exit */
char *choice_probe(const rewriter *r, CXCursor whole, guint part); /* after "((" and it; or NULL */
char *formula_of(rewriter *r, CXCursor value, const char *written);

/* turns.c */
typedef enum { START, CONDITION, STEP } loop_part;
bool is_loop(CXCursor statement);
CXCursor body_of(CXCursor loop);
loop_part part_of_head(const rewriter *r, CXCursor loop, CXCursor part);
GArray *turn_variables(const rewriter *r); /* of CXCursor */
char *turn_probes(rewriter *r, const GArray *variables);

/* sources.c: the text as the user wrote it, where that can be told. */
void restore_sources(rewriter *r);                 /* of the sites' arguments */
char *as_written(rewriter *r, CXCursor statement); /* the test of an `if`, or a return's value */
char *without_literals(const char *text);          /* which become spaces */
size_t end_of_brackets(const char *code, size_t open); /* just after the one that closes it */

#endif
