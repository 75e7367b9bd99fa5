// Runs the command's own tracer in Pyodide, and does for it what program/process/ does for a child.
// Python takes seconds to start, so it starts once, and its memory is put back after each run.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import turtle from "turtle.py";
import launcher from "./launch.py";
import { Process } from "./process.js";

/** The sandbox can fetch nothing, so the page has sent Pyodide's files.
 * @param {Record<string, ArrayBuffer>} files */
async function load(files) {
  const realFetch = fetch;
  globalThis.fetch = async (url) => {
    const name = `${url}`.split("/").at(-1) ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    env: { PYTHONHASHSEED: "0" },
  });
  globalThis.fetch = realFetch;
  // Pyodide leaves it out for want of a window, but the tracer runs it without one.
  pyodide.FS.writeFile(
    `${pyodide.runPython("import site; site.getsitepackages()[0]")}/turtle.py`,
    turtle,
  );
  pyodide.runPython(launcher);
  return pyodide;
}

/** Returns a function that takes the interpreter back to this moment. @param {any} module */
function save(module) {
  const memory = module.HEAPU8.slice(0, module._sbrk(0));
  const stack = module.stackSave();
  return () => {
    module.HEAPU8.set(memory);
    module.stackRestore(stack);
  };
}

onmessage = async ({ data: files, ports: [port] }) => {
  try {
    const pyodide = await load(files);
    const restore = save(/** @type {any} */ (pyodide)._module);
    port.onmessage = ({ data }) => {
      new Process(pyodide, data, (message) => port.postMessage(message)).run();
      restore();
    };
    port.postMessage({ ready: true });
  } catch (error) {
    port.postMessage({ error: `${error}` });
  }
};
