"""Python programs: what recurses, which returns are missing, and that tracing changes nothing.

They run under the python3 on the PATH, so that tests/run.sh can try other versions."""

import random
import textwrap
import time

from support import DATA, Case
from test_programs import calls_in, outline

SAMPLES = DATA / "programs" / "python"

COUNTDOWN = """
def f(n):
    say(f"down {n}\\n")
    if n:
        f(n - 1)
    say(f"up {n}\\n")
f(1)
"""
COUNTED_DOWN = ["f(n=1)", "  > down 1", "  f(n=0)", "    > down 0", "    > up 0", "  > up 1"]


class PythonCase(Case):
    def write(self, *parts, name="a.py"):
        text = "".join(textwrap.dedent(part).lstrip("\n") for part in parts)
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def names_called(self, *words):
        return " ".join(call["function"] for call in calls_in(self.events(*words)[1]))


class Decorators(PythonCase):
    CACHED = """
        from functools import lru_cache
        @lru_cache(
            maxsize=None)
        def fib(n):
            return n if n < 2 else fib(n - 1) + fib(n - 2)
        fib(5)
        """

    def test_a_function_begins_at_its_first_decorator(self):
        header, _, _ = self.events(self.write(self.CACHED))
        self.assertEqual([(f["line"], f["last_line"]) for f in header["functions"]], [(2, 5)])

    def test_a_comparison_shows_why_there_are_fewer_frames(self):
        self.assertIn("@lru_cache", self.text("compare", "fib", 5, self.write(self.CACHED)))


