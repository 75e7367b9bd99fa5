// node tests/playground/screenshot.js: remakes docs/images/playground.png.
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, button } from "../browser/support.js";
import { click, openSite } from "./support.js";

test("the manual's picture of the playground", async (t) => {
  const page = await openSite(t, {}, { viewport: { width: 1440, height: 760 } });
  await click(page, button("Your Python"));
  await click(page, button("Run"));
  await page.screenshot(join(ROOT, "docs/images/playground.png"));
});
