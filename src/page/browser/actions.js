// The table of actions.

/** @param {Step} step */
function hasActions(step) {
  return step.move !== undefined || step.action !== undefined;
}

/** "line" of "printed line", for where room is short. @param {string} words */
function lastWord(words) {
  return words.slice(words.lastIndexOf(" ") + 1);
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
    whenResized(this.scroller, () => this.scroll());
    const headings = run.board ? MOVE_HEADINGS : ["what"];
    part("h2", panel).textContent = `${capitalised(run.word)}s`;
    this.scroller.append(
      this.rows.length > 0
        ? table([lastWord(run.word), ...headings, "frame"], body)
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