class WhatRecurses(PythonCase):
    OTHER = "def other(n): return n and other(n - 1)\nother(0)\n"

    def test_samples(self):
        self.assertEqual(self.names_called(SAMPLES / "visitor.py"),
                         "show show show visit visit_add visit visit")
        self.assertEqual(self.names_called(SAMPLES / "dispatch.py"),
                         "ev add ev ev add ev ev fact fact")

    def test_calls_that_name_no_function(self):
        for text, expected in [
            ("def f(n, g): return n and g(n - 1, g)\nf(1, f)", "f f"),
            ("def on(g, n): return g(n)\ndef f(n): return n and on(T[0], n - 1)\nT = [f]\nf(1)",
             "f on f"),
            ("def f(n): return n and globals()['f'](n - 1)\nf(1)", "f f"),
            ("def f(n): return n and eval('f(n - 1)')\nf(1)", "f f"),
            ("def f(n): return n and T[0](n)\nT = [lambda n: f(n - 1)]\nf(1)", "f f"),
            ("def f(n): return n and g(n - 1)\ng = f\nf(1)", "f f"),
            ("T = []\n@T.append\ndef f(n): return n and T[0](n - 1)\nT[0](1)", "f f"),
            ("class N:\n def __init__(s, n): s.n = n\n"
             " def __neg__(s): return s.n and -s.n\n-N(N(0))", "__neg__ __neg__"),
            ("import ast\nclass V(ast.NodeVisitor):\n"
             " def visit_BinOp(s, t): s.generic_visit(t)\nV().visit(ast.parse('1 + 2 + 3'))",
             "visit_BinOp visit_BinOp"),
            ("class V:\n def go(s, n): return getattr(s, 'down')(n)\n"
             " def down(s, n):\n  if n: yield from s.go(n - 1)\nlist(V().go(1))", "down down"),
        ]:
            with self.subTest(text):
                self.assertEqual(self.names_called(self.write(self.OTHER, text)),
                                 "other " + expected)

    def test_a_call_reaches_through_a_table(self):
        self.assertEqual(self.names_called(SAMPLES / "dispatch.py", "--call", "ev(('+', 1, 2))"),
                         "ev add ev ev")

    def test_what_sets_up_a_call_is_not_recorded(self):
        self.write("def f(n): return n and f(n - 1)\ndef make(n): return n and T[0](n - 1)\n"
                   "T = [make]\nSTART = make(2) + 1")
        self.assertEqual(self.names_called("a.py", "--call", "f(START)"), "f f")

    def test_a_decorators_wrapper_is_no_frame(self):
        fib = "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
        function = "def memo(f):\n def call(n): return f(n)\n return call\n"
        kind = "class memo:\n def __init__(s, f): s.f = f\n def __call__(s, n): return s.f(n)\n"
        for parts in [(function, "@memo\n", fib), (kind, "@memo\n", fib),
                      (function, fib, "fib = memo(fib)\n")]:
            with self.subTest(parts):
                self.assertEqual(self.names_called(self.write(*parts, "fib(2)")), "fib fib fib")

    def test_random_tables_against_the_interpreters_own_stack(self):
        observer = """
            import runpy, sys
            stack, calls, recursive = [], [], set()
            def observe(frame, event, _):
                name = frame.f_code.co_name
                if frame.f_code.co_filename == "a.py" and name != "<module>":
                    if event == "call":
                        recursive.update(stack[stack.index(name):] if name in stack else [])
                        stack.append(name)
                        calls.append(name)
                    elif event == "return":
                        stack.pop()
            sys.setprofile(observe)
            runpy.run_path("a.py")
            print(*(name for name in calls if name in recursive or name == "other"))
            """
        self.write(observer, name="observer.py")
        for seed in range(12):
            chance = random.Random(seed)
            bodies = [" + ".join(f"T[{chance.randrange(6)}](n - 1)"
                                 for _ in range(chance.randrange(3))) or "1" for _ in range(6)]
            self.write(self.OTHER, *(f"def f{i}(n): return n and {body}\n"
                                     for i, body in enumerate(bodies)),
                       "T = [f0, f1, f2, f3, f4, f5]\nT[0](3), T[1](4)")
            with self.subTest(seed):
                self.assertEqual(self.names_called("a.py"),
                                 self.tool("python3", "observer.py").stdout.strip())

    def test_a_printed_line_has_the_line_of_its_shown_frame(self):
        self.write(self.OTHER, """
            def say(n):
                print(n)
            def f(n):
                T[0](n)
                return n and T[1](n - 1)
            T = [say, f]
            f(1)
            """)
        _, events, _ = self.events("a.py")
        self.assertEqual([event["line"] for event in events if event["event"] == "action"], [6, 6])

    def test_a_busy_helper_with_a_large_argument_stops_nothing(self):
        self.write(self.OTHER, """
            def size(grid): return len(grid)
            grid, table = [[0] * 100] * 100, [size]
            for _ in range(300000): table[0](grid)
            """)
        began = time.monotonic()
        self.assertEqual(self.names_called("a.py"), "other")
        self.assertLess(time.monotonic() - began, 10)

    def test_a_helper_that_recurses_very_late_is_named(self):
        self.write(self.OTHER, """
            def late(n, text): return n and T[0](n - 1, text)
            T = [late]
            for _ in range(10000): late(0, "x" * 200)
            late(1, "")
            """)
        self.assertIn("--function late", self.rectree("tree", "a.py").stderr)
        self.assertEqual(self.names_called("a.py"), "other")
        self.assertEqual(len(self.names_called("a.py", "--function", "late").split()), 10002)

    def test_a_helper_that_starts_a_thread_does_not_hide_it(self):
        self.write("""
            import threading
            def f(n): return n and f(n - 1)
            class App:
                def main(self):
                    thread = threading.Thread(target=f, args=(1,))
                    thread.start()
                    thread.join()
            App().main()
            """)
        self.assertEqual(self.names_called("a.py"), "f f")


