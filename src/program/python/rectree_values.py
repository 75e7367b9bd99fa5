"""Turns values into the log's words. It runs none of the user's code, not even __repr__, which
might recurse, print or show an address."""

from __future__ import annotations

import struct
import sys
import types
from collections import deque
from enum import Enum
from itertools import islice

from rectree_log import (BOOLEAN, LARGEST_SMALL, LIST, OTHER, REAL, SIGNED, SMALL, STRING, head,
                         text)

UNKNOWN = "\u2026"
MOST_ITEMS = 100
MOST_FIELDS = 8
LONGEST_STRING = 200
LARGEST_BITS = 640
DEEPEST = 3

PLAIN = (bool, int, float, complex, str, bytes, Enum)
BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def encode(value: object, depth: int = 0) -> bytes:
    if type(value) is int:
        if 0 <= value <= LARGEST_SMALL:
            return head(SMALL, value)
        if value.bit_length() < 64:
            return head(SIGNED) + struct.pack("q", value)
    elif type(value) is str:
        return head(STRING) + text(clip(value))
    elif type(value) is bool:
        return head(BOOLEAN, value)
    elif type(value) is float:
        return head(REAL) + struct.pack("d", value)
    elif type(value) is list and depth <= DEEPEST:
        most = items_at(depth)
        items = [encode(item, depth + 1) for item in value[:most]]
        if len(value) > most:
            items.append(head(OTHER) + text(UNKNOWN))
        return head(LIST, len(items)) + b"".join(items)
    return head(OTHER) + text(spell(value, depth))


def items_at(depth: int) -> int:
    """Fewer in the inner levels, or one value could hold millions."""
    return MOST_ITEMS >> 2 * depth if depth < DEEPEST else MOST_FIELDS // 2


def clip(string: str) -> str:
    return string if len(string) <= LONGEST_STRING else string[:LONGEST_STRING] + UNKNOWN


def spell(value: object, depth: int) -> str:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, int) and value.bit_length() > LARGEST_BITS:
        return f"{UNKNOWN} ({value.bit_length():,} bits)"
    for kind in PLAIN + (type(None), range):
        if isinstance(value, kind):
            return clip(kind.__repr__(value))  # type: ignore[call-arg]
    if isinstance(value, (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType)):
        return getattr(value, "__name__", UNKNOWN)
    if depth > DEEPEST:
        return UNKNOWN
    if isinstance(value, dict):
        pairs = islice(dict.items(value), items_at(depth))
        return join("{}", [f"{spell(k, depth + 1)}: {spell(v, depth + 1)}" for k, v in pairs],
                    dict.__len__(value))
    for kind, brackets in BRACKETS.items():
        if isinstance(value, kind):
            return spell_collection(value, kind, brackets, depth)
    if type(value).__module__ in ("fractions", "decimal", "numpy", "pathlib", "datetime"):
        return clip(" ".join(str(value).split()))
    return spell_object(value)


def join(brackets: str, parts: list[str], length: int) -> str:
    return brackets[0] + ", ".join(parts + [UNKNOWN] * (length > len(parts))) + brackets[1:]


def spell_collection(value: object, kind: type, brackets: str, depth: int) -> str:
    length = getattr(kind, "__len__")(value)
    items = list(islice(getattr(kind, "__iter__")(value), items_at(depth)))
    if brackets == "{}" and not length:
        return "set()"
    if brackets == "{}":
        items.sort(key=lambda item: (item if type(item) is int else 0, spell(item, depth + 1)))
    brackets = "(,)" if kind is tuple and length == 1 else brackets
    return join(brackets, [spell(item, depth + 1) for item in items], length)


def spell_object(value: object) -> str:
    """A node shows its plain fields. Those that it links to have frames of their own."""
    kind = type(value)
    fields = dict(object.__getattribute__(value, "__dict__")) if kind.__dictoffset__ else {}
    for name, slot in vars(kind).items():
        if isinstance(slot, types.MemberDescriptorType) and kind.__module__ == "__main__":
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                pass  # not set yet
    ours = kind.__module__.partition(".")[0] not in getattr(sys, "stdlib_module_names", ())
    parts = [f"{name}={spell(field, 1)}" for name, field in fields.items()
             if ours and is_plain(field)]
    inside = ", ".join(parts[:MOST_FIELDS]) or (UNKNOWN if fields or not ours else "")
    return f"{kind.__name__}({inside})"


def is_plain(value: object, depth: int = 1) -> bool:
    if isinstance(value, (list, tuple)) and depth < DEEPEST:
        return bool(value) and all(is_plain(item, depth + 1) for item in value[:MOST_ITEMS])
    return isinstance(value, PLAIN)
