"""What C's frames record besides their arguments, against gdb and against the programs' text."""

import json
import os

from support import DATA, Case

OWN = DATA / "c_facts"
PROGRAMS = sorted([*(DATA / "course").glob("*.c"), *OWN.glob("*.c")])
COMPILERS = ["gcc", "clang"]
UNSEEN = {"text": "…"}


def renumbered(value, ids):
    """With ids in order of first sight, and without the spellings of records and references."""
    if isinstance(value, list):
        return [renumbered(item, ids) for item in value]
    if not isinstance(value, dict):
        return value
    if "reference" in value:
        return {"reference": ids.setdefault(value["reference"], len(ids))}
    if "record" in value:
        return {"record": value["record"], "id": ids.setdefault(value.get("id", 0), len(ids)),
                "fields": renumbered(value["fields"], ids)}
    return {key: renumbered(value[key], ids) for key in sorted(value)}


def facts(frames):
    keys = ["function", "args", "outer", "locals", "after", "exit_line", "value"]
    return renumbered([{key: f[key] for key in keys if f.get(key, {}) != {}} for f in frames],
                      {0: 0})


class Program(Case):
    def frames(self, *words, compiler="cc", **more):
        return self.json("tree", "--depth", "all", *words, env={**os.environ, "CC": compiler},
                         **more)["frames"]

    def write(self, code):
        (self.folder / "main.c").write_text("#include <stdlib.h>\n" + code)
        return "main.c"


class Oracles(Program):
    def by_gdb(self, path, names):
        (self.folder / "free.h").write_text("#include <stdlib.h>\n#define free note_free\n"
                                            "void note_free(void *block) {}\n")
        self.tool("gcc", "-g", "-fstack-reuse=none", "-include", "free.h", path, "-o", "plain")
        said = self.tool("gdb", "-nx", "-batch", "-ex", f"python names = {names}",
                         "-x", OWN / "facts_by_gdb.py", "./plain")
        self.assertNotIn("Python Exception", said.stderr)
        frames = json.loads(said.stdout.splitlines()[-1])
        for frame in frames:
            passed = {**frame["args"], **frame["after"]}
            frame["locals"].update({name: value for name, value in frame["parameters"].items()
                                    if value != passed[name]})
        return frames

    def test_gdb_sees_the_same_facts(self):
        for path in PROGRAMS:
            ours = {compiler: self.frames(path, compiler=compiler) for compiler in COMPILERS}
            seen = self.by_gdb(path, sorted({frame["function"] for frame in ours["gcc"]}))
            for compiler, frames in ours.items():
                with self.subTest(path.name, compiler=compiler):
                    self.assertGreater(len(seen), 3)
                    self.assertEqual(len(frames), len(seen))
                    for mine, theirs in zip(facts(frames), facts(seen)):
                        self.assertEqual(mine, theirs)
            calls = [event for event in self.events(path)[1] if event["event"] == "call"]
            for call, frame in zip(calls, seen):
                self.assertLessEqual(call.get("turn", {}).items(), frame["caller"].items())

    def test_a_program_prints_what_it_prints_untraced(self):
        for path in PROGRAMS:
            with self.subTest(path.name):
                self.tool("gcc", path, "-o", "plain")
                _, events, _ = self.events(path, "--function", "main")
                printed = self.tool("./plain").stdout.splitlines()
                self.assertEqual([event["text"] for event in events if event["event"] == "action"],
                                 [line.rstrip() for line in printed])

    def test_every_run_is_the_same(self):
        self.assertEqual(self.frames(OWN / "frees.c"), self.frames(OWN / "frees.c"))
        self.assertEqual(self.frames(OWN / "ring.c")[0]["args"]["at"]["id"], 1)


