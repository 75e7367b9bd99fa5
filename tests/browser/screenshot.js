// node tests/browser/screenshot.js: remakes docs/images/stepping-page.png.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = (command, ...words) => execFileSync(command, words, { encoding: "utf8" });

const html = run(
  process.env.RECTREE ?? near("../../build/rectree"),
  "step",
  "3",
  "--at",
  "5",
  "-f",
  "html",
);
const browser = await chromium.launch({
  executablePath: run("sh", "-c", "command -v chromium").trim(),
});
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.setContent(html);
  await page.waitForSelector("body:not(.loading)");
  await page.screenshot({ path: near("../../docs/images/stepping-page.png") });
} finally {
  await browser.close();
}
