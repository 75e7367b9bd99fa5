"""Saved traces and JSON that other programs have written, or have read and written again."""

import json
import random

from support import DATA, Case

TRACES = DATA / "traces"
FIRST_RELEASE = sorted(TRACES.glob("v1-*.jsonl"))
AT_FAULT = ("failed", "stopped", "cut-off")
DERIVED = ("frame", "parent", "depth", "order", "frames", "ghosts", "actions")

THROUGH_JAVASCRIPT = """
const text = require("fs").readFileSync(0, "utf8");
const parts = process.argv[1] === "jsonl" ? text.trimEnd().split("\\n") : [text];
for (const part of parts) console.log(JSON.stringify(JSON.parse(part)));
"""


def records_of(text):
    return [json.loads(line) for line in text.rstrip("\n").split("\n")]


def text_of(records, **how):
    return "".join(json.dumps(record, **how) + "\n" for record in records)


def shuffled(value, chance):
    if isinstance(value, dict):
        return {key: shuffled(value[key], chance) for key in chance.sample(list(value), len(value))}
    return [shuffled(item, chance) for item in value] if isinstance(value, list) else value


def meaning(value):
    """Without what is derived, and with one spelling of a long integer."""
    if isinstance(value, dict):
        return {key: meaning(item) for key, item in value.items() if key not in DERIVED}
    if isinstance(value, list):
        return [meaning(item) for item in value]
    return {"text": str(value)} if isinstance(value, int) and abs(value) > 2**53 else value


def call(function="f", **args):
    return {"event": "call", "function": function, "args": args}


RETURN = {"event": "return", "value": 1}


class Exchange(Case):
    def resaved(self, records, **how):
        status = int(records[-1].get("outcome") in AT_FAULT)
        return self.text("trace", "-", "-f", "jsonl", stdin=text_of(records, **how), status=status)

    def arguments(self, records):
        """Each call's names and values, in the order in which rectree holds them."""
        return [list(r["args"].items()) for r in records_of(self.resaved(records)) if "args" in r]

    def through_javascript(self, text, format):
        return self.tool("node", "-e", THROUGH_JAVASCRIPT, format, stdin=text).stdout


class FirstRelease(Exchange):
    def test_every_trace_opens_whole(self):
        self.assertGreater(len(FIRST_RELEASE), 20)
        for path in FIRST_RELEASE:
            with self.subTest(path.name):
                old = records_of(path.read_text())
                new = records_of(self.resaved(old))
                for function in new[0]["functions"]:
                    function.pop("parameters", None)
                self.assertEqual(meaning(new), meaning(old))
                self.assertEqual([list(record.get("args", ())) for record in new],
                                 [list(record.get("args", ())) for record in old])

    def test_with_keys_in_any_order_the_source_gives_the_parameters(self):
        chance = random.Random(1)
        for path in set(FIRST_RELEASE) - {TRACES / "v1-same-names.jsonl"}:
            with self.subTest(path.name):
                old = records_of(path.read_text())
                self.assertEqual(self.resaved(old, sort_keys=True), self.resaved(old))
                self.assertEqual(self.resaved(shuffled(old, chance)), self.resaved(old))

    def test_sorted_keys_draw_the_runs_figures(self):
        for view in (["tree", "-f", "svg"], ["tree", "--label", "code"], ["trace"], ["moves"]):
            self.assertEqual(self.text(*view, TRACES / "sorted-keys.jsonl"), self.text(*view, 3))

    def test_lines_and_disks_may_be_spelt_as_reals(self):
        old = records_of((TRACES / "v1-illegal.jsonl").read_text())
        reals = [{**json.loads(json.dumps(record), parse_int=float), "args": record.get("args")}
                 for record in old]
        self.assertEqual(self.resaved(reals), self.resaved(old))

    def test_the_source_of_a_method_and_of_a_lambda(self):
        old = records_of((TRACES / "v1-same-names.jsonl").read_text())
        header = records_of(self.resaved(old, sort_keys=True))[0]
        self.assertEqual([function["parameters"] for function in header["functions"][1:]],
                         [["self", "z", "rest", "k", "more"], ["z", "a"]])


