"""What is recorded of a Java program, against the JDK's own runs and its debugger."""

import collections
import itertools
import random
import re

from support import DATA, ROOT, Case
from test_subjects import SUBJECTS

JAVA = DATA / "java"
QUICK = "-XX:TieredStopAtLevel=1"


class Samples(Case):
    def test_hanoi_with_a_scanner_gets_pegs(self):
        text = self.text("tree", JAVA / "Towers.java", stdin="3\n")
        self.assertIn("7 frames; 15 calls with the ghosts; 7 moves", text)
        self.assertIn("A []  B []  C [3 2 1]", text)

    def test_only_the_overload_that_recurses_is_recorded(self):
        frames = self.json("tree", JAVA / "SearchTree.java")["frames"]
        self.assertEqual([frame["args"]["key"] for frame in frames],
                         ["pear", "fig", "fig", "plum", "plum", "apple", "apple", "apple"])
        self.assertEqual({frame["function"] for frame in frames}, {"add"})
        self.assertEqual(sum(not frame.get("parent") for frame in frames), 4)


class Constructs(Case):
    def test_the_program_prints_and_calls_as_it_does_untraced(self):
        self.tool("javac", f"-J{QUICK}", "-d", ".", JAVA / "Constructs.java",
                  ROOT / "tests" / "cli" / "CallCounter.java")
        _, events, _ = self.events(JAVA / "Constructs.java")
        self.assertEqual([event["text"] for event in events if event["event"] == "action"],
                         self.tool("java", "Constructs").stdout.splitlines())

        ours = collections.Counter(re.sub(r".*\.|#.*", "", event["function"])
                                   for event in events if event["event"] == "call")
        entered = self.tool("java", QUICK, "CallCounter", ".", "Constructs").stdout.splitlines()
        theirs = collections.Counter(line.split()[1] for line in entered)
        theirs["Full"] = entered.count("Constructs$Full <init>") - 1  # Full() does not recurse
        theirs["toString"] = entered.count("Constructs$Full toString")
        self.assertEqual(len(ours), 30)
        self.assertEqual(ours, {name: theirs[name] for name in ours})


class Facts(Case):
    saved = None

    def setUp(self):
        super().setUp()
        Facts.saved = Facts.saved or self.text("trace", JAVA / "Facts.java", "-f", "jsonl")
        (self.folder / "run.jsonl").write_text(Facts.saved, encoding="utf-8")

    def frames(self, name):
        return [frame for frame in self.json("tree", "run.jsonl", "--depth", "all")["frames"]
                if frame["function"] == name]

    def story(self):
        return " ".join(self.text("trace", "run.jsonl").replace("│", "").split())

    def test_changes_and_locals_of_an_inner_block(self):
        first, second, leaf, *_ = self.frames("sort")
        self.assertEqual((first["args"], first["locals"], first["after"]),
                         ({"a": [38, 27, 43, 3], "lo": 0, "hi": 3}, {"mid": 1},
                          {"a": [3, 27, 38, 43]}))
        self.assertEqual(second["after"], {"a": [27, 38, 43, 3]})
        self.assertEqual({"after", "locals"} & set(leaf), set())

    def test_turns_and_outer_variables(self):
        frames = self.frames("queens")
        for frame in frames[1:]:
            self.assertEqual(frame["choice"], f"col = {frame['args']['columns'][-1]}")
        solutions = [list(rows) for rows in itertools.permutations(range(4))
                     if all(abs(rows[a] - rows[b]) != b - a for b in range(4) for a in range(b))]
        self.assertEqual([(frame["args"]["columns"], frame["outer"], frame["after"])
                          for frame in frames if frame["exit_line"] == 28],
                         [(rows, {"SIZE": 4, "found": n}, {"found": n + 1})
                          for n, rows in enumerate(solutions)])

    def test_exits_formulas_and_sources(self):
        story = self.story()
        for words in ["lo < hi does not hold, so it returns", "lo ← mid + 1 = 1",
                      "memo.containsKey(n) holds", "3 * factorial(2) = 3 * 2 = 6",
                      "13 * 479001600, which does not fit its type and becomes 1932053504",
                      "this ← next"]:
            self.assertIn(words, story)

    def test_tail_calls(self):
        _, events, _ = self.events("run.jsonl")
        self.assertEqual(collections.Counter(e["function"] for e in events if e.get("tail")),
                         {"gcd": 3})

    def test_values_are_read_without_the_users_methods(self):
        values = [frame["args"]["value"] for frame in self.frames("show")]
        self.assertEqual(values[:5] + values[6:7] + values[8:10],
                         [-5, 0.1, "x", "é\n", True, "ab", [["a"], ["b"]], [1, 2]])
        self.assertEqual(len(values[-1]), 512)
        for spelt in ["null", "RED", "{1, 2}", '{"k": [1]}', "Point(x=1, y=2.5)", "Node(key=1)",
                      "Scanner(…)"]:
            self.assertIn(f"show({spelt}, 0)", self.story())


