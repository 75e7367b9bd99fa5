// One run of a program in Pyodide: its files, its limits, and what it leaves behind.

const FOLDER = "/home/user";
const ERRORS_SHOWN = 1 << 16; // bytes, as in the command
const MAP_PRIVATE = 2;
const SIGPROF = 27;
/** In milliseconds: how often the tracer gets that, to see whose code is running. */
const TICK = 20;
const SECOND = 1000;
/** In seconds: how long the tracer gets to stop the program itself, which tells the line. */
const GRACE = 2;
/** Python asks for signals very often, and the clock is slow to read. */
const POLLS_A_LOOK = 64;

/** It is thrown through the interpreter, so the program cannot catch it. */
class Ended extends Error {}

export class Process {
  printed = 0;
  errors = new Uint8Array(ERRORS_SHOWN);
  errorBytes = 0;
  /** The log as it was when the tracer let go of it. @type {Bytes | undefined} */
  finalLog;

  /** @param {any} pyodide
   * @param {{launch: Launch, files: Texts, input: string}} request
   * @param {(message: object) => void} tell */
  constructor(pyodide, request, tell) {
    this.pyodide = pyodide;
    this.module = pyodide._module;
    this.FS = pyodide.FS;
    this.request = request;
    this.tell = tell;
    this.constants = request.launch.constants;
    const { HEADER_WORDS, LOG_WORDS, OUTPUT_BYTES } = this.constants;
    this.logSize = 4 * (HEADER_WORDS + LOG_WORDS);
    this.logAt = this.module._malloc(this.logSize) >>> 0;
    this.outputAt = this.module._malloc(OUTPUT_BYTES) >>> 0;
  }

  /** A view lasts only until the memory next grows. @param {number} at @param {number} size
   * @returns {Bytes} */
  memory(at, size) {
    return this.module.HEAPU8.subarray(at, at + size);
  }

  get header() {
    return new Uint32Array(this.module.HEAPU8.buffer, this.logAt, this.constants.HEADER_WORDS);
  }

  get log() {
    const { HEADER_USED, HEADER_WORDS, LOG_WORDS } = this.constants;
    return this.memory(
      this.logAt,
      4 * (HEADER_WORDS + Math.min(this.header[HEADER_USED], LOG_WORDS)),
    );
  }

  /** @param {number} descriptor @param {string | Bytes} contents */
  open(descriptor, contents = "") {
    const path = `/io/${descriptor}`;
    if (this.FS.analyzePath(path).exists) this.FS.unlink(path);
    this.FS.writeFile(path, contents);
    const opened = this.FS.open(path, "r+");
    const stream = this.FS.dupStream(opened, descriptor);
    if (opened.fd !== descriptor) this.FS.closeStream(opened.fd);
    return stream;
  }

  /** Emscripten's mmap would make a copy. This file lies in memory already, where both sides see it.
   * @param {number} descriptor @param {number} at @param {number} size @param {object} operations */
  share(descriptor, at, size, operations) {
    const stream = this.open(descriptor);
    const mmap = () => ({ ptr: at, allocated: false });
    stream.node.usedBytes = size;
    stream.stream_ops = { llseek: stream.stream_ops.llseek, mmap, ...operations };
  }

  openLog() {
    const { constants } = this;
    this.header.fill(0);
    for (const limit of ["MOST_EVENTS", "MOST_DEPTH", "MOST_SECONDS"]) {
      this.header[constants[`HEADER_${limit}`]] = constants[limit];
    }
    this.share(constants.LOG_FD, this.logAt, this.logSize, {
      mmap: (/** @type {number[]} */ ...[, , , , flags]) => {
        if (flags & MAP_PRIVATE) this.finalLog ??= this.log.slice();
        return { ptr: this.logAt, allocated: false };
      },
    });
  }

  openOutput() {
    const { OUTPUT_BYTES, END_OUTPUT } = this.constants;
    const write = writer((bytes, position) => {
      if (position >= OUTPUT_BYTES) this.stop(END_OUTPUT);
      const fitting = bytes.subarray(0, OUTPUT_BYTES - position);
      this.memory(this.outputAt, OUTPUT_BYTES).set(fitting, position);
      this.printed = Math.max(this.printed, position + fitting.length);
      return fitting.length;
    });
    this.share(1, this.outputAt, OUTPUT_BYTES, { write });
  }

