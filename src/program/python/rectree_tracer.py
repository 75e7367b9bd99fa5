"""What the probes call as the program runs."""

from __future__ import annotations

import sys
import types
from _thread import get_ident

from rectree_caches import Caches
from rectree_calls import Calls
from rectree_definitions import Definitions
from rectree_endings import Endings
from rectree_functions import Function
from rectree_log import OUR_FILES, Log
from rectree_probes import Prober
from rectree_stack import Stack
from rectree_state import State
from rectree_wrappers import Wrapper

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Callable

    from rectree_calls import AnyFunction


class Tracer:
    def __init__(self, log: Log, path: str, functions: list[Function], prober: Prober) -> None:
        self.log, self.path, self.functions, self.exits = log, path, functions, prober.exits
        self.stack, self.state = Stack(log, Definitions(log, functions, prober)), State()
        self.frames = self.stack.frames
        self.calls = Calls(self.stack, self.state, prober)
        self.endings = Endings(self.stack, self.state, prober.sudden_exits)
        self.caches = Caches(self.calls)
        self.asking = self.caches.asking

    def calling(self, call: int, argument: object) -> object:
        self.calls.announced = call
        return argument

    def turning(self, call: int, argument: object, *turn: object) -> object:
        """Announces a call that is in a loop."""
        if self.frames and self.stack.thread == get_ident():
            self.calls.turn = [self.state.of_value(value, len(self.frames)) for value in turn]
            self.calls.announced = call
        return argument

    def returning(self, index: int, value: object = None) -> object:
        if self.frames:
            frame, way = self.frames[-1], self.exits[index]
            if frame.function is way.function and self.stack.thread == get_ident():
                frame.exit = way
                if way.variables.locals:
                    frame.running = sys._getframe(1)
        return value

    def record(self, index: int, bind: types.FunctionType) -> Callable[[AnyFunction], AnyFunction]:
        """`bind` takes what the function takes, and gives its parameters' values."""
        def decorate(original: AnyFunction) -> AnyFunction:
            function = self.functions[index]
            bind.__defaults__, bind.__kwdefaults__ = original.__defaults__, original.__kwdefaults__
            bind.__code__ = bind.__code__.replace(co_filename=OUR_FILES)
            self.caches.define(function, bind)
            self.stack.output.codes[original.__code__] = function
            return Wrapper(self.calls, self.endings, function, original, bind).as_function()
        return decorate
