// The service worker. It keeps the site's files, so that what has loaded once needs no network.
// Each build has its own store. Python joins it only when it is first used.

/** TypeScript cannot know both a page's names and a service worker's. @type {any} */
const worker = globalThis;
const FAMILY = `rectree ${worker.registration.scope} `;
const STORE = FAMILY + BUILD.id;

async function keepEssentials() {
  const store = await caches.open(STORE);
  await store.addAll(BUILD.essential.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== STORE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** The server comes first, so that a new build is seen at once. @param {Request} request */
async function answer(request) {
  const store = await caches.open(STORE);
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await store.match(url);
  const response = await fetch(request).catch(() => kept ?? Response.error());
  if (!kept && response.ok && url.includes("/python/")) await store.put(url, response.clone());
  return response;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepEssentials());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOtherBuilds());
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
};

export {};
