"""--colour, --levels, --show, --hide and --badges; and users' text in the parts of a figure."""

import math
import re
import textwrap
import xml.etree.ElementTree as ElementTree

from boxes import Figure, numbers_in, of_class, text_tree
from measures import FigureCase, part, words_of
from support import DATA, ROOT

COURSE = DATA / "course"
MARKUP = DATA / "programs" / "markup.py"


def fib_calls(n):
    return 1 if n < 2 else 1 + fib_calls(n - 1) + fib_calls(n - 2)


class OptionCase(FigureCase):
    def figure(self, *words):
        return Figure(self.text("tree", *words, "-f", "svg"))

    def save(self, program):
        self.rectree("trace", program, "-o", "run.jsonl")
        return "run.jsonl"


class Colour(OptionCase):
    def groups(self, *words):
        """The frames of each fill."""
        groups = {}
        for k, box in self.figure(*words).boxes.items():
            groups.setdefault(box.paint[0], []).append(k)
        return list(groups.values())

    def test_each_meaning(self):
        self.assertEqual(self.groups("fib", 3), [[1, 2], [3, 4, 5]])
        self.assertEqual(self.groups("fib", 3, "--colour", "depth"), [[1], [2, 5], [3, 4]])
        self.assertEqual(self.groups("fib", 3, "--colour", "repeats"), [[1, 2, 4], [3, 5]])
        self.assertEqual(self.groups("fib", 3, "--color", "none"), [[1, 2, 3, 4, 5]])
        self.assertEqual(self.groups(3), [[1], [2, 5], [3, 4, 6, 7]])

    def test_the_default_is_the_disk_or_else_the_exit(self):
        for subject, meaning in ([3], "disk"), (["fib", 4], "exit"):
            self.assertEqual(self.text("tree", *subject, "-f", "svg"),
                             self.text("tree", *subject, "--colour", meaning, "-f", "svg"))

    def test_the_legend_says_what_colour_means(self):
        for meaning, word in ("depth", "level"), ("repeats", "equal"), ("exit", "n < 2"):
            self.assertIn(word, self.figure("fib", 4, "--colour", meaning).words("legend"))
        self.assertNotIn("colour", self.figure("fib", 4, "--colour", "none").words("legend"))

    def test_all_but_n_plus_one_calls_of_fib_are_repeats(self):
        for n in range(3, 9):
            words = ("fib", n, "--colour", "repeats")
            repeats = self.figure(*words).frames("repeat")
            self.assertEqual(len(repeats), fib_calls(n) - (n + 1))
            lines = text_tree(self.text("tree", *words))
            self.assertEqual([k for k, line in lines.items() if line.key], repeats)

    def test_a_call_repeats_one_that_a_fold_hides(self):
        figure = self.figure("fib", 6, "--depth", 2, "--colour", "repeats")
        self.assertEqual(figure.frames("repeat"), [2 + fib_calls(5)])

    def test_a_memo_makes_no_difference_between_calls_but_a_board_does(self):
        with_memo = self.figure(COURSE / "fib_dict.py", "--colour", "repeats")
        self.assertEqual(with_memo.frames("repeat"), [8, 9, 10, 11])
        with_board = self.figure(COURSE / "queens.py", "--colour", "repeats")
        self.assertEqual(with_board.frames("repeat"), [])

    def test_a_depth_that_a_result_uses_makes_a_difference(self):
        code = ("def f(n, depth):\n    if n < 2:\n        print('leaf')\n        return 1\n"
                "    total = f(n - 1, depth + 1) + f(n - 2, depth + 1)\n    return %s\nf(4, 1)")
        for result, legend in (("depth * total", "made before: 1 of 9"),
                               ("total", "made before, but for depth: 4 of 9")):
            (self.folder / "f.py").write_text(code % result)
            self.assertIn(legend, self.text("tree", "f.py", "--colour", "repeats"))

    def test_a_comparison_marks_the_repeats_of_both(self):
        svg = self.svg("compare", "fib", 5, COURSE / "fib_cache.py", "--colour", "repeats")
        sides = [box.get("id").split("-")[0] for box in of_class(svg, "repeat")]
        self.assertEqual([sides.count("left"), sides.count("right")], [fib_calls(5) - 6, 3])

    def test_print_is_grey(self):
        run = self.save(COURSE / "maze.py")
        for meaning in ("exit", "repeats", "depth"):
            self.assert_grey("tree", run, "--colour", meaning, "--theme", "print")


