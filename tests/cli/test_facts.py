"""The facts agree with the moves that really run, and their formulas with their numbers."""

import collections
import itertools
import re

from support import AWKWARD_PEGS, Case

SUBJECTS = ["simple", "strict", "three-call", "unrolled"]
ROUTES = [("--from", start, "--to", goal) for start, goal in itertools.permutations("ABC", 2)]


def value(formula, n, k=0):
    """A formula as it is printed, worked out by Python."""
    for ours, pythons in [("^", "**"), ("−", "-"), ("·", "*"), ("/", "//"), ("2n", "2*n")]:
        formula = formula.replace(ours, pythons)
    return eval(formula, {"n": n, "k": k})


def milestones_of(moves, disks, strict):
    names = {disks: "n"} if strict else {disks: "n", disks - 1: "n−1"}
    found = [(f"disk {names[move['disk']]} to {move['to']}", move["move"])
             for move in moves if move["disk"] in names]
    return found + [("last move", len(moves))] * bool(moves)


class Facts(Case):
    def assert_formulas_hold(self, facts):
        n, formulas = facts["disks"], facts["formulas"]
        for total in ["moves", "frames", "ghosts"]:
            self.assertEqual(value(formulas[total], n), int(facts[total]), total)
        self.assertEqual([value(formulas["moves_by_disk"], n, k) for k in range(1, n + 1)],
                         [int(moves) for moves in facts["moves_by_disk"]])
        for milestone in facts["milestones"]:
            self.assertEqual(value(milestone["formula"], n), int(milestone["move"]))

    def test_they_agree_with_every_small_run(self):
        for subject, route in itertools.product(SUBJECTS, ROUTES):
            rows = []
            for disks in range(1, 6):
                with self.subTest(subject=subject, route=route, disks=disks):
                    facts = self.json("facts", subject, disks, *route)
                    moves = self.json("moves", subject, disks, *route)["moves"]
                    row = [move["disk"] for move in moves]
                    rows += [row] * (len(row) <= 32)
                    counts = collections.Counter(row)
                    self.assert_formulas_hold(facts)
                    self.assertEqual(facts["moves_by_disk"], [counts[k] for k in sorted(counts)])
                    self.assertEqual([(m["what"], m["move"]) for m in facts["milestones"]],
                                     milestones_of(moves, disks, subject == "strict"))
                    self.assertEqual(facts["sequence"],
                                     {"joining": rows, "inserting": rows, "l_system": rows})

    def test_they_are_exact_at_64_disks(self):
        for subject, route in itertools.product(SUBJECTS[:3], ROUTES):
            with self.subTest(subject=subject, route=route):
                facts = self.json("facts", subject, 64, *route)
                self.assert_formulas_hold(facts)
                self.assertEqual(sum(map(int, facts["moves_by_disk"])), int(facts["moves"]))
                self.assertAlmostEqual(facts["years"] * 365.25 * 86400 / int(facts["moves"]), 1)
                for milestone in facts["milestones"][:-1]:
                    disk = 63 if "n−1" in milestone["what"] else 64
                    self.assertRegex(self.text("moves", subject, 64, *route, "-f", "plain",
                                               "--at", milestone["move"], "--count", 1),
                                     f"disk {disk} from . to {milestone['what'][-1]}")

    def test_no_disks(self):
        for subject, route in itertools.product(SUBJECTS[:2], ROUTES):
            facts = self.json("facts", subject, 0, *route)
            self.assert_formulas_hold(facts)
            self.assertEqual((facts["years"], facts["milestones"]), (0, []))
        self.assertIn("nothing moves", self.text("facts", 0))

    def test_the_milestone_table(self):
        table = self.text("facts", 5).split("tower by tower:\n\n")[1].split("\n\n")[0].split("\n")
        self.assertEqual(re.split(r"  +", table[0]),
                         ["n", "disk n−1 to B", "disk n to C", "disk n−1 to C", "last move"])
        self.assertEqual([" ".join(line.split()) for line in table[2:]],
                         ["1 none 1 none 1", "2 1 2 3 3", "3 2 4 6 7", "4 4 8 12 15",
                          "5 8 16 24 31"])

    def test_the_rows_as_they_are_shown(self):
        text = self.text("facts", 3)
        self.assertIn("n = 3:  121 3 121\n", text)
        self.assertIn("\n      1\n    1 2 1\n1 2 1 3 1 2 1\n", text)
        self.assertIn("n = 3:  1213121\n", text)
        self.assertNotIn("too long", text)
        self.assertIn("after n = 5 are too long", " ".join(self.text("facts", 6).split()))

    def test_strict_claims_nothing_of_simples(self):
        for route in ROUTES:
            text = " ".join(self.text("facts", "strict", 4, *route).split())
            self.assertNotRegex(text, r"midpoint|2\^|1 → 121\b")
            self.assertEqual("every position" in text, "B" not in route)

    def test_the_time(self):
        for words, said in [((1,), "takes 1 second."), ((6,), "takes 1 minute and 3 seconds."),
                            ((20,), "takes 12 days, 3 hours, 16 minutes and 15 seconds."),
                            ((30,), "takes about 34 years."),
                            ((64,), "585 billion years, some 42 times the age of the universe"),
                            ((3,), "a tower of 59 disks"),
                            (("strict", 64), "109 sextillion years, some 7.9 trillion times")]:
            self.assertIn(said, " ".join(self.text("facts", *words).split()))

    def test_text_fits_a_terminal(self):
        for subject, route in itertools.product(SUBJECTS[:3], ROUTES[:3]):
            lines = self.text("facts", subject, 64, *route).split("\n")
            self.assertLessEqual(max(map(len, lines)), 80)

    def test_markdown_raises_powers_and_keeps_names_as_text(self):
        text = self.text("facts", 4, "-f", "md", "--pegs", ",".join(AWKWARD_PEGS[1]))
        self.assertIn("3·2ⁿ⁻²", text)
        self.assertNotIn("<img", text)

    def test_latex_compiles_and_fits_its_page(self):
        for words in [("strict", 64), (5, "--pegs", '<b>&"\\N,=1+1,$#{%')]:
            self.rectree("facts", *words, "--standalone", "-o", "facts.tex")
            log = self.tool("pdflatex", "-halt-on-error", "facts.tex").stdout
            self.assertNotIn("Overfull", log)
            text = self.tool("pdftotext", "facts.pdf", "-").stdout
            self.assertIn("Milestones", text)

    def test_a_saved_run_has_its_solvers_facts_only_if_it_is_whole(self):
        saved = self.text("trace", "strict", 3, "--to", "B", "-f", "jsonl")
        self.assertEqual(self.text("facts", "-", stdin=saved),
                         self.text("facts", "strict", 3, "--to", "B"))
        cut = "".join(saved.splitlines(keepends=True)[:9])
        self.assertIn("not a whole run", self.refusal("facts", "-", stdin=cut))

    def test_other_subjects_are_refused(self):
        for subject in [("fib", 5), ("mergesort",)]:
            self.assertRegex(self.refusal("facts", *subject), "moves no disks; choose simple")
        self.assertIn("--at", self.refusal("facts", "--at", 1))
