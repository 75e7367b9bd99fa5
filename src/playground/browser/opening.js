// Files that the user drops on the page or picks.
import { MOVES, PROGRAM, TRACE } from "./command.js";
import { find, part } from "./dom.js";

/** PowerShell's `>` writes UTF-16, and older Windows programs their own code page.
 * @param {Bytes} bytes */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Any other file keeps its name, and the command says what it can do with that.
 * @param {string} name */
function roleOf(name) {
  if (/\.py$/i.test(name)) return PROGRAM;
  if (/\.(jsonl|ndjson)$/i.test(name)) return TRACE;
  return /^[^.]*$|\.(txt|csv|tsv|log|out|md)$/i.test(name) ? MOVES : name.replace(/^[-.]+/, "");
}

/** Several move lists are a class, and keep their names. Otherwise only the first file is read.
 * @param {File[]} files @returns {Promise<{verb: string, texts: Texts}>} */
export async function readFiles(files) {
  const isClass = files.length > 1 && files.every(({ name }) => roleOf(name) === MOVES);
  /** @type {Texts} */
  const texts = {};
  for (const file of isClass ? files : files.slice(0, 1)) {
    const ownName = file.name.replace(/^-/, "_").replace(/^[^.]*$/, "$&.txt");
    texts[isClass ? ownName : roleOf(file.name)] = decode(new Uint8Array(await file.arrayBuffer()));
  }
  return { verb: roleOf(files[0].name) === MOVES ? "check" : "tree", texts };
}

/** @param {(files: File[]) => void} open */
export function acceptFiles(open) {
  const picker = find("#file", HTMLInputElement);
  const take = (/** @type {FileList | null} */ files) => {
    if (files?.length) open([...files]);
    picker.value = "";
  };
  part("#open").onclick = () => picker.click();
  picker.onchange = () => take(picker.files);
  /** They are caught on the way down, or the editor would paste the file into its text.
   * @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, handle, { capture: true });
  }
}
