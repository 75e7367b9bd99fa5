// The playground makes what the command makes. Each download is held to the command that the page
// shows for it, run in a real shell.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOSTILE_PEGS, ROOT, button, everywhere } from "../browser/support.js";
import {
  click,
  commandShown,
  downloads,
  drop,
  fill,
  follow,
  frames,
  inShell,
  openSite,
  said,
} from "./support.js";

const COURSE = join(ROOT, "tests/data/course");
const SUBJECTS = [
  "simple 4",
  "strict 3",
  "three-call 3",
  "unrolled 3",
  "mergesort",
  "fib 5",
  "factorial 20",
  "gcd 48 18",
];
const TEXTS = ["text", "plain", "csv", "json", "jsonl", "md", "mmd", "tex", "svg", "html"];

/** Gives the number of files that were compared. */
async function assertSameFiles(page, formats, files) {
  const made = await downloads(page, formats);
  for (const { command, name, bytes, said: words } of made) {
    const real = inShell(command, files);
    assert.equal(Boolean(name), real.status < 2, `${command}: ${words} ${real.stderr}`);
    if (name) assert.equal(bytes.toString(), real.read(name).toString(), command);
  }
  return made.filter(({ name }) => name).length;
}

test("every text of every built-in subject is the command's, byte for byte", async (t) => {
  const page = await openSite(t);
  let count = 0;
  const offered = await page.all("#subject select", ([list]) =>
    [...list.options].map(({ value }) => value),
  );
  assert.deepEqual(
    offered,
    SUBJECTS.map((subject) => subject.split(" ")[0]),
  );
  for (const subject of SUBJECTS) {
    await follow(page, { run: `tree ${subject}` });
    for (const view of await page.texts("#views button")) {
      await click(page, button(view));
      count += await assertSameFiles(page, TEXTS);
    }
  }
  assert.ok(count > 150, `${count}`);
});

everywhere("figures are fitted to a page as the command fits them", async (t) => {
  const page = await openSite(t);
  for (const run of [
    "tree 4 --timeline --page a4",
    "tree 7 --page slide --theme dark",
    "tree strict 3 --sideways --page 120x80mm --theme print",
    "tree 3 --label code --page letter --title 'AVATAR: a fluffy, efficient off-line “Hanoi” (ψ → Я)'",
    `tree 2 --pegs "${HOSTILE_PEGS.join().replace('"', '\\"')}"`,
    "tree 64 --frame 60 --depth 2",
    "compare 4 --page slide",
    "worksheet mergesort --seed 7 --answers",
  ]) {
    await follow(page, { run });
    assert.equal(await assertSameFiles(page, ["svg", "tex"]), 2, run);
  }
});

test("the course's Python programs give the command's texts and figures", async (t) => {
  const page = await openSite(t);
  const programs = readdirSync(COURSE).filter((name) => name.endsWith(".py"));
  assert.ok(programs.length >= 12);
  for (const name of programs) {
    const code = readFileSync(join(COURSE, name));
    await drop(page, name, code);
    let count = 0;
    for (const view of ["Trace", "Moves", "Step", "Tree"]) {
      await click(page, button(view));
      count += await assertSameFiles(page, TEXTS, { "main.py": code });
    }
    assert.equal(count, 15, name);
  }
});

everywhere("a turtle draws without a window, as under the command", async (t) => {
  const page = await openSite(t);
  const code =
    "import turtle\ndef f(n):\n    turtle.forward(n)\n    return f(n - 1) if n else turtle.xcor()\nf(3)\n";
  await drop(page, "walk.py", code);
  assert.equal(await said(page), "");
  assert.equal(await assertSameFiles(page, TEXTS, { "main.py": code }), 5);
});

test("each example runs as its docstring says, and as the command runs it", async (t) => {
  const page = await openSite(t);
  const examples = readdirSync(join(ROOT, "examples/programs")).filter((name) =>
    name.endsWith(".py"),
  );
  await click(page, button("Your Python"));
  for (const name of examples) {
    await fill(page, "#lessons", name);
    const files = { "main.py": readFileSync(join(ROOT, "examples/programs", name)) };
    assert.equal(await assertSameFiles(page, ["json"], files), 1, name);
  }
});

test("counts of 128 bits, and deep or large runs, are the command's too", async (t) => {
  const page = await openSite(t);
  for (const run of [
    "moves strict 64 --at half --count 3",
    "facts strict 64",
    "compare 64",
    "tree fib 22",
  ]) {
    await follow(page, { run });
    assert.ok((await assertSameFiles(page, ["text", "json"])) === 2, run);
  }
  const code =
    "import sys\nsys.setrecursionlimit(30_000)\nf = lambda n: n and f(n - 1) + 2**70\nf(20_000)\n";
  await drop(page, "deep.py", code);
  assert.equal(await assertSameFiles(page, ["svg", "json"], { "main.py": code }), 2);
});

