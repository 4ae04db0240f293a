// What is legal, and what it does. Python's `game` is the authority, and
// tests/client/test_rulebook.py holds this to it.

import { cardOf, isRed, rankAbove, rankOf, suitOf } from "./cards.js";
import {
  cardsIn,
  columnsOf,
  FOUNDATIONS,
  isColumn,
  isFoundation,
  isWon,
  pileOf,
  runFrom,
  topOf,
} from "./table.js";

/**
 * @typedef {"won" | "no-turn" | "no-such-column" | "no-taking-back" | "not-free" | "covered"
 *   | "not-next" | "already-there" | "only-waste" | "part-of-column" | "no-fit"} Obstacle
 */

/**
 * The draw or the redeal that is legal, if one is.
 * @param {Table} table
 */
export function nextTurn(table) {
  if (topOf(table, "stock")) return "draw";
  return topOf(table, "waste") && table.redeals > 0 ? "redeal" : null;
}

/**
 * Whether `card` may lie on `under` in a column.
 * @param {Table} table
 * @param {string} card
 * @param {string} under
 */
export function buildsOn({ rules, baseRank }, card, under) {
  if (rankAbove(rankOf(card)) !== rankOf(under)) return false;
  if (rules.wrap === "cut" && rankOf(under) === baseRank) return false;
  if (rules.build === "suit") return suitOf(card) === suitOf(under);
  return rules.build === "any" || isRed(card) !== isRed(under);
}

/**
 * The foundation of the suit, or else the leftmost empty one.
 * @param {Table} table
 * @param {string} suit
 */
const foundationOf = (table, suit) =>
  /** @type {Pile} */ (
    FOUNDATIONS.find((pile) => topOf(table, pile)?.endsWith(suit)) ??
      FOUNDATIONS.find((pile) => !topOf(table, pile))
  );

/**
 * The card of this suit that goes home next. Once they all have, it is the base card again.
 * @param {Table} table
 * @param {string} suit
 */
export const nextHome = (table, suit) =>
  rankAbove(table.baseRank, cardsIn(table, foundationOf(table, suit)).length) + suit;

/**
 * Whether `card` fits on its foundation, wherever else it now lies.
 * @param {Table} table
 * @param {string} card
 */
export const fitsHome = (table, card) =>
  nextHome(table, suitOf(card)) === card &&
  cardsIn(table, foundationOf(table, suitOf(card))).length < 13;

/**
 * The pile that `move` takes its card to, or the stock for a turn of it.
 * @param {Table} table
 * @param {string} move
 * @returns {Pile}
 */
export function placeOf(table, move) {
  if (!cardOf(move)) return "stock";
  return move.endsWith("F") ? foundationOf(table, suitOf(move)) : `column-${Number(move.at(-1))}`;
}

/**
 * The move that takes `card` to `pile`, whether or not it is legal.
 * @param {string} card
 * @param {Pile} pile a column, or any foundation
 */
export const moveTo = (card, pile) => `${card}-${isColumn(pile) ? pile.at(-1) : "F"}`;

/**
 * What makes `move` illegal, if anything does. refusals.js puts it in words.
 * @param {Table} table
 * @param {string} move
 * @returns {Obstacle | null}
 */
export function obstacleTo(table, move) {
  const card = cardOf(move);
  if (!card) return move === nextTurn(table) ? null : isWon(table) ? "won" : "no-turn";
  const { rules } = table;
  const [from, to] = [pileOf(table, card), placeOf(table, move)];
  const isTop = topOf(table, from) === card;
  if (isFoundation(from) && isWon(table)) return "won";
  if (!table.piles[to]) return "no-such-column";
  if (isFoundation(from) && rules["take-back"] === "no") return "no-taking-back";
  if (from === "stock" || !(isTop || isColumn(from))) return "not-free";
  if (from === to) return "already-there";
  if (isFoundation(to)) return !isTop ? "covered" : fitsHome(table, card) ? null : "not-next";

  const under = topOf(table, to);
  const fillsSpaces = rules.spaces === "any" || from === "waste" || from === "reserve";
  if (!under && !fillsSpaces) return "only-waste";
  const isWhole = !isColumn(from) || cardsIn(table, from)[0] === card;
  const mayLeave = rules.move === "any" || isWhole || (rules.move === "column-or-card" && isTop);
  if (!mayLeave) return "part-of-column";
  return !under || buildsOn(table, card, under) ? null : "no-fit";
}

/**
 * The moves that `card` would have, if it were free.
 * @param {Table} table
 * @param {string} card
 */
export function fittingMoves(table, card) {
  const columns = columnsOf(table).filter((column) => {
    const under = topOf(table, column);
    return !under || buildsOn(table, card, under);
  });
  return [
    ...(fitsHome(table, card) ? [`${card}-F`] : []),
    ...columns.map((it) => moveTo(card, it)),
  ];
}

/**
 * @param {Table} table
 * @returns {string[]} those that go home, then those to each column, and then the turn
 */
export function legalMoves(table) {
  /** @type {Pile[]} */
  const stacks = ["reserve", "waste", ...FOUNDATIONS];
  const cards = [
    ...stacks.flatMap((pile) => topOf(table, pile) ?? []),
    ...columnsOf(table).flatMap((column) => cardsIn(table, column)),
  ];
  const place = (/** @type {string} */ move) => Number(move.at(-1)) || 0;
  const fitting = cards
    .flatMap((it) => fittingMoves(table, it))
    .sort((a, b) => place(a) - place(b));
  return [...fitting, "draw", "redeal"].filter((move) => !obstacleTo(table, move));
}

/**
 * The table after a legal move, with the refill that the rules may make from the reserve.
 * @param {Table} table
 * @param {string} move
 * @returns {Table}
 */
export function play(table, move) {
  const card = cardOf(move);
  if (!card) return move === "draw" ? draw(table) : redeal(table);
  const [from, to, run] = [pileOf(table, card), placeOf(table, move), runFrom(table, card)];
  const piles = { ...table.piles };
  piles[from] = cardsIn(table, from).slice(0, -run.length);
  piles[to] = [...cardsIn(table, to), ...run];
  if (isColumn(from) && piles[from].length === 0 && table.rules.refill === "auto") {
    piles[from] = cardsIn(table, "reserve").slice(-1);
    piles.reserve = cardsIn(table, "reserve").slice(0, -1);
  }
  return { ...table, piles, fanned: Math.max(0, table.fanned - Number(from === "waste")) };
}

/** @param {Table} table */
function draw(table) {
  const drawn = cardsIn(table, "stock").slice(-Number(table.rules.draw)).reverse();
  const stock = cardsIn(table, "stock").slice(0, -drawn.length);
  const waste = [...cardsIn(table, "waste"), ...drawn];
  return { ...table, piles: { ...table.piles, stock, waste }, fanned: drawn.length };
}

/** @param {Table} table */
function redeal(table) {
  const piles = { ...table.piles, stock: [...cardsIn(table, "waste")].reverse(), waste: [] };
  return { ...table, piles, fanned: 0, redeals: table.redeals - 1 };
}
