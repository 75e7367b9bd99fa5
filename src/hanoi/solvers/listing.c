/* Writes what a solver was heard to do as the code that students read, and notes each step's
 * line. */
#include "hanoi/solvers/plan.h"

typedef struct {
    const char *name;
    const char *define, *count_type, *peg_type;
    const char *first_test, *next_test, *end_test, *otherwise, *also;
    const char *open, *close; /* of a block; `close` may be NULL */
    const char *end_statement;
} syntax;

static const syntax syntaxes[] = {
    [RT_PYTHON] = {"python", "def ", "", "", "if ", "elif ", "", "else", "and", ":", NULL, ""},
    [RT_C] = {"c", "void ", "int ", "Peg ", "if (", "} else if (", ")", "} else", "&&", " {", "}",
              ";"},
    [RT_JAVA] = {"java", "static void ", "int ", "Peg ", "if (", "} else if (", ")", "} else", "&&",
                 " {", "}", ";"},
    [RT_CPP] = {"cpp", "void ", "int ", "Peg ", "if (", "} else if (", ")", "} else", "&&", " {",
                "}", ";"},
};

static const char *const parameters[RT_HANOI_ARITY] = {"n", "src", "dst", "tmp"};
static const char *const nothing_known[RT_HANOI_ARITY];

typedef struct {
    rt_hanoi *hanoi;
    const rt_solver *solver;
    const syntax *syntax;
    rt_function *functions; /* by n when unrolled, otherwise just one */
    GString *code;
    unsigned line;
} lister;

static void start_line(lister *l, unsigned indent)
{
    g_string_append_printf(l->code, "%s%*s", l->line++ > 0 ? "\n" : "", (int)(4 * indent), "");
}

static void add(lister *l, const char *first, const char *second)
{
    g_string_append(g_string_append(l->code, first), second);
}

/* A call of the function for n disks. Unrolled ones have no n, and move1 needs no spare peg. */
static rt_site site_for(const lister *l, unsigned n, const char *const *sources)
{
    if (!l->solver->unrolled)
        return (rt_site){l->functions, l->line, RT_HANOI_ARITY, parameters, sources};
    return (rt_site){&l->functions[n], l->line, n == 1 ? 2 : 3, parameters + 1, sources + 1};
}

static rt_site list_step(lister *l, const rt_step *step)
{
    const char *const *arguments = step->statement->arguments;
    rt_site site = {.line = l->line, .sources = arguments};
    if (rt_step_is_move(step))
        site.arity = g_strv_length((char **)arguments);
    else
        site = site_for(l, step->disks, arguments);
    add(l, site.function ? site.function->name : "move", "(");
    for (unsigned i = 0; i < site.arity; i++)
        add(l, i > 0 ? ", " : "", site.sources[i]);
    add(l, ")", l->syntax->end_statement);
    return site;
}

static void list_steps(lister *l, const rt_body *body, unsigned n, unsigned indent)
{
    rt_site *sites = rt_hanoi_branch(l->hanoi, body)->sites[n];
    for (unsigned i = 0; body->steps[i].kind != END; i++) {
        start_line(l, indent);
        sites[i] = list_step(l, &body->steps[i]);
    }
}

static void list_test(lister *l, const char *test, bool first)
{
    const syntax *s = l->syntax;
    start_line(l, 1);
    if (!test) {
        add(l, s->otherwise, s->open);
        return;
    }
    g_autoptr(GString) spelt = g_string_new(test);
    g_string_replace(spelt, "&&", s->also, 0);
    add(l, first ? s->first_test : s->next_test, spelt->str);
    add(l, s->end_test, s->open);
}

static void close_block(lister *l, unsigned indent)
{
    if (l->syntax->close) {
        start_line(l, indent);
        add(l, l->syntax->close, "");
    }
}

