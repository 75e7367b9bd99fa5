// The comparison's page: two runs in step by action, and their paths through the positions.

class Comparison {
  /** @param {ComparisonData} data */
  constructor(data) {
    const [left, right] = data.sides.map(({ run }) => run);
    this.data = data;
    this.sentences = parts(".sentence");
    if (data.findings.length > 0) addNotice(data.findings.join(" "));
    this.sides = parts(".side").map((root, side) => this.addSide(root, side));
    /** @type {Controls} */
    this.controls = new Controls({
      moments: data.moments,
      word: left.word === right.word ? left.word : "action",
      actions: data.moments[data.moments.length - 1].done,
      speed: data.speed,
      show: (moment, interval) => this.show(moment, interval),
      commands: {},
    });
    part("[data-do=action]").hidden = true; // Next does the same here.
    this.addPicture("growth", data.growth);
    this.paths = this.addPaths();
    new PanelSwitch();
    addEventListener("hashchange", () => this.readAddress());
    this.readAddress();
  }

  /** @param {HTMLElement} root @param {number} side */
  addSide(root, side) {
    const { run, ink } = this.data.sides[side];
    for (const element of [root, this.sentences[side]]) {
      element.style.setProperty("--accent", `var(--${ink})`);
    }
    part(".tree h2", root).replaceChildren(make("b", "", run.title), ` ${run.totals}`);
    part(".pegs h2", root).append(make("span", "whose", ` of ${run.title}`));
    reserveSentence(this.sentences[side], run.steps.filter(hasActions).concat(run.steps[0]));
    addNotices(run, `${run.title}: `);
    // A frame's call leads to the first action after it.
    return new Panels(root, run, (step) => {
      const found = this.data.moments.findIndex(({ steps }) => steps[side] >= step);
      this.controls.go(found < 0 ? this.controls.last : found);
    });
  }

  /** @param {string} name @param {Picture | null | undefined} picture */
  addPicture(name, picture) {
    const svg = findAs(`.${name} svg`, SVGSVGElement);
    part(`.${name}`).hidden = part(`#switch [value=${name}]`).hidden = !picture;
    if (picture) {
      setViewBox(svg, picture.area);
      svg.append(groupOf(this.data.fragments, picture.fragment));
    }
    return svg;
  }

  /** The left path is the wider, so that it shows where the right one runs over it. */
  addPaths() {
    const { triangle, sides } = this.data;
    const svg = this.addPicture("triangle", triangle?.picture);
    if (!triangle) return [];
    return triangle.paths.map((points, side) => {
      const width = triangle.pen * (side === 0 ? 2.4 : 1);
      const style = `color: var(--${sides[side].ink})`;
      const line = makeSvg("polyline", { class: "trail", "stroke-width": width, style });
      const tip = makeSvg("circle", { class: "tip", r: side === 0 ? 5.5 : 3.5, style });
      svg
        .querySelector("#links")
        ?.parentNode?.insertBefore(line, svg.querySelector("[id^=position]"));
      svg.append(tip);
      return { points, line, tip };
    });
  }

  readAddress() {
    this.controls.at = this.controls.addressed(this.controls.find(BigInt(this.data.opening)));
    this.controls.go(this.controls.at);
  }

  /** @param {number} side @param {Step} step */
  extendPath(side, { done }) {
    const { points, line, tip } = this.paths[side];
    const walked = points.slice(0, Number(done) + 1);
    const [x, y] = walked[walked.length - 1];
    line.setAttribute("points", walked.join(" "));
    tip.setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {number} moment @param {number} interval */
  show(moment, interval) {
    const { done, steps } = this.data.moments[moment];
    this.data.sides.forEach(({ run, tree }, side) => {
      const step = run.steps[steps[side]];
      const over = BigInt(step.done) < BigInt(done);
      const ending = `Over after ${many(step.done, run.word)}.`;
      tell(this.sentences[side], over ? ending : step.sentence, step.move?.legal === false);
      if (this.paths.length > 0) this.extendPath(side, step);
      this.sides[side].keepPace(interval);
      this.sides[side].show(steps[side], tree);
    });
    address.write(`at=${this.controls.find(BigInt(done)) === moment ? done : "end"}`);
  }
}

start(Comparison);
