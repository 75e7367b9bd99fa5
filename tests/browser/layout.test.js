// What must be in sight at every step, on every screen, in every browser.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  COURSE,
  LAPTOP,
  PHONE,
  PROJECTOR,
  SCREENS,
  assertAccessible,
  button,
  clipped,
  everywhere,
  open,
  write,
} from "./support.js";

const LONG_SUM = [
  "def total(numbers, first_index, running_total):",
  "    if first_index == len(numbers):",
  "        return running_total",
  "    return total(numbers, first_index + 1, running_total + numbers[first_index])  # a long line",
  "total(list(range(100, 112)), 0, 0)",
];

const PAGES = [
  ["step", "strict", 3],
  ["step", join(COURSE, "quicksort.c")],
  ["step", join(COURSE, "queens.py")],
  ["step", join(COURSE, "tree_height.py")],
  ["step", write("long.py", ...LONG_SUM)],
  ["compare", 3],
];

/** Runs in the page: takes every so many steps, and gives what is then missing, cut or covered. */
async function faultsOnTheWay(stride, wanted) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
  const isInside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const faultOf = (element) => {
    const box = element.getBoundingClientRect();
    if (!isInside(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }))
      return "is off the screen";
    for (let outer = element.parentElement; outer !== document.body; outer = outer.parentElement) {
      const clips = getComputedStyle(outer).overflowY !== "visible";
      if (clips && !isInside(box, outer.getBoundingClientRect())) return "is cut";
    }
    const own = element.closest(".panel, .dock");
    const corners = [
      [box.left + 6, box.top + 2],
      [box.right - 6, box.bottom - 2],
    ];
    return corners.some(([x, y]) => !own.contains(document.elementFromPoint(x, y))) && "is covered";
  };
  const isTooSmall = (text) =>
    parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a < 10.99;
  const faults = new Set();
  const slider = document.querySelector("#slider");
  // The last step of a run has no running frame.
  for (let step = 1; step < Number(slider.max); step += stride) {
    const dock = document.querySelector(".dock").offsetHeight;
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    // A very long sentence takes room from the panels, which adjust before they are painted.
    if (document.querySelector(".dock").offsetHeight !== dock) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    }
    for (const selector of wanted) {
      if (shown(selector).length === 0) faults.add(`${selector} is missing`);
      for (const fault of shown(selector).map(faultOf))
        if (fault) faults.add(`${selector} ${fault}`);
    }
    if (shown(".tree .view text").some(isTooSmall)) faults.add("the tree has text under 11 px");
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
  return [...faults];
}

async function assertAlwaysInSight(t, words, stride) {
  const page = await open(t, words);
  const always = [".sentence > *", "[data-do=next]"];
  if (await page.count(".pegs")) always.push(".pegs :is(.disk, .peg-name)");
  if (await page.count(".data")) always.push(".data :is(code, .cell)");
  if (await page.count(".code")) always.push(".line[aria-current]");
  const assertInSight = async (frame) => {
    await page.settle();
    const faults = await page.evaluate(faultsOnTheWay, stride, [...always, frame]);
    assert.deepEqual(faults, [], await page.evaluate(() => `at ${innerWidth} x ${innerHeight}`));
  };
  for (const screen of SCREENS) {
    await page.resize(screen);
    const shares = await page.count("#switch [value=tree]");
    if (shares) await page.click("#switch [value=tree]");
    await assertInSight(".tree .running");
    if (shares) await page.click("#switch [value=stack]");
    await assertInSight(".stack [aria-current] td");
  }
}

for (const words of PAGES) {
  const name = words.join(" ").replace(`${COURSE}/`, "");
  everywhere(`${name} keeps what matters in sight`, (t) => assertAlwaysInSight(t, words, 3));
}

for (const name of readdirSync(COURSE).filter((file) => /\.(c|py)$/.test(file))) {
  test(`so does every step of ${name}`, (t) =>
    assertAlwaysInSight(t, ["step", join(COURSE, name)], 1));
}

everywhere("a projector shows all of strict's code and stack", async (t) => {
  const page = await open(t, ["step", "strict", 3], { hash: "#step=4", viewport: PROJECTOR });
  assert.deepEqual([await page.count(".line"), await page.count(".stack .call")], [7, 4]);
  assert.deepEqual(await clipped(page, ".line, .stack .call, .node"), []);
});

everywhere("results and lines are not cut short, on any screen", async (t) => {
  const page = await open(t, ["step", write("long.py", ...LONG_SUM)], { hash: "#at=1" });
  for (const screen of SCREENS) {
    await page.resize(screen);
    if (await page.count(button("Returns"))) await page.click(button("Returns"));
    assert.match(await page.text(".actions [aria-current]"), /→ 1266/);
    assert.deepEqual(await clipped(page, ".actions [aria-current] td"), [], `at ${screen.width}`);
  }
});

test("a small tree is whole, and fills its panel", async (t) => {
  for (const [words, viewport, boxes] of [
    [[3], PHONE, 7],
    [[4], PROJECTOR, 15],
    [[join(COURSE, "quicksort.c")], LAPTOP, 13],
  ]) {
    const page = await open(t, ["step", ...words], { viewport });
    assert.equal(await page.count(".node"), boxes);
    assert.deepEqual(await clipped(page, ".node"), []);
    const [tree, view] = [
      await page.box(".tree .view svg > g:last-child"),
      await page.box(".tree .view"),
    ];
    assert.ok(Math.max(tree.width / view.width, tree.height / view.height) > 0.85);
  }
});

everywhere("on a phone each control suits a finger, and using it scrolls nothing", async (t) => {
  const page = await open(t, ["step", 3, "--links", "a.txt"], { viewport: PHONE });
  const small = () =>
    page.all("button, select, #files summary, label, #slider", (controls) =>
      controls
        .filter(
          (e) =>
            e.getBoundingClientRect().height < 39.5 || e.getBoundingClientRect().right > innerWidth,
        )
        .map((e) => e.outerHTML),
    );
  await page.click(button("More"));
  await page.fill("#speed", 8);
  await page.click(button("Next move"));
  assert.deepEqual(await small(), []);
  for (const tab of ["Play", "Predict"]) {
    await page.click(button(tab));
    assert.deepEqual(await small(), []);
  }
  await page.press("1", "2");
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollHeight]), [
    0,
    PHONE.height,
  ]);
  if (page.browser === "chromium") await assertAccessible(page);
});
