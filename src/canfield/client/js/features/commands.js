// Any control with `data-command="name"` dispatches the action of that type, and so do these keys.
// dialogs/keys.html lists them for the player, with those of the table.

import { isAllowed } from "../model/update.js";
import { onKey, setAttribute } from "../ui/dom.js";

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

  onKey((key, { ctrlKey, metaKey, shiftKey }) => {
    const chord = { z: shiftKey ? "redo" : "undo", y: ctrlKey && "redo" }[key];
    const type = ctrlKey || metaKey ? chord : app.state.settings.letterKeys && KEYS[key];
    if (type && isOpen()) return () => app.dispatch({ type, isByKey: true });
  });
}
