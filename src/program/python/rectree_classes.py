"""Looks at classes and fields in ways that no property, metaclass or __getattr__ can step into."""

from __future__ import annotations

import os
import sys
import types
from _weakref import ref

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

LIBRARY = os.path.dirname(os.__file__) + os.sep
PACKAGE_FOLDERS = ("/site-packages/", "/dist-packages/")
CLASS_ATTRIBUTES = vars(type)

# The attributes that the program's text sets.
OWN_FIELDS: set[str] = set()


def is_a(value: object, kinds: type | tuple[type, ...]) -> bool:
    """isinstance would ask the value for its __class__."""
    return issubclass(type(value), kinds)


def of_class(kind: type, attribute: str) -> Any:
    """Goes past a metaclass."""
    return CLASS_ATTRIBUTES[attribute].__get__(kind)


def defines(kind: type, name: str) -> bool:
    """Whether it or a base does, other than `object`."""
    return any(name in of_class(base, "__dict__") for base in of_class(kind, "__mro__")[:-1])


def is_enum(kind: type) -> bool:
    return "_member_map_" in of_class(kind, "__dict__")


def module_of(kind: type) -> str:
    return str(of_class(kind, "__module__"))


def file_of(kind: type) -> str:
    return getattr(sys.modules.get(module_of(kind)), "__file__", None) or ""


def is_users(kind: type) -> bool:
    path = file_of(kind)
    return module_of(kind) == "__main__" or bool(path) and not (
        path.startswith(LIBRARY) or any(folder in path for folder in PACKAGE_FOLDERS))


class Layout:
    """Where a class keeps its objects' fields. It does not keep the class alive."""

    def __init__(self, kind: type) -> None:
        bases = of_class(kind, "__mro__")
        self.kind = ref(kind)
        self.places = [(at, name) for at in reversed(range(len(bases)))
                       for name, slot in of_class(bases[at], "__dict__").items()
                       if name == "__dict__" and is_a(slot, types.GetSetDescriptorType)
                       or is_a(slot, types.MemberDescriptorType) and is_users(bases[at])]
        self.extends_library = any("__init__" in of_class(base, "__dict__") and not is_users(base)
                                   for base in bases[:-1])


LAYOUTS: dict[int, Layout] = {}  # by a class's address, since hashing one may run its code


def layout_of(kind: type) -> Layout:
    layout = LAYOUTS.get(id(kind))
    if not layout or layout.kind() is not kind:
        layout = LAYOUTS[id(kind)] = Layout(kind)
    return layout


def fields_of(value: object) -> dict[str, Any]:
    """Its slots and its __dict__."""
    fields: dict[str, Any] = {}
    bases = of_class(type(value), "__mro__")
    for at, name in layout_of(type(value)).places:
        try:
            held = of_class(bases[at], "__dict__")[name].__get__(value)
        except (AttributeError, KeyError):
            continue  # it is not set yet
        if name == "__dict__":
            fields.update(dict.items(held))
        else:
            fields[name] = held
    return fields


def shown_fields_of(value: object) -> dict[str, Any]:
    """What a library's class keeps for itself, as Turtle does its pen and screen, is left out."""
    fields = fields_of(value)
    if not layout_of(type(value)).extends_library:
        return fields
    return {name: field for name, field in fields.items() if type(name) is str and (
        name in OWN_FIELDS or name[name.find("__"):] in OWN_FIELDS)}  # as in _Tree__size
