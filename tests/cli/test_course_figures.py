"""The figures of a recursion course show what a reader must see, and what they show is true."""

import copy
import csv
import functools
import itertools
import math
import random
import re
import subprocess
import types
import xml.etree.ElementTree as ElementTree

from boxes import Figure, numbers_in, of_class, text_tree
from measures import PAGES, SVG, part, words_of
from support import DATA, RECTREE, Case

COURSE = DATA / "course"
with open(COURSE / "expected.tsv", encoding="utf-8") as table:
    CALLS = {row["file"]: int(row["calls"]) for row in csv.DictReader(table, delimiter="\t")}


def spelt(items):
    return [str(item) for item in items]


def differences(before, after):
    return [i for i, item in enumerate(after) if i >= len(before) or item != before[i]]


def logged(source, function):
    """Runs a program here, without rectree, and returns what each call of the function saw."""
    program, calls, stack = {"print": lambda *_: None}, [], []
    definitions, _, start = source.rstrip().rpartition("\n")
    exec(definitions, program)
    body = program[function]

    def logging(*args):
        call = types.SimpleNamespace(number=len(calls) + 1, before=copy.deepcopy(args), callees=[],
                                     caller=stack[-1] if stack else None, level=len(stack))
        (call.caller.callees if stack else []).append(call)
        calls.append(call)
        stack.append(call)
        call.result = body(*args)
        call.after = copy.deepcopy(args)
        return stack.pop().result

    program[function] = logging
    exec(start, program)
    return calls


