"""Worksheets of a course's programs: what they ask, what they give, and --no-code."""

import math
import re

from support import ROOT
from test_worksheet import ANSWER, WorksheetCase, texts

COURSE = ROOT / "tests" / "data" / "course"


def answers(sheet):
    return [text.text for text in texts(sheet.root) if text.get("fill") == ANSWER][1:]


def fills(sheet):
    boxes = sheet.root.findall(".//{*}g[@class='frame']")
    return {box.find("{*}rect").get("fill") for box in boxes}


class Programs(WorksheetCase):
    def boxes(self, name):
        return [box["frame"] for box in self.sheet(COURSE / name, "--answers").boxes]

    def test_every_program_has_values_to_work_out(self):
        for program in [*COURSE.glob("*.py"), *COURSE.glob("*.c")]:
            with self.subTest(program=program.name):
                sheet, key = self.sheet(program), self.sheet(program, "--answers")
                asked = [ours["frame"] != theirs["frame"]
                         for ours, theirs in zip(sheet.boxes[1:], key.boxes[1:])]
                self.assertGreater(sum(asked), 0.7 * len(asked))
                self.assertNotIn("–", key.cells())
                self.assertNotIn("…", "".join(answers(key)))
                self.assertEqual(fills(sheet), {"#ffffff"})

    def test_a_list_reversal(self):
        chains = [["→".join("1234"[i:]), "→".join("1234"[i:][::-1])] for i in range(4)]
        self.assertEqual(self.boxes("reverse_list.c"), chains)
        words = self.sheet(COURSE / "reverse_list.c").words.split()
        self.assertEqual([word for word in words if re.search(r"\d→", word)], ["1→2→3→4"])

    def test_a_result_that_is_handed_on_is_nowhere_on_the_sheet(self):
        self.assertEqual([box[-1] for box in self.boxes("tail_factorial.py")], ["24"] * 4)
        self.assertNotIn("24", self.sheet(COURSE / "tail_factorial.py").words)

    def test_a_result_is_a_question_only_where_no_box_asks_for_it(self):
        def asked(*options):
            key = self.sheet("mergesort", "8,4,1,6", "--answers", *options)
            return [answer for question, answer in key.questions() if "What does" in question]

        self.assertEqual(asked(), [])
        self.assertIn(asked("--blank", "order"), ([["[4, 8]"]], [["[1, 6]"]]))

    def test_a_sort_asks_for_each_range_when_it_is_sorted(self):
        numbers = [38, 27, 43, 3, 9, 82, 10, 15]
        boxes = self.boxes("merge_sort.c")
        self.assertEqual(len(boxes), 15)
        for low, high, part in boxes:
            self.assertEqual(part, ",".join(map(str, sorted(numbers[int(low):int(high) + 1]))))

    def test_constants_and_memos_are_given_once(self):
        self.assertEqual({len(box) for box in self.boxes("knapsack.py")}, {3})
        self.assertIn("At the start: weights = [2, 3, 4, 5]",
                      self.sheet(COURSE / "knapsack.py").words)
        self.assertEqual(self.boxes("fib_dict.py")[:2], [["6", "8"], ["5", "5"]])

    def test_what_tells_calls_apart_need_be_no_parameter(self):
        self.assertEqual(self.boxes("permutations.py")[1:5], [["1"], ["1,2"], ["1,2,3"], ["1,3"]])
        first_row = [box for box in self.boxes("queens.py") if box[0] == "1"]
        self.assertEqual([box[1:] for box in first_row],
                         [["0", "0"], ["1", "1"], ["2", "1"], ["3", "0"]])

    def test_a_walked_tree_is_drawn_without_the_frames_numbers(self):
        card, = self.sheet(COURSE / "tree_height.py").root.findall(".//{*}g[@class='data']")
        self.assertEqual(sorted(text.text for text in texts(card)),
                         ["1", "1", "3", "5", "8", "node in frame 1"])


class Copies(WorksheetCase):
    def headings(self, *words):
        self.rectree("worksheet", *words, "--copies", 6, "-o", "s.pdf", "--key", "k.pdf")
        sheets, keys = ([re.match(r"\s*\w+\((.*?)\)", page)[1]
                         for page in self.pages(name) if "Page 1 of" in page]
                        for name in ("s.pdf", "k.pdf"))
        self.assertEqual(sheets, keys)
        return [[int(number) for number in re.findall(r"\d+", call)] for call in sheets]

    def test_merge_sort_gets_other_lists_of_one_length(self):
        lists = self.headings("mergesort", "8,4,1,6")
        self.assertEqual(lists[0], [8, 4, 1, 6])
        self.assertEqual(len(set(map(tuple, lists))), 6)
        self.assertEqual({len(set(numbers)) for numbers in lists}, {4})

    def test_gcd_gets_other_numbers_that_take_as_many_steps(self):
        def steps(a, b):
            return 1 + steps(b, a % b) if b else 0

        pairs = self.headings("gcd", 1071, 462)
        self.assertEqual(len(set(map(tuple, pairs))), 6)
        self.assertEqual({steps(*pair) for pair in pairs}, {3})
        key = self.sheet("gcd", *pairs[3], "--seed", 4, "--answers")
        self.assertEqual(key.boxes[0]["frame"][-1], str(math.gcd(*pairs[3])))

    def test_one_number_goes_round_its_neighbours(self):
        self.assertEqual(self.headings("fib", 5), [[5], [4], [6]] * 2)
        self.assertEqual(self.headings("factorial", 20), [[20], [19], [20]] * 2)
        self.assertEqual(self.headings("factorial", 2), [[2], [2], [3]] * 2)


class NoCode(WorksheetCase):
    def test_the_tree_is_given_and_the_code_is_the_answer(self):
        for subject, tests in ((3, "n > 0"), (COURSE / "lcs.py", "len(a)")):
            svg = self.text("worksheet", subject, "--no-code", "-f", "svg")
            self.assertNotIn(tests.replace(">", "&gt;"), svg)
            sheet = self.sheet(subject, "--no-code")
            key = self.sheet(subject, "--no-code", "--answers")
            self.assertIn("Write the function", sheet.words)
            self.assertEqual(answers(sheet), [])
            self.assertEqual(sheet.boxes, key.boxes)
            self.assertTrue(all(box["frame"] and box["number"] for box in sheet.boxes))
        function = (COURSE / "lcs.py").read_text().splitlines()[:-1]
        self.assertEqual(answers(key), [line.strip() for line in function])

    def test_refusals(self):
        self.assertIn("leave --blank or --no-code out",
                      self.refusal("worksheet", "--no-code", "--blank", "order", "-f", "svg"))
        call, back = '{"event": "call", "function": "f"}\n', '{"event": "return"}\n'
        self.assertIn("no source", self.refusal("worksheet", "-", "--no-code", "-f", "svg",
                                                stdin=2 * call + 2 * back))
