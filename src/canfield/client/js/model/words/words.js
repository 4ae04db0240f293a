// Notation, turned into what people read.

import { facts } from "../facts.js";
import { DECK, rankOf, suitOf } from "../rulebook/cards.js";
import { t, tn, tp } from "./language.js";

/** @type {Record<string, string>} */
export const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {string} rank as it is printed on a card: `T` gives `10`, and `Q` in German `D` */
export const rankLetter = (rank) =>
  ({
    // Translators: the four letters printed on your language's cards, such as A B D K or A V D R.
    A: tp("letter of the Ace", "A"),
    T: "10",
    J: tp("letter of the Jack", "J"),
    Q: tp("letter of the Queen", "Q"),
    K: tp("letter of the King", "K"),
  })[rank] ?? rank;

/** @param {string} card `TD` gives `10♦`, with the mark that keeps the suit from being an emoji */
export const cardLabel = (card) => `${rankLetter(rankOf(card))}${SYMBOLS[suitOf(card)]}\ufe0e`;

/** @param {string} rank `Q` gives `Queen` */
export const rankName = (rank) =>
  ({ A: t("Ace"), T: "10", J: t("Jack"), Q: t("Queen"), K: t("King") })[rank] ?? rank;

/** @param {string} card `QD` gives `Queen of diamonds` */
export function cardName(card) {
  const rank = rankName(card.charAt(0));
  // Translators: a card's spoken name. {rank} is Ace, Jack, Queen, King or a number.
  if (card.endsWith("C")) return t("{rank} of clubs", { rank });
  if (card.endsWith("D")) return t("{rank} of diamonds", { rank });
  if (card.endsWith("H")) return t("{rank} of hearts", { rank });
  return t("{rank} of spades", { rank });
}

/** @param {string} text `7♥ to column 2` gives `7 of hearts to column 2` */
export const withCardsSpelt = (text) =>
  DECK.reduce(
    (spelt, card) => spelt.replaceAll(cardLabel(card).slice(0, -1), cardName(card)),
    text.replaceAll("\ufe0e", ""),
  );

/** @param {string} move `7H-2` gives `7♥ to column 2` */
export function moveLabel(move) {
  const [card = "", target] = move.split("-");
  if (!target) return move === "draw" ? t("Turn the stock") : t("Redeal");
  if (target === "F") return t("{card} to its foundation", { card: cardLabel(card) });
  return t("{card} to column {column}", { card: cardLabel(card), column: target });
}

/** @param {string} move */
export function moveInASentence(move) {
  if (move.includes("-")) return moveLabel(move);
  return move === "draw" ? t("turning the stock") : t("the redeal");
}

/**
 * @param {{ deal: string, date: string | null }} game
 * @param {string} today
 */
export function gameLabel({ deal, date }, today) {
  if (!date) return /^\d+$/.test(deal) ? t("Deal {number}", { number: deal }) : t("Custom deal");
  return t("Daily, {day}", { day: dayLabel(date, today) });
}

/**
 * @param {string} date it shows its year, unless that is this year
 * @param {string} today
 */
export function dayLabel(date, today) {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return dateLabel(date, { day: "numeric", month: "short", year });
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dateLabel = (date, parts = { dateStyle: "medium" }) =>
  new Date(date).toLocaleDateString(facts.language, { ...parts, timeZone: "UTC" });

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {number} milliseconds */
export function timeLabel(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${start}:${padded(seconds)}`;
}

/** @param {string | null} grade */
export const gradeName = (grade) =>
  ({ easy: t("Easy"), medium: t("Medium"), hard: t("Hard"), expert: t("Expert") })[grade ?? ""] ??
  "";

/** @param {number} count */
export const movesLabel = (count) => tn("{count} move", "{count} moves", count);

/** @param {number} count */
export const cardsLabel = (count) => tn("{count} card", "{count} cards", count);

/** @param {string} words a clause, which starts in lower case and has no full stop */
export const sentence = (words) => capitalised(words) + (/[.?!]$/.test(words) ? "" : ".");

/** @param {unknown[]} parts those that are not text are left out */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {unknown[]} parts whole sentences, of which those that are not text are left out */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