/* An unrolled function has no tests: it is just the steps for its own n. */
static void list_body(lister *l, unsigned n)
{
    if (l->solver->unrolled) {
        rt_body body = rt_solver_listen(l->solver, n, 0, RT_PEG_COUNT - 1);
        list_steps(l, &body, n, 1);
        return;
    }
    for (unsigned i = 0; i < l->hanoi->branch_count; i++) {
        const rt_body *body = &l->hanoi->branches[i].body;
        list_test(l, body->test, i == 0);
        list_steps(l, body, n, 2);
    }
    close_block(l, 1);
}

static void name_function(lister *l, unsigned n)
{
    rt_trace *trace = &l->hanoi->trace;
    rt_function *function = &l->functions[n];
    function->name = l->solver->function;
    function->constant = true;
    function->goal = "move {n:disk} from {src} to {dst}, with {tmp} as the spare";
    if (!l->solver->unrolled)
        return;
    function->name = rt_trace_own(trace, g_strdup_printf("%s%u", function->name, n));
    function->goal =
        n == 1 ? "move 1 disk from {src} to {dst}"
               : rt_trace_own(trace,
                              g_strdup_printf(
                                  "move %u disks from {src} to {dst}, with {tmp} as the spare", n));
}

static void list_function(lister *l, unsigned n)
{
    name_function(l, n);
    if (l->line > 0)
        start_line(l, 0);
    start_line(l, 0);
    l->functions[n].first_line = l->line;

    rt_site site = site_for(l, n, nothing_known);
    add(l, l->syntax->define, site.function->name);
    for (unsigned i = 0; i < site.arity; i++) {
        add(l, i > 0 ? ", " : "(",
            site.names[i] == parameters[0] ? l->syntax->count_type : l->syntax->peg_type);
        add(l, site.names[i], "");
    }
    add(l, ")", l->syntax->open);
    list_body(l, n);
    close_block(l, 0);
    l->functions[n].last_line = l->line;
}

rt_branch *rt_hanoi_branch(rt_hanoi *hanoi, const rt_body *body)
{
    for (unsigned i = 0; i < hanoi->branch_count; i++)
        if (hanoi->branches[i].body.steps->statement == body->steps->statement)
            return &hanoi->branches[i];
    return NULL;
}

static int by_line(const void *left, const void *right)
{
    const rt_body *a = left, *b = right;
    return (int)a->steps->statement->line - (int)b->steps->statement->line;
}

/* The tests ask only whether there is one disk or more, and whether the spare peg is the middle
 * one. So four calls take every branch between them. */
static void find_branches(rt_hanoi *hanoi)
{
    rt_body heard[] = {
        rt_solver_listen(hanoi->solver, 1, 0, 1), rt_solver_listen(hanoi->solver, 1, 0, 2),
        rt_solver_listen(hanoi->solver, 2, 0, 1), rt_solver_listen(hanoi->solver, 2, 0, 2)};
    qsort(heard, G_N_ELEMENTS(heard), sizeof *heard, by_line);
    for (size_t i = 0; i < G_N_ELEMENTS(heard); i++)
        if (!rt_hanoi_branch(hanoi, &heard[i]))
            hanoi->branches[hanoi->branch_count++].body = heard[i];
}

void rt_hanoi_list(rt_hanoi *hanoi, rt_language language)
{
    rt_trace *trace = &hanoi->trace;
    unsigned first = hanoi->solver->unrolled, last = first ? trace->run.puzzle->disks : 0;
    g_autoptr(GString) code = g_string_new(NULL);
    lister l = {hanoi,
                hanoi->solver,
                &syntaxes[language],
                rt_trace_own(trace, g_new0(rt_function, last + 1)),
                code,
                0};
    const rt_function **functions = rt_trace_own(trace, g_new(const rt_function *, last + 1));
    find_branches(hanoi);
    for (unsigned n = first; n <= last; n++) {
        list_function(&l, n);
        functions[trace->run.function_count++] = &l.functions[n];
    }
    trace->run.functions = functions;
    hanoi->first_call = site_for(&l, last, nothing_known);
    hanoi->first_call.line = 0;
    rt_trace_set_code(trace, l.syntax->name, code->str);
}
