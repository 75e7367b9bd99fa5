"""Puts probes into a program's syntax tree. In outline,

    def f(n):
        return f(n - 1)

becomes

    @tracer.record(0, lambda n: (n,))
    def f(n):
        return tracer.returning(exit, f(tracer.calling(site, n - 1)))

A call is announced with its last argument, so that nothing can come between the two."""

from __future__ import annotations

import rectree_ast as ast
from rectree_classes import OWN_FIELDS
from rectree_exits import Exit, Holes, ends_here, guard_of, is_tail
from rectree_functions import Function, CallGraph, name_in
from rectree_source import Source
from rectree_uses import COMPREHENSIONS, IGNORED, TESTED, Uses, variables_set_by
from rectree_variables import Variables, data_names, fields_set_in, turn_of

TRACER = "__rectree__"
PLAIN_DECORATORS = ("staticmethod", "classmethod", "property")


class Site:
    """A call in the text, as a call of one of the functions that it may mean."""

    def __init__(self, callee: Function, sources: list[str]) -> None:
        self.callee, self.sources = callee, sources
        self.operand, self.tail = 0, False
        self.turn: list[str] = []


class Call:
    """A call in the text, and what becomes of its value."""

    def __init__(self, node: ast.Call, caller: Function | None, uses: Uses) -> None:
        self.node, self.caller, self.line = node, caller, node.lineno
        self.sites: dict[int, int] = {}  # by the callee's index; none if the callee is computed
        self.use, self.dropped = uses.use_of(node), uses.is_dropped(node)
        self.repeats = any(isinstance(holder, COMPREHENSIONS) for holder in uses.around(node))
        consumer, _ = uses.consumer(node)
        readers = [uses.consumer(read)[0] for name in variables_set_by(consumer)
                   for read in uses.reads_of(name, consumer)]
        self.return_lines = {reader.lineno for reader in [consumer, *readers]
                             if isinstance(reader, (ast.Return, ast.Lambda))}


def probe(method: str, *arguments: ast.expr | int) -> ast.Call:
    function = ast.Attribute(ast.Name(TRACER, ast.Load()), method, ast.Load())
    return ast.Call(function, [ast.Constant(a) if isinstance(a, int) else a for a in arguments], [])


def binder_of(function: Function) -> ast.Lambda:
    """A lambda that takes what the function takes, and gives its parameters' values."""
    def bare(arg: ast.arg) -> ast.arg:
        return ast.arg(arg.arg)

    given = function.node.args
    args = ast.arguments([*map(bare, given.posonlyargs)], [*map(bare, given.args)],
                         given.vararg and bare(given.vararg), [*map(bare, given.kwonlyargs)],
                         [None] * len(given.kwonlyargs), given.kwarg and bare(given.kwarg), [])
    names: list[ast.expr] = [ast.Name(name, ast.Load()) for name in function.parameters]
    return ast.Lambda(args, ast.Tuple(names, ast.Load()))


