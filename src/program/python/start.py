"""Starts the tracer. Its modules come in one file, so that none need be installed or cached."""

import gc
import sys

MODULES_FD = 201


def load_modules() -> None:
    """The file holds each module's name and text, all split by form feeds."""
    with open(MODULES_FD, encoding="utf-8") as file:
        parts = file.read().split("\f")
    for name, text in zip(parts[::2], parts[1::2]):
        sys.modules[name] = type(sys)(name)
        exec(compile(text, f"<{name}>", "exec"), vars(sys.modules[name]))


def start() -> None:
    # A student's own ast.py or struct.py must not stand in for the standard library's.
    sys.path[:] = [folder for folder in sys.path if folder]
    loaded_by_python = set(sys.modules)
    # What is loaded lasts to the end, so the collector would only waste its time on it.
    gc.disable()
    load_modules()
    gc.freeze()
    gc.enable()
    sys.modules["rectree_run"].main(set(sys.modules) - loaded_by_python)


start()
