"""`tree --stack`, against a stack that the tests keep themselves, and measured as a figure."""

import itertools
import math
import re

from measures import SVG, FigureCase, part, words_of
from support import AWKWARD_PEGS, DATA

COURSE = DATA / "course"
TAIL = COURSE / "tail_factorial.py"
SUBJECTS = [["factorial", 4], [TAIL], ["fib", 4], ["gcd"], [2], [3], ["strict", 2],
            [COURSE / "merge_sort.c"], [COURSE / "reverse_list.c"]]


def boxes_of(svg):
    """For each step, the groups of its boxes from the bottom up."""
    groups = {group.get("id"): group for group in svg.iter(SVG + "g")}

    def numbered(prefix):
        names = (f"{prefix}-{number}" for number in itertools.count(1))
        return list(itertools.takewhile(groups.__contains__, names))

    return [[groups[box] for box in numbered(step)] for step in numbered("step")]


def stacks_of(svg):
    return [[words_of(box) for box in boxes] for boxes in boxes_of(svg)]


def rectangle(box):
    return [float(box.find(SVG + "rect").get(side)) for side in ("x", "y", "width", "height")]


def fib(n, below, steps):
    """Adds the stacks that fib(n) goes through, on top of those frames."""
    steps.append([*below, f"n={n}"])
    if n < 2:
        steps.append([*below, f"n={n} → {n}"])
        return n
    first = fib(n - 1, [*below, f"n={n} ▢ + fib({n - 2})"], steps)
    second = fib(n - 2, [*below, f"n={n} {first} + ▢"], steps)
    steps.append([*below, f"n={n} {first} + {second} = {first + second}"])
    return first + second


class Stack(FigureCase):
    def figure(self, *words, **more):
        return self.svg("tree", *words, "--stack", **more)

    def stacks(self, *words, **more):
        return stacks_of(self.figure(*words, **more))

    def program(self, name, code):
        (self.folder / name).write_text(code)
        return name


