"""What is recorded of a Python program's frames, held to what sys.settrace sees of them."""

import json

from support import DATA
from test_python_programs import PythonCase

# It runs a program, and lists the frames of the named functions in the form of `tree -f json`.
OBSERVER = """
    import dis, json, runpy, sys, types
    frames, opened = [], {}
    def plain(value, met):
        if value is None: return {"text": "None"}
        if isinstance(value, (int, float, str)): return value
        if id(value) in met: return "reference"
        if isinstance(value, (list, tuple, set, dict)):
            met.append(id(value))
            if isinstance(value, dict):
                items = [[plain(k, met), plain(v, met)] for k, v in value.items()]
            else:
                items = [plain(v, met) for v in (sorted(value) if type(value) is set else value)]
            met.remove(id(value))
            kind = {dict: "dictionary"}.get(type(value), type(value).__name__)
            return items if kind == "list" else {kind: items}
        met.append(id(value))
        return {"record": type(value).__name__,
                "fields": {k: plain(v, met) for k, v in vars(value).items()}}
    def data(variables):
        return {k: plain(v, []) for k, v in variables.items()
                if not callable(v) and not isinstance(v, types.ModuleType)}
    def names(code, *operations):
        found = set()
        for step in dis.get_instructions(code):
            if step.opname.startswith(operations):
                found.update(step.argval if type(step.argval) is tuple else [step.argval])
        return found
    def outer(frame):
        code = frame.f_code
        found = {k: frame.f_globals[k] for k in names(code, "LOAD_GLOBAL", "STORE_GLOBAL")
                 if k in frame.f_globals}
        found.update((k, frame.f_locals[k]) for k in code.co_freevars)
        fields = vars(frame.f_locals["self"]) if "self" in frame.f_locals else {}
        found.update((k, fields[k]) for k in code.co_names if k in fields)
        return data(found)
    def observe(frame, event, result):
        code = frame.f_code
        if code.co_name not in sys.argv[2:] or code.co_filename != sys.argv[1]:
            return None
        if event == "call":
            given = {k: frame.f_locals[k] for k in code.co_varnames[:code.co_argcount]}
            frames.append({"args": data(given), "outer": outer(frame)})
            opened[frame] = frames[-1], given
        elif event == "return":
            seen, given = opened.pop(frame)
            before, now = {**seen["args"], **seen["outer"]}, {**data(given), **outer(frame)}
            seen["after"] = {k: v for k, v in now.items()
                             if json.dumps(v) != json.dumps(before[k])}
            stored = {k for step in dis.get_instructions(code)
                      if step.opname.startswith(("STORE_FAST", "STORE_DEREF"))
                      for k in ([step.argval] if type(step.argval) is str else
                                step.argval[:1 if "LOAD" in step.opname else 2])}
            seen["locals"] = data({k: v for k, v in frame.f_locals.items()
                                   if k in stored and k not in code.co_freevars
                                   and not (k in given and v is given[k])})
            if result is not None:
                seen["value"] = plain(result, [])
        return observe
    sys.settrace(observe)
    runpy.run_path(sys.argv[1], run_name="__main__")
    sys.settrace(None)
    json.dump(frames, sys.stderr)
    """

PROGRAMS = {
    "cycles": """
        class Node:
            def __init__(self, key): self.key, self.next, self.seen = key, None, False
        def f(node, loop, visited):
            if not node.seen:
                node.seen = True
                visited.add((node.key, "x"))
                f(node.next, loop, visited)
        a, b, loop = Node(1), Node(2), [1]
        a.next, b.next = b, a
        loop.append(loop)
        f(a, loop, set())
        """,
    "shadowing and rebinding": """
        n, calls = 7, 0
        def f(n, items):
            global calls
            calls += 1
            items.append(n)
            items = [n]
            n -= 1
            return n and f(n, items)
        f(3, [])
        """,
    "equal values of other types": """
        def f(n, grid):
            grid[3][2] = [1, 1.0, True, 1][n]
            return n and f(n - 1, grid)
        f(3, [[1] * 100 for _ in range(100)])
        """,
    "methods": """
        class Counter:
            def __init__(self): self.total, self.log = 0, {}
            def f(self, k):
                self.total += k
                self.log[k] = (k, [k])
                return k and self.f(k - 1)
        Counter().f(3)
        """,
    "exceptions": """
        def f(n, path):
            half = n / 2
            path.append(n)
            if n == 0:
                raise ValueError
            f(n - 1, path)
        try: f(2, [])
        except ValueError: pass
        """,
}


