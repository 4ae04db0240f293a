// The table is one stop for Tab. The cursor is the card or empty place that stands for it.

import { session } from "../game/session.js";
import { cardsIn, isSpread, pilesOf } from "../game/tables.js";
import { board } from "../table/board.js";
import { find } from "../ui/dom.js";

/**
 * @import { Pile } from "../game/tables.js"
 * @import { Aim } from "../table/aiming.js"
 * @import { Point } from "../table/layout.js"
 */

/** How much further a pile seems for lying to one side of the way that an arrow points. */
const ASIDE = 3;

export const piles = find("#piles");
/** @type {Aim} */
export let cursor = { pile: "stock", card: null };
/** @type {HTMLElement | null} */
let stop = null;
/** @type {Element | null} what last had the focus, which it loses if it moves or goes away */
let focused = null;

/**
 * @param {Aim} aim without a card, or with one that is not to be had, it is the pile's top
 * @returns {HTMLElement}
 */
function settleOn({ pile, card }) {
  const { table } = session.shown;
  if (!pilesOf(table).includes(pile)) return settleOn({ pile: "stock", card: null });
  const cards = pile === "stock" ? [] : cardsIn(table, pile);
  const stays = card && isSpread(table, pile) && cards.includes(card);
  cursor = { pile, card: stays ? card : (cards.at(-1) ?? null) };
  if (stop?.hasAttribute("tabindex")) stop.tabIndex = -1;
  stop = cursor.card ? board.view(cursor.card).element : find(".place", board.pileElement(pile));
  stop.tabIndex = 0;
  return stop;
}

/**
 * @param {Pile} pile
 * @param {string | null} [card]
 */
export function moveCursor(pile, card = null) {
  if (card && board.view(card).place?.fold) board.reveal(card);
  settleOn({ pile, card }).focus({ preventScroll: true });
}

/**
 * Like `moveCursor`, but a button that has the focus keeps it.
 * @param {Pile} pile
 * @param {string | null} card
 */
export function leadCursor(pile, card) {
  if (document.activeElement instanceof HTMLButtonElement) settleOn({ pile, card });
  else moveCursor(pile, card);
}

/**
 * Go one card up or down a spread pile, or else to the next pile that lies that way on the screen.
 * @param {Point} way
 * @param {boolean} byPiles
 */
export function stepCursor(way, byPiles) {
  const { pile, card } = cursor;
  if (!piles.contains(document.activeElement)) return moveCursor(pile, card);
  const cards = isSpread(session.table, pile) && !byPiles ? cardsIn(session.table, pile) : [];
  const next = way.y && card && cards[cards.indexOf(card) + way.y];
  if (next) return moveCursor(pile, next);

  const corners = new Map(board.layout?.piles);
  // The reserve stands between the rows, and counts as in that of the columns which it feeds.
  corners.set("reserve", { x: corners.get("reserve")?.x ?? 0, y: corners.get("column-1")?.y ?? 0 });
  const from = /** @type {Point} */ (corners.get(pile));
  const [nearest] = [...corners]
    .map(([pile, { x, y }]) => ({
      pile,
      ahead: (x - from.x) * way.x + (y - from.y) * way.y,
      aside: Math.abs((x - from.x) * way.y + (y - from.y) * way.x),
    }))
    .filter(({ ahead }) => ahead > 0)
    .sort((a, b) => a.ahead + ASIDE * a.aside - b.ahead - ASIDE * b.aside);
  if (nearest) moveCursor(nearest.pile);
}

board.on("drawn", () => {
  const hadFocus = piles.contains(focused);
  settleOn(cursor);
  if (hadFocus && !session.isWatching) stop?.focus({ preventScroll: true });
});

document.addEventListener("focusin", ({ target }) => {
  focused = /** @type {Element} */ (target);
  const aim = board.aimOf(target);
  if (aim) settleOn(aim);
});

// When the button that has the focus goes away with its notice or dialog, the table takes it.
new MutationObserver(() => {
  const isGone = focused && !piles.contains(focused) && focused.getClientRects().length === 0;
  if (isGone && session.isOpen && !session.isWatching) moveCursor(cursor.pile, cursor.card);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