class MissingReturns(PythonCase):
    GCD = """
        def f(a, b):
            if b == 0:
                return a
            f(b, a % b)
            done = True
        """
    WALK = """
        def f(n):
            if n == 0:
                return False
            f(n - 1)
        """

    def blamed(self, *words, status=1):
        """For each frame that is marked: its first argument, and its line."""
        _, events, end = self.events(*words, status=status)
        found, stack = [], []
        for event in events:
            if event["event"] == "call":
                stack.append(event)
            elif event["event"] == "return":
                call = stack.pop()
                if call.get("fault") == "ended without a value":
                    self.assertNotIn("value", event)
                    found.append((next(iter(call["args"].values())), event["line"]))
        self.assertEqual("a return is missing" in end.get("diagnosis", ""), bool(found))
        return found

    def test_right_samples(self):
        for name, calls in [("exit_with_none.py", 7), ("list_thrown_away.py", 3)]:
            _, events, end = self.events(SAMPLES / name)
            self.assertEqual((len(calls_in(events)), end["outcome"]), (calls, "completed"))

    def test_every_frame_that_drops_a_needed_value_is_marked_at_that_line(self):
        for use in ["print(f(12, 18))", "x = f(12, 18)\ny = x\nprint(y)", "if f(12, 18): pass",
                    "def main(): return f(12, 18)\nprint(main())", "print([f(12, 18)])",
                    "def main():\n x = f(12, 18)\n return x\nprint(main())", "f(12, 18) + 1",
                    "def on(g): return g(12, 18) or other(0)\ndef other(n): n and other(0)\non(f)"]:
            with self.subTest(use):
                self.assertEqual(self.blamed(self.write(self.GCD, use)),
                                 [(12, 4), (18, 4), (12, 4)])
        self.assertEqual(len(self.blamed(self.write(self.GCD), "--call", "f(12, 18)")), 3)

    def test_a_value_that_nobody_needs_is_not_missed(self):
        for use in ["f(2)", "_ = f(2)", "x = f(2)\nx = 1\nprint(x)", "raise SystemExit(f(2))",
                    "import sys\nx = f(2)\nsys.exit(x)", "def main(): return f(2)\nmain()",
                    "list(f(n) for n in [2])", "{n: f(n) for n in [2]}", "True and f(2)",
                    "list(map(f, [2]))", "(lambda: f(2))()", "assert f(2) is None",
                    "if not f(2): pass", "any(f(n) for n in [2])", "f(2), f(1)"]:
            with self.subTest(use):
                self.assertEqual(self.blamed(self.write(self.WALK, use), status=0), [])
        self.assertEqual(self.blamed(self.write(self.WALK), "--call", "f(2)", status=0), [])

    def test_none_may_be_the_answer(self):
        for text in [
            "def f(n):\n if n == 0: return 5\n r = f(n - 1)\n if r > 9: return r\nprint(f(1))",
            "def f(n):\n if n == 0: return 5\n f(n - 1)\n return None\nprint(f(1))",
            "def f(n):\n if n < 0: return 5\n if n: f(n - 1)\nprint(f(2))",
            "def g(): return 1\ndef f(n):\n if n: return f(n - 1)\n g()\nprint(f(2))",
            "import asyncio\nasync def f(n):\n if n == 0: return 5\n await f(n - 1)\n"
            "asyncio.run(f(2))",
        ]:
            with self.subTest(text):
                self.assertEqual(self.blamed(self.write(text), status=0), [])

    def test_other_ways_to_drop_a_value(self):
        for body, expected in [
            ("r = 2 * f(n - 1)", [(1, 3)]),
            ("for m in [n - 1]:\n  if m < 0: return m\n  f(m)", [(1, 5)]),
            ("if f(n - 1): print('found')", [(1, 3)]),
            ("f(n - 1)\n return", [(1, 3)]),
        ]:
            with self.subTest(body):
                self.write(f"def f(n):\n if n == 0: return 1\n {body}\nprint(f(1))")
                self.assertEqual(self.blamed("a.py"), expected)

    def test_a_frame_that_hands_the_none_on_is_not_at_fault(self):
        self.write("def f(n):\n if n == 0: return 1\n if n % 2: return f(n - 1)\n f(n - 1)\n"
                   "print(f(4))")
        self.assertEqual(self.blamed("a.py"), [(2, 4), (4, 4)])

    def test_a_none_that_causes_an_exception_is_followed_to_its_frame(self):
        for body, expected in [
            ("return f(0) + f(1)", [0]),
            ("return f(0) + f(-1)", [0, -1]),
            ("a = f(0)\n b = f(1)\n return a + b", [0]),
            ("a, b = f(0), f(1)\n return max(a, b)", [0]),
            ("a, b = f(0)", [0]),
            ("return f(0).real", [0]),
            ("for x in f(0): pass", [0]),
            ("return sum([f(m) for m in (0, 1, -1)])", [0, -1]),
            ("return size(f(0))", [0]),
            ("return f(3) + 1 if n == 2 else f(0)", [0]),
            # These fail on another None.
            ("f(0)\n return None + 1", []),
            ("r = f(0)\n return r or NOTHING + 1", []),
            ("print(f(0), NOTHING.real)", []),
        ]:
            with self.subTest(body):
                self.write("NOTHING = None\ndef size(x): return len(x)\n"
                           "def f(n):\n if n == 1: return 1\n if n > 1:\n"
                           + textwrap.indent(" " + body, " ") + "\nf(2)")
                self.assertEqual([n for n, _ in self.blamed("a.py")], expected)

    def test_what_is_made_from_a_missing_value_is_no_result(self):
        self.write("def f(n):\n if n == 0: return 'x'\n if n > 1: return f'({f(n - 1)})'\n"
                   " f(n - 1)\nprint(f(3))")
        self.assertEqual(outline(self.events("a.py", status=1)[1]), [
            "f(n=3) -> ?", "  f(n=2) -> ?", "    f(n=1) [ended without a value]",
            '      f(n=0) -> "x"'])


