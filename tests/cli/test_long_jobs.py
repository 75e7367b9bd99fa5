"""Jobs that take many seconds: the largest limits, just under and just over, and their progress."""

import json
import os
import re
import subprocess
import tempfile

from support import RECTREE, Case

GIBIBYTE, MOST_EVENTS = 2**30, 10**7
CALL, ACTION = '{"event":"call","function":"f"}', '{"event":"action","text":""}'
RETURN = '{"event":"return"}'
SLEEPER = "import time\ndef nap(n):\n    time.sleep(n)\nnap(1)\nnap(600)\n"
BUSY = "import time\ndef spin():\n    while time.process_time() < 3.5:\n        pass\nspin()\n"


class LongJobs(Case):
    @classmethod
    def setUpClass(cls):
        """The sleeper needs a minute but no processor, so the other tests run meanwhile."""
        source = tempfile.NamedTemporaryFile("w", suffix=".py")
        cls.addClassCleanup(source.close)
        print(SLEEPER, file=source, flush=True)
        cls.sleeper = subprocess.Popen(
            [RECTREE, "trace", source.name, "-f", "jsonl"], text=True, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(cls.sleeper.kill)

    def piped(self, source, *words, **more):
        return self.tool("sh", "-c", f'{source} | "$@"', "-", RECTREE, *words, **more)

    def test_a_move_list_of_1_gib(self):
        moves = f"'{RECTREE}' moves 26 -f plain | head -c"
        verdict, = json.loads(
            self.piped(f"{moves} {GIBIBYTE}", "check", "-f", "json", "-", status=1).stdout)
        self.assertEqual(verdict["verdict"], "unfinished")
        self.assertAlmostEqual(verdict["moves"], GIBIBYTE / len("Move disk 1 from A to C\n"),
                               delta=10**4)  # a few have two digits
        self.assertIn("1 GiB", self.piped(f"{moves} {GIBIBYTE + 1}", "check", "-", status=2).stderr)

    def test_a_trace_of_10_million_events(self):
        def trace(events):
            return f"{{ echo '{CALL}'; yes '{ACTION}' | head -n {events - 2}; echo '{RETURN}'; }}"

        self.assertIn("9,999,998 actions", self.piped(trace(MOST_EVENTS), "tree", "-").stdout)
        self.assertRegex(self.piped(trace(MOST_EVENTS + 1), "tree", "-", status=2).stderr,
                         "line 10000001: .*10 million")

    def test_a_busy_program_shows_progress_on_a_terminal_only(self):
        (self.folder / "busy.py").write_text(BUSY)
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([RECTREE, "tree", "busy.py"], cwd=self.folder, stdin=subprocess.DEVNULL,
                       stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        os.set_blocking(ours, False)
        shown = os.read(ours, 4096).decode()
        self.assertRegex(shown, r"\A(\rrectree: \d+%)+\r\033\[K\Z")
        self.assertIn(int(re.findall(r"\d+", shown)[-1]), range(32, 38))  # 3.5 of its 10 seconds
        self.assertEqual(self.rectree("tree", "busy.py").stderr, "")

    def test_then_sleep_is_stopped_after_a_minute(self):
        _, *events, end = map(json.loads, self.sleeper.communicate(timeout=300)[0].splitlines())
        self.assertEqual([event["event"] for event in events], ["call", "return", "call"])
        self.assertEqual((self.sleeper.returncode, end["outcome"]), (1, "stopped"))
        self.assertIn("60 s of sleep", end["diagnosis"])
