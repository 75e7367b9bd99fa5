"""A `class Solution`, as online judges take it: it imports nothing, makes no call, and is given its
trees and linked lists in brackets, such as [3,9,20,null,null,15,7]."""

from __future__ import annotations

import ast
import importlib
import re
from typing import Any, Iterator

from rectree_functions import DEFINITIONS, name_in, names_bound_by

# Names that are likelier to be a mistyped variable, such as `count` and `e`, are left out.
LIBRARY = {
    "typing": "Any Callable Counter DefaultDict Deque Dict FrozenSet Generator Iterable Iterator "
              "List Mapping Optional Sequence Set Tuple Union",
    "collections": "ChainMap Counter OrderedDict defaultdict deque namedtuple",
    "math": "ceil comb exp factorial floor gcd hypot inf isinf isqrt lcm log log10 log2 perm pi "
            "prod sqrt",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "functools": "cache cmp_to_key lru_cache partial reduce wraps",
    "itertools": "accumulate chain combinations combinations_with_replacement groupby islice "
                 "pairwise permutations product starmap zip_longest",
    "bisect": "bisect_left bisect_right insort insort_left insort_right",
    "copy": "deepcopy",
    "operator": "itemgetter xor",
    "random": "randint",
    "re": "", "string": "", "sys": "",
}
HOME_OF = {name: module for module, names in LIBRARY.items() for name in names.split()}
JUDGE = "__judge__"

# A value for each type, in the --call that is offered.
SAMPLES = {"TreeNode": "[3,9,20,null,null,15,7]", "ListNode": "[1,2,3]", "int": "3", "float": "2.0",
           "str": '"abc"', "bool": "True"}
SAMPLE_LISTS = {"int": "[1,2,3]", "str": '["a","b"]', "ListNode": "[[1,4],[2,3]]"}


