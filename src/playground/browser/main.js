// Starts the site.
import { Grammar } from "./command.js";
import { Core } from "./core.js";
import { part } from "./dom.js";
import { installFonts } from "./fonts.js";
import { Playground } from "./playground.js";

try {
  const core = new Core();
  const [lists] = await Promise.all([core.lists(), installFonts()]);
  const playground = new Playground(core, new Grammar(lists));
  await playground.refresh();
  if (window === top) playground.result.revealStepper(); // a frame must not scroll its host
  // A frame, or a page without HTTPS, may not have one. It then needs its server.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("offline.js"))
    .catch(() => {});
} catch (error) {
  part("#messages").textContent = `The playground could not start: ${error}`;
}
document.body.classList.remove("loading");
