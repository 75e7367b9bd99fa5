"""Measures each speed target, and then every verb, subject and format. It prints Markdown.

The exit status is 1 if a target is missed or a command fails. Run it on an idle machine."""

import argparse
import os
import pathlib
import platform
import re
import shutil
import subprocess
import sys
import tempfile

import table
from measure import HERE, Failure, text
from targets import PARTS, Result


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_machine() -> None:
    model = re.search(r"model name\s*: (.*)", pathlib.Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    print(f"- {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
          f"{memory:.0f} GiB; load {os.getloadavg()[0]:.1f} at the start")
    print(f"- {platform.freedesktop_os_release()['PRETTY_NAME']}")
    print(f"- {text('rectree --version').strip()}; {text('cc --version').splitlines()[0]}; "
          f"{subprocess.getoutput('dot -V')}")


def print_result(result: Result) -> bool:
    print_row(result.what,
              f"{'at least' if result.at_least else 'at most'} {result.limit:g} {result.unit}",
              f"{result.value:,.2f} {result.unit}", "met" if result.met else "MISSED",
              result.detail)
    return result.met


def print_targets(parts: list[str]) -> bool:
    print_heading("Target", "Limit", "Measured", "Verdict", "Detail")
    verdicts = []
    for target in (target for part in parts for target in PARTS[part]):
        try:
            for result in target():
                verdicts.append(print_result(result))
        except Failure as failure:
            print_row(target.__name__.replace("_", " "), "", "", "FAILED", str(failure))
            verdicts.append(False)
    print(f"\n{sum(verdicts)} of {len(verdicts)} targets met.")
    return all(verdicts)


def print_table(only: list[str]) -> bool:
    print("\nThe time through the command / through the library, and the command's peak memory:")
    print_heading("Verb", "Format", "Subject", "Classroom size", "Ten times", "A hundred times")
    sound = True
    for row in table.rows(only):
        print_row(*row)
        sound &= not any(cell.startswith("FAILED") for cell in row)
    return sound


def main() -> int:
    parser = argparse.ArgumentParser(prog="tests/bench/run.sh", description=__doc__)
    parser.add_argument("part", nargs="?", default="all",
                        choices=["all", "targets", *PARTS, "table"])
    parser.add_argument("only", nargs="*", help="for the table: a verb, a format, a subject")
    args = parser.parse_args()
    if args.only and args.part not in ["all", "table"]:
        parser.error("name one part; only the table takes more words")
    parts = [part for part in PARTS if args.part in ["all", "targets", part]]

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shutil.copy(HERE / "textbook.c", folder)
        print_machine()
        met = print_targets(parts) if parts else True
        sound = print_table(args.only) if args.part in ["all", "table"] else True
    return 0 if met and sound else 1


if __name__ == "__main__":
    sys.exit(main())
