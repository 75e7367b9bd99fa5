"""The terminal's data panel and locals, held to the programs' own workings."""

import re
import textwrap
import time
import unittest

from support import ROOT
from tmux_terminal import ROOMY, TerminalCase, text_of

COURSE = ROOT / "tests/data/course"


def array_in(screen, name):
    """Of a numbered array: its items by index; and the indices that are changed, or in range."""
    rows = [text_of(row) for row in screen.panel("Data")]
    at = next(y for y, row in enumerate(rows) if row.startswith(name + " "))
    cells, below = rows[at], rows[at + 1]
    ends = {found.end(): int(found[0]) for found in re.finditer(r"\d+", below)}
    items = {ends[found.end(1)]: found for found in re.finditer(r"(\d+)(•?)", cells)}
    span = re.search("╰.*╯", below)
    return ({index: int(found[1]) for index, found in items.items()},
            {index for index, found in items.items() if found[2]},
            [int(index) for index in re.findall(r"\d+", span[0])] if span else [])


def sorting(items):
    """After each call and return of a merge sort: the items, the last changes, the open range."""
    states, changed, ranges = [], set(), [range(0)]

    def sort(lo, hi):
        nonlocal changed
        ranges.append(range(lo, hi + 1))
        states.append((dict(enumerate(items)), changed, list(ranges[-1])))
        if lo < hi:
            sort(lo, (lo + hi) // 2)
            sort((lo + hi) // 2 + 1, hi)
            old = items[:]
            items[lo:hi + 1] = sorted(items[lo:hi + 1])
            changed = {i for i in ranges[-1] if items[i] != old[i]} or changed
        ranges.pop()
        states.append((dict(enumerate(items)), changed, list(ranges[-1])))

    sort(0, len(items) - 1)
    return states


class Data(TerminalCase):
    def program(self, text):
        (self.folder / "a.py").write_text(textwrap.dedent(text))
        return "a.py"

    def step_to(self, index):
        self.press("Home", *["Right"] * index)
        return self.until(lambda screen: (self.assertEqual(screen.step(), index),
                                          self.assertIn("q quit", screen.text)))

    def has_rows(self, heading, *expected):
        self.until(lambda screen: self.assertEqual(
            [" ".join(row.split()) for row in screen.rows(heading)], list(expected)))

    def test_a_sort_there_and_back_without_colour(self):
        states = sorting([38, 27, 43, 3, 9, 82, 10, 15])
        self.start(COURSE / "merge_sort.c", before="NO_COLOR=1")
        there_and_back = [*range(1, len(states) + 1), *range(len(states) - 1, 0, -1)]
        for last, index in zip([0] + there_and_back, there_and_back):
            self.press("Right" if index > last else "Left")
            self.until(lambda screen: self.assertEqual(
                (screen.step(), array_in(screen, "a")), (index, states[index - 1])))

    def test_going_back_gives_the_screens_of_going_on(self):
        for program in ("queens.py", "subsets.py", "reverse_list.c", "fib_dict.py", "maze.py"):
            steps = min(len(self.events(COURSE / program)[1]), 16)
            self.start(COURSE / program)
            screens = []
            for index in range(1, steps + 1):
                self.press("Right")
                self.arrives(index)
                # A refusal in the last line shows that all above it has been drawn.
                self.go_to("x")
                screens.append(self.shows("No such").lines[:-2])
                self.press("x")
                self.shows("q quit")
            for lines in reversed(screens):
                self.until(lambda screen: self.assertEqual(
                    [line.rstrip() for line in screen.lines[:-2]], [*map(str.rstrip, lines)]))
                self.press("Left")

    def test_a_long_array_shows_the_running_range(self):
        self.start(self.program("""
            def find(a, lo, hi):
                mid = (lo + hi) // 2
                if hi - lo < 2: return lo
                return find(a, lo, mid) if 600 < a[mid] else find(a, mid, hi)
            find(list(range(0, 900, 3)), 0, 300)
            """))
        self.step_to(10)
        screen = self.until(lambda screen: self.assertIn("a[200:201]", screen.lit("Stack")))
        items, changed, lit = array_in(screen, "a")
        self.assertEqual((lit, changed), ([200], set()))
        self.assertEqual(items, {i: 3 * i for i in range(min(items), max(items) + 1)})
        self.assertGreater(len(items), 6)

    def test_a_grid_and_the_turns_of_a_loop(self):
        self.start(COURSE / "queens.py")
        self.step_to(11)
        self.has_rows("Data", "board 0 1 2 3", "0 · Q · ·", "1 · · · Q•", "2 · · · ·", "3 · · · ·")
        self.has_rows("Stack", "frame row locals", "7 2 runs at line 9",
                      "6 1 waits at line 19 col = 3", "1 0 waits at line 19 col = 1")

    def test_a_large_grid_keeps_the_frames_cell_in_view(self):
        self.start(self.program("""
            grid = [[0] * 30 for _ in range(30)]
            def walk(row, col):
                grid[row][col] = 7
                if row < 29: walk(row + 1, col + 1)
            walk(0, 0)
            """))
        self.step_to(21)

        def check(screen):
            rows = [text_of(row) for row in screen.panel("Data")]
            row = next(row for row in rows if "▸" in row)
            self.assertEqual((row.split()[0], rows[0][row.index("▸"):][:2]), ("20", "20"))
        self.until(check)

    def test_a_tree_with_the_running_node(self):
        self.start(COURSE / "tree_height.py")
        self.step_to(2)
        self.has_rows("Data", "node ╭─── 5 ──╮", "╭─▸3 8", "1")
        self.until(lambda screen: self.assertEqual(re.findall(r"\d", screen.lit("Data")),
                                                   ["3", "1"]))

    def test_only_the_nodes_that_a_call_changed_are_marked(self):
        keys = [50, 20, 80, 10, 30, 70, 90, 25, 35, 60, 75, 85, 95, 33]
        self.start(self.program(f"""
            class Node:
                def __init__(self, key): self.key, self.left, self.right = key, None, None
            def insert(tree, key):
                if tree is None: return Node(key)
                if key < tree.key: tree.left = insert(tree.left, key)
                else: tree.right = insert(tree.right, key)
                return tree
            root = None
            for key in {keys}: root = insert(root, key)
            """))
        self.press("End")

        def check(screen):
            nodes = sorted((found.start(), int(found[1]), found[2]) for row in screen.panel("Data")
                           for found in re.finditer(r"(\d+)(•?)", text_of(row)))
            self.assertEqual([key for _, key, _ in nodes], sorted(keys))
            self.assertEqual([key for _, key, mark in nodes if mark], [33, 35])
        self.until(check)

    def test_a_chain_and_what_a_call_returns(self):
        self.start(COURSE / "reverse_list.c")
        self.step_to(2)
        self.has_rows("Data", "head ▸2 → 3 → 4")
        self.step_to(7)
        self.has_rows("Data", "head 2•", "returned 4 → 3 → 2")

    def test_constants_are_said_once(self):
        self.start(COURSE / "knapsack.py", size=ROOMY)
        self.step_to(3)
        screen = self.shows("Throughout: item_count=4")
        self.assertEqual(screen.rows("Stack")[0].split(), ["frame", "room", "position"])
        self.assertEqual([row for row in screen.rows("Call tree") if "30, 40" in row], [])

    def test_what_varies_only_deep_in_a_large_run_is_shown_there(self):
        self.start(self.program("""
            def f(n, k):
                if n: f(n - 1, 77 if n == 1 else k); f(n - 1, k)
            f(12, 5)
            """))
        self.step_to(13)
        self.shows("Unless shown: k=5")
        self.until(lambda screen: self.assertRegex(screen.lit("Stack"), r"\b0, (k=)?77\b"))

    def test_locals_are_told_only_where_they_were_recorded(self):
        self.start(COURSE / "quicksort.c", size=ROOMY)
        self.assertNotIn("p = ", " ".join(self.step_to(1).rows("Stack")))
        self.step_to(2)
        self.shows("p = 4 at return")
        self.press("u")
        self.shows("Frame 2 ended with p = 0")

    def test_a_key_takes_no_longer_at_the_end_of_a_million_calls(self):
        (self.folder / "a.c").write_text("""int a[] = {3, 1, 2};
            void f(int n, int i) { if (n == 19) a[i] = 9; if (n) { f(n - 1, 1); f(n - 1, 2); } }
            int main(void) { f(19, 0); }""")
        self.start("a.c", "--at", "last")
        pane = self.tmux("display", "-p", "-t", self.session, "#{pane_pid}").strip()
        with open(f"/proc/{pane}/task/{pane}/children") as children:
            stepper = int(children.read())

        def seconds():
            return time.clock_gettime(~stepper << 3 | 2)  # as clock_getcpuclockid gives it

        before, end, keys = seconds(), 2 * (2 ** 20 - 1), 20
        for back in range(1, keys + 1):
            self.press("Left")
            screen = self.arrives(end - back)
        self.assertEqual(array_in(screen, "a")[0], {0: 9, 1: 1, 2: 2})
        self.assertLess((seconds() - before) / keys, 0.016)


if __name__ == "__main__":
    unittest.main()
