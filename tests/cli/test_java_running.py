"""Starting a Java program, what it prints, and the ways in which it fails or is refused."""

import os
import re
import subprocess

from support import DATA, RECTREE, Case

DOWN = "static int down(int n) { return n == 0 ? 0 : down(n - 1); }"


class Java(Case):
    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def program(self, members, main, name="Main.java"):
        """The members begin on line 2."""
        return self.write(name, f"""import java.io.*; import java.util.*; class Main {{
            {members}
            public static void main(String[] args) throws Exception {{ {main} }} }}""")

    def diagnosis(self, *words, **more):
        return self.rectree("tree", *words, status=1, **more).stderr

    def printed(self, *words, **more):
        _, events, _ = self.events(*words, **more)
        return [(e["frame"], e["line"], e["text"]) for e in events if e["event"] == "action"]


class Starting(Java):
    def test_classes_in_the_folder_and_in_other_packages(self):
        self.write("src/app/Main.java", """package app;
            import lib.Maths;
            class Main { public static void main(String[] a) { Walker.walk(new Box(), 1); } }""")
        self.write("src/app/Walker.java", """package app;
            class Walker { static void walk(Box box, int n) {
                if (n > 0) walk(box, n - 1); else lib.Maths.down(1); } }""")
        self.write("src/app/Others.java", "package app; class Box { }")
        self.write("src/app/Broken.java", "This file is not needed.")
        self.write("src/lib/Maths.java", f"package lib;\npublic class Maths {{\npublic {DOWN} }}\n")
        story = " ".join(self.text("trace", "src/app/Main.java").replace("│", "").split())
        self.assertIn("waits at line 3 of Walker.java and calls frame 3, down(1)", story)
        self.assertIn("waits at line 3 of ../lib/Maths.java and calls frame 4, down(0)", story)

    def test_arguments_and_names_beyond_ascii_in_any_locale(self):
        name = self.program("static void é(int n, String s) { System.out.println(s); "
                            "if (n > 0) é(n - 1, s); }", "é(0, args[0]);", "größe 1.java")
        self.assertEqual(self.printed(name, "--", "左", env={**os.environ, "LC_ALL": "C"}),
                         [(1, 2, "左")])

    def test_a_call_of_a_private_instance_method_and_what_main_would_have_set(self):
        name = self.program("static int step = 1;\n"
                            "private int down(int n) { return n <= 0 ? n : down(n - step); }",
                            "step = 2;")
        text = " ".join(self.text("tree", name, "--call", "down(2)").split())
        self.assertIn("3 frames", text)
        self.assertIn("main, which sets step, did not run", text)

    def test_named_functions_are_recorded_with_the_fields_of_their_helpers(self):
        name = self.program(f"static int count; {DOWN}\nstatic void bump() {{ count++; }}\n"
                            "static void top() { down(2); bump(); }", "top();")
        frame, = self.json("tree", name, "--function", "Main.top")["frames"]
        self.assertEqual((frame["outer"], frame["after"]), ({"count": 0}, {"count": 1}))

    def test_a_library_on_the_class_path(self):
        self.write("lib/Two.java", "public class Two { public static int get() { return 2; } }")
        self.tool("javac", "-J-XX:TieredStopAtLevel=1", "-d", "classes", "lib/Two.java")
        name = self.program(DOWN, "down(Two.get());")
        self.assertEqual(len(self.json("tree", name, "--flags", "-cp classes")["frames"]), 3)

    def test_a_library_in_another_source_tree(self):
        self.write("other/lib/Maths.java", f"package lib; public class Maths {{ public {DOWN} }}")
        name = self.program("", "lib.Maths.down(2);")
        self.assertIn("--flags '-sourcepath FOLDER'", self.rectree("tree", name, status=2).stderr)
        self.assertIn("3 frames", self.text("tree", name, "--flags", "-sourcepath other"))

    def test_a_thread_with_a_stack_of_its_own(self):
        name = self.program(DOWN, 'new Thread(null, () -> down(2), "", 1 << 26).start();')
        self.assertEqual(len(self.json("tree", name)["frames"]), 3)


