// The comparison's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  HOSTILE_PEGS,
  PHONE,
  SCREENS,
  assertAccessible,
  clipped,
  eventually,
  everywhere,
  open,
  replay,
  status,
  traceOf,
  watch,
} from "./support.js";

const side = (index) => `.side:nth-child(${index + 1})`;

test("simple and strict go move by move, and their paths grow", async (t) => {
  const page = await open(t, ["compare", "simple", "strict", 3]);
  for (const [index, subject] of ["simple", "strict"].entries()) {
    const states = replay(traceOf(subject, 3));
    await page.press("Home");
    const seen = await watch(page, Array(26).fill("ArrowRight"), side(index));
    seen.forEach(({ pegs, stack }, move) => {
      const state = states.find(({ done }) => done === move) ?? states.at(-1);
      assert.deepEqual(pegs, state.pegs);
      assert.deepEqual(
        stack.map(([number]) => Number(number)),
        state.stack.map(({ frame }) => frame).reverse(),
      );
    });
  }
  const points = () =>
    page.all(".trail", (lines) =>
      lines.map((line) => new Set(line.getAttribute("points").split(" ")).size),
    );
  assert.deepEqual(await points(), [8, 27]);
  assert.match(await status(page), /^Over after 7 moves\.\s+Move 26:/);
  await page.click("#left-order-2");
  assert.deepEqual(await points(), [3, 3]);
  await eventually(async () => /#at=2$/.test(await page.url()));
  assert.equal(await page.count(".growth svg"), 1);
  await assertAccessible(page);
  await page.resize(PHONE);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
});

everywhere("three disks' trees and stacks are whole on every screen", async (t) => {
  const page = await open(t, ["compare", 3], { hash: "#at=5" });
  for (const screen of SCREENS) {
    await page.resize(screen);
    assert.equal(await page.count(".node"), 7 + 13);
    assert.deepEqual(await clipped(page, ".node, .stack tr"), [], `at ${screen.width}`);
  }
});

test("on a phone, pegs and stacks say whose they are", async (t) => {
  const page = await open(t, ["compare", 3], { viewport: PHONE });
  for (const panel of [".pegs", ".stack"]) {
    const [left, right] = await page.texts(`${panel} h2`);
    assert.match(left, /simpleHanoi/);
    assert.match(right, /strictHanoi/);
  }
});

test("--at may lie past the end of one run, or deep in both", async (t) => {
  assert.match(
    await status(await open(t, ["compare", 3, "--at", 20])),
    /^Over after 7 moves\.\s+Move 20:/,
  );
  const page = await open(t, ["compare", 64, "--at", 2n ** 60n + 1n]);
  assert.equal((await status(page)).match(/Move 1152921504606846977:/g).length, 2);
  assert.equal(await page.count(".triangle"), 0);
});

test("any two subjects can be compared, and names stay text", async (t) => {
  const page = await open(t, [
    "compare",
    "simple",
    2,
    "mergesort",
    "8,4,1,6",
    "--pegs",
    HOSTILE_PEGS,
  ]);
  await page.press("ArrowRight");
  assert.match(await status(page), /^Move 1: .*<\/script>.*\s+Merge 1/);
  assert.equal(await page.count("img"), 0);
});
