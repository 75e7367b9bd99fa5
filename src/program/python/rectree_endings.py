"""Logs how the innermost frame ends: its exit, its variables, and its result or exception."""

from __future__ import annotations

from rectree_constants import TAG_LEAVE, TAG_OTHER, TAG_RAISE, TAG_YIELDED, UNDEFINED
from rectree_exits import Exit
from rectree_functions import Function
from rectree_log import head, line_in, text
from rectree_returns import Frame
from rectree_snapshots import constant
from rectree_stack import Stack
from rectree_state import State
from rectree_uses import IGNORED
from rectree_values import describe

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from rectree_snapshots import Snapshot

UNDEFINED_RESULT = head(TAG_OTHER) + text(UNDEFINED)  # one that follows from a missing value


class Origin:
    """Where an exception first left a frame: its place in the log."""

    def __init__(self, error: BaseException, at: int) -> None:
        self.error, self.at = error, at


class Endings:
    def __init__(self, stack: Stack, state: State, sudden_exits: dict[Function, Exit]) -> None:
        self.stack, self.state, self.sudden_exits = stack, state, sudden_exits
        self.log, self.output = stack.log, stack.output
        self.origin: Origin | None = None

    def put_state(self, frame: Frame) -> Exit:
        way = frame.exit or self.sudden_exits[frame.function]
        self.output.catch_up()
        snapshots = self.state.at_ending(frame, way.variables, len(self.stack.frames) - 1)
        self.log.put(way.words + self.state.slots.words_of(snapshots))
        if frame.running:
            frame.running = None  # its locals' finalizers run now, and what they print is its own
            self.output.catch_up()
        return way

    def put_return(self, frame: Frame, result: object, yielded: Snapshot | None = None) -> None:
        """`yielded` is the result's snapshot, where that is the list of a generator's values."""
        way, call, frames = self.put_state(frame), frame.call, self.stack.frames
        caller = frames[-2] if len(frames) > 1 else self.stack.top_level
        if frame.misled and not (call and call.use == IGNORED):
            caller.misled = True
        if result is None:
            frame.end_without_value(self.log.put(head(TAG_LEAVE, way.line)))
            if call:
                caller.take_none(frame, call, self.log)
            return
        value = UNDEFINED_RESULT if frame.misled else constant(result) or (
            self.state.slots.words_of([yielded or self.state.of_value(result, len(frames) - 1)]))
        self.log.put((head(TAG_YIELDED, way.line) if yielded else way.return_words) + value)
        if call and call.dropped:
            caller.take_value(frame, call, result)

    def put_raise(self, frame: Frame, error: BaseException) -> None:
        inner = error.__traceback__ and error.__traceback__.tb_next
        frame.exit, frame.running, line = None, None, 0
        if inner and inner.tb_frame.f_code in self.output.codes:
            frame.running, line = inner.tb_frame, line_in(inner.tb_frame, inner.tb_lineno)
        self.state.slots.forget()  # it may have cut short a record that was to fill some
        self.put_state(frame)
        if not self.origin or self.origin.error is not error:
            self.origin = Origin(error, self.log.used)
        self.log.put(head(TAG_RAISE, line) + text(describe(error)))
