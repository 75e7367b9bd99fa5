// A report on a web server that names no charset.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folder, newPage, rectree, serve, started } from "./support.js";

const SUBJECT = ["simple", 2, "--pegs", "Ünten,左,🗼"];

test("each of a report's files reads rightly", async (t) => {
  rectree("report", ...SUBJECT, "-o", "served");
  const { site } = await serve(t, join(folder, "served"));
  const page = await newPage(t);
  const shown = async (name) => {
    await page.goto(`${site}/${name}`);
    return page.evaluate(() => document.documentElement.textContent);
  };
  const printed = (verb, format) =>
    rectree(verb, ...SUBJECT, "-f", format).replaceAll("\r\n", "\n");
  const records = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));

  assert.equal(await shown("trace.txt"), printed("trace", "text"));
  assert.equal(await shown("moves.txt"), printed("moves", "text"));
  assert.equal(await shown("moves.csv"), printed("moves", "csv"));
  assert.match(await shown("tree.dot"), /^\s*digraph .*from Ünten to 左/s);
  assert.deepEqual(records(await shown("trace.jsonl")), records(printed("trace", "jsonl")));
  assert.match(await shown("tree.svg"), /Ünten/);
  await page.goto(`${site}/index.html`);
  await started(page);
  assert.match(await page.text("body"), /Ünten/);
});
