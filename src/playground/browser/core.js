// The command, as the page calls it. It runs in a worker, so that a long job freezes nothing.
import { fetchAll } from "./dom.js";
import { fontFiles } from "./fonts.js";
import { painted } from "./png.js";

export const REFUSED = 2;

const parts = (async () => {
  const { "core.wasm": bytes } = await fetchAll("", ["core.wasm"]);
  return { module: await WebAssembly.compile(bytes), fonts: await fontFiles };
})();

function startWorker() {
  const worker = new Worker("core.js");
  const failed = { data: { error: "core.js did not run" } };
  return Object.assign(worker, {
    failure: new Promise((done) => (worker.onerror = () => done(failed))),
  });
}

/** It does one job at a time. A new one takes the place of one that is not done, which then never
 * answers. */
export class Core {
  worker = startWorker();
  hasParts = false;
  isBusy = false;

  /** @param {{job?: Job}} message @returns {Promise<any>} */
  async ask(message) {
    const loaded = await parts;
    if (this.isBusy) {
      this.worker.terminate();
      this.worker = startWorker();
      this.hasParts = false;
    }
    this.worker.postMessage(this.hasParts ? message : { ...message, parts: loaded });
    this.hasParts = this.isBusy = true;
    const { data } = await Promise.race([
      new Promise((done) => (this.worker.onmessage = done)),
      this.worker.failure,
    ]);
    this.isBusy = false;
    if (data.error) throw new Error(`the browser could not finish this: ${data.error}`);
    return data.answer;
  }

  /** @returns {Promise<Lists>} */
  lists() {
    return this.ask({});
  }

  /** Runs the command, and first each program that it asks for. If `execute` gives nothing, the
   * outcome still has its `launch`.
   * @param {Omit<Job, "executions">} job
   * @param {(launch: Launch) => Promise<Execution | undefined>} execute */
  async run(job, execute) {
    /** @type {Execution[]} */
    const executions = [];
    for (;;) {
      /** @type {Outcome} */
      const outcome = await this.ask({ job: { ...job, executions } });
      const execution = outcome.launch && (await execute(outcome.launch));
      if (!execution) return { ...(await withPictures(outcome)), executions };
      executions.push(execution);
    }
  }
}

/** @param {Outcome} outcome */
async function withPictures(outcome) {
  for (const [name, bytes] of Object.entries(outcome.made))
    outcome.made[name] = await painted(bytes);
  return { ...outcome, output: await painted(outcome.output) };
}
