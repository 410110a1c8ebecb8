// The service worker. The network comes first, so that a new export is picked up at once.
// With no connection, the files of the last whole visit answer.
const PREFIX = `rules-tutor ${registration.scope} `;

async function kept(request, error) {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    const url = request.url.replace(/index\.html(?=$|[?#])/, "");
    const found = await caches.match(url, { cacheName: name, ignoreSearch: true, ignoreVary: true });
    if (found) return found;
  }
  throw error;
}

async function keep({ version, files }) {
  const cache = await caches.open(PREFIX + version);
  if (await cache.match(registration.scope)) return;
  // All or nothing. The browser has just fetched them, so they are seldom downloaded again.
  await cache.addAll(files.map((file) => new Request(file, { cache: "force-cache" })));
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + version) await caches.delete(name);
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("message", (event) => event.waitUntil(keep(event.data)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const fresh = request.mode === "navigate" ? { cache: "no-cache" } : undefined;
  if (request.method === "GET") event.respondWith(fetch(request, fresh).catch((error) => kept(request, error)));
});
