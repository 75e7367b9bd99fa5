// node page.js FILE: prints, as JSON, the milliseconds that the page takes to open and to step.
import { pathToFileURL } from "node:url";
import { Page } from "../browser/page.js";
import { launch } from "../browser/webdriver.js";

// Each runs in the page.
async function painted() {
  do await new Promise(requestAnimationFrame);
  while (document.body.matches(".loading"));
  await new Promise((done) => setTimeout(done));
  return performance.now();
}

// A step is timed from the key to the end of the layout that it causes.
async function timeSteps(keys) {
  const status = document.querySelector("[role=status]");
  const times = [];
  for (const key of keys) {
    await new Promise(requestAnimationFrame);
    const before = status.textContent;
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (status.textContent === before) throw new Error(`${key} did not step`);
  }
  return times.sort((a, b) => a - b);
}

const browser = await launch("chromium");
try {
  const page = new Page(browser);
  await page.resize({ width: 1440, height: 900 });
  await page.emulate({ reducedMotion: "no-preference" });
  await page.goto(`${pathToFileURL(process.argv[2])}#at=500`);
  const open = await page.evaluate(painted);
  const keys = ["ArrowRight", "ArrowLeft"].flatMap((key) => Array(100).fill(key));
  const times = await page.evaluate(timeSteps, keys);
  const step = times[Math.floor(0.95 * times.length)];
  console.log(JSON.stringify({ open, step, slowest: times.at(-1) }));
} finally {
  browser.close();
}
