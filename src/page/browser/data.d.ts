// The data that the C code puts in a page. Indexes count from 0, and -1 means none.

/** Decimal digits, since a count may be too large for a number. */
type Count = string;
type Point = [x: number, y: number];
type Rect = { x: number; y: number; width: number; height: number };

/** A piece of SVG, or the indexes of the fragments that it is made of. */
type Fragment = string | number[];

/** Each peg's disks, bottom first. */
type Pegs = number[][];

interface Binding {
  name: string;
  value: string;
  /** The argument as it was written. */
  source?: string;
  /** The caller's binding that it came from. */
  origin?: number;
  hue: number;
  /** Whether the value names a peg. */
  isName?: true;
}

interface Frame {
  /** What it is called, such as "base case", if the tree can hide it. */
  idle?: string;
  /** Null for a ghost. */
  number: Count | null;
  caller: number;
  depth: number;
  name: string;
  /** The caller's line, or 0. */
  calledAt: number;
  /** The step of its call. */
  first: number;
  bindings: Binding[];
  /** At its return, as in "mid = 3, left = [1]". */
  locals?: string;
  /** Those of its caller that are known while it waits for this call, or only at its own return. */
  callersLocals?: string;
  callersLastLocals?: string;
}

interface Move {
  disk: number;
  from: number;
  to: number;
  legal: boolean;
}

interface Step {
  kind: "start" | "call" | "action" | "return" | "skip";
  /** The place of its last event in the trace, from 1. */
  event: Count;
  /** The actions so far. */
  done: Count;
  /** Whose event it is, and the frame that runs after it. */
  frame: number;
  running: number;
  line: number;
  /** Where a frame that ends here went wrong. */
  faultLine?: number;
  /** By which a frame has just returned. */
  returnLine?: number;
  sentence: string;
  /** The steps to which Over and Out lead. Next and Back lead to its neighbours. */
  over: number;
  out: number;
  /** A step that has actions has one of these two. */
  move?: Move;
  action?: string;
  /** Only at the start, and where it changes. */
  position?: Pegs;
}

interface Picture {
  area: Rect;
  fragment: number;
}

interface BoardData extends Picture {
  /** `foot` is the middle of a peg's lowest disk. */
  pegs: { name: string; label: string; foot: Point }[];
  /** Fragments, the smallest disk's first. */
  disks: number[];
  thickness: number;
}

/** A run has a line for each of some cells: its text, its classes, and in an array or a tree its
 * column, and in a tree its depth and the index of its parent. Tabs part them. */
type Diagram = [
  look: "text" | "array" | "grid" | "chain" | "nodes",
  columns: number,
  ...runs: number[],
];

interface Variable {
  name: string;
  /** Whether the code picks its cells by their indexes. */
  numbered: boolean;
  steps: (Diagram | null)[];
  runs: string[];
}

interface Run {
  title: string;
  totals: string;
  /** What an action is called, and how many the whole run has. */
  word: string;
  actions: Count;
  diagnosis: string | null;
  leftOut: string | null;
  frames: Frame[];
  steps: Step[];
  code: [line: number, text: string][];
  /** Lines count through all the files. A run of one file lists none. */
  files: [firstLine: number, name: string][];
  board: BoardData | null;
  variables: Variable[];
  /** What is the same in every frame, and so is in none of their bindings. */
  constants: string | null;
  /** What the colour of a finished box says of its ending. */
  meanings: [ink: string, code: string, words: string][];
  fragments: Fragment[];
}

/** A node is still to come (0), over (1) or on the stack (2). */
type Look = [fromStep: number, phase: number, fragment: number];

interface TreeNode {
  box: Rect;
  parent: number;
  /** The fragment of the edge from its parent, by phase. Fragments are drawn from the box's corner. */
  edges: number[];
  looks: Look[];
}

interface Drawing {
  extent: Rect;
  nodes: TreeNode[];
  /** By step, the node to keep in view. */
  focus: number[];
  diamonds: boolean;
}

interface TreeData {
  drawings: Drawing[];
  /** The first that the panel has room for is used, or else the nearest. */
  choices: [room: Point, drawing: number][];
}

interface Position {
  pegs: Pegs;
  /** By source and target peg: the position reached, or -1 minus the index of an objection. */
  moves: number[][];
  best: [from: number, to: number] | null;
  distance: number;
  /** The step that reaches it, if it is on the shortest path. */
  step?: number;
}

interface GameData {
  start: number;
  from: number;
  to: number;
  strict: boolean;
  positions: Position[];
  objections: string[];
}

/** `chosen` is 1 if the answer is one of the choices. The rest are indexes of phrases; `chain` is
 * that of a node's other spelling, 1→2→3. */
type FieldData = [
  label: number,
  subject: number,
  answer: number,
  chain: number,
  chosen: number,
  ...why: number[],
];

interface QuizData {
  /** A question is put at one step, and is about a later one. */
  questions: [before: number, step: number, prompt: number, fields: FieldData[]][];
  phrases: string[];
  choices: string[];
}

interface StepperData {
  run: Run;
  trees: { ghosts: TreeData; plain: TreeData | null; quiz: TreeData };
  quiz: QuizData;
  game: GameData | null;
  ghosts: boolean;
  opening: number;
  links: string[];
  speed: number;
}

interface ComparisonData {
  sides: { run: Run; tree: TreeData; ink: string }[];
  moments: { done: Count; steps: number[] }[];
  opening: Count;
  findings: string[];
  growth: Picture | null;
  triangle: { picture: Picture; paths: Point[][]; pen: number } | null;
  fragments: Fragment[];
  speed: number;
}