class Levels(OptionCase):
    def test_hanoi_doubles_its_calls_as_the_size_goes_down_by_one(self):
        rows = [[2**i, 5 - i, 2**i * (5 - i)] for i in range(5)]
        self.assertEqual(self.figure(5, "--levels").levels(), [*rows, [2**5 - 1, 2**6 - 5 - 2]])

    def test_the_text_has_the_same_table(self):
        words = ("mergesort", "5,3,8,1,9,2,7", "--levels")
        table = self.text("tree", *words).split("\n\n")[-1].splitlines()[1:]
        *rows, total = [numbers_in(line) for line in table if numbers_in(line)]
        self.assertEqual([*(row[1:] for row in rows), total], self.figure(*words).levels())
        self.assertEqual(total[0], 2 * 7 - 1)

    def test_an_array_given_by_its_start_and_a_count_has_that_size(self):
        (self.folder / "sum.c").write_text("""
            int sum(int *a, int n) {
                if (n == 1) return a[0];
                return sum(a, n / 2) + sum(a + n / 2, n - n / 2);
            }
            int main(void) { int a[] = {3, 9, 2, 7}; return sum(a, 4) != 21; }""")
        self.assertEqual(self.figure("sum.c", "--levels").levels(),
                         [[1, 4, 4], [2, 2, 4], [4, 1, 4], [7, 12]])

    def test_a_node_and_its_parent_are_no_range(self):
        (self.folder / "walk.py").write_text(textwrap.dedent("""
            seen = [False] * 4
            def walk(node, parent):
                seen[node] = True
                if node < 3:
                    walk(node + 1, node)
            walk(0, -1)"""))
        self.assertIn("walk(node=2, parent=1)", self.text("tree", "walk.py", "--levels"))

    def test_folded_calls_count_too(self):
        levels = self.figure("fib", 12, "--depth", 3, "--levels").levels()
        self.assertEqual([row[0] for row in levels], [1, 2, 4, fib_calls(12) - 7, fib_calls(12)])
        self.assertEqual(self.figure(64, "--depth", 2, "--levels").levels()[-1], [2**64 - 1])

    def test_one_frame_s_levels_start_at_that_frame(self):
        self.assertEqual(self.figure(4, "--frame", 9, "--levels").levels(),
                         [[1, 3, 3], [2, 2, 4], [4, 1, 4], [7, 11]])

    def test_where_nothing_shrinks_only_calls_are_counted(self):
        calls = [math.perm(3, length) for length in range(4)]
        self.assertEqual(self.figure(COURSE / "permutations.py", "--levels").levels(),
                         [*([count] for count in calls), [sum(calls)]])

    def test_a_tree_s_size_is_its_nodes(self):
        levels = self.figure(COURSE / "tree_height.py", "--levels").levels()
        self.assertEqual([row[-1] for row in levels], [4, 3, 1, 0, 8])


