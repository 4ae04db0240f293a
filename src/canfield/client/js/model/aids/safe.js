// The cards that automatic play may send home: those that cannot lose the game by going.
//
// Each rule holds for every order of the hidden cards, and looks at none of them.
//
// A card is *spent* when no win needs it to hold another: every card that could lie on it is home
// already, or is next for its own foundation and is itself spent. With the full wrap that is seldom
// true of a base card, which holds the last cards of the suits.
//
// Proof that a spent card C may go home. Take any line that wins, and play it again with C sent home
// first. Call C a ghost. Whenever the line lays cards on a ghost, send them home instead, top first,
// and call them ghosts too: they are spent and their foundations are ready. Skip the moves of ghosts.
// No real card lies on a ghost, so each column is the line's own without its ghosts, each foundation
// is at least as high, and every other move is still legal: ghosts lie only at the ends of columns, so
// what is a whole column, a last card or a space in the line is one for us. Two things need care.
//
// - The reserve, where it refills columns by itself. Where the line has a column of nothing but
//   ghosts, we have the line's top reserve card in it, alone. From there it can go wherever the
//   reserve's top can, for it is a whole column and the line has no space. When it goes, the next
//   takes its place. If the line deals it into another column, swap the two columns' names.
// - The stock. Taking C from the waste early must leave every other card as easy to reach. It does
//   when cards are turned one at a time: skip the draw that turns C. It does when C is the very last
//   card: no group shifts, and what C covered now ends the pass. Any other card would regroup the
//   stock, so it stays.
//
// With take-back, a card at home may return to lie on C, and the proof fails. It still holds for a
// base card under `wrap=cut`, on which nothing ever lies. Any other spent card goes only if it could
// come straight back, so that the old table is one move away.
//
// When the game can be finished without laying any card on another, that line is the one to play
// again, and every card is as good as spent.

import { DECK } from "../rulebook/cards.js";
import { movesOf, tableOf, tablesOf } from "../rulebook/game.js";
import { buildsOn, fitsHome, moveTo, obstacleTo, play } from "../rulebook/moves.js";
import {
  cardsAtHome,
  cardsIn,
  columnsOf,
  isColumn,
  isFoundation,
  pileOf,
  topOf,
} from "../rulebook/table.js";
import { finishWith } from "./endings.js";
import { isStockKnown, talonOf } from "./stock.js";

/**
 * The move that automatic play makes now, if it makes one. It never undoes a take-back.
 * @param {Game} game
 */
export function safeMove(game) {
  const table = tableOf(game);
  /** @type {Pile[]} */
  const piles = ["reserve", ...columnsOf(table)];
  if (table.rules.draw === "1" || !topOf(table, "stock")) piles.push("waste");
  const card = piles
    .flatMap((pile) => topOf(table, pile) ?? [])
    .filter((top) => fitsHome(table, top) && !wasTakenBack(game, top))
    .find((top) => isSafe(table, top) || isFinishCertain(game));
  return card && `${card}-F`;
}

/** @type {(table: Table, card: string) => string[]} */
const mayLieOn = (table, card) => DECK.filter((other) => buildsOn(table, other, card));

/** @type {(table: Table, card: string) => boolean} */
function isSafe(table, card) {
  const mayBeNeeded = table.rules["take-back"] === "yes" && mayLieOn(table, card).length > 0;
  return (!mayBeNeeded || canComeBack(table, card)) && isSpent(table, card);
}

/** @type {(table: Table, card: string) => boolean} */
const isSpent = (table, card) =>
  mayLieOn(table, card).every(
    (held) => cardsAtHome(table).includes(held) || (fitsHome(table, held) && isSpent(table, held)),
  );

/**
 * Whether one move undoes the card's trip home, as none does after a refill.
 * @type {(table: Table, card: string) => boolean}
 */
function canComeBack(table, card) {
  const [pile, after] = [pileOf(table, card), play(table, `${card}-F`)];
  const isRefilled = cardsIn(after, "reserve") !== cardsIn(table, "reserve") && topOf(after, pile);
  return isColumn(pile) && !isRefilled && !obstacleTo(after, moveTo(card, pile));
}

/**
 * Whether the game finishes from the end of this pass, which no turn of the stock can spoil.
 * @param {Game} game
 */
function isFinishCertain(game) {
  const [table, talon] = [tableOf(game), talonOf(tableOf(game))];
  if (talon.cards.length > 0 && table.redeals !== Infinity) return false;
  // Turned singly and without limit, the stock plays alike in any order.
  if (talon.draw > 1 && !isStockKnown(game)) return false;
  return finishWith(table, { ...talon, turned: talon.cards.length }).length > 0;
}

/** @type {(game: Game, card: string) => boolean} */
const wasTakenBack = (game, card) =>
  movesOf(game).some((move, index) => {
    const before = /** @type {Table} */ (tablesOf(game)[index]);
    return move.startsWith(card) && isFoundation(pileOf(before, card));
  });
