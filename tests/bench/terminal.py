"""Times the terminal stepper in a pseudo-terminal of 80x24."""

import contextlib
import os
import pty
import subprocess
import time

from measure import Failure, words_of

KEYS = ([b"\x1bOC"] * 10 + [b"\x1bOD"] * 10) * 25  # right and left, as xterm sends them


def seconds_a_key(disks: str) -> float:
    """The mean over steps forward and back from the middle of the run, with the drawing."""
    outside, inside = pty.openpty()
    words = ["setsid", "--ctty", *words_of(f"rectree step {disks} --at half")]
    env = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    with open(outside, "r+b", buffering=0) as screen, \
            subprocess.Popen(words, stdin=inside, stdout=inside, stderr=inside, env=env) as process:
        os.close(inside)
        start = 0.0
        with contextlib.suppress(OSError):  # which is how a pseudo-terminal says that it has ended
            while shown := screen.read(1 << 16):
                if not start and b"frame" in shown.lower():
                    start = time.perf_counter()
                    screen.write(b"".join(KEYS) + b"q")
    if process.returncode != 0:
        raise Failure(f"the stepper ended with status {process.returncode}")
    return (time.perf_counter() - start) / len(KEYS)
