// The Step tab, against the JSON Lines trace.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  COURSE,
  HOSTILE_PEGS,
  MONITOR,
  PHONE,
  PROGRAMS,
  PROJECTOR,
  ROOT,
  SCREENS,
  assertAccessible,
  button,
  clipped,
  eventually,
  everywhere,
  folder,
  newPage,
  open,
  rectree,
  replay,
  started,
  status,
  traceOf,
  visit,
  watch,
  write,
} from "./support.js";

const numbers = (list) =>
  list
    .filter(Boolean)
    .sort((a, b) => a - b)
    .map(String);
const shown = (value) => (Array.isArray(value) ? `[${value.join(", ")}]` : `${value}`);
const isPlain = (value) => [value].flat().every(Number.isInteger) || /^[A-Z]$/.test(value);

function assertAgrees(seen, { event, line, stack, finished, done, pegs }) {
  const top = stack.at(-1);
  const frames = stack.map(({ frame }) => frame);
  assert.deepEqual(
    seen.stack.map(([number]) => number),
    frames.map((n) => `${n ?? "base"}`).reverse(),
  );
  const drawn = frames.filter(Boolean); // a hidden ghost's caller is lit in its place
  assert.deepEqual(seen.running, numbers(drawn.slice(-1)));
  assert.deepEqual(seen.waiting, numbers(drawn.slice(0, -1)));
  assert.deepEqual(seen.finished, numbers([...finished]));
  assert.deepEqual(
    seen.diamonds,
    Array.from({ length: done }, (_, i) => `${i + 1}`),
  );
  assert.deepEqual(
    seen.actions.map(([order]) => order),
    seen.diamonds,
  );
  assert.deepEqual(seen.pegs, pegs);
  assert.equal(seen.line, line ?? 0);
  for (const [name, value] of Object.entries(top?.args ?? {}).filter(([, arg]) => isPlain(arg))) {
    assert.ok(seen.values.includes(`${name} = ${shown(value)}`), `${name} in ${seen.values}`);
    assert.ok(seen.stack[0].join(" ").includes(shown(value)));
  }
  if (event?.frame) assert.match(seen.sentence, new RegExp(`frame ${event.frame}\\b`, "i"));
  if (event?.event === "return" && top)
    assert.match(seen.sentence, new RegExp(`frame ${top.frame}\\b`));
  if (event?.disk) {
    const row = [event.order, event.disk, `${event.from} → ${event.to}`, event.frame];
    assert.deepEqual(seen.actions.at(-1), row.map(String));
  }
}

const SUBJECTS = [
  ["simple", 4],
  ["simple", 0],
  ["strict", 3, "--to", "B"],
  ["three-call", 3],
  ["unrolled", 3],
  ["mergesort"],
  ["fib", 5],
  [join(ROOT, "examples/programs/wrong_homework.c")],
  [join(PROGRAMS, "null_list.c")],
  [join(PROGRAMS, "styles/caught.py")],
  [join(PROGRAMS, "styles/two_towers.c")],
];

for (const subject of SUBJECTS) {
  test(`every event of ${subject.join(" ").replace(ROOT, "")}, forward and back`, async (t) => {
    const states = replay(traceOf(...subject));
    const page = await open(t, ["step", ...subject], { viewport: MONITOR });
    if (await page.count(".pannable")) await page.click(button("Fit"));
    const forward = await watch(page, Array(states.length).fill("ArrowRight"));
    assert.deepEqual(forward.pop(), forward.at(-1), "nothing follows the last event");
    forward.forEach((seen, i) => assertAgrees(seen, states[i]));
    const back = await watch(page, Array(states.length - 1).fill("ArrowLeft"));
    assert.deepEqual(back.reverse(), forward);
  });
}

everywhere("keys, buttons, the slider and clicks lead where they say", async (t) => {
  const page = await open(t, ["step", 3]);
  const ways = [
    [() => page.press("ArrowRight", "o"), /^Frame 2 returns/],
    [() => page.press("m"), /^Move 4:/],
    [() => page.press("M"), /^Move 3:/],
    [() => page.press("u"), /^Frame 4 returns/],
    [() => page.press("End"), /the run is over/],
    [() => page.press("g", "6", "Enter"), /^Move 6:/],
    [() => page.press("g", ..."half", "Enter"), /^Move 4:/],
    [() => page.press("Home"), /^Nothing has run/],
    [() => page.click(button("Next move")), /^Move 1:/],
    [() => page.click(button("Out")), /^Frame 3 returns/],
    [() => page.click("#frame-5"), /calls frame 5,/],
    [() => page.click("#order-7"), /^Move 7:/],
    [() => page.click(".stack tbody:last-child"), /starts with frame 1,/],
    [() => page.click(".actions tbody tr:nth-child(2)"), /^Move 2:/],
    [() => page.fill("#slider", 3), /calls frame 3,/],
    [() => page.press("ArrowLeft"), /calls frame 2,/],
  ];
  for (const [act, sentence] of ways) {
    await act();
    assert.match(await status(page), sentence, `${act}`);
  }
  await page.press("g", "8", "Enter");
  assert.match(await page.text("dialog"), /no such move.*from 1 to 7/);
});

