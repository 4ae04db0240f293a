// Passing things on: by the device's share sheet, or else by the clipboard.

import { counting } from "../model/record/game-record.js";
import { resultText } from "../model/record/sharing.js";
import { allGames } from "../model/state.js";
import { t } from "../model/words/language.js";
import { say } from "./dialogs.js";
import { element } from "./dom.js";

/** The game's own address, for links. */
export const pageAddress = () => location.origin + location.pathname;

/**
 * @param {HTMLElement} dialog
 * @param {string} text
 */
export async function copy(dialog, text, done = t("Copied.")) {
  try {
    await navigator.clipboard.writeText(text);
    say(dialog, done);
  } catch {
    // Plain HTTP has no `clipboard`, so select the text and copy it the old way.
    const shown = element("span", "to-copy", text);
    say(dialog, shown);
    getSelection()?.selectAllChildren(shown);
    if (document.execCommand("copy")) say(dialog, done);
    else shown.before(t("Copy this:"));
  }
}

/**
 * Hand `data` to the device's share sheet.
 * @param {ShareData} data
 * @returns {Promise<boolean>} false if there is none that takes it. To cancel one is the player's choice.
 */
export async function offerToShare(data) {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    ({ name }) => name === "AbortError",
  );
}

/** @type {(dialog: HTMLElement, win: GameRecord, state: State) => Promise<void>} */
export async function challenge(dialog, win, state) {
  const text = resultText(pageAddress(), counting(win), allGames(state));
  if (await offerToShare({ text })) return;
  await copy(dialog, text, t("Copied. Paste it into a message to your friend."));
}
