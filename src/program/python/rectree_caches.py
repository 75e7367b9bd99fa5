"""Finds a cache's hits. The body does not run for one, so it is seen from the caller's side.

A decorator may skip the body for other reasons, as a guard against bad arguments does. So a hit is
what functools counts as one, or else the result that the body has given for the same arguments."""

from __future__ import annotations

import types
from _functools import _lru_cache_wrapper  # type: ignore
from _weakref import ref

from rectree_calls import Calls
from rectree_classes import defines, is_a, of_class
from rectree_constants import TAG_CACHED
from rectree_functions import Function
from rectree_log import head
from rectree_snapshots import constant
from rectree_state import MISSING
from rectree_values import spell

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any, Sequence

    from rectree_calls import AnyFunction


def key_of(value: object) -> object:
    """Stands for the value as a dictionary's key would, but runs none of the user's code."""
    return constant(value) or (spell(value, 0) if defines(type(value), "__eq__") else id(value))


class Caches:
    def __init__(self, calls: Calls) -> None:
        self.calls = calls
        # The latest to be defined is last. Held strongly, they would keep the globals alive.
        self.binders: dict[Function, ref[AnyFunction]] = {}
        self.results: dict[tuple[object, ...], object] = {}  # by the function and its arguments

    def define(self, function: Function, bind: AnyFunction) -> None:
        self.binders.pop(function, None)
        self.binders[function] = ref(bind)

    def asking(self, index: int, callee: Any) -> Any:
        """Stands for a name that may lead to a cache."""
        meant = [f for f in self.binders if f.index in self.calls.in_text[index].sites]
        receiver = [callee.__self__] if is_a(callee, types.MethodType) else []
        classes = [of_class(kind, "__name__") for one in receiver
                   for kind in of_class(type(one), "__mro__")]
        candidates = [f for f in meant if not f.resumable and (not f.owner or f.owner in classes)]
        if not candidates:
            return callee
        counts_hits = is_a(callee.__func__ if receiver else callee, _lru_cache_wrapper)

        def ask(*args: object, **keywords: object) -> object:
            function, turn = candidates[-1], self.calls.turn
            arguments = self.bound(function, [*receiver, *args], keywords)
            if arguments is None:
                return callee(*args, **keywords)
            key = () if counts_hits else (function, *map(key_of, arguments))
            entries, hits = [f.entries for f in meant], counts_hits and callee.cache_info().hits
            result = callee(*args, **keywords)
            if entries != [f.entries for f in meant]:
                self.results[key] = key and key_of(result)
            elif (callee.cache_info().hits > hits if counts_hits
                  else self.results.get(key) == key_of(result)):
                self.calls.announced, self.calls.turn = index, turn
                self.put_hit(function, arguments, result)
            return result
        return ask

    def bound(self, function: Function, args: list[object],
              keywords: dict[str, object]) -> Sequence[object] | None:
        bind = self.binders[function]()
        try:
            return bind(*args, **keywords) if bind else None
        except TypeError:
            return None  # the decorator takes other arguments than the function

    def put_hit(self, function: Function, arguments: Sequence[object], result: object) -> None:
        calls, stack, state = self.calls, self.calls.stack, self.calls.state
        if not (calls.recording and function.shown) or stack.is_another_threads():
            return
        unused = [lambda _: MISSING] * len(calls.variables[function].outer)
        frame, start, snapshots = calls.new_frame(function, arguments, unused)
        answer = state.of_value(result, len(stack.frames))
        stack.push(frame)
        stack.log.put(start + state.slots.words_of(snapshots))
        stack.log.put(head(TAG_CACHED) + state.slots.words_of([answer]))
        stack.pop()
        frame.arguments = ()
        if stack.frames and frame.call and frame.call.dropped and result is not None:
            stack.frames[-1].take_value(frame, frame.call, result)
