// The Step tab, against the JSON Lines trace.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  HOSTILE_PEGS,
  PHONE,
  PROGRAMS,
  ROOT,
  SCREENS,
  assertAccessible,
  button,
  clipped,
  folder,
  open,
  press,
  rectree,
  replay,
  resize,
  started,
  status,
  traceOf,
  visit,
  watch,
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
  assert.deepEqual(seen.running, numbers(frames.slice(-1)));
  assert.deepEqual(seen.waiting, numbers(frames.slice(0, -1)));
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
    const page = await open(t, ["step", ...subject], { viewport: { width: 1920, height: 1080 } });
    if (await page.locator(".pannable").count()) await button(page, "Fit").click();
    const forward = await watch(page, Array(states.length).fill("ArrowRight"));
    assert.deepEqual(forward.pop(), forward.at(-1), "nothing follows the last event");
    forward.forEach((seen, i) => assertAgrees(seen, states[i]));
    const back = await watch(page, Array(states.length - 1).fill("ArrowLeft"));
    assert.deepEqual(back.reverse(), forward);
  });
}

test("keys, buttons, the slider and clicks lead where they say", async (t) => {
  const page = await open(t, ["step", 3]);
  const ways = [
    [() => press(page, "ArrowRight", "o"), /^Frame 2 returns/],
    [() => press(page, "m"), /^Move 4:/],
    [() => press(page, "M"), /^Move 3:/],
    [() => press(page, "u"), /^Frame 4 returns/],
    [() => press(page, "End"), /the run is over/],
    [() => press(page, "g", "6", "Enter"), /^Move 6:/],
    [() => press(page, "g", ..."half", "Enter"), /^Move 4:/],
    [() => press(page, "Home"), /^Nothing has run/],
    [() => button(page, "Next move").click(), /^Move 1:/],
    [() => button(page, "Out").click(), /^Frame 3 returns/],
    [() => page.locator("#frame-5").click(), /calls frame 5,/],
    [() => page.locator("#order-7").click(), /^Move 7:/],
    [() => page.locator(".stack tbody tr").last().click(), /starts with frame 1,/],
    [() => page.locator(".actions tbody tr").nth(1).click(), /^Move 2:/],
    [() => page.getByRole("slider").fill("3"), /calls frame 3,/],
    [() => page.getByRole("slider").press("ArrowLeft"), /calls frame 2,/],
  ];
  for (const [act, sentence] of ways) {
    await act();
    assert.match(await status(page), sentence, `${act}`);
  }
  await press(page, "g", "8", "Enter");
  assert.match(await page.getByRole("dialog").innerText(), /no such move.*from 1 to 7/);
});

test("it plays to the end, and pauses", async (t) => {
  const page = await open(t, ["step", 2, "--speed", 50]);
  await press(page, "Space");
  await page.getByRole("status").getByText("the run is over").waitFor();
  await page.getByLabel("Steps a second").selectOption("0.5");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  assert.ok(await button(page, "Play").isVisible());
  assert.doesNotMatch(await status(page), /the run is over/);
});

