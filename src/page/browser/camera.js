// Which part of a large picture shows: panning, zooming, and following a place in it.

/** The size of a figure's text, in its own units. */
const FIGURE_TEXT = 10;
/** In pixels a unit: no picture opens with text under 11 px, and under 5 px it is only a blur. */
const LEGIBLE = 11 / FIGURE_TEXT;
const BLURRED = 5 / FIGURE_TEXT;
const LARGEST_SCALE = 4;
/** Against the page's text: how far a small picture grows, and how a large one opens. */
const ENLARGED = 1.15;
const REDUCED = 0.72;
/** Allows for rounding when two scales are compared. */
const ABOUT_ONE = 1.001;
/** A mouse wheel reports far more at a time than a pinch on a touchpad, so it is held to this. */
const MOST_WHEEL = 30;
/** The wheel's distance that zooms by a factor of e. */
const WHEEL_ZOOM = 120;
/** In pixels: how near the target may come to an edge, and how far a click may slip. */
const MARGIN = { x: 16, y: 24 };
const CLICK_SLIP = 5;
/** In milliseconds. */
const GLIDE_TIME = 260;

/** @param {Rect} rect @returns {Point} */
function middleOf(rect) {
  return [rect.x + rect.width / 2, rect.y + rect.height / 2];
}

class Camera {
  /** The middle of the view, and pixels a unit. */
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;
  /** Whether the reader has chosen the scale, and since the last step the place. */
  zoomed = false;
  panned = false;
  /** Whether the pointer that went down last has moved since, so that it made no click. */
  dragged = false;
  glide = 0;
  /** @type {Rect} */
  extent = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {Rect | undefined} */
  target;
  /** @type {Map<number, Point>} */
  pointers = new Map();

  /** @param {HTMLElement} panel @param {() => void} moved */
  constructor(panel, moved) {
    this.svg = findAs(".view svg", SVGSVGElement, panel);
    this.moved = moved;
    this.svg.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.svg.onkeydown = (event) => this.key(event);
    this.svg.onpointerdown = (event) => {
      this.pointers.set(event.pointerId, [event.clientX, event.clientY]);
      this.dragged = false;
    };
    this.svg.onpointermove = (event) => this.drag(event);
    this.svg.onpointerup =
      this.svg.onpointercancel =
      this.svg.onpointerleave =
        (event) => this.pointers.delete(event.pointerId);
  }

