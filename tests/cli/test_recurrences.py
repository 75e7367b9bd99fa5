"""The recurrences of `facts`, worked out by Python and held against runs and closed forms."""

import functools
import itertools
import re

from support import Case

SUBJECTS = ["simple", "strict", "three-call", "unrolled"]
ROUTES = [("--from", start, "--to", goal) for start, goal in itertools.permutations("ABC", 2)]
SERIES = re.compile(r"([^+]+) \+ … \+ (\d+) \+ (\d+)")


def in_python(formula):
    for ours, pythons in [("^", "**"), ("−", "-"), ("·", "*"), ("/", "//"), ("'", "_")]:
        formula = formula.replace(ours, pythons)
    return formula


def functions_of(recurrences):
    names = {}

    def define(rule, base):
        name, least, first = re.fullmatch(r"(\w+)\((\d)\) = (\d)", base).groups()
        names[name] = functools.cache(
            lambda n: int(first) if n == int(least) else eval(rule, {**names, "n": n})
        )

    for each in recurrences:
        define(in_python(each["rule"]).partition(" = ")[2], in_python(each["base"]))
    return names


def value(line, names, n):
    """Fills in the terms that "…" stands for, by the ratio of the last two."""
    def whole_series(match):
        term, last = eval(in_python(match[1]).strip(), {"n": n}), int(match[3])
        terms = [term]
        while terms[-1] > last:
            terms.append(terms[-1] // (int(match[2]) // last))
        return str(sum(terms))

    return eval(in_python(SERIES.sub(whole_series, line)), {**names, "n": n})


class Recurrences(Case):
    def test_they_give_the_totals_of_real_runs(self):
        for subject, route in itertools.product(SUBJECTS, ROUTES):
            names = functions_of(self.json("facts", subject, 3, *route)["recurrences"])
            for disks in (1, 2, 5):
                events = self.events(subject, disks, *route)[1]
                calls = [event["frame"] for event in events if event["event"] == "call"]
                frames = sum(map(bool, calls))
                counted = [sum("disk" in event for event in events), frames, len(calls) - frames]
                self.assertEqual([names[letter](disks) for letter in "MFG"], counted)

    def test_every_line_of_the_unrolling_is_true(self):
        for subject, route in itertools.product(SUBJECTS, ROUTES):
            facts = self.json("facts", subject, 3, *route)
            names = functions_of(facts["recurrences"])
            self.assertEqual(facts["unrolled"][-1], facts["formulas"]["moves"])
            for line, n in itertools.product(facts["unrolled"], (4, 9, 64)):
                self.assertEqual(value(line, names, n), names["M"](n), (subject, route, line))

    def test_the_handout_has_them(self):
        strict = self.text("facts", "strict")
        self.assertIn("M(n) = 3·M(n−1) + 2\n     = 9·M(n−2) + 6 + 2\n", strict)
        self.assertIn("= 2ⁿ·M(0) + 2ⁿ⁻¹ + … + 2 + 1", self.text("facts", "-f", "md"))
