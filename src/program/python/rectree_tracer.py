"""What the probes call as the program runs."""

from __future__ import annotations

import functools
import os
import sys
import types
from _thread import get_ident
from _weakref import ref

from rectree_constants import (END_DEPTH, END_EVENTS, HIDDEN, MOST_ITEMS, TAG_BITS, TAG_CACHED,
                               TAG_CALL, TAG_EXIT, TAG_FUNCTION, TAG_LEAVE, TAG_LIST, TAG_OTHER,
                               TAG_RAISE, TAG_RETURN, TAG_SITE, TAG_SMALL, TAG_STATE, UNDEFINED,
                               USED)
from rectree_functions import Function
from rectree_log import LINES_BEFORE, Log, definition, head, line_in, pair, record, text
from rectree_output import Output
from rectree_parts import Parts
from rectree_probes import Prober, Site
from rectree_returns import Caller, Frame
from rectree_slots import Slots
from rectree_snapshots import CUT, constant
from rectree_state import UNSET, State, reader_of
from rectree_uses import IGNORED
from rectree_values import describe, is_a, of_class
from rectree_variables import Variables

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Callable, Generator, Sequence

    from rectree_snapshots import Snapshot
    from rectree_state import Reader

    AnyFunction = Callable[..., Any]

GENERATOR, COROUTINE = 0x20, 0x80  # flags of a code object
ROOM_A_YIELD = 64  # items
EVENTS_A_SECOND, WORK_A_SECOND = 200_000, 3_000_000
SMALLS = 256
SMALL = [head(TAG_SMALL, number) for number in range(SMALLS)]
OUR_FILES = "<rectree_"  # how the names of the tracer's files begin
UNDEFINED_RESULT = head(TAG_OTHER) + text(UNDEFINED)  # one that follows from a missing value

# A hidden function that has cost this much without recursing is taken for a helper. From then on
# it is only watched, which is several times cheaper.
MOST_HIDDEN_WORK = 1 << 18


def flags_of(function: Function) -> int:
    return 0 if function.shown else HIDDEN


def definition_of(f: Function, variables: Variables | None) -> bytes:
    """One that is never defined has no variables."""
    names = [variables.outer, variables.watched, variables.locals] if variables else [[], [], []]
    return definition(TAG_FUNCTION, flags_of(f), f.name, f.first_line, f.node.end_lineno,
                      " ".join(f.constant_parameters), *map(" ".join, names), *f.parameters)


def site_definition(site: Site) -> bytes:
    """Each counts as used: rectree_returns.py decides which were needed."""
    return definition(TAG_SITE, USED, site.callee.index, site.operand, int(site.tail),
                      " ".join(site.turn), *site.sources)


class Origin:
    """Where an exception first left a frame, with the log as it was then."""

    def __init__(self, error: BaseException, log: Log) -> None:
        self.error, self.at = error, log.used


