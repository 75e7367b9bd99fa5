"""Runs the user's file as Python would, and notes how it ended.

The arguments are the --call or "", the --function names split by spaces, the file, and then the
program's own."""

from __future__ import annotations

import _thread
import sys
import types

import rectree_ast as ast
from rectree_clock import Clock
from rectree_constants import (END_EXCEPTION, END_PLAIN, END_REFUSED, END_STACK, HEADER_PRINTED,
                               HEADER_USED, OUTPUT_BYTES, TAG_FATAL_RAISE)
from rectree_functions import Function, Refusal, CallGraph, name_in
from rectree_interpreter import adapt_interpreter, main_module
from rectree_log import LINES_BEFORE, OUR_FILES, Log, line_in
from rectree_modules import Modules
from rectree_probes import Prober
from rectree_returns import Caller, blame_for_error
from rectree_tracer import Tracer
from rectree_uses import Uses
from rectree_values import describe

CALL_FILE, EXAMPLE_FILE = "--call", "<doctest>"
JUDGED_CLASS = "Solution"
BYTE_ORDER_MARK = "\ufeff"
DEEPEST_SYNTAX = 20000  # frames, for walking a sum of a thousand terms


class Program:
    """The user's file, and the --call or else the docstrings' examples, with their probes in."""

    def __init__(self, log: Log, path: str, cells: str | None, call: str, names: list[str]) -> None:
        source, self.tree = parse(path, cells)
        self.call = call
        texts = [call] if call else examples_in(source, self.tree)
        trees = [ast.parse(text, CALL_FILE) for text in texts]
        call_tree = ast.Module([statement for tree in trees for statement in tree.body], [])
        self.supplied: dict[str, object] = {} if cells is None else {"display": print}
        self.judge = None
        if any(getattr(statement, "name", "") == JUDGED_CLASS for statement in self.tree.body):
            from rectree_judge import Judge
            self.judge = Judge(self.tree, JUDGED_CLASS)
            self.supplied.update(self.judge.adapt(call_tree, is_given=bool(call)))
        self.runs_doctest = bool(texts) and not call and "testmod" in source
        self.modules = Modules(self.tree, path, source)
        graph = self.modules.call_graph()
        wanted = graph.wanted(path, names, call_tree if call else None)
        chosen = graph.choose(wanted, named=bool(names))
        self.uses = Uses(self.modules.whole, call_tree)
        if call:
            self.tree.body = definitions_in(self.tree, graph, wanted.intersection(chosen))
        prober = Prober(graph, self.uses, chosen)
        prober.add_probes(self.tree, source, has_lines=True)
        self.modules.add_probes(prober)
        for tree, text in zip(trees, texts):
            prober.add_probes(tree, text, has_lines=False)
        self.code = compile(self.tree, path, "exec", dont_inherit=True)
        self.calls = [compile(tree, CALL_FILE if call else EXAMPLE_FILE, "exec", dont_inherit=True)
                      for tree in trees]
        self.tracer = Tracer(log, path, chosen, prober)
        self.modules.install(self.tracer, log, graph)

    def run(self) -> None:
        variables = vars(main_module(self.tracer))
        variables.update(self.supplied)
        if self.judge:
            self.judge.variables = variables
        if self.runs_doctest:
            from rectree_doctests import replace_testmod
            replace_testmod(lambda: self.run_examples(variables))
        self.tracer.calls.recording = not self.call
        exec(self.code, variables)
        if self.call:
            self.tracer.calls.recording = True
            return exec(self.calls[0], variables)
        if self.is_idle():
            self.run_examples(variables)
        if self.judge and self.is_idle():
            self.tracer.log.stop(END_REFUSED, 0, self.judge.advice(self.tracer.path))

    def is_idle(self) -> bool:
        return not (self.tracer.stack.calls or _thread._count())

    def run_examples(self, variables: dict[str, object]) -> None:
        """As under doctest, what one docstring assigns is its own."""
        while self.calls:
            exec(self.calls.pop(0), dict(variables))


def parse(path: str, cells: str | None) -> tuple[str, ast.Module]:
    if cells is not None:  # under the file's own name, a syntax error would quote a line of JSON
        return cells, ast.parse(cells, f"the code of {path}")
    with open(path, "rb") as file:
        data = file.read()
    tree = ast.parse(data, path)  # first, since it explains a wrong encoding better
    if b"coding" in data or b"\r" in data:
        from importlib.util import decode_source  # which takes as long as a small program's run
        return decode_source(data), tree
    return data.decode("utf-8", "replace").lstrip(BYTE_ORDER_MARK), tree


def examples_in(source: str, tree: ast.Module) -> list[str]:
    if ">>>" not in source:
        return []
    from rectree_doctests import scripts_in
    return scripts_in(tree)


