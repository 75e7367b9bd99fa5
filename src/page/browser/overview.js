// All of a large tree, squeezed, with the stack and the part in view. It is a strip under the tree,
// or takes its place.

class Overview {
  /** @type {Drawing | undefined} */
  drawing;
  isLarge = false;
  branches = makeSvg("path", { class: "branches" });
  dots = makeSvg("path", { class: "dots" });
  stack = makeSvg("path", { class: "stack-path" });
  window = makeSvg("rect", { class: "window" });

  /** @param {HTMLElement} strip @param {(point: Point) => void} lookAt */
  constructor(strip, lookAt) {
    this.strip = strip;
    // The branches have a picture of their own, so that a step does not repaint them.
    this.layers = [
      [this.branches, this.dots],
      [this.window, this.stack],
    ].map((shapes) => makeSvg("svg", { preserveAspectRatio: "none" }, ...shapes));
    strip.append(...this.layers);
    strip.onpointerdown = strip.onpointermove = ({ buttons, clientX, clientY }) => {
      if (buttons !== 1) return;
      const inverse = this.layers[0].getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
      lookAt([x, y]);
    };
    strip.onclick = () => this.enlarge(false);
  }

  /** @param {boolean} isOffered as a strip */
  offer(isOffered) {
    this.strip.classList.toggle("offered", isOffered);
    this.enlarge(false);
  }

  /** @param {boolean} isLarge */
  enlarge(isLarge) {
    this.isLarge = this.strip.classList.toggle("large", isLarge);
  }

  /** The line from a node to its parent. @param {TreeNode[]} nodes @param {TreeNode} node */
  branch(nodes, node) {
    return `M${middleOf(node.box)}L${middleOf((nodes[node.parent] ?? node).box)}`;
  }

  /** @param {Drawing} drawing @param {number} step */
  show(drawing, step) {
    const { nodes, extent, focus } = drawing;
    if (drawing !== this.drawing) {
      this.drawing = drawing;
      this.branches.setAttribute("d", nodes.map((node) => this.branch(nodes, node)).join(""));
      this.dots.setAttribute("d", nodes.map(({ box }) => `M${middleOf(box)}h1`).join(""));
      for (const layer of this.layers) setViewBox(layer, extent);
    }
    let path = "";
    for (let node = nodes[focus[step]]; node; node = nodes[node.parent]) {
      path += this.branch(nodes, node);
    }
    this.stack.setAttribute("d", path);
  }

  /** @param {Rect} view */
  frame(view) {
    for (const [name, value] of Object.entries(view)) this.window.setAttribute(name, `${value}`);
  }
}
