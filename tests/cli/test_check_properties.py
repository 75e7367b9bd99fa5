"""Seeded lists in many wordings, judged by `check` and by the plain replay below.

Each test names the verdict that it wants, or the share that may be `unreadable`, so none can pass
by giving up.
"""

import os
import random
import shlex
import textwrap

import support

ROUNDS = int(os.environ.get("ROUNDS", 3))
SEED = int(os.environ.get("SEED", 0))  # another one gives other lists
PASSES = ["optimal", "solved"]

# f and t are the source and the target, v the third peg, d the disk, k the move's number and
# p the pegs after the move. Of two wordings, the first is the smallest disk's.
WORDINGS = [
    "Move disk {d} from {f} to {t}\n",
    "\n Move disk {d} from peg {f} to peg {t}.",
    "Step {k}: move disc #{d} from tower '{f}' to tower '{t}'\n",
    "Move disk {d} from {f} to {t} using {v}\n",
    "Move a disk from {f} to {t}\n",
    "Move 1 disk from {f} to {t}\n",
    "{d} th Disk moved from {f} to {t}\n",
    "move disk from peg {f} -> peg {t} : # {k}\n",
    "Move {d} from {f} to {t}\n\n",
    "Move disk {d} to {t} from {f}\n",
    "{t} receives disk {d} from {f}\n",
    "Take the top disk off {f} and put it on {t}\n",
    "The disk on {f} goes to {t}\n",
    "disk={d} dst={t} src={f}\n",
    "{k:3}. [{d}] {f} ==> {t}\n",
    "{d}[{f} -> {t}]\n",
    "{k}: {f}->{t} ({k} ruchy)\n",
    "{f} → {t}\n",
    "{t} <- {f}\n",
    "{t} ⟵ {f} (disk {d})\n",
    "<{f}> to <{t}>\n",
    "{f} --{d}--> {t}\n",
    "{f} {t}\n",
    "{f}-{t}\n",
    "({f}, {t})\n",
    "{d} {f} {t}\n",
    "{k}\t{d}\t{f}\t{t}\r\n",
    "{f},{t},{d}\n",
    "move({d}, {f}, {t})\n",
    '{{"disk": {d}, "to": "{t}", "from": "{f}"}},\n',
    "\x1b[1;32mMove\x1b[0m disk \x1b[33m{d}\x1b[0m from \x1b[31m{f}\x1b[0m to \x1b[34m{t}\x1b[m\n",
    "{indent}Move disk {d} from {f} to {t}\n",
    "Move disk {d} from {f} to {t}    {p}\n",
    "{f} -> {t}\n{p}\n",
    "Move disk {d} from {f} to {t}\n{column}\n",
    "Move disk {d} from {f} to {t}. ",
    "From {f} to {t}/n",
    "({f},{t}) ",
    "{f}->{t}, ",
    "({d}, '{f}', '{t}'), ",
    ("Move disk 1 from rod {f} to rod {t}\n", "Move disk {d} from {f} to {t}\n"),
    ("Move Disk 1 {f} to {t}\n", "Move Disk {d} from {f} to {t}\n"),
    ("Move the top disk from {f} to {t}\n", "Move disk {d} from {f} to {t}\n"),
    ("Moving the disk from {f} to {t}\n", "Shift disk from {f} to {t}\n"),
    ("{f} --> {t}\n", "disk {d}: {f} to {t}\n"),
    "{k}. Move {size} disk from {f} to {t}\n",
    "Move the {size} disk from {f} to {t} (move {k})\n",
    "Put disk {d} on {t} (was on {f})\n",
    "Move {d}: {f} -> {t}   {heights}\n",
    "Mover el disco {d} de {f} a {t}\n",
    "Mover el disco {d} de la torre {f} a la torre {t}\n",
    "Mueve a {t} el disco {d} desde {f}\n",
    "Mova o disco {d} do pino {f} para o pino {t}\n",
    "Déplacer le disque {d} de la tour {f} vers la tour {t}\n",
    "Lege Scheibe {d} von Stab {f} auf Stab {t}\n",
    "Nach {t} kommt Scheibe {d} von {f}\n",
    "Sposta il disco {d} dal piolo {f} al piolo {t}\n",
    "Verplaats schijf {d} van {f} naar {t}\n",
    "Przenieś krążek {d} z {f} do {t}\n",
    "Переместить диск {d} со стержня {f} на стержень {t}\n",
    "Pindahkan cakram {d} dari {f} ke {t}\n",
    "Chuyển đĩa {d} từ cọc {f} sang cọc {t}\n",
    "{d}. diski {f} çubuğundan {t} çubuğuna taşı\n",
    "Siirrä kiekko {d} tangosta {f} tankoon {t}\n",
    "Μετακίνησε τον δίσκο {d} από {f} στο {t}\n",
    "انقل القرص {d} من {f} إلى {t}\n",
    "डिस्क {d} को {f} से {t} पर ले जाएं\n",
    "第{k}步：将{d}号盘子从{f}柱移动到{t}柱\n",
    "{f} 塔移到 {t} 塔\n",
    "円盤{d}を{f}から{t}へ移動\n",
    "{t}へ{f}から円盤{d}を移す\n",
    "{d}번 원반을 {f}에서 {t}로 이동\n",
]
# The forms that the manual lists, which every usual mistake must leave readable.
MANUAL = ["Move disk {d} from {f} to {t}\n", "Mover el disco {d} de {f} a {t}\n",
          "将{d}号盘从{f}移到{t}\n", "{f} --> {t}\n", "{t} <- {f}\n", "{f} {t}\n",
          "('{f}', '{t}'), ", "{k}. {f} -> {t}\n"]
