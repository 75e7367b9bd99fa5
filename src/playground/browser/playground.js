// The site. Every control changes the command line, and `refresh` runs it and shows the result.
import { MOVES, PROGRAM, lineOf, optionOf, withOption, wordsOf } from "./command.js";
import { Core, REFUSED } from "./core.js";
import { make, part } from "./dom.js";
import { Line } from "./line.js";
import { acceptFiles, readFiles } from "./opening.js";
import { Options } from "./options.js";
import { Python } from "./python.js";
import { Result, downloadLink, excerpt, linesIn } from "./result.js";
import { Sources, sourceOf } from "./sources.js";
import { INPUT, State } from "./state.js";
import { Views } from "./views.js";

/** In milliseconds: long enough for any browser to have begun the download. */
const DOWNLOAD_PATIENCE = 60_000;
const SLIDE = "slide";

export class Playground {
  state = new State();
  line = new Line((line) => this.setLine(line));
  python = new Python((doing) => {
    part("#doing").textContent = doing;
    document.body.classList.toggle("running", doing !== "");
  });
  /** The files that the user has chosen to run since the last link was opened.
   * @type {Set<string>} */
  mayRun = new Set();
  /** Counts the refreshes, so that an overtaken one shows nothing. */
  turn = 0;
  /** The line that each source had last. */
  lines = new Map([
    ["built-in", "tree simple 3"],
    ["python", `tree ${PROGRAM}`],
    ["moves", `check ${MOVES}`],
  ]);
  /** Options that the user chose, and that the present view or subject does not take.
   * @type {Command["options"]} */
  setAside = [];
  /** Whether the line's --page is ours, and not the user's. */
  hasLentPage = false;
  /** Downloads have their own, so that neither waits for the other. @type {Core | undefined} */
  saver;

  /** @param {Core} core @param {import("./command.js").Grammar} grammar */
  constructor(core, grammar) {
    this.core = core;
    this.grammar = grammar;
    this.sources = new Sources(this);
    this.views = new Views(this);
    this.options = new Options(grammar.lists, (name, value) => {
      const { command } = this;
      this.setLine(grammar.write(withOption(command, name, value)));
    });
    this.result = new Result({
      visit: (line) => this.sources.editor?.then((editor) => editor.visit(line)),
      move: (place) => this.setPlace(place),
      drop: (files) => this.openFiles(files),
    });
    this.listen();
  }

  listen() {
    for (const button of part("#sources").querySelectorAll("button")) {
      button.onclick = () => this.setSource(button.value);
    }
    part("#copy-command").onclick = () =>
      this.copy(this.inShell(this.grammar.showing(this.state.line)), "The command");
    part("#wide").onclick = () =>
      (part("#wide").ariaPressed = `${document.body.classList.toggle("wide")}`);
    part("#copy-link").onclick = () => this.copyLink();
    acceptFiles((files) => this.openFiles(files));
    addEventListener("hashchange", () => this.openLink());
  }

  get command() {
    return this.grammar.read(this.state.line);
  }

  /** @param {string} line */
  setLine(line) {
    this.state.line = line;
    this.state.save();
    return this.refresh();
  }

  /** For another verb or subject, which takes other options. @param {Command} command */
  setCommand(command) {
    const given = new Set(command.options.map(([name]) => name));
    const options = [...command.options, ...this.setAside.filter(([name]) => !given.has(name))];
    const suited = this.grammar.suited({ ...command, options });
    this.setAside = options.filter((option) => !suited.options.includes(option));
    return this.setLine(this.grammar.write(suited));
  }

  /** @param {string} verb */
  setVerb(verb) {
    const command = withOption(this.command, "page", this.pageFor(verb));
    const [first] = command.subjects;
    const subjects = verb === "compare" ? [first, this.grammar.rivalOf(first)] : [first];
    this.setCommand({ ...command, verb, subjects }).then(() => this.result.revealStepper());
  }

