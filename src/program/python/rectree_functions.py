"""Finds a program's functions and who may call whom, and chooses those to record.

The text alone cannot tell what `node.left.size()` or `table[op](tree)` calls. So a function that
only might recurse is logged but hidden, and is shown once it does. One that cannot is left alone,
and costs nothing."""

from __future__ import annotations

import rectree_ast as ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)

# With one of these, a program can call any of its functions without naming it.
REFLECTION = {"globals", "locals", "vars", "eval", "exec", "getattr", "__dict__"}


class Refusal(Exception):
    """Why the program cannot be traced, and what to do."""


class Function:
    def __init__(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, name: str,
                 outer: Function | None, owner: str | None) -> None:
        self.node, self.name, self.outer = node, name, outer
        self.owner = owner  # a method's class
        self.decorators: list[ast.expr] = list(getattr(node, "decorator_list", []))
        self.first_line = min(part.lineno for part in [node, *self.decorators])

        # What its text shows.
        self.calls: set[Function] = set()
        self.may_call: set[Function] = set()
        self.makes_calls = self.returns_value = self.resumable = False
        self.escapes = bool(owner or self.decorators)  # whether it may be called by another name

        # How it is recorded.
        self.index = -1  # among those that are logged
        self.recursive = False  # by its text, by the run so far, or by --function
        self.shown = False
        self.may_be_cached = False
        self.entries = 0  # how often its body has been called
        self.open_calls = 0
        self.first_depth = 0  # of the outermost of those
        self.hidden_work = 0  # how much it has cost while hidden
        self.watched_in: set[int] = set()  # the threads that are in an unlogged call of it
        self.missed = False  # whether it has recursed in such a call

    @property
    def parameters(self) -> list[str]:
        args = self.node.args
        every = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
        return [arg.arg for arg in every if arg]

    @property
    def constant_parameters(self) -> list[str]:
        """Those that nothing in the body binds again, not even in a scope of its own."""
        body = self.node.body
        nodes = [n for s in body for n in ast.walk(s)] if isinstance(body, list) else ast.walk(body)
        bound = {name for node in nodes for name in names_bound_by(node)}
        return [name for name in self.parameters if name not in bound]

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


def names_bound_by(node: ast.AST) -> list[str | None]:
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.arg):
        return [node.arg]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        return list(node.names)
    # A def, a class, `except ... as name`, or a pattern of a match.
    return [getattr(node, "name", None), getattr(node, "rest", None)]


def with_callees(functions: set[Function]) -> set[Function]:
    return functions.union(*(f.reach(certain=False) for f in functions))


