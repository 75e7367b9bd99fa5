// A strip under a very wide tree that shows all of it, squeezed: the stack, and the part in view.

/** A narrower tree is never far out of view. */
const WIDE_TREE = 2000;

class Overview {
  /** @type {TreeData | undefined} */
  data;
  branches = makeSvg("path", { class: "branches" });
  stack = makeSvg("path", { class: "stack-path" });
  window = makeSvg("rect", { class: "window" });

  /** @param {HTMLElement} strip @param {(point: Point) => void} lookAt */
  constructor(strip, lookAt) {
    this.strip = strip;
    // The branches have a picture of their own, so that a step does not repaint them.
    this.layers = [[this.branches], [this.window, this.stack]].map((shapes) =>
      makeSvg("svg", { preserveAspectRatio: "none" }, ...shapes),
    );
    strip.append(...this.layers);
    strip.onpointerdown = strip.onpointermove = ({ buttons, clientX, clientY }) => {
      if (buttons !== 1) return;
      const inverse = this.layers[0].getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(inverse);
      lookAt([x, y]);
    };
  }

  /** The line from a node to its parent. @param {TreeNode[]} nodes @param {TreeNode} node */
  branch(nodes, node) {
    return `M${middleOf(node.box)}L${middleOf((nodes[node.parent] ?? node).box)}`;
  }

  /** @param {TreeData} data @param {number} step @param {boolean} hideFuture see Tree */
  show(data, step, hideFuture) {
    const { nodes, extent, focus } = data;
    this.strip.hidden = hideFuture || extent.width < WIDE_TREE;
    if (this.strip.hidden) return;
    if (data !== this.data) {
      this.data = data;
      this.branches.setAttribute("d", nodes.map((node) => this.branch(nodes, node)).join(""));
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
