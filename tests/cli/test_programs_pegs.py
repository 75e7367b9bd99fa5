"""Which programs get pegs, and that in the others every call is a numbered frame."""

import csv

import support

PEGS = support.DATA / "programs" / "pegs"
COURSE = support.DATA / "course"

SOLVER = """def hanoi(n, src, dst, tmp):
    if n > 0:
        hanoi(n - 1, src, tmp, dst)
        {move}
        hanoi(n - 1, {second})
hanoi({first})
"""


class Programs(support.Case):
    def solver(self, move, second="tmp, dst, src", first="3, 'A', 'C', 'B'"):
        (self.folder / "h.py").write_text(SOLVER.format(move=move, second=second, first=first))
        return "h.py"

    def run_of(self, *words, **more):
        """Its pegs or None, its calls, its actions, and its diagnosis."""
        header, events, end = self.events(*words, **more)
        calls, actions = ([e for e in events if e["event"] == kind] for kind in ("call", "action"))
        return header.get("pegs"), calls, actions, end.get("diagnosis") or ""


class Pegs(Programs):
    def test_saying_move_is_not_enough(self):
        pegs, calls, actions, diagnosis = self.run_of(PEGS / "stairs_say_move.py")
        self.assertEqual((pegs, len(calls), diagnosis), (None, 5, ""))
        self.assertEqual([a["text"] for a in actions], ["move from 0 to 2", "move from 1 to 2"])

    def test_a_wrong_solver_is_one_though_its_pegs_share_a_word(self):
        solver = self.solver("print('Move disk', n, 'from', src, 'to', dst)", "src, dst, tmp",
                             "3, 'peg A', 'peg C', 'peg B'")
        self.assertIn("Move 3 is illegal", self.run_of(solver, status=1)[3])

    def test_other_programs_whose_lines_read_as_moves(self):
        for body, call in [("print(f'Move disk {a} from {a} to {b}')", "f(1, 3, 0)"),
                           ("print(a, '->', a + 1)", "f(0, 2, 0)"),
                           ("print(f'merge from {a} to {b}')", "f(0, 2, 1)")]:
            with self.subTest(body):
                (self.folder / "f.py").write_text(
                    f"def f(a, b, c):\n    if a < b:\n        {body}\n        f(a + 1, b, c + 3)\n"
                    f"{call}\n")
                self.assertIsNone(self.run_of("f.py")[0])

    def test_three_arguments_that_are_named_like_pegs_are_not_enough(self):
        for name in "stairs_by_steps", "graph_paths", "route", "ball", "logs_its_calls":
            with self.subTest(name):
                self.assertEqual(self.run_of(PEGS / f"{name}.py")[::3], (None, ""))

    def test_wrong_solvers_in_few_words_or_another_language(self):
        for name, move in ("wrong_pairs", 3), ("wrong_spanish", 2):
            self.assertIn(f"Move {move} is illegal", self.run_of(PEGS / f"{name}.py", status=1)[3])

    def test_a_solver_that_lacks_a_call_or_passes_a_peg_twice(self):
        for second in "src, dst, src", "tmp, dst, tmp":
            program = self.solver("print(src, '->', dst)", second=second)
            self.assertIn("is illegal", self.run_of(program, status=1)[3])
        (self.folder / "h.py").write_text(
            SOLVER.format(move="print(src, '->', dst)", second="", first="3, 'A', 'C', 'B'")
            .replace("hanoi(n - 1, )", ""))
        self.assertIn("call is missing", self.run_of("h.py", status=1)[3])

    def test_names_among_articles(self):
        pegs, calls, actions, _ = self.run_of(PEGS / "pegs_with_articles.py")
        self.assertEqual((pegs, len(calls), len(actions)),
                         (["Origem", "Auxiliar", "Destino"], 15, 7))
        self.assertEqual((actions[3]["from"], actions[3]["to"]), ("Origem", "Destino"))

    def test_moves_that_are_printed_after_the_recursion(self):
        pegs, calls, actions, remark = self.run_of(PEGS / "returns_moves.py", stdin="3")
        self.assertEqual((pegs, len(calls)), (["A", "B", "C"], 15))
        self.assertEqual([a["from"] + a["to"] for a in actions], "AC AB CB AC BA BC AC".split())
        self.assertIn("printed after the recursion", remark)
        self.assertIn('[("B", "A"), ("B", "C"), ("A", "C")]',
                      self.text("tree", PEGS / "returns_moves.py", stdin="3"))

    def test_a_wrong_solver_is_known_by_its_arguments(self):
        program = self.solver("print(src, dst)", second="src, dst, tmp")
        pegs, _, _, diagnosis = self.run_of(program, status=1)
        self.assertEqual(pegs, ["A", "B", "C"])
        self.assertIn("Move 3 is illegal", diagnosis)

    def test_a_right_solver_is_known_by_its_moves(self):
        program = self.solver("print('ABC'[src], '->', 'ABC'[dst])", first="2, 0, 2, 1")
        self.assertEqual(self.run_of(program)[0], ["A", "B", "C"])

    def test_otherwise_it_takes_the_option(self):
        program = self.solver("print('ABC'[src], '->', 'ABC'[dst])", "src, dst, tmp", "3, 0, 2, 1")
        self.assertEqual(self.run_of(program)[::3], (None, ""))
        self.assertIn("illegal", self.run_of(program, "--pegs", "A,B,C", status=1)[3])
        self.assertIn("no line reads as a move between them",
                      self.run_of(program, "--pegs", "X,Y,Z")[3])

    def test_no_pegs(self):
        pegs, calls, actions, _ = self.run_of(self.solver("print(src, '->', dst)"), "--no-pegs")
        self.assertEqual((pegs, len(actions)), (None, 7))
        self.assertEqual([call["frame"] for call in calls], list(range(1, 16)))

    def test_the_goal_may_be_given(self):
        program = self.solver("print(src, '->', dst)")
        self.assertIn("does not arrive", self.run_of(program, "--to", "B", status=1)[3])

    def test_a_doubt_is_told_and_a_pattern_settles_it(self):
        program = self.solver("print(f'Ring {n}: {src} to {dst}'); print(f'next {tmp} -> {dst}')")
        pegs, _, _, remark = self.run_of(program)
        self.assertIsNone(pegs)
        self.assertRegex(remark, "The pegs are not shown.*--pattern")
        pegs, _, actions, _ = self.run_of(program, "--pattern", "Ring {disk}: {from} to {to}")
        self.assertEqual((pegs, len(actions)), (["A", "B", "C"], 7))