class Tracer:
    def __init__(self, log: Log, path: str, functions: list[Function], prober: Prober) -> None:
        self.log, self.path, self.functions = log, path, functions
        self.calls, self.exits, self.variables = prober.calls, prober.exits, prober.variables
        self.state = State()
        self.turn: Sequence[Snapshot] = ()  # of the call that is announced
        self.sites = prober.sites
        # The latest to be defined is last. Held strongly, they would keep the globals alive.
        self.binders: dict[Function, ref[AnyFunction]] = {}
        self.recording = True
        self.stack: list[Frame] = []
        self.unproven: list[int] = []  # the depths of frames that may not be part of a recursion
        self.top_level = Caller()
        self.thread = 0  # that the stack belongs to
        self.announced = -1
        self.events = 0
        self.seconds_over = 0  # the limit of processor time
        self.recursion_limit = sys.getrecursionlimit()
        self.codes: dict[types.CodeType, Function] = {}
        self.output = Output(log, self.stack, self.codes)
        self.origin: Origin | None = None
        self.missed: set[Function] = set()
        self.definitions = [log.put(definition_of(f, self.variables.get(f))) for f in functions]
        for site in self.sites:
            log.put(site_definition(site))
        for index, way in enumerate(self.exits):
            log.put(definition(TAG_EXIT, way.function.index, way.test, int(way.held), way.formula))
            way.words, way.return_words = head(TAG_STATE, index), head(TAG_RETURN, way.line)
            way.has_locals = way.function in self.variables and bool(
                self.variables[way.function].locals)
        for call in self.calls:
            for index in call.sites.values():
                if not self.sites[index].turn:
                    call.plain_callee = self.sites[index].callee
                    call.words = pair(TAG_CALL | index << TAG_BITS, call.line)

    def own_seconds(self) -> int:
        """A generous estimate, since to measure them would take longer than the work."""
        work = self.state.top.work + self.state.lower.work
        return self.events // EVENTS_A_SECOND + work // WORK_A_SECOND

    def calling(self, call: int, argument: object) -> object:
        self.announced = call
        return argument

    def turning(self, call: int, argument: object, *turn: object) -> object:
        """Announces a call that is in a loop."""
        if self.stack and self.thread == get_ident():
            self.turn = [self.state.of_value(value, len(self.stack)) for value in turn]
            self.announced = call
        return argument

    def returning(self, index: int, value: object = None) -> object:
        if self.stack:
            frame, way = self.stack[-1], self.exits[index]
            if frame.function is way.function and self.thread == get_ident():
                frame.exit = way
                if way.has_locals:
                    frame.running = sys._getframe(1)
        return value

    def asking(self, index: int, callee: Any) -> Any:
        """Stands for a name that may lead to a cache. If that returns though the function's body
        has not run, it is a hit."""
        meant = [f for f in self.binders if f.index in self.calls[index].sites]
        receiver = [callee.__self__] if is_a(callee, types.MethodType) else []
        classes = [of_class(kind, "__name__") for one in receiver
                   for kind in of_class(type(one), "__mro__")]
        candidates = [f for f in meant if not f.resumable and (not f.owner or f.owner in classes)]
        if not candidates:
            return callee

        def ask(*args: object, **keywords: object) -> object:
            entries, turn = [f.entries for f in meant], self.turn
            result = callee(*args, **keywords)
            if entries == [f.entries for f in meant]:
                self.announced, self.turn = index, turn
                self.put_hit(candidates[-1], [*receiver, *args], keywords, result)
            return result
        return ask

    def put_hit(self, function: Function, args: list[object], keywords: dict[str, object],
                result: object) -> None:
        is_elsewhere = self.stack and self.thread != get_ident()
        bind = self.binders[function]()
        if not (bind and self.recording and function.shown) or is_elsewhere:
            return
        try:
            values = bind(*args, **keywords)
        except TypeError:
            return  # the decorator takes other arguments than the function
        frame, start, snapshots = self.new_frame(function, values, None)
        answer = self.state.of_value(result, len(self.stack))
        self.push(frame)
        self.put_event(start + self.state.slots.words_of(snapshots))
        self.put_event(head(TAG_CACHED) + self.state.slots.words_of([answer]))
        self.pop()
        frame.arguments = ()
        if self.stack and frame.call and frame.call.dropped and result is not None:
            self.stack[-1].take_value(frame, frame.call, result)

    def user_line(self) -> int:
        """The line that the user's innermost function is on."""
        frame: types.FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename not in LINES_BEFORE:
            frame = frame.f_back
        return line_in(frame, frame.f_lineno) if frame else 0

    def new_frame(self, function: Function, values: tuple[object, ...],
                  readers: list[Reader] | None) -> tuple[Frame, bytes, list[Snapshot]]:
        """The frame, the start of its call's record, and the values that follow. Without readers,
        the body does not run, and so uses no outer variable."""
        call = self.calls[self.announced] if self.announced >= 0 else None
        self.announced = -1
        if call and function.index in call.sites:
            line, site = call.line, call.sites[function.index]
        else:
            line, site = self.user_line(), function.index
            if call and (call.sites or call.line != line):
                call = None  # it led to something that is not logged
        frame, start = Frame(function, call), pair(TAG_CALL | site << TAG_BITS, line)
        snapshots: list[Any] = [*map(constant, values)]
        if readers or None in snapshots:
            snapshots = self.state.at_call(frame, values, readers or [], len(self.stack))
        if readers is None:
            snapshots += [UNSET] * len(self.variables[function].outer)
        names = self.sites[site].turn
        if names:
            snapshots += self.turn if len(self.turn) == len(names) else [UNSET] * len(names)
        return frame, start, snapshots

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

    def put_event(self, words: bytes) -> int:
        self.events += 1
        if self.events > self.log.most_events:
            self.log.stop(END_EVENTS)
        return self.log.put(words)

    def state_of(self, frame: Frame) -> bytes:
        """The record that comes before the innermost frame's ending."""
        function = frame.function
        way, variables = frame.exit or self.exits[function.index], self.variables[function]
        if not (frame.room or variables.locals):
            return way.words + UNSET * len(variables.watched)
        snapshots = self.state.at_ending(frame, variables, len(self.stack) - 1)
        return way.words + self.state.slots.words_of(snapshots)

    def put_return(self, frame: Frame, result: object, snapshot: Snapshot | None = None) -> None:
        self.output.catch_up()
        running, call = frame.running, frame.call
        self.log.put(self.state_of(frame))
        del running  # its locals' finalizers run now, and what they print is the frame's
        self.output.catch_up()
        line = frame.exit.line if frame.exit else frame.function.node.end_lineno or 0
        caller: Caller = self.stack[-2] if len(self.stack) > 1 else self.top_level
        if frame.misled and not (call and call.use == IGNORED):
            caller.misled = True
        if result is not None:
            value = UNDEFINED_RESULT if frame.misled else constant(result) or (
                self.state.slots.words_of(
                    [snapshot or self.state.of_value(result, len(self.stack) - 1)]))
            self.put_event(record(TAG_RETURN | line << TAG_BITS) + value)
            if call and call.dropped:
                caller.take_value(frame, call, result)
        else:
            frame.end_without_value(self.put_event(head(TAG_LEAVE, line)))
            if call:
                caller.take_none(frame, call, self.log)

    def put_raise(self, frame: Frame, error: BaseException) -> None:
        self.output.catch_up()
        inner = error.__traceback__ and error.__traceback__.tb_next
        frame.exit, frame.running, line = None, None, 0
        if inner and inner.tb_frame.f_code in self.codes:
            frame.running, line = inner.tb_frame, line_in(inner.tb_frame, inner.tb_lineno)
        self.state.slots.forget()  # it may have cut short a record that was to fill some
        self.log.put(self.state_of(frame))
        if not self.origin or self.origin.error is not error:
            self.origin = Origin(error, self.log)
        self.put_event(head(TAG_RAISE, line) + text(describe(error)))

    def record(self, index: int, bind: AnyFunction) -> Callable[[AnyFunction], AnyFunction]:
        def decorate(original: AnyFunction) -> AnyFunction:
            wrapper = functools.wraps(original)(self.wrap(self.functions[index], original, bind))
            for copy in (bind, wrapper):
                copy.__defaults__ = original.__defaults__
                copy.__kwdefaults__ = original.__kwdefaults__
            bind.__code__ = bind.__code__.replace(co_filename=OUR_FILES)
            self.binders.pop(self.functions[index], None)
            self.binders[self.functions[index]] = ref(bind)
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
        flags, variables, slots = original.__code__.co_flags, self.variables[function], (
            self.state.slots)
        readers = [reader_of(original, variables, *path) for path in variables.outer.values()]

        is_plain = not (readers or variables.locals or flags & (GENERATOR | COROUTINE))
        arity = original.__code__.co_argcount if is_plain else -1
        if arity != len(function.parameters):
            arity = -1
        unchanged, stack, log, output = UNSET * arity, self.stack, self.log, self.output

        def recorded(*args: Any, **keywords: object) -> object:
            """A call with nothing to watch, from a frame of the same function, needs few of the
            steps of `in_full`. Those that are left are written out, which halves their time."""
            call, depth = self.calls[self.announced] if self.announced >= 0 else None, len(stack)
            if not (call and len(args) == arity and not keywords and function.open_calls
                    and function.recursive and not self.unproven and self.recording
                    and call.plain_callee is function and self.thread == get_ident()
                    and depth + 1 < self.recursion_limit and depth < log.most_depth
                    and self.events < log.most_events):
                return in_full(*args, **keywords)
            words = call.words
            for value in args:
                part = (SMALL[value] if type(value) is int and 0 <= value < SMALLS
                        else constant(value))
                if not part:
                    return in_full(*args)
                words += part
            output.catch_up()
            self.announced, frame = -1, Frame(function, call)
            function.entries += 1
            stack.append(frame)
            self.events += 1
            log.put(words)
            try:
                result = original(*args)
                way = frame.exit
                if way and type(result) is int and not (frame.misled or call.dropped):
                    output.catch_up()
                    self.put_event(way.words + unchanged + way.return_words + (
                        SMALL[result] if 0 <= result < SMALLS else constant(result) or b""))
                else:
                    self.put_return(frame, result)
                return result
            except BaseException as error:
                self.put_raise(frame, error)
                raise
            finally:
                stack.pop()

        def in_full(*args: object, **keywords: object) -> object:
            function.entries += 1
            if function.hidden_work > MOST_HIDDEN_WORK and not (
                    function.shown or function.open_calls):
                return self.watch(function, original, args, keywords)
            try:
                values = bind(*args, **keywords)
            except TypeError:
                values = None  # the function itself says best what is wrong
            if values is None or not self.recording or self.stack and self.thread != get_ident():
                return original(*args, **keywords)
            frame, start, snapshots = self.new_frame(function, values, readers)
            if not function.shown:
                function.hidden_work += self.state.cost_of(snapshots) + len(start) // 4
            if flags & (GENERATOR | COROUTINE):
                call = start + Slots().words_of(snapshots)  # it is logged at the first resumption
                run = self.drive(frame, call, original(*args, **keywords), bool(flags & GENERATOR))
                return run if flags & GENERATOR else awaiting(run)
            self.push(frame)
            self.put_event(start + slots.words_of(snapshots))
            try:
                result = original(*args, **keywords)
                if not frame.abandoned:
                    self.put_return(frame, result)
                return result
            except BaseException as error:
                if not frame.abandoned:
                    self.put_raise(frame, error)
                raise
            finally:
                if not frame.abandoned:
                    self.pop()
        return recorded if arity >= 0 else in_full

    @types.coroutine
    def drive(self, frame: Frame, call: bytes, inner: Generator[object, object, object],
              yields_count: bool) -> Generator[object, object, object]:
        """Runs a generator, whose parts the log's jumps join up into one frame."""
        parts = Parts(self.log, self.state.slots, call)
        yielded: list[Snapshot] = []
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
                if yields_count and result is None:
                    self.put_return(frame, yielded, (TAG_LIST, b"", tuple(yielded), id(yielded)))
                else:
                    self.put_return(frame, result)
                parts.end(finished=True)
                return result
            except BaseException as error:
                self.put_raise(frame, error)
                parts.end(finished=True)
                raise
            finally:
                self.pop()
            parts.end(finished=False)
            if yields_count and len(yielded) < MOST_ITEMS - 1:
                yielded.append(self.state.of_value(value, len(self.stack), ROOM_A_YIELD))
            elif len(yielded) == MOST_ITEMS - 1:
                yielded.append(CUT)
            try:
                resume, given = inner.send, (yield value)
            except BaseException as error:
                resume, given = inner.throw, error


async def awaiting(run: Any) -> object:
    return await run