class Variables(OptionCase):
    def test_show_adds_a_local(self):
        figure = self.figure(COURSE / "tree_height.py", "--show", "left,right")
        self.assertRegex(figure.boxes[1].words, r"left\W+2\W+right\W+1")
        self.assertNotIn("left", figure.boxes[4].words)

    def test_show_brings_a_constant_back_into_the_boxes(self):
        run = self.save(COURSE / "lcs.py")
        figure = self.figure(run, "--show", "a")
        for box in figure.boxes.values():
            self.assertEqual(("cat" in box.words, "act" in box.words), (True, False))
        self.assertNotIn("cat", figure.words("constants"))
        for line in text_tree(self.text("tree", run, "--show", "a,b")).values():
            self.assertRegex(line.words, "cat.*act")

    def test_show_gives_the_whole_list_in_place_of_a_range(self):
        for box in self.figure(COURSE / "binary_search.py", "--show", "items").boxes.values():
            self.assertEqual(len(box.cells[0]), 12)

    def test_hide_leaves_out_a_variable_of_any_kind(self):
        for name, hidden in ("knapsack.py", "prices"), ("lcs.py", "j"), ("maze.py", "maze"):
            run = self.save(COURSE / name)
            for words, shown in ([], True), (["--hide", hidden], False):
                text = self.text("tree", run, *words)
                self.assertEqual(f"{hidden}=" in text.replace(" = ", "="), shown, text)
        for box in self.figure(COURSE / "fib_dict.py", "--hide", "memo").boxes.values():
            self.assertNotIn("memo", box.words)
        self.assertNotIn("tmp", self.figure(2, "--hide", "tmp").boxes[1].words)

    def test_hide_leaves_out_a_range_s_pivot(self):
        for box in self.figure(COURSE / "binary_search.py", "--hide", "mid").boxes.values():
            self.assertEqual(("mid" in box.words, box.rows[0].marked), (False, []))

    def test_badges(self):
        counts = {"both": (7, 7), "frames": (7, 0), "order": (0, 7), "none": (0, 0)}
        for badges, (circles, diamonds) in counts.items():
            svg = self.svg("tree", 3, "--badges", badges)
            self.assertEqual([len(of_class(svg, name)) for name in ("frame", "number", "order")],
                             [7, circles, diamonds])
            text = self.text("tree", 3, "--badges", badges)
            for written in (text, self.text("tree", 3, "--badges", badges, "-f", "mmd")):
                self.assertEqual(["(7)" in written, "◆7" in written], [circles > 0, diamonds > 0])
            legend = words_of(part(svg, "legend"))
            self.assertEqual(["calling" in legend, "execution" in legend],
                             [circles > 0, diamonds > 0])

    def test_a_tight_page_drops_the_diamonds_unless_they_are_asked_for(self):
        words = ("tree", self.save(COURSE / "subsets.py"), "--page", "a4")
        self.assertEqual(of_class(self.svg(*words), "order"), [])
        self.assertEqual(len(of_class(self.svg(*words, "--badges", "both"), "order")), 31)


class UsersText(OptionCase):
    """Chromium runs Mermaid on the same program."""

    CELLS = ['<i>&"%$\\N', "{_#}|`~'"]
    CONSTANT = r'"<u>&lt;\"%$x$\\n"'
    TEST = r'path == ["<i>&\"%$\\N"]'
    CHOICES = [r'turn = "<i>&\"%$\\N"', '''turn = "{_#}|`~'"''']

    def test_in_svg(self):
        figure = self.figure(MARKUP)
        self.assertIn(self.CONSTANT, figure.words("constants"))
        self.assertEqual(figure.exit(self.TEST), [2])
        self.assertEqual([figure.boxes[k].choice for k in (2, 3)], self.CHOICES)
        self.assertEqual([figure.boxes[k].cells[0][0] for k in (2, 3)], self.CELLS)

    def assert_has_all(self, text, plain=lambda words: words):
        for words in (self.CONSTANT, self.TEST, *self.CHOICES):
            self.assertIn(plain(words), plain(text))
            text = plain(text).replace(plain(words), "")
        for cell in self.CELLS:
            self.assertIn(plain(cell), text)

    def test_through_dot(self):
        dot = self.text("tree", MARKUP, "--title", "", "-f", "dot")
        drawn = self.tool("dot", "-Tsvg", stdin=dot)
        self.assertEqual(drawn.stderr, "")
        self.assert_has_all(words_of(ElementTree.fromstring(drawn.stdout)))

    def test_through_pdflatex(self):
        text = self.assert_compiles("tree", MARKUP, "--title", "", "--levels")
        # TeX's own font draws an underscore as a rule, and a tilde as an accent.
        self.assert_has_all(text.replace("˜", "~"), lambda words: re.sub(r"[\s_]", "", words))