class Arguments(Exchange):
    def test_the_header_names_the_parameters(self):
        header, events, end = self.events("unrolled", 2)
        self.assertEqual([function["parameters"] for function in header["functions"]],
                         [["src", "dst"], ["src", "dst", "tmp"]])
        del header["source"]
        records = [header, *events, end]
        self.assertEqual(self.resaved(records, sort_keys=True), self.resaved(records))

    def test_calls_are_equal_by_name(self):
        graph = self.text("tree", TRACES / "mixed-key-order.jsonl", "--unique", "-f", "mmd")
        self.assertRegex(graph, r"f\(lo=2, hi=5\).*runs 2 times")
        self.assertEqual((graph.count("f(lo=2, hi=5)"), graph.count("f(lo=5, hi=2)")), (1, 1))

    def test_equal_values_under_other_names_make_other_calls(self):
        trace = text_of([call(lo=0, hi=9), call(lo=2), RETURN, call(hi=2), RETURN, RETURN])
        graph = self.text("tree", "-", "--unique", "-f", "mmd", stdin=trace)
        self.assertEqual((graph.count("f(lo=2)"), graph.count("f(hi=2)")), (1, 1))

    def test_calls_with_more_or_fewer_names_keep_one_order(self):
        calls = [call(lo=0, hi=9), call(hi=1), call(hi=3, lo=2, x=4, y=5),
                 call(y=5, x=4, lo=2, hi=3)]
        longer = [("lo", 2), ("hi", 3), ("x", 4), ("y", 5)]
        self.assertEqual(self.arguments(calls + [RETURN] * 4),
                         [[("lo", 0), ("hi", 9)], [("hi", 1)], longer, longer])

    def test_records_are_equal_whatever_the_order_of_their_keys(self):
        one, other = self.arguments([call(p={"x": 1, "y": 2}), call(p={"y": 2, "x": 1}),
                                     RETURN, RETURN])
        self.assertEqual(one, other)

    def test_any_mixture_keeps_its_values_and_saves_as_it_reads(self):
        chance = random.Random(2)
        for _ in range(60):
            def names():
                return chance.sample("abcde", chance.randrange(6))
            header = {"format": "rectree-trace",
                      "functions": [{"name": "f", "parameters": names()}]}
            calls = [call(**{name: chance.randrange(99) for name in names()}) for _ in range(12)]
            saved = self.resaved([header, *calls, *[RETURN] * 12, {"event": "end"}])
            self.assertEqual([r["args"] for r in records_of(saved) if "args" in r],
                             [each["args"] for each in calls])
            self.assertEqual(self.resaved(records_of(saved)), saved)


class EmptyFields(Exchange):
    def test_an_empty_fault_or_exception_is_none(self):
        _, (called, returned), _ = self.events(TRACES / "empty-fields.jsonl")
        self.assertEqual((called.get("fault"), returned.get("exception"), returned["value"]),
                         (None, None, 4))

    def test_so_is_every_other_optional_text(self):
        plain = [{"format": "rectree-trace"}, call(n=1), RETURN, {"event": "end"}]
        for nothing in ("", None):
            unset = dict.fromkeys(["event", "subject", "language", "source", "action_word", "fault",
                                   "exception", "outcome", "diagnosis"], nothing)
            full = [{**unset, "sources": {"n": nothing}, **record} for record in plain]
            self.assertEqual(self.resaved(full), self.resaved(plain))


class JavaScript(Exchange):
    def test_a_trace_comes_back_the_same(self):
        numbers = [2**53, 2**53 + 1, -(2**53) - 1, 2**63 - 1, -(2**63), 10**18]
        (self.folder / "long.jsonl").write_text(
            text_of([call(**{"1": numbers, "0": "9007199254740993"}), RETURN]))
        for subject in (["factorial", 20], ["simple", 2, "--pegs", "3,1,2"], ["long.jsonl"],
                        ["strict", 2, "--pegs", "x,10,__proto__"], ["gcd", 2**63 - 1, 2**53 + 1]):
            saved = self.text("trace", *subject, "-f", "jsonl")
            back = self.through_javascript(saved, "jsonl")
            self.assertEqual(records_of(back), records_of(saved))
            for view in (["trace", "-f", "jsonl"], ["tree", "-f", "svg"], ["moves"]):
                self.assertEqual(self.text(*view, "-", stdin=back), self.text(*view, *subject))

    def test_only_an_integer_that_would_be_rounded_is_text(self):
        (_, values), = self.arguments([call(a=[2**53, -(2**53), 2**53 + 1, 1e300]), RETURN])[0]
        self.assertEqual(values, [2**53, -(2**53), {"text": "9007199254740993"}, 1e300])

    def test_every_json_output_comes_back_the_same(self):
        (self.folder / "moves").write_text(self.text("moves", 64, "--count", 9, "-f", "plain"))
        for words, status in (
            (["moves", "factorial", 20], 0),
            (["moves", "strict", 64, "--ends", 2, "--pegs", "3,1,2"], 0),
            (["facts", "strict", 64], 0),
            (["compare", 64], 0),
            (["compare", "factorial", 20, "fib", 3], 0),
            (["check", 64, "moves"], 1),
        ):
            text = self.text(*words, "-f", "json", status=status)
            self.assertEqual(json.loads(self.through_javascript(text, "json")), json.loads(text))

    def test_a_listing_gives_the_pegs_order(self):
        text = self.text("moves", 2, "--pegs", "3,1,2", "-f", "json")
        listing = json.loads(self.through_javascript(text, "json"))
        self.assertEqual([listing["final"][peg] for peg in listing["pegs"]], [[], [], [2, 1]])
