"""What is recorded of users' programs, against results that were worked out from their text."""

import csv
import json
import os
import random
import re
import shlex

from support import DATA, ROOT, Case

PROGRAMS = DATA / "programs"
EXAMPLES = ROOT / "examples" / "programs"
COMPILERS = ["gcc", "clang"]


def with_compiler(name):
    return {**os.environ, "CC": name}


def spell(value):
    if isinstance(value, list):
        return "[" + ", ".join(map(spell, value)) + "]"
    return value["text"] if isinstance(value, dict) else json.dumps(value, ensure_ascii=False)


def first_field(value):
    if "record" not in value:
        return value
    return {"text": "{%s=%d}" % next(iter(value["fields"].items()))}


def outline(events):
    """The lines that outlines.txt has for these events."""
    rows, stack = [], []
    for event in events:
        indent = "  " * len(stack)
        if event["event"] == "call":
            args = ", ".join(f"{name}={spell(value)}" for name, value in event["args"].items())
            fault = f" [{event['fault']}]" if "fault" in event else ""
            stack.append([f"{indent}{event['function']}({args})", " open", fault])
            rows.append(stack[-1])
        elif event["event"] == "action":
            rows.append([f"{indent}> {event['text']}"])
        elif "exception" in event:
            stack.pop()[1] = f" raises {event['exception']}"
        else:
            stack.pop()[1] = f" -> {spell(event['value'])}" if "value" in event else ""
    return ["".join(row) for row in rows]


def calls_in(events):
    return [event for event in events if event["event"] == "call"]


class Outlines(Case):
    def check_cases(self, extension, compiler="cc"):
        cases = (PROGRAMS / "outlines.txt").read_text(encoding="utf-8").split("\n== ")[1:]
        for case in cases:
            heading, *rows = case.strip().split("\n")
            command, _, stdin = heading.partition(" < ")
            name, *words = shlex.split(command)
            # Only gcc takes a definition that conflicts with an implicit declaration.
            if not name.endswith(extension) or (name, compiler) == ("declared_late.c", "clang"):
                continue
            ending = rows.pop()[2:] if rows[-1].startswith("!") else "completed: "
            outcome, _, diagnosis = ending.partition(": ")
            with self.subTest(heading):
                _, events, end = self.events(PROGRAMS / "styles" / name, *words, stdin=stdin,
                                             status=int(outcome == "failed"),
                                             env=with_compiler(compiler))
                self.assertEqual(outline(events), rows)
                self.assertEqual(end["outcome"], outcome)
                self.assertIn(diagnosis, end.get("diagnosis", ""))

    def test_c_with_gcc(self):
        self.check_cases(".c", "gcc")

    def test_c_with_clang(self):
        self.check_cases(".c", "clang")

    def test_python(self):
        self.check_cases(".py")


