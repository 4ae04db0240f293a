// Keeps the host's release of the site, and answers from it with no network. See docs/offline.md.
//
// This script is the same in release after release, and reads the host's list of files. With the
// list in it, each update would replace the worker, and a reload at that moment can hang Chromium.
// It serves tabs of several releases at once, so these must never change: the names of caches and
// locks, the entry that marks a cache as whole, and the messages.

/**
 * @typedef {object} Release as site/offline.py lists it, with the digests of its files
 * @property {string} id
 * @property {Record<string, string>} assets
 * @property {Record<string, Edition>} languages English comes first
 * @property {string} engineFolder
 * @property {Record<string, string>} engine
 *
 * @typedef {{ pages: string[], assets: Record<string, string> }} Edition one language's own files
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration, clients } = worker;
const { scope } = registration;

/** Other copies of the game, and other sites, may share this origin's caches. */
const OURS = `canfield ${scope} `;
/** Its one entry names the two caches that the next start will use. */
const CURRENT = `${OURS}current`;
const WHOLE = "whole";
const LIST = "release.json";
const GAME = "index.html";

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

/** @param {string[]} names */
const areWhole = (names) =>
  Promise.all(names.map((cacheName) => caches.match(WHOLE, { cacheName })));

/** @returns {Promise<string[]>} the site's and the engine's, or none */
const currentCaches = async () => (await caches.match(WHOLE, { cacheName: CURRENT }))?.json() ?? [];

/** A site's cache is named for its release and its language. */
const keptLanguage = async () => (await currentCaches())[0]?.split(" ").at(-1) ?? "";

/** @returns {Promise<string | undefined>} the current release's cache, if it and its engine are whole */
async function keptSite() {
  const current = await currentCaches();
  return (await areWhole(current)).every(Boolean) ? current[0] : undefined;
}

/**
 * File by file, since a deleted cache holds its room until the garbage is collected.
 * @param {string} name
 */
async function remove(name) {
  const cache = await caches.open(name);
  await Promise.all((await cache.keys()).map((file) => cache.delete(file)));
  await caches.delete(name);
}

// Answering

/**
 * A page or the manifest, which each release has at the same address.
 * @param {Request} request
 * @param {string} path
 */
async function fromCurrent(request, path) {
  const kept = await keptSite()
    .then((cacheName) => (cacheName ? caches.match(path, { cacheName }) : null))
    .catch(() => null);
  // Until all is here the host's own page is better: it names files that the host still has.
  return kept ?? fetch(request).catch(async () => (await caches.match(path)) ?? instead(request));
}

/**
 * With no network, the game in the language that is kept is better than no game.
 * @param {Request} request
 */
async function instead(request) {
  const [address, language] = [new URL(request.url), await keptLanguage()];
  if (!address.pathname.includes("/index-") || address.searchParams.get("lang") === language) {
    return Response.error();
  }
  address.searchParams.set("lang", language);
  return Response.redirect(scope + address.search);
}

/**
 * A file whose path holds its hash, so that a tab of any release finds its own.
 * @param {Request} request
 * @param {string} path
 */
const fromAny = async (request, path) =>
  (await caches.match(path).catch(() => null)) ?? fetch(request);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (/^(assets|engine)\//.test(path)) {
    event.respondWith(fromAny(request, path));
  } else if (path.endsWith(".webmanifest")) {
    event.respondWith(fromCurrent(request, path));
  } else if (request.mode === "navigate" && /^[\w-]*(\.html)?$/.test(path)) {
    event.respondWith(fromCurrent(request, path ? path.replace(/(\.html)?$/, ".html") : GAME));
    event.waitUntil(followHost());
  }
});

// Keeping

/**
 * @typedef {object} Wanted a file
 * @property {string} path
 * @property {(() => Promise<Response | undefined>)[]} sources in the order in which to try them
 * @property {(content: Blob) => Promise<boolean>} isRight
 */

/** @param {string} address */
const fromHost = (address) => [() => fetch(address), () => fetch(address, { cache: "reload" })];

/** @param {string} digest */
const hasDigest = (digest) => async (/** @type {Blob} */ content) => {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return [...bytes]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(digest);
};

/**
 * @param {Release} release
 * @param {Edition} edition
 * @returns {Wanted[]}
 */
const siteFiles = (release, edition) => [
  ...edition.pages.map((path) => ({
    path,
    sources: fromHost(path === GAME ? scope : path),
    // Not by its digest, for hosts add to pages.
    isRight: async (/** @type {Blob} */ content) =>
      new RegExp(`${release.id}.*</html>`, "s").test(await content.text()),
  })),
  ...Object.entries({ ...release.assets, ...edition.assets }).map(([path, digest]) => ({
    path,
    sources: fromHost(path),
    isRight: hasDigest(digest),
  })),
];

