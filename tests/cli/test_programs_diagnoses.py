"""C programs with faults, in every dialect: nothing false is said, and nothing is lost.

`gcc` is whichever comes first on the PATH, so tests/run.sh can try a newer one."""

import random

from support import DATA, Case
from test_programs import COMPILERS, calls_in, outline, with_compiler

FAULTS = DATA / "programs" / "faults"
MISSING = " [ended without a value]"


def values(events):
    return [value for event in events
            for value in [*event.get("args", {}).values(), event.get("value")]]


class Program(Case):
    def run_c(self, program, *words, compiler="gcc", status=0, **more):
        """The outline and the end of the run of a file, or of a text."""
        if isinstance(program, str):
            (self.folder / "a.c").write_text(program, encoding="utf-8")
            program = "a.c"
        _, self.seen, end = self.events(program, *words, status=status,
                                        env=with_compiler(compiler), **more)
        return outline(self.seen[:200]), {"diagnosis": "", **end}

    def check(self, program, rows, said="", *words, status=0):
        for compiler in COMPILERS:
            with self.subTest(program, compiler=compiler):
                got, end = self.run_c(program, *words, compiler=compiler, status=status)
                self.assertEqual(got, rows)
                self.assertRegex(end["diagnosis"], said or r"\A\Z")


