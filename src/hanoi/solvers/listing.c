/* Writes a variant's table out as the Python or C that students read, noting each step's line. */
#include "hanoi/solvers/hanoi.h"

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
};

static const char *const role_names[] = {[SRC] = "src", [DST] = "dst", [TMP] = "tmp"};
static const char *const parameters[RT_HANOI_ARITY] = {"n", "src", "dst", "tmp"};
static const char *const nothing_known[RT_HANOI_ARITY];

typedef struct {
    rt_hanoi *hanoi;
    const rt_variant *variant;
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
    if (!l->variant->unrolled)
        return (rt_site){l->functions, l->line, RT_HANOI_ARITY, parameters, sources};
    return (rt_site){&l->functions[n], l->line, n == 1 ? 2 : 3, parameters + 1, sources + 1};
}

static rt_site list_call(lister *l, const rt_step *step, unsigned n)
{
    const char *sources[] = {step->kind == CALL_ONE ? "1" : "n - 1", role_names[step->pegs[SRC]],
                             role_names[step->pegs[DST]], role_names[step->pegs[TMP]]};
    rt_site site = site_for(l, rt_step_disks(step, n),
                            rt_trace_own(&l->hanoi->trace, g_memdup2(sources, sizeof sources)));
    add(l, site.function->name, "(");
    for (unsigned i = 0; i < site.arity; i++)
        add(l, i > 0 ? ", " : "", site.sources[i]);
    return site;
}

static rt_site list_move(lister *l, const rt_step *step)
{
    add(l, step->kind == MOVE_N ? "move(n, " : "move(", role_names[step->pegs[0]]);
    add(l, ", ", role_names[step->pegs[1]]);
    return (rt_site){.line = l->line};
}

static void list_steps(lister *l, unsigned n, unsigned branch, unsigned indent)
{
    const rt_step *steps = l->variant->branches[branch].steps;
    for (unsigned i = 0; steps[i].kind != END; i++) {
        start_line(l, indent);
        l->hanoi->sites[n][branch][i] =
            rt_step_is_move(&steps[i]) ? list_move(l, &steps[i]) : list_call(l, &steps[i], n);
        add(l, ")", l->syntax->end_statement);
    }
}

static void list_guard(lister *l, rt_guard guard, bool first)
{
    const syntax *s = l->syntax;
    start_line(l, 1);
    if (guard == OTHERWISE) {
        add(l, s->otherwise, s->open);
        return;
    }
    add(l, first ? s->first_test : s->next_test, guard == IF_ONE_DISK ? "n == 1" : "n > 0");
    if (guard == IF_END_TO_END)
        g_string_append_printf(l->code, " %s tmp == MIDDLE", s->also);
    add(l, s->end_test, s->open);
}

static void close_block(lister *l, unsigned indent)
{
    if (l->syntax->close) {
        start_line(l, indent);
        add(l, l->syntax->close, "");
    }
}

static void list_body(lister *l, unsigned n)
{
    const rt_branch *branches = l->variant->branches;
    for (unsigned branch = 0; branches[branch].steps; branch++) {
        if (!l->variant->unrolled) {
            list_guard(l, branches[branch].guard, branch == 0);
            list_steps(l, n, branch, 2);
        } else if (branches[branch].steps == rt_variant_steps(l->variant, n, 0)) {
            list_steps(l, n, branch, 1);
        }
    }
    if (!l->variant->unrolled)
        close_block(l, 1);
}

static void name_function(lister *l, unsigned n)
{
    rt_trace *trace = &l->hanoi->trace;
    rt_function *function = &l->functions[n];
    function->name = l->variant->function;
    function->constant = true;
    function->goal = "move {n:disk} from {src} to {dst}, with {tmp} as the spare";
    if (!l->variant->unrolled)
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

void rt_hanoi_list(rt_hanoi *hanoi, rt_language language)
{
    rt_trace *trace = &hanoi->trace;
    unsigned first = hanoi->variant->unrolled, last = first ? trace->run.puzzle->disks : 0;
    g_autoptr(GString) code = g_string_new(NULL);
    lister l = {hanoi,
                hanoi->variant,
                &syntaxes[language],
                rt_trace_own(trace, g_new0(rt_function, last + 1)),
                code,
                0};
    const rt_function **functions = rt_trace_own(trace, g_new(const rt_function *, last + 1));
    for (unsigned n = first; n <= last; n++) {
        list_function(&l, n);
        functions[trace->run.function_count++] = &l.functions[n];
    }
    trace->run.functions = functions;
    hanoi->first_call = site_for(&l, last, nothing_known);
    hanoi->first_call.line = 0;
    rt_trace_set_code(trace, l.syntax->name, code->str);
}
