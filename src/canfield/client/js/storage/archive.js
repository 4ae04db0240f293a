// Every game, in IndexedDB. With their moves, they would outgrow localStorage.

import { SHORT } from "../model/record/formats.js";
import { merge } from "../model/record/game-record.js";
import { decoded, troubleOf } from "./troubles.js";

/** @import { Report } from "./troubles.js" */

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

/** Each method gives the trouble that stopped it, or null. */
export class Archive {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
  }

  /** @param {(id: string, game: GameRecord | null) => void} take with null if it cannot be read */
  read(take) {
    return this.#work(async (database) => {
      for (let rest = null; ; ) {
        /** @type {any[]} */
        const page = await answerTo(
          database.transaction(STORE).objectStore(STORE).getAll(rest, PAGE),
        );
        for (const data of page)
          take(String(data.id).replace(/\.damaged\.\d+$/, ""), this.#gameIn(data));
        if (page.length < PAGE) return;
        rest = IDBKeyRange.lowerBound(page.at(-1).id, true);
      }
    });
  }

  /**
   * Merge `games` in, all or none. Tabs take turns at this, so neither undoes the other's work.
   * @param {GameRecord[]} games
   */
  add(games) {
    return this.#change((store, refuse) => {
      for (const game of games) {
        const request = store.get(game.id);
        request.onsuccess = () => {
          const old = request.result;
          if (old?.version > SHORT.version)
            return refuse(new DOMException("a newer release has this game", "VersionError"));
          const theirs = old && this.#gameIn(old);
          // It is kept beside the sound copy, so that a backup can mend the record.
          if (old && !theirs) store.put({ ...old, id: `${old.id}.damaged.${Date.now()}` });
          const text = JSON.stringify({
            ...SHORT.encode(merge(game, theirs)),
            version: SHORT.version,
          });
          if (text !== JSON.stringify(old)) store.put(JSON.parse(text));
        };
      }
    });
  }

  /** @param {string} id */
  remove(id) {
    return this.#change((store) => store.delete(id));
  }

  /** @param {unknown} data */
  #gameIn(data) {
    return decoded(
      () => data,
      SHORT,
      (trouble) => this.#report(trouble, STORE),
    );
  }

  /** @param {(store: IDBObjectStore, refuse: (error: Error) => void) => void} change */
  #change(change) {
    return this.#work(
      (database) =>
        new Promise((resolve, reject) => {
          const transaction = database.transaction(STORE, "readwrite");
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error);
          change(transaction.objectStore(STORE), (error) => {
            reject(error);
            transaction.abort();
          });
        }),
    );
  }

  /**
   * Do `work`, which is safe to repeat. Each failure is followed by a new connection.
   * @param {(database: IDBDatabase) => Promise<unknown>} work
   * @returns {Promise<Trouble | null>}
   */
  async #work(work) {
    for (let failures = 0; ; failures += 1) {
      try {
        this.#connection ??= connect();
        await work(await this.#connection);
        return null;
      } catch (error) {
        this.#connection = null;
        if (failures === RETRIES_MS.length) {
          this.#report(troubleOf(error), STORE);
          return troubleOf(error);
        }
        await new Promise((resolve) => setTimeout(resolve, RETRIES_MS[failures]));
      }
    }
  }
}
