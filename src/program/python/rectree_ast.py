"""The classes of the ast module, and the little else of it that the tracer needs. That module and
its imports take half as long to load as Python takes to start."""

from __future__ import annotations

from _ast import *  # noqa: F401,F403
from _ast import AST, Module, PyCF_ONLY_AST

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Node = TypeVar("Node", bound=AST)

PLACE = ("lineno", "col_offset", "end_lineno", "end_col_offset")


def parse(source: str | bytes, path: str) -> Module:
    tree: Module = compile(source, path, "exec", PyCF_ONLY_AST, dont_inherit=True)
    return tree


def children(node: AST) -> list[AST]:
    """Without a name's Load or Store, which would be a third of all nodes."""
    found: list[AST] = []
    for field in node._fields:
        value = getattr(node, field, None)
        if type(value) is list:
            found += [item for item in value if isinstance(item, AST)]
        elif isinstance(value, AST) and field != "ctx":
            found.append(value)
    return found


def walk(node: AST) -> list[AST]:
    """Breadth first."""
    nodes = [node]
    for parent in nodes:
        nodes += children(parent)
    return nodes


def copy_location(node: Node, model: AST) -> Node:
    for name in PLACE:
        setattr(node, name, getattr(model, name))
    return node


def fix_missing_locations(node: AST, holder: AST | None = None) -> None:
    """A new node is given the place of the one that holds it."""
    if holder and node._attributes and not hasattr(node, "lineno"):
        copy_location(node, holder)
    for child in children(node):
        fix_missing_locations(child, node if node._attributes else holder)


class NodeTransformer:
    """Each node is replaced by what the method for its class, such as visit_Call, returns."""

    def visit(self, node: AST) -> Any:
        return getattr(self, "visit_" + type(node).__name__, self.generic_visit)(node)

    def generic_visit(self, node: AST) -> AST:
        for field in node._fields:
            value = getattr(node, field, None)
            if type(value) is list:
                value[:] = [self.visit(item) if isinstance(item, AST) else item for item in value]
            elif isinstance(value, AST):
                setattr(node, field, self.visit(value))
        return node