@functools.cache
def saved(name):
    """A course program's trace. Each is run once, since that takes longer than drawing."""
    return subprocess.run([RECTREE, "trace", COURSE / name, "-f", "jsonl"], check=True,
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8").stdout


class CourseCase(Case):
    def tree(self, name, *words):
        (self.folder / "run.jsonl").write_text(saved(name), encoding="utf-8")
        result = self.rectree("tree", "run.jsonl", *words)
        self.assertEqual(result.stderr, "", name)
        return result.stdout

    def on_a4(self, name):
        return Figure(self.tree(name, "--page", "a4", "-f", "svg"))

    def assert_siblings_differ(self, figure, calls):
        for call in calls:
            for a, b in itertools.combinations(call.callees, 2):
                boxes = [figure.boxes[sibling.number] for sibling in (a, b)]
                if a.before != b.before:
                    self.assertNotEqual(*[(box.words, box.cells) for box in boxes])


class Course(CourseCase):
    def log(self, name, function):
        return logged((COURSE / name).read_text(), function)

    def test_each_is_whole_on_a4_with_nothing_cut(self):
        self.assertEqual(len(CALLS), 15)
        width, height, smallest = PAGES["a4"]
        for name, calls in CALLS.items():
            with self.subTest(name):
                figure = self.on_a4(name)
                self.assertEqual(list(figure.boxes), list(range(1, calls + 1)))
                self.assertEqual(of_class(figure.svg, "folded"), [])
                self.assertLessEqual(float(figure.svg.get("width")[:-2]), width)
                self.assertLessEqual(float(figure.svg.get("height")[:-2]), height)
                for text in figure.svg.iter(SVG + "text"):
                    self.assertGreaterEqual(float(text.get("font-size")), smallest)
                    self.assertNotIn("…", text.text)

    def test_merge_sort_shows_each_part_before_and_after(self):
        a = [38, 27, 43, 3, 9, 82, 10, 15]

        def halves(items):
            half = len(items) // 2
            return [items, *halves(items[:half]), *halves(items[half:])] if half else [items]

        figure = self.on_a4("merge_sort.c")
        for box, items in zip(figure.boxes.values(), halves(a), strict=True):
            self.assertEqual([box.cells[0], box.cells[-1]], [spelt(items), spelt(sorted(items))])
            self.assertEqual(box.rows[-1].changed, differences(items, sorted(items)))
            self.assertEqual(box.numbers, [a.index(items[0]), a.index(items[-1])])
        self.assertEqual(len(figure.exit("lo >= hi")), len(a))

    def test_quicksort_shows_where_each_pivot_went(self):
        boxes = self.on_a4("quicksort.c").boxes.values()
        for box in boxes:
            lo, hi, *pivot = box.numbers
            self.assertEqual([len(row) for row in box.cells[:1]], [hi - lo + 1] * (lo <= hi))
            if lo < hi:
                before, after = box.rows
                self.assertEqual(after.cells, sorted(before.cells))
                self.assertEqual(after.marked, [after.cells.index(before.cells[-1])])
                self.assertEqual(pivot, [lo + after.marked[0]])
        areas = {empty: [box.place[2] * box.place[3] for box in boxes if (not box.rows) == empty]
                 for empty in (True, False)}
        self.assertLess(max(areas[True]), min(areas[False]))

    def test_binary_search_closes_in_on_mid(self):
        figure = self.on_a4("binary_search.py")
        for call in self.log("binary_search.py", "search"):
            items, _, lo, hi = call.before
            mid, box = (lo + hi) // 2, figure.boxes[call.number]
            self.assertEqual(box.rows, [(spelt(items[lo:hi]), [], [mid - lo])])
            self.assertEqual(box.numbers, [lo, hi, mid, call.result])
        self.assertRegex(figure.words("constants"), r"wanted\W+11")
        self.assertEqual(figure.exit("items[mid] == wanted"), [4])

    def test_printed_lines_give_way_to_the_arguments(self):
        figure = self.on_a4("debug_prints.py")
        for call in self.log("debug_prints.py", "halve"):
            self.assertEqual(figure.boxes[call.number].numbers[:2], list(call.before[1:]))

    def test_queens_has_whole_boards_solutions_and_dead_ends(self):
        figure, calls = self.on_a4("queens.py"), self.log("queens.py", "place")
        for call in calls[1:]:
            (board, row), box = call.before, figure.boxes[call.number]
            column = board[row - 1].index("Q")
            self.assertEqual([[cell or "." for cell in line] for line in box.cells], board)
            self.assertEqual([line.changed for line in box.rows],
                             [[column] if i == row - 1 else [] for i in range(4)])
            self.assertEqual(numbers_in(box.choice), [column])
        self.assertEqual(figure.exit("row == len(board)"), [9, 13])
        self.assertEqual(figure.exit("no call"), [3, 5, 16, 17])

    def test_the_maze_fills_up(self):
        figure, maze = self.on_a4("maze.py"), [list("S.#."), list("#..."), list(".#.E")]
        turned_back = []
        for call in self.log("maze.py", "escape"):
            (row, col), rows = call.before, figure.boxes[call.number].rows[:3]
            self.assertEqual([line.cells for line in rows], maze)
            self.assertEqual([line.marked for line in rows], [[col] * (i == row) for i in range(3)])
            if call.callees:
                maze[row][col] = "*"
            elif not call.result:
                turned_back.append(call.number)
        self.assertEqual(figure.exit('in "#*"'), turned_back)
        self.assertEqual(figure.exit('== "E"'), [9])

    def test_permutations_has_the_path_and_each_choice(self):
        figure = self.on_a4("permutations.py")
        paths = sorted(p for length in range(4) for p in itertools.permutations([1, 2, 3], length))
        for box, path in list(zip(figure.boxes.values(), paths, strict=True))[1:]:
            self.assertEqual(box.rows, [(spelt(path), [len(path) - 1], [])])
            self.assertEqual(numbers_in(box.choice), [path[-1]])
        self.assertEqual(len(figure.exit("len(path) == len(nums)")), 6)
        self.assertEqual(numbers_in(figure.words("constants")), [1, 2, 3])

    def test_subsets_stand_at_the_leaves_and_edges_say_what_is_taken(self):
        figure, calls = self.on_a4("subsets.py"), self.log("subsets.py", "pick")
        leaves = [sum(figure.boxes[k].cells, []) for k in figure.exit("not rest")]
        self.assertCountEqual(leaves, [spelt(subset) for size in range(5)
                                       for subset in itertools.combinations([1, 2, 3, 4], size)])
        for call in calls[1:]:
            taken = call.before[1][len(call.caller.before[1]):]
            self.assertEqual(numbers_in(figure.boxes[call.number].choice or ""), taken)

    def test_knapsack_says_its_tables_once(self):
        figure, calls = self.on_a4("knapsack.py"), self.log("knapsack.py", "best")
        self.assertRegex(figure.words("constants"), "weights.*prices.*item_count")
        self.assertEqual(numbers_in(figure.words("constants")), [2, 3, 4, 5, 30, 40, 50, 60, 4])
        for call in calls:
            box = figure.boxes[call.number]
            self.assertEqual((box.cells, box.numbers), ([], [*call.before[3:], call.result]))
        self.assertRegex(figure.words("legend") + figure.boxes[1].words, "room.*position")

    def test_lcs_says_its_strings_once(self):
        figure = self.on_a4("lcs.py")
        self.assertRegex(figure.words("constants"), '"cat".*"act"')
        for call in self.log("lcs.py", "lcs"):
            box = figure.boxes[call.number]
            self.assertEqual(box.numbers, [*call.before[2:], call.result])
            self.assertNotIn("cat", box.words)

    def test_a_cache_s_hits_stand_apart(self):
        figure = self.on_a4("fib_cache.py")
        self.assertEqual(figure.frames("cached"), [7, 8, 9])
        self.assertEqual(figure.exit("cache"), [7, 8, 9])
        self.assertEqual(figure.exit("n < 2"), [5, 6])
        self.assertIn("@cache", self.text("compare", "fib", 5, "run.jsonl", "-f", "svg"))

    def test_a_memo_is_shown_by_what_each_frame_adds(self):
        figure = self.on_a4("fib_dict.py")
        self.assertEqual(figure.exit("n in memo"), [9, 10, 11])
        self.assertEqual(figure.exit("n < 2"), [6, 7, 8])
        for k, (n, value) in enumerate([(6, 8), (5, 5), (4, 3), (3, 2), (2, 1)], 1):
            self.assertEqual(figure.boxes[k].numbers, [n, n, value, value])
        self.assertNotIn("memo", figure.boxes[11].words)

    def test_the_walked_tree_is_drawn_once_with_the_frames_of_each_node(self):
        figure = self.on_a4("tree_height.py")
        card, = of_class(figure.svg, "data")
        places = {words_of(cell): (float(cell[0].get("x")), float(cell[0].get("y")))
                  for cell in of_class(card, "cell")}
        self.assertEqual(sorted(places, key=places.get), ["1", "3", "5", "8"])
        self.assertTrue(places["5"][1] < places["3"][1] == places["8"][1] < places["1"][1])
        own = {k: box.cells for k, box in figure.boxes.items() if box.cells}
        self.assertEqual(own, {1: [["5"]], 2: [["3"]], 3: [["1"]], 7: [["8"]]})
        self.assertIn("5 1 3 2 1 3 8 7", words_of(card))
        self.assertEqual(figure.exit("node is None"), [4, 5, 6, 8, 9])
        self.assertEqual([figure.boxes[k].choice for k in (4, 5)], ["node.left", "node.right"])

    def test_a_list_is_a_chain_at_the_call_and_at_the_return(self):
        for k, box in self.on_a4("reverse_list.c").boxes.items():
            keys = spelt(range(k, 5))
            self.assertEqual(box.cells, [keys, *[keys[:1]] * (k < 4), keys[::-1]])

    def test_tail_calls_are_named_and_no_others(self):
        self.assertIn("tail call", words_of(self.on_a4("tail_factorial.py").svg))
        for name in ("fib_cache.py", "reverse_list.c", "knapsack.py", "lcs.py"):
            self.assertNotIn("tail", words_of(self.on_a4(name).svg))


class OtherFormats(CourseCase):
    """Text, DOT and Mermaid tell what the SVG does, which the tests above hold to the programs."""

    def each_program(self):
        for name in CALLS:
            with self.subTest(name):
                figure = Figure(self.tree(name, "-f", "svg"))
                yield name, figure, {k: box.choice for k, box in figure.boxes.items() if box.choice}

    def assert_same_groups(self, figure, paints):
        """Frames look alike in one format just where they do in the other."""
        pairs = {(box.paint, paints[k]) for k, box in figure.boxes.items()}
        self.assertEqual([len(set(side)) for side in zip(*pairs)], [len(pairs)] * 2)

    def assert_has_cells(self, words, box):
        """The first row that the box has, in the same order."""
        for row in box.cells[:1]:
            self.assertRegex(words, r"\W*" + r"\W*".join(re.escape(cell) for cell in row if cell))

    def test_text(self):
        for name, figure, choices in self.each_program():
            text = self.tree(name)
            lines = text_tree(text)
            self.assertIn(figure.words("constants"), text)
            self.assertEqual({k: line.choice for k, line in lines.items() if line.choice}, choices)
            self.assert_same_groups(figure, {k: line.key for k, line in lines.items()})
            for k, box in figure.boxes.items():
                self.assert_has_cells(lines[k].words, box)

    def test_dot(self):
        for name, figure, choices in self.each_program():
            dot = self.tool("dot", "-Tsvg", stdin=self.tree(name, "-f", "dot"))
            self.assertEqual(dot.stderr, "")
            svg = ElementTree.fromstring(dot.stdout)
            self.assertIn(figure.words("constants"), words_of(svg))
            self.assertEqual({int(edge[0].text.split("f")[-1]): words_of(edge).strip()
                              for edge in of_class(svg, "edge") if words_of(edge)}, choices)
            for k, box in figure.boxes.items():
                self.assert_has_cells(words_of(part(svg, f"frame-{k}")), box)

    def test_mermaid(self):
        for name, figure, choices in self.each_program():
            text = re.sub(r"</?div>", "", self.tree(name, "-f", "mmd"))
            text = re.sub(r"#(\d+);", lambda code: chr(int(code[1])), text)
            self.assertIn(figure.words("constants"), text)
            self.assertEqual({int(k): c for c, k in re.findall(r'\|"(.*)"\| f(\d+)', text)},
                             choices)
            self.assert_same_groups(
                figure, {int(k): paint for k, paint in re.findall(r"class f(\d+) (\w+)", text)})
            for k, box in figure.boxes.items():
                self.assert_has_cells(re.search(rf"^ *f{k}\((.*)", text, re.M)[1], box)


# In these, END is 1 where a range includes a[hi], and 0 where it stops before it.
MERGE_SORT = """
def sort(a, lo, hi):
    if hi + END - lo < 2:
        return
    mid = (lo + hi) // 2
    sort(a, lo, mid)
    sort(a, mid + END, hi)
    a[lo:hi + END] = sorted(a[lo:hi + END])
"""
QUICKSORT = """
def sort(a, lo, hi):
    if hi + END - lo < 2:
        return
    first, *rest = a[lo:hi + END]
    less = [x for x in rest if x < first]
    a[lo:hi + END] = less + [first] + [x for x in rest if x >= first]
    p = lo + len(less)
    sort(a, lo, p - END)
    sort(a, p + 1, hi)
"""
SEARCH = """
def search(a, key, lo, hi):
    if hi + END <= lo:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == key:
        return mid
    return search(a, key, mid + 1, hi) if a[mid] < key else search(a, key, lo, mid - END)
"""
SUMS = """
def extend(coins, path, owed):
    if owed == 0:
        return 1
    if owed < 0:
        return 0
    count = 0
    for coin in coins:
        path.append(coin)
        count += extend(coins, path, owed - coin)
        path.pop()
    return count
"""
ROOKS = """
def place(board, row):
    if row == len(board):
        return 1
    count = 0
    for col in range(len(board[row])):
        if board[row][col] == "." and all(line[col] != "R" for line in board):
            board[row][col] = "R"
            count += place(board, row + 1)
            board[row][col] = "."
    return count
"""
GROWTH = """
def grow(value, left):
    if left:
        grow(FIRST, left - 1)
        grow(SECOND, left - 1)
"""
STEPS = """
def ways(n, steps):
    if n <= 0:
        return int(n == 0)
    return sum([ways(n - step, steps) for step in steps])
"""


class GeneratedInputs(CourseCase):
    """Each figure is held to the log of a second run, in which rectree has no part."""

    def setUp(self):
        super().setUp()
        self.random = random.Random(self.id().rpartition(".")[2])

    def run_both(self, definition, args, *options):
        function = re.search(r"def (\w+)", definition)[1]
        source = f"{definition}\n{function}{args}\n"
        (self.folder / "program.py").write_text(source)
        figure = Figure(self.text("tree", "program.py", *options, "-f", "svg"))
        calls = logged(source, function)
        self.assertEqual(list(figure.boxes), [call.number for call in calls])
        self.assert_siblings_differ(figure, calls)
        return figure, calls

    def assert_exit(self, figure, words, calls):
        if calls:
            self.assertEqual(figure.exit(words), [call.number for call in calls])

    def assert_levels(self, figure, calls, size_of):
        levels = [[size_of(*call.before) for call in calls if call.level == level]
                  for level in range(max(call.level for call in calls) + 1)]
        self.assertEqual(figure.levels(),
                         [*([len(sizes), *sorted({min(sizes), max(sizes)}), sum(sizes)]
                            for sizes in levels), [len(calls), sum(map(sum, levels))]])

    def check_sort(self, program, end, a, spare=0):
        args = (a + [0] * spare, 0, len(a) - end)
        figure, calls = self.run_both(program.replace("END", str(end)), args, "--levels")
        for call in calls:
            (_, lo, hi), box = call.before, figure.boxes[call.number]
            before, after = call.before[0][lo:hi + end], call.after[0][lo:hi + end]
            self.assertEqual(box.numbers[:2], [lo, hi])
            self.assertEqual(box.cells[:1] + box.cells[-1:],
                             [spelt(before), spelt(after)] if before else [])
            self.assertEqual(sum((row.changed for row in box.rows), []), differences(before, after))
            if program is QUICKSORT:
                self.assertEqual(sum((row.marked for row in box.rows), []),
                                 [sum(x < before[0] for x in before)] * bool(call.callees))
        self.assert_exit(figure, "lo < 2", [call for call in calls if not call.callees])
        self.assert_levels(figure, calls, lambda _, lo, hi: hi + end - lo)

    def test_sorts(self):
        for program, end, _ in itertools.product([MERGE_SORT, QUICKSORT], [0, 1], range(5)):
            a = self.random.choices(range(-3, 12), k=self.random.randint(3, 14))
            with self.subTest(program=program, end=end, a=a):
                self.check_sort(program, end, a)

    def test_sorts_of_a_list_with_room_to_spare(self):
        for end, spare in itertools.product([0, 1], [1, 2, 40]):
            with self.subTest(end=end, spare=spare):
                self.check_sort(MERGE_SORT, end, self.random.sample(range(1, 20), 6), spare)

    def test_the_levels_of_merge_sort_add_up_to_n_log_n(self):
        a = self.random.sample(range(99), 16)
        figure, _ = self.run_both(MERGE_SORT.replace("END", "0"), (a, 0, 16), "--levels")
        self.assertEqual(figure.levels(),
                         [*([2**i, 16 // 2**i, 16] for i in range(5)), [2 * 16 - 1, 16 * 5]])

    def check_search(self, end, a, key):
        figure, calls = self.run_both(SEARCH.replace("END", str(end)), (a, key, 0, len(a) - end))
        for call in calls if len(calls) > 1 else []:  # one call alone shows no range
            (_, _, lo, hi), box = call.before, figure.boxes[call.number]
            cells = spelt(a[lo:hi + end])
            self.assertEqual(box.rows, [(cells, [], [(lo + hi) // 2 - lo])] * bool(cells))
            self.assertEqual(box.numbers[:2] + box.numbers[-1:], [lo, hi, call.result])
        self.assert_exit(figure, "== key" if key in a else "<= lo", calls[-1:])

    def test_searches(self):
        for end, _ in itertools.product([0, 1], range(6)):
            a = sorted(self.random.sample(range(30), self.random.randint(4, 20)))
            key = self.random.randint(-1, 30)
            with self.subTest(end=end, a=a, key=key):
                self.check_search(end, a, key)

    def check_sums(self, coins, owed, *page):
        figure, calls = self.run_both(SUMS, (coins, [], owed), *page)
        for call in calls[1:]:
            (_, path, left), box = call.before, figure.boxes[call.number]
            self.assertEqual(box.rows, [(spelt(path), [len(path) - 1], [])])
            self.assertEqual(box.numbers, [left, call.result])
            self.assertEqual(numbers_in(box.choice), path[-1:])
        self.assertEqual(numbers_in(figure.words("constants")), coins)
        self.assert_exit(figure, "owed == 0", [call for call in calls if call.before[2] == 0])
        self.assert_exit(figure, "owed < 0", [call for call in calls if call.before[2] < 0])

    def test_backtracking_along_a_path(self):
        for page in [[], ["--page", "a4"]] * 3:
            coins = self.random.sample(range(3, 8), self.random.randint(2, 3))
            owed = self.random.randint(5, 8)
            with self.subTest(coins=coins, owed=owed, page=page):
                self.check_sums(coins, owed, *page)

    def check_rooks(self, start):
        figure, calls = self.run_both(ROOKS, (start, 0))
        for call in calls:
            board, box = call.before[0], figure.boxes[call.number]
            earlier = (call.caller or call).before[0]
            self.assertEqual([[cell or "." for cell in line] for line in box.cells], board)
            self.assertEqual([row.changed for row in box.rows],
                             list(map(differences, earlier, board)))
        leaves = [call for call in calls if not call.callees]
        self.assert_exit(figure, "row == len(board)", [call for call in leaves if call.result])
        self.assert_exit(figure, "no call", [call for call in leaves if not call.result])
        return figure

    def test_backtracking_on_a_board(self):
        for _ in range(5):
            rows, columns = self.random.randint(2, 4), self.random.randint(3, 4)
            board = [[".", *self.random.choices("..#", k=columns - 1)] for _ in range(rows)]
            with self.subTest(board=board):
                self.check_rooks(board)
        empty = self.check_rooks([["."] * 4 for _ in range(3)])
        self.assertEqual(len(empty.exit("row == len(board)")), math.perm(4, 3))

    def check_repeats(self, n, steps):
        figure, calls = self.run_both(STEPS, (n, steps), "--colour", "repeats", "--levels")
        first = {}
        for call in calls:
            box = figure.boxes[call.number]
            self.assertEqual(box.paint[0], first.setdefault(call.before[0], box).paint[0])
        repeats = [c.number for c in calls if figure.boxes[c.number] is not first[c.before[0]]]
        self.assertEqual(figure.frames("repeat"), repeats)
        self.assertEqual([k for k, box in figure.boxes.items() if box.paint[2]], repeats)
        self.assertEqual(numbers_in(figure.meaning("before")[0]), [len(repeats), len(calls)])
        self.assert_levels(figure, calls, lambda n, _: n)

    def test_lists_that_change_places_have_not_grown(self):
        (self.folder / "a.py").write_text("def f(n, a, b):\n    if n:\n        f(n - 1, a, b)\n"
                                          "        f(n - 1, b, a)\nf(1, [], [7])")
        self.assertNotIn("+", self.text("tree", "a.py"))

    def test_an_only_child_keeps_its_side(self):
        (self.folder / "a.py").write_text(
            "def f(t):\n    return t and (f(t[1]), f(t[2]))\n"
            "f((5, (3, None, (4, None, None)), (8, (6, None, None), None)))")
        self.assertIn("5(3(· 4) 8(6 ·))", self.text("tree", "a.py"))

    def test_repeats(self):
        for _ in range(5):
            n, steps = self.random.randint(5, 7), self.random.sample(range(1, 5), 2)
            with self.subTest(n=n, steps=steps):
                self.check_repeats(n, steps)

    def test_siblings_differ_however_long_their_values_and_tight_the_page(self):
        steps = [("x" * 45, "value + str(N)"), ("x", "str(left) * 45 + str(N)"),
                 (list(range(30)), "value + [N]"), (tuple(range(30)), "value + (N,)"),
                 (10**45, "value + N")]
        for (start, step), page in itertools.product(steps, ["a4", "slide"]):
            program = GROWTH.replace("FIRST", step.replace("N", "1"))
            with self.subTest(step=step, page=page):
                self.run_both(program.replace("SECOND", step.replace("N", "2")), (start, 2),
                              "--page", page)