class Output(PythonCase):
    def test_samples(self):
        for name in ("rewrapped_stdout.py", "restored_stdout.py"):
            _, events, _ = self.events(SAMPLES / name)
            self.assertEqual(outline(events), ["f(n=2)", "  > x 2", "  f(n=1)", "    > x 1",
                                               "    f(n=0)", "      > x 0"])

    def test_each_way_to_print_reaches_its_frame(self):
        for setting in [
            "sys.stdout = io.TextIOWrapper(sys.stdout.detach()); say = sys.stdout.write",
            "sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach()); say = sys.stdout.write",
            "sys.stdout = os.fdopen(sys.stdout.fileno(), 'w', 1); say = sys.stdout.write",
            "sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, 'w')))\n"
            "say = sys.stdout.write",
            "sys.stdout.reconfigure(encoding='ascii'); say = sys.stdout.write",
            "say = io.TextIOWrapper(sys.stdout.buffer).write",
            "say = io.TextIOWrapper(io.BufferedWriter(sys.stdout.buffer.raw)).write",
            "say = open(os.dup(1), 'w').write; sys.stdout.close()",
            "say = open('/dev/stdout', 'w').write",
            "say = open(1, 'w').write; del sys.stdout",
            "say = sys.__stdout__.write; sys.stdout = None",
            "say = lambda text: sys.stdout.buffer.write(text.encode())",
            "say = lambda text: os.write(1, text.encode())",
            "say = lambda text: os.system('echo ' + text)",
            "class Tee:\n def write(self, text): sys.__stdout__.write(text)\n"
            " def flush(self): pass\nsys.stdout = Tee(); say = lambda text: print(text, end='')",
        ]:
            with self.subTest(setting):
                self.write("import codecs, io, os, sys\n", setting + "\n", COUNTDOWN)
                self.assertEqual(self.tool("python3", "-E", "a.py").stdout,
                                 "down 1\ndown 0\nup 0\nup 1\n")
                self.assertEqual(outline(self.events("a.py")[1]), COUNTED_DOWN)

    def test_output_that_goes_elsewhere_arrives_there(self):
        for setting in ["sys.stdout = open('out', 'w')",
                        "os.dup2(os.open('out', os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)"]:
            with self.subTest(setting):
                self.write(f"import os, sys\n{setting}\nsay = sys.stdout.write\n", COUNTDOWN)
                self.assertEqual(outline(self.events("a.py")[1]), ["f(n=1)", "  f(n=0)"])
                self.assertEqual((self.folder / "out").read_text(), "down 1\ndown 0\nup 0\nup 1\n")

    def test_the_last_words_before_a_sudden_exit(self):
        self.write("import os\ndef f(n):\n os.write(1, b'bye')\n os._exit(0)\nf(0)")
        self.assertEqual(outline(self.events("a.py")[1]), ["f(n=0) open", "  > bye"])

    def test_an_exit_message_reaches_standard_error(self):
        self.assertIn("error: negative\n", self.rectree("tree", SAMPLES / "exit_message.py").stderr)
        self.assertEqual(self.names_called(SAMPLES / "exit_message.py"), "f f")

    def test_the_programs_own_exception_hook_runs(self):
        self.write("import sys\nsys.excepthook = lambda *_: print('sorry', file=sys.stderr)\n"
                   "def f(n): return f(n - 1) if n else 1 / n\nf(1)")
        self.assertIn("sorry\n", self.rectree("tree", "a.py", status=1).stderr)


