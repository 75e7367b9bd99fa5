"""How a C++ program is built, refused and diagnosed. Most include nothing, to compile quickly."""

import os

from support import Case


class Program(Case):
    def write(self, code, name="main.cpp"):
        (self.folder / name).write_text(code)
        return name

    def diagnosis(self, code, *options, status=1):
        result = self.rectree("tree", self.write(code), *options, status=status)
        return " ".join((result.stdout + result.stderr).split())


class Building(Program):
    def test_several_files_a_call_and_flags(self):
        self.write("""namespace game { struct Heap { int moves(int n); }; }
            inline int half(int n) { return n > 1 ? 1 + half(n / 2) : 0; }""", "heap.h")
        self.write("""#include "heap.h"
            int game::Heap::moves(int n) { return n ? half(n) + moves(n - STEP) : 0; }
            """, "heap.cc")
        self.write('#include "heap.h"\nint main() { return game::Heap().moves(0); }', "main.cxx")
        words = ["tree", "main.cxx", "--call", "game::Heap().moves(4)", "--flags", "-DSTEP=2 -O2"]
        frames = self.json(*words, "--with", "heap.cc")["frames"]
        self.assertEqual(sorted((frame["function"], frame["args"]["n"]) for frame in frames),
                         [("half", n) for n in [1, 1, 2, 2, 4]] + [("moves", n) for n in [0, 2, 4]])
        frames = self.json(*words, "--with", "heap.cc", "--function", "Heap::moves")["frames"]
        self.assertEqual([frame["value"] for frame in frames], [3, 1, 0])
        self.assertIn("add --with FILE.cpp", self.rectree(*words[:2], status=2).stderr)

    def test_cpp20_needs_no_flag(self):
        name = self.write("""template <class T> concept Small = sizeof(T) < 8;
            Small auto sum(Small auto n) {
                if (n == 0) [[unlikely]] return 0;
                return n + sum(n - 1);
            }
            int main() { sum(3); }""")
        self.assertEqual([frame["value"] for frame in self.json("tree", name)["frames"]],
                         [6, 3, 1, 0])

    def test_what_gcc_takes_and_libclang_does_not(self):
        name = self.write("""struct Two { int a, b; };
            int pair, exception;
            int sum(int *items, int n) { return n ? *items + sum(items + 1, n - 1) : 0; }
            int main() {
                auto [size, step] = Two{3, 4};
                int items[size] = {0};
                auto fill = [&](auto &self, int *at, int i) -> void {
                    if (i < size) at[i] = i * step, self(self, at, i + 1);
                };
                fill(fill, items, 1);
                sum(items, size);
            }""")
        frames = self.json("tree", name, env={**os.environ, "CXX": "g++"})["frames"]
        self.assertEqual([list(frame["args"].values()) for frame in frames[:4]],
                         [[[0, 0, 0], 1], [[0, 4, 0], 2], [[0, 4, 8], 3], [[0, 4, 8], 3]])

    def test_a_missing_compiler_is_named_with_its_package(self):
        said = self.refusal("tree", self.write("int main() {}"), env={"PATH": str(self.folder)})
        self.assertRegex(said, r"c\+\+.*apt install g\+\+.*CXX")

    def test_an_old_dialect_is_refused(self):
        self.assertIn("leave out the -std flag",
                      self.refusal("tree", self.write("int main() {}"), "--flags", "-std=c++11"))

    def test_a_compile_error_is_the_compilers_own(self):
        said = self.diagnosis("int main() { return nothing; }", status=2)
        self.assertRegex(said, "does not compile.*main.cpp:1:21.*nothing")
        self.assertNotIn("rectree_", said)

    def test_what_cannot_be_traced_is_named(self):
        others = """int down(int n) { return n ? down(n - 1) : 0; }
            template <class... T> void unused(int, T... rest) { unused(rest...); }"""
        for code, call, words in [
            ("constexpr int f(int n) { return n ? f(n - 1) : 0; }", "f(2)", "f, .* constexpr"),
            ("struct T { T(int n) { if (n) T(n - 1); } };", "T(2)", "T::T, .* constructor"),
            ("void f() {} template <class... T> void f(int, T... rest) { f(rest...); }", "f(1, 2)",
             "f, .* parameter pack"),
        ]:
            name = self.write(f"{code}\nint main() {{ {call}; }}")
            self.assertRegex(self.refusal("tree", name), f"cannot trace {words}.*--function")
            name = self.write(f"{code}\n{others}\nint main() {{ {call}; down(2); }}")
            text = " ".join(self.text("tree", name).split())
            self.assertIn("down(2): 3 frames", text)
            self.assertRegex(text, words.replace(",", " is recursive,"))
            self.assertNotIn("unused", text)
        self.assertNotIn("recursive", self.text("tree", name, "--function", "down"))

    def test_a_destructor_is_named_only_if_it_recurses(self):
        code = "struct T { T *next; ~T() { delete next; } }; int main() { T one{}, two{%s}; }"
        self.assertIn("T::~T is recursive, but has no frames",
                      self.diagnosis(code % "new T{}", status=0))
        self.assertNotIn("recursive", self.diagnosis(code % "", status=0))

    def test_what_cannot_be_shown_is_not_called_constant(self):
        said = self.diagnosis("""union Bits { int n; };
            void f(Bits b, int n) { b.n++; if (n) f(b, n - 1); }
            int main() { f({}, 2); }""", status=0)
        self.assertIn("Not shown: b.", said)
        self.assertNotIn("Throughout", said)