class Printing(Java):
    def test_buffered_lines_belong_to_the_frames_that_wrote_them(self):
        name = self.program(
            "static PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));\n"
            "static void count(int n) {\nout.println(n);\nif (n > 0) count(n - 1);\n"
            'System.out.print("\\0after " + n);\n}', "count(1); out.close();")
        self.assertEqual(self.printed(name),
                         [(1, 4, "1"), (2, 4, "0"), (2, 6, "after 0"), (1, 6, "after 1")])

    def test_a_program_that_computes_is_not_taken_to_be_prompting(self):
        name = self.program(DOWN, 'System.out.print("Busy"); long end = System.nanoTime() + '
                            "300_000_000; while (System.nanoTime() < end) { } down(1);")
        reader, writer = os.pipe()
        with os.fdopen(reader) as idle, os.fdopen(writer, "w"):
            result = subprocess.run(["script", "-qec", f"{RECTREE} tree {name}", "/dev/null"],
                                    stdin=idle, cwd=self.folder, capture_output=True, text=True,
                                    timeout=300)
        self.assertIn("2 frames", result.stdout)
        self.assertNotIn("Busy", result.stdout)


class Showing(Java):
    def test_a_recursion_that_never_runs_is_left_out(self):
        name = self.program(DOWN + "\nstatic void spare() { spare(); }", "down(1);")
        header, _, _ = self.events(name)
        self.assertEqual([function["name"] for function in header["functions"]], ["down"])

    def test_hash_tables_are_told_by_what_is_added_wherever_it_lands(self):
        name = self.program("static Set<String> seen = new HashSet<>();\n"
                            "static Map<String, Integer> rank = new HashMap<>();\n"
                            'static void f(int n) { seen.add("k" + n); rank.put("k" + n, n);\n'
                            "if (n > 0) f(n - 1); }", "f(30);")
        text = self.text("tree", name, "--depth", "all")
        for n in range(31):
            self.assertIn(f'adds "k{n}" to seen; rank["k{n}"] = {n}', text)

    def test_a_node_stands_for_its_own_key_and_links(self):
        name = self.program("int key, weight = 7; Main left, right;\n"
                            "Main(int k, Main l, Main r) { key = k; left = l; right = r; }\n"
                            "int sum() { return key * weight + (left == null ? 0 : left.sum())\n"
                            "+ (right == null ? 0 : right.sum()); }",
                            "new Main(5, new Main(2, null, null), new Main(8, null, null)).sum();")
        text = self.text("tree", name)
        self.assertIn("weight = 7", text)
        self.assertRegex(text, r"sum\(this=5\(2 8\)\)  .*\n.*sum\(this=2\) ← left  ")

    def test_leaves_of_another_class_are_part_of_the_tree(self):
        name = self.program("record Num(int n) { } record Op(char op, Object a, Object b) { }\n"
                            "static int size(Object e) {\n"
                            "return e instanceof Op o ? size(o.a) + size(o.b) : 1; }",
                            "size(new Op('*', new Num(2), new Op('+', new Num(3), new Num(4))));")
        self.assertIn("size(e=*(2 +(3 4)))", self.text("tree", name))

    def test_a_new_array_of_characters(self):
        name = self.program("static void f(char[] c, int i) {\n"
                            "if (i < 2) { c[i] = 'x'; f(c, i + 1); } }", "f(new char[2], 0);")
        self.assertIn("""c=["x", '\\0']""", self.text("tree", name))


class Leaves(Java):
    def test_a_leaf_that_is_reached_by_joining_strings(self):
        name = self.program("""interface Term { }
            record Num(int v) implements Term { public String toString() { return "" + v; } }
            record Sum(Term l, Term r) implements Term {
                public String toString() { return l + "+" + r; } }""",
                            "new Sum(new Num(1), new Sum(new Num(2), new Num(3))).toString();")
        self.assertEqual([frame["value"] for frame in self.json("tree", name)["frames"]],
                         ["1+2+3", "1", "2+3", "2", "3"])

    def test_a_call_of_a_generic_class_s_method(self):
        name = self.write("Box.java", """class Box<K extends Comparable<K>> {
            int f(K key, int n) { return n == 0 ? 0 : 1 + f(key, n - 1); } }""")
        self.assertEqual(self.json("tree", name, "--call", "f(5, 2)")["frames"][0]["value"], 2)


