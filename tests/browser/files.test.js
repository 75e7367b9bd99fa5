// The Step tab for a program of several files.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, folder, open } from "./support.js";

test("each file is named, has its own numbers, and a failing helper is shown", async (t) => {
  const main = join(folder, "main.py");
  writeFileSync(main, "import part\ndef f(n):\n  return f(n - 1) if n else part.g(n)\nf(1)\n");
  writeFileSync(join(folder, "part.py"), "def g(n):\n  x = 1 / n\n  return x\n");
  const page = await open(t, ["step", main]);
  await page.press("ArrowRight");
  await page.press("ArrowRight");
  assert.match(await page.text("body"), /waits at line 3 of main\.py/);
  await page.press("ArrowRight");
  assert.deepEqual(await page.texts(".file-name"), ["main.py", "part.py"]);
  assert.deepEqual(await page.texts(".gutter"), ["2", "3", "1", "2", "3"]);
  assert.equal(await page.text(".line.failed code"), "  x = 1 / n");
  await assertAccessible(page);
});
