"""Python as people have it: for a judge, with doctests, in a notebook, with graphics.

They run under the python3 on the PATH, so that tests/run.sh can try other versions."""

import json
import marshal
import os
import random
import re
import shlex

from test_programs import calls_in
from test_python_programs import SAMPLES, PythonCase

DOWN = "def down(n):\n    return n and down(n - 1)\n"


class Form(PythonCase):
    def calls(self, *words, **more):
        return calls_in(self.events(*words, **more)[1])

    def printed(self, *words, **more):
        return [event["text"] for event in self.events(*words, **more)[1] if "text" in event]

    def firsts(self, *words):
        """The first argument of each call."""
        return [next(iter(call["args"].values())) for call in self.calls(*words)]


class Judges(Form):
    TREES = """
        class Solution:
            def walk(self, node):
                return f"({self.walk(node.left)}{node.val}{self.walk(node.right)})" if node else ""
            def show(self, root: Optional[TreeNode]):
                print(self.walk(root))
            def sides(self, root: 'TreeNode', p: 'TreeNode'):
                print(p is root.right, self.walk(p))
            def chains(self, lists: List[Optional[ListNode]]):
                for head in lists:
                    self.chain(head)
            def chain(self, head):
                ":type head: ListNode"
                if head:
                    print(head.val)
                    self.chain(head.next)
        """

    def said(self, name, call):
        method = re.search(r"\.(\w+)", call)[1]
        return self.printed(name, "--call", call, "--function", method, "--no-pegs")

    def test_sample(self):
        self.assertEqual(len(self.calls(SAMPLES / "judge_style.py", "--call",
                                        "Solution().ways([1,2],3)")), 9)

    def test_the_offered_call_works(self):
        for path, offer in [(SAMPLES / "judge_style.py", "Solution().ways([1,2,3], 3)"),
                            (self.write(self.TREES), "Solution().show([3,9,20,null,null,15,7])")]:
            words = shlex.split(self.refusal("tree", path).partition("as in ")[2])
            self.assertEqual(words, ["--call", offer])
            self.assertGreater(len(self.calls(path, *words)), 1)

    def test_a_wrong_call_is_shown_a_right_one(self):
        self.assertIn("--call 'Solution().ways(",
                      self.refusal("tree", SAMPLES / "judge_style.py", "--call", "ways([1], 1)"))

    def test_nodes_show_their_values(self):
        for call in ["Solution().walk(TreeNode(41))", "Solution().chain([41])"]:
            first = self.calls(self.write(self.TREES), "--call", call)[0]
            self.assertIn("41", json.dumps(first["args"]))

    def test_trees_are_read_level_by_level(self):
        def grow(depth):
            return depth and chance.random() < .8 and (grow(depth - 1), chance.randrange(9),
                                                       grow(depth - 1))

        def spelled(node):
            return f"({spelled(node[0])}{node[1]}{spelled(node[2])})" if node else ""

        chance = random.Random(1)
        for _ in range(4):
            nodes = [(grow(3), 0, grow(3))]
            for node in nodes:
                nodes += [node[0], node[2]] if node else []
            values = json.dumps([node[1] if node else None for node in nodes])
            self.assertEqual(self.said(self.write(self.TREES), f"Solution().show({values})"),
                             [spelled(nodes[0])])

    def test_other_ways_to_give_nodes(self):
        name = self.write(self.TREES)
        for call, lines in [("sides([1,2,3,null,null,4], p=3)", ["True ((4)3)"]),
                            ("show(TreeNode(1, None, TreeNode(2)))", ["(1(2))"]),
                            ("show(make_tree([1,2]).left)", ["(2)"]),
                            ("chain([5,6])", ["5", "6"]),
                            ("chains([[7],[],[8,9]])", ["7", "8", "9"])]:
            self.assertEqual(self.said(name, "Solution()." + call), lines)

    def test_the_files_own_names_win(self):
        name = self.write("""
            class TreeNode:
                def __init__(self, x):
                    self.key = x
            def gcd(a, b):
                return "mine"
            class Solution:
                def f(self, root: TreeNode):
                    print(root.left.key, gcd(4, 6), -inf, bisect_left([1, 5], 3), math.floor(2.5),
                          Counter("aa")["a"], reduce(max, deque([1, 2])), heapq.nlargest(1, [3, 4]))
            """)
        self.assertEqual(self.said(name, "Solution().f([1,2])"), ["2 mine -inf 1 2 2 2 [4]"])

    def test_a_name_error_is_not_hidden(self):
        for text in ["def f(n):\n    return f(n - 1) if n else sqrt(n)\nf(1)",
                     "class Solution:\n    def f(self): return count\nSolution().f()",
                     "class Solution:\n    def f(self): return pi\nSolution().f()\npi = 3"]:
            self.assertIn("NameError", self.rectree("tree", self.write(text), status=1).stderr)


