"""Every verb, subject and format, at classroom size and at about ten and a hundred times that."""

import pathlib
import random
import re
from collections.abc import Iterator

from measure import Failure, Refusal, duration, mebibytes, save, seconds, text

PYTHON_SOLVER = """import sys
def hanoi(n, src, dst, tmp):
    if n > 0:
        hanoi(n - 1, src, tmp, dst)
        print("Move disk", n, "from", src, "to", dst)
        hanoi(n - 1, tmp, dst, src)
hanoi(int(sys.argv[1]), "A", "C", "B")
"""
DISKS = [4, 7, 11]  # 15, 127 and 2,047 frames

Subjects = dict[str, list[str]]


def numbers(count: int) -> str:
    return ",".join(map(str, random.Random(count).sample(range(1000), count)))


def subjects() -> Subjects:
    """The words for each size. Some subjects have no size a hundred times the first."""
    pathlib.Path("textbook.py").write_text(PYTHON_SOLVER)
    sizes = {
        "simple": DISKS, "strict": [3, 5, 7], "three-call": [3, 6, 10], "unrolled": [3, 6, 9],
        "fib": [5, 10, 15], "factorial": [2, 20],
    }
    return {
        **{name: [f"{name} {n}" for n in sizes[name]] for name in sizes},
        "mergesort": [f"mergesort {numbers(count)}" for count in [9, 90, 900]],
        "gcd": ["gcd 48 18", "gcd 165580141 102334155"],
        "c": [f"textbook.c -- {n}" for n in DISKS],
        "python": [f"textbook.py -- {n}" for n in DISKS],
        "saved": [save(f"rectree trace {n} -f jsonl", f"{n}.jsonl") for n in DISKS],
    }


def subjects_for(verb: str, usual: Subjects) -> Subjects:
    if verb == "check":
        return {rule: [f"{rule} " + save(f"rectree moves {words} -f plain", f"{rule}-{size}.txt")
                       for size, words in enumerate(usual[rule])] for rule in ["simple", "strict"]}
    if verb == "compare":
        return {name: [f"simple {n} {words}" for n, words in zip(DISKS, usual[name])]
                for name in usual}
    return usual


def verbs_and_formats() -> Iterator[tuple[str, str]]:
    """All that --help names, but the terminal. A verb without formats has the format ""."""
    verbs = text("rectree --help").partition("Verbs:\n")[2].partition("\n\n")[0]
    for verb in re.findall(r"^  (\S+)", verbs, re.M):
        line = text(f"rectree {verb} --help").partition("Formats: ")[2].partition("\n")[0]
        for name in line.replace(" (the default)", "").split(", "):
            if name != "terminal":
                yield verb, name


def cell(verb: str, output: str, words: str) -> str:
    command = f"rectree {verb} {f'-f {output}' if output else ''} {words}"
    try:
        peak = mebibytes(command)
        times = seconds(command, budget=0.1)
        if output:
            times.append(float(text(f"in_process {verb} {output} {words}")))
    except Refusal:
        return "refused"
    except Failure as failure:
        return f"FAILED ({failure})"
    return f"{' / '.join(map(duration, times))}, {peak:.0f} MiB"


def rows(only: list[str]) -> Iterator[list[str]]:
    """The rows that have each of the words in `only` as their verb, format or subject."""
    usual = subjects()
    for verb, output in verbs_and_formats():
        for subject, sizes in subjects_for(verb, usual).items():
            if {verb, output, subject}.issuperset(only):
                cells = [cell(verb, output, words) for words in sizes]
                yield [verb, output, subject, *cells, *[""] * (3 - len(cells))]