  /** Without a page, two trees would stand one above the other. So a comparison gets a slide, which
   * lasts only as long as it does. @param {string} verb */
  pageFor(verb) {
    const given = optionOf(this.command, "page");
    const chosen = this.hasLentPage && given === SLIDE ? undefined : given;
    const isChosen = chosen !== undefined || this.setAside.some(([name]) => name === "page");
    this.hasLentPage = verb === "compare" && !isChosen;
    return this.hasLentPage ? SLIDE : chosen;
  }

  /** @param {number} index @param {Subject} subject */
  setSubject(index, subject) {
    const { command } = this;
    const isOther = subject.name !== command.subjects[index]?.name;
    command.subjects[index] = subject;
    if (index === 0 && isOther && command.verb === "compare")
      command.subjects[1] = this.grammar.rivalOf(subject);
    this.state.place = "";
    this.setCommand(command);
  }

  /** @param {string} source */
  setSource(source) {
    const first = LESSONS.find(({ name }) => name === "homework.py") ?? LESSONS[0];
    if (source === "python" && !this.state.texts[PROGRAM]) return this.openLesson(first, false);
    this.beginAnew();
    this.setLine(this.lines.get(source) ?? "");
  }

  beginAnew() {
    this.state.newEntry();
    this.setAside = [];
    this.state.place = "";
    this.result.replace();
  }

  /** @param {string} place */
  setPlace(place) {
    this.state.place = place;
    this.state.save();
  }

  openLink() {
    this.mayRun.clear();
    this.python.stop();
    this.setAside = [];
    this.state.read(location.hash);
    this.result.replace();
    this.refresh();
  }

  /** It is not stored, so the user's own program stays there. @param {Lesson} lesson */
  openLesson({ code, input, words }, runs = true) {
    const before = this.state.texts[PROGRAM];
    this.beginAnew();
    Object.assign(this.state.texts, { [PROGRAM]: code, [INPUT]: input });
    if (runs) this.mayRun.add(PROGRAM);
    this.setLine(`tree ${PROGRAM} ${words}`.trim());
    if (before && !LESSONS.some((lesson) => lesson.code === before))
      part("#notice").textContent = "Your browser's Back button returns to your own program.";
  }

  /** @param {File[]} files */
  async openFiles(files) {
    const { verb, texts } = await readFiles(files);
    const names = Object.keys(texts);
    this.beginAnew();
    for (const name of names) {
      this.state.setText(name, texts[name]);
      this.mayRun.add(name);
    }
    this.setLine(lineOf([verb, ...names]));
    if (names.length < files.length) this.notify(`Only ${files[0].name} was opened.`);
  }

  /** @param {(string | HTMLElement)[]} pieces */
  notify(...pieces) {
    part("#notice").replaceChildren(...pieces);
    part("#notice").scrollIntoView({ block: "nearest" });
  }

  runProgram() {
    for (const name of Object.keys(this.state.files)) this.mayRun.add(name);
    this.python.runs.clear();
    this.result.say("", false);
    this.refresh().then(() => part("#stage").scrollIntoView({ block: "nearest" }));
  }

  stopProgram() {
    this.mayRun.clear();
    this.python.stop();
    part("#run").focus();
  }

  /** @param {Core} core @param {string} line */
  run(core, line) {
    const { files, input } = this.state;
    const names = Object.keys(files);
    const mayRun = names.length > 0 && names.every((name) => this.mayRun.has(name));
    const execute = async (/** @type {Launch} */ launch) =>
      mayRun ? this.python.run(launch, files, input) : undefined;
    return core.run({ words: wordsOf(line), files, input }, execute);
  }

  /** What comes before a line in a terminal. */
  get prompt() {
    const text = this.state.input.replace(/\n$/, "");
    if (!text) return "rectree";
    return /^[\w ,.]{1,24}$/.test(text)
      ? `echo ${lineOf([text])} | rectree`
      : `cat ${INPUT} | rectree`;
  }

