// The Play tab: the student moves the disks, and the data says where each move leads.

/** How far a press may slip before it is a drag, in pixels. */
const DRAG_START = 8;
/** Quicker than in the Step tab, since the student knows where the disk goes. */
const PLAYED_MOVE_TIME = 330;

class Game {
  /** The peg whose top disk is in the hand, or -1. */
  held = -1;

  /**
   * @param {GameData} data
   * @param {Board} board
   * @param {(step: number | undefined, isSameMove: boolean) => void} light shows in the tree the
   *   step that has the same pegs, if any does, and whether its move is the one just made
   */
  constructor(data, board, light) {
    this.data = data;
    this.board = board;
    this.light = light;
    this.path = [data.start];
    this.names = board.data.pegs.map(({ name }) => name);
    this.minimum = data.positions[data.start].distance;
    this.targets = this.names.map((_, peg) => this.addTarget(peg));
    board.svg.prepend(...this.targets);
    board.pace = PLAYED_MOVE_TIME;
    part("#task").textContent =
      `Move the tower from ${this.names[data.from]} to ${this.names[data.to]}`;
    part("#undo").onclick = () => this.undo();
    part("#hint").onclick = () => this.hint();
    part("#game-again").onclick = () => this.restart();
    board.svg.onpointerdown = (event) => this.press(event);
    document.addEventListener("keydown", (event) => this.key(event));
  }

  get position() {
    return this.data.positions[this.path[this.path.length - 1]];
  }

  /** A peg's third of the board, as a button. @param {number} peg */
  addTarget(peg) {
    const { y, width, height } = this.board.area;
    const area = { x: (peg * width) / 3 + 1, y: y + 1, width: width / 3 - 2, height: height - 2 };
    const target = makeSvg("rect", {
      ...area,
      rx: 5,
      class: "target",
      role: "button",
      tabindex: 0,
    });
    // A screen reader clicks with no pointer; `press` has dealt with every other click.
    target.onclick = ({ detail }) => detail === 0 && this.choose(peg);
    target.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.choose(peg);
    };
    return target;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const commands = {
      1: () => this.choose(0),
      2: () => this.choose(1),
      3: () => this.choose(2),
      u: () => this.undo(),
      h: () => this.hint(),
      Escape: () => this.held >= 0 && this.choose(this.held),
    };
    if (!part("#game").hidden && isShortcut(event)) commands[event.key]?.();
  }

  /** Where a pointer is on the board. @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const { svg, area } = this.board;
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return { x: clamp(x, 0, area.width), peg: clamp(Math.floor((3 * x) / area.width), 0, 2) };
  }

  /** A press chooses a peg. A disk that is then in the hand can be dragged, and dropped on any.
   * @param {PointerEvent} down */
  press(down) {
    const { svg } = this.board;
    if (down.button !== 0) return;
    const { peg } = this.locate(down);
    let drops = peg === this.held;
    if (!drops) this.choose(peg);
    const disk = this.position.pegs[this.held]?.at(-1);
    if (!disk) return;
    svg.setPointerCapture(down.pointerId);
    svg.onpointermove = (event) => {
      drops ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_START;
      if (drops && this.held >= 0)
        this.board.put(disk, [this.locate(event).x, this.board.liftedY], false);
    };
    svg.onpointerup = svg.onpointercancel = (event) => {
      svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
      const reached = event.type === "pointerup" ? this.locate(event).peg : peg;
      if (this.held >= 0 && (drops || reached !== peg)) this.choose(reached);
    };
  }

  /** @param {number} peg */
  choose(peg) {
    const from = this.held;
    const disk = this.position.pegs[from < 0 ? peg : from].at(-1);
    this.held = from < 0 && disk ? peg : -1;
    if (!disk) this.say(`There is no disk on ${this.names[peg]}.`);
    else if (from < 0) this.say(`You hold disk ${disk}. Choose a peg for it.`);
    else if (from === peg) this.say(`Disk ${disk} is back on ${this.names[peg]}.`);
    else this.move(disk, from, peg);
  }

  /** @param {number} disk @param {number} from @param {number} to */
  move(disk, from, to) {
    const before = this.position.distance;
    const next = this.position.moves[from][to];
    if (next < 0) return this.say(`Not allowed: ${this.data.objections[-1 - next]}.`, true);
    this.path.push(next);
    const made = `Disk ${disk} from ${this.names[from]} to ${this.names[to]}.`;
    this.say(`${made} ${this.judge(before)}`);
  }

  /** @param {number} before the distance to the goal before the last move */
  judge(before) {
    const { distance } = this.position;
    const moves = this.path.length - 1;
    if (distance === 0) {
      const spare = `${moves - this.minimum} more than the fewest possible`;
      return `Solved in ${many(moves, "move")}, ${moves === this.minimum ? "the fewest possible" : spare}.`;
    }
    const left = `the goal is ${many(distance, "move")} away.`;
    return distance < before ? capitalised(left) : `That was a detour: ${left}`;
  }

  undo() {
    this.held = -1;
    if (this.path.length === 1) return this.say("There is no move to take back.");
    this.path.pop();
    this.say(`Taken back. The goal is ${many(this.position.distance, "move")} away.`);
  }

  hint() {
    const { best, pegs } = this.position;
    this.held = -1;
    if (!best) return this.say("The puzzle is solved.");
    const [from, to] = best;
    this.say(`Hint: move disk ${pegs[from].at(-1)} from ${this.names[from]} to ${this.names[to]}.`);
    this.board.point({ from, to, legal: true });
  }

  restart() {
    this.held = -1;
    this.path = [this.data.start];
    this.show();
  }

  show() {
    const rule = this.data.strict ? ", only to a neighbouring peg," : "";
    this.say(
      `Move one disk at a time${rule} and never onto a smaller one. ` +
        "Drag it, or choose two pegs with a click or with the keys 1, 2 and 3.",
    );
  }

  /** @param {string} sentence */
  say(sentence, fault = false) {
    tell(part(".sentence"), sentence, fault);
    this.draw();
  }

  draw() {
    const { board, position, held } = this;
    board.show(position.pegs, position.pegs[held]?.at(-1));
    board.point(undefined);
    this.targets.forEach((target, peg) => {
      target.setAttribute("aria-label", `Peg ${board.describe(peg)}`);
      target.setAttribute("aria-pressed", `${peg === held}`);
    });
    part("#tally").textContent =
      `${many(this.path.length - 1, "move")} made; the fewest possible is ${this.minimum}`;
    const before = this.data.positions[this.path.at(-2) ?? -1];
    this.light(position.step, before?.step !== undefined && before.distance > position.distance);
  }
}