SIZES = ["tiny", "small", "medium", "large", "huge", "giant", "vast", "colossal"]
NAMES = ["A,B,C", "a,b,c", "1,2,3", "0,1,2", "X,Y,Z", "S,A,D", "left,middle,right", "L,M,R",
         "Source,Auxiliary,Destination", "red,green,blue", "I,II,III", "左,中,右"]
BEFORE = ["", "", "Enter the number of disks: ", "How many disks (1-9)? {n}\n",
          "=== Tower of Hanoi ===\n\n", "{total}\n", "Enter n: \nThe moves are:\n",
          "Moving {n} disks from {start} to {goal} using {spare}\n", "Lab 1-2\n",
          "Rules:\n1. Only one disk can be moved at a time.\n"
          "2. Move all disks from rod {start} to rod {goal}.\n"]
AFTER = ["", "", "\nDone.\n", "\nTotal moves: {total}\n", "\n{total}\n",
         "\nAll {n} disks were moved from {start} to {goal}.\n",
         "\nSuccessfully moved tower from {start} to {goal}.\n",
         "\nMoves from {start} to {goal}: {total}\n",
         "\nProcess returned 0 (0x0)   execution time : 1.203 s\nPress any key to continue.\n"]


def solution(n, start, goal):
    if n > 0:
        yield from solution(n - 1, start, 3 - start - goal)
        yield n, start, goal
        yield from solution(n - 1, 3 - start - goal, goal)


def positions(n, start, moves):
    """The pegs after each move, legal or not."""
    pegs = [list(range(n, 0, -1)) if peg == start else [] for peg in range(3)]
    for _, source, target in moves:
        if pegs[source]:
            pegs[target].append(pegs[source].pop())
        yield [list(peg) for peg in pegs]


def is_solution(n, start, moves):
    """Whether the moves are legal and take some tower to another peg, even a part of this one."""
    pegs = [list(range(n, 0, -1)) if peg == start else [] for peg in range(3)]
    for _, source, target in moves:
        if not pegs[source] or pegs[target] and pegs[target][-1] <= pegs[source][-1]:
            return False
        pegs[target].append(pegs[source].pop())
    return sum(bool(pegs[peg]) for peg in range(3) if peg != start) == 1


# Each of these changes a right list in place, and returns what should then be found.

def keep(chance, n, start, moves):
    return {"verdict": "optimal", "moves": len(moves), "disks": n}


def add_detour(chance, n, start, moves):
    index = chance.randrange(0, len(moves), 2)
    _, source, target = moves[index]
    moves[index:index + 1] = [(1, source, 3 - source - target), (1, 3 - source - target, target)]
    return {"verdict": "solved", "moves": len(moves), "disks": n}


def plant_illegal_move(chance, n, start, moves):
    choices = [(index + 1, (pegs[source][-1], source, target))
               for index, pegs in enumerate(positions(n, start, moves[:-1]))
               for source in range(3) for target in range(3)
               if pegs[source] and pegs[target] and pegs[source][-1] > pegs[target][-1]]
    index, moves[index] = chance.choice(choices)
    return {"verdict": "illegal", "moves": len(moves), "first_error": index + 1}


def spoil(chance, n, start, moves):
    right = moves[:]
    while is_solution(n + 1, moves[0][1], moves):
        index = chance.randrange(len(right))
        moves[:] = chance.choice([right[:index] + right[index + 1:], right[:-1],
                                  right[:index + 1] + right[index:],
                                  [(d, t, f) for d, f, t in right]])
    return {}


