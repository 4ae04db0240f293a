// All the player's games, in memory, and kept in step with storage and with other tabs.
// The archive has them all, but it is slow and may fail. So the recent ones are also in
// localStorage, with their undo history, each under a key of its own.

import { Emitter } from "../emitter.js";
import { archive, readArchive } from "./archive.js";
import { zoneNow } from "./days.js";
import { FULL, SHORT } from "./formats.js";
import { counting, isInProgress, merge } from "./game-record.js";
import { keysStarting, read, remove, write } from "./storage.js";

/** @import { GameRecord } from "./game-record.js" */

const MOST_IN_PROGRESS = 50;
const MOST_IDLE = 5;
/** Play does not wait longer than this for an archive that is slow to open. */
const PATIENCE_MS = 1000;
const KEY = "game.";

/**
 * Its `change` is about games other than the one that is being played in this tab.
 * @type {Emitter<{ change: null }>}
 */
export const record = new Emitter();

/** @type {Map<string, GameRecord>} */
const games = new Map();
/** @type {Set<string>} the games of which the archive has a copy that cannot be read */
const unreadable = new Set();
const otherTabs = new BroadcastChannel("canfield.results.1");

/** @param {GameRecord} game */
function learn(game) {
  const merged = merge(game, games.get(game.id));
  games.set(game.id, merged);
  return merged;
}

/** @param {GameRecord} game a deal that was only seen matters only if it could be dealt again */
export const isWorthKeeping = ({ begun, grade }) => begun || grade !== null;

/** @param {GameRecord[]} changed */
function publish(changed) {
  const kept = changed.map(learn).filter(isWorthKeeping);
  otherTabs.postMessage(kept.map(SHORT.encode));
  return archive(kept);
}

otherTabs.onmessage = ({ data }) => {
  for (const game of data) learn(SHORT.decode(game));
  record.emit("change", null);
};

/** @type {ReturnType<typeof readArchive> | null} */
let loading = null;

/** Read the archive, unless that has been done. It gives the trouble if it failed. */
export function load() {
  loading ??= (async () => {
    // These are written at once, so they have any move that a closing page failed to archive.
    publish(recentGames());
    const trouble = await readArchive((id, game) => (game ? learn(game) : unreadable.add(id)));
    if (trouble) loading = null;
    record.emit("change", null);
    return trouble;
  })();
  return loading;
}

const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
export const loadedOrLate = () => Promise.race([load(), patience]);

/** @returns {GameRecord[]} what counts of each game, the latest first */
export const allGames = () =>
  Array.from(games.values(), counting).sort(
    (a, b) => b.movedAt - a.movedAt || (a.id < b.id ? -1 : 1),
  );

/** How many games are stored here, but damaged or from a newer release. */
export function countUnreadable() {
  const ids = new Set([...unreadable, ...keysStarting(KEY).map((key) => key.slice(KEY.length))]);
  return [...ids].filter((id) => !games.has(id) && !savedGame(id)).length;
}

/** @param {string} id */
export const recentGame = (id) => read(KEY + id, FULL);

/** @returns {GameRecord[]} the one that was last on the table first */
export const recentGames = () =>
  keysStarting(KEY)
    .flatMap((key) => read(key, FULL) ?? [])
    .sort((a, b) => b.touchedAt - a.touchedAt);

/**
 * @param {string | null} id
 * @returns {GameRecord | null} a copy to play on
 */
export function savedGame(id) {
  const recent = id && recentGame(id);
  return structuredClone(recent ? learn(recent) : (games.get(id ?? "") ?? null));
}

/**
 * Merge `game` into the record.
 * @param {GameRecord} game
 */
export function keep(game) {
  const merged = merge(structuredClone(game), recentGame(game.id));
  // A tab that is further on may be writing its next move just now.
  if (merged.movedAt === game.movedAt) write(KEY + game.id, FULL, merged);
  publish([merged]);
  return merged;
}

/**
 * Keep the game on the table. It takes on any win or help that another tab has saved for it.
 * @param {GameRecord} game
 */
export function save(game) {
  game.touchedAt = Math.max(Date.now(), game.touchedAt + 1);
  const { win, wonAt, helped, hints, undos, elapsed } = keep(game);
  Object.assign(game, { win, wonAt, helped, hints, undos, elapsed });
}

/**
 * Make this the latest copy of `game`, whatever has happened to the clock.
 * @param {GameRecord} game
 */
export function markMoved(game) {
  const last = Math.max(game.movedAt, recentGame(game.id)?.movedAt ?? 0);
  Object.assign(game, { movedAt: Math.max(Date.now(), last + 1), zone: zoneNow() });
}

/**
 * Make `game` the one that the next visit resumes, and let the oldest recent games go.
 * @param {GameRecord} game
 */
export async function bringToFront(game) {
  const recent = recentGames();
  if (recent[0]?.id !== game.id) {
    game.touchedAt = recent[0]?.touchedAt ?? 0;
    save(game);
  }
  const others = recent.filter(({ id }) => id !== game.id);
  const surplus = [
    ...others.filter(isInProgress).slice(MOST_IN_PROGRESS),
    ...others.filter((other) => !isInProgress(other)).slice(MOST_IDLE),
  ];
  const trouble = await publish(surplus);
  // While the archive fails, these are all that there is.
  for (const { id, begun } of surplus) if (!trouble || !begun) remove(KEY + id, FULL);
}

/**
 * Merge in games from elsewhere, all or none.
 * @param {GameRecord[]} brought
 * @returns the games that this changed, or the trouble that stopped it
 */
export async function addGames(brought) {
  const unread = await load();
  /** @type {Map<string, GameRecord>} */
  const changed = new Map();
  const spelt = (/** @type {GameRecord} */ game) => JSON.stringify(SHORT.encode(game));
  for (const game of brought) {
    const known = changed.get(game.id) ?? games.get(game.id);
    const merged = merge(game, known);
    if (!known || spelt(merged) !== spelt(known)) changed.set(game.id, merged);
  }
  const added = [...changed.values()];
  const trouble = unread ?? (await archive(added));
  if (trouble) return { added: [], trouble };
  for (const game of added) {
    const recent = recentGame(game.id);
    if (recent) write(KEY + game.id, FULL, { ...merge(game, recent), touchedAt: recent.touchedAt });
    learn(game);
  }
  otherTabs.postMessage(added.map(SHORT.encode));
  record.emit("change", null);
  return { added, trouble: null };
}
