// The pegs and their disks. A disk that changes peg lifts, crosses and drops.

/** Room over the pegs for a lifted disk, and under them for two lines of text. */
const HEADROOM = 26;
const FOOTROOM = 30;
const LINE_HEIGHT = 13;
/** How long a move takes when nothing hurries it, in milliseconds. */
const MOVE_TIME = 450;
const MOVE_HEADINGS = ["disk", "pegs"];

/** A move in the table of actions. @param {BoardData} board @param {Move} move */
function moveCells({ pegs }, { disk, from, to }) {
  return [`${disk || "?"}`, `${pegs[from].name} → ${pegs[to].name}`];
}

class Board {
  /** @type {Pegs} */
  pegs = [];
  /** Where each disk is, or is going. @type {Point[]} */
  places = [];
  /** How long a move takes, in milliseconds. */
  pace = MOVE_TIME;
  arrow = makeSvg("path", { class: "arc" });
  arrowhead = makeSvg("path", { class: "arrowhead" });

  /** @param {HTMLElement} panel @param {BoardData} data @param {Fragment[]} fragments */
  constructor(panel, data, fragments) {
    const { width, height } = data.area;
    this.data = data;
    this.svg = findAs("svg", SVGSVGElement, panel);
    this.liftedY = -data.thickness / 2 - 3;
    this.disks = data.disks.map((fragment) => groupOf(fragments, fragment));
    this.disks.forEach((disk) => disk.classList.add("disk"));
    const names = data.pegs.map(({ foot: [x], label }) =>
      makeSvg("text", { x, y: height + LINE_HEIGHT, class: "middle peg-name" }, label),
    );
    this.roles = data.pegs.map(({ foot: [x] }) =>
      makeSvg("text", { x, y: height + 2 * LINE_HEIGHT, class: "middle role" }),
    );
    this.area = { x: 0, y: -HEADROOM, width, height: height + HEADROOM + FOOTROOM };
    setViewBox(this.svg, this.area);
    this.svg.append(groupOf(fragments, data.fragment), this.arrow, this.arrowhead);
    this.svg.append(...names, ...this.roles, ...this.disks);
  }

  /** "A: 3, 2" @param {number} peg */
  describe(peg) {
    return `${this.data.pegs[peg].name}: ${this.pegs[peg].join(", ") || "empty"}`;
  }

  /** @param {Pegs} pegs @param {number} lifted a disk to hold over its peg, or 0 */
  show(pegs, lifted = 0) {
    this.pegs = pegs;
    const changes = pegs
      .flatMap((disks, peg) =>
        disks.map((disk, below) => {
          const [x, floor] = this.data.pegs[peg].foot;
          /** @type {Point} */
          const place = [x, disk === lifted ? this.liftedY : floor - below * this.data.thickness];
          return { disk, place };
        }),
      )
      .filter(({ disk, place }) => `${place}` !== `${this.places[disk]}`);
    for (const { disk, place } of changes) this.put(disk, place, changes.length === 1);
    this.svg.setAttribute("aria-label", pegs.map((_, peg) => this.describe(peg)).join("; "));
  }

  /** @param {number} disk @param {Point} to @param {boolean} smoothly */
  put(disk, to, smoothly) {
    const element = this.disks[disk - 1];
    const from = this.places[disk];
    /** @param {Point} point */
    const translation = ([x, y]) => `translate(${x}px, ${y}px)`;
    this.places[disk] = to;
    element.style.transform = translation(to);
    this.svg.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    if (!from || !smoothly || !allowsMotion()) return;

    /** @type {Point[]} */
    const corners = [from, [from[0], this.liftedY], [to[0], this.liftedY], to];
    const stops = (from[0] === to[0] ? [from, to] : corners).filter(
      (point, i, all) => `${point}` !== `${all[i - 1]}`,
    );
    element.animate(
      stops.map((point) => ({ transform: translation(point), easing: "ease-in-out" })),
      (this.pace * (stops.length - 1)) / 3,
    );
  }

  /** An arrow from one peg to another, or none. @param {Omit<Move, "disk"> | undefined} move */
  point(move) {
    const [from, to] = move ? [move.from, move.to].map((peg) => this.data.pegs[peg].foot[0]) : [];
    const top = -HEADROOM - 2;
    this.arrow.setAttribute("d", move ? `M${from} -3C${from} ${top} ${to} ${top} ${to} -8` : "");
    this.arrowhead.setAttribute("d", move ? `M${to} -2l-3.5 -7h7z` : "");
    this.svg.classList.toggle("illegal", move?.legal === false);
  }

  /** Says under each peg what the frame calls it. @param {Frame | undefined} frame */
  name(frame) {
    this.data.pegs.forEach(({ name }, peg) => {
      const holders = frame?.bindings.filter(({ value, isName }) => isName && value === name) ?? [];
      setText(this.roles[peg], holders.length === 1 ? holders[0].name : "");
    });
  }
}
