"""What the command does to the files and descriptors that it is given."""

import codecs
import csv
import io
import json
import os

from support import RECTREE, Case

PARTS = "index.html tree.svg tree.dot trace.txt trace.jsonl moves.txt moves.csv".split()
MANIFEST = ".rectree.md5"
NAMES = ["Ünten", "左", "𠀀"]
PEGS = ["--pegs", ",".join(NAMES)]
MOVE = "Move disk 1 from A to C\n"


class Reports(Case):
    def contents(self, folder):
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir()}

    def assert_spared(self, folder, *names):
        before = self.contents(folder)
        for disks in (2, 18):  # the larger has no trace.jsonl
            message = self.refusal("report", disks, "-o", folder)
            self.assertEqual([name for name in before if f"{folder}/{name}," in message],
                             [name for name in before if name in names])
        self.assertEqual(self.contents(folder), before)

    def test_a_report_replaces_an_earlier_one_and_nothing_else(self):
        self.rectree("report", 3, "-o", "fresh")
        self.rectree("report", 2, *PEGS, "-o", "first")
        out = (self.folder / "first").rename(self.folder / "out")
        (out / "notes.txt").write_text("mine")
        (out / "index.html").unlink()
        for disks in (2, 2, 18, 3):
            self.rectree("report", disks, "-o", "out")
            self.assertEqual((out / "trace.jsonl").exists(), disks != 18)
        self.assertEqual(self.contents("out"), {**self.contents("fresh"), "notes.txt": b"mine"})

    def test_md5sum_agrees_with_the_manifest(self):
        self.rectree("report", 2, *PEGS, "-o", ".")
        self.assertEqual(self.tool("md5sum", "--check", MANIFEST).stdout.count("\n"), len(PARTS))

    def test_a_users_own_file_is_spared(self):
        for number, name in enumerate([*PARTS, MANIFEST]):
            (self.folder / str(number)).mkdir()
            (self.folder / str(number) / name).write_text("mine")
            self.assert_spared(str(number), name)

    def test_a_file_edited_since_is_spared(self):
        self.rectree("report", 2, "-o", "out")
        for name in ("tree.dot", "trace.jsonl"):
            path = self.folder / "out" / name
            before = path.stat()
            path.write_bytes(path.read_bytes().replace(b"A", b"X", 1))
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assert_spared("out", "tree.dot", "trace.jsonl")

    def test_without_its_manifest_a_report_is_the_users(self):
        self.rectree("report", 2, "-o", "out")
        (self.folder / "out" / MANIFEST).unlink()
        self.assert_spared("out", *PARTS)

    def test_a_link_is_the_users(self):
        self.rectree("report", 2, "-o", "out")
        kept = (self.folder / "out/tree.svg").rename(self.folder / "kept.svg")
        (self.folder / "out/tree.svg").symlink_to(kept)
        self.assert_spared("out", "tree.svg")


class Descriptors(Case):
    def shell(self, script, **more):
        return self.tool("bash", "-c", script, RECTREE, **more)

    def test_it_writes_where_the_shell_is(self):
        (self.folder / "link").symlink_to("/dev/fd/3")
        (self.folder / "fds").symlink_to("/proc/self/fd")
        for name, fd in (("/dev/fd/3", 3), ("/proc/self/fd/7", 7), ("/proc/thread-self/fd/3", 3),
                         ("link", 3), ("fds/3", 3), ("/dev/stdout", 1), ("/dev/stderr", 2),
                         ("/proc/$$/fd/3", 3)):
            for redirection, kept in ((">>", "old\n"), (">", "")):
                (self.folder / "log").write_text("old\n")
                self.shell(f'exec {fd}{redirection}log; echo before >&{fd}; '
                           f'"$0" moves 1 -f plain -o {name}; echo after >&{fd}')
                self.assertEqual((self.folder / "log").read_text(),
                                 f"{kept}before\n{MOVE}after\n", (name, redirection))

    def test_a_pipe_from_the_shell(self):
        self.assertEqual(self.shell('"$0" moves 1 -f plain -o >(cat)').stdout, MOVE)

    def test_one_that_is_not_open_for_writing_is_refused(self):
        (self.folder / "log").write_text("old\n")
        for words in ("moves -o /dev/fd/3 3<log", "moves -o /dev/fd/9",
                      "worksheet -o sheet.pdf --key /dev/fd/3"):
            self.assertIn("3>>FILE", self.shell(f'"$0" {words}', status=2).stderr)
        self.assertEqual((os.listdir(self.folder), (self.folder / "log").read_text()),
                         (["log"], "old\n"))

    def test_a_key_does_not_share_the_sheets_file(self):
        for words in ("--key /dev/fd/3 3>&1", "-o sheet.pdf --key /dev/fd/3 3>sheet.pdf"):
            self.assertIn("the sheet", self.shell(f'"$0" worksheet {words}', status=2).stderr)


class Charsets(Case):
    def test_a_csv_file_tells_excel_that_it_is_utf_8(self):
        printed = self.text("moves", *PEGS, "-f", "csv")
        self.assertTrue(printed.startswith("move,"))
        self.rectree("moves", *PEGS, "-o", "moves.csv")
        written = (self.folder / "moves.csv").read_bytes()
        self.assertEqual(written, codecs.BOM_UTF8 + printed.replace("\n", "\r\n").encode())
        self.assertEqual(self.text("moves", *PEGS, "-f", "csv", "-o", "/dev/stdout"), printed)

    def test_so_do_verdicts(self):
        (self.folder / "Zoë.txt").write_text(MOVE)
        self.rectree("check", "Zoë.txt", "-o", "marks.csv")
        self.assertRegex((self.folder / "marks.csv").read_text(), r"\A\ufefffile,.*\nZoë.txt,")

    def test_ascii_needs_no_mark(self):
        self.rectree("moves", "-o", "moves.csv")
        self.assertTrue((self.folder / "moves.csv").read_bytes().startswith(b"move,"))

    def test_the_mark_comes_first_however_late_it_is_needed(self):
        texts = [*(f"line {number}" for number in range(30000)), "é🗼" * 30000, "end"]
        events = [{"event": "call", "function": "f"},
                  *({"event": "action", "text": text} for text in texts), {"event": "return"}]
        (self.folder / "run.jsonl").write_text("\n".join(map(json.dumps, events)))
        self.rectree("report", "run.jsonl", "-o", "out")
        table = (self.folder / "out/moves.csv").read_text()
        self.assertEqual(table, "\ufeff" + self.text("moves", "run.jsonl", "-f", "csv"))
        self.assertEqual([row["text"] for row in csv.DictReader(io.StringIO(table))][:30000],
                         texts[:30000])
        saved = (self.folder / "out/trace.jsonl").read_text(encoding="ascii").splitlines()
        self.assertEqual([json.loads(line)["text"] for line in saved[2:-2]], texts)

    def test_a_reports_files_are_still_read(self):
        self.rectree("report", *PEGS, "-o", ".")
        self.assertEqual(self.text("tree", "trace.jsonl"), self.text("tree", *PEGS))
        for name in ("moves.csv", "moves.txt"):
            verdict, = self.json("check", name)
            self.assertEqual((verdict["moves"], verdict["from"], verdict["to"]),
                             (7, NAMES[0], NAMES[2]))
        drawn = self.tool("dot", "-Tsvg", "tree.dot")
        self.assertEqual((NAMES[0] in drawn.stdout, drawn.stderr), (True, ""))
