"""Spells the values that the log holds as text. It runs none of the user's code, not even __repr__,
which might recurse, print or show an address."""

from __future__ import annotations

import types
from _collections import deque  # type: ignore
from itertools import islice

from rectree_classes import (LIBRARY, fields_of, file_of, is_a, is_enum, is_users, module_of,
                             of_class, shown_fields_of)
from rectree_constants import UNSEEN

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

MOST_ITEMS = 100
MOST_FIELDS = 8
LONGEST_STRING = 200
LARGEST_BITS = 640
DEEPEST = 3

SELF_SPELLING_MODULES = ("fractions", "decimal", "pathlib", "datetime")

SCALARS = (bool, int, float, complex, str, bytes, bytearray, type(None), range)
PLAIN = (bool, int, float, complex, str, bytes)
BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def items_at(depth: int) -> int:
    """Fewer in the inner levels, or one value could hold millions."""
    return MOST_ITEMS >> 2 * depth if depth < DEEPEST else MOST_FIELDS // 2


def clip(string: str) -> str:
    return string if len(string) <= LONGEST_STRING else string[:LONGEST_STRING] + UNSEEN


def spell(value: Any, depth: int) -> str:
    try:
        return spell_by_kind(value, depth)
    except Exception:  # as from a fraction with more digits than Python will write
        return UNSEEN


def spell_by_kind(value: Any, depth: int) -> str:
    if is_enum(type(value)):
        return spell_member(value)
    if is_a(value, int) and int.bit_length(value) > LARGEST_BITS:
        return f"{UNSEEN} ({int.bit_length(value):,} bits)"
    for kind in SCALARS:
        if is_a(value, kind):
            return clip(kind.__repr__(value))  # type: ignore[call-arg]
    if is_a(value, type):
        return str(of_class(value, "__name__"))
    if is_a(value, types.MethodType):
        return spell(value.__func__, depth)
    if is_a(value, (types.FunctionType, types.BuiltinFunctionType)):
        return str(value.__name__)
    if depth > DEEPEST:
        return UNSEEN
    if is_a(value, dict):
        pairs = islice(dict.items(value), items_at(depth))
        return join("{}", [f"{spell(k, depth + 1)}: {spell(v, depth + 1)}" for k, v in pairs],
                    dict.__len__(value))
    for kind, brackets in BRACKETS.items():
        if is_a(value, kind):
            return spell_collection(value, kind, brackets, depth)
    if spells_itself(value):
        return clip(" ".join(str(value).split()))
    return spell_object(value)


def join(brackets: str, parts: list[str], length: int) -> str:
    return brackets[0] + ", ".join(parts + [UNSEEN] * (length > len(parts))) + brackets[1:]


def spell_collection(value: object, kind: type, brackets: str, depth: int) -> str:
    length = getattr(kind, "__len__")(value)
    items = list(islice(getattr(kind, "__iter__")(value), items_at(depth)))
    if brackets == "{}" and not length:
        return "set()"
    if brackets == "{}":
        items.sort(key=lambda item: (item if type(item) is int else 0, spell(item, depth + 1)))
    brackets = "(,)" if kind is tuple and length == 1 else brackets
    return join(brackets, [spell(item, depth + 1) for item in items], length)


def spell_member(member: object) -> str:
    """Python's versions differ in how they name a set of flags, so we do it: `READ|WRITE`."""
    kind, fields = type(member), fields_of(member)
    members = of_class(kind, "__dict__")["_member_map_"]
    if members.get(fields["_name_"]) is member:
        return str(fields["_name_"])
    bits = fields["_value_"]
    flags = {fields_of(flag)["_value_"]: fields_of(flag)["_name_"] for flag in members.values()}
    held = {bit: name for bit, name in flags.items() if bit & bits and not bit & bit - 1}
    if held and sum(held) == bits:
        return "|".join(held.values())
    return f"{of_class(kind, '__name__')}({spell(bits, DEEPEST)})"


def spells_itself(value: Any) -> bool:
    """Whether its own text is the one that people know, and takes none of the user's code."""
    package = module_of(type(value)).partition(".")[0]
    if package == "numpy":
        return not value.dtype.hasobject
    return package in SELF_SPELLING_MODULES and file_of(type(value)).startswith(LIBRARY)


def spell_object(value: object) -> str:
    """A node shows its plain fields. Those that it links to have frames of their own."""
    name = of_class(type(value), "__name__")
    if not is_users(type(value)):
        return f"{name}({UNSEEN})"
    fields = shown_fields_of(value)
    parts = [f"{key}={spell(field, 1)}" for key, field in fields.items() if is_plain(field)]
    return f"{name}({', '.join(parts[:MOST_FIELDS]) or (UNSEEN if fields else '')})"


def is_plain(value: Any, depth: int = 1) -> bool:
    for kind in (list, tuple):
        if is_a(value, kind) and depth < DEEPEST:
            items = islice(getattr(kind, "__iter__")(value), MOST_ITEMS)
            return all(is_plain(item, depth + 1) for item in items)
    return is_a(value, PLAIN) or is_enum(type(value))


def describe(error: BaseException, runs_code: bool = False) -> str:
    """Python itself asks only an uncaught exception for its text. One that would answer through
    the user's code is otherwise told by its arguments."""
    args = vars(BaseException)["args"].__get__(error)
    is_safe = not is_a(type(error).__str__, types.FunctionType) and all(
        type(arg) in SCALARS for arg in args)
    try:
        message = str(error) if is_safe or runs_code else ", ".join(
            arg if type(arg) is str else spell(arg, 1) for arg in args)
    except Exception:  # the user's own __str__
        message = ""
    return clip(type(error).__name__ + (": " + " ".join(message.split()) if message else ""))
