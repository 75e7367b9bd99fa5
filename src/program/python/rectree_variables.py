"""Reads from the program's text which variables a function has, and which loops hold a call."""

from __future__ import annotations

from itertools import takewhile

import rectree_ast as ast
from rectree_functions import DEFINITIONS, Function, name_in, names_bound_by
from rectree_uses import COMPREHENSIONS, Uses


def own_nodes(nodes: list[ast.AST], shadowed: frozenset[str] = frozenset()) -> list[ast.AST]:
    """In the order of the text, without inner functions and classes, and without the variables of
    comprehensions and lambdas."""
    found: list[ast.AST] = []
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in shadowed:
            continue
        found.append(node)
        children, inner = ast.children(node), shadowed
        if isinstance(node, COMPREHENSIONS):
            found += own_nodes([node.generators[0].iter], shadowed)
            inner = shadowed.union(*(names_in(loop.target) for loop in node.generators))
        elif isinstance(node, ast.Lambda):
            inner = shadowed.union(a.arg for a in ast.walk(node.args) if isinstance(a, ast.arg))
        elif isinstance(node, (*DEFINITIONS, ast.ClassDef)):
            children = []
        elif isinstance(node, ast.AnnAssign):
            children.remove(node.annotation)
        found += own_nodes(children, inner)
    return found


def names_in(target: ast.AST) -> list[str]:
    """The variables that a target such as `i, (x, y)` sets."""
    if isinstance(target, (ast.Tuple, ast.List)):
        return [name for part in target.elts for name in names_in(part)]
    if isinstance(target, ast.Starred):
        return names_in(target.value)
    return [target.id] if isinstance(target, ast.Name) else []


def bound_in(nodes: list[ast.AST]) -> list[str]:
    return list(dict.fromkeys(name for node in nodes if not isinstance(node, ast.arg)
                              for name in names_bound_by(node) if name))


def data_names(tree: ast.AST) -> set[str]:
    """All that may be variables: those that are set otherwise than by def, class or import."""
    nodes = [node for node in ast.walk(tree) if not isinstance(node, (*DEFINITIONS, ast.ClassDef))]
    modules = {alias for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return {name for node in nodes if node not in modules for name in names_bound_by(node) if name}


def fields_set_in(tree: ast.AST) -> set[str]:
    """By `node.size = 1`, or by `size: int` in a dataclass."""
    nodes = ast.walk(tree)
    return {name_in(node.target) for node in nodes if isinstance(node, ast.AnnAssign)}.union(
        node.attr for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))


def method_around(function: Function) -> Function | None:
    """The function itself, or the nearest that holds it, that is in a class."""
    return function if function.owner else function.outer and method_around(function.outer)


def receiver_of(function: Function) -> str:
    """What it calls `self`, or "" if it has none."""
    method = method_around(function)
    if not method or any(getattr(d, "id", "") == "staticmethod" for d in method.decorators):
        return ""
    name = "".join(method.parameters[:1])
    return "" if function is not method and name in function.parameters else name


