"""The move table in its six formats."""

import csv
import io
import re
import subprocess
import unicodedata

from support import AWKWARD_PEGS, RECTREE, Case


def hanoi(n, src, dst, tmp):
    if n:
        yield from hanoi(n - 1, src, tmp, dst)
        yield n, src, dst
        yield from hanoi(n - 1, tmp, dst, src)


def lines(moves):
    return [f"Move disk {disk} from {src} to {dst}" for disk, src, dst in moves]


def columns(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


class Moves(Case):
    def rows(self, *words):
        return list(csv.reader(io.StringIO(self.text("moves", "-f", "csv", *words))))

    def test_plain_is_the_textbook_solvers_output(self):
        for subject in ("simple", "three-call"):
            for disks in (1, 5, 15):
                self.assertEqual(
                    self.text("moves", subject, disks, "-f", "plain").splitlines(),
                    lines(hanoi(disks, "A", "C", "B")),
                )
        self.assertEqual(self.text("moves", 0, "-f", "plain"), "")

    def test_a_part_is_a_slice_of_the_whole(self):
        whole = lines(hanoi(14, "A", "C", "B"))
        for at, count in ((0, 3), (1, 0), (4095, 9000), (16380, 10), (777, 1)):
            part = self.text("moves", 14, "-f", "plain", "--at", at, "--count", count)
            self.assertEqual(part.splitlines(), whole[max(at - 1, 0):][:count])
        self.assertEqual(
            self.text("moves", 14, "-f", "plain", "--ends", 5000).splitlines(),
            whole[:5000] + whole[-5000:],
        )

    def test_other_names_and_goal(self):
        rows = self.rows(4, "--pegs", "0,1,2", "--to", 1)[1:]
        self.assertEqual(
            " ".join(row[2] + row[3] for row in rows),
            "02 01 21 02 10 12 02 01 21 20 10 21 02 01 21",
        )

    def test_pegs_can_be_named_by_their_place(self):
        self.assertEqual(self.text("moves", "--from", "Right", "--to", "middle"),
                         self.text("moves", "--from", "c", "--to", "B"))

    def test_csv_and_json_hold_the_pegs_after_each_move(self):
        header, *rows = self.rows(11)
        data = self.json("moves", 11)
        self.assertEqual(header, ["move", "disk", "from", "to", "frame", "A", "B", "C"])
        pegs = {"A": list(range(11, 0, -1)), "B": [], "C": []}
        self.assertEqual((data["total"], data["start"]), (2047, pegs))
        expected = enumerate(hanoi(11, "A", "C", "B"), 1)
        for (order, (disk, src, dst)), row, move in zip(expected, rows, data["moves"], strict=True):
            pegs[dst].append(pegs[src].pop())
            self.assertEqual(
                move,
                {
                    "move": order,
                    "disk": disk,
                    "from": src,
                    "to": dst,
                    "frame": int(row[4]),
                    "pegs": pegs,
                },
            )
            self.assertEqual(
                row[:4] + row[5:],
                [str(order), str(disk), src, dst]
                + [" ".join(map(str, pegs[peg])) for peg in "ABC"],
            )
        self.assertEqual(data["final"], pegs)

    def test_start_and_final_belong_to_the_listed_moves(self):
        data = self.json("moves", 4, "--frame", 9, "--at", "half", "--count", 1)
        self.assertEqual([move["move"] for move in data["moves"]], [12])
        self.assertEqual(data["start"], {"A": [2, 1], "B": [3], "C": [4]})
        self.assertEqual(data["final"], {"A": [2, 1], "B": [], "C": [4, 3]})

    def test_counts_above_2_to_the_53_are_strings(self):
        moves = self.json("moves", 64, "--at", 2**53, "--count", 2)["moves"]
        self.assertEqual([move["move"] for move in moves], [2**53, str(2**53 + 1)])
        last = self.json("moves", "strict", 64, "--at", "last")
        self.assertEqual((last["total"], len(last["final"]["C"])), (str(3**64 - 1), 64))

    def milestones(self, *subject):
        found = re.findall(
            r"^ *(\d+) .*  (disk \d.*|the last move)$", self.text("moves", *subject), re.M
        )
        return {int(move): note for move, note in found}

    def test_milestones(self):
        for n, (aside, middle, back, last) in {
            2: (1, 2, 3, 3),
            3: (2, 4, 6, 7),
            4: (4, 8, 12, 15),
            5: (8, 16, 24, 31),
        }.items():
            marks = self.milestones(n)
            self.assertEqual(set(marks), {aside, middle, back, last})
            self.assertEqual(marks[aside], f"disk {n - 1} to B")
            self.assertEqual(marks[middle], f"disk {n} to C, the midpoint")
            self.assertIn(f"disk {n - 1} to C", marks[back])
            self.assertIn("the last move", marks[last])
        self.assertEqual(self.milestones(1), {1: "disk 1 to C, the midpoint, the last move"})
        self.assertEqual(
            self.milestones("strict", 2), {3: "disk 2 to B", 6: "disk 2 to C", 8: "the last move"}
        )

    def test_the_table_ends_with_the_final_pegs(self):
        *_, one, two, base, names = self.text("moves", 2, "--to", "B").splitlines()
        self.assertEqual({one.index("1"), two.index("2")}, {names.index("B")})
        self.assertEqual(base[names.index("B")], "┴")

    def test_awkward_names_are_aligned(self):
        for names in AWKWARD_PEGS:
            table = self.text("moves", 2, "--pegs", ",".join(names)).splitlines()[2:8]
            starts = [columns(table[1][: match.start()]) for match in re.finditer("─+", table[1])]
            for row, (_, src, dst) in zip(table[3:], hanoi(2, names[0], names[2], names[1])):
                at = row.index(src)
                self.assertEqual(columns(row[:at]), starts[2])
                self.assertEqual(columns(row[: row.index(dst, at + len(src))]), starts[3])

    def test_awkward_names_are_text(self):
        for names in AWKWARD_PEGS:
            pegs = ("--pegs", ",".join(names))
            self.assertEqual(list(self.json("moves", 1, *pegs)["final"]), names)
            self.assertEqual(self.rows(1, *pegs)[0][5:], ["'" * (n[0] == "=") + n for n in names])
            self.assertNotRegex(
                self.text("moves", 1, *pegs, "-f", "md").split("```")[0], "<|[^\\\\]\\*a"
            )
        self.assertEqual(self.rows(1, "--pegs", "@a,-b,+1")[0][5:], ["'@a", "'-b", "'+1"])

    def test_latex_compiles_and_prints_the_names(self):
        self.rectree("moves", 6, "--pegs", '<b>&"\\N,=1+1,左', "--standalone", "-o", "a.tex")
        self.rectree("moves", 2, "--pegs", "Ünten,[x],*a|#$%", "-o", "part.tex")
        (self.folder / "b.tex").write_text(
            "\\documentclass{article}\\begin{document}\\input{part}\\input{part}\\end{document}"
        )
        for name, expected in (("a", "=1+1"), ("b", "[x]")):
            self.tool("pdflatex", "-interaction=nonstopmode", "-halt-on-error", name)
            self.assertIn(expected, self.tool("pdftotext", f"{name}.pdf", "-").stdout)
        self.assertRegex(self.tool("pdftotext", "-layout", "a.pdf", "-").stdout, r"\n *63 +1 ")

    def test_latex_keeps_within_the_line(self):
        for words, expected in [([4], "4 3 2 1"), ([12, "--count", 50], "12–7"),
                                ([20, "--at", 349525, "--count", 50], "20 17 14"),
                                ([40, "--at", "half", "--count", 3], "39–1")]:
            with self.subTest(words):
                self.rectree("moves", *words, "-o", "part.tex")
                (self.folder / "a.tex").write_text(
                    r"\documentclass{article}\begin{document}\input{part}\end{document}")
                self.assertNotIn("Overfull", self.tool("pdflatex", "-halt-on-error", "a").stdout)
                self.assertIn(expected.replace(" ", ""),
                              self.tool("pdftotext", "a.pdf", "-").stdout.replace(" ", ""))

    def test_a_slow_reader_gets_the_lines_after_the_writer_has_gone(self):
        with subprocess.Popen([RECTREE, "moves", "14", "-f", "plain"], stdout=subprocess.PIPE,
                              bufsize=0) as run:
            start = b""
            while len(start) < 24 * 2**14 - 50000:
                start += run.stdout.read(1000)
            run.wait(timeout=60)
            self.assertEqual((start + run.stdout.read()).decode().splitlines(),
                             lines(hanoi(14, "A", "C", "B")))

    def test_a_closed_pipe_ends_quietly(self):
        with subprocess.Popen(
            [RECTREE, "moves", "26"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as run:
            run.stdout.readline()
            run.stdout.close()
            self.assertEqual(run.stderr.read(), b"")
