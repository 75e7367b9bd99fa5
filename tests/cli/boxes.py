"""Reading a call tree's SVG as a student would: the boxes, their cells, the edges, the legend."""

import itertools
import math
import re
import xml.etree.ElementTree as ElementTree
from typing import NamedTuple

from measures import SVG, part, words_of


def has_class(element, name):
    return name in element.get("class", "").split()


def of_class(element, name):
    return [inner for inner in element.iter() if has_class(inner, name)]


def numbers_in(text):
    return [int(n.replace(",", "")) for n in re.findall(r"(?<![\w)\]])-?\d+(?:,\d{3}\b)*", text)]


def paint_of(rect):
    """The fill, the border's width to a tenth of a point, and whether it is dashed."""
    width = round(float(rect.get("stroke-width")), 1)
    return rect.get("fill"), width, "stroke-dasharray" in rect.attrib


def lines_of(texts):
    """Text elements, line by line from the top."""
    def height(text):
        return round(float(text.get("y")))
    return [list(line) for _, line in itertools.groupby(sorted(texts, key=height), height)]


class Row(NamedTuple):
    """A line of cells, with the places of those that are changed and of those that are outlined."""

    cells: list
    changed: list
    marked: list


def rows_of(element):
    def top(cell):
        return float(cell.find(SVG + "rect").get("y"))
    lines = [list(line) for _, line in itertools.groupby(of_class(element, "cell"), top)]
    return [Row([words_of(cell) for cell in line],
                [i for i, cell in enumerate(line) if has_class(cell, "changed")],
                [i for i, cell in enumerate(line) if has_class(cell, "marked")]) for line in lines]


class Box:
    def __init__(self, group):
        rect = group.find(SVG + "rect")
        self.place = [float(rect.get(name)) for name in ("x", "y", "width", "height")]
        self.paint = paint_of(rect)
        self.rows = rows_of(group)
        self.cells = [row.cells for row in self.rows]
        self.words = " ".join(text.text for text in group.findall(SVG + "text"))  # but not cells
        self.numbers = [int(number) for number in re.findall(r"-?\d+", self.words)]
        self.choice = None

    def distance_to(self, x, y):
        left, top, width, height = self.place
        return math.hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height))


class Figure:
    def __init__(self, source):
        self.svg = ElementTree.fromstring(source)
        self.boxes = {self.number_of(group): Box(group) for group in of_class(self.svg, "frame")}
        for edge in of_class(self.svg, "edge"):
            for choice in of_class(edge, "choice"):
                self.box_at_end_of(edge).choice = words_of(choice)

    @staticmethod
    def number_of(group):
        return int(group.get("id").removeprefix("frame-"))

    def box_at_end_of(self, edge):
        last = [line for line in edge if line.tag in (SVG + "path", SVG + "polyline")][-1]
        x, y = map(float, re.findall(r"[\d.]+", last.get("d") or last.get("points"))[-2:])
        return min(self.boxes.values(), key=lambda box: box.distance_to(x, y))

    def frames(self, name):
        """The numbers of the frames that have this class."""
        return [self.number_of(group) for group in of_class(self.svg, name)]

    def words(self, name):
        found = part(self.svg, name)
        return "" if found is None else words_of(found)

    def meaning(self, words):
        """The one line of the legend with these words, and the frames that have its paint."""
        legend = part(self.svg, "legend")
        said = {float(line[0].get("y")): " ".join(text.text for text in line)
                for line in lines_of(legend.iter(SVG + "text"))}
        (y, line), = [(y, line) for y, line in said.items() if words in line]
        swatch = min(legend.iter(SVG + "rect"),
                     key=lambda rect: abs(float(rect.get("y")) + float(rect.get("height")) - y))
        return line, [k for k, box in self.boxes.items() if box.paint == paint_of(swatch)]

    def exit(self, words):
        """The frames that the legend says left in this way. Its count must be theirs."""
        line, frames = self.meaning(words)
        assert numbers_in(line)[-1] == len(frames), (line, frames)
        return frames

    def levels(self):
        """The numbers in each line of the table of --levels, below its head."""
        lines = lines_of(part(self.svg, "levels").iter(SVG + "text"))[1:]
        return [numbers_in(" ".join(text.text for text in line)) for line in lines]


class Line(NamedTuple):
    """A frame's line in the text tree."""

    words: str
    choice: str
    key: str  # the legend's line for its mark


def text_tree(text):
    keys = dict(re.findall(r"^\[(\w)\] (.*)", text, re.M))
    lines = {}
    for number, words in re.findall(r"^[│├└─ ]*\((\d+)\) (.*)", text.split("\n\n")[1], re.M):
        choice, mark = re.search(r"← (.*?)(  |$)", words), re.search(r"  \[(\w)\]$", words)
        lines[int(number)] = Line(words, choice and choice[1], mark and keys[mark[1]])
    return lines