def without_summaries(value):
    if isinstance(value, list):
        return [without_summaries(item) for item in value]
    if not isinstance(value, dict) or list(value) == ["text"]:
        return value
    if "reference" in value:
        return "reference"
    return {key: without_summaries(part) for key, part in value.items()
            if key not in ("text", "id")}


class Facts(PythonCase):
    def frames(self, *words):
        return self.json("tree", *words, "--depth", "all")["frames"]

    def sample(self, name):
        """Python 3.8 has no functools.cache."""
        text = (DATA / "course" / name).read_text()
        return self.write(text.replace("import cache", "import lru_cache as cache"), name=name)

    def check(self, path):
        frames = [frame for frame in self.frames(path) if not frame.get("cached")]
        observed = self.tool("python3", self.write(OBSERVER, name="observer.py"), path,
                             *{frame["function"] for frame in frames})
        expected = json.loads(observed.stderr)
        self.assertEqual(len(frames), len(expected))
        for frame, seen in zip(frames, expected):
            for field, value in seen.items():  # as text, since 1 == 1.0 == True
                recorded = without_summaries(frame.get(field, {}))
                self.assertEqual(json.dumps(recorded, sort_keys=True),
                                 json.dumps(value, sort_keys=True), (frame["frame"], field))

    def test_the_course(self):
        paths = sorted((DATA / "course").glob("*.py"))
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path.name):
                self.check(self.sample(path.name))

    def test_awkward_programs(self):
        for name, text in PROGRAMS.items():
            with self.subTest(name):
                self.check(self.write(text))

    def test_a_caches_hits_are_frames(self):
        own = self.write("""
            def memo(f, known={}):
                return lambda n: known[n] if n in known else known.setdefault(n, f(n))
            @memo
            def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
            fib(5)
            """)
        for path in (self.sample("fib_cache.py"), own):
            frames = self.frames(path)
            self.assertEqual(len(frames), 9)
            self.assertEqual([(f["args"]["n"], f["value"]) for f in frames if f.get("cached")],
                             [(1, 1), (2, 1), (3, 2)])

    def test_a_loops_turn(self):
        self.write("""
            def f(n):
                for i in range(n): f(0)
                [f(0) for j in range(n)]
                k = 0
                while n and k < 1:
                    f(0)
                    k += 1
            f(2)
            """)
        self.assertEqual([frame["choice"] for frame in self.frames("a.py")[1:]],
                         ["i = 0", "i = 1", "j = 0", "j = 1", "k = 0"])

    def test_the_story_has_the_test_and_the_formula(self):
        story = self.text("trace", self.sample("fib_cache.py"))
        self.assertIn("n < 2 holds", story)
        self.assertIn("fib(4) + fib(3) = 3 + 2 = 5", story)

    def test_a_generators_values_are_as_they_were(self):
        self.write("""
            def f(n, path):
                if n == 0:
                    yield path
                for digit in range(2 if n else 0):
                    path.append(digit)
                    yield from f(n - 1, path)
                    path.pop()
            list(f(2, []))
            """)
        frames = self.frames("a.py")
        self.assertEqual([frame["args"]["path"] for frame in frames],
                         [[], [0], [0, 0], [0, 1], [1], [1, 0], [1, 1]])
        self.assertEqual(frames[0]["value"], [[0, 0], [0, 1], [1, 0], [1, 1]])

    def test_no_object_outlives_its_last_use(self):
        self.write("""
            import sys
            class Loud:
                def __del__(self): print("gone", file=sys.stderr)
            def f(items, n):
                own = Loud()
                for item in items[:n]:
                    f([item], 0)
                print("done", n, file=sys.stderr)
            f([Loud()], 1)
            print("end", file=sys.stderr)
            """)
        self.assertEqual(self.rectree("tree", "a.py").stderr, self.tool("python3", "a.py").stderr)
