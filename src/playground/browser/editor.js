// The editor for Python. It is a file of its own, loaded when it is first shown.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const blame = StateEffect.define();
const BLAMED = Decoration.line({ class: "blamed" });

/** The lines that a diagnosis names. They stay marked until the text changes. */
const blamedLines = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(blame))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  isLoading = false;

  /** @param {HTMLElement} parent @param {string} doc
   * @param {{edit: (text: string) => void, run: () => void}} listeners */
  constructor(parent, doc, { edit, run }) {
    const runKey = { key: "Mod-Enter", run: () => (run(), true) };
    const extensions = [
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      blamedLines,
      keymap.of([runKey, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": "Python program",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isLoading) edit(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  /** Undo brings back the text that was there. @param {string} text */
  load(text) {
    const { doc } = this.view.state;
    if (this.view.state.toText(text).eq(doc)) return;
    this.isLoading = true;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: true,
    });
    this.isLoading = false;
  }

  /** @param {number[]} numbers */
  startsOf(numbers) {
    const { doc } = this.view.state;
    return numbers.filter((n) => n >= 1 && n <= doc.lines).map((n) => doc.line(n).from);
  }

  /** @param {number[]} numbers */
  mark(numbers) {
    const starts = this.startsOf([...new Set(numbers)]);
    this.view.dispatch({
      effects: blame.of(
        Decoration.set(
          starts.map((at) => BLAMED.range(at)),
          true,
        ),
      ),
    });
    if (starts.length === 0) return;
    // Only the editor scrolls, since on a phone the page is then at the result.
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }

  /** @param {number} number */
  visit(number) {
    const [anchor = 0] = this.startsOf([number]);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
