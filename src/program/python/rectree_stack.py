"""The open frames. They show which functions recurse, where the text could not."""

from __future__ import annotations

import sys
from _thread import get_ident

from rectree_constants import END_DEPTH, END_EVENTS, TAG_LEAVE
from rectree_definitions import Definitions
from rectree_functions import Function
from rectree_log import Log, head
from rectree_output import Output
from rectree_returns import Caller, Frame


class Stack:
    def __init__(self, log: Log, definitions: Definitions) -> None:
        self.log, self.definitions = log, definitions
        self.frames: list[Frame] = []
        self.top_level = Caller()
        self.output = Output(log, self.frames)
        self.unproven: list[int] = []  # the depths of frames that may not be part of a recursion
        self.thread = 0  # that the frames belong to
        self.calls, self.most_calls = 0, log.most_events // 2  # each has an ending too
        self.set_recursion_limit(sys.getrecursionlimit())

    def set_recursion_limit(self, limit: int) -> None:
        self.recursion_limit = limit
        self.most_frames = min(limit - 1, self.log.most_depth)  # Python counts the top level

    def is_another_threads(self) -> bool:
        return bool(self.frames) and self.thread != get_ident()

    def count_call(self) -> None:
        self.calls += 1
        if self.calls > self.most_calls:
            self.log.stop(END_EVENTS)

    def push(self, frame: Frame) -> None:
        depth, function = len(self.frames), frame.function
        if depth >= self.most_frames:
            if depth >= self.log.most_depth:
                self.log.stop(END_DEPTH)
            raise RecursionError("maximum recursion depth exceeded")
        if not function.open_calls:
            function.first_depth = depth
        elif self.unproven and self.unproven[-1] >= function.first_depth:
            self.reveal(function)
        if not function.recursive:
            self.unproven.append(depth)
        self.output.catch_up()
        self.thread = get_ident()
        function.open_calls += 1
        self.frames.append(frame)

    def pop(self) -> None:
        self.frames.pop().function.open_calls -= 1
        if self.unproven and self.unproven[-1] == len(self.frames):
            self.unproven.pop()

    def reveal(self, function: Function) -> None:
        """It has recursed, and so have the frames between its two calls."""
        while self.unproven and self.unproven[-1] >= function.first_depth:
            self.frames[self.unproven.pop()].function.recursive = True
        if self.definitions.show_recursive():
            self.output.settle_lines()

    def leave_hidden_frames(self) -> None:
        """Frees the stack for a new thread, unless something on it is worth recording."""
        functions = [frame.function for frame in self.frames]
        if self.thread == get_ident() and not any(f.shown or f.resumable for f in functions):
            for frame in self.frames[::-1]:
                self.log.put(head(TAG_LEAVE))
                frame.abandoned = True
                self.pop()
