"""What recording Python costs: large values are cut, and the tracer's time is not the program's.

They run under the python3 on the PATH, so that tests/run.sh can try other versions."""

import ast
import json
import os

from test_python_programs import PythonCase

CUT = {"text": "…"}


def plain(value):
    """A list or a dictionary as `tree -f json` gives it, in Python's terms."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, dict) and "dictionary" in value:
        return {key: plain(item) for key, item in value["dictionary"]}
    return value


class Cuts(PythonCase):
    def recorded(self, expression):
        self.write(f"def f(n, value): return n and f(n - 1, value)\nf(1, {expression})")
        first, second = self.json("tree", "a.py")["frames"]
        self.assertEqual(first["args"]["value"], second["args"]["value"])
        self.assertNotIn("after", first)  # a cut is no change
        return first["args"]["value"]

    def test_a_list(self):
        self.assertEqual(self.recorded("list(range(511))"), list(range(511)))
        self.assertEqual(self.recorded("list(range(10 ** 6))"), [*range(511), CUT])

    def test_a_dictionary(self):
        pairs = [[n, n] for n in range(255)]
        self.assertEqual(self.recorded("{n: n for n in range(255)}")["dictionary"], pairs)
        self.assertEqual(self.recorded("{n: n for n in range(256)}")["dictionary"],
                         pairs + [[CUT, CUT]])

    def test_a_string(self):
        self.assertEqual(self.recorded("['a' * 200, 'b' * 201]"), ["a" * 200, "b" * 200 + "…"])

    def test_a_grid(self):
        self.assertEqual(self.recorded("[[1] * 100 for _ in range(100)]"), [[1] * 100] * 100)
        whole, rest = divmod(16384 - 200, 200)
        self.assertEqual(self.recorded("[[1] * 200 for _ in range(200)]"),
                         [[1] * 200] * whole + [[1] * rest + [CUT]] + [CUT] * (199 - whole))

    def test_levels(self):
        value = self.recorded("__import__('functools').reduce(lambda a, _: [a], range(500), 0)")
        self.assertEqual(json.dumps(value), "[" * 124 + json.dumps(CUT) + "]" * 124)

    def test_a_small_value_that_becomes_cyclic_or_vast(self):
        for growth in ["a += [a, a]", "for _ in range(99): a[:] = [a[:]] * 2"]:
            self.write(f"def f(n, a):\n if n == 1:\n  {growth}\n return n and f(n - 1, a)\n"
                       "f(2, [1])")
            self.assertRegex(self.text("trace", "a.py"), "leaves a as .*(↺|…)")

    def test_only_late_and_deep_frames_lose_room_and_alike_in_every_run(self):
        self.write("""
            def f(n, grid):
                grid[n][0] += 1
                for _ in range(1 if n < 6 else 9000 if n == 6 else 0): f(n + 1, grid)
            grid = [[0] * 100 for _ in range(100)]
            f(0, grid)
            f(7, grid)
            """)
        words = "tree", "a.py", "--depth", 2
        first, *_, last = self.json(*words)["frames"]
        self.assertEqual([row[0] for row in first["after"]["grid"][:9]], [1] * 7 + [9000, 0])
        self.assertEqual(last["after"]["grid"][7], [9001] + [0] * 99)
        late = "tree", "a.py", "--frame", 9000
        shown = self.json(*late)
        self.assertEqual(shown["frames"][0]["args"]["grid"][-1], CUT)
        self.assertEqual(self.json(*late), shown)


class KnownAgain(PythonCase):
    def test_random_changes_against_the_programs_own_repr(self):
        self.write("""
            import random, sys
            def change(a):
                items = a.values() if type(a) is dict else a
                inner = [x for x in items if type(x) in (list, dict)]
                if inner and random.random() < 0.7: return change(random.choice(inner))
                new = random.choice([0, 1, True, 1.0, "a", "b", [], [1], [True], {}, {"k": [1]}])
                if type(a) is dict: a[random.choice("kl")] = new
                elif len(a) > random.randrange(4): a.pop(random.randrange(len(a)))
                else: a.append(new)
            def f(n, a):
                print(repr(a), file=sys.stderr)
                for _ in range(2 if n else 0):
                    if random.random() < 0.7: change(a)
                    f(n - 1, random.choice([a, a, a[:], [a[0], a[0]] if a and n < 3 else a]))
            random.seed(1)
            f(8, [[1], {}])
            """)
        expected = self.tool("python3", "a.py").stderr.splitlines()
        frames = self.json("tree", "a.py", "--function", "f", "--depth", "all")["frames"]
        self.assertEqual([json.dumps(plain(frame["args"]["a"])) for frame in frames],
                         [json.dumps(ast.literal_eval(line)) for line in expected])

    def test_eight_queens_keep_every_board_whole(self):
        self.write("""
            found = []
            def solve(b, r):
                if r == 8: found.append([row[:] for row in b])
                for c in range(8 if r < 8 else 0):
                    if not any(b[i][j] for i in range(r) for j in (c, c - r + i, c + r - i)
                               if 0 <= j < 8):
                        b[r][c] = 1; solve(b, r + 1); b[r][c] = 0
            solve([[0] * 8 for _ in range(8)], 0)
            """)
        frames = self.json("tree", "a.py", "--depth", "all")["frames"]
        self.assertEqual([sum(map(sum, frame["args"]["b"])) for frame in frames],
                         [frame["args"]["r"] for frame in frames])
        self.assertEqual({sum(map(sum, b)) for b in frames[-1]["outer"]["found"]}, {8})


class Time(PythonCase):
    def test_the_tracers_own_time_does_not_stop_a_program(self):
        """Resuming a generator is no event. It runs in a thread, where no signal is handled."""
        self.write("""
            import threading, time
            def f(n):
                if n: yield from f(n - 1)
                while time.process_time() < 13: yield from range(100)
            def run():
                for _ in f(1): sum(range(200))
            threading.Thread(target=run).start()
            """)
        self.assertEqual(self.events("a.py")[2]["outcome"], "completed")

    def test_an_endless_loop_that_calls_a_helper_is_stopped_in_good_time(self):
        """The helper might recurse, so it is watched, which costs more than its body."""
        self.write("""
            class Walker:
                at, leader = 0, None
                def position(self): return self.leader.position() if self.leader else self.at
                def go(self, n):
                    if n: return self.go(n - 1)
                    while self.position() < 5: pass
            Walker().go(1)
            """)
        before = os.times().children_user
        diagnosis = self.events("a.py", status=1)[2]["diagnosis"]
        self.assertLess(os.times().children_user - before, 16.5)
        self.assertRegex(diagnosis, r"at line 6, .* About \d+ of those seconds were rectree's own")

    def test_a_flood_of_output_keeps_its_frames_and_its_order(self):
        self.write("""
            def f(n):
                for i in range(15000 * n): print(i)
                if n: f(n - 1)
                print("end", n)
            f(1)
            print("last")
            """)
        events = self.events("a.py", "--no-pegs")[1]
        self.assertEqual([event.get("text", event["event"]) for event in events], [
            "call", *map(str, range(15000)), "call", "end 0", "return", "end 1", "return"])
        self.assertEqual([events[at].get("line") for at in (1, -8, -4, -2)], [2, None, 4, 4])
