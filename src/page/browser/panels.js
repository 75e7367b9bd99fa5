// All the panels of one run, in step.

class Panels {
  /** @param {HTMLElement} root @param {Run} run @param {(step: number) => void} goTo */
  constructor(root, run, goTo) {
    this.run = run;
    this.tree = new Tree(part(".tree", root), run, goTo);
    this.code = new Code(part(".code", root), run);
    this.origins = new Origins(part(".origins", root), run);
    this.actions = new ActionTable(part(".actions", root), run, goTo);
    this.stack = new StackTable(part(".stack", root), run, goTo);
    this.variables = new Variables(part(".data", root), run);
    this.board = run.board && new Board(part(".pegs", root), run.board, run.fragments);
    root.classList.toggle("no-pegs", !run.board);
    root.classList.toggle("no-data", !run.board && run.variables.length === 0);
    for (const word of parts(".word", root)) word.textContent = run.word;

    /** @type {Pegs} */
    let position = [];
    this.positions = run.steps.map((step) => (position = step.position ?? position));
  }

  /** @param {number} index @param {TreeData} tree @param {boolean} hideFuture see Tree */
  show(index, tree, hideFuture = false) {
    const step = this.run.steps[index];
    this.tree.show(tree, index, hideFuture);
    this.board?.show(this.positions[index]);
    this.board?.point(step.move);
    this.board?.name(this.run.frames[step.running]);
    this.variables.show(index);
    this.code.show(step);
    this.origins.show(step);
    this.stack.show(step);
    this.actions.show(index);
    // Scrolling needs the layout, so it comes after every change.
    this.variables.fit();
    this.code.scroll();
    this.stack.scroll();
    this.actions.scroll();
  }

  /** Lets a disk land before the next step of a run that is playing. @param {number} interval */
  keepPace(interval) {
    if (this.board) this.board.pace = Math.min(MOVE_TIME, 0.9 * interval);
  }
}

/** A low or narrow window shows only its first line, until that is clicked.
 * @param {string} text @param {string} className */
function addNotice(text, className = "") {
  const notice = make("details", `notice ${className}`, make("summary", "", text));
  notice.open = matchMedia("(width >= 820px) and (height >= 700px)").matches;
  part("#notices").append(notice);
  return notice;
}

/** What went wrong in a run, and what the page leaves out. @param {Run} run @param {string} lead */
function addNotices({ diagnosis, leftOut }, lead = "") {
  if (diagnosis) addNotice(lead + diagnosis, "fault");
  if (leftOut) addNotice(lead + leftOut);
}
