// The player's record and settings, kept in step with other tabs.
// The archive has every game, but it is slow and may fail. So the recent ones are also in
// localStorage, with their undo history, each under a key of its own.

import { FULL, SHORT } from "../model/record/formats.js";
import { isInProgress, isWorthKeeping, merge } from "../model/record/game-record.js";
import { mergeTraining, NO_TRAINING, TRAINING } from "../model/record/training.js";
import { createArchive } from "./archive.js";
import { createShelf } from "./local.js";

const MOST_IN_PROGRESS = 50;
const MOST_IDLE = 5;

/** @type {Format<Record<string, unknown>>} */
const PLAIN = { version: 1, encode: (data) => data, decode: (data) => data };

/** @param {(action: Action) => void} tell */
export function createStore(tell) {
  /** @type {ReportTrouble} */
  const report = (trouble, key) => tell({ type: "storage-failed", trouble, key });
  const archive = createArchive(report);
  const recent = createShelf("game.", FULL, report);
  const settings = createShelf("settings", PLAIN, report);
  const training = createShelf("training", TRAINING, report);
  /** Written when only the archive has changed, for other tabs hear of nothing else. */
  const archiveChanged = createShelf("archive-changed", PLAIN, report);
  /** @type {Set<string>} the games of which the archive has a copy that cannot be read */
  const unreadable = new Set();
  /** @type {Promise<Trouble | null> | null} */
  let loading = null;

  /** The one that was last on the table first. */
  function recentGames() {
    const games = recent.ids().flatMap((id) => recent.read(id) ?? []);
    return games.sort((a, b) => b.touchedAt - a.touchedAt);
  }

  /** Read the archive, unless that has been done. It gives the trouble if it failed. */
  function load() {
    loading ??= readAll();
    return loading;
  }

  async function readAll() {
    // These are written at once, so they have any move that a closing page failed to archive.
    archive.add(recentGames().filter(isWorthKeeping));
    /** @type {GameRecord[]} */
    const games = [];
    const trouble = await archive.read((id, game) =>
      game ? games.push(game) : unreadable.add(id),
    );
    if (trouble) loading = null;
    tell({ type: "games-read", games: [...games, ...recentGames()], areAll: !trouble });
    return trouble;
  }

  /**
   * Merge `game` into the record.
   * @param {GameRecord} game
   * @param {number} [after] given for the game on the table: it counts as touched after this
   */
  async function keep(game, after) {
    const stored = recent.read(game.id);
    const last = stored?.touchedAt ?? 0;
    const touchedAt = after === undefined ? last : Math.max(Date.now(), last + 1, after + 1);
    const merged = merge({ ...game, touchedAt }, stored);
    // A tab that is further on may be writing its next move just now.
    if (merged.movedAt === game.movedAt) recent.write(merged, game.id);
    // If the archive works again, read what could not be read before.
    if (isWorthKeeping(merged) && !(await archive.add([merged]))) load();
  }

  return {
    recentGames,
    load,
    keep,

    /** @param {string} [key] what another tab has written. Without it, all but the archive is read. */
    hear(key) {
      if (!key || key === settings.key)
        tell({ type: "settings-read", chosen: settings.read() ?? {} });
      if (!key || key === training.key)
        tell({ type: "training-read", training: training.read() ?? {} });
      const game = key?.startsWith(recent.key) && recent.read(key.slice(recent.key.length));
      if (game || !key) tell({ type: "games-read", games: game ? [game] : recentGames() });
      if (key === archiveChanged.key) loading = readAll();
    },

    /** @param {Record<string, unknown>} choices */
    choose: (choices) => settings.write({ ...settings.read(), ...choices }),

    /** @param {Training} done it is merged with what is stored */
    train(done) {
      const stored = training.read() ?? NO_TRAINING;
      const merged = mergeTraining(stored, done);
      if (merged !== stored) training.write(merged);
    },

    /** @param {GameRecord} game the next visit resumes it, and the oldest recent games go */
    async bringToFront(game) {
      const others = recentGames().filter(({ id }) => id !== game.id);
      keep(game, others[0]?.touchedAt ?? 0);
      const surplus = [
        ...others.filter(isInProgress).slice(MOST_IN_PROGRESS),
        ...others.filter((other) => !isInProgress(other)).slice(MOST_IDLE),
      ];
      const trouble = await archive.add(surplus.filter(isWorthKeeping));
      // While the archive fails, these are all that there is.
      for (const { id, begun } of surplus) if (!trouble || !begun) recent.remove(id);
    },

    /** @param {string} id */
    async forget(id) {
      recent.remove(id);
      await archive.remove(id);
      archiveChanged.write({ at: Date.now(), id });
    },

    /**
     * Merge in games from elsewhere, all or none.
     * @param {GameRecord[]} brought
     * @param {Map<string, GameRecord>} known the whole record
     * @returns the games that this changed, or the trouble that stopped it
     */
    async add(brought, known) {
      /** @type {Map<string, GameRecord>} */
      const changed = new Map();
      const spelt = (/** @type {GameRecord} */ game) => JSON.stringify(SHORT.encode(game));
      for (const game of brought) {
        const ours = changed.get(game.id) ?? known.get(game.id);
        const merged = merge(game, ours);
        if (!ours || spelt(merged) !== spelt(ours)) changed.set(game.id, merged);
      }
      const added = [...changed.values()];
      const trouble = await archive.add(added);
      if (trouble || added.length === 0) return { added: [], trouble };
      for (const game of added) if (recent.read(game.id)) keep(game);
      archiveChanged.write({ at: Date.now() });
      tell({ type: "games-read", games: added });
      return { added, trouble };
    },

    /** Those that are damaged or from a newer release. A sound copy of one may be known too. */
    unreadableIds: () => [
      ...new Set([...unreadable, ...recent.ids().filter((id) => !recent.read(id))]),
    ],
  };
}
