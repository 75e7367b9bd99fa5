"""Starts the tracer. Its modules come in one file, so that none need be installed."""

import sys

# A student's own ast.py or types.py must not stand in for the standard library's.
sys.path[:] = [folder for folder in sys.path if folder]
LOADED_BY_PYTHON = set(sys.modules)

import gc  # noqa: E402
import marshal  # noqa: E402
import os  # noqa: E402
from importlib.machinery import ModuleSpec  # noqa: E402
from types import CodeType, ModuleType  # noqa: E402

MODULES_FD = 201


def cache_path(name: str) -> str:
    folder = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(folder, "rectree", f"{name}.{sys.implementation.name}-{sys.hexversion:x}")


def save(path: str, data: bytes) -> None:
    """The file gets its name only when it is whole, since other runs may be reading it."""
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    with open(f"{path}.{os.getpid()}", "wb") as file:
        file.write(data)
    os.replace(file.name, path)


def compiled(name: str, text: str) -> CodeType:
    """Compiling the tracer takes longer than running most programs, so the result is kept."""
    code: CodeType
    try:
        with open(cache_path(name), "rb") as file:
            cached_text, code = marshal.loads(file.read())
        if cached_text == text:
            return code
    except (OSError, EOFError, ValueError, TypeError):
        pass  # it is missing or damaged
    code = compile(text, f"<{name}>", "exec", optimize=0)
    try:
        save(cache_path(name), marshal.dumps((text, code)))
    except OSError:
        pass  # the next run is as slow as this one
    return code


class Importer:
    """Lets `import` find the tracer's modules, so that only those that are needed are loaded."""

    def __init__(self, modules: str) -> None:
        parts = modules.split("\f")
        self.texts = dict(zip(parts[::2], parts[1::2]))

    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        return ModuleSpec(name, self) if name in self.texts else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(compiled(module.__name__, self.texts[module.__name__]), vars(module))


def start() -> None:
    # The file holds each module's name and text, split by form feeds; after two, a notebook's code.
    with open(MODULES_FD, encoding="utf-8") as file:
        modules, is_notebook, cells = file.read().partition("\f\f")
    sys.meta_path.insert(0, Importer(modules))
    # What is loaded lasts to the end, so the collector would only waste its time on it.
    gc.disable()
    import rectree_run
    gc.freeze()
    gc.enable()
    rectree_run.main(LOADED_BY_PYTHON, cells if is_notebook else None)


start()
