"""The verb `check`: the sample lists, our own listings, what it says of faults, and its limits."""

import csv
import io
import itertools
import json
import random
import shlex
import subprocess
import textwrap

import support

MOVES = support.DATA / "moves"
CLASS = sorted((support.ROOT / "examples" / "class").glob("*.txt"))
RULES = ["simple", "strict"]
FORMS = ["plain", "text", "csv"]


class CheckCase(support.Case):
    def verdict(self, *words, stdin=b""):
        """The one verdict, whose exit status must suit it."""
        result = subprocess.run([support.RECTREE, "check", "-f", "json", *map(str, words)],
                                input=stdin.encode() if isinstance(stdin, str) else stdin,
                                capture_output=True, cwd=self.folder)
        self.assertEqual(result.stderr, b"")
        [found] = json.loads(result.stdout)
        self.assertEqual(result.returncode, found["verdict"] not in ("optimal", "solved"))
        return found

    def assert_fields(self, found, **wanted):
        self.assertEqual({key: found[key] for key in wanted}, wanted, found["reason"])


class Samples(CheckCase):
    def rows(self):
        with open(MOVES / "expected.tsv", encoding="utf-8") as table:
            return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

    def test_moves_pasted_far_into_a_report_are_found(self):
        chance = random.Random(1)
        words = ["".join(chance.choices("aeioustrnlm", k=7)) for _ in range(2000)]
        report = "\n".join(" ".join(chance.sample(words, 9)) for _ in range(200))
        moves = self.text("moves", 4, "-f", "plain", "--pegs", "Red,Green,Blue")
        verdict, = self.json("check", "-", stdin=f"{report}\n{moves}\nThat is all.\n")
        self.assertEqual((verdict["verdict"], verdict["moves"]), ("optimal", 15))

    def test_each_gets_its_listed_verdict(self):
        for row in self.rows():
            with self.subTest(file=row["file"], arguments=row["arguments"]):
                found = self.verdict(*row["arguments"].split(), MOVES / row["file"])
                wanted = {key: row[key] for key in ("verdict", "disks", "moves", "from", "to",
                                                    "first_error") if row[key]}
                self.assertEqual({key: str(found[key]) for key in wanted}, wanted, found["reason"])

    def test_each_is_listed(self):
        files = {path.name for path in MOVES.iterdir()} - {"expected.tsv", ".gitattributes"}
        self.assertEqual(files, {row["file"] for row in self.rows()})

    def test_causes(self):
        for words, cause in [
                (["swapped-arguments.txt"], "second recursive call .* spare peg to the source,"),
                (["first-call-swapped.txt"], "first recursive call .* source peg to the target,"),
                (["missing-call.txt"], "second recursive call is missing"),
                (["move-first.txt"], "move comes before the first recursive call"),
                (["--to", "C", "ends-on-b.txt"], "ends on B, not on C"),
                (["--from", "B", "clean.txt"], "starts on A"),
                (["base-case-early.txt"], "off by one"),
                (["3", "base-case-late.txt"], "right for 4 disks, not 3"),
                (["4", "clean.txt"], "right for 3 disks, not 4"),
                (["base-case-no-return.txt"], "does not return"),
                (["printed-backwards.txt"], "backwards"),
                (["always-disk-1.txt"], "only the disks' numbers"),
                (["strict", "clean.txt"], "simple rule"),
                (["strict.txt"], "strict rule"),
                (["strict", "--pegs", "B,A,C", "strict.txt"], "if B is the middle peg")]:
            with self.subTest(words=words):
                self.assertRegex(self.verdict(*words[:-1], MOVES / words[-1])["cause"] or "", cause)

    def test_no_cause_is_named_without_evidence(self):
        for name in "cut-short.txt", "detour.txt", "same-peg.txt":
            self.assertIsNone(self.verdict(MOVES / name)["cause"], name)

    def test_a_doubt_names_its_line(self):
        for name, line, reason in [("fourth-peg.txt", 3, '"D" is none of the pegs'),
                                   ("two-runs.txt", 6, "second run"),
                                   ("unknown-words.txt", 1, "--pattern .Siirrä tankoon {from}"),
                                   ("extra-move-in-other-words.txt", 5,
                                    "--pattern .Move disk {disk} from {from} to {to}.$"),
                                   ("contradiction.txt", 1, "--pattern"),
                                   ("two-runs-under-headings.txt", 10, "second run"),
                                   ("no-moves.txt", 1, "--pegs")]:
            found = self.verdict(MOVES / name)
            self.assert_fields(found, verdict="unreadable", line=line, disks=None)
            self.assertRegex(found["reason"], reason)


