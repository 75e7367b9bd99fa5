/* The facts as a handout. */
#include "hanoi/facts/recurrence.h"

#include "base/text.h"
#include "story/story.h"

/* Larger towers would make the table of milestones too wide. */
enum { MOST_TABULATED = 10 };

typedef struct {
    rt_document *document;
    const rt_facts *facts;
    unsigned disks;
    bool typeset;
} handout;

static char *formula_text(const handout *h, const char *formula)
{
    GString *text = g_string_new(NULL);
    for (const char *caret; h->typeset && (caret = strchr(formula, '^'));) {
        g_string_append_len(text, formula, caret - formula);
        formula = caret[1] == '(' ? strchr(caret, ')') + 1 : caret + 2;
        g_autofree char *exponent = g_strndup(caret + 1, (size_t)(formula - caret) - 1);
        rt_text_append_raised(text, exponent);
    }
    return g_string_free(g_string_append(text, formula), FALSE);
}

static GPtrArray *new_cells(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

static void add_count(GPtrArray *cells, rt_count count)
{
    g_ptr_array_add(cells, g_strdup(rt_count_grouped(count).text));
}

/* Takes over the name. */
static void add_formula(const handout *h, GPtrArray *cells, char *name, const char *formula,
                        rt_count value)
{
    g_ptr_array_add(cells, name);
    g_ptr_array_add(cells, formula_text(h, formula));
    add_count(cells, value);
}

static void put_formulas(const handout *h, const char *title, const GPtrArray *cells)
{
    g_autofree char *size = g_strdup_printf("n = %u", h->disks);
    rt_column columns[] = {{.title = title}, {.title = "Formula"}, {.title = size, .right = true}};
    rt_document_table(h->document, columns, G_N_ELEMENTS(columns), cells);
}

static void tell_totals(const handout *h)
{
    const rt_facts *facts = h->facts;
    const rt_run *run = &facts->trace->run;
    const char *const *names = facts->puzzle->names;
    g_autoptr(GString) title = g_string_new(run->subject);
    rt_capitalise(g_string_append(title, " Hanoi: "), 0);
    rt_say_many(title, h->disks, "disk");
    g_string_append_printf(title, " from %s to %s", names[facts->puzzle->from],
                           names[facts->puzzle->to]);
    rt_document_heading(h->document, 1, title->str);

    g_autoptr(GPtrArray) cells = new_cells();
    add_formula(h, cells, g_strdup("moves"), facts->course->moves.text, run->total.actions);
    add_formula(h, cells, g_strdup("frames"), facts->frames, run->total.frames);
    add_formula(h, cells, g_strdup("ghosts"), facts->ghosts, run->total.ghosts);
    add_formula(h, cells, g_strdup("depth"), "n", run->depth);
    put_formulas(h, "Total", cells);
    rt_document_paragraph(h->document, "A ghost is a call that has nothing to do. The depth is the "
                                       "most frames on the stack at once.");
}

static void add_recurrences(const handout *h, GPtrArray *cells, bool end_to_end)
{
    for (rt_counted counted = 0; counted < RT_COUNTED; counted++) {
        rt_recurrence r = rt_recurrence_of(h->facts, counted, end_to_end);
        if (r.first == 0 && r.own == 0)
            continue;
        g_ptr_array_add(
            cells, g_strconcat(rt_counted_word(counted), end_to_end ? ", end to end" : "", NULL));
        g_ptr_array_add(cells, rt_recurrence_rule(&r));
        g_ptr_array_add(cells, rt_recurrence_base(&r));
    }
}

static void put_unrolling(const handout *h, bool end_to_end)
{
    g_auto(GStrv) steps = rt_unroll_moves(h->facts, end_to_end);
    g_autoptr(GString) lines = g_string_new(NULL);
    const char *name = end_to_end ? "M'(n)" : "M(n)";
    for (char **step = steps; *step; step++) {
        g_autofree char *sum = formula_text(h, *step);
        g_string_append_printf(lines, "%*s = %s\n", (int)strlen(name), step == steps ? name : "",
                               sum);
    }
    rt_document_verbatim(h->document, NULL, lines->str);
}

static void tell_recurrences(const handout *h)
{
    bool mixed = rt_recurrence_of(h->facts, RT_COUNT_MOVES, false).others > 0;
    g_autoptr(GPtrArray) cells = new_cells();
    rt_column columns[] = {{.title = "Total"}, {.title = "Recurrence"}, {.title = "Base case"}};
    add_recurrences(h, cells, false);
    if (mixed)
        add_recurrences(h, cells, true);
    rt_document_heading(h->document, 2, "Recurrences");
    rt_document_paragraph(
        h->document,
        "A call's total is that of the calls that it makes, and what it adds itself.%s",
        mixed ? " Of this solver's two calls, one goes from end to end." : "");
    rt_document_table(h->document, columns, G_N_ELEMENTS(columns), cells);
    rt_document_paragraph(h->document,
                          "To solve it for the moves, put the rule into itself until the base case "
                          "is reached. What is left is a geometric series.");
    if (mixed)
        put_unrolling(h, true);
    put_unrolling(h, false);
}

static void tabulate_milestones(const handout *h)
{
    const rt_milestone *milestones = h->facts->course->milestones;
    g_autoptr(GPtrArray) titles = new_cells();
    g_autoptr(GPtrArray) cells = new_cells();
    rt_column columns[1 + RT_MOST_MILESTONES] = {{.title = "n", .right = true}};
    for (size_t i = 0; i < RT_MOST_MILESTONES && milestones[i].what; i++) {
        g_ptr_array_add(titles, rt_milestone_name(h->facts, &milestones[i]));
        columns[1 + i] = (rt_column){.title = titles->pdata[i], .right = true};
    }
    for (unsigned n = 1; n <= MIN(h->disks, MOST_TABULATED); n++) {
        add_count(cells, n);
        for (const rt_milestone *milestone = milestones; milestone->what; milestone++) {
            rt_count move = rt_formula_value(h->facts, &milestone->move, n);
            g_ptr_array_add(cells, g_strdup(move ? rt_count_grouped(move).text : "none"));
        }
    }
    rt_document_table(h->document, columns, 1 + titles->len, cells);
}

static void tell_milestones(const handout *h)
{
    g_autoptr(GPtrArray) cells = new_cells();
    for (const rt_milestone *m = h->facts->course->milestones; m->what; m++) {
        rt_count move = rt_formula_value(h->facts, &m->move, h->disks);
        if (move)
            add_formula(h, cells, rt_milestone_name(h->facts, m), m->move.text, move);
    }
    rt_document_heading(h->document, 2, "Milestones");
    rt_document_paragraph(h->document, "%s", h->facts->course->remark);
    put_formulas(h, "Move", cells);
    rt_document_paragraph(h->document, "The same moves, tower by tower:");
    tabulate_milestones(h);
}

static void tell_moves_by_disk(const handout *h)
{
    g_autofree char *formula = formula_text(h, h->facts->course->by_disk.text);
    g_autoptr(GPtrArray) cells = new_cells();
    for (unsigned disk = 1; disk <= h->disks; disk++) {
        add_count(cells, disk);
        add_count(cells, rt_moves_of_disk(h->facts, disk));
    }
    rt_column columns[] = {{.title = "Disk", .right = true}, {.title = "Moves", .right = true}};
    rt_document_heading(h->document, 2, "Moves per disk");
    rt_document_paragraph(h->document, "Disk k moves %s times. Disk 1 is the smallest.", formula);
    rt_document_table(h->document, columns, G_N_ELEMENTS(columns), cells);
}

static void put_rows(const handout *h, rt_growing growth)
{
    g_auto(GStrv) rows = rt_grow_rows(h->facts, growth);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (unsigned i = 0; rows[i]; i++)
        g_string_append_printf(lines, "n = %u:  %s\n", i + 1, rows[i]);
    rt_document_verbatim(h->document, NULL, lines->str);
}

static void put_triangle(const handout *h, GStrv rows)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    size_t longest = 0;
    for (char **row = rows; *row; row++)
        longest = MAX(longest, strlen(*row));
    for (char **row = rows; *row; row++) {
        g_string_append_printf(lines, "%*s", (int)(longest - strlen(*row)), "");
        for (const char *entry = *row; *entry; entry++)
            g_string_append_c(g_string_append_c(lines, *entry), entry[1] ? ' ' : '\n');
    }
    rt_document_verbatim(h->document, NULL, lines->str);
}

