// Where the running frame got its values.

class Origins {
  shown = NaN;

  /** @param {HTMLElement} panel @param {Run} run */
  constructor(panel, run) {
    this.frames = run.frames;
    this.heading = part("h2", panel);
    this.scroller = part(".scroll", panel);
    const lengths = run.frames.flatMap(({ bindings }) =>
      bindings.map(({ name, value }) => name.length + value.length),
    );
    const longest = lengths.reduce((a, b) => Math.max(a, b), 0);
    panel.style.setProperty("--binding", `${longest + 4}ch`);
  }

  /** A frame's bindings side by side. @param {Frame} frame */
  row(frame) {
    const chips = frame.bindings.map(({ name, value, hue }) => {
      const chip = make("b", "chip", value);
      chip.style.cssText = `background: var(--hue${hue}); color: var(--onhue${hue})`;
      const binding = make("span", "binding", make("span", "", `${name} = `), chip);
      return Object.assign(binding, { title: value });
    });
    return [
      make("span", "remark", frame.number ? nameOf(frame) : "base"),
      make("div", "across", ...chips),
    ];
  }

  /** A curve from each of the caller's values to where it goes.
   * @param {Frame} caller @param {Frame} frame */
  wires(caller, frame) {
    const curves = frame.bindings.flatMap(({ origin, hue }, i) => {
      const from = (100 * (origin + 0.5)) / caller.bindings.length;
      const to = (100 * (i + 0.5)) / frame.bindings.length;
      const d = `M${from} 0C${from} 6 ${to} 4 ${to} 10`;
      return origin < 0 ? [] : [makeSvg("path", { d, style: `stroke: var(--hue${hue})` })];
    });
    const attributes = {
      viewBox: "0 0 100 10",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    };
    return [make("span"), make("div", "wires", makeSvg("svg", attributes, ...curves))];
  }

  /** @param {Frame} frame */
  sources({ bindings }) {
    const texts = bindings.map(({ source }) =>
      Object.assign(make("code", "", source ?? ""), { title: source ?? "" }),
    );
    return [make("span", "remark", "passes"), make("div", "across", ...texts)];
  }

  /** @param {Frame} frame */
  diagram(frame) {
    const caller = this.frames[frame.caller];
    if (frame.bindings.length === 0) return make("p", "remark", "It has no parameters.");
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
