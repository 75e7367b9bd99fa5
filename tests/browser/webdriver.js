// Starts Debian's Chromium, Firefox or WebKit, and sends it WebDriver's commands.
// Each browser is offline but for this machine, and asks for reduced motion.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** In milliseconds: how long anything may take on a busy machine, and how often it is tried. */
export const PATIENCE = 90_000;
const POLL = 40;

/** The commands that the tests use, by Marionette's names, with their places in HTTP. */
const ROUTES = {
  Navigate: "POST url",
  Refresh: "POST refresh",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  SwitchToFrame: "POST frame",
  SetWindowRect: "POST window/rect",
  TakeScreenshot: "GET screenshot",
  DevTools: "POST goog/cdp/execute",
};

/** Tries until `attempt` gives something, and fails with its last error. */
export async function eventually(attempt, patience = PATIENCE) {
  for (const end = Date.now() + patience; ; await sleep(POLL)) {
    try {
      const result = await attempt();
      if (result) return result;
      throw new Error(`Gave up waiting for ${attempt}`);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A folder for a browser's files, and the programs that were started for it. */
class Home {
  folder = mkdtempSync(join(tmpdir(), "rectree-browser-"));
  programs = [];

  constructor() {
    process.once("exit", () => this.close());
  }

  write(name, text) {
    mkdirSync(join(this.folder, name, ".."), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** Each program leads a process group, so that its children end with it. */
  async start(command, words, variables = {}, output = "ignore") {
    const env = { PATH: process.env.PATH, HOME: this.folder, LANG: "C.UTF-8", ...variables };
    const program = spawn(command, words, {
      env,
      detached: true,
      stdio: ["ignore", output, "ignore"],
    });
    await once(program, "spawn");
    this.programs.unshift(program);
    return program;
  }

  close() {
    for (const { pid, exitCode, signalCode } of this.programs.splice(0)) {
      if (exitCode === null && signalCode === null) process.kill(-pid, "SIGKILL");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function overHttp(port, capabilities) {
  const request = async (method, path, body) => {
    const signal = AbortSignal.timeout(2 * PATIENCE);
    const options = { method, signal, body: method === "POST" ? JSON.stringify(body) : undefined };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => request("GET", "status"));
  const alwaysMatch = { timeouts: { script: PATIENCE }, ...capabilities };
  const { sessionId } = await request("POST", "session", { capabilities: { alwaysMatch } });
  return (command, parameters = {}) => {
    const [method, path] = ROUTES[command].split(" ");
    return request(method, `session/${sessionId}/${path}`, parameters);
  };
}

/** Debian has no geckodriver. Firefox itself takes the same commands, each as `length:JSON`. */
async function overMarionette(port) {
  const socket = await eventually(async () => {
    const attempt = connect(port, "127.0.0.1");
    await once(attempt, "connect");
    return attempt;
  });
  let received = Buffer.alloc(0);
  const receive = async () => {
    for (;;) {
      const start = received.indexOf(":") + 1;
      const end = start + parseInt(received.toString("ascii", 0, start));
      if (received.length >= end) {
        const message = received.subarray(start, end);
        received = received.subarray(end);
        return JSON.parse(message);
      }
      await once(socket, "data", { signal: AbortSignal.timeout(2 * PATIENCE) });
    }
  };
  const send = async (command, parameters = {}) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  };
  socket.on("data", (bytes) => (received = Buffer.concat([received, bytes]))).unref();
  socket.on("error", () => socket.destroy());
  await receive(); // its greeting
  await send("NewSession", { timeouts: { script: PATIENCE } });
  return send;
}

const LAUNCHERS = {
  async chromium(home, port) {
    await home.start("chromedriver", [`--port=${port}`]);
    const args = [
      "--headless",
      "--no-sandbox", // which cannot start in a container
      "--disable-gpu",
      "--disable-dev-shm-usage",
      "--force-prefers-reduced-motion",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      `--user-data-dir=${home.folder}`,
    ];
    return overHttp(port, { "goog:chromeOptions": { args } });
  },

  async firefox(home, port) {
    const preferences = {
      "marionette.port": port,
      "network.dns.disabled": true,
      "ui.prefersReducedMotion": 1,
      "toolkit.legacyUserProfileCustomizations.stylesheets": true,
    };
    const line = ([name, value]) => `user_pref("${name}", ${value});\n`;
    home.write("user.js", Object.entries(preferences).map(line).join(""));
    // Its bars would keep the window wider than a phone.
    home.write(
      "chrome/userChrome.css",
      ":root{min-width:0!important} toolbox{display:none!important}",
    );
    await home.start("firefox-esr", ["--headless", "--marionette", "--profile", home.folder]);
    return overMarionette(port);
  },

  /** It cannot do without a display. */
  async webkit(home, port) {
    const screen = ["-displayfd", "1", "-screen", "0", "2000x1400x24", "-nolisten", "tcp"];
    const [display] = await once((await home.start("Xvfb", screen, {}, "pipe")).stdout, "data");
    home.write(".config/gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n");
    home.write(".config/gtk-3.0/gtk.css", "* {min-width: 0; margin: 0; padding: 0}"); // likewise
    await home.start("WebKitWebDriver", [`--port=${port}`], {
      DISPLAY: `:${parseInt(display)}`,
      NO_AT_BRIDGE: "1",
    });
    return overHttp(port, {});
  },
};

/** Gives `{name, send(command, parameters), close()}`. */
export async function launch(name) {
  const home = new Home();
  try {
    return { name, send: await LAUNCHERS[name](home, await freePort()), close: () => home.close() };
  } catch (error) {
    home.close();
    throw error;
  }
}
