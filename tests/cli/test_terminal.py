"""The terminal stepper's keys, and runs and windows of every size."""

import itertools
import json
import random
import re
import unittest

from tmux_terminal import ROOMY, TerminalCase, moments


class Keys(TerminalCase):
    def test_random_keys_lead_where_a_debugger_would(self):
        for subject in (["strict", 3], ["fib", 6]):
            states = moments(*self.events(*subject)[:2])
            depths, end = [len(now["stack"]) for now in states], len(states) - 1
            actions = [i for i, now in enumerate(states) if "order" in (now["event"] or {})]

            def first_after(i, depth):
                return next((j for j in range(i + 1, end) if depths[j] <= depth), end)

            ways = {"Right": lambda i: min(i + 1, end), "Left": lambda i: max(i - 1, 0),
                    "o": lambda i: first_after(i, depths[i]),
                    "u": lambda i: first_after(i, depths[i] - 1),
                    "m": lambda i: min((j for j in actions if j > i), default=end),
                    "M": lambda i: max((j for j in actions if j < i), default=0),
                    "Home": lambda i: 0, "End": lambda i: end}
            self.start(*subject)
            chance, index = random.Random(4), 0
            for key in chance.choices(list(ways), [5, 3, 3, 2, 5, 3, 1, 1], k=70):
                if index == end and chance.random() < 0.7:
                    order = chance.randrange(len(actions))
                    self.go_to(order + 1)
                    index = actions[order]
                self.press(key)
                index = ways[key](index)
                self.arrives(index)

    def test_the_line_that_failed_is_marked(self):
        program = self.folder / "a.py"
        program.write_text("def f(n):\n if n:\n  f(n - 1)\n return 1 / n\nf(1)\n")
        self.start(program)
        self.press("Right", "Right", "Right")
        self.shows("✗4", "ZeroDivisionError")

    def test_the_line_that_returned_is_marked_beside_the_callers(self):
        self.start("factorial", 2)
        self.press("Right", "Right", "Right")
        self.shows("◂3", "▸4", "n < 2 holds, so it returns 1")

    def test_a_part_opens_with_its_callers_on_the_stack(self):
        self.start(3, "--frame", 5)
        self.shows("Stack, 1 deep")

    def test_go_to(self):
        self.start(3)
        for answer, order in (("last", 7), ("half", 4), ("0", 0), ("6", 6)):
            self.go_to(answer)
            self.shows(f"move {order} of 7")
        for answer in ("8", "six", "9" * 45):
            self.go_to(answer)
            self.shows("No such move: give half, last, or 1 to 7.", "move 6 of 7")
            self.press("x")
            self.shows("q quit")
        self.press("g", "1", "Escape")
        self.press("C-l")
        self.shows("q quit", "move 6 of 7")
        self.press("g", "2", "9", "BSpace", "Enter")
        self.shows("move 2 of 7")

    def test_at_and_frame(self):
        _, events, _ = self.events(4)
        first, last = [i for i, event in enumerate(events, 1)
                       if event["frame"] == 9 and event["event"] != "action"]
        screen = self.start(4, "--frame", 9, "--at", "half")
        self.assertIn("Move 12: frame 9 moves disk 3", screen.sentence())
        self.assertEqual(sorted(map(int, re.findall(r"\((\d+)\)", screen.text))), [*range(9, 16)])
        self.press("End", "Right", "u", "m")
        self.arrives(last)
        self.press("Home", "Left", "M")
        self.arrives(first - 1)
        self.go_to(8)
        self.shows("9 to 15")

    def test_play_runs_to_the_end_and_pauses(self):
        self.start(2, "--speed", 50)
        self.press("Space")
        self.shows("the run is over", "q quit")
        self.start(3, "--speed", 0.1)
        self.press("Space")
        self.shows("Playing, 0.1 a second", "step 1 of")
        self.press("+", "+", "-")
        self.shows("Playing, 0.2 a second")
        self.press("Space")
        self.shows("q quit")

    def test_ghosts(self):
        def ghosts(count):
            self.until(lambda screen: self.assertEqual(screen.text.count("( )"), count))

        self.start(2, "--ghosts", size=ROOMY)
        ghosts(4)
        self.press("h")
        ghosts(0)

    def test_help(self):
        self.start(3)
        self.press("?")
        self.shows("Home", "ghosts", "Any key goes back")
        self.press("Right")
        self.shows("step 0 of", "Call tree")


