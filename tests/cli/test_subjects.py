"""The code shown for each built-in subject is run, and must do what the trace says."""

import sys

from support import Case

SUBJECTS = [
    ["simple", 4],
    ["simple", 0],
    ["strict", 3],
    ["strict", 3, "--to", "B"],
    ["strict", 3, "--from", "B", "--to", "A"],
    ["three-call", 4],
    ["unrolled", 4],
    ["mergesort"],
    ["mergesort", 2, -1, 2],
    ["fib", 7],
    ["factorial", 20],
    ["gcd", 1071, 462],
]

C_PRELUDE = r"""
#include <stdio.h>
#include <string.h>
typedef char Peg;
#define MIDDLE 'B'
#define PICK(a, b, c, chosen, ...) chosen
#define move(...) PICK(__VA_ARGS__, move_disk, move_top, )(__VA_ARGS__)
#define move_disk(n, from, to) printf("%d%c%c\n", n, from, to)
#define move_top(from, to) printf("%c%c\n", from, to)
typedef struct { int count, items[16]; } List;
int length(List l) { return l.count; }
List take(List l, int n) { l.count = n; return l; }
List drop(List l, int n) {
    memmove(l.items, l.items + n, (l.count -= n) * sizeof(int));
    return l;
}
List merge(List a, List b) {
    List l = {0};
    for (int i = 0, j = 0; i < a.count || j < b.count;)
        if (j == b.count || (i < a.count && a.items[i] <= b.items[j]))
            l.items[l.count++] = a.items[i++];
        else
            l.items[l.count++] = b.items[j++];
    for (int i = 0; i < l.count; i++) printf("%s%d", i ? ", " : "[", l.items[i]);
    puts("]");
    return l;
}
"""


def run_python(header, first):
    """The events of really running the code, as the interpreter sees them."""
    seen = []

    def watch(frame, kind, value):
        code, caller = frame.f_code, frame.f_back
        line = caller.f_lineno if caller.f_code.co_filename == "shown" else None
        if code.co_filename == "shown" and kind == "call":
            seen.append(("call", code.co_name, dict(frame.f_locals), line))
        elif code.co_filename == "shown" and kind == "return":
            seen.append(("return", value))
        elif code.co_name in ("move", "merge") and kind == "call":
            seen.append(("action", list(frame.f_locals.get("args", []))[-2:], line))

    def move(*args):
        pass

    def merge(left, right):
        return sorted(left + right)

    scope = {"move": move, "merge": merge, "MIDDLE": "B"}
    exec(compile(header["source"], "shown", "exec"), scope)
    sys.setprofile(watch)
    try:
        scope[first["function"]](**first["args"])
    finally:
        sys.setprofile(None)
    return seen


def as_seen(event):
    if event["event"] == "call":
        return "call", event["function"], event["args"], event.get("line")
    if event["event"] == "action":
        return "action", [event[end] for end in ("from", "to") if end in event], event["line"]
    value = event.get("value")
    return "return", int(value["text"]) if isinstance(value, dict) else value


def c_value(value):
    if isinstance(value, list):
        return f"(List){{{len(value)}, {{{str(value)[1:-1]}}}}}"
    return repr(value)


class Shown(Case):
    def test_python(self):
        for subject in SUBJECTS:
            header, events, _ = self.events(*subject)
            self.assertEqual(run_python(header, events[0]), list(map(as_seen, events)), subject)

    def test_c(self):
        for subject in SUBJECTS:
            header, events, _ = self.events(*subject, "--code", "c")
            call = f"{events[0]['function']}({', '.join(map(c_value, events[0]['args'].values()))})"
            result = events[-1].get("value")
            if isinstance(result, int):
                call, expected = f'printf("%lld\\n", (long long){call})', [str(result)]
            elif result:
                expected = [
                    str(then["value"])
                    for now, then in zip(events, events[1:])
                    if now["event"] == "action"
                ]
            else:
                with_disk = "move(n" in header["source"]
                expected = [
                    f"{e['disk'] if with_disk else ''}{e['from']}{e['to']}"
                    for e in events
                    if "disk" in e
                ]
            (self.folder / "shown.c").write_text(
                f"{C_PRELUDE}{header['source']}int main(void) {{ {call}; }}\n"
            )
            self.tool("cc", "-Wall", "-Werror", "shown.c", "-o", "shown")
            self.assertEqual(self.tool("./shown").stdout.splitlines(), expected, subject)

    def test_each_call_stands_on_its_line_as_recorded(self):
        for subject in SUBJECTS:
            for language in ("python", "c", "java", "cpp"):
                header, events, _ = self.events(*subject, "--code", language)
                for event in events[1:]:
                    if event["event"] == "call":
                        self.assertIn(
                            f"{event['function']}({', '.join(event['sources'].values())})",
                            header["source"].split("\n")[event["line"] - 1],
                        )


class Values(Case):
    def test_mergesort(self):
        _, events, end = self.events("mergesort")
        lists = {e["frame"]: e["args"]["L"] for e in events if e["event"] == "call"}
        self.assertEqual((end["frames"], lists[1]), (17, [8, 4, 1, 6, 5, 9, 2, 0, 3]))
        self.assertEqual([lists[2], lists[3], lists[6]], [[8, 4, 1, 6], [8, 4], [1, 6]])
        self.assertEqual(
            [m["frame"] for m in self.json("moves", "mergesort")["moves"]],
            [3, 6, 2, 10, 15, 13, 9, 1],
        )

    def test_returns_take_the_place_of_actions(self):
        self.assertEqual(self.events("fib", 5)[2]["frames"], 15)
        self.assertEqual(
            self.text("moves", "factorial", 3, "-f", "plain", "--at", 2).splitlines(),
            ["factorial(2) returns 2", "factorial(3) returns 6"],
        )

    def test_what_would_not_be_exact_is_refused(self):
        self.assertIn("exact", self.refusal("tree", "factorial", 21))
        self.assertIn("10 million events", self.refusal("tree", "fib", 32))
        self.assertIn("whole number", self.refusal("tree", "gcd", 2**63, 1))
        self.assertIn("whole number", self.refusal("tree", "mergesort", f"1,{2**63}"))
        self.assertIn("returns 1346269", self.text("moves", "fib", 31, "--at", "last"))
