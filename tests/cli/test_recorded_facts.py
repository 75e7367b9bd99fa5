"""What the tracers read from a program's syntax: which parameters are constant, and which values
are needed. And integers of any size in a saved trace."""

import json

from support import Case

PYTHON_BINDS = [
    "n = 1", "n //= 2", "n, m = m, n", "[m, n] = x", "n, x[0] = x", "m, *n = x", "n: int = 1",
    "for n in x: pass", "g(n + 1 for n in x)", "g(n := 1)", "g(lambda n: 1)", "def g(n): pass",
    "def n(): pass", "class n: pass", "with x as n: pass", "del n", "import os as n",
    "from os import sep as n", "try: pass\n  except OSError as n: pass",
    "def g():\n   nonlocal n\n   n += 1", "(m,\n   n) = x",
]
PYTHON_READS = [
    "m = n - 1", "n <= 1", "nn = 2", "'n = 1'", "x[n] = 1", "x[n, m] = g(n)", "g(n=n)",
    "for i in range(n): pass", "a, b = n, m", "x.n = 1", "g(lambda k: n)", "g(k for k in x[n:])",
]
C_BINDS = [
    "g(--n);", "n++;", "(n)--;", "n <<= 1;", "h(&n);", "h((int *) & (n));", "swap(m, n);", "NEXT;",
    "n\n= 1;", "{ int n; }", "for (int n = 0; m < 0;) g(n);",
]
C_READS = [
    "m && n;", "m = m & n;", "int a = n, b = 2;", "int a[9]; a[n] = 1;", 'puts("n = 1");',
    "g(MAX(m, n));", "(void)n;", "\n#if 0\nn = 1;\n#endif\n",
]
C_HEAD = """#include <stdio.h>
#define swap(a, b) (a ^= b, b ^= a, a ^= b)
#define NEXT n--
#define MAX(a, b) (a > b ? a : b)
void g(int k) {}
void h(int *k) {}
"""

NO_RETURN = "int p(int n) {\n  if (n > 0)\n    p(n - 1);\n}\nint main(void) { %s return 0; }\n"


class ConstantParameters(Case):
    def constant_in(self, name, source, statements):
        """The statements whose function, f0 or f1 and so on, is said never to change its n."""
        (self.folder / name).write_text(source)
        names = [word for i in range(len(statements)) for word in ("--function", f"f{i}")]
        header, _, _ = self.events(name, *names, "--call", "f0(0, 0)")
        claims = {f["name"]: f.get("constant_parameters", []) for f in header["functions"]}
        return [text for i, text in enumerate(statements) if "n" in claims[f"f{i}"]]

    def test_python(self):
        statements = PYTHON_BINDS + PYTHON_READS
        source = "".join(f"def f{i}(n, m):\n if m:\n  {text}\n"
                         for i, text in enumerate(statements))
        self.assertEqual(self.constant_in("p.py", source, statements), PYTHON_READS)

    def test_c(self):
        statements = C_BINDS + C_READS
        source = "".join(f"void f{i}(int n, int m) {{ {text} }}\n"
                         for i, text in enumerate(statements))
        self.assertEqual(self.constant_in("p.c", C_HEAD + source, statements), C_READS)

    def test_code_labels_fill_in_only_what_the_trace_claims(self):
        (self.folder / "p.py").write_text(
            "def f(n, k):\n    k += 1\n    dict(n=n + k)\n    return n and f(n - 1, k)\nf(7, 0)\n")
        self.assertIn("dict(n=7 + k)", self.text("tree", "p.py", "--label", "code"))

        header, events, end = self.events("p.py")
        function = header["functions"][0]
        self.assertEqual(function.pop("constant_parameters"), ["n"])
        for claim, line in (({}, "dict(n=n + k)"), ({"constant": True}, "dict(n=7 + 0)"),
                            ({"constant_parameters": [3, "k"]}, "dict(n=n + 0)"),
                            ({"constant_parameters": "n"}, "dict(n=n + k)")):
            lines = [{**header, "functions": [{**function, **claim}]}, *events, end]
            saved = "".join(json.dumps(line) + "\n" for line in lines)
            self.assertIn(line, self.text("tree", "-", "--label", "code", stdin=saved))


class NeededValues(Case):
    def diagnosis(self, main, status):
        (self.folder / "p.c").write_text(NO_RETURN % main)
        return self.events("p.c", status=status)[2].get("diagnosis")

    def test_a_c_variable_that_is_never_read_needs_no_value(self):
        for main in ("int r = p(2);", "int r; r = p(2);", "int r = p(2); (void)r; r = 1;",
                     "int r = p(2); { int r = 1; p(r); }"):
            self.assertIsNone(self.diagnosis(main, 0), main)

    def test_one_that_is_read_does(self):
        for main in ("int r = p(2); if (r) return 0;", "int r; if ((r = p(2))) return 0;",
                     "int r, *at = &r; r = p(2); if (*at) return 0;",
                     "int r = p(2), a[1]; a[r] = 1;"):
            self.assertIn("a return is missing", self.diagnosis(main, 1), main)


class HugeIntegers(Case):
    def test_a_saved_trace_keeps_every_digit(self):
        numbers = [2**63 - 1, 2**63, 2**64 - 1, -2**63, -2**63 - 1, 10**40]
        text = f'say "{2**64}" \\'
        call = {"event": "call", "function": "f", "args": {"s": text, "x": 1.5e30, "a": numbers}}
        saved = json.dumps(call) + "\n" + json.dumps({"event": "return", "value": 2**63}) + "\n"
        _, (call, result), _ = self.events("-", stdin=saved)
        self.assertEqual(call["args"],
                         {"s": text, "x": 1.5e30, "a": [{"text": str(n)} for n in numbers]})
        self.assertEqual(result["value"], {"text": str(2**63)})