class Values(PythonCase):
    def test_samples(self):
        calls = calls_in(self.events(SAMPLES / "empty_flag.py")[1])
        self.assertEqual([call["args"]["p"]["text"] for call in calls], ["P(0)"] * 2 + ["A|B"] * 2)
        self.assertEqual(outline(self.events(SAMPLES / "empty_field.py")[1])[::2], [
            "pour(a=Pile(items=[1, 2]), b=Pile(items=[]))",
            "    pour(a=Pile(items=[]), b=Pile(items=[2, 1]))"])

    def test_no_value_runs_the_programs_code_or_fails(self):
        kinds = """
            import enum, fractions, os, queue
            def trap(*_): os._exit(9)
            TRAPS = dict.fromkeys("__getattr__ __getattribute__ __len__ __eq__ __bool__ __iter__ "
                                  "__getitem__ __repr__ __str__ bit_length items".split(), trap)
            TRAPS["__class__"] = property(trap)
            def odd(base, *args): return type("Odd", (base,), TRAPS)(*args)
            class Meta(type): __getattribute__ = __eq__ = trap
            class Shy(metaclass=Meta): pass
            class Base: __slots__ = ("a", "unset")
            class Slots(Base):
                __slots__ = ("b",)
                def __init__(self): self.a, self.b = 1, 2
            class Holder:
                def __init__(self, item): self.item = item
            class Bits(enum.IntFlag): A = 1; B = 2; BOTH = 3; C = 4
            class Colour(enum.Enum):
                RED = 1
                name = property(trap)
            loop = []
            loop.append(loop)
            def f(n, value): return n and f(n - 1, value)
            """
        cases = {
            "odd(object)": "Odd()", "odd(int, 5)": "5", "odd(str, 'a')": "'a'",
            "odd(list, [1])": [1], "odd(dict, {1: 2})": "{1: 2}", "odd(tuple, [1])": "(1,)",
            "Holder(odd(list, [1]))": "Holder(item=[1])", "Holder(odd(object))": "Holder(…)",
            "Shy()": "Shy()", "Shy": "Shy", "Slots()": "Slots(a=1, b=2)", "Colour.RED": "RED",
            "Bits(0)": "Bits(0)", "Bits(3)": "BOTH", "Bits(5)": "A|C", "Bits(9)": "Bits(9)",
            "10 ** 5000": "… (16,610 bits)", "bytearray(b'a')": "bytearray(b'a')",
            "queue.Queue()": "Queue(…)", "(loop,)": "([↺],)", "fractions.Fraction(1, 3)": "1/3",
        }
        huge = ["range(10 ** 5000)", "fractions.Fraction(10 ** 5000)", "'\\ud800'"]
        self.write(kinds, *(f"f(0, {value})\n" for value in [*cases, *huge]))
        calls = calls_in(self.events("a.py", "--function", "f")[1])
        self.assertEqual(len(calls), len(cases) + len(huge))
        self.assertEqual([value if isinstance(value, list) else value["text"]
                          for value in (call["args"]["value"] for call in calls[:len(cases)])],
                         list(cases.values()))

    def test_only_an_uncaught_exception_is_asked_for_its_text(self):
        text = """
            class Found(Exception):
                def __str__(self):
                    print("asked")
                    return "at last"
            def f(n):
                if n == 0: raise Found(7)
                f(n - 1)
            f(1)
            """
        _, events, end = self.events(self.write(text), status=1)
        self.assertEqual(outline(events), ["f(n=1) raises Found: 7",
                                           "  f(n=0) raises Found: 7 [failed at line 6]"])
        self.assertIn("Found: at last", end["diagnosis"])