class Frames(Programs):
    def test_every_call_of_the_course_is_a_numbered_frame(self):
        with open(COURSE / "expected.tsv", encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        for row in (row for row in rows if row["file"] != "fib_cache.py"):
            with self.subTest(row["file"]):
                calls = self.run_of(COURSE / row["file"])[1]
                self.assertEqual([call["frame"] for call in calls],
                                 list(range(1, int(row["calls"]) + 1)))
                for verb in "tree", "trace":
                    text = self.text(verb, COURSE / row["file"])
                    self.assertIn(f"{row['calls']} frames", text)
                    self.assertNotRegex(text, "(?i)ghost|is a base case")

    def test_no_ghosts_hides_the_silent_leaves_and_renumbers_nothing(self):
        silent = (COURSE / "subsets.py").read_text().replace("found.append(chosen)", "pass")
        (self.folder / "silent.py").write_text(silent)

        def frames(*options):
            lines = self.text("tree", "silent.py", "-f", "dot", *options).splitlines()
            return {line.split()[0] for line in lines if line[:2] == "\tf" and "->" not in line}

        self.assertEqual(len(frames()), 31)
        self.assertEqual(len(frames("--no-ghosts")), 15)
        self.assertLess(frames("--no-ghosts"), frames())

    def test_a_hanoi_heading_gives_the_calls_too(self):
        self.assertIn("7 frames; 15 calls with the ghosts; 7 moves", self.text("tree", 3))
        self.assertIn("10 frames, 7 moves", self.text("tree", "three-call", 3))

    def test_only_a_built_in_subject_has_base_cases(self):
        self.assertIn("is a base case", self.text("trace", 1))
        text = self.text("trace", self.solver("print(src, '->', dst)"))
        self.assertNotIn("base case", text)
        self.assertIn("is a ghost. It returns", text)
