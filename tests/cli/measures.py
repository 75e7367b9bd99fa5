"""Measuring a figure as a reader gets it: in its PDF by Poppler, and in its SVG."""

import itertools
import re
import xml.etree.ElementTree as ElementTree

from support import Case

SVG = "{http://www.w3.org/2000/svg}"
MM = 72 / 25.4
PAGES = {"a4": (170 * MM, 250 * MM, 8), "letter": (468, 648, 8), "slide": (300 * MM, 150 * MM, 14)}
WORD = re.compile(r'<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">([^<]*)')


def words_of(element):
    return " ".join(text.text.replace("\xa0", " ") for text in element.iter(SVG + "text"))


def part(svg, name):
    return svg.find(f".//*[@id='{name}']")


class FigureCase(Case):
    def svg(self, *words, **more):
        return ElementTree.fromstring(self.text(*words, "-f", "svg", **more))

    def assert_legible(self, *words, page=None, **more):
        """No word covers another or leaves the figure, which keeps to its page and type size."""
        words = (*words, "--page", page) if page else words
        self.rectree(*words, "-o", "measured.pdf", **more)
        listing = self.tool("pdftotext", "-bbox", "measured.pdf", "-").stdout
        width, height = map(
            float, re.search(r'page width="(\S+)" height="(\S+)"', listing).groups()
        )
        boxes = [(*map(float, box), text) for *box, text in WORD.findall(listing)]
        self.assertTrue(boxes)
        for left, top, right, bottom, text in boxes:
            self.assertTrue(0 <= left and right <= width and top < height and bottom > 0, text)
        for a, b in itertools.combinations(boxes, 2):
            across = min(a[2], b[2]) - max(a[0], b[0])
            down = min(a[3], b[3]) - max(a[1], b[1])
            # A word's box has room above and below that its letters do not reach.
            self.assertFalse(across > 0.5 and down > 0.25 * (a[3] - a[1]), (words, a, b))
        if page:
            sizes = [float(t.get("font-size")) for t in self.svg(*words, **more).iter(SVG + "text")]
            self.assertLessEqual(width, PAGES[page][0], words)
            self.assertLessEqual(height, PAGES[page][1], words)
            self.assertGreaterEqual(min(sizes), PAGES[page][2], words)

    def assert_grey(self, *words):
        colours = set(re.findall(r'"#(..)(..)(..)"', self.text(*words, "-f", "svg")))
        self.assertGreater(len(colours), 1)
        self.assertEqual([colour for colour in colours if len(set(colour)) > 1], [])

    def assert_compiles(self, *words):
        self.rectree(*words, "--standalone", "-o", "figure.tex")
        self.tool("pdflatex", "-interaction=batchmode", "-halt-on-error", "figure.tex")
        return self.tool("pdftotext", "figure.pdf", "-").stdout