  /** @returns {Rect} */
  get view() {
    const width = this.width / this.scale;
    const height = this.height / this.scale;
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  get fittingScale() {
    return Math.min(this.width / this.extent.width, this.height / this.extent.height);
  }

  get isPannable() {
    return this.scale > ABOUT_ONE * this.fittingScale;
  }

  /** The whole picture if its text is then legible; otherwise text a little under the page's. */
  get naturalScale() {
    const { fontSize } = getComputedStyle(this.svg.parentElement ?? this.svg);
    const page = parseFloat(fontSize) / FIGURE_TEXT;
    return this.fittingScale >= LEGIBLE
      ? Math.min(this.fittingScale, ENLARGED * page)
      : Math.max(REDUCED * page, LEGIBLE);
  }

  /** Fails while the picture is hidden. */
  measure() {
    ({ width: this.width, height: this.height } = this.svg.getBoundingClientRect());
    return this.width > 0 && this.height > 0;
  }

  /** How much of that room the view has at a legible scale, up to 1.
   * @param {Point} room in the picture's units */
  shareOf([width, height]) {
    return Math.min(this.width / width / LEGIBLE, this.height / height / LEGIBLE, 1);
  }

  /** @param {Rect} extent @param {Rect | undefined} target */
  open(extent, target) {
    this.zoomed &&= extent === this.extent;
    this.panned &&= extent === this.extent;
    this.extent = extent;
    this.target = target;
    if (this.width === 0 || this.height === 0) return;
    if (!this.zoomed) this.scale = this.naturalScale;
    this.jump(this.panned ? [this.x, this.y] : middleOf(target ?? extent));
  }

  /** The nearest middle that wastes none of the view. @param {Point} point @returns {Point} */
  within([x, y]) {
    const [middleX, middleY] = middleOf(this.extent);
    const slackX = Math.max(this.extent.width - this.view.width, 0) / 2;
    const slackY = Math.max(this.extent.height - this.view.height, 0) / 2;
    return [
      clamp(x, middleX - slackX, middleX + slackX),
      clamp(y, middleY - slackY, middleY + slackY),
    ];
  }

  /** @param {Point} point */
  jump(point) {
    cancelAnimationFrame(this.glide);
    [this.x, this.y] = this.within(point);
    setViewBox(this.svg, this.view);
    this.svg.classList.toggle("pannable", this.isPannable);
    this.moved();
  }

  /** Moves only when the target is about to leave the view. @param {Rect | undefined} target */
  follow(target) {
    this.panned = false;
    this.target = target;
    if (!target || this.width === 0) return;
    const { view } = this;
    const [x, y] = middleOf(target);
    const reachY = Math.max((view.height - target.height) / 2 - MARGIN.y, 0);
    const strayed = Math.abs(x - this.x) > (view.width - target.width) / 2 - MARGIN.x;
    const goal = this.within([strayed ? x : this.x, clamp(this.y, y - reachY, y + reachY)]);
    cancelAnimationFrame(this.glide);
    if (goal[0] === this.x && goal[1] === this.y) return;
    if (allowsMotion() && Math.abs(goal[0] - this.x) < 2 * view.width) this.glideTo(goal);
    else this.jump(goal);
  }

  /** @param {Point} goal */
  glideTo([x, y]) {
    const start = { x: this.x, y: this.y, time: performance.now() };
    const advance = () => {
      const left = Math.max(1 - (performance.now() - start.time) / GLIDE_TIME, 0) ** 3;
      this.jump([x + (start.x - x) * left, y + (start.y - y) * left]);
      if (left > 0) this.glide = requestAnimationFrame(advance);
    };
    this.glide = requestAnimationFrame(advance);
  }

  /** @param {Point} point */
  panTo(point) {
    this.panned = true;
    this.jump(point);
  }

  /** By so many pixels. @param {number} right @param {number} down */
  pan(right, down) {
    this.panTo([this.x + right / this.scale, this.y + down / this.scale]);
  }

  /** @param {number} factor @param {Point} fixed a point of the picture that stays still */
  zoomAbout(factor, [x, y]) {
    const before = this.scale;
    const least = Math.min(Math.max(this.fittingScale, BLURRED), before);
    this.scale = clamp(before * factor, least, LARGEST_SCALE);
    this.zoomed = true;
    this.jump([x + ((this.x - x) * before) / this.scale, y + ((this.y - y) * before) / this.scale]);
  }

  /** @param {number} factor @param {Point} pointer in the window */
  zoomAt(factor, [x, y]) {
    const [middleX, middleY] = middleOf(this.svg.getBoundingClientRect());
    this.zoomAbout(factor, [
      this.x + (x - middleX) / this.scale,
      this.y + (y - middleY) / this.scale,
    ]);
  }

  /** About the target, unless the reader has panned away from it. @param {number} factor */
  zoom(factor) {
    const [x, y] = middleOf(this.target ?? this.view);
    const { width, height } = this.view;
    const isInView = Math.abs(x - this.x) < width / 2 && Math.abs(y - this.y) < height / 2;
    this.zoomAbout(factor, isInView ? [x, y] : [this.x, this.y]);
  }

  /** As much as can be made out, or else back to the target. */
  toggleFit() {
    const whole = Math.max(this.fittingScale, BLURRED);
    this.zoomed = this.scale > ABOUT_ONE * whole && this.naturalScale > whole;
    this.scale = whole;
    this.panned = false;
    this.open(this.extent, this.target);
  }

  /** Plain scrolling is left to the page, which may be a course site's. @param {WheelEvent} event */
  wheel(event) {
    if (event.ctrlKey || event.metaKey) {
      const distance = clamp(event.deltaY, -MOST_WHEEL, MOST_WHEEL);
      this.zoomAt(Math.exp(-distance / WHEEL_ZOOM), [event.clientX, event.clientY]);
    } else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.pan(event.deltaX, 0);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, Point>} */
    const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    const way = ways[event.key];
    if (!way || !event.shiftKey) return;
    this.pan((way[0] * this.width) / 4, (way[1] * this.height) / 4);
    event.preventDefault();
  }

  /** One pointer pans, and two pinch. @param {PointerEvent} event */
  drag({ pointerId, clientX: x, clientY: y }) {
    const last = this.pointers.get(pointerId);
    if (!last || (!this.dragged && Math.hypot(x - last[0], y - last[1]) < CLICK_SLIP)) return;
    this.dragged = true;
    this.svg.setPointerCapture(pointerId);
    this.pointers.set(pointerId, [x, y]);
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    if (!other) return this.pan(last[0] - x, last[1] - y);
    const span = Math.hypot(last[0] - other[0], last[1] - other[1]);
    if (span > 0) this.zoomAt(Math.hypot(x - other[0], y - other[1]) / span, other);
  }
}
