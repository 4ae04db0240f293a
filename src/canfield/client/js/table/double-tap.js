// The second half of a double tap must not press whatever the first half brought under the finger:
// a new button, a dialog's backdrop, or the card that a notice hid.

const LONGEST_MS = 400;
const WIDEST_PX = 30;

/** @typedef {{ at: number, x: number, y: number }} Touch */

/**
 * @param {Touch} first
 * @param {Touch} second
 */
export const isDoubleTap = (first, second) =>
  second.at - first.at < LONGEST_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) < WIDEST_PX;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element && target.closest("button, a, label, summary, dialog, .notice, #table");

export function guardAgainstDoubleTaps() {
  /** @type {(Touch & { control: ReturnType<typeof controlOf> }) | null} */
  let last = null;
  let ignoring = false;
  /** A click's `detail` counts a mouse's clicks in a row. Safari counts each tap of a finger as 1. */
  let secondDetail = 1;

  /** @param {Event} event */
  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const touch = { at, x, y, control: controlOf(event.target) };
    ignoring =
      last !== null &&
      isDoubleTap(last, touch) &&
      last.control !== touch.control &&
      last.control !== controlOf(document.elementFromPoint(last.x, last.y));
    last = ignoring ? null : touch;
    secondDetail = event.pointerType === "mouse" ? 2 : 1;
    if (ignoring) ignore(event);
  }

  // Captured on the window, so that these come before any listener on the document or within it.
  addEventListener("pointerdown", onPress, true);
  // A click from a key or a screen reader has no detail, and is no part of any tap.
  addEventListener("click", (it) => ignoring && it.detail >= secondDetail && ignore(it), true);
}
