"""A program's own modules: those that its imports name, in its folder.

They are all found and probed before the run, so that recursion across them is seen as it is in
one file. An import hook then hands out the probed code."""

from __future__ import annotations

import os
import sys
import types

import rectree_ast as ast
from rectree_constants import TAG_FILE
from rectree_definitions import definition_of
from rectree_functions import DEFINITIONS, CallGraph, Function, name_in
from rectree_imports import PathFinder, adapted
from rectree_log import LINES_BEFORE, Log, definition
from rectree_probes import TRACER, Prober

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Iterator, Sequence


def shift_lines(tree: ast.AST, by: int) -> None:
    """Unlike ast.increment_lineno, it moves a node once even if probes share it."""
    for node in set(ast.walk(tree)):
        for field in ("lineno", "end_lineno"):
            if getattr(node, field, None):
                setattr(node, field, max(getattr(node, field) + by, 1))


def count_lines(source: str) -> int:
    return len(source.encode("utf-8", "replace").splitlines())  # str's also ends at a form feed


class Module:
    def __init__(self, path: str) -> None:
        from importlib.util import decode_source  # slow to load, and most programs are one file
        with open(path, "rb") as file:
            data = file.read()
        self.path, self.source, self.tree = path, decode_source(data), ast.parse(data, path)
        self.lines_before = 0

    def place_after(self, lines: int) -> None:
        self.lines_before = LINES_BEFORE[self.path] = lines
        shift_lines(self.tree, lines)

    def probed_code(self, prober: Prober) -> types.CodeType:
        """The probes give lines of the whole run, but Python keeps the file's own."""
        prober.add_probes(self.tree, "\n" * self.lines_before + self.source, has_lines=True)
        shift_lines(self.tree, -self.lines_before)
        code: types.CodeType = compile(self.tree, self.path, "exec", dont_inherit=True)
        shift_lines(self.tree, self.lines_before)
        return code


def files_along(folder: str, dotted_name: str) -> Iterator[str]:
    """For a.b, those of a/__init__.py, a.py, a/b/__init__.py and a/b.py that an import runs."""
    for name in dotted_name.split("."):
        folder = os.path.join(folder, name)
        files = [os.path.join(folder, "__init__.py"), folder + ".py"]
        yield from [file for file in files if os.path.isfile(file)][:1]


def imported_files(tree: ast.AST, path: str, root: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from files_along(root, alias.name)
        elif isinstance(node, ast.ImportFrom):
            folder = os.path.normpath(path + "/.." * node.level) if node.level else root
            for alias in node.names:  # each may be a module too
                yield from files_along(folder, ".".join(filter(None, [node.module, alias.name])))


def find_modules(tree: ast.Module, path: str) -> list[Module]:
    """Those that define a function, the nearest imports first."""
    path = os.path.realpath(path)
    root = os.path.dirname(path)
    seen, modules, waiting = {path}, [], list(imported_files(tree, path, root))
    for file in waiting:
        if file in seen:
            continue
        seen.add(file)
        try:
            module = Module(file)
            compile(module.tree, file, "exec", dont_inherit=True)
        except (OSError, SyntaxError, ValueError):
            continue  # the import will say what is wrong, if the program comes to it
        waiting += imported_files(module.tree, file, root)
        if any(isinstance(node, DEFINITIONS) for node in ast.walk(module.tree)):
            modules.append(module)
    return modules


class Modules:
    """The main file's companions. `whole` is one tree with the statements of them all."""

    def __init__(self, tree: ast.Module, path: str, source: str) -> None:
        self.modules = find_modules(tree, path)
        self.codes: dict[str, types.CodeType] = {}
        self.tracer: object = None
        LINES_BEFORE[path], line_count = 0, count_lines(source)
        for module in self.modules:
            module.place_after(line_count)
            line_count += count_lines(module.source)
        self.whole = ast.Module(tree.body + [s for m in self.modules for s in m.tree.body], [])

    def call_graph(self) -> CallGraph:
        return ModuleGraph(self.whole) if self.modules else CallGraph(self.whole)

    def add_probes(self, prober: Prober) -> None:
        self.codes = {module.path: module.probed_code(prober) for module in self.modules}

    def install(self, tracer: object, log: Log, graph: CallGraph) -> None:
        """The log also gets the functions that are not recorded, since a fault may lie in one."""
        for module in self.modules:
            escaped = "".join(f"\\{byte:03o}" for byte in os.fsencode(module.path))
            log.put(definition(TAG_FILE, 0, escaped))
        for f in graph.functions.values():
            if f.index < 0:
                log.put(definition_of(f, None))
        self.tracer = tracer
        if self.modules:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: Sequence[str] | None,
                  target: types.ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if not spec or spec.origin not in self.codes:
            return None
        code = self.codes[spec.origin]

        def load(module: types.ModuleType, _: object) -> None:
            vars(module)[TRACER] = self.tracer
            exec(code, vars(module))
        return adapted(spec, load)


def file_start(node: ast.AST) -> int:
    """It tells apart the files that nodes are in."""
    return max(before for before in LINES_BEFORE.values() if before < getattr(node, "lineno", 1))


class ModuleGraph(CallGraph):
    """In several files a function also goes by `module.name`, and by the name of an `import as`."""

    def __init__(self, whole: ast.Module) -> None:
        self.imported = {
            (file_start(node), alias.asname or alias.name.partition(".")[0]): alias.name
            for node in ast.walk(whole) if isinstance(node, (ast.Import, ast.ImportFrom))
            for alias in node.names}
        super().__init__(whole)

    def in_other_files(self, name: str, file: int) -> list[Function]:
        return [f for f in self.by_name.get(name, [])
                if not f.outer and not f.owner and file_start(f.node) != file]

    def is_imported(self, expression: ast.AST, file: int) -> bool:
        while isinstance(expression, ast.Attribute):
            expression = expression.value
        return (file, name_in(expression)) in self.imported

    def meanings(self, expression: ast.AST, scope: Function | None) -> list[Function]:
        name, found = name_in(expression), super().meanings(expression, scope)
        if not name:
            return found
        file = file_start(expression)
        if isinstance(expression, ast.Attribute):
            by_module = self.is_imported(expression, file)
            return found + (self.in_other_files(name, file) if by_module else [])
        own = [f for f in found if file_start(f.node) == file]
        if own or scope and name in scope.parameters:
            return own
        if (file, name) in self.imported:
            return self.in_other_files(self.imported[file, name], file) or found
        return found if (file, "*") in self.imported else []