class CallGraph:
    def __init__(self, tree: ast.Module) -> None:
        self.functions: dict[ast.AST, Function] = {}
        self.by_name: dict[str, list[Function]] = {}
        self.variables: set[str] = set()
        self.decorators: set[str] = set()
        self.reflects = False
        self.collect(tree, None, None)
        self.link(tree, None)

    def collect(self, node: ast.AST, outer: Function | None, owner: str | None) -> None:
        self.note_names(node)
        for child in ast.children(node):
            # A lambda needs a name to call itself by.
            name = name_in(node.targets[0]) if isinstance(node, ast.Assign) else ""
            name = getattr(child, "name", name)
            if isinstance(child, DEFINITIONS) and name:
                function = self.functions[child] = Function(child, name, outer, owner)
                self.by_name.setdefault(name, []).append(function)
                self.collect(child, function, None)
            else:
                self.collect(child, outer, name if isinstance(child, ast.ClassDef) else owner)

    def note_names(self, node: ast.AST) -> None:
        self.reflects |= name_in(node) in REFLECTION
        if isinstance(node, ast.arg):
            self.variables.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.variables.add(node.id)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Call):
            if name_in(node.targets[0]) in map(name_in, node.value.args):  # fib = memo(fib)
                self.decorators.add(name_in(node.value.func))
        for decorator in getattr(node, "decorator_list", []):
            self.decorators.add(name_in(getattr(decorator, "func", decorator)))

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

    def is_computed(self, callee: ast.expr) -> bool:
        """As in `table[op](tree)` and `callback(tree)`."""
        if isinstance(callee, ast.Name):
            return callee.id in self.variables
        return not isinstance(callee, ast.Attribute)

    def link(self, node: ast.AST, scope: Function | None, in_lambda: bool = False) -> None:
        if isinstance(node, DEFINITIONS):
            in_lambda, scope = node not in self.functions, self.functions.get(node, scope)
        if scope:
            self.note_behaviour(node, scope)
        for child in ast.children(node):
            # Whoever gets a function as a value, or a nameless lambda that calls it, may call it.
            if in_lambda or child is not getattr(node, "func", None):
                for function in self.meanings(child, scope) if name_in(child) else []:
                    function.escapes = True
            self.link(child, scope, in_lambda)

    def note_behaviour(self, node: ast.AST, scope: Function) -> None:
        if isinstance(node, (ast.Name, ast.Attribute)):
            scope.may_call.update(self.meanings(node, scope))
        elif isinstance(node, ast.Call):
            scope.makes_calls = True
            scope.calls.update(f for f in self.meanings(node.func, scope)
                               if is_sure_call(node.func, scope, f))
        elif isinstance(node, ast.Return) and node.value:
            scope.returns_value = True
        elif isinstance(node, ast.Lambda) and node is scope.node:
            scope.returns_value = scope.escapes = True  # it may be stored in an attribute
        elif isinstance(node, (ast.Yield, ast.YieldFrom, ast.AsyncFunctionDef)):
            scope.resumable = True

    def is_wrapper(self, function: Function) -> bool:
        """A decorator's wrapper recurses along with what it wraps, and would double each frame."""
        outer = function.outer
        return function.owner in self.decorators and function.name == "__call__" or bool(
            outer and (outer.name in self.decorators and function.escapes and not function.may_call
                       or self.is_wrapper(outer)))

    def may_recurse(self) -> set[Function]:
        every = self.functions.values()
        called_unseen = with_callees({f for f in every if f.escapes or self.reflects})
        return {f for f in every if not self.is_wrapper(f) and (
            f in f.reach(certain=False) or f in called_unseen and may_call_unseen(f))}

    def named(self, path: str, names: list[str]) -> set[Function]:
        every = self.functions.values()
        for name in names:
            if not any(name in (f.name, f.full_name) for f in every):
                known = ", ".join(f.full_name for f in every)
                raise Refusal(f'{path} defines no function "{name[:60]}"; '
                              f"give --function one of: {known}")
        return {f for f in every if f.name in names or f.full_name in names}

    def wanted(self, path: str, names: list[str], call: ast.AST | None) -> set[Function]:
        """The functions that --function names, or that --call leads to, or all."""
        if not self.functions:
            raise Refusal(f"{path} defines no function, so there is nothing to trace; "
                          "give the file that holds the recursion")
        if names:
            return self.named(path, names)
        if call:
            return with_callees({f for node in ast.walk(call) for f in self.meanings(node, None)})
        return set(self.functions.values())

    def choose(self, wanted: set[Function], named: bool) -> list[Function]:
        """The functions to log. Until one is known to recurse, all that are wanted are shown."""
        recursive = wanted if named else {f for f in wanted if f in f.reach(certain=True)}
        shown = recursive or wanted
        logged = shown if named else shown | self.may_recurse()
        # A value that `def main(): return f(3)` hands on is needed only if main's is.
        chosen = [f for f in self.functions.values() if f in logged or not named
                  and f.returns_value and not f.resumable and f.reach(certain=False) & recursive]
        for index, f in enumerate(chosen):
            f.index, f.recursive, f.shown = index, f in recursive, f in shown
        return chosen


def may_call_unseen(function: Function) -> bool:
    """Whether it may lead to a call that its text does not name, as `a + b` does to __add__."""
    if function.resumable:  # it would be logged at each resumption, so it takes a stronger sign
        return bool(function.may_call)
    special = function.name.startswith("__") and function.name != "__init__"
    return function.name != "__del__" and (
        function.makes_calls or bool(function.may_call) or special)


def is_sure_call(callee: ast.AST, caller: Function, function: Function) -> bool:
    if not isinstance(callee, ast.Attribute):
        return True
    receiver = callee.value.id if isinstance(callee.value, ast.Name) else ""
    return receiver == function.owner or (
        receiver in ("self", "cls") and caller.owner == function.owner)
