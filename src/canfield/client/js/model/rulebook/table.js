// The table: how a deal is laid out, and where its cards lie. No table is ever changed.

import { cardOf, rankOf, SUITS } from "./cards.js";

/**
 * @typedef {Record<string, string>} Rules each option's value, as it is written
 * @typedef {"stock" | "waste" | "reserve" | `foundation-${number}` | `column-${number}`} Pile
 *
 * @typedef {object} Table
 * @property {Rules} rules
 * @property {string} baseRank
 * @property {Partial<Record<Pile, string[]>>} piles each from its bottom to its top
 * @property {number} fanned how many cards of the last draw are still on the waste
 * @property {number} redeals how many are left, which may be Infinity
 */

/** @type {Pile[]} */
export const FOUNDATIONS = ["foundation-1", "foundation-2", "foundation-3", "foundation-4"];

/**
 * @param {string[]} deal
 * @param {Rules} rules
 * @returns {Table}
 */
export function layOutDeal(deal, rules) {
  const cards = deal.filter((card) => rankOf(card) !== rules.base);
  const reserve = cards.splice(0, Number(rules.reserve));
  const bases =
    rules.base === "dealt" ? cards.splice(0, 1) : SUITS.map((suit) => rules.base + suit);
  const columns = cards.splice(0, Number(rules.columns));
  return {
    rules,
    baseRank: rankOf(bases.join()),
    piles: {
      stock: cards.reverse(),
      waste: [],
      reserve,
      ...Object.fromEntries(FOUNDATIONS.map((pile, at) => [pile, bases.slice(at, at + 1)])),
      ...Object.fromEntries(columns.map((card, at) => [`column-${at + 1}`, [card]])),
    },
    fanned: 0,
    redeals: rules.passes === "unlimited" ? Infinity : Number(rules.passes) - 1,
  };
}

/** @param {string} pile */
export const isColumn = (pile) => pile.startsWith("column-");

/** @param {string} pile */
export const isFoundation = (pile) => pile.startsWith("foundation-");

/** @param {Table} table */
export const pilesOf = (table) => /** @type {Pile[]} */ (Object.keys(table.piles));

/** @param {Table} table */
export const columnsOf = (table) => pilesOf(table).filter(isColumn);

/**
 * @param {Table} table
 * @param {Pile} pile
 */
export const cardsIn = (table, pile) => table.piles[pile] ?? [];

/**
 * @param {Table} table
 * @param {Pile} pile
 */
export const topOf = (table, pile) => cardsIn(table, pile).at(-1);

/**
 * @param {Table} table
 * @param {string} card
 */
export const pileOf = (table, card) =>
  /** @type {Pile} */ (pilesOf(table).find((pile) => cardsIn(table, pile).includes(card)));

/** @type {(table: Table, move: string) => Pile} */
export const sourceOf = (table, move) =>
  cardOf(move) ? pileOf(table, `${cardOf(move)}`) : "stock";

/**
 * `card`, and all the cards that cover it.
 * @param {Table} table
 * @param {string} card
 */
export function runFrom(table, card) {
  const cards = cardsIn(table, pileOf(table, card));
  return cards.slice(cards.indexOf(card));
}

/**
 * Whether every card of the pile shows.
 * @param {Table} table
 * @param {Pile} pile
 */
export const isSpread = (table, pile) =>
  isColumn(pile) || (pile === "reserve" && table.rules["open-reserve"] === "yes");

/** @param {Table} table the same for columns that hold the same cards, in any order of the columns */
export function arrangementOf(table) {
  const columns = columnsOf(table).map((column) => `${cardsIn(table, column)}`);
  return columns.sort().join(" ");
}

/** @param {Table} table */
export const cardsAtHome = (table) => FOUNDATIONS.flatMap((pile) => cardsIn(table, pile));

/** @param {Table} table */
export const isWon = (table) => cardsAtHome(table).length === 52;
