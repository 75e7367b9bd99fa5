"""The graph of positions, against a search of the puzzle and as the real dot lays it out."""

import itertools
import json
import math
import re

from measures import PAGES, SVG, FigureCase, part, words_of
from support import AWKWARD_PEGS, ROOT


def neighbours(position, strict=False):
    """A position is each disk's peg, 0 to 2, the largest disk's first."""
    for source, target in itertools.permutations("012", 2):
        top = position.rfind(source)
        if top > position.rfind(target) and (not strict or "1" in (source, target)):
            yield position[:top] + target + position[top + 1:]


def search(start, strict=False):
    """The shortest way from the start to every position, breadth first."""
    ways, queue = {start: [start]}, [start]
    for position in queue:
        for neighbour in neighbours(position, strict):
            if neighbour not in ways:
                ways[neighbour] = ways[position] + [neighbour]
                queue.append(neighbour)
    return ways


class States(FigureCase):
    def laid_out(self, *words, **more):
        """Each position's point, all edges, and the path's edges."""
        result = self.tool("dot", "-Tjson0", stdin=self.text("states", *words, **more))
        self.assertEqual(result.stderr, "")
        graph = json.loads(result.stdout)
        names = [node["name"][1:] for node in graph["objects"]]
        points = [tuple(map(float, node["pos"].split(","))) for node in graph["objects"]]
        edges = {(names[e["tail"]], names[e["head"]]): e for e in graph.get("edges", [])}
        path = {ends for ends, edge in edges.items() if edge.get("class") == "path"}
        return dict(zip(names, points)), edges, path

    def test_the_graph_is_the_puzzles(self):
        for disks in range(7):
            points, edges, _ = self.laid_out(disks)
            self.assertEqual(set(points), set(search("0" * disks)))
            self.assertCountEqual(
                map(sorted, edges), [[a, b] for a in points for b in neighbours(a) if a < b]
            )

    def test_dot_keeps_a_sierpinski_triangle(self):
        for disks in (1, 3, 4, 7):
            points, edges, _ = self.laid_out(disks)
            corners = [points[peg * disks] for peg in "012"]
            step = math.dist(*corners[:2]) / (2**disks - 1)
            for a, b in edges:
                self.assertAlmostEqual(math.dist(points[a], points[b]) / step, 1, delta=0.01)
            for a, b in itertools.combinations(corners, 2):
                self.assertAlmostEqual(math.dist(a, b) / step, 2**disks - 1, delta=0.05)
            self.assertEqual(len(set(points.values())), 3**disks)
            self.assertEqual(corners, sorted(corners))

    def test_each_path_is_the_shortest_under_its_rule(self):
        for subject in ("simple", "strict", "three-call", "unrolled"):
            for start, goal in itertools.permutations(range(3), 2):
                way = search(str(start) * 4, subject == "strict")[str(goal) * 4]
                path = self.laid_out(subject, 4, "--from", "ABC"[start], "--to", "ABC"[goal])[2]
                self.assertEqual(path, set(zip(way, way[1:])))

    def test_simple_runs_along_one_side(self):
        points, _, path = self.laid_out(5)
        self.assertEqual({points[p][1] for edge in path for p in edge}, {points["00000"][1]})

    def test_strict_passes_every_position_and_has_the_tower_on_b_halfway(self):
        points, edges, path = self.laid_out("strict", 5)
        self.assertCountEqual(["00000", *(head for _, head in path)], points)
        self.assertEqual({e for e in edges if edges[e].get("style") != "dotted"}, path)
        half = self.laid_out("strict", 5, "--at", "half")[2]
        self.assertEqual({head for _, head in half} - {tail for tail, _ in half}, {"11111"})
        self.assertIn("242 moves, through all 243 positions", self.text("states", "strict", 5))

    def test_the_figure_marks_the_path(self):
        svg = self.svg("states", 3, "--at", 5)
        way = search("000")["222"][:6]
        self.assertCountEqual(
            map(words_of, svg.findall(".//*[@class='visited']")),
            [position.translate(str.maketrans("012", "ABC")) for position in way],
        )
        self.assertEqual(len(part(svg, "links")), 3 * (3**3 - 1) // 2)
        self.assertEqual(len(part(svg, "path").findall(SVG + "polygon")), 5)
        self.assertIn("5 of 7 moves, through 6 of 27 positions", words_of(svg))

    def test_labels_are_there_while_they_are_legible(self):
        for disks, page, labels in (
            (4, "a4", 81),
            (5, "a4", 0),
            (5, "500x500mm", 243),
            (3, "slide", 27),
            (4, "slide", 0),
        ):
            words = words_of(self.svg("states", disks, "--page", page))
            self.assertEqual(len(set(re.findall(rf"\b[ABC]{{{disks}}}\b", words))), labels)

    def test_every_size_fits_every_page(self):
        for disks, page in itertools.product((0, 1, 3, 4, 7), [None, *PAGES]):
            self.assert_legible("states", "strict", disks, page=page)

    def test_awkward_names(self):
        for names in [*AWKWARD_PEGS, ["peg one", "peg two", "peg " + "W" * 26]]:
            pegs = ("--pegs", ",".join(names))
            for disks, page in ((1, None), (3, "a4"), (4, "a4"), (2, "slide")):
                self.assert_legible("states", disks, *pegs, page=page)
            self.assertEqual(len(self.laid_out(2, *pegs)[0]), 9)
            for name in names:
                self.assertIn(name, words_of(self.svg("states", 3, *pegs)))

    def test_a_program_and_a_saved_trace(self):
        programs = ROOT / "examples" / "programs"
        self.assertEqual(self.laid_out(programs / "homework.py", stdin="3\n"), self.laid_out(3))
        self.rectree("trace", "strict", 3, "-o", "run.jsonl")
        self.assertEqual(self.text("states", "run.jsonl"), self.text("states", "strict", 3))

    def test_a_path_ends_before_an_illegal_move(self):
        program = ROOT / "examples" / "programs" / "wrong_homework.c"
        self.assertEqual(
            self.laid_out(program, stdin="3\n", status=1)[2], {("000", "002"), ("002", "012")}
        )

    def test_print_and_latex(self):
        self.assert_grey("states", "strict", 3, "--theme", "print")
        self.assertIn("BBB", self.assert_compiles("states", "strict", 3, "--page", "a4"))

    def test_refusals(self):
        self.assertIn("6,561 positions", self.refusal("states", 8))
        self.assertIn(f"{3**64:,} positions", self.refusal("states", "strict", 64))
        self.assertIn("moves no disks", self.refusal("states", "mergesort"))
        self.assertIn("--page", self.refusal("states", 7, "-f", "svg", "--page", "40x40mm"))
        self.assertIn("--depth", self.refusal("states", "--depth", 2))
