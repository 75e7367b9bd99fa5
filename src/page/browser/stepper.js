// The stepper's page: its three tabs, and the address that keeps the place.

class Stepper {
  tab = "step";
  ghosts = findAs("#ghosts", HTMLInputElement);
  sentence = part(".sentence");

  /** @param {StepperData} data */
  constructor(data) {
    const { run } = data;
    this.data = data;
    this.run = run;
    this.panels = new Panels(part("#panels"), run, (step) => {
      if (this.tab === "step") this.controls.go(step);
    });
    /** @type {Controls} */
    this.controls = new Controls({
      ...run,
      moments: run.steps,
      speed: data.speed,
      show: (step, interval) => this.showStep(step, interval),
      commands: {
        over: () => this.controls.go(run.steps[this.controls.at].over),
        out: () => this.controls.go(run.steps[this.controls.at].out),
        ...(data.trees.plain && { ghosts: () => this.ghosts.click() }),
      },
    });
    /** What each tab that is on offer does to show itself.
     * @type {Map<string, {show: () => void}>} */
    this.tabs = new Map([["step", { show: () => this.controls.go(this.controls.at) }]]);
    this.addPractice();
    this.fillIn();
    addEventListener("hashchange", () => this.readAddress());
    this.readAddress();
  }

  addPractice() {
    const { run, game, quiz } = this.data;
    const questions = questionsOf(quiz);
    if (questions.length > 0) {
      this.tabs.set("predict", new Quiz(questions, (step) => this.showQuestion(step)));
    }
    if (game && run.board) {
      const board = new Board(part(".game"), run.board, run.fragments);
      this.tabs.set("play", new Game(game, board, (step) => this.lightTree(step)));
    }
  }

  fillIn() {
    const { links } = this.data;
    part("#totals").textContent = this.run.totals;
    addNotices(this.run);
    part("#files").hidden = links.length === 0;
    for (const name of links) {
      const href = `./${name.split("/").map(encodeURIComponent).join("/")}`;
      part("#files nav").append(Object.assign(make("a", "", name), { href }));
    }
    this.ghosts.onchange = () => this.showStep(this.controls.at, Infinity);
    for (const button of parts("[role=tab]")) {
      const name = button.id.replace("tab-", "");
      button.hidden = !this.tabs.has(name);
      button.onclick = () => this.open(name);
    }
  }

  readAddress() {
    const asked = address.read();
    const named = this.controls.named(asked.get("at") ?? "");
    const exact = this.run.steps.findIndex(({ event }) => event === asked.get("step"));
    this.controls.at = [named, exact, this.data.opening].find((step) => step >= 0) ?? 0;
    this.ghosts.checked = asked.has("ghosts") ? asked.get("ghosts") === "1" : this.data.ghosts;
    this.open([...this.tabs.keys()].find((name) => asked.has(name) && name !== "step") ?? "step");
  }

  /** @param {string} name */
  open(name) {
    this.tab = name;
    this.controls.pause();
    document.body.dataset.tab = name;
    for (const button of parts("[role=tab]")) {
      button.setAttribute("aria-selected", `${button.id === `tab-${name}`}`);
    }
    part("#content").setAttribute("aria-labelledby", `tab-${name}`);
    part("#controls").hidden = name !== "step";
    part("#quiz").hidden = name !== "predict";
    part("#game").hidden = name !== "play";
    part("#ghost-switch").classList.toggle("idle", name !== "step" || !this.data.trees.plain);
    this.sentence.classList.remove("fault");
    this.lightTree(0, false);
    this.tabs.get(name)?.show();
    if (name !== "step") address.write(name);
  }

  get tree() {
    const { plain, ghosts } = this.data.trees;
    return this.ghosts.checked || !plain ? ghosts : plain;
  }

  /** @param {number} index */
  narrate(index) {
    const { sentence, move } = this.run.steps[index];
    this.sentence.textContent = sentence;
    this.sentence.classList.toggle("fault", move?.legal === false);
  }

  /** @param {number} index @param {number} interval */
  showStep(index, interval) {
    const step = this.run.steps[index];
    this.narrate(index);
    this.panels.keepPace(interval);
    this.panels.show(index, this.tree);
    const place = hasActions(step) || step.event === "0" ? `at=${step.done}` : `step=${step.event}`;
    const { checked } = this.ghosts;
    address.write(checked === this.data.ghosts ? place : `${place}&ghosts=${Number(checked)}`);
  }

  /** @param {number} index */
  showQuestion(index) {
    this.narrate(index);
    this.panels.keepPace(Infinity);
    this.panels.show(index, this.data.trees.quiz, true);
  }

  /** Shows in the tree which frame made the student's last move.
   * @param {number | undefined} index of that step, if the student is on the shortest path */
  lightTree(index, playing = true) {
    const step = index === undefined ? undefined : this.run.steps[index];
    const frame = playing && step?.move ? this.run.frames[step.frame] : undefined;
    part(".tree").classList.toggle("off-path", !step);
    part(".tree h2").textContent = !step
      ? "Off the path of the recursion"
      : frame
        ? `Call tree: that was ${nameOf(frame)}'s move`
        : "Call tree";
    if (playing) this.panels.tree.show(this.tree, index ?? 0, false);
  }
}

start(Stepper);
