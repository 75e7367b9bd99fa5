// node site.js BUILD SITE: puts the site together, from the core that CMake has made in BUILD.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const PROGRAMS = join(HERE, "../../examples/programs");
const [build, site] = process.argv.slice(2).map((path) => resolve(path));
const modules = join(build, "node_modules");
const esbuild = createRequire(join(build, "package.json"))("esbuild");

const FONTS = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"];
/** Latin, Greek, Cyrillic, punctuation, arrows, mathematics, boxes, shapes and the ligatures. */
const CHARACTERS =
  "20-17f,218-21b,370-3ce,400-45f,490-491,1ea0-1ef9,2000-209f,20ac,2190-21ff,2200-22ff,2400-2423,2500-25ff,2654-2667,2713-2718,27e8-27e9,fb00-fb04,fffd";
const TURTLE = execFileSync(
  "/usr/bin/python3",
  ["-c", "from importlib.util import find_spec; print(find_spec('turtle').origin, end='')"],
  { encoding: "utf8" },
);
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** Debian's packages of the same software, which have its notices. */
const WITHIN_PYODIDE = [
  "python3",
  "libbz2-1.0",
  "libexpat1",
  "libffi8",
  "liblzma5",
  "libsqlite3-0",
  "libzstd1",
];

/** A docstring may show how its program is run: `echo 3 | rectree tree homework.py --ghosts`.
 * @param {string} name */
function lesson(name) {
  const code = readFileSync(join(PROGRAMS, name), "utf8");
  const usage = new RegExp(`^ *(?:echo (.*) \\| )?rectree tree \\S*${name}(.*)$`, "m").exec(code);
  const words = (usage?.[2] ?? "").replace(/ +#.*| -o \S+/g, "").trim();
  return { name, code, input: usage?.[1] ?? "", words };
}

/** @param {string[]} entries @param {object} settings */
function bundle(entries, settings) {
  esbuild.buildSync({
    entryPoints: entries.map((name) => join(HERE, name)),
    outdir: site,
    bundle: true,
    minify: true,
    target: "es2022",
    nodePaths: [modules],
    loader: { ".html": "text", ".py": "text" },
    ...settings,
  });
}

function addScripts() {
  const lessons = readdirSync(PROGRAMS)
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map(lesson);
  bundle(["browser/main.js", "browser/style.css"], {
    format: "esm",
    splitting: true,
    define: { LESSONS: JSON.stringify(lessons) },
  });
  bundle(["workers/core.js"], { alias: { "rectree-core": join(build, "core.js") } });
  // Chromium starts no module as a worker in a frame without an origin, and Pyodide refuses any
  // other worker for fear of a file that it cannot import. Here it is all one file.
  bundle(["workers/python.js"], {
    outdir: join(site, "python"),
    alias: { "turtle.py": TURTLE },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    banner: { js: "self.importScripts = undefined;" },
  });
}

/** The hints stay: WebKit would make up its own, and set text a twelfth too wide. */
function addFonts() {
  for (const name of FONTS) {
    const source = join("/usr/share/fonts/truetype/dejavu", name);
    const output = join(site, "fonts", name);
    execFileSync("hb-subset", [
      source,
      `--unicodes=${CHARACTERS}`,
      "--notdef-outline",
      "--name-IDs=*",
      "-o",
      output,
    ]);
  }
}

function addLicences() {
  const { packages } = JSON.parse(readFileSync(join(HERE, "package-lock.json"), "utf8"));
  const fromNpm = Object.keys(packages).filter((path) =>
    /codemirror|lezer|marijn|crelt|style-mod|w3c/.test(path),
  );
  const texts = [
    ...["glib2.0", "jansson", "zlib"].map((name) => [
      name,
      join(build, "debian", name, "debian/copyright"),
    ]),
    ...["emscripten", "libstb-dev", "fonts-dejavu-core"].map((name) => [
      name,
      `/usr/share/doc/${name}/copyright`,
    ]),
    ...fromNpm.map((path) => [path.replace("node_modules/", ""), join(build, path, "LICENSE")]),
    ...["LGPL-2.1", "MPL-2.0"].map((name) => [name, `/usr/share/common-licenses/${name}`]),
    ...WITHIN_PYODIDE.map((name) => [name, `/usr/share/doc/${name}/copyright`]),
  ];
  const sections = texts.map(
    ([name, path]) => `\n\n======== ${name} ========\n\n${readFileSync(path, "utf8")}`,
  );
  const byteOrderMark = "\uFEFF"; // a server may name no charset
  writeFileSync(
    join(site, "licences.txt"),
    [byteOrderMark, readFileSync(join(HERE, "licences.txt"), "utf8"), ...sections].join(""),
  );
}

/** The service worker comes last, since it lists the rest. */
function addOfflineStore() {
  const names = readdirSync(site, { recursive: true })
    .filter((name) => statSync(join(site, name)).isFile())
    .sort();
  const digest = createHash("sha256");
  for (const name of names) digest.update(readFileSync(join(site, name)));
  const essential = names.filter((name) => !name.startsWith("python/"));
  bundle(["workers/offline.js"], {
    define: { BUILD: JSON.stringify({ id: digest.digest("hex"), essential }) },
  });
}

rmSync(site, { recursive: true, force: true });
for (const folder of ["fonts", "python"]) mkdirSync(join(site, folder), { recursive: true });
copyFileSync(join(HERE, "browser/index.html"), join(site, "index.html"));
copyFileSync(join(build, "core.wasm"), join(site, "core.wasm"));
for (const name of PYODIDE)
  copyFileSync(join(modules, "pyodide", name), join(site, "python", name));
addScripts();
addFonts();
addLicences();
addOfflineStore();
