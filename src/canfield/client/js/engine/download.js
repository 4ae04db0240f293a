// Brings the engine's files to this device, and stores them where the service worker looks.
//
// They are those that release.json names, and not the page: a tab may outlive its release's files,
// and a later engine answers its questions as well.

/**
 * @typedef {{ path: string, size: number, integrity: string }} Listed as site/offline.py lists it
 * @typedef {Record<string, { address: string, content: Blob }>} Files by name
 * @typedef {{ files: Files } | Failure} Outcome
 * @typedef {ReturnType<typeof createDownload>} Download
 */

const MOST_SILENT_MS = 30_000;

/** The host answers, but not with the file. */
class WrongFile extends Error {}

/** @param {string} path */
const addressOf = (path) => new URL(path, location.href).href;
const cacheName = () => `canfield ${addressOf(".")} engine`;

/** @param {() => void} onChange is called when the share changes */
export function createDownload(onChange) {
  /** @type {Promise<Outcome> | null} */
  let underWay = null;
  /** @type {number | null} */
  let share = null;

  /** @param {number | null} next */
  function setShare(next) {
    if (share === next) return;
    share = next;
    onChange();
  }

  /** @returns {Promise<Outcome>} by one file at a time, which leaves the line to the game */
  async function gather() {
    try {
      const listed = Object.entries((await storedList()) ?? (await list("release.json?latest")));
      const total = listed.reduce((sum, [, { size }]) => sum + size, 0);
      let done = 0;
      /** @param {number} bytes */
      const onBytes = (bytes) =>
        setShare(Math.floor(100 * Math.min((done + bytes) / total, 1)) / 100);
      /** @type {Files} */
      const files = {};
      for (const [name, file] of listed) {
        const stored = await inCache((cache) => cache.match(file.path));
        const content = await (stored?.blob() ?? fetchFile(file, onBytes));
        files[name] = { address: addressOf(file.path), content };
        done += file.size;
      }
      return { files };
    } catch (error) {
      return { failure: error instanceof WrongFile ? "broken" : "offline" };
    } finally {
      underWay = null;
      setShare(null);
    }
  }

  return {
    /** From 0 to 1, or null while nothing is being fetched. */
    share: () => share,
    isStored: async () => Boolean(await storedList()),

    /** Every file: those that are stored, and the rest from the host. */
    run() {
      underWay ??= gather();
      return underWay;
    },
  };
}

/**
 * The service worker answers for the plain address, and leaves one with a query to the host.
 * @param {string} address
 * @returns {Promise<Record<string, Listed>>}
 */
async function list(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (isMissing(response)) throw new WrongFile(address);
  return (await response.json()).engine;
}

/** The list, if every file in it is stored. */
async function storedList() {
  return inCache(async (cache) => {
    const stored = (await cache.keys()).map(({ url }) => url);
    if (stored.length === 0) return null;
    const listed = await list("release.json");
    const isWhole = Object.values(listed).every(({ path }) => stored.includes(addressOf(path)));
    return isWhole ? listed : null;
  });
}

/**
 * Gives null on any failure: there is no cache over plain HTTP, or where cookies are blocked.
 * @template Result
 * @param {(cache: Cache) => Promise<Result>} use
 */
async function inCache(use) {
  try {
    return await use(await caches.open(cacheName()));
  } catch {
    return null;
  }
}

/** @param {Response} response */
const isMissing = ({ status }) => [403, 404, 410].includes(status);

/**
 * Not with fetch's own `integrity`, which shows no progress.
 * @param {Listed} file
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} [cache]
 * @returns {Promise<Blob>}
 */
async function fetchFile(file, onBytes, cache = "default") {
  const hangUp = new AbortController();
  const giveUpLater = () => setTimeout(() => hangUp.abort(), MOST_SILENT_MS);
  let [timer, bytes] = [giveUpLater(), 0];
  onBytes(0);
  const response = await fetch(file.path, { cache, signal: hangUp.signal });
  if (!response.ok && !isMissing(response)) throw new Error("the host is down or busy");
  const reader = response.body?.getReader();
  const pieces = [];
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    clearTimeout(timer);
    timer = giveUpLater();
    pieces.push(piece.value);
    bytes += piece.value.length;
    onBytes(bytes);
  }
  const content = new Blob(pieces);
  if (!(await isRight(content, file))) {
    if (cache === "reload") throw new WrongFile(file.path);
    return fetchFile(file, onBytes, "reload"); // The browser's own cache may hold a bad copy.
  }
  const checked = new Response(content, { headers: response.headers });
  // Part of an engine is of no use, and where there is no room the player's record needs it more.
  await inCache((cache) => cache.put(file.path, checked).catch(() => caches.delete(cacheName())));
  return content;
}

/**
 * @param {Blob} content
 * @param {Listed} file
 */
async function isRight(content, { size, integrity }) {
  if (!crypto.subtle) return content.size === size; // Plain HTTP, where nothing is stored either.
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
