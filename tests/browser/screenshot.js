// node tests/browser/screenshot.js: remakes docs/images/stepping-page.png.
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, open } from "./support.js";

test("the manual's picture of the page", async (t) => {
  const page = await open(t, ["step", 3, "--at", 5], { viewport: { width: 1280, height: 800 } });
  await page.screenshot(join(ROOT, "docs/images/stepping-page.png"));
});
