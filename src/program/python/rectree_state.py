"""Reads a frame's variables as the program runs: at its call, and at its ending."""

from __future__ import annotations

import types

from rectree_constants import TAG_UNSET
from rectree_log import head
from rectree_returns import Frame
from rectree_slots import Slots
from rectree_snapshots import Budget, Snapshots, constant
from rectree_values import fields_of, is_a, of_class
from rectree_variables import Variables

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from rectree_snapshots import Snapshot

    Reader = Callable[[Sequence[object]], object]  # finds an outer variable, given the arguments

UNSET = head(TAG_UNSET)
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
                return MISSING if is_descriptor(value) else value
    return value


def is_descriptor(value: object) -> bool:
    return any("__get__" in of_class(kind, "__dict__") for kind in of_class(type(value), "__mro__"))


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
        self.top, self.lower = Budget(), Budget()

    def budget_at(self, depth: int) -> Budget:
        return self.top if depth < TOP_LEVELS else self.lower

    def of_value(self, value: object, depth: int, room: int = 0) -> Snapshot:
        budget = self.budget_at(depth)
        return constant(value) or self.snapshots.take(value, budget, room or budget.room)

    def of_variable(self, value: object, depth: int, room: int = 0) -> Snapshot:
        if value is MISSING or is_a(value, NOT_DATA):
            return UNSET
        return self.of_value(value, depth, room)

    def cost_of(self, snapshots: list[Snapshot]) -> int:
        """Roughly, in words and items, for those that have just been taken."""
        return sum(len(snapshot) // 4 if isinstance(snapshot, bytes) else self.snapshots.work
                   for snapshot in snapshots)

    def at_call(self, frame: Frame, arguments: Sequence[object], readers: list[Reader],
                depth: int) -> list[Snapshot]:
        """The arguments and the outer variables."""
        room = frame.room = self.budget_at(depth).room
        if not frame.function.resumable:  # between its parts, others change things too
            frame.arguments, frame.readers = arguments, readers
        return [self.of_value(value, depth, room) for value in arguments] + [
            self.of_variable(read(arguments), depth, room) for read in readers]

    def watched(self, frame: Frame, depth: int) -> list[Snapshot]:
        """With the room that they had at the call, or a cut would look like a change."""
        arguments, room = frame.arguments, frame.room
        return [UNSET if constant(value) else self.of_value(value, depth, room)
                for value in arguments] + [
            self.of_variable(read(arguments), depth, room) for read in frame.readers]

    def at_ending(self, frame: Frame, variables: Variables, depth: int) -> list[Snapshot]:
        """The watched variables and the locals. The frame then lets go of the user's objects."""
        found = frame.running.f_locals if frame.running else {}
        snapshots = (self.watched(frame, depth) or [UNSET] * len(variables.watched)) + [
            self.of_variable(found.get(variables.stored_name(name), MISSING), depth)
            for name in variables.locals]
        frame.arguments, frame.readers, frame.running = (), (), None
        return snapshots
