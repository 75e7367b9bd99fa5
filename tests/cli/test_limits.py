"""Traces at the limits, in every view, with processor time and memory measured."""

import os
import subprocess

from support import RECTREE, Case

VIEWS = [
    ["tree"],
    ["tree", "-f", "svg"],
    ["tree", "-f", "pdf", "--page", "a4"],
    ["tree", "-f", "svg", "--at", "half"],
    ["tree", "-f", "svg", "--timeline"],
    ["tree", "-f", "svg", "--unique"],
    ["tree", "--depth", "all"],
    ["tree", "-f", "dot", "--depth", "all"],
    ["trace"],
    ["moves"],
    ["step", "-f", "html"],
    ["report", "-o", "out"],
]

# Far above what any build needs, and far below what growth with the square would take.
SECONDS, MEBIBYTES = 60, 1500
RETURN = '{"event": "return", "value": 1}\n'


def call(value):
    return f'{{"event": "call", "function": "f", "args": {{"n": {value}}}}}\n'


class Limits(Case):
    def peak(self, *words):
        """The most memory that the command uses, in MiB."""
        capped = [
            "sh",
            "-c",
            f'ulimit -t {SECONDS}; exec "$@"',
            "-",
            "time",
            "-f",
            "%M",
            "-o",
            "peak",
        ]
        run = subprocess.run(
            [*capped, RECTREE, *map(str, words)],
            cwd=self.folder,
            text=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=1:detect_leaks=0"},
        )
        self.assertEqual(run.returncode, 0, (words, run.stderr))
        return int((self.folder / "peak").read_text()) / 1024

    def every_view(self, trace):
        (self.folder / "run.jsonl").write_text(trace)
        for verb, *options in VIEWS:
            self.assertLess(self.peak(verb, "run.jsonl", *options), MEBIBYTES, options)

    def test_a_chain_100000_deep(self):
        self.every_view("".join(map(call, range(100000))) + RETURN * 100000)
        self.assertRegex(self.refusal("tree", "-", stdin=call(0) * 100001), "line 100001: .*limit")

    def test_a_frame_with_100000_children(self):
        children = "".join(call(n) + RETURN for n in range(99999))
        self.every_view(call(-1) + children + RETURN)
        one_more = call(-1) + children + call(0) + RETURN * 2
        self.assertIn("100,000", self.refusal("tree", "-", "--depth", "all", stdin=one_more))

    def test_a_10_mb_argument(self):
        text, numbers = f'"{"x" * 10**7}"', f"[{'1,' * 10**6}1]"
        self.every_view(call(text) + call(numbers) + RETURN * 2)
        self.assertEqual(len(self.events("run.jsonl")[1][0]["args"]["n"]), 10**7)

    def test_listings_stream(self):
        for verb, format in (
            ("moves", "plain"),
            ("moves", "csv"),
            ("moves", "json"),
            ("trace", "text"),
            ("trace", "jsonl"),
        ):
            self.assertLess(
                self.peak(verb, 17, "-f", format) - self.peak(verb, 13, "-f", format), 3
            )

    def test_the_longest_listing(self):
        self.assertLess(self.peak("moves", 26, "-f", "plain"), MEBIBYTES)
        self.peak("moves", 27, "-f", "plain", "--at", 2**27 - 10**8)
        self.assertIn(
            "100 million", self.refusal("moves", 27, "-f", "plain", "--at", 2**27 - 10**8 - 1)
        )