class Changes(Case):
    def test_random_changes_to_a_grid_and_a_list_are_all_kept(self):
        """The log has only the changes, so one that is lost would spoil all the later values."""
        chance = random.Random(1)
        steps = [[chance.randrange(3), chance.randrange(3), chance.randrange(-9, 10**8)]
                 for _ in range(200)]
        (self.folder / "Walk.java").write_text("""import java.util.*;
            class Walk {
                static int[][] steps = %s;
                static void walk(int n, long[][] grid, List<Integer> list) {
                    if (n == Walk.count()) return;
                    int[] s = step(n);
                    grid[s[0]][s[1]] = s[2];
                    if (s[0] == 0 && !list.isEmpty()) list.remove(0); else list.add(s[2]);
                    if (s[1] == 0) grid[s[0]] = grid[s[0]].clone();
                    walk(n + 1, grid, list);
                }
                static int count() { return steps.length; }
                static int[] step(int n) { return steps[n]; }
            }""" % str(steps).replace("[", "{").replace("]", "}"))
        frames = self.json("tree", "Walk.java", "--depth", "all", "--call",
                           "walk(0, new long[3][3], new LinkedList<>())")["frames"]
        self.assertEqual(len(frames), len(steps) + 1)
        grid, items = [[0] * 3 for _ in range(3)], []
        for n, (frame, (row, column, value)) in enumerate(zip(frames, steps)):
            self.assertEqual(frame["args"], {"n": n, "grid": grid, "list": items})
            grid[row][column] = value
            items = items[1:] if row == 0 and items else [*items, value]
        self.assertEqual(frames[0]["after"], {"grid": grid, "list": items})


class BuiltIn(Case):
    PRELUDE = """
        static final Peg MIDDLE = Peg.B;
        static void move(Object... what) { }
        static List<Long> merge(List<Long> left, List<Long> right) {
            return Stream.concat(left.stream(), right.stream()).sorted().toList();
        }"""

    def test_the_code_that_is_shown_makes_the_calls_that_are_shown(self):
        def literal(value):
            if isinstance(value, list):
                return f"List.of({', '.join(f'{item}L' for item in value)})"
            return f"Peg.{value}" if isinstance(value, str) else str(value)

        def calls_in(events):
            return [[value["text"] if isinstance(value, dict) else value
                     for value in event["args"].values()]
                    for event in events if event["event"] == "call"]

        classes, starts, names, expected = [], [], set(), []
        for number, subject in enumerate(SUBJECTS):
            header, events, _ = self.events(*subject, "--code", "java")
            classes.append(f"class Shown{number} {{ {self.PRELUDE}\n{header['source']} }}")
            arguments = ", ".join(map(literal, events[0]["args"].values()))
            starts.append(f"Shown{number}.{events[0]['function']}({arguments});")
            names.update(event["function"] for event in events if event["event"] == "call")
            expected += calls_in(events)
        (self.folder / "All.java").write_text("\n".join([
            "import java.util.*; import java.util.stream.*; enum Peg { A, B, C }", *classes,
            "class All { public static void main(String[] args) {", *starts, "} }"]))
        options = [word for number, source in enumerate(classes) for name in sorted(names)
                   if re.search(rf" {name}\((int|Peg|long|List)", source)
                   for word in ["--function", f"Shown{number}.{name}"]]
        self.assertEqual(calls_in(self.events("All.java", "--no-pegs", *options)[1]), expected)