class Lambdas(Java):
    def test_calls_from_inside_lambdas_are_recorded(self):
        name = self.program("""static Map<Integer, Integer> memo =
                new java.util.concurrent.ConcurrentSkipListMap<>();
            static int fib(int n) {
                return n < 2 ? n : memo.computeIfAbsent(n, k -> fib(k - 1) + fib(k - 2)); }
            static void each(int n) { if (n > 0) List.of(n - 1, 0).forEach(k -> each(k)); }
            static int all(int n) { return 1 + java.util.stream.IntStream.range(0, n)
                .map(Main::all).sum(); }""", "fib(4); each(2); all(2);")
        result = self.rectree("tree", name, "--depth", "all")
        self.assertNotIn("recursed too", result.stdout + result.stderr)
        frames = self.json("tree", name, "--depth", "all")["frames"]
        self.assertEqual([(f["args"]["n"], f.get("parent") or 0, f.get("value")) for f in frames],
                         [(4, 0, 3), (3, 1, 2), (2, 2, 1), (1, 3, 1), (0, 3, 0), (1, 2, 1),
                          (2, 1, 1), (2, 0, None), (1, 8, None), (0, 9, None), (0, 9, None),
                          (0, 8, None), (2, 0, 4), (0, 13, 1), (1, 13, 2), (0, 15, 1)])

    def test_each_recursion_that_is_left_out_is_named(self):
        name = self.program(f"""{DOWN} static Runnable again; static int left = 3;
            static java.util.function.IntUnaryOperator fact = n -> n < 2 ? 1
                : n * Main.fact.applyAsInt(n - 1), half = Main::halve;
            static int halve(int n) {{ return n < 1 ? 0 : half.applyAsInt(n / 2); }}
            static class Job implements Runnable {{
                public void run() {{ if (left-- > 0) again.run(); }} }}
            static Runnable once = (Serializable & Runnable) () -> System.out.println();""",
                            "down(1); fact.applyAsInt(3); halve(4); again = new Job(); "
                            "again.run(); once.run(); once.run();")
        text = " ".join(self.text("tree", name).split())
        self.assertEqual(re.findall(r"The ([\w. ]+) at line (\d) of Main.java recursed too", text),
                         [("lambda", "3"), ("method Main.halve", "5"), ("method Job.run", "7")])
        self.assertIn("give --function Job.run.", text)
        self.assertEqual(len(self.json("tree", name, "--function", "Job.run")["frames"]), 4)

    def test_a_hash_map_that_is_changed_while_it_computes(self):
        name = self.program("static Map<Integer, Integer> memo = new HashMap<>();\n"
                            "static int f(int n) { return n < 2 ? n\n"
                            ": memo.computeIfAbsent(n, k -> f(k - 1)); }", "f(3);")
        self.assertIn("computeIfAbsent may not change that map", self.diagnosis(name))


