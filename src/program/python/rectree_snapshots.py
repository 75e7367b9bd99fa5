"""Takes snapshots of values. It runs none of the user's code, and keeps only numbers and strings
alive.

A snapshot of a value without items is its words in the log. Any other is a tuple: its tag, the
words that come before its items, its items' snapshots, and the value's address."""

from __future__ import annotations

import struct
from _collections import OrderedDict, deque  # type: ignore
from _operator import is_not
from _weakref import ref
from itertools import chain, compress, count, islice

from rectree_classes import is_enum, is_users, of_class, shown_fields_of
from rectree_constants import (FIELD_SEPARATOR, LARGEST_SMALL, MOST_ITEMS, MOST_LEVELS, TAG_BITS,
                               TAG_BOOLEAN, TAG_DICTIONARY, TAG_LIST, TAG_OTHER, TAG_REAL,
                               TAG_RECORD, TAG_REFERENCE, TAG_SET, TAG_SIGNED, TAG_SMALL,
                               TAG_STRING, TAG_TUPLE, UNSEEN)
from rectree_fingerprints import Fingerprints
from rectree_log import head, record, text
from rectree_values import SCALARS, clip, spell

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Tuple, Union

    Parts = Tuple[int, bytes, Tuple[Any, ...], int]
    Snapshot = Union[bytes, Parts]

CUT = head(TAG_OTHER) + text(UNSEEN)
NONE = head(TAG_OTHER) + text("None")
SMALLS = 256
SMALL = [head(TAG_SMALL, number) for number in range(SMALLS)]
CHANGEABLE = object()  # stands for an item that must be looked at again each time

DEEPEST = MOST_LEVELS - 4  # a generator's list, a short tuple and a cut may each add a level
SHORT_TUPLE = 4
MOST_REMEMBERED = 1 << 14  # containers

# Work is counted in items, never in seconds, so that each run cuts its values at the same place.
WORK_A_CONTAINER, WORK_A_LOOKUP, WORK_A_CONSTANT = 80, 20, 6
FINGERPRINT_BYTES_A_WORK = 32
FREE_WORK = 8_000_000  # about a third of a second
WORK_A_HALVING = 200_000  # from then on, the room is halved after each so much
MOST_ROOM, LEAST_ROOM = 1 << 14, 1 << 5  # items in one value

COLLECTIONS: list[tuple[Any, int]] = [
    (list, TAG_LIST), (tuple, TAG_TUPLE), (OrderedDict, TAG_DICTIONARY), (dict, TAG_DICTIONARY),
    (set, TAG_SET), (frozenset, TAG_SET), (deque, TAG_LIST)]


def constant(value: object) -> bytes | None:
    """The words of a common value that cannot change, or None for any other."""
    if type(value) is int:
        if 0 <= value <= LARGEST_SMALL:
            return record(TAG_SMALL | value << TAG_BITS)
        if value.bit_length() < 64:
            return head(TAG_SIGNED) + struct.pack("q", value)
        return head(TAG_OTHER) + text(spell(value, 0))
    if type(value) is str:
        return head(TAG_STRING) + text(clip(value))
    if type(value) is bool:
        return head(TAG_BOOLEAN, value)
    if type(value) is float:
        return head(TAG_REAL) + struct.pack("d", value)
    if type(value) is tuple and len(value) <= SHORT_TUPLE:
        items = [type(item) is not tuple and constant(item) or b"" for item in value]
        return head(TAG_TUPLE, len(items)) + b"".join(items) if all(items) else None
    return NONE if value is None else None


def form_of(kind: type) -> tuple[Any, int]:
    """The built-in class through which a value's items are read, if any, and its tag."""
    if issubclass(kind, tuple) and type(of_class(kind, "__dict__").get("_fields")) is tuple:
        return tuple, TAG_RECORD
    if not issubclass(kind, (*SCALARS, type)) and not is_enum(kind):
        for base, tag in COLLECTIONS:
            if issubclass(kind, base):
                return dict if base is OrderedDict and kind is not base else base, tag
        if is_users(kind):
            return None, TAG_RECORD
    return None, TAG_OTHER


def rank(item: Any, depth: int = 0) -> tuple[int, Any]:
    """Orders the members of a set, whose own order may depend on their addresses."""
    if type(item) is int or type(item) is float:
        return 0, item
    if type(item) is tuple and depth < SHORT_TUPLE:
        return 1, [rank(part, depth + 1) for part in item[:SHORT_TUPLE]]
    return 2, item if type(item) is str else spell(item, 1)


