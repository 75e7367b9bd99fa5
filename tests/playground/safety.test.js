// What a program in a link can do, and what it cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, everywhere, folder, newPage, serve, started } from "../browser/support.js";
import { SITE, click, drop, follow, frames, hashOf, openSite, said, settled } from "./support.js";

const RECURSION = "def down(n):\n    return n and down(n - 1)\ndown(2)\n";
const printed = (page) => page.evaluate(() => document.querySelector("#printed pre").textContent);

/** It has all of its worker's JavaScript, and says of each attempt whether that threw at once. */
const prying = (sites) => `${RECURSION}
import js
def attempt(name, action):
    try:
        action()
        print(name, "tried")
    except Exception:
        print(name, "refused")
def request(url):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", url, False)
    asking.send()
for site in ${JSON.stringify(sites)}:
    attempt("request", lambda: request(site + "/pried"))
    attempt("fetch", lambda: js.fetch(site + "/pried", mode="no-cors"))
    attempt("socket", lambda: js.WebSocket.new(site.replace("http", "ws") + "/pried"))
    attempt("events", lambda: js.EventSource.new(site + "/pried"))
    attempt("script", lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, site + "/pried"))
    attempt("worker", lambda: js.Worker.new(site + "/pried"))
    attempt("font", lambda: js.FontFace.new("f", f"url({site}/pried)").load())
attempt("database", lambda: js.indexedDB.open("pried"))
attempt("cache", lambda: js.caches.open("pried"))
attempt("storage", lambda: js.localStorage)
attempt("page", lambda: js.parent)
print("origin", js.self.origin)
`;

everywhere("a program reaches neither a server, nor the page, nor its storage", async (t) => {
  const page = await newPage(t);
  const servers = [await serve(t, SITE), await serve(t, folder)];
  await page.goto(
    `${servers[0].site}/index.html${hashOf({ code: prying(servers.map(({ site }) => site)) })}`,
  );
  await started(page);
  await click(page, button("Run"));
  const report = await printed(page);
  for (const line of [
    "request refused",
    "fetch tried",
    "database refused",
    "storage refused",
    "page refused",
    "origin null",
  ]) {
    assert.ok(report.includes(line), `${line}, in ${report}`);
  }
  await drop(page, "next.py", RECURSION); // what was only begun has had its time by now
  const stores = await page.evaluate(async () => [
    await caches.keys(),
    await indexedDB.databases(),
  ]);
  assert.doesNotMatch(JSON.stringify(stores), /pried/);
  // The second server does log what reaches it.
  await page.goto(`${servers[1].site}/visited`).catch(() => {});
  assert.deepEqual(
    servers.flatMap(({ requests }) => requests).filter((name) => /pried|visited/.test(name)),
    ["visited"],
  );
});

test("a program in a link runs only after a click, and so does the next link's", async (t) => {
  const page = await openSite(t, { code: RECURSION });
  const hasPython = () => page.evaluate(() => document.querySelector("iframe") !== null);
  for (const view of ["Trace", "Tree"]) await click(page, button(view));
  await page.click(button("SVG"));
  await page.until(() => document.querySelector("#notice").textContent.includes("has not run"));
  await drop(page, "other.c", "int main;"); // to open one file is not to run another
  await click(page, button("Your Python"));
  assert.deepEqual([await hasPython(), await frames(page)], [false, 0]);
  await click(page, button("Run the program"));
  assert.deepEqual([await hasPython(), await frames(page)], [true, 3]);
  await follow(page, { run: "tree main.py --call 'down(5)'", code: RECURSION });
  assert.deepEqual([await hasPython(), await frames(page)], [false, 0]);
});

test("each run starts afresh, whatever the last one did", async (t) => {
  const page = await openSite(t);
  const code = `import builtins, os, random, sys\nprint(hasattr(builtins, "seen"), os.listdir(), random.random())
builtins.seen = builtins.print = open("left", "w")\n${RECURSION}os._exit(0)\n`;
  await drop(page, "untidy.py", code);
  const first = await printed(page);
  await click(page, button("Run"));
  for (const text of [first, await printed(page)])
    assert.match(text, /^False \['main.py'\] 0\.\d+\n$/);
  assert.notEqual(await printed(page), first);
});

everywhere("a runaway recursion gets its diagnosis", async (t) => {
  const page = await openSite(t);
  await drop(page, "runaway.py", "def up(n):\n    return up(n + 1)\nup(0)\n");
  assert.match(await said(page), /RecursionError at a depth of 999 frames/);
  await drop(
    page,
    "cached.py",
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef up(n):\n    return up(n + 1)\nup(0)\n",
  );
  assert.match(await said(page), /stack|RecursionError/);
});

test("a flood of output is stopped", async (t) => {
  const page = await openSite(t);
  for (const file of ["stdout", "stderr"]) {
    await drop(
      page,
      "flood.py",
      `import sys\n${RECURSION}while True:\n    print("x" * 100_000, file=sys.${file})\n`,
    );
    assert.match(await said(page), /stopped at rectree's limit of 64 MiB of output/, file);
  }
  await follow(page, { run: "moves 24 -f plain" });
  assert.match(await said(page), /the output passes 64 MiB; take a part/);
});

/** Runs the program, and presses something as soon as it is going. Gives what the page then does.
 * It is all one script, so that a slow driver cannot let the run reach its limit first. */
const pressWhileRunning = (page, selector) =>
  page.evaluate(async (target) => {
    const doing = () => document.querySelector("#doing").textContent;
    const pause = () => new Promise((done) => setTimeout(done, 50));
    document.querySelector("#run").click();
    while (doing() !== "Running…") await pause();
    await pause();
    document.querySelector(target).click();
    return doing();
  }, selector);

test("an endless loop is stopped at its line, and the page answers meanwhile", async (t) => {
  const page = await openSite(t, {
    code: "def f(n):\n    while n == 0:\n        pass\n    f(n - 1)\nf(2)\n",
  });
  assert.equal(await pressWhileRunning(page, "#more summary"), "Running…");
  await settled(page);
  assert.match(await said(page), /still running at line 2, in f\(n=0\).*limit of 10 s/);
});

test("one endless operation is stopped too, by the button or by the limit", async (t) => {
  const page = await openSite(t, {
    code: `import itertools\n${RECURSION}max(itertools.repeat(0))\n`,
  });
  await pressWhileRunning(page, "#stop");
  await settled(page);
  assert.equal(await said(page), "the program was stopped");
  await click(page, button("Run"));
  assert.match(await said(page), /limit of 10 s/);
});