class Judges(Java):
    SOLUTION = """class Solution {
        private int size(ListNode n) { return n == null ? 0 : 1 + size(n.next); }
        public int depth(TreeNode t) {
            return t == null ? 0 : 1 + Math.max(depth(t.left), depth(t.right)); }
        int count(TreeNode t, TreeNode p) {
            return t == null ? 0 : (t == p ? 1 : 0) + count(t.left, p) + count(t.right, p); }
        void take(char[][] grid, List<List<Integer>> rows, String[] words, ListNode[] lists) { }
    }"""

    def first(self, call, more=""):
        name = self.write("104.java", self.SOLUTION + more)
        return self.json("tree", name, "--call", call)["frames"][0]

    def test_the_call_that_is_offered_works(self):
        said = self.refusal("tree", self.write("104.java", self.SOLUTION))
        self.assertEqual(self.first(re.search("--call '(.*)'", said)[1])["value"], 3)

    def test_brackets_become_what_the_parameters_are(self):
        self.assertEqual(self.first("Solution().size([1,2,3])")["value"], 3)
        self.assertEqual(self.first("new Solution().count([1,null,2,3], 3)")["value"], 1)
        args = self.first('take([["a","b"]], [[1],[]], ["],["], [[]])')["args"]
        self.assertEqual([args["grid"], args["rows"], args["words"], len(args["lists"])],
                         [[["a", "b"]], [[1], []], ["],["], 1])

    def test_its_own_node_class_is_used(self):
        own = "class TreeNode { int key; TreeNode left, right; TreeNode(int k) { key = k; } }"
        frame = self.first("depth([1,null,2,3])", own)
        self.assertEqual(frame["value"], 3)
        self.assertIn("key", str(frame["args"]["t"]))

    def test_a_node_that_is_not_in_the_tree(self):
        name = self.write("104.java", self.SOLUTION)
        self.assertIn("no tree before it has that value",
                      self.refusal("tree", name, "--call", "count([1], 7)"))

    def test_no_other_class_gets_the_names(self):
        name = self.write("Other.java", self.SOLUTION.replace("Solution", "Other"))
        self.assertIn("cannot find symbol", self.rectree("tree", name, status=2).stderr)


class Failing(Java):
    def test_a_string_that_grows_until_the_memory_is_full(self):
        said = self.diagnosis(self.program("static void f(String s) { f(s + s); }", 'f("a");'))
        self.assertIn('Very deep recursion: in f, s keeps growing ("a", "aa", "aaaa",', said)
        self.assertIn("stopped at rectree's limit of 2,048 MiB of memory", said)

    def test_a_file_past_the_limit_is_not_the_program_s_exception(self):
        name = self.program('static void f() { try (var out = new java.io.RandomAccessFile("big", '
                            '"rw")) { out.seek(1 << 30); out.write(1); } '
                            "catch (java.io.IOException e) { f(); } }", "f();")
        self.assertIn("rectree's limit of 512 MiB in one file", self.diagnosis(name))

    def test_stack_overflow(self):
        said = self.diagnosis(DATA / "java" / "Endless.java")
        self.assertIn("n falls by 2 at each call (5, 3, 1, -1, …)", said)
        self.assertIn("StackOverflowError at a depth of 100,000 frames", said)

    def test_a_call_that_repeats_itself_is_certain_to_run_away(self):
        name = self.program("static int half(int n) { return n < 0 ? 0 : half(n / 2); }",
                            "half(4);")
        self.assertIn("Runaway recursion: the call half(n=0) repeats itself", self.diagnosis(name))

    def test_a_stack_overflow_may_be_caught(self):
        name = self.program(DOWN, "try { down(-1); } catch (StackOverflowError e) { down(1); }")
        self.assertIn("100,002 frames", self.text("tree", name, "--depth", 1))

    def test_a_real_stack_that_ends_is_explained_too(self):
        name = self.program(DOWN, 'new Thread(null, () -> down(-1), "", 1 << 19).start();')
        self.assertRegex(self.diagnosis(name), "n falls by 1.*StackOverflowError at a depth of")

    def test_an_uncaught_exception_in_a_helper(self):
        name = self.program("static int at(int[] a, int i) {\nreturn a[i];\n}\n"
                            "static int sum(int[] a, int i) {\nreturn at(a, i) + sum(a, i + 1); }",
                            "sum(new int[2], 0);")
        result = self.rectree("tree", name, status=1)
        self.assertIn("raised at line 3: ArrayIndexOutOfBoundsException: Index 2 out of bounds",
                      result.stderr)
        self.assertRegex(result.stdout, r"\(3\) sum.*failed at line 3, in at")

    def test_a_null_is_named(self):
        name = self.program("Main next;\nint size() {\nreturn 1\n+ next.size(); }",
                            "new Main().size();")
        self.assertRegex(self.diagnosis(name),
                         'line 5: NullPointerException: .* because "this.next" is null')

    def test_missing_input_and_arguments_are_named(self):
        reading = "new BufferedReader(new InputStreamReader(System.in)).readLine().trim();"
        for main, stdin, advice in [
                (reading, "", "It had found its standard input empty."),
                ("var in = new Scanner(System.in); in.next(); in.next();", "3", "end of the input"),
                ("down(args[0].length());", "", "It was given no arguments; they go after --."),
                (reading + " int n = (new int[1])[1];", "3", "out of bounds for length 1.\n")]:
            self.assertIn(advice, self.diagnosis(self.program(DOWN, main), stdin=stdin))

    def test_a_field_that_makes_objects_without_end(self):
        self.assertIn("line 2: StackOverflowError. The constructor of Main keeps calling itself.",
                      self.diagnosis(self.program("Main next = new Main();", "new Main();")))

    def test_exit_in_mid_recursion_is_no_failure(self):
        name = self.program("static void f(int n) {\nif (n == 0) System.exit(3);\nf(n - 1); }",
                            "f(1);")
        self.assertIn("exited at line 3, in f(n=0), so 2 frames never returned",
                      " ".join(self.text("tree", name).split()))

    def test_an_endless_loop(self):
        name = self.program("static void f(int n) {\nif (n > 0) f(n - 1);\n"
                            "while (n == 0) { }\n}", "f(1);")
        self.assertIn("still running at line 4, in f(n=0)", self.diagnosis(name))

    def test_a_million_calls_are_within_the_limits(self):
        name = self.program("static int[] seen = new int[20]; static void f(int n) {\n"
                            "seen[n]++; if (n > 0) { f(n - 1); f(n - 1); } }", "f(19);")
        self.assertIn("1,048,575 frames", self.text("tree", name, "--depth", 1))


