"""Whether two programs come to the same results, held against what Python itself says."""

import random

from measures import FigureCase, part, words_of

FIB = "def fib(n):\n    if n < 2:\n        return {}\n    return {}\nfib(5)\n"
RIGHT = FIB.format("n", "fib(n - 1) + fib(n - 2)")
EXCHANGED = FIB.format("n", "fib(n - 2) + fib(n - 1)")
WRONG = FIB.format("1", "fib(n - 1) + fib(n - 2)")
MEMO = """def fib(n, memo={}):
    if n not in memo:
        memo[n] = n if n < 2 else fib(n - 1) + fib(n - 2)
    return memo[n]
fib(5)
"""
REVERSE = """def turn({a}, lo, hi):
    if lo < hi:
        {step}
        turn({a}, lo + 1, hi - 1)
turn([1, 2, 3, 4], 0, 3)
"""
GIVE = "def give(n):\n    return give(n - 1) if n else {}\ngive(1)\n"
COUNT = "def count(n):\n    if n:\n        {}\n        {}\ncount(3)\n"


def turning(name, step="{0}[lo], {0}[hi] = {0}[hi], {0}[lo]"):
    return REVERSE.format(a=name, step=step.format(name))


def random_value(chance, depth=2):
    kind = chance.choice("nlds" if depth else "n")
    keys = chance.sample([0, 8, 16], chance.randint(1, 2))
    if kind == "n":
        return chance.choice([1, 1.0, 2, "1"])
    if kind == "d":
        return {key: random_value(chance, 0) for key in keys}
    return set(keys) if kind == "s" else [random_value(chance, depth - 1)]


class Results(FigureCase):
    def files(self, left, right, names=("a.py", "b.py")):
        for name, source in zip(names, (left, right)):
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(source)
        return names

    def compared(self, left, right, **more):
        found = self.json("compare", *self.files(left, right), **more)
        return found["results"], " ".join(found["findings"])

    def test_exchanged_calls_agree(self):
        results, words = self.compared(RIGHT, EXCHANGED)
        self.assertEqual(results, {"returned": "same", "changed": None, "printed": None})
        self.assertEqual(words, "The results agree: each returns 5. Each makes 15 calls.")
        self.assertNotRegex(self.text("compare", "a.py", "b.py"), "differ|Ghosts|Returns")

    def test_a_wrong_answer_is_traced_to_its_smallest_call_in_every_format(self):
        results, words = self.compared(WRONG, EXCHANGED)
        self.assertEqual(results["returned"], "different")
        self.assertIn("fib(5) returns 8 in a.py, and returns 5 in b.py.", words)
        self.assertIn("fib(0) returns 1 in a.py, and returns 0 in b.py.", words)
        self.assertIn(words, " ".join(self.text("compare", "a.py", "b.py").split()))
        self.assertIn("The results differ", self.text("compare", "a.py", "b.py", "-f", "md"))
        figure = self.svg("compare", "a.py", "b.py", "--page", "a4")
        self.assertEqual(words_of(part(figure, "findings")), words)

    def test_a_memo_saves_calls_and_is_no_disagreement(self):
        results, words = self.compared(RIGHT, MEMO)
        self.assertEqual((results["returned"], results["changed"]), ("same", None))
        self.assertIn("Only b.py changes memo. a.py makes 15 calls, and b.py makes 9.", words)

    def test_what_is_left_changed(self):
        results, words = self.compared(turning("a"), turning("items"))
        self.assertEqual(results["changed"], "same")
        self.assertIn("each leaves a as [4, 3, 2, 1]", words)
        for step, left in (("{0}[lo] = {0}[hi]", [4, 3, 3, 4]), ("pass", [1, 2, 3, 4])):
            results, words = self.compared(turning("a", step), turning("items"))
            self.assertEqual(results["changed"], "different")
            self.assertIn(f"leaves a as {left} in a.py", words)

    def test_what_is_printed(self):
        down = COUNT.format("print(n)", "count(n - 1)")
        up = COUNT.format("count(n - 1)", "print(n)")
        for other, verdict, sentence in (
            (down, "same", "print the same 3 lines"),
            (up, "different", 'printed line 1: "3" in a.py, "1" in b.py'),
            (COUNT.format("count(n - 1)", "pass"), "different", "Only the calls of a.py print"),
        ):
            results, words = self.compared(down, other)
            self.assertEqual(results["printed"], verdict)
            self.assertIn(sentence, words)

    def test_values_agree_when_python_finds_them_equal(self):
        chance = random.Random(15)
        pairs = [({0: 1, 8: 2}, {8: 2, 0: 1}), ([1], [1.0]), (2**70, 2**70 + 1), (None, 0)]
        pairs += [(random_value(chance), random_value(chance)) for _ in range(8)]
        for left, right in pairs:
            results, _ = self.compared(GIVE.format(repr(left)), GIVE.format(repr(right)))
            self.assertEqual(results["returned"], "same" if left == right else "different",
                             (left, right))

    def test_what_is_not_recorded_decides_nothing(self):
        long = "list(range(100000)) + [{}]"
        results, words = self.compared(GIVE.format(long.format(1)), GIVE.format(long.format(2)))
        self.assertEqual(results["returned"], "unknown")
        self.assertIn("cannot be compared in full", words)

    def test_a_difference_far_into_a_list_is_named(self):
        _, words = self.compared(GIVE.format("[7] * 30 + [1]"), GIVE.format("[7] * 30 + [2]"))
        self.assertIn("at [30]: 1 and 2", words)

    def test_an_exception_is_a_result(self):
        results, words = self.compared(GIVE.format("1 // n"), GIVE.format("1"), status=1)
        self.assertEqual(results["returned"], "different")
        self.assertIn("raises ZeroDivisionError", words)

    def test_every_top_level_call_counts(self):
        loop = "def f(n):\n    return f(0) + {} if n else 0\nfor n in range(20000):\n    f(n)\n"
        _, words = self.compared(loop.format("n"), loop.format("n * 1"))
        self.assertIn("agree, in all 20,000 top-level calls", words)
        _, words = self.compared(loop.format("n"), loop.format("n % 19999"))
        self.assertIn("f(19999) returns 19999 in a.py, and returns 0 in b.py", words)

    def test_files_of_one_name_go_by_their_paths(self):
        names = self.files(WRONG, RIGHT, ("handed-in/fib.py", "model/fib.py"))
        self.assertIn("handed-in/fib.py compared with model/fib.py", self.text("compare", *names))

    def test_the_forbidden_moves_are_named(self):
        found = self.json("compare", "simple", "strict", 3)
        self.assertIn("7 moves (numbers 1, 4 and 7)", " ".join(found["findings"]))