class Exits(Program):
    def saved(self, code, compiler="cc"):
        _, events, _ = self.events(self.write(code), env={**os.environ, "CC": compiler})
        return ([e for e in events if e["event"] == kind] for kind in ("call", "return"))

    def test_tests_and_formulas_are_as_written(self):
        _, returns = self.saved("""#define MAX(a, b) ((a) > (b) ? (a) : (b))
            struct { int n; } one = {1};
            int f(int *p, int n) {
                if (p != NULL) { if (n == 0) return /* none */ 0; }
                else return n++ + (int[]){7}[0];
                int k = n;
                return k * one.n +
                       MAX(f(p, n - 1), f(NULL, n));
            }
            int main(void) { f(&one.n, 1); }""")
        ways = [(event.get("test"), event.get("held"), event["formula"]) for event in returns]
        self.assertEqual(ways[0], ("n == 0", True, "0"))
        self.assertEqual(ways[1], ("p != NULL", False, "n++ + (int[]){{7}[0]"))
        self.assertEqual(ways[-1], (None, None, "{k} * one.n + MAX(f(p, {n} - 1), f(NULL, {n}))"))

    def test_a_macro_may_repeat_an_operand(self):
        calls, returns = self.saved("""#define MAX(a, b) ((b) > (a) ? (b) : (a))
            int f(int n) { if (n < 2) return n; return MAX(f(n - 1), f(n - 2)); }
            int main(void) { f(2); }""")
        self.assertEqual(returns[-1]["formula"], "MAX({1}, {2})")
        self.assertEqual({(call["args"]["n"], call["operand"]) for call in calls[1:]},
                         {(1, 1), (0, 2)})

    def test_operands_go_by_the_text_in_any_order_of_calling(self):
        for compiler in COMPILERS:
            calls, returns = self.saved("""int minus(int a, int b) { return a - b; }
                int f(int n) { if (n < 2) return n; return minus(f(n - 1), f(n - 2)); }
                int main(void) { return !f(2); }""", compiler)
            self.assertEqual(returns[-1]["formula"], "minus({1}, {2})")
            self.assertEqual({call["args"]["n"]: call.get("operand") for call in calls},
                             {2: None, 1: 1, 0: 2})
            self.assertFalse(any("tail" in call for call in calls))

    def test_the_last_if_of_a_body_and_its_tail_calls(self):
        calls, returns = self.saved("""void f(int n) {
                if (n > 1) { f(0); f(n - 1); } else if (n == 1) { for (; n; n--) f(0); }
            }
            int main(void) { f(2); }""")
        self.assertEqual([(event["test"], event["held"]) for event in returns],
                         [("n == 1", False), ("n == 1", False), ("n == 1", True), ("n > 1", True)])
        self.assertEqual([call.get("tail") for call in calls], [None, None, True, None])

    def test_a_call_in_an_argument_is_no_tail_call(self):
        calls, _ = self.saved("""int f(int n) { return n > 1 ? f(f(0)) : n; }
            int main(void) { f(2); }""")
        self.assertEqual([(call.get("operand"), call.get("tail")) for call in calls],
                         [(None, None), (None, None), (1, True)])

    def test_turns(self):
        self.assertEqual([frame.get("choice") for frame in self.frames(OWN / "loops.c")[:3]],
                         ["pieces = 1", "row = 0, column = 0", "row = 0, column = 2"])
        frames = self.frames(self.write("""void f(int n) { int i = 0; while (i < n) f(i++); }
            int main(void) { f(2); }"""))
        self.assertEqual([frame.get("choice") for frame in frames],
                         [None, "i = 0", "i = 1", "i = 0"])


