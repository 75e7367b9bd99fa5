"""Running users' programs: refusals, limits, prompts, and leaving nothing behind."""

import concurrent.futures
import json
import os
import pathlib
import pty
import re
import select
import shutil
import signal
import subprocess
import time

from support import DATA, RECTREE, ROOT, Case

PROGRAMS = DATA / "programs"
HOMEWORK = [ROOT / "examples" / "programs" / name for name in ("homework.c", "homework.py")]


class Program(Case):
    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def diagnosis(self, name, text):
        result = self.rectree("moves", self.write(name, text), status=1)
        return result.stderr.splitlines()[-1]


class Refusals(Program):
    def test_a_compile_error_is_the_compilers_own(self):
        self.write("a.c", "int f(int n)\n{\n    return f(m);\n}\nint main(void) { f(1); }\n")
        for compiler in ("gcc", "clang"):
            with self.subTest(compiler):
                own = self.tool(compiler, "-w", "a.c", status=1).stderr
                result = self.rectree("trace", "a.c", status=2, env={**os.environ, "CC": compiler})
                self.assertEqual(result.stdout, "")
                self.assertEqual(result.stderr, "rectree: a.c does not compile:\n" + own)

    def test_other_errors_before_the_run(self):
        for name, text, words, expected in [
            ("a.c", '#include "gone.h"\n', [], "a.c:1:10: fatal error"),
            ("a.c", "int main(void) { gone(); }", [], "undefined reference to `gone'"),
            ("a.c", "int f(int n) { return n; }", ["--call", "f(x)"], "--call:1:3: error"),
            ("a.py", "def f(n):\n    return (n\n", [], 'File "a.py", line 2'),
            ("a.py", "def f(n):\n    return n\n", ["--call", "f("], "the --call does not compile"),
        ]:
            with self.subTest(expected):
                said = self.rectree("trace", self.write(name, text), *words, status=2).stderr
                self.assertIn(expected, said)
                self.assertNotIn("rectree_", said)

    def test_each_has_its_remedy(self):
        self.write("a.c", "int f(int n) { return n ? f(n - 1) : 0; }")
        self.write("a.py", "def f(n):\n    return n and f(n - 1)\n")
        self.write("idle.c", "void f(void) { f(); } int main(void) {}")
        self.write("nested.c", "int main(void) { int f(void) { return 1; } return f(); }")
        self.write("empty.py", "")
        (self.folder / "folder.c").mkdir()
        (self.folder / "wide.py").write_text("def f():\n    f()\n", encoding="utf-16")
        for words, expected in [
            (["a.c"], "no main; say what to run, as in: --call 'f("),
            (["a.py"], "without calling f; check its input, add a call, or give --call 'f("),
            (["idle.c"], "without calling f"),
            (["a.c", "--call", "f(1)", "--function", "g"], 'no function "g"; give --function'),
            (["a.py", "--function", "g"], 'no function "g"; give --function one of: f'),
            (["a.py", "--call", "f(1, 2)"], "takes 1 positional argument"),
            (["a.py", "--call", "g(1)"], "NameError"),
            (["empty.py"], "defines no function"),
            (["nested.c"], "libclang cannot read line 1"),
            (["gone.py"], "No such file"),
            (["folder.c"], "not a plain file"),
            (["wide.py"], "must be saved as UTF-8"),
        ]:
            with self.subTest(words):
                self.assertIn(expected, self.refusal("trace", *words,
                                                     env={**os.environ, "CC": "gcc"}))

    def test_missing_compiler_or_interpreter(self):
        for path, expected in zip(HOMEWORK, ("cannot find cc;", "cannot find python3;")):
            self.assertIn(expected, self.refusal("trace", path, env={"PATH": str(self.folder)}))