everywhere("it plays to the end, and pauses", async (t) => {
  const page = await open(t, ["step", 2, "--speed", 50]);
  await page.press("Space");
  await eventually(async () => /the run is over/.test(await status(page)));
  await page.fill("#speed", 0.5);
  await page.click("[data-do=play]");
  await page.click(button("Pause"));
  assert.equal(await page.text("[data-do=play]"), "Play");
  assert.doesNotMatch(await status(page), /the run is over/);
});

everywhere("the address keeps the place and the ghosts", async (t) => {
  const page = await open(t, ["step", 3, "--at", 2], { hash: "#at=5" });
  assert.match(await status(page), /^Move 5:/);
  assert.equal(await page.count(".ghost"), 0);
  await page.press("ArrowRight", "h");
  const sentence = await status(page);
  await eventually(async () => /#step=25&ghosts=1$/.test(await page.url()));
  await page.reload();
  await started(page);
  assert.equal(await status(page), sentence);
  await page.click(button("Fit"));
  assert.equal(await page.count(".ghost"), 8);
  for (const [hash, objection] of [
    ["at=nonsense", /asks for “nonsense”\. There is no such move/],
    ["at=8", /asks for “8”.* from 1 to 7/],
    ["step=99", /asks for event “99”/],
  ]) {
    await page.evaluate((text) => void (location.hash = text), hash);
    await eventually(async () => objection.test(await page.text("#notices")));
    assert.match(await status(page), /^Move 2:/);
    await page.press("ArrowRight");
    assert.equal(await page.count(".notice"), 0);
    await eventually(async () => /#step=1\d$/.test(await page.url()));
  }
});

test("a disk lifts, crosses and drops, both ways, and nothing else shifts", async (t) => {
  const page = await open(t, ["step", 3], { hash: "#step=23", reducedMotion: "no-preference" });
  const flight = (key) =>
    page.evaluate((pressed) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pressed, bubbles: true }));
      const [animation] = document.getAnimations();
      return [0, 1, 2, 3].map((third) => {
        animation.currentTime = (animation.effect.getTiming().duration * third) / 3;
        const { x, y } = animation.effect.target.getBoundingClientRect();
        return [Math.round(x), Math.round(y)];
      });
    }, key);
  const there = await flight("ArrowRight");
  const [start, up, across, down] = there;
  assert.ok(up[0] === start[0] && up[1] < start[1]);
  assert.ok(across[0] < up[0] && across[1] === up[1]);
  assert.ok(down[0] === across[0] && down[1] > across[1]);
  assert.deepEqual((await flight("ArrowLeft")).reverse(), there);

  const layout = () =>
    page.all(".panel, .sentence, button, th, #slider, .frame > rect", (all) =>
      all
        .map((element) => element.getBoundingClientRect())
        .map((r) => Math.round(r.x + r.width / 2))
        .sort(),
    );
  const before = await layout();
  for (const key of ["Home", "m", "ArrowRight", "End"]) {
    await page.press(key);
    assert.deepEqual(await layout(), before);
  }
});

everywhere("a frame's values are whole on every screen", async (t) => {
  for (const words of [[3], [3, "--pegs", "left,mid,far"], ["mergesort", "8,4,1,6"]]) {
    const page = await open(t, ["step", ...words, "--at", 2]);
    for (const screen of SCREENS) {
      await page.resize(screen);
      if (await page.count(button("Values"))) await page.click(button("Values"));
      const cut = await clipped(page, ".origins :is(.across > *, .chip)");
      assert.deepEqual(cut, [], `${words} at ${screen.width}`);
    }
  }
});

