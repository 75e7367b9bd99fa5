// The Predict and Play tabs.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  MONITOR,
  PHONE,
  assertAccessible,
  button,
  eventually,
  everywhere,
  open,
  rectree,
  replay,
  started,
  status,
  traceOf,
  write,
} from "./support.js";

/** The answers to a quiz in order, from the trace alone, each with the state before it. */
function answersOf(trace) {
  const states = replay(trace);
  return trace.events.flatMap((event, i) => {
    const { stack } = states[i];
    let before = i; // what is printed on the way could give the answer away
    while (!trace.header.pegs && trace.events[before - 1]?.event === "action") before--;
    const answer = {
      call: stack.length > 0 ? Object.values(event.args ?? {}) : [],
      action: [event.disk, event.from, event.to],
      return: [event.value, stack.at(-2)?.frame],
    }[event.event].filter((value) => value !== undefined);
    return event.frame && answer.length > 0 ? [{ answer, before: states[before] }] : [];
  });
}

async function give(page, answer) {
  assert.equal(await page.count("#answers :is(input, select)"), answer.length);
  for (const [i, value] of answer.entries()) {
    await page.fill(
      `#answers label:nth-child(${i + 1}) :is(input, select)`,
      [value].flat().join(" "),
    );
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
    const page = await open(t, ["step", ...subject], { hash: "#predict", viewport: MONITOR });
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
    assert.match(await page.text("#question"), new RegExp(`${total} of ${total} right`));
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
  assert.match(
    verdict,
    /dst is B, not C: line 3 passes tmp, and frame 1 was called with tmp = B\./,
  );
  assert.doesNotMatch(verdict, /src is/);
  assert.match(await page.text("#score"), /^0 of 1 right/);
  await assertAccessible(page);
  await page.click(button("Start again"));
  assert.match(await page.text("#score"), /^0 of 0 right/);
});

test("with --frame, the call, the move and the return each have their explanation", async (t) => {
  const page = await open(t, ["step", 2, "--frame", 2], { hash: "#predict" });
  for (const [answer, explanation] of [
    [
      [2, "A", "B", "C"],
      /n is 1, not 2: line 3 passes n ?- ?1, and frame 1 was called with n = 2\./,
    ],
    [[1, "A", "C"], /reaches is B, not C: frame 2 was called with dst = B\./],
    [[2], /resumes is 1, not 2: it called frame 2, and has waited/],
  ]) {
    assert.match(await give(page, answer), explanation);
    await page.press("Enter");
  }
});

/** Answers every question wrongly, and gives what is said of each. */
async function explanations(page) {
  const said = [];
  while (await page.count("#check:enabled")) {
    const names = await page.all("#answers :is(input, select)", (fields) =>
      fields.map((field) => field.options?.[2].value ?? "99"),
    );
    said.push(await give(page, names));
    await page.press("Enter");
  }
  return said.join("\n");
}

test("a wrong result is worked out, and a default is not said to be passed", async (t) => {
  const program = write(
    "worked.py",
    "def f(n, k=7):",
    "    if n < 1:",
    "        return k",
    "    if n == 1:",
    "        return 2 * f(n - 1)",
    "    total = 0",
    "    for i in range(n):",
    "        total += f(i, 3)",
    "    return total",
    "f(2)",
  );
  const said = await explanations(await open(t, ["step", program], { hash: "#predict" }));
  assert.match(said, /n is 1, not 99: line 8 passes i, and frame 1 has i = 1\./);
  assert.match(said, /k is 7, not 99: line 5 leaves it out, so it takes its default\./);
  assert.match(
    said,
    /is 3, not 99: in frame 2, n < 1 holds, so it returns 3, and frame 2 was called with n = 0, k = 3/,
  );
  assert.match(said, /is 14, not 99: .* returns 2 \* f\(0, 7\) = 2 \* 7 = 14\./);
  assert.match(said, /is 17, not 99: .* its calls returned 3, then 14\./);
});

