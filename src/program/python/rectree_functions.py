"""Finds a program's functions and who may call whom, and chooses those to record.

The text alone cannot tell what `node.left.size()` calls. So a function that only might recurse is
logged but hidden, and is shown once it does."""

from __future__ import annotations

import ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


class Refusal(Exception):
    """Why the program cannot be traced, and what to do."""


class Function:
    def __init__(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, name: str,
                 outer: Function | None, owner: str | None) -> None:
        self.node, self.name, self.outer = node, name, outer
        self.owner = owner  # a method's class
        self.calls: set[Function] = set()
        self.may_call: set[Function] = set()
        self.returns_value = False
        self.index = -1  # among those that are logged
        self.certain = False  # whether it is shown, whatever happens

    @property
    def parameters(self) -> list[str]:
        args = self.node.args
        every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
        return [arg.arg for arg in every if arg]

    @property
    def full_name(self) -> str:
        holder = self.owner or (self.outer and self.outer.name)
        return f"{holder}.{self.name}" if holder else self.name

    def reach(self, certain: bool) -> set[Function]:
        reached: set[Function] = set()
        waiting = [self]
        while waiting:
            function = waiting.pop()
            new = (function.calls if certain else function.calls | function.may_call) - reached
            reached |= new
            waiting += new
        return reached


def name_in(expression: ast.AST) -> str:
    if isinstance(expression, ast.Name):
        return expression.id
    return expression.attr if isinstance(expression, ast.Attribute) else ""


class Survey:
    def __init__(self, tree: ast.Module) -> None:
        self.functions: dict[ast.AST, Function] = {}
        self.by_name: dict[str, list[Function]] = {}
        self.collect(tree, None, None)
        self.link(tree, None)

    def collect(self, node: ast.AST, outer: Function | None, owner: str | None) -> None:
        for child in ast.iter_child_nodes(node):
            # A lambda needs a name to call itself by.
            name = name_in(node.targets[0]) if isinstance(node, ast.Assign) else ""
            name = getattr(child, "name", name)
            if isinstance(child, DEFINITIONS) and name:
                function = self.functions[child] = Function(child, name, outer, owner)
                self.by_name.setdefault(name, []).append(function)
                self.collect(child, function, None)
            else:
                self.collect(child, outer, name if isinstance(child, ast.ClassDef) else owner)

    def meanings(self, expression: ast.AST, scope: Function | None) -> list[Function]:
        """The functions that a name or an attribute may stand for."""
        named = self.by_name.get(name_in(expression), [])
        if isinstance(expression, ast.Attribute):
            return [f for f in named if f.owner]
        while True:
            found = [f for f in named if f.outer is scope and not f.owner]
            if found or not scope:
                break
            if name_in(expression) in scope.parameters:
                return []
            scope = scope.outer
        return found or [f for name in ("__init__", "__new__") for f in self.by_name.get(name, [])
                         if f.owner == name_in(expression)]

    def link(self, node: ast.AST, scope: Function | None) -> None:
        scope = self.functions.get(node, scope)
        if scope and isinstance(node, (ast.Name, ast.Attribute)):
            scope.may_call.update(self.meanings(node, scope))
        elif scope and isinstance(node, ast.Call):
            scope.calls.update(f for f in self.meanings(node.func, scope)
                               if is_sure_call(node.func, scope, f))
        elif scope and isinstance(node, ast.Return) and node.value:
            scope.returns_value = True
        for child in ast.iter_child_nodes(node):
            self.link(child, scope)

    def in_reach_of(self, call: ast.AST) -> list[Function]:
        first = {f for node in ast.walk(call) for f in self.meanings(node, None)}
        reached = first.union(*(f.reach(certain=False) for f in first))
        return [f for f in self.functions.values() if f in reached or is_special(f)]

    def choose(self, path: str, names: list[str], call: ast.AST | None) -> list[Function]:
        every = list(self.functions.values())
        if not every:
            raise Refusal(f"{path} defines no function, so there is nothing to trace; "
                          "give the file that holds the recursion")
        for name in names:
            if not any(name in (f.name, f.full_name) for f in every):
                known = ", ".join(f.full_name for f in every)
                raise Refusal(f'{path} defines no function "{name[:60]}"; '
                              f"give --function one of: {known}")
        chosen = self.in_reach_of(call) if call and not names else every
        for f in chosen:
            f.certain = f.name in names or f.full_name in names if names else f in f.reach(True)
        if any(f.certain for f in chosen):
            chosen = [f for f in chosen if f.certain
                      or not names and (is_special(f) or f in f.reach(certain=False))]
        for index, f in enumerate(chosen):
            f.index = index
        return chosen


def is_special(function: Function) -> bool:
    """Python calls these by itself, so they can recurse without naming themselves."""
    return bool(function.owner) and function.name in (
        "__str__", "__repr__", "__len__", "__iter__", "__contains__", "__eq__", "__getitem__",
        "__call__", "__missing__")


def is_sure_call(callee: ast.AST, caller: Function, function: Function) -> bool:
    if not isinstance(callee, ast.Attribute):
        return True
    receiver = callee.value.id if isinstance(callee.value, ast.Name) else ""
    return receiver == function.owner or (
        receiver in ("self", "cls") and caller.owner == function.owner)
