// Stores one release of the site as it is installed, and from then on answers from that.
// site/offline.py writes `RELEASE` above this, so each release has a worker of its own.

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {Record<string, string>} pages the mark that each bears, by its path
 * @property {Record<string, string>} files the `integrity` of each, by its path
 * @property {Record<string, string>} engine the same
 */

const worker = /** @type {ServiceWorkerGlobalScope & { RELEASE: Release }} */ (
  /** @type {unknown} */ (self)
);
const { registration, clients } = worker;
const { id, pages, files, engine } = worker.RELEASE;
const { scope } = registration;

/** Other copies of the game, and other sites, may share this origin's caches. */
const OURS = `canfield ${scope} `;
const SITE = OURS + id;
/** js/engine/download.js fills it first, since the player is shown the progress. */
const ENGINE = `${OURS}engine`;
/** An entry of the site's cache, for as long as the host shows something else at our address. */
const DISPLACED = "displaced";

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

// Storing

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchChecked(path, cache) {
  const response = await fetch(path, { cache, integrity: files[path] ?? engine[path] });
  const content = await response.blob();
  // Hosts add to pages, so a page is known by its mark and its end.
  const mark = pages[path] && new RegExp(`${pages[path]}.*</html>`, "s");
  if (mark && !mark.test(await content.text())) throw new Error(`${path} is not this release's`);
  // Made anew, for a browser refuses a page that came by a redirect.
  const checked = new Response(content, { headers: response.headers });
  // Without this, Chromium asks for the deck, and parses it, for each card that is turned.
  if (path.startsWith("assets/")) checked.headers.set("Cache-Control", "max-age=31536000");
  return checked;
}

/**
 * What has come stays, and spares the next try.
 * @param {string} name
 * @param {object} wanted by path
 */
async function fill(name, wanted) {
  const cache = await caches.open(name);
  const stored = (await cache.keys()).map(({ url }) => url);
  const missing = Object.keys(wanted).filter((path) => !stored.includes(scope + path));
  const storing = missing.map(async (path) => {
    // The browser's own cache may hold an earlier release's copy, or a bad one.
    const response = await fetchChecked(path, "default").catch(() => fetchChecked(path, "reload"));
    await cache.put(path, response);
  });
  await Promise.allSettled(storing);
  await Promise.all(storing);
}

const storeSite = () => fill(SITE, { ...files, ...pages });

/** Whoever has hints offline keeps them through an update. */
async function updateEngine() {
  const engines = (await ourCaches()).filter((name) => name.startsWith(ENGINE));
  const stored = await Promise.all(engines.map(async (name) => (await caches.open(name)).keys()));
  if (!registration.active || stored.flat().length === 0) return;
  await fill(ENGINE, engine).catch((error) => {
    // Where two do not fit, the page fetches the new engine once the old has gone.
    if (error.name !== "QuotaExceededError") throw error;
  });
}

async function removeEarlierReleases() {
  for (const name of await ourCaches())
    if (name !== SITE && name !== ENGINE) await caches.delete(name);
  const cache = await caches.open(ENGINE);
  for (const { url } of await cache.keys()) {
    if (!(url.slice(scope.length) in engine)) await cache.delete(url);
  }
}

worker.addEventListener("install", (event) => {
  // It does not wait for the tabs to close, since an installed game may stay open for weeks.
  event.waitUntil(
    storeSite()
      .then(updateEngine)
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

/**
 * A tab sends its page's mark, and is told whether the site is stored.
 * @param {ExtendableMessageEvent} message
 */
async function answerTab({ data, ports: [port] }) {
  await clients.claim(); // A forced reload goes round the worker.
  const isOnlyTab = (await clients.matchAll()).length === 1;
  const isLatest =
    Object.values(pages).includes(data) && !registration.installing && !registration.waiting;
  if (isOnlyTab && isLatest) await removeEarlierReleases();
  // Another site of this origin may have emptied every cache.
  const isStored = await storeSite().then(
    () => true,
    () => false,
  );
  port?.postMessage(isStored);
}

worker.addEventListener("message", (event) => event.waitUntil(answerTab(event)));

// Answering

/** @param {string} path */
const fromSite = (path) => caches.match(path, { cacheName: SITE }).catch(() => undefined);

/**
 * @param {Request} request
 * @param {string} path
 */
async function openPage(request, path) {
  const [stored, isDisplaced] = await Promise.all([fromSite(path), fromSite(DISPLACED)]);
  if (stored && !isDisplaced) return stored;
  return fetch(request).catch(() => stored ?? Response.error());
}

/** A browser would keep this worker for ever, whatever the host has put in the game's place. */
async function giveWayToAnotherSite() {
  const cache = await caches.open(SITE);
  const list = await fetch("release.json", { cache: "no-cache" });
  if (list.ok && (await list.text()).includes('"engine"')) return cache.delete(DISPLACED);
  const front = await fetch(scope, { cache: "no-store" });
  if (!front.ok || (await front.text()).includes("canfield-release")) return;
  if (list.status === 404) {
    await registration.unregister();
    for (const name of await ourCaches()) await caches.delete(name);
  } else if (!front.redirected) {
    // What answers at every path may be a login page, so the game stays, for when nothing answers.
    await cache.put(DISPLACED, new Response());
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/#.*/, "");
  const page = `${path.replace(/(\.html)?(\?.*)?$/, "") || "index"}.html`;
  if (request.mode === "navigate" && page in pages) {
    event.respondWith(openPage(request, page));
    event.waitUntil(giveWayToAnotherSite().catch(() => {}));
  } else if (/^(assets|engine)\/[0-9a-f]{12}\//.test(path)) {
    // Its path holds its hash, so a tab of an earlier release finds its own.
    const stored = caches.match(path).catch(() => undefined);
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  } else if (Object.hasOwn(files, path)) {
    event.respondWith(fromSite(path).then((response) => response ?? fetch(request)));
  }
});
