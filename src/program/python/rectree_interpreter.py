"""Makes the interpreter look to the program as it does without the tracer."""

from __future__ import annotations

import _signal  # type: ignore
import builtins
import os
import sys
import types
from _operator import index

from rectree_clock import SIGNALS
from rectree_imports import Adapters, SourceFileLoader
from rectree_log import OUR_FILES
from rectree_probes import TRACER
from rectree_stack import Stack
from rectree_tracer import Tracer

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable

    from rectree_imports import Load

OPENS_WINDOWS = ("turtle", "matplotlib", "matplotlib.pyplot")

# Python's own limit must leave room for the tracer's frames.
FRAMES_PER_CALL = 6
SPARE_FRAMES = 600  # a snapshot takes a few for each level of a value
THREAD_STACK_BYTES = 256 << 20  # as much as the main thread has


def adapt_recursion_limit(stack: Stack) -> None:
    """The tracer keeps to the program's limit, in Python's place."""
    set_limit = sys.setrecursionlimit

    def set_recursion_limit(limit: int) -> None:
        limit = index(limit)
        room = min(limit, stack.log.most_depth) * FRAMES_PER_CALL + SPARE_FRAMES
        set_limit(room if limit > 0 else limit)
        stack.set_recursion_limit(limit)

    set_recursion_limit(stack.recursion_limit)
    setattr(sys, "setrecursionlimit", set_recursion_limit)
    setattr(sys, "getrecursionlimit", lambda: stack.recursion_limit)


def adapt_threads(threading: Any, stack: Stack, conclude: Callable[[BaseException], None]) -> None:
    """A new thread gets a large stack, and leaves the clock's signals to the main one."""
    start_thread, stack_size = threading.Thread.start, threading.stack_size

    def start(thread: object) -> None:
        stack.leave_hidden_frames()
        asked, mask = stack_size(), _signal.pthread_sigmask(_signal.SIG_BLOCK, SIGNALS)
        stack_size(max(asked, THREAD_STACK_BYTES))
        try:
            start_thread(thread)
        finally:
            stack_size(asked)
            _signal.pthread_sigmask(_signal.SIG_SETMASK, mask)

    threading.Thread.start = start
    threading.excepthook = lambda ended: conclude(ended.exc_value or SystemExit())


def load_windowless(module: types.ModuleType, load: Load) -> None:
    from rectree_windows import LOADERS
    LOADERS[module.__name__](module, load)


def adapt_libraries(stack: Stack, conclude: Callable[[BaseException], None]) -> None:
    """Each is adapted if and when the program imports it."""
    def load_threading(module: types.ModuleType, load: Load) -> None:
        load(module)
        if hasattr(module, "ExceptHookArgs"):  # it may be a student's own threading.py
            adapt_threads(module, stack, conclude)

    if "threading" in sys.modules:
        adapt_threads(sys.modules["threading"], stack, conclude)
    sys.meta_path.insert(0, Adapters({"threading": load_threading,
                                      **dict.fromkeys(OPENS_WINDOWS, load_windowless)}))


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
    """A student's own copy.py is imported, even though the tracer has loaded the library's. The
    tracer's own modules leave the list too, which spares Python taking them apart at the end."""
    folder = os.path.dirname(os.path.realpath(path))
    sys.path.insert(0, folder)
    for name in ours.difference(sys.builtin_module_names):
        if name.startswith("rectree_") or os.path.exists(f"{folder}/{name}.py"):
            del sys.modules[name]


def adapt_interpreter(tracer: Tracer, our_modules: set[str],
                      conclude: Callable[[BaseException], None]) -> None:
    """`conclude` is told of an exception that ends a thread."""
    adapt_recursion_limit(tracer.stack)
    adapt_libraries(tracer.stack, conclude)
    adapt_hook("settrace", "gettrace")
    adapt_hook("setprofile", "getprofile")
    adapt_imports(tracer.path, our_modules)
    tracer.stack.output.install()


def main_module(tracer: Tracer) -> types.ModuleType:
    path = tracer.path if sys.version_info < (3, 9) else os.path.join(os.getcwd(), tracer.path)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update({"__file__": path, "__cached__": None, "__builtins__": builtins,
                         "__loader__": SourceFileLoader("__main__", path), TRACER: tracer})
    return module
