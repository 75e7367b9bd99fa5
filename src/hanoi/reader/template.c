/* Finds a list's template. It starts from the commonest link, which is two fields and what lies
 * between them, such as "A to C", and widens that for as long as its rows agree. */
#include "hanoi/reader/template.h"

enum { LONGEST_LINK = 12, LONGEST_LEAD = 24 }; /* tokens */

typedef struct {
    uint64_t key; /* of its shapes; 0 if there is no field_link */
    unsigned length;
    bool varies, torn, directed, between_names;
    GPtrArray *rows;
} field_link;

/* The link from a field to the next of its kind. Only a direction leads across a line end, and only
 * if the moves run on. */
static field_link link_from(const rt_token *first, bool run_on)
{
    field_link found = {.key = first->shape, .between_names = first->kind == RT_NAME};
    for (const rt_token *token = first + 1; token - first <= LONGEST_LINK && !token->set_aside;
         token++) {
        found.key = found.key * 1000003 + token->shape;
        found.directed |= rt_is_direction(token);
        found.length = (unsigned)(token - first) + 1;
        found.torn |= token->starts_line;
        if (token->kind == first->kind)
            return found.torn && !(found.directed && run_on) ? (field_link){0} : found;
    }
    return (field_link){0};
}

static void free_link(void *data)
{
    g_ptr_array_unref(((field_link *)data)->rows);
    g_free(data);
}

static void add_row(field_link *to, const rt_token *first, bool run_on)
{
    const rt_token *last = to->rows->len > 0 ? to->rows->pdata[to->rows->len - 1] : NULL;
    bool one_a_line = !run_on && !to->directed && !to->between_names;
    if (last && (first < last + to->length || (one_a_line && first->line == last->line)))
        return;
    to->varies |=
        last && (last->key != first->key || last[to->length - 1].key != first[to->length - 1].key);
    g_ptr_array_add(to->rows, (void *)first);
}

/* What varies comes first, then what has a direction, then names before numbers. */
static bool is_better(const field_link *a, const field_link *b)
{
    if (a->varies != b->varies)
        return a->varies;
    if (a->directed != b->directed)
        return a->directed;
    return a->between_names != b->between_names ? a->between_names : a->rows->len > b->rows->len;
}

static bool find_link(const rt_token *tokens, bool run_on, rt_template *template)
{
    g_autoptr(GHashTable) links =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_link);
    const field_link *best = NULL;
    for (const rt_token *token = tokens; token->kind != RT_EDGE; token++) {
        field_link found =
            rt_is_field(token) && !token->set_aside ? link_from(token, run_on) : (field_link){0};
        if (!found.key)
            continue;
        field_link *same = g_hash_table_lookup(links, &found.key);
        if (!same) {
            found.rows = g_ptr_array_new();
            same = g_memdup2(&found, sizeof found);
            g_hash_table_insert(links, &same->key, same);
        }
        add_row(same, token, run_on);
        if ((same->varies || !same->torn) && (!best || is_better(same, best)))
            best = same;
    }
    if (best) {
        g_ptr_array_extend(template->rows, best->rows, NULL, NULL);
        template->length = best->length;
    }
    return best != NULL;
}

typedef enum { LEFT, RIGHT } side;

/* The token beside a row, or NULL if that is set aside or belongs to the next row. */
static const rt_token *beside(const rt_template *t, unsigned row, side where)
{
    const rt_token *first = rt_template_row(t, row), *end = first + t->length;
    bool taken = where == LEFT ? row > 0 && rt_template_row(t, row - 1) + t->length >= first
                               : row + 1 < t->rows->len && rt_template_row(t, row + 1) <= end;
    const rt_token *token = where == LEFT ? first - 1 : end;
    /* The lines before the first row and after the last are no part of them. */
    taken |= where == LEFT ? row == 0 && first->starts_line
                           : row + 1 == t->rows->len && end->starts_line;
    return taken || token->set_aside ? NULL : token;
}

static bool agrees(const rt_template *t, unsigned row, side where, uint64_t shape)
{
    const rt_token *token = beside(t, row, where);
    return token && token->shape == shape;
}

/* The shape that most rows have beside them, if any has a majority (Boyer and Moore's vote). */
static uint64_t commonest_shape(const rt_template *t, side where)
{
    uint64_t shape = 0;
    for (unsigned row = 0, lead = 0; row < t->rows->len; row++) {
        const rt_token *token = beside(t, row, where);
        if (lead == 0 && token)
            shape = token->shape;
        lead = agrees(t, row, where, shape) ? lead + 1 : lead - (lead > 0);
    }
    return shape;
}

/* Widens the rows by one token if at least so many agree on it, and drops the others. */
static bool widen(rt_template *t, side where, unsigned fewest)
{
    uint64_t shape = commonest_shape(t, where);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    unsigned at_line_end = 0;
    for (unsigned row = 0; row < t->rows->len; row++) {
        const rt_token *first = rt_template_row(t, row);
        at_line_end += first[where == LEFT ? 0 : t->length].starts_line;
        if (agrees(t, row, where, shape))
            g_ptr_array_add(rows, (void *)(where == LEFT ? first - 1 : first));
    }
    if (rows->len < fewest || 2 * at_line_end >= t->rows->len)
        return false;
    g_ptr_array_set_size(t->rows, 0);
    g_ptr_array_extend(t->rows, rows, NULL, NULL);
    t->length++;
    return true;
}

bool rt_template_find(const rt_token *tokens, bool run_on, rt_template *t)
{
    if (!find_link(tokens, run_on, t))
        return false;
    /* Where moves run on, the first shows where a move begins, and the last where it ends. */
    for (side where = LEFT; where <= RIGHT; where++)
        for (unsigned added = 0; added < LONGEST_LEAD && widen(t, where, t->rows->len);)
            added++;
    /* A banner or a base case may share the link, and differ in what leads up to it. */
    unsigned half = MAX((t->rows->len + 1) / 2, 2);
    while (t->length < RT_MOST_PARTS && widen(t, LEFT, half))
        continue;
    return true;
}
