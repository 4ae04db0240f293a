// What the rest of the page may ask of the record.

import { Emitter } from "../core/emitter.js";
import { savedGames } from "../core/shelf.js";

/** @type {Emitter<{ change: null }>} */
export const ledger = new Emitter();

/**
 * The latest deal numbers that the player has had at this grade, to be avoided in a new game.
 * @param {string} grade
 * @returns {Promise<number[]>}
 */
export async function dealtNumbers(grade) {
  return savedGames()
    .filter((game) => game.grade === grade)
    .map((game) => Number(game.deal))
    .filter(Number.isSafeInteger);
}

/**
 * The scored games that were begun, other than the one with this id, and their cards at home.
 * @param {string} except
 */
export async function scoredTotals(except) {
  const games = savedGames().filter((game) => game.scored && game.id !== except);
  return { games: games.length, home: 52 * games.filter((game) => game.wonAt).length };
}
