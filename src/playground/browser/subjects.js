// The controls for a built-in subject and its arguments.
import { lineOf, wordsOf } from "./command.js";
import { inWords, make, update } from "./dom.js";

export class SubjectPicker {
  list = make("select");
  argument = make("input", { spellcheck: false, autocapitalize: "off", min: "0" });
  argumentName = make("span");
  summary = make("p", { className: "hint" });
  /** @type {Lists["subjects"][number] | undefined} */
  shown;

  /** @param {HTMLElement} place
   * @param {Lists["subjects"]} subjects
   * @param {{title: string, blank?: string}} words `blank` says what no argument means, if not the default
   * @param {(subject: Subject) => void} change */
  constructor(place, subjects, { title, blank }, change) {
    const { list, argument } = this;
    this.subjects = subjects;
    this.blank = blank;
    list.append(...subjects.map(({ name }) => new Option(name)));
    list.onchange = () => {
      const takesSame = subjects[list.selectedIndex].arguments === this.shown?.arguments;
      change({ name: list.value, args: takesSame ? wordsOf(argument.value) : [] });
    };
    argument.oninput = () => change({ name: list.value, args: wordsOf(argument.value) });
    place.append(
      make("label", { className: "field" }, make("span", {}, title), list),
      make("label", { className: "field" }, this.argumentName, argument),
      this.summary,
    );
  }

  /** @param {Subject} subject */
  show({ name, args }) {
    const shown = (this.shown = this.subjects.find((s) => s.name === name) ?? this.subjects[0]);
    const type = shown.disks === null ? "text" : "number";
    this.list.value = shown.name;
    this.summary.textContent = shown.summary;
    const model = shown.arguments.replace(/[[\]]/g, "");
    this.argumentName.textContent = /\w\w/.test(model) ? inWords(model.toLowerCase()) : model;
    if (this.argument.type !== type) this.argument.type = type;
    this.argument.placeholder = this.blank ?? "default";
    update(this.argument, lineOf(args) || (this.blank ? "" : `${shown.disks ?? ""}`));
  }
}