class Ambiguities(CheckCase):
    """Lists that another reading would turn from wrong to right, or from right to wrong."""

    def moves(self, wording, disks=3, pegs="A,B,C"):
        lines = self.text("moves", disks, "--pegs", pegs, "-f", "plain").splitlines()
        return [wording.format(*line.split()[2::2]) for line in lines]

    def verdict_on(self, *parts, options=()):
        return self.verdict(*options, "-", stdin="".join(parts))

    def test_a_data_frame_has_an_index_without_a_title(self):
        for (head, row), pegs, first, disks in itertools.product(
                [(",disk,from,to", "{},{}"), ('"","disk","from","to"', '"{}",{}'),
                 ("disk,from,to", "{},{}")], ["1,2,3", "0,1,2"], [0, 1], [2, 4]):
            with self.subTest(head=head, pegs=pegs, first=first, disks=disks):
                rows = self.moves("{0},{1},{2}\n", disks, pegs)
                numbered = itertools.starmap(row.format, enumerate(rows, first))
                found = self.verdict_on(head + "\n", *numbered)
                self.assert_fields(found, verdict="optimal", moves=len(rows), to=pegs[-1])

    def test_a_last_move_with_another_ending_is_not_skipped(self):
        for wording, last, pegs in [
                (" ('{1}', '{2}'),\n", " ('{1}', '{2}')]\n", "1,2,3"),
                (" [{1} {2}]\n", " [{1} {2}]]\n", "0,1,2"),
                ("Move top disk from {1} to {2}\n", "Finally move top disk from {1} to {2}\n",
                 "A,B,C"),
                ("Move disk {0} from {1} to {2}\n", "Move disk {0} from {1} to {2}Total: 8\n",
                 "A,B,C")]:
            with self.subTest(last):
                moves, (start, _, goal) = self.moves(wording, pegs=pegs), pegs.split(",")
                self.assert_fields(self.verdict_on(*moves[:-1], last.format(1, start, goal)),
                                   verdict="optimal", moves=7)
                for extra in [last.format(1, goal, start), last.format(1, start, goal)]:
                    self.assertNotIn(self.verdict_on(*moves, extra)["verdict"],
                                     ["optimal", "solved"])

    def test_a_header_says_which_way_to_read(self):
        backwards = self.moves("{0},{2},{1}\n")
        for head, rows, verdict in [("disk,toPeg,fromPeg", backwards, "optimal"),
                                    ("disk,toPeg,fromPeg", self.moves("{0},{1},{2}\n"), "illegal"),
                                    ("Disk,New peg,Old peg", backwards, "unreadable")]:
            self.assert_fields(self.verdict_on(head + "\n", *rows), verdict=verdict)

    def test_a_timestamp_holds_no_moves(self):
        lines = self.moves("2026-10-01 12:00:01,101 INFO root: moving {0}: {2} -> {1}\n")
        self.assert_fields(self.verdict_on(*lines), verdict="illegal", moves=7)

    def test_letters_inside_words_that_never_change_are_no_pegs(self):
        self.assert_fields(self.verdict_on("Move disk {n} from {here} to {there}\n" * 7),
                           verdict="unreadable")

    def test_a_banner_is_not_the_missing_first_move(self):
        for banner, wording in [("We will move 3 disks from A to C\n", "from {1} to {2}\n"),
                                ("Solving from A to C\n", "{1} to {2}\n"),
                                ("Steps to move from A to C:\n", "Move from {1} to {2}\n"),
                                ("Tower of Hanoi: A to C\n", "{1} to {2}\n"),
                                ("Goal: A -> C\n", "{1} -> {2}\n")]:
            with self.subTest(banner):
                moves = self.moves(wording)
                self.assert_fields(self.verdict_on(banner, *moves), verdict="optimal", moves=7)
                self.assert_fields(self.verdict_on(banner, *moves[1:]),
                                   verdict="unreadable", line=1)

    def test_a_prompt_does_not_hide_a_doubled_move(self):
        for prompt, wording, pegs in itertools.product(
                ["Moves: ", "n = ", "How many disks (1-9)? "],
                ["{1}->{2}, ", "From {1} to {2}/n", "Move {0} from {1} to {2}\n", "{1} -> {2}\n"],
                ["A,B,C", "1,2,3"]):
            with self.subTest(prompt=prompt, wording=wording, pegs=pegs):
                moves = self.moves(wording, pegs=pegs)
                self.assert_fields(self.verdict_on(prompt, *moves), verdict="optimal", moves=7)
                self.assertIn(self.verdict_on(prompt, moves[0], *moves)["verdict"],
                              ["unreadable", "illegal"])

    def test_a_line_end_may_fall_anywhere(self):
        for wording, pegs in [("{0}. diski {1} çubuğundan {2} çubuğuna taşı\n", "A,B,C"),
                              ("move disk from peg {1} -> peg {2} : {0}\n", "I,II,III"),
                              ("{1}->{2}, ", "0,1,2"), ("move({0}, {1}, {2})\n", "X,Y,Z"),
                              ("Move disk {0} from {1} to {2}\n", "Source,Auxiliary,Destination")]:
            lines = ("Enter n: " + "".join(self.moves(wording, pegs=pegs))).splitlines()
            for width in range(10, 60):
                parts = (line[i:i + width] for line in lines for i in range(0, len(line), width))
                (self.folder / f"{width}.txt").write_text("\n".join(parts), encoding="utf-8")
            (self.folder / "empty").touch()  # so that the exit status is always 1
            found = self.json("check", *(f"{width}.txt" for width in range(10, 60)), "empty",
                              status=1)
            verdicts = {(each["verdict"], each["moves"]) for each in found}
            self.assertEqual(verdicts - {("unreadable", None)}, {("optimal", 7)}, wording)

    def test_a_peg_that_is_torn_from_its_move_is_not_held_against_the_list(self):
        pairs = ["13", "12", "32", "13", "21", "23", "13"]
        torn = "Enter the number of disks: 1\n 3\n" + "".join(f"{f} {t}\n" for f, t in pairs[1:])
        names = {"1": "Source", "2": "Auxiliary", "3": "Destination"}
        moves = [f"Przenieś krążek {disk} z {names[f]} do {names[t]}"
                 for disk, (f, t) in zip("1213121", pairs)]
        prose = " ".join(["Moving 3 disks from Source to Destination using Auxiliary", *moves,
                          "Done."])
        for index, text in enumerate([torn, *(textwrap.fill(prose, n) for n in range(25, 80))]):
            (self.folder / f"{index}.txt").write_text(text)
        for found in self.json("check", *self.folder.glob("*.txt"), status=1):
            self.assertIn(found["verdict"], ("optimal", "unreadable"), found["file"])

    def test_a_disks_or_a_lines_number_is_no_peg(self):
        for text, wanted in [
                ("2 ⟵ 0 (disk 1)\n1 ⟵ 0 (disk 2)\n2 ⟵ 0 (disk 3)\n", {"first_error": 3}),
                ("2  Nach 2 kommt Scheibe 1 von 0\n3  Nach 1 kommt Scheibe 2 von 0\n"
                 "4  Nach 1 kommt Scheibe 1 von 2\n", {"verdict": "optimal"}),
                ("Siirrä kiekko 1 tangosta 0 tankoon 2\nSiirrä kiekko 2 tangosta 0 tankoon 1\n"
                 "Siirrä kiekko 1 tangosta 2 tankoon 1\n", {"verdict": "optimal"})]:
            self.assert_fields(self.verdict_on(text), **{"from": "0"}, **wanted)

    def test_runs_with_no_break_between_them(self):
        for wording, sizes in itertools.product(["Move disk {0} from {1} to {2}\n", "{1} {2}\n"],
                                                [(2, 2), (2, 3), (3, 2), (3, 3), (1, 2, 3, 4)]):
            with self.subTest(wording=wording, sizes=sizes):
                found = self.verdict_on(*(move for n in sizes for move in self.moves(wording, n)))
                self.assert_fields(found, verdict="unreadable", line=2**sizes[0])
                self.assertIn("second run", found["reason"])

    def test_a_doubled_move_is_no_run(self):
        moves = self.moves("Move disk {0} from {1} to {2}\n")
        self.assert_fields(self.verdict_on(moves[0], *moves), verdict="illegal", first_error=2)
        self.assert_fields(self.verdict_on(*moves, moves[-1]), verdict="illegal", first_error=8)

    def test_names_keep_their_letters(self):
        moves = self.moves("Move disk {0} from {1} to {2}\n", pegs="T1,T2,T3")
        self.assert_fields(self.verdict_on(*moves, options=["--from", "T1"]),
                           verdict="optimal", to="T3", spare="T2")
        self.assert_fields(self.verdict_on(*self.moves("from{1}to{2}\n", pegs="1,2,3")),
                           verdict="optimal", to="3")

    def test_prose_is_unreadable_but_output_in_it_is_read(self):
        words = ["".join(word) for word in itertools.product("bdgkp", "aeiou", "mnrs")]
        prose = "".join(" ".join(words[i:i + 10]) + "\n" for i in range(0, len(words), 10))
        self.assert_fields(self.verdict_on(prose), verdict="unreadable")
        moves = self.moves("Move disk {0} from {1} to {2}\n")
        self.assert_fields(self.verdict_on(prose, *moves[1:]), verdict="illegal")


