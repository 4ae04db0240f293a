// A pile's place on the felt, with its caption.

import { nextTurn } from "../model/rulebook/moves.js";
import { cardsIn, isColumn, isFoundation } from "../model/rulebook/table.js";
import { t } from "../model/words/language.js";
import { passesLeft, pileName, stockName } from "../model/words/piles.js";
import { capitalised, rankLetter, rankName } from "../model/words/words.js";
import { element, find, fromTemplate, setAttribute } from "../ui/dom.js";

/** The width of the longest name under a pile, in ems, in this language and this device's font. */
export function longestName() {
  const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas", "").getContext("2d"));
  ruler.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  const names = /** @type {Pile[]} */ (["stock", "waste", "reserve"]).map(pileName);
  return Math.max(...names.map((name) => ruler.measureText(capitalised(name)).width)) / 100;
}

/** @param {Pile} pile */
export function createPile(pile) {
  const element = fromTemplate("#pile");
  element.dataset.pile = pile;
  if (isColumn(pile)) find(".number", element).textContent = pile.slice(-1);
  else if (!isFoundation(pile)) find(".name", element).textContent = capitalised(pileName(pile));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Pile} pile
 * @param {Table} table
 * @param {Layout} layout
 */
export function drawPile(element, pile, table, layout) {
  const cards = cardsIn(table, pile);
  const { x, y } = /** @type {Point} */ (layout.piles.get(pile));
  const top = layout.cards.get(cards.at(-1) ?? "");
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  element.classList.toggle("empty", !top);

  const base = isFoundation(pile) && t("base rank {rank}", { rank: rankName(table.baseRank) });
  const name = capitalised(pileName(pile)) + (base ? `, ${base}` : "");
  const place = find(".place", element);
  place.hidden = pile !== "stock" && cards.length > 0;
  setAttribute(element, "aria-label", name);
  setAttribute(place, "data-base", base ? rankLetter(table.baseRank) : null);
  const placeName = pile === "stock" ? stockName(table) : t("{pile}, empty", { pile: name });
  setAttribute(place, "aria-label", placeName);
  if (base || isColumn(pile)) return;

  // The caption keeps under the lowest card, and off every index.
  find(".caption", element).style.marginTop = `${Math.max(0, (top?.y ?? y) - y)}px`;
  find(".count", element).textContent = top ? String(cards.length) : "";
  if (pile !== "stock") return;
  setAttribute(element, "data-turn", nextTurn(table));
  find(".passes", element).textContent = passesLeft(table);
}