static void tell_rules(const handout *h, const char *axiom)
{
    const rt_course *course = h->facts->course;
    bool is_strict = h->facts->puzzle->rule == RT_RULE_STRICT;
    g_autoptr(GString) rules = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(course->rules) && course->rules[i][0]; i++)
        g_string_append_printf(rules, "%s → %s, ", course->rules[i][0], course->rules[i][1]);
    rt_document_paragraph(h->document,
                          "As an L-system%s: the axiom is %s, and each step rewrites every symbol "
                          "at once, by %sand k → k+1 for every k > 1.",
                          is_strict ? " in which a pair of 1s is one symbol" : "", axiom,
                          rules->str);
}

static void tell_sequence(const handout *h)
{
    const rt_course *course = h->facts->course;
    g_auto(GStrv) inserted = rt_grow_rows(h->facts, RT_INSERTING);
    g_autoptr(GString) cut = g_string_new(NULL);
    if (g_strv_length(inserted) < h->disks)
        g_string_printf(cut, " Rows after n = %u are too long to show.", g_strv_length(inserted));
    rt_document_heading(h->document, 2, "Which disk moves");
    rt_document_paragraph(h->document,
                          "The row for n disks lists the disk of each move. It can be grown in "
                          "three ways, which all agree.%s",
                          cut->str);
    rt_document_paragraph(h->document, "By joining: %s.", course->joining);
    put_rows(h, RT_JOINING);
    rt_document_paragraph(h->document, "By inserting: add 1 to every entry, then %s.",
                          course->inserting);
    put_triangle(h, inserted);
    tell_rules(h, inserted[0]);
    put_rows(h, RT_REWRITING);
}

