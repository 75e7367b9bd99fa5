"""What the probes call as the program runs."""

from __future__ import annotations

import functools
import io
import os
import sys
import types
from _thread import get_ident

import rectree_log as logs
from rectree_functions import Function
from rectree_log import Log, head, pair, text
from rectree_probes import Site
from rectree_values import MOST_ITEMS, clip, encode

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable, Generator

    AnyFunction = Callable[..., Any]

GENERATOR, COROUTINE = 0x20, 0x80  # flags of a code object


class Frame:
    __slots__ = ("function", "line", "tag")

    def __init__(self, function: Function) -> None:
        self.function = function
        self.line = 0  # of its return, once it has come to one
        self.tag = logs.LEAVE  # for if it has no value


class Origin:
    """Where an exception first left a frame, with the log as it was then."""

    def __init__(self, error: BaseException, log: Log) -> None:
        self.error, self.at = error, log.used


def describe(error: BaseException) -> str:
    try:
        message = " ".join(str(error).split())
    except Exception:  # the user's own __str__
        message = ""
    return clip(type(error).__name__ + (": " + message if message else ""))


class Tracer:
    def __init__(self, log: Log, path: str, functions: list[Function], sites: list[Site],
                 calls: list[tuple[int, dict[int, int]]]) -> None:
        self.log, self.path, self.functions, self.calls = log, path, functions, calls
        self.stack: list[Frame] = []
        self.thread = 0  # that the stack belongs to
        self.announced = -1
        self.events = 0
        self.recursion_limit = sys.getrecursionlimit()
        self.codes: set[types.CodeType] = set()
        self.active = [0] * len(functions)
        self.shown = [function.certain for function in functions]
        self.origin: Origin | None = None
        self.fall_off = -1  # the place of the latest ending, if it may be a forgotten return
        self.definitions = [log.put(logs.definition(
            logs.FUNCTION, any(self.shown) and not f.certain, f.name, f.node.lineno,
            f.node.end_lineno, *f.parameters)) for f in functions]
        for site in sites:
            log.put(logs.definition(logs.SITE, site.use, site.callee.index, *site.sources))

    def calling(self, call: int, argument: object) -> object:
        self.announced = call
        return argument

    def returning(self, line: int, value: object) -> object:
        if self.stack and self.thread == get_ident():
            self.stack[-1].line = line
        return value

    def forgetting(self, line: int, value: object) -> object:
        if self.stack and self.thread == get_ident():
            self.stack[-1].tag = logs.FALL_OFF
        return self.returning(line, value)

    def user_line(self, recorded: bool = False) -> int:
        """The line that the user's innermost function is on, or the innermost recorded one."""
        frame: types.FrameType | None = sys._getframe()
        while frame and not (frame.f_code in self.codes if recorded
                             else frame.f_code.co_filename == self.path):
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def call_record(self, function: Function, values: tuple[object, ...]) -> bytes:
        line, sites = self.calls[self.announced] if self.announced >= 0 else (0, {})
        self.announced = -1
        site = sites.get(function.index)
        if site is None:
            line, site = self.user_line(), function.index
        return pair(logs.CALL | site << 8, line) + b"".join(map(encode, values))

    def reveal(self, function: Function) -> None:
        """It has recursed, and so have the frames between its two calls."""
        for frame in reversed(self.stack):
            self.shown[frame.function.index] = True
            if frame.function is function:
                break
        for at, shown in zip(self.definitions, self.shown):
            self.log.words[at] = logs.FUNCTION | (not shown) << 8

    def push(self, frame: Frame) -> None:
        depth, index = len(self.stack), frame.function.index
        if depth >= self.log.most_depth:
            self.log.stop(logs.END_DEPTH)
        if depth + 1 >= self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        if self.active[index] and not (self.shown[index]
                                       and self.shown[self.stack[-1].function.index]):
            self.reveal(frame.function)
        self.thread = get_ident()
        self.active[index] += 1
        self.stack.append(frame)

    def pop(self) -> None:
        self.active[self.stack.pop().function.index] -= 1

    def put_event(self, record: bytes) -> int:
        self.events += 1
        if self.events > self.log.most_events:
            self.log.stop(logs.END_EVENTS)
        return self.log.put(record)

    def put_return(self, frame: Frame, result: object) -> None:
        line = frame.line or frame.function.node.end_lineno or 0
        if result is not None:
            self.put_event(head(logs.RETURN, line) + encode(result))
        elif frame.line:
            self.put_event(head(frame.tag, line))
        else:
            self.fall_off = self.put_event(head(logs.LEAVE, line))

    def put_raise(self, error: BaseException) -> None:
        if not self.origin or self.origin.error is not error:
            self.origin = Origin(error, self.log)
        inner = error.__traceback__ and error.__traceback__.tb_next
        line = inner.tb_lineno if inner and inner.tb_frame.f_code in self.codes else 0
        self.put_event(head(logs.RAISE, line) + text(describe(error)))

    def record(self, index: int, bind: AnyFunction) -> Callable[[AnyFunction], AnyFunction]:
        def decorate(original: AnyFunction) -> AnyFunction:
            bind.__defaults__, bind.__kwdefaults__ = original.__defaults__, original.__kwdefaults__
            self.codes.add(original.__code__)
            return functools.wraps(original)(self.wrap(self.functions[index], original, bind))
        return decorate

    def wrap(self, function: Function, original: AnyFunction, bind: AnyFunction) -> AnyFunction:
        flags = original.__code__.co_flags

        def recorded(*args: object, **keywords: object) -> object:
            try:
                values = bind(*args, **keywords)
            except TypeError:
                values = None  # the function itself says best what is wrong
            if values is None or self.stack and self.thread != get_ident():
                return original(*args, **keywords)
            call, frame = self.call_record(function, values), Frame(function)
            if flags & (GENERATOR | COROUTINE):
                run = self.drive(frame, call, original(*args, **keywords), bool(flags & GENERATOR))
                return run if flags & GENERATOR else awaiting(run)
            self.push(frame)
            self.put_event(call)
            try:
                result = original(*args, **keywords)
                self.put_return(frame, result)
                return result
            except BaseException as error:
                self.put_raise(error)
                raise
            finally:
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
            self.log.aim(self.onward)

    def end(self, finished: bool) -> None:
        log, first = self.log, self.onward < 0
        if not finished:
            # It may never be resumed, so for now it ends here.
            self.onward = log.put_jump(log.used + 2)
            log.put(head(logs.LEAVE))
        if first:
            self.back = log.used
        else:
            log.put_jump(self.back)
            log.aim(self.over)


class Output(io.FileIO):
    """Standard output, with each piece given to the frame that prints it."""

    def __init__(self, tracer: Tracer) -> None:
        super().__init__(1, "w", closefd=False)
        self.tracer = tracer
        self.open_record = -1  # where the log ended after a piece that left its line unfinished

    def write(self, data: Any) -> int:
        log = self.tracer.log
        size = io.FileIO.write(self, data)
        end = os.lseek(1, 0, os.SEEK_CUR)
        used = log.used
        if used == self.open_record:  # print() writes each word and each space by itself
            log.words[used - 1] = end
        elif self.tracer.stack:
            log.put(pair(logs.PRINT | self.tracer.user_line(recorded=True) << 8, end - size)
                    + logs.record(end))
            self.open_record = log.used
        if type(data) is not bytes or b"\n" in data:
            self.open_record = -1
        if end >= logs.OUTPUT_BYTES:
            log.stop(logs.END_OUTPUT)
        return size