class Samples(Case):
    SHOWN = {
        "towers_prompt.c": ['towers(count=3, first="A", spare="B", last="C")',
                            "  > 4. disk 3: A -> C"],
        "choose_macro.c": ["choose(n=4, k=2) -> 6"],
        "even_odd.c": ["even(n=5) -> false", "          odd(n=0) -> false"],
        "anagrams.c": ['anagrams(word="<&>", fixed=0)', '  anagrams(word="&<>", fixed=1)',
                       "      > ><&"],
        "tree_height.c": ["height(at={key=5}) -> 3", "    height(at=NULL) -> 0"],
        "old_style.c": ["digits(n=1024) -> 4", "      digits(n=1) -> 1"],
        "skips_base_case.c": ["      sum_odd(n=-1) open", "n falls by 2", "No call ever returned"],
        "forgets_return.c": ["divisor(a=12, b=18) [ended without a value]",
                             "    divisor(a=12, b=6) [ended without a value]",
                             "      divisor(a=6, b=0) -> 6"],
        "null_list.c": ["    total(list=NULL) open [crashed at line 5]"],
        "towers_lists.py": ["shift(height=2, origin=[2, 1], goal=[], spare=[])"],
        "cached_stairs.py": ["ways(steps=5) -> 8", "        ways(steps=0) -> 1"],
        "flatten_generator.py": ["  flatten(items=[5]) -> [5]"],
        "never_shrinks.py": ["low=2, high=3) repeats itself"],
    }

    def test_listed_results(self):
        with open(PROGRAMS / "expected.tsv", encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        for row in rows:
            for compiler in COMPILERS if row["file"].endswith(".c") else [""]:
                with self.subTest(row["file"], compiler=compiler):
                    _, events, end = self.events(PROGRAMS / row["file"], stdin=row["input"],
                                                 status=int(row["exit"]),
                                                 env=with_compiler(compiler))
                    if row["calls"]:
                        self.assertEqual(len(calls_in(events)), int(row["calls"]))
                    lines = outline(events[:100])
                    for shown in self.SHOWN[row["file"]]:
                        if shown not in end.get("diagnosis", ""):
                            self.assertIn(shown, lines)

    def test_gdb_sees_the_same_frames(self):
        (self.folder / "conio.h").write_text("#define clrscr()\n#define getch()\n")
        (self.folder / "input").write_text("3\n")
        for path in sorted(PROGRAMS.glob("*.c")):
            with self.subTest(path.name):
                status = int(path.stem in ("skips_base_case", "forgets_return", "null_list"))
                header, events, _ = self.events(path, stdin="3\n", status=status)
                self.tool("gcc", "-g", "-w", "-std=gnu17", "-Wno-implicit-int", "-I.", path, "-lm",
                          "-o", "plain")
                names = [function["name"] for function in header["functions"]]
                said = self.tool("gdb", "-nx", "-batch", "-ex", f"python names = {names}",
                                 "-x", PROGRAMS / "frames_by_gdb.py", "./plain").stdout
                seen = json.loads(said.splitlines()[-1])
                self.assertGreater(len(seen), 2)
                self.assertEqual(seen, json.loads(json.dumps(self.frames_of(events)[:20]),
                                                  object_hook=first_field))

    @staticmethod
    def frames_of(events):
        frames, stack = [], []
        for event in events:
            if event["event"] == "call":
                stack.append({key: event[key] for key in ("function", "args", "depth", "line")})
                frames.append(stack[-1])
            elif event["event"] == "return":
                stack.pop().update({"value": event["value"]} if "value" in event else {})
        return frames


class Lines(Case):
    def lines(self, *words, **more):
        header, events, _ = self.events(*words, **more)
        return header, [(event["event"], event.get("line")) for event in events], calls_in(events)

    def test_a_helpers_output_has_the_line_that_called_it(self):
        header, lines, _ = self.lines(PROGRAMS / "towers_prompt.c", stdin="2")
        self.assertEqual(header["functions"], [
            {"name": "towers", "parameters": ["count", "first", "spare", "last"],
             "line": 7, "last_line": 13,
             "constant_parameters": ["count", "first", "spare", "last"]}])
        self.assertEqual(lines, [("call", 21), ("call", 10), ("action", 9), ("return", 9),
                                 ("action", 11), ("call", 12), ("action", 9), ("return", 9),
                                 ("return", 13)])

    def test_a_call_in_an_argument_has_its_own_line_and_sources(self):
        _, _, calls = self.lines(PROGRAMS / "styles" / "ackermann.c", "--", 1, 1)
        self.assertEqual([(call["line"], *call["sources"].values()) for call in calls[1:]],
                         [(10, "m", "n - 1"), (8, "m - 1", "1"), (9, "m - 1", "ack(m, n - 1)")])

    def test_sources_keep_their_macros(self):
        _, _, calls = self.lines(PROGRAMS / "styles" / "windows_lines.c")
        self.assertEqual([call["sources"] for call in calls[:2]],
                         [{"b": "BASE", "e": "2"}, {"b": "b", "e": "less(e)"}])

    def test_python(self):
        _, lines, _ = self.lines(PROGRAMS / "styles" / "pairs.py")
        self.assertEqual(lines[:4], [("call", 8), ("action", 4), ("action", 4), ("call", 5)])
        _, _, calls = self.lines(PROGRAMS / "styles" / "keywords.py")
        self.assertEqual(calls[1]["sources"],
                         {"i": "i + 1", "acc": "acc + (word[i],)", "sep": '"+"'})
        _, _, calls = self.lines(PROGRAMS / "styles" / "methods.py")
        self.assertEqual(calls[1]["sources"], {"self": "self.left"})

    def test_random_recursions_match_a_model_in_both_languages(self):
        def model(n, k, steps, depth=0):
            rows, total = [], k
            for drop, factor in steps if n > 0 else []:
                inner, value = model(n - drop, k * factor, steps, depth + 1)
                rows += inner + [f"{'  ' * depth}  > got {value}"]
                total += value
            return [f"{'  ' * depth}f(n={n}, k={k}) -> {total}"] + rows, total

        for seed in range(3):
            chance = random.Random(seed)
            steps = [(chance.randint(1, 3), chance.randint(-300, 300)) for _ in range(seed + 1)]
            calls = [f"v = f(n - {drop}, k * {factor}); t += v; " for drop, factor in steps]
            (self.folder / "f.c").write_text(
                "#include <stdio.h>\nlong f(int n, long k) { long v, t = k; if (n > 0) {"
                + "".join(call + 'printf("got %ld\\n", v);' for call in calls) + "} return t; }")
            (self.folder / "f.py").write_text(
                "def f(n, k):\n t = k\n if n > 0: "
                + "".join(call + "print('got', v); " for call in calls) + "\n return t")
            for name in ("f.c", "f.py"):
                with self.subTest(name, seed=seed):
                    _, events, _ = self.events(name, "--call", "f(5, 7)")
                    self.assertEqual(outline(events), model(5, 7, steps)[0])


class Examples(Case):
    def test_homework_makes_the_moves_of_the_built_in_solver(self):
        for name in ("homework.c", "homework.py"):
            with self.subTest(name):
                self.assertEqual(self.text("moves", "-f", "plain", EXAMPLES / name, stdin="4\n"),
                                 self.text("moves", "-f", "plain", 4))

    def test_the_illegal_move_is_marked_on_its_frame(self):
        _, events, end = self.events(EXAMPLES / "wrong_homework.c", stdin="3\n", status=1)
        self.assertEqual([(event["order"], event["frame"]) for event in events
                          if "illegal" in event], [(3, 4)])
        self.assertRegex(end["diagnosis"],
                         r"\AMove 3 is illegal: [^.]+\. Likely cause: the second recursive call")

    def test_the_likely_cause_is_the_one_that_check_names(self):
        first, second = " hanoi(n - 1, a, c, b)\n", " hanoi(n - 1, b, a, c)\n"
        move = " print(f'Move disk {n} from {a} to {c}')\n"
        for body, disks, cause in [
                (" if n == 0: return\n" + first + move, 2, "second recursive call is missing"),
                (" if n == 0: return\n" + first + move, 4, "second recursive call is missing"),
                (" if n == 1: return\n" + first + move + second, 3, "off by one")]:
            with self.subTest(body=body, disks=disks):
                (self.folder / "h.py").write_text(
                    f"def hanoi(n, a, b, c):\n{body}hanoi({disks}, 'A', 'B', 'C')")
                (self.folder / "moves.txt").write_text(
                    self.rectree("moves", "h.py", "-f", "plain", status=1).stdout)
                [verdict] = self.json("check", "moves.txt", status=1)
                self.assertIn(cause, verdict["cause"])
                self.assertIn(verdict["cause"], self.events("h.py", status=1)[2]["diagnosis"])

    def test_only_moves_are_actions_and_the_rule_is_found(self):
        (self.folder / "strict.py").write_text(
            "def go(n, a, c):\n if n:\n  print('entering level', n)\n  go(n - 1, a, c)\n"
            "  print(f'disk {n}: {a} -> M')\n  go(n - 1, c, a)\n  print(f'disk {n}: M -> {c}')\n"
            "  go(n - 1, a, c)\ngo(2, 'L', 'R')")
        header, _, end = self.events("strict.py")
        self.assertEqual((header["rule"], end["actions"]), ("strict", 8))

    def test_queens_prints_both_solutions(self):
        _, events, _ = self.events(EXAMPLES / "queens.py")
        self.assertEqual([re.findall(r"\d", event["text"]) for event in events
                          if event["event"] == "action"], [list("1302"), list("2031")])

    def test_sierpinski_has_three_calls_a_level(self):
        _, events, _ = self.events(EXAMPLES / "sierpinski.c", "--", 3)
        self.assertEqual(len(calls_in(events)), 1 + 3 + 9 + 27)