test("refusals and verdicts are the command's", async (t) => {
  const page = await openSite(t);
  for (const run of [
    "moves 65",
    "tree fob",
    "tree --colr",
    "moves 40",
    "grow",
    "tree --pegs A,B",
  ]) {
    await follow(page, { run });
    assert.equal(`rectree: ${await said(page)}\n`, inShell(await commandShown(page)).stderr);
  }
  for (const name of readdirSync(join(ROOT, "examples/class")).filter((file) =>
    file.endsWith(".txt"),
  )) {
    const moves = readFileSync(join(ROOT, "examples/class", name), "utf8");
    await drop(page, name, moves);
    assert.equal(await assertSameFiles(page, TEXTS, { "moves.txt": moves }), 3, name);
  }
});

/** The share of the pixels that differ plainly, when both pictures are a little blurred. */
function difference(files, draw) {
  const { stdout, stderr } = inShell(
    `${draw} && convert ours.png theirs.png -blur 0x2 -compose difference -composite -threshold 12% -format '%[fx:mean]' info:`,
    files,
  );
  assert.equal(stderr, "");
  return parseFloat(stdout);
}

test("a PDF is sound, and has the text and the look of the command's", async (t) => {
  const page = await openSite(t);
  for (const [run, download = "pdf"] of [
    ["tree fib 4 --theme dark"],
    ["compare 3 --page a4"],
    ["worksheet 3 --copies 2"],
    ["worksheet 3", "Answer key"],
    ["step 2", "Slides"],
    ["states 2"],
  ]) {
    await follow(page, { run });
    const [{ command, name, bytes }] = await downloads(page, [download]);
    const files = { "ours.pdf": bytes, "theirs.pdf": inShell(command).read(name) };
    const letters = (file) =>
      [...inShell(`pdftotext ${file} -`, files).stdout.normalize("NFKC").replace(/[ \n]/g, "")]
        .sort()
        .join("");
    assert.equal(inShell("qpdf --check ours.pdf", files).status, 0, run);
    assert.equal(letters("ours.pdf"), letters("theirs.pdf"), run);
    const draw =
      "for name in ours theirs; do pdftoppm -r 100 -png -singlefile $name.pdf $name; done";
    assert.ok(difference(files, draw) < 0.0001, run);
  }
});

everywhere("a PNG has the size, the resolution and the look of the command's", async (t) => {
  const page = await openSite(t, { run: "tree 3 --label code --dpi 150 -f png" });
  const [{ command, name, bytes }] = await downloads(page, ["png"]);
  const files = { "ours.png": bytes, "theirs.png": inShell(command).read(name) };
  const size = (file) => inShell(`identify -format '%m %w %h %x %y %U' ${file}`, files).stdout;
  assert.equal(size("ours.png"), size("theirs.png"));
  const share = difference(files, "true");
  assert.ok(share < 0.0005, `${share}`);
});

test("where the browser lacks a format, the page says so and gives the command", async (t) => {
  const page = await openSite(t);
  const [{ said: words, command, name }] = await downloads(page, ["dot"]);
  assert.match(words, /Not saved: the playground has no Graphviz/);
  assert.equal(name, null);
  assert.match(inShell(command).read("tree.dot").toString(), /digraph/);
  for (const run of [
    "animate 2 -o a.gif",
    "tree fib --unique",
    "tree --layout dot",
    "step -f terminal",
  ]) {
    await follow(page, { run });
    assert.match(await said(page), /^the playground has no .*installed command/, run);
  }
});

test("a program that needs a compiler is refused, with the command that brings its run", async (t) => {
  const page = await openSite(t);
  const method = "int f(int n) { return n > 0 ? f(n - 1) : 0; }";
  for (const [name, code] of [
    ["my homework.c", `${method}\nint main(void) { return f(2); }\n`],
    ["homework.cpp", `${method}\nint main() { return f(2); }\n`],
    ["Main.java", `class Main { static ${method}\npublic static void main(String[] a) { f(2); } }`],
  ]) {
    await drop(page, name, code);
    assert.match(await said(page), /^the playground has no \S+ compiler/);
    const command = await page.text("#messages code");
    await drop(page, "run.jsonl", inShell(command, { [name]: code }).read("run.jsonl"));
    assert.equal(await frames(page), 3, name);
  }
});
