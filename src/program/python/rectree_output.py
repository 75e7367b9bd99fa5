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
from _weakref import ref

from rectree_classes import is_a
from rectree_constants import (END_LOG, END_OUTPUT, HEADER_PRINTED, HEADER_USED, HEADER_WORDS,
                               OUTPUT_BYTES, TAG_BITS, TAG_PRINT)
from rectree_functions import Function
from rectree_log import Log, line_in, pair, record

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

OUTPUT_FD = 210  # our copy of standard output, which the program may close or redirect
OUTPUT_PATHS = ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")
SYS = vars(sys)  # the program may even delete sys.stdout
AHEAD = 8  # bytes of zeros, which are taken for the end of the output

# After so many writes with no call or return between them, the rest are buffered, and have no line.
# A loop that prints then runs at its own speed, up to the limit of output.
MOST_WRITES_IN_A_ROW = 20_000
MOST_UNSETTLED = 100_000  # pieces; later ones have no line


def is_output(descriptor: int) -> bool:
    return os.path.sameopenfile(descriptor, OUTPUT_FD)


def wrappers_of(streams: list[Any]) -> list[Any]:
    holders = gc.get_referrers(*streams) if streams else []
    return [holder for holder in holders if is_a(holder, (io.TextIOWrapper, io.BufferedWriter))]


class Output:
    def __init__(self, log: Log, stack: list[Any]) -> None:
        self.log, self.stack = log, stack
        self.codes: dict[types.CodeType, Function] = {}  # of the recorded functions
        os.dup2(1, OUTPUT_FD, inheritable=False)
        self.memory = memoryview(mmap.mmap(OUTPUT_FD, 0, access=mmap.ACCESS_READ))
        self.set_logged(0)
        self.open_record = -1  # where the log ended after a piece that left its line unfinished
        self.unsettled: list[tuple[int, list[tuple[Function, int]]]] = []
        self.stdout: object = None
        self.wrapped: list[Stream] = []  # since the last call or return
        self.buffers: list[ref[Any]] = []  # the program's own, on the way to the output
        self.flushing = False
        self.in_a_row = self.row_end = 0  # writes; and where the log ended after the last
        self.buffered: list[Stream] = []
        self.open_file = io.open

    def set_logged(self, end: int) -> None:
        self.log.header[HEADER_PRINTED] = self.logged = end
        fits = end + AHEAD <= OUTPUT_BYTES
        self.ahead = self.memory[end:end + AHEAD].cast("Q") if fits else [0]  # what follows it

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
        if self.wrapped or SYS.get("stdout") is not self.stdout:
            self.find_buffers()
        if self.buffers:
            self.flush_buffers()
        if self.ahead[0]:
            self.log_up_to(os.lseek(OUTPUT_FD, 0, os.SEEK_CUR), [])

    def put_after(self, words: bytes) -> None:
        """`catch_up` and then `Log.put`, in one call for speed."""
        if self.ahead[0] or self.wrapped or self.buffers or SYS.get("stdout") is not self.stdout:
            self.catch_up()
        log = self.log
        try:
            log.memory.write(words)
        except ValueError:
            log.stop(END_LOG)
        log.header[HEADER_USED] = log.memory.tell() // 4 - HEADER_WORDS

    def find_buffers(self) -> None:
        self.stdout = SYS.get("stdout")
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
            if type(buffer) is io.BufferedWriter and ref(buffer) not in self.buffers:
                self.buffers.append(ref(buffer))

    def flush_buffers(self) -> None:
        self.flushing = True
        for reference in self.buffers[:]:
            try:
                getattr(reference(), "flush")()
            except (AttributeError, OSError, ValueError):  # it is gone, or closed
                self.buffers.remove(reference)
        while self.buffered:
            self.buffered.pop().end_buffering()
        self.flushing = False

    def printing_lines(self) -> list[tuple[Function, int]]:
        """The lines that the running functions are on, out to one that is sure to be shown."""
        lines = []
        running: types.FrameType | None = sys._getframe()
        while running and self.stack and not (self.flushing or self.buffered):
            function = self.codes.get(running.f_code)
            if function:
                lines.append((function, line_in(running, running.f_lineno)))
                if function.recursive:
                    break
            running = running.f_back
        is_settled = lines and lines[0][0].recursive
        return lines if is_settled or len(self.unsettled) < MOST_UNSETTLED else []

    def note_write(self, stream: Stream, size: int, ends_line: bool) -> None:
        end = os.lseek(OUTPUT_FD, 0, os.SEEK_CUR)
        if end == self.logged:
            return  # the program has pointed its descriptor elsewhere
        if end - size > self.logged:
            self.log_up_to(end - size, [])
        self.in_a_row = self.in_a_row + 1 if self.log.used == self.row_end else 0
        if self.log.used == self.open_record:  # print() writes each word and each space by itself
            self.log.words[self.open_record - 1] = end
            self.set_logged(end)
        else:
            self.log_up_to(end, self.printing_lines())
        self.open_record = self.log.used if self.stack and not ends_line else -1
        self.row_end = self.log.used
        if end >= OUTPUT_BYTES:
            self.log.stop(END_OUTPUT)
        if self.in_a_row == MOST_WRITES_IN_A_ROW and not (self.flushing or self.buffered):
            stream.begin_buffering()
            self.buffered.append(stream)
            self.open_record = -1

    def log_up_to(self, end: int, lines: list[tuple[Function, int]]) -> None:
        if self.stack:
            at = self.log.put(pair(TAG_PRINT | shown_line(lines) << TAG_BITS, self.logged)
                              + record(end))
            if lines and not lines[0][0].recursive:
                self.unsettled.append((at, lines))
        self.set_logged(end)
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

    def begin_buffering(self) -> None:
        buffer = io.BufferedWriter(Stream(self.output, self.fileno(), closefd=False))
        vars(self).update(write=buffer.write, flush=buffer.flush)

    def end_buffering(self) -> None:
        del vars(self)["write"], vars(self)["flush"]

    def write(self, data: Any) -> int:
        size = io.FileIO.write(self, data)
        self.output.note_write(self, size, type(data) is not bytes or b"\n" in data)
        return size
