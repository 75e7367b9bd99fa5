/* The rewriter puts the probes of runtime/probes.h into preprocessed C. It only adds text, and no
 * line breaks, so the program's meaning and its line numbers stay as they were. It is a program of
 * its own because libclang is large, and only C programs need it. */
#ifndef RT_REWRITER_H
#define RT_REWRITER_H

#include "program/log.h"

#include <clang-c/Index.h>
#include <glib.h>
#include <stdbool.h>

/* A function that the user's files define. */
typedef struct {
    CXCursor cursor;
    char *name;
    int index;
    GPtrArray *callees; /* that it calls by name */
    bool calls_pointer; /* or gives one to the library, as to qsort */
    bool pointed_to, returns_value;
    GHashTable *uses, *sets; /* the names of globals */
    GHashTable *read_locals; /* where each is declared, as an offset in the text */
    bool reads_outside;      /* whether it may go by anything but the numbers that it is given */
    bool recorded;
    bool certain; /* to be shown; another that is recorded must first recurse in the run */
} function;

/* A place where a recorded function is called. */
typedef struct {
    const function *callee;
    unsigned line;
    rt_use use;
    unsigned fixed; /* a bit for each argument; see log.h */
    GStrv sources;
} site;

typedef struct {
    CXTranslationUnit tree;
    size_t end, output_end; /* in the rewriter's `text` and `out` */
} translation_unit;

typedef struct {
    char *path;
    unsigned lines_before, lines;
} source_file;

typedef struct {
    const char *path;   /* of the user's main file */
    const char *folder; /* the working one */
    GArray *units;      /* of translation_unit */
    GArray *files;      /* of source_file */
    GString *source;    /* of those, as the user wrote them */
    GString *text;      /* of the units, preprocessed */
    GPtrArray *functions;
    GHashTable *by_name;
    GArray *sites;

    GString *out;
    size_t copied; /* how much of the text is in `out` */
    const function *current;
} rewriter;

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
bool is_character(CXType type);
bool is_name_part(char c);
bool is_automatic(CXCursor declaration);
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
CXTranslationUnit parse(GString *text);
char *first_misreading(const rewriter *r, CXTranslationUnit unit); /* a message, or NULL */

/* functions.c */
bool defines_users_function(CXCursor cursor);
void find_functions(rewriter *r);
function *function_named_by(const rewriter *r, CXCursor expression); /* or NULL */
bool calls_through_pointer(CXCursor call);
bool passes_callback(const rewriter *r, CXCursor call); /* to the library */
GHashTable *reach_of(const rewriter *r, const function *from, bool through_pointers);
char *choose_functions(rewriter *r, char **names); /* returns why it cannot, or NULL */

/* variables.c; log.h says what is fixed and what is self-contained. */
void note_variables(const rewriter *r, function *in, CXCursor cursor);
void note_reads(const rewriter *r, function *in, CXCursor cursor);
bool is_fixed(const function *in, CXCursor expression);
char *constant_parameters(const function *f); /* with spaces between them */
bool is_unread_local(const function *in, CXCursor variable);
bool is_self_contained(const rewriter *r, const function *f);
char *skipped_globals(const rewriter *r); /* that main sets and the --call uses; or NULL */

/* output.c */
void insert(rewriter *r, size_t at, const char *format, ...) G_GNUC_PRINTF(3, 4);
void replace(rewriter *r, CXCursor cursor, const char *text);
void finish_output(rewriter *r);

/* statements.c and expressions.c */
bool owes_value(const function *f);
void probe_function(rewriter *r, const function *f);
void probe_statement(rewriter *r, CXCursor statement, bool in_block);
void probe_expression(rewriter *r, CXCursor expression, rt_use use);

/* values.c: code that logs the value of a parameter or a result. */
char *value_probes(const char *name, CXType type);

/* sources.c: gives the sites their arguments as the user wrote them, where that can be told. */
void restore_sources(rewriter *r);

#endif
