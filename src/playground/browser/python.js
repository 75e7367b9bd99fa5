// Python, as the page calls it. It is loaded at the first run, into a sandbox: see sandbox.html.
// Whatever comes back from there is only ever bytes.
import { fetchAll, make } from "./dom.js";
import sandbox from "./sandbox.html";

const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const SECOND = 1000;

/** One interpreter, which runs one program at a time. */
class Sandbox {
  frame = make("iframe", { hidden: true, srcdoc: sandbox });
  channel = new MessageChannel();
  ready = this.start();

  async start() {
    const { "python.js": script, ...files } = await fetchAll("python/", ["python.js", ...PYODIDE]);
    this.frame.sandbox.add("allow-scripts");
    await new Promise((done) => document.body.append(Object.assign(this.frame, { onload: done })));
    this.frame.contentWindow?.postMessage({ script, files }, "*", [this.channel.port2]);
    const { error } = await this.nextMessage();
    if (error) throw new Error(`Python could not start in this browser (${error})`);
  }

  /** Gives undefined if there is none in time. @param {number} [seconds] @returns {Promise<any>} */
  nextMessage(seconds) {
    return new Promise((done) => {
      const timer = seconds && setTimeout(done, seconds * SECOND);
      this.channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        done(data ?? {});
      };
    });
  }

  /** The worker speaks each second, unless one long operation keeps it from that.
   * @param {{launch: Launch, files: Texts, input: string}} request
   * @returns {Promise<{execution: Execution, spent: boolean}>} */
  async run(request) {
    const { constants } = request.launch;
    this.channel.port1.postMessage(request);
    for (;;) {
      const message = await this.nextMessage(constants.MOST_SECONDS);
      if (!message) return { execution: outOfTime(constants), spent: true };
      if (message.execution) return { execution: asBytes(message.execution), spent: message.spent };
    }
  }

  close() {
    this.frame.remove();
    this.channel.port1.close();
  }
}

/** @param {Launch["constants"]} constants */
function outOfTime({ HEADER_WORDS, HEADER_END, END_TIME }) {
  const header = new Uint32Array(HEADER_WORDS);
  header[HEADER_END] = END_TIME;
  return asBytes({ log: new Uint8Array(header.buffer) });
}

/** @param {Record<string, unknown>} sent @returns {Execution} */
function asBytes({ log, output, errors, crash }) {
  const bytes = (/** @type {unknown} */ value) =>
    value instanceof Uint8Array ? /** @type {Bytes} */ (value) : new Uint8Array();
  return {
    log: bytes(log),
    output: bytes(output),
    errors: bytes(errors),
    crash: typeof crash === "string" ? crash : "",
  };
}

export class Python {
  /** @type {Sandbox | undefined} */
  sandbox;
  /** The latest runs, so that another view of a program shows the same run.
   * @type {Map<string, Promise<Execution>>} */
  runs = new Map();
  /** Ends the wait for the run that is going on. @type {((reason: Error) => void) | undefined} */
  interrupt;

  /** @param {(doing: string) => void} report hears what takes the time, and then "" */
  constructor(report) {
    this.report = report;
  }

  /** @param {Launch} launch @param {Texts} files @param {string} input */
  run(launch, files, input) {
    const key = JSON.stringify([launch.argv, files, input]);
    const known = this.runs.get(key);
    if (known) return known;
    if (this.interrupt) this.stop();
    const run = this.start({ launch, files, input });
    this.runs = new Map([...this.runs].slice(-1)).set(key, run); // a comparison has two
    return run;
  }

  /** @param {Parameters<Sandbox["run"]>[0]} request */
  async start(request) {
    this.report(this.sandbox ? "Running…" : "Loading Python…");
    const sandbox = (this.sandbox ??= new Sandbox());
    /** @type {Promise<never>} */
    const interrupted = new Promise((_, fail) => (this.interrupt = fail));
    try {
      await Promise.race([sandbox.ready, interrupted]);
      this.report("Running…");
      const { execution, spent } = await Promise.race([sandbox.run(request), interrupted]);
      this.finish(spent);
      return execution;
    } catch (error) {
      if (sandbox === this.sandbox) this.stop();
      throw error;
    }
  }

  /** @param {boolean} spent whether the interpreter is of no further use */
  finish(spent) {
    this.interrupt = undefined;
    this.report("");
    if (!spent) return;
    this.sandbox?.close();
    this.sandbox = undefined;
  }

  /** Drops the interpreter, and all that programs have done to it. */
  stop() {
    this.interrupt?.(new Error("the program was stopped"));
    this.runs.clear();
    this.finish(true);
  }
}