class Boxes(Stack):
    def test_fib_in_each_kind_of_subject(self):
        expected = []
        fib(5, [], expected)
        self.rectree("trace", "fib", 5, "-o", "saved.jsonl")
        c = self.program("fib.c", "int fib(int n) { if (n < 2) return n; "
                         "return fib(n - 1) + fib(n - 2); }\nint main(void) { fib(5); }")
        python = self.program("fib.py", "def fib(n):\n    if n < 2:\n        return n\n"
                              "    return fib(n - 1) + fib(n - 2)\nfib(5)")
        for subject in [["fib", 5], ["saved.jsonl"], [c], [python]]:
            self.assertEqual(self.stacks(*subject), expected, subject)

    def test_linear_recursion_has_work_left_and_tail_recursion_has_none(self):
        linear, tail = self.figure("factorial", 4), self.figure(TAIL)
        self.assertEqual(stacks_of(linear)[3], ["n=4 4 * ▢", "n=3 3 * ▢", "n=2 2 * ▢", "n=1"])
        self.assertEqual(stacks_of(linear)[-1], [f"n=4 4 * 6 = {math.factorial(4)}"])
        self.assertEqual(stacks_of(tail)[2], ["n=4, product=1 nothing left",
                                              "n=3, product=4 nothing left", "n=2, product=12"])
        for svg, is_tail in [(linear, False), (tail, True)]:
            for box in [box for boxes in boxes_of(svg) for box in boxes[:-1]]:
                self.assertEqual("tail" in box.get("class"), is_tail)
                self.assertEqual("stroke-dasharray" in box.find(SVG + "rect").attrib, is_tail)
            self.assertEqual("tail call" in words_of(part(svg, "legend")), is_tail)

    def test_each_event_is_a_step_at_its_depth(self):
        for subject in [[3], ["strict", 2], ["mergesort"], [COURSE / "permutations.py"]]:
            depth, depths = 0, []
            for event in self.events(*subject)[1]:
                depth += event["event"] == "call"
                depths.append(depth)
                depth -= event["event"] == "return"
            self.assertEqual(list(map(len, self.stacks(*subject, "--ghosts"))), depths, subject)

    def test_hanoi_says_which_steps_are_left(self):
        stacks = self.stacks(2)
        self.assertEqual(stacks[2], ["2, A, C, B then move, call", "1, A, B, C disk 1  A→B"])
        self.assertEqual(stacks[5], ["2, A, C, B then return", "1, B, C, A"])
        self.assertEqual(self.stacks("strict", 2)[1][0],
                         "n=2, src=A, dst=C then 2 moves, 2 calls")
        self.assertIn("n, src, dst, tmp", words_of(part(self.figure(2), "legend")))

    def test_only_what_varies_is_named(self):
        stacks = self.stacks(COURSE / "merge_sort.c")
        self.assertEqual(stacks[1], ["lo=0, hi=7 then call", "lo=0, hi=3"])
        self.assertEqual(stacks[-1], ["lo=0, hi=7 a[0..7] as [3, 9, 10, 15, 27, 38, 43, 82]"])
        power = self.program("power.py", "def power(x, n):\n"
                             "    return x * power(x, n - 1) if n else 1\npower(7, 2)")
        self.assertEqual(self.stacks(power)[1][1], "n=1")
        outer = self.program("outer.py", "path = []\ndef go():\n    if len(path) < 2:\n"
                             "        path.append(0)\n        go()\ngo()")
        self.assertEqual(self.stacks(outer)[2][2], "path=[0, 0]")

    def test_several_functions_are_named(self):
        both = self.program("both.py", "def even(n): return n == 0 or odd(n - 1)\n"
                            "def odd(n): return n != 0 and even(n - 1)\neven(3)")
        self.assertEqual([box.split()[0] for box in self.stacks(both)[3]],
                         ["even(n=3)", "odd(n=2)", "even(n=1)", "odd(n=0)"])

    def test_an_overflow_is_no_equation(self):
        fact = self.program("fact.c", "int f(int n) { if (n < 2) return 1; return n * f(n - 1); }"
                            "\nint main(void) { f(13); }")
        *_, fits, overflows = self.stacks(fact)
        self.assertEqual(fits[-1], f"n=12 12 * {math.factorial(11)} = {math.factorial(12)}")
        self.assertEqual(overflows,
                         [f"n=13 13 * {math.factorial(12)} → {math.factorial(13) % 2**32}"])

    def test_a_part_of_the_run(self):
        self.assertEqual(self.stacks("fib", 5, "--frame", 3), self.stacks("fib", 3))
        self.assertIn("fib(3)", words_of(part(self.figure("fib", 5, "--frame", 3), "heading")))
        self.assertEqual(self.stacks("fib", 5, "--depth", 2),
                         [stack for stack in self.stacks("fib", 5) if len(stack) <= 2])

    def test_a_runaway_shows_its_first_frames_and_its_diagnosis(self):
        endless = self.program("endless.c", "int f(int n) { return n * f(n - 1); }\n"
                               "int main(void) { f(3); }")
        svg = self.figure(endless, status=1)
        self.assertEqual(list(map(len, stacks_of(svg))), [1, 2, 3, 4, 5, 6])
        self.assertIn("recursion", words_of(part(svg, "diagnosis")))

    def test_the_text_has_the_figures_boxes_and_straight_sides(self):
        for subject in [["fib", 4], [3, "--pegs", "左,B,C"], [TAIL]]:
            text = self.text("tree", *subject, "--stack")
            cells = [cell.strip() for cell in re.findall("│([^│]*)│", text) if cell.strip()]
            boxes = itertools.chain(*boxes_of(self.figure(*subject)))
            self.assertEqual(sorted(cells), sorted(words_of(line) for box in boxes
                                                   for line in box.iter(SVG + "text")))
            lines = text.replace("左", "..").split("\n")
            self.assertLessEqual(max(map(len, lines)), 100)
            for line, below in zip(lines, lines[1:]):
                for side in re.finditer("[│┌┐├┤]", line):
                    self.assertIn(below[side.start()], "│├┤└┘")


