"""Bad input, bad places to write, and unusual machines."""

import os
import pathlib
import resource
import signal
import subprocess
import time

from support import RECTREE, Case

REPORT = [
    ".rectree.md5",
    "index.html",
    "moves.csv",
    "moves.txt",
    "trace.jsonl",
    "trace.txt",
    "tree.dot",
    "tree.svg",
]


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))


class BadInput(Case):
    def test_each_names_its_cause(self):
        for command, cause in [
            ("", "rectree report 4"),
            ("tre", "did you mean tree"),
            ("tree strcit", "did you mean strict"),
            ("tree -1", "from 0 to 64"),
            ("tree 2.5", "whole number"),
            ("tree 65", "from 0 to 64"),
            ("tree three-call 0", "from 1 to 64"),
            ("tree unrolled 10", "three-call"),
            ("tree 3 4", "too many"),
            ("tree 3 tree.pdf", "after -o"),
            ("tree 3 strict", "before its numbers"),
            ("tree a.c b.py", "compare"),
            ("tree gcd 4", "2 numbers"),
            ("tree --pegs A,B", "three names"),
            ("tree --pegs A,B,A", "different"),
            ("tree --pegs A,,B", "printable"),
            ("tree --from B --to B", "start and end on B"),
            ("tree --to D", "A, B and C"),
            ("moves --at 8", "from 1 to 7"),
            ("moves 4 --frame 2 --at 8", "frame 2"),
            ("tree --frame 8", "7 frames"),
            ("tree --depth 0", "from 1"),
            ("moves --count -1", "whole number"),
            ("tree --dept 2", "did you mean --depth"),
            ("tree -depth 2", "two dashes"),
            ("tree --depth", "needs a value"),
            ("tree --ghosts=no", "no value"),
            ("tree --ghosts --no-ghosts", "both"),
            ("tree -o a.jpg", "svg, pdf"),
            ("moves -f cvs", "did you mean csv"),
            ("moves --sideways", "no sense for moves"),
            ("tree --dpi 90", "png"),
            ("trace -f jsonl --at 1", "text, md"),
            ("tree fib --pegs a,b,c", "Hanoi"),
            ("tree --call f()", "programs"),
            ("tree -f svg --page big", "a4"),
            ("tree -f svg --theme drak", "did you mean dark"),
            ("moves 27", "134,217,727 moves are too many"),
            ("trace 21 -f jsonl", "10 million"),
            ("tree 17 --depth all", "100,000"),
            ("tree 64 --depth 30", "100,000"),
        ]:
            self.assertIn(cause, self.refusal(*command.split()), command)

    def test_a_users_control_characters_never_reach_the_terminal(self):
        for words in (
            ["\033[2J"],
            ["tree", "\033[2J"],
            ["tree", "--pegs", "a,b,\033[2J"],
            ["tree", "--\033"],
            ["tree", "-\033"],
        ):
            self.assertNotIn("\033", self.refusal(*words))

    def test_help(self):
        self.assertRegex(self.text("--version"), r"^rectree \d+\.\d+\.\d+\n$")
        self.assertIn("--timeline", self.text("tree", "--help"))
        self.assertNotIn("--timeline", self.text("help", "moves"))


