"""Whole runs in the terminal, forward and back: every panel against the JSON Lines trace."""

import itertools
import json
import re
import unittest

from tmux_terminal import ROOMY, TerminalCase, moments


def shown(value):
    return value if isinstance(value, str) else json.dumps(value)


class Walks(TerminalCase):
    def check_stack(self, screen, now):
        rows = [*itertools.takewhile(lambda row: "ended with" not in row, screen.rows("Stack")[1:])]
        lines = [call.get("line") for call in now["stack"][1:]] + [now["line"]]
        expected = list(zip(now["stack"], lines))[::-1]
        self.assertEqual(len(rows), len(expected))
        for row, (call, line) in zip(rows, expected):
            values = r"\W+(?:\w+=)?".join(re.escape(shown(v)) for v in call["args"].values())
            self.assertRegex(row, rf"^{call['frame'] or 'base'} .*{values}.* {line}( +\w+ = .*)?$")

    def check_code(self, screen, header, now):
        line = now["line"] if now["stack"] else None
        expected = f"▸ {line} {header['source'].splitlines()[line - 1]}" if line else ""
        self.assertEqual(screen.lit("Code").replace(" ", ""), expected.replace(" ", ""))

    def check_origins(self, screen, now):
        if len(now["stack"]) < 2:
            return
        above, passed, below = screen.rows("Where")[:3]
        for row, call in ((above, now["stack"][-2]), (below, now["stack"][-1])):
            bindings = (re.escape(f"{name}={shown(v)}") for name, v in call["args"].items())
            self.assertRegex(row, " +".join(bindings) + "$")
        sources = map(re.escape, now["stack"][-1]["sources"].values())
        self.assertRegex(passed, "[ ↓↙↘]+".join(sources) + "$")

    def check_actions(self, screen, header, now):
        event, word = now["event"] or {}, header["action_word"]
        self.assertRegex(screen.text, rf" {word} {now['order']} of ")
        lit = screen.lit(word.capitalize() + "s")
        if "disk" in event:
            self.assertRegex(lit, "^{order} +{disk} +{from} → {to} +{frame}$".format(**event))
        elif "order" in event:
            self.assertRegex(lit, rf"^{event['order']} .* {event['frame']}$")
        else:
            self.assertEqual(lit, "")

    def check_tree(self, screen, now):
        event, lit = now["event"], screen.lit("Call tree")
        if event and event["event"] == "action":
            self.assertRegex(lit, rf"◆{event['order']}(?!\d)")
        elif event and event["event"] == "call" and event["frame"]:
            self.assertIn(f"({event['frame']})", lit)
        tree = " ".join(screen.rows("Call tree"))
        for mark, order in re.findall(r"([◆◇])(\d+)", tree):
            self.assertEqual(mark == "◆", int(order) <= now["order"])

    def check_sentence(self, screen, now):
        event = now["event"]
        if not event:
            expected = "first call"
        elif "disk" in event:
            expected = "Move {order}: frame {frame} moves disk {disk} from {from}.* to {to}"
        elif event["event"] == "action":
            expected = "{order}, in frame {frame}: "
        elif event["event"] == "call":
            expected = r"frame {frame}, {function}\(" if event["frame"] else "a base case"
        else:
            expected = ("(Frame {frame}|In frame {frame}, .*, so it) returns" if event["frame"]
                        else "The base case returns")
            if now["stack"]:
                expected += f".*frame {now['stack'][-1]['frame']} resumes at line {now['line']}"
        self.assertRegex(screen.sentence(), expected.format(**event or {}))

    def check(self, screen, header, index, now):
        self.assertEqual(screen.step(), index)
        self.check_stack(screen, now)
        self.check_code(screen, header, now)
        self.check_origins(screen, now)
        self.check_actions(screen, header, now)
        self.check_tree(screen, now)
        self.check_sentence(screen, now)
        if now["pegs"]:
            self.assertEqual([[disk for disk, _, _ in pile] for pile in screen.pegs()],
                             list(now["pegs"].values()))
        else:
            self.assertNotIn("Pegs", screen.text)

    def walk(self, *subject, size=(80, 24)):
        header, events, _ = self.events(*subject)
        states = moments(header, events)
        self.start(*subject, size=size)
        there_and_back = [*range(len(states)), *range(len(states) - 2, -1, -1)]
        for last, index in zip([0] + there_and_back, there_and_back):
            self.press("Right" if index > last else "Left")
            self.until(lambda screen: self.check(screen, header, index, states[index]))

    def test_simple(self):
        self.walk(3)

    def test_simple_as_an_outline(self):
        self.walk(4, "--from", "C", "--to", "B")

    def test_strict(self):
        self.walk("strict", 2, "--code", "c", size=(100, 30))

    def test_strict_to_the_middle(self):
        self.walk("strict", 3, "--to", "B")

    def test_three_call_with_wide_names(self):
        self.walk("three-call", 3, "--pegs", "左,中,右", size=ROOMY)

    def test_unrolled(self):
        self.walk("unrolled", 3, size=ROOMY)

    def test_mergesort(self):
        self.walk("mergesort", size=ROOMY)

    def test_fib(self):
        self.walk("fib", 5)

    def test_gcd(self):
        self.walk("gcd", 48, 18)


if __name__ == "__main__":
    unittest.main()
