// The call tree. Only the nodes in view are in the document, and a step touches only those whose
// look changes.

const TO_COME = 0;
/** How far a box's badges may stick out. */
const BADGE_ROOM = 16;
/** A narrower tree is never far out of view, and needs no overview. */
const WIDE_TREE = 2000;
const BUTTON_ZOOM = 1.4;

/** @typedef {{box: SVGGElement, edge: SVGGElement, look?: Look}} DrawnNode */

/** @param {Run} run */
function legendOf({ constants, meanings }) {
  const colours = meanings.map(([ink, code, words]) => {
    const swatch = make("i", "swatch");
    swatch.style.background = `var(--${ink})`;
    return make("span", "meaning", swatch, make("code", "", code), ` ${words}`);
  });
  return constants ? [make("span", "", constants), ...colours] : colours;
}

class Tree {
  /** @type {TreeData | undefined} */
  data;
  /** The one of its drawings that suits the panel. @type {Drawing | undefined} */
  drawing;
  step = 0;
  /** Whether the nodes that are still to come are left out. */
  hideFuture = false;
  /** @type {Map<number, DrawnNode>} */
  drawnNodes = new Map();
  edgeLayers = [makeSvg("g"), makeSvg("g"), makeSvg("g")];
  boxLayer = makeSvg("g");

  /** @param {HTMLElement} panel @param {Run} run @param {(step: number) => void} goTo */
  constructor(panel, run, goTo) {
    this.run = run;
    this.diamondsKey = part(".diamonds", panel);
    part(".legend", panel).append(...legendOf(run));
    this.camera = new Camera(panel, () => this.draw());
    this.overview = new Overview(part(".overview", panel), (point) => this.camera.panTo(point));
    whenResized(part(".view", panel), () => this.fit());
    part(".zoom-in", panel).onclick = () => this.zoom(BUTTON_ZOOM);
    part(".zoom-out", panel).onclick = () => this.zoom(1 / BUTTON_ZOOM);
    part(".zoom-fit", panel).onclick = () => this.toggleFit();
    const { svg } = this.camera;
    svg.append(...this.edgeLayers, this.boxLayer);
    svg.setAttribute("aria-label", `The calls of ${run.title}. The stack lists the open ones.`);
    svg.onclick = ({ target }) => {
      const step = target instanceof Element && !this.camera.dragged ? this.stepOf(target) : -1;
      if (step >= 0) goTo(step);
    };
  }

  /** A diamond leads to its action, and the rest of a box to its call. @param {Element} target */
  stepOf(target) {
    const order = target.closest(".order")?.id.split("-").at(-1);
    if (order) return momentOfAction(this.run.steps, BigInt(order));
    const index = [...this.drawnNodes].find(([, { box }]) => box.contains(target))?.[0] ?? -1;
    return this.drawing?.nodes[index]?.looks.find(([, phase]) => phase !== TO_COME)?.[0] ?? -1;
  }

  /** @param {TreeData} data @param {number} step @param {boolean} hideFuture */
  show(data, step, hideFuture) {
    const fresh = data !== this.data || hideFuture !== this.hideFuture;
    Object.assign(this, { data, step, hideFuture });
    if (fresh) {
      this.overview.offer(
        !hideFuture && data.drawings.every(({ extent }) => extent.width > WIDE_TREE),
      );
      return this.fit();
    }
    if (this.drawing) this.overview.show(this.drawing, step);
    this.camera.follow(this.target);
    this.draw();
  }

  get target() {
    return this.drawing?.nodes[this.drawing.focus[this.step]]?.box;
  }

  fit() {
    if (!this.data || !this.camera.measure()) return;
    const { choices, drawings } = this.data;
    const shares = choices.map(([room]) => this.camera.shareOf(room));
    const [, index] = choices[shares.indexOf(Math.max(...shares))];
    if (drawings[index] !== this.drawing)
      for (const node of this.drawnNodes.keys()) this.remove(node);
    this.drawing = drawings[index];
    this.diamondsKey.hidden = !this.drawing.diamonds;
    this.overview.show(this.drawing, this.step);
    this.camera.open(this.drawing.extent, this.target);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.overview.enlarge(false);
    this.camera.zoom(factor);
  }

  /** A tree whose boxes would be specks is shown by its overview. */
  toggleFit() {
    if (this.camera.fittingScale >= BLURRED || this.hideFuture) this.camera.toggleFit();
    else this.overview.enlarge(!this.overview.isLarge);
  }

  draw() {
    const nodes = this.drawing?.nodes ?? [];
    const { view } = this.camera;
    this.overview.frame(view);
    nodes.forEach((node, index) => {
      const look = this.isInView(node, nodes[node.parent] ?? node, view) && this.lookOf(node);
      if (look && !(this.hideFuture && look[1] === TO_COME)) this.paint(index, node, look);
      else this.remove(index);
    });
  }

  /** Whether the node, or the edge to it, may show.
   * @param {TreeNode} node @param {TreeNode} parent @param {Rect} view */
  isInView({ box }, { box: above }, view) {
    const both = [box, above];
    return (
      both.some(({ x }) => x - BADGE_ROOM < view.x + view.width) &&
      both.some(({ x, width }) => x + width + BADGE_ROOM > view.x) &&
      both.some(({ y }) => y - BADGE_ROOM < view.y + view.height) &&
      both.some(({ y, height }) => y + height + BADGE_ROOM > view.y)
    );
  }

  /** @param {TreeNode} node */
  lookOf({ looks }) {
    const later = looks.findIndex(([from]) => from > this.step);
    return looks[(later < 0 ? looks.length : later) - 1];
  }

  /** @param {number} index @param {TreeNode} node @param {Look} look */
  paint(index, node, look) {
    const drawn = this.drawnNodes.get(index) ?? this.add(index, node);
    if (drawn.look === look) return;
    const [, phase, fragment] = look;
    drawn.box.innerHTML = markup(this.run.fragments, fragment);
    drawn.box.classList.toggle("to-come", phase === TO_COME);
    if (node.edges.length > 0 && drawn.look?.[1] !== phase) {
      drawn.edge.innerHTML = markup(this.run.fragments, node.edges[phase]);
      this.edgeLayers[phase].append(drawn.edge);
    }
    drawn.look = look;
  }

  /** @param {number} index @param {TreeNode} node @returns {DrawnNode} */
  add(index, { box }) {
    const transform = `translate(${box.x} ${box.y})`;
    const drawn = {
      box: makeSvg("g", { transform, class: "node" }),
      edge: makeSvg("g", { transform }),
    };
    this.boxLayer.append(drawn.box);
    this.drawnNodes.set(index, drawn);
    return drawn;
  }

  /** @param {number} index */
  remove(index) {
    const drawn = this.drawnNodes.get(index);
    drawn?.box.remove();
    drawn?.edge.remove();
    this.drawnNodes.delete(index);
  }
}
