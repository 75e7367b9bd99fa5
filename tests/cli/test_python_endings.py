"""How a Python frame is said to end: its reason, its working, its variables, a cache, a tail call.

They run under the python3 on the PATH, so that tests/run.sh can try other versions."""

import os
import re
import textwrap

from test_python_programs import PythonCase


class Ending(PythonCase):
    def frames(self, *words):
        return self.json("tree", *words, "--depth", "all")["frames"]

    def column(self, field, *words):
        return [frame.get(field) for frame in self.frames(*words)]

    def write_f(self, body, call):
        return self.write("def f(n):\n" + textwrap.indent(body, " ") + "\n" + call)

    def endings(self, name):
        """The sentences, in order of return."""
        return re.findall(r"└ (.*?)(?:; it is the|\.$)", self.text("trace", name), re.M)


class Reasons(Ending):
    def test_a_last_if_is_a_reason_only_if_its_other_way_goes_on_or_leaves(self):
        for body, expected in [
            ("if n > 0: f(n - 1)", ["n > 0 does not hold", None]),
            ("if n == 0: print(n)\nelse: f(n - 1)", ["n == 0 holds", None]),
            ("if n > 0: f(n - 1)\nif n > 5: print(n)", [None, None]),
            ("if n > 0: f(n - 1)\nif n > 5: print(n)\nelse: print(-n)", [None, None]),
            ("if n == 0:\n if n > 5: print(n)\nelse: f(n - 1)", ["n == 0 holds", None]),
            ("if n > 5: print(n)\nelif n > 0: f(n - 1)", ["n > 0 does not hold", None]),
            ("if n > 0: f(n - 1)\nif n > 5: raise ValueError", ["n > 5 does not hold", None]),
            ("yield n\nif n > 0: yield from f(n - 1)", ["n > 0 does not hold", None]),
            ("if n > 0: yield from f(n - 1)\nif n < 5: yield n", [None, None]),
            ("if n == 0: yield n\nelse: yield from f(n - 1)", ["n == 0 holds", None]),
        ]:
            with self.subTest(body):
                said = self.endings(self.write_f(body, "list(f(1) or [])"))
                reasons = [re.match(r"In frame \d, (.*), so it", line) for line in said]
                self.assertEqual([reason and reason[1] for reason in reasons], expected)

    def test_the_end_of_a_body_is_its_last_line(self):
        for last in ["for _ in range(n):\n f(0)", "while n:\n n = f(0)", "if n:\n f(0)",
                     "try: n and f(0)\nfinally: pass", "with open(__file__):\n n and f(0)"]:
            with self.subTest(last):
                self.assertEqual(self.column("exit_line", self.write_f(last, "f(1)")), [3, 3])


class Workings(Ending):
    def test_an_expression_reads_as_it_would_on_one_line(self):
        for returned, expected in [
            ("n, f(0)", "(1, f(0)) = (1, 7)"),
            ("(n), (f(0))", "((1), (f(0))) = ((1), (7)) = (1, 7)"),
            ("(n, f(0))", "(1, f(0)) = (1, 7)"),
            ("f(0),", "(f(0),) = (7,)"),
            ("(\n f(0),\n)", "(f(0),) = (7,)"),
            ("max(\n f(0),  # it's first\n\n # next\n n,\n)", "max(f(0), 1) = max(7, 1) = 7"),
            ("(f(0)\n + n)", "f(0) + 1 = 7 + 1 = 8"),
            ("f(0) + \\\n n", "f(0) + 1 = 7 + 1 = 8"),
            ("len([\n '#', f(0)  # \"\n])", "len(['#', f(0)]) = len(['#', 7]) = 2"),
            ("(str(f(0))\n .upper())", 'str(f(0)).upper() = str(7).upper() = "7"'),
        ]:
            with self.subTest(returned):
                name = self.write_f("if n == 0: return 7\nreturn " + returned, "f(1)")
                self.assertEqual(self.endings(name)[-1], "Frame 1 returns " + expected)

    def test_a_literal_is_said_once(self):
        for returned, expected in [("'a'", '"a"'), ("['', -1e3]", '["", -1000.0]'), ("0x10", "16"),
                                   ("0,1", "(0, 1)"), ("{'a':()}", '{"a": ()}'), ("~1", "~1 = -2")]:
            with self.subTest(returned):
                self.assertEqual(self.endings(self.write_f("return " + returned, "f(1)")),
                                 ["Frame 1 returns " + expected])


class TailCalls(Ending):
    def test_only_a_call_after_which_nothing_is_left_to_do(self):
        for body, expected in [
            ("return f(0)", True), ("return f(0) if n else 0", True), ("return n and f(0)", True),
            ("f(0)", True), ("if n: f(0)\nelse: print()", True), ("f(0)\nreturn", True),
            ("return 1 + f(0) if n > 1 else [f(0)]", False), ("return f(0) or n", False),
            ("f(0)\nprint()", False), ("f(0)\nreturn 1", False), ("for _ in 'a': f(0)", False),
            ("x = f(0)\nreturn x", False), ("try: return f(0)\nfinally: pass", False),
            ("with open(__file__): return f(0)", False), ("return str(f(0))", False),
        ]:
            with self.subTest(body):
                name = self.write_f("if n == 0: return\n" + body, "f(1)")
                calls = [event for event in self.events(name)[1] if event["event"] == "call"]
                self.assertEqual([call.get("tail", False) for call in calls], [False, expected])

    def test_no_first_frame_is_one(self):
        name = self.write_f("return n and 1 + f(0)", "def main(): return f(1)\nmain()")
        self.assertNotIn("tail call", self.text("trace", name))