class Doctests(Form):
    DOCUMENTED = '''
        def zeta(n):
            """
            >>> start = 1
            >>> for n in [start, 0]:
            ...     zeta(n)
            1
            >>> zeta(-1)
            Traceback (most recent call last):
            ValueError
            >>> zeta(50)  # doctest: +SKIP
            >>> zeta(<any number>)
            """
            if n < 0:
                raise ValueError
            if n:
                print(n)
                zeta(n - 1)
        def alpha(n):
            ">>> alpha(start)"
            return n > 7 and alpha(n - 1)
        start = 8
        '''

    def test_sample(self):
        self.assertEqual(self.firsts(SAMPLES / "doctest_only.py"), [407, 40, 4])

    def test_examples_run_in_the_files_order(self):
        for ending in ["", "if __name__ == '__main__':\n    import doctest\n    doctest.testmod()",
                       "from doctest import testmod\nraise SystemExit(testmod(verbose=True)[0])"]:
            name = self.write(self.DOCUMENTED, ending)
            self.assertEqual(self.firsts(name), [1, 0, 0, -1, 8, 7])
            self.assertEqual(self.printed(name), [] if ending else ["1"])  # doctest captures it

    def test_another_call_takes_their_place(self):
        self.assertEqual(self.firsts(self.write(self.DOCUMENTED, "alpha(2)")), [2])
        self.assertEqual(self.firsts(self.write(self.DOCUMENTED), "--call", "alpha(3)"), [3])

    def test_failures_are_diagnosed(self):
        name = self.write('def f(n):\n    ">>> f(1)"\n    return f(n - 1) if n else 1 // n\n')
        self.assertRegex(self.rectree("tree", name, status=1).stderr, "line 3.*ZeroDivisionError")
        name = self.write('def f(n):\n    ">>> g(1)"\n    return f(n)\n')
        self.assertIn("an example in a docstring failed with NameError", self.refusal("tree", name))


class Notebooks(Form):
    def notebook(self, *sources, **metadata):
        cells = [{"cell_type": "markdown", "source": "down(9)"}]
        cells += [{"cell_type": "code", "source": source} for source in sources]
        return self.write(json.dumps({"cells": cells, "metadata": metadata}), name="a.ipynb")

    def test_sample(self):
        self.assertEqual(self.firsts(SAMPLES / "notebook.ipynb"), [2, 1, 0])

    def test_lines_are_those_of_the_shown_code(self):
        name = self.notebook("%matplotlib inline\n!pip install x", "", DOWN, "down?",
                             "%%time\ndown(1)", "%timeit -n 5 display(down(0))")
        header, events, end = self.events(name)
        lines = re.search(r'"(# %matplotlib.*?)"', json.dumps(header))[1].split("\\n")
        self.assertEqual([lines[call["line"] - 1].strip() for call in calls_in(events)],
                         ["down(1)", "return n and down(n - 1)", "display(down(0))"])
        self.assertNotIn("not run", json.dumps(end))

    def test_commands_are_not_run(self):
        name = self.notebook(DOWN + "if True:\n    !touch made\nfiles = !ls", "%%bash\ntouch made",
                             "down(1)")
        self.assertIn("4 lines of magics or shell commands were not run, from line 4 on.",
                      self.rectree("tree", name).stderr)
        self.assertFalse((self.folder / "made").exists())

    def test_python_that_looks_like_a_command(self):
        code = ('def f(n):  # it\'s (\r\n    print("""a\\"""\n!b\n%c""", (7\n% 4\n!= 0), '
                '9 \\\n% 5)\n%cd /\nf("\f\f")')
        self.assertEqual(self.printed(self.notebook(code)), ['a"""', "!b", "%c True 4"])

    def test_a_syntax_error_quotes_the_cell(self):
        said = self.rectree("tree", self.notebook("def f(:"), status=2).stderr
        self.assertRegex(said, r"line 1\n *def f\(:")

    def test_what_cannot_be_read(self):
        for text, cause in [('{"cells": [', "JSON"), ("", "JSON"), ("[]", "no list of cells"),
                            ('{"cells": [{"cell_type": "code", "source": [1]}]}', "a cell lacks"),
                            ('{"cells": [3]}', "a cell lacks")]:
            self.assertIn(cause, self.refusal("tree", self.write(text, name="a.ipynb")))
        self.assertIn("a notebook in R,",
                      self.refusal("tree", self.notebook("f <- 1", kernelspec={"language": "R"})))


