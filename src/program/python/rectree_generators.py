"""Records a generator or a coroutine as one frame, however often it is resumed."""

from __future__ import annotations

import types

from rectree_constants import MOST_ITEMS, TAG_LEAVE, TAG_LIST
from rectree_endings import Endings
from rectree_log import Log, head
from rectree_returns import Frame
from rectree_slots import Slots
from rectree_snapshots import CUT

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Generator

    from rectree_calls import AnyFunction
    from rectree_snapshots import Snapshot

ROOM_A_YIELD = 64  # items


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


@types.coroutine
def drive(endings: Endings, frame: Frame, call: bytes, inner: Generator[object, object, object],
          yielded: list[Snapshot] | None) -> Generator[object, object, object]:
    """`yielded` is None for a coroutine, whose yields are not the program's own."""
    stack, state, depth = endings.stack, endings.state, len(endings.stack.frames)
    parts = Parts(stack.log, state.slots, call)
    resume: AnyFunction = inner.send
    given, left = None, dict(frame.before)
    while True:
        stack.push(frame)
        parts.begin()
        state.at_resumption(frame, left, depth)
        try:
            value = resume(given)
            stack.output.catch_up()
        except (StopIteration, GeneratorExit) as end:
            result = getattr(end, "value", None)
            if yielded is not None and result is None:
                endings.put_return(frame, yielded, (TAG_LIST, b"", tuple(yielded), id(yielded)))
            else:
                endings.put_return(frame, result)
            parts.end(finished=True)
            return result
        except BaseException as error:
            endings.put_raise(frame, error)
            parts.end(finished=True)
            raise
        finally:
            stack.pop()
        parts.end(finished=False)
        left = state.at_pause(frame, depth)
        if yielded is not None and len(yielded) < MOST_ITEMS:
            is_last = len(yielded) == MOST_ITEMS - 1
            yielded.append(CUT if is_last else state.of_value(value, depth, ROOM_A_YIELD))
        try:
            resume, given = inner.send, (yield value)
        except BaseException as error:
            resume, given = inner.throw, error


async def awaiting(run: Any) -> object:
    return await run
