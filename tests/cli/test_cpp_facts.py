"""What is recorded of a C++ program, against its untraced run, gcov and gdb."""

import collections
import itertools
import json
import os
import re

from support import DATA, Case
from test_subjects import SUBJECTS

CPP = DATA / "cpp"


def calls_in(events):
    return [event for event in events if event["event"] == "call"]


def plain(value):
    """Without ids, spellings and the kinds of containers."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "fields" in value:
        return {name: plain(field) for name, field in value["fields"].items()}
    return plain(next(value[key] for key in ["set", "tuple", "dictionary", "text"] if key in value))


class Samples(Case):
    def test_each_buffered_move_is_in_the_frame_that_printed_it(self):
        text = self.text("tree", CPP / "towers.cpp", stdin="3\n")
        self.assertIn("7 frames; 15 calls with the ghosts; 7 moves", text)
        self.assertIn("left []  middle []  right [3 2 1]", text)
        boxes = re.findall(r"n=(\d), from=(\w+), to=(\w+).*Move disk (\d) from (\w+) to (\w+)",
                           text)
        self.assertEqual([box[:3] for box in boxes], [box[3:] for box in boxes])
        self.assertEqual(len(boxes), 7)

    def test_each_leaf_of_a_template_method_adds_to_a_field(self):
        frames = self.json("tree", CPP / "subsets.cpp")["frames"]
        leaves = [frame for frame in frames if frame["args"]["i"] == 3]
        subsets = [list(itertools.compress([1, 2, 3], taken))
                   for taken in itertools.product([0, 1], repeat=3)]
        self.assertEqual(len(frames), 15)
        self.assertEqual([(leaf["args"]["chosen"], leaf["after"]) for leaf in leaves],
                         [(subset, {"found": subsets[:n + 1]}) for n, subset in enumerate(subsets)])

    def test_a_lambda_has_its_variables_name(self):
        frames = self.json("tree", CPP / "lambda.cpp")["frames"]
        self.assertEqual([frame["function"] for frame in frames], ["fib"] * 11)
        self.assertEqual(frames[0]["value"], 8)
        self.assertEqual(plain(frames[0]["after"]["memo"]),
                         [[2, 1], [3, 2], [4, 3], [5, 5], [6, 8]])


class Constructs(Case):
    def counts_by_gcov(self):
        """How often the function that ends at each line was entered."""
        report = json.loads(self.tool("gcov", "-tj", *self.folder.glob("*.gcda")).stdout)
        counts = collections.Counter()
        for file in report["files"]:
            for function in file["functions"] if file["file"].endswith("constructs.cpp") else []:
                counts[function["end_line"]] += function["execution_count"]
        return counts

    def test_the_program_prints_copies_and_calls_as_it_does_untraced(self):
        for compiler, flags in [("g++", ["--coverage"]), ("clang++", [])]:
            with self.subTest(compiler):
                self.tool(compiler, "-std=c++17", *flags, CPP / "constructs.cpp", "-o", "plain")
                header, events, _ = self.events(CPP / "constructs.cpp",
                                                env={**os.environ, "CXX": compiler})
                self.assertEqual([event["text"] for event in events if event["event"] == "action"],
                                 self.tool("./plain").stdout.splitlines())
                ours = collections.Counter(call["function"] for call in calls_in(events))
                theirs = self.counts_by_gcov()
                self.assertEqual(len(ours), 33)
                self.assertEqual(dict(ours), {function["name"]: theirs[function["last_line"]]
                                              for function in header["functions"]})
                self.assertLessEqual({"digits#2", "Sum::value", "Number::value", "visit"},
                                     set(ours))


class Facts(Case):
    saved = None

    def setUp(self):
        super().setUp()
        Facts.saved = Facts.saved or self.text("trace", CPP / "facts.cpp", "-f", "jsonl")
        (self.folder / "run.jsonl").write_text(Facts.saved, encoding="utf-8")

    def frames(self, name):
        return [frame for frame in self.json("tree", "run.jsonl", "--depth", "all")["frames"]
                if frame["function"] == name]

    def test_gdb_sees_the_same_arguments(self):
        header, events, _ = self.events("run.jsonl")
        self.tool("g++", "-g", "-std=c++17", CPP / "facts.cpp", "-o", "plain")
        lines = [function["line"] for function in header["functions"] if function["name"] != "up"]
        calls = [call for call in calls_in(events) if call["function"] != "up"]  # a lambda
        said = self.tool("gdb", "-nx", "-batch", "-iex", "set auto-load safe-path /usr", "-ex",
                         f"python lines = {lines}", "-x", CPP / "arguments_by_gdb.py", "./plain")
        self.assertNotIn("Python Exception", said.stderr)
        seen = json.loads(said.stdout.splitlines()[-1])
        self.assertEqual(len(seen), len(calls))
        for call, theirs in zip(calls, seen):
            ours = call["args"]
            if call["function"] == "place":  # its outer variables are the fields of `this`
                ours, theirs = {**ours, **call["outer"]}, {**theirs.pop("this"), **theirs}
            self.assertEqual({name: plain(value) for name, value in ours.items()}, theirs)

    def test_changes_and_locals(self):
        first, second, leaf, *_ = self.frames("sort")
        self.assertEqual((first["locals"]["mid"], first["after"]), (1, {"a": [3, 27, 38, 43]}))
        self.assertEqual(second["after"], {"a": [27, 38, 43, 3]})
        self.assertEqual({"after", "locals"} & set(leaf), set())
        self.assertEqual([frame.get("locals") for frame in self.frames("reversed")],
                         [{"text": "ab", "last": "c", "rest": "ba"},
                          {"text": "a", "last": "b", "rest": "a"}, None])

    def test_turns_and_the_fields_of_this(self):
        frames = self.frames("place")
        for frame in frames[1:]:
            self.assertEqual(frame["choice"], f"column = {frame['outer']['columns'][-1]}")
        solutions = [list(rows) for rows in itertools.permutations(range(4))
                     if all(abs(rows[a] - rows[b]) != b - a for b in range(4) for a in range(b))]
        self.assertEqual([(frame["outer"]["columns"], frame["after"])
                          for frame in frames if frame["args"]["row"] == 4],
                         [(rows, {"found": n + 1}) for n, rows in enumerate(solutions)])

    def test_exits_formulas_and_sources(self):
        story = " ".join(self.text("trace", "run.jsonl").replace("│", "").split())
        for words in ["lo < hi does not hold, so it returns", "lo ← mid + 1 = 1", "n <= ONE holds",
                      "3 * factorial(2) = 3 * 2 = 6", "this ← next", "1 + length({…}) = 1 + 1 = 2",
                      "13 * 479001600, which does not fit its type and becomes 1932053504",
                      'Turn: to="b", miles=3', 'travel("a", {})']:
            self.assertIn(words, story)

    def test_a_source_is_that_of_its_own_call_on_a_shared_line(self):
        calls = [call for call in calls_in(self.events("run.jsonl")[1]) if call["function"] == "up"]
        self.assertEqual([call["sources"]["n"] for call in calls], ["ONE", "n + ONE"])

    def test_tail_calls(self):
        calls = calls_in(self.events("run.jsonl")[1])
        self.assertEqual(collections.Counter(c["function"] for c in calls if c.get("tail")),
                         {"gcd_of": 6})


class BuiltIn(Case):
    PRELUDE = """
        void move(...) {}
        vector<long> merge(vector<long> left, vector<long> right) {
            vector<long> both(left.size() + right.size());
            std::merge(left.begin(), left.end(), right.begin(), right.end(), both.begin());
            return both;
        }"""

    def test_the_code_that_is_shown_makes_the_calls_that_are_shown(self):
        def literal(value):
            return str(value).replace("[", "{").replace("]", "}")

        def arguments_in(events):
            return [plain(list(call["args"].values())) for call in calls_in(events)]

        classes, starts, options, expected = [], [], [], []
        for number, subject in enumerate(SUBJECTS):
            header, events, _ = self.events(*subject, "--code", "cpp")
            classes.append(f"struct Shown{number} {{ {self.PRELUDE}\n{header['source']} }};")
            arguments = ", ".join(map(literal, events[0]["args"].values()))
            starts.append(f"Shown{number}().{events[0]['function']}({arguments});")
            for name in {call["function"] for call in calls_in(events)}:
                options += ["--function", f"Shown{number}::{name}"]
            expected += arguments_in(events)
        (self.folder / "all.cpp").write_text("\n".join([
            "#include <algorithm>", "#include <vector>", "using std::vector;",
            "enum Peg { A, B, C, MIDDLE = B };", *classes, "int main() {", *starts, "}"]))
        self.assertEqual(arguments_in(self.events("all.cpp", "--no-pegs", *options)[1]), expected)