def usual_mistake(chance, n, start, moves):
    """The moves of a solver with one mistake in it."""
    mistake = chance.choice(["first call", "second call", "no second call", "move first",
                             "no return", "to the spare"])

    def solve(n, source, target, spare):
        if n == 0:
            return []
        move = [(n, source, spare if mistake == "to the spare" and n > 1 else target)]
        move *= 2 if mistake == "no return" and n == 1 else 1
        first = solve(n - 1, source, *((target, spare) if mistake == "first call" else
                                       (spare, target)))
        second = solve(n - 1, spare, *((source, target) if mistake == "second call" else
                                       (target, source)))
        return ((move + first if mistake == "move first" else first + move)
                + ([] if mistake == "no second call" else second))

    goal = moves[-1][2]
    moves[:] = solve(n, start, goal, 3 - start - goal)
    return {"verdict": "illegal", "moves": len(moves)}


def render(chance, wording, names, n, start, goal, moves):
    """The text before the moves, each move's text, and the text after them."""
    facts = dict(n=n, total=len(moves), start=names[start], goal=names[goal],
                 spare=names[3 - start - goal])
    lines = []
    for k, ((d, f, t), pegs) in enumerate(zip(moves, positions(n, start, moves)), 1):
        line = wording if isinstance(wording, str) else wording[d > 1]
        shown = [f"{name}: {peg}" for name, peg in zip(names, pegs)]
        lines.append(line.format(k=k, d=d, f=names[f], t=names[t], v=names[3 - f - t],
                                 indent="| " * (n - d), p="  ".join(shown),
                                 column="\n".join(shown), size=SIZES[d - 1],
                                 heights="   ".join(" ".join(map(str, peg)) or "empty"
                                                    for peg in pegs)))
    return chance.choice(BEFORE).format(**facts), lines, chance.choice(AFTER).format(**facts)


# Each of these makes a file's bytes from those three parts.

def as_printed(chance, before, lines, after):
    return (before + "".join(lines) + after).encode()


def wrapped_at_spaces(chance, before, lines, after):
    text = textwrap.fill(" ".join(line.strip() for line in lines), chance.randrange(30, 100),
                         break_on_hyphens=False, break_long_words=False)
    return (before + text + "\n" + after).encode()


def wrapped_anywhere(chance, before, lines, after):
    width, text = chance.randrange(12, 90), as_printed(chance, before, lines, after).decode()
    return "\n".join(line[i:i + width] for line in text.split("\n")
                     for i in range(0, len(line) or 1, width)).encode()


def wrapped_with_its_banners(chance, before, lines, after):
    width, text = chance.randrange(18, 80), before + "".join(lines) + after
    parts = text.split("\n") if chance.random() < 0.5 else [text]
    return "\n".join(textwrap.fill(part, width, break_on_hyphens=False, break_long_words=False)
                     for part in parts).encode()


def with_line_numbers(chance, before, lines, after):
    text = before + "".join(lines) + after
    return "".join(f"{k:4}  {line}\n" for k, line in enumerate(text.splitlines(), 1)).encode()


def with_an_example(chance, before, lines, after):
    example = chance.choice(lines).strip().partition("\n")[0]
    return as_printed(chance, f"Example: {example}\n{before}", lines, after)


def decorated(chance, before, lines, after):
    """As when it is pasted into a report, or printed by a logger."""
    lead = chance.choice(["> ", "    ", "- ", "* ", "{k}) ", "[INFO] ", "12:00:{k:02} ", "\t"])
    rule = chance.choice(["", "-" * 20 + "\n", "\n", "=====\n"])
    lines = [lead.format(k=k) + line.strip() + "\n" + rule for k, line in enumerate(lines, 1)]
    return f"My answer\n\n{before}\n```\n{''.join(lines)}```\n{after}".encode()


def saved_on_windows(chance, before, lines, after):
    text = as_printed(chance, before, lines, after).decode().replace("\r", "")
    return text.replace("\n", "\r\n").encode(chance.choice(["utf-16", "utf-8-sig"]))


def with_a_move_in_other_words(chance, before, lines, after):
    """The words of another list, and the pegs of this one's first move."""
    other = chance.choice(["{f} -> {t}", "Then from {f} to {t}", "Shift disk 1 from {f} to {t}"])
    lines.insert(chance.randrange(1, len(lines) + 1), "\n" + other.format(**chance.first) + "\n")
    return as_printed(chance, before, lines, after)


