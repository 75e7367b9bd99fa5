"""Animations, read back by Poppler, qpdf and ImageMagick, and held against the saved trace."""

import html
import itertools
import json
import random
import re
from statistics import mean

from support import AWKWARD_PEGS, ROOT, Case

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax=".*?">(.*?)</word>')
DISK_1 = bytes.fromhex("F8D588")


def sentence_for(event):
    """A pattern for what must be said of an event of the saved trace."""
    frame = event["frame"]
    if event["event"] == "call":
        return rf"(calls|starts with) frame {frame}, {event['function']}\("
    if event["event"] == "return":
        return rf"(Frame {frame}|In frame {frame}, .*, so it) returns"
    if "disk" in event:
        return (rf"Move {event['order']}: frame {frame} moves disk {event['disk']} "
                rf"from {event['from']} .*to {event['to']}")
    return rf" {event['order']}, in frame {frame}: {re.escape(event['text'])}"


def pegs_on(words):
    """The disks' numbers that stand over three evenly spaced names, bottom first."""
    names = [[word for word in words if word[2] == name] for name in "ABC"]
    for a, b, c in itertools.product(*names):
        if a[1] == b[1] == c[1] and b[0] - a[0] > 35 and abs(a[0] + c[0] - 2 * b[0]) < 0.5:
            return {name: [int(word[2]) for word in sorted(words, key=lambda word: -word[1])
                           if abs(word[0] - x) < 0.5 and y - 90 < word[1] < y]
                    for x, y, name in (a, b, c)}


