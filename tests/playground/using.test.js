// The playground as a teacher and a student use it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  HOSTILE_PEGS,
  PHONE,
  assertAccessible,
  button,
  eventually,
  everywhere,
  folder,
  newPage,
  rectree,
  serve,
  started,
} from "../browser/support.js";
import {
  SITE,
  click,
  commandShown,
  drop,
  dropAll,
  fill,
  follow,
  frames,
  hashOf,
  inShell,
  keepDownloads,
  openSite,
  said,
  settled,
} from "./support.js";

const COUNTDOWN = "def down(n):\n    if n > 0:\n        down(n - 1)\ndown(int(input()))\n";
const MOVES = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";
const isTooWide = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Looks into the stepper's frame, which WebKit's driver forgets whenever the address changes. */
const inStepper = (page, look) =>
  eventually(async () => {
    try {
      await page.enterFrame();
      return [await look()];
    } finally {
      await page.leaveFrame();
    }
  }).then(([seen]) => seen);

const stepperShows = (page, target, pattern) =>
  inStepper(page, async () => assert.match(await page.text(target), pattern));

/** Presses Tab until the target has the focus. */
async function tabTo(page, target, { key = "Tab", isInStepper = false } = {}) {
  const hasFocus = () => page.all(target, ([first]) => first === document.activeElement);
  for (let presses = 0; presses < 60; presses++) {
    if (await (isInStepper ? inStepper(page, hasFocus) : hasFocus())) return;
    await page.press(key);
  }
  assert.fail(`${key} never reaches ${JSON.stringify(target)}`);
}

/** Looking into the frame moves WebKit's focus, so this begins again at the views. */
async function tabIntoStepper(page) {
  await inStepper(page, () => page.box("body:not(.loading)"));
  await page.focus(button("Tree"));
  await tabTo(page, "#result iframe");
}

everywhere(
  "it opens on a figure, which follows the controls, and a link brings it back",
  async (t) => {
    const page = await openSite(t);
    assert.equal(await frames(page), 2 ** 3 - 1);
    await fill(page, "#subject input", 2);
    await fill(page, "#subject select", "strict");
    await fill(page, "[name=pegs]", "x,y z,w");
    await fill(page, "[name=theme]", "dark");
    assert.equal(
      await commandShown(page),
      "rectree tree strict 2 --pegs 'x,y z,w' --theme dark -o tree.svg",
    );
    assert.equal(await frames(page), (3 ** 2 - 1) / 2);
    await click(page, button("Moves"));
    assert.equal(
      await page.evaluate(() => document.querySelector("#result pre").textContent),
      rectree("moves", "strict", 2, "--pegs", "x,y z,w"),
    );
    await click(page, button("Compare"));
    const command =
      "rectree compare strict simple 2 --pegs 'x,y z,w' --page slide --theme dark -o compare.svg";
    assert.equal(await commandShown(page), command);
    await page.until(() => location.hash.includes("compare"));
    await page.reload();
    await started(page);
    assert.equal(await commandShown(page), command);
    assert.deepEqual(
      await page.all("#side select, [name=pegs]", (fields) =>
        fields.map(({ value }) => value).filter(Boolean),
      ),
      ["strict", "simple", "x,y z,w", "slide", "dark"],
    );
  },
);

everywhere("a teacher makes a figure by keyboard alone", async (t) => {
  const page = await openSite(t);
  const use = async (target, ...keys) => {
    await tabTo(page, target);
    await page.press(...keys);
    await settled(page);
  };
  await use("#subject input", "ArrowDown");
  await use("[name=sideways]", "Space");
  await use(button("Compare"), "Enter");
  const line = "rectree compare simple strict 2 --sideways --page slide -o compare.svg";
  assert.equal(await commandShown(page), line);
  await keepDownloads(page);
  await use(button("TikZ"), "Enter");
  await eventually(async () => (await page.text("#notice")).startsWith("Saved compare.tex"));
  await use("#line", "End", ..." --title Both", "Enter");
  assert.equal(await commandShown(page), `${line} --title Both`);
  assert.ok((await page.texts("#result svg text")).includes("Both"));
});