class Runaways(Program):
    def test_what_the_diagnosis_names(self):
        for name, text, expected in [
            ("a.c", "void f(int n) { if (n) f(n--); } int main(void) { f(3); }",
             "the call f(n=3) repeats itself"),
            ("a.c", "void g(int); void f(int n) { g(n); } void g(int n) { f(n); } main() { f(1); }",
             "f(n=1) repeats itself, by way of g(n=1)"),
            ("a.c", "int f(int n) { char big[1 << 20] = {1}; return f(n + 1); } main() { f(0); }",
             "n rises by 1 at each call (0, 1, 2, 3, …), and the last call is f(n=25"),
            ("a.py", "def f(s, n):\n    f(s + 'x', n * 2)\nf('', 1)",
             "n keeps changing (1, 2, 4, 8, …)"),
            ("a.py", "import threading\ndef f():\n    f()\nthreading.Thread(target=f).start()",
             "the call f() seems to repeat itself"),
            ("a.py", "import sys\nsys.setrecursionlimit(10 ** 8)\ndef f(n):\n    f(n - 1)\nf(0)",
             "stopped at a depth of 100,000 frames"),
        ]:
            with self.subTest(text):
                self.assertIn(expected, self.diagnosis(name, text))

    def test_a_right_recursion_that_is_too_deep_is_not_called_wrong(self):
        for name, text in [
            ("a.c", "long f(long n) { return n ? n + f(n - 1) : 0; } main() { f(120000); }"),
            ("a.py", "def f(i):\n    return i == 2000 or f(i + 1)\nf(0)"),
            ("a.py", "def f(i, end):\n    return i == end or f(i + 1, end)\nf(0, 50 * 50)"),
            ("a.py", "def f(lo, hi):\n    return hi < lo or f(lo, hi - 1)\nf(-50 * 50, 10)"),
            ("a.py", "left = [0] * 2000\ndef f():\n    return left and (left.pop(), f())\nf()"),
            ("a.py", "def A(m, n):\n    return A(m - 1, A(m, n - 1) if n else 1) if m else n + 1\n"
                     "A(3, 7)"),
            ("a.py", "def f(s):\n    return s and f(s[1:])\nf('x' * 1500)"),
            ("a.py", "class N:\n def __init__(self, next):\n  self.v, self.next = 0, next\n"
                     "def f(p):\n    return p and f(p.next)\n"
                     "p = None\nfor _ in range(1200):\n    p = N(p)\nf(p)"),
        ]:
            with self.subTest(text):
                said = self.diagnosis(name, text)
                self.assertIn("Very deep recursion", said)
                self.assertNotRegex(said, "never|no closer|unaway")

    def test_a_loop_of_calls_is_named_by_its_line(self):
        text = "void f(int n)\n{\n while (n > 0)\n  f(n - 1);\n}\nmain() { f(2); }"
        said = self.rectree("moves", self.write("a.c", text), "--count", 1, status=1).stderr
        self.assertRegex(said, r"f\(n=1\) has made [\d,]+ calls, the last at line 4")

    def test_python_keeps_its_own_depth(self):
        self.write("a.py", "def f(n):\n    return n and f(n - 1) + 1\n")
        self.assertEqual(self.events("a.py", "--call", "f(990)")[2]["frames"], 991)
        self.rectree("moves", "a.py", "--call", "f(1010)", status=1)

    def test_endless_output_is_cut_short(self):
        for name, text in [
            ("a.c", 'void f(int n) { for (;;) printf("%99d\\n", n); } main() { f(7); }'),
            ("a.py", "def f(n):\n    while True:\n        print(' ' * 999, n)\nf(7)"),
        ]:
            with self.subTest(name):
                _, events, end = self.events(self.write(name, text), "--function", "f", status=1)
                self.assertEqual(len(events), 11)
                self.assertIn("64 MiB of output: f(n=7) was still printing", end["diagnosis"])

    def test_endless_errors_are_cut_short(self):
        self.write("a.c", '#include <stdio.h>\nmain() { for (;;) fprintf(stderr, "%999d", 1); }')
        said = self.rectree("moves", "a.c", status=1).stderr
        self.assertIn("64 MiB of output", said)
        self.assertLess(len(said), 70000)

    def test_too_much_memory(self):
        text = "def f(text):\n    f(text + 'x' * 10 ** 7)\nf('')"
        self.assertIn("limit of 2,048 MiB of memory", self.diagnosis("a.py", text))

    def test_too_many_calls(self):
        self.write("a.c", "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }")
        said = self.rectree("moves", "a.c", "--call", "f(50)", "--count", 1, status=1).stderr
        self.assertIn("limit of 10,000,000 events", said)

    def test_an_endless_loop_is_named_by_its_line(self):
        programs = {
            "a.c": "void f(int n)\n{\n if (n) f(n - 1);\n while (n < 1) {\n  n++;\n  n--;\n }\n}\n"
                   "main() { f(1); }",
            "a.py": "def f(n):\n if n:\n  f(n - 1)\n while n < 1:\n  n += 1\n  n -= 1\nf(1)"}
        with concurrent.futures.ThreadPoolExecutor() as pool:
            for said in pool.map(self.diagnosis, programs, programs.values()):
                self.assertIn("still running at line 4, in f(n=0)", said)

    def test_a_damaged_log_gives_what_it_has(self):
        for seed in range(8):
            self.write("a.c", f"""#include <stdlib.h>
                #include "program/log.h"
                extern rt_log *rectree_log;
                int f(int n) {{ puts("x"); return n ? f(n - 1) : 0; }}
                main() {{
                    f(0);
                    unsigned *later = rectree_log->words + rectree_log->used;
                    f(9);
                    srand({seed});
                    for (int i = 0; i < 3; i++)
                        later[rand() % 80] = rand() % 5000;
                }}""")
            result = subprocess.run([RECTREE, "trace", "-f", "jsonl", self.folder / "a.c",
                                     "--flags", f"'-I{ROOT}/src' '-I{ROOT}/include'"],
                                    capture_output=True, check=False)
            self.assertIn(result.returncode, (0, 1))
            self.assertEqual(json.loads(result.stdout.splitlines()[-1])["event"], "end")