class Variables:
    """A function's variables, apart from its parameters."""

    def __init__(self, function: Function, uses: Uses, data: set[str]) -> None:
        body = function.node.body
        nodes = own_nodes([*body] if isinstance(body, list) else [body])
        declared = {name for node in nodes if isinstance(node, (ast.Global, ast.Nonlocal))
                    for name in node.names}
        bound = [name for name in bound_in(nodes) if name not in declared]
        self.locals = [name for name in bound if name in data]
        self.own = {*function.parameters, *bound}
        shared = {name for node in ast.walk(function.node) if isinstance(node, ast.Nonlocal)
                  for name in node.names}
        self.steady = {*function.parameters, *self.locals} - shared  # no callee assigns to these
        method = method_around(function)
        self.class_name = method and method.owner or ""
        self.receiver = "" if function is not method and receiver_of(function) in bound else (
            receiver_of(function))

        used = [self.path_of(node, uses) for node in nodes if isinstance(node, ast.Name)]
        paths = [(name, field) for name, field in dict.fromkeys(used)
                 if field or name in data and name not in self.own]
        taken = self.own.union(name for name, field in paths if not field)
        # By the name that is shown: a variable, and the field of it that is meant, if any.
        self.outer = {f"{name}.{field}" if field in taken else field or name: (name, field)
                      for name, field in paths}
        self.watched = [*function.parameters, *self.outer]
        places = {name: at for at, name in enumerate(function.parameters)}
        # Each local's name in Python's frame, and its place if it is a parameter.
        self.stored_locals = [(self.stored_name(name), places.get(name)) for name in self.locals]

    def path_of(self, node: ast.Name, uses: Uses) -> tuple[str, str]:
        """("self", "size") for self.size, ("n", "") for n, and ("", "") for what is only called."""
        parent = uses.parents[node]
        if node.id == self.receiver and isinstance(parent, ast.Attribute):
            whole, field = parent, parent.attr
            return ("", "") if getattr(uses.parents[whole], "func", None) is whole else (
                node.id, field)
        return ("", "") if getattr(parent, "func", None) is node else (node.id, "")

    def stored_name(self, name: str) -> str:
        """In a class, Python stores __size as _Tree__size."""
        prefix = self.class_name.lstrip("_")
        is_private = prefix and name.startswith("__") and not name.endswith("__")
        return f"_{prefix}{name}" if is_private else name


def turn_of(call: ast.Call, function: Function, uses: Uses) -> list[str]:
    """The variables of the loops round the call, outermost first. Each is sure to have a value."""
    holders = uses.around(call)
    names: list[str] = []
    for node, child in zip(holders[:0:-1], holders[-2::-1]):
        if isinstance(node, (ast.For, ast.AsyncFor)) and child in node.body:
            names += names_in(node.target)
        elif isinstance(node, ast.While) and child in node.body:
            names += while_variables(node, function, uses)
        elif isinstance(node, COMPREHENSIONS):
            begun = list(takewhile(lambda loop: loop is not child, node.generators))
            if isinstance(child, ast.comprehension) and child.iter not in holders:
                begun.append(child)
            unset = {name for loop in node.generators for name in names_in(loop.target)}
            names = [name for name in names if name not in unset]
            names += [name for loop in begun for name in names_in(loop.target)]
    deleted = {name for node in ast.walk(function.node) for name in names_bound_by(node)
               if isinstance(getattr(node, "ctx", None), ast.Del)
               or isinstance(node, ast.ExceptHandler)} if names else set()
    return [name for name in dict.fromkeys(names) if name != "_" and name not in deleted]


def while_variables(loop: ast.While, function: Function, uses: Uses) -> list[str]:
    assigned = bound_in(own_nodes([loop.test, *loop.body]))
    tested = [node.id for node in own_nodes([loop.test]) if isinstance(node, ast.Name)]
    earlier = [statement for holder in uses.around(loop)[:-1]
               for statement in uses.statements_before(holder) if isinstance(statement, ast.Assign)]
    surely_set = {*function.parameters, *always_evaluated(loop.test),
                  *(name for statement in earlier for target in statement.targets
                    for name in names_in(target))}
    return [name for name in tested if name in assigned and name in surely_set]


def always_evaluated(node: ast.AST) -> list[str]:
    """The names in an expression that no `and`, `or` or `if` can pass over."""
    if isinstance(node, ast.Name):
        return [node.id]
    children = [] if isinstance(node, (ast.Lambda, *COMPREHENSIONS)) else ast.children(node)
    if isinstance(node, ast.BoolOp):
        children = [node.values[0]]
    elif isinstance(node, ast.IfExp):
        children = [node.test]
    elif isinstance(node, ast.Compare):
        children = [node.left, node.comparators[0]]
    return [name for child in children for name in always_evaluated(child)]
