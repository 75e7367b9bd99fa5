"""Worksheets: the key agrees with the saved trace, and the sheet gives nothing away."""

import json
import re
import xml.etree.ElementTree as ET

from support import AWKWARD_PEGS, ROOT, Case

PROGRAMS = ROOT / "examples" / "programs"
ANSWER, MUTED = "#b3111e", "#525b6b"
SIX_MM = 17


def written(value):
    if isinstance(value, list):
        return ",".join(map(written, value)) or "[]"
    return str(value)


def texts(element):
    return element.findall(".//{*}text")


def values(element):
    """The texts that are not just labels."""
    return [text.text for text in texts(element) if text.get("fill") != MUTED]


def size(shape):
    if shape.get("width"):
        return float(shape.get("width")), float(shape.get("height"))
    if shape.get("rx"):
        return 2 * float(shape.get("rx")), 2 * float(shape.get("ry"))
    numbers = [float(n) for n in re.findall(r"-?[\d.]+", shape.get("d") or shape.get("points"))]
    return tuple(max(axis) - min(axis) for axis in (numbers[0::2], numbers[1::2]))


class Run:
    """What happened, read from a JSON Lines trace."""

    def __init__(self, events, pegs=None):
        self.frames, self.steps, self.has_pegs = {}, {}, bool(pegs)
        stack = []
        for event in events:
            if event["event"] == "call":
                stack.append(event["frame"])
                self.frames[event["frame"]] = {**event, "orders": [], "stack": list(stack)}
            if event["event"] == "action" and pegs:
                pegs[event["to"]].append(pegs[event["from"]].pop())
            if event.get("order"):
                self.frames[event["frame"]]["orders"].append(event["order"])
                self.steps[event["order"]] = {
                    **event, "stack": list(stack), "called": max(filter(None, self.frames)),
                    "pegs": [" ".join(map(str, peg)) or "none" for peg in (pegs or {}).values()]}
            if event["event"] == "return":
                self.frames[stack.pop()].update(value=event.get("value"), exit=event.get("line"))

    def box(self, number):
        frame = self.frames[number]
        result = [] if frame["value"] is None else [frame["value"]]
        varying = [value for name, value in frame["args"].items()
                   if self.has_pegs
                   or any(other["args"].get(name) != value for other in self.frames.values())]
        return [written(value) for value in [*varying, *result]]

    def row(self, order):
        step = self.steps[order]
        rest = ([step["disk"], step["from"], step["to"]] if "disk" in step
                else [step.get("text", step.get("value"))])
        return [written(cell) for cell in [order, step["frame"], *rest]]

    def answer(self, question):
        number = int(re.search(r"\d+", question)[0])
        if "on the stack" in question:
            moment = self.frames if "starts" in question else self.steps
            return [", ".join(map(str, moment[number]["stack"]))]
        if "resumes" in question:
            return [str(self.frames[number][field]) for field in ("parent", "line")]
        if "each peg" in question:
            return self.steps[number]["pegs"]
        if "last frame" in question:
            return [str(self.steps[number]["called"])]
        assert "At which line does frame" in question, question
        return [str(self.frames[number]["exit"])]


class Sheet:
    """A worksheet or its key, read from SVG."""

    def __init__(self, svg):
        self.root = ET.fromstring(svg)
        self.words = " ".join(text.text for text in texts(self.root))
        self.boxes = []
        for group in self.root.findall(".//{*}g"):
            kind = group.get("class")
            if kind == "frame":
                self.boxes.append({"frame": values(group), "number": [], "order": []})
            elif kind in ("number", "order"):
                self.boxes[-1][kind] += [int(number) for number in values(group)]

    def section(self, heading):
        found, inside = [], False
        for text in texts(self.root):
            if re.match(r"\d\. (The \w|Questions)", text.text):
                inside = bool(re.match(heading, text.text[3:]))
            elif inside and text.get("fill") != MUTED:
                found.append(text)
        return found

    def cells(self):
        return [text.text for text in self.section("The (?!calls)")[1:]]

    def questions(self):
        found = []
        for text in self.section("Questions"):
            if re.fullmatch(r"[a-z]\.", text.text):
                found.append(["", []])
            elif text.get("fill") == ANSWER:
                found[-1][1].append(text.text)
            else:
                found[-1][0] += text.text + " "
        return found


class WorksheetCase(Case):
    def sheet(self, *words, **more):
        return Sheet(self.text("worksheet", "-f", "svg", *words, **more))

    def pages(self, name):
        return self.tool("pdftotext", "-layout", name, "-").stdout.split("\f")[:-1]

    def paper(self, name):
        return re.search(r"Page size: +(.*)", self.tool("pdfinfo", name).stdout)[1]


