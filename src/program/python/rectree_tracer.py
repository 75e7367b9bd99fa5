"""What the probes call as the program runs."""

from __future__ import annotations

import functools
import os
import sys
import types
from _thread import get_ident

from rectree_constants import (END_DEPTH, END_EVENTS, HIDDEN, TAG_BITS, TAG_CALL, TAG_FUNCTION,
                               TAG_LEAVE, TAG_OTHER, TAG_RAISE, TAG_RETURN, TAG_SITE, UNDEFINED,
                               USED)
from rectree_functions import Function
from rectree_log import LINES_BEFORE, Log, definition, head, line_in, pair, text
from rectree_output import Output
from rectree_probes import Call, Site
from rectree_returns import Caller, Frame
from rectree_uses import IGNORED
from rectree_values import MOST_ITEMS, describe, encode

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable, Generator

    AnyFunction = Callable[..., Any]

GENERATOR, COROUTINE = 0x20, 0x80  # flags of a code object
OUR_FILES = "<rectree_"  # how the names of the tracer's files begin
NO_VALUE = object()
UNDEFINED_RESULT = head(TAG_OTHER) + text(UNDEFINED)  # one that follows from a missing value

# A hidden function that has logged this much without recursing is taken for a helper. From then on
# it is only watched, which is several times cheaper.
MOST_HIDDEN_WORDS = 1 << 18


def flags_of(function: Function) -> int:
    return 0 if function.shown else HIDDEN


def definition_of(f: Function) -> bytes:
    return definition(TAG_FUNCTION, flags_of(f), f.name, f.first_line, f.node.end_lineno,
                      " ".join(f.constant_parameters), "", "", "", *f.parameters)


class Origin:
    """Where an exception first left a frame, with the log as it was then."""

    def __init__(self, error: BaseException, log: Log) -> None:
        self.error, self.at = error, log.used


