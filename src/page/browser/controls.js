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
  /** @type {HTMLElement | undefined} */
  notice;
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
      more: () =>
        part("[data-do=more]").setAttribute(
          "aria-expanded",
          `${this.bar.classList.toggle("more")}`,
        ),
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
      button.onclick = () => this.commands[button.dataset.do ?? ""]?.();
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
      // Some browsers press a control when space comes up again.
      if (event.key === " " && event.target instanceof HTMLElement) event.target.blur();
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

  /** The action that --at would name, if the page spans it. @param {string} text */
  orderNamed(text) {
    const [first, last] = [this.doneAt(0), this.doneAt(this.last)];
    const digits = text.replace(/[\s,]/g, "").toLowerCase();
    if (digits === "half") return first + (last - first + 1n) / 2n;
    if (digits === "last") return last;
    if (!/^\d+$/.test(digits)) return undefined;
    const order = BigInt(digits);
    return order === 0n ? first : first < order && order <= last ? order : undefined;
  }

  /** The moment that a text names. If the page has none, why not, and the nearest if there is one.
   * @param {string} text @returns {{moment?: number, objection?: string}} */
  named(text) {
    const { word } = this.timeline;
    if (text.trim().toLowerCase() === "end") return { moment: this.last };
    const order = this.orderNamed(text);
    if (order === undefined) return { objection: `There is no such ${word}. ${this.advice}` };
    const moment = this.find(order);
    if (this.doneAt(moment) === order) return { moment };
    const objection =
      `${capitalised(word)} ${order} is in a fold, which this page passes over from ` +
      `${this.doneAt(moment - 1)} to ${this.doneAt(moment)}. To see it, make a page with --at ${order}.`;
    return { moment, objection };
  }

  /** The moment that the address names, or else the one given. A notice tells if that is not what
   * was asked for, until the next step.
   * @param {number} otherwise */
  addressed(otherwise) {
    const text = address.read().get("at");
    const { moment, objection } = text === null ? {} : this.named(text);
    this.object(objection && `The address asks for “${text}”. ${objection}`);
    return moment ?? otherwise;
  }

  /** @param {string} [objection] to the address */
  object(objection) {
    this.notice?.remove();
    this.notice = objection ? Object.assign(addNotice(objection), { open: true }) : undefined;
  }

  /** @param {number} moment */
  go(moment) {
    this.pause();
    this.show(moment, Infinity);
  }

  /** @param {number} moment @param {number} interval until the next, in milliseconds */
  show(moment, interval) {
    if (moment !== this.at) this.object();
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
    const held = new Set(this.timeline.moments.map(({ done }) => done)).size - 1;
    const gaps = held < last - first ? ` This page stops at only ${grouped(held)} of them.` : "";
    return `Give ${range}half, last, or 0 for the start.${gaps}`;
  }

  askWhere() {
    this.pause();
    this.goText.value = "";
    part("#go-advice").textContent = this.advice;
    this.goDialog.showModal();
  }

  goWhereAsked() {
    const { moment, objection } = this.named(this.goText.value);
    if (objection || moment === undefined) {
      part("#go-advice").textContent = objection ?? "";
      this.goText.select();
      return;
    }
    this.goDialog.close();
    this.go(moment);
  }
}