class Budget:
    """Gives values less room as the work done on them grows."""

    def __init__(self) -> None:
        self.work, self.room = 0, MOST_ROOM

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > FREE_WORK:
            self.room = max(LEAST_ROOM, MOST_ROOM >> (self.work - FREE_WORK) // WORK_A_HALVING)


class Snapshots:
    def __init__(self) -> None:
        # By a class's address, since hashing one may run its code.
        self.forms: dict[int, tuple[Any, int, ref[type]]] = {}
        self.ids: dict[int, tuple[int, ref[object] | None]] = {}  # by a record's address
        self.last_id = 0
        self.labels: dict[tuple[str, ...], bytes] = {}  # by a record's class and fields
        self.fingerprints = Fingerprints()
        # By a container's address: the constants that it last held, and their words.
        self.remembered: dict[int, tuple[list[object], list[Any]]] = {}

        # Of the snapshot under way.
        self.room = self.work = 0
        self.oddities = 0  # its parts that are cut, or are not plain
        self.met: dict[int, int] = {}  # the ids of its records, and 0 for each open container

    def take(self, value: object, budget: Budget, room: int) -> Snapshot:
        if len(self.remembered) > MOST_REMEMBERED:
            self.remembered, self.labels = {}, {}
        self.room, self.work, self.met = room, 0, {}
        snapshot = self.of_value(value, 0)
        budget.spend(self.work)
        return snapshot

    def of_value(self, value: Any, level: int) -> Snapshot:
        address, fingerprints, fingerprint = id(value), self.fingerprints, b""
        if address in fingerprints.were_plain:
            fingerprint = fingerprints.of(value)
            self.work += WORK_A_LOOKUP + len(fingerprint) // FINGERPRINT_BYTES_A_WORK
            known = fingerprints.known.get((level, fingerprint))
            if known and known[1] <= self.room:
                self.room -= known[1]
                return known[0]
            fingerprints.were_plain.remove(address)
        oddities, room = self.oddities, self.room
        snapshot = self.look_into(value, level)
        if self.oddities > oddities:
            return snapshot
        key = level, fingerprint or fingerprints.of(value)
        return fingerprints.keep(address, key, snapshot, room - self.room)

    def look_into(self, value: Any, level: int) -> Snapshot:
        kind, address = type(value), id(value)
        if id(kind) not in self.forms or self.forms[id(kind)][2]() is not kind:
            self.forms[id(kind)] = (*form_of(kind), ref(kind))
        base, tag, _ = self.forms[id(kind)]
        if tag == TAG_OTHER:
            self.work += WORK_A_CONTAINER
            return self.odd(head(TAG_OTHER) + text(spell(value, 0)))
        if address in self.met:
            return self.odd(head(TAG_REFERENCE, self.met[address]))
        if level >= DEEPEST or self.room <= 0 and (not base or base.__len__(value)):
            return self.odd(CUT)
        self.work += WORK_A_CONTAINER
        if tag == TAG_RECORD:
            return self.odd(self.of_record(value, base is tuple, level))
        items, cut = self.first_items(value, base, tag)
        self.oddities += bool(cut) or kind is not base or base in (deque, OrderedDict)
        self.met[address] = 0
        parts = self.of_items(items, address, level) + cut
        self.met.pop(address, None)
        return tag, b"", parts, address

    def odd(self, snapshot: Snapshot) -> Snapshot:
        self.oddities += 1
        return snapshot

    def first_items(self, value: object, base: Any,
                    tag: int) -> tuple[list[object], tuple[bytes, ...]]:
        """Those for which there is room, and the mark that stands for the rest."""
        width = 2 if tag == TAG_DICTIONARY else 1
        most, length = min(max(self.room, 0), MOST_ITEMS - width) // width, base.__len__(value)
        if tag == TAG_DICTIONARY:
            items = list(chain.from_iterable(islice(base.items(value), most)))
        else:
            items = list(islice(base.__iter__(value), most))
        if tag == TAG_SET:
            items.sort(key=rank)
            self.work += len(items) * WORK_A_CONSTANT
        return items, (CUT,) * width if length > most else ()

    def of_record(self, value: Any, is_tuple: bool, level: int) -> Snapshot:
        kind, address, number = type(value), id(value), 0
        if is_tuple:
            fields = dict(zip(of_class(kind, "__dict__")["_fields"], tuple.__iter__(value)))
        else:
            fields = shown_fields_of(value)
            number = self.met[address] = self.id_of(value)
        names = [name for name in fields if type(name) is str and name.isidentifier()][:MOST_ITEMS]
        heading = (of_class(kind, "__name__"), *names)
        if heading not in self.labels:
            self.labels[heading] = head(TAG_STRING) + text(FIELD_SEPARATOR.join(heading))
        self.work += WORK_A_CONTAINER
        items = self.of_items([fields[name] for name in names], address, level)
        return TAG_RECORD, record(number) + self.labels[heading], items, address

    def id_of(self, value: object) -> int:
        """A record whose class allows no weak reference may get the id of one that is gone."""
        number, weak = self.ids.get(id(value), (0, None))
        if not number or weak and weak() is not value:
            number = self.last_id = self.last_id % LARGEST_SMALL + 1
            allows_weak = of_class(type(value), "__weakrefoffset__")
            self.ids[id(value)] = number, ref(value) if allows_weak else None
        return number

    def of_items(self, items: list[object], address: int, level: int) -> tuple[Snapshot, ...]:
        """Only what is not the very constant that was there before is looked at. To compare with ==
        would run the user's code, and would take 1 for True."""
        length = len(items)
        self.room -= length
        self.work += length
        held, parts = self.remembered.pop(address, ([], []))
        if len(held) != length:
            held = held[:length] + [CHANGEABLE] * (length - len(held))
            parts = parts[:length] + [None] * (length - len(parts))
        for at in compress(count(), map(is_not, items, held)):
            item = items[at]
            if self.room <= 0 and type(item) is list and item:  # the rest of a grid, at once
                held[at], parts[at] = CHANGEABLE, self.odd(CUT)
                continue
            words = constant(item)
            held[at] = item if words else CHANGEABLE
            parts[at] = words or self.of_value(item, level + 1)
            self.work += WORK_A_CONSTANT
        self.remembered[address] = held, parts
        return tuple(parts)
