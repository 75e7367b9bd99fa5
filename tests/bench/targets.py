"""The speed targets. Each function measures one or more, beside its rival in the same run."""

import json
import pathlib
import shlex
from collections.abc import Callable, Iterator
from typing import NamedTuple

import terminal
from measure import HERE, Failure, digest, duration, mebibytes, save, seconds, size, text


class Result(NamedTuple):
    what: str
    value: float
    unit: str
    limit: float
    detail: str = ""
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.at_least else self.value <= self.limit


Results = Iterator[Result]

COURSE = HERE.parent / "data" / "course"
EXAMPLES = HERE.parents[1] / "examples" / "programs"
ON_PAGES = ["", " --page a4", " --page slide"]
VERSION = "rectree --version"
LISTINGS = [f"moves 40 -f {name}" for name in ["plain", "text", "csv", "json", "md", "tex"]] + [
    "trace 40 -f text", "trace 40 -f md"]
TEXT_FORMATS = {"tree": "text", "trace": "text md jsonl", "moves": "text plain csv json md tex"}
CLASSROOM = ["simple 4", "strict 3", "three-call 4", "unrolled 4", "mergesort", "fib 5",
             "factorial 5", "gcd 48 18"]
FIGURES = ["tree 4", "tree strict 3", "tree mergesort", "tree fib 5", "tree 4 --timeline",
           "tree 4 --sideways", "tree 3 --label code", "tree 4 --at 8", "tree 4 --unique",
           "tree 4 --page a4", "tree 4 --page slide", "tree 3 --label code --page a4",
           "compare 3", "compare 3 --page a4", "compare 4 --page slide", "states 3"]


def against(ours: float, theirs: float) -> str:
    return f"{duration(ours)} against {duration(theirs)}"


def speed_up(what: str, ours: str, theirs: str, limit: float) -> Result:
    if digest(ours) != digest(theirs):
        raise Failure(f"`{ours}` and `{theirs}` do not write the same bytes")
    mine, rival = seconds(ours, theirs, budget=6)
    return Result(what, rival / mine, "x", limit, against(mine, rival), at_least=True)


def slowest(jobs: list[str], rival: str, budget: float) -> tuple[float, float, str]:
    """The time of the slowest job, that of the rival, and both in words."""
    theirs, *times = seconds(rival, *(f"rectree {job}" for job in jobs), budget=budget)
    ours, job = max(zip(times, jobs))
    among = f"`{job}`, the slowest of {len(jobs)}: " if len(jobs) > 1 else ""
    return ours, theirs, among + against(ours, theirs)


def time_ratio(what: str, jobs: list[str], rival: str, limit: float, budget: float = 3) -> Result:
    ours, theirs, detail = slowest(jobs, rival, budget)
    return Result(what, ours / theirs, "x", limit, detail)


def printf_solver() -> Results:
    yield speed_up("`moves 24 -f plain`: speed over the printf solver",
                   "rectree moves 24 -f plain", "textbook 24", 8)
    yield speed_up("`moves 22 -f csv`: speed over the printf solver",
                   "rectree moves 22 -f csv", "textbook_csv 22", 2)


def listing_memory() -> Results:
    jobs = ["moves 26 -f plain", "trace 19 -f jsonl"]
    jobs += [f"{job} --count 500000" for job in LISTINGS]
    peak, job = max((mebibytes(f"rectree {job}"), job) for job in jobs)
    yield Result("Memory of a long listing", peak, "MiB", 16, f"`{job}`, the most of {len(jobs)}")


def any_move() -> Results:
    jobs = [f"moves {rule} 64 --at {at} --count 1" for rule in ["simple", "strict"]
            for at in [1, 0x5555555555555555, 12345678901234567891, "half", "last"]]
    yield time_ratio("Any move of 64 disks: time over `--version`", jobs, VERSION, 2)


def classroom_text() -> Results:
    moves = save("textbook 4", "moves.txt")
    jobs = [f"{verb} {subject} -f {name}" for verb, names in TEXT_FORMATS.items()
            for name in names.split() for subject in CLASSROOM]
    jobs += [f"facts {subject} -f {name}" for subject in ["4", "strict 3"]
             for name in ["text", "json", "md", "tex"]]
    jobs += [f"compare 3 -f {name}" for name in ["text", "json", "md"]]
    jobs += [f"check {moves} -f {name}" for name in ["text", "json", "csv"]]
    ours, theirs, detail = slowest(jobs, VERSION, 15)
    yield Result("Text at classroom size: time beyond `--version`", (ours - theirs) * 1000, "ms", 1,
                 detail)