class SameAsUntraced(PythonCase):
    """Each program reports on standard error, which must be what it is without the tracer."""

    START = """
        import sys
        def report(*what): print(*what, file=sys.stderr)
        def f(n): return n and 1 + f(n - 1)
        f(1)
        """

    def check(self, text):
        self.write(self.START, text)
        untraced = self.tool("python3", "-B", "a.py", "one", "--two").stderr
        self.assertNotEqual(untraced, "")
        self.assertEqual(self.rectree("trace", "a.py", "-f", "jsonl", "--", "one", "--two").stderr,
                         untraced)

    def test_what_it_knows_of_itself(self):
        self.check("""
            import inspect, pickle
            def g(n, step=1): "Doc."; return n and g(n - step)
            report(__file__, __name__, __doc__, __spec__, __builtins__, sys.argv, sys.path[0])
            report(g.__name__, g.__doc__, g.__defaults__, inspect.signature(g))
            report(inspect.getsource(g), pickle.loads(pickle.dumps(g)) is g)
            report(sys.stdout.name, sys.stdout.mode, sys.stdout is sys.__stdout__)
            """)

    def test_its_own_recursion_limit(self):
        self.check("""
            def deepest(n):
                try: return deepest(n + 1)
                except RecursionError: return n
            for limit in (0, 1.5, 30, 5000):
                try: sys.setrecursionlimit(limit)
                except Exception as error: report(type(error))
                report(sys.getrecursionlimit(), f(20), 0 < sys.getrecursionlimit() - deepest(0) < 5)
            """)

    def test_deep_recursion_in_a_thread_whose_stack_just_suffices(self):
        self.check("""
            import threading
            sys.setrecursionlimit(10 ** 6)
            threading.stack_size(1 << 24)
            threading.Thread(target=lambda: report(f(20000))).start()
            """)

    def test_deep_generators_and_caches(self):
        self.check("""
            import functools
            def g(n):
                if n: yield from g(n - 1)
                else: yield n
            @functools.lru_cache(None)
            def h(n): return n and 1 + h(n - 1)
            report(list(g(900)), h(300))
            """)

    def test_its_own_trace_and_profile_functions(self):
        self.check("""
            def hook(frame, event, _):
                if event in ("call", "return"): report(event, frame.f_code.co_name)
                return hook
            for put, get in (sys.settrace, sys.gettrace), (sys.setprofile, sys.getprofile):
                put(hook)
                f(2)
                same = get() is hook
                put(None)
                report(same, get())
            """)

    def test_its_own_module_with_a_name_from_the_library(self):
        self.write("MINE = 1", name="ast.py")
        self.check("import ast\nreport(ast.MINE)")

    def test_what_runs_as_python_ends(self):
        self.check("""
            import atexit
            class Last:
                def __del__(self): print("gone", f(1)); report("gone")
            last = Last()
            atexit.register(lambda: report(f(2)))
            """)

    def test_methods_of_every_kind(self):
        self.check("""
            import abc, asyncio, contextlib, dataclasses, functools, inspect
            @dataclasses.dataclass(order=True)
            class A(abc.ABC):
                x: int
                def __post_init__(self): self.__hide(abs(self.x))
                def __hide(self, __y): self.y = int(__y)
                def __init_subclass__(cls): report(cls.__name__)
                def __class_getitem__(cls, item): return str(item)
                @functools.cached_property
                def z(self): return str(self.y)
                @contextlib.contextmanager
                def opened(self): yield str(self.x)
                async def wait(self): await asyncio.sleep(0)
            class B(A):
                def __post_init__(self): super().__post_init__()
            with B(-1).opened() as x: report(x, B(2).z, A[3], inspect.iscoroutinefunction(A.wait))
            """)

    def test_a_very_long_expression(self):
        self.check("report(" + " + ".join(["f(0)"] * 400) + ")")

    def test_a_pool_of_processes(self):
        self.check("""
            import multiprocessing
            if __name__ == "__main__":
                with multiprocessing.Pool(1) as pool: report(pool.map(f, [1, 2]))
            """)
