// The service worker. It keeps one whole export, which answers when the network does not.
// A page is asked of the network first, so that a new export is picked up at once.
const HOME = registration.scope;
const PREFIX = `rules-tutor ${HOME} `;
const PATIENCE_MS = 4000;
const NAMED_BY_CONTENT = /^(python-\w+\/|extensions\/|build\/scripts-)/;
const showsKeptExport = new Map(); // by tab, as far as this worker remembers

const pathOf = (url) => url.split(/[?#]/)[0].slice(HOME.length).replace(/(^|\/)index\.html$/, "$1");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// The tutor's page is stored last, so a cache that has it is whole.
async function kept(path) {
  for (const cacheName of (await ourCaches()).reverse()) {
    if (await caches.match(HOME, { cacheName })) return caches.match(HOME + path, { cacheName });
  }
}

// Answering.

async function answer(event) {
  const { request } = event;
  const path = pathOf(request.url);
  const isPage = request.mode === "navigate";
  const copy = await kept(path).catch(() => undefined);
  // Not a file that we keep. It may be another site's, in a folder below ours.
  if (!copy) return fetch(request, isPage ? { cache: "no-cache" } : undefined);
  if (NAMED_BY_CONTENT.test(path)) return copy;
  if (isPage) return answerPage(event, path, copy);
  // Any other file comes from the export that its page came from.
  if (!showsKeptExport.has(event.clientId)) return (await promptly(request)) ?? copy;
  return showsKeptExport.get(event.clientId) ? copy : fetch(request, { cache: "no-cache" });
}

async function answerPage(event, path, copy) {
  const fresh = await promptly(event.request);
  const isSame = !fresh || (await fresh.clone().text()) === (await copy.clone().text());
  showsKeptExport.set(event.resultingClientId, isSame);
  // The tutor's page asks for this itself, once it has fetched most of the files.
  if (path && !isSame) event.waitUntil(update());
  return fresh ?? copy;
}

// Resolves to nothing unless all of the response comes in time.
async function promptly(request) {
  try {
    const response = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    await response.clone().arrayBuffer();
    return response.status < 500 ? response : undefined;
  } catch {
    return undefined;
  }
}

// Keeping an export. A host may be part of the way through an upload, so each file is checked.

async function digestOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

async function checked(path, isRight, sources) {
  for (const source of sources) {
    const response = await (source === "kept" ? kept(path) : fetch(HOME + path, { cache: source }));
    if (response?.ok && (await isRight(response.clone()))) return response;
  }
  throw new Error(`${HOME + path} is not of the export that offline.json describes`);
}

// `loaded` has the files that a page asked for. Which of Voici's it needs is known only then.
async function keep(loaded) {
  const list = await fetch("offline.json", { cache: "no-store", signal: AbortSignal.timeout(10 * PATIENCE_MS) });
  const { version, pages, files, later } = await list.json();
  const others = (await ourCaches()).filter((name) => name !== PREFIX + version);
  const cache = await caches.open(PREFIX + version);
  const lacks = async (path) => !(await cache.match(HOME + path));

  const earlier = await Promise.all(others.map(async (name) => (await caches.open(name)).keys()));
  const urls = [...loaded, ...earlier.flat().map(({ url }) => url)];
  const hasAsked = urls.some((url) => url.endsWith(".piece"));

  for (const [path, digest] of Object.entries({ ...files, ...(hasAsked && later) })) {
    const isRight = async (response) => (await digestOf(response)) === digest;
    if (await lacks(path)) await cache.put(HOME + path, await checked(path, isRight, ["kept", "force-cache", "reload"]));
  }
  for (const path of new Set(urls.filter((url) => url.startsWith(`${HOME}build/`)).map(pathOf))) {
    if (NAMED_BY_CONTENT.test(path) || !(await lacks(path))) continue;
    const response = await fetch(HOME + path, { cache: "no-cache" });
    if (response.ok) await cache.put(HOME + path, response);
  }
  // Some hosts add to a page, so it is known by its version and not by a digest.
  const isRight = async (response) => (await response.text()).includes(version);
  for (const path of pages) await cache.put(HOME + path, await checked(path, isRight, ["no-cache", "reload"]));
  for (const name of others) await caches.delete(name);
}

// One at a time, or one could delete the cache that another is filling.
let updates = Promise.resolve();
function update(loaded = []) {
  updates = updates.then(() => keep(loaded)).catch(console.warn);
  return updates;
}

addEventListener("install", () => skipWaiting());
addEventListener("message", (event) => event.waitUntil(update(event.data.loaded)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) event.respondWith(answer(event));
});