everywhere("a large tree follows the running frame, pans and zooms", async (t) => {
  const page = await open(t, ["step", 10], { hash: "#at=500" });
  const view = await page.box(".tree .view");
  const running = () => page.box(".running");
  for (const key of ["m", "m", "u", "u", "End", "M"]) {
    await page.press(key);
    if (key === "End") continue;
    const { x, y, width, height } = await running();
    assert.ok(x >= view.x && x + width <= view.x + view.width, key);
    assert.ok(y >= view.y && y + height <= view.y + view.height, key);
  }
  assert.ok((await page.count(".node")) < 100, "only what is in view is drawn");
  const before = await running();
  await page.drag([200, 210, 220, 230].map((x) => ({ x: view.x + x, y: view.y + 100 })));
  assert.equal(Math.round((await running()).x - before.x), 30);
  assert.match(await status(page), /^Move 1023:/, "a drag is no click");
  await page.click(button("Zoom in"));
  assert.ok((await running()).width > 1.3 * before.width);
  const strip = await page.box(".overview");
  await page.click({ x: strip.x + 1, y: strip.bottom - 3 });
  assert.equal(await page.count("#frame-10"), 1, "the first leaf");
});

everywhere("zooming keeps the pan, and Fit shows all of a large tree", async (t) => {
  const page = await open(t, ["step", 10], { hash: "#at=500" });
  const middle = () =>
    page.all(".tree .view svg", ([{ viewBox }]) => viewBox.baseVal.x + viewBox.baseVal.width / 2);
  await page.focus(".tree .view svg");
  await page.press(...Array(6).fill("Shift+ArrowRight"));
  const panned = await middle();
  for (const name of ["Zoom in", "Zoom out", "Zoom out"]) {
    await page.click(button(name));
    assert.ok(Math.abs((await middle()) - panned) < 1, name);
  }
  await page.click(button("Fit"));
  const [panel, branches] = [await page.box(".tree"), await page.box(".overview .branches")];
  assert.ok(branches.width > 0.9 * panel.width && branches.height > 0.7 * panel.height);
  await page.click({ x: panel.right - 20, y: panel.bottom - 20 });
  assert.ok((await middle()) > 1.7 * panned, "a click goes there");
  assert.ok((await page.box(".overview")).height < 50);
});

test("a move inside a fold is not passed off as another", async (t) => {
  const page = await open(t, ["step", 11]);
  await page.press("g");
  assert.match(await page.text("dialog"), /from 1 to 2047.* stops at only 127 of them/);
  await page.press("5", "Enter");
  assert.match(await page.text("dialog"), /Move 5 is in a fold.* from 0 to 31\. .* --at 5\./);
  await page.press("3", "2", "Enter");
  assert.match(await status(page), /^Move 32:/);
  await page.evaluate(() => void (location.hash = "at=5"));
  await eventually(async () => /Move 5 is in a fold/.test(await page.text("#notices")));
});

test("a runaway's page reaches the failing frame, and tells of it only then", async (t) => {
  const program = write(
    "runaway.c",
    "int f(int n) {",
    "  return n * f(n - 1);",
    "}",
    "int main(void) { return f(3); }",
  );
  const page = await open(t, ["step", program]);
  const tree = () => page.text(".tree .view svg");
  await page.press("ArrowRight", "ArrowRight");
  assert.match(await tree(), /f/);
  assert.doesNotMatch(await tree(), /never/);
  await page.press("End");
  const { frame, args } = traceOf(program).events.at(-1);
  const [{ stack }] = await watch(page, []);
  assert.deepEqual(stack[0].slice(0, 2), [`${frame}`, `${args.n}`]);
  assert.equal(stack[1][0], `${frame - 1}`);
  assert.match(
    await page.text(".stack"),
    new RegExp(`${(frame - stack.length).toLocaleString("en")} more are waiting`),
  );
  assert.match(await tree(), /never/);
});

test("a box tells of a crash or an illegal move only once that has happened", async (t) => {
  for (const [program, trouble] of [
    [join(PROGRAMS, "null_list.c"), /crash|never/],
    [join(ROOT, "examples/programs/wrong_homework.c"), /illegal/],
  ]) {
    const page = await open(t, ["step", program], { viewport: MONITOR });
    await page.press("ArrowRight");
    assert.doesNotMatch(await page.text(".tree .view svg"), trouble);
    await page.press("End");
    assert.match(await page.text(".tree .view svg"), trouble);
  }
});

test("the stack shows the locals that are recorded, when they are known", async (t) => {
  const locals = (page) => page.texts(".stack .locals td:last-child");
  const queens = await open(t, ["step", join(COURSE, "queens.py")]);
  await queens.press("ArrowRight");
  assert.deepEqual(await locals(queens), []);
  await queens.press("ArrowRight", "ArrowRight");
  assert.deepEqual(await locals(queens), ["col = 2", "col = 0"]);
  await queens.press("ArrowRight");
  assert.match(await queens.text(".stack .ended"), /count = 0, col = 3/);

  const sort = await open(t, ["step", join(COURSE, "merge_sort.c")]);
  await sort.press("ArrowRight", "ArrowRight");
  assert.deepEqual(await locals(sort), ["mid = 3"]);
  await sort.press("u", "ArrowRight");
  assert.deepEqual(await locals(sort), ["at its return, mid = 3"]);
});

