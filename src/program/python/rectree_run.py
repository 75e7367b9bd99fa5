"""Runs the user's file as Python would, and notes how it ended.

The arguments are the --call or "", the --function names split by spaces, the file, and then the
program's own."""

from __future__ import annotations

import _signal  # type: ignore[import]
import ast
import builtins
import io
import os
import sys
import threading
import types
from importlib.util import decode_source

import rectree_log as logs
from rectree_functions import Refusal, Survey
from rectree_probes import TRACER, Prober
from rectree_tracer import Output, Tracer, describe

CALL_FILE = "--call"


def prepare(log: logs.Log, path: str, call: str,
            names: list[str]) -> tuple[Tracer, list[types.CodeType]]:
    with open(path, "rb") as file:
        data = file.read()
    tree = ast.parse(data, path)
    call_tree = ast.parse(call, CALL_FILE) if call else None
    survey = Survey(tree)
    chosen = survey.choose(path, names, call_tree)
    prober = Prober(survey, chosen)
    prober.add_probes(tree, decode_source(data), has_lines=True)
    codes = [compile(definitions_in(tree) if call else tree, path, "exec", dont_inherit=True)]
    if call_tree:
        # Whoever asks for a call wants its value.
        last = call_tree.body[-1] if call_tree.body else None
        if isinstance(last, ast.Expr):
            call_tree.body[-1] = ast.Assign([ast.Name("_", ast.Store())], last.value, lineno=1)
        prober.add_probes(call_tree, call, has_lines=False)
        codes.append(compile(call_tree, CALL_FILE, "exec", dont_inherit=True))
    tracer = Tracer(log, path, chosen, prober.sites, prober.calls)
    _signal.signal(_signal.SIGXCPU, lambda *_: log.stop(logs.END_TIME, loop_line(tracer, tree)))
    return tracer, codes


def definitions_in(tree: ast.Module) -> ast.Module:
    """The file without the statements that run it: those that read input or make a recorded call,
    and those that need what such a one would have set."""
    kept: list[ast.stmt] = []
    lacking = {"input", "stdin", "argv", "calling", "print", "exit", "__name__"}
    for statement in tree.body:
        nodes = list(ast.walk(statement))
        mentioned = {getattr(node, "id", getattr(node, "attr", "")) for node in nodes}
        defines = hasattr(statement, "name") or any(isinstance(n, ast.Lambda) for n in nodes)
        if defines or not mentioned & lacking:
            kept.append(statement)
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
            lacking.update(node.id for node in nodes
                           if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        if isinstance(statement, ast.FunctionDef) and mentioned & lacking:
            lacking.add(statement.name)
    return ast.Module(kept, [])


def loop_line(tracer: Tracer, tree: ast.Module) -> int:
    """Where in a loop the time runs out is chance, so this is the line of the loop itself."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    frame: types.FrameType | None = sys._getframe()
    while frame:
        around = [loop.lineno for loop in loops if frame.f_code.co_filename == tracer.path
                  and loop.lineno <= (frame.f_lineno or 0) <= (loop.end_lineno or 0)]
        if around:
            return max(around)
        frame = frame.f_back
    return tracer.user_line()


def adapt_interpreter(tracer: Tracer) -> None:
    set_limit = sys.setrecursionlimit

    def set_recursion_limit(limit: int) -> None:
        """The tracer keeps to the program's limit. Python's leaves room for the tracer's frames."""
        tracer.recursion_limit = limit
        set_limit(min(limit, tracer.log.most_depth) * 6 + 100)

    def end_thread(ended: threading.ExceptHookArgs) -> None:
        if ended.exc_value:
            conclude(tracer, ended.exc_value)

    set_recursion_limit(tracer.recursion_limit)
    setattr(sys, "setrecursionlimit", set_recursion_limit)
    setattr(sys, "getrecursionlimit", lambda: tracer.recursion_limit)
    threading.excepthook = end_thread
    setattr(builtins, TRACER, tracer)
    tracer.log.header[logs.PRINTED] = logs.OUTPUT_BYTES  # no piece goes unlogged
    sys.stdout = io.TextIOWrapper(Output(tracer), "utf-8", "replace", write_through=True)
    sys.path.insert(0, os.path.dirname(os.path.realpath(tracer.path)))


def line_of(error: BaseException, path: str) -> int:
    line, step = 0, error.__traceback__
    while step:
        line = step.tb_lineno if step.tb_frame.f_code.co_filename == path else line
        step = step.tb_next
    return line


def conclude(tracer: Tracer, error: BaseException) -> None:
    log, line = tracer.log, line_of(error, tracer.path)
    origin = tracer.origin if tracer.origin and tracer.origin.error is error else None
    if isinstance(error, (SystemExit, RecursionError)):
        if origin:
            log.header[logs.WORDS_USED] = origin.at  # the frames never returned
        exited = isinstance(error, SystemExit)
        log.conclude(logs.END_PLAIN if exited else logs.END_STACK, line,
                     "" if exited else describe(error))
        if origin or not exited:
            log.seal()
        return
    if origin:
        log.retag(origin.at, logs.FATAL_RAISE)
    elif not line and not tracer.events:
        log.stop(logs.END_REFUSED, 0, f"the --call failed with {describe(error)}; check it "
                                      "against the function's definition")
    # Python lets a function end without a return, so only the consequence shows the fault.
    last_ending = (origin.at if origin else log.used) - 1
    if "NoneType" in describe(error) and 0 <= tracer.fall_off == last_ending:
        log.retag(tracer.fall_off, logs.FALL_OFF)
    log.conclude(logs.END_EXCEPTION, line, describe(error))
    log.seal()


def compile_error(path: str, error: SyntaxError | ValueError) -> str:
    import traceback
    said = "".join(traceback.format_exception_only(type(error), error)).rstrip()
    said = "".join(c if c.isprintable() or c == "\n" else " " for c in said)
    what = "the --call" if getattr(error, "filename", "") == CALL_FILE else path
    return f"{what} does not compile:\n{said}"


def main() -> None:
    log = logs.Log()
    _, call, names, path = sys.argv[:4]
    del sys.argv[:3]
    try:
        tracer, codes = prepare(log, path, call.strip(), names.split())
    except (SyntaxError, ValueError) as error:
        return log.stop(logs.END_REFUSED, 0, compile_error(path, error))
    except (Refusal, RecursionError) as error:
        return log.stop(logs.END_REFUSED, 0, str(error))
    adapt_interpreter(tracer)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        for code in codes:
            exec(code, vars(module))
    except BaseException as error:
        conclude(tracer, error)