class Refusing(Java):
    def test_a_compile_error_is_the_compilers_own(self):
        said = self.rectree("tree", self.program("int f() { }", ""), status=2).stderr
        self.assertIn("Main.java does not compile:\nMain.java:2: error: missing return", said)

    def test_a_wrong_call_or_function(self):
        name = self.program(DOWN, "")
        self.assertIn("the --call does not compile",
                      self.rectree("tree", name, "--call", 'down("a")', status=2).stderr)
        self.assertIn("one of: down, main", self.refusal("tree", name, "--function", "up"))

    def test_a_call_that_needs_an_object(self):
        name = self.program("Main(int key) { } int down(int n) { return n < 1 ? 0 : down(0); }", "")
        self.assertIn("--call 'new Main(…).down(1)'",
                      self.refusal("tree", name, "--call", "down(1)"))
        self.assertIn("2 frames", self.text("tree", name, "--call", "new Main(5).down(1)"))

    def test_no_main(self):
        name = self.write("Lone.java", f"class Lone {{ void other() {{ }} {DOWN} }}")
        self.assertIn("--call 'down(…)'", self.refusal("tree", name))

    def test_a_recursive_lambda(self):
        name = self.program("static java.util.function.IntUnaryOperator fact =\n"
                            "n -> n < 2 ? 1 : n * Main.fact.applyAsInt(n - 1);",
                            "fact.applyAsInt(3);")
        self.assertIn("the lambda fact of Main.java calls itself", self.refusal("tree", name))

    def test_two_threads_at_once(self):
        name = self.program("static void f(int n) { if (n > 0) java.util.concurrent."
                            "CompletableFuture.runAsync(() -> f(n - 1), r -> new Thread(r).start())"
                            ".join(); }", "f(1);")
        self.assertIn("f is called in a second thread", self.refusal("tree", name))

    def test_a_missing_jdk_is_named_with_its_package(self):
        self.assertRegex(self.refusal("tree", self.program(DOWN, ""), env={"PATH": "/nowhere"}),
                         "cannot find java; .*default-jdk-headless")
