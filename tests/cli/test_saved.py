"""Saved traces."""

from support import DATA, ROOT, Case

VIEWS = [
    ["tree", "-f", "svg"],
    ["tree", "-f", "svg", "--label", "code"],
    ["tree", "-f", "dot", "--unique"],
    ["tree", "-f", "tex", "--timeline", "--at", "half"],
    ["tree", "--frame", 2, "--depth", 1],
    ["trace"],
    ["trace", "-f", "jsonl"],
    ["moves"],
    ["moves", "-f", "plain"],
    ["step", "-f", "html"],
]

CALL, RETURN = '{"event": "call", "function": "f"}', '{"event": "return"}'


class Saved(Case):
    def test_it_draws_what_the_run_drew(self):
        programs = DATA / "programs"
        for subject, status in (
            (["simple", 3, "--pegs", "左,=1,<b>"], 0),
            (["strict", 3, "--to", "B"], 0),
            (["unrolled", 3], 0),
            (["mergesort"], 0),
            (["fib", 4], 0),
            ([programs / "null_list.c"], 1),
            ([programs / "towers_lists.py"], 0),
        ):
            self.rectree("trace", "-o", "run.jsonl", *subject, status=status)
            for verb, *options in VIEWS:
                self.assertEqual(
                    self.text(verb, "run.jsonl", *options, status=status, env={"PATH": ""}),
                    self.text(verb, *subject, *options, status=status),
                    (subject, options),
                )

    def test_a_first_release_trace_lists_its_moves(self):
        self.assertEqual(
            self.text("moves", DATA / "traces/v1-strict.jsonl"), self.text("moves", "strict", 2)
        )

    def test_three_print_statements_are_enough(self):
        trace = "\n".join(
            [CALL, CALL, RETURN, CALL, '{"event": "action", "text": "hi"}', RETURN, RETURN]
        )
        _, events, end = self.events("-", stdin=trace)
        self.assertEqual(
            [(e["frame"], e["parent"]) for e in events if e["event"] == "call"],
            [(1, None), (2, 1), (3, 1)],
        )
        self.assertEqual((events[4]["order"], end["outcome"]), (1, "completed"))

    def test_files_as_people_save_them(self):
        clean = self.text("trace", 2, "-f", "jsonl")
        expected = self.text("tree", "-", stdin=clean)
        for variant in (
            "\ufeff" + clean,
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\n \n\n"),
            clean.rstrip(),
            clean.replace('{"event"', '{"later": [1, {}], "event"'),
        ):
            (self.folder / "RUN.JSONL").write_bytes(variant.encode())
            self.assertEqual(self.text("tree", "RUN.JSONL"), expected)

    def test_a_cut_off_trace_shows_what_it_has(self):
        whole = self.text("trace", 3, "-f", "jsonl")
        fourth = whole.index('"order": 4')
        for cut in (fourth, whole.rindex("\n", 0, fourth) + 1):
            result = self.rectree("moves", "-", "-f", "plain", stdin=whole[:cut], status=1)
            self.assertEqual(len(result.stdout.splitlines()), 3)
            self.assertIn("cut off", result.stderr)

    def test_a_bad_line_is_named(self):
        for line, cause in (
            ("{oops}", "not JSON"),
            ('{"event": "call"}', '"function"'),
            ("[1]", '"event"'),
            ('{"event": "action"}', '"text"'),
            ('{"format": "rectree-trace"}', "header"),
            ('{"event": "return", "value": 1e999}', "too large"),
        ):
            self.assertRegex(
                self.refusal("tree", "-", stdin=f"{CALL}\n\n{line}\n"), f"line 3: .*{cause}"
            )
        self.assertIn(
            "line 1: this return has no open frame", self.refusal("tree", "-", stdin=RETURN)
        )
        self.assertIn("empty", self.refusal("tree", "-"))
        self.assertIn("No such file", self.refusal("tree", "missing.jsonl"))

    def test_a_later_version_is_refused_by_name(self):
        self.assertIn(
            "version 3",
            self.refusal("tree", "-", stdin='{"format": "rectree-trace", "version": 3}'),
        )

    def test_the_manuals_example_is_a_trace(self):
        example = (ROOT / "docs/trace-format.md").read_text().split("```json\n")[1].split("```")[0]
        self.assertIn("countdown(n=2)", self.text("tree", "-", stdin=example))
