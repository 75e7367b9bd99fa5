// A command line, and its parts. The line is the site's state, and the controls only edit it.
// Nothing is checked here: the command itself says what is wrong with a line.

export const PROGRAM = "main.py";
export const MOVES = "moves.txt";
export const TRACE = "run.jsonl";

/** The formats that the page can show, the best first. */
const SHOWN = ["svg", "html", "text"];

/** Splits a line as a shell does. @param {string} line */
export function wordsOf(line) {
  const unquote = (/** @type {string} */ word) =>
    word.replace(
      /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs,
      (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\$`])/g, "$1"),
    );
  return (line.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\S)+/gs) ?? []).map(unquote);
}

/** @param {string[]} words */
export function lineOf(words) {
  const quote = (/** @type {string} */ word) =>
    /^[\p{L}\p{N}_.,:=+/@%-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return words.map(quote).join(" ");
}

/** @param {Subject} subject */
export const isFile = ({ name }) => /\.\w*[a-z]\w*$/i.test(name);

/** @param {Command} command @param {string} name @returns {string | null | undefined} */
export const optionOf = ({ options }, name) => new Map(options).get(name);

/** Undefined leaves the option out.
 * @param {Command} command @param {string} name @param {string | null | undefined} value
 * @returns {Command} */
export function withOption(command, name, value) {
  const options = command.options.filter(([other]) => other !== name);
  return { ...command, options: value === undefined ? options : [...options, [name, value]] };
}

/** Reads and writes lines by the library's lists. */
export class Grammar {
  /** @param {Lists} lists */
  constructor(lists) {
    this.lists = lists;
  }

  /** @param {string} name */
  builtIn(name) {
    return this.lists.subjects.find((subject) => subject.name === name);
  }

  /** @param {string} name */
  formatsOf(name) {
    return this.lists.verbs.find((verb) => verb.name === name)?.formats ?? [];
  }

  /** @param {string} verb */
  shownFormat(verb) {
    return SHOWN.find((shown) => this.formatsOf(verb).some(({ name }) => name === shown));
  }

  /** @param {string} line @returns {Command} */
  read(line) {
    const rest = wordsOf(line);
    /** @type {Command["options"]} */
    const options = [];
    const words = [];
    while (rest.length > 0 && rest[0] !== "--") {
      const [word = "", name, letter, joined] =
        /^(?:--([^=]+)|-([a-z]))(?:=?(.+))?$/s.exec(rest[0]) ?? rest.slice(0, 1);
      const option = this.lists.options.find((o) => o.name === name || o.letter === letter);
      rest.shift();
      if (option) options.push([option.name, option.value && (joined ?? rest.shift() ?? "")]);
      else if (!name) words.push(word);
    }
    const [verb = "", ...others] = words;
    return { verb, options, subjects: this.subjectsIn(verb, [...others, ...rest]) };
  }

  /** @param {string} verb @param {string[]} words @returns {Subject[]} */
  subjectsIn(verb, words) {
    /** @type {Subject[]} */
    const subjects = [];
    const hasRule = verb === "check" && !isFile({ name: words[0] ?? "", args: [] });
    const most = verb === "compare" || hasRule ? 2 : 1;
    for (const name of words.filter((word) => word !== "--")) {
      const isSubject =
        subjects.length < most && (this.builtIn(name) || isFile({ name, args: [] }));
      if (!isSubject && subjects.length === 0) subjects.push({ name: "", args: [] });
      if (isSubject) subjects.push({ name, args: [] });
      else subjects[subjects.length - 1].args.push(name);
    }
    const [first = { name: "", args: [] }, second] = subjects;
    if (verb === "check") return isFile(first) ? [{ name: "", args: [] }, first] : subjects;
    first.name ||= this.lists.subjects[0].name;
    if (verb !== "compare") return [first];
    if (second && !isFile(first) && !isFile(second) && first.args.length === 0) {
      [first.args, second.args] = [second.args, []];
    }
    return [first, second ?? this.rivalOf(first)];
  }

  /** What a subject is first compared with. @param {Subject} subject @returns {Subject} */
  rivalOf(subject) {
    const [simple, strict] = this.lists.subjects;
    const isClassic = this.builtIn(subject.name)?.disks === null;
    const name = isClassic
      ? subject.name
      : subject.name === simple.name
        ? strict.name
        : simple.name;
    return { name, args: [] };
  }

  /** A program's own arguments come last, after the options. @param {Command} command */
  write({ verb, subjects, options }) {
    const [first, second] = subjects;
    const isShared = verb === "compare" && !subjects.some(isFile) && second.args.length === 0;
    const words = isShared
      ? [first.name, second.name, ...first.args]
      : subjects.flatMap((subject) => [
          ...(subject.name ? [subject.name] : []),
          ...(isFile(subject) && subject.args.length > 0 && verb !== "check" ? ["--"] : []),
          ...subject.args,
        ]);
    const optionWords = options.flatMap(([name, value]) => {
      const letter = this.lists.options.find((option) => option.name === name)?.letter;
      if (value?.startsWith("--")) return [`--${name}=${value}`];
      return [letter ? `-${letter}` : `--${name}`, ...(value === null ? [] : [value])];
    });
    return lineOf([verb, ...withOptions(words, optionWords)]);
  }

  /** The names of the options that suit a command's verb and subjects, in this format.
   * @param {Command} command @param {string | undefined} format */
  optionsFor({ verb, subjects }, format) {
    const known = subjects.map(({ name }) => this.builtIn(name));
    const hasProgram = verb === "check" || subjects.some((s) => isFile(s) && s.name !== TRACE);
    const hasPegs = hasProgram || known.some((subject) => subject && subject.disks !== null);
    const unsuited = [
      ...(hasProgram ? [] : this.lists.forPrograms),
      ...(hasPegs ? [] : this.lists.forPuzzles),
      ...(known.some(Boolean) ? [] : ["code"]),
    ];
    const taken = this.formatsOf(verb).find(({ name }) => name === format)?.options ?? [];
    return taken.filter((name) => !unsuited.includes(name));
  }

  /** The command without the options that do not suit it.
   * @param {Command} command @returns {Command} */
  suited(command, format = this.shownFormat(command.verb)) {
    const names = this.optionsFor(command, format);
    return { ...command, options: command.options.filter(([name]) => names.includes(name)) };
  }

  /** The line that saves a command's result in a file. @param {Command} command @param {string} format */
  saving(command, format) {
    const answers = optionOf(command, "answers") === undefined ? "" : "-answers";
    const extension = format === "text" || format === "plain" ? "txt" : format;
    const suited = withOption(
      this.suited(command, format),
      "format",
      format === "plain" ? format : undefined,
    );
    return this.write(withOption(suited, "output", `${command.verb}${answers}.${extension}`));
  }

  /** The line as it is run: unless it chooses a format, it gets the one that is best to show.
   * @param {string} line */
  showing(line) {
    const command = this.read(line);
    const format = this.shownFormat(command.verb) ?? "text";
    const hasChosen = ["output", "format"].some((name) => optionOf(command, name) !== undefined);
    if (hasChosen || format === "text" || wordsOf(line).includes("--help")) return line;
    return lineOf(withOptions(wordsOf(line), ["-o", `${command.verb}.${format}`]));
  }
}

/** @param {string[]} words @param {string[]} options */
function withOptions(words, options) {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  return [...words.slice(0, end), ...options, ...words.slice(end)];
}
