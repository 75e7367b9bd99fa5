"""What is said of a C frame's ending is true: its arithmetic, its reason and its variables."""

import fractions
import random
import re

from test_c_facts import COMPILERS, Program

FREED = {"text": "freed"}
NODE = "typedef struct Node { int v; struct Node *next; } Node;\n"


class Endings(Program):
    def endings(self, code, *words):
        told = self.text("trace", self.write(code), *words)
        return re.findall(r"└ (.*?)(?:; it is the \w+ to end)?\.$", told, re.M)


class Arithmetic(Endings):
    def working(self, kind, base, formula):
        code = (f"#define MOD 7\n{kind} f(int n) {{ if (!n) return {base}; return {formula}; }}\n"
                "int main(void) { f(1); }")
        return self.endings(code)[-1].removeprefix("Frame 1 returns ")

    def test_a_false_equation_is_never_written(self):
        cut = ", which does not fit its type and becomes "
        for kind, base, formula, said in [
            ("int", 3, "f(0) * 1.5", f"3 * 1.5{cut}4"),
            ("int", 479001600, "13 * f(0)", f"13 * 479001600{cut}1932053504"),
            ("unsigned", 0, "f(0) - 1", f"0 - 1{cut}4294967295"),
            ("unsigned long", 0, "f(0) - 1", f"0 - 1{cut}{2**64 - 1}"),
            ("short", 30000, "f(0) * 3", f"30000 * 3{cut}{90000 - 2**16}"),
            ("long", 65536, "(int)f(0) * 65536u", "(int)65536 * 65536u, which gives 0"),
            ("int", 9, "f(0) % MOD", "9 % MOD, which gives 2"),
            ("_Bool", 1, "n + f(0)", "1 + true, which gives true"),
            ("int", 4, "f(0) * 1.5", "4 * 1.5 = 6"),
            ("int", -7, "f(0) / 2 + 010", "(-7) / 2 + 010 = 5"),
            ("float", 1, "f(0) / 3", "1.0 / 3 = 0.33333334"),
            ("long", 2**62, "f(0) + n", f"{2**62} + 1 = {2**62 + 1}"),
        ]:
            self.assertEqual(self.working(kind, base, formula).split(" = ", 1)[1], said)

    def test_random_sums_against_exact_arithmetic(self):
        chance = random.Random(1)

        def sum_of(terms):
            if terms == 1:
                return str(chance.choice([chance.randrange(1, 9), chance.randrange(70000)]))
            left = chance.randrange(1, terms)
            return f"({sum_of(left)} {chance.choice('+-*')} {sum_of(terms - left)})"

        sums = [f"{sum_of(4)} * {chance.choice(['1', '1', '0.5'])}" for _ in range(200)]
        cases = "".join(f"case {i}: return {text};\n" for i, text in enumerate(sums))
        endings = self.endings(f"int f(int n) {{ switch (n) {{ {cases} }} return 0; }}\n"
                               "int main(void) { for (int i = 0; i < 200; i++) f(i); }",
                               "--flags", "-fwrapv", "--function", "f")
        right = [eval(text.replace("0.5", "half"), {"half": fractions.Fraction(1, 2)})
                 == int(ending.split()[-1]) for text, ending in zip(sums, endings, strict=True)]
        self.assertEqual([" = " in ending for ending in endings], right)
        self.assertGreater(min(right.count(True), right.count(False)), 20)

    def test_an_assignment_leaves_its_right_side(self):
        code = """int memo[5], last;
            int f(int n) { if (n < 2) return n; return %s f(n-1)+f(n-2); }
            int main(void) { f(2); }"""
        for target in ["memo[n]=", "last = memo[n == 2] ="]:
            self.assertIn("returns f(1)+f(0) = 1+0 = 1, and", self.endings(code % target)[-1])
        self.assertIn("returns 1, and", self.endings(code % "last +=")[-1])


class Reasons(Endings):
    def test_only_a_test_that_guards_a_call_is_the_reason(self):
        for body, said in [
            ("if (n > 0) f(n - 1); if (n > 5) x++;", "Frame 2 returns"),
            ("if (n > 0) f(n - 1); if (n > 5) x++; else x += 0;", "Frame 2 returns"),
            ("if (n > 0) f(n - 1); else if (n < 0) x++;",
             "In frame 2, n > 0 does not hold, so it returns"),
            ("if (n > 5) x++; if (n > 0) { f(n - 1); if (n > 6) x++; }",
             "In frame 2, n > 0 does not hold, so it returns"),
        ]:
            code = f"int x; void f(int n) {{ {body} }} int main(void) {{ f(1); }}"
            self.assertEqual(self.endings(code)[0], said)


