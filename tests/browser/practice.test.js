// The Predict and Play tabs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  button,
  everywhere,
  folder,
  open,
  rectree,
  replay,
  status,
  traceOf,
} from "./support.js";

/** The answers to a quiz in order, from the trace alone, each with the state before it. */
function answersOf(trace) {
  const states = replay(trace);
  return trace.events.flatMap((event, i) => {
    const { stack } = states[i];
    const answer = {
      call: stack.length > 0 ? Object.values(event.args ?? {}) : [],
      action: [event.disk, event.from, event.to],
      return: [event.value, stack.at(-2)?.frame],
    }[event.event].filter((value) => value !== undefined);
    return event.frame && answer.length > 0 ? [{ answer, before: states[i] }] : [];
  });
}

async function give(page, answer) {
  assert.equal(await page.count("#answers :is(input, select)"), answer.length);
  for (const [i, value] of answer.entries()) {
    await page.fill(`#answers label:nth-child(${i + 1}) :is(input, select)`, [value].flat().join(" "));
  }
  await page.focus(button("Check"));
  await page.press("Enter");
  return page.text("#question");
}

for (const subject of [
  ["simple", 3],
  ["mergesort", "3,1,2"],
  ["gcd", 12, 18],
]) {
  test(`a whole quiz on ${subject.join(" ")}, with nothing to come in sight`, async (t) => {
    const questions = answersOf(traceOf(...subject));
    const page = await open(t, ["step", ...subject], { hash: "#predict" });
    for (const [i, { answer, before }] of questions.entries()) {
      const seen = await page.evaluate(() => ({
        counts: [".node", ".order", ".actions tbody tr"].map(
          (selector) =>
            [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length)
              .length,
        ),
        tree: document.querySelector(".tree svg").textContent,
      }));
      const called = before.stack.filter(({ frame }) => frame).length + before.finished.length;
      assert.deepEqual(seen.counts, [called, before.done, before.done]);
      assert.doesNotMatch(seen.tree, /Move|Merge /);
      assert.match(await give(page, answer), /^Right\./);
      if (i + 1 < questions.length) await page.press("Enter");
    }
    const total = questions.length;
    assert.match(
      await page.text("#question"),
      new RegExp(`${total} of ${total} right`),
    );
  });
}

everywhere("the final score outlasts one Enter or click too many", async (t) => {
  const page = await open(t, ["step", 1], { hash: "#predict" });
  const score = () => page.text("#score");
  const check = await page.locate(button("Check"));
  await give(page, [1, "A", "C"]);
  await page.press("Enter", "Enter", "Space");
  await page.click(check);
  assert.equal(await score(), "1 of 1 right, 0 to go");
  await page.focus("#question");
  await page.press("Tab", "Enter");
  assert.equal(await score(), "0 of 0 right, 1 to go");
});

test("a wrong prediction is explained from the bindings, and counted", async (t) => {
  const page = await open(t, ["step", 3]);
  await page.click(button("Predict"));
  const asking = await status(page);
  await page.click("#frame-1");
  await page.press("ArrowRight", "End", "m");
  assert.equal(await status(page), asking, "there is no way to peek");
  await assertAccessible(page);
  const verdict = await give(page, [2, "A", "C", "B"]);
  assert.match(verdict, /dst is B, not C: line 3 passes tmp, and frame 1 was called with tmp = B\./);
  assert.doesNotMatch(verdict, /src is/);
  assert.match(await page.text("#score"), /^0 of 1 right/);
  await assertAccessible(page);
  await page.click(button("Start again"));
  assert.match(await page.text("#score"), /^0 of 0 right/);
});

test("with --frame, the call, the move and the return each have their explanation", async (t) => {
  const page = await open(t, ["step", 2, "--frame", 2], { hash: "#predict" });
  for (const [answer, explanation] of [
    [[2, "A", "B", "C"], /n is 1, not 2: line 3 passes n ?- ?1, and frame 1 was called with n = 2\./],
    [[1, "A", "C"], /reaches is B, not C: frame 2 was called with dst = B\./],
    [[2], /resumes is 1, not 2: it called frame 2, and has waited/],
  ]) {
    assert.match(await give(page, answer), explanation);
    await page.press("Enter");
  }
});

test("a number or a dictionary may be typed in any of its spellings", async (t) => {
  const program = join(folder, "spellings.py");
  writeFileSync(program, "def f(x, y, m):\n return x and f(0.0, y / 2, {2: 1})\nf(1, 3, {})\n");
  for (const [answer, score] of [
    [["0", "1.50", "{2:1}"], /^1 of 1 right/],
    [["0", "15", "{2:1}"], /^0 of 1 right/],
  ]) {
    const page = await open(t, ["step", program], { hash: "#predict" });
    await give(page, answer);
    assert.match(await page.text("#score"), score);
  }
});

const peg = (name) => `[role=button][aria-label^="Peg ${name}:"]`;
const keyOf = (name) => `${"ABC".indexOf(name) + 1}`;

for (const subject of [
  ["simple", 3],
  ["strict", 2, "--from", "C", "--to", "B"],
]) {
  test(`a whole game of ${subject.join(" ")} by keyboard lights each frame`, async (t) => {
    const { moves } = JSON.parse(rectree("moves", ...subject, "-f", "json"));
    const page = await open(t, ["step", ...subject], { hash: "#play" });
    for (const { from, to, frame } of moves) {
      await page.press(keyOf(from), keyOf(to));
      assert.equal(await page.attribute(".running", "id"), `frame-${frame}`);
    }
    assert.match(await status(page), new RegExp(`Solved in ${moves.length} moves, the fewest`));
  });
}

everywhere("illegal moves are explained, and hints lead home from a detour", async (t) => {
  const page = await open(t, ["step", 3], { hash: "#play" });
  await page.click(peg("B"));
  assert.match(await status(page), /no disk on B/);
  await page.drag([peg("A"), peg("B")]);
  assert.match(await status(page), /^Disk 1 from A to B\. That was a detour/);
  assert.equal(await page.count(".running"), 0);
  await page.click(peg("A"));
  await page.focus(peg("B"));
  await page.press("Enter");
  assert.match(await status(page), /disk 2 cannot go on the smaller disk 1/);
  await page.press("1", "3");
  await page.click(button("Undo"));
  assert.equal(await page.attribute(peg("A"), "aria-label"), "Peg A: 3, 2");
  await assertAccessible(page);
  // Disk 1 is one move from where the shortest way has it, so the detour costs one move.
  for (let hints = 0; hints < 7; hints++) {
    await page.click(button("Hint"));
    const [, from, to] = (await status(page)).match(/from (.) to (.)/);
    await page.press(keyOf(from), keyOf(to));
  }
  assert.match(await status(page), /Solved in 8 moves, 1 more than/);
  assert.equal(await page.attribute(peg("C"), "aria-label"), "Peg C: 3, 2, 1");
});

test("the strict rule holds for a finger on a phone", async (t) => {
  const page = await open(t, ["step", "strict", 1], {
    hash: "#play",
    viewport: PHONE,
  });
  for (const name of "AC") await page.tap(peg(name));
  assert.match(await status(page), /^Not allowed: .*neighbour/);
  for (const name of "ABBC") await page.tap(peg(name));
  assert.match(await status(page), /Solved in 2 moves/);
});

test("Play is offered up to six disks", async (t) => {
  const tabs = async (...subject) =>
    (await open(t, ["step", ...subject])).texts("[role=tab]");
  assert.deepEqual(await tabs(6), ["Step", "Predict", "Play"]);
  assert.deepEqual(await tabs(7), ["Step", "Predict"]);
});
