"""Reads a frame's variables as the program runs: at its call, and at its ending."""

from __future__ import annotations

import types

from rectree_classes import defines, fields_of, is_a, of_class
from rectree_log import UNSET
from rectree_returns import Frame
from rectree_slots import Slots
from rectree_snapshots import MOST_ROOM, Budget, Snapshots, constant
from rectree_variables import Variables

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from rectree_snapshots import Snapshot

    Reader = Callable[[Sequence[object]], object]  # finds an outer variable, given the arguments

MISSING = object()
NOT_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType,
            property, staticmethod, classmethod, types.MemberDescriptorType)

# The frames at the top of the tree are those that a figure shows. They have a budget of their own,
# which the many below cannot use up.
TOP_LEVELS = 5


def cell_contents(cell: Any) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return MISSING


def field_of(holder: Any, name: str) -> object:
    """Its own, or else its class's."""
    value = MISSING if is_a(holder, type) else fields_of(holder).get(name, MISSING)
    if value is MISSING:
        for kind in of_class(holder if is_a(holder, type) else type(holder), "__mro__"):
            value = of_class(kind, "__dict__").get(name, MISSING)
            if value is not MISSING:
                return MISSING if defines(type(value), "__get__") else value
    return value


def reader_of(original: Any, variables: Variables, name: str, field: str) -> Reader:
    """`original` is the user's function, which knows where the variables round it are."""
    name, code = variables.stored_name(name), original.__code__
    if field:
        holder, field = reader_of(original, variables, name, ""), variables.stored_name(field)
        return lambda arguments: field_of(holder(arguments), field)
    if name in variables.own:
        return lambda arguments: arguments[0]
    if name in code.co_freevars:
        cell = original.__closure__[code.co_freevars.index(name)]
        return lambda _: cell_contents(cell)
    module = original.__globals__
    return lambda _: module.get(name, MISSING)


class State:
    def __init__(self) -> None:
        self.snapshots, self.slots = Snapshots(), Slots()
        self.budgets = Budget(), Budget()  # by whether a frame is below the top levels

    def of_value(self, value: object, depth: int, room: int = 0) -> Snapshot:
        budget = self.budgets[depth >= TOP_LEVELS]
        return constant(value) or self.snapshots.take(value, budget, room or budget.room)

    def of_variable(self, value: object, depth: int, room: int = 0) -> Snapshot:
        if value is MISSING or issubclass(type(value), NOT_DATA):
            return UNSET
        return self.of_value(value, depth, room)

    def cost_of(self, snapshots: list[Snapshot]) -> int:
        """Roughly, in words and items, for those that have just been taken."""
        return sum(len(snapshot) // 4 if isinstance(snapshot, bytes) else self.snapshots.work
                   for snapshot in snapshots)

    def watched(self, frame: Frame, at: int, depth: int) -> Snapshot:
        """An argument, or after those an outer variable. It always has the room that it had at the
        call, or a cut would look like a change."""
        arguments = frame.arguments
        if at < len(arguments):
            return self.snapshots.take(arguments[at], self.budgets[depth >= TOP_LEVELS], frame.room)
        return self.of_variable(frame.readers[at - len(arguments)](arguments), depth, frame.room)

    def at_call(self, frame: Frame, arguments: Sequence[object], readers: Sequence[Reader],
                depth: int) -> list[Snapshot]:
        """The arguments and the outer variables."""
        frame.arguments, frame.readers = arguments, readers
        frame.room, frame.before = self.budgets[depth >= TOP_LEVELS].room, {}
        snapshots: list[Any] = [*map(constant, arguments)] + [None] * len(readers)
        for at, words in enumerate(snapshots):
            if not words:
                snapshots[at] = frame.before[at] = self.watched(frame, at, depth)
        return snapshots

    def at_pause(self, frame: Frame, depth: int) -> dict[int, Snapshot]:
        """How a generator leaves what it may change. None is watched once the budget is spent."""
        if self.budgets[depth >= TOP_LEVELS].room < MOST_ROOM:
            frame.before = {}
        return {at: self.watched(frame, at, depth) for at in frame.before}

    def at_resumption(self, frame: Frame, left: dict[int, Snapshot], depth: int) -> None:
        """What others have changed meanwhile cannot be put down to the generator."""
        for at, snapshot in left.items():
            if self.watched(frame, at, depth) != snapshot:
                del frame.before[at]

    def at_ending(self, frame: Frame, variables: Variables, depth: int) -> list[Snapshot]:
        """The watched variables that have changed, and the locals. A parameter is a local once it
        holds something else than was passed. The frame then lets go of the user's objects."""
        found = frame.running.f_locals if frame.running else {}
        snapshots: list[Snapshot] = [UNSET] * len(variables.watched)
        for at, before in frame.before.items():
            now = self.watched(frame, at, depth)
            if now != before:
                snapshots[at] = now
        for name, place in variables.stored_locals:
            value = found.get(name, MISSING)
            is_passed = place is not None and value is frame.arguments[place]
            snapshots.append(UNSET if is_passed else self.of_variable(value, depth))
        frame.arguments, frame.readers, frame.before = (), (), {}
        return snapshots
