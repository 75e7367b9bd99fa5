"""Reads from the program's text where the value of a call goes."""

from __future__ import annotations

from itertools import takewhile

import rectree_ast as ast
from rectree_functions import DEFINITIONS, name_in

# What becomes of a value, from the least demanding use to the most.
IGNORED, TESTED, RETURNED, NEEDED = range(4)

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp)
CARRIERS = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Await, ast.keyword, *COMPREHENSIONS)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.NamedExpr)
LOOPS = (ast.For, ast.AsyncFor, ast.While)
EQUALITIES = (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)

# For these functions, None is as good an argument as any.
USES_BY_FUNCTION = {"exit": IGNORED, "quit": IGNORED, "SystemExit": IGNORED,
                    "any": TESTED, "all": TESTED, "bool": TESTED}


def carries(parent: ast.AST, node: ast.AST) -> bool:
    """Whether the parent only passes the node's value along, alone or in a collection."""
    if isinstance(parent, ast.IfExp):
        return node is not parent.test
    if isinstance(parent, ast.BoolOp):
        return node is parent.values[-1]
    if isinstance(parent, ast.Call):
        return name_in(parent.func) in ("list", "tuple", "set")
    return isinstance(parent, CARRIERS)


def is_test(parent: ast.AST, node: ast.AST) -> bool:
    return (node is getattr(parent, "test", None) or node in getattr(parent, "ifs", [])
            or isinstance(parent, ast.BoolOp) or isinstance(getattr(parent, "op", None), ast.Not))


def compares_with_none(node: ast.AST) -> bool:
    return isinstance(node, ast.Compare) and any(
        isinstance(side, ast.Constant) and side.value is None
        for side in [node.left, *node.comparators])


def variables_set_by(node: ast.AST) -> list[str]:
    """Empty unless it assigns to plain variables only."""
    if not isinstance(node, ASSIGNMENTS):
        return []
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    parts = [part for target in targets for part in getattr(target, "elts", [target])]
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    return names if len(names) == len(parts) else []


def unpacks(parent: ast.AST, node: ast.AST) -> bool:
    return isinstance(parent, ast.Assign) and not isinstance(node, CARRIERS) and any(
        isinstance(target, (ast.Tuple, ast.List)) for target in parent.targets)


class Uses:
    """It keeps the trees as they were before any probe went in."""

    def __init__(self, *trees: ast.AST) -> None:
        self.parents = {child: node for tree in trees for node in ast.walk(tree)
                        for child in ast.children(node)}
        self.reads: dict[str, list[ast.Name]] = {}
        for node, parent in self.parents.items():
            if isinstance(node, ast.Name) and (
                    isinstance(node.ctx, ast.Load) or isinstance(parent, ast.AugAssign)):
                self.reads.setdefault(node.id, []).append(node)

    def around(self, node: ast.AST) -> list[ast.AST]:
        """The node and those that hold it, out to its function or its module."""
        nodes = [node]
        while nodes[-1] in self.parents and not isinstance(nodes[-1], DEFINITIONS):
            nodes.append(self.parents[nodes[-1]])
        return nodes

    def consumer(self, node: ast.AST) -> tuple[ast.AST, ast.AST]:
        """The node that takes this one's value, and the child that it takes it from."""
        while carries(self.parents[node], node):
            node = self.parents[node]
        return self.parents[node], node

    def block_of(self, node: ast.AST) -> list[ast.stmt]:
        """The statements that it is one of, if it is a statement."""
        blocks = (getattr(self.parents.get(node), name, None)
                  for name in ("body", "orelse", "finalbody"))
        return next((block for block in blocks if isinstance(block, list) and node in block), [])

    def statements_before(self, node: ast.AST) -> list[ast.stmt]:
        return list(takewhile(lambda other: other is not node, self.block_of(node)))

    def statements_after(self, node: ast.AST) -> list[ast.stmt]:
        return self.block_of(node)[len(self.statements_before(node)) + 1:]

    def reads_of(self, name: str, assignment: ast.AST) -> list[ast.Name]:
        """Where the value that the assignment gives to the variable may be read."""
        scope = self.around(assignment)[-1]
        reads = [read for read in self.reads.get(name, []) if self.around(read)[-1] is scope]
        later = self.statements_after(assignment)
        for count, statement in enumerate(later, 1):
            if name in variables_set_by(statement):
                return [read for read in reads if set(later[:count]) & set(self.around(read))]
        return reads

    def use_of(self, node: ast.AST, seen: set[ast.AST] | None = None) -> int:
        parent, child = self.consumer(node)
        if variables_set_by(parent) and not unpacks(parent, child):
            return self.use_of_variables(parent, set() if seen is None else seen)
        if isinstance(parent, ast.Lambda):  # only one with a name is followed to its caller
            return RETURNED if isinstance(self.parents[parent], ast.Assign) else IGNORED
        if isinstance(parent, ast.Return):
            return RETURNED
        if isinstance(parent, (ast.Expr, ast.Yield)) or compares_with_none(parent):
            return IGNORED
        if isinstance(parent, ast.Call):
            return USES_BY_FUNCTION.get(name_in(parent.func), NEEDED)
        return TESTED if is_test(parent, child) else NEEDED

    def use_of_variables(self, assignment: ast.AST, seen: set[ast.AST]) -> int:
        if assignment in seen:
            return IGNORED
        seen.add(assignment)
        readers: list[ast.AST] = [assignment] if isinstance(assignment, ast.NamedExpr) else []
        for name in variables_set_by(assignment):
            readers += self.reads_of(name, assignment)
        return max((self.use_of(reader, seen) for reader in readers), default=IGNORED)

    def is_dropped(self, call: ast.Call) -> bool:
        """Whether its value cannot reach a return: nothing takes it, or no return can follow."""
        if isinstance(self.consumer(call)[0], ast.Expr):
            return True
        *holders, _ = self.around(call)
        statements = [node for node in holders if isinstance(node, ast.stmt)]
        ahead = statements[:1] + [node for node in statements if isinstance(node, LOOPS)]
        for statement in statements:
            ahead += self.statements_after(statement)
            ahead += getattr(statement, "orelse", []) if hasattr(statement, "handlers") else []
        return bool(statements) and not any(isinstance(node, ast.Return) and node.value
                                            for part in ahead for node in ast.walk(part))

    def fails_on_none(self, node: ast.expr, line: int, error: BaseException) -> bool:
        """Whether a None from this node explains such an error at that line."""
        parent, child = self.consumer(node)
        whole = parent if isinstance(parent, (ast.expr, ast.Assign, ast.AugAssign)) else node
        if not whole.lineno <= line <= (whole.end_lineno or 0):
            return False
        if isinstance(error, AttributeError):
            return isinstance(parent, ast.Attribute)
        if isinstance(parent, ast.Compare):
            return not all(isinstance(op, EQUALITIES) for op in parent.ops)
        if isinstance(parent, ast.Call):
            return name_in(parent.func) not in ("print", *USES_BY_FUNCTION)
        return not is_test(parent, child) and (unpacks(parent, child) or isinstance(parent, (
            ast.BinOp, ast.UnaryOp, ast.AugAssign, ast.Subscript, ast.Starred, ast.YieldFrom,
            ast.For, ast.comprehension, ast.FormattedValue)))

    def is_argument(self, node: ast.expr, line: int) -> bool:
        """Whether it is passed to a call at that line."""
        parent, _ = self.consumer(node)
        return isinstance(parent, ast.Call) and parent.lineno <= line <= (parent.end_lineno or 0)
