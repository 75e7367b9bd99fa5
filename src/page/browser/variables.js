// The data panel: a run's arrays, grids, chains and trees as they stand at a step.

/** Text sizes against the page's, from the largest. The last is 11 px on a laptop. */
const DATA_SIZES = [1.5, 1.3, 1.15, 1, 0.9, 0.79];

/** @typedef {{text: string, classes: string, column: number, depth: number, parent: number}} Cell */

/** @param {Variable} variable @param {Diagram} diagram @returns {Cell[]} */
function cellsOf({ runs }, [, , ...indexes]) {
  return indexes
    .flatMap((index) => runs[index].split("\n"))
    .map((line) => {
      const [text, classes, ...numbers] = line.split("\t");
      const [column, depth, parent] = numbers.map(Number);
      return { text, classes, column, depth, parent };
    });
}

/** @param {Cell} cell @param {boolean} numbered */
function drawCell({ text, classes, column }, numbered) {
  const cell = make("span", `cell ${classes}`, text);
  if (numbered && text !== "…") cell.dataset.index = `${column}`;
  return cell;
}

/** Puts a tree's cells in their places, over the lines between them.
 * @param {HTMLElement} box @param {Cell[]} cells @param {number} columns */
function placeNodes(box, cells, columns) {
  const levels = 1 + Math.max(...cells.map(({ depth }) => depth));
  const middle = (/** @type {Cell} */ { column, depth }) => `${column + 0.5} ${depth + 0.5}`;
  const d = cells.map((cell) => `M${middle(cell)}L${middle(cells[cell.parent] ?? cell)}`).join("");
  const viewBox = `0 0 ${columns} ${levels}`;
  parts(".cell", box).forEach((element, i) => {
    element.style.cssText = `--column: ${cells[i].column}; --depth: ${cells[i].depth}`;
  });
  box.style.setProperty("--levels", `${levels}`);
  box.prepend(makeSvg("svg", { viewBox, preserveAspectRatio: "none" }, makeSvg("path", { d })));
}

/** @param {Variable} variable @param {Diagram} diagram */
function drawDiagram(variable, diagram) {
  const [look, columns] = diagram;
  const cells = cellsOf(variable, diagram);
  const numbered = variable.numbered && look === "array";
  const box = make("div", `diagram ${look}`, ...cells.map((cell) => drawCell(cell, numbered)));
  const widest = Math.max(0, ...cells.map(({ text }) => text.length));
  box.style.cssText = `--columns: ${columns}; --widest: ${widest}`;
  if (look === "nodes") placeNodes(box, cells, columns);
  return make("div", "variable", make("code", "", variable.name), box);
}

class Variables {
  /** In DATA_SIZES. Text only shrinks, so that it does not jump about as the data grows and goes. */
  size = 0;

  /** @param {HTMLElement} panel @param {Run} run */
  constructor(panel, run) {
    this.run = run;
    this.heading = part("h2", panel);
    this.scroller = part(".scroll", panel);
    panel.hidden = run.variables.length === 0;
    whenResized(panel, () => {
      this.size = 0;
      this.fit();
    });
  }

  /** Values are recorded at calls and returns, so the heading says at which. @param {number} index */
  headingAt(index) {
    const { steps, frames } = this.run;
    while (steps[index].kind === "action") index--;
    const { kind, frame } = steps[index];
    if (kind === "call") return `Data, at the call of ${nameOf(frames[frame])}`;
    return kind === "return" ? `Data, at the return of ${nameOf(frames[frame])}` : "Data";
  }

  /** @param {number} index */
  show(index) {
    if (this.run.variables.length === 0) return;
    setText(this.heading, this.headingAt(index));
    this.scroller.replaceChildren(
      ...this.run.variables.flatMap((variable) => {
        const diagram = variable.steps[index];
        return diagram ? [drawDiagram(variable, diagram)] : [];
      }),
    );
  }

  /** What does not fit in the smallest text is scrolled to the cell that matters most. */
  fit() {
    const { scroller } = this;
    if (!scroller.firstChild) return;
    for (; ; this.size++) {
      scroller.style.fontSize = `${DATA_SIZES[this.size]}rem`;
      scroller.classList.toggle("wraps", DATA_SIZES[this.size] <= 1);
      const fits =
        scroller.scrollHeight <= scroller.clientHeight &&
        scroller.scrollWidth <= scroller.clientWidth;
      if (fits) return;
      if (this.size === DATA_SIZES.length - 1) break;
    }
    const [focus] = [".marked", ".changed", ".lit"].flatMap((state) => parts(state, scroller));
    if (focus) keepInView(scroller, focus);
  }
}