class Pdf(Case):
    def pages(self, *words, **more):
        """The text of each page, all of which have one size."""
        self.said = self.rectree("animate", *words, "-o", "steps.pdf", **more).stderr
        self.tool("qpdf", "--check", "steps.pdf")
        info = self.tool("pdfinfo", "-l", 999, "steps.pdf").stdout
        self.size, = {(float(w), float(h)) for w, h in re.findall(r"size: +(\S+) x (\S+)", info)}
        text = self.tool("pdftotext", "-raw", "steps.pdf", "-").stdout
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def words(self):
        """For each page, the middle, the top and the text of every word, all of them on it."""
        pages = self.tool("pdftotext", "-bbox", "steps.pdf", "-").stdout.split("<page ")[1:]
        found = [WORD.findall(page) for page in pages]
        for left, top, right, _ in itertools.chain(*found):
            self.assertTrue(0 < float(left) < float(right) < self.size[0])
            self.assertTrue(0 < float(top) < self.size[1] - 8)
        return [[(round(float(left) + float(right), 1) / 2, round(float(top), 1),
                  html.unescape(text)) for left, top, right, text in page] for page in found]

    def assert_tells(self, pages, events):
        self.assertEqual(len(pages), 1 + len(events))
        for step, (page, event) in enumerate(zip(pages[1:], events), 1):
            self.assertRegex(page, sentence_for(event))
            self.assertIn(f"Step {step} of {len(events)}", page)

    def numbered_events(self, *subject):
        return [event for event in self.events(*subject)[1] if event["frame"]]

    def test_a_page_for_each_event_of_every_subject(self):
        for subject in [(3,), ("strict", 2), ("strict", 3, "--to", "B"), ("three-call", 3),
                        ("unrolled", 2), ("mergesort",), ("fib", 4), ("factorial", 4),
                        ("gcd", 12, 18)]:
            with self.subTest(subject=subject):
                self.assert_tells(self.pages(*subject), self.numbered_events(*subject))
                self.assertEqual(self.said, "")

    def test_the_pegs_follow_the_moves_and_nothing_else_shifts(self):
        self.pages(3)
        pages, pegs = self.words(), {"A": [3, 2, 1], "B": [], "C": []}
        for words, event in zip(pages, [{}, *self.numbered_events(3)]):
            if "disk" in event:
                pegs[event["to"]].append(pegs[event["from"]].pop())
            self.assertEqual(pegs_on(words), pegs)
        caption_top = next(top for _, top, text in pages[0] if text == "Start")
        for words in pages:
            strays = {word for word in set(words) - set(pages[0]) if word[1] < caption_top - 1}
            self.assertLessEqual(len(strays), 3)
            self.assertTrue(all(text in "123" for _, _, text in strays))

    def test_the_code_marks_the_line_of_each_move(self):
        pages = self.pages(2, "--code", "c")
        self.assertIn("void simpleHanoi(int n,", pages[0])
        self.tool("pdftoppm", "-r", 72, "steps.pdf", "page")
        for number, event in enumerate(self.numbered_events(2, "--code", "c"), 2):
            if "disk" in event:
                words = self.words()[number - 1]
                x, top = next((x, top) for x, top, text in words if text == "move(n,")
                self.assertIn(str(event["line"]), [text for _, y, text in words if y == top])
                picture, = self.folder.glob(f"page-{number:02}.ppm")
                colours = [self.tool("convert", picture, "-format", f"%[hex:p{{{x - 40:.0f},{y}}}]",
                                     "info:").stdout for y in (int(top) + 6, int(top) + 18)]
                self.assertEqual(colours, ["FDF4C8", "F1F3F6"])
        self.assertNotIn("void", self.pages(2, "--code", "c", "--no-legend")[0])
        self.assertIn("quotes only its own line", self.said)

    def test_a_step_that_speaks_of_a_line_shows_it(self):
        queens = ROOT / "examples" / "programs" / "queens.py"
        for subject, more in (([4], ["--page", "beamer"]), ([2], ["--no-legend"]), ([2], []),
                              (["mergesort", "3,1,2"], ["--page", "slide"]),
                              ([queens], ["--depth", 2, "--page", "slide"])):
            code = self.events(*subject)[0]["source"].split("\n")
            spoken = [(page, int(number)) for page in self.pages(*subject, *more)
                      for number in re.findall(r"at line (\d+)", page)]
            self.assertGreater(len(spoken), 3)
            for page, number in spoken:
                self.assertIn(f"{number} " + " ".join(code[number - 1].split()), page)

    def test_a_slide_holds_three_strict_disks_whole(self):
        for page in ("slide", "beamer"):
            self.pages("strict", 3, "--page", page)
            self.assertNotIn("folded", self.said)

    def test_hidden_ghosts_are_mentioned_and_shown_ones_are_steps(self):
        self.assertEqual(sum("a base case, returned" in page for page in self.pages(3)), 8)
        self.assertEqual(len(self.pages(3, "--ghosts")), 1 + len(self.events(3)[1]))

    def test_any_part(self):
        chance, events = random.Random(4), self.numbered_events(4)
        places = [i for i, event in enumerate(events) if "disk" in event]
        for _ in range(5):
            first, last = sorted(chance.sample(range(14), 2))
            pages = self.pages(4, "--at", first + 1, "--count", last - first + 1)
            self.assertIn(f"Just before move {first + 1}.", pages[0])
            self.assert_tells(pages, events[places[first]:places[last] + 1])
        call, end = [i for i, event in enumerate(events)
                     if event["frame"] == 9 and "disk" not in event]
        self.assert_tells(self.pages(4, "--frame", 9), events[call:end + 1])
        self.assertEqual(len(self.pages(4, "--count", 0)), 1)

    def test_depth_steps_over_a_fold(self):
        pages = self.pages(4, "--depth", 1)
        self.assertEqual(re.findall(r"in one step: moves (\S+)\.", " ".join(pages)),
                         ["1–7", "9–15"])
        self.assertEqual(pegs_on(self.words()[2]), {"A": [4], "B": [3, 2, 1], "C": []})
        self.assertIn("Frame 2 returns; frame 1 resumes", pages[3])
        self.assertEqual(len(self.pages(64, "--depth", 1)), len(pages))
        self.assertIn("moves 3–4.", self.pages(4, "--depth", 1, "--at", 3, "--count", 2)[1])

    def test_a_tree_folded_to_fit_still_shows_every_move(self):
        text = " ".join(self.pages(6, "--page", "slide"))
        self.assertRegex(self.said, r"folded \d+ of 63 frames")
        self.assertEqual(re.findall(r"Move (\d+): frame", text), [str(i) for i in range(1, 64)])

    def test_a_part_of_a_huge_run(self):
        text = " ".join(self.pages(64, "--at", "half", "--count", 3))
        self.assertEqual(re.findall(r"Move (\d+): frame \d+ moves disk (\d+)", text),
                         [(str(2 ** 63 + i), disk) for i, disk in enumerate(["64", "1", "2"])])
        self.assertIn("moves 993–1007 inside", self.pages(40, "--at", 1001, "--count", 3)[0])
        self.assertIn("moves 1–15 inside", self.pages(64, "--count", 5)[0])
        self.assertEqual(self.said, "")

    def test_a_slide_holds_four_disks_whole(self):
        for subject in [(4,), ("strict", 3)]:
            self.pages(*subject, "--page", "slide")
            self.assertRegex(self.said, r"\A(rectree: each step quotes only .*\n)?\Z")
            self.assertTrue(self.size[0] <= 300 / 25.4 * 72 and self.size[1] <= 150 / 25.4 * 72)
            self.assertTrue(self.words())

    def test_a_narrow_page(self):
        self.assertEqual(len(self.pages(2, "--page", "70x140mm")), 10)
        self.assertLessEqual(self.size[0], 70 / 25.4 * 72)
        self.assertTrue(self.words())

    def test_awkward_names_are_text_and_stay_on_the_page(self):
        for names, page in zip(AWKWARD_PEGS, [(), ("--page", "a4")]):
            first = self.pages(2, "--pegs", ",".join(names), *page)[0]
            goal = f"from {names[0]} to {names[2]}, with {names[1]}"
            self.assertIn(goal.replace(" ", ""), first.replace(" ", ""))  # a line may end anywhere
            self.assertTrue(self.words())

    def test_frames_that_never_return(self):
        lines = [{"format": "rectree-trace", "version": 1},
                 *[{"event": "call", "function": "loop", "args": {"n": n}} for n in range(3)]]
        pages = self.pages("-", stdin="".join(json.dumps(line) + "\n" for line in lines), status=1)
        self.assertEqual(len(pages), 1 + 3 + 1)
        self.assertIn(self.said.removeprefix("rectree: ").strip(), pages[-1])

    def test_runs_with_next_to_nothing(self):
        self.assertEqual(len(self.pages(0)), 3)
        empty = '{"format": "rectree-trace", "version": 1}\n{"event": "end"}\n'
        page, = self.pages("-", stdin=empty)
        self.assertIn("makes no call", page)

    def test_every_option_has_an_effect(self):
        results = set()
        options = [(), ("--label", "call"), ("--label", "code"), ("--sideways",), ("--ghosts",),
                   ("--label", "code", "--code", "c"), ("--title", "Lecture 5"), ("--no-legend",),
                   ("--theme", "dark"), ("--theme", "print"), ("--transparent",), ("--page", "a4")]
        for option in options:
            self.rectree("animate", 2, *option, "-o", "steps.pdf")
            results.add((self.folder / "steps.pdf").read_bytes())
        self.assertEqual(len(results), len(options))

    def test_refusals(self):
        for words, said in [((64,), "18,446,744,073,709,551,615 moves .* --at and --count"),
                            ((8, "--depth", "all"), "limit is 500 steps"),
                            ((20, "--count", 501), "limit is 500 steps"),
                            ((12, "--depth", 12, "--count", 1), "smaller --depth"),
                            (("--page", "30x30mm"), "larger --page"),
                            (("--speed", 3), "--speed makes no sense .* gif"),
                            (("--dpi", 600, "-f", "gif"), "lower --dpi")]:
            self.assertRegex(self.refusal("animate", *words, "-o", "steps.pdf"), said)
        self.assertEqual(list(self.folder.iterdir()), [])


