"""The example lecture notes and slides build, each with its own Makefile."""

import re
import shutil
from xml.etree import ElementTree

from support import RECTREE, ROOT, Case


class Lectures(Case):
    def make(self, name):
        """Builds a copy from nothing, and returns its folder."""
        shutil.copytree(ROOT / "examples" / name, self.folder / name)
        self.tool("make", "-C", name, "clean")
        made = self.tool("make", "-C", name, f"RECTREE={RECTREE}")
        notes = [note for note in made.stderr.splitlines() if "rectree: left out" not in note]
        self.assertEqual(notes, [], "a figure was folded to fit")
        return self.folder / name

    def pages(self, pdf):
        log = pdf.with_suffix(".log").read_text(errors="replace")
        self.assertNotRegex(log, r"Overfull|LaTeX Warning|pdfTeX warning")
        self.tool("qpdf", "--check", pdf)
        text = self.tool("pdftotext", "-layout", pdf, "-").stdout
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def test_the_slides_have_an_overlay_for_each_step(self):
        pages = self.pages(self.make("slides") / "slides.pdf")
        steps = [page for page in pages if page.startswith("Now watch them")]
        self.assertEqual([re.search(r"Start|Step \d+", page)[0] for page in steps],
                         ["Start", *(f"Step {step}" for step in range(1, 3 * 7 + 1))])
        self.assertEqual({re.search(r"\d ?/ ?5$", page)[0][0] for page in steps}, {"3"})
        self.assertIn("strictHanoi(2, A, C, B)", pages[-2])
        self.assertIn("13 frames, 26 moves", pages[-1])

    def test_a_figure_for_beamer_fits_under_other_themes(self):
        self.rectree("animate", 3, "--page", "beamer", "-o", "steps.pdf")
        self.rectree("compare", 3, "--page", "beamer", "-o", "both.tex")
        for theme in ("default", "Madrid"):
            (self.folder / "deck.tex").write_text(
                rf"\documentclass[aspectratio=169]{{beamer}}\usetheme{{{theme}}}"
                r"\usepackage{tikz}\begin{document}"
                r"\begin{frame}{Steps}\includegraphics{steps.pdf}\end{frame}"
                r"\begin{frame}{Both}\input{both}\end{frame}\end{document}"
            )
            self.tool("pdflatex", "-interaction=batchmode", "-halt-on-error", "deck.tex")
            self.assertNotIn("Overfull", (self.folder / "deck.log").read_text(errors="replace"))

    def test_the_latex_note(self):
        first, second, third = self.pages(self.make("notes-latex") / "note.pdf")
        self.assertIn("if 3 > 0:", first)
        self.assertIn("Move disk 3", first)
        self.assertIn("disk 3 to C, the midpoint", second)
        self.assertIn("Figure 3", second)
        self.assertRegex(third, "simple compared with strict .* Figure 4")

    def test_the_markdown_note(self):
        folder = self.make("notes-markdown")
        note = (folder / "note.md").read_text()
        self.assertNotIn("@include", note)
        self.assertEqual(len(re.findall(r"^# ", note, re.M)), 1)
        self.assertEqual(len(re.findall(r"^\| +\d+ \|", note, re.M)), 7)
        self.assertIn("```mermaid\n" + self.text("tree", "fib", 4, "-f", "mmd") + "```\n", note)
        images = re.findall(r"!\[.*\]\((.*)\)", note)
        self.assertEqual(len(images), 2)
        for image in images:
            self.assertIsNotNone(ElementTree.parse(folder / image).find(".//*[@id='frame-7']"))
