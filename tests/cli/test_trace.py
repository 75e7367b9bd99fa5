"""The annotated trace, and trees as text."""

import re

from support import AWKWARD_PEGS, Case


class Story(Case):
    def test_the_text_agrees_with_the_events(self):
        for subject in (["simple", 3], ["strict", 3, "--to", "B"], ["three-call", 3]):
            _, events, _ = self.events(*subject)
            told = iter(self.text("trace", *subject).splitlines())
            stack = []
            for event in events:
                for phrase in self.phrases(event, stack):
                    self.assertTrue(any(phrase in line for line in told), phrase)

    def phrases(self, event, stack):
        def bindings(call):
            return ", ".join(f"{name}={value}" for name, value in call["args"].items())

        if event["event"] == "action":
            yield f"Move {event['order']}: frame {event['frame']} moves disk {event['disk']}"
            yield "Pegs: A ["
        elif event["event"] == "call":
            stack.append(event)
            args = event["args"]
            if not event["frame"]:
                yield f"is a base case. It returns; frame {event['parent']} goes on."
                return
            yield f"frame {event['frame']}, {event['function']}("
            if event["parent"]:
                source = event["sources"]["dst"]
                yield f"dst ← {source} = {stack[-2]['args'][source]}"
            yield f"Bindings: {bindings(event)}"
            yield f"from {args['src']} to {args['dst']}, with {args['tmp']} as the spare"
        elif (call := stack.pop())["frame"]:
            yield f"Frame {call['frame']} returns."
            if stack:
                yield f"Frame {stack[-1]['frame']} resumes at line {call['line']}"

    def test_a_return_gives_the_callers_own_values(self):
        self.assertIn(
            "Frame 1 resumes at line 3, after its 1st call, with n=2, src=A, dst=C, tmp=B.",
            self.text("trace", 2),
        )

    def test_a_listing_in_mid_run_starts_with_the_stack(self):
        text = self.text("trace", 4, "--at", 11, "--count", 2)
        self.assertEqual(re.findall(r"Frame (\d+) is already", text), ["1", "9", "10", "12"])
        self.assertEqual(re.findall(r"Move (\d+):", text), ["11", "12"])

    def test_folds_say_what_they_hide(self):
        text = self.text("trace", 64, "--depth", 1)
        self.assertIn(f"is frame 2, with {2**63 - 2:,} frames and moves 1–{2**63 - 1} inside", text)
        self.assertEqual(re.findall(r"Move (\d+):", text), [str(2**63)])
        self.assertIn("--count", self.refusal("trace", 64, "--depth", 40))

    def test_a_runaway_shows_its_first_frames(self):
        endless = '{"event": "call", "function": "f"}\n' * 500
        self.assertIn(
            "frame 9, with 491 frames inside", self.text("trace", "-", stdin=endless, status=1)
        )
        self.assertIn("folded: 492 frames", self.text("tree", "-", stdin=endless, status=1))

    def test_code_in_either_language(self):
        self.assertIn("def strictHanoi(n, src, dst, tmp):", self.text("trace", "strict", 1))
        self.assertIn("void strictHanoi(int n,", self.text("trace", "strict", 1, "--code", "c"))

    def test_ghosts_in_full(self):
        self.assertEqual(self.text("trace", 2, "--ghosts").count("Bindings: n=0"), 4)

    def test_markdown_holds_no_markup_of_the_users(self):
        for names in AWKWARD_PEGS:
            text = self.text("trace", 1, "--pegs", ",".join(names), "-f", "md")
            self.assertNotRegex(re.sub(r"(?s)```python.*?```", "", text), r"<|[^\\][`$|_]")

    def test_no_colour_in_a_pipe(self):
        for verb in ("trace", "tree", "moves"):
            self.assertNotIn("\033", self.text(verb))


