// The code with its current line.

class Code {
  /** @type {HTMLElement | undefined} */
  current;
  /** @type {HTMLElement | undefined} */
  failed;
  /** @type {HTMLElement | undefined} */
  returned;

  /** @param {HTMLElement} panel @param {Run} run */
  constructor(panel, run) {
    this.frames = run.frames;
    this.heading = part("h2", panel);
    this.scroller = part(".scroll", panel);
    this.lines = new Map(
      run.code.map(([line, text], i) => {
        const afterGap = i > 0 && run.code[i - 1][0] < line - 1;
        const number = make("span", "gutter", `${line}`);
        return [line, make("div", afterGap ? "line gap" : "line", number, make("code", "", text))];
      }),
    );
    const listing = make("div", "listing", ...this.lines.values());
    listing.style.setProperty("--digits", `${`${run.code.at(-1)?.[0]}`.length}ch`);
    this.scroller.append(
      run.code.length > 0 ? listing : make("p", "remark", "This trace has no source code."),
    );
  }

  /** @param {Step} step */
  show({ running, line, faultLine, returnLine }) {
    const frame = this.frames[running];
    setText(this.heading, frame ? `Code, in ${nameOf(frame)}` : "Code");
    this.current?.removeAttribute("aria-current");
    this.current = frame && this.lines.get(line);
    this.current?.setAttribute("aria-current", "step");
    this.failed?.classList.remove("failed");
    this.failed = this.lines.get(faultLine ?? 0);
    this.failed?.classList.add("failed");
    this.returned?.classList.remove("returned");
    this.returned = this.lines.get(returnLine ?? 0);
    this.returned?.classList.add("returned");
  }

  scroll() {
    // Where they do not all fit, the last wins.
    for (const line of [this.returned, this.current, this.failed]) {
      if (line) keepInView(this.scroller, line);
    }
  }
}
