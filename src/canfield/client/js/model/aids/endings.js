// The two ways in which a game is over before its last move: it finishes itself, or it is stuck.
// Both are asked after every move, so both are cheap, and neither is ever said wrongly.

import { remembered } from "../remembered.js";
import { cardOf, rankAbove, SUITS, suitOf } from "../rulebook/cards.js";
import { fittingMoves, legalMoves, play } from "../rulebook/moves.js";
import { arrangementOf, cardsAtHome, cardsIn, columnsOf, isWon, topOf } from "../rulebook/table.js";
import { stopsOf, taking, talonOf } from "./stock.js";

/** @import { Talon } from "./stock.js" */

const MOST_FINISHES_TRIED = 2000;
const MOST_REARRANGEMENTS = 500;

/** A win by draws, redeals and foundation moves alone, once the reserve is gone. Else no moves. */
export const finishOf = remembered((/** @type {Table} */ table) =>
  finishWith(table, talonOf(table)),
);

/**
 * A search for the order in which to send the talon's cards home. Only that order matters, since
 * each regroups the stock. A column's card goes as soon as it can.
 * @param {Table} table
 * @param {Talon} whole
 */
export function finishWith(table, whole) {
  if (topOf(table, "reserve")) return [];
  /** @type {Map<string, string | undefined>} for each card of a column, the card that lies on it */
  const covers = new Map();
  for (const column of columnsOf(table).map((pile) => cardsIn(table, pile))) {
    for (const [index, card] of column.entries()) covers.set(card, column[index + 1]);
  }
  const failed = new Set();

  /** @type {(card: string, home: Set<string>) => boolean} */
  const isNext = (card, home) =>
    card.startsWith(table.baseRank) || home.has(rankAbove(card.charAt(0), 12) + suitOf(card));

  /**
   * Send home every card of `free` that can go, one from each suit in turn.
   * @param {Set<string>} home it gains them
   * @param {typeof covers} free
   * @returns {string[]}
   */
  function sweep(home, free) {
    const moves = SUITS.flatMap((suit) => {
      const [card, cover] =
        [...free].find(([it]) => suitOf(it) === suit && !home.has(it) && isNext(it, home)) ?? [];
      if (!card || (cover && !home.has(cover))) return [];
      home.add(card);
      return `${card}-F`;
    });
    return moves.length > 0 ? [...moves, ...sweep(home, free)] : [];
  }

  /** @type {(home: Set<string>, talon: Talon) => string[] | null} */
  function search(home, talon) {
    const swept = sweep(home, covers);
    if (talon.cards.length === 0) return swept;
    const key = `${talon.cards} ${talon.turned} ${talon.redeals}`;
    if (failed.has(key) || failed.size > MOST_FINISHES_TRIED) return null;
    for (const stop of stopsOf(talon).filter(({ card }) => isNext(card, home))) {
      const rest = search(new Set(home).add(stop.card), taking(talon, stop));
      if (rest) return [...swept, ...stop.turns, `${stop.card}-F`, ...rest];
      if (talon.draw === 1) break; // Single cards have no groups to shift, so waiting gains nothing.
    }
    failed.add(key);
    return null;
  }

  // Where the columns block each other even with the whole talon laid open, nothing helps.
  const [atBest, laidOpen] = [new Set(cardsAtHome(table)), new Map(covers)];
  for (const card of whole.cards) laidOpen.set(card, undefined);
  sweep(atBest, laidOpen);
  return (atBest.size === 52 && search(new Set(cardsAtHome(table)), whole)) || [];
}

/** How the table is stuck, if it is, however the stock is turned. */
export const deadEndOf = remembered((/** @type {Table} */ table) => {
  if (isWon(table) || mayMakeProgress(table)) return null;
  return legalMoves(table).some(cardOf) ? "back-and-forth" : "no-moves";
});

/**
 * Whether some moves take a card from the reserve or the stock, or a new one home.
 *
 * Until they do, turning the stock and rearranging the columns have no effect on each other. So it
 * is enough to rearrange, and to try each card that can come to the top of the waste. With too many
 * arrangements to try, the answer is yes.
 * @param {Table} start
 */
function mayMakeProgress(start) {
  const reserve = cardsIn(start, "reserve");
  const toPlay = [...stopsOf(talonOf(start)).map(({ card }) => card), ...reserve.slice(-1)];
  const beenHome = cardsAtHome(start);
  const seen = new Set([arrangementOf(start)]);
  const tables = [start];
  for (const table of tables) {
    const hasAPlace = toPlay.some((card) => fittingMoves(table, card).length > 0);
    if (seen.size >= MOST_REARRANGEMENTS || hasAPlace) return true;
    for (const move of legalMoves(table).filter(cardOf)) {
      const after = play(table, move);
      const isNewAtHome = move.endsWith("F") && !beenHome.includes(move.slice(0, 2));
      if (isNewAtHome || cardsIn(after, "reserve").length < reserve.length) return true;
      if (!seen.has(arrangementOf(after))) tables.push(after);
      seen.add(arrangementOf(after));
    }
  }
  return false;
}