class OwnListings(CheckCase):
    def assert_optimal(self, rule, disks, names, start, goal, given):
        pegs = ["--pegs", ",".join(names)]
        for form in FORMS:
            with self.subTest(rule=rule, disks=disks, names=names, way=(start, goal), form=form):
                listing = self.text("moves", rule, disks, *pegs, f"--from={names[start]}",
                                    f"--to={names[goal]}", "-f", form)
                found = self.verdict(rule, *(pegs if given else []), "-", stdin=listing)
                self.assert_fields(found, verdict="optimal", disks=disks,
                                   **{"from": names[start], "to": names[goal]})

    def test_any_start_and_goal(self):
        ways = itertools.permutations(range(3), 2)
        for rule, disks, names, way in itertools.product(RULES, [1, 2, 5], ["ABC", "123"], ways):
            self.assert_optimal(rule, disks, names, *way, given=False)

    def test_awkward_names(self):
        awkward = [support.AWKWARD_PEGS[1], ["Big Ben", "Big", "-5"],
                   ["3", "1", "2"], ["@x", "it's", "a;b"]]
        for rule, disks, names in itertools.product(RULES, [2, 4], awkward):
            self.assert_optimal(rule, disks, names, 0, 2, given=True)

    def test_names_of_several_words_are_found_unaided(self):
        for names in ["Ünten", "左", "🗼"], ["old post", "Big Ben", "far away"]:
            self.assert_optimal("simple", 4, names, 0, 2, given=False)

    def test_names_that_are_no_words_are_never_misread(self):
        for disks, names, form in itertools.product(
                [1, 2, 4], [*support.AWKWARD_PEGS, ["a", "A", "2"], ["a", "A", "b"]], FORMS):
            listing = self.text("moves", disks, "--pegs", ",".join(names), "-f", form)
            for given in [], ["--pegs", ",".join(names)]:
                with self.subTest(listing=listing, given=given):
                    found = self.verdict(*given, "-", stdin=listing)
                    self.assertIn((found["verdict"], found["disks"]),
                                  [("optimal", disks), ("unreadable", None)])

    def test_milestones_beyond_the_beginning(self):
        self.assert_optimal("simple", 14, "ABC", 0, 2, given=False)
        self.assert_optimal("strict", 9, "123", 2, 0, given=False)

    def test_no_disks(self):
        for form in FORMS:
            self.assert_fields(self.verdict(0, "-", stdin=self.text("moves", 0, "-f", form)),
                               verdict="optimal", moves=0)

    def test_the_frame_is_the_solvers(self):
        for rule, disks, start in ("simple", 4, "A"), ("strict", 3, "A"), ("strict", 3, "B"):
            task = [rule, disks, "--from", start, "--to", "C"]
            lines = self.text("moves", *task, "-f", "plain").splitlines(keepends=True)
            for move in self.json("moves", *task)["moves"][1:]:
                found = self.verdict(*task, "-", stdin="".join(lines[:move["move"] - 1]))
                self.assert_fields(found, verdict="unfinished", departs=move["move"],
                                   frame=move["frame"], minimum=len(lines))


