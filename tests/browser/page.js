// A browser's page, as a reader uses it: with real keys, a real mouse and a real finger.
// A target is a selector, or what `button` gives, and means the first such element that is shown.
import { readFileSync, writeFileSync } from "node:fs";
import { eventually } from "./webdriver.js";

/** WebDriver's characters for the keys that have none. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Escape: "\uE00C",
  Space: " ",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Anything that can be pressed, by its label or its text. */
export const button = (name) => ({ selector: "button, summary, a, [role=button]", name });

// Each of these three runs in the page.
function find(target) {
  const { selector = target, name } = target;
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  return [...document.querySelectorAll(selector)].filter(
    (element) => element.getClientRects().length > 0 && (!name || nameOf(element) === name),
  );
}

function middleOf([element]) {
  const reach = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const hit = document.elementFromPoint(middle.x, middle.y);
    return element.contains(hit) || hit?.ownerSVGElement?.contains(element) ? middle : null;
  };
  if (!reach()) element.scrollIntoView({ block: "center" });
  if (!reach()) throw new Error(`Something covers ${element.outerHTML.slice(0, 200)}`);
  return reach();
}

function painted() {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

export class Page {
  constructor(browser) {
    this.browser = browser.name;
    this.send = browser.send;
  }

  goto = (url) => this.send("Navigate", { url });
  reload = () => this.send("Refresh");
  leaveFrame = () => this.send("SwitchToFrame", { id: null });
  url = () => this.evaluate(() => location.href);
  settle = () => this.evaluate(painted);
  complaints = () => this.evaluate(() => window.complaints ?? []);

  /** Runs a function in the page, and waits for it if it is async. */
  evaluate(code, ...args) {
    return this.send("ExecuteScript", { script: `return (${code})(...arguments)`, args });
  }

  /** Likewise, on the array of all that a target means. */
  all(target, code, ...args) {
    const script = `const [target, ...rest] = arguments; return (${code})((${find})(target), ...rest)`;
    return this.send("ExecuteScript", { script, args: [target, ...args] });
  }

  /** WebDriver takes the frame's element as `id`, and Marionette its name as `element`. */
  async enterFrame() {
    const id = await this.all("iframe", ([first]) => first);
    await this.send("SwitchToFrame", { id, element: Object.values(id)[0] });
  }

  /** Waits until a function in the page gives something. */
  until = (code, ...args) => eventually(() => this.evaluate(code, ...args));

  addScript(path) {
    const add = (text) =>
      void document.head.append(Object.assign(document.createElement("script"), { text }));
    return this.evaluate(add, readFileSync(path, "utf8"));
  }

  count = (target) => this.all(target, (found) => found.length);
  texts = (target) => this.all(target, (found) => found.map((e) => e.innerText ?? e.textContent));
  text = (target) =>
    this.all(target, ([first]) => (first.innerText ?? first.textContent).trimEnd());
  attribute = (target, name) => this.all(target, ([first], key) => first.getAttribute(key), name);
  box = (target) => this.all(target, ([first]) => first.getBoundingClientRect().toJSON());
  focus = (target) => this.all(target, ([first]) => first.focus());

  /** Keys by name or character. "Shift+ArrowLeft" holds one down for the other. */
  press(...keys) {
    const actions = keys.flatMap((key) => {
      const chord = key.split(/\+(?=.)/).map((name) => KEYS[name] ?? name);
      const each = (type) => chord.map((value) => ({ type, value }));
      return [...each("keyDown"), ...each("keyUp").reverse()];
    });
    return this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Gives a field or a list a value, as pasting or choosing would. */
  fill(target, value) {
    const set = ([field], text) => {
      field.focus();
      field.value = text;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    };
    return this.all(target, set, `${value}`);
  }

  /** Where a target's middle is, after scrolling to it if need be. A point stays as it is. */
  locate = (place) => (place.x === undefined ? this.all(place, middleOf) : place);

  /** Presses at the first target or point, moves through the others, and lets go. */
  async drag(places, { pointer = "mouse", times = 1 } = {}) {
    const moves = [];
    for (const place of places) {
      const { x, y } = await this.locate(place);
      moves.push({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
    }
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [
      moves[0],
      ...Array(times)
        .fill([down, ...moves.slice(1), up])
        .flat(),
    ];
    const source = { type: "pointer", id: pointer, parameters: { pointerType: pointer }, actions };
    await this.send("PerformActions", { actions: [source] });
    await this.settle();
  }

  click = (place) => this.drag([place]);
  /** WebKit's driver has no finger. */
  tap = (place) => this.drag([place], { pointer: "touch" });

  /** Sets the size of the page itself, without the window's bars. */
  async resize({ width, height }) {
    const inside = () => this.evaluate(() => `${[innerWidth, innerHeight]}`);
    if ((await inside()) === `${[width, height]}`) return;
    if (this.browser === "chromium") {
      const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
      await this.devTools("Emulation.setDeviceMetricsOverride", metrics);
    } else {
      const bars = await this.evaluate(() => outerHeight - innerHeight);
      await this.send("SetWindowRect", { width, height: height + bars });
    }
    await eventually(async () => (await inside()) === `${[width, height]}`);
    await this.settle();
  }

  /** Only Chromium can change the reader's settings as it runs. */
  emulate({ colorScheme = "light", reducedMotion = "reduce" }) {
    const features = [
      { name: "prefers-color-scheme", value: colorScheme },
      { name: "prefers-reduced-motion", value: reducedMotion },
    ];
    return this.devTools("Emulation.setEmulatedMedia", { features });
  }

  devTools = (cmd, params) => this.send("DevTools", { cmd, params });

  async screenshot(path) {
    await this.settle();
    writeFileSync(path, await this.send("TakeScreenshot", { full: false }), "base64");
  }
}
