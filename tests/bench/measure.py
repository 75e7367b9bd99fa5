"""Runs commands in the current folder, and measures them. Their output goes into a pipe."""

import hashlib
import os
import pathlib
import shlex
import statistics
import subprocess
import time
from collections.abc import Callable

HERE = pathlib.Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build-bench"
BUFFER = memoryview(bytearray(1 << 20))


class Failure(Exception):
    """A command did not do its job, so that its time would mean nothing."""


class Refusal(Failure):
    """rectree declined the job: it is past a limit, or makes no sense."""


def words_of(command: str) -> list[str]:
    """The command's words. Programs that the benchmark built come before those on PATH."""
    program, *rest = shlex.split(command)
    return [str(BUILD / program) if (BUILD / program).exists() else program, *rest]


def run(words: list[str], take: Callable[[memoryview], object] = len) -> float:
    """Hands the output to `take`, piece by piece, and returns the seconds that it all took."""
    with open("stderr.txt", "w+", errors="replace") as errors:
        start = time.perf_counter()
        with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=errors, bufsize=0) as process:
            assert process.stdout
            while size := os.readv(process.stdout.fileno(), [BUFFER]):
                take(BUFFER[:size])
        elapsed = time.perf_counter() - start
        if process.returncode != 0:
            errors.seek(0)
            kind = Refusal if process.returncode == 2 else Failure
            raise kind(f"status {process.returncode}: {errors.readline().strip()}")
    return elapsed


def seconds(*commands: str, budget: float = 2) -> list[float]:
    """Each command's median time. They take turns, so that all meet the same disturbances."""
    programs = [words_of(command) for command in commands]
    rounds: list[list[float]] = []
    spent = 0.0
    # Three rounds at least, unless they are so long that noise hardly matters.
    while spent < budget or (len(rounds) < 3 and spent < 5 * budget):
        rounds.append([run(words) for words in programs])
        spent += sum(rounds[-1])
    return [statistics.median(times) for times in zip(*rounds)]


def mebibytes(command: str) -> float:
    """The peak resident memory. GNU time starts the command, or Python's own would be counted."""
    run(["time", "--format=%M", "--output=peak.txt", *words_of(command)])
    return int(pathlib.Path("peak.txt").read_text()) / 1024


def size(command: str) -> int:
    sizes: list[int] = []
    run(words_of(command), lambda piece: sizes.append(len(piece)))
    return sum(sizes)


def digest(command: str) -> str:
    state = hashlib.sha1()
    run(words_of(command), state.update)
    return state.hexdigest()


def save(command: str, name: str) -> str:
    with open(name, "wb") as file:
        run(words_of(command), file.write)
    return name


def text(command: str) -> str:
    return pathlib.Path(save(command, "stdout.txt")).read_text()


def duration(elapsed: float) -> str:
    return f"{elapsed:.2f} s" if elapsed >= 1 else f"{elapsed * 1000:.3g} ms"