class Tracer:
    def __init__(self, log: Log, path: str, functions: list[Function], sites: list[Site],
                 calls: list[Call]) -> None:
        self.log, self.path, self.functions, self.calls = log, path, functions, calls
        self.recording = True
        self.stack: list[Frame] = []
        self.unproven: list[int] = []  # the depths of frames that may not be part of a recursion
        self.top_level = Caller()
        self.thread = 0  # that the stack belongs to
        self.announced = -1
        self.events = 0
        self.recursion_limit = sys.getrecursionlimit()
        self.codes: dict[types.CodeType, Function] = {}
        self.output = Output(log, self.stack, self.codes)
        self.origin: Origin | None = None
        self.missed: set[Function] = set()
        self.definitions = [log.put(definition_of(function)) for function in functions]
        for site in sites:  # each counts as used: rectree_returns.py decides which were needed
            log.put(definition(TAG_SITE, USED, site.callee.index, "", "", "", *site.sources))

    def calling(self, call: int, argument: object) -> object:
        self.announced = call
        return argument

    def returning(self, index: int, line: int, value: object = NO_VALUE) -> object:
        if self.stack:
            frame = self.stack[-1]
            if frame.function is self.functions[index] and self.thread == get_ident():
                frame.line, frame.returned = line, value is not NO_VALUE
        return None if value is NO_VALUE else value

    def user_line(self) -> int:
        """The line that the user's innermost function is on."""
        frame: types.FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename not in LINES_BEFORE:
            frame = frame.f_back
        return line_in(frame, frame.f_lineno) if frame else 0

    def new_frame(self, function: Function, values: tuple[object, ...]) -> tuple[Frame, bytes]:
        """The frame, and the record of its call."""
        call = self.calls[self.announced] if self.announced >= 0 else None
        self.announced = -1
        if call and function.index in call.sites:
            line, site = call.line, call.sites[function.index]
        else:
            line, site = self.user_line(), function.index
            if call and (call.sites or call.line != line):
                call = None  # it led to something that is not logged
        record = pair(TAG_CALL | site << TAG_BITS, line) + b"".join(map(encode, values))
        if not function.shown:
            function.hidden_words += len(record) // 4
        return Frame(function, call), record

    def reveal(self, function: Function) -> None:
        """It has recursed, and so have the frames between its two calls."""
        while self.unproven and self.unproven[-1] >= function.first_depth:
            self.stack[self.unproven.pop()].function.recursive = True
        if any(f.shown != f.recursive for f in self.functions):
            for at, f in zip(self.definitions, self.functions):
                f.shown = f.recursive
                self.log.words[at] = TAG_FUNCTION | flags_of(f) << TAG_BITS
            self.output.settle_lines()

    def push(self, frame: Frame) -> None:
        depth, function = len(self.stack), frame.function
        if depth >= self.log.most_depth:
            self.log.stop(END_DEPTH)
        if depth + 1 >= self.recursion_limit:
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
        self.stack.append(frame)

    def pop(self) -> None:
        self.stack.pop().function.open_calls -= 1
        if self.unproven and self.unproven[-1] == len(self.stack):
            self.unproven.pop()

    def leave_hidden_frames(self) -> None:
        """Frees the stack for a new thread, unless something on it is worth recording."""
        functions = [frame.function for frame in self.stack]
        if self.thread == get_ident() and not any(f.shown or f.resumable for f in functions):
            for frame in self.stack[::-1]:
                self.log.put(head(TAG_LEAVE))
                frame.abandoned = True
                self.pop()

    def put_event(self, record: bytes) -> int:
        self.events += 1
        if self.events > self.log.most_events:
            self.log.stop(END_EVENTS)
        return self.log.put(record)

    def put_return(self, frame: Frame, result: object) -> None:
        self.output.catch_up()
        line, call = frame.line or frame.function.node.end_lineno or 0, frame.call
        caller: Caller = self.stack[-2] if len(self.stack) > 1 else self.top_level
        if frame.misled and not (call and call.use == IGNORED):
            caller.misled = True
        if result is not None:
            value = UNDEFINED_RESULT if frame.misled else encode(result)
            self.put_event(head(TAG_RETURN, line) + value)
            if call and call.dropped:
                caller.take_value(frame, call, result)
        else:
            frame.end_without_value(self.put_event(head(TAG_LEAVE, line)))
            if call:
                caller.take_none(frame, call, self.log)

    def put_raise(self, error: BaseException) -> None:
        self.output.catch_up()
        if not self.origin or self.origin.error is not error:
            self.origin = Origin(error, self.log)
        inner = error.__traceback__ and error.__traceback__.tb_next
        line = (line_in(inner.tb_frame, inner.tb_lineno)
                if inner and inner.tb_frame.f_code in self.codes else 0)
        self.put_event(head(TAG_RAISE, line) + text(describe(error)))

    def record(self, index: int, bind: AnyFunction) -> Callable[[AnyFunction], AnyFunction]:
        def decorate(original: AnyFunction) -> AnyFunction:
            wrapper = functools.wraps(original)(self.wrap(self.functions[index], original, bind))
            for copy in (bind, wrapper):
                copy.__defaults__ = original.__defaults__
                copy.__kwdefaults__ = original.__kwdefaults__
            bind.__code__ = bind.__code__.replace(co_filename=OUR_FILES)
            self.codes[original.__code__] = self.functions[index]
            return wrapper
        return decorate

    def watch(self, function: Function, original: AnyFunction, args: Any, keywords: Any) -> object:
        """Runs a helper unlogged. If it recurses after all, some of its calls would give false
        counts, so none is shown."""
        thread, self.announced = get_ident(), -1
        if thread in function.watched_in and function not in self.missed:
            self.missed.add(function)
            os.write(2, f"rectree: {function.name} is not shown, since it began to recurse only "
                        f"after many calls; record it with --function {function.name}\n".encode())
        function.watched_in.add(thread)
        try:
            return original(*args, **keywords)
        finally:
            function.watched_in.discard(thread)

    def wrap(self, function: Function, original: AnyFunction, bind: AnyFunction) -> AnyFunction:
        flags = original.__code__.co_flags

        def recorded(*args: object, **keywords: object) -> object:
            if function.hidden_words > MOST_HIDDEN_WORDS and not (
                    function.shown or function.open_calls):
                return self.watch(function, original, args, keywords)
            try:
                values = bind(*args, **keywords)
            except TypeError:
                values = None  # the function itself says best what is wrong
            if values is None or not self.recording or self.stack and self.thread != get_ident():
                return original(*args, **keywords)
            frame, call = self.new_frame(function, values)
            if flags & (GENERATOR | COROUTINE):
                run = self.drive(frame, call, original(*args, **keywords), bool(flags & GENERATOR))
                return run if flags & GENERATOR else awaiting(run)
            self.push(frame)
            self.put_event(call)
            try:
                result = original(*args, **keywords)
                if not frame.abandoned:
                    self.put_return(frame, result)
                return result
            except BaseException as error:
                if not frame.abandoned:
                    self.put_raise(error)
                raise
            finally:
                if not frame.abandoned:
                    self.pop()
        return recorded

    @types.coroutine
    def drive(self, frame: Frame, call: bytes, inner: Generator[object, object, object],
              yields_count: bool) -> Generator[object, object, object]:
        """Runs a generator, whose parts the log's jumps join up into one frame."""
        parts = Parts(self.log, call)
        yielded: list[object] = []
        resume: AnyFunction = inner.send
        given = None
        while True:
            self.push(frame)
            parts.begin()
            try:
                value = resume(given)
                self.output.catch_up()
            except (StopIteration, GeneratorExit) as end:
                result = getattr(end, "value", None)
                self.put_return(frame, yielded if yields_count and result is None else result)
                parts.end(finished=True)
                return result
            except BaseException as error:
                self.put_raise(error)
                parts.end(finished=True)
                raise
            finally:
                self.pop()
            parts.end(finished=False)
            if len(yielded) <= MOST_ITEMS:
                yielded.append(value[:] if type(value) is list else value)
            try:
                resume, given = inner.send, (yield value)
            except BaseException as error:
                resume, given = inner.throw, error


async def awaiting(run: Any) -> object:
    return await run


class Parts:
    """A generator runs in parts, between which its caller goes on. The reader is led through all
    the parts first, and then through what came between them."""

    def __init__(self, log: Log, call: bytes) -> None:
        self.log, self.call = log, call
        self.onward = self.over = -1  # the jumps to the next part, and over the present one
        self.back = 0  # where the caller went on after the first part

    def begin(self) -> None:
        if self.onward < 0:
            self.log.put(self.call)
        else:
            self.over = self.log.put_jump()
            self.log.patch_jump(self.onward)

    def end(self, finished: bool) -> None:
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
