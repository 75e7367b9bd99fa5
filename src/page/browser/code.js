// The code with its current line.

/** A line's file, if the run has several, and its number there.
 * @param {Run["files"]} files @param {number} line */
function ownLine(files, line) {
  const [first, file] = files.filter(([start]) => start <= line).at(-1) ?? [1, ""];
  return { file, number: line - first + 1 };
}

/** "line 7", or "line 7 of part.c" @param {Run["files"]} files @param {number} line */
function nameLine(files, line) {
  const { file, number } = ownLine(files, line);
  return file ? `line ${number} of ${file}` : `line ${number}`;
}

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
        const number = make("span", "gutter", `${ownLine(run.files, line).number}`);
        const code = make("code", "", text);
        code.style.setProperty("--indent", `${text.search(/\S|$/)}ch`);
        return [line, make("div", afterGap ? "line gap" : "line", number, code)];
      }),
    );
    const listing = make("div", "listing", ...this.lines.values());
    let named = "";
    for (const [line, row] of this.lines) {
      const { file } = ownLine(run.files, line);
      if (file !== named) row.before(make("div", "file-name", file));
      named = file;
    }
    listing.style.setProperty("--digits", `${`${run.code.at(-1)?.[0]}`.length}ch`);
    whenResized(this.scroller, () => this.scroll());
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
