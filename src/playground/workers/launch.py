"""Does in Pyodide what `python3 -B -c CODE ARGUMENTS` does."""

import _signal  # type: ignore
import atexit
import contextlib
import json
import random
import sys
import time


def adapt_time() -> None:
    """A worker has no clock of processor time, and no timer that can interrupt it."""
    started = time.monotonic()
    setattr(time, "process_time", lambda: time.monotonic() - started)
    setattr(_signal, "setitimer", lambda *settings: (0.0, 0.0))  # process.js sends the signals
    # It could wait only by spinning, and nobody sees the output before the end.
    setattr(time, "sleep", lambda seconds: None)


def start_as_new(arguments: list[str]) -> None:
    sys.argv = ["-c", *arguments]
    sys.dont_write_bytecode = True
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
    sys.excepthook = sys.__excepthook__
    atexit._clear()
    random.seed()  # or each run would begin with the saved memory's numbers


def launch() -> None:
    with open("/io/argv", encoding="utf-8") as file:
        words = json.load(file)
    code, *arguments = words[words.index("-c") + 1:]
    start_as_new(arguments)
    adapt_time()
    try:
        exec(compile(code, "<string>", "exec"), {"__name__": "__main__"})
    except SystemExit as ending:
        if not isinstance(ending.code, (int, type(None))):
            print(ending.code, file=sys.stderr)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):  # the program may have closed it
            stream.flush()
