"""Output that its reader would reject is folded or refused, and every fold is announced.
Mermaid's own parser reads the largest flowcharts in browser/figures.test.js."""

import re

from support import Case

MANY_CALLS = """def f(n):
    for i in range(n):
        f(0)
    print("done", n)
f(700)
"""


class ReaderLimits(Case):
    def advised_depth(self, *words):
        """The depth that a refusal advises, having seen that it works and the next does not."""
        depth = int(re.search(r"--depth (\d+) would fit", self.refusal(*words, "--depth", 9))[1])
        self.assertEqual(self.rectree(*words, "--depth", depth).stderr, "")
        self.refusal(*words, "--depth", depth + 1)
        return depth

    def test_the_largest_tikz_leaves_pdflatex_room_for_a_document(self):
        said = self.rectree("tree", 7, "--label", "code", "-o", "figure.tex").stderr
        self.assertRegex(said, r"folded \d+ of 127 frames to fit pdfLaTeX")
        (self.folder / "notes.tex").write_text(
            r"\documentclass{beamer}\usepackage{tikz}\tracingstats=1\begin{document}"
            r"\begin{frame}\resizebox{\textwidth}{!}{\input{figure}}\end{frame}\end{document}")
        self.tool("pdflatex", "-interaction=batchmode", "-halt-on-error", "notes")
        log = (self.folder / "notes.log").read_text(errors="replace")
        used, memory = map(int, re.search(r"(\d+) words of memory out of (\d+)", log).groups())
        self.assertLess(used, 0.95 * memory)

    def test_a_default_folds_to_the_depth_that_a_refusal_advises(self):
        for words, reader in (
            (["tree", 9, "-f", "mmd"], "Mermaid"),
            (["tree", 8, "--label", "code", "-f", "mmd"], "Mermaid"),
            (["tree", 9, "-f", "tex"], "pdfLaTeX"),
            (["tree", 7, "--label", "code", "-f", "tex"], "pdfLaTeX"),
            (["compare", 6, "-f", "tex"], "pdfLaTeX"),
        ):
            with self.subTest(words):
                folded = self.rectree(*words)
                self.assertRegex(folded.stderr, rf"\Arectree: folded .* to fit {reader}; .*\n\Z")
                self.assertEqual(folded.stdout,
                                 self.text(*words, "--depth", self.advised_depth(*words)))

    def test_a_tree_too_large_to_build_gets_the_depth_for_its_reader(self):
        for name in ("mmd", "tex"):
            words = ("tree", 20, "-f", name)
            self.assertIn(f"--depth {self.advised_depth(*words)} would fit",
                          self.refusal(*words, "--depth", "all"))

    def test_a_frame_with_too_many_calls_keeps_its_first(self):
        (self.folder / "many.py").write_text(MANY_CALLS)
        for name in ("mmd", "tex"):
            result = self.rectree("tree", "many.py", "-f", name)
            self.assertIn("folded 684 of 701 frames", result.stderr)
            self.assertIn("684 frames", result.stdout)

    def test_a_fold_of_ghosts_is_announced(self):
        for words, ghosts in (
            (["tree", 8, "-f", "mmd"], 2**8),
            (["tree", 4, "--page", "slide", "-f", "svg"], 2**4),
            (["tree", 4, "--page", "slide", "-f", "tex"], 2**4),
        ):
            self.assertIn(f"folded {ghosts} ghosts to fit", self.rectree(*words, "--ghosts").stderr)

    def test_a_fold_among_equal_calls_counts_its_ghosts(self):
        tree = self.text("tree", 3, "--unique", "--ghosts", "--depth", 3)
        self.assertIn("folded: 8 ghosts", tree)

    def test_a_page_says_when_it_holds_less_than_was_asked(self):
        for verb in ("step", "compare"):
            for depth, folds in (([], True), (["--depth", 12], True), (["--depth", 3], False)):
                said = self.rectree(verb, 12, *depth, "-f", "html").stderr
                self.assertEqual("holds only the top" in said, folds, (verb, depth))