class Variables(Ending):
    def test_a_parameter_is_a_local_only_where_it_was_given_another_value(self):
        self.write("""
            def f(n, seen=None):
                if seen is None: seen = []
                seen += [n]
                if n == 2: n = 1
                return n and f(n - 1, seen)
            f(2)
            """)
        self.assertEqual(self.column("locals", "a.py"), [{"seen": [2, 0], "n": 1}, None])
        self.assertEqual(self.column("after", "a.py"), [None, {"seen": [2, 0]}])

    GENERATOR = """
        count = 0
        def f(n, mine, theirs):
            global count
            count += 1
            mine.append(n)
            yield n
            if n: yield from f(n - 1, mine, theirs)
        theirs = []
        """

    def test_a_generator_is_said_to_have_yielded(self):
        self.write("""
            def f(n):
                if n == 3: return list(f(2))
                if n: yield from f(n - 1); yield [n]
            list(f(3))
            """)
        (self.folder / "a.jsonl").write_text(self.text("trace", "a.py", "-f", "jsonl"))
        for subject in ("a.py", "a.jsonl"):
            self.assertEqual(self.column("yielded", subject), [None, True, True, True])
            story = " ".join(self.text("trace", subject).replace("│", "").split())
            for words in ("having yielded nothing", "having yielded [1];",
                          "Frame 2 ends, having yielded [1] and [2];", "it returns list("):
                self.assertIn(words, story)

    def test_what_a_generator_leaves_changed(self):
        self.write(self.GENERATOR, "list(f(1, [], theirs))")
        self.assertEqual(self.column("after", "a.py"), [{"mine": [1, 0], "count": 2}] * 2)

    def test_a_generator_is_not_credited_with_the_changes_of_others(self):
        for use, changed in [("for x in f(1, [], theirs): theirs.append(x)", ["mine", "count"]),
                             ("for x in f(1, [], theirs): count += 1", ["mine"]),
                             ("g = f(1, [], theirs); theirs += [0]; list(g)", ["mine", "count"])]:
            with self.subTest(use):
                after = self.column("after", self.write(self.GENERATOR, use))
                self.assertEqual([list(variables) for variables in after], [changed] * 2)

    def test_a_librarys_class_keeps_its_fields_to_itself(self):
        for base in ["turtle.Turtle", "threading.Thread", "random.Random"]:
            with self.subTest(base):
                self.write(f"""
                    import random, threading, turtle
                    class Own({base}):
                        def f(self, n):
                            self.steps, self.__last = n + 1, n
                            return n and self.f(n - 1)
                    Own().f(1)
                    """)
                self.assertEqual(self.column("args", "a.py")[1]["self"]["fields"],
                                 {"steps": 2, "_Own__last": 1})

    def test_an_installed_packages_objects_are_not_the_programs(self):
        (self.folder / "dist-packages").mkdir()
        self.write("class Thing:\n def __init__(self): self.inner = 1", name="dist-packages/p.py")
        self.write("import p\ndef f(thing): pass\nf(p.Thing())")
        tree = self.json("tree", "a.py", env={**os.environ, "PYTHONPATH": "dist-packages"})
        self.assertEqual(tree["frames"][0]["args"], {"thing": {"text": "Thing(…)"}})


class Caches(Ending):
    DECORATORS = """
        import functools
        def guard(f):
            return lambda n: 1 if n < 0 else f(n)
        def memo(f, known={}):
            return lambda n: known[n] if n in known else known.setdefault(n, f(n))
        """

    def calls(self, *decorators):
        self.write(self.DECORATORS, *(f"@{name}\n" for name in decorators),
                   "def f(n): return 1 if n == 0 else f(-1) * f(-1) * f(0) * f(0)\nf(1)")
        return [(f["args"]["n"], f.get("cached", False)) for f in self.frames("a.py")[1:]]

    def test_a_guard_is_no_cache(self):
        self.assertEqual(self.calls("guard"), [(0, False), (0, False)])
        self.assertEqual(self.calls("guard", "memo"), [(0, False), (0, True)])
        self.assertEqual(self.calls("guard", "functools.lru_cache(None)"), [(0, False), (0, True)])
        self.assertEqual(self.calls("functools.lru_cache(None)", "guard"),
                         [(-1, True), (0, False), (0, True)])

    def test_equal_arguments_need_not_be_the_same_objects(self):
        for decorator in ["memo", "functools.lru_cache(None)"]:
            self.write(self.DECORATORS, f"""
                @{decorator}
                def f(items): return items[5:] and [f(items[1:]), f(items[1:])]
                f((1, 2, 3, 4, 5, 6, 7))
                """)
            self.assertEqual(self.column("cached", "a.py"), [None, None, None, True, True])

    def test_a_method_whose_object_changes(self):
        self.write("""
            def memo(f, known={}):
                return lambda *key: known[key] if key in known else known.setdefault(key, f(*key))
            class A:
                calls = 0
                @memo
                def f(self, n):
                    self.calls += 1
                    return n and self.f(0) + self.f(0)
            A().f(1)
            """)
        self.assertEqual(self.column("cached", "a.py"), [None, None, True])