class Properties(support.Case):
    def lists(self, seed, sizes, change, save=as_printed, wordings=WORDINGS):
        """Yields each list's text, what should be found in it, and what was."""
        chance, cases = random.Random(100 * SEED + seed), []
        for wording in wordings * ROUNDS:
            names, n = chance.choice(NAMES).split(","), chance.choice(sizes)
            ways = [(0, 2), (0, 2), (0, 1), (2, 0), (1, 2)]
            start, goal = (0, 2) if names[0] == "Source" else chance.choice(ways)
            moves = list(solution(n, start, goal))
            chance.first = dict(f=names[moves[0][1]], t=names[moves[0][2]])
            wanted = {"from": names[start], **change(chance, n, start, moves)}
            text = save(chance, *render(chance, wording, names, n, start, goal, moves))
            (self.folder / f"{len(cases)}.txt").write_bytes(text)
            cases.append((text.decode(errors="replace"), wanted))
        files = [f"{index}.txt" for index in range(len(cases))]
        (self.folder / "empty").touch()  # so that the exit status is always 1
        for (text, wanted), found in zip(cases, self.json("check", *files, "empty", status=1)):
            yield text, wanted, found

    def assert_read(self, *lists, unreadable=0):
        """Each list gets its verdict, but for that share of them, which may get none."""
        results = list(self.lists(*lists))
        unread = [(text[:200], found["reason"]) for text, _, found in results
                  if found["verdict"] == "unreadable"]
        for text, wanted, found in results:
            if found["verdict"] != "unreadable":
                with self.subTest(text=text[:500], reason=found["reason"]):
                    self.assertEqual({key: found[key] for key in wanted}, wanted)
        self.assertLessEqual(len(unread), unreadable * len(results),
                             "".join(f"\n{each}" for each in unread[:5]))

    def test_right_lists_are_optimal(self):
        self.assert_read(1, [2, 3, 3, 4, 5, 8], keep, unreadable=0.01)

    def test_a_single_move_is_never_called_wrong(self):
        verdicts = [found["verdict"] for _, _, found in self.lists(2, [1], keep)]
        self.assertEqual(set(verdicts), {"optimal", "unreadable"})
        self.assertGreater(verdicts.count("optimal"), len(verdicts) / 2)

    def test_a_planted_illegal_move_is_found_at_its_place(self):
        self.assert_read(3, [3, 4, 5, 7], plant_illegal_move, unreadable=0.05)

    def test_the_usual_mistakes_are_found(self):
        self.assert_read(21, [3, 4, 5], usual_mistake, as_printed, MANUAL * 8, unreadable=0.03)
        self.assert_read(22, [3, 4], usual_mistake, unreadable=0.1)

    def test_what_is_pasted_with_a_right_list_is_not_held_against_it(self):
        for seed, save in enumerate([wrapped_with_its_banners, with_line_numbers, with_an_example]):
            self.assert_read(30 + seed, [2, 3, 4], keep, save, unreadable=0.5)

    def test_a_detour_is_solved(self):
        self.assert_read(4, [3, 4, 5], add_detour, unreadable=0.05)

    def test_a_right_list_that_is_wrapped_stays_right(self):
        plain = [wording for wording in WORDINGS if "{p}" not in wording and "{col" not in wording]
        self.assert_read(6, [3, 4, 5], keep, wrapped_at_spaces, plain, unreadable=0.2)
        self.assert_read(7, [3, 4, 5], keep, wrapped_anywhere, unreadable=0.3)

    def test_a_right_list_that_is_decorated_stays_right(self):
        self.assert_read(8, [2, 3, 4, 5], keep, decorated, unreadable=0.1)

    def test_windows_changes_no_verdict(self):
        self.assert_read(9, [3, 4], keep, saved_on_windows, unreadable=0.01)

    def test_a_spoilt_list_never_passes(self):
        for seed, save in enumerate([as_printed, wrapped_at_spaces, wrapped_anywhere, decorated,
                                     wrapped_with_its_banners, with_line_numbers]):
            verdicts = []
            for text, _, found in self.lists(10 + seed, [3, 4, 5], spoil, save):
                with self.subTest(text=text[:300]):
                    self.assertNotIn(found["verdict"], PASSES)
                verdicts.append(found["verdict"])
            share = 0.6 if save is wrapped_with_its_banners else 0.5
            self.assertLess(verdicts.count("unreadable"), share * len(verdicts))

    def test_the_pattern_that_is_offered_accuses_no_right_list(self):
        verdicts = []
        for seed, save in enumerate([wrapped_with_its_banners, with_a_move_in_other_words]):
            for text, _, found in list(self.lists(40 + seed, [3, 4], keep, save))[::3]:
                offer = (found["reason"] or "").partition("as in ")[2].partition(", with {")[0]
                if offer and "Disk {disk}: {from}" not in offer:
                    (self.folder / "list.txt").write_text(text)
                    again = self.json("check", "list.txt", "empty", *shlex.split(offer), status=1)
                    verdicts.append(again[0]["verdict"])
        self.assertLessEqual(set(verdicts), {"optimal", "unreadable"})
        self.assertGreater(verdicts.count("optimal"), len(verdicts) / 2)

    def test_an_extra_move_in_other_words_never_passes(self):
        for text, _, found in self.lists(20, [2, 3, 4], keep, with_a_move_in_other_words):
            with self.subTest(text=text[:300]):
                self.assertNotIn(found["verdict"], PASSES)
