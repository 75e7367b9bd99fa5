"""Keeps the program to its limit of processor time, of which none is spent on recording.

As a profiler does, it looks at short intervals at whose code is running."""

from __future__ import annotations

import _signal  # type: ignore
import atexit
import sys
import time
import types

import rectree_ast as ast
from rectree_calls import user_line
from rectree_constants import END_TIME, HEADER_EXCUSED
from rectree_log import LINES_BEFORE, OUR_FILES, Log, line_in
from rectree_stack import Stack

INTERVAL = 0.02  # seconds

# Recording cannot go on for ever, since the log fills up. Watching a helper's calls can, so only
# this many seconds of it are excused.
MOST_EXCUSED_WATCHING = 5
SIGNALS = {_signal.SIGPROF, _signal.SIGXCPU}

# Only from here does the tracer call a library's Python code for itself, as to spell an array.
SPELLING_FILE = OUR_FILES + "values>"


def is_ours(innermost: types.FrameType) -> bool:
    frame: types.FrameType | None = innermost
    while frame and frame.f_code.co_filename not in LINES_BEFORE:
        if frame.f_code.co_filename.startswith(OUR_FILES):
            return frame is innermost or frame.f_code.co_filename == SPELLING_FILE
        frame = frame.f_back
    return False


def loop_line(innermost: types.FrameType, tree: ast.AST) -> int:
    """Where in a loop the time runs out is chance, so this is the line of the loop itself."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    frame: types.FrameType | None = innermost
    while frame:
        around = [loop.lineno for loop in loops if frame.f_code.co_filename in LINES_BEFORE
                  and loop.lineno <= line_in(frame, frame.f_lineno) <= (loop.end_lineno or 0)]
        if around:
            return max(around)
        frame = frame.f_back
    return user_line(innermost)


class Clock:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.tree: ast.AST = ast.Module([], [])  # the program's, once it has been read
        self.stack: Stack | None = None
        self.seen = self.recording = self.watching = 0.0  # seconds
        self.logged = 0  # words, at the last look

    def start(self) -> None:
        """SIGXCPU would end the process. It also stands in if the program takes over the timer."""
        for number in SIGNALS:
            _signal.signal(number, self.look)
        _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)  # or our limit would be its OSError
        _signal.setitimer(_signal.ITIMER_PROF, INTERVAL, INTERVAL)
        atexit.register(_signal.setitimer, _signal.ITIMER_PROF, 0)  # the handler goes soon after

    def look(self, number: int, main: types.FrameType) -> None:
        """Python runs a signal's handler in the main thread, whichever is at work."""
        running = sys._current_frames().get(self.stack.thread if self.stack else 0) or main
        if running is sys._getframe():
            running = main
        now = time.process_time()
        if running and is_ours(running):
            if self.log.used > self.logged:
                self.recording += now - self.seen
            else:
                self.watching += now - self.seen
        self.seen, self.logged = now, self.log.used
        excused = self.recording + min(self.watching, MOST_EXCUSED_WATCHING)
        self.log.header[HEADER_EXCUSED] = int(excused)
        if now - excused >= self.log.most_seconds:
            self.log.stop(END_TIME, loop_line(running, self.tree), self.remark())

    def remark(self) -> str:
        counted = self.watching - MOST_EXCUSED_WATCHING
        if counted < 1:
            return ""
        return (f"About {counted:.0f} of those seconds were rectree's own, spent watching whether "
                "other functions recurse; --function spares it that.")
