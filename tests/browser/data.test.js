// The data panel, against the JSON Lines trace.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  COURSE,
  PHONE,
  assertAccessible,
  clipped,
  everywhere,
  open,
  replay,
  traceOf,
  write,
} from "./support.js";

/** A variable's cells at the start and after each step: their texts, and the places of each state. */
function cellsAtEachStep(page, name) {
  return page.evaluate((wanted) => {
    const look = () => {
      const variable = [...document.querySelectorAll(".variable")].find(
        (e) => e.firstChild.textContent === wanted,
      );
      const cells = [...(variable?.querySelectorAll(".cell") ?? [])];
      const places = (state) => cells.flatMap((cell, i) => (cell.matches(state) ? [i] : []));
      const texts = cells.map((cell) => cell.textContent);
      return { texts, lit: places(".lit"), changed: places(".changed"), marked: places(".marked") };
    };
    const step = () => {
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
      );
      return look();
    };
    return [look(), ...Array.from({ length: Number(document.querySelector("#slider").max) }, step)];
  }, name);
}

/** For each event, the variable as last recorded, where that differs from what it was before, and
 * the running frame's arguments. */
function recorded(trace, name) {
  const states = replay(trace);
  const atCall = (call) => call.args?.[name] ?? call.outer?.[name];
  let [value, changed] = [atCall(trace.events[0]).flat(), []];
  return trace.events.map((event, i) => {
    const found = {
      call: () => atCall(event),
      return: () => event.after?.[name] ?? atCall(states[i].stack.at(-1)),
    };
    const next = found[event.event]?.().flat() ?? value;
    if (`${next}` !== `${value}`)
      changed = next.flatMap((item, place) => (item === value[place] ? [] : [place]));
    value = next;
    return { texts: value.map(String), changed, args: states[i + 1].stack.at(-1)?.args };
  });
}

const span = (first, end) => Array.from({ length: Math.max(end - first, 0) }, (_, i) => first + i);

for (const [program, name, range] of [
  ["merge_sort.c", "a", ({ lo, hi }) => span(lo, hi + 1)],
  ["quicksort.c", "a", ({ lo, hi }) => span(lo, hi + 1)],
  ["binary_search.py", "items", ({ lo, hi }) => span(lo, hi)],
  ["debug_prints.py", "items", ({ lo, hi }) => span(lo, hi)],
]) {
  test(`${program} has its array, the running frame's range and the last change`, async (t) => {
    const path = join(COURSE, program);
    const [start, ...seen] = await cellsAtEachStep(await open(t, ["step", path]), name);
    const expected = recorded(traceOf(path), name);
    assert.deepEqual(start, { texts: expected[0].texts, lit: [], changed: [], marked: [] });
    assert.deepEqual(
      seen,
      expected.map(({ texts, changed, args }) => ({
        texts,
        lit: args ? range(args) : [],
        changed,
        marked: [],
      })),
    );
  });
}

everywhere("a global grid fills up, with the running frame's cell marked", async (t) => {
  const path = join(COURSE, "maze.py");
  const page = await open(t, ["step", path]);
  const [, ...seen] = await cellsAtEachStep(page, "maze");
  const cellOf = ({ row, col }) =>
    row >= 0 && row < 3 && col >= 0 && col < 4 ? [4 * row + col] : [];
  assert.deepEqual(
    seen,
    recorded(traceOf(path), "maze").map(({ texts, changed, args }) => ({
      texts,
      lit: [],
      changed,
      marked: args ? cellOf(args) : [],
    })),
  );
  const rows = await page.all(".cell", (cells) => cells.map((cell) => cell.offsetTop));
  assert.deepEqual(
    rows.map((top) => [...new Set(rows)].indexOf(top)),
    span(0, 12).map((i) => Math.floor(i / 4)),
  );
});

test("a tree stays whole, with the running frame's node marked", async (t) => {
  const path = join(COURSE, "tree_height.py");
  const page = await open(t, ["step", path]);
  const seen = await cellsAtEachStep(page, "node");
  replay(traceOf(path)).forEach(({ stack }, i) => {
    const key = stack.at(-1)?.args.node.fields?.key;
    assert.deepEqual(seen[i].texts, ["5", "3", "1", "8"]);
    assert.deepEqual(
      seen[i].marked.map((place) => seen[i].texts[place]),
      key ? [`${key}`] : [],
    );
  });
  const [top, left, , right] = await page.all(".cell", (cells) =>
    cells.map((cell) => cell.getBoundingClientRect().toJSON()),
  );
  assert.ok(left.x < top.x && top.x < right.x && top.bottom < left.y && left.y === right.y);
  await assertAccessible(page);
});

test("a returned chain is shown at its return, and a slice goes with its frame", async (t) => {
  const returned = await cellsAtEachStep(
    await open(t, ["step", join(COURSE, "reverse_list.c")]),
    "returned",
  );
  assert.deepEqual(
    returned.map(({ texts }) => texts.join("")),
    ["", "", "", "", "", "4", "43", "432", "4321"],
  );

  const path = join(COURSE, "subsets.py");
  const seen = await cellsAtEachStep(await open(t, ["step", path]), "rest");
  replay(traceOf(path)).forEach(({ stack }, i) => {
    if (stack.length > 0) assert.deepEqual(seen[i].texts, stack.at(-1).args.rest.map(String));
  });
});

test("a long array is cut down to the running frame's part, and cells are only text", async (t) => {
  const program = write(
    "many.py",
    "def find(a, lo, hi):",
    "    if hi - lo > 1:",
    "        mid = (lo + hi) // 2",
    "        return find(a, mid, hi) if mid <= 150 and a[mid] else find(a, lo, mid)",
    "    return lo",
    "find([f'<b>{i}' for i in range(200)], 0, 200)",
  );
  const page = await open(t, ["step", program], {
    hash: "#step=8",
    viewport: PHONE,
    colorScheme: "dark",
  });
  assert.deepEqual(await page.texts(".cell.lit"), ["<b>150"]);
  assert.equal(await page.attribute(".cell.lit", "data-index"), "150");
  assert.deepEqual(await clipped(page, ".cell.lit"), []);
  await assertAccessible(page);
});

test("constants are said once, and Predict does not ask for them", async (t) => {
  const page = await open(t, ["step", join(COURSE, "knapsack.py")], { hash: "#predict" });
  assert.deepEqual(await page.texts(".stack th"), ["frame", "room", "position", "state"]);
  assert.deepEqual(await page.texts("#answers span"), ["room", "position"]);
  assert.match(await page.text(".legend"), /weights = \[2, 3, 4, 5\]/);
});

test("each run of a comparison has its own data", async (t) => {
  const page = await open(
    t,
    ["compare", join(COURSE, "merge_sort.c"), join(COURSE, "quicksort.c")],
    { hash: "#at=end" },
  );
  const arrays = await page.all(".data", (panels) =>
    panels.map((panel) =>
      [...panel.querySelectorAll(".cell")].map((cell) => cell.textContent).join(),
    ),
  );
  assert.deepEqual(arrays, ["3,9,10,15,27,38,43,82", "1,2,3,4,5,7,8,9"]);
});
