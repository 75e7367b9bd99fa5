// The panel that says where a run comes from: a built-in subject, a program, a move list or a file.
import { MOVES, PROGRAM, isFile, lineOf, wordsOf } from "./command.js";
import { choose, find, part, update } from "./dom.js";
import { INPUT } from "./state.js";
import { SubjectPicker } from "./subjects.js";

/** @param {Command} command */
export function sourceOf({ verb, subjects }) {
  if (verb === "check") return "moves";
  if (subjects[0].name === PROGRAM) return "python";
  return isFile(subjects[0]) ? "file" : "built-in";
}

export class Sources {
  input = find("#input", HTMLTextAreaElement);
  arguments = find("#arguments", HTMLInputElement);
  lessons = find("#lessons", HTMLSelectElement);
  moves = find("#moves", HTMLTextAreaElement);
  /** @type {Promise<import("./editor.js").Editor> | undefined} */
  editor;

  /** @param {import("./playground.js").Playground} site */
  constructor(site) {
    const { subjects, verbs } = site.grammar.lists;
    const rules = verbs.find(({ name }) => name === "check")?.arguments.match(/[a-z-]+/g);
    const picker = (
      /** @type {string} */ id,
      /** @type {number} */ index,
      /** @type {{title: string, blank?: string}} */ words,
      offered = subjects,
    ) => new SubjectPicker(part(id), offered, words, (subject) => site.setSubject(index, subject));
    this.site = site;
    this.subject = picker("#subject", 0, { title: "Recursion" });
    this.rival = picker("#rival", 1, { title: "Beside", blank: "the same" });
    this.rule = picker(
      "#rule",
      0,
      { title: "Rule", blank: "any" },
      subjects.filter(({ name }) => rules?.includes(name)),
    );
    this.listen();
    this.offerLessons();
  }

  listen() {
    const { site, input, moves } = this;
    input.oninput = () => {
      site.state.setText(INPUT, input.value);
      site.result.dim();
    };
    this.arguments.onchange = () =>
      site.setSubject(0, { name: PROGRAM, args: wordsOf(this.arguments.value) });
    moves.oninput = () => {
      site.state.setText(MOVES, moves.value);
      site.setSubject(1, { name: MOVES, args: [] });
    };
    part("#run").onclick = () => site.runProgram();
    part("#stop").onclick = () => site.stopProgram();
  }

  offerLessons() {
    const { lessons } = this;
    lessons.append(...LESSONS.map(({ name }) => new Option(name)));
    lessons.onchange = () => this.site.openLesson(LESSONS[lessons.selectedIndex - 1]);
  }

  async loadEditor() {
    const { Editor } = await import("./editor.js");
    const { site } = this;
    return new Editor(part("#editor"), site.state.texts[PROGRAM] ?? "", {
      edit: (text) => {
        this.lessons.value = "";
        site.state.setText(PROGRAM, text);
        site.result.dim();
      },
      run: () => site.runProgram(),
    });
  }

  /** @param {Command} command @param {Texts} texts */
  show(command, texts) {
    const source = sourceOf(command);
    const [first = { name: "", args: [] }, second] = command.subjects;
    document.body.dataset.source = source;
    choose(part("#sources"), source);
    part("#rival").hidden = command.verb !== "compare" || isFile(second);
    if (!part("#rival").hidden) this.rival.show(second);
    if (source === "built-in") this.subject.show(first);
    if (source === "file") part("#file-name").textContent = first.name;
    if (source === "moves") this.rule.show(first);
    const list = second?.name === MOVES ? (texts[MOVES] ?? "") : "";
    if (source === "moves" && this.moves.value !== list) this.moves.value = list;
    if (source !== "python") return;
    this.lessons.value = LESSONS.find(({ code }) => code === texts[PROGRAM])?.name ?? "";
    update(this.arguments, lineOf(first.args));
    update(this.input, texts[INPUT] ?? "");
    (this.editor ??= this.loadEditor()).then((editor) => editor.load(texts[PROGRAM] ?? ""));
  }
}
