// What the things on the table are called, for those who hear it.

import { nextTurn } from "../rulebook/moves.js";
import { cardsIn, runFrom } from "../rulebook/table.js";
import { t, tn } from "./language.js";
import { cardName, cardsLabel } from "./words.js";

/** @param {Pile} pile */
export function pileName(pile) {
  const [kind, number = ""] = pile.split("-");
  if (kind === "column") return t("column {number}", { number });
  if (kind === "foundation") return t("foundation {number}", { number });
  if (kind === "reserve") return t("reserve");
  return kind === "waste" ? t("waste") : t("stock");
}

/**
 * @param {Table} table
 * @param {string} card
 */
export function runName(table, card) {
  const covering = runFrom(table, card).length - 1;
  if (!covering) return cardName(card);
  return tn("{card} with {count} card on it", "{card} with {count} cards on it", covering, {
    card: cardName(card),
  });
}

/** @param {{ card: string, pile: Pile, below: number, covering: number }} place */
export function placeName({ card, pile, below, covering }) {
  const depth = covering
    ? tn("under {count} card", "under {count} cards", covering)
    : cardsLabel(below + 1);
  const size = pile === "reserve" ? `, ${depth}` : "";
  return `${cardName(card)}, ${pileName(pile)}${size}`;
}

/**
 * The pass that is under way counts until its last card is turned.
 * @param {Table} table
 */
export function passesLeft(table) {
  if (table.redeals === Infinity) return "";
  const passes = table.redeals + (nextTurn(table) === "draw" ? 1 : 0);
  return passes ? tn("{count} pass left", "{count} passes left", passes) : t("no more passes");
}

/** @param {Table} table */
export function stockName(table) {
  const count = cardsIn(table, "stock").length;
  const size = count ? cardsLabel(count) : t("empty");
  return [t("Stock"), size, nextTurn(table) === "redeal" && t("redeal"), passesLeft(table)]
    .filter(Boolean)
    .join(", ");
}