everywhere("a stack that was scrolled comes back to the running frame", async (t) => {
  const page = await open(t, ["step", "factorial", 20], { hash: "#step=19", viewport: PROJECTOR });
  await page.all(".stack .scroll", ([scroller]) => void (scroller.scrollTop = 1000));
  assert.notDeepEqual(await clipped(page, ".stack [aria-current]"), []);
  await page.press("ArrowRight");
  assert.deepEqual(await clipped(page, ".stack [aria-current]"), []);
});

everywhere("space plays after any click, but presses what Tab has reached", async (t) => {
  const page = await open(t, ["step", 3, "--speed", 0.5, "--links", "a.txt"]);
  const label = () => page.text("[data-do=play]");
  const uses = [
    [button("Step")],
    [button("Fit")],
    ["#ghosts"],
    [button("Go to"), button("Cancel")],
    [button("Help"), button("Close")],
    [button("Files"), "h1"],
  ];
  for (const clicks of uses) {
    for (const target of clicks) await page.click(target);
    await page.press("Space");
    assert.equal(await label(), "Pause", JSON.stringify(clicks));
    assert.equal(await page.count("dialog[open], #files[open]"), 0);
    await page.press("Space");
  }
  assert.ok(await page.evaluate(() => document.querySelector("#ghosts").checked));
  await page.focus(button("Start"));
  await page.press("Tab", "Tab", "Tab", "Space");
  assert.match(await status(page), /the run is over/);

  await page.click(button("Files"));
  await page.press("Escape");
  assert.equal(await page.count("#files[open]"), 0);
});

everywhere("a drag in the tree selects no text", async (t) => {
  const page = await open(t, ["step", 3]);
  await page.drag(["#frame-3 text", "#frame-4 text", "#frame-7 text"]);
  assert.equal(await page.evaluate(() => `${getSelection()}`), "");
});

test("in print, every wire differs from the paper", async (t) => {
  const page = await open(t, ["step", 3, "--at", 1, "--theme", "print"]);
  const inked = await page.all(".wires path", (paths) =>
    paths
      .filter((path) => getComputedStyle(path).stroke !== "rgb(255, 255, 255)")
      .map((path) => path.getAttribute("d")),
  );
  assert.equal(new Set(inked).size, 4);
});

test("64 disks are exact, in steps over folds", async (t) => {
  const page = await open(t, ["step", 64], { hash: `#at=${2n ** 63n}` });
  assert.match(await page.text(".notice"), /only the top of the run/);
  const [half, ...later] = await watch(page, ["m", "End"]);
  const tower = (disks) => Array.from({ length: disks }, (_, i) => disks - i);
  assert.match(half.sentence, /^Move 9223372036854775808: frame 1 moves disk 64/);
  assert.deepEqual(half.pegs, [[], tower(63), [64]]);
  assert.match(later[0].sentence, /passes over .* moves 9223372036854775809–/);
  assert.deepEqual(later[1].pegs, [[], [], tower(64)]);

  const deep = await open(t, ["step", 64, "--at", 2n ** 63n + 1n]);
  assert.match(await status(deep), /^Move 9223372036854775809: .* disk 1 from B/);
  assert.equal(await deep.count(".stack .call"), 64);
});

test("--depth and --frame keep the whole run's numbers, pegs and stack", async (t) => {
  const states = replay(traceOf(4));
  const folded = await watch(await open(t, ["step", 4, "--depth", 2]), Array(7).fill("m"));
  const pegsAfter = (order) => states.find(({ done }) => done === order).pegs;
  assert.deepEqual(
    folded.map(({ pegs }) => pegs),
    [0, 3, 4, 7, 8, 11, 12, 15].map(pegsAfter),
  );

  const part = await watch(await open(t, ["step", 4, "--frame", 10]), ["m", "End"]);
  assert.deepEqual(
    part.map(({ pegs }) => pegs),
    [8, 9, 11].map(pegsAfter),
  );
  assert.deepEqual(
    part[1].stack.map(([number]) => number),
    ["11", "10", "9", "1"],
  );
});

