// The mouse, the finger and the pen: it tells taps from drags, and passes both to the hand.

import { cardsIn } from "../model/rulebook/table.js";
import { aimAt, landing } from "./aiming.js";
import { isDoubleTap } from "./double-tap.js";

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Aim} aim
 * @property {Point & { at: number }} start
 * @property {number} strayed the furthest that it has been from its start
 */

/** A card follows the finger from here on. */
const DRAG_START_PX = 7;
/** A press that strays no further than this is still a tap. */
const SLIP_PX = 24;
/** How long after a press its own click may come: a finger's, and one that a tool made up. */
const CLICK_MS = { real: 1000, synthetic: 50 };

/**
 * @param {Board} board
 * @param {Hand} hand
 * @returns {() => void} to call when the table has changed
 */
export function listenToPointer(board, hand) {
  /** @type {Press | null} */
  let press = null;
  /** @type {Press | null} */
  let lastTap = null;
  /** @type {string | null} the column whose fold was opened, to be read */
  let unfolded = null;
  let lifted = { at: -Infinity, clicked: true };

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { left, top } = board.element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top, at: event.timeStamp };
  }

  /**
   * Carry the pressed card to `finger`, and say where it would land.
   * @param {Press} dragged
   * @param {Point} finger
   */
  function carry({ aim: { card, pile: source }, start }, finger) {
    const { layout } = board;
    const place = layout.cards.get(card ?? "");
    if (!place) return null;
    const corner = { x: place.x + finger.x - start.x, y: place.y + finger.y - start.y };
    const middle = { x: corner.x + layout.size.width / 2, y: corner.y + layout.size.height / 2 };
    const places = hand.placesFor(place.card);
    const pile = landing(layout, { middle, finger }, source, places);
    board.hold(hand.liftedWith(place.card), corner);
    if (!hand.picked) board.mark("legal-place", { piles: places });
    board.mark("aimed-at", { piles: places.filter((each) => each === pile) });
    return pile;
  }

  /** @param {Aim} aim */
  function activate(aim) {
    const fold = board.layout.cards.get(aim.card ?? "")?.fold;
    if (fold) {
      unfolded = aim.pile;
      return board.reveal(cardsIn(board.scene.table, aim.pile)[fold.next] ?? "");
    }
    // Cards have come to where the band was, so one more tap there only picks a card up.
    const isReading = aim.pile === unfolded && board.layout.cards.get(aim.card ?? "")?.covering;
    const picks = board.scene.settings.tapThenPlace || (isReading && !hand.hintedWith(aim.card));
    hand.activate(aim, Boolean(picks));
  }

  /** @param {Press} tapped */
  function tap(tapped) {
    const { aim, start } = tapped;
    // Half of a double click must not play the card beneath. Every tap on the stock counts, and so
    // does one on a card that has been lit since, or on the place for a card in hand.
    const isRepeat = lastTap?.aim.pile === aim.pile && isDoubleTap(lastTap.start, start);
    const isHalf = isRepeat && aim.pile !== "stock" && !hand.hintedWith(aim.card);
    lastTap = isHalf || hand.picked ? null : tapped;
    if (!isHalf) activate(aim);
  }

  function release() {
    press = null;
    if (!hand.picked) board.mark("legal-place");
    board.mark("aimed-at");
    board.putBack();
  }

  // On the document, for a second finger makes a pinch wherever it lands.
  document.addEventListener("pointerdown", (event) => {
    release();
    const { target } = event;
    const isOnTheFelt =
      target instanceof Element && target.closest("#table, button") === board.element;
    if (!event.isPrimary || event.button !== 0 || !isOnTheFelt || !board.scene.takesInput) return;
    const start = pointOf(event);
    const aim = aimAt(board.layout, start);
    if (!aim) return hand.putDown();
    if (board.layout.cards.get(aim.card ?? "")?.fold) return activate(aim);
    press = { pointer: event.pointerId, aim, start, strayed: 0 };
  });

  addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { start } = press;
    const point = pointOf(event);
    press.strayed = Math.max(press.strayed, Math.hypot(point.x - start.x, point.y - start.y));
    if (press.strayed > SLIP_PX) hand.forget();
    if (press.strayed > DRAG_START_PX) carry(press, point);
  });

  addEventListener("pointerup", (event) => {
    if (board.aimOf(event.target) || press) lifted = { at: event.timeStamp, clicked: false };
    if (press?.pointer !== event.pointerId) return;
    const { aim, strayed } = press;
    const end = pointOf(event);
    if (aim.card && strayed > SLIP_PX) {
      const pile = carry(press, end);
      lastTap = null;
      if (pile) hand.report({ type: "put", card: aim.card, pile });
      // A finger that slides off the stock, or off an empty place, has thought better of it.
    } else if (strayed <= SLIP_PX || aimAt(board.layout, end)?.pile === aim.pile) tap(press);
    release();
  });

  addEventListener("pointercancel", (event) => press?.pointer === event.pointerId && release());

  // Some assistive tools send only a click. Others send a press too, which must not count twice.
  board.element.addEventListener("click", ({ detail, target, timeStamp }) => {
    const wait = detail > 0 ? CLICK_MS.real : lifted.clicked ? 0 : CLICK_MS.synthetic;
    const followsPress = timeStamp - lifted.at < wait;
    lifted.clicked = true;
    const aim = board.aimOf(target);
    if (aim && !followsPress && board.scene.takesInput) activate(aim);
  });

  // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  board.element.addEventListener(
    "touchmove",
    (event) => press && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  board.element.addEventListener("contextmenu", (event) => press && event.preventDefault());

  return () => {
    unfolded = null;
    // A press outlasts a card that goes home by itself, unless it is the one pressed.
    const pile = board.layout.cards.get(press?.aim.card ?? "")?.pile ?? press?.aim.pile;
    if (board.scene.motion !== "move" || pile !== press?.aim.pile) release();
  };
}