class Gif(Case):
    def delays(self, *words):
        """Makes run.gif, and returns its frames' delays in hundredths of a second."""
        self.rectree("animate", *words, "-o", "run.gif")
        lines = self.tool("identify", "-ping", "-format", "%T %W %H\n", "run.gif").stdout
        frames = [tuple(map(int, line.split())) for line in lines.splitlines()]
        (self.width, self.height), = {frame[1:] for frame in frames}
        return [frame[0] for frame in frames]

    def frames(self, *steps):
        """The RGB bytes of each frame of run.gif, as a viewer shows it."""
        self.tool("convert", "run.gif", "-coalesce", *steps, "-depth", 8, "-append", "run.rgb")
        pixels = (self.folder / "run.rgb").read_bytes()
        size = 3 * self.width * self.height
        return [pixels[at:at + size] for at in range(0, len(pixels), size)]

    def test_four_disks_are_under_a_megabyte_and_loop(self):
        self.rectree("animate", 4, "-o", "run.gif")
        gif = (self.folder / "run.gif").read_bytes()
        self.assertLess(len(gif), 1_000_000)
        self.assertIn(b"NETSCAPE2.0\x03\x01\x00\x00", gif)

    def test_the_speed_is_steps_a_second(self):
        for speed in [0.1, 2, 7, 33, 50]:
            delays = self.delays(1, "--speed", speed)
            self.assertEqual(sum(delays), round(100 * (1 + 3 + 4) / speed))
            self.assertGreaterEqual(min(delays), 2, "browsers slow down shorter ones")

    def test_a_disk_lifts_crosses_and_drops(self):
        self.delays(1, "--speed", 1, "--no-legend", "--title", "")
        way = []
        for frame in self.frames():
            at = [match.start() // 3 for match in re.finditer(DISK_1, frame)]
            disk = [divmod(i, self.width) for i in at if i % self.width > 0.62 * self.width]
            way.append((mean(x for _, x in disk), mean(y for y, _ in disk)))
        xs, ys = zip(*way)
        self.assertGreater(min(b - a for a, b in zip(xs, xs[1:])), -2)
        self.assertAlmostEqual(ys[0], ys[-1], delta=2)
        crossing = [y for x, y in way if xs[0] + 2 < x < xs[-1] - 2]
        self.assertGreater(len(crossing), 5)
        self.assertAlmostEqual(max(crossing), min(ys), delta=2)
        self.assertLess(min(ys), ys[0] - 25)
        self.assertLess(max(b - a for a, b in zip(xs, xs[1:])), (xs[-1] - xs[0]) / 6)

    def test_repainting_leaves_nothing_behind(self):
        """A picture reached by many changes is the one that is painted afresh."""
        self.delays(2, "--at", 3, "--count", 0, "--no-legend")
        afresh, = self.frames()
        above_words = 3 * self.width * (self.height - 60)
        self.delays(2, "--speed", 5, "--no-legend")
        closest = min(sum(abs(a - b) > 24 for a, b in zip(frame, afresh[:above_words]))
                      for frame in self.frames()[-9:-6])
        self.assertEqual(closest, 0)
        self.delays(2, "--speed", 50)
        has_band = [10 * bytes.fromhex("FDF4C8") in frame for frame in self.frames()]
        self.assertEqual(has_band, [False, *[True] * 8, False])  # while a frame is running

    def test_the_palette_loses_next_to_nothing(self):
        """A frame is the PDF's page, to within two levels in 255 on average.

        About one of those is Poppler's, which smooths text in its own way.
        """
        for theme, paper in [("light", "FFFFFF"), ("dark", "14181F"), ("print", "FFFFFF")]:
            words = (2, "--theme", theme, "--label", "code")
            self.assertEqual(len(self.delays(*words, "--speed", 50)), 10)
            self.rectree("animate", *words, "-o", "run.pdf")
            self.tool("pdftocairo", "-png", "-r", 108, "-f", 6, "-singlefile", "run.pdf", "page")
            shown = self.frames("-blur", "0x2")[5]
            self.tool("convert", "page.png", "-blur", "0x2", "-depth", 8, "page.rgb")
            printed = (self.folder / "page.rgb").read_bytes()
            self.assertEqual(len(shown), len(printed))
            self.assertEqual(shown[:3 * self.width], bytes.fromhex(paper) * self.width)
            self.assertLess(sum(abs(a - b) for a, b in zip(shown, printed)) / len(shown), 2)

    def test_without_pegs_there_is_a_frame_a_step(self):
        self.assertEqual(self.delays("fib", 3), [50] * 10 + [250])
