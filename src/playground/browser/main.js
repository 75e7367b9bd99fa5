// Starts the site.
import { Grammar } from "./command.js";
import { Core } from "./core.js";
import { part } from "./dom.js";
import { installFonts } from "./fonts.js";
import { Playground } from "./playground.js";

try {
  const core = new Core();
  const [lists] = await Promise.all([core.lists(), installFonts()]);
  await new Playground(core, new Grammar(lists)).refresh();
  // A frame, or a page without HTTPS, may not have one. It then needs its server.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("offline.js"))
    .catch(() => {});
} catch (error) {
  part("#messages").textContent = `The playground could not start: ${error}`;
}
document.body.classList.remove("loading");
