// Any control with `data-command="name"` dispatches the action of that type, and so do these keys.
// dialogs/keys.html lists them for the player, with those of the table.

import { isAllowed } from "../model/update.js";
import { setAttribute } from "../ui/dom.js";

/** @type {Record<string, string>} */
const KEYS = {
  u: "undo",
  z: "undo",
  y: "redo",
  h: "hint",
  c: "can-win",
  t: "read-table",
  l: "stock-map",
  p: "pause",
  n: "new",
  m: "menu",
  "?": "keys",
};

/**
 * @param {KeyboardEvent} event
 * @param {boolean} letterKeys
 */
function commandOf({ key, altKey, ctrlKey, metaKey, shiftKey }, letterKeys) {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return letterKeys ? KEYS[letter] : undefined;
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" && ctrlKey ? "redo" : undefined;
}

/** @param {App} app */
export function mount(app) {
  const controls = [...document.querySelectorAll("[data-command]")];
  const actionOf = (/** @type {Element} */ control) => ({
    type: control.getAttribute("data-command") ?? "",
  });
  const isOpen = () => app.state.mode.kind !== "arriving";

  for (const control of controls) {
    control.addEventListener("click", () => isOpen() && app.dispatch(actionOf(control)));
  }
  // Not by `disabled`, which would drop the focus of a button that is pressed for the last time.
  app.watch((state) => {
    for (const control of controls)
      setAttribute(control, "aria-disabled", String(!isAllowed(state, actionOf(control))));
  });

  document.addEventListener("keydown", (event) => {
    const type = commandOf(event, app.state.settings.letterKeys);
    if (!type || !isOpen() || event.defaultPrevented || document.querySelector(":modal")) return;
    event.preventDefault();
    // A key that is held down may wind the game, but does nothing else twice.
    if (!event.repeat || type === "undo" || type === "redo") app.dispatch({ type, isByKey: true });
  });
}