def dot_command(tree: str, output: str) -> str:
    source = save(f"rectree tree {tree} -f dot", "tree.dot")
    return f"dot -T{output} {'-Gdpi=200' if output == 'png' else ''} {source}"


def svg_against_dot() -> Results:
    for tree, limit in [("4", 1), ("12 --depth all", 0.1)]:
        job = f"tree {tree} -f svg"
        yield time_ratio(f"`{job}`: time over `dot`", [job], dot_command(tree, "svg"), limit)


def classroom_figures() -> Results:
    for output in ["svg", "pdf", "png"]:
        figures = FIGURES if output == "png" else [*FIGURES, "worksheet 3"]
        yield time_ratio(f"Any {output.upper()} at classroom size: time over `dot` for 4 disks",
                         [f"{figure} -f {output}" for figure in figures], dot_command("4", output),
                         2, budget=6)


def stacks() -> Results:
    jobs = [f"tree {subject} --stack{page} -f svg" for subject in ["factorial 5", "fib 5", "4"]
            for page in ON_PAGES]
    yield time_ratio("`--stack` at classroom size: time over `dot` for 4 disks", jobs,
                     dot_command("4", "svg"), 2)
    small, large = "tree 6 --stack -f svg", "tree 9 --stack -f svg"
    cost, detail = tenfold(small, large, size(f"rectree {large}") / size(f"rectree {small}"))
    yield Result("`--stack`: time for ten times the output", cost, "x", 12, detail)


def saved_run(program: pathlib.Path, *arguments: int) -> str:
    """Drawing from a saved trace leaves out the time that the program takes to run."""
    words = ["rectree", "trace", str(program), "-f", "jsonl", "--", *map(str, arguments)]
    return save(shlex.join(words), "-".join([program.stem, *map(str, arguments)]) + ".jsonl")


def course_figures() -> Results:
    runs = [saved_run(path) for path in sorted(COURSE.iterdir())
            if path.suffix in [".c", ".py"]]
    rival = dot_command("4", "svg")
    for what, jobs in [
        ("A course program's figure", [f"{run}{page}" for run in runs for page in ON_PAGES]),
        ("`--colour repeats`", [f"{run} --colour repeats --page a4" for run in runs]),
        ("`--levels`", [f"{run} --levels --page a4" for run in runs]),
    ]:
        yield time_ratio(f"{what}, from its trace: time over `dot` for 4 disks",
                         [f"tree {job} -f svg" for job in jobs], rival, 2, budget=4)


def linear_in_data() -> Results:
    # A trace keeps only so many items of a list, so the run grows by sorting more lists.
    sorts = pathlib.Path("sorts.py")
    sorts.write_text((EXAMPLES / "quicksort.py").read_text().partition("if __name__")[0]
                     + "for i in range(int(sys.argv[1])):\n"
                     "    quicksort([(i + 7 * k) % 16 for k in range(16)], 0, 15)\n")
    for what, program, small, large, view in [
        ("Ranges and `--levels`", sorts, 40, 400, "--levels"),
        ("Grids, choices and exits", EXAMPLES / "queens_board.py", 7, 8, "--colour exit"),
        ("`--colour repeats`", EXAMPLES / "stairs.py", 14, 18, "--colour repeats"),
    ]:
        jobs = [f"tree {saved_run(program, n)} --depth all {view} -f svg" for n in [small, large]]
        factor = size(f"rectree {jobs[1]}") / size(f"rectree {jobs[0]}")
        cost, detail = tenfold(jobs[0], jobs[1], factor)
        yield Result(f"{what}: time for ten times the output", cost, "x", 12, detail)


def report() -> Results:
    yield time_ratio("`report 4`: time over `dot` for 4 disks", ["report 4"],
                     dot_command("4", "svg"), 2)


def tenfold(small: str, large: str, factor: float) -> tuple[float, str]:
    """What ten times the work costs, from two jobs of which one is `factor` times the other."""
    short, long = seconds(f"rectree {small}", f"rectree {large}", budget=1)
    return 10 * long / short / factor, f"`{large}`: {against(long, short)} for 1/{factor:.1f} of it"


