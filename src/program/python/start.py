"""Starts the tracer. Its modules come in one file, so that none need be installed."""

import sys

# A student's own ast.py or types.py must not stand in for the standard library's.
sys.path[:] = [folder for folder in sys.path if folder]
LOADED_BY_PYTHON = set(sys.modules)

import gc  # noqa: E402
import marshal  # noqa: E402
import mmap  # noqa: E402
import os  # noqa: E402
from types import CodeType, ModuleType  # noqa: E402

# importlib has these too, but is slow to load.
from _frozen_importlib import ModuleSpec  # type: ignore # noqa: E402
from _imp import source_hash  # noqa: E402

MODULES_FD = 201
CACHE = os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "rectree",
                     f"tracer.{sys.implementation.name}-{sys.hexversion:x}")


def compiled(modules: bytes) -> "dict[str, CodeType]":
    """Compiling the tracer takes longer than running most programs, so the result is kept."""
    codes: "dict[str, CodeType]"
    key = source_hash(0, modules)
    try:
        with open(CACHE, "rb") as file:
            cached_key, codes = marshal.loads(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        if cached_key == key:
            return codes
    except (OSError, EOFError, ValueError, TypeError):
        pass  # it is missing or damaged
    parts = modules.decode().split("\f")
    codes = {name: compile(text, f"<{name}>", "exec", optimize=2)
             for name, text in zip(parts[::2], parts[1::2])}
    try:
        os.makedirs(os.path.dirname(CACHE), mode=0o700, exist_ok=True)
        with open(f"{CACHE}.{os.getpid()}", "wb") as draft:
            marshal.dump((key, codes), draft)
        os.replace(draft.name, CACHE)  # only when it is whole, since other runs may be reading
    except OSError:
        pass  # the next run is as slow as this one
    return codes


class Importer:
    """Lets `import` find the tracer's modules, so that only those that are needed are loaded."""

    def __init__(self, codes: "dict[str, CodeType]") -> None:
        self.codes = codes

    def find_spec(self, name: str, path: object, target: object = None) -> object:
        return ModuleSpec(name, self) if name in self.codes else None

    def create_module(self, spec: object) -> None:
        """An ordinary one will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self.codes[module.__name__], vars(module))


def start() -> None:
    gc.disable()  # what is loaded lasts to the end, so the collector would only waste its time
    # The file holds each module's name and text, split by form feeds; after two, a notebook's code.
    with open(MODULES_FD, "rb") as file:
        modules, is_notebook, cells = file.read().partition(b"\f\f")
    sys.meta_path.insert(0, Importer(compiled(modules)))  # type: ignore[arg-type]
    import rectree_run
    gc.freeze()
    gc.enable()
    rectree_run.main(LOADED_BY_PYTHON, cells.decode() if is_notebook else None)


start()
