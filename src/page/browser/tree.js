// The call tree. Only the nodes in view are in the document, and a step touches only those whose
// look changes.

const TO_COME = 0;
/** How far a box's badges may stick out. */
const BADGE_ROOM = 16;
/** The frames of three disks under the strict rule. */
const SMALL_TREE = 13;

/** @typedef {{box: SVGGElement, edge: SVGGElement, look?: Look}} DrawnNode */

class Tree {
  /** @type {TreeData | undefined} */
  data;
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
    this.camera = new Camera(panel, () => this.draw());
    this.overview = new Overview(part(".overview", panel), (point) => this.camera.jump(point));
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
    return this.data?.nodes[index]?.looks.find(([, phase]) => phase !== TO_COME)?.[0] ?? -1;
  }

  /** @param {TreeData} data @param {number} step @param {boolean} hideFuture */
  show(data, step, hideFuture) {
    const target = data.nodes[data.focus[step]]?.box;
    const fresh = data !== this.data;
    Object.assign(this, { data, step, hideFuture });
    this.overview.show(data, step, hideFuture);
    if (fresh) {
      for (const index of this.drawnNodes.keys()) this.remove(index);
      this.camera.small = data.nodes.length <= SMALL_TREE;
      this.camera.open(data.extent, target);
    } else {
      this.camera.follow(target);
      this.draw();
    }
  }

  draw() {
    const nodes = this.data?.nodes ?? [];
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
    return (
      Math.min(box.x, above.x) - BADGE_ROOM < view.x + view.width &&
      Math.max(box.x + box.width, above.x + above.width) + BADGE_ROOM > view.x &&
      above.y - BADGE_ROOM < view.y + view.height &&
      box.y + box.height + BADGE_ROOM > view.y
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
