"""Makes the interpreter look to the program as it does without the tracer."""

from __future__ import annotations

import builtins
import operator
import os
import sys
import threading
import types
from importlib.machinery import SourceFileLoader

from rectree_probes import TRACER
from rectree_tracer import OUR_FILES, Tracer

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

# Python's own limit must leave room for the tracer's frames.
FRAMES_PER_CALL = 6
SPARE_FRAMES = 600  # a snapshot takes a few for each level of a value
THREAD_STACK_BYTES = 256 << 20  # as much as the main thread has


def adapt_recursion_limit(tracer: Tracer) -> None:
    """The tracer keeps to the program's limit, in Python's place."""
    set_limit = sys.setrecursionlimit

    def set_recursion_limit(limit: int) -> None:
        limit = operator.index(limit)
        room = min(limit, tracer.log.most_depth) * FRAMES_PER_CALL + SPARE_FRAMES
        set_limit(room if limit > 0 else limit)
        tracer.recursion_limit = limit

    set_recursion_limit(tracer.recursion_limit)
    setattr(sys, "setrecursionlimit", set_recursion_limit)
    setattr(sys, "getrecursionlimit", lambda: tracer.recursion_limit)


def adapt_threads(tracer: Tracer) -> None:
    start_thread, stack_size = threading.Thread.start, threading.stack_size

    def start(thread: threading.Thread) -> None:
        tracer.leave_hidden_frames()
        asked = stack_size()
        stack_size(max(asked, THREAD_STACK_BYTES))
        try:
            start_thread(thread)
        finally:
            stack_size(asked)

    setattr(threading.Thread, "start", start)


def adapt_hook(setter: str, getter: str) -> None:
    """The program's own trace or profile function sees none of the tracer's frames."""
    set_hook, get_hook = getattr(sys, setter), getattr(sys, getter)

    def filtered(hook: Any, frame: types.FrameType, event: str, argument: object) -> object:
        if frame.f_code.co_filename.startswith(OUR_FILES):
            return None
        return hook(frame, event, argument)

    def get_own_hook() -> object:
        hook = get_hook()
        return hook.__self__ if getattr(hook, "__func__", None) is filtered else hook

    setattr(sys, setter, lambda hook: set_hook(
        None if hook is None else types.MethodType(filtered, hook)))
    setattr(sys, getter, get_own_hook)


def adapt_imports(path: str, ours: set[str]) -> None:
    """A student's own copy.py is imported, even though the tracer has loaded the library's."""
    folder = os.path.dirname(os.path.realpath(path))
    sys.path.insert(0, folder)
    for name in ours.difference(sys.builtin_module_names):
        if os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]


def adapt_interpreter(tracer: Tracer, our_modules: set[str]) -> None:
    adapt_recursion_limit(tracer)
    adapt_threads(tracer)
    adapt_hook("settrace", "gettrace")
    adapt_hook("setprofile", "getprofile")
    adapt_imports(tracer.path, our_modules)
    tracer.output.install()


def main_module(tracer: Tracer) -> types.ModuleType:
    path = tracer.path if sys.version_info < (3, 9) else os.path.join(os.getcwd(), tracer.path)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update({"__file__": path, "__cached__": None, "__builtins__": builtins,
                         "__loader__": SourceFileLoader("__main__", path), TRACER: tracer})
    return module
