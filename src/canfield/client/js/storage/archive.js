// Every game, in IndexedDB. With their moves, they would outgrow localStorage.

import { SHORT } from "../model/record/formats.js";
import { merge } from "../model/record/game-record.js";
import { decoded, troubleOf } from "./troubles.js";

const STORE = "results";
/** Few enough to be read between two frames. */
const PAGE = 200;
/** After time in the background, WebKit's database may fail or never answer, and then work. */
const RETRIES_MS = [150, 600];
const PATIENCE_MS = 4000;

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

/** @param {ReportTrouble} report */
export function createArchive(report) {
  /** @type {Promise<IDBDatabase> | null} */
  let connection = null;

  /**
   * Do `work`, which is safe to repeat. Each failure is followed by a new connection.
   * @param {(database: IDBDatabase) => Promise<unknown>} work
   * @returns {Promise<Trouble | null>} the trouble that stopped it, as each method does
   */
  async function attempt(work, failures = 0) {
    try {
      connection ??= connect();
      await work(await connection);
      return null;
    } catch (error) {
      connection = null;
      if (failures < RETRIES_MS.length) {
        await new Promise((resolve) => setTimeout(resolve, RETRIES_MS[failures]));
        return attempt(work, failures + 1);
      }
      report(troubleOf(error), STORE);
      return troubleOf(error);
    }
  }

  /** @param {(store: IDBObjectStore) => unknown} write it aborts where a newer release has been */
  const change = (write) =>
    attempt(async (database) => {
      const transaction = database.transaction(STORE, "readwrite");
      write(transaction.objectStore(STORE));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () =>
          reject(transaction.error ?? new DOMException("", "VersionError"));
      });
    });

  /** @type {(store: IDBObjectStore, game: GameRecord) => void} */
  function mergeInto(store, game) {
    const request = store.get(game.id);
    request.onsuccess = () => {
      const old = request.result;
      if (old?.version > SHORT.version) return store.transaction.abort();
      const theirs = old && decoded(old, SHORT, report, STORE);
      // It is kept beside the sound copy, so that a backup can mend the record.
      if (old && !theirs) store.put({ ...old, id: `${old.id}.damaged.${Date.now()}` });
      const text = JSON.stringify({ ...SHORT.encode(merge(game, theirs)), version: SHORT.version });
      if (text !== JSON.stringify(old)) store.put(JSON.parse(text));
    };
  }

  return {
    /** @param {(id: string, game: GameRecord | null) => void} take with null if it cannot be read */
    read: (take) =>
      attempt(async (database) => {
        for (let rest = null; ; ) {
          const store = database.transaction(STORE).objectStore(STORE);
          /** @type {any[]} */
          const page = await answerTo(store.getAll(rest, PAGE));
          for (const data of page)
            take(`${data.id}`.replace(/\.damaged\.\d+$/, ""), decoded(data, SHORT, report, STORE));
          if (page.length < PAGE) return;
          rest = IDBKeyRange.lowerBound(page.at(-1).id, true);
        }
      }),

    /** @param {GameRecord[]} games all or none. Tabs take turns, so neither undoes the other's work. */
    add: (games) => change((store) => games.map((game) => mergeInto(store, game))),

    /** @param {string} id */
    remove: (id) => change((store) => store.delete(id)),
  };
}
