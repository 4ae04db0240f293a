// Whether the reserve's top card can still be freed, so that a puzzle needs no engine.
// Puzzles are under classic rules, where redeals are free.

import { remembered } from "../remembered.js";
import { cardOf } from "../rulebook/cards.js";
import { fitsHome, fitsOn, legalMoves, moveTo, play } from "../rulebook/moves.js";
import { cardsIn, columnsOf } from "../rulebook/table.js";
import { stopsOf, talonOf } from "./stock.js";

/** It is asked after every move, so it must take no time that a player would notice. */
const MOST_TABLES = 1500;

/**
 * Every move of a card that turning allows, with the table after it.
 * @param {Table} table
 */
function playsFrom(table) {
  const { cards } = talonOf(table);
  const fromTheTalon = stopsOf(talonOf(table)).flatMap(({ card, turned }) => {
    const columns = columnsOf(table).filter((column) => fitsOn(table, card, column));
    const piles = {
      ...table.piles,
      waste: cards.slice(0, turned),
      stock: cards.slice(turned).reverse(),
    };
    const moves = [
      ...(fitsHome(table, card) ? [`${card}-F`] : []),
      ...columns.map((it) => moveTo(card, it)),
    ];
    return moves.map((move) => ({ move, after: play({ ...table, piles }, move) }));
  });
  const others = legalMoves(table).filter(
    (move) => cardOf(move) && !cards.includes(move.slice(0, 2)),
  );
  return [...others.map((move) => ({ move, after: play(table, move) })), ...fromTheTalon];
}

/** @param {Table} table the same for all tables that allow the same plays */
function keyOf(table) {
  const columns = columnsOf(table).map((column) => `${cardsIn(table, column)}`);
  const { cards, turned, draw } = talonOf(table);
  return `${columns.sort().join(" ")} ${cards} ${turned % draw && turned}`;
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
      const key = keyOf(after);
      if (!seen.has(key)) ways.push({ table: after, moves: [...moves, move] });
      seen.add(key);
    }
  }
  return "none";
});
