"""A frame's variables, exits and structured values: in the story, in `tree -f json` and in saved
traces. Python is the judge of each sentence: it works the sums out and makes the changes."""

import copy
import json
import random
import re
import types

from support import Case

HEADER = {"format": "rectree-trace", "language": "python"}


def lines(*objects):
    return "".join(json.dumps(each) + "\n" for each in objects)


def call(args, **more):
    return {"event": "call", "function": "f", "args": args, **more}


def end(**more):
    return {"event": "return", **more}


def spelt(value):
    """A Python value as the manual says to write it."""
    if isinstance(value, list):
        return [spelt(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [spelt(item) for item in value]}
    if isinstance(value, dict):
        return {"dictionary": [[spelt(key), spelt(item)] for key, item in value.items()]}
    if isinstance(value, types.SimpleNamespace):
        return {"record": "Node", "id": value.key,
                "fields": {name: spelt(field) for name, field in vars(value).items()}}
    return value


def without_summaries(value):
    if isinstance(value, list):
        return [without_summaries(item) for item in value]
    if isinstance(value, dict):
        return {key: without_summaries(item) for key, item in value.items()
                if key != "text" or len(value) == 1}
    return value


def random_value(rng, depth):
    kind = rng.randrange(5) if depth else 4
    items = [random_value(rng, depth - 1) for _ in range(rng.randint(1, 4))] if kind < 4 else []
    if kind < 2:
        return items
    if kind == 2:
        return {f"k{i}": item for i, item in enumerate(items)}
    if kind == 3:
        return types.SimpleNamespace(key=rng.randint(1, 99), link=items[0])
    return rng.randint(-9, 9)


def change_a_part(rng, value):
    """Returns the value with one number somewhere in it changed, or one entry added."""
    if isinstance(value, int):
        return value + 100
    if isinstance(value, types.SimpleNamespace):
        value.link = change_a_part(rng, value.link)
    elif isinstance(value, dict) and rng.random() < 0.3:
        value[f"new{len(value)}"] = 1
    else:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = change_a_part(rng, value[key])
    return value


class Facts(Case):
    def story(self, *events):
        return self.text("trace", "-", stdin=lines(HEADER, *events))

    def frames(self, *subject, **more):
        return self.json("tree", *subject, **more)["frames"]


class Story(Facts):
    def test_a_return_says_why_and_what(self):
        story = self.text("trace", "fib", 4)
        self.assertIn("In frame 4, n < 2 holds, so it returns 1;", story)
        self.assertIn("Frame 1 returns fib(3) + fib(2) = 2 + 1 = 3;", story)
        self.assertIn("as a tail call", self.text("trace", "gcd"))
        self.assertNotIn("tail call", self.text("trace", "factorial"))

    def test_each_step_of_a_working_has_the_same_value(self):
        for subject in ["fib", 7], ["factorial", 9], ["gcd", 1071, 462], ["mergesort"]:
            names = {"merge": lambda left, right: sorted(left + right)}
            exec(self.events(*subject)[0]["source"], names)
            story = self.text("trace", *subject)
            workings = re.findall(r"returns (.* = [^;\n]*?)[;.]", story)
            self.assertGreater(len(workings), 2)
            for working in workings:
                values = [eval(step, names) for step in working.split(" = ")]
                self.assertEqual(values, values[-1:] * len(values), working)

    def test_a_negative_operand_keeps_its_meaning(self):
        story = self.story(call({"x": -2}), call({"x": -3}, operand=1), end(value=-1),
                           end(value=3, formula="{x} ** 2 + max({1}, {x}) + len({{})"))
        self.assertIn("returns (-2) ** 2 + max(f(-3), -2) + len({}) = "
                      "(-2) ** 2 + max(-1, -2) + len({}) = 3", story)

    def test_a_call_that_was_not_made_is_not_worked_out(self):
        story = self.story(call({}), call({}, operand=1), end(value=True),
                           end(value=True, formula="{1} or {2}", test="a", held=False))
        self.assertIn("In frame 1, a did not hold, so it returns True;", story)

    def test_a_test_is_no_reason_for_ending_after_the_calls_that_it_guards(self):
        story = self.story(call({}), call({}), end(test="lo < hi", held=False), end(test="lo < hi"))
        self.assertIn("In frame 2, lo < hi does not hold, so it returns;", story)
        self.assertIn("Frame 1 returns;", story)

    def test_a_cache_is_named(self):
        self.assertIn("returns 2 from the cache", self.story(call({}), end(value=2, cached=True)))

    def test_a_stretch_of_a_list_is_told_by_its_range(self):
        story = self.story(call({"a": [38, 27, 43, 3, 9]}), end(after={"a": [3, 27, 38, 43, 9]}))
        self.assertIn("returns, and leaves a[0..3] as [3, 27, 38, 43]", story)

    def test_making_the_changes_that_are_told_gives_what_the_call_left(self):
        rng = random.Random(14)
        pairs = []
        for _ in range(300):
            before = random_value(rng, 3)
            after = change_a_part(rng, copy.deepcopy(before))
            pairs.append((before, change_a_part(rng, after) if rng.random() < 0.5 else after))
        story = self.story(*[event for before, after in pairs for event in
                             (call({"x": spelt(before)}), end(after={"x": spelt(after)}))])
        told = re.findall(r"leaves (.*); it is", story)
        self.assertEqual(len(told), len(pairs))
        for (before, after), changes in zip(pairs, told):
            names = {"x": before}
            if "Node(" in changes or "…" in changes:  # a summary is not enough to make one from
                continue
            for change in re.split(r"(?:,| and) (?=x)", changes):
                path, value = change.split(" as ")
                exec(re.sub(r"\.\.(\d+)", r":\1 + 1", path) + " = " + value, names)
            self.assertEqual(names["x"], after, changes)

    def test_what_is_only_cut_shorter_has_not_changed(self):
        cut = [1, 2, {"text": "…"}]
        for after, changed in [(cut, False), ([9, 2, {"text": "…"}], True), ([1, 2], True)]:
            trace = lines(call({"a": [1, 2, 3, 4]}), end(after={"a": after}))
            self.assertEqual("after" in self.frames("-", stdin=trace)[0], changed, after)


class Frames(Facts):
    def test_a_frame_has_the_fields_that_apply(self):
        self.assertEqual(self.frames("mergesort", 2, 1), [
            {"frame": 1, "function": "mergeSort", "args": {"L": [2, 1]}, "exit_line": 7,
             "locals": {"half": 1, "left": [2], "right": [1]}, "value": [1, 2]},
            *({"frame": number, "parent": 1, "function": "mergeSort", "args": {"L": [item]},
               "exit_line": 3, "test": "len(L) <= 1", "held": True, "choice": f"L = [{item}]",
               "value": [item]} for number, item in [(2, 2), (3, 1)])])

    def test_a_classic_records_what_tracing_its_code_does(self):
        for subject, statement in [(["fib", 5], "fib(5)"), (["gcd", 12, 18], "gcd(12, 18)"),
                                   (["factorial", 4], "factorial(4)"),
                                   (["mergesort", 3, 1, 2], "mergeSort([3, 1, 2])")]:
            program = self.folder / "shown.py"
            program.write_text(self.events(*subject)[0]["source"] +
                               f"def merge(a, b):\n    return sorted(a + b)\n{statement}\n")
            self.assertEqual(self.frames(program), self.frames(*subject))

    def test_the_choice_is_the_turn_or_else_what_differs(self):
        for first, second, choices in [
            (call({"n": 1}, turn={"col": 0}), call({"n": 2}, turn={"col": 2}),
             ["col = 0", "col = 2"]),
            (call({"a": [1], "k": 0, "n": 1}), call({"a": [2], "k": 0, "n": 2}),
             ["n = 1", "n = 2"]),
            (call({}, outer={"path": [1]}), call({}, outer={"path": []}),
             ["path = [1]", "path = []"]),
            (call({"n": 1}), call({"n": 1}), [None, None]),
        ]:
            trace = lines(call({}), first, end(), second, end(), end())
            self.assertEqual([frame.get("choice") for frame in self.frames("-", stdin=trace)],
                             [None, *choices])

    def test_no_ghosts_keeps_a_leaf_that_changed_something(self):
        trace = lines(call({}), call({"a": [1]}), end(after={"a": [2]}),
                      call({"a": [2]}), end(after={"a": [2]}), end())
        self.assertEqual([f["frame"] for f in self.frames("-", "--no-ghosts", stdin=trace)], [1, 2])

    def test_only_the_frames_that_the_tree_shows_are_listed(self):
        self.assertEqual([f["frame"] for f in self.frames("simple", 40, "--depth", 2)],
                         [1, 2, 2 ** 39 + 1])


class Programs(Facts):
    def program(self, name, code):
        (self.folder / name).write_text(code)
        return name

    def test_only_a_frames_own_last_call_is_a_tail_call(self):
        program = self.program("a.py", "def f(n):\n if n == 2:\n  return 1 + f(1)\n"
                               " return f(0) if n else 0\n"
                               "def start():\n return f(2)\nstart()\n")
        self.assertEqual(["tail" in frame for frame in self.frames(program)], [False, False, True])

    def test_what_a_locals_finalizer_prints_is_its_frames(self):
        program = self.program("a.py", "class R:\n def __del__(self):\n  print('gone')\n"
                               "def f(n):\n r = R()\n if n:\n  f(n - 1)\nf(1)\n")
        self.assertEqual([(event["frame"], event["text"]) for event in self.events(program)[1]
                          if event["event"] == "action"], [(2, "gone"), (1, "gone")])
        self.assertEqual([list(frame["locals"]) for frame in self.frames(program)], [["r"], ["r"]])

    def test_a_returned_assignment_is_told_as_a_change(self):
        program = self.program("a.c", "int memo[3];\nint f(int n) { if (n < 2) return n;\n"
                               "return memo[n] = f(n - 1) + f(n - 2); }\n"
                               "int main(void) { f(2); }\n")
        self.assertIn("Frame 1 returns f(1) + f(0) = 1 + 0 = 1, and leaves memo[2] as 1",
                      self.text("trace", program))


class Saving(Facts):
    def test_any_value_comes_back_as_it_was_written(self):
        rng = random.Random(2)
        values = [spelt((random_value(rng, 4),)) for _ in range(100)] + [
            {"set": [1, 2]},
            {"record": "Ring", "id": 1, "fields": {"key": "<b>", "next": {"reference": 1}}}]
        trace = lines(*[event for value in values for event in
                        (call({"x": value}, outer={"y": value}), end(locals={"z": value}))])
        saved = self.text("trace", "-", "-f", "jsonl", stdin=trace)
        self.assertEqual(self.text("trace", "-", "-f", "jsonl", stdin=saved), saved)
        self.assertEqual(
            [without_summaries([frame["args"]["x"], frame["outer"]["y"], frame["locals"]["z"]])
             for frame in self.frames("-", stdin=saved)], [[value] * 3 for value in values])

    def test_a_structure_has_the_text_that_a_reader_of_version_1_shows(self):
        header, events, _ = self.events("-", stdin=lines(HEADER, call({
            "t": {"tuple": [1]}, "d": {"dictionary": [["a", True]]}, "s": {"set": []},
            "r": {"record": "Node", "id": 1, "fields": {"key": 5, "next": {"reference": 1}}},
        }), end()))
        self.assertEqual(header["version"], 1)
        self.assertEqual([value["text"] for value in events[0]["args"].values()],
                         ["(1,)", '{"a": True}', "set()", "Node(key=5)"])

    def test_a_large_grid_is_saved_by_its_changes(self):
        grid, grids = [[0] * 40 for _ in range(40)], []
        for step in range(100):
            grid[step % 40][step * 7 % 39] += 1
            grids.append(copy.deepcopy(grid))
        trace = lines(*[event for each in grids for event in (call({"grid": each}), end())])
        saved = self.text("trace", "-", "-f", "jsonl", stdin=trace)
        self.assertEqual(json.loads(saved.split("\n")[0])["version"], 2)
        self.assertLess(len(saved), len(trace) / 4)
        self.assertEqual([frame["args"]["grid"] for frame in self.frames("-", stdin=saved)], grids)

    def test_shared_values_must_be_given_and_cannot_multiply(self):
        header = {**HEADER, "version": 2}
        self.assertIn("line 2", self.refusal(
            "tree", "-", stdin=lines(header, call({"x": {"shared": 1}}), end())))
        doubling = [{"event": "value", "number": n + 1, "value": [{"shared": n} if n else 0] * 2}
                    for n in range(60)]
        self.assertIn("a million items", self.refusal("tree", "-", stdin=lines(header, *doubling)))

    def test_a_huge_value_is_spelt_briefly(self):
        huge = {"dictionary": [[n, list(range(300))] for n in range(300)]}
        story = self.story(call({"x": huge, "y": [huge] * 3}), end(value=huge))
        self.assertLess(max(map(len, story.split("\n"))), 250)