class WrongUses(OptionCase):
    def test_each_is_refused_with_its_cause(self):
        sort = self.save(COURSE / "merge_sort.c")
        for words, causes in (
            (["fib", "--colour", "repeat"], ["--colour", "did you mean repeats"]),
            (["fib", "--colour", "disk"], ["no disks", "--colour"]),
            (["fib", "--badges", "all"], ["--badges", "both|frames|order|none"]),
            (["fib", "--show", ""], ["--show", "names"]),
            (["fib", "--hide", ","], ["--hide", "names"]),
            ([sort, "--show", "lo,midd"], ["--show", '"midd"', "did you mean mid"]),
            ([sort, "--hide", "merged"], ["--hide", '"merged"', "merge_sort.c"]),
            ([64, "--hide", "spare"], ["--hide", '"spare"']),
            (["fib", "--show", "n", "--hide", "n"], ["--show", "--hide", " n"]),
            (["fib", "--levels=2"], ["--levels"]),
        ):
            message = self.refusal("tree", *words, "-f", "svg")
            for cause in causes:
                self.assertIn(cause, message)

    def test_options_that_exclude_each_other_are_both_named(self):
        pairs = [(["--levels"], [other]) for other in ("--sideways", "--timeline", "--unique")]
        pairs += [(option, ["--stack"])
                  for option in (["--levels"], ["--colour", "exit"], ["--badges", "none"])]
        for first, second in [*pairs, (["--levels"], ["--layout", "dot"])]:
            message = self.refusal("tree", 3, *first, *second, "-f", "svg")
            self.assertIn(first[0], message)
            self.assertIn(second[0], message)

    def test_a_format_or_a_verb_without_the_option_says_where_to_go(self):
        for name in ("dot", "mmd", "json"):
            self.assertRegex(self.refusal("tree", "--levels", "-f", name), "--levels.*svg")
        self.assertRegex(self.refusal("moves", "--colour", "depth"), "--colour.*moves --help")


class Moment(OptionCase):
    def test_a_box_tells_of_a_fault_only_once_it_has_happened(self):
        run = ROOT / "examples" / "programs" / "wrong_homework.c"
        for order, told in (2, False), (3, True):
            figure = Figure(self.text("tree", run, "--at", order, "-f", "svg", status=1))
            self.assertEqual("illegal" in figure.words("frame-4"), told)


class TightPage(OptionCase):
    def test_a_slide_of_two_programs_keeps_the_key_to_their_colours(self):
        slide = self.text("compare", "fib", 5, COURSE / "fib_cache.py", "--page", "slide",
                          "-f", "svg")
        self.assertIn("answered by the cache", slide)
        self.assertNotIn('class="folded', slide)

    def test_a_box_of_one_line_has_no_note_on_outlined_cells_of_its_grid(self):
        for height in range(40, 200, 20):
            figure = self.text("tree", COURSE / "maze.py", "--page", f"170x{height}mm", "-f", "svg")
            self.assertEqual("Outlined" in figure, "marked" in figure, height)

    def test_long_names_are_cut_before_the_tree_is_folded_but_not_where_they_differ(self):
        (self.folder / "names.py").write_text(textwrap.dedent("""
            def count_of_young_rabbit_pairs(n):
                return 1 if n <= 2 else 1 + count_of_descendant_pairs(n - 2)
            def count_of_descendant_pairs(n):
                return n and count_of_young_rabbit_pairs(n) + count_of_descendant_pairs(n - 1)
            count_of_young_rabbit_pairs(6)"""))
        figure = self.figure("names.py", "--page", "a4")
        self.assertEqual(len(figure.boxes), 18)
        self.assertIn("count_of_y", figure.words("frame-1"))
        self.assertIn("count_of_d", figure.words("frame-2"))

    def test_the_flags_beside_a_board_are_named_and_left_out(self):
        (self.folder / "queens.c").write_text("""
            int column[4], used[4], up[7], down[7];
            void place(int row) {
                for (int c = 0; row < 4 && c < 4; c++)
                    if (!used[c] && !up[row + c] && !down[row - c + 3]) {
                        column[row] = c;
                        used[c] = up[row + c] = down[row - c + 3] = 1;
                        place(row + 1);
                        used[c] = up[row + c] = down[row - c + 3] = 0;
                    }
            }
            int main(void) { place(0); }""")
        source = self.text("tree", "queens.c", "--page", "a4", "-f", "svg")
        self.assertEqual(len(Figure(source).boxes), 17)
        self.assertIn("Not shown: used, up, down.", source)
        self.assertIn("up=[0, 0, 0, 0, 0, 0, 0]", self.text("tree", "queens.c", "--show", "up"))