class Variables(Endings):
    def test_changes_behind_a_pointer_to_a_pointer(self):
        code = NODE + """void append(Node **h, int v) {
                if (!*h) { *h = calloc(1, sizeof **h); (*h)->v = v; return; }
                append(&(*h)->next, v);
            }
            int main(void) { Node *h = NULL; for (int v = 1; v <= 3; v++) append(&h, v); }"""
        endings = self.endings(code)
        self.assertEqual([ending.split("leaves ")[1] for ending in endings[-3:]],
                         ["*h as {v=3}", "(*h)->next as {v=3}", "(*h)->next->next as {v=3}"])
        self.rectree("trace", "main.c", "-o", "saved.jsonl")
        self.assertEqual(self.text("trace", "saved.jsonl"), self.text("trace", "main.c"))

    def test_a_local_that_hid_an_outer_variable_ends_with_its_block(self):
        for outside, inside in [("int count;", ""), ("", "static int count;")]:
            frames = self.frames(self.write(f"""{outside} int f(int n) {{ {inside}
                    {{ int count = 5, other = 6; if (n == 0) return count; }}
                    return ++count + f(n - 1);
                }}
                int main(void) {{ f(1); }}"""))
            self.assertEqual([frame["locals"] for frame in frames],
                             [{"other": 6}, {"count": 5, "other": 6}])

    def test_a_parameter_is_a_local_only_where_it_got_another_value(self):
        path = self.write(NODE + """Node *add(Node *list, int n) {
                if (!list) return list = calloc(1, sizeof *list);
                if (n == 1) { int n = 1; return list->next = add(NULL, n); }
                list->v++;
                return add(list, --n);
            }
            int main(void) { add(&(Node){0}, 2); }""")
        for compiler in COMPILERS:
            self.assertEqual([list(frame.get("locals", []))
                              for frame in self.frames(path, compiler=compiler)],
                             [["n"], ["n"], ["list"]])

    def test_a_freed_string_is_freed_until_the_library_takes_its_place(self):
        for size in [8, 5000]:
            frames = self.frames(self.write(f"""#include <string.h>
                void f(char *s) {{}}
                int main(void) {{
                    static char text[{size}];
                    char *s = strdup(memset(text, 'x', {size} - 1));
                    free(s), f(s);
                    char *again = strndup(text, {size});
                    if (again != s) abort();
                    f(again);
                }}"""), "--function", "f")
            self.assertEqual(frames[0]["args"]["s"], FREED)
            self.assertNotEqual(frames[1]["args"]["s"], FREED)

    def test_json_refuses_to_repeat_a_large_table_without_end(self):
        path = self.write("""long dp[101][101];
            long f(int i, int j) {
                if (!i || !j) return 1;
                return dp[i][j] ? dp[i][j] : (dp[i][j] = (f(i - 1, j) + f(i, j - 1)) % 1009 + 1);
            }
            int main(void) { f(60, 60); }""")
        self.assertRegex(self.refusal("tree", path, "-f", "json", "--depth", "all"),
                         "50,000,000.*--depth.*jsonl")
        self.assertLess(len(self.text("trace", path, "-f", "jsonl")), 20e6)
        self.assertEqual(len(self.json("tree", path, "--depth", 2)["frames"]), 3)


class Choices(Endings):
    CODE = """#define MAX(a, b) ((a) > (b) ? (a) : (b))
        int fib(int n) { return (n < 1) ? 0 : n == 1 ? 1 : (fib(n - 1) + fib(n - 2)); }
        const char *find(const char *s) { return !*s ? 0 : *s == ':' ? s : find(s + 1); }
        int most(int n) { if (!n) return 0; return MAX(most(n - 1), n); }
        int main(void) { fib(2); find(":"); most(1); return 0; }"""

    def test_each_arm_of_a_returned_choice_is_an_exit_unless_a_macro_holds_it(self):
        (self.folder / "same.cpp").write_text(self.CODE)
        said = self.endings(self.CODE)
        self.assertEqual(said[:4], [
            "In frame 2, n == 1 holds, so it returns 1",
            "In frame 3, n < 1 holds, so it returns 0",
            "In frame 1, n == 1 did not hold, so it returns fib(1) + fib(0) = 1 + 0 = 1",
            "In frame 4, *s == ':' holds, so it returns s = \":\""])
        self.assertIn("returns MAX(most(0), 1)", said[-1])
        for sentence in said[:3]:
            self.assertIn(sentence, self.text("trace", "same.cpp"))
