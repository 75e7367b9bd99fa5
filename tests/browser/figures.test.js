// Chromium measures the figures themselves, with our font and without it, and runs Mermaid.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { COURSE, PROGRAMS, folder, newPage, rectree } from "./support.js";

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

const THEMES = ["light", "dark", "print"];

/** A program's saved trace. Each is run once, since that takes longer than drawing. */
function saved(program) {
  const path = join(folder, `${basename(program)}.jsonl`);
  if (!existsSync(path)) rectree("trace", program, "-o", path);
  return path;
}
const course = (name) => saved(join(COURSE, name));
const wholeCourse = () => readdirSync(COURSE).filter((name) => /\.(c|py)$/.test(name)).map(course);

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
    const last = element.textContent.trimEnd().length - 1;
    const endsInSpace = last >= 0 && last < element.textContent.length - 1;
    const right = endsInSpace ? element.getEndPositionOfChar(last).x : x + w;
    return { left: x, right, top: baseline - 0.76 * em, bottom: baseline + 0.2 * em };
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
  const furniture = all(":is(#heading, #constants, #legend, #pegs, #levels, .data) > *").map(rectOf);
  const choices = all(".choice text").map((text) => ({ ...rectOf(text), words: text.textContent }));
  texts.forEach((text, i) => {
    if (!inside(text, { left: 0, right: width, top: 0, bottom: height }, 0))
      faults.push(`off the page: ${text.words}`);
    for (const other of texts.slice(0, i))
      if (meet(text, other, 1)) faults.push(`${text.words} is on ${other.words}`);
  });
  for (const group of all(".frame, .ghost, .folded, .number, .order, .cell"))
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
  // A badge does not fill its bounds, so try the rectangle's point that is nearest to its middle.
  const badgeShapes = all(".number, .order").map((group) => group.querySelector("polygon, ellipse, rect"));
  const isUnderBadge = (rect) =>
    badges.some((badge, i) => {
      const x = Math.min(Math.max((badge.left + badge.right) / 2, rect.left + 1), rect.right - 1);
      const y = Math.min(Math.max((badge.top + badge.bottom) / 2, rect.top + 1), rect.bottom - 1);
      return meet(rect, badge, 0) && badgeShapes[i].isPointInFill(new DOMPoint(x, y));
    });
  for (const group of all(".frame")) {
    const cells = all(".cell", group).map(shapeOf);
    const words = all(":scope > text", group).map(rectOf);
    cells.forEach((cell, i) => {
      if (!inside(cell, shapeOf(group), 0)) faults.push(`a cell sticks out of ${group.id}`);
      if ([...cells.slice(0, i), ...words].some((other) => meet(cell, other, 1)) || isUnderBadge(cell))
        faults.push(`a cell of ${group.id} is covered`);
    });
  }
  for (const choice of choices)
    if ([...boxes, ...furniture].some((other) => meet(choice, other, 1)) || isUnderBadge(choice))
      faults.push(`the choice ${choice.words} is covered`);
  const obstacles = [...boxes, ...furniture, ...choices];
  for (const line of all(".edge > path, .edge > polyline, .guide > path")) {
    const nearby = obstacles.filter((box) => meet(rectOf(line), box, -1));
    const length = line.getTotalLength();
    const step = choices.length > 0 ? 3 : Math.max(6, length / 40);
    for (let at = 0; nearby.length > 0 && at <= length; at += step) {
      const { x, y } = line.getPointAtLength(at);
      if (nearby.some((box) => inside({ left: x, right: x, top: y, bottom: y }, box, -1.5)))
        faults.push(`a line runs through a box or a choice at ${x}, ${y}`);
    }
  }
  return { faults, width, height, boxes: boxes.length, font: Math.min(...all("text").map(size)) };
}

