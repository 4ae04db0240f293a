// What a screen reader is told, over and above the thing that has the focus.

import { withCardsSpelt } from "../model/words/words.js";
import { element, find } from "./dom.js";

const KEPT = 5;

/** @param {string} text */
export function announce(text) {
  const spoken = withCardsSpelt(text); // Some voices call ♥ a "black heart".
  // Nothing outside an open dialog is heard.
  const log = document.querySelector("dialog[open] .announcer") ?? find("#announcer");
  log.append(element("div", "", spoken));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}
