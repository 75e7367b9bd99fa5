// Predict marks values, not spellings.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { COURSE, button, everywhere, open, write } from "./support.js";

/** A Python value, the ways to type it that are right, and some that are wrong. */
const EXAMPLES = [
  [
    '["bc", "cb"]',
    ["bc cb", "[bc, cb]", "['bc','cb']", "[“bc”, ‘cb’]"],
    ["cb bc", "bccb", "bc", '"bc cb"'],
  ],
  ['["CD"]', ["CD", '["CD"]'], ['["cd"]', '[["CD"]]']],
  ["0.5", [".5", "0.50", "1/2", "0,5", "5e-1"], ["5", "0.51", "1/3", '"0.5"']],
  ["0.1 * 0.1", ["0.01", ".010", "1/100"], ["0.1", "0.011", "0"]],
  ["1 / 3", ["0.333", "1 / 3", "0.33333333"], ["0.3", "0.334"]],
  ["1.001", ["1.001"], ["1"]],
  ["(0, 1)", ["0, 1", "0 1", "[0,1]"], ["1, 0", "0", "0, 1, 2", "01"]],
  ["{1, 2, 3}", ["3 1 2", "{2, 3, 1}"], ["1 2", "1 2 2"]],
  ["set()", ["{}", "set()"], ["0"]],
  ["40320", ["40,320", "40 320", "40_320", "40320.0"], ["40,32", "40.320", "4,0320"]],
  ["2**64 + 1", ["18,446,744,073,709,551,617"], ["18446744073709551616"]],
  ["-3", ["x=-3", "X = −3", "x: -3"], ["3", "y=-3"]],
  ['"it\'s"', ["it's", "it’s", '"it\'s"'], ["its", "It's"]],
  ['""', ['""', "''"], ["0", "None"]],
  ['{"a": 1, "b": 2}', ["b: 2, a: 1", "{'a':1,'b':2}"], ["a: 2, b: 1", "1, 2"]],
  ["[[1, 2]]", ["[[1,2]]", "((1 2))"], ["[1, 2]", "1 2"]],
  ["None", ["none", "null"], ['"None"', "0"]],
  ["Point(1, 2)", ["Point(x=1, y=2)", "y=2, x=1", "1, 2"], ["y=1, x=2", "Line(1, 2)"]],
];

/** A page whose questions ask for these values as x, one after another. */
function quizOn(t, values) {
  const program = write(
    "values.py",
    "class Point:",
    "    def __init__(self, x, y): self.x, self.y = x, y",
    "def f(x):",
    "    if x is ...:",
    `        for value in [${values}]: f(value)`,
    "f(...)",
  );
  return open(t, ["step", program], { hash: "#predict" });
}

/** Runs in the page: for each question about x, the tries that it marks as right. */
async function accepted(tries) {
  /* global isRight, questionsOf, readData */
  const { quiz } = await readData();
  const blanks = questionsOf(quiz)
    .flatMap((question) => question.blanks)
    .filter(({ label }) => label === "x");
  return blanks.map(({ answer }, i) => tries[i].filter((typed) => isRight(typed, answer, "x")));
}

everywhere("each usual way to type a value is right, and no other value is", async (t) => {
  const page = await quizOn(
    t,
    EXAMPLES.map(([value]) => value),
  );
  const tries = EXAMPLES.map(([, right, wrong]) => [...right, ...wrong]);
  assert.deepEqual(
    await page.evaluate(accepted, tries),
    EXAMPLES.map(([, right]) => right),
  );
  await page.press(..."bc cb", "Enter");
  assert.equal(await page.text("#question"), "Right.");
  await page.click(button("Start again"));
  await page.press(..."bc CB", "Enter");
  assert.match(await page.text("#question"), /^Not quite/);
});

test("a node may be typed as its key, or as the chain that the page shows", async (t) => {
  const page = await open(t, ["step", join(COURSE, "reverse_list.c")], { hash: "#predict" });
  for (const [typed, verdict] of [
    ["2", /^Right/],
    ["2->3->4", /^Right/],
    ["2 3 4", /^Right/],
    ["2->4", /^Not/],
  ]) {
    await page.press(...typed, "Enter");
    assert.match(await page.text("#question"), verdict, typed);
    await page.click(button("Start again"));
  }
});