class Streams(CheckCase):
    def setUp(self):
        super().setUp()
        self.lines = self.text("moves", 16, "-f", "plain").splitlines(keepends=True)

    def test_a_late_fault(self):
        self.lines[60000] = "Move disk 16 from C to A\n"
        text = "n?\r\n" + "".join(self.lines).replace("\n", "\r\n")
        self.assert_fields(self.verdict("-", stdin=text),
                           verdict="illegal", first_error=60001, line=60002, moves=65535)

    def test_a_late_line_in_other_words_is_not_called_wrong(self):
        self.lines[32767] = "Now the largest goes from A to C!\n"
        self.assert_fields(self.verdict("-", stdin="".join(self.lines)),
                           verdict="unreadable", line=32768)

    def test_one_long_line(self):
        for wording in "{1}→{2}", "({0}, '{1}', '{2}'), ", "将{0}号盘从{1}移到{2}。":
            text = "".join(wording.format(*line.split()[2::2]) for line in self.lines)
            self.assert_fields(self.verdict("-", stdin=text), verdict="optimal", moves=65535)

    def test_a_list_past_the_limit_is_refused_at_once(self):
        with open(self.folder / "huge.txt", "wb") as huge:
            huge.truncate(2**30 + 1)
        self.assertIn("1 GiB", self.refusal("check", "huge.txt"))

    def test_a_late_letter_in_another_encoding_changes_nothing(self):
        text = "".join(self.lines) + "Número de movimientos: 65535\n"
        self.assert_fields(self.verdict("-", stdin=text.encode("cp1252")), verdict="optimal")

    def test_other_bytes_are_not_text(self):
        self.assertIn("not text", self.verdict(support.RECTREE)["reason"])