def linear_in_frames() -> Results:
    cost, detail = tenfold("tree 11 --depth all -f svg", "tree 14 --depth all -f svg", 16383 / 2047)
    yield Result("SVG: time for ten times the frames", cost, "x", 12, detail)


def linear_in_output() -> Results:
    streamed = [(f"{job} --count 30000", f"{job} --count 300000") for job in LISTINGS]
    streamed.append(("trace 14 -f jsonl", "trace 17 -f jsonl"))
    trees = [(f"tree 10 --depth all -f {name}", f"tree 13 --depth all -f {name}")
             for name in ["text", "dot", "json", "svg"]]
    costs = [tenfold(small, large, size(f"rectree {large}") / size(f"rectree {small}"))
             for small, large in streamed + trees]
    cost, detail = max(costs)
    yield Result(f"Time for ten times the output, the worst of {len(costs)}", cost, "x", 12, detail)
    growth, job = max((mebibytes(f"rectree {large}") - mebibytes(f"rectree {small}"), large)
                      for small, large in streamed)
    yield Result("More memory for ten times a streamed output", growth, "MiB", 1, f"`{job}`")


def page() -> Results:
    yield Result("The page for 4 disks", size("rectree step 4 -f html") / 1000, "kB", 150)
    path = save("rectree step 10 -f html", "page.html")
    times = json.loads(text(shlex.join(["node", str(HERE / "page.js"), path])))
    yield Result("The page for 10 disks: opening", times["open"], "ms", 1000)
    yield Result("The page for 10 disks: a step, 95th percentile", times["step"], "ms", 16,
                 f"the slowest took {times['slowest']:.1f} ms")


def playground() -> Results:
    root = HERE.parents[1]
    text(shlex.quote(str(root / "examples" / "playground.sh")))
    found = json.loads(text(shlex.join(["node", str(HERE / "playground.js"),
                                        str(root / "output" / "playground")])))
    yield Result("The playground: what the first figure needs, gzipped", found["bytes"] / 1e6,
                 "MB", 1.5)
    yield Result("The playground: a first visit, until the figure is painted", found["open"], "ms",
                 500, "from a server on the same machine")
    yield Result("The playground: a changed option, until a classroom figure is painted again",
                 max(found["changes"]), "ms", 100, f"the slowest of {len(found['changes'])}")
    first, second = found["runs"]
    yield Result("The playground: the second run of a small Python program", second, "ms", 300,
                 f"the first, which loads Python, took {duration(first / 1000)}")


def terminal_stepper() -> Results:
    large, small = terminal.seconds_a_key("64"), terminal.seconds_a_key("3")
    yield Result("The terminal: a key at 64 disks, beyond one at 3", (large - small) * 1000, "ms",
                 1, against(large, small))


def gif() -> Results:
    job = "rectree animate 4 -f gif"
    yield Result("The GIF for 4 disks: time", seconds(job)[0], "s", 2)
    yield Result("The GIF for 4 disks: size", size(job) / 1e6, "MB", 1)


def small_program() -> Results:
    ours, compiling, drawing = seconds("rectree tree textbook.c -f svg", "cc textbook.c -o solver",
                                       "rectree tree 4 -f svg", budget=4)
    yield Result("A small C file drawn: time over compiling it and drawing `tree 4`",
                 ours / (compiling + drawing), "x", 2,
                 f"{against(ours, compiling)} and {duration(drawing)}")


def small_python_program() -> Results:
    pathlib.Path("small.py").write_text(
        "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(5))\n")
    ours, running, drawing = seconds("rectree tree small.py -f svg", "python3 small.py",
                                     "rectree tree 4 -f svg", budget=4)
    yield Result("A small Python file drawn: time over running it and drawing `tree 4`",
                 ours / (running + drawing), "x", 1.25,
                 f"{against(ours, running)} and {duration(drawing)}")


def java_program() -> Results:
    pathlib.Path("Calls.java").write_text("""class Calls {
        static int leaves(int n) { return n == 1 ? 1 : leaves(n - 1) + leaves(n - 1); }
        public static void main(String[] args) { leaves(Integer.parseInt(args[0])); } }""")
    job = "rectree tree Calls.java -f svg -- "
    ours, compiling, running, many = seconds(job + "4", "javac Calls.java", "java -cp . Calls 4",
                                             job + "20", budget=8)
    yield Result("A small Java file drawn: time over compiling and running it",
                 ours / (compiling + running), "x", 2,
                 f"{against(ours, compiling)} and {duration(running)}")
    yield Result("A million Java calls folded into a figure", many, "s", 10,
                 f"{mebibytes(job + '20'):.0f} MiB")


