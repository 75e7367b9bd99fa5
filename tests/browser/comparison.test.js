// The comparison's page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  COURSE,
  HOSTILE_PEGS,
  PHONE,
  assertAccessible,
  clipped,
  eventually,
  open,
  replay,
  started,
  status,
  traceOf,
  watch,
  write,
} from "./support.js";

const side = (index) => `.side:nth-child(${index + 1} of .side)`;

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

test("End finishes both runs, and its address leads there again", async (t) => {
  const talkative = write(
    "talkative.py",
    "def fib(n):",
    "    print(n)",
    "    return n if n < 2 else fib(n - 1) + fib(n - 2)",
    "fib(4)",
  );
  for (const subjects of [
    ["simple", "strict", 3],
    [talkative, "fib", 3],
  ]) {
    const page = await open(t, ["compare", ...subjects]);
    await page.press("End");
    await eventually(async () => /#at=end$/.test(await page.url()));
    await page.reload();
    await started(page);
    assert.equal(await page.count(".stack tbody:not(.ended), .running, .waiting"), 0);
    assert.match(await status(page), /the run is over/);
  }
});

test("inside a fold both runs are still at the move that the counter gives", async (t) => {
  const page = await open(t, ["compare", "simple", "strict", 7]);
  const states = replay(traceOf("strict", 7));
  const seen = await watch(page, Array(30).fill("ArrowRight"), side(1));
  seen.slice(1).forEach(({ sentence, pegs, stack }, i) => {
    const state = states.find(({ done }) => done === i + 1);
    assert.equal(sentence.match(new RegExp(`Move ${i + 1}:`, "g")).length, 2);
    assert.deepEqual(pegs, state.pegs);
    assert.deepEqual(
      stack.map(([number]) => Number(number)),
      state.stack.map(({ frame }) => frame).reverse(),
    );
  });
  assert.match(await page.text(".notice"), /--at/);
  assert.doesNotMatch(await page.text(".notice"), /--frame/);

  const huge = await open(t, ["compare", 20]);
  for (let step = 0; step < 5; step++) {
    await huge.press("ArrowRight");
    const [order] = (await huge.text("#counter")).replaceAll(",", "").match(/\d+/);
    assert.equal((await status(huge)).match(new RegExp(`Move ${order}:`, "g")).length, 2);
  }
});

test("three disks' trees and stacks are whole on a laptop", async (t) => {
  const page = await open(t, ["compare", 3], { hash: "#at=5" });
  assert.equal(await page.count(".node"), 7 + 13);
  assert.deepEqual(await clipped(page, ".node, .stack tr"), []);
});

test("on a phone, the pegs say whose they are", async (t) => {
  const page = await open(t, ["compare", 3], { viewport: PHONE });
  const [left, right] = await page.texts(".pegs h2");
  assert.match(left, /simpleHanoi/);
  assert.match(right, /strictHanoi/);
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

test("two programs are named, and the page says what the comparison found", async (t) => {
  const page = await open(t, ["compare", "fib", 5, join(COURSE, "fib_cache.py")]);
  assert.match((await page.texts(".tree h2"))[1], /in fib_cache\.py/);
  assert.match((await page.texts(".notice")).join(" "), /15 calls/);
});