class Values(Program):
    NODE = "typedef struct node { int key; struct node *next; } node;\n"

    def test_bad_pointers_are_not_followed(self):
        frames = self.frames(self.write(self.NODE + """
            void look(node *p) { node *unset; }
            node *dead(void) { node n[999] = {{1}}, *p = n; return p; }
            int main(void) {
                node half, *gone = malloc(sizeof *gone), *unset;
                half.key = 4;
                free(gone);
                look(&half); look(gone); look(unset); look((node *)64); look(dead());
            }"""), "--function", "look")
        self.assertEqual(frames[0]["args"]["p"]["fields"], {"key": 4, "next": {"text": "?"}})
        self.assertEqual([frame["args"]["p"]["text"] for frame in frames[1:]],
                         ["freed", "?", "bad pointer", "…"])
        self.assertFalse(any("locals" in frame for frame in frames))

    def test_a_new_node_at_an_old_address_has_a_new_id(self):
        frames = self.frames(self.write(self.NODE + """void look(node *p) {}
            int main(void) {
                for (int i = 0; i < 30; i++) { node *p = malloc(sizeof *p); look(p); free(p); }
            }"""), "--function", "look")
        self.assertEqual([frame["args"]["p"]["id"] for frame in frames], list(range(1, 31)))

    def test_a_long_list_is_whole_up_to_the_bound(self):
        for length, shown, end in [(120, 120, "NULL"), (5000, 127, "…")]:
            frames = self.frames(self.write(self.NODE + f"""void look(node *p) {{}}
                node all[{length}];
                int main(void) {{
                    for (int i = 1; i < {length}; i++) all[i - 1].next = all + i, all[i].key = i;
                    look(all);
                }}"""), "--function", "look")
            keys, at = [], frames[0]["args"]["p"]
            while "fields" in at:
                keys.append(at["fields"]["key"])
                at = at["fields"]["next"]
            self.assertEqual((keys, at["text"]), (list(range(shown)), end))

    def test_characters_that_are_flags_are_numbers(self):
        frames = self.frames(self.write("""char seen[3], word[9] = "ab\\0cd";
            void f(char *used, int i) { used[i] = seen[i] = word[0] > 0; if (i) f(used, i - 1); }
            int main(void) { char used[3] = {0}; f(used, 2); }"""))
        self.assertEqual(frames[1]["args"]["used"], [0, 0, 1])
        self.assertEqual(frames[1]["outer"], {"seen": [0, 0, 1], "word": "ab"})
        self.assertEqual(frames[2]["after"], {"seen": [1, 1, 1], "used": [1, 1, 1]})

    def test_a_helpers_globals_count(self):
        frames = self.frames(self.write("""void push(int x);
            void f(int n) { if (n) { push(n); f(n - 1); } }
            int top, stack[2], unused;
            void push(int x) { stack[top++] = x; }
            int main(void) { f(2); }"""))
        self.assertEqual(frames[1]["outer"], {"stack": [2, 0], "top": 1})
        self.assertEqual(frames[1]["after"], {"stack": [2, 1], "top": 2})

    def test_a_large_grid_is_whole(self):
        path = DATA / "programs" / "large" / "large_grid.c"
        tree = self.text("tree", path, "--depth", 1, "-f", "json", "--", 100)
        frame = json.loads(tree)["frames"][0]
        self.assertEqual(frame["args"]["g"], [[0] * 100] * 100)
        self.assertEqual(frame["after"], {"g": [[1] * 100] * 100})

    def test_rows_from_malloc(self):
        frames = self.frames(self.write("""void f(int **g) { g[99][99] = 1; }
            int main(void) {
                int **g = malloc(100 * sizeof *g);
                for (int i = 0; i < 100; i++) g[i] = malloc(100 * sizeof **g);
                f(g);
            }"""), "--function", "f")
        self.assertEqual(frames[0]["after"]["g"], [[0] * 100] * 99 + [[0] * 99 + [1]])

    def test_pointers_into_blocks_that_come_and_go(self):
        frames = self.frames(self.write("""void look(int *p, int room) {}
            int *blocks[50], sizes[50];
            int main(void) {
                srand(1);
                for (int turn = 0; turn < 2000; turn++) {
                    int i = rand() % 50, size = 1 + rand() % 99, at = rand() % size;
                    if (rand() % 2) { free(blocks[i]); blocks[i] = malloc(size * sizeof(int)); }
                    else blocks[i] = realloc(blocks[i], size * sizeof(int));
                    sizes[i] = size;
                    look(blocks[i] + at, size - at);
                    i = rand() % 50;
                    if (sizes[i]) look(blocks[i], sizes[i]);
                }
            }"""), "--function", "look")
        self.assertGreater(len(frames), 3000)
        for frame in frames:
            self.assertEqual(frame["args"]["p"], [0] * frame["args"]["room"])

    def test_a_struct_that_is_partly_set(self):
        frames = self.frames(self.write("""void f(void) {
                struct { _Bool seen[2]; char name[9]; int n[3]; } s;
                s.seen[0] = 1, s.name[0] = 'a', s.n[1] = 2;
            }
            int main(void) { f(); }"""), "--function", "f")
        self.assertEqual(frames[0]["locals"]["s"]["fields"],
                         {"seen": [True, {"text": "?"}], "name": "a", "n": [{"text": "?"}, 2]})

    def test_several_files_share_ids_and_not_statics(self):
        (self.folder / "other.c").write_text(self.NODE + """static int count = 50;
            int total;
            int g(node *p) { total++; return p ? count + g(p->next) : 0; }""")
        frames = self.frames(self.write(self.NODE + """static int count = 1;
            extern int total;
            int g(node *p);
            int f(node *p) { if (count--) return f(p); return g(p) + total; }
            int main(void) { f(&(node){7}); }"""), "--with", "other.c")
        self.assertEqual([(frame["outer"]["count"], frame["args"]["p"].get("id"))
                          for frame in frames], [(1, 1), (0, 1), (50, 1), (50, None)])
        self.assertEqual(frames[0]["after"], {"count": -1, "total": 2})

    def test_costly_values_are_cut_and_stay_true(self):
        frames = self.frames(self.write("""int grid[100][100];
            void g(int (*rows)[100], int n) {}
            int main(void) {
                for (int n = 1; n <= 3000; n++) {
                    for (int i = 0; i < 100 * 100; i++) grid[i / 100][i % 100] = n;
                    g(grid, n);
                }
            }"""), "--function", "g", "--frame", 3000)
        *rows, end = frames[-1]["args"]["rows"]
        self.assertEqual((rows, end), ([[3000] * len(rows) + [UNSEEN]] * len(rows), UNSEEN))
        self.assertNotIn("after", frames[-1])