class Pages(Stack):
    def test_each_is_legible_and_no_boxes_meet(self):
        for subject, page in itertools.product(SUBJECTS, ["a4", "slide"]):
            with self.subTest(subject=subject, page=page):
                self.assert_legible("tree", *subject, "--stack", page=page)
                svg = self.figure(*subject, "--page", page)
                boxes = map(rectangle, itertools.chain(*boxes_of(svg)))
                for a, b in itertools.combinations(boxes, 2):
                    self.assertTrue(any(a[i] + a[i + 2] < b[i] or b[i] + b[i + 2] < a[i]
                                        for i in (0, 1)), (a, b))
                is_whole = "only its first" not in words_of(part(svg, "heading"))
                self.assertEqual(is_whole, (subject, page) != (SUBJECTS[-2], "slide"))

    def test_a_narrow_page_wraps_the_same_steps_in_reading_order(self):
        svg = self.figure("fib", 4, "--page", "80x250mm")
        self.assertEqual(stacks_of(svg), self.stacks("fib", 4))
        feet = [rectangle(boxes[0])[1::-1] for boxes in boxes_of(svg)]
        self.assertEqual(feet, sorted(feet))
        self.assertGreater(len({y for y, _ in feet}), 3)

    def test_a_long_run_loses_levels_unless_they_are_asked_for(self):
        words = ["tree", 64, "--stack", "--page", "a4", "-o", "out.svg"]
        levels = int(re.search(r"first (\d+) levels", self.rectree(*words).stderr)[1])
        self.assertIn(f"--depth {levels} would fit", self.refusal(*words, "--depth", levels + 1))
        self.assertEqual(self.rectree(*words, "--depth", levels).stderr, "")

    def test_the_limit_names_the_way_out(self):
        for subject in [[64], ["fib", 20]]:
            message = self.refusal("tree", *subject, "--stack")
            self.assertIn("20,000 boxes", message)
            levels = int(re.search(r"--depth (\d+) would fit", message)[1])
            self.rectree("tree", *subject, "--stack", "--depth", levels)
            self.refusal("tree", *subject, "--stack", "--depth", levels + 1)


class Options(Stack):
    def test_themes_and_headings(self):
        self.assert_grey("tree", 3, "--stack", "--theme", "print")
        self.assertEqual(words_of(part(self.figure("fib", 3, "--title", "Mine"), "heading"))[:4],
                         "Mine")
        bare = ["fib", 3, "--title", "", "--no-legend"]
        self.assertEqual([part(self.figure(*bare), name) for name in ("heading", "legend")],
                         [None, None])
        self.assertNotRegex(self.text("tree", *bare, "--stack"), "step by step|waits for")

    def test_tikz_and_png(self):
        text = self.assert_compiles("tree", "factorial", 4, "--stack", "--page", "a4")
        self.assertIn("8. return", text)
        self.assertNotIn("A2", text)  # the code that stands for a missing ▢
        self.rectree("tree", "gcd", "--stack", "-o", "stack.png")
        self.assertEqual((self.folder / "stack.png").read_bytes()[1:4], b"PNG")

    def test_names_stay_text(self):
        for pegs in AWKWARD_PEGS:
            self.assertIn(f"{pegs[0]}→{pegs[2]}", self.stacks(1, "--pegs", ",".join(pegs))[1][0])

    def test_what_cannot_hold_it_is_refused_by_name(self):
        for name in ["dot", "mmd", "json"]:
            self.assertRegex(self.refusal("tree", "--stack", "-f", name), f"--stack.* {name};.*svg")
        for option in ["--at=1", "--label=code", "--timeline", "--sideways", "--unique",
                       "--layout=dot"]:
            message = self.refusal("tree", "--stack", option, "-f", "svg")
            self.assertIn("--stack", message)
            self.assertIn(option.split("=")[0], message)
