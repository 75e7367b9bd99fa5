// The command at the foot of the page. It wraps, so that all of it is in sight; see foot.css.
import { find, part, update } from "./dom.js";

export class Line {
  field = find("#line", HTMLTextAreaElement);
  box = part("#command");

  /** @param {(line: string) => void} enter */
  constructor(enter) {
    const { field } = this;
    field.oninput = () => this.fit();
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      field.value = field.value.replace(/^\s*rectree\s+/, "").trim();
      enter(field.value);
    };
  }

  fit() {
    this.box.dataset.line = this.field.value;
  }

  /** @param {string} prompt @param {string} line */
  show(prompt, line) {
    part("#prompt").textContent = prompt;
    this.box.style.setProperty("--indent", `${prompt.length + 1}ch`);
    update(this.field, line);
    this.fit();
  }
}
