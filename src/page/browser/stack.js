// The stack: each frame's values and locals, and the line at which it stands.

/** The innermost frames that it lists. */
const LISTED_FRAMES = 64;
/** In characters: a longer value may take several lines, and columns that would need more room than
 * a phone has give way to one for the whole call. */
const SHORT_VALUE = 8;
const WIDEST_COLUMNS = 28;

/** A heading, and the length of the longest text under it. @typedef {[string, number]} Column */

/** A column for each parameter, if all frames have the same and they fit.
 * @param {Frame[]} frames @returns {Column[] | undefined} */
function parameterColumns(frames) {
  const [first] = frames;
  const isAlike = (/** @type {Frame} */ { name, bindings }) =>
    name === first.name && bindings.length === first.bindings.length;
  if (!first || !frames.every(isAlike)) return undefined;
  /** @type {Column[]} */
  const columns = first.bindings.map(({ name }, i) => [
    name,
    Math.max(...frames.map(({ bindings }) => bindings[i].value.length)),
  ]);
  const least = columns.map(
    ([name, most]) => Math.max(name.length, Math.min(most, SHORT_VALUE)) + 1,
  );
  return least.length > 0 && sum(least) <= WIDEST_COLUMNS ? columns : undefined;
}

class StackTable {
  rest = make("p", "remark");
  /** Each frame on show has a table body, by what that says. A step changes only the top ones.
   * @type {Map<string, HTMLElement>} */
  bodies = new Map();

  /** @param {HTMLElement} panel @param {Run} run @param {(step: number) => void} goTo */
  constructor(panel, run, goTo) {
    this.run = run;
    this.goTo = goTo;
    this.scroller = part(".scroll", panel);
    this.columns = parameterColumns(run.frames);
    this.table = table(["frame", ...(this.columns?.map(([name]) => name) ?? ["call"]), "state"]);
    this.reserveColumns();
    this.scroller.append(this.table, this.rest);
    if (run.constants) this.scroller.append(make("p", "remark constants", run.constants));
    whenResized(this.scroller, () => this.scroll());
    if (!run.board) part("h2", panel).append(", with the values at each call");
  }

  /** Makes each column as wide as it will ever be, where there is room, so that none shifts. */
  reserveColumns() {
    const [numbers, ...headings] = this.table.rows[0].cells;
    const lengths = this.run.frames.map(({ number }) => brief(number ?? "").length);
    numbers.style.width = `${Math.max("frame".length, ...lengths) + 2}ch`;
    this.columns?.forEach(([name, most], i) => {
      headings[i].style.width = `${Math.max(name.length, most) + 2}ch`;
    });
  }

  /** @param {Frame} frame */
  values({ name, bindings }) {
    const texts = this.columns
      ? bindings.map(({ value }) => value)
      : [`${name}(${bindings.map((binding) => `${binding.name}=${binding.value}`).join(", ")})`];
    return texts.map((text) => make("span", text.length > SHORT_VALUE ? "long" : "", text));
  }

  /** @param {Frame} frame @param {Node | string} state @param {HTMLElement[]} locals */
  body(frame, state, locals) {
    const number = make("span", frame.number ? "circle" : "remark", brief(frame.number ?? "base"));
    const row = tableRow([number, ...this.values(frame), state]);
    const body = make("tbody", "", row);
    row.className = "call";
    if (locals.length > 0) {
      const cell = Object.assign(make("td", "", ...locals), { colSpan: row.cells.length - 1 });
      body.append(make("tr", "locals", make("td"), cell));
    }
    body.onclick = () => this.goTo(frame.first);
    return body;
  }

  /** @param {Frame} frame @param {number} line @param {Frame} [callee] for which it waits */
  openFrame(frame, line, callee) {
    const verb = callee ? "waits" : "runs";
    const state = line
      ? make("span", "", make("span", "verb", `${verb} at `), nameLine(this.run.files, line))
      : verb;
    const { callersLocals: now, callersLastLocals: last } = callee ?? {};
    const body = this.body(frame, state, [
      ...(now ? [make("span", "", now)] : []),
      ...(last ? [make("span", "later", `at its return, ${last}`)] : []),
    ]);
    if (!callee) body.setAttribute("aria-current", "step");
    return body;
  }

  /** Locals are recorded at the return, so a frame that has some stays for that one step.
   * @param {Frame} frame */
  endedFrame(frame) {
    const body = this.body(frame, "ended", [make("span", "", frame.locals ?? "")]);
    body.className = "ended";
    return body;
  }

  /** @param {Step} step */
  show({ kind, frame: own, running, line }) {
    const { frames } = this.run;
    const bodies = new Map();
    /** @param {string} key @param {() => HTMLElement} create */
    const list = (key, create) => bodies.set(key, this.bodies.get(key) ?? create());
    if (kind === "return" && frames[own]?.locals)
      list("ended " + own, () => this.endedFrame(frames[own]));
    let unlisted = frames[running]?.depth ?? 0;
    for (let at = running, callee = -1; at >= 0 && bodies.size < LISTED_FRAMES; unlisted--) {
      line = frames[callee]?.calledAt ?? line;
      list(`${at} ${callee} ${line}`, () => this.openFrame(frames[at], line, frames[callee]));
      [callee, at] = [at, frames[at].caller];
    }
    this.replaceBodies(bodies);
    setText(
      this.rest,
      unlisted ? `${grouped(unlisted)} more are waiting.` : running < 0 ? "Empty." : "",
    );
  }

  /** @param {Map<string, HTMLElement>} bodies */
  replaceBodies(bodies) {
    for (const [key, body] of this.bodies) if (!bodies.has(key)) body.remove();
    [...bodies.values()].forEach((body, i) => {
      if (!body.isConnected) this.table.insertBefore(body, this.table.tBodies[i] ?? null);
    });
    this.bodies = bodies;
  }

  /** Back to the top, but no further than the running frame allows. */
  scroll() {
    const running = this.table.querySelector("[aria-current]");
    const below = running
      ? running.getBoundingClientRect().bottom - this.table.getBoundingClientRect().top
      : 0;
    this.scroller.scrollTop = Math.ceil(below - this.scroller.clientHeight);
  }
}