everywhere("a student writes and runs a program by keyboard alone", async (t) => {
  const page = await openSite(t, { run: "tree main.py", code: "#" });
  await page.until(() => document.querySelector(".cm-content"));
  await tabTo(page, ".cm-content");
  await page.press(
    "End",
    "Enter",
    ..."def f(n):",
    "Enter",
    ..."return n and f(n - 1)",
    "Enter",
    "Backspace",
    ..."f(int(input()))",
  );
  await page.press("Escape", "Tab", "4");
  await tabTo(page, button("Run the program"));
  await page.press("Enter");
  await eventually(async () => (await frames(page)) === 5);
  assert.equal(await commandShown(page), "echo 4 | rectree tree main.py -o tree.svg");
  await tabTo(page, button("Step"), { key: "Shift+Tab" });
  await page.press("Enter");
  await settled(page);
  await tabIntoStepper(page);
  await page.press("ArrowRight", "ArrowRight");
  await page.until(() => /place=step%3D2/.test(location.hash));

  await page.reload();
  await page.until(() => document.querySelector(".cm-content")?.textContent.includes("f(n - 1)"));
  assert.equal(await commandShown(page), "echo 4 | rectree step main.py -o step.html");
});

everywhere("a link opens the stepper at its tab, at a phone's size", async (t) => {
  const page = await openSite(t, { run: "step 3", place: "predict" }, { viewport: PHONE });
  assert.equal(await isTooWide(page), false);
  const { top, bottom } = await page.box("#result iframe");
  assert.ok(top >= 0 && bottom < PHONE.height + 1, `${top} ${bottom}`);
  await stepperShows(page, "[role=tab][aria-selected=true]", /Predict/);
});

everywhere("Predict and Play work in the stepper's sandbox, by keyboard", async (t) => {
  const page = await openSite(t, { run: "step fib 1", place: "predict" });
  await tabIntoStepper(page);
  await tabTo(page, "#answers input", { isInStepper: true });
  await page.press("1", "Enter");
  await stepperShows(page, "#score", /^1 of 1 right/);

  await follow(page, { run: "step 1", place: "play" });
  await tabIntoStepper(page);
  await page.press("1", "3");
  await stepperShows(page, "[role=status]", /Solved in 1 move/);
});

everywhere("every screen fits a phone", async (t) => {
  const page = await openSite(t, {}, { viewport: PHONE });
  const { bottom, width } = await page.box("#result svg");
  assert.ok(bottom < PHONE.height && width > PHONE.width * 0.8, `${bottom} ${width}`);
  for (const name of [...(await page.texts("#views button")), "Your Python", "Check moves"]) {
    await click(page, button(name));
    assert.equal(await isTooWide(page), false, name);
    const hidden = await page.all("#line", ([line]) => line.scrollHeight - line.clientHeight);
    assert.equal(hidden, 0, `the command of ${name} is cut short`);
  }
});

test("a diagnosis points at its line", async (t) => {
  const page = await openSite(t, {
    code: "def f(n):\n    if n == 0:\n        return 1 / n\n    return f(n - 1)\nf(2)\n",
  });
  const blamed = () => page.texts(".blamed");
  await click(page, button("Run"));
  assert.match(await said(page), /line 3: ZeroDivisionError/);
  assert.equal(await frames(page), 3);
  assert.equal(await page.count("#printed"), 0); // the diagnosis stands in for a traceback
  assert.deepEqual(await blamed(), ["        return 1 / n"]);
  await page.click(button("line 3"));
  await page.press("#");
  assert.deepEqual(
    [await blamed(), (await page.texts(".cm-line"))[2]],
    [[], "#        return 1 / n"],
  );
  assert.equal(await page.count("#result.stale"), 1);
  await click(page, button("Run"));
  assert.match(await said(page), /does not compile/);
  assert.ok((await blamed()).includes("    return f(n - 1)"));
});

everywhere("a move list is checked, and a saved trace opens", async (t) => {
  const page = await openSite(t);
  await click(page, button("Check moves"));
  await fill(page, "#moves", MOVES);
  writeFileSync(join(folder, "moves.txt"), MOVES);
  const verdict = () => page.evaluate(() => document.querySelector("#result pre").textContent);
  assert.equal(await verdict(), rectree("check", "moves.txt"));
  await fill(page, "#rule select", "strict");
  assert.equal(await verdict(), rectree("check", "strict", "moves.txt"));
  await drop(page, "powershell.txt", Buffer.from(`\uFEFF${MOVES}`, "utf16le"));
  assert.equal(await verdict(), rectree("check", "moves.txt"));
  const lists = { "a b.txt": MOVES, "c.txt": MOVES.replace("2", "3") };
  await dropAll(page, lists);
  await fill(page, "#rule input", 2);
  assert.equal(await verdict(), inShell("rectree check 2 'a b.txt' c.txt", lists).stdout);
  await dropAll(page, { "saved.jsonl": rectree("trace", "fib", 4, "-f", "jsonl"), "c.txt": MOVES });
  assert.equal(await frames(page), 9);
  assert.equal(await page.text("#notice"), "Only saved.jsonl was opened.");
});

