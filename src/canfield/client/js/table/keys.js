// The keys. dialogs/keys.html lists them for the player.

import { session } from "../game/session.js";
import { cardOf, cardsIn, columnsOf, FOUNDATIONS, isColumn } from "../game/tables.js";
import { settings } from "../record/settings.js";
import { inTurn, tapCard, turnStock } from "../table/hand.js";
import { hintFor } from "../table/marks.js";
import { pileName } from "../table/names.js";
import { activate, forget, pick, picked, putDown, putOn } from "../table/picking.js";
import { announce } from "../ui/announcer.js";
import { runCommand } from "../ui/commands.js";
import { t } from "../ui/language.js";
import { sentence } from "../ui/words.js";
import { cursor, moveCursor, piles, stepCursor } from "./cursor.js";

/** @import { Pile } from "../game/tables.js" */

/** @type {Record<string, import("../table/layout.js").Point>} */
const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
/** @type {Record<string, Pile | undefined>} */
const PILE_KEYS = { w: "waste", r: "reserve" };
/** @type {Record<string, string>} */
const COMMANDS = {
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  c: "can-win",
  t: "read-table",
  l: "waste",
  p: "pause",
  n: "new",
  m: "menu",
  "?": "keys",
};

/**
 * A pile's key picks up its top card, or all that a hint lights, or puts down there the card in hand.
 * @param {Pile} pile
 */
function pressPile(pile) {
  const held = picked;
  const top = cardsIn(session.table, pile).at(-1);
  if (held?.pile === pile) {
    forget();
    return tapCard(held.card);
  }
  if (held && isColumn(pile)) putOn(pile);
  else if (top) pick(cardOf(hintFor(top) ?? "") ?? top, true);
  else announce(sentence(t("Nothing in {pile}", { pile: pileName(pile) })));
  moveCursor(pile, picked?.card);
}

/** The cursor goes with the draw, so that F and Enter act on the card just drawn. */
function draw() {
  turnStock();
  moveCursor("waste");
}

/** The card in hand, or else the one at the cursor, or from the stock the one just drawn. */
function sendHome() {
  const card = cursor.pile === "stock" ? cardsIn(session.table, "waste").at(-1) : cursor.card;
  if (!picked && card) pick(card);
  if (picked && FOUNDATIONS.includes(picked.pile)) putDown();
  else putOn("foundation-1");
}

/** @param {import("../table/layout.js").Point} way */
function pressArrow(way) {
  // After a column's own key, up and down take more or less of it in hand.
  const held = picked;
  const adjusting = held?.anyOfPile && held.pile === cursor.pile;
  stepCursor(way, held !== null && !adjusting);
  const { pile, card } = cursor;
  if (adjusting && pile === held.pile && card) inTurn(() => pick(card, true));
}

/**
 * What a key does, if it is one of the game's and not the browser's.
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionFor(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return () => runCommand(event.shiftKey ? "redo" : "undo");
    return key === "y" && event.ctrlKey ? () => runCommand("redo") : undefined;
  }
  const way = ARROWS[key];
  if (way) return () => pressArrow(way);
  if (key === "escape" && picked) return putDown;
  if (key === "enter" || key === " ") {
    return piles.contains(document.activeElement) ? () => activate(cursor, key === " ") : undefined;
  }
  if (!settings.get("letterKeys")) return;
  const pile = PILE_KEYS[key] ?? columnsOf(session.table)[Number(key) - 1];
  const command = COMMANDS[key];
  if (pile) return () => inTurn(() => pressPile(pile));
  if (command) return () => runCommand(command);
  if (key === "f") return () => inTurn(sendHome);
  return key === "d" ? () => inTurn(draw) : undefined;
}

/** A key that is held down may walk or wind the game, but never plays card after card. */
const REPEATS = /^(arrow.*|[uzy])$/i;
/** All that works while a game is being watched, which has keys of its own. */
const WATCHING = /^[t?]$/i;

document.addEventListener("keydown", (event) => {
  if (!session.isOpen || event.defaultPrevented || document.querySelector(":modal")) return;
  if (session.isWatching && !WATCHING.test(event.key)) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || REPEATS.test(event.key)) action();
});
