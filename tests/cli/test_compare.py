"""A comparison's counts and findings, against closed forms and plain recursions written here."""

import itertools
import json
import random
import re

from support import AWKWARD_PEGS, ROOT, Case

PROGRAMS = ROOT / "examples" / "programs"


def simple(n, src="A", dst="C", tmp="B"):
    if n == 0:
        return []
    return simple(n - 1, src, tmp, dst) + [(n, src, dst)] + simple(n - 1, tmp, dst, src)


def strict(n, src="A", dst="C", tmp="B"):
    if n == 0:
        return []
    if tmp != "B":
        return strict(n - 1, src, tmp, dst) + [(n, src, dst)] + strict(n - 1, tmp, dst, src)
    there = strict(n - 1, src, dst, tmp)
    return there + [(n, src, tmp)] + strict(n - 1, dst, src, tmp) + [(n, tmp, dst)] + there


SOLVERS = {"simple": simple, "strict": strict, "three-call": simple, "unrolled": simple}


def first_difference(left, right):
    rows = enumerate(itertools.zip_longest(left, right), 1)
    return next((order for order, (a, b) in rows if a != b), None)


def listed(result, side):
    return [(m["disk"], m["from"], m["to"]) for row in result["listing"] if (m := row[side])]


def numbers(subject, *keys):
    return [int(subject[key]) for key in keys]