test("neither Undo nor an example loses the user's program", async (t) => {
  const page = await openSite(t, { code: "f = 1" });
  const program = async () => (await page.texts(".cm-line")).join("\n");
  await eventually(async () => (await program()) === "f = 1");
  await page.focus(".cm-content");
  await page.all(".cm-content", ([editor]) =>
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true })),
  );
  await page.press("End", "2");
  await fill(page, "#lessons", "search_tree.py");
  assert.notEqual(await page.count("#more[open]"), 0); // it gives --function
  await page.evaluate(() => history.back());
  await eventually(async () => (await program()) === "f = 12");
  await follow(page, { run: "tree main.py" });
  assert.equal(await program(), "f = 12");
});

test("the stepper keeps its place behind another view, and takes a dropped file", async (t) => {
  const page = await openSite(t, { run: "step 2", place: "step=2" });
  await click(page, button("Tree"));
  await click(page, button("Step"));
  assert.match(await page.all("#result iframe", ([frame]) => frame.src), /#step=2$/);
  await inStepper(page, async () => {
    await page.box("body:not(.loading)");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "a.txt"));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    }, MOVES);
  });
  await eventually(async () => /optimal/.test(await page.text("#result")));
});

test("what was typed outlasts a visit to another link", async (t) => {
  const page = await openSite(t);
  await click(page, button("Check moves"));
  await fill(page, "#moves", MOVES);
  await follow(page, { run: "tree 2" });
  await page.reload();
  await started(page);
  await click(page, button("Check moves"));
  assert.equal(await page.all("#moves", ([field]) => field.value), MOVES);
});

everywhere("users' text stays text", async (t) => {
  const pegs = HOSTILE_PEGS.join().replace('"', '\\"');
  const page = await openSite(t);
  for (const run of [
    `tree 1 --pegs "${pegs}"`,
    `moves 1 --pegs "${pegs}"`,
    `tree "${HOSTILE_PEGS[0]}"`,
  ]) {
    await follow(page, { run });
    assert.match(
      await page.evaluate(() => document.querySelector("#stage").textContent),
      /<\/script><img/,
    );
    assert.equal(await page.evaluate(() => document.querySelector("main img, main script")), null);
  }
});

everywhere("it works in a frame of another site, and keeps what was typed there", async (t) => {
  const page = await newPage(t);
  const [own, course] = [await serve(t, SITE), await serve(t, folder)];
  const link = `${own.site}/index.html${hashOf({ run: "tree main.py", code: COUNTDOWN, input: "2" })}`;
  writeFileSync(
    join(folder, "course.html"),
    `<iframe src="${link}" width="1200" height="700"></iframe>`,
  );
  await page.goto(`${course.site}/course.html`);
  await page.enterFrame();
  await started(page);
  await page.fill("#input", "5");
  await page.all("#run", ([run]) => run.click());
  await eventually(async () => (await frames(page)) === 6);
  await page.reload();
  await page.enterFrame();
  await started(page);
  assert.equal(await commandShown(page), "echo 5 | rectree tree main.py -o tree.svg");
});

everywhere("once loaded, it works without its server, from any folder", async (t) => {
  const page = await newPage(t);
  const stops = [];
  if (!existsSync(join(folder, "week 3"))) symlinkSync(SITE, join(folder, "week 3"));
  const { site, requests } = await serve({ after: (stop) => stops.push(stop) }, folder);
  t.after(stops[0]);
  await page.goto(`${site}/week 3/index.html${hashOf({ code: COUNTDOWN, input: "2" })}`);
  await page.until(() => navigator.serviceWorker.controller !== null);
  assert.deepEqual(
    requests.filter((name) => name.includes("python/")),
    [],
  );
  await click(page, button("Run"));
  assert.deepEqual(
    requests.filter((name) => !name.startsWith("week 3/") && name !== "favicon.ico"),
    [],
  );
  stops[0]();
  const link = await page.url();
  await page.goto("about:blank"); // a reload through Firefox's driver would pass over all stores
  await page.goto(link);
  await started(page);
  await click(page, button("Run"));
  assert.equal(await frames(page), 3);
});

test("a download is saved as a file", async (t) => {
  const page = await openSite(t, { run: "worksheet 2" });
  await page.devTools("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  await page.click(button("Answer key"));
  await eventually(() =>
    readFileSync(join(folder, "worksheet-answers.pdf"), "latin1").startsWith("%PDF"),
  );
});

test("axe finds no fault, light or dark", async (t) => {
  const page = await openSite(t);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulate({ colorScheme });
    for (const link of [
      { run: "compare 2" },
      { run: "moves 65" },
      { code: COUNTDOWN },
      { run: "check moves.txt", moves: MOVES },
    ]) {
      await follow(page, link);
      await assertAccessible(page);
    }
  }
});
