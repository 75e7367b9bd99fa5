// Reads Predict's questions from the page's data, and marks an answer.

/**
 * @typedef {{label: string, subject: string, answer: string, choices?: string[], why: string}} Blank
 * @typedef {{step: number, prompt: string, blanks: Blank[]}} Question
 */

/** Lists may be typed without brackets, strings without quotes, and 1.0 as 1.
 * @param {string} typed @param {Blank} blank */
function isRight(typed, { answer, choices }) {
  if (choices) return typed === answer;
  if (answer.startsWith('"'))
    return typed.trim().replace(/^(["'])(.*)\1$/, "$2") === answer.slice(1, -1);
  /** @param {string} text */
  const bare = (text) => {
    const words = text
      .toLowerCase()
      .replace(/^\s*(frame\s*)?\[?|\]\s*$/g, "")
      .replaceAll("'", '"');
    const parts = words.match(/[[\](){}:=]|[^\s,[\](){}:=]+/g) ?? [];
    return `${parts.map((part) => part.replace(/^(-?\d+)\.0*$|^(-?\d+\.\d*?[1-9])0*$/, "$1$2"))}`;
  };
  return bare(typed) === bare(answer);
}

/** @param {QuizData} data @returns {Question[]} */
function questionsOf({ questions, phrases, choices }) {
  /** @param {FieldData} field @returns {Blank} */
  const blankOf = ([label, subject, answer, chosen, ...why]) => ({
    label: phrases[label],
    subject: phrases[subject],
    answer: phrases[answer],
    choices: chosen ? choices : undefined,
    why: why.map((clause) => phrases[clause]).join(", and "),
  });
  return questions.map(([step, prompt, fields]) => ({
    step,
    prompt: phrases[prompt],
    blanks: fields.map(blankOf),
  }));
}