test("the address keeps the place and the ghosts", async (t) => {
  const page = await open(t, ["step", 3, "--at", 2], { hash: "#at=5" });
  assert.match(await status(page), /^Move 5:/);
  assert.equal(await page.locator(".ghost").count(), 0);
  await press(page, "ArrowRight", "h");
  const sentence = await status(page);
  await page.waitForURL(/#step=25&ghosts=1$/);
  await page.reload();
  await started(page);
  assert.equal(await status(page), sentence);
  await button(page, "Fit").click();
  assert.equal(await page.locator(".ghost").count(), 8);
  await page.evaluate(() => (location.hash = "at=nonsense"));
  await page.getByRole("status").getByText("Move 2:").waitFor();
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
    page.$$eval(".panel, .sentence, button, th, #slider, .frame > rect", (all) =>
      all
        .map((element) => element.getBoundingClientRect())
        .map((r) => Math.round(r.x + r.width / 2))
        .sort(),
    );
  const before = await layout();
  for (const key of ["Home", "m", "ArrowRight", "End"]) {
    await press(page, key);
    assert.deepEqual(await layout(), before);
  }
});

test("a frame's values are whole on every screen", async (t) => {
  for (const words of [[3], [3, "--pegs", "left,mid,far"], ["mergesort", "8,4,1,6"]]) {
    const page = await open(t, ["step", ...words, "--at", 2]);
    for (const screen of SCREENS) {
      await resize(page, screen);
      const cut = await clipped(page, ".origins :is(.across > *, .chip)");
      assert.deepEqual(cut, [], `${words} at ${screen.width}`);
    }
  }
});

test("a large tree follows the running frame, pans and zooms", async (t) => {
  const page = await open(t, ["step", 10], { hash: "#at=500" });
  const view = await page.locator(".tree .view").boundingBox();
  const running = () => page.locator(".running").boundingBox();
  for (const key of ["m", "m", "u", "u", "End", "M"]) {
    await press(page, key);
    if (key === "End") continue;
    const { x, y, width, height } = await running();
    assert.ok(x >= view.x && x + width <= view.x + view.width, key);
    assert.ok(y >= view.y && y + height <= view.y + view.height, key);
  }
  assert.ok((await page.locator(".node").count()) < 100, "only what is in view is drawn");
  const before = await running();
  await page.mouse.move(view.x + 200, view.y + 100);
  await page.mouse.down();
  await page.mouse.move(view.x + 230, view.y + 100, { steps: 3 });
  await page.mouse.up();
  assert.equal(Math.round((await running()).x - before.x), 30);
  assert.match(await status(page), /^Move 1023:/, "a drag is no click");
  await button(page, "Zoom in").click();
  assert.ok((await running()).width > 1.3 * before.width);
  await page.locator(".overview").click({ position: { x: 0.5, y: 38 } });
  assert.ok(await page.locator("#frame-10").isVisible(), "the first leaf");
});

test("64 disks are exact, in steps over folds", async (t) => {
  const page = await open(t, ["step", 64], { hash: `#at=${2n ** 63n}` });
  assert.match(await page.locator(".notice").innerText(), /only the top of the run/);
  const [half, ...later] = await watch(page, ["m", "End"]);
  const tower = (disks) => Array.from({ length: disks }, (_, i) => disks - i);
  assert.match(half.sentence, /^Move 9223372036854775808: frame 1 moves disk 64/);
  assert.deepEqual(half.pegs, [[], tower(63), [64]]);
  assert.match(later[0].sentence, /passes over .* moves 9223372036854775809–/);
  assert.deepEqual(later[1].pegs, [[], [], tower(64)]);

  const deep = await open(t, ["step", 64, "--at", 2n ** 63n + 1n]);
  assert.match(await status(deep), /^Move 9223372036854775809: .* disk 1 from B/);
  assert.equal(await deep.locator(".stack tbody tr").count(), 64);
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
  await press(page, "End", "ArrowLeft");
  const visible = async () =>
    (await page.locator(".tree .view").textContent()) + (await page.locator("main").innerText());
  assert.doesNotMatch(await visible(), /120/);
  await press(page, "ArrowRight");
  assert.match(await page.locator("#frame-1").textContent(), /120/);
});

test("traces with no source, no end or no events", async (t) => {
  const call = '{"event": "call", "function": "f"}\n';
  writeFileSync(join(folder, "cut.jsonl"), call + call + '{"event": "action", "text": "<b>hi"}\n');
  const page = await open(t, ["step", "cut.jsonl"]);
  const [, end] = await watch(page, ["End"]);
  assert.deepEqual([end.stack.length, end.actions], [2, [["1", "<b>hi", "2"]]]);
  assert.match(await page.locator(".code").innerText(), /no source code/);
  assert.match(await page.locator(".notice").innerText(), /cut off/);

  writeFileSync(join(folder, "empty.jsonl"), '{"event": "end"}\n');
  const empty = await open(t, ["step", "empty.jsonl"]);
  await press(empty, "ArrowRight", "o", "u", "m", "End", "Space");
  assert.match(await status(empty), /no calls/);
  await assertAccessible(empty);
});

test("names and titles are only text", async (t) => {
  const title = "</title><img src=x>{{body}}";
  const page = await open(t, ["step", 2, "--pegs", HOSTILE_PEGS, "--title", title, "--at", 1]);
  assert.equal(await page.title(), title);
  assert.ok(
    (await status(page)).includes(`from ${HOSTILE_PEGS[0]} (its src) to ${HOSTILE_PEGS[1]}`),
  );
  for (const name of ["Predict", "Play"]) await page.getByRole("tab", { name }).click();
  assert.equal(await page.locator("img").count(), 0);
});

test("a report's page links its other files", async (t) => {
  rectree("report", 2, "-o", "report");
  const page = await visit(t, "report/index.html", { allowed: ["report/moves.txt"] });
  await page.getByText("Files").click();
  assert.equal(await page.getByRole("link").count(), 6);
  await page.getByRole("link", { name: "moves.txt" }).click();
  await page.waitForURL(/report\/moves\.txt$/);
});

test("it works in a sandboxed iframe", async (t) => {
  rectree("step", 3, "-o", "inner.html");
  const frame = '<iframe src="inner.html#at=2" sandbox="allow-scripts" width="1000" height="700">';
  writeFileSync(join(folder, "course.html"), `<!doctype html>${frame}</iframe>`);
  const inner = (await visit(t, "course.html", { allowed: ["inner.html"] })).frameLocator("iframe");
  await started(inner);
  await button(inner, "Next move").click();
  assert.match(await status(inner), /^Move 3:/);
  await button(inner, "Go to").click();
  await inner.getByRole("textbox").fill("6");
  await inner.getByRole("textbox").press("Enter");
  assert.match(await status(inner), /^Move 6:/);
  await inner.getByRole("tab", { name: "Predict" }).click();
  await inner.getByRole("textbox").fill("2");
  for (const name of ["src", "dst", "tmp"])
    await inner.getByRole("combobox", { name }).selectOption("A");
  await button(inner, "Check").click();
  assert.match(await inner.locator("#score").innerText(), /^0 of 1/);
});

test("axe finds nothing, in light and dark and on a phone", async (t) => {
  const page = await open(t, ["step", 3, "--at", 5]);
  const brightness = () => page.$eval("h1", (h) => parseInt(getComputedStyle(h).color.slice(4)));
  await assertAccessible(page);
  assert.ok((await brightness()) < 64);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize(PHONE);
  await assertAccessible(page);
  assert.ok((await brightness()) > 192);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await press(page, "?");
  await assertAccessible(page);
  await assertAccessible(await open(t, ["step", join(PROGRAMS, "null_list.c"), "--at", "last"]));
});

test("the line that crashed is marked at the last step, and only there", async (t) => {
  const page = await open(t, ["step", join(PROGRAMS, "null_list.c")]);
  await press(page, "End");
  const [, line] = (await page.locator(".notice.fault").innerText()).match(/at line (\d+)/);
  assert.equal(await page.locator(".line.failed .gutter").innerText(), line);
  await press(page, "ArrowLeft");
  assert.equal(await page.locator(".line.failed").count(), 0);
});

test("the line that returned is marked beside its caller's", async (t) => {
  const page = await open(t, ["step", "factorial", "2"]);
  for (let step = 0; step < 3; step++) await press(page, "ArrowRight");
  assert.equal(await page.locator(".line.returned .gutter").innerText(), "3");
  assert.equal(await page.locator(".line[aria-current] .gutter").innerText(), "4");
  await press(page, "ArrowLeft");
  assert.equal(await page.locator(".line.returned").count(), 0);
});
