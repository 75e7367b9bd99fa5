"""Figures in each format, judged by that format's own tools. Chromium measures their geometry."""

import os
import re
import xml.etree.ElementTree as ElementTree

from measures import PAGES, SVG
from support import AWKWARD_PEGS, Case

VIEWS = [
    [],
    ["--sideways"],
    ["--ghosts"],
    ["--unique"],
    ["--label", "code"],
    ["--label", "action"],
    ["--label", "call"],
    ["--at", "half", "--theme", "dark"],
    ["--depth", 1, "--theme", "print"],
]


class Figures(Case):
    def svg(self, *words):
        return ElementTree.fromstring(self.text("tree", "-f", "svg", *words))

    def numbered(self, svg, prefix):
        return sorted(
            int(g.get("id").removeprefix(prefix))
            for g in svg.iter()
            if g.get("id", "").startswith(prefix)
        )

    def test_dot_and_xmllint_accept_every_view(self):
        subjects = [
            [0],
            ["strict", 2],
            ["mergesort"],
            ["fib", 3],
            *([2, "--pegs", ",".join(p)] for p in AWKWARD_PEGS),
        ]
        for subject in subjects:
            for view in VIEWS:
                dot = self.text("tree", *subject, *view, "-f", "dot")
                self.assertEqual(self.tool("dot", "-Tsvg", stdin=dot).stderr, "", (subject, view))
                self.tool(
                    "xmllint", "--noout", "-", stdin=self.text("tree", *subject, *view, "-f", "svg")
                )

    def test_dot_has_a_node_a_frame_and_an_edge_a_call(self):
        _, events, _ = self.events("strict", 3)
        calls = [e for e in events if e["event"] == "call" and e["frame"]]
        plain = self.tool(
            "dot", "-Tplain", stdin=self.text("tree", "strict", 3, "-f", "dot")
        ).stdout
        places = {name: float(x) for name, x in re.findall(r"^node (\w+) (\S+)", plain, re.M)}
        self.assertEqual(set(places), {f"f{e['frame']}" for e in calls})
        self.assertCountEqual(
            re.findall(r"^edge (\w+) (\w+)", plain, re.M),
            [(f"f{e['parent']}", f"f{e['frame']}") for e in calls[1:]],
        )
        self.assertLess(places["f2"], places["f6"])
        self.assertLess(places["f6"], places["f10"])

    def test_names_come_out_as_their_text(self):
        for names in AWKWARD_PEGS:
            words = ("tree", 1, "--pegs", ",".join(names), "--title", "a\\n &amp; <i>")
            self.rectree(*words, "-o", "tree.pdf")
            through_dot = self.tool("dot", "-Tsvg", stdin=self.text(*words, "-f", "dot")).stdout
            for text in (
                "".join(ElementTree.fromstring(self.text(*words, "-f", "svg")).itertext()),
                "".join(ElementTree.fromstring(through_dot).itertext()),
                self.tool("pdftotext", "tree.pdf", "-").stdout,
            ):
                for name in [*names, "a\\n &amp; <i>"]:
                    self.assertIn(name, text)

    def test_svg_names_its_parts(self):
        svg = self.svg("strict", 2, "--ghosts")
        self.assertEqual(self.numbered(svg, "frame-"), [1, 2, 3, 4])
        self.assertEqual(self.numbered(svg, "number-"), [1, 2, 3, 4])
        self.assertEqual(self.numbered(svg, "order-"), list(range(1, 9)))
        self.assertEqual(len(svg.findall(".//*[@class='ghost']")), 9)
        self.assertEqual(svg.find(SVG + "title").text, "strictHanoi(2, A, C, B)")
        self.assertIn("C [2 1]", svg.find(SVG + "desc").text)
        self.assertEqual(len(self.svg(4, "--depth", 2).findall(".//*[@class='folded']")), 2)

    def test_svg_and_a_report_need_no_graphviz_plugin(self):
        (self.folder / "no-plugins").mkdir()
        bare = {**os.environ, "GVBINDIR": str(self.folder / "no-plugins")}
        for verb in ("tree", "compare", "states", "worksheet"):
            self.assertEqual(self.text(verb, "-f", "svg", env=bare), self.text(verb, "-f", "svg"))
        self.assertEqual(self.rectree("report", "-o", "report", env=bare).stderr, "")
        self.assertIn("plugin", self.refusal("tree", "--unique", "-f", "svg", env=bare))

    def test_the_same_command_gives_the_same_bytes(self):
        for extension in ("dot", "svg", "pdf", "png", "tex", "mmd"):
            for name, zone in (("a", "UTC"), ("b", "Asia/Tokyo")):
                self.rectree(
                    "tree", "strict", 3, "-o", f"{name}.{extension}", env={**os.environ, "TZ": zone}
                )
            first, second = ((self.folder / f"{name}.{extension}").read_bytes() for name in "ab")
            self.assertEqual(first, second)
        self.assertNotIn("CreationDate", self.tool("pdfinfo", "a.pdf").stdout)

    def assert_on_page(self, svg, page):
        width, height, smallest = PAGES[page]
        self.assertLessEqual(float(svg.get("width")[:-2]), width)
        self.assertLessEqual(float(svg.get("height")[:-2]), height)
        self.assertGreaterEqual(
            min(float(text.get("font-size")) for text in svg.iter(SVG + "text")), smallest
        )

    def test_what_fits_a_page_whole(self):
        for page, subject, most, view in (
            ("a4", "simple", 6, []),
            ("a4", "strict", 4, []),
            ("letter", "simple", 6, []),
            ("letter", "strict", 4, []),
            ("slide", "simple", 4, []),
            ("slide", "strict", 3, []),
            ("a4", "simple", 5, ["--timeline"]),
            ("a4", "strict", 3, ["--timeline"]),
            ("a4", "simple", 3, ["--label", "code"]),
            ("slide", "simple", 3, ["--label", "code"]),
            ("slide", "simple", 4, ["--timeline"]),
        ):
            for disks in range(most + 1):
                result = self.rectree("tree", subject, disks, "--page", page, *view, "-f", "svg")
                svg = ElementTree.fromstring(result.stdout)
                moves = (2 if subject == "simple" else 3) ** disks - 1
                self.assertEqual(
                    (result.stderr, self.numbered(svg, "order-")), ("", list(range(1, moves + 1)))
                )
                self.assert_on_page(svg, page)

    def test_a_chain_of_code_runs_down_the_page(self):
        svg = self.svg("factorial", 5, "--label", "code", "--page", "a4")
        self.assertEqual(self.numbered(svg, "frame-"), [1, 2, 3, 4, 5])

    def test_what_does_not_fit_folds_and_says_so(self):
        for page in PAGES:
            for subject in ([9], ["strict", 64], ["fib", 20], [64, "--timeline"], [64, "--unique"]):
                result = self.rectree("tree", *subject, "--page", page, "-f", "svg")
                self.assertIn("folded", result.stderr)
                self.assert_on_page(ElementTree.fromstring(result.stdout), page)

    def test_options_are_kept_and_the_advice_works(self):
        advice = self.refusal("tree", 8, "--depth", 8, "--page", "a4", "-o", "a.svg")
        depth = re.search(r"--depth (\d+) would fit", advice)[1]
        self.assertEqual(
            len(self.numbered(self.svg(8, "--depth", depth, "--page", "a4"), "frame-")),
            2 ** int(depth) - 1,
        )
        self.assertIn(
            "without --label",
            self.refusal("tree", 5, "--depth", 5, "--label", "code", "--page", "a4", "-f", "svg"),
        )

    def test_a_pdf_is_cropped_with_its_fonts_inside(self):
        self.rectree("tree", 4, "--page", "a4", "-o", "tree.pdf")
        self.tool("qpdf", "--check", "tree.pdf")
        svg = self.svg(4, "--page", "a4")
        self.assertRegex(
            self.tool("pdfinfo", "tree.pdf").stdout,
            f"Page size: +{svg.get('width')[:-2]} x {svg.get('height')[:-2]} pts",
        )
        fonts = self.tool("pdffonts", "tree.pdf").stdout.splitlines()[2:]
        self.assertEqual([line.split()[-5] for line in fonts], ["yes"] * max(len(fonts), 1))
        self.assertEqual(len(self.tool("pdfimages", "-list", "tree.pdf").stdout.splitlines()), 2)

    def test_each_fold_names_the_page_that_opens_it(self):
        self.rectree(
            "tree", 9, "--depth", "all", "--page", "a4", "--label", "action", "-o", "all.pdf"
        )
        pages = self.tool("pdftotext", "-raw", "all.pdf", "-").stdout.split("\f")[:-1]
        numbers = set()
        for number, page in enumerate(pages, 1):
            numbers |= set(map(int, re.findall(r"\b\d+\b", page)))
            for later in re.findall(r"(?<!on )page (\d+)(?![\d,])", page):
                self.assertIn(f"opens a fold on page {number}", pages[int(later) - 1])
        self.assertEqual(
            len(re.findall(r"(?<!on )page (\d+)(?![\d,])", "".join(pages))), len(pages) - 1
        )
        self.assertLessEqual(set(range(1, 512)), numbers)
        self.assertLess(len(pages), 511 / 15, "a page should hold four levels or more")

    def test_a_png_has_its_resolution_and_its_background(self):
        width = int(self.svg(2).get("width")[:-2])
        for options, expected in (
            (["--dpi", 144], f"{2 * width} 144 True"),
            (["--dpi", 72, "--transparent"], f"{width} 72 False"),
        ):
            self.rectree("tree", 2, *options, "-o", "a.PNG")
            found = self.tool(
                "identify",
                "-units",
                "PixelsPerInch",
                "-format",
                "%w %[fx:round(resolution.x)] %[opaque]",
                "a.PNG",
            )
            self.assertEqual(found.stdout.title(), expected)

    def test_too_large_for_the_format_is_refused(self):
        for name in ("a.png", "a.pdf", "a.tex"):
            self.assertIn("--page a4", self.refusal("tree", 10, "--depth", "all", "-o", name))
        self.assertIn("--dpi", self.refusal("tree", 4, "--dpi", 4800, "-o", "a.png"))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_pdflatex_compiles_the_tikz(self):
        subjects = [
            [4, "--timeline"],
            [2, "--label", "code", "--at", 1],
            ["mergesort"],
            ["fib", 4, "--unique"],
            [0],
            *([2, "--pegs", ",".join(names)] for names in AWKWARD_PEGS),
        ]
        for i, subject in enumerate(subjects):
            self.rectree("tree", *subject, "--page", "a4", "-o", f"part{i}.tex")
        inputs = "".join(f"\\input{{part{i}}}\\par" for i in range(1, len(subjects)))
        (self.folder / "notes.tex").write_text(
            "\\documentclass{article}\\usepackage{tikz}\\begin{document}"
            "{\\def\\rtoverlay{\\draw (frame-3.north) -- (order-8);}\\input{part0}}\\par"
            + inputs
            + "\\end{document}"
        )
        self.rectree("tree", 6, "--page", "a4", "--standalone", "-o", "alone.tex")
        for name in ("notes", "alone"):
            self.tool("pdflatex", "-interaction=nonstopmode", "-halt-on-error", name)
        self.assertIn("=1+1", self.tool("pdftotext", "notes.pdf", "-").stdout)
        self.assertRegex(self.tool("pdfinfo", "alone.pdf").stdout, r"Pages: +1\n")

    def test_title_and_legend_can_go(self):
        bare = self.svg(2, "--title", "", "--no-legend", "--transparent")
        for selector in ("id='heading'", "id='legend'", "class='background'"):
            self.assertIsNotNone(self.svg(2).find(f".//*[@{selector}]"))
            self.assertIsNone(bare.find(f".//*[@{selector}]"))