  openErrors() {
    const { OUTPUT_BYTES, END_OUTPUT } = this.constants;
    const write = writer((bytes) => {
      const room = ERRORS_SHOWN - this.errorBytes;
      if (room > 0) this.errors.set(bytes.subarray(0, room), this.errorBytes);
      this.errorBytes += bytes.length;
      if (this.errorBytes >= OUTPUT_BYTES) this.stop(END_OUTPUT);
      return bytes.length;
    });
    this.open(2).stream_ops = { write };
  }

  /** A new file system in the folder's place drops whatever the last program left there. */
  openFiles() {
    const { FS, request } = this;
    FS.chdir("/");
    if (FS.analyzePath(FOLDER).exists) FS.unmount(FOLDER);
    for (const folder of ["/io", FOLDER]) FS.mkdirTree(folder);
    FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
    FS.chdir(FOLDER);
    FS.streams.fill(null);
    for (const [name, text] of Object.entries(request.files)) FS.writeFile(name, text);
    FS.writeFile("/io/argv", JSON.stringify(request.launch.argv));
    this.open(0, request.input);
    this.openOutput();
    this.openErrors();
    this.openLog();
    this.open(this.constants.MODULES_FD, request.launch.modules);
  }

  /** @param {number} end */
  stop(end) {
    this.header[this.constants.HEADER_END] = end;
    throw new Ended();
  }

  /** Once a second. @param {number} seconds */
  watch(seconds) {
    const { MOST_SECONDS, MEMORY_MIB, HEADER_EXCUSED, HEADER_END, END_MEMORY, END_TIME } =
      this.constants;
    const isLate = seconds > MOST_SECONDS + GRACE + this.header[HEADER_EXCUSED];
    const isLarge = this.module._sbrk(0) >>> 0 > MEMORY_MIB * 2 ** 20;
    if (isLate || isLarge) {
      this.header[HEADER_END] = isLate ? END_TIME : END_MEMORY;
      this.tell({ execution: this.execution(), spent: true });
    }
    this.tell({ alive: true });
  }

  /** Python reads its signals from an array that another thread may write to. Few servers let a
   * page share one, so this looks like such an array, and looks at the clock when it is read. */
  signals() {
    const started = performance.now();
    let [polls, ticks, seconds] = [0, 0, 0];
    const get = () => {
      const elapsed = ++polls % POLLS_A_LOOK === 0 ? performance.now() - started : 0;
      if (elapsed < (ticks + 1) * TICK) return 0;
      ticks = Math.floor(elapsed / TICK);
      if (elapsed > (seconds + 1) * SECOND) this.watch((seconds = Math.floor(elapsed / SECOND)));
      return SIGPROF;
    };
    return Object.defineProperty({}, 0, { get, set() {} });
  }

  /** @returns {Execution} */
  execution(crash = "") {
    return {
      log: this.finalLog ?? this.log.slice(),
      output: this.memory(this.outputAt, this.printed).slice(),
      errors: this.errors.slice(0, this.errorBytes),
      crash,
    };
  }

  run() {
    this.openFiles();
    this.pyodide.setInterruptBuffer(this.signals());
    let crash = "";
    try {
      this.module._PyRun_SimpleString(this.module.stringToNewUTF8("launch()"));
    } catch (error) {
      if (!(error instanceof Ended || error instanceof this.module.ExitStatus))
        crash = causeOf(error);
    }
    this.tell({ execution: this.execution(crash), spent: crash !== "" });
    // The next run has the same places, and the tracer tells unwritten output by its zeros.
    this.memory(this.outputAt, this.printed).fill(0);
  }
}

/** A stream's `write` as Emscripten calls it.
 * @param {(bytes: Int8Array, position: number) => number} take */
function writer(take) {
  return (
    /** @type {[unknown, Int8Array, number, number, number]} */ ...[, heap, at, size, position]
  ) => take(heap.subarray(at, at + size), position);
}

/** Firefox has a kind of error of its own for a full stack. @param {any} error */
function causeOf(error) {
  return ["RangeError", "InternalError"].includes(error?.name)
    ? "it used up the browser's stack, which is smaller than the installed command's"
    : `the browser stopped Python with ${error}`;
}
