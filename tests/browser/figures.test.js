// Chromium measures the figures themselves, with our font and without it, and runs Mermaid.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { newPage } from "./support.js";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const command = process.env.RECTREE ?? near("../../build/rectree");
const tree = (...words) =>
  execFileSync(command, ["tree", ...words.map(String)], {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 26,
  });

const VIEWS = [
  [],
  ["--sideways"],
  ["--timeline"],
  ["--timeline", "--sideways"],
  ["--label", "code"],
  ["--label", "action"],
  ["--label", "call"],
  ["--at", "half"],
  ["--unique"],
  ["--ghosts"],
];
const PAGES = [
  { words: [], width: Infinity, height: Infinity, font: 10 },
  { words: ["--page", "a4"], width: 481.9, height: 708.7, font: 8 },
  { words: ["--page", "slide"], width: 850.4, height: 425.2, font: 14 },
];
const NAMES = ['<b>&"\\N,=1+1,左', "the left peg,Ünten,</script><img src=x>"];

let page;

before(async (t) => (page = await newPage(t)));

// Runs in the page. Lengths are in the figure's points.
function measure(source) {
  document.body.innerHTML = source.slice(source.indexOf("<svg"));
  const svg = document.querySelector("svg");
  const { width, height } = svg.viewBox.baseVal;
  const all = (selector, within = svg) => [...within.querySelectorAll(selector)];
  const size = (text) => Number(text.getAttribute("font-size"));
  const rectOf = (element) => {
    const { x, y, width: w, height: h } = element.getBBox();
    if (element.tagName !== "text") return { left: x, right: x + w, top: y, bottom: y + h };
    const baseline = element.y.baseVal[0].value;
    const em = size(element);
    return { left: x, right: x + w, top: baseline - 0.76 * em, bottom: baseline + 0.2 * em };
  };
  const inside = (a, b, slack) =>
    a.left >= b.left - slack && a.right <= b.right + slack &&
    a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const meet = (a, b, by) =>
    a.left < b.right - by && b.left < a.right - by && a.top < b.bottom - by && b.top < a.bottom - by;
  const shapeOf = (group) => rectOf(group.querySelector("rect, polygon, ellipse"));

  const faults = [];
  const texts = all("text").map((text) => ({ ...rectOf(text), words: text.textContent }));
  const boxes = all(".frame, .ghost, .folded").map(shapeOf);
  const badges = all(".number, .order").map(shapeOf);
  const furniture = all("#heading > *, #legend > *, #pegs > *").map(rectOf);
  texts.forEach((text, i) => {
    if (!inside(text, { left: 0, right: width, top: 0, bottom: height }, 0))
      faults.push(`off the page: ${text.words}`);
    for (const other of texts.slice(0, i))
      if (meet(text, other, 1)) faults.push(`${text.words} is on ${other.words}`);
  });
  for (const group of all(".frame, .ghost, .folded, .number, .order"))
    for (const text of all("text", group))
      if (!inside(rectOf(text), shapeOf(group), 0.3)) faults.push(`sticks out: ${text.textContent}`);
  boxes.forEach((box, i) => {
    if ([...boxes.slice(0, i), ...furniture].some((other) => meet(box, other, 0)))
      faults.push(`box ${i} overlaps`);
  });
  badges.forEach((badge, i) => {
    if ([...badges.slice(0, i), ...furniture].some((other) => meet(badge, other, 0.1)))
      faults.push(`badge ${i} overlaps`);
  });
  const obstacles = [...boxes, ...furniture];
  for (const line of all(".edge > path, .guide > path")) {
    const nearby = obstacles.filter((box) => meet(rectOf(line), box, -1));
    const length = line.getTotalLength();
    for (let at = 0; at <= length; at += Math.max(6, length / 40)) {
      const { x, y } = line.getPointAtLength(at);
      if (nearby.some((box) => inside({ left: x, right: x, top: y, bottom: y }, box, -1.5)))
        faults.push(`a line runs through a box at ${x}, ${y}`);
    }
  }
  return { faults, width, height, boxes: boxes.length, font: Math.min(...all("text").map(size)) };
}

async function check(words, area, change = (svg) => svg) {
  const all = [...words, ...area.words];
  const found = await page.evaluate(measure, change(tree(...all, "-f", "svg")));
  assert.deepEqual(found.faults.slice(0, 3), [], all.join(" "));
  assert.ok(found.boxes > 0 && found.font >= area.font, all.join(" "));
  assert.ok(found.width <= area.width && found.height <= area.height, all.join(" "));
}

