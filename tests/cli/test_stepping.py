"""What the two steppers hide and fold, and that they say so."""

import json

from test_page import ACTION, END, RETURN, call, data_of
from tmux_terminal import ROOMY, TerminalCase

SILENT = call(args={"leaf": "silent"}) + RETURN
PRINTING = call(args={"leaf": "prints"}) + ACTION + RETURN
RETURNING = call(args={"leaf": "returns"}) + '{"event": "return", "value": 1}\n'


class Stepping(TerminalCase):
    def save(self, inside):
        """A run without pegs: one call, which does that."""
        path = self.folder / "run.jsonl"
        path.write_text(call(args={"leaf": "no"}) + inside + RETURN + END)
        return path

    def test_no_ghosts_hides_silent_leaves_from_the_page(self):
        run = self.save(SILENT + PRINTING + SILENT + RETURNING)
        data = json.loads(data_of(self.text("step", run, "--no-ghosts", "-f", "html")))
        self.assertFalse(data["ghosts"])
        self.assertEqual(len(data["trees"]["plain"]["drawings"][0]["nodes"]), 3)
        self.assertEqual(len(data["trees"]["ghosts"]["drawings"][0]["nodes"]), 5)

    def test_no_ghosts_hides_silent_leaves_from_the_diagram(self):
        def leaves(*counts):
            self.until(lambda screen: self.assertEqual(
                [" ".join(screen.rows("Call tree")).count(f'"{leaf}"')
                 for leaf in ("silent", "prints", "returns")], [*counts]))

        self.start(self.save(SILENT + PRINTING + SILENT + RETURNING), "--no-ghosts", size=ROOMY)
        leaves(0, 1, 1)
        self.press("h")
        leaves(2, 1, 1)

    def test_no_line_of_the_outline_leads_to_a_hidden_leaf(self):
        def branches(*expected):
            self.until(lambda screen: self.assertEqual(
                [row[:5] for row in screen.rows("Call tree")[1:4]], [*expected]))

        self.start(self.save(RETURNING * 2 + SILENT * 300), "--no-ghosts")
        branches("├╴(2)", "└╴(3)")
        self.press("h")
        branches("├╴(2)", "├╴(3)", "├╴(4)")

    def test_a_report_says_that_its_page_is_folded(self):
        for depth, folds in ((12, True), (3, False)):
            said = self.rectree("report", 12, "--depth", depth, "-o", self.folder / "report").stderr
            self.assertEqual("the page holds only the top" in said, folds, depth)

    def test_a_page_says_that_it_skips_actions_whatever_the_depth(self):
        said = self.rectree("step", self.save(ACTION * 5000), "--depth", 3, "-f", "html").stderr
        self.assertIn("the page holds only the top", said)
