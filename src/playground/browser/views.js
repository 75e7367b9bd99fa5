// The buttons for the verbs that the page can show, and for the formats of the one that it shows.
import { withOption } from "./command.js";
import { choose, inWords, make, part } from "./dom.js";

/** These verbs tell of the puzzle itself. */
const FOR_PUZZLES = ["states", "facts"];
/** What a button says, where that is not the format's name in capitals. */
const TITLES = new Map([
  ["text", "Text"],
  ["plain", "Plain"],
  ["md", "Markdown"],
  ["mmd", "Mermaid"],
  ["tex", "LaTeX"],
  ["html", "Offline page"],
  ["jsonl", "Saved trace"],
]);
const PICTURES = ["svg", "pdf", "png", "tex"];
/** Downloads that belong with a view, though another command makes them.
 * @type {{verb: string, title: string, format: string, change: (command: Command) => Command}[]} */
const COMPANIONS = [
  { verb: "step", title: "Slides", format: "pdf", change: (c) => ({ ...c, verb: "animate" }) },
  { verb: "step", title: "GIF", format: "gif", change: (c) => ({ ...c, verb: "animate" }) },
  {
    verb: "worksheet",
    title: "Answer key",
    format: "pdf",
    change: (c) => withOption(c, "answers", null),
  },
];

export class Views {
  verb = "";

  /** @param {import("./playground.js").Playground} site */
  constructor(site) {
    const { grammar } = site;
    this.site = site;
    this.buttons = grammar.lists.verbs
      .filter(({ name }) => name !== "check" && grammar.shownFormat(name))
      .map(({ name, summary }) =>
        make(
          "button",
          { value: name, title: summary, onclick: () => site.setVerb(name) },
          inWords(name),
        ),
      );
    part("#views").append(...this.buttons);
  }

  /** @param {Command} command */
  show({ verb, subjects }) {
    const isPuzzle = typeof this.site.grammar.builtIn(subjects[0]?.name)?.disks === "number";
    for (const button of this.buttons)
      button.hidden = FOR_PUZZLES.includes(button.value) && !isPuzzle;
    choose(part("#views"), verb);
    if (verb !== this.verb) this.offerFormats(verb);
    this.verb = verb;
  }

  /** @param {string} verb */
  offerFormats(verb) {
    const { site } = this;
    const names = site.grammar.formatsOf(verb).map(({ name }) => name);
    const pictures = names.includes("svg") ? PICTURES.filter((name) => names.includes(name)) : [];
    const own = [...new Set([...pictures, ...names])].map((format) => {
      const isTikz = format === "tex" && pictures.length > 0;
      const title = isTikz ? "TikZ" : (TITLES.get(format) ?? format.toUpperCase());
      const onclick = () => site.download(site.command, format);
      return make("button", { value: format, onclick }, title);
    });
    const others = COMPANIONS.filter((other) => other.verb === verb).map(
      ({ title, format, change }) =>
        make(
          "button",
          { value: title, onclick: () => site.download(change(site.command), format) },
          title,
        ),
    );
    part("#formats").replaceChildren(...own, ...others);
  }
}
