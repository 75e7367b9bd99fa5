// Shows what the command made and said.
import { REFUSED } from "./core.js";
import { find, make, part } from "./dom.js";

/** In bytes. More would make the page slow, and the download has it all. */
const MOST_TEXT = 200_000;
const MOST_SVG = 8_000_000;
/** A small figure grows to fill the pane, but no more than this. */
const MOST_ZOOM = 1.8;
const PIXELS_A_POINT = 4 / 3;
/** The pieces of a message that are more than words: a line's number, and a quoted command. */
const SPECIAL = /(\bline \d+|`rectree [^`]+`)/;

/** The stepper keeps its place in its address, which a sandboxed frame cannot change. A file that
 * is dropped on it is meant for the site. */
const REPORTER = `<script>
history.replaceState = (state, title, url) =>
  parent.postMessage({ place: new URL(url).hash.slice(1) }, "*");
ondragover = ondrop = (event) => {
  event.preventDefault();
  if (event.type === "drop") parent.postMessage({ files: [...event.dataTransfer.files] }, "*");
};
</script>`;

/** @param {Bytes} bytes */
export function excerpt(bytes) {
  const text = new TextDecoder().decode(bytes.subarray(0, MOST_TEXT));
  return bytes.length > MOST_TEXT ? `${text}\n… (only the beginning is shown here)` : text;
}

/** @param {string} name @param {Bytes} bytes */
export function downloadLink(name, bytes) {
  return make(
    "a",
    { download: name, href: URL.createObjectURL(new Blob([bytes])) },
    `Download ${name}`,
  );
}

/** The numbers of the lines that a message names. @param {string} text */
export const linesIn = (text) => [...text.matchAll(/\bline (\d+)/g)].map(([, n]) => Number(n));

/** @param {Bytes} bytes */
function figure(bytes) {
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "image/svg+xml");
  const svg = document.adoptNode(parsed.documentElement);
  const width = parseFloat(svg.getAttribute("width") ?? "") * PIXELS_A_POINT;
  const height = parseFloat(svg.getAttribute("height") ?? "") * PIXELS_A_POINT;
  const frame = make("div", { className: "figure" }, svg);
  frame.style.cssText = `--width:${width}px; --shape:${width / height}; --zoom:${MOST_ZOOM}`;
  frame.style.setProperty("--ground", svg.querySelector(".background")?.getAttribute("fill") ?? "");
  return frame;
}

/** @param {Bytes} bytes @param {string} place */
function stepper(bytes, place) {
  const address = URL.createObjectURL(new Blob([bytes, REPORTER], { type: "text/html" }));
  const frame = make("iframe", { title: "The stepper" });
  frame.sandbox.add("allow-scripts");
  frame.src = `${address}#${place}`;
  return frame;
}

/** @param {Outcome} outcome @param {string} format @param {string} place @returns {HTMLElement[]} */
function contentsOf({ output, made }, format, place) {
  const [name, bytes] = Object.entries(made).at(-1) ?? [`output.${format}`, output];
  const others = Object.entries(made)
    .slice(0, -1)
    .map((file) => downloadLink(...file));
  if (format === "svg" && bytes.length <= MOST_SVG) return [figure(bytes), ...others];
  if (format === "html") return [stepper(bytes, place)];
  if (["svg", "png", "pdf"].includes(format)) return [downloadLink(name, bytes), ...others];
  return [make("pre", {}, excerpt(bytes)), ...others];
}

export class Result {
  pane = part("#result");
  zoom = find("#zoom", HTMLButtonElement);

  /** @param {{visit: (line: number) => void, move: (place: string) => void,
   *   drop: (files: File[]) => void}} listeners */
  constructor({ visit, move, drop }) {
    this.visit = visit;
    this.zoom.onclick = () => {
      this.zoom.setAttribute("aria-pressed", `${this.pane.classList.toggle("zoomed")}`);
      this.pane.scrollLeft = (this.pane.scrollWidth - this.pane.clientWidth) / 2; // to the root
    };
    addEventListener("message", ({ source, data }) => {
      const isStepper = source && source === this.pane.querySelector("iframe")?.contentWindow;
      if (isStepper && typeof data?.place === "string") move(data.place);
      if (isStepper && data?.files?.length > 0) drop(data.files);
    });
  }

  /** @param {HTMLElement[]} elements */
  replace(...elements) {
    for (const old of this.pane.querySelectorAll("iframe, a")) {
      URL.revokeObjectURL(
        (old.getAttribute("src") ?? old.getAttribute("href") ?? "").split("#")[0],
      );
    }
    this.pane.replaceChildren(...elements);
    this.pane.classList.remove("stale");
    this.zoom.hidden = !this.pane.querySelector(".figure");
  }

  /** @param {string} text @param {HTMLElement[]} actions */
  invite(text, ...actions) {
    this.say("", false);
    this.replace(make("div", { className: "invitation" }, make("p", {}, text), ...actions));
  }

  /** @param {string} text @param {boolean} isFault @param {boolean} [linksLines] */
  say(text, isFault, linksLines) {
    const messages = text
      .trimEnd()
      .split(/^rectree: /m)
      .filter(Boolean);
    const piece = (/** @type {string} */ words, /** @type {number} */ index) => {
      if (index % 2 === 0) return words;
      if (words.startsWith("`")) return make("code", {}, words.slice(1, -1));
      const onclick = () => this.visit(linesIn(words)[0]);
      return linksLines ? make("button", { className: "line", onclick }, words) : words;
    };
    const paragraph = (/** @type {string} */ message) => {
      const mayBeginWithName = isFault && linksLines; // of a function, which keeps its case
      const kind = /^[a-z]+ /.test(message) && !mayBeginWithName ? "sentence" : "";
      const className = message.trimEnd().includes("\n") ? "quotes-code" : kind;
      return make("p", { className }, ...message.trimEnd().split(SPECIAL).map(piece));
    };
    if (isFault) messages.reverse(); // the command ends with its diagnosis
    part("#messages").replaceChildren(...messages.map(paragraph));
    part("#messages").classList.toggle("fault", isFault);
  }

  /** On a phone its buttons would be out of sight. */
  revealStepper() {
    this.pane.querySelector("iframe")?.scrollIntoView({ block: "nearest" });
  }

  /** What was there stays, greyed, so that nothing jumps while an option is half typed. */
  outdate() {
    if (this.pane.querySelector(".figure, pre")) this.dim();
    else this.replace();
  }

  dim() {
    if (!this.pane.querySelector(".invitation")) this.pane.classList.add("stale");
  }

  /** @param {Outcome} outcome @param {string} format @param {string} place */
  show(outcome, format, place) {
    if (outcome.status === REFUSED) this.outdate();
    else this.replace(...contentsOf(outcome, format, place));
  }
}
