// node playground.js SITE: prints, as JSON, what the playground takes in Chromium.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { Page } from "../browser/page.js";
import { launch } from "../browser/webdriver.js";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const VISITS = 5;
const FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(5))\n";
const FIGURES = ["tree 4", "tree strict 3", "tree mergesort", "compare 4"];
const CHANGES = [
  ["theme", "dark"],
  ["page", "a4"],
  ["label", "code"],
  ["page", "slide"],
  ["label", ""],
  ["page", ""],
  ["theme", ""],
];

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Each server is a new origin, of which the browser has kept nothing. */
async function serve() {
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", TYPES[extname(url)] ?? "application/octet-stream");
    response.end(readFileSync(join(process.argv[2], url)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

// Each of these runs in the page.
async function firstFigure() {
  while (!document.querySelector("#result svg")) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const fetched = performance
    .getEntriesByType("resource")
    .map(({ name }) => new URL(name).pathname);
  return { time: performance.now(), files: ["/index.html", "/core.js", ...fetched] };
}

/** From using a control until a new figure is painted. Without a value, it is pressed. */
async function timeControl(selector, value) {
  const figure = () => document.querySelector("#result svg");
  const [control, old, start] = [document.querySelector(selector), figure(), performance.now()];
  if (value === undefined) control.click();
  else Object.assign(control, { value }).dispatchEvent(new Event("change"));
  do await new Promise(requestAnimationFrame);
  while (figure() === old);
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}

const browser = await launch("chromium");
try {
  const page = new Page(browser);
  await page.resize({ width: 1440, height: 900 });
  const visit = async (hash) => {
    await page.goto((await serve()) + hash);
    await page.until(
      () => !document.body.matches(".loading") && navigator.serviceWorker.controller !== null,
    );
  };
  const visits = [];
  while (visits.length < VISITS) {
    await page.goto(await serve());
    visits.push(await page.evaluate(firstFigure));
    await page.until(() => navigator.serviceWorker.controller !== null);
  }
  const sizes = [...new Set(visits[0].files)].map(
    (name) => gzipSync(readFileSync(join(process.argv[2], name))).length,
  );

  const changes = [];
  for (const run of FIGURES) {
    await visit(`#run=${encodeURIComponent(run)}`);
    const times = CHANGES.map(() => []);
    for (let round = 0; round < VISITS; round++) {
      for (const [index, [name, value]] of CHANGES.entries()) {
        times[index].push(await page.evaluate(timeControl, `[name=${name}]`, value));
      }
    }
    changes.push(...times.map(median));
  }

  await visit(`#code=${encodeURIComponent(FIB)}`);
  const runs = [];
  while (runs.length < 2) runs.push(await page.evaluate(timeControl, "#run"));
  console.log(
    JSON.stringify({
      bytes: sizes.reduce((sum, size) => sum + size),
      open: median(visits.map(({ time }) => time)),
      changes,
      runs,
    }),
  );
} finally {
  browser.close();
}