class Keys(WorksheetCase):
    def assert_right(self, key, run):
        numbers = [box["number"][0] for box in key.boxes]
        for number, box in zip(numbers, key.boxes):
            shown = [text for text in box["frame"] if text != run.frames[number]["function"]]
            self.assertEqual((shown, box["order"]), (run.box(number), run.frames[number]["orders"]))
        self.assertEqual(numbers, sorted(set(numbers)))
        cells = key.cells()
        rows = range(int(cells[0]), int(cells[0]) + len(cells) // len(run.row(1)))
        self.assertEqual(cells, [cell for order in rows for cell in run.row(order)])
        self.assertGreaterEqual(len(key.questions()), 3)
        for question, answer in key.questions():
            self.assertEqual(answer, run.answer(question), question)
        return numbers, list(rows)

    def hanoi(self, subject, disks, *options):
        key = self.sheet(subject, disks, "--answers", *options)
        start, goal = re.search(r"disks from (\w) to (\w)", key.words).groups()
        pegs = {"A": [], "B": [], "C": [], start: list(range(disks, 0, -1))}
        return key, Run(self.events(subject, disks, "--from", start, "--to", goal)[1], pegs)

    def test_hanoi(self):
        for subject, disks in [("simple", 3), ("simple", 4), ("strict", 3), ("three-call", 3),
                               ("unrolled", 3)]:
            for seed in range(6):
                with self.subTest(subject=subject, disks=disks, seed=seed):
                    key, run = self.hanoi(subject, disks, "--seed", seed)
                    self.assertEqual(self.assert_right(key, run),
                                     (sorted(filter(None, run.frames)), list(run.steps)))

    def test_other_subjects_programs_and_saved_traces(self):
        self.rectree("trace", "fib", 4, "-o", "saved.jsonl")
        for subject in [["mergesort"], ["fib", 5], ["factorial", 5], ["gcd", 1071, 462],
                        [PROGRAMS / "queens.py"], ["saved.jsonl"]]:
            run = Run(self.events(*subject)[1])
            for seed in range(3):
                with self.subTest(subject=subject, seed=seed):
                    key = self.sheet(*subject, "--answers", "--seed", seed)
                    self.assertEqual(self.assert_right(key, run),
                                     (list(run.frames), list(run.steps)))

    def test_a_large_tree_is_folded_and_says_how_much(self):
        key, run = self.hanoi("simple", 7)
        numbers, rows = self.assert_right(key, run)
        hidden = sum(map(int, re.findall(r"(\d+) frames", key.words)))
        self.assertEqual((len(numbers) + hidden, rows), (127, list(range(1, 17))))
        self.assertIn(f"folded {hidden} of 127 frames",
                      self.rectree("worksheet", 7, "-o", "s.pdf").stderr)

    def test_one_frame_keeps_the_numbers_of_the_run(self):
        key = self.sheet(5, "--frame", 18, "--answers")
        run = Run(self.events(5)[1], {"A": [5, 4, 3, 2, 1], "B": [], "C": []})
        for step in run.steps.values():
            step["stack"] = [frame for frame in step["stack"] if frame >= 18]
        self.assertEqual(self.assert_right(key, run), (list(range(18, 25)), list(range(17, 24))))


class Sheets(WorksheetCase):
    def test_the_sheet_is_the_key_without_its_answers(self):
        def given(sheet):
            return [(text.text, text.get("x"), text.get("y")) for text in texts(sheet.root)
                    if text.get("fill") != ANSWER and not re.match("Name|.*, seed", text.text)]

        for subject in [[3], ["strict", 3], ["mergesort"], ["fib", 7]]:
            sheet, key = self.sheet(*subject), self.sheet(*subject, "--answers")
            self.assertEqual(given(sheet), given(key))
            self.assertEqual([text for text in texts(sheet.root) if text.get("fill") == ANSWER], [])
            ids = {element.get("id") for element in sheet.root.iter()}
            self.assertEqual(ids - {"pegs"}, {None, "legend"})
            self.assertEqual(len(sheet.root.findall(".//{*}title")), 1)

    def test_runs_that_differ_only_in_their_answers_give_the_same_file(self):
        lines = self.text("trace", "fib", 5, "-f", "jsonl").splitlines()
        events = [json.loads(line) for line in lines]
        boxes = self.sheet("fib", 5).boxes
        for event in events[1:-1]:
            if event["event"] == "call" and not boxes[event["frame"] - 1]["frame"]:
                event["args"]["n"] = 9
            elif event["event"] == "return" and event["order"] > 1 and event["frame"] > 1:
                event["value"] = 7
        (self.folder / "true.jsonl").write_text("\n".join(lines))
        (self.folder / "false.jsonl").write_text("\n".join(map(json.dumps, events)))
        for output in ["pdf", "svg", "tex"]:
            files = []
            for name in ["true", "false"]:
                self.rectree("worksheet", f"{name}.jsonl", "-o", f"s.{output}",
                             "--key", f"k.{output}")
                files.append([(self.folder / f"{kind}.{output}").read_bytes() for kind in "sk"])
            self.assertEqual(files[0][0], files[1][0])
            self.assertNotEqual(files[0][1], files[1][1])

    def test_blanks_have_one_size_whatever_the_peg(self):
        key = self.sheet(3, "--pegs", "I,middle,WWW", "--answers")
        widths = set()
        for group in key.root.findall(".//{*}g[@class='frame']"):
            widths |= {round(size(shape)[0]) for shape, text in zip(group, group[1:])
                       if text.get("fill") == ANSWER and not text.text.isdigit()}
        self.assertEqual(len(widths), 1)

    def test_there_is_room_to_write(self):
        for subject in [[4], ["strict", 3], ["mergesort"], ["fib", 9], [8]]:
            key = self.sheet(*subject, "--answers")
            blanks = [size(shape) for shape in key.root.iter() if shape.get("fill") == "#fdf4c8"]
            answers = [text for text in texts(key.root) if text.get("fill") == ANSWER]
            self.assertEqual(len(blanks), len(answers) - 1)  # one is the words "Answer key"
            self.assertGreaterEqual(min(map(min, blanks)), SIX_MM)

    def test_blank_chooses_what_is_left_out(self):
        for blank, part in [("bindings", "frame"), ("frames", "number"), ("order", "order")]:
            model, *boxes = self.sheet(4, "--blank", blank).boxes
            self.assertEqual(model, {"frame": ["4", "A", "C", "B"], "number": [1], "order": [8]})
            self.assertEqual({name: sum(not box[name] for box in boxes) for name in model},
                             {"frame": 0, "number": 0, "order": 0, part: 11})

    def test_a_trace_without_code_asks_only_what_its_shape_tells(self):
        call, back = '{"event": "call", "function": "f", "args": {"n": 7}}', '{"event": "return"}'
        act = '{"event": "action", "text": "secret"}'
        trace = "\n".join([call, call, act, back, call, act, back, back])
        sheet = self.sheet("-", stdin=trace)
        self.assertEqual([(box["frame"], box["order"]) for box in sheet.boxes],
                         [(["f"], []), (["f"], [1]), (["f"], [2])])
        self.assertIn("At the start: n = 7", sheet.words)
        self.assertEqual(sheet.cells(), [])
        self.assertIn("--blank frames",
                      self.refusal("worksheet", "-", "-f", "svg", "--blank", "order", stdin=trace))

    def test_a_failed_program_keeps_its_diagnosis_off_the_sheet(self):
        result = self.rectree("worksheet", PROGRAMS / "wrong_homework.c", "-o", "s.pdf", status=1)
        self.assertIn("illegal", result.stderr)
        self.assertNotRegex("".join(self.pages("s.pdf")), "illegal|each peg")


class Seeds(WorksheetCase):
    def tasks(self, *words):
        self.rectree("worksheet", *words, "--copies", 6, "-o", "s.pdf")
        return re.findall(r"disks from (\w) to (\w)", "".join(self.pages("s.pdf")))

    def test_the_seed_varies_the_pegs_unless_they_are_given(self):
        self.assertEqual(len(set(self.tasks(2))), 6)
        self.assertEqual(self.tasks("strict", 2), [("A", "C"), ("C", "A")] * 3)
        self.assertEqual(self.tasks(2, "--to", "C"), [("A", "C")] * 6)

    def test_the_seed_varies_the_blanks_and_the_questions(self):
        sheets = [self.sheet("fib", 5, "--seed", seed) for seed in range(8)]
        self.assertEqual(len({str(sheet.boxes) for sheet in sheets}), 8)
        self.assertEqual(len({str(sheet.questions()) for sheet in sheets}), 8)

    def test_copies_are_the_sheets_of_consecutive_seeds(self):
        self.rectree("worksheet", 4, "--seed", 41, "--copies", 3, "-o", "s.pdf", "--key", "k.pdf")
        sheets, keys = [], []
        for seed in (41, 42, 43):
            self.rectree("worksheet", 4, "--seed", seed, "-o", "one.pdf", "--key", "its.pdf")
            sheets += self.pages("one.pdf")
            keys += self.pages("its.pdf")
            self.assertIn(f"Worksheet, seed {seed}", sheets[-1])
            self.assertIn(f"Answer key, seed {seed}", keys[-1])
        self.assertEqual((self.pages("s.pdf"), self.pages("k.pdf")), (sheets, keys))


class Paper(WorksheetCase):
    def test_three_disks_fill_one_page(self):
        for options, paper in [([], "595 x 842 pts (A4)"),
                               (["--page", "letter"], "612 x 792 pts (letter)")]:
            self.rectree("worksheet", *options, "-o", "s.pdf")
            self.assertEqual(self.paper("s.pdf"), paper)
            page, = self.pages("s.pdf")
            for part in ["Name", "simpleHanoi(n - 1, src, tmp, dst)", "The moves", "on the stack"]:
                self.assertIn(part, page)

    def test_nothing_stands_in_the_margins(self):
        program = self.folder / "long.py"
        program.write_text("def f(n):\n" + f"    x = {' + '.join(['n'] * 40)}\n" * 70 +
                           "    print('w' * 50)\n    return n and f(n - 1)\nf(4)\n")
        for words in [[4], ["strict", 4, "--page", "148x210mm"], ["factorial", 20], [program],
                      [5, "--page", "297x210mm", "--title", "A long title " * 20],
                      [3, "--pegs", "the left tower,the middle tower,the right tower"]]:
            self.rectree("worksheet", *words, "--answers", "-o", "k.pdf")
            boxes = ET.fromstring(self.tool("pdftotext", "-bbox", "k.pdf", "-").stdout)
            for page in boxes.findall(".//{*}page"):
                for word in page:
                    gaps = [float(word.get("xMin")), float(word.get("yMin")),
                            float(page.get("width")) - float(word.get("xMax")),
                            float(page.get("height")) - float(word.get("yMax"))]
                    self.assertGreater(min(gaps), 40, (words, word.text))

    def test_a_tree_that_needs_a_page_goes_last(self):
        (self.folder / "a.py").write_text(
            "def p(done, rest):\n if not rest:\n  print(done)\n for i, x in enumerate(rest):\n"
            "  p(done + [x], rest[:i] + rest[i + 1:])\n return 1\np([], ['a', 'b', 'c'])\n")
        self.rectree("worksheet", "a.py", "-o", "a.pdf")
        first, second = self.tool("pdftotext", "a.pdf", "-").stdout.split("\f")[:-1]
        self.assertRegex(first, "(?s)on the last page.*Questions")
        self.assertIn("Each box is a frame", second)

    def test_latex_has_the_same_pages(self):
        self.rectree("worksheet", 4, "--standalone", "-o", "alone.tex", "--key", "k.pdf")
        self.rectree("worksheet", 4, "-o", "part.tex")
        (self.folder / "notes.tex").write_text(
            r"\documentclass[a4paper]{article}\usepackage[margin=14mm]{geometry}\usepackage{tikz}"
            r"\pagestyle{empty}\begin{document}\noindent\input{part}\end{document}")
        for name in ["alone", "notes"]:
            log = self.tool("pdflatex", "-halt-on-error", "-interaction=nonstopmode", name).stdout
            self.assertNotIn("Overfull", log)
            self.assertIn("(A4)", self.paper(f"{name}.pdf"))
            self.assertEqual(len(self.pages(f"{name}.pdf")), len(self.pages("k.pdf")))

    def test_awkward_names_stay_text(self):
        for pegs in AWKWARD_PEGS:
            self.assertLessEqual(set(pegs),
                                 set(self.sheet(2, "--pegs", ",".join(pegs), "--answers").cells()))

    def test_refusals_name_the_remedy(self):
        for words, remedy in [([1], "larger arguments"), ([64], "--frame"),
                              ([3, "--frame", 3], "--frame that makes calls"),
                              ([6, "--depth", "all"], "another --depth"),
                              ([3, "--depth", 1], "another --depth"),
                              (["--page", "slide"], "--page a4"), (["--page", "9x9mm"], "a4"),
                              (["--page", "100x100mm"], "148"),
                              (["--pegs", "W" * 99 + ",B,C"], "shorter names"),
                              (["--copies", 2, "-f", "svg"], "pdf"),
                              (["--key", "s.pdf"], "another file")]:
            with self.subTest(words=words):
                self.assertIn(remedy, self.refusal("worksheet", "-o", "s.pdf", *words))
                self.assertEqual(list(self.folder.iterdir()), [])
