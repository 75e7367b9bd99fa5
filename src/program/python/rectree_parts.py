"""Joins up the parts of a generator or a coroutine in the log."""

from __future__ import annotations

from rectree_constants import TAG_LEAVE
from rectree_log import Log, head
from rectree_slots import Slots


class Parts:
    """A generator runs in parts, between which its caller goes on. The reader is led through all
    the parts first, and then through what came between them."""

    def __init__(self, log: Log, slots: Slots, call: bytes) -> None:
        self.log, self.slots, self.call = log, slots, call
        self.onward = self.over = -1  # the jumps to the next part, and over the present one
        self.back = 0  # where the caller went on after the first part

    def begin(self) -> None:
        self.slots.forget()
        if self.onward < 0:
            self.log.put(self.call)
        else:
            self.over = self.log.put_jump()
            self.log.patch_jump(self.onward)

    def end(self, finished: bool) -> None:
        self.slots.forget()
        log, first = self.log, self.onward < 0
        if not finished:
            # It may never be resumed, so for now it ends here.
            self.onward = log.put_jump(log.used + 2)
            log.put(head(TAG_LEAVE))
        if first:
            self.back = log.used
        else:
            log.put_jump(self.back)
            log.patch_jump(self.over)