async function check(words, area, change = (svg) => svg) {
  const all = [...words, ...area.words];
  const found = await page.evaluate(measure, change(tree(...all, "-f", "svg")));
  assert.ok(found.faults.length === 0, `${all.join(" ")}: ${found.faults.slice(0, 3).join("; ")}`);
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

test("so is every program of the course, upright, sideways and with its levels", async () => {
  const faults = [];
  for (const run of wholeCourse())
    for (const [view, area] of [
      ...PAGES.map((area) => [[], area]),
      [["--sideways"], PAGES[0]],
      [["--levels", "--colour", "repeats"], PAGES[0]],
      [["--at", "half", "--badges", "frames"], PAGES[1]],
    ])
      await check([run, ...view], area).catch((error) => faults.push(error.message));
  assert.ok(faults.length === 0, faults.join("\n"));
});

test("text still fits where our font is missing", async () => {
  const withoutOurFont = (svg) => svg.replaceAll("DejaVu Sans", "No Such Font");
  for (const subject of [[4], ["strict", 2, "--pegs", NAMES[0]], ["mergesort"]])
    for (const view of VIEWS) await check([...subject, ...view], PAGES[1], withoutOurFont);
  for (const name of ["quicksort.c", "knapsack.py", "reverse_list.c", "tree_height.py"])
    await check([course(name)], PAGES[1], withoutOurFont);
});

test("the measuring notices text that is too large", async () => {
  const swollen = tree(3, "-f", "svg").replaceAll('font-size="10"', 'font-size="16"');
  assert.ok((await page.evaluate(measure, swollen)).faults.length > 0);
});

test("and a choice that lies on an edge or a box, and a cell out of its place", async () => {
  const svg = tree(course("permutations.py"), "-f", "svg");
  const firstY = (part) => new RegExp(`(?<=class="${part}[^>]*><\\w+ x="[^"]*" y=")[^"]*`);
  const moved = (part, by) => svg.replace(firstY(part), (y) => Number(y) + by);
  const faultsOf = async (source) => (await page.evaluate(measure, source)).faults.join();
  assert.match(await faultsOf(moved("choice", 8)), /runs through/);
  assert.match(await faultsOf(moved("choice", 24)), /choice .* is covered/);
  assert.match(await faultsOf(moved("cell", 24)), /cell sticks out/);
});

// Runs in the page. Each text lies on the last filled shape that was painted under its middle.
function textsOnTheirGround(source) {
  document.body.innerHTML = source.slice(source.indexOf("<svg"));
  const shapes = [];
  const texts = [];
  const fill = (element) => element.getAttribute("fill");
  for (const element of document.querySelectorAll("text, :is(rect, polygon, ellipse):not([fill=none])")) {
    const { x, y, width, height } = element.getBBox();
    const middle = new DOMPoint(x + width / 2, y + height / 2);
    const ground = shapes.find((shape) => shape.isPointInFill(middle));
    if (element.tagName === "text") texts.push([element.textContent, fill(element), fill(ground)]);
    else shapes.unshift(element);
  }
  return texts;
}

/** The ratio of two colours' relative luminances, as WCAG defines it. */
function contrast(...colours) {
  const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const luminances = colours.map((colour) => {
    const [r, g, b] = colour.match(/\w\w/g).map((hex) => linear(parseInt(hex, 16) / 255));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

/** A run that leaves by as many different tests as there are paints for. */
function withManyExits() {
  const exits = [1, 2, 3, 4, 5, 6, 7].map((n) => `    if n == ${n}:\n        return n\n`).join("");
  const path = join(folder, "exits.py");
  writeFileSync(path, `def f(n):\n${exits}    for i in range(1, 8):\n        f(i)\nf(0)\n`);
  return saved(path);
}

test("all text has a contrast of 4.5 with its ground, in each theme", async () => {
  const figures = [
    [withManyExits()],
    ...["quicksort.c", "maze.py", "reverse_list.c", "tree_height.py"].map((name) => [course(name)]),
    [course("fib_cache.py"), "--at", "half"],
    ["fib", 8, "--colour", "repeats", "--levels"],
    ["factorial", 7, "--colour", "depth"],
  ];
  for (const theme of THEMES)
    for (const words of figures) {
      const texts = await page.evaluate(textsOnTheirGround, tree(...words, "--theme", theme, "-f", "svg"));
      assert.ok(new Set(texts.map(([, , ground]) => ground)).size > 2);
      const faint = texts.filter(([, ink, ground]) => contrast(ink, ground) < 4.5);
      assert.deepEqual(faint.slice(0, 3), [], `${words.join(" ")} in ${theme}`);
    }
});

test("in print, any two exits differ in their border or clearly in their grey", async () => {
  const paintsOf = (...words) =>
    page.evaluate((source) => {
      document.body.innerHTML = source.slice(source.indexOf("<svg"));
      return [...document.querySelectorAll(".frame > rect:first-of-type")].map((rect) =>
        ["fill", "stroke-width", "stroke-dasharray"].map((name) => rect.getAttribute(name)),
      );
    }, tree(...words, "-f", "svg"));

  for (const run of [...wholeCourse(), withManyExits()]) {
    const inColour = (await paintsOf(run)).map(String);
    const inPrint = await paintsOf(run, "--theme", "print");
    const exits = inPrint.filter((_, i) => inColour.indexOf(inColour[i]) === i);
    assert.ok(exits.length > 1, run);
    exits.forEach(([grey, ...border], i) => {
      for (const [otherGrey, ...otherBorder] of exits.slice(0, i))
        if (String(border) === String(otherBorder))
          assert.ok(contrast(grey, otherGrey) > 1.15, `${run}: ${grey} and ${otherGrey}`);
    });
  }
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
  const { text } = await draw(tree(join(PROGRAMS, "markup.py"), "--title", "", "-f", "mmd"));
  for (const words of [
    String.raw`constant = "<u>&lt;\"%$x$\\n"`,
    String.raw`if path == ["<i>&\"%$\\N"]`,
    String.raw`turn = "<i>&\"%$\\N"`,
    'turn = "{_#}|`~\'"',
    "path=[\"{_#}|`~'\"]",
  ])
    assert.ok(text.includes(words), `${words} is not in ${text.slice(-600)}`);
  for (const run of wholeCourse())
    assert.ok(await page.evaluate((source) => window.mermaid.parse(source), tree(run, "-f", "mmd")));
  for (const [words, nodes] of [
    [["strict", 2, "--ghosts", "--sideways"], 13],
    [[3, "--at", 2, "--theme", "dark", "--label", "code"], 7],
    [["fib", 5, "--unique", "--no-legend"], 6],
    [["mergesort", "--depth", 2, "--no-legend"], 5],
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
