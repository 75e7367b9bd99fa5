"""Steps in when the program imports a module."""

from __future__ import annotations

import types

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
    from typing import Any, Callable, Sequence

    Load = Callable[[types.ModuleType], None]  # runs a module's code
    Adapter = Callable[[types.ModuleType, Load], None]  # does so in its own way
else:  # importlib takes them from here, which is loaded already
    from _frozen_importlib_external import PathFinder, SourceFileLoader

__all__ = ["Adapters", "PathFinder", "SourceFileLoader", "adapted"]


class AdaptedLoader:
    def __init__(self, spec: ModuleSpec, adapter: Adapter) -> None:
        self.spec, self.adapter = spec, adapter
        self.loader: Any = spec.loader

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one will do. From here on, the module knows only its real loader."""

    def exec_module(self, module: types.ModuleType) -> None:
        self.spec.loader = module.__loader__ = self.loader
        self.adapter(module, self.loader.exec_module)


def adapted(spec: ModuleSpec, adapter: Adapter) -> ModuleSpec:
    setattr(spec, "loader", AdaptedLoader(spec, adapter))
    return spec


class Adapters:
    """A finder for sys.meta_path."""

    def __init__(self, by_name: dict[str, Adapter]) -> None:
        self.by_name = by_name

    def find_spec(self, name: str, path: Sequence[str] | None,
                  target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in self.by_name else None
        return adapted(spec, self.by_name[name]) if spec and spec.loader else None
