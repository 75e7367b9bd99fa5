"""Writes the log that ../log.h describes."""

from __future__ import annotations

import mmap
import os
import struct

LOG_FD = 200
LOG_WORDS = 1 << 26
OUTPUT_BYTES = 1 << 26
HEADER_BYTES = 4096
MESSAGE_AT = 32
LARGEST_SMALL = (1 << 24) - 1

(FUNCTION, SITE, CALL, RETURN, LEAVE, FALL_OFF, RAISE, FATAL_RAISE, PRINT, JUMP,
 SMALL, SIGNED, UNSIGNED, REAL, BOOLEAN, STRING, OTHER, LIST) = range(1, 19)

USED = 1  # of every site, since rectree_returns.py itself decides which values were needed

(END_PLAIN, END_REFUSED, END_EXCEPTION, END_NULL, END_OVERRUN, END_STACK, END_DEPTH, END_EVENTS,
 END_LOG, END_OUTPUT, END_TIME) = range(11)

# The words of the header.
WORDS_USED, END, LINE, FRAME_LINE, PRINTED, MOST_EVENTS, MOST_DEPTH = range(7)

record = struct.Struct("I").pack
pair = struct.Struct("II").pack


def head(tag: int, number: int = 0) -> bytes:
    return record(tag | number << 8)


def text(string: str) -> bytes:
    data = string.replace("\0", "\u2400").encode("utf-8", "replace")
    return record(len(data)) + data + b"\0" * (-len(data) % 4)


def definition(tag: int, number: int, *fields: object) -> bytes:
    return head(tag, number) + text("\x1f".join(map(str, fields)))


class Log:
    def __init__(self) -> None:
        self.map(mmap.MAP_SHARED)
        self.most_events = self.header[MOST_EVENTS]
        self.most_depth = self.header[MOST_DEPTH]
        os.register_at_fork(after_in_child=self.seal)

    def map(self, flags: int) -> None:
        self.memory = mmap.mmap(LOG_FD, 0, flags)
        self.header = memoryview(self.memory).cast("I")
        self.words = self.header[HEADER_BYTES // 4:]

    def seal(self) -> None:
        """From now on, writes go to a copy that nobody reads."""
        self.map(mmap.MAP_PRIVATE)

    @property
    def used(self) -> int:
        return self.header[WORDS_USED]

    def put(self, data: bytes) -> int:
        """Returns the index of the first word."""
        at = self.header[WORDS_USED]
        end = at + len(data) // 4
        if end > LOG_WORDS:
            self.stop(END_LOG)
        self.header[WORDS_USED] = end  # first, since a signal's handler may log in between
        self.memory[HEADER_BYTES + 4 * at:HEADER_BYTES + 4 * end] = data
        return at

    def put_jump(self, target: int = LOG_WORDS) -> int:
        """Returns a place for `aim`. Until it is aimed, it leads to the end."""
        return self.put(pair(JUMP, target)) + 1

    def aim(self, jump: int) -> None:
        """Makes the jump lead to what is written next."""
        self.words[jump] = self.used

    def retag(self, at: int, tag: int, line: int = 0) -> None:
        """Without a line, the record keeps its own."""
        self.words[at] = (line << 8 or self.words[at] & ~0xFF) | tag

    def conclude(self, end: int, line: int = 0, message: str = "") -> None:
        data = message.encode("utf-8", "replace")[:HEADER_BYTES - MESSAGE_AT - 1]
        self.memory[MESSAGE_AT:MESSAGE_AT + len(data)] = data
        self.header[LINE] = line
        self.header[END] = end

    def stop(self, end: int, line: int = 0, message: str = "") -> None:
        """Ends the process, in a way that the program cannot catch."""
        self.conclude(end, line, message)
        os._exit(1)
