// Small helpers that every panel uses.

/**
 * The element that the page's own HTML is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} root
 */
function findAs(selector, kind, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector @param {ParentNode} root */
function part(selector, root = document) {
  return findAs(selector, HTMLElement, root);
}

/** @param {string} selector @param {ParentNode} root */
function parts(selector, root = document) {
  return [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * A new element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** Leaves text that is already right alone, to spare the browser laying it out again.
 * @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A fragment's SVG, in which the C code has escaped all text.
 * @param {Fragment[]} fragments @param {number} index @returns {string} */
function markup(fragments, index) {
  const fragment = fragments[index];
  return typeof fragment === "string"
    ? fragment
    : fragment.map((piece) => markup(fragments, piece)).join("");
}

/** @param {Fragment[]} fragments @param {number} index */
function groupOf(fragments, index) {
  const group = makeSvg("g");
  group.innerHTML = markup(fragments, index);
  return group;
}

/** @param {SVGSVGElement} svg @param {Rect} rect */
function setViewBox(svg, { x, y, width, height }) {
  svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
}

/** Scrolls a panel, and never the page, until the row is well inside it.
 * @param {HTMLElement} panel @param {HTMLElement} row */
function keepInView(panel, row) {
  const outer = panel.getBoundingClientRect();
  const inner = row.getBoundingClientRect();
  const margin = clamp((outer.height - inner.height) / 2, 0, 1.2 * inner.height);
  panel.scrollLeft +=
    Math.min(inner.left - outer.left, 0) ||
    Math.max(inner.right - outer.left - panel.clientWidth, 0);
  panel.scrollTop +=
    Math.min(inner.top - outer.top - margin, 0) + Math.max(inner.bottom - outer.bottom + margin, 0);
}

/** @param {(Node | string)[]} cells */
function tableRow(cells) {
  return make("tr", "", ...cells.map((cell) => make("td", "", cell)));
}

/** @param {string[]} headings @param {HTMLElement[]} bodies */
function table(headings, ...bodies) {
  const head = make("tr", "", ...headings.map((heading) => make("th", "", heading)));
  return make("table", "", make("thead", "", head), ...bodies);
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}

/** @param {Count | number} count */
function grouped(count) {
  return BigInt(count).toLocaleString("en");
}

const LONGEST_COUNT = 9;
const KEPT_DIGITS = 7;

/** A count that is too long for a column keeps its last digits. @param {Count} count */
function brief(count) {
  return count.length > LONGEST_COUNT ? `…${count.slice(-KEPT_DIGITS)}` : count;
}

/** @param {Count | number} count @param {string} word */
function many(count, word) {
  return `${grouped(count)} ${word}${Number(count) === 1 ? "" : "s"}`;
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Frame} frame */
function nameOf(frame) {
  return frame.number ? `frame ${brief(frame.number)}` : `the ${frame.idle}`;
}

function allowsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Whether the focus is where Tab has put it, and not just where the last click has left it. */
let focusIsChosen = true;
addEventListener("pointerdown", () => (focusIsChosen = false), true);
addEventListener("keydown", ({ key }) => (focusIsChosen ||= key === "Tab"), true);

/** Whether a key is the page's to act on, and not the browser's or a field's.
 * @param {KeyboardEvent} event */
function isShortcut(event) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (!(target instanceof Element)) return true;
  const takesSpace = focusIsChosen && target.matches("button, summary, select, [type=checkbox]");
  return !(key === " " && takesSpace) && !target.closest("dialog[open]");
}

/** Makes a group of fields act like a form, which a sandboxed frame would not let be sent. A double
 * click, or a key that is held down, sends it once.
 * @param {HTMLElement} group @param {() => void} send */
function whenSent(group, send) {
  part(".primary", group).onclick = ({ detail }) => detail <= 1 && send();
  group.onkeydown = (event) => {
    if (event.key !== "Enter" || (event.target instanceof HTMLButtonElement && !event.repeat))
      return;
    event.preventDefault();
    if (!event.repeat) send();
  };
}

/** @param {Element} element @param {() => void} resized */
function whenResized(element, resized) {
  new ResizeObserver(resized).observe(element, { box: "border-box" });
}

/** Keeps room for the longest of the sentences, so that no step moves the panels.
 * @param {HTMLElement} element @param {Step[]} steps */
function reserveSentence(element, steps) {
  const longer = (/** @type {string} */ a, /** @type {string} */ b) =>
    b.length > a.length ? b : a;
  element.dataset.longest = steps.map(({ sentence }) => sentence).reduce(longer);
}

/** @param {HTMLElement} element @param {string} sentence */
function tell(element, sentence, fault = false) {
  element.replaceChildren(make("span", "", sentence));
  element.classList.toggle("fault", fault);
}

/** The page holds it as deflated JSON, in base 64. */
function readData() {
  const packed = atob(part("#data").textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

/** @template Data @param {new (data: Data) => unknown} Page */
async function start(Page) {
  new Page(await readData());
  document.body.classList.remove("loading");
}

/** In milliseconds. */
const ADDRESS_DELAY = 120;

/** The part of the address after #, such as at=5, and what else outlasts a reload. */
const address = {
  timer: 0,

  read: () => new URLSearchParams(location.hash.slice(1)),

  /** Waits for a pause, since browsers limit how often an address may change.
   * @param {string} hash */
  write(hash) {
    clearTimeout(this.timer);
    const { href } = location;
    this.timer = setTimeout(() => {
      // The reader may have given another address meanwhile.
      if (location.href === href) this.keep(history.state, Object.assign(new URL(href), { hash }));
    }, ADDRESS_DELAY);
  },

  /** @param {unknown} state for history.state, which a copied link does not carry @param {URL} [url] */
  keep(state, url) {
    try {
      history.replaceState(state, "", url);
    } catch {
      // A sandboxed frame may not change its address, and works as well without.
    }
  },
};
