// The Predict tab: stops before a step, asks what it will be, and keeps the score.

class Quiz {
  /** Those answered so far, and of them the right ones. */
  answered = 0;
  right = 0;
  /** What was said of the last answer, until the student goes on; null while a question is open.
   * @type {{correct: boolean, text: string} | null} */
  verdict = null;
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  fields = [];

  /** @param {Question[]} questions @param {(step: number) => void} showStep */
  constructor(questions, showStep) {
    this.questions = questions;
    this.showStep = showStep;
    whenSent(part("#quiz"), () => {
      if (this.isOver) return;
      if (this.verdict) this.ask();
      else if (this.fields.every((field) => field.reportValidity())) this.check();
    });
    part("#quiz-again").onclick = () => {
      this.answered = this.right = 0;
      this.ask();
    };
    this.setFields();
  }

  /** @param {Blank} blank */
  field({ choices, answer }) {
    const field = choices
      ? make("select", "", new Option("", ""), ...choices.map((name) => new Option(name, name)))
      : make("input", /^["[]/.test(answer) ? "long" : "");
    field.autocomplete = "off";
    field.autocapitalize = "off";
    field.required = true;
    return field;
  }

  setFields() {
    const { blanks } = this.questions[this.answered];
    this.fields = blanks.map((blank) => this.field(blank));
    part("#answers").replaceChildren(
      ...blanks.map(({ label }, i) => make("label", "", make("span", "", label), this.fields[i])),
    );
  }

  ask() {
    this.verdict = null;
    this.setFields();
    this.show();
    this.fields[0].focus({ preventScroll: true });
  }

  check() {
    const { blanks } = this.questions[this.answered++];
    const mistakes = blanks.flatMap((blank, i) => {
      const field = this.fields[i];
      const right = isRight(field.value, blank);
      field.setAttribute("aria-invalid", `${!right}`);
      field.disabled = true;
      const { subject, answer, why } = blank;
      return right ? [] : [`${subject} is ${answer}, not ${field.value}: ${why}.`];
    });
    const correct = mistakes.length === 0;
    this.right += Number(correct);
    this.verdict = { correct, text: correct ? "Right." : `Not quite. ${mistakes.join(" ")}` };
    this.show();
    // At the end, one more Enter or click from habit must not reach "Start again".
    part(this.isOver ? "#question" : "#check").focus({ preventScroll: true });
  }

  get isOver() {
    return this.answered === this.questions.length;
  }

  show() {
    const { verdict, questions, answered, right } = this;
    const question = questions[verdict ? answered - 1 : answered];
    const ending = this.isOver ? ` That was the last question: ${right} of ${answered} right.` : "";
    part("#question").textContent = verdict ? verdict.text + ending : question.prompt;
    part("#question").className = !verdict ? "" : verdict.correct ? "right" : "wrong";
    part("#check").textContent = verdict ? "Go on" : "Check";
    part("#check").toggleAttribute("disabled", this.isOver);
    part("#score").textContent =
      `${right} of ${answered} right, ${questions.length - answered} to go`;
    this.showStep(verdict ? question.step : question.step - 1);
  }
}
