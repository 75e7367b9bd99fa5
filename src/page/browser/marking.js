// Marks a typed answer by its value, however it is spelt. One reader takes in both what was typed
// and the right answer.

/**
 * A value is a word or a quoted string, or else some items in brackets.
 * @typedef {object} Value
 * @property {string} text the word, the string, or the name before the brackets, as in Node(…)
 * @property {boolean} [quoted]
 * @property {Value[]} [items]
 * @property {string} [bracket]
 * @property {Value} [key] what stood before its colon or equals sign
 * @property {boolean} [isField] whether that was an equals sign
 */

/** Without quotes, a word ends at a space, or else only at a comma: [a b] may have two items or one. */
const WORDS = [/[^\s,;:=()[\]{}]+/, /[^\s,;:=()[\]{}][^,;:=()[\]{}]*(?<!\s)/];
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/;
const NOTHING = /^(none|null|nullptr|nil)$/i;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** A decimal is right if it is rounded to three digits or more. Past six, they may be only noise. */
const FEWEST_DIGITS = 3;
const SURE_DIGITS = 6;

/** Phones and word processors put in curly quotes and long dashes. @param {string} text */
function straightened(text) {
  return text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'").replace(/[−–]/g, "-");
}

/** @param {string} token with its quotes */
function unquoted(token) {
  /** @type {Record<string, string>} */
  const escapes = { n: "\n", t: "\t" };
  return token.slice(1, -1).replace(/\\(.)/g, (_, letter) => escapes[letter] ?? letter);
}

/** Takes one value off the tokens. @param {string[]} tokens @returns {Value} */
function takeValue(tokens) {
  const token = tokens.shift() ?? "";
  if (/^(["']).*\1$/.test(token)) return { text: unquoted(token), quoted: true };
  if (!/[([{]$/.test(token)) return { text: token };
  const items = takeItems(tokens);
  tokens.shift();
  return { text: token.slice(0, -1), bracket: token.slice(-1), items };
}

/** Takes values up to a closing bracket. @param {string[]} tokens */
function takeItems(tokens) {
  const items = [];
  while (tokens.length > 0 && !/^[)\]}]$/.test(tokens[0])) {
    const key = takeValue(tokens);
    const sign = /^[:=]$/.test(tokens[0]) && tokens.shift();
    items.push(sign ? { ...takeValue(tokens), key, isField: sign === "=" } : key);
  }
  return items;
}

/** @param {string} text @param {RegExp} word one of WORDS @returns {Value[]} */
function readItems(text, word) {
  const token = new RegExp(`${QUOTED.source}|[\\w.]*[([{]|[)\\]}:=]|${word.source}`, "g");
  const tokens = [...(text.match(token) ?? [])];
  const items = takeItems(tokens);
  return [...items, ...tokens.map((stray) => ({ text: stray }))];
}

/** @param {string} typed @param {string} answer a number */
function isSameNumber(typed, answer) {
  const terms = typed.replaceAll("_", "").split("/");
  if (terms.length > 2 || !terms.every((term) => NUMBER.test(term))) return false;
  const [value, right] = [Number(terms[0]) / Number(terms[1] ?? 1), Number(answer)];
  if (/^-?\d+$/.test(answer)) {
    return /^[-+]?\d+$/.test(terms.join("/"))
      ? BigInt(terms[0]) === BigInt(answer)
      : value === right;
  }
  const digits = terms.length > 1 ? 0 : terms[0].replace(/e.*|\D/gi, "").replace(/^0+/, "").length;
  const whole = Math.floor(Math.log10(Math.abs(right))) + 1; // these may not be rounded away
  const agreesTo = (/** @type {number} */ count) =>
    value.toPrecision(clamp(count, 1, 100)) === right.toPrecision(clamp(count, 1, 100));
  return (
    agreesTo(Math.max(SURE_DIGITS, whole + FEWEST_DIGITS)) ||
    (digits >= FEWEST_DIGITS && digits > whole && agreesTo(digits))
  );
}

/** Pairs each item with one of the other list. @param {Value[]} typed @param {Value[]} right */
function haveSameItems(typed, right) {
  const left = [...typed];
  // A bare 1 also passes for "1", so the strings choose last.
  const inTurn = [...right].sort((a, b) => Number(a.quoted ?? 0) - Number(b.quoted ?? 0));
  return inTurn.every((item) => {
    const found = left.findIndex((other) => isSameItem(other, item));
    return found >= 0 && left.splice(found, 1);
  });
}

/** A record's fields may go without their names, in order. @param {Value} typed @param {Value} right */
function isSameItem(typed, right) {
  const keysAgree = typed.key
    ? right.key && isSameValue(typed.key, right.key)
    : !right.key || right.isField;
  return Boolean(keysAgree) && isSameValue(typed, right);
}

/** Any brackets will do. @param {Value} typed @param {Value} right @returns {boolean} */
function isSameValue(typed, right) {
  if (typed.items && right.items) {
    const { items } = right;
    const isOrdered = items[0]?.isField
      ? !typed.items.every(({ key }) => key)
      : right.bracket !== "{";
    if (typed.items.length !== items.length) return false;
    if (typed.text && typed.text.toLowerCase() !== (right.text || "set").toLowerCase())
      return false;
    return isOrdered
      ? typed.items.every((item, i) => isSameItem(item, items[i]))
      : haveSameItems(typed.items, items);
  }
  if (typed.items || right.items) return false;
  if (right.quoted) return typed.text === right.text;
  if (typed.quoted) return false;
  if (NUMBER.test(right.text)) return isSameNumber(typed.text, right.text);
  if (NOTHING.test(right.text)) return NOTHING.test(typed.text);
  return typed.text.toLowerCase() === right.text.toLowerCase();
}

/** On its own, a number may have groups of digits, a decimal comma, or spaces in a fraction.
 * @param {string} text */
function plainNumber(text) {
  const isGrouped = /^[-+]?[1-9]\d{0,2}([,\s']\d{3})+(\.\d*)?$/.test(text);
  return isGrouped ? text.replace(/[,\s']/g, "") : text.replace(",", ".").replace(/\s*\/\s*/, "/");
}

/** What the whole of a text may stand for. Its outer quotes or brackets may be left out.
 * @param {string} text @returns {Value[]} */
function readings(text) {
  const values = WORDS.flatMap((word) => {
    const items = readItems(text, word);
    const isOne = items.length === 1 && !items[0].key;
    const bracketed = isOne && items[0].items ? [] : [{ text: "", items }];
    return isOne ? [items[0], ...bracketed] : bracketed;
  });
  return [{ text }, ...values];
}

/** The answer may follow the field's own label, as in "n=3" or "frame 2".
 * @param {string} typed @param {string} answer @param {string} label */
function isRight(typed, answer, label) {
  const text = straightened(typed).trim();
  const items = readItems(straightened(answer), WORDS[0]);
  const right = items.length === 1 ? items[0] : { text: answer };
  const lead = text.match(/^([\p{L}\p{N}_]+)(\s*[=:]\s*|\s+)/u);
  const isLabel =
    lead && (lead[1].toLowerCase() === label.toLowerCase() || /^returns?$/i.test(lead[1]));
  return [text, ...(isLabel ? [text.slice(lead[0].length)] : [])].some((rest) =>
    NUMBER.test(answer)
      ? isSameNumber(plainNumber(rest), answer)
      : readings(rest).some((reading) => isSameValue(reading, right)),
  );
}
