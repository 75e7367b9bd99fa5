"""Finds missing returns. Python lets a function end without one, and many a right program takes
the None for "not found". So it is a fault in only two cases: the frame dropped the value of a
recursive call and its own value was then needed, or its None caused an uncaught exception."""

from __future__ import annotations

import types

import rectree_ast as ast
from rectree_constants import TAG_FALL_OFF
from rectree_exits import Exit
from rectree_functions import Function
from rectree_log import Log
from rectree_probes import Call
from rectree_uses import IGNORED, NEEDED, TESTED, Uses, variables_set_by

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Sequence

    from rectree_snapshots import Snapshot
    from rectree_state import Reader

# What a frame has dropped. A false value is no loss to a caller that only tests it.
NOTHING, FALSE_VALUE, TRUE_VALUE = range(3)
LOSS_THAT_MATTERS = {NEEDED: FALSE_VALUE, TESTED: TRUE_VALUE}

PLAIN_TRUTH = (bool, int, float, str, list, tuple, dict, set)


class Caller:
    """The top level of the program, or a frame. Most set no field, so those are the class's."""

    valueless: dict[Call, list[Frame]] | None = None  # the callees whose None it took
    misled = False  # whether it has gone on with a missing value, or with one made from that

    def take_value(self, callee: Frame, call: Call, value: object) -> None:
        """The top level has no value of its own to lose."""

    def take_none(self, callee: Frame, call: Call, log: Log) -> None:
        if call.use in LOSS_THAT_MATTERS and callee.loss >= LOSS_THAT_MATTERS[call.use]:
            blame(callee, log)
            self.misled = True
        if call.use != IGNORED:
            self.valueless = self.valueless or {}
            if call.repeats and call in self.valueless:
                self.valueless[call].append(callee)
            else:
                self.valueless[call] = [callee]


class Frame(Caller):
    """Whoever makes one sets the first two fields: an __init__ would double the cost."""

    function: Function
    call: Call | None
    abandoned = False  # whether it was taken off the stack before it ended
    exit: Exit | None = None  # once it has come to one
    running: types.FrameType | None = None  # Python's own frame, which has its locals
    arguments: Sequence[object] = ()
    readers: Sequence[Reader] = ()
    before: dict[int, Snapshot] = {}  # by place, those of the two that may be left changed
    room = 0  # that its values had at the call
    ending = -1  # its place in the log, once it has ended without a value
    loss = NOTHING
    loss_line = 0
    causes: list[Frame] | None = None  # the callees through which it lost a value

    def drops(self, callee: Frame, call: Call) -> bool:
        return (call.dropped and call.caller is self.function
                and self.function.recursive and callee.function.recursive)

    def lose(self, loss: int, line: int) -> None:
        if loss >= self.loss:
            self.loss, self.loss_line = loss, line

    def take_value(self, callee: Frame, call: Call, value: object) -> None:
        if self.drops(callee, call):
            is_false = any(type(value) is kind for kind in PLAIN_TRUTH) and not value
            self.lose(FALSE_VALUE if is_false else TRUE_VALUE, call.line)

    def take_none(self, callee: Frame, call: Call, log: Log) -> None:
        super().take_none(callee, call, log)
        if callee.loss and self.drops(callee, call):
            self.lose(callee.loss, call.line)
            self.causes = self.causes or []
            self.causes.append(callee)

    def end_without_value(self, ending: int) -> None:
        """A `return f(n)` is not at fault for its None, but f may be."""
        if self.exit and self.exit.has_value:
            self.causes = [callee for call, callees in (self.valueless or {}).items()
                           if self.exit.line in call.return_lines for callee in callees]
            self.loss = max((callee.loss for callee in self.causes), default=NOTHING)
        else:
            self.ending = ending
        self.valueless = None


def blame(first: Frame, log: Log) -> None:
    """Marks the frames that are why this one had no value."""
    waiting = [first]
    while waiting:
        frame = waiting.pop()
        if frame.ending >= 0:
            log.retag(frame.ending, TAG_FALL_OFF, frame.loss_line)
        waiting += frame.causes or []
        frame.causes = None  # each is marked once, however many callers it lets down


def holds_none(value: object) -> bool:
    return value is None or type(value) is list and any(item is None for item in value)


def blame_for_error(error: BaseException, places: list[tuple[Caller, types.FrameType, int]],
                    uses: Uses, log: Log) -> None:
    """Follows the None that an error complains of back to the call that gave it: through a
    variable, and from a parameter to the caller's argument. The places are the traceback's."""
    for outward, (caller, running, line) in enumerate(reversed(places)):
        def is_suspect(node: ast.expr) -> bool:
            if outward:
                return uses.is_argument(node, line)
            return uses.fails_on_none(node, line, error)

        variables = {name for name, value in running.f_locals.items() if holds_none(value)
                     and any(map(is_suspect, uses.reads.get(name, [])))}
        for call, callees in (caller.valueless or {}).items():
            assigned = variables_set_by(uses.consumer(call.node)[0])
            if is_suspect(call.node) or variables.intersection(assigned):
                for callee in callees:
                    blame(callee, log)
        code = running.f_code
        if not variables.intersection(code.co_varnames[:code.co_argcount] + code.co_freevars):
            return
