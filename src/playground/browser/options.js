// A control for each of the library's options. Those that do not suit the command are hidden.
import { optionOf } from "./command.js";
import { find, inWords, make, part, update } from "./dom.js";

/** These are in sight, in this order, and the rest under "More options". */
const FOREMOST = ["pegs", "label", "page", "theme", "answers", "timeline", "sideways", "ghosts"];
/** These are for files, a C compiler or Graphviz. A typed command may still have them. */
const LEFT_OUT = [
  "output",
  "format",
  "key",
  "links",
  "encoding",
  "with",
  "flags",
  "layout",
  "unique",
];

/** @typedef {(value: string | null | undefined) => void} Listener */
/** @typedef {{field: HTMLInputElement | HTMLSelectElement, show: Listener}} Control */

/** @param {Listener} change @returns {Control} */
function switchControl(change) {
  const field = make("input", { type: "checkbox" });
  field.addEventListener("change", () => change(field.checked ? null : undefined));
  return { field, show: (value) => (field.checked = value !== undefined) };
}

/** A value that is not among the choices, such as a page of 120x80mm, joins them.
 * @param {string[]} choices @param {Listener} change @returns {Control} */
function choiceControl(choices, change) {
  const field = make("select", {}, new Option("default", ""), ...choices.map((c) => new Option(c)));
  field.addEventListener("change", () => change(field.value || undefined));
  const show = (/** @type {string | null | undefined} */ value) => {
    if (value && ![...field.options].some((option) => option.value === value))
      field.add(new Option(value));
    field.value = value ?? "";
  };
  return { field, show };
}

/** @param {string} model @param {"input" | "change"} event @param {Listener} change
 * @returns {Control} */
function textControl(model, event, change) {
  const field = make("input", {
    type: "text",
    placeholder: model,
    spellcheck: false,
    autocapitalize: "off",
  });
  field.addEventListener(event, () => change(field.value || undefined));
  return { field, show: (value) => update(field, value ?? "") };
}

/** @param {OptionInfo} option @param {boolean} runsProgram @param {Listener} change */
function controlFor({ value }, runsProgram, change) {
  if (value === null) return switchControl(change);
  const isWord = (/** @type {string} */ choice) => /^[a-z][a-z\d+]*$/.test(choice);
  const choices = value.split("|");
  if (isWord(choices[0])) return choiceControl(choices.filter(isWord), change);
  return textControl(value, runsProgram ? "change" : "input", change);
}

export class Options {
  /** @param {Lists} lists @param {(name: string, value: string | null | undefined) => void} change */
  constructor(lists, change) {
    const rank = (/** @type {OptionInfo} */ { name, value }) =>
      FOREMOST.includes(name) ? FOREMOST.indexOf(name) : FOREMOST.length + Number(value === null);
    const offered = lists.options.filter(({ name }) => !LEFT_OUT.includes(name));
    this.controls = offered
      .sort((a, b) => rank(a) - rank(b))
      .map((option) => {
        const { name, summary } = option;
        const control = controlFor(option, lists.forPrograms.includes(name), (value) =>
          change(name, value),
        );
        const className = option.value === null ? "switch" : "field";
        const label = make(
          "label",
          { className, title: summary },
          make("span", {}, inWords(name)),
          control.field,
        );
        Object.assign(control.field, { name, title: summary });
        part(FOREMOST.includes(name) ? "#foremost" : "#further").append(label);
        return { ...control, name, label };
      });
  }

  /** @param {Command} command @param {string[]} suited */
  show(command, suited) {
    for (const { name, label, show } of this.controls) {
      label.hidden = !suited.includes(name);
      show(optionOf(command, name));
    }
    const given = command.options.map(([name]) => name);
    if (given.some((name) => !FOREMOST.includes(name) && !LEFT_OUT.includes(name)))
      find("#more", HTMLDetailsElement).open = true;
    part("#more").hidden = !part("#further").querySelector("label:not([hidden])");
  }
}
