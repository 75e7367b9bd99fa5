"""The page as a file: its size, and what the options put in it. tests/browser/ uses it."""

import base64
import json
import re
import zlib

from support import Case

MOST_BYTES = 8_000_000


def data_of(page):
    text = re.search(r'id="data">(.*?)</script>', page)[1]
    return zlib.decompress(base64.b64decode(text))


def call(**more):
    return json.dumps({"event": "call", "function": "f", **more}) + "\n"


ACTION = '{"event": "action", "text": "hello"}\n'
RETURN = '{"event": "return"}\n'
END = '{"event": "end"}\n'


class Page(Case):
    def page(self, *words, **more):
        return self.text("step", *words, "-f", "html", **more)

    def run_of(self, *words, **more):
        data = data_of(self.page(*words, **more))
        self.assertLess(len(data), MOST_BYTES)
        return json.loads(data)["run"]

    def test_four_disks_are_small_and_always_the_same(self):
        for subject in ["simple", "strict"]:
            page = self.page(subject, 4)
            self.assertLess(len(page.encode()), 150_000)
            self.assertEqual(page, self.page(subject, 4))

    def test_ten_disks_are_whole_and_more_are_folded(self):
        whole = self.run_of(10)
        self.assertIsNone(whole["leftOut"])
        self.assertEqual(len(whole["steps"]), 1 + len(self.events(10)[1]))
        for subject, moves in [((11,), 2**11 - 1), (("strict", 64), 3**64 - 1),
                               ((11, "--depth", "all"), 2**11 - 1)]:
            folded = self.run_of(*subject)
            self.assertIn("only the top", folded["leftOut"])
            self.assertEqual(int(folded["steps"][-1]["done"]), moves)

    def test_the_size_is_bounded_and_no_action_is_lost(self):
        many = 30_000
        shapes = {
            "deep": (call() + ACTION) * many + RETURN * many,
            "wide": call() + (call() + ACTION + RETURN) * many + RETURN,
            "many roots": (call() + ACTION + RETURN) * many,
            "talkative": call() + ACTION * many + RETURN,
            "talkative, with ghosts": call() + (ACTION + call() + RETURN) * many + RETURN,
        }
        for name, trace in shapes.items():
            with self.subTest(name):
                run = self.run_of("-", stdin=trace + END)
                self.assertIsNotNone(run["leftOut"])
                self.assertEqual(run["steps"][-1]["done"], str(many))
                self.assertEqual(run["steps"][-1]["event"], str(trace.count("\n")))

    def test_long_values_are_cut_short(self):
        args = {f"p{i}": "x" * 5000 for i in range(50)}
        trace = call(args=args) * 20 + ACTION.replace("hello", "y" * 500_000) + RETURN * 20 + END
        self.assertLess(len(data_of(self.page("-", stdin=trace))), 400_000)

    def test_a_long_file_gives_only_the_functions_that_ran(self):
        function = ["def down(n):", "    return n and down(n - 1)"]
        lines = ["# padding"] * 20_000 + function + ["down(2)"]
        (self.folder / "long.py").write_text("\n".join(lines))
        self.assertEqual(self.run_of("long.py")["code"],
                         [[20_001, function[0]], [20_002, function[1]]])

    def test_a_hidden_variable_leaves_the_data_and_the_stack(self):
        (self.folder / "cut.py").write_text("def f(a, n):\n    a and f(a[1:], n + 1)\nf([1, 2], 0)")
        for words, data, bindings in [((), ["a"], ["a", "n"]), (("--hide", "a"), [], ["n"])]:
            run = self.run_of("cut.py", *words)
            self.assertEqual([variable["name"] for variable in run["variables"]], data)
            self.assertEqual([each["name"] for each in run["frames"][0]["bindings"]], bindings)
        self.assertIn("zz", self.refusal("step", "cut.py", "--hide", "zz", "-f", "html"))

    def test_a_theme_overrides_the_readers_choice(self):
        self.assertIn("prefers-color-scheme", self.page())
        dark = self.page("--theme", "dark")
        self.assertNotIn("prefers-color-scheme", dark)
        self.assertIn("color-scheme:dark", dark)