def cpp_program() -> Results:
    pathlib.Path("calls.cpp").write_text("""#include <bits/stdc++.h>
        using namespace std;
        int leaves(int n, vector<int> &path) {
            if (n == 1) return 1;
            path.push_back(n);
            int found = leaves(n - 1, path) + leaves(n - 1, path);
            path.pop_back();
            return found;
        }
        int main(int, char **argv) { vector<int> path; cout << leaves(stoi(argv[1]), path); }""")
    job = "rectree tree calls.cpp -f svg -- "
    ours, compiling, running, many = seconds(job + "4", "c++ calls.cpp -o calls", "./calls 4",
                                             job + "20", budget=8)
    yield Result("A small C++ file drawn: time over compiling and running it",
                 ours / (compiling + running), "x", 2,
                 f"{against(ours, compiling)} and {duration(running)}")
    yield Result("A million C++ calls folded into a figure", many, "s", 10,
                 f"{mebibytes(job + '20'):.0f} MiB")


def million_calls() -> Results:
    pathlib.Path("calls.c").write_text("""#include <stdlib.h>
        int leaves(int n) { return n == 1 ? 1 : leaves(n - 1) + leaves(n - 1); }
        int main(int argc, char **argv) { return !leaves(atoi(argv[1])); }""")
    job, count = "rectree tree calls.c --depth 1 -- ", 2**20 - 1
    many, one, printing = seconds(job + "20", job + "1", "textbook 20", budget=4)
    yield Result("A recorded C call, read and stored: time over a printed move",
                 (many - one) / printing, "x", 5,
                 f"{(many - one) / count * 1e9:.0f} ns against {printing / count * 1e9:.0f} ns")
    peak, job = max((mebibytes(f"rectree {job}"), job) for job in [
        "tree calls.c -f svg -- 20", "tree textbook.c -f svg -- 19"])
    yield Result("A million calls folded into a figure", peak, "MiB", 200, f"`{job}`")
    job = "compare fib 31 fib 30"
    yield Result("Comparing seven million calls", mebibytes(f"rectree {job}"), "MiB", 200,
                 f"`{job}`")


def python_against_profiler() -> Results:
    pathlib.Path("fib.py").write_text(
        "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(25))\n")
    table = shlex.quote(str(HERE.parent / "data" / "programs" / "large" / "lcs_table.py"))
    yield time_ratio("Python's `fib(25)`: time over cProfile", ["tree fib.py --depth 1"],
                     "python3 -m cProfile fib.py", 6)
    yield time_ratio("A 100 x 100 table in each of 9,804 Python calls: time over cProfile",
                     [f"tree {table} --depth 1 -- 100"], f"python3 -m cProfile {table} 100", 40)


def large_grid() -> Results:
    path = HERE.parent / "data" / "programs" / "large" / "large_grid.c"
    job = f"rectree tree {shlex.quote(str(path))} --depth 1 -- 100"
    yield Result("A 100 x 100 grid in each of 40,001 C calls", mebibytes(job), "MiB", 200,
                 duration(seconds(job)[0]))


def million_moves() -> Results:
    job = f"check {save('textbook 20', 'million.txt')}"
    yield time_ratio("Checking a million moves: time over printing them", [job], "textbook 20", 10)
    few = mebibytes(f"rectree check {save('textbook 17', 'fewer.txt')}")
    many = mebibytes(f"rectree {job}")
    yield Result("More memory for checking eight times the moves", many - few, "MiB", 1,
                 f"{many:.1f} against {few:.1f} MiB")


PARTS: dict[str, list[Callable[[], Results]]] = {
    "listings": [printf_solver, listing_memory],
    "latency": [any_move, classroom_text],
    "figures": [svg_against_dot, classroom_figures, stacks, report],
    "course": [course_figures, linear_in_data],
    "scaling": [linear_in_frames, linear_in_output],
    "steppers": [page, terminal_stepper, gif],
    "programs": [small_program, small_python_program, java_program, cpp_program, million_calls,
                 large_grid, python_against_profiler],
    "check": [million_moves],
    "playground": [playground],
}