test("a result shows only once it is returned", async (t) => {
  const page = await open(t, ["step", "factorial", 5]);
  await page.press("End", "ArrowLeft");
  const visible = async () => (await page.text(".tree .view")) + (await page.text("main"));
  assert.doesNotMatch(await visible(), /120/);
  await page.press("ArrowRight");
  assert.match(await page.text("#frame-1"), /120/);
});

test("traces with no source, no end or no events", async (t) => {
  const call = '{"event": "call", "function": "f"}\n';
  writeFileSync(join(folder, "cut.jsonl"), call + call + '{"event": "action", "text": "<b>hi"}\n');
  const page = await open(t, ["step", "cut.jsonl"]);
  const [, end] = await watch(page, ["End"]);
  assert.deepEqual([end.stack.length, end.actions], [2, [["1", "<b>hi", "2"]]]);
  assert.match(await page.text(".code"), /no source code/);
  assert.match(await page.text(".notice"), /cut off/);

  writeFileSync(join(folder, "empty.jsonl"), '{"event": "end"}\n');
  const empty = await open(t, ["step", "empty.jsonl"]);
  await empty.press("ArrowRight", "o", "u", "m", "End", "Space");
  assert.match(await status(empty), /no calls/);
  await assertAccessible(empty);
});

test("names and titles are only text", async (t) => {
  const title = "</title><img src=x>{{body}}";
  const page = await open(t, ["step", 2, "--pegs", HOSTILE_PEGS, "--title", title, "--at", 1]);
  assert.equal(await page.evaluate(() => document.title), title);
  assert.ok(
    (await status(page)).includes(`from ${HOSTILE_PEGS[0]} (its src) to ${HOSTILE_PEGS[1]}`),
  );
  for (const name of ["Predict", "Play"]) await page.click(button(name));
  assert.equal(await page.count("img"), 0);
});

test("a report's page links its other files", async (t) => {
  rectree("report", 2, "-o", "report");
  const page = await visit(t, "report/index.html", { allowed: /moves.txt$/ });
  await page.click(button("Files"));
  assert.equal(await page.count("a"), 6);
  await page.click(button("moves.txt"));
  await eventually(async () => /report\/moves\.txt$/.test(await page.url()));
});

test("it works from a disk, in a sandboxed iframe", async (t) => {
  rectree("step", 3, "-o", "inner.html");
  const frame = '<iframe src="inner.html#at=2" sandbox="allow-scripts" width="1000" height="700">';
  writeFileSync(join(folder, "course.html"), `<!doctype html>${frame}</iframe>`);
  const inner = await newPage(t);
  await inner.goto(pathToFileURL(join(folder, "course.html")).href);
  await inner.enterFrame();
  await started(inner);
  await inner.click(button("Next move"));
  assert.match(await status(inner), /^Move 3:/);
  await inner.click(button("Go to"));
  await inner.press("6", "Enter");
  assert.match(await status(inner), /^Move 6:/);
  await inner.click(button("Predict"));
  await inner.fill("#answers input", 2);
  for (const nth of [2, 3, 4]) await inner.fill(`#answers label:nth-child(${nth}) select`, "A");
  await inner.click(button("Check"));
  assert.match(await inner.text("#score"), /^0 of 1/);
});

test("axe finds nothing, in light and dark and on a phone", async (t) => {
  const page = await open(t, ["step", 3, "--at", 5]);
  const brightness = () => page.all("h1", ([h]) => parseInt(getComputedStyle(h).color.slice(4)));
  await assertAccessible(page);
  assert.ok((await brightness()) < 64);
  await page.emulate({ colorScheme: "dark" });
  await page.resize(PHONE);
  await assertAccessible(page);
  assert.ok((await brightness()) > 192);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.width);
  await page.press("?");
  await assertAccessible(page);
  await assertAccessible(await open(t, ["step", join(PROGRAMS, "null_list.c"), "--at", "last"]));
});

test("the line that crashed is marked at the last step, and only there", async (t) => {
  const page = await open(t, ["step", join(PROGRAMS, "null_list.c")]);
  await page.press("End");
  const [, line] = (await page.text(".notice.fault")).match(/at line (\d+)/);
  assert.equal(await page.text(".line.failed .gutter"), line);
  await page.press("ArrowLeft");
  assert.equal(await page.count(".line.failed"), 0);
});

test("the line that returned is marked beside its caller's", async (t) => {
  const page = await open(t, ["step", "factorial", "2"]);
  for (let step = 0; step < 3; step++) await page.press("ArrowRight");
  assert.equal(await page.text(".line.returned .gutter"), "3");
  assert.equal(await page.text(".line[aria-current] .gutter"), "4");
  await page.press("ArrowLeft");
  assert.equal(await page.count(".line.returned"), 0);
});
