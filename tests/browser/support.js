// What the tests of the pages share. RECTREE names the command under test.
// A test runs in Chromium, or with `everywhere` in each of BROWSERS, such as "firefox,webkit".
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Page } from "./page.js";
import { launch } from "./webdriver.js";

export { button } from "./page.js";
export { eventually } from "./webdriver.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COURSE = join(ROOT, "tests/data/course");
export const PROGRAMS = join(ROOT, "tests/data/programs");
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 610 };
export const PROJECTOR = { width: 1280, height: 585 };
export const MONITOR = { width: 1920, height: 1080 };
export const SCREENS = [PROJECTOR, PHONE, { width: 740, height: 360 }, LAPTOP];
export const HOSTILE_PEGS = ["</script><img src=x>", "<!--<script>", "'\"&amp;{{data}}"];
const RECTREE = resolve(process.env.RECTREE ?? join(ROOT, "build/rectree"));
const BROWSERS = (process.env.BROWSERS ?? "chromium,firefox,webkit").split(",");
const TYPES = {
  ".html": "text/html",
  ".svg": "image/svg+xml",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

export const folder = mkdtempSync(join(tmpdir(), "rectree-"));
/** A browser starts when it is first needed, and shows one page at a time. */
const browsers = new Map();
const browserNames = new WeakMap();
let pages = 0;

after(() => {
  for (const browser of browsers.values()) browser.close();
  rmSync(folder, { recursive: true });
});

/** Like `test`, once in each browser. */
export function everywhere(name, body) {
  for (const browser of BROWSERS) {
    test(`${name}, in ${browser}`, (t) => {
      browserNames.set(t, browser);
      return body(t);
    });
  }
}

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

/** An empty page in the test's browser. It replaces the one before. */
export async function newPage(t, { viewport = LAPTOP, ...media } = {}) {
  const name = browserNames.get(t) ?? "chromium";
  if (!browsers.has(name)) browsers.set(name, await launch(name));
  const page = new Page(browsers.get(name));
  await page.goto("about:blank");
  await page.resize(viewport);
  if (name === "chromium") await page.emulate(media);
  return page;
}

/** Runs first in each served page, and keeps anything that it logs or throws. */
function complain() {
  const note = (text) => (window.complaints ??= []).push(`${text}`);
  for (const level of ["log", "warn", "error"]) console[level] = note;
  addEventListener("error", ({ message, lineno }) => {
    // WebKit may apply a media query in the midst of a resize, and then only puts the rest off.
    if (!message.startsWith("ResizeObserver loop")) note(`${message}, at line ${lineno}`);
  });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason.stack}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(blockedURI));
}

/** A plain web server for the test, which names no charset. Gives its address and its log. */
export async function serve(t, root) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    const name = decodeURIComponent(new URL(url, "http://any").pathname.slice(1));
    const path = join(root, name);
    requests.push(name);
    if (!name || !existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
    if (extname(name) !== ".html") return response.end(readFileSync(path));
    response.end(
      readFileSync(path, "utf8").replace("<head>", `<head><script>(${complain})()</script>`),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { site: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Waits until a page, or a frame, has unpacked its data. */
export const started = (page) =>
  page.until(() => document.querySelector("body:not(.loading)") !== null);

/** Opens a file of `root`. The test fails if the page logs anything, or asks for a file whose name
 * is not `allowed`. */
export async function visit(
  t,
  file,
  { root = folder, hash = "", allowed = /^$/, ...settings } = {},
) {
  await assertQuiet(t);
  const page = await newPage(t, settings);
  const { site, requests } = await serve(t, root);
  const isStray = (name) => name !== file && name !== "favicon.ico" && !allowed.test(name);
  if (!visits.has(t)) t.after(() => assertQuiet(t));
  visits.set(t, async () => [...(await page.complaints()), ...requests.filter(isStray)]);
  await page.goto(`${site}/${file}${hash}`);
  await started(page);
  return page;
}

/** By test, a function that gives what its latest page has done wrong. */
const visits = new WeakMap();

async function assertQuiet(t) {
  assert.deepEqual((await visits.get(t)?.()) ?? [], []);
}

/** Writes a program or a trace where the command runs, and gives its name. */
export function write(name, ...lines) {
  writeFileSync(join(folder, name), lines.map((line) => `${line}\n`).join(""));
  return name;
}

/** Makes a page with these words, and opens it. */
export function open(t, words, settings) {
  const file = `page-${++pages}.html`;
  rectree(...words, "-o", file);
  return visit(t, file, settings);
}

export const status = (page) => page.text("[role=status]");

/** The text of each of these elements that is cut short, or sticks out of its part of a panel. */
export function clipped(page, selector) {
  return page.all(selector, (elements) => {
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
    await page.addScript(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));
  }
  const violations = await page.evaluate(async () => (await window.axe.run()).violations);
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(found, []);
}

/** Presses each key, and gives what the panels under `root` show before the first and after each.
 * It reads the disks' places and the diamonds' colours as drawn. */
export function watch(page, keys, root = "body") {
  return page.all(
    root,
    ([element], presses) => {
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
          stack: all(".stack tbody:not(.ended) .call").map(cells),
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
    },
    keys,
  );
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