class ListNode:
    __module__ = "__main__"  # so that its fields are shown, as those of the program's classes are

    def __init__(self, val: object = 0, next: object = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    __module__ = "__main__"

    def __init__(self, val: object = 0, left: object = None, right: object = None) -> None:
        self.val, self.left, self.right = val, left, right


def globals_bound_in(node: ast.AST) -> Iterator[str | None]:
    yield from names_bound_by(node)
    if not isinstance(node, (*DEFINITIONS, ast.ClassDef, ast.comprehension)):
        for child in ast.iter_child_nodes(node):
            yield from globals_bound_in(child)


def library_names(wanted: set[str]) -> dict[str, object]:
    names: dict[str, object] = {name: importlib.import_module(name)
                                for name in wanted.intersection(LIBRARY)}
    for name in wanted.intersection(HOME_OF):
        module = importlib.import_module(HOME_OF[name])
        if hasattr(module, name):  # an older Python may lack it
            names[name] = getattr(module, name)
    return names


def words_in(annotation: ast.AST) -> Iterator[str]:
    if isinstance(annotation, ast.Constant):  # a type in quotes
        yield from re.findall(r"\w+", str(annotation.value))
    yield name_in(annotation)
    for child in ast.iter_child_nodes(annotation):
        yield from words_in(child)


class Parameter:
    """Its type comes from its annotation, or from a line such as `:type root: TreeNode`."""

    def __init__(self, arg: ast.arg, method: ast.FunctionDef) -> None:
        line = re.search(rf":type {arg.arg}:(.*)", ast.get_docstring(method) or "")
        words = list(words_in(arg.annotation or ast.Constant(line[1] if line else "")))
        self.name = arg.arg
        self.item = next((word for word in words if word in SAMPLES), "")
        self.lists = sum(word in ("List", "list") for word in words)  # 2 for List[List[int]]

    def sample(self) -> str:
        if not self.item:
            return self.name
        if not self.lists:
            return SAMPLES[self.item]
        innermost = SAMPLE_LISTS.get(self.item, f"[{SAMPLES[self.item]}]")
        return "[" * (self.lists - 1) + innermost + "]" * (self.lists - 1)


def parameters_of(method: ast.FunctionDef) -> list[Parameter]:
    args = method.args.posonlyargs + method.args.args
    is_static = "staticmethod" in map(name_in, method.decorator_list)
    return [Parameter(arg, method) for arg in args[0 if is_static else 1:]]


class Judge:
    def __init__(self, tree: ast.Module, class_name: str) -> None:
        self.tree, self.class_name = tree, class_name
        self.methods = {node.name: node for statement in tree.body
                        if isinstance(statement, ast.ClassDef) and statement.name == class_name
                        for node in statement.body if isinstance(node, ast.FunctionDef)}
        self.offer = self.offered_call()  # now, before the probes are in
        self.variables: dict[str, Any] = {}  # the program's, which may have its own TreeNode
        self.nodes: list[tuple[object, object]] = []  # the latest tree's, each after its value

    def adapt(self, calls: ast.Module, is_given: bool) -> dict[str, object]:
        """Makes a --call build its nodes, and returns the names that the file must be given."""
        nodes = [*ast.walk(self.tree), *ast.walk(calls)]
        wanted = {node.id for node in nodes if isinstance(node, ast.Name)}
        names = library_names(wanted)
        names.update(ListNode=ListNode, TreeNode=TreeNode)
        if is_given:
            names.update({JUDGE: self, "make_tree": self.make_tree, "make_list": self.make_list})
            CallAdapter(self.methods).visit(calls)
        own = set(globals_bound_in(self.tree))
        return {name: value for name, value in names.items() if name not in own}

    def make_list(self, values: list[object]) -> object:
        head = None
        for value in reversed(values):
            node = self.variables["ListNode"](value)
            node.next, head = head, node
        return head

    def make_tree(self, values: list[object]) -> object:
        """The values go level by level. A missing node is None, and has no places for children."""
        nodes = [None if value is None else self.variables["TreeNode"](value) for value in values]
        self.nodes = [(value, node) for value, node in zip(values, nodes) if node is not None]
        children = iter(nodes[1:])
        for _, node in self.nodes:
            setattr(node, "left", next(children, None))
            setattr(node, "right", next(children, None))
        return nodes[0] if nodes else None

    def build(self, item: str, lists: int, value: object) -> object:
        """A list becomes nodes, and a number stands for that node of the tree before it."""
        if not isinstance(value, list):
            return next((node for held, node in self.nodes if held == value), value)
        if lists:
            return [self.build(item, lists - 1, part) for part in value]
        return self.make_tree(value) if item == "TreeNode" else self.make_list(value)

    def offered_call(self) -> str:
        """Of the first public method that no other one calls."""
        helpers = {node.attr for name, method in self.methods.items() for node in ast.walk(method)
                   if isinstance(node, ast.Attribute) and node.attr != name}
        names = sorted(self.methods, key=lambda name: (name.startswith("_"), name in helpers))
        if not names:
            return "f(…)"
        samples = [parameter.sample() for parameter in parameters_of(self.methods[names[0]])]
        return f"{self.class_name}().{names[0]}({', '.join(samples)})"

    def advice(self, path: str) -> str:
        return (f"{path} defines {self.class_name} but makes no call; give one with your own "
                f"values, as in --call '{self.offer}'")


class CallAdapter(ast.NodeTransformer):
    """Turns `Solution().depth([1,null,2])` into `Solution().depth(build(…, [1, None, 2]))`."""

    CONSTANTS = {"null": None, "true": True, "false": False}

    def __init__(self, methods: dict[str, ast.FunctionDef]) -> None:
        self.methods = methods

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id not in self.CONSTANTS or not isinstance(node.ctx, ast.Load):
            return node
        return ast.copy_location(ast.Constant(self.CONSTANTS[node.id]), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in self.methods:
            parameters = parameters_of(self.methods[node.func.attr])
            node.args[:len(parameters)] = map(self.built, node.args, parameters)
            by_name = {parameter.name: parameter for parameter in parameters}
            for keyword in node.keywords:
                if keyword.arg in by_name:
                    keyword.value = self.built(keyword.value, by_name[keyword.arg])
        return node

    @staticmethod
    def built(argument: ast.expr, parameter: Parameter) -> ast.expr:
        if parameter.item not in ("TreeNode", "ListNode") or isinstance(argument, ast.Starred):
            return argument
        build = ast.Attribute(ast.Name(JUDGE, ast.Load()), "build", ast.Load())
        given = [ast.Constant(parameter.item), ast.Constant(parameter.lists), argument]
        return ast.fix_missing_locations(ast.copy_location(ast.Call(build, given, []), argument))