class Graphics(Form):
    def test_sample(self):
        self.assertEqual(len(self.calls(SAMPLES / "turtle_tree.py")), 3)

    def test_a_koch_curve_ends_where_geometry_says(self):
        name = self.write("""
            from turtle import *
            def koch(size, depth):
                if depth == 0:
                    return forward(size)
                for angle in (60, -120, 60, 0):
                    koch(size / 3, depth - 1)
                    left(angle)
            def report():
                koch(270, 3)
                print(round(xcor()), round(ycor()), heading())
                circle(50, 180)
                print(round(xcor()), round(ycor()), heading(), window_width(), color(), bgcolor())
                print(numinput("Tree", "Depth?", 4), numinput("Tree", "Depth?", 4))
            screen = Screen()
            screen.setup(800, 600); screen.title("Koch"); screen.bgcolor("black")
            speed(1); delay(1000); shape("turtle"); color("red"); begin_fill(); dot(); stamp()
            write("start", move=True); goto(-100, 20); end_fill(); Turtle().clone().forward(1e9)
            report()
            screen.setworldcoordinates(0, 0, 1, 1); undo(); clearscreen(); tracer(0); update()
            listen(); onkey(bye, "q"); done(); mainloop(); Screen().exitonclick()
            """)
        self.assertEqual(self.printed(name, "--function", "report", stdin="2\n"),
                         ["170 20 0.0", "170 120 180.0 800 ('red', 'red') black",
                          "Depth? Depth? 2.0 4"])

    def test_a_students_own_turtle(self):
        self.write("START = 1", name="turtle.py")
        self.assertEqual(self.firsts(self.write(DOWN, "import turtle\ndown(turtle.START)")), [1, 0])

    def test_matplotlib_does_not_wait(self):
        (self.folder / "matplotlib").mkdir()
        self.write("import os\nBACKEND = os.environ['MPLBACKEND']\ndef use(name): 1 / 0",
                   name="matplotlib/__init__.py")
        self.write("def show(): 1 / 0", name="matplotlib/pyplot.py")
        name = self.write(DOWN, """
            import matplotlib.pyplot
            matplotlib.use("TkAgg")
            matplotlib.pyplot.show()
            down(int(matplotlib.BACKEND == "agg"))
            """)
        self.assertEqual(self.firsts(name), [1, 0])


class Starting(Form):
    def test_another_language_is_pointed_elsewhere(self):
        for name in ["Hanoi.kt", "hanoi.CS", "hanoi.js"]:
            self.assertRegex(self.refusal("tree", name), "cannot run.*rectree check.*trace-format")

    def test_the_cache_may_be_damaged_stale_or_unwritable(self):
        name, cache = self.write(DOWN, "down(1)"), self.folder / "cache"
        env = {**os.environ, "XDG_CACHE_HOME": str(cache)}
        first = self.text("tree", name, env=env)
        kept, = cache.glob("rectree/*")
        whole, inode = kept.read_bytes(), kept.stat().st_ino
        self.assertEqual(self.text("tree", name, env=env), first)
        self.assertEqual(kept.stat().st_ino, inode)
        for wrong in [b"", whole[:100], marshal.dumps((b"another version", {}))]:
            kept.write_bytes(wrong)
            self.assertEqual(self.text("tree", name, env=env), first)
            self.assertGreater(kept.stat().st_size, 100)
        self.assertEqual(self.text("tree", name, env={**env, "XDG_CACHE_HOME": name}), first)
