// Runs the command. Each run has a new memory and new files, as a process would.
import instantiate from "rectree-core";

const FOLDER = "/home/user";
const MOST_MIB = 64;

/** @type {{module: WebAssembly.Module, fonts: Record<string, ArrayBuffer>}} */
let parts;

/** @returns {Promise<any>} */
function newProcess() {
  return instantiate({
    thisProgram: "rectree",
    /** @param {WebAssembly.Imports} imports @param {(made: WebAssembly.Instance) => void} done */
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(parts.module, imports).then(done);
      return {};
    },
  });
}

/** @param {any} FS @param {Job} job */
function putFiles(FS, { files, input, executions }) {
  for (const folder of ["/fonts", "/io", FOLDER]) FS.mkdirTree(folder);
  FS.chdir(FOLDER);
  for (const [name, text] of Object.entries(files)) FS.writeFile(name, text);
  for (const [name, bytes] of Object.entries(parts.fonts)) {
    FS.writeFile(`/fonts/${name}`, new Uint8Array(bytes), { canOwn: true });
  }
  executions.forEach((execution, index) => {
    for (const [kind, bytes] of Object.entries(execution)) {
      FS.writeFile(`/io/${index}.${kind}`, bytes, { canOwn: true });
    }
  });
  FS.writeFile("/io/stdin", input);
  ["stdin", "stdout", "stderr"].forEach((name, descriptor) => {
    FS.close(FS.getStream(descriptor));
    FS.open(`/io/${name}`, descriptor === 0 ? "r" : "w");
  });
}

/** Files are kept in memory, so the moves of 26 disks must not fill it. @param {any} FS */
function limitFiles(FS) {
  const write = FS.write;
  FS.write = (/** @type {{position: number}} */ stream, /** @type {unknown[]} */ ...rest) => {
    if (stream.position <= MOST_MIB * 2 ** 20) return write(stream, ...rest);
    throw new RangeError(
      `the output passes ${MOST_MIB} MiB; take a part of it with --count or --frame, or use the installed command`,
    );
  };
}

/** @param {Job} job @returns {Promise<Outcome>} */
async function run(job) {
  const process = await newProcess();
  const { FS } = process;
  const textOf = (/** @type {string} */ path) => new TextDecoder().decode(FS.readFile(path));
  putFiles(FS, job);
  limitFiles(FS);
  const status = process.callMain([...job.words]);
  /** @type {string[]} */
  const names = FS.readdir(FOLDER);
  const made = names.filter((name) => FS.isFile(FS.stat(name).mode) && !(name in job.files));
  return {
    status,
    said: textOf("/io/stderr"),
    output: FS.readFile("/io/stdout"),
    made: Object.fromEntries(made.map((name) => [name, FS.readFile(name)])),
    launch: FS.analyzePath("/io/launch").exists ? JSON.parse(textOf("/io/launch")) : undefined,
  };
}

/** @returns {Promise<Lists>} */
async function lists() {
  const process = await newProcess();
  return JSON.parse(process.UTF8ToString(process._rt_playground_lists()));
}

onmessage = async ({ data }) => {
  parts = data.parts ?? parts;
  try {
    postMessage({ answer: await (data.job ? run(data.job) : lists()) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : `${error}` });
  }
};
