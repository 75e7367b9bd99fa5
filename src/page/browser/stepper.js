// The stepper's page: its three tabs, and the address that keeps the place.

/** In pixels: the least window that has room for every panel. */
const ROOMY_HEIGHT = { withPegs: 700, withData: 1000 };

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
    this.addFiles();
    this.watchHeight();
    this.switch = new PanelSwitch();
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
      this.tabs.set(
        "play",
        new Game(game, board, (step, isSameMove) => this.lightTree(step, isSameMove)),
      );
    }
  }

  /** A program's code and locals take more room than Hanoi's. A phone has a layout of its own. */
  watchHeight() {
    const roomy = this.run.board ? ROOMY_HEIGHT.withPegs : ROOMY_HEIGHT.withData;
    const isLow = () => matchMedia(`(width >= 820px) and (540px <= height < ${roomy}px)`).matches;
    const update = () =>
      part("#panels").classList.toggle("crowded", isLow() && !part("#panels").matches(".no-data"));
    addEventListener("resize", update);
    update();
  }

  addFiles() {
    const menu = findAs("#files", HTMLDetailsElement);
    menu.hidden = this.data.links.length === 0;
    for (const name of this.data.links) {
      const href = `./${name.split("/").map(encodeURIComponent).join("/")}`;
      part("nav", menu).append(Object.assign(make("a", "", name), { href }));
    }
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !menu.open) return;
      menu.open = false;
      part("summary", menu).focus();
    });
    addEventListener("click", (event) => (menu.open &&= event.composedPath().includes(menu)));
  }

  fillIn() {
    part("#totals").textContent = this.run.totals;
    part("#switch [value=actions]").textContent = `${capitalised(lastWord(this.run.word))}s`;
    addNotices(this.run);
    reserveSentence(this.sentence, this.run.steps);
    this.ghosts.onchange = () => this.showStep(this.controls.at, Infinity);
    for (const button of parts("[role=tab]")) {
      const name = button.id.replace("tab-", "");
      button.hidden = !this.tabs.has(name);
      button.onclick = () => this.open(name);
    }
  }

  readAddress() {
    const asked = address.read();
    const event = asked.get("step");
    const exact = this.run.steps.findIndex((step) => step.event === event);
    this.controls.at = this.controls.addressed(exact < 0 ? this.data.opening : exact);
    if (event !== null && exact < 0)
      this.controls.object(`The address asks for event “${event}”, which is no step of this page.`);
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
    this.switch.mend();
    this.headTree("Call tree");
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
    tell(this.sentence, sentence, move?.legal === false);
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

  /** @param {string} heading */
  headTree(heading, isOffPath = false) {
    part(".tree h2").textContent = heading;
    part(".tree").classList.toggle("off-path", isOffPath);
  }

  /** Shows how far the student's moves have come, in the tree whose boxes tell no moves.
   * @param {number | undefined} index of the step with the same pegs, if there is one
   * @param {boolean} isSameMove whether the student came there as the recursion does */
  lightTree(index, isSameMove) {
    const step = this.run.steps[index ?? 0];
    const whose = step.move && `${nameOf(this.run.frames[step.frame])}'s move`;
    if (index === undefined) this.headTree("Off the path of the recursion", true);
    else if (!whose) this.headTree("Call tree");
    else
      this.headTree(
        isSameMove ? `Call tree: that was ${whose}` : `Back on the path, as after ${whose}`,
      );
    this.panels.tree.show(this.data.trees.quiz, index ?? 0, false);
  }
}

start(Stepper);
