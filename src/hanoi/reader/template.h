/* The template of a list: the stretch of tokens that comes again and again, with only its fields
 * changed. Each place where it stands is a row. */
#ifndef RT_HANOI_READER_TEMPLATE_H
#define RT_HANOI_READER_TEMPLATE_H

#include "hanoi/reader/wording.h"

typedef struct {
    GPtrArray *rows; /* the first token of each */
    unsigned length;
} rt_template;

static inline const rt_token *rt_template_row(const rt_template *template, unsigned index)
{
    return template->rows->pdata[index];
}

/* Finds it among the tokens that are not set aside, and fills in its empty `rows`. Unless the moves
 * `run_on` from line to line, bare numbers such as "2 1 3 2" are one row a line. */
bool rt_template_find(const rt_token *tokens, bool run_on, rt_template *template);

/* Says which of its fields are the source, the target and the disk, if the text tells. Returns
 * the first move so worded, or NULL. */
const rt_token *rt_template_wording(const rt_template *template, rt_wording *wording);

typedef struct {
    const rt_token *header, *first_row; /* NULL if there is no table */
    const rt_token *pegs;               /* the first of three titles that are pegs, or NULL */
} rt_table;

/* Finds a header that names the source and the target, and the wording of the rows below it. */
rt_table rt_table_find(const rt_token *tokens, rt_wording *wording);

#endif
