"""What the command-line tests share. RECTREE names the command under test."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
RECTREE = str(pathlib.Path(os.environ.get("RECTREE", ROOT / "build" / "rectree")).resolve())

# Names that are markup, a formula, wide or accented in some format.
AWKWARD_PEGS = [['<b>&"\\N', "=1+1", "左"], ["Ünten", "</script><img src=x>", "*a|_$#{%`"]]


class Case(unittest.TestCase):
    """Each test runs in an empty folder of its own, self.folder."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)

    def tool(self, *words, status=0, stdin="", **more):
        """Runs any program, and checks its exit status."""
        result = subprocess.run([str(word) for word in words], cwd=self.folder, input=stdin,
                                capture_output=True, encoding="utf-8", errors="replace",
                                timeout=300, **more)
        self.assertEqual(result.returncode, status,
                         f"{words}\n{result.stdout[-2000:]}\n{result.stderr[-2000:]}")
        return result

    def rectree(self, *words, **more):
        return self.tool(RECTREE, *words, **more)

    def text(self, *words, **more):
        return self.rectree(*words, **more).stdout

    def json(self, *words, **more):
        return json.loads(self.text(*words, "-f", "json", **more))

    def events(self, *subject, **more):
        """The header, the events and the end of a subject's saved trace."""
        lines = self.text("trace", "-f", "jsonl", *subject, **more).rstrip("\n").split("\n")
        header, *events, end = map(json.loads, lines)
        return header, events, end

    def refusal(self, *words, **more):
        """The one line with which the command refuses."""
        result = self.rectree(*words, status=2, **more)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, r"\Arectree: [^\n]+\n\Z")
        return result.stderr
