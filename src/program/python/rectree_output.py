"""Gives each piece of standard output to the frame that prints it, however it is written.

The output is a file in memory. Our own streams have no buffer, and log each write with its line.
What gets there another way, as by os.write, is noticed at the next call or return."""

from __future__ import annotations

import builtins
import gc
import io
import mmap
import os
import sys
import types
import weakref

from rectree_constants import END_OUTPUT, HEADER_PRINTED, OUTPUT_BYTES, TAG_BITS, TAG_PRINT
from rectree_functions import Function
from rectree_log import Log, line_in, pair, record
from rectree_values import is_a

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

OUTPUT_FD = 210  # our copy of standard output, which the program may close or redirect
OUTPUT_PATHS = ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")
UNWRITTEN = bytes(8)


def is_output(descriptor: int) -> bool:
    return os.path.sameopenfile(descriptor, OUTPUT_FD)


def wrappers_of(streams: list[Any]) -> list[Any]:
    holders = gc.get_referrers(*streams) if streams else []
    return [holder for holder in holders if is_a(holder, (io.TextIOWrapper, io.BufferedWriter))]


class Output:
    def __init__(self, log: Log, stack: list[Any], codes: dict[types.CodeType, Function]) -> None:
        self.log, self.stack, self.codes = log, stack, codes
        os.dup2(1, OUTPUT_FD, inheritable=False)
        self.memory = mmap.mmap(OUTPUT_FD, 0, access=mmap.ACCESS_READ)
        self.logged = 0  # bytes
        self.open_record = -1  # where the log ended after a piece that left its line unfinished
        self.unsettled: list[tuple[int, list[tuple[Function, int]]]] = []
        self.stdout: object = None
        self.wrapped: list[Stream] = []  # since the last call or return
        self.buffers: list[weakref.ref[Any]] = []  # the program's own, on the way to the output
        self.flushing = False
        self.open_file = io.open

    def install(self) -> None:
        stream = Stream(self, 1, closefd=False)
        stream.name = "<stdout>"
        self.stdout = sys.stdout = stream.as_text("utf-8", "replace")
        setattr(sys, "__stdout__", sys.stdout)
        for module in (builtins, io):
            setattr(module, "open", self.open)

    def open(self, file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None,
             errors: Any = None, newline: Any = None, closefd: bool = True,
             opener: Any = None) -> Any:
        """Opening the output by its path would start it again from its first byte."""
        if "r" not in mode and type(file) is str and file in OUTPUT_PATHS and is_output(1):
            file = os.dup(1)
        if "r" in mode or type(file) is not int or not is_output(file):
            return self.open_file(file, mode, buffering, encoding, errors, newline, closefd, opener)
        stream = Stream(self, file, closefd)
        return stream if "b" in mode else stream.as_text(encoding, errors, newline)

    def catch_up(self) -> None:
        """Logs all that has been printed, before a frame begins or ends."""
        if self.wrapped or getattr(sys, "stdout", None) is not self.stdout:
            self.find_buffers()
        if self.buffers:
            self.flush_buffers()
        if self.memory[self.logged:self.logged + len(UNWRITTEN)] != UNWRITTEN:
            self.log_up_to(os.lseek(OUTPUT_FD, 0, os.SEEK_CUR), [])

    def find_buffers(self) -> None:
        self.stdout = getattr(sys, "stdout", None)
        wrapped, self.wrapped = self.wrapped, []
        inner = wrappers_of(wrapped)
        for stream in [self.stdout, *inner, *wrappers_of(inner)]:
            try:
                self.watch(stream)
            except (OSError, ValueError):
                pass  # it is closed, or has no file behind it

    def watch(self, stream: Any) -> None:
        """Only the library's own classes are touched, since the program's could do anything."""
        is_text = type(stream) is io.TextIOWrapper
        buffer = stream.buffer if is_text else stream
        if type(buffer) in (Stream, io.FileIO, io.BufferedWriter) and is_output(buffer.fileno()):
            if is_text:
                stream.reconfigure(write_through=True)
            if type(buffer) is io.BufferedWriter and weakref.ref(buffer) not in self.buffers:
                self.buffers.append(weakref.ref(buffer))

    def flush_buffers(self) -> None:
        self.flushing = True
        for reference in self.buffers[:]:
            try:
                getattr(reference(), "flush")()
            except (AttributeError, OSError, ValueError):  # it is gone, or closed
                self.buffers.remove(reference)
        self.flushing = False

    def printing_lines(self) -> list[tuple[Function, int]]:
        """The lines that the running functions are on, out to one that is sure to be shown."""
        lines = []
        running: types.FrameType | None = sys._getframe()
        while running and self.stack and not self.flushing:
            function = self.codes.get(running.f_code)
            if function:
                lines.append((function, line_in(running, running.f_lineno)))
                if function.recursive:
                    break
            running = running.f_back
        return lines

    def note_write(self, size: int, ends_line: bool) -> None:
        end = os.lseek(OUTPUT_FD, 0, os.SEEK_CUR)
        if end == self.logged:
            return  # the program has pointed its descriptor elsewhere
        if end - size > self.logged:
            self.log_up_to(end - size, [])
        if self.log.used == self.open_record:  # print() writes each word and each space by itself
            self.log.words[self.open_record - 1] = self.log.header[HEADER_PRINTED] = end
            self.logged = end
        else:
            self.log_up_to(end, self.printing_lines())
        self.open_record = self.log.used if self.stack and not ends_line else -1
        if end >= OUTPUT_BYTES:
            self.log.stop(END_OUTPUT)

    def log_up_to(self, end: int, lines: list[tuple[Function, int]]) -> None:
        if self.stack:
            at = self.log.put(pair(TAG_PRINT | shown_line(lines) << TAG_BITS, self.logged)
                              + record(end))
            if lines and not lines[0][0].recursive:
                self.unsettled.append((at, lines))
        self.log.header[HEADER_PRINTED] = self.logged = end
        self.open_record = -1

    def settle_lines(self) -> None:
        """Other functions are shown now, so a piece may belong to another frame's line."""
        for at, lines in self.unsettled:
            self.log.retag(at, TAG_PRINT, shown_line(lines))


def shown_line(lines: list[tuple[Function, int]]) -> int:
    for function, line in lines:
        if function.shown:
            return line
    return 0


class Stream(io.FileIO):
    """Stands for both the buffer and the raw file of a stream on standard output."""

    def __init__(self, output: Output, descriptor: int, closefd: bool) -> None:
        super().__init__(descriptor, "w", closefd)
        self.output = output

    @property
    def raw(self) -> Stream:
        return self

    def detach(self) -> Stream:
        return self

    def as_text(self, *settings: Any) -> io.TextIOWrapper:
        text = io.TextIOWrapper(self, *settings, write_through=True)  # type: ignore[misc]
        setattr(text, "mode", "w")
        self.output.wrapped.remove(self)
        return text

    def writable(self) -> bool:
        """Whatever wraps a stream asks this first, and may then hold text back."""
        if self not in self.output.wrapped:
            self.output.wrapped.append(self)
        return super().writable()

    def write(self, data: Any) -> int:
        size = io.FileIO.write(self, data)
        self.output.note_write(size, type(data) is not bytes or b"\n" in data)
        return size
