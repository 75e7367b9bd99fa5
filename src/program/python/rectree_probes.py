"""Puts probes into a program's syntax tree. In outline,

    def f(n):
        return f(n - 1)

becomes

    @tracer.record(0, lambda n: (n,))
    def f(n):
        return tracer.returning(0, 2, f(tracer.calling(site, n - 1)))

A call is announced with its last argument, so that nothing can come between the two."""

from __future__ import annotations

import ast
import copy

from rectree_functions import Function, CallGraph
from rectree_uses import COMPREHENSIONS, IGNORED, TESTED, Uses, variables_set_by

TRACER = "__rectree__"


class Site:
    """A call in the text, as a call of one of the functions that it may mean."""

    def __init__(self, callee: Function, sources: list[str]) -> None:
        self.callee, self.sources = callee, sources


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
    args = copy.deepcopy(function.node.args)
    args.defaults, args.kw_defaults = [], [None] * len(args.kwonlyargs)
    for node in ast.walk(args):
        if isinstance(node, ast.arg):
            node.annotation = None
    names: list[ast.expr] = [ast.Name(name, ast.Load()) for name in function.parameters]
    return ast.Lambda(args, ast.Tuple(names, ast.Load()))


class Prober(ast.NodeTransformer):
    def __init__(self, graph: CallGraph, uses: Uses, chosen: list[Function]) -> None:
        self.graph, self.uses = graph, uses
        self.sites = [Site(function, []) for function in chosen]
        self.calls: list[Call] = []
        self.scope: Function | None = None
        self.lines: list[bytes] = []
        self.has_lines = True

    def add_probes(self, tree: ast.AST, source: str, has_lines: bool) -> None:
        self.lines, self.has_lines = source.encode("utf-8").split(b"\n"), has_lines
        ast.fix_missing_locations(self.visit(tree))

    def source_of(self, node: ast.expr) -> str:
        lines = self.lines[node.lineno - 1:node.end_lineno]
        lines[-1] = lines[-1][:node.end_col_offset]
        lines[0] = lines[0][node.col_offset:]
        return " ".join(line.decode("utf-8", "replace").strip() for line in lines)

    def sources_for(self, call: ast.Call, callee: Function) -> list[str]:
        args = callee.node.args
        decorators = [getattr(d, "id", "") for d in callee.decorators]
        given = []
        if callee.owner and "staticmethod" not in decorators:
            method = call.func
            receiver = self.source_of(method.value) if isinstance(method, ast.Attribute) else ""
            given = [] if receiver == callee.owner and not decorators else [receiver]
        for argument in call.args:
            if isinstance(argument, ast.Starred):
                break
            given.append(self.source_of(argument))
        sources = dict(zip((arg.arg for arg in args.posonlyargs + args.args), given))
        sources.update((k.arg, self.source_of(k.value)) for k in call.keywords if k.arg)
        return [sources.get(name, "") for name in callee.parameters]

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.scope and self.scope.index >= 0:
            values = [node.value] if node.value else []
            node.value = probe("returning", self.scope.index, node.lineno, *values)
        return node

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
            self.sites.append(Site(callee, self.sources_for(node, callee)))
            if callee.resumable and not isinstance(self.uses.parents[node], ast.Await):
                call.use = IGNORED  # what it gives here is the coroutine, not its result
        self.generic_visit(node)
        self.announce(node, len(self.calls))
        self.calls.append(call)
        return node

    @staticmethod
    def announce(node: ast.Call, index: int) -> None:
        if node.keywords:
            node.keywords[-1].value = probe("calling", index, node.keywords[-1].value)
        elif node.args and not isinstance(node.args[-1], ast.Starred):
            node.args[-1] = probe("calling", index, node.args[-1])
        else:
            node.args.append(ast.Starred(probe("calling", index, ast.Tuple([], ast.Load())),
                                         ast.Load()))

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        function = self.graph.functions[node]
        if isinstance(node, ast.AsyncFunctionDef) and any(
                isinstance(inner, ast.Yield) for inner in ast.walk(node)):
            return node  # an asynchronous generator runs unrecorded
        outer, self.scope = self.scope, function
        self.generic_visit(node)
        self.scope = outer
        if function.index >= 0:
            node.decorator_list.append(probe("record", function.index, binder_of(function)))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        function = self.graph.functions.get(node)
        outer, self.scope = self.scope, function or self.scope
        self.generic_visit(node)
        self.scope = outer
        if not function or function.index < 0:
            return node
        node.body = probe("returning", function.index, node.lineno, node.body)
        recorder = probe("record", function.index, binder_of(function))
        return ast.copy_location(ast.Call(recorder, [node], []), node)
