// The two tables: the actions, and the stack.

/** The innermost frames that the stack lists. */
const LISTED_FRAMES = 64;
/** With more parameters than this, the stack writes each call in one column. */
const MOST_COLUMNS = 6;

/** @param {(Node | string)[]} cells */
function tableRow(cells) {
  return make("tr", "", ...cells.map((cell) => make("td", "", cell)));
}

/** @param {string[]} headings @param {HTMLElement} body */
function table(headings, body) {
  const head = make("tr", "", ...headings.map((heading) => make("th", "", heading)));
  return make("table", "", make("thead", "", head), body);
}

/** @param {Step} step */
function hasActions(step) {
  return step.move !== undefined || step.action !== undefined;
}

class ActionTable {
  /** How many rows have happened. */
  done = 0;
  /** @type {HTMLElement | undefined} */
  latest;

  /** @param {HTMLElement} panel @param {Run} run @param {(step: number) => void} goTo */
  constructor(panel, run, goTo) {
    this.run = run;
    this.scroller = part(".scroll", panel);
    this.steps = run.steps.flatMap((step, index) => (hasActions(step) ? [index] : []));
    this.rows = this.steps.map((index) => this.row(run.steps[index]));
    const body = make("tbody", "", ...this.rows);
    body.onclick = ({ target }) => {
      const row = target instanceof Element && target.closest("tr");
      if (row) goTo(this.steps[row.sectionRowIndex]);
    };
    const headings = run.board ? MOVE_HEADINGS : ["what"];
    part("h2", panel).textContent = `${capitalised(run.word)}s`;
    this.scroller.append(
      this.rows.length > 0
        ? table([run.word, ...headings, "frame"], body)
        : make("p", "remark", "There are none."),
    );
  }

  /** @param {Step} step */
  row({ move, action, done, frame, kind }) {
    const { board, frames } = this.run;
    const what = move && board ? moveCells(board, move) : [make("span", "outcome", action ?? "")];
    const order = kind === "skip" ? `up to ${brief(done)}` : brief(done);
    const row = tableRow([order, ...what, brief(frames[frame]?.number ?? "")]);
    if (board && !move) row.cells[1].colSpan = MOVE_HEADINGS.length;
    row.className = move?.legal === false ? "later illegal" : "later";
    return row;
  }

  /** @param {number} step */
  show(step) {
    const { rows, steps } = this;
    while (steps[this.done] <= step) rows[this.done++].classList.remove("later");
    while (steps[this.done - 1] > step) rows[--this.done].classList.add("later");
    const latest = rows[this.done - 1];
    if (latest !== this.latest) this.latest?.removeAttribute("aria-current");
    latest?.setAttribute("aria-current", `${steps[this.done - 1] === step ? "step" : "true"}`);
    this.latest = latest;
  }

  scroll() {
    const row = this.latest ?? this.rows[0];
    if (row) keepInView(this.scroller, row);
  }
}

class StackTable {
  body = make("tbody");
  rest = make("p", "remark");
  /** The rows on show, by what they say. A step changes only the top ones.
   * @type {Map<string, HTMLElement>} */
  rows = new Map();

  /** @param {HTMLElement} panel @param {Run} run @param {(step: number) => void} goTo */
  constructor(panel, run, goTo) {
    const names = run.frames[0]?.bindings.map(({ name }) => name) ?? [];
    this.frames = run.frames;
    this.files = run.files;
    this.goTo = goTo;
    /** Frames of one function get a column for each parameter. */
    this.columns =
      names.length > 0 &&
      names.length <= MOST_COLUMNS &&
      run.frames.every(
        ({ name, bindings }) => name === run.frames[0].name && bindings.length === names.length,
      );
    const element = table(["frame", ...(this.columns ? names : ["call"]), "state"], this.body);
    this.reserveColumns(element);
    part(".scroll", panel).append(element, this.rest);
    if (!run.board) part("h2", panel).append(", with the values at each call");
  }

  /** Makes each column as wide as it will ever be, so that none shifts.
   * @param {HTMLTableElement} element */
  reserveColumns(element) {
    const texts = this.frames.map((frame) => [brief(frame.number ?? "base"), ...this.cells(frame)]);
    [...element.rows[0].cells].slice(0, -1).forEach((heading, i) => {
      const widest = Math.max(
        ...texts.map((row) => row[i].length),
        heading.textContent?.length ?? 0,
      );
      heading.style.width = `${widest + 2}ch`;
    });
  }

  /** @param {Frame} frame */
  cells({ name, bindings }) {
    return this.columns
      ? bindings.map(({ value }) => value)
      : [`${name}(${bindings.map((binding) => `${binding.name}=${binding.value}`).join(", ")})`];
  }

  /** @param {Frame} frame @param {string} verb @param {number} line */
  row(frame, verb, line) {
    const number = make("span", frame.number ? "circle" : "remark", brief(frame.number ?? "base"));
    const state = line
      ? make("span", "", make("span", "verb", `${verb} at `), nameLine(this.files, line))
      : verb;
    const row = tableRow([number, ...this.cells(frame), state]);
    row.onclick = () => this.goTo(frame.first);
    return row;
  }

  /** @param {Step} step */
  show({ running, line }) {
    const rows = new Map();
    let frame = this.frames[running];
    const depth = frame?.depth ?? 0;
    for (; frame && rows.size < LISTED_FRAMES; frame = this.frames[frame.caller]) {
      const verb = rows.size === 0 ? "runs" : "waits";
      const key = `${frame.first} ${frame.depth} ${verb} ${line}`;
      rows.set(key, this.rows.get(key) ?? this.row(frame, verb, line));
      line = frame.calledAt;
    }
    this.replaceRows(rows);
    const unlisted = depth - rows.size;
    setText(this.rest, unlisted ? `${grouped(unlisted)} more are waiting.` : depth ? "" : "Empty.");
  }

  /** @param {Map<string, HTMLElement>} rows */
  replaceRows(rows) {
    for (const [key, row] of this.rows) if (!rows.has(key)) row.remove();
    [...rows.values()].forEach((row, i) => {
      if (!row.isConnected) this.body.insertBefore(row, this.body.rows[i] ?? null);
    });
    this.body.rows[0]?.setAttribute("aria-current", "step");
    this.rows = rows;
  }
}
