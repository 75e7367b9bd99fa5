"""Figures for a lecture: trees under column headings, and pages for Beamer and for captions."""

import re

from measures import MM, SVG, FigureCase, part, words_of
from support import ROOT


def frames_of(svg, prefix=""):
    named = (element for element in svg.iter() if element.get("id"))
    return [element for element in named if element.get("id").startswith(prefix + "frame-")]


def points(length):
    return float(length.removesuffix("pt"))


class Slides(FigureCase):
    def assert_under_their_disks(self, svg, prefix=""):
        """A box's tooltip names its disk, and so must the one heading that stands over it."""
        headings = list(part(svg, prefix + "columns").iter(SVG + "text"))
        for frame in frames_of(svg, prefix):
            box = frame.find(SVG + "rect")
            left, width = float(box.get("x")), float(box.get("width"))
            over = [h.text for h in headings if left < float(h.get("x")) < left + width]
            self.assertEqual(over, [re.search(r"disk \d+", frame.find(SVG + "title").text)[0]])

    def test_simple_and_strict_are_whole_on_a_slide(self):
        for page, size in (("slide", 14), ("beamer", 6.5)):
            svg = self.svg("compare", "simple", "strict", 3, "--page", page)
            self.assertEqual(min(float(t.get("font-size")) for t in svg.iter(SVG + "text")), size)
            for prefix, frames in (("left-", 7), ("right-", 13)):
                self.assertEqual(len(frames_of(svg, prefix)), frames)
                self.assert_under_their_disks(svg, prefix)
            self.assertIn("not neighbours", words_of(part(svg, "findings")))
            self.assertIn("order of calling", words_of(part(svg, "legend")))
        self.assert_legible("compare", "simple", "strict", 3, page="slide")

    def test_fib_and_its_cached_version_are_whole_on_a_slide(self):
        cached = ROOT / "tests" / "data" / "course" / "fib_cache.py"
        (self.folder / "plain.py").write_text(cached.read_text().replace("@cache", ""))
        svg = self.svg("compare", "plain.py", cached, "--page", "slide")
        self.assertEqual([len(frames_of(svg, side)) for side in ("left-", "right-")], [15, 9])
        self.assertIn("The results agree", words_of(part(svg, "findings")))

    def test_one_tree_takes_headings_before_it_folds(self):
        svg = self.svg("tree", "strict", 4, "--page", "140x250mm")
        self.assertEqual(len(frames_of(svg)), 40)
        self.assert_under_their_disks(svg)

    def test_a_level_that_moves_several_disks_has_no_heading(self):
        for width in range(70, 170, 20):
            svg = self.svg("tree", "three-call", 4, "--sideways", "--page", f"{width}x250mm")
            self.assertIsNone(part(svg, "columns"))
        svg = self.svg("compare", "strict", "three-call", 3, "--page", "slide")
        self.assertIsNone(part(svg, "right-columns"))

    def test_beamer_holds_what_a_slide_holds(self):
        for words in (("tree", 4), ("tree", "strict", 3), ("tree", "fib", 6), ("compare", 4)):
            slide, beamer = (self.svg(*words, "--page", page) for page in ("slide", "beamer"))
            for prefix in ("", "left-", "right-"):
                self.assertEqual(len(frames_of(beamer, prefix)), len(frames_of(slide, prefix)))
            self.assertLessEqual(points(beamer.get("width")), 140 * MM)
            self.assertLessEqual(points(beamer.get("height")), 70 * MM)

    def test_a_comparison_leaves_room_for_a_caption(self):
        for words in ((2,), (3,), (5,), ("fib", "factorial", 5)):
            svg = self.svg("compare", *words, "--page", "a4")
            self.assertLessEqual(points(svg.get("height")), 235 * MM)
