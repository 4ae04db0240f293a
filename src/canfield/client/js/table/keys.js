// The keys of the piles. dialogs/keys.html lists them for the player.

import { columnsOf, isColumn, isFoundation, topOf } from "../model/rulebook/table.js";
import { t } from "../model/words/language.js";
import { pileName } from "../model/words/piles.js";
import { sentence } from "../model/words/words.js";
import { announce } from "../ui/announcer.js";
import { onKey } from "../ui/dom.js";

/** @type {Record<string, Point>} */
const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
/** @type {Record<string, Pile | undefined>} */
const PILE_KEYS = { w: "waste", r: "reserve" };

/**
 * @param {Board} board
 * @param {Hand} hand
 * @param {import("./cursor.js").Cursor} cursor
 */
export function listenToKeys(board, hand, cursor) {
  /**
   * A pile's key picks up its top card, or all that a hint lights, or puts down the card in hand.
   * @param {Pile} pile
   */
  function pressPile(pile) {
    const { picked } = hand;
    const top = topOf(board.scene.table, pile);
    if (picked?.pile === pile) return hand.tap(picked.card);
    if (picked && isColumn(pile)) hand.putOn(pile);
    else if (top) hand.pick(hand.hintedWith(top) ?? top, true);
    else announce(sentence(t("Nothing in {pile}", { pile: pileName(pile) })));
    cursor.moveTo({ pile, card: hand.picked?.card ?? null });
  }

  /** The cursor goes with the draw, so that F and Enter act on the card just drawn. */
  function draw() {
    hand.report({ type: "turn" });
    cursor.moveTo(board.scene.hinted ? cursor.aim : { pile: "waste" });
  }

  /** The card in hand, or else the one at the cursor, or from the stock the one just drawn. */
  function sendHome() {
    const card = cursor.aim.pile === "stock" ? topOf(board.scene.table, "waste") : cursor.aim.card;
    if (!hand.picked && card) hand.pick(card);
    if (hand.picked && isFoundation(hand.picked.pile)) hand.putDown();
    else hand.putOn("foundation-1");
  }

  /** @param {Point} way */
  function pressArrow(way) {
    // After a column's own key, up and down take more or less of it in hand.
    const { picked } = hand;
    const adjusting = picked?.anyOfPile && picked.pile === cursor.aim.pile;
    cursor.step(way, picked !== null && !adjusting);
    const { pile, card } = cursor.aim;
    if (adjusting && pile === picked.pile && card) hand.pick(card, true);
  }

  onKey((key, { ctrlKey, metaKey }) => {
    const { table, settings, takesInput } = board.scene;
    if (!takesInput || ctrlKey || metaKey) return;
    const way = ARROWS[key];
    if (way) return () => pressArrow(way);
    if (key === "escape" && hand.picked) return () => hand.putDown();
    if ((key === "enter" || key === " ") && cursor.hasFocus) {
      const picks = key === " " || (settings.tapThenPlace && !hand.hintedWith(cursor.aim.card));
      return () => hand.activate(cursor.aim, picks);
    }
    if (!settings.letterKeys) return;
    const pile = PILE_KEYS[key] ?? columnsOf(table)[Number(key) - 1];
    if (pile) return () => pressPile(pile);
    return key === "f" ? sendHome : key === "d" ? draw : undefined;
  });
}
