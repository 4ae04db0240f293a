// The saved games: the one in progress, and those set aside. Each has a key of its own, so two
// tabs never write over each other's games. docs/client.md describes the fields.

import { keysStarting, read, remove, write } from "./storage.js";

/**
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 *
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} deal
 * @property {string} rules
 * @property {string[]} line
 * @property {number} played
 * @property {number[]} joined
 * @property {"new" | "daily" | "link" | "number"} origin
 * @property {string | null} date
 * @property {string[]} given
 * @property {boolean} restarted
 * @property {string | null} previous
 * @property {Verdict | null} verdict
 * @property {string | null} grade
 * @property {number | null} par
 * @property {boolean} scored
 * @property {number} hints
 * @property {number} undos
 * @property {boolean} helped
 * @property {number} elapsed
 * @property {number} startedAt
 * @property {number} touchedAt
 * @property {number | null} wonAt
 */

const MOST_IN_PROGRESS = 50;
const MOST_IDLE = 5;

const FORMAT = {
  version: 1,
  isSound: (/** @type {SavedGame} */ game) =>
    [game.id, game.deal, game.rules, game.origin].every((field) => typeof field === "string") &&
    [game.line, game.joined, game.given].every(Array.isArray) &&
    [game.hints, game.undos, game.elapsed, game.startedAt, game.touchedAt].every(Number.isFinite) &&
    Number.isInteger(game.played) &&
    game.played >= 0 &&
    game.played <= game.line.length,
};

/** @param {string} id */
export const keyOf = (id) => `game.${id}`;

/**
 * @param {Pick<SavedGame, "deal" | "rules" | "origin"> & Partial<SavedGame>} fields
 * @returns {SavedGame}
 */
export function freshGame(fields) {
  // Not `randomUUID`, which a phone that joins over plain HTTP does not have.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
  return {
    id,
    line: [],
    played: 0,
    joined: [],
    date: null,
    given: [],
    restarted: false,
    previous: null,
    verdict: null,
    grade: null,
    par: null,
    scored: false,
    hints: 0,
    undos: 0,
    helped: false,
    elapsed: 0,
    startedAt: Date.now(),
    touchedAt: 0,
    wonAt: null,
    ...fields,
  };
}

/**
 * Whether the player has made a move of their own in it.
 * @param {SavedGame} game
 */
export const isBegun = (game) => game.line.join() !== game.given.join();

/** @param {SavedGame} game */
export const isInProgress = (game) => isBegun(game) && !game.wonAt;

/**
 * @param {string} id
 * @returns {SavedGame | null}
 */
export const savedGame = (id) => read(keyOf(id), FORMAT);

/** @returns {SavedGame[]} the latest first */
export function savedGames() {
  return keysStarting(keyOf(""))
    .flatMap((key) => read(key, FORMAT) ?? [])
    .sort((a, b) => b.touchedAt - a.touchedAt);
}

/** @param {SavedGame} game */
export function save(game) {
  game.touchedAt = Math.max(Date.now(), game.touchedAt + 1);
  write(keyOf(game.id), FORMAT, game);
}

/**
 * Make `game` the one that the next visit resumes, whatever has happened to the clock.
 * @param {SavedGame} game
 */
export function bringToFront(game) {
  const games = savedGames();
  if (games[0]?.id === game.id && games[0].rules === game.rules) return;
  game.touchedAt = games[0]?.touchedAt ?? 0;
  save(game);
  const others = games.filter(({ id }) => id !== game.id);
  const surplus = [
    ...others.filter(isInProgress).slice(MOST_IN_PROGRESS),
    ...others.filter((other) => !isInProgress(other)).slice(MOST_IDLE),
  ];
  for (const { id } of surplus) remove(keyOf(id), FORMAT);
}