  /** @param {string} line */
  inShell(line) {
    return `${this.prompt} ${line}`;
  }

  /** @param {string} line as it is run */
  showControls(line) {
    const { command, grammar, state } = this;
    this.lines.set(sourceOf(command), state.line);
    this.sources.show(command, state.texts);
    this.views.show(command);
    this.options.show(command, grammar.optionsFor(command, grammar.shownFormat(command.verb)));
    this.line.show(this.prompt, line);
    part("#notice").replaceChildren();
  }

  async refresh() {
    const turn = ++this.turn;
    const line = this.grammar.showing(this.state.line);
    this.showControls(line);
    part("#result").ariaBusy = "true";
    const outcome = await this.run(this.core, line).catch((/** @type {Error} */ error) => error);
    if (turn !== this.turn) return;
    if (outcome instanceof Error) this.showFailure(outcome);
    else this.showOutcome(this.grammar.read(line), outcome);
    part("#result").ariaBusy = "false";
  }

  /** @param {Error} error */
  showFailure(error) {
    this.result.say(error.message, true);
    this.result.outdate();
  }

  /** @param {Command} command @param {Outcome & {executions: Execution[]}} outcome */
  showOutcome(command, outcome) {
    const { result, state } = this;
    const isProgram = sourceOf(command) === "python";
    const printed = outcome.executions
      .flatMap(({ output, errors }) => [output, errors].map(excerpt))
      .join("");
    part("#printed pre").textContent = printed;
    part("#printed").hidden = !printed;
    this.sources.editor?.then((editor) => editor.mark(isProgram ? linesIn(outcome.said) : []));
    if (outcome.launch) {
      const onclick = () => {
        result.pane.focus(); // since the button goes
        this.runProgram();
      };
      const button = make("button", { className: "primary", onclick }, "Run the program");
      return result.invite(
        "The program runs on this computer, cut off from the network and from your files.",
        button,
      );
    }
    if (
      command.verb === "check" &&
      command.subjects[1]?.name === MOVES &&
      !state.texts[MOVES]?.trim()
    ) {
      return result.invite(
        "Paste the moves that a program printed, in any language, or drop their file here.",
      );
    }
    const format = optionOf(command, "format") ?? optionOf(command, "output")?.split(".").at(-1);
    result.say(outcome.said, outcome.status !== 0, isProgram);
    result.show(outcome, format?.toLowerCase() ?? "text", state.place);
  }

  /** @param {Command} command @param {string} format */
  async download(command, format) {
    const line = this.grammar.saving(command, format);
    const tell = (/** @type {string} */ text) =>
      this.notify(`${text} `, make("code", {}, this.inShell(line)));
    const outcome = await this.run((this.saver ??= new Core()), line).catch(
      (/** @type {Error} */ error) => error,
    );
    if (outcome instanceof Error) return tell(`Not saved: ${outcome.message}.`);
    const said = outcome.said
      .replace(/^rectree: /gm, "")
      .trim()
      .replace(/[^.]$/, "$&.");
    if (outcome.status === REFUSED) return tell(`Not saved: ${said}`);
    for (const [name, bytes] of Object.entries(outcome.made)) {
      const link = downloadLink(name, bytes);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE);
      tell(outcome.status === 0 && said ? `Saved ${name}; ${said}` : `Saved ${name}.`);
    }
  }

  copyLink() {
    if (this.state.fitsAddress) this.copy(new URL(this.state.hash, location.href).href, "The link");
    else this.notify("A link cannot hold this file; send the file itself.");
  }

  /** A frame may have no right to the clipboard. @param {string} text @param {string} what */
  async copy(text, what) {
    try {
      await navigator.clipboard.writeText(text);
      this.notify(`${what} is copied.`);
    } catch {
      this.notify(`${what}, to copy: `, make("code", {}, text));
    }
  }
}
