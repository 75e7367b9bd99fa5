// Predict's questions: what each step asks, which answers are right, and why.

/**
 * @typedef {{label: string, subject?: string, answer: string, choices?: string[], why: string}} Blank
 * @typedef {{step: number, prompt: string, blanks: Blank[]}} Question
 */

/** Whether a student could type the value: it is short, whole, and no address. @param {string} value */
function canBeTyped(value) {
  return value.length <= 40 && !/…|0x[0-9a-f]{4}|^<|^&/.test(value);
}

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

/** "frame 1 was called with tmp = B" @param {Frame} frame @param {Binding[]} bindings */
function recall(frame, bindings) {
  const values = bindings.map(({ name, value }) => `${name} = ${value}`);
  return `${nameOf(frame)} was called with ${values.join(", ")}`;
}

/** @param {Run} run @param {Step} step */
function askCall({ frames, board }, step) {
  const frame = frames[step.frame];
  const caller = frames[frame.caller];
  if (!caller) return undefined;
  const pegs = board?.pegs.map(({ name }) => name);
  const place = frame.calledAt ? `line ${frame.calledAt}` : "the call";
  const blanks = frame.bindings.map(({ name, value, source, origin }) => {
    const used = origin < 0 ? caller.bindings : [caller.bindings[origin]];
    const known = used.length > 0 ? `, and ${recall(caller, used)}` : "";
    const why = `${place} passes ${source ?? value}${known}`;
    return { label: name, answer: value, choices: pegs?.includes(value) ? pegs : undefined, why };
  });
  return {
    prompt: `${capitalised(nameOf(caller))} is about to call ${frame.name}. With which values?`,
    blanks: blanks.filter(({ answer, choices }) => choices || canBeTyped(answer)),
  };
}

/** @param {Run} run @param {Step} step */
function askMove({ frames, board }, { move, frame: index }) {
  if (!move || !board) return undefined;
  const frame = frames[index];
  const choices = board.pegs.map(({ name }) => name);
  /** @param {string} label @param {string} subject @param {string} answer */
  const blank = (label, subject, answer) => {
    const holders = frame.bindings.filter(({ value }) => value === answer);
    const used = holders.length > 0 ? holders : frame.bindings;
    return { label, subject, answer, why: used.length > 0 ? recall(frame, used) : "see the code" };
  };
  return {
    prompt: `${capitalised(nameOf(frame))} is about to move a disk. Which, and where?`,
    blanks: [
      ...(move.disk ? [blank("disk", "The disk", `${move.disk}`)] : []),
      { ...blank("from", "The peg that it leaves", choices[move.from]), choices },
      { ...blank("to", "The peg that it reaches", choices[move.to]), choices },
    ],
  };
}

/** @param {Run} run @param {Step} step */
function askReturn({ frames }, step) {
  const frame = frames[step.frame];
  const caller = frames[frame.caller];
  /** @type {Blank[]} */
  const blanks = [];
  let prompt = `${capitalised(nameOf(frame))} is about to end.`;
  if (frame.result !== null && canBeTyped(frame.result)) {
    const why = frame.bindings.length > 0 ? recall(frame, frame.bindings) : "see the code";
    blanks.push({ label: "value", subject: "The value", answer: frame.result, why });
    prompt += " What does it return?";
  }
  if (caller?.number) {
    const why = `it called ${nameOf(frame)}, and has waited just under it on the stack`;
    blanks.push({ label: "frame", subject: "The frame that resumes", answer: caller.number, why });
    prompt += " Which frame resumes?";
  }
  return { prompt, blanks };
}

/** Ghosts are asked about only where the tree shows them.
 * @param {Run} run @param {boolean} ghosts @returns {Question[]} */
function questionsOf(run, ghosts) {
  const askers = { call: askCall, action: askMove, return: askReturn, start: null, skip: null };
  return run.steps.flatMap((step, index) => {
    const shown = ghosts || !run.frames[step.frame]?.idle;
    const question = shown ? askers[step.kind]?.(run, step) : undefined;
    return question?.blanks.length ? [{ step: index, ...question }] : [];
  });
}
