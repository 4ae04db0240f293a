// What can go wrong with a browser's storage, in the player's words.

import { t } from "./language.js";

/** @typedef {"off" | "silent" | "full" | "damaged" | "newer"} Trouble */

/** @param {Trouble} trouble */
export const causeOf = (trouble) =>
  ({
    off: t("this browser’s storage is switched off"),
    silent: t("this browser’s storage is not answering"),
    full: t("this browser’s storage is full"),
    damaged: t("something that was saved here is damaged"),
    newer: t("something was saved here by a newer version of this game"),
  })[trouble];

/** @param {Trouble} trouble */
export const effectOf = (trouble) =>
  ({
    off: t("Your games may last only until you leave the page."),
    silent: t("Your older games may not show until it does."),
    full: t("Your latest games may not be saved. You can export them from Statistics."),
    damaged: t("It has been left as it is."),
    newer: t("It has been left as it is."),
  })[trouble];

const MAC_SAFARI = /Macintosh.*Version\/.*Safari/;

/**
 * Safari erases a site's storage after seven days of use without a visit, and so does every
 * browser on an iPhone or iPad. A Home Screen app is spared, but has storage of its own.
 * No feature tells of either, so this goes by the browser's name. An iPad calls itself a Mac.
 * @param {{ userAgent: string, maxTouchPoints: number, standalone?: boolean }} navigator
 * @returns {"ios" | "safari" | null} the browser, if it may erase the record
 */
export function eraserOf({ userAgent, maxTouchPoints, standalone }) {
  const isSafari = MAC_SAFARI.test(userAgent);
  if (standalone) return null;
  if (/iPhone|iPad/.test(userAgent) || (isSafari && maxTouchPoints > 1)) return "ios";
  return isSafari ? "safari" : null;
}

/** @param {"ios" | "safari"} eraser */
export const erasureWarning = (eraser) =>
  eraser === "ios"
    ? t(
        "This browser may erase your record if you stay away for 7 days. It is safe if you add the game to your Home Screen: export it here, and import it there.",
      )
    : t("Safari may erase your record if you stay away for 7 days. An export keeps a copy.");
