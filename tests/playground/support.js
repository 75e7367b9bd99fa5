// What the playground's tests share. They need output/playground, and the command to compare it with.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ROOT, folder, visit } from "../browser/support.js";

export const SITE = join(ROOT, "output/playground");
const RECTREE = resolve(process.env.RECTREE ?? join(ROOT, "build/rectree"));
const names = readdirSync(SITE, { recursive: true });
const OWN_FILES = { test: (name) => names.includes(name) };

export const hashOf = (link) =>
  `#${Object.entries(link)
    .map(([key, text]) => `${key}=${encodeURIComponent(text)}`)
    .join("&")}`;

/** The test fails if the site logs anything, or asks its server for what is not in its folder. */
export const openSite = (t, link = {}, settings = {}) =>
  visit(t, "index.html", { root: SITE, hash: hashOf(link), allowed: OWN_FILES, ...settings });

export const settled = (page) =>
  page.until(() => document.querySelector("#result").ariaBusy === "false");
export const commandShown = (page) =>
  page.evaluate(
    () =>
      `${document.querySelector("#prompt").textContent} ${document.querySelector("#line").value}`,
  );
export const said = (page) => page.evaluate(() => document.querySelector("#messages").textContent);
export const frames = (page) => page.count("#result svg g[id^=frame-]");

/** Opens a link in the page that is there. */
export async function follow(page, link) {
  await page.evaluate(async (hash) => {
    history.replaceState(null, "", "#");
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }, hashOf(link));
  await settled(page);
}

export async function click(page, target) {
  await page.click(target);
  await settled(page);
}

export async function fill(page, target, value) {
  await page.fill(target, value);
  await settled(page);
}

export const drop = (page, name, contents) => dropAll(page, { [name]: contents });

export async function dropAll(page, files) {
  await page.evaluate(
    async (all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of all)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      const begun = new Promise((done) => {
        new MutationObserver(done).observe(document.querySelector("#result"), {
          attributeFilter: ["aria-busy"],
        });
      });
      document.body.dispatchEvent(
        Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }),
      );
      await begun;
    },
    Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]),
  );
  await settled(page);
}

/** Keeps files from being saved. The last one's name is then in `window.savedAs`. */
export const keepDownloads = (page) =>
  page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.savedAs = this.download;
    };
  });

/** Presses the button of each format, or of these. For each it gives the command that the page then
 * shows, what else it says, and the name and bytes of the file. */
export async function downloads(page, formats) {
  await keepDownloads(page);
  const found = await page.evaluate(async (wanted) => {
    const notice = document.querySelector("#notice");
    const { createObjectURL } = URL;
    const results = [];
    let blob;
    URL.createObjectURL = (made) => createObjectURL((blob = made));
    for (const button of document.querySelectorAll("#formats button")) {
      if (wanted && !wanted.includes(button.value)) continue;
      window.savedAs = null;
      button.click();
      await new Promise((done) => new MutationObserver(done).observe(notice, { childList: true }));
      const [name, reader] = [window.savedAs, new FileReader()];
      if (name)
        await new Promise((done) => Object.assign(reader, { onload: done }).readAsDataURL(blob));
      const [said, command] = [...notice.childNodes].map((node) => node.textContent);
      results.push({
        format: button.value,
        said,
        command,
        name,
        base64: reader.result?.split(",")[1],
      });
    }
    URL.createObjectURL = createObjectURL;
    return results;
  }, formats ?? null);
  return found.map(({ base64, ...rest }) => ({
    ...rest,
    bytes: Buffer.from(base64 ?? "", "base64"),
  }));
}

/** Runs a line in a real shell, with the installed command, in a new folder with these files. */
export function inShell(line, files = {}) {
  const cwd = mkdtempSync(join(folder, "shell-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, PATH: `${dirname(RECTREE)}:${process.env.PATH}` };
  const { status, stdout, stderr } = spawnSync("sh", ["-c", line], {
    cwd,
    env,
    input: "",
    encoding: "utf8",
  });
  return { status, stdout, stderr, read: (name) => readFileSync(join(cwd, name)) };
}
