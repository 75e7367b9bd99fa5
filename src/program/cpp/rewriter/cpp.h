/* C++'s part of the rewriter. What a program's functions, exits, formulas, locals and turns are is
 * found as for C. This adds what C does not have, and puts in the probes of runtime/probes.hpp. */
#ifndef RT_CPP_REWRITER_H
#define RT_CPP_REWRITER_H

#include "program/c/rewriter/rewriter.h"

/* additions.c: text may be added in any order. At one place, what was added first comes first. */
GString *add_text(rewriter *r, size_t at, const char *format, ...) G_GNUC_PRINTF(3, 4);
void insert_additions(rewriter *r);

/* parse.c */
CXTranslationUnit parse_cpp(GString *text);
char *misreading_of_cpp(const rewriter *r, CXTranslationUnit unit);

/* declarations.c */
bool is_class(CXCursor cursor);
bool is_function_declaration(CXCursor cursor);
bool is_method(const function *f); /* that has a `this` */
char *qualified_name(CXCursor cursor);
char *type_as_code(CXType type);                         /* NULL if it has no name */
function *lambda_at(const rewriter *r, CXCursor cursor); /* one that has a name; or NULL */
CXCursor first_parameter_of(CXCursor lambda);
void find_cpp_functions(rewriter *r);

/* callees.c */
GPtrArray *possible_callees(const rewriter *r, CXCursor call);
function *cpp_callee_of(const rewriter *r, CXCursor call);
bool is_plain_call(const rewriter *r, CXCursor call); /* written as f(...), unlike a + b or T x */
CXCursor object_of_call(CXCursor call);               /* a null cursor for none, and for `this` */
void note_cpp_calls(rewriter *r);

/* classes.c */
void describe_types(rewriter *r, guint unit);

/* outers.c */
bool can_show_in_cpp(const rewriter *r, CXCursor variable);
void note_cpp_outer(rewriter *r, function *f, const function *user, CXCursor use);
char *outer_object(const rewriter *r, guint index);
void note_statics(rewriter *r, CXCursor statement);
void note_globals(rewriter *r, guint unit);

/* frames.c */
void probe_cpp_function(rewriter *r, function *f);
void probe_cpp_return(rewriter *r, CXCursor statement);

/* statements.c and calls.c */
void probe_cpp_statement(rewriter *r, CXCursor statement, bool in_block);
void probe_cpp_expression(rewriter *r, CXCursor expression, rt_use use);

#endif
