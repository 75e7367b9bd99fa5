"""A comparison's figure: what it holds, and how it measures."""

import re
import xml.etree.ElementTree as ElementTree

from measures import PAGES, SVG, FigureCase, part, words_of
from support import AWKWARD_PEGS, ROOT


def numbered(svg, prefix):
    ids = (element.get("id", "") for element in svg.iter())
    return sorted(int(name[len(prefix):]) for name in ids if name.startswith(prefix))


def middle(svg, name):
    texts = list(part(svg, name).iter(SVG + "text"))
    return float(texts[0].get("x")), float(texts[0].get("y"))


class Figure(FigureCase):
    def test_three_disks_fit_a_page_whole(self):
        for page in ("a4", "letter"):
            result = self.rectree("compare", "simple", "strict", 3, "--page", page, "-f", "svg")
            svg = ElementTree.fromstring(result.stdout)
            self.assertEqual(result.stderr, "")
            for side, function, frames, moves in (
                ("left", "simpleHanoi", 7, 7),
                ("right", "strictHanoi", 13, 26),
            ):
                self.assertEqual(numbered(svg, f"{side}-frame-"), list(range(1, frames + 1)))
                self.assertEqual(numbered(svg, f"{side}-order-"), list(range(1, moves + 1)))
                self.assertEqual(words_of(svg).count(f"def {function}("), 1)
                self.assertRegex(
                    words_of(part(svg, f"{side}-counts")), f"Frames {frames} .* Moves {moves} "
                )
            self.assertRegex(words_of(part(svg, "growth")), r"\b7 26\b")
            ids = [element.get("id") for element in svg.iter() if element.get("id")]
            self.assertEqual(len(ids), len(set(ids)))

    def test_trees_of_one_shape_look_alike(self):
        for page in ([], ["--page", "a4"]):
            svg = self.svg("compare", "unrolled", "three-call", 4, *page)
            frames = numbered(svg, "left-number-")
            self.assertEqual(frames, numbered(svg, "right-number-"))
            self.assertEqual(len(frames), 22)
            lies_sideways = set()
            for side in ("left", "right"):
                (x2, y2), (x13, y13) = (middle(svg, f"{side}-number-{k}") for k in (2, 13))
                lies_sideways.add(abs(y13 - y2) > abs(x13 - x2))
            self.assertEqual(len(lies_sideways), 1)
            self.assertEqual(
                re.findall(r"def (\w+)", words_of(svg)),
                ["move1", "move2", "move3", "move4", "hanoi"],
            )
            self.assertIn("fold into one", words_of(part(svg, "findings")))

    def test_the_plot_is_to_scale(self):
        for disks, scaled in ((4, lambda moves: moves), (64, lambda moves: moves.bit_length())):
            growth = part(self.svg("compare", disks), "growth")
            lines = [line.get("points").split() for line in growth.iter(SVG + "polyline")]
            strict, simple = (
                [float(p.split(",")[1]) for p in line] for line in lines if len(line) == disks
            )
            rise = (strict[-1] - strict[0]) / (simple[-1] - simple[0])
            expected = (scaled(3**disks - 1) - scaled(2)) / (scaled(2**disks - 1) - scaled(1))
            self.assertAlmostEqual(rise, expected, delta=0.02)

    def test_pairs_on_every_page(self):
        for pair in (
            [0],
            [3],
            [5],
            [64],
            ["unrolled", "three-call", 4],
            ["simple", 3, "mergesort", "8,4,1,6,5"],
            ["gcd", 12, 18, "fib", 6],
        ):
            for page in PAGES:
                self.assert_legible("compare", *pair, page=page)
        self.assert_legible("compare", 3, "--code", "c")

    def test_awkward_names(self):
        for names in [*AWKWARD_PEGS, ["peg one", "peg two", "peg " + "W" * 26]]:
            for page in (None, "a4"):
                self.assert_legible("compare", 3, "--pegs", ",".join(names), page=page)

    def test_a_faulty_program_beside_the_model(self):
        words = ("compare", ROOT / "examples" / "programs" / "wrong_homework.c", "simple")
        self.assert_legible(*words, page="a4", stdin="3\n", status=1)
        svg = self.svg(*words, stdin="3\n", status=1)
        listing = words_of(self.svg(*words, "--page", "a4", stdin="3\n", status=1))
        self.assertIn("tower(height - 1, source, target, via);", " ".join(listing.split()))
        self.assertIn("Move 3 is illegal", words_of(part(svg, "left-diagnosis")))

    def test_it_says_what_a_page_has_no_room_for(self):
        notes = self.rectree("compare", 4, "--page", "slide", "-f", "svg").stderr
        self.assertRegex(notes, r"folded \d+ of 55 frames to fit --page slide")
        self.assertIn("left out", notes)
        self.assertIn(
            "--depth", self.refusal("compare", 6, "--depth", "all", "--page", "a4", "-f", "svg")
        )

    def test_each_option_has_an_effect(self):
        options = [
            [],
            ["--at", 5],
            ["--at", 7],
            ["--depth", 1],
            ["--ghosts"],
            ["--label", "call"],
            ["--sideways"],
            ["--timeline"],
            ["--unique"],
            ["--code", "c"],
            ["--no-legend"],
            ["--title", "Two rules"],
            ["--theme", "dark"],
            ["--transparent"],
            ["--page", "a4"],
        ]
        figures = {self.text("compare", 2, "-f", "svg", *option) for option in options}
        self.assertEqual(len(figures), len(options))

    def test_print_tells_the_curves_apart_without_colour(self):
        self.assert_grey("compare", "--theme", "print")
        lines = part(self.svg("compare", "--theme", "print"), "growth").iter(SVG + "polyline")
        curves = [line for line in lines if len(line.get("points").split()) == 3]
        self.assertEqual(len({curve.get("stroke-dasharray") for curve in curves}), 2)

    def test_latex(self):
        self.assertIn("Growth in moves", self.assert_compiles("compare", 64, "--page", "a4"))
