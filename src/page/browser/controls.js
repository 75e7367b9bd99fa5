// The buttons, keys and slider that move along a row of moments.

/**
 * @typedef {object} Timeline
 * @property {{done: Count}[]} moments
 * @property {string} word what an action is called
 * @property {Count} actions how many the whole run has
 * @property {number} speed
 * @property {(moment: number, interval: number) => void} show
 * @property {Record<string, () => void>} commands beside those that every timeline has
 */

/** @type {Record<string, string>} */
const COMMAND_KEYS = {
  ArrowRight: "next",
  ArrowLeft: "back",
  Home: "start",
  End: "end",
  o: "over",
  u: "out",
  m: "action",
  M: "previousAction",
  g: "go",
  h: "ghosts",
  " ": "play",
  "+": "faster",
  "-": "slower",
  "?": "help",
};
const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32];

/** The first moment by which an action has happened, or else the last.
 * @param {{done: Count}[]} moments @param {bigint} order */
function momentOfAction(moments, order) {
  const found = moments.findIndex(({ done }) => BigInt(done) >= order);
  return found < 0 ? moments.length - 1 : found;
}

class Controls {
  at = 0;
  /** Not 0 while it plays. */
  timer = 0;
  bar = part("#controls");
  slider = findAs("#slider", HTMLInputElement);
  speed = findAs("#speed", HTMLSelectElement);
  goDialog = findAs("#go", HTMLDialogElement);
  goText = findAs("#go-text", HTMLInputElement);

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.last = timeline.moments.length - 1;
    /** @type {Record<string, (() => void) | undefined>} */
    this.commands = {
      next: () => this.go(this.at + 1),
      back: () => this.go(this.at - 1),
      start: () => this.go(0),
      end: () => this.go(this.last),
      action: () => this.go(this.find(this.doneAt(this.at) + 1n)),
      previousAction: () => this.go(this.find(this.doneAt(Math.max(this.at - 1, 0)))),
      play: () => (this.timer ? this.pause() : this.play()),
      faster: () => this.changeSpeed(1),
      slower: () => this.changeSpeed(-1),
      go: () => this.askWhere(),
      help: () => findAs("#help", HTMLDialogElement).showModal(),
      ...timeline.commands,
    };
    this.fillIn();
    this.listen();
  }

  fillIn() {
    const { speed, word } = this.timeline;
    for (const choice of [...new Set([...SPEEDS, speed])].sort((a, b) => a - b)) {
      this.speed.add(new Option(`${choice}/s`, `${choice}`, false, choice === speed));
    }
    for (const element of parts(".dock .word")) element.textContent = word;
    for (const element of parts("[data-do], [data-for]")) {
      element.hidden = !this.commands[element.dataset.do ?? element.dataset.for ?? ""];
    }
    this.slider.max = `${this.last}`;
    this.bar.style.setProperty("--counter", `${this.place(this.last).length}ch`);
  }

  listen() {
    for (const button of parts("[data-do]")) {
      button.onclick = ({ detail }) => {
        if (detail > 0) button.blur(); // After a click, space should play, not click again.
        this.commands[button.dataset.do ?? ""]?.();
      };
    }
    for (const button of parts("dialog .close")) {
      button.onclick = () => button.closest("dialog")?.close();
    }
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    whenSent(this.goDialog, () => this.goWhereAsked());
    document.addEventListener("keydown", (event) => {
      const command = this.commands[COMMAND_KEYS[event.key]];
      if (!command || this.bar.hidden || !isShortcut(event)) return;
      event.preventDefault();
      command();
    });
  }

  /** @param {number} moment */
  doneAt(moment) {
    return BigInt(this.timeline.moments[moment].done);
  }

  /** "move 5 of 7" @param {number} moment */
  place(moment) {
    const { word, actions } = this.timeline;
    return actions === "0"
      ? `step ${grouped(moment)} of ${grouped(this.last)}`
      : `${word} ${grouped(this.timeline.moments[moment].done)} of ${grouped(actions)}`;
  }

  /** @param {bigint} order */
  find(order) {
    return momentOfAction(this.timeline.moments, order);
  }

  /** The moment that --at would name, or -1. @param {string} text */
  named(text) {
    const [first, last] = [this.doneAt(0), this.doneAt(this.last)];
    const digits = text.replace(/[\s,]/g, "").toLowerCase();
    if (digits === "half") return this.find(first + (last - first + 1n) / 2n);
    if (digits === "last") return this.find(last);
    if (!/^\d+$/.test(digits)) return -1;
    const order = BigInt(digits);
    return order === 0n || (first < order && order <= last) ? this.find(order) : -1;
  }

  /** @param {number} moment */
  go(moment) {
    this.pause();
    this.show(moment, Infinity);
  }

  /** @param {number} moment @param {number} interval until the next, in milliseconds */
  show(moment, interval) {
    this.at = clamp(moment, 0, this.last);
    const place = this.place(this.at);
    setText(part("#counter"), place);
    this.slider.valueAsNumber = this.at;
    this.slider.setAttribute("aria-valuetext", `step ${this.at} of ${this.last}, ${place}`);
    this.timeline.show(this.at, interval);
  }

  play() {
    const advance = () => {
      const interval = 1000 / Number(this.speed.value);
      this.timer = setTimeout(advance, interval);
      this.show(this.at === this.last ? 0 : this.at + 1, interval);
      if (this.at === this.last) this.pause();
    };
    part("[data-do=play]").textContent = "Pause";
    advance();
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    part("[data-do=play]").textContent = "Play";
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + notches, 0, this.speed.length - 1);
  }

  get advice() {
    const [first, last] = [this.doneAt(0), this.doneAt(this.last)];
    const range = first < last ? `a number from ${first + 1n} to ${last}, ` : "";
    return `Type ${range}half, last, or 0 for the start.`;
  }

  askWhere() {
    this.pause();
    this.goText.value = "";
    part("#go-advice").textContent = this.advice;
    this.goDialog.showModal();
  }

  goWhereAsked() {
    const moment = this.named(this.goText.value);
    if (moment < 0) {
      part("#go-advice").textContent = `There is no such ${this.timeline.word}. ${this.advice}`;
      return;
    }
    this.goDialog.close();
    this.go(moment);
  }
}
