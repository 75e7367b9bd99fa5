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

/** @param {(name: string, text: string) => void} open */
export function acceptFiles(open) {
  const picker = find("#file", HTMLInputElement);
  const take = async (/** @type {File | undefined} */ file) => {
    if (file) open(roleOf(file.name), decode(new Uint8Array(await file.arrayBuffer())));
    picker.value = "";
  };
  part("#open").onclick = () => picker.click();
  picker.onchange = () => take(picker.files?.[0]);
  /** They are caught on the way down, or the editor would paste the file into its text.
   * @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, handle, { capture: true });
  }
}