class Patterns(CheckCase):
    def listing(self, wording, pegs="A,B,C"):
        moves = self.json("moves", 3, "--pegs", pegs)["moves"]
        return [wording.format(**move) for move in moves]

    def check(self, pattern, *lines):
        return self.verdict("--pattern", pattern, "-", stdin="".join(lines))

    def test_it_says_which_field_is_which(self):
        for wording, pattern, pegs in [
                ("Ring {disk}: {from} to {to}\n", "Ring {disk}: {from} to {to}", "A,B,C"),
                ("{to} {disk} {from}\n", "{to} {disk} {from}", "1,2,3"),
                ("{move}. {frame} {to}/{from}\n", "{} {to}/{from}", "0,1,2"),
                ("{move} {disk} {from} {to}\n", "{} {from} {to}", "1,2,3"),
                ("{to}{from} ", "{to}{from}", "x,y,z"),
                ("to {from} from {to}\n", "to {from} from {to}", "old post,Big Ben,far away")]:
            with self.subTest(pattern):
                lines = self.listing(wording, pegs)
                if pegs == "x,y,z":
                    lines = [line.upper() for line in lines]
                self.assert_fields(self.check(pattern, *lines), verdict="optimal", moves=7)
                self.assert_fields(self.check(pattern, *lines[:3], *lines[2:]), verdict="illegal")

    def test_other_lines_are_not_moves(self):
        lines = self.listing("Ring {disk}: {from} to {to}\nplan: {to} -> {from}\n")
        self.assert_fields(self.verdict("-", stdin="".join(lines)), verdict="unreadable")
        self.assert_fields(self.check("Ring {disk}: {from} to {to}", "How many? ", *lines),
                           verdict="optimal", moves=7, skipped=7)

    def test_a_line_that_does_not_fit_is_no_break_between_two_runs(self):
        lines = self.listing("Move disk {disk} from {from} to {to}\n")
        lines[1] = lines[1].replace("disk", "plate no.")
        found = self.check("Move disk {disk} from {from} to {to}", *lines)
        self.assertRegex(found["reason"], "does not fit --pattern")

    def test_the_pattern_that_is_offered_reads_the_list(self):
        file = MOVES / "extra-move-in-other-words.txt"
        offered = shlex.split(self.verdict(file)["reason"].partition("as in ")[2])
        self.assert_fields(self.verdict(*offered, file), verdict="optimal", skipped=1)

    def test_a_pattern_never_drops_a_move_in_silence(self):
        for name, pattern in [
                ("offered-pattern-passes.txt", "{from} a Torre: {to} Mover disco de"),
                ("offered-pattern-rotated.txt", "a {to} Mover el disco {disk} de {from}"),
                ("offered-pattern-drops-base.txt", "Transferring disk {disk} from {from} to {to}")]:
            self.assert_fields(self.verdict(3, MOVES / name, "--pattern", pattern),
                               verdict="unreadable")
        found = self.verdict(MOVES / "extra-move-in-other-words.txt",
                             "--pattern", "Move disk {disk} from {from} to {to}")
        self.assertRegex(found["remark"], "line 5 may be a move")

    def test_a_pattern_that_fits_no_line(self):
        found = self.check("Ring {from} to {to}", *self.listing("{from} -> {to}\n"))
        self.assertRegex(found["reason"], "no line is worded as --pattern says")

    def test_a_pattern_names_both_pegs_once(self):
        for pattern in "{from} to", "{from} {to} {to}", "{disk}{disk}{from}{to}":
            self.assertIn("{from} and {to}", self.refusal("check", "-", "--pattern", pattern))


