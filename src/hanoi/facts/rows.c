/* The sequence of the disks that move, grown in three ways. None looks at the run or at another's
 * rows, so that their agreeing shows something. */
#include "hanoi/facts/facts.h"

#include <string.h>

/* With a space between its entries, a row of this many fits a terminal and a printed page. */
enum { LONGEST_ROW = 32 };

static void append_end_to_end(GString *row, unsigned n)
{
    for (unsigned part = 0; n > 0 && part < 3; part++) {
        if (part > 0)
            g_string_append_c(row, (char)('0' + n));
        append_end_to_end(row, n - 1);
    }
}

static void join(GString *row, const rt_course *course, const char *last, unsigned n)
{
    for (const char *part = course->join; *part; part++) {
        if (*part == 'n')
            g_string_append_printf(row, n > 1 ? " %u " : "%u", n);
        else if (*part == 'E')
            append_end_to_end(row, n - 1);
        for (const char *entry = last; *part == 'R' && *entry; entry++)
            if (*entry != ' ')
                g_string_append_c(row, *entry);
    }
}

static const char *first_row(const rt_course *course)
{
    return course->by_disk.times == 2 ? "11" : "1";
}

static void insert(GString *row, const rt_course *course, const char *last, unsigned n)
{
    g_string_append(row, n == 1 ? first_row(course) : course->before);
    for (const char *entry = last; *entry; entry++)
        g_string_append(g_string_append_c(row, (char)(*entry + 1)),
                        entry[1] ? course->gap : course->after);
}

static void rewrite(GString *row, const rt_course *course, const char *last, unsigned n)
{
    g_string_append(row, n == 1 ? first_row(course) : "");
    while (*last) {
        if (*last != '1') {
            g_string_append_c(row, (char)(*last++ + 1));
            continue;
        }
        const char *const *rule =
            course->rules[g_str_has_prefix(last, course->rules[0][0]) ? 0 : 1];
        g_string_append(row, rule[1]);
        last += strlen(rule[0]);
    }
}

GStrv rt_grow_rows(const rt_facts *facts, rt_growing growth)
{
    static void (*const growers[])(GString *, const rt_course *, const char *, unsigned) = {
        [RT_JOINING] = join, [RT_INSERTING] = insert, [RT_REWRITING] = rewrite};
    const rt_course *course = facts->course;
    GStrv rows = g_new0(char *, facts->puzzle->disks + 1);
    for (unsigned n = 1;
         n <= facts->puzzle->disks && rt_formula_value(facts, &course->moves, n) <= LONGEST_ROW;
         n++) {
        GString *row = g_string_new(NULL);
        growers[growth](row, course, n > 1 ? rows[n - 2] : "", n);
        rows[n - 1] = g_string_free(row, FALSE);
    }
    return rows;
}
