// Whether the reserve's top card can still be freed, so that a puzzle needs no engine.
// Puzzles are under classic rules, where redeals are free.

import { remembered } from "../remembered.js";
import { cardOf } from "../rulebook/cards.js";
import { fittingMoves, legalMoves, play } from "../rulebook/moves.js";
import { arrangementOf, cardsIn } from "../rulebook/table.js";
import { stopsOf, talonOf } from "./stock.js";

/** It is asked after every move, so it must take no time that a player would notice. */
const MOST_TABLES = 1500;

/**
 * Every move of a card that turning allows, with the table after it.
 * @param {Table} table
 */
function playsFrom(table) {
  const { cards } = talonOf(table);
  const others = legalMoves(table).filter((it) => cardOf(it) && !cards.includes(it.slice(0, 2)));
  const fromTheTalon = stopsOf(talonOf(table)).flatMap(({ card, turned }) => {
    const [waste, stock] = [cards.slice(0, turned), cards.slice(turned).reverse()];
    const stopped = { ...table, piles: { ...table.piles, waste, stock } };
    return fittingMoves(table, card).map((move) => ({ move, after: play(stopped, move) }));
  });
  return [...others.map((move) => ({ move, after: play(table, move) })), ...fromTheTalon];
}

/**
 * The fewest moves of cards that free it, or that there is none, or that the search gave up.
 * @type {(table: Table) => string[] | "none" | "unknown"}
 */
export const wayToFree = remembered((start) => {
  const seen = new Set();
  const ways = [{ table: start, moves: /** @type {string[]} */ ([]) }];
  for (const { table, moves } of ways) {
    if (seen.size > MOST_TABLES) return "unknown";
    for (const { move, after } of playsFrom(table)) {
      if (cardsIn(after, "reserve").length < cardsIn(start, "reserve").length)
        return [...moves, move];
      const { cards, turned, draw } = talonOf(after);
      // The same for all tables that allow the same plays.
      const key = `${arrangementOf(after)} ${cards} ${turned % draw && turned}`;
      if (!seen.has(key)) ways.push({ table: after, moves: [...moves, move] });
      seen.add(key);
    }
  }
  return "none";
});
