// Where a tap sends a card. It looks only at cards that lie face up: see docs/playing.md.

import { cardOf } from "../rulebook/cards.js";
import { buildsOn, fitsHome, legalMoves, placeOf } from "../rulebook/moves.js";
import { cardsIn, columnsOf, isColumn, pileOf, topOf } from "../rulebook/table.js";

/**
 * A card that is waiting to be played on `card`, if one is.
 * @param {Table} table
 * @param {string} card
 */
export function waitingFor(table, card) {
  // A card that is in a column already would be no more use to a whole column in another.
  const columns = isColumn(pileOf(table, card)) ? [] : columnsOf(table);
  const waiting = [topOf(table, "reserve"), ...columns.map((pile) => cardsIn(table, pile)[0])];
  return waiting.find((other) => other && buildsOn(table, other, card));
}

/**
 * The move that a tap on `card` makes, if it has one worth making.
 * @param {Table} table
 * @param {string} card
 */
export function tapMove(table, card) {
  const columns = columnsOf(table);
  const from = pileOf(table, card);
  const source = columns.indexOf(from);

  /** The worst first, so that the lists compare as text. Null if it would only change columns. */
  function drawbacks(/** @type {string} */ move) {
    const to = placeOf(table, move);
    if (!isColumn(to)) return [Boolean(waitingFor(table, card)), false];
    const under = topOf(table, to);
    // From one column to an empty one, a card is no more use to the card that awaits it.
    const isIdle = !under && source >= 0;
    if (isIdle && cardsIn(table, from)[0] === card) return null;
    const blocksACard = Boolean(under && fitsHome(table, under));
    const stepsRight = (columns.indexOf(to) - source - 1 + columns.length) % columns.length;
    return [isIdle, true, !under, blocksACard, stepsRight];
  }

  return legalMoves(table)
    .filter((move) => cardOf(move) === card && drawbacks(move))
    .sort((a, b) => (`${drawbacks(a)}` < `${drawbacks(b)}` ? -1 : 1))[0];
}
