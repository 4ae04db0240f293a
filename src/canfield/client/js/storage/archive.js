// Every game, in IndexedDB. With their moves, they would outgrow localStorage.

import { SHORT } from "./formats.js";
import { merge } from "./game-record.js";
import { decode, report, storage } from "./storage.js";

/**
 * @import { GameRecord } from "./game-record.js"
 * @import { Trouble } from "./storage.js"
 */

const STORE = "results";
/** Few enough to be read between two frames. */
const PAGE = 200;
/** After time in the background, WebKit's database may fail or never answer, and then work. */
const RETRIES_MS = [150, 600];
const PATIENCE_MS = 4000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @param {unknown} data */
const gameIn = (data) => decode(STORE, () => data, SHORT);

/**
 * @template Answer
 * @param {IDBRequest<Answer>} request
 * @param {number} [patience]
 * @returns {Promise<Answer>}
 */
const answerTo = (request, patience) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    if (patience) setTimeout(reject, patience, new DOMException("no answer", "TimeoutError"));
  });

function connect() {
  const request = indexedDB.open("canfield", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
  request.addEventListener("success", () => {
    // A newer release in another tab must be able to upgrade it.
    request.result.onversionchange = () => request.result.close();
  });
  return answerTo(request, PATIENCE_MS);
}

/**
 * Do `work`, which is safe to repeat. Each failure is followed by a new connection.
 * @param {(database: IDBDatabase) => Promise<unknown>} work
 * @returns {Promise<Trouble | null>}
 */
async function withDatabase(work) {
  for (let failures = 0; ; failures += 1) {
    try {
      connection ??= connect();
      await work(await connection);
      storage.emit("answered", null);
      return null;
    } catch (error) {
      connection = null;
      if (failures === RETRIES_MS.length) return report(STORE, error);
      await new Promise((resolve) => setTimeout(resolve, RETRIES_MS[failures]));
    }
  }
}

/** @param {(id: string, game: GameRecord | null) => void} take with null if it cannot be read */
export const readArchive = (take) =>
  withDatabase(async (database) => {
    for (let rest = null; ; ) {
      /** @type {any[]} */
      const page = await answerTo(
        database.transaction(STORE).objectStore(STORE).getAll(rest, PAGE),
      );
      for (const data of page) take(String(data.id).replace(/\.damaged\.\d+$/, ""), gameIn(data));
      if (page.length < PAGE) return;
      rest = IDBKeyRange.lowerBound(page.at(-1).id, true);
    }
  });

/**
 * Merge `games` in, all or none. Tabs take turns at this, so neither undoes the other's work.
 * @param {GameRecord[]} games
 */
export const archive = (games) =>
  withDatabase(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, "readwrite");
        const store = transaction.objectStore(STORE);
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        for (const game of games) {
          const request = store.get(game.id);
          request.onsuccess = () => {
            const old = request.result;
            if (old?.version > SHORT.version) {
              reject(new DOMException("a newer release has this game", "VersionError"));
              return transaction.abort();
            }
            const theirs = old && gameIn(old);
            // It is kept beside the sound copy, so that a backup can mend the record.
            if (old && !theirs) store.put({ ...old, id: `${old.id}.damaged.${Date.now()}` });
            const data = { ...SHORT.encode(merge(game, theirs)), version: SHORT.version };
            if (JSON.stringify(data) !== JSON.stringify(old)) store.put(data);
          };
        }
      }),
  );
