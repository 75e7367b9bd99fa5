// All that the site knows: a command line, the user's texts, and the place in the stepper. The
// address holds it, and the browser's storage keeps what the address has no use for just now.
import { MOVES, PROGRAM, TRACE, wordsOf } from "./command.js";

export const INPUT = "input.txt";
const FIRST_LINE = "tree simple 3";

/** By its key in the address: each text, and the file that a command names if it needs that. */
const TEXTS = [
  { key: "code", name: PROGRAM, usedWith: PROGRAM },
  { key: "input", name: INPUT, usedWith: PROGRAM },
  { key: "moves", name: MOVES, usedWith: MOVES },
  { key: "trace", name: TRACE, usedWith: TRACE },
];

/** In characters. Browsers take little more in an address. */
const LONGEST_TEXT = 250_000;
/** In milliseconds. Browsers limit how often an address may change. */
const ADDRESS_DELAY = 150;

/** Storage may be full, or closed to a frame. The site works as well without.
 * @template T @param {() => T} use */
function ifPossible(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const draftKey = (/** @type {string} */ name) => `rectree ${name}`;

export class State {
  line = FIRST_LINE;
  /** @type {Texts} */
  texts = { [PROGRAM]: "" };
  /** What follows the # of the stepper's own address. */
  place = "";
  timer = 0;
  /** A frame opens its first address again when the page round it is reloaded. */
  frameKey = window === top ? undefined : draftKey(location.href);

  constructor() {
    const { frameKey } = this;
    this.read((frameKey && ifPossible(() => sessionStorage.getItem(frameKey))) || location.hash);
    addEventListener("pagehide", () => this.timer && this.writeAddress());
  }

  /** @param {string} hash */
  read(hash) {
    clearTimeout(this.timer);
    const given = new URLSearchParams(hash.slice(1));
    this.line = given.get("run") ?? (given.has("code") ? `tree ${PROGRAM}` : FIRST_LINE);
    this.place = given.get("place") ?? "";
    for (const { key, name, usedWith } of TEXTS) {
      const isInLink = TEXTS.some((other) => other.name === usedWith && given.has(other.key));
      const text = isInLink
        ? (given.get(key) ?? "")
        : ifPossible(() => localStorage.getItem(draftKey(name)));
      if (typeof text === "string") this.texts[name] = text;
    }
  }

  /** The texts that the line names. @returns {Texts} */
  get files() {
    const words = wordsOf(this.line);
    return Object.fromEntries(Object.entries(this.texts).filter(([name]) => words.includes(name)));
  }

  /** A last line gets its end, as from `echo`. */
  get input() {
    const text = PROGRAM in this.files ? (this.texts[INPUT] ?? "") : "";
    return text.replace(/[^\n]$/, "$&\n");
  }

  /** Whether a link would bring all that the line needs. */
  get fitsAddress() {
    return Object.entries(this.files).every(
      ([name, text]) => text.length <= LONGEST_TEXT && TEXTS.some((known) => known.name === name),
    );
  }

  get hash() {
    const { files, texts } = this;
    const needed = TEXTS.filter(
      ({ name, usedWith }) => usedWith in files && texts[name]?.length <= LONGEST_TEXT,
    );
    const pairs = [
      ["run", this.line],
      ...needed.map(({ key, name }) => [key, texts[name]]),
      ["place", this.place],
    ];
    const spell = (/** @type {string[]} */ [key, text]) =>
      `${key}=${encodeURIComponent(text.toWellFormed())}`;
    return `#${pairs
      .filter(([, text]) => text)
      .map(spell)
      .join("&")}`;
  }

  /** Keeps what is there for the browser's Back button. */
  newEntry() {
    clearTimeout(this.timer);
    this.writeAddress();
    ifPossible(() => history.pushState(null, "", this.hash));
  }

  /** For the user's own text, which is stored. @param {string} name @param {string} text */
  setText(name, text) {
    this.texts[name] = text;
    if (!TEXTS.some((known) => known.name === name)) return;
    ifPossible(() => {
      localStorage.removeItem(draftKey(name)); // or one that is too long would leave the last behind
      localStorage.setItem(draftKey(name), text);
    });
    this.save();
  }

  save() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.writeAddress(), ADDRESS_DELAY);
  }

  writeAddress() {
    const { frameKey, hash } = this;
    this.timer = 0;
    ifPossible(() => history.replaceState(null, "", hash));
    if (frameKey) ifPossible(() => sessionStorage.setItem(frameKey, hash));
  }
}
