// The Predict tab: stops before a step, asks what it will be, and keeps the score.

/**
 * @typedef {{label: string, subject: string, answer: string, chain?: string, choices?: string[], why: string}} Blank
 * @typedef {{before: number, step: number, prompt: string, blanks: Blank[]}} Question
 */

/** An answer of more characters than this gets a wide field. */
const SHORT_ANSWER = 5;

/** @param {QuizData} data @returns {Question[]} */
function questionsOf({ questions, phrases, choices }) {
  /** @param {FieldData} field @returns {Blank} */
  const blankOf = ([label, subject, answer, chain, chosen, ...why]) => ({
    label: phrases[label],
    subject: phrases[subject],
    answer: phrases[answer],
    chain: phrases[chain],
    choices: chosen ? choices : undefined,
    why: why.map((clause) => phrases[clause]).join(", and "),
  });
  return questions.map(([before, step, prompt, fields]) => ({
    before,
    step,
    prompt: phrases[prompt],
    blanks: fields.map(blankOf),
  }));
}

/** @param {string} given @param {Blank} blank */
function fills(given, { answer, chain, choices, label }) {
  const listed = (/** @type {string} */ text) => text.replace(/->|→/g, " ");
  if (choices) return given === answer;
  return (
    isRight(given, answer, label) ||
    (chain !== undefined && isRight(listed(given), `[${listed(chain)}]`, label))
  );
}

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
    /** A field's width must not tell the answer, so it goes by the label. */
    this.wideLabels = new Set(
      questions.flatMap(({ blanks }) =>
        blanks.filter(({ answer }) => answer.length > SHORT_ANSWER).map(({ label }) => label),
      ),
    );
    if (history.state?.total === questions.length)
      ({ answered: this.answered, right: this.right } = history.state);
    whenSent(part("#quiz"), () => {
      if (this.isOver) return;
      if (this.verdict) this.ask();
      else if (this.fields.every((field) => field.reportValidity())) this.check();
    });
    part("#quiz-again").onclick = () => {
      this.answered = this.right = 0;
      this.keepScore();
      this.ask();
    };
    this.setFields();
  }

  /** @param {Blank} blank */
  field({ choices, label }) {
    const field = choices
      ? make("select", "", new Option("", ""), ...choices.map((name) => new Option(name, name)))
      : make("input", this.wideLabels.has(label) ? "long" : "");
    field.autocomplete = "off";
    field.autocapitalize = "off";
    field.spellcheck = false;
    field.required = true;
    return field;
  }

  setFields() {
    const blanks = this.questions[this.answered]?.blanks ?? [];
    this.fields = blanks.map((blank) => this.field(blank));
    part("#answers").replaceChildren(
      ...blanks.map(({ label }, i) => make("label", "", make("span", "", label), this.fields[i])),
    );
  }

  ask() {
    this.verdict = null;
    this.setFields();
    this.show();
  }

  keepScore() {
    address.keep({ answered: this.answered, right: this.right, total: this.questions.length });
  }

  check() {
    const { blanks } = this.questions[this.answered++];
    const mistakes = blanks.flatMap((blank, i) => {
      const field = this.fields[i];
      const { subject, answer, why } = blank;
      const right = fills(field.value, blank);
      field.setAttribute("aria-invalid", `${!right}`);
      field.disabled = true;
      return right ? [] : [`${subject} is ${answer}, not ${field.value}: ${why}.`];
    });
    const correct = mistakes.length === 0;
    this.right += Number(correct);
    this.verdict = { correct, text: correct ? "Right." : `Not quite. ${mistakes.join(" ")}` };
    this.keepScore();
    this.show();
  }

  get isOver() {
    return this.answered === this.questions.length;
  }

  show() {
    const { verdict, questions, answered, right } = this;
    const isOpen = !verdict && !this.isOver;
    const question = questions[isOpen ? answered : answered - 1];
    const ending = this.isOver ? ` That was the last question: ${right} of ${answered} right.` : "";
    part("#question").textContent = isOpen ? question.prompt : (verdict?.text ?? "") + ending;
    part("#question").className = !verdict ? "" : verdict.correct ? "right" : "wrong";
    part("#check").textContent = verdict ? "Go on" : "Check";
    part("#check").toggleAttribute("disabled", this.isOver);
    part("#score").textContent =
      `${right} of ${answered} right, ${questions.length - answered} to go`;
    this.showStep(isOpen ? question.before : question.step);
    // At the end, one more Enter or click from habit must not reach "Start again".
    const next = isOpen ? this.fields[0] : part(this.isOver ? "#question" : "#check");
    next.focus({ preventScroll: true });
  }
}