test("every view of 0 to 6 disks is clean, on every page", async () => {
  for (const [subject, most] of [["simple", 6], ["strict", 4]])
    for (let disks = 0; disks <= most; disks++)
      for (const view of VIEWS)
        for (const area of PAGES) await check([subject, disks, ...view], area);
});

test("so are long, wide and markup-like names, long numbers and the other subjects", async () => {
  const subjects = [
    ...NAMES.map((names) => [3, "--pegs", names]),
    ["strict", 3, "--to", "B"],
    ["strict", 6, "--depth", 1],
    [64],
    ["three-call", 3],
    ["unrolled", 3],
    ["mergesort"],
    ["fib", 5],
    ["gcd", 1071, 462],
  ];
  for (const subject of subjects)
    for (const view of VIEWS)
      for (const area of PAGES.slice(0, 2)) {
        const words = [...subject, ...view];
        // Three columns of long names are wider than A4, and the user has asked for them.
        if (words.includes(NAMES[1]) && view.length === 2 && view[0] === "--timeline" && area.font === 8)
          assert.throws(() => tree(...words, ...area.words, "-f", "svg"), /fit without --timeline/);
        else await check(words, area);
      }
});

test("text still fits where our font is missing", async () => {
  const withoutOurFont = (svg) => svg.replaceAll("DejaVu Sans", "No Such Font");
  for (const subject of [[4], ["strict", 2, "--pegs", NAMES[0]], ["mergesort"]])
    for (const view of VIEWS) await check([...subject, ...view], PAGES[1], withoutOurFont);
});

test("the measuring notices text that is too large", async () => {
  const swollen = tree(3, "-f", "svg").replaceAll('font-size="10"', 'font-size="16"');
  assert.ok((await page.evaluate(measure, swollen)).faults.length > 0);
});

test("Mermaid draws our Mermaid, with names as text", async () => {
  await page.addScript(near("../node_modules/mermaid/dist/mermaid.min.js"));
  const draw = (source) =>
    page.evaluate(async (text) => {
      document.body.innerHTML = (await window.mermaid.render("figure", text)).svg;
      const count = (selector) => document.querySelectorAll(selector).length;
      return { nodes: count(".node"), images: count("img"), text: document.body.textContent };
    }, source);

  for (const names of [...NAMES, "`a`,**b**,%%{init}%%", "end,1. x,fa:fa-car", "$$x$$,a@b.cc,_"]) {
    const drawn = await draw(tree(2, "--pegs", names, "-f", "mmd"));
    const [a, b, c] = names.split(",");
    assert.deepEqual([drawn.nodes, drawn.images], [3, 0]);
    assert.ok(drawn.text.includes(`src=${a}, dst=${c}, tmp=${b}`), drawn.text.slice(-400));
  }
  for (const [words, nodes] of [
    [["strict", 2, "--ghosts", "--sideways"], 13],
    [[3, "--at", 2, "--theme", "dark", "--label", "code"], 7],
    [["fib", 5, "--unique"], 6],
    [["mergesort", "--depth", 2], 5],
  ])
    assert.equal((await draw(tree(...words, "-f", "mmd"))).nodes, nodes);
});

test("Mermaid reads the largest flowcharts, and would not read much more", async () => {
  await page.addScript(near("../node_modules/mermaid/dist/mermaid.min.js"));
  const problemWith = (source) =>
    page.evaluate(async (text) => {
      if (text.length > window.mermaid.mermaidAPI.getConfig().maxTextSize) return "too long";
      return window.mermaid.parse(text).then(() => null, (error) => error.message);
    }, source);

  const wideNames = ["--pegs", ["😀", "😁", "😂"].map((name) => name.repeat(40)).join()];
  for (const words of [[9], [8, "--ghosts"], [8, "--label", "code"], [7, ...wideNames], ["fib", 13]])
    assert.equal(await problemWith(tree(...words, "-f", "mmd")), null, words.join(" "));

  const largest = tree(9, "-f", "mmd");
  const withEdges = (count) =>
    largest + "f1 --> f2\n".repeat(count - largest.split(" --> ").length + 1);
  assert.equal(await problemWith(withEdges(500)), null);
  assert.match(await problemWith(withEdges(501)), /Edge limit/);
});