class Counts(Case):
    def test_the_default_is_simple_against_strict(self):
        left, right = self.json("compare")["subjects"]
        self.assertEqual((left["name"], right["name"]), ("simple", "strict"))
        self.assertEqual(numbers(left, "moves", "frames", "ghosts", "depth"), [7, 7, 8, 3])
        self.assertEqual(numbers(right, "moves", "frames", "ghosts", "depth"), [26, 13, 27, 3])

    def test_closed_forms_up_to_64_disks(self):
        for n in (0, 1, 2, 10, 34, 53, 54, 64):
            result = self.json("compare", n)
            left, right = result["subjects"]
            disks = range(1, n + 1)
            keys = ("moves", "frames", "ghosts", "depth")
            self.assertEqual(numbers(left, *keys), [2**n - 1, 2**n - 1, 2**n, n])
            self.assertEqual(numbers(right, *keys), [3**n - 1, (3**n - 1) // 2, 3**n, n])
            self.assertEqual([*map(int, left["moves_by_disk"])], [2 ** (n - k) for k in disks])
            self.assertEqual([*map(int, right["moves_by_disk"])], [2 * 3 ** (n - k) for k in disks])
            self.assertEqual(
                [numbers(row, "size", "left", "right") for row in result["growth"]],
                [[k, 2**k - 1, 3**k - 1] for k in disks],
            )
            self.assertEqual(isinstance(left["moves"], str), n > 53)

    def test_forbidden_moves_at_64_disks(self):
        counts = {pegs: 0 for pegs in itertools.permutations("ABC")}
        for _ in range(64):
            counts = {
                (s, d, t): counts[s, t, d] + (t == "B") + counts[t, d, s] for s, d, t in counts
            }
        left, right = self.json("compare", 64)["subjects"]
        self.assertEqual(int(left["forbidden_moves"]), counts["A", "C", "B"])
        self.assertEqual(right["forbidden_moves"], 0)

    def test_growth_is_that_of_the_whole_runs(self):
        for ends in (["--to", "B"], ["--from", "B"]):
            growth = self.json("compare", "three-call", "strict", 40, *ends)["growth"]
            self.assertEqual(
                [numbers(row, "left", "right") for row in growth],
                [[2**k - 1, (3**k - 1) // 2] for k in range(1, 41)],
            )
        growth = self.json("compare", "fib", "factorial", 6)["growth"]
        self.assertEqual([row["left"] for row in growth], [1, 3, 5, 9, 15, 25])
        self.assertEqual([row["right"] for row in growth], [1, 2, 3, 4, 5, 6])
        self.assertEqual(self.json("compare", "gcd", 12, 18, "fib", 3)["growth"], [])

    def test_calls_and_where_the_action_stands(self):
        for subject, fewest, most, places in (
            (["simple", 64], 2, 2, ["between"]),
            (["strict", 64], 3, 3, ["between"]),
            (["strict", 64, "--to", "B"], 2, 3, ["between"]),
            (["three-call", 64], 0, 3, ["without"]),
            (["mergesort", "8,4,1"], 0, 2, ["after"]),
        ):
            found = self.json("compare", "fib", 1, *subject)["subjects"][1]
            self.assertEqual(found["calls_per_frame"], {"fewest": fewest, "most": most})
            self.assertEqual(found["action_places"], places)


class Likeness(Case):
    def test_random_pairs_against_the_plain_recursions(self):
        chance = random.Random(5)
        for _ in range(60):
            names = chance.choices(list(SOLVERS), k=2)
            sizes = [chance.randint(1, 6) for _ in names]
            pegs = chance.sample("ABC", 3)
            moves = [SOLVERS[name](n, *pegs) for name, n in zip(names, sizes)]
            words = (names[0], sizes[0], names[1], sizes[1], "--from", pegs[0], "--to", pegs[1])
            result = self.json("compare", *words)
            self.assertEqual([listed(result, "left"), listed(result, "right")], moves, words)
            self.assertEqual(result["first_difference"], first_difference(*moves), words)
            self.assertEqual(result["same_actions"], moves[0] == moves[1])
            self.assertEqual(
                [row["move"] for row in result["listing"] if "forbidden" in (row["left"] or {})],
                [k for k, m in enumerate(moves[0], 1) if "B" not in m and names[1] == "strict"],
            )

    def test_a_difference_far_into_the_runs(self):
        for words, difference in (
            (["simple", "three-call", 64], None),
            (["three-call", 62, "simple", 64], str(2**62)),
            (["strict", 64, "strict", 63], str(3**63)),
        ):
            self.assertEqual(self.json("compare", *words)["first_difference"], difference)

    def test_four_functions_fold_into_one(self):
        for pair in itertools.permutations(["unrolled", "three-call"]):
            result = self.json("compare", *pair, 4)
            self.assertTrue(result["same_shape"] and result["same_actions"])
            self.assertEqual(
                [tuple(fold.values()) for fold in result["folds"]],
                [(f"move{n}", "hanoi", "n", n) for n in (1, 2, 3, 4)],
            )
            text = " ".join(self.text("compare", *pair, 4).split())
            self.assertIn("one shape, of 22 frames", text)
            self.assertIn("The 4 functions of unrolled fold into one", text)
        self.assertEqual(self.json("compare", "unrolled", "simple", 4)["folds"], [])

    def save(self, name, brackets):
        """A trace in which ( is a call, . an action and ) a return."""
        events = {
            "(": {"event": "call", "function": "f"},
            ".": {"event": "action", "text": "x"},
            ")": {"event": "return"},
        }
        (self.folder / name).write_text("".join(json.dumps(events[c]) + "\n" for c in brackets))
        return name

    def test_one_shape_is_more_than_equal_counts(self):
        trees = ["(.(.(.))(.))", "(.(.)(.(.)))", "(.(.(.)(.)))", "(.(.(.)))(.)"]
        for a, b in itertools.product(trees, repeat=2):
            result = self.json("compare", self.save("a.jsonl", a), self.save("b.jsonl", b))
            self.assertEqual(result["same_shape"], a == b)
        self.assertTrue(self.json("compare", "simple", 3, "mergesort", "8,4,1,6")["same_shape"])
        self.assertTrue(self.json("compare", "strict", "strict", 64)["same_shape"])

    def test_frames_that_never_return_count(self):
        whole, cut = self.save("a.jsonl", "(.(.)(.(.)))"), self.save("b.jsonl", "(.(.)(.(.")
        result = self.json("compare", whole, cut, status=1)
        self.assertTrue(result["same_shape"])
        for subject in result["subjects"]:
            self.assertEqual(subject["calls_per_frame"], {"fewest": 0, "most": 2})
            self.assertEqual(subject["action_places"], ["before", "without"])

    def test_a_saved_trace_compares_like_its_run(self):
        for name in ("simple", "strict"):
            self.rectree("trace", name, 4, "--to", "B", "-o", f"{name}.jsonl")
        self.assertEqual(
            self.text("compare", "simple.jsonl", "strict.jsonl"),
            self.text("compare", 4, "--to", "B"),
        )

    def test_programs(self):
        result = self.json("compare", PROGRAMS / "homework.py", "simple", stdin="4\n")
        self.assertTrue(result["same_shape"] and result["same_actions"])
        wrong = self.json("compare", "simple", PROGRAMS / "wrong_homework.c", stdin="3\n", status=1)
        self.assertEqual(wrong["first_difference"], 3)
        self.assertIn("illegal", wrong["listing"][2]["right"])

    def test_actions_of_different_kinds_do_not_differ(self):
        result = self.json("compare", "simple", 3, "mergesort", "8,4,1,6")
        self.assertEqual((result["same_actions"], result["first_difference"]), (False, None))


class Listing(Case):
    def test_the_text_marks_the_first_difference_and_each_forbidden_move(self):
        text = self.text("compare", 4)
        rows = re.findall(r"^ *(\d+) +Move disk.*?(first difference|forbidden|$)", text, re.M)
        notes = {int(order): note for order, note in rows if note}
        forbidden = {k: "forbidden" for k, move in enumerate(simple(4), 1) if "B" not in move}
        self.assertEqual(len(rows), 80)
        self.assertEqual(notes, {**forbidden, 2: "first difference"})

    def test_a_long_listing_is_cut_and_says_so(self):
        result = self.json("compare", 64)
        self.assertEqual(listed(result, "right"), strict(4)[:32])
        self.assertEqual(int(result["left_out"]), 3**64 - 1 - 32)
        for format_ in ("text", "md"):
            self.assertRegex(self.text("compare", 64, "-f", format_), r"Listed: 1–32 of 3,433,683")

    def test_at_and_count_reach_into_the_longer_run(self):
        result = self.json("compare", 64, "--at", 2**63, "--count", 1)
        self.assertEqual(listed(result, "left"), [(64, "A", "C")])
        result = self.json("compare", 3, "--at", 20)
        self.assertEqual((listed(result, "left"), listed(result, "right")), ([], strict(3)[19:]))
        self.assertIn("26", self.refusal("compare", 3, "--at", 27))

    def test_a_listing_longer_than_one_batch(self):
        result = self.json("compare", "simple", 16, "strict", 11, "--count", 66000)
        self.assertTrue(listed(result, "left") == simple(16))
        self.assertTrue(listed(result, "right") == strict(11)[:66000])

    def test_names_stay_text(self):
        for names in AWKWARD_PEGS:
            words = ("compare", 1, "--pegs", ",".join(names))
            self.assertEqual(listed(self.json(*words), "left"), [(1, names[0], names[2])])
            self.assertNotRegex(self.text(*words, "-f", "md"), r"(?<!\\)<(b|img|/script)")

    def test_options_that_would_do_nothing_are_refused(self):
        self.assertIn("--count", self.refusal("compare", "-f", "svg", "--count", 3))
        self.assertIn("--depth", self.refusal("compare", "--depth", 2))
        self.assertIn("--code", self.refusal("compare", "-f", "json", "--code", "c"))
        self.assertIn("two subjects", self.refusal("compare", "strict"))
