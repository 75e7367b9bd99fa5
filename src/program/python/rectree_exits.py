"""Reads from the program's text how a function may end: by which test, and with what formula."""

from __future__ import annotations

import rectree_ast as ast
from rectree_constants import TAG_RETURN, TAG_STATE
from rectree_functions import CallGraph, Function, name_in
from rectree_log import UNSET, head
from rectree_source import end_of, start_of
from rectree_uses import COMPREHENSIONS, Uses
from rectree_variables import Variables, bound_in

MOST_OPERANDS = 9

# A formula has no holes in these, whose parts run many times or never, or have no sure place.
OPAQUE = (ast.Lambda, ast.JoinedStr, *COMPREHENSIONS)

# These change none of their arguments.
PURE_FUNCTIONS = {"abs", "all", "any", "bool", "chr", "divmod", "float", "int", "len", "list",
                  "max", "min", "ord", "pow", "round", "set", "sorted", "str", "sum", "tuple"}


class Exit:
    """See rt_exit."""

    def __init__(self, index: int, function: Function, variables: Variables, line: int) -> None:
        self.function, self.variables, self.line = function, variables, line
        self.test = self.formula = ""
        self.held = self.has_value = False
        # With these its state and its return begin in the log; and both, if it changed nothing.
        self.words, self.return_words = head(TAG_STATE, index), head(TAG_RETURN, line)
        self.plain_words = self.words + UNSET * len(variables.watched) + self.return_words


def guard_of(node: ast.AST, uses: Uses) -> tuple[ast.expr | None, bool]:
    """The test of the innermost `if` that leads to the node, and whether it held."""
    holders = uses.around(node)
    for child, parent in zip(holders, holders[1:]):
        if isinstance(parent, ast.If):
            return parent.test, child in parent.body
        if isinstance(parent, ast.IfExp):
            return parent.test, child is parent.body
    return None, False


def recurses(block: list[ast.stmt], function: Function, graph: CallGraph) -> bool:
    named = {f for statement in block for node in ast.walk(statement) if name_in(node)
             for f in graph.meanings(node, function)}
    return any(f is function or function in f.reach(certain=False) for f in named)


def ends_here(block: list[ast.stmt], other: list[ast.stmt], function: Function,
              graph: CallGraph) -> bool:
    """Whether the last `if` of a body is why the frame ends in this one of its branches. It is, if
    the other would have recursed or left by a statement of its own."""
    leaves = bool(other) and isinstance(other[-1], (ast.Return, ast.Raise))
    return not recurses(block, function, graph) and (leaves or recurses(other, function, graph))


def has_cleanup(node: ast.AST) -> bool:
    return hasattr(node, "handlers") or isinstance(node, (ast.With, ast.AsyncWith))


def is_tail(call: ast.Call, caller: Function, callee: Function, uses: Uses) -> bool:
    holders = uses.around(call)
    if caller.resumable or callee.resumable or any(map(has_cleanup, holders)):
        return False
    for child, parent in zip(holders, holders[1:]):
        if isinstance(parent, (ast.Return, ast.Lambda)):
            return True
        if isinstance(parent, ast.Expr):
            return not (caller.returns_value or callee.returns_value) and is_last(parent, uses)
        if not (isinstance(parent, ast.IfExp) and child is not parent.test
                or isinstance(parent, ast.BoolOp) and child is parent.values[-1]):
            break
    return False


def is_last(statement: ast.AST, uses: Uses) -> bool:
    """Whether only a return, or the end of the body, can follow it."""
    for holder in uses.around(statement)[:-1]:
        if isinstance(holder, (ast.For, ast.While)):
            return False
        for following in uses.statements_after(holder):
            return isinstance(following, ast.Return)
    return True


class Holes:
    """The parts of a returned expression that stand for values: operands, and variables."""

    def __init__(self, value: ast.expr, operands: set[ast.Call], variables: set[str],
                 uses: Uses) -> None:
        nodes = ast.walk(value)
        self.calls = [node for node in nodes if isinstance(node, ast.Call)]
        self.candidates, self.uses = operands, uses
        self.variables = variables.difference(bound_in(nodes))
        if any(getattr(holder, "finalbody", None) for holder in uses.around(value)):
            self.variables = set()
        self.operands: list[ast.Call] = []
        self.names: list[ast.Name] = []
        self.find(value)
        self.operands = sorted(self.operands, key=start_of)[:MOST_OPERANDS]

    def find(self, node: ast.AST) -> None:
        if isinstance(node, ast.Call) and node in self.candidates:
            self.operands.append(node)
        elif isinstance(node, ast.Name) and node.id in self.variables and self.is_as_used(node):
            self.names.append(node)
        elif not isinstance(node, OPAQUE):
            for child in ast.children(node):
                self.find(child)

    def is_as_used(self, name: ast.Name) -> bool:
        """Not `a` in a[0], which reads best by name, nor in len(a) + f(a): f may change it."""
        parent = self.uses.parents[name]
        if isinstance(parent, (ast.Attribute, ast.Subscript)) and name is parent.value:
            return False
        if isinstance(parent, ast.Call):
            return name is not parent.func and all(
                name_in(call.func) in PURE_FUNCTIONS
                for call in self.calls if end_of(call) >= end_of(parent))
        return not isinstance(parent, ast.keyword)

    def in_order(self) -> list[tuple[ast.expr, str]]:
        holes: list[tuple[ast.expr, str]] = [(name, name.id) for name in self.names]
        holes += [(call, str(number)) for number, call in enumerate(self.operands, 1)]
        return sorted(holes, key=lambda hole: start_of(hole[0]))
