// What the tests of the pages share. RECTREE names the command under test.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAMS = join(ROOT, "tests/data/programs");
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 700 };
export const SCREENS = [
  PHONE,
  { width: 1366, height: 650 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
];
export const HOSTILE_PEGS = ["</script><img src=x>", "<!--<script>", "'\"&amp;{{data}}"];
const RECTREE = resolve(process.env.RECTREE ?? join(ROOT, "build/rectree"));

export const folder = mkdtempSync(join(tmpdir(), "rectree-"));
let browser;
let pages = 0;

before(async () => {
  const found = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  browser = await chromium.launch({ executablePath: found.trim() });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Runs the command. A traced program may be at fault, but nothing may be refused. */
export function rectree(...words) {
  const options = { cwd: folder, input: "3\n", encoding: "utf8", maxBuffer: 1 << 28 };
  const result = spawnSync(RECTREE, words.map(String), options);
  assert.ok([0, 1].includes(result.status), result.stderr);
  return result.stdout;
}

export function traceOf(...subject) {
  const lines = rectree("trace", ...subject, "-f", "jsonl")
    .trimEnd()
    .split("\n");
  const [header, ...events] = lines.map((line) => JSON.parse(line));
  return { header, events: events.filter(({ event }) => event !== "end") };
}

/** Waits until a page, or a frame, has unpacked its data. */
export const started = (page) => page.locator("body:not(.loading)").waitFor({ state: "attached" });

/** An empty page that lasts as long as the test. */
export async function newPage(t) {
  const page = await browser.newPage({ viewport: LAPTOP });
  t.after(() => page.close());
  return page;
}

/** Opens a file. The test fails if the page logs anything or asks for another file. */
export async function visit(t, file, { hash = "", allowed = [], ...settings } = {}) {
  const page = await browser.newPage({ viewport: LAPTOP, reducedMotion: "reduce", ...settings });
  const urls = [file, ...allowed].map((name) => pathToFileURL(join(folder, name)).href);
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => {
    if (!urls.includes(request.url().split("#")[0])) complaints.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(urls[0] + hash);
  await started(page);
  return page;
}

/** Makes a page with these words, and opens it. */
export function open(t, words, settings) {
  const file = `page-${++pages}.html`;
  rectree(...words, "-o", file);
  return visit(t, file, settings);
}

export const status = (page) => page.getByRole("status").innerText();
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** The text of each of these elements that is cut short, or sticks out of its part of a panel. */
export function clipped(page, selector) {
  return page.$$eval(selector, (elements) => {
    if (elements.length === 0) throw new Error("There is nothing to look at");
    const isCut = (element) => {
      const inner = element.getBoundingClientRect();
      const outer = element.closest(".scroll, .view, .panel").getBoundingClientRect();
      const excess = [
        outer.left - inner.left,
        outer.top - inner.top,
        inner.right - outer.right,
        inner.bottom - outer.bottom,
        element instanceof HTMLElement ? element.scrollWidth - element.clientWidth : 0,
      ];
      return Math.max(...excess) > 0.5;
    };
    return elements.filter(isCut).map((element) => element.textContent);
  });
}

export async function assertAccessible(page) {
  if (await page.evaluate(() => !window.axe)) {
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
    });
  }
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(found, []);
}

/** Presses each key, and gives what the panels under `root` show before the first and after each.
 * It reads the disks' places and the diamonds' colours as drawn. */
export function watch(page, keys, root = "body") {
  return page.locator(root).evaluate((element, presses) => {
    const all = (selector) => [...element.querySelectorAll(selector)];
    const ids = (found) => found.map(({ id }) => id.split("-").at(-1)).sort((a, b) => a - b);
    const cells = (row) => [...row.cells].map((cell) => cell.textContent);
    const middle = (shape) => {
      const { x, y, width } = shape.getBoundingClientRect();
      return { x: x + width / 2, y };
    };
    const paper = getComputedStyle(element.querySelector(".panel")).backgroundColor;
    const look = () => {
      const disks = all(".pegs .disk rect").map((rect, i) => ({ disk: i + 1, ...middle(rect) }));
      disks.sort((a, b) => b.y - a.y);
      return {
        sentence: document.querySelector("[role=status]").textContent,
        line: Number(all(".code [aria-current] .gutter")[0]?.textContent ?? 0),
        stack: all(".stack tbody tr").map(cells),
        values: all(".origins .across:last-child > *").map((value) =>
          value.textContent.replaceAll('"', ""),
        ),
        actions: all(".actions tbody tr:not(.later)").map(cells),
        running: ids(all(".tree .frame.running")),
        waiting: ids(all(".tree .frame.waiting")),
        finished: ids(all(".tree .frame.finished")),
        diamonds: ids(all(".order").filter((g) => getComputedStyle(g.firstChild).fill !== paper)),
        pegs: all(".pegs .peg-name").map((name) =>
          disks.filter(({ x }) => Math.abs(x - middle(name).x) < 5).map(({ disk }) => disk),
        ),
      };
    };
    const pressAndLook = (key) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return look();
    };
    return [look(), ...presses.map(pressAndLook)];
  }, keys);
}

/** The state at the start and after each event, worked out from the JSON Lines alone. */
export function replay({ header, events }) {
  const pegs = (header.pegs ?? []).map((name) => [...header.start[name]]);
  const stack = [];
  const finished = [];
  let done = 0;
  let stuck = false; // the pegs stop at the first illegal move
  const state = (event, line) => structuredClone({ event, line, stack, finished, done, pegs });
  const start = state(null, 0);
  const later = events.map((event) => {
    done += Number(Boolean(event.order));
    if (event.event === "call") {
      stack.push(event);
      return state(event, header.functions?.find(({ name }) => name === event.function)?.line);
    }
    if (event.event === "return") {
      const call = stack.pop();
      if (call.frame) finished.push(call.frame);
      return state(event, stack.length > 0 ? call.line : 0);
    }
    const [from, to] = [event.from, event.to].map((name) => pegs[header.pegs?.indexOf(name)]);
    stuck ||= Boolean(event.illegal);
    if (from && !stuck) to.push(from.pop());
    return state(event, event.line);
  });
  return [start, ...later];
}