/**
 * @param {Release} release
 * @param {string[]} engines the caches of other engines, most of whose files will do for this one
 * @returns {Wanted[]}
 */
const engineFiles = (release, engines) =>
  Object.entries(release.engine).map(([name, digest]) => ({
    path: release.engineFolder + name,
    sources: [
      ...engines.map((engine) => () => caches.match(engine.slice(OURS.length) + name)),
      ...fromHost(release.engineFolder + name),
    ],
    isRight: hasDigest(digest),
  }));

/** @param {Wanted} file */
async function obtain({ path, sources, isRight }) {
  for (const source of sources) {
    const reply = await source();
    if (!reply?.ok) continue;
    const content = await reply.blob();
    if (!(await isRight(content))) continue;
    // Made anew, for a browser refuses a page that came by a redirect.
    const kept = new Response(content, { headers: reply.headers });
    // Without this, Chromium asks for the deck, and parses it, for each card that is turned.
    if (path.startsWith("assets/")) kept.headers.set("Cache-Control", "max-age=31536000");
    return kept;
  }
  throw new Error(`the host does not have this release's ${path}`);
}

/**
 * @param {string} name
 * @param {Wanted[]} files
 */
async function fill(name, files) {
  const cache = await caches.open(name);
  if (await cache.match(WHOLE)) return;
  const keeping = files.map(async (file) => {
    if (!(await cache.match(file.path))) await cache.put(file.path, await obtain(file));
  });
  // One failure must not cut the others short: what they bring spares the next try.
  await Promise.allSettled(keeping);
  try {
    await Promise.all(keeping);
    await cache.put(WHOLE, new Response());
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
    // The record needs the room more. The release still becomes the current one, or the old would
    // stay for ever: the next start comes from the host, and the old caches make way.
    await remove(name);
  }
}

// Following the host

/**
 * Each tab holds a lock on the name of each cache that it needs.
 * @param {string[]} spared
 */
async function removeUnused(spared) {
  const { held = [] } = await navigator.locks.query();
  const needed = [...spared, ...held.map(({ name }) => name)];
  for (const name of await ourCaches()) if (!needed.includes(name)) await remove(name);
}

/**
 * @param {Release} release
 * @param {string} wanted a language, which this release may have dropped
 */
async function take(release, wanted) {
  const editions = Object.entries(release.languages);
  const [language, edition] = /** @type {[string, Edition]} */ (
    editions.find(([tag]) => tag === wanted) ?? editions[0]
  );
  const [site, engine] = [`${OURS}${release.id} ${language}`, OURS + release.engineFolder];
  await fill(site, siteFiles(release, edition));
  const engines = (await ourCaches()).filter((name) => name.startsWith(`${OURS}engine/`));
  // The first engine is the page's to fetch, for it shows the progress.
  if ((await areWhole(engines)).some(Boolean)) await fill(engine, engineFiles(release, engines));
  // A page of the release before may be on its way to a tab, which has yet to take its locks.
  const previous = await currentCaches();
  await (await caches.open(CURRENT)).put(WHOLE, new Response(JSON.stringify([site, engine])));
  await removeUnused([CURRENT, site, engine, ...previous]);
}

/** A browser would keep this worker for ever, whatever the host has put in the game's place. */
async function retire() {
  const page = await fetch(scope, { cache: "no-store" });
  if (!page.ok || (await page.text()).includes("canfield-release")) return;
  // Pages come from the host from now on. Open tabs keep their files, and the worker, to the end.
  await removeUnused(await currentCaches()); // As above, a page may be on its way.
  if ((await ourCaches()).length === 0) await registration.unregister();
}

/**
 * Whatever fails, the current release stays, and so does what has come of the next.
 * @param {string} [language] the one to keep, if a tab has named it
 */
async function followHost(language) {
  const follow = async () => {
    const list = await fetch(LIST, { cache: "no-cache" });
    if (list.status === 404 || list.status === 410) return retire();
    const wanted = language ?? (await keptLanguage());
    if (wanted) await take(await list.json(), wanted);
  };
  await navigator.locks.request(`${OURS}update`, follow).catch(() => {});
  await tellTabs();
}

/** The message is the language in which a reload would need no network, or null. */
async function tellTabs() {
  const language = (await keptSite()) ? await keptLanguage() : null;
  for (const tab of await clients.matchAll()) tab.postMessage(language);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
// A message is a tab's language. A tab that was reloaded by force is not yet this worker's.
worker.addEventListener("message", (event) =>
  event.waitUntil(
    clients
      .claim()
      .then(tellTabs)
      .then(() => followHost(event.data)),
  ),
);
