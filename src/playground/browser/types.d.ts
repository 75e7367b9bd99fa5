// What the site's scripts hand each other.

/** The library's lists, from core/lists.c. */
interface Lists {
  version: string;
  verbs: Verb[];
  subjects: { name: string; arguments: string; summary: string; disks: number | null }[];
  options: OptionInfo[];
  /** The names of the options that only such subjects take. */
  forPuzzles: string[];
  forPrograms: string[];
}

interface Verb {
  name: string;
  arguments: string;
  summary: string;
  formats: { name: string; options: string[] }[];
}

interface OptionInfo {
  name: string;
  letter: string;
  /** Such as "K" or "a|b"; null for a switch. */
  value: string | null;
  summary: string;
}

interface Subject {
  name: string;
  args: string[];
}

/** A command line in parts. A comparison has two subjects; a switch's value is null. */
interface Command {
  verb: string;
  subjects: Subject[];
  options: [name: string, value: string | null][];
}

/** The user's files, by name. */
type Texts = Record<string, string>;

type Bytes = Uint8Array<ArrayBuffer>;

/** How the command would start Python, from core/execution.c. */
interface Launch {
  argv: string[];
  modules: string;
  constants: Record<string, number>;
}

/** What a run of a program leaves behind. */
interface Execution {
  log: Bytes;
  output: Bytes;
  errors: Bytes;
  /** Why the browser ended it, or "". */
  crash: string;
}

interface Job {
  words: string[];
  files: Texts;
  input: string;
  executions: Execution[];
}

interface Outcome {
  status: number;
  /** What the command said on standard error. */
  said: string;
  output: Bytes;
  /** The files that it made. */
  made: Record<string, Bytes>;
  /** If it is there, this program must run first. */
  launch?: Launch;
}

/** A program of examples/programs, with the input and the words that its docstring gives. */
interface Lesson {
  name: string;
  code: string;
  input: string;
  words: string;
}

/** site.js fills these in. */
declare const LESSONS: Lesson[];
declare const BUILD: { id: string; essential: string[] };

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

/** What Emscripten writes has no types. */
declare module "rectree-core";
declare module "pyodide/pyodide.asm.mjs";