class Writing(Case):
    def names(self, folder="."):
        return sorted(path.name for path in (self.folder / folder).iterdir())

    def contents(self, folder):
        return {name: (self.folder / folder / name).read_bytes() for name in self.names(folder)}

    def test_a_report(self):
        text = self.text("report", "hanoi", 4)
        self.assertEqual(self.names("output/simple-4"), REPORT)
        self.assertIn("15 frames; 31 calls with the ghosts; 15 moves", text)
        self.assertRegex(text, r"(?s)Final pegs.*\(===4===\).*output/simple-4/tree.svg")
        self.assertEqual(
            (self.folder / "output/simple-4/moves.txt").read_text("utf-8-sig"),
            self.text("moves", 4),
        )

    def test_a_large_report_keeps_its_ends_and_says_so(self):
        self.rectree("report", 1, "-o", "out")
        self.assertIn("left out", self.text("report", "strict", 64, "-o", "out"))
        self.assertEqual(self.names("out"), [name for name in REPORT if name != "trace.jsonl"])
        orders = [
            int(row.split(",")[0])
            for row in (self.folder / "out/moves.csv").read_text().splitlines()[1:]
        ]
        self.assertEqual(orders, [*range(1, 1001), *range(3**64 - 1000, 3**64)])
        for name in ("trace.txt", "moves.txt"):
            self.assertIn(f"{3**64 - 2001:,}", (self.folder / "out" / name).read_text())

    def test_a_full_disk_leaves_earlier_files_whole(self):
        self.rectree("report", 1, "-o", "out")
        before = self.contents("out")
        self.assertIn("make room", self.refusal("report", 5, "-o", "out", preexec_fn=small_disk))
        self.assertIn(
            "make room", self.refusal("moves", 9, "-o", "out/moves.txt", preexec_fn=small_disk)
        )
        self.assertEqual(self.contents("out"), before)
        for format in ("text", "svg", "pdf", "png"):
            self.assertIn("No space left", self.refusal("tree", "-f", format, "-o", "/dev/full"))

    def test_a_place_that_cannot_be_written(self):
        (self.folder / "file").write_text("mine")
        self.assertIn("make its folder", self.refusal("tree", "-o", "no/tree.svg"))
        self.assertIn("directory", self.refusal("tree", "-o", "."))
        self.assertIn("cannot make the folder", self.refusal("report", "-o", "file"))
        self.assertIn("cannot write", self.refusal("report", "-o", "/proc"))
        self.assertEqual(self.contents("."), {"file": b"mine"})

    def interrupt(self, number):
        (self.folder / "moves.csv").write_text("mine")
        with subprocess.Popen([RECTREE, "moves", "26", "-o", "moves.csv"], cwd=self.folder) as run:
            while run.poll() is None and not any(
                path.stat().st_size for path in self.folder.glob(".rectree-*")
            ):
                time.sleep(0.002)
            run.send_signal(number)
        self.assertEqual(
            (run.returncode, (self.folder / "moves.csv").read_text()), (-number, "mine")
        )

    def test_a_kill_in_mid_write_loses_nothing(self):
        self.interrupt(signal.SIGTERM)
        self.assertEqual(self.names(), ["moves.csv"])
        self.interrupt(signal.SIGKILL)

    def test_two_reports_at_once_leave_one_of_them(self):
        for disks in ("4", "5"):
            self.rectree("report", disks, "-o", disks)
        for _ in range(5):
            runs = [
                subprocess.Popen(
                    [RECTREE, "report", disks, "-o", "both"],
                    cwd=self.folder,
                    stdout=subprocess.DEVNULL,
                )
                for disks in ("4", "5")
            ]
            self.assertEqual([run.wait() for run in runs], [0, 0])
            self.assertIn(self.contents("both"), (self.contents("4"), self.contents("5")))

    def test_the_input_is_never_replaced(self):
        self.rectree("report", 2, "-o", ".")
        (self.folder / "link.txt").symlink_to("trace.jsonl")
        before = self.contents(".")
        for words in (
            ["trace", "-o", "./trace.jsonl"],
            ["tree", "-o", "link.txt"],
            ["report", "-o", "."],
        ):
            self.assertIn("is the input", self.refusal(*words, "trace.jsonl"))
        self.assertEqual(self.contents("."), before)

    def test_a_key_never_takes_its_sheets_place(self):
        (self.folder / "here").symlink_to(".")
        (self.folder / "link.pdf").symlink_to("sheet.pdf")
        for key in ("./sheet.pdf", "here/sheet.pdf", "link.pdf"):
            self.assertIn("the sheet", self.refusal("worksheet", "-o", "sheet.pdf", "--key", key))
        self.assertIn("the sheet", self.refusal("worksheet", "--key", "/dev/stdout"))
        self.assertEqual(sorted(os.listdir(self.folder)), ["here", "link.pdf"])

    def test_links_modes_and_devices_stay(self):
        real, link = self.folder / "real", self.folder / "link.txt"
        real.write_text("")
        real.chmod(0o640)
        link.symlink_to("real")
        self.rectree("moves", 1, "-f", "plain", "-o", link)
        self.assertEqual((link.is_symlink(), real.stat().st_mode & 0o777), (True, 0o640))
        with real.open("a") as log:
            subprocess.run(
                [RECTREE, "moves", "1", "-f", "plain", "-o", "/dev/stdout"], stdout=log, check=True
            )
        self.assertEqual(real.read_text(), "Move disk 1 from A to C\n" * 2)

    def test_binary_is_not_for_a_terminal(self):
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        result = subprocess.run(
            [RECTREE, "tree", "-f", "png"], stdout=theirs, stderr=subprocess.PIPE, text=True
        )
        self.assertEqual(result.returncode, 2)
        self.assertIn("-o", result.stderr)


class Machines(Case):
    def test_the_locale_changes_nothing(self):
        self.tool("localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8")
        german = {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        self.assertEqual(self.tool("locale", "decimal_point", env=german).stdout, ",\n")
        for view in (
            ["-f", "svg", "--page", "6.5x9in"],
            ["-f", "tex", "--unique"],
            ["-f", "dot"],
            [],
        ):
            words = ("tree", "--pegs", "Ünten,左,C", *view)
            self.assertEqual(
                self.text(*words, env=german), self.text(*words, env={**os.environ, "LC_ALL": "C"})
            )

    def test_without_fonts_figures_are_refused_and_text_works(self):
        config = pathlib.Path(self.folder, "fonts.conf")
        config.write_text(f"<fontconfig><cachedir>{self.folder}</cachedir></fontconfig>")
        bare = {**os.environ, "FONTCONFIG_FILE": str(config)}
        for name in ("a.svg", "a.pdf", "a.png"):
            self.assertIn("fonts-dejavu-core", self.refusal("tree", "-o", name, env=bare))
        self.assertIn("f7", self.text("tree", "-f", "dot", env=bare))

    def test_a_character_that_no_font_has_is_mentioned(self):
        self.assertIn(
            "no font", self.rectree("tree", 1, "--pegs", "A,B,\U0010fffd", "-o", "a.pdf").stderr
        )