/** Park and Miller's generator, so that a failure can be had again. */
let seed = 16;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
const pick = (choices) => choices[below(choices.length)];

/** Each gives a value that is unlike that for any other `n`. */
const SCALARS = [
  (n) => ({ number: `${n * 37 - 200}` }),
  (n) => ({ number: `${(2 * n - 9) / 8}` }),
  (n) => ({ string: `${["a", "Bc", "é", "x_y"][n % 4]}${"Z".repeat(n / 4)}` }),
  (n) => ({ word: ["None", "True", "False"][n], number: `${n + 1000}` }),
];

function randomValue(levels, scalar = pick(SCALARS)) {
  const kind = levels > 0 ? pick(["list", "tuple", "set", "dictionary", "scalar"]) : "scalar";
  if (kind === "scalar") return scalar(below(12));
  const start = below(8);
  const inner = (i) => (kind === "list" && levels > 1 ? randomValue(1, scalar) : scalar(start + i));
  return { kind, items: Array.from({ length: 1 + below(levels + 1) }, (_, i) => inner(i)) };
}

const PYTHON = {
  comma: ", ",
  quotes: '""',
  brackets: { list: "[]", tuple: "()", set: "{}", dictionary: "{}" },
};
const HABITS = [
  PYTHON,
  { ...PYTHON, comma: ",", quotes: "''" },
  { ...PYTHON, quotes: "“”", minus: "−", lead: "x = " },
  { ...PYTHON, quotes: "", reversed: true, lazy: true },
  { ...PYTHON, comma: " ", quotes: "", bare: true, lazy: true },
  { ...PYTHON, comma: " , ", quotes: "‘’", bare: true, lead: " x=" },
];

function spelt(value, habit, isOutermost = false) {
  const { comma, quotes, brackets, minus = "-", reversed, lazy, bare } = habit;
  if (value.word) return lazy ? value.word.toLowerCase() : value.word;
  if (value.number)
    return value.number.replace(lazy ? /^(-?)0\./ : /$^/, "$1.").replace("-", minus);
  if (value.string) return `${quotes[0] ?? ""}${value.string}${quotes[1] ?? ""}`;
  const items = value.items.map(
    (item, i) => (value.kind === "dictionary" ? `${i}: ` : "") + spelt(item, habit),
  );
  if (reversed && brackets[value.kind] === "{}") items.reverse();
  const needsBrackets = !bare || !isOutermost || value.items[0].items;
  const [open, close] = needsBrackets ? brackets[value.kind] : ["", ""];
  const isSingleTuple = habit === PYTHON && value.kind === "tuple" && items.length === 1;
  return `${open}${items.join(comma)}${isSingleTuple ? "," : ""}${close}`;
}

/** The same, but for one scalar in it. */
function spoilt(value) {
  if (value.string)
    return {
      string:
        value.string === value.string.toLowerCase()
          ? value.string.toUpperCase()
          : value.string.toLowerCase(),
    };
  if (!value.items) return { number: `${Number(value.number) + 0.25}` };
  const victim = below(value.items.length);
  return { ...value, items: value.items.map((item, i) => (i === victim ? spoilt(item) : item)) };
}

test("random values are right in six habits of typing, and wrong once a part is changed", async (t) => {
  const values = Array.from({ length: 400 }, () => randomValue(2)).filter(
    (value) => spelt(value, PYTHON).length <= 40,
  );
  const typings = (value) => HABITS.map((habit) => (habit.lead ?? "") + spelt(value, habit, true));
  const page = await quizOn(
    t,
    values.map((value) => spelt(value, PYTHON)),
  );
  const tries = values.map((value) => [...typings(value), ...typings(spoilt(value))]);
  assert.ok(values.length > 300);
  assert.deepEqual(await page.evaluate(accepted, tries), values.map(typings));
});
