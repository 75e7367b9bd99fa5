"""Puts probes into a program's syntax tree. In outline,

    def f(n):
        return f(n - 1)

becomes

    @tracer.record(0, lambda n: (n,))
    def f(n):
        return tracer.returning(2, f(tracer.calling(site, n - 1)))

A call is announced with its last argument, so that nothing can come between the two."""

from __future__ import annotations

import ast
import copy

from rectree_functions import Function, Survey
from rectree_log import DISCARDED, HANDED_ON, USED

TRACER = "__rectree__"


class Site:
    """A call in the text, as a call of one of the functions that it may mean."""

    def __init__(self, callee: Function, use: int, sources: list[str]) -> None:
        self.callee, self.use, self.sources = callee, use, sources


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


def last_statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """Those after which a function falls off its end."""
    if body and isinstance(body[-1], ast.If):
        return last_statements(body[-1].body) + last_statements(body[-1].orelse)
    return body[-1:]


class Prober(ast.NodeTransformer):
    def __init__(self, survey: Survey, chosen: list[Function]) -> None:
        self.survey = survey
        self.sites = [Site(function, DISCARDED, []) for function in chosen]
        self.calls: list[tuple[int, dict[int, int]]] = []  # the line, and a site for each callee
        self.scope: Function | None = None
        self.uses: dict[ast.AST, int] = {}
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
        decorators = [getattr(d, "id", "") for d in getattr(callee.node, "decorator_list", [])]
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

    def note_use(self, node: ast.expr | None, use: int) -> None:
        if isinstance(node, ast.IfExp):
            self.note_use(node.body, use)
            self.note_use(node.orelse, use)
        elif isinstance(node, ast.Await):
            self.note_use(node.value, use)
        elif node:
            self.uses[node] = use

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.note_use(node.value, DISCARDED)
        return self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if not self.scope or self.scope.index < 0:
            return self.generic_visit(node)
        self.note_use(node.value, HANDED_ON)
        self.generic_visit(node)
        node.value = probe("returning", node.lineno, node.value or ast.Constant(None))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        sites = {}
        for callee in self.survey.meanings(node.func, self.scope):
            if callee.index >= 0:
                sites[callee.index] = len(self.sites)
                use = self.uses.get(node, USED)
                self.sites.append(Site(callee, use, self.sources_for(node, callee)))
        self.generic_visit(node)
        if sites:
            self.announce(node, len(self.calls))
            self.calls.append((node.lineno * self.has_lines, sites))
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

    def forgets_return(self, function: Function, statement: ast.stmt) -> bool:
        """Whether a last statement makes a recursive call, and lets its value go."""
        if not isinstance(statement, (ast.Expr, ast.Assign, ast.AugAssign)):
            return False
        return function.returns_value and any(
            callee.returns_value and callee.index >= 0
            for node in ast.walk(statement) if isinstance(node, ast.Call)
            for callee in self.survey.meanings(node.func, function))

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        function = self.survey.functions[node]
        if isinstance(node, ast.AsyncFunctionDef) and any(
                isinstance(inner, ast.Yield) for inner in ast.walk(node)):
            return node  # an asynchronous generator runs unrecorded
        forgetful = [s for s in last_statements(node.body) if self.forgets_return(function, s)]
        outer, self.scope = self.scope, function
        self.generic_visit(node)
        self.scope = outer
        if function.index >= 0:
            for statement in forgetful:
                value = getattr(statement, "value")
                setattr(statement, "value", probe("forgetting", statement.lineno, value))
            node.decorator_list.append(probe("record", function.index, binder_of(function)))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        function = self.survey.functions.get(node)
        outer, self.scope = self.scope, function or self.scope
        self.generic_visit(node)
        self.scope = outer
        if not function or function.index < 0:
            return node
        node.body = probe("returning", node.lineno, node.body)
        recorder = probe("record", function.index, binder_of(function))
        return ast.copy_location(ast.Call(recorder, [node], []), node)
