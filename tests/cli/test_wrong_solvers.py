"""What the views say of a student's program that runs to its end, but is wrong."""

from support import RECTREE, Case

SOLVER = """def hanoi(n, src, dst, tmp):
    if n > {least}:
        hanoi(n - 1, src, tmp, dst)
        print(f"Move disk {{n}} from {{src}} to {{dst}}")
        hanoi(n - 1, {second})
hanoi({disks}, "A", "C", "B")
"""


class Wrong(Case):
    def solver(self, disks, least=0, second="tmp, dst, src"):
        (self.folder / "h.py").write_text(SOLVER.format(disks=disks, least=least, second=second))
        return "h.py"

    def test_a_tower_that_does_not_arrive_is_a_fault(self):
        self.assertEqual(self.rectree("tree", self.solver(2)).stderr, "")
        said = self.rectree("tree", self.solver(2, second="tmp, src, dst"), status=1).stderr
        self.assertIn("does not arrive: they end with A [1]  B []  C [2]", said)
        self.assertIn("arguments in the wrong order", said)

    def test_the_pegs_stop_at_the_first_illegal_move(self):
        program = self.solver(3, second="src, dst, tmp")
        data = self.json("moves", program, status=1)
        before = {"A": [3], "B": [2], "C": [1]}
        self.assertEqual([move["pegs"] for move in data["moves"][1:]], [before] + [None] * 5)
        self.assertEqual(data["final"], before)
        for verb in ("moves", "trace", "tree"):
            text = self.text(verb, program, status=1)
            self.assertIn("Pegs before the illegal move 3", text)
            self.assertNotIn("midpoint", text)

    def test_values_that_may_have_changed_are_given_as_at_the_call(self):
        (self.folder / "f.py").write_text("def f(n):\n    n -= 1\n    return n and f(n)\nf(2)\n")
        self.assertIn("after its 1st call; it was called with n=2.", self.text("trace", "f.py"))

    def test_a_step_is_named_only_if_every_call_takes_it(self):
        (self.folder / "f.py").write_text(
            "def f(n):\n    return 1 if n == 1 else f(n - 1) + f(n - 2)\nf(4)\n"
        )
        said = self.rectree("tree", "f.py", status=1).stderr
        self.assertIn("n keeps falling (4, 3, 2, 0, -1, -2, …)", said)

    def test_missing_input_is_mentioned(self):
        (self.folder / "none").write_text("")
        (self.folder / "f.c").write_text(
            "#include <stdio.h>\nint f(int n) { return n == 1 ? 1 : n * f(n - 1); }\n"
            'int main(void) { int n = 0; scanf("%d", &n); return !f(n); }\n'
        )
        said = self.tool("sh", "-c", '"$0" tree f.c < none', RECTREE, status=1).stderr
        self.assertIn("standard input was empty", said)
        self.assertNotIn("scanf", self.rectree("tree", "f.c", stdin="0", status=1).stderr)
