// What turning the stock can bring to the top of the waste, and the player's map of that.

import { movesOf, tableOf } from "../rulebook/game.js";
import { cardsIn, topOf } from "../rulebook/table.js";

/**
 * @typedef {ReturnType<typeof talonOf>} Talon
 * @typedef {ReturnType<typeof stopsOf>[number]} Stop
 */

/** @param {Table} table the waste and then the stock, an order that no draw or redeal changes */
export const talonOf = (table) => ({
  cards: [...cardsIn(table, "waste"), ...[...cardsIn(table, "stock")].reverse()],
  turned: cardsIn(table, "waste").length,
  redeals: table.redeals,
  draw: Number(table.rules.draw),
});

/**
 * Each card that comes to the top of the waste, with the `turns` that bring it there: in the rest of
 * this pass, and in the next. A third would only repeat the second.
 * @param {Talon} talon
 */
export function stopsOf({ cards, turned, redeals, draw }) {
  const stops = [];
  const turns = [];
  for (let passes = 0; ; ) {
    const card = cards[turned - 1];
    if (card) stops.push({ card, turns: [...turns], turned, redeals });
    if (turned < cards.length) {
      turned = Math.min(turned + draw, cards.length);
      turns.push("draw");
    } else {
      if (redeals === 0 || passes > 0) return stops;
      [turned, redeals, passes] = [0, redeals - 1, passes + 1];
      turns.push("redeal");
    }
  }
}

/**
 * The fewest turns that bring `card` to the top of the waste, if any do.
 * @param {Table} table
 * @param {string | null} card
 */
export const turnsTo = (table, card) =>
  stopsOf(talonOf(table)).find((stop) => stop.card === card)?.turns;

/**
 * The talon once the card at `stop` has been played.
 * @param {Talon} talon
 * @param {Stop} stop
 */
export const taking = ({ cards, draw }, { card, turned, redeals }) => ({
  cards: cards.filter((other) => other !== card),
  turned: turned - 1,
  redeals,
  draw,
});

/**
 * Whether every card of the stock has been seen.
 * @param {Game} game
 */
export const isStockKnown = (game) =>
  !topOf(tableOf(game), "stock") || movesOf(game).includes("redeal");

/**
 * @typedef {object} MappedCard
 * @property {string | null} card null if it has not been seen
 * @property {"now" | "this-pass" | "next-pass" | null} reach when it comes to the top, if it does
 */

/**
 * The stock as the player knows it, once the cards of `plan` have been played in turn, and the
 * cards that the last of them has `gained`.
 * @param {Game} game
 * @param {string[]} plan any card of it that cannot be reached in its turn is left out
 */
export function stockMap(game, plan, showsAll = false) {
  const table = tableOf(game);
  let talon = talonOf(table);
  const seen = showsAll || isStockKnown(game) ? talon.cards : cardsIn(table, "waste");
  const stopFor = (/** @type {string} */ card) =>
    seen.includes(card) ? stopsOf(talon).find((stop) => stop.card === card) : undefined;
  let before = seen;
  const taken = plan.filter((card) => {
    const stop = stopFor(card);
    if (stop) [before, talon] = [seen.filter(stopFor), taking(talon, stop)];
    return stop;
  });

  /** @type {MappedCard[][]} */
  const groups = [];
  // The groups are those of the next pass or, in the last, those that are still to be turned.
  const start = talon.redeals > 0 ? 0 : talon.turned;
  talon.cards.forEach((card, index) => {
    const turns = stopFor(card)?.turns;
    const when = turns?.includes("redeal") ? "next-pass" : turns?.length ? "this-pass" : "now";
    if (index === 0 || (index - start) % talon.draw === 0) groups.push([]);
    groups.at(-1)?.push({ card: seen.includes(card) ? card : null, reach: turns ? when : null });
  });
  return { plan: taken, groups, gained: seen.filter((it) => stopFor(it) && !before.includes(it)) };
}
