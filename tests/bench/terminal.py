"""Times the terminal stepper in a pseudo-terminal of 80x24."""

import os
import pty
import select
import statistics
import subprocess
import time

from measure import Failure, words_of

KEYS = ([b"\x1bOC"] * 10 + [b"\x1bOD"] * 10) * 5  # right and left, as xterm sends them


def when_drawn(screen: int, quiet: float) -> float:
    """The time of the last output before a pause of `quiet` seconds."""
    last = 0.0
    while select.select([screen], [], [], quiet if last else 10)[0]:
        os.read(screen, 1 << 16)
        last = time.perf_counter()
    if not last:
        raise Failure("the stepper did not answer")
    return last


def press(screen: int, key: bytes) -> float:
    start = time.perf_counter()
    os.write(screen, key)
    return when_drawn(screen, 0.01) - start


def seconds_a_key(disks: str) -> float:
    """The median time from a key to the end of its drawing, around the middle of the run."""
    screen, inside = pty.openpty()
    words = ["setsid", "--ctty", *words_of(f"rectree step {disks} --at half")]
    env = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(words, stdin=inside, stdout=inside, stderr=inside, env=env) as process:
        try:
            when_drawn(screen, 0.5)
            return statistics.median(press(screen, key) for key in KEYS)
        finally:
            process.kill()
            os.close(screen)
            os.close(inside)
