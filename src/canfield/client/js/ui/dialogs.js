// Dialogs, which are open for as long as the state names them, and what they have in common.

import { facts } from "../model/facts.js";
import { openDialog } from "../model/state.js";
import { find } from "./dom.js";

/**
 * Escape, its close button and a tap outside it all close it.
 * @param {App} app
 * @param {string} id
 * @param {(state: State, opening: Action | null) => void} [draw] called with the action that opens it
 * @param {(state: State) => unknown[]} [sources] it is drawn again whenever one of these changes
 */
export function dialog(app, id, draw, sources = () => []) {
  const sheet = /** @type {HTMLDialogElement} */ (find(`dialog#${id}`));
  const close = () => openDialog(app.state) === id && app.dispatch({ type: "close-dialog" });
  let pressedOutside = false;
  // Its body fills it, so only the backdrop makes the dialog itself the target.
  sheet.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === sheet;
  });
  sheet.addEventListener("click", ({ target }) => {
    const onClose = target instanceof Element && target.closest("[data-close]");
    if (onClose || (pressedOutside && target === sheet)) close();
  });
  sheet.addEventListener("cancel", ({ target }) => target === sheet && close());
  sheet.addEventListener("close", () => sheet.open || close());

  app.watch((state, before, action) => {
    if (openDialog(state) !== id) return sheet.close();
    const hasChanged = sources(state).some((source, at) => source !== sources(before)[at]);
    if (openDialog(before) === id) return hasChanged && draw?.(state, null);
    sheet.querySelector(".said")?.replaceChildren();
    draw?.(state, action);
    // First, so that the focus goes back to where it was before either.
    /** @type {HTMLDialogElement | null} */ (document.querySelector(":modal"))?.close();
    sheet.showModal();
  });
  return sheet;
}

/**
 * @param {HTMLElement} sheet
 * @param {Record<string, string | number>} figures by the `attribute` of the box for each
 */
export function showFigures(sheet, figures, attribute = "data-figure") {
  for (const [name, figure] of Object.entries(figures)) {
    const box = find(`[${attribute}="${name}"]`, sheet);
    const text = figure.toLocaleString(facts.language);
    if (box.textContent !== text) box.textContent = text;
  }
}

/**
 * The coach's panel lies behind a dialog, so each has a line of its own that answers the player.
 * @param {HTMLElement} sheet
 * @param {(string | Node)[]} words
 */
export function say(sheet, ...words) {
  const line = find(".said", sheet);
  line.replaceChildren(...words);
  if (words.length > 0) line.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLElement} sheet
 * @param {string} name of a button's `data-action`
 * @param {() => unknown} action
 */
export function onAction(sheet, name, action) {
  return Object.assign(find(`[data-action="${name}"]`, sheet), { onclick: action });
}
