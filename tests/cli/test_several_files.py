"""Programs of several files, lines that have a file, and faults inside helpers."""

import json
import unittest

from support import Case
from tmux_terminal import TerminalCase

EVEN_AND_ODD_C = {
    "main.c": """#include "odd.h"
int even(int n)
{
    return n == 0 ? 1 : odd(n - 1);
}
int main(void) { return !even(DEPTH); }
""",
    "odd.h": "struct shared { int key; };\nint even(int n), odd(int n);\n",
    "odd.c": """#include "odd.h"
#define STEP 1
int odd(int n) { return n == 0 ? 0 : even(n - STEP); }
"""}

EVEN_AND_ODD_PY = {
    "main.py": "from parity import even\nprint(even.even(2))\n",
    "parity/__init__.py": "",
    "parity/even.py": """from . import odd

def even(n):
    return n == 0 or odd.odd(n - 1)
""",
    "parity/odd.py": """import parity.even
def odd(n):
    print("odd", n)
    return n != 0 and parity.even.even(n - 1)
"""}

CRASH_C = {
    "main.c": """int *make(int k);
int down(int n)
{
    return n ? down(n - 1) : *make(n);
}
int main(void) { return down(1); }
""",
    "part.c": """int *make(int k)
{
    int *cell = 0;
    *cell = k;
    return cell;
}
"""}