class Likenesses(Program):
    """What only looks like something else."""

    def test_a_tower_of_another_height_gets_a_remark(self):
        for base, disks in [("n < 0", 4), ("n == 1", 2), ("n == 0", None)]:
            self.write("a.py", f"def h(n, a, c, b):\n if {base}:\n  return\n h(n - 1, a, b, c)\n"
                               " print(a, '->', c)\n h(n - 1, b, c, a)\nh(3, 'A', 'C', 'B')")
            said = self.rectree("moves", "a.py").stderr
            self.assertRegex(said, f"n=3, but the moves are those of {disks} " if disks else "^$")

    def solver(self, more, top):
        return self.write("a.py", "def h(n, a, c, b):\n if n:\n  h(n - 1, a, b, c)\n"
                                  f"  {more}\n  print('Move disk', n, 'from', a, 'to', c)\n"
                                  f"  h(n - 1, b, c, a)\n{top}")

    def test_a_solver_that_crashes_early_has_its_whole_tower(self):
        program = self.solver("1 / (n - 3)", "h(4, 'A', 'C', 'B')")
        self.assertIn("A [4 3]", self.text("tree", program, status=1))

    def test_a_tower_may_go_there_and_back(self):
        program = self.solver("pass", "h(3, 'A', 'C', 'B'), h(3, 'C', 'A', 'B')")
        self.assertEqual(self.rectree("tree", program).stderr, "")

    def test_moves_on_four_pegs_are_only_lines(self):
        self.write("a.py", "def f(moves):\n if moves:\n"
                           "  print('Move disk {} from {} to {}'.format(*moves[0]))\n"
                           "  f(moves[1:])\nf(['1AB', '2AC', '3AD', '2CD', '1BD'])")
        self.assertIn("5 printed lines", self.text("tree", "a.py"))

    def test_nodes_that_look_alike_share_a_box_only_if_they_do_alike(self):
        self.write("a.py", "from types import SimpleNamespace\n"  # a library's object is opaque
                           "def N(*kids): return SimpleNamespace(kids=kids)\n"
                           "def f(t):\n return 1 + sum([f(kid) for kid in t.kids or ()])\n"
                           "f(N(N(N()), N()))")
        text = self.text("tree", "a.py", "--unique")
        self.assertIn("3 different calls, judged by", text)
        self.assertRegex(text, r"returns 4; runs once.*\n.*returns 2; runs once.*\n.*1; runs 2 ")

    def test_a_parameter_that_has_changed_is_marked_where_it_is_passed(self):
        self.write("a.py", "def f(a, b):\n a -= 1\n return a and f(a, b)\nf(2, 5)")
        self.assertIn("a ← a (changed) = 1, b ← b = 5", self.text("trace", "a.py"))

    def test_a_generator_that_reorders_lines_gets_a_remark(self):
        for passing, remark in [("print(x)", "not in the order"), ("pass", "^$")]:
            self.write("a.py", "def f(n):\n if n:\n  print(n)\n  yield n\n  for x in f(n - 1):\n"
                               f"   {passing}\n   yield x\nfor v in f(3):\n print(v)")
            self.assertRegex(self.rectree("tree", "a.py").stderr, remark)

    def test_a_backslash_is_not_a_line_end(self):
        self.write("a.py", "def f(s):\n return 0\n" r"""f('\n'), f('\\n'), f('"')""")
        self.assertEqual(re.findall(r"s=(\S+)\)", self.text("tree", "a.py")),
                         [r'"\n"', r'"\\n"', r'"\""'])


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_running(pid):
    try:
        return pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Surroundings(Program):
    def test_awkward_file_names(self):
        for path in HOMEWORK:
            for stem in ("-1 it's \"a\" $(b)\\ é", "@at"):
                with self.subTest(stem + path.suffix):
                    shutil.copy(path, self.folder / (stem + path.suffix))
                    header, events, _ = self.events(stem + path.suffix, stdin="1\n")
                    self.assertEqual(header["subject"], stem + path.suffix)
                    self.assertGreater(events[0]["line"], 0)

    def test_a_students_module_does_not_upset_the_tracer(self):
        self.write("ast.py", "raise SystemExit")
        self.write("helper.py", "START = 2")
        self.write("a.py", "from helper import START\ndef f(n): return n and f(n - 1)\nf(START)")
        self.assertEqual(self.events("a.py")[2]["frames"], 3)
        self.assertFalse((self.folder / "__pycache__").exists())

    def test_standard_input_may_be_closed(self):
        for name in ("even_odd.c", "towers_lists.py"):
            self.assertEqual(self.events(PROGRAMS / name, preexec_fn=lambda: os.close(0)),
                             self.events(PROGRAMS / name))

    def test_two_runs_give_the_same_bytes(self):
        self.write("a.py", "def f(words, thing):\n    for word in words:\n"
                           "        f(words - {word}, object())\nf({'a', 'b', 'c'}, f)")
        for path in ("a.py", PROGRAMS / "styles" / "kinds.c"):
            self.assertEqual(self.events(path), self.events(path))

    def test_compared_programs_get_the_same_input(self):
        subjects = self.json("compare", *HOMEWORK, stdin="4\n")["subjects"]
        self.assertEqual([subject["moves"] for subject in subjects], [15, 15])

    def test_a_prompt_reaches_the_terminal(self):
        for path in HOMEWORK:
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            with subprocess.Popen([RECTREE, "moves", "-f", "plain", path], stdin=theirs,
                                  stdout=subprocess.PIPE, text=True) as process:
                shown = os.read(ours, 99) if select.select([ours], [], [], 60)[0] else b""
                os.write(ours, b"1\n")
                self.assertEqual(process.stdout.read(), "Move disk 1 from A to C\n")
            self.assertEqual(shown, b"How many disks? ")

    def test_nothing_is_left_behind(self):
        self.write("a.c", '#include <stdio.h>\n#include <unistd.h>\nint main(int count, char **v) {'
                          ' int child = fork(); if (!child) pause(); FILE *f = fopen("new", "w");'
                          ' fprintf(f, "%d %d", getpid(), child); fclose(f); rename("new", "pids");'
                          " if (count > 1) pause(); }")
        pids, scratch = self.folder / "pids", self.folder / "scratch"
        scratch.mkdir()
        for ending in (None, signal.SIGINT, signal.SIGKILL):
            words = [RECTREE, "trace", "a.c"] + (["--", "wait"] if ending else [])
            with self.subTest(ending), subprocess.Popen(
                    words, cwd=self.folder, stdout=subprocess.DEVNULL,
                    env={**os.environ, "TMPDIR": str(scratch)},
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
                self.assertTrue(wait_until(pids.exists))
                if ending:
                    process.send_signal(ending)
                process.wait()
                for pid in pids.read_text().split():
                    self.assertTrue(wait_until(lambda: not is_running(pid)))
                pids.unlink()
                self.assertEqual(sorted(os.listdir(self.folder)), ["a.c", "scratch"])
                self.assertEqual(os.listdir(scratch), [])
