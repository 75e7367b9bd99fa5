"""A real terminal for tests: tmux on a private socket, and a reader of what it shows."""

import copy
import itertools
import os
import re
import shlex
import subprocess
import time
import unicodedata

from support import RECTREE, Case

PATIENCE = 60
ROOMY = (150, 40)
BAND = 153  # the colour behind what is happening now


def moments(header, events):
    """The state after each event, by replaying the trace. Entry 0 is the start."""
    now = {"event": None, "stack": [], "pegs": header.get("start"), "order": 0, "line": None}
    result = [now]
    for event in events:
        now = {**copy.deepcopy(now), "event": event, "line": event.get("line")}
        now["order"] = event.get("order", now["order"])
        if event["event"] == "call":
            now["stack"].append(event)
            now["line"] = next(function["line"] for function in header["functions"]
                               if function["name"] == event["function"])
        elif event["event"] == "return":
            now["line"] = now["stack"].pop().get("line")
        elif now["pegs"]:
            now["pegs"][event["to"]].append(now["pegs"][event["from"]].pop())
        result.append(now)
    return result


def columns_of(text):
    """One string a column: a wide character's second is empty."""
    return [part for character in text for part in
            ((character, "") if unicodedata.east_asian_width(character) == "W" else character)]


def cells_of(capture):
    """Rows of (character, background colour)."""
    rows, paper = [], None
    for line in capture.split("\n"):
        rows.append([])
        for codes, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b]+)", line):
            rows[-1] += zip(text if text.isascii() else columns_of(text), itertools.repeat(paper))
            for code in re.findall(r"[34]8;5;\d+|\d+", codes):
                if code.startswith("48;") or code in ("0", "49"):
                    paper = int(code[5:]) if code[5:] else None
    return rows


def text_of(cells):
    return "".join([character for character, _ in cells])


class Screen:
    def __init__(self, capture):
        self.capture = capture
        self.cells = cells_of(capture)
        self.lines = [text_of(row) for row in self.cells]
        self.grid = ["".join([c or "_" for c, _ in row]) for row in self.cells]
        self.text = "\n".join(self.lines)

    def panel(self, heading):
        """The rows of cells under a heading, down to the next heading or the slider."""
        for y, line in enumerate(self.grid):
            found = re.search(rf"(?<!\S){heading}[^─]* ─+", line)
            if found:
                break
        else:
            raise AssertionError(f"there is no panel {heading}")
        rows = []
        for row, line in zip(self.cells[y + 1:], self.lines[y + 1:]):
            cells = row[found.start():found.end()]
            if "●" in line or re.match(r"[A-Z][^─]* ─", text_of(cells)):
                break
            rows.append(cells)
        return rows

    def rows(self, heading):
        return [text for text in (text_of(row).strip() for row in self.panel(heading)) if text]

    def lit(self, heading):
        """What the band lies behind in a panel."""
        return " ".join(text_of(cell for cell in row if cell[1] == BAND).strip()
                        for row in self.panel(heading)).strip()

    def step(self):
        found = re.search(r"step (\d+)", self.lines[0])
        return int(found[1]) if found else None

    def sentence(self):
        return " ".join(line.strip(" ▌") for line in self.lines if re.match(" ?▌ ", line))

    def pegs(self):
        """Each peg's disks, bottom first, as (number, colour, width in whole columns)."""
        rows = self.panel("Pegs")
        base = next(y for y, row in enumerate(rows) if "━" in text_of(row))
        piles = [[], [], []]
        for row in reversed(rows[:base]):
            for found in re.finditer(r"(?<![+\d])\d+", text_of(row)):
                colour = row[found.start()][1]
                width = sum(paper == colour for _, paper in row)
                piles[found.start() * 3 // len(row)].append((int(found[0]), colour, width))
        return piles


class TerminalCase(Case):
    """Gives each test a terminal of its own."""

    def tmux(self, *words):
        return self.tool("tmux", "-u", "-f", os.devnull, "-S", self.folder / "tmux", *words).stdout

    def open(self, command, size=(80, 24)):
        """Runs a shell command in a new terminal, which takes the place of the last."""
        self.sessions = getattr(self, "sessions", 0) + 1
        self.session = f"test{self.sessions}:"
        self.tmux("new-session", "-d", "-s", self.session[:-1], "-x", size[0], "-y", size[1],
                  "env", "-u", "NO_COLOR", "-u", "LINES", "-u", "COLUMNS", "TERM=screen-256color",
                  "sh", "-c", command)
        if self.sessions == 1:
            self.addCleanup(subprocess.run, ["tmux", "-S", self.folder / "tmux", "kill-server"],
                            capture_output=True)

    def start(self, *words, before="", size=(80, 24)):
        """Starts the stepper, and returns its first screen."""
        command = shlex.join([RECTREE, "step", *map(str, words)])
        self.open(f"{before} {command}; echo status $?; exec cat", size)
        return self.shows("q quit")

    def press(self, *keys):
        self.tmux("send-keys", "-t", self.session, *keys)

    def screen(self):
        return Screen(self.tmux("capture-pane", "-p", "-e", "-N", "-t", self.session))

    def until(self, check):
        """Looks again until the check holds: a screen may be caught half drawn."""
        deadline = time.monotonic() + PATIENCE
        while True:
            screen = self.screen()
            try:
                check(screen)
                return screen
            except (AssertionError, StopIteration) as failure:
                if time.monotonic() > deadline:
                    raise AssertionError(f"{failure}\n{screen.text}") from None
                time.sleep(0.005)

    def shows(self, *texts):
        return self.until(lambda screen: [self.assertIn(text, screen.text) for text in texts])

    def arrives(self, step):
        return self.until(lambda screen: self.assertEqual(screen.step(), step))

    def go_to(self, answer):
        self.press("g", *str(answer), "Enter")