/* "42", "7.9 trillion", "585 billion" */
static void say_roughly(GString *text, double number)
{
    static const char *const scales[] = {
        "",          " thousand",    " million",     " billion",
        " trillion", " quadrillion", " quintillion", " sextillion"};
    size_t scale = 0;
    for (; number >= 999.5; scale++)
        number /= 1000;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(
        text, g_ascii_formatd(digits, sizeof digits, number < 9.95 ? "%.2g" : "%.0f", number));
    g_string_append(text, scales[scale]);
}

static void say_exactly(GString *text, rt_count seconds)
{
    static const struct {
        const char *name;
        unsigned seconds;
    } units[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}};
    size_t start = text->len;
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        rt_count many = seconds / units[i].seconds;
        seconds %= units[i].seconds;
        if (many && text->len > start)
            g_string_append(text, seconds ? ", " : " and ");
        if (many)
            rt_say_many(text, many, units[i].name);
    }
}

static void say_duration(GString *text, rt_count moves)
{
    double years = rt_years_for(moves);
    if (years < 1) {
        say_exactly(text, moves);
        return;
    }
    say_roughly(g_string_append(text, "about "), years);
    g_string_append(text, years < 1.05 ? " year" : " years");
    if (years < RT_UNIVERSE_YEARS)
        return;
    say_roughly(g_string_append(text, ", some "), years / RT_UNIVERSE_YEARS);
    g_string_append(text, " times the age of the universe");
}

static void tell_time(const handout *h)
{
    const rt_formula *moves = &h->facts->course->moves;
    g_autoptr(GString) text = g_string_new("At one move a second, this run takes ");
    say_duration(text, h->facts->trace->run.total.actions);
    if (h->disks < RT_MAX_DISKS)
        say_duration(g_string_append(text, ". With 64 disks it would take "),
                     rt_formula_value(h->facts, moves, RT_MAX_DISKS));
    unsigned enough = 1;
    while (rt_years_for(rt_formula_value(h->facts, moves, enough)) < RT_UNIVERSE_YEARS)
        enough++;
    rt_document_heading(h->document, 2, "Time");
    rt_document_paragraph(h->document,
                          "%s. The universe is 13.8 billion years old; a tower of %u disks is the "
                          "smallest that takes longer.",
                          text->str, enough);
}

void rt_facts_document(rt_document *document, const rt_facts *facts, bool typeset)
{
    const handout h = {document, facts, facts->puzzle->disks, typeset};
    tell_totals(&h);
    if (h.disks == 0) {
        rt_document_paragraph(document, "With no disks nothing moves, and that takes no time.");
        return;
    }
    tell_recurrences(&h);
    tell_milestones(&h);
    tell_moves_by_disk(&h);
    tell_sequence(&h);
    tell_time(&h);
}