class MissingReturns(Program):
    def test_every_frame_that_drops_the_result_is_marked_at_that_line(self):
        self.check(FAULTS / "dropped_result.c",
                   ["gcd(a=48, b=18)" + MISSING, "  gcd(a=18, b=12)" + MISSING,
                    "    gcd(a=12, b=6)" + MISSING, "      gcd(a=6, b=0) -> 6"],
                   "gcd ends at line 6 ", status=1)
        self.assertEqual([e["line"] for e in self.seen if e["event"] == "return"], [5, 6, 6, 6])

    def test_python_marks_the_same_frames(self):
        (self.folder / "a.py").write_text(
            "def gcd(a, b):\n if b == 0:\n  return a\n gcd(b, a % b)\nprint(gcd(48, 18))")
        _, events, end = self.events("a.py", status=1)
        self.assertEqual(["fault" in call for call in calls_in(events)], [True] * 3 + [False])
        self.assertIn("line 4", end["diagnosis"])

    def test_a_frame_that_hands_the_result_on_is_not_to_blame(self):
        self.check("int f(int n) {\n if (n == 0) return 7;\n if (n == 2) return f(1);\n"
                   " if (n % 2) f(n - 1);\n if (n > 9) return 9;\n}\nint main() { if (f(3)); }",
                   ["f(n=3)" + MISSING, "  f(n=2)", "    f(n=1)" + MISSING, "      f(n=0) -> 7"],
                   "f ends at line 4 ", status=1)

    def test_a_value_that_nobody_needs_is_not_missing(self):
        f = "int f(int n) { if (n) return f(n - 1); }\n"
        for rest in ["int main() { f(1); }", "int main() { (void)f(1); }",
                     "int main(int n, char **v) { n && f(1); }",
                     "int solve(void) { return f(1); }\nint main() { solve(); }",
                     "int (*p)(int) = f;\nint main() { p(1); }"]:
            self.check(f + rest, ["f(n=1)", "  f(n=0)"])

    def test_a_need_is_seen_through_helpers_pointers_and_the_library(self):
        f = "#include <stdlib.h>\nint f(int n) { if (n) return f(n - 1); }\n"
        for rest in ["int solve(void) { return f(1); }\nint main() { if (solve()); }",
                     "int (*p)(int) = f;\nint main() { if (p(1)); }",
                     "int by(const void *a, const void *b) { return f(1); }\n"
                     "int main() { int a[2] = {0}; qsort(a, 2, sizeof *a, by); }"]:
            self.check(f + rest, ["f(n=1)", "  f(n=0)" + MISSING], "f ends at line 2 ", status=1)

    def test_what_follows_is_unknown(self):
        self.check(FAULTS / "no_base_return.c",
                   ["fact(n=4) -> ?", "  fact(n=3) -> ?", "    fact(n=2) -> ?",
                    "      fact(n=1)" + MISSING], "line 6 .* is unknown", status=1)

    def test_arguments_and_printed_lines_are_unknown_too(self):
        self.check('#include <stdio.h>\nint f(int n, int k) {\n if (n == 0) return;\n'
                   ' printf("in %d\\n", n);\n int v = f(n - 1, k);\n printf("got %d\\n", v);\n'
                   " f(n - 1, v);\n return v;\n}\nint main() { f(1, 5); }",
                   ["f(n=1, k=5) -> ?", "  > in 1", "  f(n=0, k=5)" + MISSING, "  > ?",
                    "  f(n=0, k=?)"], "f ends at line 3 ", status=1)

    def test_what_cannot_depend_on_it_stays(self):
        fib = "if (n == 1) return %s;\n if (n > 1) { int a = f(n - 2); return a + f(n - 1); }\n}\n"
        for base, leaf in [("1", "1"), ("one", "?")]:
            self.check("int one = 1;\nint f(int n) {" + fib % base + "int main() { f(2); }",
                       ["f(n=2) -> ?", "  f(n=0)" + MISSING, "  f(n=1) -> " + leaf], "missing",
                       status=1)

    def test_a_changed_parameter_is_unknown(self):
        self.check("int f(int n) { if (n > 0) { n = f(0); f(n); } }\nint main() { f(1); }",
                   ["f(n=1)", "  f(n=0)" + MISSING, "  f(n=?)"], "missing", status=1)

    def test_a_helper_may_be_the_one(self):
        self.check("int max(int a, int b)\n{\n if (a > b) return a;\n}\n"
                   "int f(int n) { return n ? 1 + max(f(n - 1), 3) : 0; }\nint main() { f(1); }",
                   ["f(n=1) -> ?", "  f(n=0) -> 0"], "max ends at line 4 ", status=1)

    def test_a_crash_or_a_runaway_from_our_zero_is_not_the_students(self):
        for text in ["int f(int n) { if (n) return 6 / f(n - 1); } int main() { f(1); }",
                     "int *f(int n) { if (n) return *f(n - 1), &n + *f(0); } int main() { f(1); }",
                     "int less(int n) { n - 1; } void f(int n) { if (n != 1) f(less(n)); }"
                     "int main() { f(3); }"]:
            with self.subTest(text):
                _, end = self.run_c(text, status=1)
                self.assertIn("a return is missing", end["diagnosis"])
                self.assertNotRegex(end["diagnosis"], "crash|zero|NULL|unaway|deep")
                self.assertLessEqual({call.get("fault") for call in calls_in(self.seen)},
                                     {None, "ended without a value"})

    def test_no_value_that_is_shown_depends_on_the_missing_one(self):
        """Each known value must be that of the mended program, whatever its base case returns."""
        for seed in range(4):
            chance = random.Random(seed)
            terms = ["n", "k", "v", "total", "k + 1", "2"]
            body = "".join(f" v += f(n - {drop}, {chance.choice(terms)});"
                           f" {chance.choice(['', 'total += v;', 'k += v;'])}" for drop in (1, 2))
            text = ("int total;\nint f(int n, int k) { int v = 1; if (n == 0) return k;"
                    " if (n > 0) {" + body + " return v; } %s }\nint main() { f(4, 3); f(2, 1); }")
            with self.subTest(text):
                self.run_c(text % "return 1000;")
                mended = self.seen
                self.run_c(text % "", status=1)
                self.assertEqual(len(self.seen), len(mended))
                shown = [(value, right) for value, right in zip(values(self.seen), values(mended))
                         if isinstance(value, int)]
                self.assertGreater(len(shown), len(mended) // 4)
                self.assertEqual([pair for pair in shown if pair[0] != pair[1]], [])


class Pointers(Program):
    DIRECT = "int down(int n) { return n ? down(n - 1) : 0; }\n"

    def test_recursion_through_a_table(self):
        self.check(self.DIRECT + "int leaf(int n) { return n; }\nint add(int);\n"
                   "int (*table[])(int) = {leaf, add};\n"
                   "int ev(int n) { return table[n > 0](n); }\n"
                   "int add(int n) { return 1 + ev(n - 1); }\nint main() { ev(1); down(0); }",
                   ["ev(n=1) -> 1", "  add(n=1) -> 1", "    ev(n=0) -> 0", "down(n=0) -> 0"])

    def test_recursion_through_a_callback_that_the_library_calls(self):
        self.check("#include <stdlib.h>\n" + self.DIRECT + "typedef const void *item;\n"
                   "int by(item, item), (*order)(item, item) = by, left = 1;\n"
                   "void sort(int n) { int a[2] = {0}; qsort(a, n, sizeof *a, order); }\n"
                   "int by(item a, item b) { if (left--) sort(1); return 0; }\n"
                   "int main() { sort(2); down(0); }",
                   ["sort(n=2)", "  by(a=…, b=…) -> 0", "    sort(n=1)", "down(n=0) -> 0"])

    def test_a_function_that_only_might_recurse_is_left_out(self):
        self.check('#include <stdio.h>\nvoid say(int n) { printf("%d\\n", n); }\n'
                   "void (*to)(int) = say;\nvoid tell(int n) { to(n); }\nvoid (*other)(int) = tell;"
                   "\nvoid f(int n) { if (n) f(n - 1);\n tell(n); }\nint main() { f(1); }",
                   ["f(n=1)", "  f(n=0)", "    > 0", "  > 1"])
        self.assertEqual([e["line"] for e in self.seen if e["event"] == "action"], [7, 7])


class Limits(Program):
    def test_digits_in_the_source_change_nothing(self):
        for name, text, comment in [
                ("a.c", "int f(int n) { return f(n + 1); } int main() { f(0); }", "// 20270102"),
                ("a.py", "def f(n):\n    return f(n + 1)\nf(0)", "# 2 January 2027")]:
            said = set()
            for last_line in ("", comment):
                (self.folder / name).write_text(f"{text}\n{last_line}\n")
                said.add(self.rectree("moves", name, "--count", 1, status=1).stderr)
            self.assertEqual(len(said), 1)
            self.assertIn("n rises by 1 at each call", said.pop())

    def test_a_right_program_is_stopped_by_the_limit_and_not_accused(self):
        for text, limit in [
            ("int f(int n) { return n == 500 * 500 ? 0 : f(n + 1); }", "100,000 frames"),
            ("int i; int f(int n) { return ++i < 500 * 500 ? f(n) : 0; }", "100,000 frames"),
            ("int f(int n) { char a[1 << 20] = {1}; return n < 300 ? f(n + 1) : 0; }",
             "256 MiB of stack"),
            ('#include <stdio.h>\nint f(int n) { FILE *out = fopen("big", "w");'
             " fseek(out, 1L << 30, SEEK_SET); fputc(1, out); return fclose(out); }",
             "512 MiB in one file"),
        ]:
            with self.subTest(text):
                _, end = self.run_c(text, "--call", "f(0)", status=1)
                self.assertEqual(end["outcome"], "stopped")
                self.assertIn(limit, end["diagnosis"])
                self.assertIn("rectree's limit", end["diagnosis"])
                self.assertNotRegex(end["diagnosis"], "Runaway|never|crash|overflow|without end")

    def test_python_s_runaway_has_its_line_and_its_input_may_run_out(self):
        for code, words in [("def f(n):\n    n += 1\n    f(n)\nf(0)", "came from line 3."),
                            ("def f():\n    input()\nf()", "needs more input than it was given.")]:
            (self.folder / "a.py").write_text(code)
            self.assertIn(words, self.events("a.py", status=1)[2]["diagnosis"])

    def test_python_meets_the_limit_of_a_file_s_size_too(self):
        (self.folder / "a.py").write_text(
            "def f():\n    with open('big', 'wb', 0) as out:\n"
            "        out.seek(1 << 30), out.write(b'x')\nf()")
        self.assertIn("rectree's limit of 512 MiB", self.events("a.py", status=1)[2]["diagnosis"])

    def test_a_runaway_is_one_that_must_repeat_itself(self):
        _, end = self.run_c("int f(int n) { return n ? f(n) : 0; }", "--call", "f(2)", status=1)
        self.assertIn("Runaway recursion: the call f(n=2) repeats itself", end["diagnosis"])


class Remarks(Program):
    def test_a_crash_in_a_helper(self):
        self.check(FAULTS / "crash_in_helper.c",
                   ["insert(t={key=5}, k=3) open",
                    "  insert(t=NULL, k=3) open [crashed at line 7, in make]"],
                   r"at line 7, in make, called from line 12, in insert\(t=NULL, k=3\): .* NULL",
                   status=1)

    def test_main_did_not_run(self):
        self.check(FAULTS / "set_up_in_main.c", ["fib(n=3) -> 0"],
                   "main, which sets memo, did not run", "--call", "fib(3)")

    def test_only_what_main_sets_and_the_call_uses_is_named(self):
        text = ("#include <stdio.h>\nint size, step, unused, start; char name[9];\n"
                "int f(int n) { return n < size + step + start + *name ? f(n + 1) : n; }\n"
                "void prepare(void) { step = 1; }\n"
                'int main() { scanf("%d", &size); prepare(); unused = start; puts(name); f(0); }')
        self.check(text, ["f(n=0) -> 0"], "which sets size, step, did", "--call", "f(0)")
        self.check(text, ["f(n=1) -> 1"], "", "--call", "prepare(), size = 0, f(1)")

    def test_missing_input_is_told_where_a_read_failed(self):
        text = ('#include <stdio.h>\nint f(int n) { return 6 / n; }\n'
                'int main() { int n = 0;\n %s\n f(n); }')
        for reading, stdin, told in [('scanf("%d", &n);', "", True),
                                     ('scanf("%d", &n);', "0", False),
                                     ('/* scanf("%d", &n); */', "", False),
                                     ('while (scanf("%d", &n) == 1);', "0", False)]:
            with self.subTest(reading, stdin=stdin):
                _, end = self.run_c(text % reading, status=1, stdin=stdin)
                self.assertEqual("scanf at line 4 read nothing" in end["diagnosis"], told)


class Endings(Program):
    def test_output_is_kept_however_the_program_ends(self):
        for ending in ("_Exit(0)", "quick_exit(0)", 'execlp("true", "true", NULL)'):
            self.check("#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
                       f'void f(int n) {{ printf("%d\\n", n); if (n) f(0); {ending}; }}',
                       ["f(n=1) open", "  > 1", "  f(n=0) open", "    > 0"], "exited",
                       "--call", "f(1)")

    def test_a_crash_calls_none_of_the_programs_functions(self):
        self.check("int raise(int a, int b) { return a * raise(6 / b, b - 1); }",
                   ["raise(a=2, b=0) open [crashed at line 1]"], "divided by zero",
                   "--call", "raise(2, 0)", status=1)


class Dialects(Program):
    def test_old_styles_whatever_the_compilers_default(self):
        for program in [FAULTS / "untyped_prototype.c",
                        "int fact();\nmain() { fact(3); return; }\n"
                        "fact(n) { return n < 2 ? 1 : n * fact(n - 1); }",
                        "int fact(int n) { return n < 2 ? 1 : n * fact(n - 1); }"
                        "int main(int count, char words[]) { return fact(3); }",
                        "typedef enum { false, true } bool;\n"
                        "int fact(int n) { bool last = n < 2; return last ? 1 : n * fact(n - 1); }"
                        "void main() { fact(3); return 0; }"]:
            with self.subTest(program):
                self.assertEqual(self.run_c(program)[0], ["fact(n=3) -> 6", "  fact(n=2) -> 2",
                                                          "    fact(n=1) -> 1"])

    def test_a_word_of_a_later_dialect_is_a_name_in_an_earlier_one(self):
        for flag, name in [("-std=c99", "typeof"), ("-std=c11", "asm"), ("-ansi", "inline"),
                           ("-std=gnu89", "restrict"), ("-std=gnu17", "nullptr")]:
            with self.subTest(flag):
                rows, _ = self.run_c(f"int f(int {name}) {{ return {name} ? f(0) : 4; }}",
                                     "--call", "f(1)", compiler="gcc " + flag)
                self.assertEqual(rows, [f"f({name}=1) -> 4", f"  f({name}=0) -> 4"])

    def test_each_program_is_traced_just_where_the_compiler_takes_it(self):
        """Which of these a compiler takes depends on its age; gcc 15 takes them all."""
        counted = ["f(n=1) -> 3", "  f(n=0) -> 2"]
        bodies = [
            "constexpr int base = 2; static_assert(base == 2); return n ? 1 + f(0) : base;",
            "auto less = n - 1; auto int more = n ? f(less) : 1; return more + 1;",
            "typeof(n) a = n; typeof_unqual(a) b = a; alignas(8) int c = {}; "
            "return b ? 1 + f(c) : 2;",
            "int *p = nullptr; bool go = n ? true : false; if (go) return 1 + f(p != nullptr);"
            " return true + true;",
            "[[maybe_unused]] int k = 1'000; switch (n) { case 2: [[fallthrough]];"
            " case 1: return 1 + f(0); } return 2;",
            "switch (n) { case 1: int v = f(0); return v + 1; default: } return 0b10;",
            "int v = 2; if (!n) goto end; return f(0) + 1; {\nend:\n} return v;",
            "enum e : char { two = 2 }; return n ? 1 + f(0) : two;",
            "_Float64 x = 2; return n ? 1 + f(0) : x;"]
        cases = [(f"int f(int n) {{ {body} }}\nint main() {{ f(1); }}", counted) for body in bodies]
        cases += [((FAULTS / "c23_bool.c").read_text(),
                   ["even(n=3) -> false", "  even(n=2) -> true", "    even(n=1) -> false",
                    "      even(n=0) -> true"]),
                  ("[[nodiscard]] bool f(int *p, bool b) { return b ? f(nullptr, false) : true; }"
                   "int main() { return !f(nullptr, true); }",
                   ["f(p=NULL, b=true) -> true", "  f(p=NULL, b=false) -> true"])]
        for compiler in ("gcc", "gcc -std=c2x", "clang -std=gnu2x"):
            for text, rows in cases:
                with self.subTest(text, compiler=compiler):
                    (self.folder / "a.c").write_text(text)
                    plain = self.tool("sh", "-c", f"{compiler} -Wno-implicit-int a.c; echo $?")
                    if plain.stdout == "0\n":
                        self.assertEqual(self.run_c(text, compiler=compiler)[0], rows)
                    else:
                        said = self.rectree("trace", "a.c", status=2, env=with_compiler(compiler))
                        self.assertIn("does not compile", said.stderr)

    def test_what_libclang_cannot_read_is_refused(self):
        for text in ["_Decimal64 f(int n) { return n ? f(n - 1) : 1; }",
                     "__float80 f(int n) { return n ? f(n - 1) : 1; }",
                     "int f(int n) { return n ? __builtin_shuffle((v){0}, (v){f(0)})[0] : 1; }"]:
            with self.subTest(text):
                (self.folder / "a.c").write_text(
                    "typedef int v __attribute__((vector_size(16)));\n" + text)
                self.assertIn("libclang cannot read line 2",
                              self.refusal("trace", "a.c", "--call", "f(1)",
                                           env=with_compiler("gcc")))