class Judges(Program):
    SOLUTION = """/**
         * struct TreeNode { int val; };
         */
        class Solution {
          public:
            int take(vector<vector<char>> &grid, const vector<string> &words, vector<long> none,
                     vector<ListNode *> lists, TreeNode *tree) {
                return size(lists[1]) * 10 + depth(tree);
            }
            int size(ListNode *n) { return n ? 1 + size(n->next) : 0; }
            int depth(TreeNode *t) { return t ? 1 + max(depth(t->left), depth(t->right)) : 0; }
        };"""

    def test_brackets_become_what_the_parameters_are(self):
        name = self.write(self.SOLUTION)
        self.assertIn("--call 'Solution().depth(…)'", self.refusal("tree", name))
        call = 'Solution().take([["a","b"]], ["],[null"], [], [[],[7,8]], [1,null,2,3])'
        frame = self.json("tree", name, "--call", call, "--function", "take")["frames"][0]
        self.assertEqual([frame["args"][key] for key in ["grid", "words", "none"]],
                         [[["a", "b"]], ["],[null"], []])
        self.assertEqual(frame["value"], 23)
        self.assertNotIn("rectree", self.text("trace", name, "--call", "Solution().size([1])"))

    def test_its_own_node_class_is_used(self):
        own = "struct TreeNode { int key; TreeNode *left{}, *right{}; TreeNode(int k):key(k){} };"
        frames = self.json("tree", self.write(own + self.SOLUTION), "--call",
                           "Solution().depth([4,2])")["frames"]
        self.assertEqual(sorted(frame["value"] for frame in frames), [0, 0, 0, 1, 2])
        self.assertIn("key", str(frames[0]["args"]["t"]))


class Diagnoses(Program):
    def test_exceptions_caught_and_uncaught(self):
        said = self.diagnosis("""#include <stdexcept>
            int fall(int n) {
                if (n == 0) throw std::range_error("too low");
                return fall(n - 1);
            }
            int hop(int n) {
                if (n == 0) throw "off";
                try { return hop(n - 1); } catch (const char *) { return n; }
            }
            int main() { hop(1); fall(1); }""")
        self.assertRegex(said, r"n=1\) \S+ returns 1 .*hop\(n=0\) \S+ raises char const\*: off")
        self.assertIn("uncaught exception, raised at line 3: std::range_error: too low", said)

    def test_a_missing_return_of_a_number_or_an_object(self):
        for kind, last in [("int", "return n"), ("Box", "return {}"), ("Box", "Box b; return b")]:
            said = self.diagnosis(f"""struct Box {{ ~Box() {{}} }};
                {kind} f(int n) {{
                    if (n == 0) {{ {last}; }}
                    f(n - 1);
                }}
                void use({kind}) {{}}
                int main() {{ use(f(2)); }}""")
            self.assertIn("f ends at line 4 without returning a value", said)

    def test_a_null_this(self):
        said = self.diagnosis("""struct Node { int key; Node *next;
                int sum() { return key + next->sum(); } };
            int main() { return Node{1, nullptr}.sum(); }""")
        self.assertIn("crashed at line 2, in sum(this=nullptr): it followed a NULL pointer", said)

    def test_runaway_recursion_and_input_that_is_missing(self):
        said = self.diagnosis("""#include <iostream>
            void f(int n) { std::cout << n << std::endl; if (n) f(n); }
            int main() { int n = 5;
                std::cin >> n;
                f(n); }""")
        self.assertIn("Runaway recursion: the call f(n=5) repeats itself", said)
        self.assertIn("The input statement at line 4 read nothing", said)

    def test_a_container_that_was_never_built_does_not_crash_the_tracer(self):
        name = self.write("""#include <list>
            void f(std::list<int> &items, int n) { if (n) f(items, n - 1); }
            int main() { long junk[3] = {8, 8, 8}; f(*(std::list<int> *)junk, 1); }""")
        self.assertEqual([frame["args"] for frame in self.json("tree", name)["frames"]],
                         [{"items": {"text": "?"}, "n": n} for n in [1, 0]])

    def test_a_long_list_of_strings_leaves_room_for_every_call(self):
        said = self.diagnosis("""#include <string>
            #include <vector>
            std::vector<std::string> all(200, std::string(30, 'x'));
            int f(int n) { return n ? f(n - 1) + f(n - 1) : all.size(); }
            int main() { f(15); }""", status=0)
        self.assertIn("65,535 frames", said)

    def test_a_cell_of_a_long_table_is_changed_and_not_added(self):
        said = self.diagnosis("""int best[1000][2];
            void f(int n) { best[n][1] = 7; if (n) f(n - 1); }
            int main() { f(2); }""", status=0)
        self.assertIn("changes best", said)
        self.assertNotIn("adds", said)
