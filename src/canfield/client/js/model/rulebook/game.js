// A game is rules, a deal and moves. Its tables follow from those by replay.

import { t } from "../words/language.js";
import { cardsOf } from "./cards.js";
import { obstacleTo, play } from "./moves.js";
import { readRules, tryToRead, Unreadable } from "./notation.js";
import { refusalOf } from "./refusals.js";
import { layOutDeal } from "./table.js";

/**
 * @typedef {object} Game
 * @property {string} deal
 * @property {string} rules in their usual spelling
 * @property {string[]} line every move, those undone too
 * @property {number} played how many of them are on the table
 */

/** @type {WeakMap<string[], { of: string, tables: Table[] }>} by each line that is still in use */
const replays = new WeakMap();

/**
 * The table as it was dealt, and after each move of the line. An illegal one is `Unreadable`.
 * @param {Game} game
 * @param {Table[]} [known] the first of them, which need no replay
 */
export function tablesOf({ deal, rules, line }, known) {
  const [of, kept] = [`${rules} ${deal}`, replays.get(line)];
  if (kept?.of === of) return kept.tables;
  const tables = known ?? [layOutDeal(cardsOf(deal), readRules(rules).rules)];
  for (const move of line.slice(tables.length - 1)) {
    const table = /** @type {Table} */ (tables.at(-1));
    if (obstacleTo(table, move)) {
      const place = t("move {number}, {move}", { number: tables.length, move });
      throw new Unreadable(`${place}: ${refusalOf(table, move)}`);
    }
    tables.push(play(table, move));
  }
  replays.set(line, { of, tables });
  return tables;
}

/** @param {Game} game */
export const tableOf = (game) => /** @type {Table} */ (tablesOf(game)[game.played]);

/** @param {Game} game one from storage, which has no table if it cannot be replayed */
export const tableIfLegal = (game) => tryToRead(() => tableOf(game));

/** @param {Game} game */
export const movesOf = ({ line, played }) => line.slice(0, played);

/**
 * `game` with these legal moves ahead of it, in place of those that were undone.
 * @template {Game} Kind
 * @param {Kind} game
 * @param {string[]} moves
 * @returns {Kind}
 */
export function withMovesAhead(game, moves) {
  const longer = { ...game, line: [...movesOf(game), ...moves] };
  tablesOf(longer, tablesOf(game).slice(0, game.played + 1));
  return longer;
}
