// Where the running frame got its values.

/** In characters. */
const BINDING_PADDING = 6;
const WIDEST_BINDING = 24;

class Origins {
  shown = NaN;

  /** @param {HTMLElement} panel @param {Run} run */
  constructor(panel, run) {
    this.frames = run.frames;
    this.constants = run.constants;
    this.heading = part("h2", panel);
    this.scroller = part(".scroll", panel);
    /** By name, the characters that its longest binding takes. They share a row in proportion.
     * @type {Map<string, number>} */
    this.widths = new Map();
    for (const { name, value, source } of run.frames.flatMap(({ bindings }) => bindings)) {
      const width = Math.max(
        name.length + value.length + BINDING_PADDING,
        (source?.length ?? 0) + BINDING_PADDING / 2,
      );
      this.widths.set(name, clamp(width, this.widths.get(name) ?? 0, WIDEST_BINDING));
    }
  }

  /** One cell for each of a frame's bindings, side by side.
   * @param {Frame} frame @param {HTMLElement[]} cells */
  across({ bindings }, cells) {
    bindings.forEach(({ name }, i) =>
      cells[i].style.setProperty("--width", `${this.widths.get(name)}`),
    );
    return make("div", "across", ...cells);
  }

  /** The middle of a binding's cell, in percent. @param {Frame} frame @param {number} index */
  middle({ bindings }, index) {
    const widths = bindings.map(({ name }) => this.widths.get(name) ?? 0);
    return (100 * (sum(widths.slice(0, index)) + widths[index] / 2)) / sum(widths);
  }

  /** @param {Frame} frame */
  row(frame) {
    const chips = frame.bindings.map(({ name, value, hue }) => {
      const chip = make("b", "chip", value);
      chip.style.cssText = `background: var(--hue${hue}); color: var(--onhue${hue})`;
      const binding = make("span", "binding", make("span", "", `${name} = `), chip);
      return Object.assign(binding, { title: value });
    });
    return [
      make("span", "remark", frame.number ? nameOf(frame) : "base"),
      this.across(frame, chips),
    ];
  }

  /** A curve from each of the caller's values to where it goes.
   * @param {Frame} caller @param {Frame} frame */
  wires(caller, frame) {
    const curves = frame.bindings.flatMap(({ origin, hue }, i) => {
      if (origin === undefined) return [];
      const [from, to] = [this.middle(caller, origin), this.middle(frame, i)];
      const d = `M${from} 0C${from} 6 ${to} 4 ${to} 10`;
      // Its outline shows a wire that has the colour of the paper.
      /** @type {Record<string, string>[]} */
      const layers = [{ class: "outline" }, { style: `stroke: var(--hue${hue})` }];
      return layers.map((look) => makeSvg("path", { d, ...look }));
    });
    const attributes = {
      viewBox: "0 0 100 10",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    };
    return [make("span"), make("div", "wires", makeSvg("svg", attributes, ...curves))];
  }

  /** @param {Frame} frame */
  sources(frame) {
    const texts = frame.bindings.map(({ source }) =>
      Object.assign(make("code", "", source ?? ""), { title: source ?? "" }),
    );
    return [make("span", "remark", "passes"), this.across(frame, texts)];
  }

  /** @param {Frame} frame */
  diagram(frame) {
    const caller = this.frames[frame.caller];
    if (frame.bindings.length === 0)
      return make("p", "remark", this.constants ?? "It has no parameters.");
    if (!caller) {
      const remark = make("p", "remark", "They were given at the top level.");
      return make("div", "flow given", remark, ...this.row(frame));
    }
    const written = frame.bindings.some(({ source }) => source);
    const passing = [...this.wires(caller, frame), ...(written ? this.sources(frame) : [])];
    return make("div", "flow", ...this.row(caller), ...passing, ...this.row(frame));
  }

  /** @param {Step} step */
  show({ running }) {
    if (running === this.shown) return;
    this.shown = running;
    const frame = this.frames[running];
    this.heading.textContent = frame ? `Where ${nameOf(frame)} got its values` : "Values";
    this.scroller.replaceChildren(
      frame ? this.diagram(frame) : make("p", "remark", "No frame is running."),
    );
  }
}
