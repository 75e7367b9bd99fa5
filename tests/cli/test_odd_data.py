"""The survey guesses at ranges, grids and trees. Whatever the values are, every view is drawn, and
a cell holds nothing that is not in the trace."""

import json
import os
import random
import xml.etree.ElementTree as ElementTree

from support import Case

ROUNDS = int(os.environ.get("ROUNDS", "12"))
SVG = "{http://www.w3.org/2000/svg}"
NULL = {"text": "None"}
ATOMS = [-1, 0, 1, 2, 3, 7, "", "é", "#", "#.#", True, NULL, {"text": "…"}, {"text": "?"}]
SOURCE = "def f(a, lo, hi, b):\n    if a[lo] or b[lo][hi]:\n        return a[mid]\n    f()\n"
VIEWS = (["tree", "--levels"], ["tree", "--stack"], ["tree", "-f", "dot"], ["step", "-f", "html"],
         ["tree", "--colour", "repeats", "--page", "120x70mm", "-f", "svg"],
         ["tree", "--unique", "--show", "a", "-f", "mmd"], ["tree", "--at", "1", "-f", "tex"])


def node(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return rng.choice([NULL, NULL, 3, [], {"text": "…"}])
    links = {name: node(rng, depth - 1) for name in rng.choice(["n", "lr", "lr", ""])}
    return {"record": "Node", "id": rng.randint(1, 9), "fields": {"key": 7, **links}}


def value(rng, kind, depth=2):
    length = rng.choice([0, 1, 2, 3, 3, 3, 11, 26])
    if kind == "atom" or depth == 0:
        return rng.choice(ATOMS)
    if kind == "array":
        return [rng.choice([0, 0, 0, rng.choice(ATOMS)]) for _ in range(length)]
    if kind == "grid":
        row = rng.choice([[0] * length, "#" * length])
        return [row if rng.random() < 0.9 else value(rng, rng.choice(KINDS), 1)
                for _ in range(rng.choice([2, 3, 11]))]
    if kind == "node":
        return node(rng, 3)
    items = [value(rng, rng.choice([kind, "atom"]), depth - 1) for _ in range(min(length, 3))]
    if kind == "dictionary":
        return {kind: [[index, item] for index, item in enumerate(items)]}
    return items if kind == "list" else {kind: items}


KINDS = ["atom", "array", "array", "grid", "node", "list", "tuple", "set", "dictionary"]


def calls(rng, kinds, callers, depth):
    """A callee mostly has what its caller has, with narrower bounds."""
    def changed(name):
        return value(rng, kinds[name] if rng.random() < 0.9 else rng.choice(KINDS))

    args = {name: callers[name] if rng.random() < 0.7 else changed(name) for name in "ab"}
    args["lo"] = callers["lo"] + rng.choice([0, 0, 1, 1, 30])
    args["hi"] = callers["hi"] - rng.choice([0, 1, 1])
    given = {name: rng.choice([NULL] + [each] * 20) for name, each in args.items()}
    yield {"event": "call", "function": "f", "args": given, "line": 4,
           "sources": {"lo": "mid + 1", "a": "a"}}
    for _ in range(rng.randint(0, 2) + (depth == 0) if depth < 3 else 0):
        yield from calls(rng, kinds, args, depth + 1)
    yield {"event": "return", "value": changed("result"), "line": rng.randint(2, 4),
           "locals": {"mid": rng.randint(-1, 4)},
           "after": {name: changed(name) for name in "ab" if rng.random() < 0.3}}


def trace_of(seed):
    rng = random.Random(seed)
    kinds = {name: rng.choice(KINDS) for name in ("a", "b", "result")}
    first = {"a": value(rng, kinds["a"]), "b": value(rng, kinds["b"]), "lo": 0, "hi": 3}
    header = {"format": "rectree-trace", "version": 1, "language": "python", "source": SOURCE,
              "functions": [{"name": "f", "parameters": ["a", "lo", "hi", "b"], "line": 1,
                             "last_line": 4}]}
    events = [header, *calls(rng, kinds, first, 0), {"event": "end", "outcome": "completed"}]
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events)


class OddData(Case):
    def test_every_view_is_drawn(self):
        for seed in range(ROUNDS):
            for verb, *options in VIEWS:
                with self.subTest(seed=seed, view=options):
                    result = self.rectree(verb, "-", *options, stdin=trace_of(seed))
                    self.assertNotIn("CRITICAL", result.stderr)

    def test_a_cell_holds_an_item_of_the_trace(self):
        items = {"-1", "0", "1", "2", "3", "7", "", '""', "é", "#", "#.#", ".", "T", "None", "…",
                 "?"}
        seen = set()
        for seed in range(ROUNDS):
            svg = ElementTree.fromstring(self.text("tree", "-", "-f", "svg", stdin=trace_of(seed)))
            seen |= {"".join(group.itertext()).strip() for group in svg.iter(f"{SVG}g")
                     if "cell" in group.get("class", "").split()}
        plain = {text for text in seen if not text.startswith(("#", "[", "(", "{", "set", "Node"))}
        self.assertLessEqual(plain, items)
        self.assertGreater(len(plain), 5)