def definitions_in(tree: ast.Module, graph: CallGraph, recorded: set[Function]) -> list[ast.stmt]:
    """The file without the statements that run it: those that read input or make a recorded call,
    and those that need what such a one would have set."""
    kept: list[ast.stmt] = []
    lacking = {"input", "stdin", "argv", "print", "exit", "__name__"}
    for statement in tree.body:
        nodes = ast.walk(statement)
        lacks = any(name_in(node) in lacking for node in nodes)
        records = any(recorded.intersection(graph.meanings(node.func, None))
                      for node in nodes if isinstance(node, ast.Call))
        defines = hasattr(statement, "name") or any(isinstance(n, ast.Lambda) for n in nodes)
        if defines or not (lacks or records):
            kept.append(statement)
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
            lacking.update(node.id for node in nodes
                           if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        if isinstance(statement, ast.FunctionDef) and lacks:
            lacking.add(statement.name)
        if isinstance(statement, ast.FunctionDef) and records:
            recorded.add(graph.functions[statement])
    return kept


def places_of(error: BaseException, tracer: Tracer) -> list[tuple[Caller, types.FrameType, int]]:
    """The user's part of the traceback: each function, its line, and the logged frame it is in."""
    places, caller, step = [], tracer.stack.top_level, error.__traceback__
    while step:
        running = step.tb_frame
        if running.f_code.co_filename in LINES_BEFORE:
            places.append((caller, running, line_in(running, step.tb_lineno)))
        elif running.f_code.co_filename.startswith(OUR_FILES):
            caller = running.f_locals.get("frame", caller)
        step = step.tb_next
    return places


def conclude(program: Program, error: BaseException) -> None:
    tracer, log = program.tracer, program.tracer.log
    places = places_of(error, tracer)
    line = places[-1][2] if places else 0
    origin = tracer.endings.origin
    origin = origin if origin and origin.error is error else None
    if isinstance(error, SystemExit) and not origin:
        return log.conclude(END_PLAIN, line)
    tracer.calls.recording = False
    message = "" if isinstance(error, SystemExit) else describe(error, runs_code=True)
    log.header[HEADER_PRINTED] = OUTPUT_BYTES  # what is printed from now on is no frame's
    if isinstance(error, (SystemExit, RecursionError)):
        if origin:
            log.header[HEADER_USED] = origin.at  # the frames never returned
        log.conclude(END_STACK if message else END_PLAIN, line, message)
        return log.detach()
    if origin:
        log.retag(origin.at, TAG_FATAL_RAISE)
    elif not line and not tracer.stack.calls:
        what = "the --call" if program.call else "an example in a docstring"
        model = f"--call '{program.judge.offer}'" if program.judge else "the function's definition"
        log.stop(END_REFUSED, 0, f"{what} failed with {message}; check it against {model}")
    if isinstance(error, (TypeError, AttributeError)) and "NoneType" in message:
        blame_for_error(error, places, program.uses, log)
    if message == "EOFError: EOF when reading a line":
        message += ". It needs more input than it was given"
    log.conclude(END_EXCEPTION, line, message)
    log.detach()


def compile_error(path: str, error: SyntaxError | ValueError) -> str:
    import traceback
    said = "".join(traceback.format_exception_only(type(error), error)).rstrip()
    said = "".join(c if c.isprintable() or c == "\n" else " " for c in said)
    what = "the --call" if getattr(error, "filename", "") == CALL_FILE else path
    return f"{what} does not compile:\n{said}"


def prepare(log: Log, cells: str | None) -> Program:
    _, call, names, path = sys.argv[:4]
    del sys.argv[:3]
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(DEEPEST_SYNTAX)
    try:
        program = Program(log, path, cells, call.strip(), names.split())
    except (SyntaxError, ValueError) as error:
        log.stop(END_REFUSED, 0, compile_error(path, error))
    except (Refusal, RecursionError) as error:
        log.stop(END_REFUSED, 0, str(error))
    program.tracer.stack.set_recursion_limit(limit)
    return program


def main(loaded_by_python: set[str], cells: str | None) -> None:
    """`cells` is the code to run, if the file is a notebook."""
    log = Log()
    clock = Clock(log)
    if log.most_seconds:
        clock.start()
    program = prepare(log, cells)
    clock.tree, clock.stack = program.modules.whole, program.tracer.stack
    adapt_interpreter(program.tracer, set(sys.modules) - loaded_by_python,
                      lambda error: conclude(program, error))
    try:
        program.run()
    except BaseException as error:
        conclude(program, error)
        # The diagnosis stands in for a traceback, but not for the program's own exit message.
        if isinstance(error, SystemExit) or sys.excepthook is not sys.__excepthook__:
            raise