class Sizes(TerminalCase):
    def test_64_disks_against_the_closed_form(self):
        chance = random.Random(64)
        self.start(64)
        for move in [2 ** 63, 2 ** 64 - 1] + [chance.randrange(1, 2 ** 64) for _ in range(10)]:
            disk = (move & -move).bit_length()
            pegs = "ABC"[(move & move - 1) % 3], "ABC"[((move | move - 1) + 1) % 3]
            pegs = [{"B": "C", "C": "B"}.get(peg, peg) for peg in pegs]  # as 64 is even
            self.go_to(move)
            self.press("Left", "Left", "Right", "Right")
            self.until(lambda screen: self.assertRegex(
                screen.sentence(),
                rf"Move {move}: frame \d+ moves disk {disk} from {pegs[0]} .* to {pegs[1]} "))

    def test_31_digits_are_shown_whole(self):
        last = 3 ** 64 - 1
        screen = self.start("strict", 64, "--at", "last")
        self.assertIn(f"move {last} of {last}", screen.text)
        self.assertRegex(screen.sentence(), rf"^Move {last}: frame {last // 2} .*\.$")
        self.press("u")
        self.until(lambda screen: self.assertRegex(screen.sentence(), r"resumes .* tmp=.\.$"))

    def test_disks_have_their_colours_and_grow(self):
        pile = self.start(9, size=(240, 50)).pegs()[0][::-1]
        self.assertEqual([colour for _, colour, _ in pile],
                         [214, 75, 36, 175, 166, 25, 184, 214, 75])
        widths = [width for _, _, width in pile]
        self.assertEqual(widths, sorted(set(widths)))

    def test_long_names_stay_in_their_panels(self):
        def headings(screen):
            return [(y, found.end()) for y, line in enumerate(screen.lines[1:12])
                    for found in re.finditer(r"(Call tree|Code, .*) ─+", line)]

        plain = self.start(3, "--at", 4)
        screen = self.start(3, "--at", 4, "--pegs", f"{'左' * 40},{'middle' * 15},%s%n")
        self.assertEqual(headings(screen), headings(plain))
        self.assertEqual([len(pile) for pile in screen.pegs()], [0, 2, 1])
        self.assertRegex(screen.lit("Moves"), r"^4 +3 +左?… → %.* 1$")

    def test_any_window(self):
        self.start("strict", 5, "--at", 100)
        for width, height in itertools.product((1, 71, 72, 99, 240), (1, 19, 20, 33, 70)):
            self.tmux("resize-window", "-t", self.session, "-x", width, "-y", height)
            if width >= 72 and height >= 20:
                self.until(lambda screen: (
                    self.assertIn("q quit", screen.lines[height - 1]),
                    self.assertRegex(screen.lit("Moves"), "^100 "),
                    self.assertGreaterEqual(len(screen.lines[0].rstrip()), width - 1)))
            elif width > 1:
                self.shows(f"too small ({width}x{height})")


class Recordings(TerminalCase):
    def save(self, events):
        lines = [{"format": "rectree-trace", "version": 1}, *events]
        (self.folder / "run.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        return "run.jsonl"

    @staticmethod
    def call(n):
        return {"event": "call", "function": "f", "args": {"n": n}}

    BACK, END = {"event": "return", "value": 0}, {"event": "end"}

    def test_a_trace_from_a_pipe_with_several_roots_and_no_code(self):
        self.save([self.call(1), self.BACK, self.call(2), self.BACK, self.END])
        self.start("-", before="cat run.jsonl |")
        self.press("o", "Right")
        self.shows("goes on with frame 2, f(2)", "no source code", "f(1)")

    def test_frames_that_never_return(self):
        self.start(self.save([self.call(1), self.call(2), {"event": "action", "text": "\x1b[2J"}]))
        self.press("Right", "u")
        screen = self.shows("step 3 of 3", "Stack, 2 deep", "␛[2J")
        self.press("q")
        diagnosis = self.shows("status 1").lines[0].removeprefix("rectree: ")
        self.assertIn(diagnosis[:40], screen.sentence())

    def test_no_events(self):
        self.start(self.save([self.END]))
        self.press("Right", "o", "u", "m", "M", "End", "Space", "Left", "g", "1", "Enter")
        self.shows("nothing to step through", "step 0 of 0", "to go to")

    def test_100000_deep(self):
        self.start(self.save([*map(self.call, range(100000)), *[self.BACK] * 100000, self.END]),
                   "--at", 1)
        self.press("Left")
        self.shows("Stack, 100000 deep", "calls frame 100000, f(99999)", "99995 more")

    def test_100000_children(self):
        children = [event for n in range(100000) for event in (self.call(n), self.BACK)]
        self.start(self.save([self.call(-1), *children, self.BACK, self.END]), "--at", 99990)
        self.press("o")
        self.until(lambda screen: self.assertIn("f(99990) → 0", screen.lit("Call tree")))


if __name__ == "__main__":
    unittest.main()
