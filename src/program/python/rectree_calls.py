"""Makes the frame and the record of a call, from what the probe before it has announced."""

from __future__ import annotations

import sys
import types

from rectree_constants import TAG_BITS, TAG_CALL
from rectree_functions import Function
from rectree_log import LINES_BEFORE, UNSET, line_in, pair
from rectree_probes import Prober
from rectree_returns import Frame
from rectree_stack import Stack
from rectree_state import State

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from rectree_snapshots import Snapshot
    from rectree_state import Reader

    AnyFunction = Callable[..., Any]

NO_CALL = -1


def user_line(frame: types.FrameType | None) -> int:
    """The line that the user's innermost function is on, from that frame outwards."""
    while frame and frame.f_code.co_filename not in LINES_BEFORE:
        frame = frame.f_back
    return line_in(frame, frame.f_lineno) if frame else 0


def call_words(site: int, line: int) -> bytes:
    return pair(TAG_CALL | site << TAG_BITS, line)


class Calls:
    def __init__(self, stack: Stack, state: State, prober: Prober) -> None:
        self.stack, self.state = stack, state
        self.in_text, self.sites, self.variables = prober.calls, prober.sites, prober.variables
        self.recording = True
        self.announced = NO_CALL  # its index among those in the text
        self.turn: Sequence[Snapshot] = ()  # of that call

    def new_frame(self, function: Function, arguments: Sequence[object],
                  readers: Sequence[Reader]) -> tuple[Frame, bytes, list[Snapshot]]:
        """The frame, the start of its call's record, and the values that follow."""
        frame, call = Frame(), None if self.announced == NO_CALL else self.in_text[self.announced]
        self.announced = NO_CALL
        if call and function.index in call.sites:
            line, site = call.line, call.sites[function.index]
        else:
            line, site = user_line(sys._getframe()), function.index
            if call and (call.sites or call.line != line):
                call = None  # it led to something that is not logged
        frame.function, frame.call = function, call
        self.stack.count_call()
        snapshots = self.state.at_call(frame, arguments, readers, len(self.stack.frames))
        names = self.sites[site].turn
        if names:
            snapshots += self.turn if len(self.turn) == len(names) else [UNSET] * len(names)
        return frame, call_words(site, line), snapshots