class Prober(ast.NodeTransformer):
    def __init__(self, graph: CallGraph, uses: Uses, chosen: list[Function]) -> None:
        self.graph, self.uses = graph, uses
        self.sites = [Site(function, []) for function in chosen]
        self.calls: list[Call] = []
        self.exits: list[Exit] = []
        self.sudden_exits: dict[Function, Exit] = {}  # past every probe, as by an exception
        self.variables: dict[Function, Variables] = {}
        self.operands: dict[ast.Call, int] = {}
        self.data: set[str] = set()
        self.scope: Function | None = None
        self.source = Source("")
        self.has_lines = True

    def add_probes(self, tree: ast.AST, source: str, has_lines: bool) -> None:
        self.source, self.has_lines, self.data = Source(source), has_lines, data_names(tree)
        OWN_FIELDS.update(fields_set_in(tree))
        ast.fix_missing_locations(self.visit(tree))

    def sources_for(self, call: ast.Call, callee: Function) -> list[str]:
        args = callee.node.args
        decorators = [getattr(d, "id", "") for d in callee.decorators]
        given = []
        if callee.owner and "staticmethod" not in decorators:
            method = call.func
            receiver = self.source.of(method.value) if isinstance(method, ast.Attribute) else ""
            given = [] if receiver == callee.owner and not decorators else [receiver]
        for argument in call.args:
            if isinstance(argument, ast.Starred):
                break
            given.append(self.source.of(argument))
        sources = dict(zip((arg.arg for arg in args.posonlyargs + args.args), given))
        sources.update((k.arg, self.source.of(k.value)) for k in call.keywords if k.arg)
        return [sources.get(name, "") for name in callee.parameters]

    def is_operand(self, call: ast.Call, caller: Function) -> bool:
        """Only a call that is shown along with its caller can fill a hole."""
        callees = self.graph.meanings(call.func, caller)
        return bool(callees) and all(
            f.index >= 0 and not f.resumable and (f.recursive or f is caller) for f in callees)

    def formula_of(self, value: ast.expr, function: Function) -> str:
        """It also numbers the operands."""
        calls = {node for node in ast.walk(value)
                 if isinstance(node, ast.Call) and self.is_operand(node, function)}
        holes = Holes(value, calls, self.variables[function].steady, self.uses)
        self.operands.update((call, number) for number, call in enumerate(holes.operands, 1))
        return self.source.formula(value, holes.in_order())

    def add_exit(self, function: Function, line: int, test: ast.expr | None, held: bool,
                 value: ast.expr | None = None) -> ast.Call:
        """Returns its probe."""
        index = len(self.exits)
        way = Exit(index, function, self.variables[function], line)
        self.exits.append(way)
        way.test, way.held = self.source.of(test) if test else "", held
        if not value:
            return probe("returning", index)
        way.formula, way.has_value = self.formula_of(value, function), True
        return probe("returning", index, self.visit(value))

    def begin(self, function: Function) -> None:
        self.variables[function] = Variables(function, self.uses, self.data)
        self.add_exit(function, function.node.end_lineno or 0, None, False)
        self.sudden_exits[function] = self.exits[-1]

    def returned(self, function: Function, line: int, value: ast.expr) -> ast.expr:
        """Each arm of `a if test else b` is an exit of its own."""
        if not isinstance(value, ast.IfExp):
            return self.add_exit(function, line, *guard_of(value, self.uses), value)
        value.body = self.returned(function, line, value.body)
        value.orelse = self.returned(function, line, value.orelse)
        value.test = self.visit(value.test)
        return value

    def end_block(self, function: Function, block: list[ast.stmt], holder: ast.AST,
                  test: ast.expr | None = None, held: bool = False) -> None:
        """Probes the ways by which the body ends without a return."""
        last = block[-1] if block else None
        if isinstance(last, ast.If):
            for branch, other in (last.body, last.orelse), (last.orelse, last.body):
                is_reason = ends_here(branch, other, function, self.graph)
                self.end_block(function, branch, last.test,
                               *((last.test, branch is last.body) if is_reason else (test, held)))
        elif not isinstance(last, (ast.Return, ast.Raise)):
            ending = self.add_exit(function, function.node.end_lineno or 0, test, held)
            block.append(ast.copy_location(ast.Expr(ending), last or holder))

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if not self.scope or self.scope.index < 0:
            return self.generic_visit(node)
        node.value = (self.returned(self.scope, node.lineno, node.value) if node.value else
                      self.add_exit(self.scope, node.lineno, *guard_of(node, self.uses)))
        return node

    def site_of(self, node: ast.Call, callee: Function) -> Site:
        site, caller = Site(callee, self.sources_for(node, callee)), self.scope
        if caller and caller.index >= 0 and self.uses.around(node)[-1] is caller.node:
            site.operand = self.operands.get(node, 0)
            site.tail = is_tail(node, caller, callee, self.uses)
            site.turn = turn_of(node, caller, self.uses)
        return site

    def may_be_cached(self, function: Function) -> bool:
        """Whether it has a decorator, or its name is assigned to, as in `fib = memo(fib)`."""
        return not function.resumable and not isinstance(function.node, ast.Lambda) and (
            function.name in self.graph.variables and not function.owner
            or any(name_in(d) not in PLAIN_DECORATORS for d in function.decorators))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        meanings = self.graph.meanings(node.func, self.scope)
        callees = [callee for callee in meanings if callee.index >= 0]
        is_computed = (not meanings and self.scope and self.scope.index >= 0
                       and self.graph.is_computed(node.func))
        if not callees and not is_computed:
            return self.generic_visit(node)
        call = Call(node, self.scope, self.uses)
        if not self.has_lines:
            # Whoever gives a --call wants its answer, though not the 0 that ends a procedure.
            call.line, call.use = 0, max(call.use, TESTED)
        for callee in callees:
            call.sites[callee.index] = len(self.sites)
            self.sites.append(self.site_of(node, callee))
            if callee.resumable and not isinstance(self.uses.parents[node], ast.Await):
                call.use = IGNORED  # what it gives here is the coroutine, not its result
        self.generic_visit(node)
        self.announce(node, len(self.calls), self.sites[-1].turn if callees else [])
        if callees == meanings and any(map(self.may_be_cached, callees)):
            for callee in callees:
                callee.may_be_cached = True
            node.func = ast.copy_location(probe("asking", len(self.calls), node.func), node.func)
        self.calls.append(call)
        return node

    @staticmethod
    def announce(node: ast.Call, index: int, turn: list[str]) -> None:
        def announced(argument: ast.expr) -> ast.Call:
            names = [ast.Name(name, ast.Load()) for name in turn]
            return probe("turning" if turn else "calling", index, argument, *names)

        if node.keywords:
            node.keywords[-1].value = announced(node.keywords[-1].value)
        elif node.args and not isinstance(node.args[-1], ast.Starred):
            node.args[-1] = announced(node.args[-1])
        else:
            node.args.append(ast.Starred(announced(ast.Tuple([], ast.Load())), ast.Load()))

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        function = self.graph.functions[node]
        if isinstance(node, ast.AsyncFunctionDef) and any(
                isinstance(inner, ast.Yield) for inner in ast.walk(node)):
            return node  # an asynchronous generator runs unrecorded
        if function.index >= 0:
            self.begin(function)
        outer, self.scope = self.scope, function
        self.generic_visit(node)
        self.scope = outer
        if function.index >= 0:
            self.end_block(function, node.body, node)
            node.decorator_list.append(probe("record", function.index, binder_of(function)))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        function = self.graph.functions.get(node)
        outer, self.scope = self.scope, function or self.scope
        if not function or function.index < 0:
            self.generic_visit(node)
            self.scope = outer
            return node
        self.begin(function)
        self.visit(node.args)
        node.body = self.returned(function, node.lineno, node.body)
        self.scope = outer
        recorder = probe("record", function.index, binder_of(function))
        return ast.copy_location(ast.Call(recorder, [node], []), node)