class Reports(CheckCase):
    def test_a_fault_in_full(self):
        text = " ".join(self.text("check", MOVES / "swapped-arguments.txt", status=1).split())
        for part in ["illegal", "7 moves of 3 disks from A to C", "No line was skipped",
                     "Move 4, on line 4: the top disk on A is 1, not 3",
                     "4 │ Move disk 3 from A to C",
                     "(1) │ │ (==3==) (=2=) │", "at move 3", "frame 4, simpleHanoi(1, C, B, A)"]:
            self.assertIn(part, text)

    def test_a_class_has_a_row_each_and_survives_a_missing_file(self):
        files = [*CLASS, "missing.txt", self.folder]
        verdicts = ["optimal", "optimal", "illegal", "unfinished", "solved"] + ["unreadable"] * 3
        found = self.json("check", *files, status=1)
        self.assertEqual([each["verdict"] for each in found], verdicts)
        rows = csv.DictReader(io.StringIO(self.text("check", *files, "-f", "csv", status=1)))
        self.assertEqual(list(rows), [{key: "" if value is None else str(value)
                                       for key, value in each.items()} for each in found])
        table = self.text("check", *files, status=1).splitlines()[2:2 + len(files)]
        for line, file, verdict in zip(table, files, verdicts):
            self.assertEqual(line[len(str(file)):].split()[0], verdict)

    def test_a_class_may_mix_encodings(self):
        files = ["clean.txt", "powershell.txt", "windows-1252.txt", "latin-1.txt", "spanish.txt"]
        found = self.json("check", *(MOVES / name for name in files))
        self.assertEqual([each["verdict"] for each in found], ["optimal"] * len(files))
        for name in "windows-1252.txt", "spanish.txt":
            self.assertIn("Número", self.text("check", MOVES / name))

    def test_a_row_says_what_a_marker_must_know(self):
        def listing(*words):
            return self.text("moves", *words, "-f", "plain")

        lists = [(listing(3, "--to", "B"), "optimal .* ends on the middle peg, B"),
                 (listing(3, "--from", "C", "--to", "A"), "optimal .* starts on the right peg, C"),
                 (listing(2), "unfinished .* A +C .* right for 2 disks, not 3"),
                 ("n?\n" + listing(3) + "Traceback\nError\n", "optimal .* then: Traceback$"),
                 (listing(3, "--pegs", "source,auxiliary,destination"), "optimal .* 0$"),
                 ("x" * 200 + "\n" + listing(3), "optimal .* skipped: x+…$")]
        for i, (text, _) in enumerate(lists):
            (self.folder / f"{i}.txt").write_text(text)
        rows = self.text("check", 3, *(f"{i}.txt" for i in range(len(lists))), status=1)
        for row, (_, wanted) in zip(rows.splitlines()[2:], lists):
            self.assertRegex(row.rstrip(), wanted)
            self.assertLessEqual(len(row), 120)
        self.assertRegex(self.text("check", "3.txt"), r"(?s)1 │ n\?.*9 │ Traceback")

    def test_places_stand_for_any_names_that_have_them(self):
        for pegs, goal, verdict in [("1,2,3", "3", "optimal"), ("1,2,3", "2", "unfinished"),
                                    ("source,spare,target", "target", "optimal"),
                                    ("source,spare,target", "spare", "unfinished"),
                                    ("red,green,blue", "blue", "unreadable")]:
            listing = self.text("moves", 3, "--pegs", pegs, "--to", goal, "-f", "plain")
            self.assert_fields(self.verdict("--from", "left", "--to", "right", "-", stdin=listing),
                               verdict=verdict)

    def test_a_program_is_not_its_output(self):
        found = self.verdict(support.ROOT / "examples" / "programs" / "homework.py")
        self.assertRegex(found["reason"], "is a program.* pipe")

    def test_students_text_stays_text(self):
        (self.folder / "=1+1").write_text("A -> C\n\x1b[31m\x07A -> C\n")
        row = self.text("check", "=1+1", "-f", "csv", status=1).splitlines()[1]
        self.assertTrue(row.startswith("'=1+1,illegal"), row)
        self.assertNotRegex(self.text("check", "=1+1", status=1), "[\x1b\x07]")

    def test_refusals(self):
        clean = MOVES / "clean.txt"
        for words, message in [([], "name the files"), (["strict", 3], "name the files"),
                               (["missing.txt"], "cannot read missing.txt"),
                               ([65, clean], "0 to 64"),
                               ([clean, "--encoding", "klingon"], "unknown"),
                               ([clean, "--from", "A", "--to", "A"], "start and end"),
                               ([clean, "--pegs", "A,B,C", "--to", "D"], "names no peg"),
                               ([clean, "--depth", 2], "makes no sense")]:
            self.assertIn(message, self.refusal("check", *words))
