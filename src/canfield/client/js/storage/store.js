// The player's record and settings, kept in step with other tabs.
// The archive has every game, but it is slow and may fail. So the recent ones are also in
// localStorage, with their undo history, each under a key of its own.

import { FULL, SHORT } from "../model/record/formats.js";
import { isInProgress, isWorthKeeping, merge } from "../model/record/game-record.js";
import { mergeTraining, NO_TRAINING, TRAINING } from "../model/record/training.js";
import { Archive } from "./archive.js";
import { Local, PREFIX } from "./local.js";

/** @import { Format, Report } from "./troubles.js" */

const MOST_IN_PROGRESS = 50;
const MOST_IDLE = 5;
const GAME = "game.";
const SETTINGS = "settings";
const PUZZLES = "training";
/** Written when only the archive has changed, for other tabs hear of nothing else. */
const ARCHIVE_CHANGED = "archive-changed";

/** @type {Format<Record<string, unknown>>} */
const PLAIN = { version: 1, encode: (data) => data, decode: (data) => data };

export class Store {
  #tell;
  #local;
  #archive;
  /** @type {ReturnType<Archive["read"]> | null} */
  #loading = null;
  /** @type {Set<string>} the games of which the archive has a copy that cannot be read */
  #unreadable = new Set();

  /** @param {(action: Action) => void} tell */
  constructor(tell) {
    /** @type {Report} */
    const report = (trouble, key) => tell({ type: "storage-failed", trouble, key });
    this.#tell = tell;
    this.#local = new Local(report);
    this.#archive = new Archive(report);
  }

  settings() {
    return this.#local.read(SETTINGS, PLAIN) ?? {};
  }

  /** @param {Record<string, unknown>} choices */
  choose(choices) {
    this.#local.write(SETTINGS, PLAIN, { ...this.settings(), ...choices });
  }

  training() {
    return this.#local.read(PUZZLES, TRAINING) ?? NO_TRAINING;
  }

  /** @param {Training} training it is merged with what is stored */
  train(training) {
    const stored = this.training();
    const merged = mergeTraining(stored, training);
    if (merged !== stored) this.#local.write(PUZZLES, TRAINING, merged);
  }

  /** @returns {GameRecord[]} the one that was last on the table first */
  recentGames() {
    return this.#local
      .keysStarting(GAME)
      .flatMap((key) => this.#local.read(key, FULL) ?? [])
      .sort((a, b) => b.touchedAt - a.touchedAt);
  }

  /** Read the archive, unless that has been done. It gives the trouble if it failed. */
  load() {
    this.#loading ??= this.#readAll();
    return this.#loading;
  }

  async #readAll() {
    // These are written at once, so they have any move that a closing page failed to archive.
    this.#archive.add(this.recentGames().filter(isWorthKeeping));
    /** @type {GameRecord[]} */
    const games = [];
    const trouble = await this.#archive.read((id, game) =>
      game ? games.push(game) : this.#unreadable.add(id),
    );
    if (trouble) this.#loading = null;
    this.#tell({ type: "games-read", games: [...games, ...this.recentGames()], areAll: !trouble });
    return trouble;
  }

  /**
   * Take in what another tab has written.
   * @param {string} key in localStorage
   */
  hear(key) {
    const name = key.slice(PREFIX.length);
    const game = key.startsWith(PREFIX + GAME) && this.#local.read(name, FULL);
    if (game) this.#tell({ type: "games-read", games: [game] });
    if (key === PREFIX + SETTINGS) this.#tell({ type: "settings-read", chosen: this.settings() });
    if (key === PREFIX + PUZZLES) this.#tell({ type: "training-read", training: this.training() });
    if (key === PREFIX + ARCHIVE_CHANGED) this.#loading = this.#readAll();
  }

  /**
   * Merge `game` into the record.
   * @param {GameRecord} game
   * @param {number} [after] given for the game on the table: it counts as touched after this
   */
  async keep(game, after) {
    const stored = this.#local.read(GAME + game.id, FULL);
    const last = stored?.touchedAt ?? 0;
    const touchedAt = after === undefined ? last : Math.max(Date.now(), last + 1, after + 1);
    const merged = merge({ ...game, touchedAt }, stored);
    // A tab that is further on may be writing its next move just now.
    if (merged.movedAt === game.movedAt) this.#local.write(GAME + game.id, FULL, merged);
    // If the archive works again, read what could not be read before.
    if (isWorthKeeping(merged) && !(await this.#archive.add([merged]))) this.load();
  }

  /**
   * Make `game` the one that the next visit resumes, and let the oldest recent games go.
   * @param {GameRecord} game
   */
  async bringToFront(game) {
    const others = this.recentGames().filter(({ id }) => id !== game.id);
    this.keep(game, others[0]?.touchedAt ?? 0);
    const surplus = [
      ...others.filter(isInProgress).slice(MOST_IN_PROGRESS),
      ...others.filter((other) => !isInProgress(other)).slice(MOST_IDLE),
    ];
    const trouble = await this.#archive.add(surplus.filter(isWorthKeeping));
    // While the archive fails, these are all that there is.
    for (const { id, begun } of surplus)
      if (!trouble || !begun) this.#local.remove(GAME + id, FULL);
  }

  /** @param {string} id */
  async forget(id) {
    this.#local.remove(GAME + id, FULL);
    await this.#archive.remove(id);
    this.#local.write(ARCHIVE_CHANGED, PLAIN, { at: Date.now(), id });
  }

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
    const trouble = await this.#archive.add(added);
    if (trouble || added.length === 0) return { added: [], trouble };
    for (const game of added) if (this.#local.read(GAME + game.id, FULL)) this.keep(game);
    this.#local.write(ARCHIVE_CHANGED, PLAIN, { at: Date.now() });
    this.#tell({ type: "games-read", games: added });
    return { added, trouble };
  }

  /**
   * How many games are stored here, but damaged or from a newer release.
   * @param {Map<string, GameRecord>} known
   */
  countUnreadable(known) {
    const recent = this.#local.keysStarting(GAME).filter((key) => !this.#local.read(key, FULL));
    const ids = new Set([...this.#unreadable, ...recent.map((key) => key.slice(GAME.length))]);
    return [...ids].filter((id) => !known.has(id)).length;
  }
}