test("a result that is printed first is not shown with its question", async (t) => {
  const program = write(
    "tells.py",
    "def f(n):",
    "    r = n and 41 + f(n - 1)",
    "    print('returning', r)",
    "    return r",
    "f(1)",
  );
  const page = await open(t, ["step", program], { hash: "#predict" });
  for (const answer of [[0], [0, 1]]) {
    assert.match(await give(page, answer), /^Right/);
    await page.press("Enter");
  }
  assert.doesNotMatch(await page.text("main"), /returning 41/);
  assert.match(await give(page, [41]), /^Right/);
  assert.match(await page.text("main"), /returning 41/);
});

everywhere(
  "Predict starts in its field, outlasts a reload, and takes a double click as one",
  async (t) => {
    const page = await open(t, ["step", "fib", 3], { viewport: PHONE });
    await page.click(button("Predict"));
    await page.press("2", "Enter", "Enter", "9");
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.drag([button("Check")], { times: 2 });
    assert.match(await page.text("#question"), /^Not quite\. n is 1, not 9/);
    await eventually(async () => /#predict$/.test(await page.url()));
    await page.reload();
    await started(page);
    assert.match(await page.text("#score"), /^1 of 2 right/);
    assert.match(await page.text("#question"), /^Frame 3 is about to end/);
  },
);

test("with pegs named 1, 2 and 3, the number of disks is no peg", async (t) => {
  const program = write(
    "numbered.py",
    "def h(n, src, dst, tmp):",
    "    if n > 0:",
    "        h(n - 1, src, tmp, dst)",
    "        print('Move disk', n, 'from', src, 'to', dst)",
    "        h(n - 1, tmp, dst, src)",
    "h(2, 1, 3, 2)",
  );
  for (const subject of [[2, "--pegs", "1,2,3"], [program]]) {
    const page = await open(t, ["step", ...subject], { hash: "#at=1" });
    assert.deepEqual(await page.texts(".pegs .role"), ["src", "dst", "tmp"]);
    await page.click(button("Predict"));
    assert.deepEqual(
      await page.all("#answers label > :last-child", (all) => all.map((e) => e.localName)),
      ["input", "select", "select", "select"],
    );
    const said = await explanations(page);
    assert.match(said, /The disk is 1, not 99: frame 2 was called with n = 1\./);
    assert.match(said, /leaves is 1, not 2: frame 2 was called with src = 1\./);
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

test("a move is a frame's only if the recursion makes it, and no box tells the next", async (t) => {
  const page = await open(t, ["step", 3], { hash: "#play" });
  await page.press("1", "3");
  assert.match(await page.text(".tree h2"), /that was frame 3's move/);
  assert.doesNotMatch(await page.text(".tree .view svg"), /Move|→|disk/);
  await page.press("1", "2", "2", "1");
  assert.equal(await page.text(".tree h2"), "Back on the path, as after frame 3's move");
});

everywhere("a disk is lifted and carried over, or dropped back", async (t) => {
  const page = await open(t, ["step", 3], { hash: "#play", viewport: PHONE });
  for (const pointer of page.browser === "webkit" ? ["mouse"] : ["mouse", "touch"]) {
    const [a, b, c] = [
      await page.locate(peg("A")),
      await page.locate(peg("B")),
      await page.locate(peg("C")),
    ];
    const over = ({ x, y }, lift) => ({ x, y: y - lift });
    await page.drag([a, over(a, 20), over(a, 60), over(b, 60), a], { pointer });
    assert.equal(await status(page), "Disk 1 is back on A.", pointer);
    await page.drag([a, over(a, 20), over(a, 60), over(c, 60), c], { pointer });
    assert.match(await status(page), /^Disk 1 from A to C/, pointer);
    await page.drag([c], { pointer });
    await page.drag([c, b, a], { pointer });
    assert.match(await status(page), /^Disk 1 from C to A/, pointer);
  }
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
  const tabs = async (...subject) => (await open(t, ["step", ...subject])).texts("[role=tab]");
  assert.deepEqual(await tabs(6), ["Step", "Predict", "Play"]);
  assert.deepEqual(await tabs(7), ["Step", "Predict"]);
});
