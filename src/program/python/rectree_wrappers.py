"""What stands in for a recorded function: it logs the call, runs the body, and logs the ending."""

from __future__ import annotations

import os
from _thread import get_ident

from rectree_calls import NO_CALL, Calls, call_words
from rectree_endings import Endings
from rectree_functions import Function
from rectree_generators import awaiting, drive
from rectree_probes import Call
from rectree_returns import Frame
from rectree_slots import Slots
from rectree_snapshots import SMALL, SMALLS, constant
from rectree_state import reader_of

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

    from rectree_calls import AnyFunction

GENERATOR, COROUTINE = 0x20, 0x80  # flags of a code object

# What functools.wraps would copy, and the defaults. That module takes a millisecond to load.
COPIED = ("__module__", "__name__", "__qualname__", "__doc__", "__defaults__", "__kwdefaults__")
COPIED_IF_PRESENT = ("__type_params__", "__annotate__")

# A hidden function that has cost this much without recursing is taken for a helper. From then on
# it is only watched, which is several times cheaper.
MOST_HIDDEN_WORK = 1 << 18


class Wrapper:
    def __init__(self, calls: Calls, endings: Endings, function: Function, original: AnyFunction,
                 bind: AnyFunction) -> None:
        self.calls, self.endings, self.stack = calls, endings, calls.stack
        self.function, self.original, self.bind = function, original, bind
        self.variables = calls.variables[function]
        self.readers = [reader_of(original, self.variables, *path)
                        for path in self.variables.outer.values()]
        self.flags = original.__code__.co_flags & (GENERATOR | COROUTINE)

    def as_function(self) -> AnyFunction:
        function, original = self.function, self.original
        is_plain = (function.recursive and not function.may_be_cached
                    and not (self.readers or self.variables.locals or self.flags)
                    and original.__code__.co_argcount == len(function.parameters))
        wrapper = self.plain() if is_plain else self.general()
        annotations = () if hasattr(original, "__annotate__") else ("__annotations__",)
        for name in (*COPIED, *COPIED_IF_PRESENT, *annotations):
            if hasattr(original, name):
                setattr(wrapper, name, getattr(original, name))
        setattr(wrapper, "__wrapped__", original)
        return wrapper

    def general(self) -> AnyFunction:
        calls, endings, stack, state = self.calls, self.endings, self.stack, self.calls.state
        function, original = self.function, self.original

        def recorded(*args: object, **keywords: object) -> object:
            function.entries += 1
            if function.hidden_work > MOST_HIDDEN_WORK and not (
                    function.shown or function.open_calls):
                return self.watch(args, keywords)
            try:
                arguments = self.bind(*args, **keywords)
            except TypeError:
                arguments = None  # the function itself says best what is wrong
            if arguments is None or not calls.recording or stack.is_another_threads():
                return original(*args, **keywords)
            frame, start, snapshots = calls.new_frame(function, arguments, self.readers)
            if not function.shown:
                function.hidden_work += state.cost_of(snapshots) + len(start) // 4
            if self.flags:  # its call is logged at the first resumption
                run = drive(endings, frame, start + Slots().words_of(snapshots),
                            original(*args, **keywords), [] if self.flags & GENERATOR else None)
                return run if self.flags & GENERATOR else awaiting(run)
            stack.push(frame)
            stack.log.put(start + state.slots.words_of(snapshots))
            try:
                result = original(*args, **keywords)
                if not frame.abandoned:
                    endings.put_return(frame, result)
                return result
            except BaseException as error:
                if not frame.abandoned:
                    endings.put_raise(frame, error)
                raise
            finally:
                if not frame.abandoned:
                    stack.pop()
        return recorded

    def own_calls(self) -> dict[int, tuple[Call, bytes]]:
        """By index, its calls of itself outside loops, each with the start of its record."""
        calls, index = self.calls, self.function.index
        return {at: (call, call_words(call.sites[index], call.line))
                for at, call in enumerate(calls.in_text) if call.caller is self.function
                and index in call.sites and not calls.sites[call.sites[index]].turn}

    def plain(self) -> AnyFunction:
        """For a function with no variables but its parameters. When it calls itself with constants
        few of the general steps are needed. Written out, they take a third of the time."""
        calls, endings, stack, frames = self.calls, self.endings, self.stack, self.stack.frames
        function, original = self.function, self.original
        general, own_calls, put = self.general(), self.own_calls(), stack.output.put_after
        arity = len(function.parameters)

        def recorded(*args: Any, **keywords: object) -> object:
            if (calls.announced not in own_calls or keywords or len(args) != arity
                    or not 0 < len(frames) < stack.most_frames or stack.calls >= stack.most_calls
                    or frames[-1].function is not function or stack.thread != get_ident()):
                return general(*args, **keywords)
            call, words = own_calls[calls.announced]
            for value in args:
                part = (SMALL[value] if type(value) is int and 0 <= value < SMALLS
                        else constant(value))
                if not part:
                    return general(*args)
                words += part
            put(words)
            calls.announced = NO_CALL
            stack.calls += 1
            frame = Frame()
            frame.function, frame.call = function, call
            frames.append(frame)
            try:
                result = original(*args)
                way = frame.exit
                part = (SMALL[result] if type(result) is int and 0 <= result < SMALLS
                        else result is not None and constant(result) or None)
                if way and part and not (frame.misled or call.dropped):
                    put(way.plain_words + part)
                else:
                    endings.put_return(frame, result)
                return result
            except BaseException as error:
                endings.put_raise(frame, error)
                raise
            finally:
                frames.pop()
        return recorded

    def watch(self, args: Any, keywords: Any) -> object:
        """Runs a helper unlogged. If it recurses after all, some of its calls would give false
        counts, so none is shown."""
        function, thread, self.calls.announced = self.function, get_ident(), NO_CALL
        if thread in function.watched_in and not function.missed:
            function.missed = True
            os.write(2, f"rectree: {function.name} is not shown, since it began to recurse only "
                        f"after many calls; record it with --function {function.name}\n".encode())
        function.watched_in.add(thread)
        try:
            return self.original(*args, **keywords)
        finally:
            function.watched_in.discard(thread)