CRASH_PY = {
    "main.py": """from part import share
def down(n):
    return down(n - 1) if n else share(6, n)
down(1)
""",
    "part.py": "# Sharing.\ndef share(a, b):\n    each = a // b\n    return each\n"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


class FilesCase(Case):
    def calls(self, *subject, **more):
        """Each call's function, and the file and the line that made it."""
        header, events, _ = self.events(*subject, **more)
        files = header.get("files", [{"name": header["subject"], "line": 1}])
        source, found = header["source"].split("\n"), []
        for event in events:
            if event["event"] == "call" and "line" in event:
                file = [file for file in files if file["line"] <= event["line"]][-1]
                line = event["line"] - file["line"] + 1
                on_disk = (self.folder / file["name"]).read_text().split("\n")
                self.assertEqual(source[event["line"] - 1], on_disk[line - 1])
                found.append((event["function"], file["name"], line))
        return found

    def story(self, *subject, **more):
        return " ".join(self.text("trace", *subject, **more).split())


class C(FilesCase):
    def test_recursion_across_files(self):
        write(self.folder, EVEN_AND_ODD_C)
        subject = ["main.c", "--with", "odd.c", "--flags", "-DDEPTH='1 + 1' -lm"]
        self.assertEqual(self.calls(*subject),
                         [("even", "main.c", 6), ("odd", "main.c", 4), ("even", "odd.c", 3)])
        story = self.story(*subject)
        self.assertIn("Frame 2 waits at line 3 of odd.c", story)
        self.assertIn("odd.c: 3 int odd(int n)", story)
        self.assertIn("n - STEP", story)
        self.assertEqual(self.calls(*subject, "--call", "odd(1)"), [("even", "odd.c", 3)])

    def test_a_header_has_lines(self):
        write(self.folder, {
            "main.c": '#include "lib/sum.h"\r\nint main(void) { return sum(1) - 1; }',
            "lib/sum.h": "\nstatic int sum(int n) { return n ? n + sum(n - 1) : 0; }\n"})
        self.assertEqual(self.calls("main.c"), [("sum", "main.c", 2), ("sum", "lib/sum.h", 2)])

    def test_statics_of_one_name_stay_apart(self):
        write(self.folder, {
            "main.c": """int other(void);
static int total = 1;
static int walk(int n) { return n ? walk(n - 1) : total; }
int main(void) { walk(1); return other(); }
""",
            "part.c": """static double total = 2;
static int walk(int a, int (*f)(void)) { return a ? walk(a - 1, f) : f() + total; }
static int five(void) { return 5; }
int other(void) { return walk(1, five); }
"""})
        self.assertEqual(self.calls("main.c", "--with", "part.c"),
                         [("walk", "main.c", 4), ("walk", "main.c", 3),
                          ("part.c:walk", "part.c", 4), ("part.c:walk", "part.c", 2)])
        _, events, _ = self.events("main.c", "--with", "part.c")
        self.assertEqual([e["value"] for e in events if "value" in e], [1, 1, 7, 7])
        self.assertEqual(events[4]["args"]["f"], {"text": "five"})

    def test_what_is_missing_is_named_with_its_remedy(self):
        write(self.folder, {**EVEN_AND_ODD_C, "bad.c": "\nint odd(int n) { return n +; }\n",
                            "a.py": "", "harvard.c": "#include <cs50.h>\nint main(void) {}\n"})
        for words, expected in [
                (["main.c", "--flags", "-DDEPTH=2"], "(?s)odd.*--with FILE.c.*--flags"),
                (["main.c", "--flags", "-DDEPTH=2", "--with", "bad.c"], "bad.c:2"),
                (["main.c", "--with", "none.c"], "there is no file none.c"),
                (["main.c", "--flags", "odd.c"], "give it with --with"),
                (["main.c", "--flags", "'-DN"], "every quote closed"),
                (["harvard.c", "--flags", "-nostdinc"], "--with cs50.c.*--flags -lcs50"),
                (["a.py", "--with", "odd.c"], "--with is for C")]:
            with self.subTest(words):
                self.assertRegex(self.rectree("tree", *words, status=2).stderr, expected)

    def test_a_library_as_source_or_built(self):
        write(self.folder, {
            "main.c": """#include <course.h>
int down(int n) { return n ? down(n - 1) : 0; }
int main(void) { return down(get_height()); }
""",
            "lib/course.h": "int get_height(void);\n",
            "lib/course.c": "int get_height(void) { return 2; }\n"})
        self.tool("cc", "-c", "lib/course.c")
        self.tool("ar", "rc", "lib/libcourse.a", "course.o")
        for words in (["--with", "lib/course.c"], ["--flags", "-Ilib -Llib -lcourse"]):
            self.assertEqual([line for _, _, line in self.calls("main.c", *words)], [3, 2, 2])


class Python(FilesCase):
    def test_recursion_across_a_package(self):
        write(self.folder, EVEN_AND_ODD_PY)
        self.assertEqual(self.calls("main.py"), [
            ("even", "main.py", 2), ("odd", "parity/even.py", 4), ("even", "parity/odd.py", 4)])
        header, events, _ = self.events("main.py")
        printed, = [event["line"] for event in events if event["event"] == "action"]
        self.assertIn("print(", header["source"].split("\n")[printed - 1])

    def test_namesakes_and_other_names(self):
        write(self.folder, {
            "main.py": """from part import walk as theirs
def walk(n):
    return walk(n - 1) if n else 0
walk(1)
theirs(1)
""",
            "part.py": "def walk(k):\n    return walk(k - 1) if k else 1\n"})
        self.assertEqual(self.calls("main.py"), [
            ("walk", "main.py", 4), ("walk", "main.py", 3),
            ("part.py:walk", "main.py", 5), ("part.py:walk", "part.py", 2)])

    def test_the_program_sees_its_files_own_lines(self):
        write(self.folder, {
            "main.py": "import part\n\n\npart.down(1)\n",
            "part.py": """import sys
def down(n):
    print(sys._getframe().f_lineno, __name__, __file__, file=sys.stderr)
    return n and down(n - 1)
"""})
        self.assertEqual(self.rectree("tree", "main.py").stderr,
                         self.tool("python3", "-B", "main.py").stderr)

    def test_a_module_that_does_not_compile_fails_at_its_import(self):
        write(self.folder, {"main.py": "def f(n): return n and f(n - 1)\nf(1)\nimport part\n",
                            "part.py": "\ndef g(:\n"})
        self.assertRegex(self.story("main.py", status=1), "line 3: SyntaxError.*part.py, line 2")


class Helpers(FilesCase):
    def test_a_crash_shows_the_helper(self):
        write(self.folder, {**CRASH_C, "one.c": CRASH_C["part.c"] + CRASH_C["main.c"]})
        story = self.story("main.c", "--with", "part.c", status=1)
        self.assertIn("crashed at line 4 of part.c, in make, called from line 4 of main.c", story)
        self.assertIn("part.c: 1 int *make(int k) 2 { 3 int *cell = 0; 4 *cell = k;", story)
        story = self.story("one.c", status=1)
        self.assertIn("crashed at line 4, in make, called from line 10", story)
        self.assertIn("4 *cell = k; ← failed here", story)

    def test_an_exception_shows_the_helper(self):
        write(self.folder, CRASH_PY)
        story = self.story("main.py", status=1)
        self.assertIn("failed at line 3 of part.py, in share", story)
        self.assertIn("part.py: 2 def share(a, b): 3 each = a // b ← failed here", story)

    def test_the_innermost_helper_is_named_though_it_might_have_recursed(self):
        write(self.folder, {"a.py": """def check(n):
    def inner(k):
        return len(str(1 // k))
    return list(map(inner, [n]))
def down(n):
    return down(n - 1) if n else check(n)
down(1)
"""})
        _, events, _ = self.events("a.py", status=1)
        self.assertEqual([event.get("fault") for event in events if event["event"] == "call"],
                         [None, "failed at line 3, in inner"])


class Terminal(TerminalCase):
    def test_it_shows_the_file_of_the_line_that_failed(self):
        write(self.folder, CRASH_PY)
        self.start(self.folder / "main.py", size=(120, 30))
        self.press("Right", "Right")
        self.shows("Code of main.py, in frame 2", "waits at line 3 of main.py")
        self.press("Right")
        self.shows("part.py, in frame 1", "def share(a, b):", "✗3")


class Saved(FilesCase):
    def test_a_saved_trace_tells_the_same(self):
        write(self.folder, CRASH_PY)
        self.rectree("trace", "main.py", "-o", "run.jsonl", status=1)
        self.assertEqual(self.story("run.jsonl", status=1), self.story("main.py", status=1))

    def test_a_bad_list_of_files_is_ignored(self):
        def story(files):
            lines = [{"format": "rectree-trace", "source": "a\nb\nc\n", "files": files},
                     {"event": "call", "function": "f"},
                     {"event": "call", "function": "f", "line": 3},
                     {"event": "return"}, {"event": "return"}]
            return self.story("-", stdin="\n".join(map(json.dumps, lines)))

        def listed(*starts):
            return [{"name": f"{i}.c", "line": line} for i, line in enumerate(starts)]

        self.assertIn("waits at line 2 of 1.c", story(listed(1, 2)))
        for files in (7, [1, None], [{"line": 1}, {"line": 2}], listed(1), listed(2, 3),
                      listed(1, 1), listed(1, 3, 2), listed(1, 4), listed(1, -2), listed(1, 2**40)):
            with self.subTest(files):
                self.assertIn("waits at line 3 and", story(files))


if __name__ == "__main__":
    unittest.main()
