// The card table. It is given a scene, and reports what the player did. It judges no move.

import { cardOf } from "../model/rulebook/cards.js";
import { placeOf } from "../model/rulebook/moves.js";
import { pileOf, runFrom } from "../model/rulebook/table.js";
import { find, wantsMotion } from "../ui/dom.js";
import { Board } from "./board.js";
import { celebrate } from "./celebration.js";
import { Cursor } from "./cursor.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";

/**
 * @import { Marked } from "./board.js"
 *
 * @typedef {object} Scene
 * @property {Table} table the same object for as long as the position is the same
 * @property {"deal" | "move" | "still"} motion how to get here from the last table
 * @property {boolean} celebrates
 * @property {string[]} legal
 * @property {boolean} takesInput
 * @property {string | null} hinted a move to light, which Enter plays
 * @property {string | null} losing a move to cross out
 * @property {Marked} pointedOut
 * @property {{ card: string } | null} refused each new one shakes its card
 * @property {boolean} showsAll whether the reserve lies open, whatever the rules
 * @property {Record<"leftHanded" | "largePrint" | "tapThenPlace" | "letterKeys", boolean>} settings
 *
 * @typedef {{ type: "turn" } | { type: "tap", card: string }
 *   | { type: "put", card: string, pile: Pile }} Deed
 * @typedef {(deed: Deed) => void} Report the scene that follows is shown before it returns
 */

/** The last card lands before the others leave. */
const LANDING_MS = 300;

/**
 * @param {Scene} first
 * @param {Report} report
 */
export function createTable(first, report) {
  guardAgainstDoubleTaps();
  const board = new Board(first);
  const hand = new Hand(board, report);
  const cursor = new Cursor(board);
  const onNewTable = listenToPointer(board, hand);
  listenToKeys(board, hand, cursor);
  let celebration = 0;

  /** @param {Scene["motion"]} motion */
  function draw(motion, aim = cursor.aim) {
    // A card loses the focus as it goes to another pile.
    const hadFocus = cursor.hasFocus;
    document.body.classList.toggle("left-handed", board.room.mirrored);
    board.draw(motion);
    const stop = cursor.settle(aim);
    if (hadFocus && board.scene.takesInput) stop.focus({ preventScroll: true });
    markMoves(board);
  }

  /** @param {Scene} scene */
  function show(scene) {
    const before = board.scene;
    const differs = (/** @type {(it: Scene) => unknown} */ part) => part(scene) !== part(before);
    const hasMoved = differs((it) => it.table);
    const looksNew = differs((it) =>
      [it.settings.leftHanded, it.settings.largePrint, it.showsAll, it.takesInput].join(),
    );
    const isLitAnew = hasMoved || differs((it) => it.hinted) || differs((it) => it.losing);
    board.scene = scene;
    if (looksNew) board.room = board.measureRoom();
    if (isLitAnew || !scene.takesInput) hand.forget();
    if (isLitAnew) board.revealed = cardOf(scene.hinted ?? scene.losing ?? "");
    if (isLitAnew || looksNew) draw(hasMoved ? scene.motion : "move", aimOfHint(scene));
    if (hasMoved) {
      onNewTable();
      clearTimeout(celebration);
      find("#celebration").replaceChildren();
      if (scene.celebrates && wantsMotion()) celebration = setTimeout(celebrate, LANDING_MS, board);
    }
    board.mark("pointed-out", scene.pointedOut);
    if (scene.refused && differs((it) => it.refused)) {
      for (const card of runFrom(scene.table, scene.refused.card)) board.view(card).shake();
    }
  }

  function fitRoom() {
    const [before, room] = [board.room, board.measureRoom()];
    if (JSON.stringify(room) === JSON.stringify(before)) return;
    board.room = room;
    draw(room.width === before.width && room.height === before.height ? "move" : "still");
  }

  // Drawing sets the coach's room, so it waits for a frame of its own, outside the observer.
  const observer = new ResizeObserver(() => requestAnimationFrame(fitRoom));
  observer.observe(board.element);
  observer.observe(find("#coach"));
  draw(first.motion === "deal" ? "deal" : "still", aimOfHint(first));
  return {
    show,
    focus() {
      hand.forget();
      cursor.moveTo(aimOfHint(board.scene) ?? cursor.aim);
    },
  };
}

/** @param {Scene} scene */
function aimOfHint({ table, hinted }) {
  const card = cardOf(hinted ?? "");
  return hinted ? { pile: card ? pileOf(table, card) : "stock", card } : undefined;
}

/**
 * Light the move to make, and cross out the one that lost.
 * @param {Board} board
 */
function markMoves(board) {
  const { table, hinted, losing } = board.scene;
  /** @type {(move: string | null) => { from?: Marked, to?: Marked }} */
  const marksOf = (move) => {
    const card = cardOf(move ?? "");
    if (!move || !card) return { from: { piles: move ? ["stock"] : [] } };
    const cards = runFrom(table, card).filter((each) => !board.view(each).place?.fold);
    return { from: { cards }, to: { piles: [placeOf(table, move)] } };
  };
  const [right, wrong] = [marksOf(hinted), marksOf(losing)];
  // If the right card went to the wrong place, it is the place that gets the cross.
  const isSameCard = hinted && losing && cardOf(hinted) && cardOf(hinted) === cardOf(losing);
  board.mark("hinted", right.from);
  board.mark("hinted-place", right.to);
  board.mark("losing", isSameCard ? wrong.to : wrong.from);
  board.mark("losing-place", isSameCard ? {} : wrong.to);
}