class TextTree(Case):
    def orders(self, *words):
        found = re.findall(r"\((\d+)\) \w+\(.*?\) +((?:◆\d+ )+)", self.text("tree", *words))
        return {int(frame): [int(n) for n in re.findall(r"\d+", orders)] for frame, orders in found}

    def test_circles_and_diamonds(self):
        moves = [8, 4, 2, 1, 3, 6, 5, 7, 12, 10, 9, 11, 14, 13, 15]
        expected = {frame: [move] for frame, move in enumerate(moves, 1)}
        self.assertEqual(self.orders(4), expected)
        self.assertEqual(self.orders(4, "--ghosts"), expected)
        self.assertEqual(self.orders("strict", 2), {1: [3, 6], 2: [1, 2], 3: [4, 5], 4: [7, 8]})

    def test_a_frame_keeps_the_whole_runs_numbers(self):
        self.assertEqual(self.orders(4, "--frame", 9, "--depth", 2), {9: [12], 10: [10], 13: [14]})
        self.assertEqual(self.orders(64, "--frame", 2**64 - 1), {2**64 - 1: [2**64 - 1]})

    def test_a_fold_says_how_many_frames_and_which_moves(self):
        self.assertIn("folded: 14 frames; moves 1–7, 9–15", self.text("tree", 4, "--depth", 1))

    def test_it_folds_by_itself_just_above_1023_frames(self):
        whole, folded = self.rectree("tree", 10), self.rectree("tree", 11)
        self.assertEqual((whole.stderr, whole.stdout.count("Move disk")), ("", 1023))
        hidden = sum(map(int, re.findall(r"folded: (\d+) frames", folded.stdout)))
        self.assertEqual(hidden + folded.stdout.count("Move disk"), 2047)
        self.assertIn(f"folded {hidden:,} of 2,047 frames", folded.stderr)
        self.assertEqual(self.text("tree", 11, "--depth", "all").count("Move disk"), 2047)

    def test_the_states_at_a_moment(self):
        states = dict(re.findall(r"\((\d+)\) .*\[(.*)\]$", self.text("tree", 3, "--at", 5), re.M))
        self.assertEqual(
            states,
            {
                "1": "waiting",
                "2": "finished",
                "3": "finished",
                "4": "finished",
                "5": "waiting",
                "6": "RUNNING",
                "7": "not called yet",
            },
        )

    def test_the_running_frame_shows_in_any_tree(self):
        text = self.text("tree", 64, "--at", 12345678901234567891)
        self.assertRegex(text, r"◆12345678901234567891 Move disk 1 .*\[RUNNING\]")
        self.assertEqual(text.count("[waiting]"), 63)

    def runs(self, *subject):
        found = re.findall(
            r"^(\w+\(.*?\)) .*runs (once|[\d,]+)", self.text("tree", "--unique", *subject), re.M
        )
        return {call: 1 if n == "once" else int(n.replace(",", "")) for call, n in found}

    def test_unique_counts_equal_calls(self):
        self.assertEqual(
            self.runs("fib", 5), {f"fib(n={n})": runs for n, runs in enumerate([3, 5, 3, 2, 1, 1])}
        )
        for subject, frames in (
            ("simple", 2**64 - 1),
            ("strict", (3**64 - 1) // 2),
            ("three-call", 3 * 2**63 - 2),
        ):
            runs = self.runs(subject, 64)
            self.assertLess(len(runs), 200)
            self.assertEqual(sum(runs.values()), frames)

    def test_unique_names_no_move_where_equal_calls_move_different_disks(self):
        self.assertNotRegex(
            self.text("tree", "three-call", 3, "--unique"), r"n=1, src=A, dst=C.*Move disk"
        )

    def test_code_labels_fill_in_the_values(self):
        text = self.text("tree", 2, "--label", "code")
        for line in (
            "if 2 > 0:",
            "simpleHanoi(1, A, B, C)",
            "move(2, A, C)",
            "simpleHanoi(1, B, C, A)",
        ):
            self.assertIn(line, text)
