"""Writes the log that ../log.h describes."""

from __future__ import annotations

import mmap
import os
import struct
import types

from rectree_constants import (END_LOG, FIELD_SEPARATOR, HEADER_END, HEADER_LINE, HEADER_MESSAGE,
                               HEADER_MOST_DEPTH, HEADER_MOST_EVENTS, HEADER_MOST_SECONDS,
                               HEADER_USED, HEADER_WORDS, LOG_FD, LOG_WORDS, TAG_BITS, TAG_JUMP,
                               TAG_UNSET)

HEADER_BYTES = 4 * HEADER_WORDS
MESSAGE_AT = 4 * HEADER_MESSAGE
TAG_MASK = (1 << TAG_BITS) - 1

record = struct.Struct("I").pack
pair = struct.Struct("II").pack

# Lines count through all of the user's files. For each one's path, how many come before it.
LINES_BEFORE: dict[str, int] = {}
OUR_FILES = "<rectree_"  # how the names of the tracer's own files begin


def line_in(frame: types.FrameType, line: int) -> int:
    """A line of that frame's file, as the log counts it."""
    return line + LINES_BEFORE.get(frame.f_code.co_filename, 0) if line else 0


def head(tag: int, number: int = 0) -> bytes:
    return record(tag | number << TAG_BITS)


UNSET = head(TAG_UNSET)


def text(string: str) -> bytes:
    data = string.replace("\0", "\u2400").encode("utf-8", "replace")
    return record(len(data)) + data + b"\0" * (-len(data) % 4)


def definition(tag: int, number: int, *fields: object) -> bytes:
    return head(tag, number) + text(FIELD_SEPARATOR.join(map(str, fields)))


class Log:
    def __init__(self) -> None:
        self.map(mmap.MAP_SHARED)
        self.most_events = self.header[HEADER_MOST_EVENTS]
        self.most_depth = self.header[HEADER_MOST_DEPTH]
        self.most_seconds = self.header[HEADER_MOST_SECONDS]
        os.register_at_fork(after_in_child=self.detach)

    def map(self, flags: int) -> None:
        self.memory = mmap.mmap(LOG_FD, 0, flags)
        self.header = memoryview(self.memory).cast("I")
        self.words = self.header[HEADER_WORDS:]
        self.memory.seek(HEADER_BYTES + 4 * self.used)

    def detach(self) -> None:
        """From now on, writes go to a copy that nobody reads."""
        self.map(mmap.MAP_PRIVATE)

    @property
    def used(self) -> int:
        return self.header[HEADER_USED]

    def put(self, data: bytes) -> int:
        """Returns the index of the first word."""
        try:
            self.memory.write(data)
        except ValueError:
            self.stop(END_LOG)
        end = self.header[HEADER_USED] = self.memory.tell() // 4 - HEADER_WORDS
        return end - len(data) // 4

    def put_jump(self, target: int = LOG_WORDS) -> int:
        """Returns a place for `patch_jump`. Until it is patched, it leads to the end."""
        return self.put(pair(TAG_JUMP, target)) + 1

    def patch_jump(self, jump: int) -> None:
        """Makes the jump lead to what is written next."""
        self.words[jump] = self.used

    def retag(self, at: int, tag: int, line: int = 0) -> None:
        """Without a line, the record keeps its own."""
        self.words[at] = (line << TAG_BITS or self.words[at] & ~TAG_MASK) | tag

    def conclude(self, end: int, line: int = 0, message: str = "") -> None:
        data = message.encode("utf-8", "replace")[:HEADER_BYTES - MESSAGE_AT - 1]
        self.memory[MESSAGE_AT:MESSAGE_AT + len(data)] = data
        self.header[HEADER_LINE] = line
        self.header[HEADER_END] = end

    def stop(self, end: int, line: int = 0, message: str = "") -> None:
        """Ends the process, in a way that the program cannot catch."""
        self.conclude(end, line, message)
        os._exit(1)
